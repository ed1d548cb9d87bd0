import json
from pathlib import Path

import pytest

from curation.authoring.validation import validate
from curation.cases.rubric import load_rubric
from curation.core.hashing import hash_text
from curation.store.workspace import Workspace
from support.samples import RUBRIC

RELEASED = Path(__file__).parents[1] / "compatibility" / "format_1" / "workspace"


def test_caps_are_sent_to_the_judge_and_shown_on_the_page(workspace):
    line = "no progress across them. Then C4 C5 D8 D9 at most 4; C9 at most 6.\n"
    assert line in workspace.rubric.for_judge
    assert line in workspace.rubric_page_path.read_text(encoding="utf-8")


def test_a_rubric_with_no_caps_gives_the_text_that_released_verdicts_are_keyed_on():
    verdicts = (json.loads(path.read_bytes()) for path in (RELEASED / "data" / "evaluations").rglob("*.json"))
    recorded = {verdict["provenance"].get("inputs", {}).get("rubric") for verdict in verdicts} - {None}
    assert recorded == {hash_text(load_rubric(Workspace(RELEASED).rubric_path).for_judge)}


def test_the_example_in_the_prompt_keeps_the_caps_that_it_names(workspace):
    prompt = workspace.judge_prompt_path().read_text(encoding="utf-8")
    example = json.loads(prompt.split("```json")[1].split("```")[0])
    scores = {each.id: example[each.section][each.key]["score"] for each in RUBRIC.dimensions}
    limits = [pair for cap in RUBRIC.caps if cap.id in example["score_caps_applied"] for pair in cap.at_most.items()]
    assert limits and all(scores[name] <= limit for name, limit in limits)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{C8: 1, D13: 1}", "{C8: 1, D31: 1}", "the cap breaks_the_rule uses D31, which the rubric lacks"),
        ("id: no_cause", "id: no_grid", "the rubric has the cap no_grid twice"),
        ("id: not_conserved", "id: spilt", 'the example verdict has the cap "not_conserved", which rubric.yaml lacks'),
        ("{C8: 1, D13: 1}", "{C8: 11}", "9"),
    ],
)
def test_a_cap_that_cannot_be_applied_is_an_error(workspace, old, new, message):
    text = workspace.rubric_path.read_text(encoding="utf-8")
    workspace.rubric_path.write_text(text.replace(old, new), encoding="utf-8")
    findings = validate(Workspace(workspace.root)).findings
    assert any(message in finding.message and finding.severity == "error" for finding in findings)
