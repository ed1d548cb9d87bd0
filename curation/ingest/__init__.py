"""Bringing specs, sheets, verdicts and score tables into a workspace."""
