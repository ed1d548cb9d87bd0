"""Author, check, run, score and publish the ImageTime benchmark."""

__version__ = "1.0.0"
