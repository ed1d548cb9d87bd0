"""What programs rely on: the Python API, commands, flags and JSON keys.

`surface.txt` only grows. After adding to the surface, run this file with UPDATE_SURFACE=1, which never removes a line.
"""

import dataclasses
import inspect
import json
import os
import re
import shutil
import subprocess
from enum import Enum
from pathlib import Path

import typer

import curation
from curation.cli.app import app
from support.loopback_models import model_server
from support.running import FLUX, GPT, JUDGE, point_at, reword_milk
from support.samples import MILK, image_bytes, put, verdict

SURFACE = Path(__file__).with_name("surface.txt")


def python_surface():
    for name in curation.__all__:
        thing = getattr(curation, name)
        yield f"python {name}"
        if isinstance(thing, type):
            yield from (
                f"python {name} is a {base.__name__}"
                for base in thing.__mro__
                if base.__name__ in curation.__all__ and base is not thing
            )
        if dataclasses.is_dataclass(thing) or inspect.isfunction(thing) or thing is curation.Workspace:
            for index, parameter in enumerate(inspect.signature(thing).parameters.values()):
                position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"position {index}"
                default = "required" if parameter.default is parameter.empty else f"default {parameter.default!r}"
                yield f"python {name}({parameter.name}): {position}, {default}"


def flag_surface():
    root = typer.main.get_command(app)
    for name, command in {"imagetime": root, **root.commands}.items():
        for parameter in command.params:
            if isinstance(parameter.default, Enum):
                yield from (f"flag {name} {parameter.opts[0]} {choice}" for choice in type(parameter.default))
            for flag in parameter.opts:
                yield f"flag {name} {flag}" + " (required)" * parameter.required


def key_paths(value, path):
    if isinstance(value, dict):
        # What the judge is told of a case is content, and depends on the case.
        if re.search(r"\.specifications\.\w+$", path):
            return
        for key, inner in value.items():
            # These keys are data, not format.
            is_data = re.search(r"\.(dimensions|levels|domains|failures)(_ci|_n)?$", path) or "/" in key
            yield (here := f"{path}.{'*' if is_data else key}")
            yield from key_paths(inner, here)
    elif isinstance(value, list):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")


def json_surface(workspace, imagetime, tmp_path):
    def keys(*arguments):
        run = imagetime("-C", workspace.root, *arguments, "--format", "json")
        assert run.status in (0, 1), run.err
        return key_paths(run.json, f"json {arguments[0]} ")

    milk = ("--case", MILK)
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "."],
    ):
        subprocess.run(["git", *arguments], cwd=workspace.root, check=True, capture_output=True)
    put(tmp_path / f"in/evaluations/other/{GPT}/prompt_only/{MILK}.json", verdict(MILK))
    put(tmp_path / "in/generations/prompt_only/sdxl/misnamed.png", image_bytes())
    for arguments in (
        ("check-staged",),
        ("show", MILK, "--out", tmp_path),
        ("icons", "cup"),
        ("stats",),
        ("render", "--no-images"),
        ("render", "--reference-model", FLUX, *milk),
        ("export-prompts", "--out", tmp_path / "prompts"),
        ("generate", "--model", GPT, "--dry-run"),
        ("generate", "--model", GPT, "--setting", "prompt_only", "--setting", "scaffold_standard"),
        ("generate", "--model", FLUX, "--limit", "10"),
        ("judge", "--export-batch", tmp_path / "batch", "--limit", "1"),
        ("judge", "--batch", "--judge", "openai/batched", "--limit", "1"),
        ("judge",),
        ("import", tmp_path / "in"),
        ("leaderboard",),
        ("leaderboard", "--by", "case"),
        ("compare", GPT, FLUX),
        ("inspect", put(tmp_path / "sheet.png", image_bytes())),
        ("calibrate", "--sheets", "2", "--sketches"),
        ("calibrate", "--judge", JUDGE, "--against", "other"),
        ("report",),
        ("sample", "4", "--name", "pilot"),
        ("submit", "--model", GPT, "--setting", "prompt_only", "--out", tmp_path / "bundle.zip"),
        ("rate", "--sheets", "2", "--out", tmp_path / "page"),
        ("import", put(tmp_path / "ratings.csv", f"case_id,model,rater,C5\n{MILK},{GPT},a,3\n{MILK},{GPT},b,4\n")),
        ("calibrate", "--against", "people"),
        ("leaderboard", "--corrected-by", "people"),
    ):
        yield from keys(*arguments)
    maintainer = shutil.copytree(workspace.root, tmp_path / "maintainer", ignore=shutil.ignore_patterns("data"))
    imagetime("-C", maintainer, "import", tmp_path / "bundle.zip")
    yield from key_paths(imagetime("-C", maintainer, "audit", GPT, "--format", "json").json, "json audit ")
    reword_milk(workspace)
    for arguments in (
        ("diff", "HEAD", "--out", tmp_path / "diff"),
        ("status",),
        ("leaderboard",),
        ("build",),
        ("push-release", "--repo-id", "lab/set", "--tag", "v1"),
    ):
        yield from keys(*arguments)
    (workspace.root / "release/metadata/cases.jsonl").unlink()
    yield from keys("verify")
    yield from keys("new", "kitchen", "pour milk into a mug")
    yield from keys("validate")


def test_the_public_surface_is_the_recorded_one(workspace, imagetime, tmp_path, monkeypatch, hub):
    def say_json(value):
        assert json.loads(json.dumps(value)) == value, "to_json() gives exactly what is printed"
        print(json.dumps(value))

    for module in ("output", "scoring"):
        monkeypatch.setattr(f"curation.cli.{module}.say_json", say_json)
    with model_server() as server:
        workspace = point_at(workspace, server, monkeypatch)
        present = {*python_surface(), *flag_surface(), *json_surface(workspace, imagetime, tmp_path)}
    promised = set(SURFACE.read_text(encoding="utf-8").splitlines())
    assert sorted(promised - present) == [], "programs rely on these"
    if os.environ.get("UPDATE_SURFACE"):
        SURFACE.write_text("".join(f"{line}\n" for line in sorted(present)), encoding="utf-8")
    else:
        assert sorted(present - promised) == [], "these become promises; see this file's docstring"
