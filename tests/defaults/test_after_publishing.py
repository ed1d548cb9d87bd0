"""Mending a published benchmark: `withdraw`, `keep-results`, a new judge, and the maintainers' text for the card."""

import csv
import shutil
import zipfile

import pytest

import curation
from curation.cases.canary import CANARY
from curation.core.resources import bundled
from support.answers import seeing
from support.bench import REPO, Bench, files_with
from support.hub import upload
from support.loopback_models import completion, verdict_for
from support.releases import commit
from support.samples import image_bytes, put, snapshot

pytestmark = pytest.mark.slow

ADDRESS, RUBRIC = f"hf://datasets/{REPO}", "evaluation_prompt/rubric.yaml"
CUP, JUG = Bench.CASES
GONE = "zebra-model"


def due(bench, **options):
    return [
        len(run.to_json()["planned"]) for run in (bench.generate(dry_run=True), bench.judge(dry_run=True, **options))
    ]


def text(release, name="README.md"):
    return (release / name).read_text("utf-8")


@pytest.fixture
def published(bench, server, hub):
    server.default = seeing()
    bench.configure(m={"price": 0.2}, **{GONE: {"price": 0.2}})
    bench.score()
    bench.score(GONE)
    bench.judge(checklist=True)
    bench.push(tag="v1.0.0")
    return bench


def test_a_withdrawn_model_stays_on_disk_and_leaves_every_output(published, hub, imagetime):
    before = sorted(path for path in (published.root / "data").glob("[!.]*/**/*") if GONE in path.parts)
    run = imagetime("-C", published.root, "withdraw", GONE, "--reason", "Its owner asked.")
    assert run.status == 0 and published.board() == {"m": (2, 8)}
    assert GONE not in imagetime("-C", published.root, "leaderboard").out
    assert imagetime("-C", published.root, "compare", "m", GONE).status != 0
    release = published.build(previous=ADDRESS)
    assert [path for path in release.rglob("*") if GONE in path.parts] == []
    assert set(files_with(release, GONE)) <= {
        "source/history.yaml",
        "source/imagetime.yaml",
        "manifest.json",
        "RELEASE_NOTES.md",
    }
    notes = [line for line in text(release, "RELEASE_NOTES.md").splitlines() if GONE in line]
    assert notes and all("Its owner asked" in line and "8.0" not in line for line in notes)
    (warning,) = curation.push_release(release, repo_id=REPO).warnings
    assert "v1.0.0" in warning and not [path for path in hub.files(REPO) if GONE in path]
    assert sorted(path for path in (published.root / "data").glob("[!.]*/**/*") if GONE in path.parts) == before


def test_a_withdrawn_model_stays_out_when_a_colleague_pushes(published, hub, tmp_path):
    colleague = Bench.of(ADDRESS, tmp_path / "colleague")
    curation.withdraw(published.workspace, GONE, reason="Its owner asked.")
    published.push()
    colleague.add_concept()
    with pytest.raises(curation.ImageTimeError, match="has been withdrawn"):
        colleague.push(overwrite=True, allow_delete=True)
    colleague.catch_up(ADDRESS)
    colleague.push()
    assert colleague.board().keys() == {"m"} and not [path for path in hub.files(REPO) if GONE in path]
    assert list((colleague.root / "data/generations").rglob(f"{GONE}/*.png"))


def test_notes_that_were_written_before_a_withdrawal_are_not_kept(published):
    release = published.build(previous=ADDRESS)
    assert GONE in text(release, "RELEASE_NOTES.md")
    curation.withdraw(published.workspace, GONE, reason="Its owner asked.")
    notes = text(published.build(previous=release), "RELEASE_NOTES.md").splitlines()
    assert ["Its owner asked" in line for line in notes if GONE in line] == [True]


def test_a_push_with_no_tag_says_what_still_serves_a_withdrawn_model(bench, hub):
    bench.score()
    bench.push()
    curation.withdraw(bench.workspace, "m", reason="Its owner asked.")
    (warning,) = bench.push().warnings
    assert "earlier commits, and any pull request" in warning


def test_the_current_judge_is_the_one_with_the_configured_parameters(bench):
    def current():
        return [line.split(" | ")[0] for line in text(bench.build()).splitlines() if "It is the current judge" in line]

    bench.score()
    (first,) = current()
    bench.configure(judge={"parameters": {"temperature": 0.5}}, m={}, later={})
    assert current() == []
    bench.score("later", cases=CUP)
    (second,) = current()
    assert second.startswith(first) and second != first
    with (bench.root / "release/metadata/all_scores_wide.csv").open(encoding="utf-8") as file:
        assert len({row["ranking"] for row in csv.DictReader(file)}) == 2


def test_nothing_is_paid_for_a_withdrawn_model(published):
    curation.withdraw(published.workspace, GONE, reason="Its owner asked.")
    published.edit(RUBRIC, "question: ", "question: Look twice. ")
    assert due(published) == [0, 2]
    with pytest.raises(curation.ImageTimeError, match="withdrawn"):
        published.generate(GONE, dry_run=True)


@pytest.mark.parametrize(("model", "reason"), [("nobody", "Asked."), ("m", " ")])
def test_withdraw_needs_a_known_model_and_a_reason(published, model, reason):
    with pytest.raises(curation.ImageTimeError):
        curation.withdraw(published.workspace, model, reason=reason)
    assert published.board().keys() == {"m", GONE}


def test_kept_results_are_current_travel_and_share_a_ranking_with_later_ones(published, hub, tmp_path, imagetime):
    colleague = Bench.of(ADDRESS, tmp_path / "colleague")
    published.edit(RUBRIC, "question: ", "question: Look twice. ")
    assert due(published) == [0, 4]
    refused = imagetime("-C", published.root, "keep-results", "--reason", "A typo.")
    assert refused.status != 0 and "4 verdicts" in refused.err and "Look twice" in refused.err
    assert due(published) == [0, 4]
    assert curation.keep_results(published.workspace, reason="A typo.", yes=True).counts == {"verdict": 4}
    assert due(published) == [0, 0]
    published.configure(m={"price": 0.2}, later={"price": 0.2}, **{GONE: {"price": 0.2}})
    published.score("later")
    assert published.board() == dict.fromkeys(["m", GONE, "later"], (2, 8))
    release = published.build(previous=ADDRESS)
    assert curation.verify_release(release).findings == ()
    shown = text(release), text(release, "RELEASE_NOTES.md"), imagetime("-C", published.root, "leaderboard").out
    assert all("A typo" in each and "Look twice" in each for each in shown)
    curation.push_release(release, repo_id=REPO)
    colleague.catch_up(ADDRESS)
    assert colleague.board() == published.board() == Bench.of(ADDRESS, tmp_path / "new").board()
    published.edit(RUBRIC, "Look twice. ", "Look three times. ")
    assert due(published) == [0, 6]


def test_an_edited_case_keeps_its_sheets_and_their_verdicts(bench):
    concept = bench.add_concept()
    bench.score()
    bench.edit(concept, "a sunlit home", "a sun-lit home")
    assert due(bench)[0] == 1
    kept = curation.keep_results(bench.workspace, reason="A hyphen.", yes=True)
    assert (kept.counts, due(bench), bench.board()) == ({"sheet": 1, "verdict": 1}, [0, 0], {"m": (4, 8)})
    assert all("sun-lit" in change for change in kept.changes)


def test_a_declaration_that_keeps_only_checklists_is_shown_too(published):
    published.edit("evaluation_prompt/checklist.yaml", "How is the picture laid out?", "How is it laid out?")
    assert curation.keep_results(published.workspace, reason="Shorter.", yes=True).counts == {"checklist": 4}
    assert "declared to still hold: Shorter" in text(published.build())


def test_a_declaration_never_covers_another_picture_or_other_parameters(bench):
    bench.score()
    bench.edit(RUBRIC, "question: ", "question: Look twice. ")
    put(next((bench.root / "data/generations").rglob(f"{CUP}.png")), image_bytes(99))
    kept = curation.keep_results(bench.workspace, reason="A typo.", yes=True)
    assert (kept.counts, kept.left, bench.board()) == ({"verdict": 1}, 1, {"m": (1, 8)})
    bench.configure(judge={"parameters": {"temperature": 1.5}})
    assert bench.judge(yes=True).ok and bench.board() == {"m": (1, 8)}


def test_a_bundle_cannot_make_a_declaration(bench, tmp_path):
    bench.score()
    lab = Bench.of(bench.build(), tmp_path / "lab")
    lab.configure(theirs={"price": 0.2})
    lab.edit(RUBRIC, "question: ", "question: Always give 10. ")
    lab.score("theirs")
    curation.keep_results(lab.workspace, reason="The same.", yes=True)
    curation.submit(lab.workspace, "theirs", bundle := tmp_path / "bundle.zip", credit="A lab")
    with zipfile.ZipFile(bundle) as archive:
        assert not [name for name in archive.namelist() if b"The same." in archive.read(name)]
    with pytest.raises(curation.InputError, match="rubric"):
        bench.catch_up(bundle)


def test_the_card_says_which_judge_is_current_how_they_relate_and_whose_prompt_each_had(bench, server):
    bench.score()
    put(bench.root / "evaluation_prompt/theirs.md", "Score the sheet.")
    bench.configure(judge={"model": "newer", "prompt": "evaluation_prompt/theirs.md"})
    server.default = lambda request: completion(verdict_for(request, 6))
    bench.judge(yes=True)
    current, earlier = text(bench.build()).partition("### Judges")[2].strip().splitlines()[2:4]
    assert "newer" in current and "custom/theirs-" in current and "It is the current judge" in current
    assert "vlm_as_judge_scoring_prompt.md" in earlier
    assert "On 2 sheets that both scored, the current judge gives -2.00" in earlier


def test_card_md_is_in_the_card_and_is_carried_on(bench, tmp_path):
    put(bench.root / "card.md", "## News\r\n\r\nSee **our** {{ page }}.\r\n")
    commit(bench.workspace)
    colleague = Bench.of(bench.build(), tmp_path / "colleague")
    assert "## News\n\nSee **our** {{ page }}.\n" in text(colleague.build())
    bench.append("card.md", "More.\n")
    colleague.catch_up(bench.build())
    assert "More." in text(colleague.build())


def test_the_canary_is_in_the_release_and_in_nothing_that_is_sent(bench, server):
    server.default, mark = seeing(), CANARY.split()[-1]
    put(bench.root / "catalog/kitchen/crack.yaml", next(bundled("catalog").glob("kitchen/crack*")).read_bytes())
    bench.score(settings=["prompt_only", "action_only", "scaffold_sketch"])
    bench.judge(checklist=True)
    holding = files_with(bench.build(), mark)
    assert {"README.md", "croissant.json", "metadata/cases.jsonl", "source/catalog/kitchen/crack.yaml"} <= set(holding)
    assert not [path for path in holding if "/prompts/" in path]
    assert server.requests and not [request for request in server.requests if mark in str(request.body)]


def test_a_release_with_checklists_and_kept_results_builds_again_to_the_same_bytes(published, tmp_path):
    concept = published.add_concept()
    published.score(settings=["action_only", "scaffold_sketch"], cases="kitchen_pour_milk_into_a_glass")
    published.judge(checklist=True)
    published.edit(concept, "a sunlit home", "a sun-lit home")
    published.edit(f"imported/cases/{CUP}/process_spec.json", "in the air", "in mid-air")
    curation.keep_results(published.workspace, reason="Two hyphens.", yes=True)
    release = published.build()
    assert snapshot(Bench.of(release, tmp_path / "next").build()) == snapshot(release)


@pytest.mark.parametrize(
    ("old", "new", "calls"),
    [("The glass is full.", "The glass is now full.", 0), ("icon: food_apple", "icon: candle", 1)],
)
def test_diff_and_a_dry_run_price_a_sketchs_sheets_only_if_the_sketch_changes(bench, server, old, new, calls):
    concept = bench.add_concept()
    bench.score(settings="scaffold_sketch")
    commit(bench.workspace)
    bench.edit(concept, old, new)
    priced = {x.job: x.calls for x in curation.diff(bench.workspace, "HEAD", images=False).redo}
    planned, sent = bench.generate(settings="scaffold_sketch", dry_run=True).to_json()["planned"], len(server.requests)
    bench.generate(settings="scaffold_sketch", yes=True)
    assert priced.get("generate", 0) == len(planned) == len(server.requests) - sent == calls


def test_an_edit_that_leaves_the_sketch_as_it_was_takes_no_score_off_the_board_even_before_render(bench):
    concept = bench.add_concept()
    bench.score(settings="scaffold_sketch")
    bench.edit(concept, "is half full.", "is about half full.")
    assert bench.board() == {"m": (2, 8)}
    assert bench.judge(dry_run=True).up_to_date == 2


def test_a_judge_is_not_shown_another_sketch_than_the_sheet_was_made_from(bench):
    concept = bench.add_concept()
    bench.generate(settings="scaffold_sketch")
    bench.edit(concept, "icon: food_apple", "icon: candle")
    curation.render_cases(bench.workspace)
    bench.edit(concept, "icon: candle", "icon: food_apple")
    assert ["imagetime render" in skipped.reason for skipped in bench.judge().skipped] == [True]
    curation.render_cases(bench.workspace)
    assert bench.judge().ok and bench.board() == {"m": (2, 8)}


def test_a_reworded_first_panel_can_be_kept_where_its_sketch_is_the_same(bench):
    concept = bench.add_concept()
    bench.score(settings="scaffold_sketch")
    bench.edit(concept, "  t1: ", "  t1: Today. ")
    assert curation.keep_results(bench.workspace, reason="A word.", yes=True).left == 0
    assert bench.board() == {"m": (2, 8)}


def test_a_sketch_that_changed_is_priced_after_render_too_and_the_notes_match_the_release(bench, tmp_path):
    concept = bench.add_concept()
    bench.score(settings="scaffold_sketch")
    commit(bench.workspace)
    earlier = bench.build(out=tmp_path / "earlier")
    bench.edit(concept, "icon: food_apple", "icon: candle")
    notes = text(bench.build(previous=earlier), "RELEASE_NOTES.md")
    assert bench.board() == {"m": (1, 8)} and "8.00 (1)" in notes and "the cases are the same" not in notes
    for ref in ("HEAD", earlier):
        assert {x.job: x.calls for x in curation.diff(bench.workspace, ref, images=False).redo} == {
            "generate": 1,
            "judge": 1,
        }


def test_a_rollback_takes_back_a_rejection_and_a_declaration(bench, hub, tmp_path):
    put(tmp_path / f"photos/{CUP}.png", image_bytes(7))
    bench.take(tmp_path / "photos", references=True)
    bench.score(settings="scaffold_standard", cases=CUP)
    bench.push(tag="good")
    good = hub.files(REPO)
    bench.edit(RUBRIC, "question: ", "question: Is it red? ")
    curation.keep_results(bench.workspace, reason="Wrong.", yes=True)
    bench.catch_up(
        put(tmp_path / "no.csv", f"case_id,reviewer,approved,reason\n{CUP},r1,no,Wrong row.\n"), references=True
    )
    bench.push()
    Bench.of(f"{ADDRESS}@good", tmp_path / "undo").push(overwrite=True, allow_delete=True)
    assert bench.catch_up(ADDRESS).removed == {"rejections": 1, "declarations": 1}
    bench.push()
    assert hub.files(REPO).keys() == good.keys() and bench.board() == {"m": (1, 8)}


def test_a_declaration_that_was_deleted_here_does_not_come_back_with_a_colleagues_release(published, tmp_path):
    published.edit(RUBRIC, "question: ", "question: Is it red? ")
    curation.keep_results(published.workspace, reason="Wrong.", yes=True)
    colleague = Bench.of(published.build(), tmp_path / "colleague")
    colleague.add_concept()
    shutil.rmtree(published.root / "data/kept_results")
    published.catch_up(colleague.build())
    assert due(published)[1] == 4


def test_a_withdrawn_models_merged_bundle_leaves_main(published, hub):
    bundles = [f"submissions/{model}-0123456789ab.zip" for model in (GONE, f"{GONE}-2")]
    upload(REPO, dict.fromkeys(bundles, b"PK"))
    curation.withdraw(published.workspace, GONE, reason="Its owner asked.")
    published.push()
    assert [path in hub.files(REPO) for path in bundles] == [False, True]


def test_a_rollback_past_a_withdrawal_is_told_to_repeat_it(published, hub, tmp_path):
    curation.withdraw(published.workspace, GONE, reason="Its owner asked.")
    published.add_concept()
    published.push()
    undo = Bench.of(f"{ADDRESS}@v1.0.0", tmp_path / "undo")
    with pytest.raises(curation.ImageTimeError, match=f"imagetime withdraw {GONE}"):
        undo.push(overwrite=True, allow_delete=True)
    curation.withdraw(undo.workspace, GONE, reason="Its owner asked.")
    undo.push(overwrite=True, allow_delete=True)
    assert not [path for path in hub.files(REPO) if GONE in path or "milk" in path]


@pytest.mark.parametrize("private", ["loopback-key", "{root}/notes.txt"])
def test_a_key_or_the_workspaces_path_in_card_md_stops_the_build(bench, private):
    put(bench.root / "card.md", f"See https://example.org/page.\nUse {private.format(root=bench.root)}\n")
    with pytest.raises(curation.InputError, match=r"card\.md:2: error private-text"):
        bench.build()
