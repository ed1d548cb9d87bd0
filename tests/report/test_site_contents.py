"""What the site shows of prompts, pictures and cases, and what it must leave out. The scores are made up."""

import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from curation import Workspace, generate, import_source, judge, keep_results, render_cases, withdraw, write_report
from curation.places.workspace import Results
from curation.store.approvals import Approval, t1_digest
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from support.bench import files_with
from support.loopback_models import model_server
from support.made_up_results import add_run
from support.running import GPT, JUDGE, point_at, reword_milk
from support.samples import CONCEPTS, MILK, add_checklist, add_sheet, add_verdict, edit, image_bytes, put, spec, verdict

pytestmark = pytest.mark.slow

TERMS = {"licence": "cc-by-4.0", "credit": "A lab"}


def open_sheet(visit, workspace, model, case_id=MILK):
    dialog = visit(write_report(workspace).path.as_uri(), f"gallery?sheet={model}/{case_id}").get_by_role("dialog")
    expect(dialog.locator(".asked")).to_be_attached()
    return dialog


@pytest.mark.parametrize("case_id", [MILK, "cup_v01"])
def test_a_sheet_that_was_imported_with_no_prompt_is_not_shown_with_ours(visit, workspace, tmp_path, case_id):
    put(tmp_path / "specs/cases/cup_v01/process_spec.json", spec("cup_v01"))
    import_source(workspace, tmp_path / "specs", **TERMS)
    put(tmp_path / "sheets" / f"{case_id}.png", image_bytes())
    import_source(workspace, tmp_path / "sheets", model="theirs", **TERMS)
    dialog = open_sheet(visit, workspace, "theirs", case_id)
    expect(dialog).to_contain_text("what the model was sent is not known")
    expect(dialog).not_to_contain_text("What was asked for")
    expect(dialog.locator("pre")).to_have_count(0)


def test_a_sheet_that_was_imported_with_its_prompt_is_shown_with_it(visit, empty_workspace, tmp_path):
    put(tmp_path / "all/cases/cup_v01/process_spec.json", spec("cup_v01"))
    put(tmp_path / "all/cases/cup_v01/prompts/standard_process_prompt.md", "Their own words.")
    put(tmp_path / "all/generations/prompt_only/theirs/cup_v01.png", image_bytes())
    import_source(empty_workspace, tmp_path / "all", **TERMS)
    expect(open_sheet(visit, empty_workspace, "theirs", "cup_v01").locator("pre")).to_have_text("Their own words.")


def test_a_withdrawn_model_is_nowhere_in_the_folder_of_an_earlier_site(visit, workspace, tmp_path):
    add_run(workspace, {"sdxl": 5})
    folder = workspace.root / "site"
    without = {path.name for path in write_report(workspace, tmp_path / "without").path.parent.glob("pictures/*")}
    add_run(workspace, {"goner": 9})
    add_run(workspace, {"goner": 9}, setting="action_only")
    add_checklist(results := Results(workspace), results.sheets[Item("prompt_only", "goner", MILK)])
    put(tmp_path / "goner-sheets" / f"{MILK}.png", image_bytes())
    import_source(workspace, tmp_path / "goner-sheets", model="goner", setting="scaffold_standard", **TERMS)
    report = write_report(workspace, figures=folder / "figures")
    expect(visit(report.path.as_uri()).locator("footer")).to_contain_text("Imported: goner-sheets")
    assert any(name.startswith("figures/") for name in files_with(folder, "goner"))
    own = put(folder / "figures" / "logo.svg", "mine")

    withdraw(workspace, "goner", reason="Its owner asked.")
    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".ranking tbody th")).to_have_text(["SDXL"])
    assert files_with(folder, "goner") == []
    assert {path.name for path in folder.glob("pictures/*")} == without
    assert list(own.parent.iterdir()) == [own]


def test_figures_outside_the_site_are_left_alone_whatever_its_marker_says(empty_workspace):
    marker = write_report(empty_workspace).path.with_name("imagetime-site.json")
    edit(marker, '"figures": []', '"figures": ["../ranking.svg"]')
    figure = put(empty_workspace.root / "ranking.svg", "mine")
    write_report(empty_workspace)
    assert figure.is_file()


@pytest.mark.parametrize("edited", ["rubric", "prompt", "checklist"])
def test_a_declaration_that_results_still_hold_shows_beside_the_ranking(visit, workspace, edited):
    results = Results(workspace)
    add_checklist(results, sheet := add_sheet(results, Item("prompt_only", "a", MILK)))
    if edited == "prompt":
        reword_milk(workspace)
    elif edited == "checklist":
        edit(workspace.root / "evaluation_prompt/checklist.yaml", "How is the picture", "How is the image")
    else:
        add_verdict(results, sheet, verdict(MILK))
        edit(workspace.root / "evaluation_prompt/rubric.yaml", "question: ", "question: Well. ")
    workspace = Workspace(workspace.root)
    keep_results(workspace, reason="Mended a <typo>", yes=True)
    if edited != "rubric":
        # Judged only after the edit, so the verdict itself needs no declaration.
        add_verdict(Results(workspace), sheet, verdict(MILK))
    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".ranking")).to_contain_text("1 of 12")
    expect(page.locator(".notes")).to_contain_text("were declared to still hold: Mended a <typo>")
    assert ("an earlier wording" in open_sheet(visit, workspace, "a").inner_text()) == (edited == "prompt")


def test_scaffold_sketch_is_ranked_apart_and_shows_the_sketch_that_was_sent(visit, workspace, monkeypatch):
    add_run(workspace, {"sdxl": 5}, judge=JUDGE)
    with model_server() as server:
        workspace = point_at(workspace, server, monkeypatch)
        render_cases(workspace)
        assert generate(workspace, models=GPT, settings="scaffold_sketch", cases=MILK).ok
        assert judge(workspace).ok
    request, index = server.requests[0], write_report(workspace).path
    page = visit(index.as_uri())
    expect(page.locator(".ranking tbody th")).to_have_text(["SDXL"])
    page.get_by_label("Setting and judge").select_option(f"scaffold_sketch/{JUDGE}")
    expect(page.locator(".ranking tbody th .model")).to_have_text(["GPT Image 2"])
    expect(page.locator(".heading")).to_contain_text("is given the case's sketch as t1")
    page.get_by_role("link", name="Gallery").click()
    page.locator(".sheet").click()
    shown = Image.open(index.parent / page.locator("dialog .sent img").get_attribute("src")).convert("RGB")
    sent = Image.open(io.BytesIO(request.images[0])).convert("RGB").resize(shown.size)
    assert max(ImageStat.Stat(ImageChops.difference(shown, sent)).mean) < 2
    assert page.locator("dialog pre").text_content().split() == request.prompt.split()


@pytest.mark.parametrize("fault", ["rejected", "failed", "outdated"])
def test_a_reference_that_no_model_may_be_sent_is_not_in_the_site(visit, workspace, fault):
    def store(**details):
        inputs = results.reference_inputs(case)
        return store_reference(workspace, case, image_bytes(), ".png", ReferenceKind.SUPPLIED, inputs=inputs, **details)

    case = (results := Results(workspace)).cases[MILK]
    reference = store()
    render_cases(workspace, images=fault == "rejected")
    if fault == "rejected":
        add_sheet(Results(workspace), Item("scaffold_standard", "a", MILK))
    index = write_report(workspace).path
    expect(visit(index.as_uri(), f"case?id={MILK}").get_by_alt_text("The reference image")).to_be_visible()

    if fault == "rejected":
        said = "rater-0123456789", False, "The glass is full.", "2026-01-01T00:00:00Z"
        Approval(MILK, reference.digest, t1_digest(case), *said).store(workspace)
    elif fault == "failed":
        store(checks=[{"name": "The glass is empty.", "passed": False}])
    else:
        reword_milk(workspace)
    page = visit(write_report(workspace).path.as_uri(), f"case?id={MILK}")
    expect(page.locator(".reference")).to_have_count(0)
    # Storyboards are JPEG. The sheet that was made from a rejected reference holds it too.
    assert list(index.parent.glob("pictures/*.webp")) == []


def test_a_concept_with_no_icons_has_a_page_without_pictures(visit, empty_workspace):
    text = (CONCEPTS / "kitchen/pour_milk_into_a_glass.yaml").read_text("utf-8")
    put(
        empty_workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml",
        re.sub(r", icon: \w+|.*\.icon.*\n", "", text),
    )
    page = visit(write_report(empty_workspace).path.as_uri())
    page.get_by_role("link", name="Pour milk").click()
    expect(page.locator("main")).to_contain_text("This case has no sketch")
    expect(page.locator(".storyboard figcaption").last).to_contain_text("The glass is full.")
    expect(page.locator(".states")).to_contain_text("glass.level")
    expect(page.locator("main img, main .frame")).to_have_count(0)
    expect(page.locator("summary")).to_have_text(
        [f"{x} prompt" for x in ("Standard", "Enhanced", "Reference", "Action-only")]
    )


def test_a_contrast_concept_names_its_deciding_fact_and_shows_each_variants_table(visit, contrast_workspace):
    page = visit(write_report(contrast_workspace).path.as_uri(), "catalog?tests=contrast")
    page.locator(".concept").click()
    expect(page.locator(".fact")).to_have_text("Deciding factWhether the stand is wide or narrow")
    ends = page.get_by_role("row", name="mug.").locator("td:last-child")
    expect(ends).to_have_text(["on stand", "beside stand"])
    page.get_by_role("link", name="v02").click()
    expect(ends).to_have_text(["beside stand", "on stand"])
    expect(page.locator(".variant").first).to_have_text("v02, this caseOutcome: The mug is beside the stand.")
    expect(page.locator("summary").last).to_have_text("Prompt with the sketch")
