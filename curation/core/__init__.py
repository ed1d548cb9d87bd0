"""Errors, files, hashes, documents and schemas: nothing here knows the benchmark."""
