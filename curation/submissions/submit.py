"""`submit`: one model's results as a bundle, once they pass the maintainers' check."""

import logging
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from curation.cases.settings import require_setting
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.hashing import hash_json
from curation.core.names import did_you_mean, listed
from curation.core.typed import plain
from curation.places.fetch import Fetched
from curation.places.workspace import Results, imported_model_names
from curation.store.lineage import KnownReleases
from curation.store.sheets import Sheet, SheetStatus
from curation.store.snapshot import Key, Kind
from curation.store.sources import UNKNOWN
from curation.store.workspace import Workspace
from curation.submissions.bundle import BundleAbout, is_zipped_bundle
from curation.submissions.check import check_bundle
from curation.submissions.ownership import Purpose
from curation.submissions.pack import write_bundle, zip_bundle
from curation.submissions.shareable import shareable_name

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PackedBundle:
    """A bundle of `size` bytes. `findings` are warnings. `address` is where a pull request holds it, if one does."""

    path: Path
    model: str
    name: str
    settings: tuple[str, ...]
    sheets: int
    refused: int
    size: int
    licence: str
    credit: str
    findings: tuple[Finding, ...]
    pull_request: str | None
    address: str | None

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def submit(
    workspace: Workspace,
    model: str,
    out: str | os.PathLike[str],
    *,
    settings: str | Iterable[str] = (),
    licence: str | None = None,
    credit: str | None = None,
    repo_id: str | None = None,
) -> PackedBundle:
    """Pack a model's current sheets and records, and the configured judge's verdicts on them, in the `.zip` `out`.

    `settings` default to all that the model has sheets in, and each must be complete. `licence` and `credit` default
    to those that the sheets were imported with, else to the workspace's. With `repo_id`, a pull request that holds
    only the bundle is opened on that Hub dataset.

    Raises `InputError`, with nothing written or sent, if the check that `validate` runs on a bundle finds an error.
    """
    out, results = Path(out), Results(workspace)
    if out.suffix.lower() != ".zip" or (out.exists() and not is_zipped_bundle(out)):
        raise ImageTimeError(f"{out} cannot take the bundle. Name a new file that ends in .zip, or an earlier bundle.")
    sheets = _sheets(results, model, listed(settings))
    about = _about(results, sheets, licence, credit)
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        folder = Path(scratch).resolve()
        write_bundle(folder, results, about, sheets)
        packed = Fetched(folder, out.name, display_path(out), root=folder)
        try:
            findings = tuple(check_bundle(folder, results, Purpose.SUBMIT).findings)
        except InputError as error:
            findings = error.findings
        findings = tuple(map(packed.relocated, findings))
        if errors := [finding for finding in findings if finding.severity == "error"]:
            raise InputError(errors, "Nothing was packed.")
        zip_bundle(folder, out)
    for term in ("licence", "credit"):
        if getattr(about, term) == UNKNOWN:
            _log.warning("The bundle's %s is unknown. Give --%s, so that the dataset card can state it.", term, term)
    url = address = None
    if repo_id:
        from curation.submissions.pull_request import propose

        url, address = propose(out, repo_id, about.model)
    drawn = sum(sheet.status is SheetStatus.DONE for sheet in sheets)
    return PackedBundle(
        out,
        about.model,
        about.name,
        settings=tuple(sorted({sheet.item.setting for sheet in sheets})),
        sheets=drawn,
        refused=len(sheets) - drawn,
        size=out.stat().st_size,
        licence=about.licence,
        credit=about.credit,
        findings=findings,
        pull_request=url,
        address=address,
    )


def _sheets(results: Results, name: str, settings: list[str]) -> list[Sheet]:
    finished = [x for x in results.current_sheets.values() if x.is_finished]
    models = {sheet.item.model for sheet in finished}
    model, wanted = name if name in models else results.config.model_id(name), set(map(require_setting, settings))
    sheets = [x for x in finished if x.item.model == model and (not wanted or x.item.setting in wanted)]
    if not sheets or wanted - {sheet.item.setting for sheet in sheets}:
        where = f" in {', '.join(sorted(wanted - {sheet.item.setting for sheet in sheets}))}" if wanted else ""
        hint = did_you_mean(name, models - {model}) or "Run `imagetime generate`, or import some."
        raise ImageTimeError(f'"{name}" has no current sheets{where}. {hint}')
    return sheets


def _about(results: Results, sheets: Collection[Sheet], licence: str | None, credit: str | None) -> BundleAbout:
    workspace, config, model = results.workspace, results.config, next(iter(sheets)).item.model
    listed, known = config.find_model(model), results.sources
    sources = [known[key] for key in sorted(known.keys() & {sheet.source for sheet in sheets})]

    def imported(terms: Iterable[str]) -> str:
        return "; ".join(dict.fromkeys(term for term in terms if term != UNKNOWN))

    return BundleAbout(
        config.name,
        config.version,
        model,
        listed.name if listed else imported_model_names(workspace).get(model, model),
        shareable_name(listed.model if listed else None),
        results.outgoing.parameters(listed.parameters if listed else {}),
        licence or imported(source.licence for source in sources) or config.licence,
        credit or imported(source.credit for source in sources) or _own_credit(workspace),
    )


def _own_credit(workspace: Workspace) -> str:
    """The workspace's credits, unless they are still those of the release that it began from."""
    known, credits = KnownReleases(workspace), list(workspace.config.credits)
    came_with = known.state(known.latest_of(known.ids[::-1])).get(str(Key(Kind.CONFIG, "credits")))
    return "; ".join(credits) if credits and hash_json(credits) != came_with else UNKNOWN
