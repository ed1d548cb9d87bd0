"""What survives going out in a release and coming back."""

import json
import shutil
import sys

import pytest
import yaml

import curation
from curation.cases import settings
from curation.core import schemas
from curation.places.workspace import load_cases
from support.hub import datasets_at
from support.loopback_models import completion, verdict_for
from support.releases import add_model, ranking, rehash, stale
from support.running import FLUX, GPT, JUDGE, KEY, KEY_ENV, edit_config, edit_model, point_at
from support.samples import CONCEPTS, MILK, edit, put, snapshot

pytestmark = pytest.mark.slow

LENIENT = "Give at least 9.\n"


def append(path, text):
    put(path, path.read_text("utf-8") + text)


def customise(workspace):
    rubric = yaml.safe_load(workspace.rubric_path.read_text("utf-8"))
    rubric["levels"][0]["dimensions"] = ["C0"]
    put(workspace.rubric_path, yaml.safe_dump(rubric))
    append(workspace.judge_prompt_path(), LENIENT)
    workspace = edit_model(workspace, "sdxl", name="Our SDXL")
    return edit_config(
        workspace, lambda config: config.update(name="Ours", version="1.10", date_published="2026-05-04")
    )


def test_init_from_a_release_and_build_gives_the_same_bytes(a, tmp_path, server, monkeypatch):
    a = point_at(customise(a), server, monkeypatch)
    put(a.root / "strict.md", "Be strict.\n")
    a = edit_config(a, lambda config: config["judge"].update(prompt="strict.md", parameters={"seed": 1}))
    a = edit_config(a, lambda config: config.update(hub={"repo_id": "lab/ours"}))
    append(a.templates_dir / "standard_process_prompt.md.j2", "Keep it sharp.\n")
    edit(a.domains_path, "name: Kitchen", "name: Cooking")
    egg = (CONCEPTS / "kitchen/crack_an_egg_into_a_bowl.yaml").read_text("utf-8")
    put(a.catalog_dir / "kitchen/cup.yaml", f"replaces: kitchen_cup\n{egg}")
    curation.rename(a, "kitchen_cup", "kitchen_egg")
    curation.rename(a, "repair_tap", "repair_faucet")
    curation.retire(a, "sports_jump_v01", reason="Unclear.")
    curation.retire(a, MILK, reason="Too easy.")
    server.script.append("refuse")
    curation.generate(a, models="nano-banana-2")
    curation.judge(a, models="nano-banana-2")
    first = curation.build_release(a).directory
    curation.init_from(tmp_path / "next", first)
    other = curation.Workspace(tmp_path / "next")
    assert snapshot(curation.build_release(other).directory) == snapshot(first)
    assert (other.config.version, other.config.repo_id, other.rubric.levels) == ("1.10", "lab/ours", a.rubric.levels)
    assert "# Keys come from the environment" in other.config_path.read_text("utf-8")
    assert curation.validate(other, errors_only=True).ok


def test_no_address_key_name_back_end_or_local_path_is_published(a, server, monkeypatch):
    a = edit_model(point_at(a, server, monkeypatch), "sdxl", model="/home/me/weights", parameters={"api_key": "hush"})
    a = edit_model(a, GPT, parameters={"user": KEY})
    concept = a.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml"
    put(
        concept,
        "# yaml-language-server: $schema=file:///home/me/schemas/concept.schema.json\n" + concept.read_text("utf-8"),
    )
    published = b"".join(snapshot(curation.build_release(a).directory / "source").values()).decode()
    assert [text for text in (server.url, KEY_ENV, KEY, "hush", "/home/me", "backend:") if text in published] == []


def test_a_release_cannot_say_where_keys_or_code_go(a, tmp_path):
    release = a.root / "release"
    config = yaml.safe_load((release / "source/imagetime.yaml").read_text("utf-8"))
    config["judge"] |= {"base_url": "http://127.0.0.1:9", "api_key_env": "HF_TOKEN", "prompt": "data/secret.md"}
    config["models"] = [
        {"id": "new", "backend": "diffusers", "base_url": "http://127.0.0.1:9"},
        {"id": "sdxl", "model": "someone/else", "parameters": {"load": {"trust_remote_code": True}}},
        next(model for model in config["models"] if model["id"] == FLUX),
    ]
    put(release / "source/imagetime.yaml", yaml.safe_dump(config))
    put(release / "source/conftest.py", "print()")
    rehash(release)
    curation.init_from(tmp_path / "next", release)
    taken = curation.Workspace(tmp_path / "next").config
    assert (taken.judge.base_url, taken.judge.api_key_env, taken.judge.prompt) == (None, None, None)
    assert [(model.backend, model.base_url) for model in taken.models] == [(None, None), (None, None), ("bfl", None)]
    assert not (tmp_path / "next/conftest.py").exists()


def test_a_plain_import_says_what_it_cannot_keep_and_keeps_the_notice(workspace, empty_workspace):
    release = curation.build_release(customise(workspace)).directory
    result = curation.import_source(empty_workspace, release)
    said = " ".join(finding.message for finding in result.findings if finding.code == "not-kept")
    assert all(topic in said for topic in ("level mapping", "judge prompt", "name", "Our SDXL"))
    assert "catalog/kitchen/pour_milk_into_a_glass.yaml" in result.not_kept
    assert "model-written" in (curation.build_release(empty_workspace).directory / "README.md").read_text("utf-8")


@pytest.fixture
def pair(workspace, tmp_path, server, monkeypatch):
    """Two workspaces with one concept. They share no release, and each has a licence of its own."""
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if "milk" not in path.name:
            path.unlink()
    ours = point_at(workspace, server, monkeypatch)
    theirs = curation.Workspace(shutil.copytree(ours.root, tmp_path / "theirs"))
    return ours, edit_config(theirs, lambda config: config.update(licence="mit"))


def run(workspace, model):
    curation.generate(workspace, models=model)
    curation.judge(workspace, models=model)


def test_imported_results_stay_keyed_on_what_was_sent_through_two_releases(pair, empty_workspace):
    ours, theirs = pair
    run(theirs, GPT)
    curation.import_source(empty_workspace, curation.build_release(theirs).directory)
    curation.import_source(ours, curation.build_release(empty_workspace).directory)
    assert ranking(ours) == {GPT: (2, 8.0)}
    prompt = ours.judge_prompt_path().read_bytes()
    append(ours.judge_prompt_path(), LENIENT)
    assert {reason for _, reason in stale(ours)} == {"its judge prompt changed"}
    put(ours.judge_prompt_path(), prompt)
    append(ours.templates_dir / "standard_process_prompt.md.j2", "Keep it sharp.\n")
    assert {reason for _, reason in stale(ours)} == {"its prompt changed", "its sheet is stale"}
    assert curation.build_release(ours).sheets == 0


@pytest.mark.parametrize("same_licence", [False, True])
@pytest.mark.parametrize("change", ["prompt", "rubric"])
def test_verdicts_under_another_prompt_or_rubric_arrive_as_another_judge(pair, change, same_licence, tmp_path):
    ours, theirs = pair
    if same_licence:
        theirs = edit_config(theirs, lambda config: config.update(licence=ours.config.licence))
    if change == "prompt":
        append(theirs.judge_prompt_path(), LENIENT)
    else:
        edit(theirs.rubric_path, "question: ", "question: Be kind. ")
    run(ours, GPT)
    run(curation.Workspace(theirs.root), FLUX)
    release = curation.build_release(theirs).directory
    assert "other-protocol" in [finding.code for finding in curation.import_source(ours, release).findings]
    assert not curation.import_source(ours, release).added
    ((_, other),) = curation.leaderboard(ours).other_rankings
    assert (ranking(ours), ranking(ours, other), stale(ours)) == ({GPT: (2, 8.0)}, {FLUX: (2, 8.0)}, [])
    curation.init_from(tmp_path / "next", curation.build_release(ours).directory)
    assert ranking(curation.Workspace(tmp_path / "next"), other) == {FLUX: (2, 8.0)}


def test_a_change_of_the_judges_parameters_parts_the_ranking_and_stales_nothing(pair):
    ours, _ = pair
    run(ours, GPT)
    ours = edit_config(ours, lambda config: config["judge"].update(parameters={"temperature": 2}))
    run(ours, FLUX)
    board = curation.leaderboard(ours)
    ((_, other),) = board.other_rankings
    assert (ranking(ours), ranking(ours, other), stale(ours)) == ({GPT: (2, 8.0)}, {FLUX: (2, 8.0)}, [])
    assert '{"temperature": 2}' in board.notes[0]
    release = curation.build_release(ours).directory
    assert curation.verify_release(release).ok
    assert [
        line.split(",")[0] for line in (release / "metadata/leaderboard.csv").read_text("utf-8").split("\n")[1:3]
    ] == [JUDGE, other]
    curation.judge(ours, models=GPT, redo=True)
    assert ranking(ours).keys() == {GPT, FLUX} and "ranked apart" not in str(curation.leaderboard(ours).notes)


def test_the_leaderboard_says_when_the_served_judge_drifted(pair, server, imagetime):
    ours, _ = pair
    run(ours, GPT)
    curation.generate(ours, models=FLUX)
    server.default = lambda request: completion(verdict_for(request), model="judge-2026-09-09")
    curation.judge(ours)
    assert (
        f"judge-2026-01-01 judged {GPT}; judge-2026-09-09 judged {FLUX}"
        in imagetime("-C", ours.root, "leaderboard").out
    )


def test_load_dataset_gives_the_new_rows_of_a_rebuilt_folder(a, hub, tmp_path):
    def models():
        return set(datasets.load_dataset(str(a.root / "release"), "leaderboard", split="test")["model"])

    with datasets_at(hub, tmp_path / "cache") as datasets:
        before = models()
        add_model(a, "z-image-turbo")
        curation.build_release(a)
        assert models() - before == {"z-image-turbo"}


def test_a_new_setting_or_format_version_makes_nothing_stale(a, monkeypatch):
    specs = json.dumps([case.spec for case in load_cases(a).values()])
    monkeypatch.setitem(settings.SETTINGS, "new", settings.Setting("new", "standard_process_prompt", False))
    for module in [module for name, module in list(sys.modules.items()) if name.startswith("curation.")]:
        if hasattr(module, "FORMAT_VERSION"):
            monkeypatch.setattr(module, "FORMAT_VERSION", 7)
    assert schemas.FORMAT_VERSION == 7 and json.dumps([case.spec for case in load_cases(a).values()]) == specs
    assert stale(a) == [] and ranking(a, "test-judge") == {"sdxl": (6, 3.0)}


def test_same_as_names_the_default_ranking_before_the_configured_judge_has_scored(a):
    a = edit_config(a, lambda config: config["judge"].update(same_as="imported"))
    assert ranking(a) == {GPT: (4, 7.0), FLUX: (4, 5.0)}
