"""Running models and judges."""
