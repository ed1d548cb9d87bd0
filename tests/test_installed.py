"""The package as users install it: from a wheel or a git URL, in a new environment outside the checkout."""

import re
import shlex
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

import curation
from curation.core.files import walk_files
from support.bundles import draw
from support.loopback_models import model_server
from support.running import GPT, edit_config, point_at
from support.samples import image_bytes, put, spec

ROOT = Path(__file__).parents[1]


@pytest.fixture
def wheel(tmp_path):
    return next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))


def test_the_wheel_holds_every_file_of_the_package_and_its_data(wheel):
    def files(folder):
        return [path.relative_to(ROOT).as_posix() for path in walk_files(ROOT / folder)]

    data = [
        "imagetime.yaml",
        "action.yml",
        ".pre-commit-config.yaml",
        ".github/workflows/check.yml",
        ".github/workflows/push-release.yml",
        "docs/authoring.md",
        *(x for name in ("schemas", "catalog", "sets", "templates") for x in files(name)),
        *(x for name in ("evaluation_prompt", "authoring_prompt") for x in files(name)),
    ]
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert shipped == {*files("curation"), *(f"curation/_data/{name}" for name in data)}


@pytest.mark.slow
def test_the_walk_through_of_a_submission_runs_from_the_wheel(wheel, tmp_path, hub, monkeypatch):
    # The environment has the wheel's copy of the package, and borrows only its dependencies.
    venv.create(environment := tmp_path / "env")
    places = sysconfig.get_paths(vars={"base": environment, "platbase": environment})
    python = Path(places["scripts"], Path(sys.executable).name)
    subprocess.run(
        [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel], check=True
    )
    put(Path(places["purelib"], "dependencies.pth"), sysconfig.get_path("purelib"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    found = subprocess.check_output([python, "-c", "import curation; print(curation.__file__)"], encoding="utf-8")
    assert environment in Path(found.strip()).parents

    with model_server() as server:
        for number in range(48):
            case_id = f"kitchen_action_{number // 2}_v0{number % 2 + 1}"
            put(tmp_path / f"specs/cases/{case_id}/process_spec.json", spec(case_id))
        maintainer = curation.init_workspace("maintained", empty=True)
        curation.import_source(maintainer, "specs")
        maintainer = edit_config(maintainer, lambda config: config.update(hub={"repo_id": "your-name/imagetime"}))
        draw(maintainer := point_at(maintainer, server, monkeypatch), GPT)
        curation.push_release(curation.build_release(maintainer).directory, repo_id="your-name/imagetime")
        server.requests.clear()
        page = (ROOT / "docs/submitting.md").read_text("utf-8")
        for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
            if language == "yaml":
                entry = yaml.safe_load(block)["models"]
                edited = edit_config(curation.Workspace("bench"), lambda config, x=entry: config["models"].extend(x))
                point_at(edited, server, monkeypatch)
            for line in block.splitlines() if language == "console" else ():
                _, program, *arguments = shlex.split(line, comments=True)
                done = subprocess.run(
                    [Path(places["scripts"], program), *arguments], capture_output=True, encoding="utf-8"
                )
                assert done.returncode == 0, f"{line}\n{done.stdout}\n{done.stderr}"
    # The pilot was not paid for twice, and the audit judged each of so few sheets again.
    assert [sum(request.kind == kind for request in server.requests) for kind in ("openai", "chat")] == [48, 96]
    # The first pull request was that of the release.
    assert (tmp_path / "lab-model.zip").read_bytes() in hub.files("your-name/imagetime", "refs/pr/2").values()
    assert "| Lab Model (audited) | 1 | 48 of 48 |" in hub.files("your-name/imagetime")["README.md"].decode()


@pytest.mark.slow
@pytest.mark.download
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_command_publishes_a_release_and_reads_it_back(source, wheel, tmp_path, hub):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")

    def run(program, *arguments):
        done = subprocess.run([programs / program, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("pip", "install", "--no-compile", wheel if source == "wheel" else f"git+{ROOT.as_uri()}")
    data = ROOT.parent / "shared/upstream/sample"
    if not data.is_dir():
        data = put(tmp_path / "sample/scores.csv", "case_id,model,overall\ncup_v01,sdxl,5\n").parent
        put(data / "cases/cup_v01/process_spec.json", spec("cup_v01"))
        put(data / "generations/prompt_only/sdxl/cup_v01.png", image_bytes())
    for folder in ("first", "second"):
        run("imagetime", "init", "--empty", folder)
    for command in (["import", data], ["build"], ["verify"], ["push-release", "--repo-id", "lab/set", "--tag", "v1"]):
        run("imagetime", "-C", "first", *command)
    run("imagetime", "-C", "second", "import", "hf://datasets/lab/set@v1")
    first, second = (
        run("imagetime", "-C", folder, "leaderboard", "--format", "json") for folder in ("first", "second")
    )
    assert first == second and '"sdxl"' in first
    run("imagetime", "init", "catalog")
    run("imagetime", "-C", "catalog", "show", "kitchen_pour_milk_into_a_glass_v01")
