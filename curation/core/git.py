"""Running git."""

import subprocess
from pathlib import Path

from curation.core.errors import ImageTimeError


def git(root: Path, *arguments: str, send: bytes = b"", failure: str = "git failed") -> bytes:
    """What git prints. `failure` begins the message of the error, if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=send, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise ImageTimeError("This needs git, which is not installed.") from error
    if done.returncode:
        cause = done.stderr.decode("utf-8", "replace").strip().partition("\n")[0]
        raise ImageTimeError(f"{failure} ({cause})." if cause else f"{failure}.")
    return done.stdout
