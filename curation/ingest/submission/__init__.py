"""Bundles, each with one model's results: their format, their check, and taking one in.

Read `bundle.py` first, then `check.py`. `release/submission/` packs a bundle, and `evaluate/auditing/` audits one.
"""
