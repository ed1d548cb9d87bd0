"""The repo's `.gitattributes`. It is no part of a release, since the Hub keeps its own lines for LFS there."""

from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import CommitOperationAdd

from curation.core.hub import download_file
from curation.release.push.remote import Remote

ATTRIBUTES = ".gitattributes"
_RULE = b"* -text"
_REASON = b"# manifest.json has the hash of each file, so git must not convert line ends."


def keep_line_ends(remote: Remote, commit: str) -> list[CommitOperationAdd]:
    """What to commit after `commit`, so that a clone on Windows has the bytes that were pushed."""
    lines = []
    if ATTRIBUTES in remote.tree(commit):
        with TemporaryDirectory(prefix="imagetime-") as scratch:
            lines = (
                download_file(remote.api, remote.repo_id, commit, ATTRIBUTES, Path(scratch)).read_bytes().splitlines()
            )
    return [] if _RULE in lines else [CommitOperationAdd(ATTRIBUTES, b"\n".join([*lines, _REASON, _RULE, b""]))]
