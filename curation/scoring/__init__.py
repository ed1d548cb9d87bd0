"""Means, intervals, comparisons and the layout of a sheet."""
