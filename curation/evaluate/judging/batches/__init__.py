"""Judging through files of requests and replies. Read `records.py`, then `export.py`, `replies.py` and `submit.py`."""
