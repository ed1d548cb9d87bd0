"""A version of the benchmark, its results, and where a workspace keeps them. Read `snapshot.py` first."""
