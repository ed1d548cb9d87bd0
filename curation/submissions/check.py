"""The check of a bundle that `submit`, `validate` and `import` all run. It needs no key, and writes nothing."""

from collections.abc import Iterator
from pathlib import Path

from curation.core.errors import Finding, InputError
from curation.core.images import Picture
from curation.core.parallel import map_threaded
from curation.places.fetch import fetched
from curation.places.workspace import Results
from curation.store.workspace import Workspace
from curation.submissions.bundle import Bundle, read_bundle
from curation.submissions.copies import copy_findings
from curation.submissions.ownership import Purpose, ownership_findings
from curation.submissions.protocol import coverage_findings, protocol_findings
from curation.submissions.stored_form import unreadable_findings


def check_bundle(folder: Path, results: Results, purpose: Purpose) -> Bundle:
    """The bundle, with all that is wrong with it in `findings`. Raises `InputError` if its manifest cannot be used."""
    bundle = read_bundle(folder, results)
    damage = dict(
        zip(bundle.pictures, map_threaded(Picture.damage, [*bundle.pictures.values()], "Checking images"), strict=True)
    )
    bundle.findings += (finding for found in damage.values() for finding in found)
    bundle.findings += ownership_findings(bundle, results, purpose, results.workspace)
    bundle.findings += coverage_findings(bundle, results)
    bundle.findings += protocol_findings(bundle, results)
    readable = {item: picture for item, picture in bundle.pictures.items() if not damage[item]}
    bundle.findings += copy_findings(readable, results, bundle.about.model)
    if not any(finding.severity == "error" for finding in bundle.findings):
        bundle.findings += unreadable_findings(bundle, results)
    return bundle


def validate_bundle(workspace: Workspace, source: str) -> tuple[Iterator[Finding], int]:
    """The findings of a bundle at a path or a Hub address, zipped or not, and how many files it has."""
    try:
        with fetched(source) as found:
            try:
                bundle = check_bundle(found.path, Results(workspace), Purpose.VALIDATE)
            except InputError as error:
                return map(found.relocated, error.findings), 1
            return map(found.relocated, bundle.findings), bundle.files
    except InputError as error:
        return iter(error.findings), 1
