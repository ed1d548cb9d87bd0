"""`build`: validate, render and package."""

import gc
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.core.errors import Finding, InputError, display_path
from curation.release.build.cache import (
    BuildCache,
    BuildInputs,
    fingerprint,
    load_cache,
    only_rendered,
    scan_inputs,
    store_cache,
)
from curation.release.build.staging import Staging, require_free_place, require_replaceable, staged
from curation.release.scan import stamp_hashes
from curation.store.blob import Blob
from curation.store.outgoing import redactor_of
from curation.store.paths import ANCESTORS, APPROVALS, DEFAULT_FOLDER, KEPT, PROMPTS, SOURCE, SOURCES
from curation.store.workspace import Workspace

_MANY_RESULTS = 10_000
_WRITTEN_BY_PEOPLE = (*(f"{name}/" for name in (SOURCE, PROMPTS, APPROVALS, KEPT)), SOURCES)


@dataclass(frozen=True)
class Built:
    """A release of `files` files and `size` bytes, of which `written` had to be written.

    `stale` maps the path within `data/` of each result that was left out to the reason.
    """

    directory: Path
    cases: int
    sheets: int
    verdicts: int
    files: int
    size: int
    written: int
    stale: Mapping[str, str]

    def to_json(self) -> dict[str, Any]:
        stale = [{"path": path, "reason": reason} for path, reason in self.stale.items()]
        return {**vars(self), "directory": str(self.directory), "stale": stale}


def build_release(
    workspace: Workspace, *, out: str | os.PathLike[str] | None = None, previous: str | os.PathLike[str] | None = None
) -> Built:
    """Validate and render the workspace, and package its cases and current results in `out`, by default `release/`.

    The release appears whole or not at all, and the same input gives the same bytes. An earlier release in `out` is
    replaced, and its unchanged files are not written again. With `previous`, a release folder, an `hf://` address or
    a git ref, `RELEASE_NOTES.md` says how this version differs from that one. Raises `ImageTimeError` if `validate`
    finds an error, or if `out` holds anything but a release.
    """
    # Opened again, since an open workspace keeps the configuration that it first read.
    workspace = Workspace(workspace.root)
    target = (workspace.root / DEFAULT_FOLDER if out is None else Path(out)).resolve()
    require_free_place(workspace, target)
    with workspace.lock("release"):
        earlier = load_cache(workspace, target)
        with staged(workspace, target, earlier) as staging:
            present, inputs = stamp_hashes(target), scan_inputs(workspace)
            is_same = earlier.inputs and present == earlier.stamps and fingerprint(workspace, inputs) == earlier.inputs
            if is_same and previous is None:
                return Built(target, written=0, **earlier.summary)
            require_replaceable(target, present, earlier)
            del present
            read, summary = _fill(workspace, inputs, staging, previous, target)
            staging.move_in()
        seen = fingerprint(workspace, read) if read else None
        store_cache(workspace, target, BuildCache(seen, staging.made, stamp_hashes(target), summary))
    return Built(target, written=len(staging.written - {ANCESTORS}), **summary)


def _fill(
    workspace: Workspace, inputs: BuildInputs, staging: Staging, previous: str | os.PathLike[str] | None, target: Path
) -> tuple[BuildInputs | None, dict[str, Any]]:
    """Returns the files that were read, or None if they changed during the build, and the counts for `Built`."""
    # A build with nothing to do needs none of these, and they take longer to load than it takes.
    from curation.authoring.validation import validate
    from curation.changes.notes import release_notes
    from curation.importers.own_release import remember_unrecorded
    from curation.places.workspace import Results
    from curation.release.build.gather import gather, stale_results
    from curation.release.build.package import add_manifest, package
    from curation.release.tables import Tables
    from curation.render.cases import render_loaded

    def require_no_errors(*, errors_only: bool = True) -> None:
        # The rubric's page and the prompts are about to be written again, so nothing that is wrong with them matters.
        page, cases = display_path(workspace.rubric_page_path), display_path(workspace.cases_dir)
        found = (x for x in validate(workspace, errors_only=errors_only).findings if x.severity == "error")
        if errors := [x for x in found if x.path != page and not (x.path.startswith(cases) and x.path.endswith(".md"))]:
            raise InputError(errors, "Nothing was built, because the workspace has errors.") from None

    remember_unrecorded(workspace, target)
    with workspace.lock("render"):
        try:
            results = Results.for_writing(workspace, update_index=True)
            notes = None if previous is None else release_notes(results, previous, target)
            # The sketches are drawn while the sources are checked. Results are checked as they are read.
            render_loaded(results, check=require_no_errors)
            results.benchmark.chosen_judge_prompt().store(workspace)
            if results.same_as:
                results.same_as.store(workspace)
            rendered = scan_inputs(workspace)
            # Rendering has drawn sketches, and may have stored a copy of the judge prompt.
            benchmark = None if workspace.config.judge.prompt else results.benchmark
            contents = gather(results := Results(workspace, benchmark, update_index=True))
        except InputError:
            # Reading stops at the first broken file, and the whole check names every one.
            require_no_errors(errors_only=False)
            raise
        _require_nothing_private(workspace, contents.files)
        stale = dict(stale_results(results))
        package(Tables(contents), workspace, staging)
    about, snapshot = contents.about, contents.snapshot
    counts = {"cases": len(contents.cases), "sheets": len(contents.sheets), "verdicts": len(contents.verdicts)}
    compiled = {case.id for case in results.cases.values() if not case.imported}
    # The manifest of a large release needs the memory that the results take.
    del contents
    state = snapshot.state()
    del results, snapshot
    if len(state) > _MANY_RESULTS:
        gc.collect()
    add_manifest(about, state, workspace, staging, notes)
    sizes = [made.size for path, made in staging.made.items() if path != ANCESTORS]
    summary = {**counts, "files": len(sizes), "size": sum(sizes), "stale": stale}
    return rendered if only_rendered(workspace, inputs, rendered, compiled) else None, summary


def _require_nothing_private(workspace: Workspace, files: Mapping[str, Blob]) -> None:
    """What people wrote is published as it is, since cleaning would remove its links, or change what is sent."""
    # A key or a folder with a name such as "secret" or "/app" is in ordinary text by chance, and gives nothing away.
    private = [x for x in redactor_of(workspace.config).secrets if not x.isalpha()]
    private += [str(workspace.root)] if len(workspace.root.parts) > 2 else []
    for blob in (blob for name, blob in files.items() if name.startswith(_WRITTEN_BY_PEOPLE)):
        content = blob.read()
        if (place := max((content.find(os.fsencode(text)) for text in private), default=-1)) >= 0:
            message = "this line holds one of your keys, or this workspace's path, and would be published"
            finding = Finding.error(
                "private-text", blob.source, message, "Remove it.", content.count(b"\n", 0, place) + 1
            )
            raise InputError([finding], "Nothing was built.")
