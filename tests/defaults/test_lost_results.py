import json
from contextlib import suppress

import pytest
from huggingface_hub import HfApi

import curation
from support.bench import REPO, Bench
from support.bundles import Tampered
from support.loopback_models import completion, error, verdict_for
from support.samples import MILK, edit, image_bytes, put, snapshot

CUP, JUG = Bench.CASES
TEMPLATE = "templates/standard_process_prompt.md.j2"


@pytest.mark.parametrize("answer", [error(400), error(401), error(500), "refuse", b"no image"], ids=str)
def test_a_redo_that_brings_no_sheet_keeps_the_old_one(bench, server, answer):
    bench.score()
    before, server.default = snapshot(bench.root / "data/generations"), answer
    with suppress(curation.ImageTimeError):
        bench.generate(redo=True)
    assert len(server.requests) > 4 and snapshot(bench.root / "data/generations") == before
    assert bench.board() == {"m": (2, 8)}
    server.requests.clear()
    bench.generate()
    assert server.requests == []


def test_a_stale_sheet_comes_back_with_its_edit_undone_though_its_redo_failed(bench, server):
    bench.score()
    bench.append(TEMPLATE, "Thanks.\n")
    server.default = error(400)
    bench.generate(yes=True)
    bench.edit(TEMPLATE, "Thanks.\n", "")
    assert bench.board() == {"m": (2, 8)}


def test_the_same_redo_asks_only_for_what_failed_and_a_lost_reply_needs_its_own_flag(bench, server):
    bench.add_concept()
    bench.generate()
    server.script += ["ok", "ok", error(400), error(500)]
    runs = [{"redo": True}, {"redo": True}, {}, {"redo_unknown": True}, {}]
    assert [bench.generate(concurrency=1, **options).to_json()["requests"] for options in runs] == [4, 1, 0, 1, 0]


def test_a_redo_with_no_usable_reply_keeps_the_old_score(bench, server):
    bench.score()
    server.default = completion("No.")
    assert not bench.judge(redo=True).ok and bench.board() == {"m": (2, 8)}


def test_a_failed_redo_of_a_reference_does_not_have_a_plain_run_replace_it(bench, server):
    curation.generate_references(bench.workspace, "m")
    server.script += [error(400)] * 2
    curation.generate_references(bench.workspace, "m", redo=True)
    assert curation.generate_references(bench.workspace, "m").to_json()["requests"] == 0


def test_results_that_an_edit_made_stale_leave_the_hub_only_with_the_flag_or_for_new_ones(bench, server, hub):
    server.script.append("refuse")
    bench.score(concurrency=1)
    bench.push()
    bench.append(TEMPLATE, "Thanks.\n")
    with pytest.raises(curation.ImageTimeError, match="--allow-delete"):
        bench.push()
    assert [path.partition("/")[0] for path in bench.lost()] == ["evaluations", "generations", "metadata"]
    server.default = error(400)
    bench.generate(yes=True)
    assert len(bench.lost()) == 3
    server.default = "ok"
    bench.generate(cases=JUG, yes=True)
    assert len(bench.lost()) == 1
    curation.retire(bench.workspace, CUP, reason="It is refused.")
    assert bench.push().to_json()["commit"]


def test_an_icons_edit_does_not_excuse_removing_current_results(bench, hub):
    concept = bench.add_concept()
    bench.score(cases=MILK)
    bench.push()
    edit(concept, "icon: cup", "icon: beaker")
    next((bench.root / "data/evaluations").rglob("*.json")).unlink()
    assert [path.partition("/")[0] for path in bench.lost()] == ["evaluations"]


def test_a_real_reference_does_not_leave_the_hub_because_its_case_was_edited(bench, hub, tmp_path):
    concept = bench.add_concept()
    bench.take(put(tmp_path / f"{MILK}.png", image_bytes()), references=True)
    bench.push()
    edit(concept, "  t1: ", "  t1: It is morning. ")
    (bench.root / f"data/cases/{MILK}/references/reference.png").unlink()
    assert bench.lost() == [f"cases/{MILK}/references/reference.png"]


@pytest.mark.parametrize("way", ["zip", "fork", "pull request", "commit of a pull request"])
@pytest.mark.parametrize("change", ["a rival's scores", "a new model"])
@pytest.mark.slow
def test_a_zip_a_fork_or_a_pull_request_is_no_colleague(bench, server, hub, tmp_path, way, change):
    bench.score()
    bench.push()
    stranger = Bench.of(f"hf://datasets/{REPO}", tmp_path / "stranger")
    server.default = lambda request: completion(verdict_for(request, 2)) if request.kind == "chat" else "ok"
    stranger.configure(m={}, lab={})
    stranger.judge(redo=True) if change == "a rival's scores" else stranger.score("lab")
    if way == "zip":
        source = stranger.zipped()
    elif way == "fork":
        stranger.push("stranger/bench")
        source = "hf://datasets/stranger/bench"
    else:
        stranger.push(create_pr=True)
        commit = HfApi().dataset_info(REPO, revision="refs/pr/1").sha
        source = f"hf://datasets/{REPO}@{'refs/pr/1' if way == 'pull request' else commit}"
    for options in ({}, {"overwrite": True}):
        with pytest.raises(curation.ImageTimeError, match="imagetime submit"):
            bench.catch_up(source, **options)
    assert bench.board() == {"m": (2, 8)}


def test_a_zipped_release_still_starts_a_workspace(bench, tmp_path):
    bench.score()
    other = Bench.of(zipped := bench.zipped(), tmp_path / "other")
    assert other.catch_up(zipped).ok and other.board() == {"m": (2, 8)}


def nested(depth, value=0):
    return json.loads("[" * depth + json.dumps(value) + "]" * depth)


def swell(bundle):
    name = bundle.names(CUP)[0]
    bundle.files[name] = json.dumps(bundle.files[name] | {"x": nested(30, [0] * 99_000)}).encode()


@pytest.mark.parametrize(
    "change",
    [
        swell,
        lambda bundle: bundle.manifest.update(parameters={"x": nested(38)}),
        lambda bundle: bundle.manifest.update(name="--"),
        lambda bundle: bundle.manifest.update(name="a: b # c", credit="{{ x }}"),
        lambda bundle: bundle.record(CUP).update(truncation={"tokens": 10**30, "kept": 1, "x": "y"}),
        lambda bundle: bundle.verdict(CUP)["provenance"].update(tokens={"x": 10**30}),
        lambda bundle: bundle.verdict(CUP).update(major_failure_modes=[{"a": 1}, None], means={"overall": 10}),
    ],
)
def test_a_bundle_is_refused_or_leaves_a_workspace_that_can_be_read_and_built(bench, tmp_path, change):
    lab = Bench.of(bench.build(), tmp_path / "lab")
    lab.configure(lab={})
    lab.score("lab")
    curation.submit(lab.workspace, "lab", tmp_path / "lab.zip")
    change(bundle := Tampered(tmp_path / "lab.zip"))
    passes = curation.validate(bench.workspace, [bundle.save(tmp_path / "changed.zip")]).ok
    with suppress(curation.InputError):
        bench.take(tmp_path / "changed.zip")
    assert bench.board() == ({"lab": (2, 8)} if passes else {})
    assert curation.verify_release(bench.build()).ok
