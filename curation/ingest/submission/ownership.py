"""Checking that a bundle's model is not one that the benchmark has from someone else."""

from collections.abc import Iterator
from enum import Enum, auto

from curation.core.findings import Finding
from curation.ingest.submission.bundle import Bundle
from curation.model.config import model_key
from curation.model.known_releases import KnownReleases
from curation.model.release_state import sheet_key
from curation.model.results import Results
from curation.model.sheets import SheetStatus
from curation.model.sources import is_submission, load_sources, read_sources

_REMEDY = "Give the model an id and a name of its own, and submit it again."


class Purpose(Enum):
    """Why a bundle is checked. Unless it is being imported, the workspace may be the one that it was packed in."""

    SUBMIT = auto()
    VALIDATE = auto()
    IMPORT = auto()


def ownership_findings(bundle: Bundle, results: Results, purpose: Purpose) -> Iterator[Finding]:
    about, config = bundle.about, results.config
    stored = {x.item.model for x in results.iter_sheets()} | {x.item.model for x in results.iter_verdicts()}
    stored.discard(about.model)
    for name in dict.fromkeys((about.model, about.name)):
        listed = config.find_model(name)
        other = listed.id if listed else next((x for x in sorted(stored) if model_key(x) == model_key(name)), None)
        if other not in (None, about.model):
            yield Finding.error("other-model", bundle.manifest, f'"{name}" names the model {other} here', _REMEDY)
    if purpose is not Purpose.IMPORT and _was_packed_here(bundle, results, purpose):
        return
    known = load_sources(results.workspace)
    for source in sorted(stored_sources(results, about.model), key=str):
        earlier = known[source].submission if source in known else None
        # A bundle that was unpacked into `data/` by hand has a source that nothing describes.
        if not is_submission(source) or (earlier and earlier.submitter != about.credit):
            whose = f"submitted by {earlier.submitter}" if earlier else "that were not submitted"
            message = f"the benchmark has results of {about.model} {whose}"
            yield Finding.error("other-model", bundle.manifest, message, _REMEDY)
            return


def stored_sources(results: Results, model: str) -> set[str | None]:
    """Where the model's stored results came from. A verdict on a stored sheet counts as that sheet does."""
    finished = (SheetStatus.DONE, SheetStatus.REFUSED)
    sheets = {x.item: x.source for x in results.iter_sheets() if x.item.model == model and x.status in finished}
    verdicts = (verdict for verdict in results.iter_verdicts() if verdict.item.model == model)
    return {*sheets.values(), *(x.source for x in verdicts if x.item not in sheets or is_submission(x.source))}


def _was_packed_here(bundle: Bundle, results: Results, purpose: Purpose) -> bool:
    """Whether the workspace has some of the bundle's sheets as its own work, which is not published."""
    workspace, known = results.workspace, KnownReleases(results.workspace)
    # A submitter may have built a release of their own since the one that they began from.
    releases = known.manifests[::-1] if purpose is Purpose.SUBMIT else known.manifests
    published = known.state(known.latest_of(releases))
    of_cases = read_sources(workspace.case_sources_path) if workspace.case_sources_path.is_file() else {}
    return any(
        (sheet := results.sheet(item))
        and sheet.sha256 == picture.sha256
        and not is_submission(sheet.source)
        and sheet.source not in of_cases
        and sheet_key(workspace.history, item) not in published
        for item, picture in bundle.pictures.items()
    )
