"""A workspace, driven through the public interface alone. It is opened again for each call, as a command would."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import curation
from support.running import edit_config
from support.samples import CONCEPTS, edit, put

REPO = "me/bench"


@dataclass
class Bench:
    root: Path
    CASES = ("kitchen_cup_v01", "kitchen_jug_v01")

    @classmethod
    def of(cls, source, folder):
        curation.init_from(folder, source)
        return cls(folder)

    @property
    def workspace(self):
        return curation.Workspace(self.root)

    def configure(self, judge=None, **models):
        """Add to the judge's keys, and replace the models: `m={"price": 1}`."""

        def change(config):
            config["judge"] |= judge or {}
            if models:
                config["models"] = [{"id": name, "backend": "openai", **keys} for name, keys in models.items()]

        edit_config(self.workspace, change)

    def add_concept(self):
        name = "kitchen/pour_milk_into_a_glass.yaml"
        return put(self.root / "catalog" / name, (CONCEPTS / name).read_bytes())

    def append(self, name, text):
        put(self.root / name, (self.root / name).read_text(encoding="utf-8") + text)

    def edit(self, name, old, new):
        edit(self.root / name, old, new)

    def take(self, source, **options):
        return curation.import_source(self.workspace, source, licence="cc-by-4.0", credit="A lab", **options)

    def catch_up(self, source, **options):
        return curation.import_source(self.workspace, source, **options)

    def generate(self, model="m", **options):
        return curation.generate(self.workspace, models=model, **options)

    def judge(self, **options):
        return curation.judge(self.workspace, **options)

    def score(self, model="m", **options):
        assert self.generate(model, **options).ok
        assert self.judge(models=model).ok

    def board(self, **options):
        """Each model's count of scores and its mean."""
        rows = curation.leaderboard(self.workspace, **options).to_json()["models"]
        return {row["model"]: (row["n"], row["overall"]) for row in rows}

    def build(self, **options):
        return Path(curation.build_release(self.workspace, **options).to_json()["directory"])

    def push(self, repo_id=REPO, **options):
        return curation.push_release(self.build(), repo_id=repo_id, **options)

    def lost(self):
        return self.push(dry_run=True).to_json()["blocked_files"]["lost"]

    def zipped(self):
        return Path(shutil.make_archive(f"{self.root}-release", "zip", self.build()))


def files_with(folder, text):
    """The files that hold this text, in any letter case."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.relative_to(folder).as_posix() for path in files if text.lower().encode() in path.read_bytes().lower()]
