"""Checking that a bundle's model is not one that the benchmark has from someone else."""

from collections.abc import Iterator
from enum import Enum, auto

from curation.core.errors import Finding
from curation.store.config import model_key
from curation.store.lineage import KnownReleases
from curation.store.snapshot import Key, Kind
from curation.store.sources import is_submission, read_sources
from curation.store.version import Version
from curation.store.workspace import Workspace
from curation.submissions.bundle import Bundle

_REMEDY = "Give the model an id and a name of its own, and submit it again."


class Purpose(Enum):
    """Why a bundle is checked. Unless it is being imported, the workspace may be the one that it was packed in."""

    SUBMIT = auto()
    VALIDATE = auto()
    IMPORT = auto()


def ownership_findings(bundle: Bundle, results: Version, purpose: Purpose, workspace: Workspace) -> Iterator[Finding]:
    about, config = bundle.about, results.config
    stored = {x.item.model for x in results.iter_sheets()} | {x.item.model for x in results.iter_verdicts()}
    stored.discard(about.model)
    if about.model in results.history.withdrawn:
        message = f"{about.model} was withdrawn: {results.history.withdrawn[about.model]}"
        yield Finding.error(
            "other-model", bundle.manifest, message, "To take it back, remove its entry in history.yaml."
        )
    for name in dict.fromkeys((about.model, about.name)):
        listed = config.find_model(name)
        other = listed.id if listed else next((x for x in sorted(stored) if model_key(x) == model_key(name)), None)
        if other not in (None, about.model):
            yield Finding.error("other-model", bundle.manifest, f'"{name}" names the model {other} here', _REMEDY)
    if purpose is not Purpose.IMPORT and _was_packed_here(bundle, results, purpose, workspace):
        return
    known = results.sources
    for source in sorted(stored_sources(results, about.model), key=str):
        earlier = known[source].submission if source and source in known else None
        # A bundle that was unpacked into `data/` by hand has a source that nothing describes.
        if not is_submission(source) or (earlier and earlier.submitter != about.credit):
            whose = f"submitted by {earlier.submitter}" if earlier else "that were not submitted"
            message = f"the benchmark has results of {about.model} {whose}"
            yield Finding.error("other-model", bundle.manifest, message, _REMEDY)
            return


def stored_sources(results: Version, model: str) -> set[str | None]:
    """Where the model's stored results came from. A verdict on a stored sheet counts as that sheet does."""
    sheets = {x.item: x.source for x in results.iter_sheets() if x.item.model == model and x.is_finished}
    verdicts = (verdict for verdict in results.iter_verdicts() if verdict.item.model == model)
    return {*sheets.values(), *(x.source for x in verdicts if x.item not in sheets or is_submission(x.source))}


def _was_packed_here(bundle: Bundle, results: Version, purpose: Purpose, workspace: Workspace) -> bool:
    """Whether the workspace has some of the bundle's sheets as its own work, which is not published."""
    known = KnownReleases(workspace)
    # A submitter may have built a release of their own since the one that they began from.
    published = known.state(known.first_published if purpose is Purpose.SUBMIT else known.latest_of(known.ids))
    of_cases = read_sources(workspace.case_sources_path) if workspace.case_sources_path.is_file() else {}
    return any(
        (sheet := results.sheet(item))
        and sheet.sha256 == picture.sha256
        and not is_submission(sheet.source)
        and sheet.source not in of_cases
        and str(Key(Kind.SHEET, str(results.first(item)))) not in published
        for item, picture in bundle.pictures.items()
    )
