"""`import` and `init --from`. Each source becomes a snapshot, which is merged and then applied.

Start at `importer.py`. A release of our own is read exactly, in `own_release.py`. Only `reader.py` and what it calls
guess at layouts and labels, and `foreign.py` turns what they find into entries.
"""
