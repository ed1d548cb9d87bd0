"""Small workspaces to release, and ways to tamper with a release. The scores here are for tests only."""

import hashlib
import json
import subprocess

from curation import leaderboard, status
from curation.cases.settings import PROMPT_ONLY
from curation.places.workspace import Results
from curation.store.init import init_workspace
from curation.store.items import Item
from support.samples import add_sheet, add_verdict, imported_spec, put, spec, verdict

CUP, TAP, WATER = "kitchen_cup_v01", "repair_tap_v01", "厨房_倒水_v01"
CASES = (CUP, TAP, WATER)


def scored_workspace(folder, case_ids=CASES):
    """Hand-placed cases, on each of which `sdxl` scores C 2 and D 4, and `gpt-image-2` C 8 and D 6."""
    workspace = init_workspace(folder, empty=True)
    for case_id in case_ids:
        put(imported_spec(workspace, case_id), spec(case_id))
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


def ranking(workspace, judge=None):
    """Each model's count of scores and overall mean."""
    return {row["model"]: (row["n"], row["overall"]) for row in leaderboard(workspace, judge=judge).to_json()["models"]}


def stale(workspace):
    """Every stale sheet, verdict and reference, as a case id and a reason."""
    found = status(workspace, inspect=False).to_json()
    kinds = ("stale_sheets", "stale_verdicts", "stale_references")
    return sorted((entry["case_id"], entry["reason"]) for kind in kinds for entry in found[kind])


def git(folder, *arguments):
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *map(str, arguments)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def commit(workspace):
    """Commit all but `data/` and `release/`, in a new repository if there is none."""
    git(workspace.root, "init", "--initial-branch=main")
    put(workspace.root / ".gitignore", "/data/\n/release/\n")
    git(workspace.root, "add", "--all")
    git(workspace.root, "commit", "--allow-empty", "--message=A change")
