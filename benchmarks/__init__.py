"""Timing each job beside its peer. Run `python -m benchmarks.run --help` in a checkout."""
