"""Small workspaces to release, and ways to tamper with a release. The scores here are for tests only."""

import hashlib
import json

from curation.model.init import init_workspace
from curation.model.items import Item
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY
from support.samples import add_sheet, add_verdict, put, spec, verdict

CUP, TAP, WATER = "kitchen_cup_v01", "repair_tap_v01", "厨房_倒水_v01"
CASES = (CUP, TAP, WATER)


def scored_workspace(folder, case_ids=CASES):
    """Hand-placed cases, on each of which `sdxl` scores C 2 and D 4, and `gpt-image-2` C 8 and D 6."""
    workspace = init_workspace(folder, empty=True)
    for case_id in case_ids:
        put(workspace.spec_path(case_id), spec(case_id))
    add_model(workspace, "sdxl", c=2, d=4)
    add_model(workspace, "gpt-image-2", c=8, d=6)
    return workspace


def add_model(workspace, model, *, judge="test-judge", **scores):
    results = Results(workspace)
    for case_id in results.cases:
        add_verdict(results, add_sheet(results, Item(PROMPT_ONLY, model, case_id)), verdict(case_id, **scores), judge)


def remove_model(workspace, model):
    for path in list(workspace.data_dir.rglob("*")):
        if model in path.parts and path.is_file():
            path.unlink()


def edit_manifest(release, change):
    manifest = json.loads((release / "manifest.json").read_bytes())
    change(manifest)
    put(release / "manifest.json", manifest)


def rehash(release):
    """Make the manifest match the files, as someone who edits a release on purpose would."""
    files = {
        path.relative_to(release).as_posix(): {
            "size": path.stat().st_size,
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        }
        for path in release.rglob("*")
        if path.is_file() and path.name not in ("manifest.json", ".ancestors.json")
    }
    edit_manifest(release, lambda manifest: manifest.update(files=files))
