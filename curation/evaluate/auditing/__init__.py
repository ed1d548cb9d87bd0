"""`audit`: judging a sample of a submission again. `significance.py` has the sample's order and the test."""
