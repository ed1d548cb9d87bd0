"""Submissions, and the ways in which one can be tampered with. The scores here are for tests only."""

import hashlib
import io
import json
import random
import zipfile

from PIL import Image

import curation
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import completion, verdict_for
from support.running import GPT, edit_config, point_at
from support.samples import add_sheet, put, spec

MODEL, NAME, LAB = "lab-model", "Lab Model", "The Lab"
CASES = [f"kitchen_action_{number:02}_v0{variant}" for number in range(12) for variant in (1, 2)]


def picture(seed, size=96, image_format="PNG"):
    """A smooth picture that differs for each seed. Unlike noise, it survives resizing."""
    small = Image.frombytes("RGB", (8, 8), random.Random(str(seed)).randbytes(8 * 8 * 3))
    small.resize((size, size), Image.Resampling.BICUBIC).save(buffer := io.BytesIO(), image_format)
    return buffer.getvalue()


def fair_judge(request):
    """Gives each case a score of its own, from 3 to 7."""
    return completion(verdict_for(request, 3 + CASES.index(request.case_id) % 5))


def benchmark(folder, server, monkeypatch):
    """A maintainer's workspace with 24 cases and one judged model. Its release is built."""
    workspace = curation.init_workspace(folder / "maintainer", empty=True)
    for case_id in CASES:
        put(folder / f"specs/cases/{case_id}/process_spec.json", spec(case_id))
    curation.import_source(workspace, folder / "specs", licence="cc-by-4.0", credit="The authors")
    workspace, server.default = point_at(workspace, server, monkeypatch), fair_judge
    draw(workspace, GPT)
    curation.build_release(workspace)
    return workspace


def submitter(maintainer, folder, server, monkeypatch):
    """A workspace from the maintainer's release, in which `MODEL` has been run."""
    curation.init_from(folder, maintainer.root / "release")
    entry = {"id": MODEL, "name": NAME, "backend": "openai", "parameters": {"steps": 20}}
    workspace = edit_config(curation.Workspace(folder), lambda config: config["models"].append(entry))
    draw(workspace := point_at(workspace, server, monkeypatch), MODEL)
    return workspace


def draw(workspace, model):
    results = Results(workspace)
    for case_id in results.cases:
        add_sheet(results, Item("prompt_only", model, case_id), picture(model + case_id), backend="openai")
    assert curation.judge(workspace, models=model).ok


class Tampered:
    """A bundle's files, to change. `save` makes every hash fit, as someone who cheats on purpose would."""

    def __init__(self, bundle):
        with zipfile.ZipFile(bundle) as archive:
            raw = {name: archive.read(name) for name in archive.namelist()}
        self.files = {name: json.loads(data) if name.endswith(".json") else data for name, data in raw.items()}
        self.manifest = self.files.pop("manifest.json")

    def names(self, case_id):
        """The paths of a case's verdict, record and sheet."""
        return sorted(name for name in self.files if f"/{case_id}." in name)

    def verdict(self, case_id):
        return self.files[self.names(case_id)[0]]

    def record(self, case_id):
        return self.files[self.names(case_id)[-2]]

    def raise_scores(self, points, case_ids=CASES):
        for verdict in map(self.verdict, case_ids):
            for entry in (*verdict["scores"].values(), *verdict["diagnostic_subscores"].values()):
                entry["score"] = entry["score"] and min(10, entry["score"] + points)
        return self

    def put_sheet(self, case_id, image):
        self.files[self.names(case_id)[-1]] = image
        sha256 = hashlib.sha256(image).hexdigest()
        self.record(case_id).update(sha256=sha256, size=len(image))
        self.verdict(case_id)["provenance"]["inputs"]["sheet"] = sha256

    def drop(self, case_id):
        for name in self.names(case_id):
            del self.files[name]

    def mark_unscored(self, case_id):
        self.verdict(case_id)["provenance"]["status"] = "unscored"

    def mark_refused(self, case_id):
        verdict, record, sheet = self.names(case_id)
        del self.files[verdict], self.files[sheet], self.files[record]["sha256"]
        self.files[record]["status"] = "refused"

    def rename_model(self, model):
        self.manifest.update(model=model, name=model)
        self.files = {name.replace(MODEL, model): data for name, data in self.files.items()}
        for data in (data for data in self.files.values() if isinstance(data, dict)):
            data.get("provenance", data)["model"] = model

    def save(self, path, *, rehash=True):
        raw = {name: x if isinstance(x, bytes) else _stored(x) for name, x in self.files.items()}
        listed = {name: {"size": len(x), "sha256": hashlib.sha256(x).hexdigest()} for name, x in raw.items()}
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("manifest.json", _stored(self.manifest | ({"files": listed} if rehash else {})))
            for name, data in raw.items():
                archive.writestr(name, data)
        return path


def _stored(data):
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode()


def standings(workspace):
    """The standing and the rank of each model on the leaderboard."""
    board = curation.leaderboard(workspace).to_json()
    return {row["model"]: (row["standing"], row.get("rank")) for row in (*board["models"], *board["unranked"])}
