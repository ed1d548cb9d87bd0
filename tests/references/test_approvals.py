"""People's decisions on references, from the page to the release. Every decision here is made up."""

import json
import shutil

import pytest

import curation
from curation import ImageTimeError, InputError, Workspace, generate, generate_references, import_source, rate
from curation.places.workspace import Results
from support.bench import files_with
from support.loopback_models import checks_for, completion
from support.pushes import REPO, blocked, push
from support.rating_pages import PHONE, is_in_view, press, save, sign_in
from support.running import FLUX, GPT, reword_milk, statuses
from support.samples import MILK, edit, image_bytes, put, snapshot

MILK_2, GATE = MILK.replace("v01", "v02"), "constraints_try_a_locked_gate_v01"
SCAFFOLD = {"models": GPT, "cases": MILK, "settings": "scaffold_standard"}
TERMS = {"licence": "cc-by-4.0", "credit": "The lab"}


def draw(workspace, cases=MILK, **options):
    return generate_references(workspace, FLUX, cases=cases, concurrency=1, yes=True, **options)


def fail_next(server):
    server.script.extend(["ok", lambda request: completion(checks_for(request, failing=[2]))])


def state(workspace, case_id=MILK):
    return (results := Results(workspace)).reference_status(results.cases[case_id])


def picture(workspace, case_id=MILK):
    return Results(workspace).reference(case_id).path.read_bytes()


def drawing_prompts(server):
    return [request.prompt for request in server.requests if request.kind == "bfl"]


@pytest.fixture
def decide(workspace, tmp_path):
    """Imports a table whose rows, after the case, are `reviewer,approved,reason`."""

    def decide(*rows, case=MILK, into=workspace, **options):
        text = "case_id,reviewer,approved,reason\n" + "".join(f"{case},{row}\n" for row in rows)
        return import_source(into, put(tmp_path / "decisions.csv", text), references=True, **options)

    return decide


@pytest.fixture
def photographed(workspace, tmp_path):
    """All twelve cases have a supplied reference."""
    for case_id in Results(workspace).cases:
        put(tmp_path / f"photos/{case_id}.png", image_bytes(case_id))
    import_source(workspace, tmp_path / "photos", references=True, **TERMS)
    return workspace


@pytest.mark.slow
def test_the_whole_way_from_drawing_to_a_colleagues_workspace(workspace, server, run, open_page, tmp_path):
    def review(folder, *options):
        run("rate", "--references", "--out", tmp_path / folder, *options)
        sign_in(page := open_page(tmp_path / folder / "index.html"), "Zebedee")
        page.wait_for_function("sheet.naturalWidth && reference.naturalWidth")
        return page

    paid = ("--case", MILK[:-4], "--yes")
    run("render", "--reference-model", FLUX, *paid)
    rejected = picture(workspace)
    page = review("first", "--all")
    assert Results(workspace).cases[MILK].stages[0] in page.inner_text("#action")
    assert "It failed 0 of" in page.inner_text("#checked") and "no panels or lettering" in page.inner_text("#checks")
    page.keyboard.type("rA fat pan, not a glass\na")
    first = save(page, tmp_path)
    imported = run("import", first, "--references")
    assert "Added: 1 rejection, 1 approval." in imported.out and "licence" not in imported.err
    assert (state(workspace), state(workspace, MILK_2)) == ("rejected", "approved")

    run("render", "--reference-model", FLUX, "--redo-failed", *paid)
    assert ["- A fat pan, not a glass\n" in prompt for prompt in drawing_prompts(server)] == [False, False, True]
    run("import", first, "--references", "--overwrite")
    assert state(workspace) == "checked"
    page = review("second", "--share", "0")
    assert page.inner_text("#position") == "1 of 1"
    press(page, "a")
    run("import", save(page, tmp_path), "--references")

    run("generate", "--model", GPT, "--setting", "scaffold_standard", *paid)
    run("judge", "--yes")
    run("build")
    release = workspace.root / "release"
    assert curation.verify_release(release).ok and not files_with(release, "zebedee")
    assert rejected not in snapshot(release).values()
    curation.init_from(tmp_path / "colleague", release)
    colleague = Workspace(tmp_path / "colleague")
    assert (state(colleague), state(colleague, MILK_2)) == ("approved", "approved")
    assert len(snapshot(colleague.data_dir / "approvals")) == 3
    assert snapshot(colleague.data_dir / "approvals") == snapshot(workspace.data_dir / "approvals")
    assert [row["n"] for row in curation.leaderboard(colleague, setting="scaffold_standard").to_json()["models"]] == [2]


def test_on_a_phone_a_decision_takes_a_tap_or_two_and_text_stays_text(workspace, server, open_page, tmp_path):
    markup = "</script><img src=x onerror=alert(1)>"
    failed = {"2": {"passed": False, "detail": markup}}
    server.script.extend(["ok", lambda request: completion(checks_for(request) | failed)])
    draw(workspace, (GATE, MILK, MILK_2))
    page = open_page(rate(workspace, tmp_path / "page", references=True, show_all=True), **PHONE)
    sign_in(page, "Ada")
    assert markup in page.inner_text("#checks dd >> nth=0")
    assert all(is_in_view(page, part) for part in ("#sheet", "#action", "#approve", "#reject", "#checked"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for target in ("#approve", "#reject", "text=The action has already begun.", "#reject", "#finish"):
        page.tap(target)
    assert page.inner_text("#unfinished") == "Not answered on picture 3: the reason"
    import_source(workspace, save(page, tmp_path, lambda: page.tap("#save")), references=True)
    assert [state(workspace, case) for case in (GATE, MILK, MILK_2)] == ["approved", "rejected", "checked"]


def test_a_double_click_approves_one_picture(workspace, server, open_page, tmp_path):
    draw(workspace, (GATE, MILK, MILK_2))
    page = open_page(rate(workspace, tmp_path / "page", references=True, show_all=True))
    sign_in(page, "Ada")
    page.dblclick("#approve")
    assert page.inner_text("#position") == "2 of 3"


def test_a_decision_can_be_changed_by_keyboard_and_outlasts_a_reload(photographed, open_page, tmp_path):
    page = open_page(rate(photographed, tmp_path / "page", references=True, show_all=True, cases=MILK))
    sign_in(page, "Ada")
    page.keyboard.type("rToo dark")
    page.reload()
    assert page.input_value("#reason") == "Too dark"
    press(page, "r", "Escape", "a")
    (decision,) = json.loads(save(page, tmp_path).read_bytes())["references"]
    assert (decision["approved"], decision["reason"]) == (True, "")


@pytest.mark.slow
def test_the_page_shows_the_failed_and_a_seeded_fifth_of_the_rest(workspace, server, decide, tmp_path):
    def shown(**options):
        shutil.rmtree(tmp_path / "page", ignore_errors=True)
        return set(rate(workspace, tmp_path / "page", references=True, **options).cases)

    for case_id in (GATE, MILK):
        fail_next(server)
        draw(workspace, case_id)
    draw(workspace, ())
    sample = shown()
    assert len(sample) == 2 + 2 and sample > {GATE, MILK} and sample == shown() != shown(seed=1)
    for case_id in sample:
        decide("Ada,yes,", case=case_id)
    with pytest.raises(ImageTimeError, match="No reference in this sample is waiting"):
        shown()
    assert (len(shown(share=1)), len(shown(show_all=True))) == (8, 12)


def test_an_approval_outranks_a_failed_check_and_survives_every_redo(workspace, server, decide):
    fail_next(server)
    draw(workspace)
    assert decide("Ada,yes,").added == {"approvals": 1}
    assert draw(workspace, redo=True).requests == draw(workspace, redo_failed=True).requests == 0
    template = workspace.templates_dir / "reference_prompt.md.j2"
    put(template, template.read_text(encoding="utf-8") + "Use soft light.\n")
    assert draw(workspace).requests == 0 and state(workspace) == "approved"
    assert statuses(generate(workspace, **SCAFFOLD)) == {"done": 1}


def test_an_approval_belongs_to_its_t1_and_follows_a_rename(workspace, decide):
    draw(workspace)
    decide("Ada,yes,")
    reword_milk(workspace)
    assert state(workspace) == "outdated"
    assert "said of an earlier picture or t1" in decide("Ada,yes,").findings[0].message
    assert state(workspace) == "outdated"
    decide("Ada,yes,It still fits.")
    curation.rename(workspace, MILK[:-4], "kitchen_milk")
    assert state(workspace, "kitchen_milk_v01") == "approved"


def test_a_rejected_picture_is_not_sent_and_each_redo_is_told_every_reason(workspace, server, decide, tmp_path):
    draw(workspace)
    decide("Ada,no,The glass is full.", "Bo,yes,")
    assert "its reference was rejected" in generate(workspace, **SCAFFOLD).skipped[0].reason
    assert curation.export_prompts(workspace, tmp_path / "out", settings="scaffold_enhanced", cases=MILK).prompts == 0
    assert draw(workspace).requests == 0
    fail_next(server)
    draw(workspace, redo_failed=True)
    draw(workspace, redo_failed=True)
    assert ["The glass is full." in prompt for prompt in drawing_prompts(server)] == [False, True, True]
    assert statuses(generate(workspace, **SCAFFOLD)) == {"done": 1}


def test_a_rejected_photograph_is_kept_and_can_be_redrawn(photographed, decide):
    old = picture(photographed)
    decide("Ada,no,Blurred")
    assert statuses(draw(photographed, redo_failed=True)) == {"done": 1}
    assert state(photographed) == "checked" and old in snapshot(photographed.superseded_dir).values()


@pytest.mark.parametrize("row", ["Ada,no,Blurred", "Ada,yes,"])
def test_a_table_that_is_imported_again_does_not_decide_on_the_new_picture(workspace, decide, row):
    draw(workspace)
    decide(row, "Bo,no,Dark")
    draw(workspace, redo_failed=True)
    for overwrite in (False, True):
        assert not decide(row, overwrite=overwrite).added and state(workspace) == "checked"
    (workspace.data_dir / "raters.json").unlink()
    assert not decide(row).added, "as in a colleague's workspace, which has the decisions but no names"


def test_a_file_that_comes_after_a_redo_is_about_the_old_picture(workspace, open_page, tmp_path):
    draw(workspace)
    sign_in(page := open_page(rate(workspace, tmp_path / "page", references=True)), "Ada")
    page.keyboard.type("rBlurred\n")
    draw(workspace, redo=True)
    (warning,) = import_source(workspace, save(page, tmp_path), references=True).findings
    assert "has changed since the page was written" in warning.message and state(workspace) == "checked"


def test_a_reviewers_change_of_mind_needs_overwrite(photographed, decide):
    decide("Ada,no,Blurred")
    assert decide(" ADA ,No,Blurred").unchanged == {"rejections": 1}
    with pytest.raises(InputError, match=r'decisions.csv:2: .*Ada rejected it for "Blurred"'):
        decide("Ada,yes,")
    decide("Ada,yes,", keep_local=True)
    assert state(photographed) == "rejected"
    assert decide("Ada,yes,", overwrite=True).replaced == {"approvals": 1}
    assert state(photographed) == "approved"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["Ada,maybe,"], 'approved is "maybe"'),
        (["Ada,,Blurred"], 'approved is ""'),
        ([",yes,"], "the row has no reviewer"),
        (["Ada,no,"], "no reason is given"),
        (["Ada,no," + "x" * 1001], "more than 1000 characters"),
        (["Ada,yes,", "ada,no,Dark"], "another decision by ada"),
        (["Ada,,"], "no row holds a decision"),
    ],
)
def test_a_bad_table_changes_nothing(photographed, decide, rows, message):
    before = snapshot(photographed.data_dir)
    with pytest.raises(InputError, match=message):
        decide(*rows)
    assert snapshot(photographed.data_dir) == before


def test_a_row_needs_a_real_reference_and_a_known_case(workspace, decide):
    with pytest.raises(InputError, match="has no real reference"):
        decide("Ada,yes,")
    assert decide("Ada,yes,", case=MILK.replace("milk", "mlik")).misnamed[0].nearest == MILK


def test_a_workbook_and_json_lines_are_read_as_other_tables_are(photographed, tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    for row in (["Checked on Monday"], ["Case ID", "Approved?", "Reason"], [MILK, False, "Dark"], [GATE]):
        book.active.append(row)
    book.save(tmp_path / "ada.xlsx")
    import_source(photographed, tmp_path / "ada.xlsx", references=True, rater="Ada")
    row = {"case_id": MILK_2, "reviewer": "Bo", "approved": True, "reason": None}
    import_source(photographed, put(tmp_path / "bo.jsonl", json.dumps(row)), references=True)
    assert [state(photographed, case) for case in (MILK, MILK_2, GATE)] == ["rejected", "approved", "unchecked"]


def test_status_counts_references_by_state_and_domain(workspace, server, decide, run):
    fail_next(server)
    draw(workspace, GATE)
    draw(workspace, (MILK, MILK_2, "kitchen_crack_an_egg_into_a_bowl_v01"))
    decide("Ada,no,Dark")
    decide("Ada,yes,", case=MILK_2)
    counts = {row.pop("domain"): row for row in run("status", "--format", "json").json["references"]}
    found = {domain: {name: n for name, n in counts[domain].items() if n} for domain in ("constraints", "kitchen")}
    assert found == {
        "constraints": {"failed": 1, "missing": 1},
        "kitchen": {"approved": 1, "checked": 1, "rejected": 1, "missing": 1},
    }
    lines = {line.split()[0]: line.split()[-1] for line in run("status").out.splitlines() if line.strip()}
    assert (lines["constraints"], lines["kitchen"]) == ("100%", "33%")


@pytest.mark.slow
@pytest.mark.parametrize("is_redone", [False, True])
def test_a_rejected_picture_leaves_the_hub_with_its_sheets_and_needs_no_flag(
    workspace, hub, decide, tmp_path, is_redone
):
    for concept in workspace.catalog_dir.glob("*/*.yaml"):
        if "milk" not in concept.name:
            concept.unlink()
    draw(workspace, (MILK, MILK_2))
    generate(workspace, **SCAFFOLD)
    elsewhere = put(tmp_path / f"{MILK}.png", image_bytes("drawn elsewhere"))
    import_source(workspace, elsewhere, model="sdxl", setting="scaffold_enhanced", **TERMS)
    assert statuses(curation.judge(workspace, yes=True)) == {"done": 2}
    push(workspace)
    curation.init_from(tmp_path / "colleague", address := f"hf://datasets/{REPO}")
    sheets = (sheet.path for sheet in Results(workspace).sheets.values())
    bad = {picture(workspace), *(path.read_bytes() for path in (workspace.scaffold_path(MILK), *sheets))}
    assert bad <= set(snapshot(workspace.root / "release").values())

    decide("Ada,no,It shows a stranger's face.")
    if is_redone:
        draw(workspace, redo_failed=True)
    assert blocked(workspace) == {}
    push(workspace)
    curation.init_from(tmp_path / "newcomer", address)
    assert not bad & {*snapshot(workspace.root / "release").values(), *snapshot(tmp_path / "newcomer").values()}
    import_source(colleague := Workspace(tmp_path / "colleague"), address)
    assert state(colleague) in (["checked"] if is_redone else ["rejected", None])
    assert not bad & set(snapshot(curation.build_release(colleague).directory).values())


def test_keeping_results_after_an_edit_to_t1_keeps_both_kinds_of_decision(workspace, decide):
    draw(workspace, [MILK, MILK_2])
    decide("Ada,no,Blurred")
    decide("Ada,yes,", case=MILK_2)
    edit(workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "  t1: ", "  t1: Today. ")
    assert (state(workspace), state(workspace, MILK_2)) == ("rejected", "outdated")
    curation.keep_results(workspace, reason="A word.", yes=True)
    assert (state(workspace), state(workspace, MILK_2)) == ("rejected", "approved")
