"""`judge --checklist`, as a kind of result like any other."""

import csv
import json
import shutil
from collections import Counter

import pytest

import curation
from curation.core.resources import bundled
from curation.places.workspace import Results
from support.answers import answering, questions_in, seeing
from support.bench import Bench
from support.loopback_models import completion
from support.releases import commit, rehash
from support.samples import edit, put

CUP, JUG = Bench.CASES
SCREEN = "daily/raise_a_beach_screen_between_two_balls.yaml"


@pytest.fixture
def scored(bench, server):
    server.default = seeing()
    bench.score()
    server.requests.clear()
    return bench


def row(bench, model="m", **options):
    return next(x for x in curation.leaderboard(bench.workspace, **options).to_json()["models"] if x["model"] == model)


def due(bench, **options):
    return len(bench.judge(dry_run=True, **options).to_json()["planned"])


def test_the_pass_rate_stands_beside_the_score_and_a_second_run_is_free(scored, server, imagetime):
    assert (row(scored)["pass_rate"], row(scored)["pass_rate_n"]) == (None, 0)
    server.script.append(seeing(outcome="under way", conserved="too unclear"))
    assert scored.judge(checklist=True).ok and len(server.requests) == 2
    found = row(scored)
    assert (found["overall"], found["pass_rate"], found["pass_rate_n"], found["cannot_tell"]) == (8, 0.5, 2, 1)
    assert found["checks"] == {"layout": 1, "start": 1, "outcome": 0.5, "order": 1, "conserved": 0.5}
    assert found["contrast_rate"] is None
    assert "50%" in imagetime("-C", scored.root, "leaderboard").out
    assert (due(scored, checklist=True), due(scored)) == (0, 0)


def test_the_replys_schema_is_strict_and_the_request_is_a_fifth_of_the_rubrics(bench, server):
    def size(request):
        return len(request.body["messages"][0]["content"]) + sum(map(len, request.texts))

    server.default = seeing()
    bench.add_concept()
    bench.score()
    rubric = min(size(request) for request in server.requests if request.kind == "chat")
    server.requests.clear()
    bench.judge(checklist=True)
    assert len(server.requests) == 4 and max(map(size, server.requests)) * 5 <= rubric
    for request in server.requests:
        assert '{"seen": SENTENCE, "answer": LETTER}' in request.texts[0]
        schema = request.body["response_format"]["json_schema"]
        letters = {name: x["properties"]["answer"]["enum"] for name, x in schema["schema"]["properties"].items()}
        assert schema["strict"] and letters == {name: [*answers] for name, answers in questions_in(request).items()}


def test_it_is_priced_and_capped_like_any_paid_run(scored, server):
    scored.configure(judge={"checklist_price": 30})
    assert scored.judge(checklist=True, dry_run=True).to_json()["estimated_cost"] == 60
    scored.judge(checklist=True, max_cost=45)
    assert len(server.requests) == 1


@pytest.mark.parametrize("letter", "ABC")
def test_a_judge_that_always_picks_one_position_passes_nothing(scored, server, letter):
    server.default = answering(lambda name, answers: letter)
    scored.judge(checklist=True)
    assert (row(scored)["pass_rate"], row(scored)["pass_rate_n"]) == (0, 2)


def test_a_judge_that_always_says_yes_gets_no_result(scored, server):
    server.default = answering(lambda name, answers: "yes")
    assert not scored.judge(checklist=True).ok
    assert (row(scored)["pass_rate"], row(scored)["pass_rate_n"]) == (None, 0)


@pytest.mark.slow
def test_in_the_catalog_no_position_is_always_right_and_no_other_question_gives_the_outcome_away():
    results, places = Results(curation.Workspace(bundled())), Counter()
    for case in results.cases.values():
        asked = {x.name: x for x in results.benchmark.checklist.questions(case).questions}
        assert len(asked) in (5, 6) and len({[*x.answers].index("right") for x in asked.values()}) > 1
        places[[*asked["outcome"].answers].index("right")] += 1
        outcome = asked.pop("outcome").answers
        assert len(set(outcome.values())) == len(outcome), case.id
        assert not any(outcome["right"] in x.text for x in asked.values()), case.id
    assert max(places.values()) < 0.35 * places.total()


def test_an_edit_to_the_questions_makes_only_checklists_stale_and_is_priced(scored, server):
    scored.judge(checklist=True)
    commit(scored.workspace)
    scored.edit("evaluation_prompt/checklist.yaml", "How is the picture laid out?", "What is the layout?")
    assert (due(scored, checklist=True), due(scored), row(scored)["pass_rate"]) == (2, 0, None)
    priced = curation.diff(scored.workspace, "HEAD", images=False).redo
    assert {entry.job: entry.calls for entry in priced} == {"judge --checklist": 2}


def test_a_new_sheet_needs_a_new_checklist_and_an_edit_to_the_rubric_does_not(scored):
    scored.judge(checklist=True)
    scored.edit("evaluation_prompt/rubric.yaml", "question: ", "question: Look twice. ")
    assert (due(scored, checklist=True), due(scored)) == (0, 2)
    scored.generate(cases=CUP, redo=True, yes=True)
    assert due(scored, checklist=True) == 1


def test_checklists_are_released_verified_and_carried_on_from(scored, server, hub, tmp_path):
    server.script.append(seeing(order="backwards"))
    scored.judge(checklist=True)
    release = scored.build()
    assert curation.verify_release(release).findings == ()
    (listed,) = csv.DictReader((release / "metadata/leaderboard.csv").read_text("utf-8-sig").splitlines())
    assert (listed["pass_rate"], listed["pass_rate_n"]) == ("0.5", "2")
    assert "| 50%" in (release / "README.md").read_text("utf-8")
    colleague = Bench.of(release, tmp_path / "colleague")
    assert (row(colleague)["checks"]["order"], due(colleague, checklist=True)) == (0.5, 0)

    scored.push()
    shutil.rmtree(colleague.root / "data/checklists")
    assert [path.partition("/")[0] for path in colleague.lost()] == ["checklists"] * 2

    failed = next(path for path in release.glob("checklists/*/m/*/*") if b"out_of_order" in path.read_bytes())
    edit(failed, '"out_of_order"', '"right"')
    rehash(release)
    with pytest.raises(curation.InputError, match="wrong-table"):
        curation.push_release(release, repo_id="me/other")


def test_compare_gives_both_pass_rates(scored, server, imagetime):
    scored.judge(checklist=True)
    scored.score("n", yes=True)
    server.default = seeing(start="already there")
    scored.judge(checklist=True)
    out = imagetime("-C", scored.root, "compare", "m", "n").out
    assert "100%" in out and " 0%" in out


@pytest.mark.parametrize(("setting", "habit", "reasoning"), [("action_only", 0, 1), ("prompt_only", None, None)])
def test_a_contrast_concept_counts_only_if_both_outcomes_are_right(bench, server, setting, habit, reasoning):
    put(bench.root / "catalog" / SCREEN, bundled("catalog", SCREEN).read_bytes())
    server.default, concept = seeing(outcome="The blue ball is in the screen's shadow"), SCREEN[:-5].replace("/", "_")
    bench.generate(cases=concept, settings=setting)
    bench.judge(checklist=True)
    bench.judge()
    assert (row(bench, setting=setting)["pass_rate"], row(bench, setting=setting)["contrast_rate"]) == (0.5, habit)
    assert not any("sun is low" in request.prompt for request in server.requests if questions_in(request))
    server.default = seeing(outcome="The red ball is in the screen's shadow")
    bench.judge(checklist=True, cases=f"{concept}_v02", redo=True, yes=True)
    assert row(bench, setting=setting)["contrast_rate"] == reasoning


def test_calibrate_fails_a_judge_that_passes_damaged_sheets(bench, server):
    bench.add_concept()
    server.default = seeing()
    result = curation.calibrate(bench.workspace, checklist=True, sketches=True)
    tried = {x["probe"]: (x["n"], x["passed"]) for x in result.to_json()["checklist"] if x["n"]}
    assert tried == dict.fromkeys(["original", "never_starts", "reversed", "never_ends"], (1, 1)) and not result.ok
    assert len({request.images[0] for request in server.requests}) == 4


def test_a_reply_that_answers_another_question_is_asked_for_again(scored, server):
    server.script.append(completion(json.dumps({"layout": {"seen": "Seen.", "answer": "Z"}})))
    assert scored.judge(checklist=True).ok
    assert (len(server.requests), row(scored)["pass_rate"]) == (3, 1)


def test_a_filter_never_changes_whose_pass_rates_are_shown(scored, imagetime):
    scored.configure(m={}, n={})
    scored.score("n")
    scored.judge(checklist=True, models="m")
    scored.judge(checklist=True, judge="openai/other")
    assert row(scored, "n", models="n")["pass_rate"] is None
    assert "100%" in imagetime("-C", scored.root, "leaderboard", "--judge", "openai/other").out
    (first, _) = csv.DictReader(imagetime("-C", scored.root, "leaderboard", "--format", "csv").out.splitlines())
    assert first["pass_rate_judge"] == first["judge"]
    assert "answered for 2 sheets a model" in imagetime("-C", scored.root, "leaderboard", "--format", "latex").out


def test_status_says_why_a_checklist_is_stale(scored, imagetime):
    scored.judge(checklist=True)
    scored.edit("evaluation_prompt/checklist.yaml", "It has four panels", "There are four panels")
    found = curation.status(scored.workspace).to_json()["stale_checklists"]
    assert [x["reason"] for x in found] == ["its checklist changed"] * 2
    assert "its checklist changed" in imagetime("-C", scored.root, "status").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("leaderboard", "--domain", "social"), "There is no case in social"),
        (("compare", "m", "n"), "n was withdrawn: Asked."),
    ],
)
def test_an_empty_choice_names_its_cause(scored, imagetime, arguments, message):
    scored.configure(m={}, n={})
    scored.score("n")
    curation.withdraw(scored.workspace, "n", reason="Asked.")
    assert message in imagetime("-C", scored.root, *arguments).err
