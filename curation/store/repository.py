"""The files that make a new workspace ready for git, pre-commit and GitHub."""

import json
import os
import re
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from curation.core.errors import display_path
from curation.core.files import holds, write_file
from curation.core.resources import bundled

_PACKAGE = "imagetime-curation"
_REQUIREMENTS = ".github/imagetime-requirements.txt"
_HOOKS = ".pre-commit-config.yaml"
_CHECK = ".github/workflows/check.yml"
_RELEASE = ".github/workflows/push-release.yml"
_ACTION = "./.github/actions/imagetime"
_FILL_IN = "<FILL IN: git+https://HOST/OWNER/REPOSITORY@COMMIT>"
# The user and password are left out, but for the name `git` that SSH needs.
_REMOTE = re.compile(r"(?P<scheme>https?|ssh|git)://(?:(?P<user>git@)|[^/]*@)?(?P<place>[^/@\s]+/[^?#\s]+)")

_GITIGNORE = """\
# Sheets and verdicts travel in releases. data/ holds the only copy of any that are not yet pushed.
/data/
/release/
/site/
/.release.*
/.site.*
/.venv/
.env
.DS_Store
"""
_GITATTRIBUTES = """\
# Results record the hashes of prompts and specs, so git must not convert line ends.
* -text
"""
_REQUIREMENTS_HEAD = (
    "# Where the workflows install the toolkit from: its git address and commit, or a wheel's address.\n"
)
_REMOTE_HOOKS = """\
# Install with `pre-commit install`. Keep `rev` the same as the commit in {requirements}.
repos:
  - repo: {url}
    rev: {commit}
    hooks:
      - id: imagetime-validate
"""


def write_repository_files(root: Path) -> None:
    """Write each of the files whose place is free."""
    for name, text in _files().items():
        path = root / name
        folders = (root / folder for folder in Path(name).parents[:-1])
        if not (os.path.lexists(path) or any(folder.is_symlink() or folder.is_file() for folder in folders)):
            write_file(path, text)


def repository_notes(root: Path) -> Iterator[str]:
    """What is left for the user to do, after `write_repository_files`."""
    advice = {
        ".gitignore": " Make sure that it ignores data/, release/ and site/.",
        ".gitattributes": " Make sure that it says `* -text`: a prompt whose line ends git converts gets another hash.",
    }
    for name, text in _files().items():
        if not holds(root / name, text):
            yield f"{display_path(root / name)} was left as it is.{advice.get(name, '')}"
        elif _FILL_IN in text:
            yield f"to use the GitHub workflows, fill in the toolkit's address in {display_path(root / name)}."


def _files() -> dict[str, str]:
    """The workflows, the action and the hook for an installed command are those of the toolkit's own repository."""
    shipped = {name: bundled(name).read_text("utf-8") for name in ("action.yml", _CHECK, _RELEASE, _HOOKS)}
    requirement, hooks = _FILL_IN, shipped[_HOOKS]
    if origin := _git_origin():
        url, commit = origin
        requirement = f"{_PACKAGE} @ git+{url}@{commit}"
        hooks = _REMOTE_HOOKS.format(requirements=_REQUIREMENTS, url=json.dumps(url), commit=json.dumps(commit))
    return {
        ".gitignore": _GITIGNORE,
        ".gitattributes": _GITATTRIBUTES,
        _HOOKS: hooks,
        _REQUIREMENTS: f"{_REQUIREMENTS_HEAD}{requirement}\n",
        f"{_ACTION}/action.yml": shipped["action.yml"],
        _CHECK: shipped[_CHECK].replace("uses: ./\n", f"uses: {_ACTION}\n"),
        _RELEASE: shipped[_RELEASE],
    }


def _git_origin() -> tuple[str, str] | None:
    """The server address and commit that pip installed the toolkit from. None for a wheel or a local path."""
    installed = next(iter(distributions(name=_PACKAGE)), None)
    record = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    source, remote = record.get("vcs_info", {}), _REMOTE.fullmatch(record.get("url", ""))
    if source.get("vcs") != "git" or not remote or "subdirectory" in record:
        return None
    return f"{remote['scheme']}://{remote['user'] or ''}{remote['place']}", source["commit_id"]
