"""The package as users install it: from a wheel or a git URL, in a new environment outside the checkout."""

import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from curation.core.files import walk_files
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
        *(x for name in ("schemas", "catalog", "evaluation_prompt", "templates") for x in files(name)),
    ]
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert shipped == {*files("curation"), *(f"curation/_data/{name}" for name in data)}


@pytest.mark.slow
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
