"""`check-staged`, alone and under the real pre-commit."""

import sys
from pathlib import Path

import pytest
import yaml

import curation
from support.commits import git
from support.samples import edit, put, spec

ROOT = Path(__file__).parents[2]
POUR = Path("catalog/kitchen/pour_milk_into_a_glass.yaml")
EGG = Path("catalog/kitchen/crack_an_egg_into_a_bowl.yaml")
COMMIT = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "--all", "--message=Edit")
EDITS = {
    "a domain's first concept": (lambda: edit(EGG, "scene: ", "scene: the back of "), "out-of-date"),
    "a deleted concept": (EGG.unlink, "out-of-date"),
    "a deleted example": (lambda: next(Path("examples_by_domain").glob("*/case_id.txt")).unlink(), "out-of-date"),
    "a template": (lambda: append(Path("templates/standard_process_prompt.md.j2"), "In colour.\n"), "out-of-date"),
    "the history": (lambda: put(Path("history.yaml"), "retired: ["), "syntax"),
    "an imported spec": (lambda: put(Path("imported/cases/cup_v01/process_spec.json"), "{"), "syntax"),
}


def append(path, text):
    put(path, path.read_text("utf-8") + text)


def codes(result):
    return {finding["code"] for finding in result.json["findings"]}


@pytest.mark.parametrize(("change", "code"), EDITS.values(), ids=EDITS)
def test_what_is_staged_gets_the_findings_of_a_clone(committed, imagetime, tmp_path, monkeypatch, change, code):
    change()
    git(".", "add", "--all")
    hook = imagetime("check-staged", "--format", "json")
    assert (hook.status, codes(hook)) == (1, {code})
    git(".", "commit", "--message=Edit")
    git(tmp_path, "clone", committed.root, "clone")
    monkeypatch.chdir(tmp_path / "clone")
    assert imagetime("validate", "--strict", "--format", "json").json["findings"] == hook.json["findings"]


def test_files_that_are_not_staged_neither_cause_a_finding_nor_hide_one(committed, imagetime):
    put(Path("catalog/kitchen/draft.yaml"), "action: [")
    put(committed.spec_path("cup_v01"), "{")
    edit(POUR, "The glass is full.", "TODO")
    assert imagetime("check-staged").status == 0
    git(".", "rm", "--cached", "-r", next(committed.examples_dir.iterdir()))
    assert codes(imagetime("check-staged", "--format", "json")) == {"out-of-date"}


def test_a_warning_about_an_imported_case_is_counted_and_passes(committed, imagetime, tmp_path):
    put(tmp_path / "in/cases/cup_v01/process_spec.json", spec("cup_v01", forbidden_violations=["moving <object>"]))
    curation.import_source(committed, tmp_path / "in")
    git(".", "add", "--all")
    assert imagetime("validate", "--strict", "imported").status == 1
    result = imagetime("check-staged", "--format", "github")
    assert (result.status, result.out) == (0, "")
    assert "Left out 1 warning about imported cases" in result.err


def test_paths_start_at_the_root_of_the_repository(workspace, imagetime):
    edit(workspace.root / POUR, "The glass is full.", "TODO")
    result = imagetime("-C", workspace.root, "check-staged")
    assert result.status == 2 and "git init" in result.err
    git(workspace.root.parent, "init")
    result = imagetime("-C", workspace.root, "check-staged")
    assert result.status == 2 and "git add" in result.err
    git(workspace.root.parent, "add", "--all")
    found = imagetime("-C", workspace.root, "check-staged", "--format", "json").json["findings"]
    assert {finding["path"] for finding in found} == {f"my wörkspace/{POUR.as_posix()}"}


def test_this_repository_runs_the_hook_that_it_offers():
    (offered,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    (used,) = yaml.safe_load((ROOT / ".pre-commit-config.yaml").read_bytes())["repos"][0]["hooks"]
    del offered["description"]
    assert used == offered | {"language": "system"}


@pytest.mark.parametrize(
    "source", ["installed command", pytest.param("git URL", marks=[pytest.mark.slow, pytest.mark.download])]
)
def test_pre_commit_stops_a_bad_concept_and_a_bad_deletion(committed, run, source):
    # From its git URL, the hook must not find the code that these tests import.
    variables = {"PYTHONPATH": ""} if source == "git URL" else {}
    if source == "git URL":
        revision = run("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
        repo = {"repo": ROOT.as_uri(), "rev": revision, "hooks": [{"id": "imagetime-validate"}]}
        put(Path(".pre-commit-config.yaml"), yaml.safe_dump({"repos": [repo]}))
    assert run(sys.executable, "-m", "pre_commit", "install").returncode == 0
    edit(POUR, "The glass is full.", "The glass is full to the brim.")
    done = run(*COMMIT, **variables)
    assert done.returncode == 0 and "Passed" in done.stdout, done.stdout

    edit(POUR, "The glass is full to the brim.", "TODO")
    done = run(*COMMIT, **variables)
    assert done.returncode == 1 and f"{POUR.as_posix()}:" in done.stdout and "error placeholder" in done.stdout

    git(".", "checkout", "HEAD", "--", ".")
    EGG.unlink()
    done = run(*COMMIT, **variables)
    assert done.returncode == 1 and "out-of-date" in done.stdout
    assert run("git", "rev-list", "--count", "HEAD").stdout == "2\n"
