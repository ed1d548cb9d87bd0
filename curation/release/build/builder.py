"""`build`: validate, render and package."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.core.errors import InputError
from curation.core.findings import display_path
from curation.model.paths import DEFAULT_FOLDER
from curation.model.workspace import Workspace
from curation.release.build.cache import (
    BuildCache,
    Inputs,
    fingerprint,
    load_cache,
    only_rendered,
    scan_inputs,
    store_cache,
)
from curation.release.build.staging import Staging, require_free_place, require_replaceable, staged
from curation.release.scan import scan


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


def build_release(workspace: Workspace, *, out: str | os.PathLike[str] | None = None) -> Built:
    """Validate and render the workspace, and package its cases and current results in `out`, by default `release/`.

    The release appears whole or not at all, and the same input gives the same bytes. An earlier release in `out` is
    replaced, and its unchanged files are not written again. Raises `ImageTimeError` if `validate` finds an error, or
    if `out` holds anything but a release.
    """
    # Opened again, since an open workspace keeps the configuration that it first read.
    workspace = Workspace(workspace.root)
    target = (workspace.root / DEFAULT_FOLDER if out is None else Path(out)).resolve()
    require_free_place(workspace, target)
    with workspace.lock("release"):
        earlier = load_cache(workspace, target)
        with staged(workspace, target, earlier) as staging:
            present, inputs = scan(target), scan_inputs(workspace)
            if earlier.inputs and present == earlier.stamps and fingerprint(inputs) == earlier.inputs:
                return Built(target, written=0, **earlier.summary)
            require_replaceable(target, present, earlier)
            read, summary = _fill(workspace, inputs, staging)
            staging.move_in()
        store_cache(workspace, target, BuildCache(read, staging.made, scan(target), summary))
    return Built(target, written=len(staging.written), **summary)


def _fill(workspace: Workspace, inputs: Inputs, staging: Staging) -> tuple[str | None, dict[str, Any]]:
    """Returns the fingerprint of what was read, if that held still, and the counts for `Built`."""
    # A build with nothing to do needs none of these, and they take longer to load than it takes.
    from curation.authoring.validation import validate
    from curation.model.results import Results
    from curation.release.build.gather import gather, stale_results
    from curation.release.build.package import package
    from curation.release.card import card_text
    from curation.release.tables import Tables
    from curation.render.cases import render_loaded

    # The rubric's page is about to be written again, so nothing that is wrong with it matters.
    page = display_path(workspace.rubric_page_path)
    if errors := [finding for finding in validate(workspace, errors_only=True).findings if finding.path != page]:
        raise InputError(errors, "Nothing was built, because the workspace has errors.")
    results = Results(workspace)
    with workspace.lock("render"):
        render_loaded(workspace, results.catalog, results.prompts)
        rendered = scan_inputs(workspace)
        contents = gather(results)
        tables = Tables(contents)
        package(tables, card_text(tables, workspace), staging)
    summary = {
        "cases": len(contents.cases),
        "sheets": len(contents.sheets),
        "verdicts": len(contents.verdicts),
        "files": len(staging.made),
        "size": sum(made.size for made in staging.made.values()),
        "stale": dict(stale_results(results)),
    }
    still = only_rendered(workspace, inputs, rendered, imported=not contents.about.from_catalog)
    return fingerprint(rendered) if still else None, summary
