"""Workspaces of any size to time commands on. Their sheets are noise and their scores are random."""

import io
import itertools
import random
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from PIL import Image

from curation.cases.case import Case
from curation.cases.compiler import compile_concept
from curation.cases.concept import load_concept
from curation.core.files import dump_json, write_file
from curation.core.images import ImageInfo
from curation.core.resources import bundled
from curation.places.workspace import Results, concept_paths
from curation.render.cases import render_cases
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.paths import SPEC_FILE
from curation.store.sheets import store_sheet
from curation.store.verdicts import VerdictKind, VerdictStatus, store_verdict
from curation.store.workspace import Workspace

FULL_SIDE = 832
"""Noise of this width and height makes a PNG of about 2 MB."""


def workspace_with_cases(folder: Path, count: int) -> Workspace:
    """Specs from the catalog under new ids, without their state tables, as an import would bring them."""
    workspace = init_workspace(folder, empty=True)
    paths = concept_paths(Workspace(bundled()))[:count]
    cases = [case for path in paths for case in compile_concept(load_concept(path), path)]
    for number, case in zip(range(count), itertools.cycle(cases), strict=False):
        case_id = f"{case.concept_id}_{number // len(cases)}{case.id.removeprefix(case.concept_id)}"
        write_file(
            workspace.imported_cases_dir / case_id / SPEC_FILE, dump_json({**case.for_judge, "case_id": case_id})
        )
    render_cases(workspace)
    return workspace


def add_results(workspace: Workspace, items: Iterable[Item], *, side: int | None = FULL_SIDE) -> None:
    """A sheet and a full verdict for each item. With no `side`, the verdict is an imported one that has no sheet."""
    results = Results(workspace)
    for item in items:
        case, chance = results.cases[item.case_id], random.Random(str(item))
        if side is None:
            origin = {"imported": {"source": "random"}, "inputs": results.score_inputs(case, item.setting, None)}
        else:
            image = io.BytesIO()
            noise = Image.frombytes("RGB", (side, side), chance.randbytes(side * side * 3))
            noise.save(image, "PNG", compress_level=0)
            details = {"inputs": results.sheet_inputs(case, item.setting), **_request_details(chance)}
            sheet = store_sheet(workspace, item, image.getvalue(), ImageInfo(".png", side, side), details)
            origin = {"inputs": results.verdict_inputs(case, item.setting, sheet.sha256), **_request_details(chance)}
        provenance = {"kind": VerdictKind.VERDICT, "status": VerdictStatus.SCORED, **origin}
        store_verdict(workspace, "random", item, _verdict(workspace, case, item.setting, chance), provenance)


def _request_details(chance: random.Random) -> dict[str, object]:
    time = datetime.fromtimestamp(chance.randrange(10**9), UTC).isoformat()
    return {"provider_model": "random", "answered_by": "random", "parameters": {}, "time": time, "attempts": 1}


def _verdict(workspace: Workspace, case: Case, setting: str, chance: random.Random) -> dict[str, Any]:
    rubric = workspace.rubric
    body: dict[str, Any] = {}
    for dimension in rubric.dimensions:
        score = chance.randint(0, 10) if dimension.applies_to(case, setting) else None
        entry = {"score": score, "confidence": 0.5, "reason": dimension.middle}
        body.setdefault(dimension.section, {})[dimension.key] = entry
    labels = chance.sample(list(rubric.failures), chance.randint(0, 3))
    return {**body, "major_failure_modes": labels, "judge_summary": " ".join(case.stages)}
