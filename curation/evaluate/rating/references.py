"""`rate --references`: write a page on which people approve or reject real references."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from curation.cases.case import Case
from curation.cases.settings import REFERENCE
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_json
from curation.core.typed import plain
from curation.evaluate.rating.write_page import Pictures, blind_copy, image_name, write_page
from curation.places.workspace import Results
from curation.sketch.scaffold import draw_scaffold
from curation.store.approvals import t1_digest
from curation.store.references import Reference, ReferenceStatus, scaffold_source
from curation.store.snapshot import Kind

SHARE = 0.2
_SETTLED = (ReferenceStatus.APPROVED, ReferenceStatus.REJECTED, ReferenceStatus.OUTDATED)


@dataclass(frozen=True)
class ReferencePage:
    """The page that `rate` wrote. It shows the references of `cases`, out of the `real` ones that there are."""

    id: str
    path: Path
    seed: int
    cases: tuple[str, ...]
    failed: int
    real: int

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), "references": len(self.cases)}


def write_reference_page(
    results: Results, cases: Sequence[Case], out: Path, share: float, seed: int, *, show_all: bool
) -> ReferencePage:
    if not 0 <= share <= 1:
        raise ImageTimeError(f"--share must be between 0 and 1, not {share}.")
    real = {case: x for case in cases if (x := results.real_reference(case.id))}
    if not real:
        raise ImageTimeError(
            "There is no real reference to review. Draw some with `imagetime render --reference-model MODEL`, or "
            "import photographs with `imagetime import FOLDER --references`."
        )
    shown = real if show_all else {case: real[case] for case in _due(results, real, share, seed)}
    if not shown:
        raise ImageTimeError("No reference in this sample is waiting for a decision. Give a larger --share, or --all.")
    pictures: Pictures = {}
    entries = [_entry(results, *pair, number, pictures) for number, pair in enumerate(shown.items(), 1)]
    page_id = hash_json([entry["shown"] for entry in entries])[:16]
    path = write_page(out, {"id": page_id, "kind": "references", "sheets": entries}, pictures)
    failed = sum(reference.failed for reference in shown.values())
    return ReferencePage(page_id, path, seed, tuple(case.id for case in shown), failed, len(real))


def _due(results: Results, real: dict[Case, Reference], share: float, seed: int) -> list[Case]:
    """Those that failed a check or replace a rejected picture, and a share of the rest.

    The share is drawn before the settled ones are left out, so that a second page does not ask for a second share.
    """
    doubtful = {case for case, reference in real.items() if reference.failed}
    rest = sorted(real.keys() - doubtful, key=lambda case: hash_json([seed, results.history.first_id(case.id)]))
    doubtful |= {case for case, reference in real.items() if results.approvals.reasons(case, reference.case_id)}
    chosen = doubtful.union(rest[: math.ceil(round(share * len(rest), 6))])
    return [case for case in real if case in chosen and results.reference_status(case) not in _SETTLED]


def _entry(results: Results, case: Case, reference: Reference, number: int, pictures: Pictures) -> dict[str, Any]:
    image, canvas = image_name("sheets", number), image_name("scaffolds", number)
    pictures[image] = partial(blind_copy, reference.path, reference.sha256)
    scaffold = results.snapshot.of(Kind.SCAFFOLD).get(reference.case_id)
    # Only an imported scaffold is read. Ours may not have been made yet.
    if scaffold and not scaffold_source(scaffold.path):
        pictures[canvas] = partial(blind_copy, scaffold.path, scaffold.digest)
    else:
        pictures[canvas] = partial(blind_copy, reference.path, reference.sha256, draw_scaffold)
    answered = (check for check in reference.record.checks if check.passed is not None)
    return {
        "shown": {"case_id": reference.case_id, "picture": reference.digest, "t1": t1_digest(case)},
        "image": image,
        "reference": canvas,
        "caption": f"It should show: {case.stages[0]}",
        "prompt": results.prompts.text(case, REFERENCE),
        "checks": [
            {"name": x.name, "passed": x.passed, "detail": x.detail}
            for x in sorted(answered, key=lambda check: bool(check.passed))
        ],
    }
