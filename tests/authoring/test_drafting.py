"""`draft` and `review`, against a loopback judge whose replies the tests write."""

import json
import re
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook

import curation
from support.bench import files_with
from support.commits import commit
from support.loopback_models import completion, model_server
from support.running import point_at, reword_milk
from support.samples import edit, put, spec

CHERRY = (Path(__file__).parents[1] / "lint/cherry.yaml").read_text("utf-8")
PLAIN = re.sub(r", (icon|size|draw): [^,}]*", "", CHERRY)
FAULTY = PLAIN.replace("t2: The baker", "t2: TODO The baker")
IDEAS = "action,domain,risk\nput a cherry on a cake,Kitchen,The cherry must not double.\n"
DRAFT = "drafts/kitchen/set_a_cherry_on_an_iced_cake.yaml"
REMARK = {"kind": "wrong_physics", "line": 0, "problem": "A cherry <b>cannot</b> float.", "remedy": "Hold it."}


@pytest.fixture
def server():
    with model_server() as running:
        yield running


@pytest.fixture
def bench(workspace, server, monkeypatch):
    monkeypatch.chdir(workspace.root)
    put(workspace.root / "ideas.csv", IDEAS)
    return point_at(workspace, server, monkeypatch)


def reviewer(request, *remarks):
    if "response_format" not in request.body:
        return completion("The cherry is on the cake.")
    line = int(re.search(r"(\d+)\|   t3:", request.prompt)[1])
    return completion({"reading": "", "findings": [x | {"line": line} for x in remarks], "restates_action": True})


def test_from_a_spreadsheet_to_a_release(bench, server, imagetime):
    commit(bench.root)
    book = Workbook()
    for row in (
        ["Idea", "Domain", "Notes"],
        ["put a cherry on a cake", "厨房 Kitchen", "Iced."],
        ["Pouring milk into glasses", "kitchen"],
    ):
        book.active.append(row)
    book.save("ideas.xlsx")
    assert "$0.15" in imagetime("draft", "ideas.xlsx", "--dry-run").out and not server.requests

    server.script.extend([completion(f"Here it is:\n```yaml\n{FAULTY}```"), completion(PLAIN)])
    drafted = imagetime("draft", "ideas.xlsx")
    assert drafted.status == 0 and "the benchmark has it as kitchen_pour_milk_into_a_glass" in drafted.out
    first, second = server.requests
    assert "Notes: Iced." in first.prompt and "response_format" not in first.body and "placeholder" in second.texts[-1]
    assert '\ndrafted_by: "openai/gpt-5.5' in Path(DRAFT).read_text("utf-8")
    assert (
        imagetime("validate", "--strict", DRAFT).status == imagetime("show", "set_a_cherry_on_an_iced_cake").status == 0
    )
    assert imagetime("stats", "--format", "json").json["concepts"] == 6

    server.default = lambda request: reviewer(request, REMARK)
    reviewed = imagetime("review", "drafts")
    assert reviewed.status == 0 and "review-wrong-physics: a model finds: A cherry" in reviewed.out
    assert "on cake" not in server.requests[2].prompt and "The cherry is on the cake." in server.requests[3].texts[1]

    accepted = Path(shutil.move(DRAFT, "catalog/kitchen"))
    put(accepted, "# Read and accepted.\n\n" + accepted.read_text("utf-8"))
    assert imagetime("review", "--since", "HEAD").status == imagetime("draft", "ideas.xlsx").status == 0
    assert len(server.requests) == 4
    (finding,) = imagetime("diff", "HEAD", "--out", "data/page", "--format", "json").json["findings"]
    assert accepted.read_text("utf-8").split("\n")[finding["line"] - 1].startswith("  t3:")
    assert "A cherry &lt;b&gt;cannot" in Path("data/page/review.html").read_text("utf-8")

    assert imagetime("build").status == imagetime("verify").status == 0
    assert "gpt-5.5-2026-04-23 and accepted by the maintainers: 1." in Path("release/README.md").read_text("utf-8")
    assert not files_with(Path("release"), "cannot</b> float")


def test_findings_that_remain_are_comments_on_true_lines(bench, server):
    server.default = completion(FAULTY)
    (written,) = curation.draft(bench, "ideas.csv").drafts
    lines = Path(DRAFT).read_text("utf-8").split("\n")
    (number,) = re.findall(r"# line (\d+): placeholder", "\n".join(lines))
    assert (written.rounds, written.findings) == (3, 1) and "TODO" in lines[int(number) - 1]


def test_a_run_that_was_capped_carries_on_with_the_next_round(bench, server):
    server.script.extend([completion(FAULTY), completion(PLAIN)])
    assert curation.draft(bench, "ideas.csv", max_cost=0.05).run.stopped and not Path(DRAFT).exists()
    assert curation.draft(bench, "ideas.csv").drafts[0].findings == 0 and len(server.requests) == 2


def test_a_draft_is_not_paid_for_twice_or_written_over_an_edit(bench, server):
    server.default = completion(PLAIN)
    curation.draft(bench, "ideas.csv")
    assert curation.draft(bench, "ideas.csv", redo=True).drafts and len(server.requests) == 2
    edit(Path(DRAFT), "village tea room", "seaside tea room")
    curation.draft(bench, "ideas.csv", redo=True)
    shutil.rmtree("data")
    curation.draft(bench, "ideas.csv", redo=True)
    assert len(server.requests) == 2 and "seaside" in Path(DRAFT).read_text("utf-8")


def test_a_deleted_draft_stays_deleted(bench, server):
    server.default = completion(PLAIN)
    curation.draft(bench, "ideas.csv")
    Path(DRAFT).unlink()
    assert curation.draft(bench, "ideas.csv").run.up_to_date == 1 and len(server.requests) == 1


@pytest.mark.parametrize("reply", ["I cannot help.", "[1, 2]", f'"replaces": kitchen_x\n{PLAIN}', "a: &a [1]\n" * 9000])
def test_a_reply_that_is_no_concept_writes_nothing(bench, server, reply):
    server.default = completion(reply)
    assert not curation.draft(bench, "ideas.csv", rounds=1).ok and not bench.drafts_dir.exists()


def test_a_reply_chooses_no_path_author_or_comment(bench, server):
    forged = "# yaml-language-server: $schema=http://x\ndrafted_by: a person\nreplaces: kitchen_x\n"
    server.default = completion(forged + PLAIN.replace("action: set a", "action: ../../set a"))
    (written,) = curation.draft(bench, "ideas.csv", rounds=1).drafts
    assert written.path == DRAFT and not re.search("http|a person|replaces", Path(DRAFT).read_text("utf-8"))


def test_the_model_may_name_the_concept_that_an_idea_already_is(bench, server):
    server.default = completion("same_as: kitchen_pour_milk_into_a_glass")
    result = curation.draft(bench, put(Path("zh.csv"), "action,domain\n倒牛奶,kitchen\n"))
    assert result.ok and not result.drafts and "kitchen_pour_milk_into_a_glass" in result.known[0].reason


def test_a_draft_of_an_imported_case_replaces_it(bench, server, tmp_path):
    for variant in ("v01", "v02"):
        put(tmp_path / f"in/cases/kitchen_cup_{variant}/process_spec.json", spec(f"kitchen_cup_{variant}"))
    curation.import_source(bench, tmp_path / "in")
    server.default = completion(PLAIN)
    curation.draft(bench, cases="cup")
    assert len(server.requests) == 1 and "A hand grips the cup." in server.requests[0].prompt
    shutil.move(DRAFT, "catalog/kitchen")
    assert "kitchen_cup_v01" not in {case.case_id for case in curation.iter_cases(bench)}


def test_every_bad_row_is_named_before_anything_is_sent(bench, server, imagetime):
    put(Path("bad.csv"), f"{IDEAS}fold a towel,Kitchn,\nring a bell,,\n")
    result = imagetime("draft", "bad.csv")
    assert result.status == 2 and not server.requests
    assert (
        'bad.csv:3: error table: there is no domain "Kitchn". Did you mean' in result.err and "bad.csv:4" in result.err
    )


def test_a_review_lasts_until_its_concept_changes(bench, server):
    server.default = lambda request: reviewer(request, REMARK)
    assert len(curation.review(bench, "pour_milk_into_a_glass").findings) == 1
    assert len(curation.review(bench, "catalog/kitchen/pour_milk_into_a_glass.yaml").findings) == 1
    assert len(server.requests) == 2 and curation.validate(bench, strict=True).ok
    reword_milk(bench)
    server.default = reviewer
    assert curation.review(bench, "pour_milk_into_a_glass").findings == () and len(server.requests) == 4


def test_a_concept_with_an_error_is_not_sent_for_review(bench, server):
    reword_milk(bench, "TODO")
    put(Path("catalog/kitchen/broken.yaml"), "action: [")
    result = curation.review(bench, ["catalog/kitchen/broken.yaml", "pour_milk_into_a_glass"])
    assert len(result.run.skipped) == 2 and not server.requests


def test_an_unusable_review_is_not_asked_for_again(bench, server):
    server.default = completion(json.dumps({"findings": [{"kind": "taste"}]}))
    assert not curation.review(bench, "board_a_lift").ok and not curation.review(bench, "board_a_lift").ok
    assert len(server.requests) == 4


def test_ideas_that_differ_in_a_mark_or_a_last_letter_are_not_taken_for_one(bench):
    edit(next(bench.catalog_dir.glob("*/*milk*.yaml")), "pour milk into a glass", "tape a box")
    actions = ["केला काटना", "कील काटना", "ต้มข้าว", "ต้มข่าว", "tap a box", "Taping boxes", "Tap a box!"]
    put(Path("ideas.csv"), "action,domain\n" + "".join(f"{action},kitchen\n" for action in actions))
    drafted = curation.draft(curation.Workspace(bench.root), "ideas.csv", dry_run=True)
    assert [x.item for x in drafted.run.planned] == [f"kitchen: {action}" for action in actions[:5]]
    assert [x.reason[:13] for x in drafted.known] == ["the benchmark", "an earlier ro"]


def test_a_draft_in_a_fence_that_is_not_closed_is_taken_and_is_reviewed_by_its_domain(bench, server):
    server.script.append(completion(f"Here it is:\n```yaml\n{PLAIN}"))
    assert [x.rounds for x in curation.draft(bench, "ideas.csv").drafts] == [1]
    assert len(curation.review(bench, "drafts", domains="kitchen", dry_run=True).run.planned) == 1
