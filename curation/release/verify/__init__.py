"""`verify`: checks a release folder against its manifest, and its tables against its own files."""
