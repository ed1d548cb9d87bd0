"""Comparing and merging snapshots, writing the outcome to a workspace, and which release descends from which."""
