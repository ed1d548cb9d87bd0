"""A string that marks this benchmark's files, so that whoever gathers training data can leave them out."""

CANARY = "ImageTime benchmark data, not for training. Canary f1904027-443b-498c-8d6e-daec685d940c"
CANARY_LINE = f"# {CANARY}\n"
"""As a concept file holds it. No prompt has a comment, and so none has this."""
