"""Small made-up inputs. The scores here are for tests only."""

import io
import json
import random
from pathlib import Path

from PIL import Image

from curation.cases.rubric import load_rubric
from curation.core.images import check_image
from curation.core.resources import bundled
from curation.store.sheets import store_sheet
from curation.store.verdicts import store_verdict

CONCEPTS = Path(__file__).parent / "concepts"
RUBRIC = load_rubric(bundled("evaluation_prompt", "rubric.yaml"))
LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 2048\n"
MILK = "kitchen_pour_milk_into_a_glass_v01"


def image_bytes(seed=0, image_format="PNG", size=(48, 48)):
    """A small picture of noise that differs for each seed."""
    buffer = io.BytesIO()
    Image.frombytes("RGB", size, random.Random(str(seed)).randbytes(size[0] * size[1] * 3)).save(buffer, image_format)
    return buffer.getvalue()


def spec(case_id, **extra):
    """The least that an imported spec needs."""
    texts = ["A cup stands on a tray.", "A hand grips the cup.", "The cup is in the air.", "The cup is on a shelf."]
    stages = [{"stage_id": f"t{n}", "description": text} for n, text in enumerate(texts, 1)]
    return {"case_id": case_id, "action": "put a cup on a shelf", "stages": stages, **extra}


def verdict(case_id, c=8, d=6, **scores):
    """A verdict in the published shape: every C score is `c` and every D score `d`, but for those named."""
    scores = {"C1": None, "C8": None, "D11": None, "D12": None, "D13": None, **scores}
    body = {"case_id": case_id, "scores": {}, "diagnostic_subscores": {}, "major_failure_modes": []}
    for dimension in RUBRIC.dimensions:
        score = scores.get(dimension.id, c if dimension.is_capability else d)
        body[dimension.section][dimension.key] = {"score": score, "reason": f"Evidence for {dimension.id}."}
    return body


def put(path, content):
    """Write bytes, text or JSON, making folders on the way."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=2, ensure_ascii=False)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def snapshot(folder):
    """Every file's bytes, but for lock files."""
    files = (path for path in folder.rglob("*") if path.is_file() and ".locks" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def add_sheet(results, item, image=None, **details):
    """Store a sheet as `generate` would."""
    image = image or image_bytes(item)
    inputs = results.sheet_inputs(results.cases[item.case_id], item.setting)
    return store_sheet(results.workspace, item, image, check_image(image), {"inputs": inputs, **details})


def add_verdict(results, sheet, body, judge="test-judge"):
    """Store a verdict as `judge` would. A body of None is stored as unscored."""
    item = sheet.item
    inputs = results.verdict_inputs(results.cases[item.case_id], item.setting, sheet.sha256)
    provenance = {"kind": "verdict", "status": "scored" if body else "unscored", "inputs": inputs}
    return store_verdict(results.workspace, judge, item, body or {}, provenance)


def add_checklist(results, sheet, judge="test-judge", **wrong):
    """Store a checklist as `judge --checklist` would. Each answer is right, but for those named: `outcome="none"`."""
    case = results.cases[sheet.item.case_id]
    answers = {x.name: wrong.get(x.name, "right") for x in results.benchmark.checklist.questions(case).questions}
    body = {"answers": answers, "seen": {name: f"Seen for {name}." for name in answers}}
    provenance = {"kind": "checklist", "status": "scored", "inputs": results.checklist_inputs(case, sheet.sha256)}
    return store_verdict(results.workspace, judge, sheet.item, body, provenance)


def imported_spec(workspace, case_id):
    return workspace.imported_cases_dir / case_id / "process_spec.json"


def edit(path, old, new):
    """Replace text that must be there."""
    text = path.read_text(encoding="utf-8")
    assert old in text
    put(path, text.replace(old, new))
