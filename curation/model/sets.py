"""Sets: named lists of cases, each in `sets/NAME.txt` with one case id a line."""

import itertools
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import write_file
from curation.core.findings import Finding
from curation.core.names import as_stored, composed, did_you_mean, safe_name, slug
from curation.core.text import read_text
from curation.model.catalog import Catalog
from curation.model.workspace import Workspace

_PUBLISHED = "published"
_OF_RELEASE = "release-"


def set_path(workspace: Workspace, name: str) -> Path:
    return workspace.contained(as_stored(workspace.sets_dir, f"{safe_name(composed(name), 'set')}.txt"))


def set_paths(workspace: Workspace) -> list[Path]:
    return [path for path in workspace.entries(workspace.sets_dir) if path.suffix == ".txt"]


def set_text(case_ids: Iterable[str]) -> str:
    return "".join(f"{case_id}\n" for case_id in sorted(case_ids))


def load_set(workspace: Workspace, catalog: Catalog, name: str) -> set[str]:
    """The present ids of a set's cases, less the retired ones."""
    if not (path := set_path(workspace, name)).is_file():
        names = [path.stem for path in set_paths(workspace)]
        hint = f"The sets are {', '.join(names)}." if names else "Make one with `imagetime sample`."
        raise ImageTimeError(f'There is no set "{name}". {hint}')
    if findings := list(unknown_cases(workspace, catalog, path)):
        raise InputError(findings)
    if not (case_ids := set(_lines(workspace, path).values()) & catalog.cases.keys()):
        raise ImageTimeError(f'The set "{name}" is empty, or all its cases are retired.')
    return case_ids


def unknown_cases(workspace: Workspace, catalog: Catalog, path: Path) -> Iterator[Finding]:
    for line, case_id in _lines(workspace, path).items():
        if case_id not in catalog.cases and case_id not in catalog.retired:
            remedy = did_you_mean(case_id, catalog.cases) or "Remove the line."
            yield Finding.error("unknown-case", path, f'there is no case "{case_id}"', remedy, line)


def follow_renames(workspace: Workspace) -> None:
    """Give renamed cases their present ids in every set."""
    for path in set_paths(workspace):
        lines = read_text(path).split("\n")
        if (renamed := list(map(workspace.history.present_id, lines))) != lines:
            write_file(path, "\n".join(renamed))


def write_taken_set(workspace: Workspace, case_ids: Collection[str], *, of_release: bool) -> None:
    """List the cases that `init --from` took, unless the set `published` came with them and lists the same."""
    path = set_path(workspace, _PUBLISHED)
    if of_release:
        if path.is_file() and _holds_all(workspace, path, case_ids):
            return
        first = f"{_OF_RELEASE}{slug(workspace.config.version)[:60]}".rstrip("._-")
        # The release may hold a set of this name, if cases were added without a new version.
        paths = (set_path(workspace, f"{first}-{number}" if number > 1 else first) for number in itertools.count(1))
        path = next(path for path in paths if not path.exists() or _holds_all(workspace, path, case_ids))
    workspace.replace_file(path, set_text(case_ids))


def unreleased_sets(workspace: Workspace, case_ids: Collection[str]) -> list[Path]:
    """The sets from `init --from` that still hold every case. They say nothing, and would change a release's bytes."""
    own = (path for path in set_paths(workspace) if path.stem.startswith(_OF_RELEASE))
    return [path for path in own if _holds_all(workspace, path, case_ids)]


def _holds_all(workspace: Workspace, path: Path, case_ids: Collection[str]) -> bool:
    return set(_lines(workspace, path).values()).issuperset(case_ids)


def _lines(workspace: Workspace, path: Path) -> dict[int, str]:
    """The present id on each line that is not blank."""
    lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    return {number: workspace.history.present_id(line) for number, line in lines if line}
