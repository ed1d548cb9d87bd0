"""A redo that was cut short, and a rating page or an export from before an edit."""

import json

import pytest

import curation
from support.bench import Bench
from support.loopback_models import completion, error
from support.samples import put

pytestmark = pytest.mark.slow

CUP, JUG = Bench.CASES
MILK = "catalog/kitchen/pour_milk_into_a_glass.yaml"


def test_a_redo_asks_only_for_the_sheet_whose_outcome_is_unknown(bench, server):
    bench.generate()
    server.script.append(error(500))
    assert bench.generate(redo=True, concurrency=1).requests == 2
    assert bench.generate(redo=True).requests == 0
    assert bench.generate(redo=True, redo_unknown=True).requests == 1
    assert bench.generate(redo=True).requests == 2


def test_a_redo_asks_only_for_the_score_that_did_not_come(bench, server):
    bench.score()
    server.script.append(completion("Pretty."))
    assert bench.judge(redo=True, concurrency=1, attempts=1).requests == 2
    assert [bench.judge(redo=True).requests for _ in range(2)] == [1, 2]


def test_a_redo_carries_on_after_a_rename(bench):
    bench.generate()
    assert bench.generate(redo=True, limit=1).requests == 1
    curation.rename(bench.workspace, CUP, "kitchen_mug_v01")
    assert bench.generate(redo=True).requests == 1


def test_a_raters_file_counts_after_an_edit_that_was_kept(bench, tmp_path):
    bench.add_concept()
    bench.score(cases="kitchen_pour_milk_into_a_glass_v01")
    curation.rate(bench.workspace, sheets=1, out=tmp_path / "page")
    (key,) = (bench.root / "data/rating_keys").iterdir()
    bench.edit(MILK, "The glass is full.", "The glass is quite full.")
    curation.keep_results(bench.workspace, reason="One word.", yes=True)
    scores = dict.fromkeys(json.loads(key.read_bytes())["sheets"][0]["dimensions"], 7)
    saved = {"format_version": 1, "rating_page": key.stem, "rater": "Ann", "cleared": {}, "sheets": {"1": scores}}
    bench.take(put(tmp_path / "ann.json", json.dumps(saved)))
    assert bench.board(judge="people") == {"m": (1, 7)}


def test_an_export_removes_the_outdated_prompts_of_the_last_and_no_file_of_the_users(bench, tmp_path):
    bench.add_concept()
    curation.export_prompts(bench.workspace, out := tmp_path / "prompts")
    put(out / "prompt_only/notes.txt", "Mine.")
    curation.retire(bench.workspace, JUG, reason="Unclear.")
    bench.edit(MILK, "a sunlit home", "a dim home")
    curation.export_prompts(bench.workspace, out, cases=CUP)
    assert {path.stem for path in out.glob("*/*.txt")} == {CUP, "kitchen_pour_milk_into_a_glass_v02", "notes"}
    put(out / "prompts.jsonl", '{"my": "own"}\n')
    with pytest.raises(curation.ImageTimeError, match="holds something else"):
        curation.export_prompts(bench.workspace, out)
