"""Helpers, servers and sample files that the tests share."""
