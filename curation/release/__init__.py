"""Building, verifying and publishing a release."""
