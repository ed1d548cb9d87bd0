"""The checklist, answered by people. Every answer here is made up."""

import json

import pytest

from curation import InputError, Workspace, build_release, import_source, init_from, rate, verify_release
from curation.places.workspace import Results
from curation.store.items import Item
from support.bench import files_with
from support.rating_pages import PHONE, press, save, sign_in
from support.samples import MILK, add_sheet, edit, image_bytes, put

SHEET = Item("prompt_only", "sdxl", MILK)
RIGHT = dict.fromkeys(("layout", "start", "outcome", "order", "conserved"), "right")


@pytest.fixture
def made(workspace, tmp_path):
    add_sheet(Results(workspace), SHEET)
    return rate(workspace, tmp_path / "page", sheets=1, checklist=True)


@pytest.fixture
def file(made, tmp_path):
    """Writes a rater's file, right but for the answers that are named. None is a cleared one."""
    (shown,) = json.loads(made.key.read_bytes())["sheets"]

    def write(rater, **changes):
        numbers = {k: shown["checklist"]["answers"][k].index(x) + 1 for k, x in (RIGHT | changes).items() if x}
        cleared = {"1": list(RIGHT.keys() - numbers)} if None in changes.values() else {}
        body = {"rating_page": made.id, "rater": rater, "sheets": {"1": numbers}, "cleared": cleared}
        return put(tmp_path / f"{rater}.json", {"format_version": 1, **body})

    return write


def answers(workspace):
    return [(x.judge, x.answers) for x in Results(workspace).current_checklists]


def test_people_answer_the_judges_questions_by_touch_and_by_key(workspace, made, open_page, tmp_path):
    assert not files_with(made.path.parent, "cannot_tell") and not files_with(made.path.parent, "sdxl")
    page = open_page(made, **PHONE)
    sign_in(page, "Ada")
    assert page.inner_text("#action").startswith("The action: pour milk") and not page.is_visible("#prompt")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for words in ("It has four panels", "is about to begin", "Nothing that matters has changed"):
        page.tap(f"label:has-text('{words}')")
    press(page, "ArrowDown", "9", "x")
    for words in ("They lead from the first", "One is doubled"):
        press(page, page.inner_text(f"label:has-text('{words}')")[0])
    press(page, "Enter")
    assert import_source(workspace, save(page, tmp_path)).added == {"ratings": 1}
    assert answers(workspace) == [("people", RIGHT | {"outcome": "unchanged", "conserved": "not_conserved"})]


def test_each_check_gets_the_answer_of_most_raters(workspace, file):
    import_source(workspace, file("Ada"))
    import_source(workspace, file("Bo", order="no_progress"))
    assert answers(workspace) == [("people", RIGHT | {"order": "cannot_tell"})]
    assert import_source(workspace, file("Bo", order="no_progress")).unchanged == {"ratings": 1}
    import_source(workspace, file("Cy", layout="other_layout"))
    assert answers(workspace) == [("people", RIGHT)]


def test_a_changed_or_cleared_answer_needs_overwrite(workspace, file):
    import_source(workspace, file("Ada"))
    with pytest.raises(InputError, match="Ada has changed the answer to start"):
        import_source(workspace, file("Ada", start="too_late"))
    import_source(workspace, file("Ada", start="too_late"), keep_local=True)
    assert answers(workspace) == [("people", RIGHT)]
    import_source(workspace, file("Ada", start="too_late"), overwrite=True)
    assert answers(workspace) == [("people", RIGHT | {"start": "too_late"})]
    import_source(workspace, file("Ada", start=None), overwrite=True)
    assert answers(workspace) == []


def test_a_sheet_with_an_open_question_is_left_out(workspace, file):
    (warning,) = import_source(workspace, file("Ada", order=None)).findings
    assert "Ada did not answer order" in warning.message and answers(workspace) == []


def test_an_answer_that_was_not_offered_is_refused(workspace, file):
    data = json.loads((path := file("Ada")).read_bytes())
    data["sheets"]["1"]["layout"] = 0
    with pytest.raises(InputError, match="no answer 0 for layout"):
        import_source(workspace, put(path, data))


@pytest.mark.parametrize("what", ["sheet", "questions"])
def test_answers_belong_to_the_sheet_and_the_questions_that_were_shown(workspace, file, what):
    import_source(workspace, file("Ada"))
    if what == "sheet":
        add_sheet(Results(workspace), SHEET, image_bytes("another"))
    else:
        edit(workspace.evaluation_prompt_dir / "checklist.yaml", "two above two", "side by side")
    assert "left out 1 rating" in import_source(workspace, file("Bo")).findings[0].message
    assert answers(workspace) == []


@pytest.mark.slow
def test_peoples_answers_are_released_without_their_names(workspace, file, tmp_path):
    import_source(workspace, file("Zebedee"), licence="cc-by-4.0", credit="The lab")
    release = build_release(workspace).directory
    assert verify_release(release).ok and not files_with(release, "zebedee")
    init_from(tmp_path / "colleague", release)
    assert answers(Workspace(tmp_path / "colleague")) == [("people", RIGHT)]
