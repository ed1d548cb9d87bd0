"""The page, as files and in real Chromium."""

import io
import json

import krippendorff
import pytest
from PIL import Image, ImageChops, ImageStat
from pytest import approx

from curation import ImageTimeError, InputError, export_prompts, import_source, rate
from curation.core.images import encode_png
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from support.made_up_results import add_run
from support.rating_pages import PHONE, checked, is_in_view, press, save, sign_in
from support.samples import MILK, add_sheet, edit, image_bytes, put, snapshot

pytestmark = pytest.mark.slow


def test_two_raters_score_by_keyboard_on_one_browser(judged, run, open_page, tmp_path):
    made = rate(judged, tmp_path / "pa ge#", sheets=12, dimensions="C5,D9")
    key = json.loads(made.key.read_bytes())["sheets"]
    given = {
        "Ada": [[n % 4 + (7 if x["model"] == "gpt-image-2" else 1), n % 5] for n, x in enumerate(key)],
        "Bo <b>": [[n % 3 + (6 if x["model"] == "gpt-image-2" else 0), n % 6] for n, x in enumerate(key[:10])],
    }
    page = open_page(made)
    for name, sheets in given.items():
        sign_in(page, name)
        assert checked(page) == []
        for number, scores in enumerate(sheets, 1):
            press(page, *("t" if score == 10 else str(score) for score in scores))
            if number == 3:
                page.reload()
                assert (page.inner_text("#position"), checked(page)) == ("3 of 12", scores)
            press(page, "n" if number == 3 else "Enter")
        press(page, "f")
        assert page.inner_text("#summary") == f"{name}, you have rated {len(sheets)} of 12 sheets."
        file = save(page, tmp_path)
        assert not any(word in file.read_text() for word in ("gpt", "sdxl", "_v0"))
        assert run("import", file, "--format", "json").json["added"]["ratings"] == len(sheets)
        press(page, "Tab", "Tab", "Enter")
    sign_in(page, " bo  <B>")
    assert page.inner_text("#position") == "11 of 12"

    found = run("calibrate", "--judge", "test-judge", "--against", "people", "--format", "json").json
    for column, row in enumerate(found["raters"]):
        table = [[scores[column] for scores in sheets[:10]] for sheets in given.values()]
        assert row["alpha"] == approx(krippendorff.alpha(table, level_of_measurement="interval"))
        assert row["alpha_ci"][0] < row["alpha"] < row["alpha_ci"][1]
    assert [(row["dimension"], row["n"], row["raters"]) for row in found["raters"]] == [("C5", 10, 2), ("D9", 10, 2)]
    # Every concept was rated, so the corrected mean is the raters' own.
    means = [(sum(a) + sum(b)) / 4 for a, b in zip(given["Ada"], given["Bo <b>"] + given["Ada"][10:], strict=True)]
    for row in run("leaderboard", "--corrected-by", "people", "--format", "json").json["correction"]["models"]:
        assert row["mean"] == approx(sum(m for m, x in zip(means, key, strict=True) if x["model"] == row["model"]) / 6)


def test_a_score_can_be_changed_and_cleared(judged, open_page, tmp_path):
    page = open_page(rate(judged, tmp_path / "page", sheets=2, dimensions=["C0", "C2", "C5"]))
    sign_in(page, "Ada")
    press(page, "1", "2", "3", "ArrowUp", "Backspace", "ArrowUp", "Tab", "ArrowRight", "n", "p")
    assert checked(page) == [1, 3]
    press(page, "f")
    assert json.loads(save(page, tmp_path).read_bytes())["sheets"] == {"1": {"C0": 1, "C2": 3}}


def test_on_a_phone_the_sheet_stays_in_view_and_text_stays_text(workspace, open_page, tmp_path):
    markup = "</script><img src=x onerror=alert(1)>" + "w" * 80
    edit(workspace.rubric_path, "name: Layout", f'name: "{markup}"')
    put(workspace.templates_dir / "standard_process_prompt.md.j2", markup)
    workspace.reread()
    add_run(workspace, {"sdxl": 3})
    page = open_page(made := rate(workspace, tmp_path / "page", sheets=1), **PHONE)
    page.fill("#name", "厨房")
    page.tap("text=Start")
    assert markup in page.inner_text("#prompt") and markup in page.inner_text("legend >> nth=0")
    for choice in page.locator("input[value='10']").all():
        choice.tap()
    assert min(choice.bounding_box()[side] for side in ("width", "height")) >= 40
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert (
        page.evaluate("scrollY > 2000 && sheet.naturalWidth") and 0 < page.locator("#sheet").bounding_box()["y"] < 100
    )
    page.tap("#onward")
    import_source(workspace, save(page, tmp_path, lambda: page.tap("#save")))
    (rated,) = (verdict for verdict in Results(workspace).current_verdicts if verdict.judge == "people")
    assert rated.scores.overall == 10 and len(rated.scores.averages) == made.scores


def test_a_browser_that_stores_nothing_says_so_and_still_gives_the_file(judged, open_page, tmp_path):
    full = "Storage.prototype.setItem = () => { throw new Error('full') }"
    page = open_page(rate(judged, tmp_path / "page", sheets=1, dimensions="C5"), full)
    sign_in(page, "Ada")
    press(page, "4", "Enter")
    assert page.is_visible("#unsaved")
    assert json.loads(save(page, tmp_path).read_bytes())["sheets"] == {"1": {"C5": 4}}


def test_a_sheet_from_a_scaffold_is_shown_with_its_reference(workspace, open_page, tmp_path):
    results = Results(workspace)
    store_reference(workspace, results.cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED)
    put(workspace.scaffold_path(MILK), image_bytes())
    add_sheet(Results(workspace), Item("scaffold_standard", "sdxl", MILK))
    page = open_page(rate(workspace, tmp_path / "page", sheets=1, dimensions="C1"))
    sign_in(page, "Ada")
    page.wait_for_function("reference.naturalWidth > 0")
    assert page.is_visible("#reference")


def test_no_file_tells_the_models_apart(workspace, tmp_path):
    def image(item):
        if item.model == "sdxl":
            return encode_png(Image.effect_noise((64, 64), 90).convert("RGB"), text={"parameters": "sdxl"})
        exif, buffer = Image.Exif(), io.BytesIO()
        exif[0x0131] = "gpt-image-2"
        Image.new("RGB", (1280, 1280), "red").save(buffer, "JPEG", exif=exif, comment="gpt-image-2")
        return buffer.getvalue()

    add_run(workspace, {"gpt-image-2": 8, "sdxl": 3}, image=image)
    made = rate(workspace, out := tmp_path / "page", sheets=6)
    for path in (path for path in out.rglob("*") if path.is_file()):
        content = path.read_bytes() + str(path.relative_to(out)).encode()
        assert not any(word in content for word in (b"sdxl", b"SDXL", b"gpt-image", b"GPT Image"))
    files = sorted((out / "sheets").iterdir())
    assert [file.name for file in files] == [f"000{n}.jpg" for n in range(1, 7)]
    assert len({(file.stat().st_size, file.read_bytes()[:600]) for file in files}) == 1, "one size and one header"
    for file, shown in zip(files, json.loads(made.key.read_bytes())["sheets"], strict=True):
        with Image.open(file) as picture:
            assert (picture.getpixel((640, 640)) == (254, 0, 0)) == (shown["model"] == "gpt-image-2")


def test_a_page_is_written_again_alike_and_never_over_other_files(judged, tmp_path):
    rate(judged, out := tmp_path / "page", sheets=2)
    before = snapshot(out)
    (out / "sheets/0001.jpg").unlink()
    rate(judged, out, sheets=2)
    with pytest.raises(ImageTimeError, match="another page, so it was left alone"):
        rate(judged, out, sheets=2, seed=1)
    assert snapshot(out) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--sheets", "0"], "at least 1"),
        (["--checklist"], "--sheets must say how many"),
        (["--sheets", "2", "--checklist", "--dimension", "C5"], "--checklist or --dimension, not both"),
        (["--sheets", "2", "--references"], "--sheets cannot be used with --references"),
        (["--sheets", "2", "--all"], "--all cannot be used without --references"),
        (["--references", "--share", "20"], "between 0 and 1"),
        (["--references"], "no real reference to review"),
        (["--sheets", "2", "--dimension", "C5,C77"], "no dimension C77"),
        (["--sheets", "2", "--dimension", "C1"], "to which those dimensions apply"),
        (["--sheets", "2", "--setting", "action_only"], "no current sheet in action_only"),
        (["--sheets", "2", "--model", "sdlx"], 'Did you mean "sdxl"'),
    ],
)
def test_bad_options_write_nothing(run, tmp_path, arguments, message):
    result = run("rate", "--out", tmp_path / "page", *arguments)
    assert result.status == 2 and message in result.err and not (tmp_path / "page").exists()


@pytest.fixture
def three(judged, open_page, tmp_path):
    """Ada, at the first of two sheets with three questions."""
    page = open_page(rate(judged, tmp_path / "page", sheets=2, dimensions="C0,C5,D7"))
    sign_in(page, "Ada")
    return page


def stored_ratings(workspace):
    return [list(v.read().data["ratings"].values()) for v in Results(workspace).current_verdicts if v.is_ratings]


def test_after_a_reload_a_key_answers_the_first_open_question_and_overwrites_nothing(three):
    press(three, "7", "8")
    three.reload()
    assert is_in_view(three, "fieldset[name=D7] .scale")
    press(three, "2")
    three.reload()
    press(three, "5")
    assert checked(three) == [7, 8, 2]


@pytest.mark.parametrize(
    ("typed", "scores"), [("1010", [10, 10]), ("100", [10, 0]), ("1\n0", [1, 0]), ("11017", [1, 10, 1])]
)
def test_ten_can_be_typed_as_it_is_written(three, typed, scores):
    assert is_in_view(three, ".keys")
    three.keyboard.type(typed)
    assert checked(three) == scores


def test_the_screen_names_the_rater_and_the_next_one_starts_afresh(three):
    press(three, "7")
    three.reload()
    assert "You are Ada" in three.inner_text("header")
    three.click("text=Not you?")
    sign_in(three, "Bo")
    assert "You are Bo" in three.inner_text("header") and checked(three) == []
    press(three, "3")
    three.click("text=Not you?")
    sign_in(three, "Ada")
    assert checked(three) == [7]


def test_a_score_that_was_cleared_or_does_not_apply_leaves_with_overwrite(judged, three, tmp_path):
    press(three, "7", "8", "9", "n", "4", "f")
    import_source(judged, save(three, tmp_path))
    press(three, "Tab", "Enter", "ArrowUp", "Backspace", "p", "ArrowUp", "x", "ArrowUp", "ArrowUp", "Backspace", "f")
    file = save(three, tmp_path)
    with pytest.raises(InputError, match=r"Ada cleared C5 for .*, but the stored rating is 8"):
        import_source(judged, file)
    import_source(judged, file, keep_local=True)
    assert len(stored_ratings(judged)) == 2
    assert import_source(judged, file, overwrite=True).replaced == {"ratings": 2}
    assert stored_ratings(judged) == [[{"C0": 7}]]
    again = import_source(judged, file)
    assert (again.added, again.replaced, again.unchanged) == ({}, {}, {"ratings": 1})


def test_a_missed_question_is_named_and_one_that_does_not_apply_is_not(three):
    three.click("fieldset[name=C0] >> text=Does not apply")
    three.click("fieldset[name=D7] input[value='4']")
    assert three.inner_text("#missed") == "Not answered: C5 Temporal order"
    assert three.get_attribute(".missed", "name") == "C5"
    press(three, "n", "f")
    three.click("text=Not answered on sheet 1: C5 Temporal order")
    press(three, "6", "f")
    assert three.inner_text("#summary") == "Ada, you have rated 1 of 2 sheets."


@pytest.mark.parametrize("screen", [{}, PHONE])
def test_the_rubrics_terms_are_explained_and_the_action_stays_in_view(judged, open_page, tmp_path, screen):
    put(judged.root / "sets/gate.txt", "constraints_try_a_locked_gate_v01\n")
    page = open_page(rate(judged, tmp_path / "page", sheets=1, case_set="gate"), **screen)
    sign_in(page, "Ada")
    for dimension, words in (("C0", "t1 to t4 are the panels"), ("D7", "such as a handle"), ("C8", "may not happen")):
        assert words in page.inner_text(f"fieldset[name={dimension}] .terms")
    page.locator("#onward").scroll_into_view_if_needed()
    assert is_in_view(page, "#action") and is_in_view(page, "#sheet")
    assert page.inner_text("#action").splitlines() == [
        "The action: try to open a locked gate.",
        "The rule: The gate is padlocked and the visitor has no key.",
    ]


def test_a_page_that_was_opened_inside_a_zip_says_to_unpack_it(judged, open_page, tmp_path):
    made = rate(judged, tmp_path / "page", sheets=1)
    assert "unpack the whole folder" in open_page(put(tmp_path / "index.html", made.path.read_bytes())).inner_text(
        "body"
    )
    assert "unpack" not in open_page(made).inner_text("body")


def test_a_sheet_from_a_sketch_is_shown_with_the_sketch_and_not_the_real_reference(workspace, tmp_path):
    export_prompts(workspace, tmp_path / "prompts", settings="scaffold_sketch", cases=MILK)
    black = encode_png(Image.new("RGB", (64, 64)))
    store_reference(workspace, Results(workspace).cases[MILK], black, ".png", ReferenceKind.SUPPLIED)
    add_sheet(Results(workspace), Item("scaffold_sketch", "sdxl", MILK))
    rate(workspace, tmp_path / "page", sheets=1)
    with Image.open(tmp_path / "page/references/0001.jpg") as shown, Image.open(workspace.sketch_path(MILK)) as sent:
        panel = sent.convert("RGB").crop((0, 0, 508, 508))
        assert max(ImageStat.Stat(ImageChops.difference(shown.resize(panel.size), panel)).mean) < 3
