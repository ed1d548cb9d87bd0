"""Bundles, each with one model's results: their format, their check, and packing one.

Read `bundle.py` first, then `check.py`. `importers/bundles.py` takes one in, and `evaluate/auditing/` audits it.
"""
