"""Which files to check, and what each one is."""

import os
from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from curation.cases.catalog import CONCEPT_SUFFIXES
from curation.cases.settings import PROMPT_NAMES
from curation.core.files import is_ignored_name, is_inside
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE

RUBRIC_FILE = "rubric.yaml"
RUBRIC_PAGE = "c0_c9_ability_rubric.md"
JUDGE_PROMPT = "vlm_as_judge_scoring_prompt.md"


class FileKind(Enum):
    CONCEPT = auto()
    CONFIG = auto()
    DOMAINS = auto()
    HISTORY = auto()
    EVALUATION_PROMPT = auto()
    CHECKLIST = auto()
    CASE_PROMPT = auto()
    JSON = auto()
    """A spec, a verdict or a record; only its content can tell which."""
    LINK = auto()
    """A link that leads elsewhere, and is not followed."""
    OTHER = auto()


_BY_NAME = {
    CONFIG_FILE: FileKind.CONFIG,
    "domains.yaml": FileKind.DOMAINS,
    HISTORY_FILE: FileKind.HISTORY,
    **dict.fromkeys((RUBRIC_FILE, RUBRIC_PAGE, JUDGE_PROMPT), FileKind.EVALUATION_PROMPT),
    "checklist.yaml": FileKind.CHECKLIST,
    **{f"{name}.md": FileKind.CASE_PROMPT for name in PROMPT_NAMES},
}
_BY_SUFFIX = {".json": FileKind.JSON, **dict.fromkeys(CONCEPT_SUFFIXES, FileKind.CONCEPT)}


def kind_of(name: str) -> FileKind:
    return _BY_NAME.get(name) or _BY_SUFFIX.get(name[name.rfind(".") :].lower(), FileKind.OTHER)


def files_under(folder: Path, bounds: tuple[Path, ...]) -> Iterator[tuple[Path, FileKind]]:
    """Every file under a folder, in order and without ignored names. Links are followed only within `bounds`."""
    yield from _walk(folder, bounds, {os.path.realpath(folder)})


def _walk(folder: Path, bounds: tuple[Path, ...], followed: set[str]) -> Iterator[tuple[Path, FileKind]]:
    with os.scandir(folder) as listing:
        entries = sorted((entry for entry in listing if not is_ignored_name(entry.name)), key=lambda entry: entry.name)
    for entry in entries:
        path = folder / entry.name
        if entry.is_symlink():
            if not any(is_inside(bound, path) for bound in bounds):
                yield path, FileKind.LINK
                continue
            if entry.is_dir() and os.path.realpath(path) in followed:
                continue
            followed.add(os.path.realpath(path))
        if entry.is_dir():
            yield from _walk(path, bounds, followed)
        else:
            yield path, kind_of(entry.name)
