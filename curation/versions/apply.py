"""Writing changes to a workspace. It is the only writer for imports, and what it replaces goes to `data/superseded/`.

Each step leaves a workspace that can be read, so after an interruption the same import does the rest.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from curation.cases.history import History
from curation.core.errors import Finding, InputError
from curation.core.files import join_inside, write_file
from curation.core.hashing import hash_bytes
from curation.core.images import ImageInfo, check_image, read_image_bytes
from curation.core.names import as_stored, composed
from curation.core.parallel import map_threaded
from curation.core.progress import track
from curation.core.text import read_text
from curation.places.workspace import WorkspaceBenchmark
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.kinds import KINDS
from curation.store.shared_config import edit_config
from curation.store.snapshot import SOURCE_KINDS, Change, Kind
from curation.store.sources import load_sources, store_sources
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE, Workspace


class CheckedImages:
    """The images that some changes bring. Each is decoded once, before anything is written."""

    def __init__(self) -> None:
        self._found: dict[str, ImageInfo] = {}

    def problems(self, changes: Iterable[Change]) -> list[Finding]:
        def check(picture: tuple[Path, str]) -> tuple[Finding, ...]:
            try:
                self.read(*picture)
            except InputError as error:
                return error.findings
            return ()

        due = [picture for change in changes if (picture := _picture(change)) and picture[1] not in self._found]
        return [finding for found in map_threaded(check, due, "Checking images") for finding in found]

    def read(self, path: Path, sha256: str) -> tuple[bytes, ImageInfo]:
        if hash_bytes(data := read_image_bytes(path)) != sha256:
            raise InputError.at("unreadable", path, "the file changed during the import", "Import it again.")
        if sha256 not in self._found:
            self._found[sha256] = check_image(data, path)
        return data, self._found[sha256]


def apply(workspace: Workspace, changes: Sequence[Change], images: CheckedImages | None = None) -> None:
    """The caller holds the workspace's lock for rendering."""
    images, by_kind = images or CheckedImages(), {kind: [x for x in changes if x.key.kind is kind] for kind in Kind}
    # Credits go first, so that nothing is ever stored without its own.
    of_cases = {source for change in by_kind[Kind.SPEC] if change.new for source in change.new.sources}
    credits = {key: source for key, source in load_sources(workspace).items() if key in of_cases}
    credits |= {change.key.name: change.new for change in by_kind.pop(Kind.CREDIT)}
    store_sources(workspace, credits.values(), tracked=of_cases)
    if sources := [change for kind in SOURCE_KINDS for change in by_kind[kind]]:
        _write_sources(workspace, sources)
    if workspace.history.earlier_ids:
        move_to_present_ids(workspace)
    for change in track([change for kind in KINDS for change in by_kind.get(kind, ())], "Importing"):
        rules = KINDS[change.key.kind]
        if change.new is None:
            rules.remove(workspace, change.old)
        else:
            picture = _picture(change)
            rules.store(workspace, change.old, change.new, picture and images.read(*picture))


def source_changes(before: Benchmark, changes: Iterable[Change], config_text: str) -> dict[str, bytes | None]:
    """The files to write, or with None to remove, by their paths in the workspace. None of them is moved yet."""
    changes = [change for change in changes if change.key.kind in SOURCE_KINDS]
    after, files = Benchmark(before.snapshot.changed(changes), skip_broken=True), dict[str, bytes | None]()
    if before.history != after.history:
        files[HISTORY_FILE] = after.history.to_yaml().encode("utf-8") if after.history != History() else None
    for (kind, name), old, new in ((change.key, change.old, change.new) for change in changes):
        if kind in (Kind.FILE, Kind.CONCEPT):
            place = name if kind is Kind.FILE else _last_parts(old.path, 3) if old else after.concept_path(name, new)
            files[place] = new and new.read()
    for first_id in dict.fromkeys(
        x.key.name.partition("/")[0] for x in changes if x.key.kind in (Kind.SPEC, Kind.PROMPT)
    ):
        files |= _case_changes(before, after, first_id)
    if (old := before.snapshot.values_of(Kind.CONFIG)) != (new := after.snapshot.values_of(Kind.CONFIG)):
        files[CONFIG_FILE] = edit_config(config_text, old, new).encode("utf-8")
    return files


def move_to_present_ids(workspace: Workspace) -> dict[str, str]:
    """Give renamed concepts' files, imported cases' folders and sets the present ids. Returns the ids that moved."""
    benchmark, moved = WorkspaceBenchmark(workspace, skip_broken=True), {}
    history = benchmark.history
    for name, file in benchmark.snapshot.of(Kind.CONCEPT).items():
        if (place := benchmark.concept_path(name, file)) != _last_parts(file.path, 3):
            (target := workspace.contained(workspace.root / place)).parent.mkdir(exist_ok=True)
            file.path.rename(target)
            moved[f"{file.path.parent.name}_{file.path.stem}"] = history.present_concept(name)
    # A case that a concept replaces keeps its id, by which the concept names it.
    catalog = benchmark.catalog if history.earlier_ids or benchmark.snapshot.of(Kind.SPEC) else None
    for case in (*catalog.cases.values(), *catalog.set_aside) if catalog else ():
        if case.imported and (case.id in history.earlier_ids or case.id != composed(case.path.parent.name)):
            spec, folder = benchmark.spec_of(case), case.path.parent
            write_file(case.path, spec.content_for(case), durable=True)
            if composed(folder.name) != case.id:
                folder.rename(folder.with_name(case.id))
                moved[composed(folder.name)] = case.id
    for file in benchmark.sets.values():
        lines = file.text().split("\n")
        if (renamed := list(map(history.present_id, lines))) != lines:
            write_file(file.path, "\n".join(renamed))
    return moved


def _write_sources(workspace: Workspace, changes: list[Change]) -> None:
    files = source_changes(WorkspaceBenchmark(workspace), changes, read_text(workspace.config_path))
    for name, content in files.items():
        join_inside(workspace.root, name)
        path = workspace.contained(as_stored(workspace.root, name))
        if content is not None and path.name == paths.CASE_RECORD_FILE:
            write_file(path, content)
        elif content is not None:
            workspace.replace_file(path, content)
        elif path.is_file():
            workspace.supersede(path)
            with suppress(OSError):
                os.removedirs(path.parent)
    workspace.reread()


def _case_changes(before: Benchmark, after: Benchmark, first_id: str) -> dict[str, bytes | None]:
    """A spec is written after its case's other files and removed before them, so that no case is ever half there."""
    old, new = (side.snapshot.of(Kind.SPEC).get(first_id) for side in (before, after))
    if not (either := old or new):
        return {}
    was, wanted = before.case_files(old.case) if old else {}, after.case_files(new.case) if new else {}
    folder = f"{paths.IMPORTED}/{composed(old.path.parent.name) if old else either.case.id}"
    files: dict[str, bytes | None] = {name: None for name in reversed(was) if name not in wanted}
    files |= {name: content for name, content in wanted.items() if was.get(name) != content}
    return {f"{folder}/{name}": content for name, content in files.items()}


def _last_parts(path: Path, count: int) -> str:
    return composed("/".join(path.parts[-count:]))


def _picture(change: Change) -> tuple[Path, str] | None:
    rules = KINDS.get(change.key.kind)
    return rules.picture(change.new) if rules and change.new is not None else None
