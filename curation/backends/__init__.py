"""Clients for image models and judges."""
