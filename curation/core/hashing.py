"""SHA-256 of bytes, text, files and JSON values, as hex."""

import hashlib
import json
from pathlib import Path


def hash_bytes(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()


def hash_text(text: str) -> str:
    return hash_bytes(text.encode("utf-8"))


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_json(value: object) -> str:
    """The same for equal values, whatever their key order or spacing on disk."""
    return hash_text(json.dumps(value, sort_keys=True, separators=(",", ":")))
