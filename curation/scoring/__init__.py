"""Means, intervals, comparisons and the status of a workspace."""
