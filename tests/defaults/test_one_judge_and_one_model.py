import pytest

import curation
from support.bench import Bench
from support.loopback_models import completion, verdict_for
from support.published import made_up_dataset

CUP, JUG = Bench.CASES


def test_same_as_holds_for_its_first_judge_here_and_in_a_release(bench, tmp_path):
    ours = Bench.of(made_up_dataset(tmp_path / "dataset"), tmp_path / "ours")
    imported = set(ours.board())
    ours.configure(judge={"same_as": "imported"}, same={}, other={})
    ours.score("same")
    ours.configure(judge={"model": "another-judge"})
    ours.score("other")
    for each in (ours, Bench.of(ours.build(), tmp_path / "colleague")):
        assert set(each.board(judge="imported")) == {*imported, "same"}
        assert "judge.same_as holds for openai-gpt-5.5" in (each.build() / "README.md").read_text(encoding="utf-8")
    assert curation.verify_release(ours.root / "release").ok


def test_the_judge_that_answered_is_named(bench, server, imagetime):
    bench.generate()
    server.default = lambda request: completion(verdict_for(request), model="small-local-model")
    bench.judge()
    note = "answered as small-local-model, though it was asked for gpt-5.5-2026-04-23"
    assert note in imagetime("-C", bench.root, "leaderboard").out
    assert note in (bench.build() / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("change", [{"model": "draw-v2"}, {"parameters": {"quality": "low"}}])
def test_a_run_that_would_mix_two_models_in_one_row_is_refused(bench, server, change):
    bench.generate(cases=CUP)
    bench.configure(m=change)
    assert bench.generate(cases=CUP).ok
    for options in ({}, {"yes": True}, {"redo": True, "cases": JUG}):
        with pytest.raises(curation.ImageTimeError, match="another provider id or other parameters"):
            bench.generate(**options)
    assert len(server.requests) == 1 and bench.generate(redo=True).to_json()["requests"] == 2
