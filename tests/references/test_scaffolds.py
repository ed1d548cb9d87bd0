"""`scaffold_sketch` from start to end, and the scaffolds of a release. The scores here are for tests only."""

import io
import json
import re
import shutil

import pytest
from PIL import Image

import curation
from curation import Workspace, generate, generate_references, import_source, render_cases
from curation.core.images import encode_png
from curation.places.workspace import Results
from support.releases import stale
from support.running import FLUX, GPT, statuses
from support.samples import MILK, edit, image_bytes, put

MILK_2 = MILK.replace("v01", "v02")
SKETCH = {"models": GPT, "settings": "scaffold_sketch"}


@pytest.fixture
def workspace(workspace):
    """The two cases of one concept. Nothing is rendered."""
    for concept in workspace.catalog_dir.glob("*/*.yaml"):
        if "milk" not in concept.name:
            concept.unlink()
    return workspace


def sent(server, act):
    """The prompt and the picture of the one request that `act` makes."""
    before = len(server.requests)
    act()
    (request,) = server.requests[before:]
    return request.prompt, *request.images


def pixels(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


@pytest.mark.slow
def test_the_sketch_setting_runs_with_no_reference_and_keeps_to_its_sketch(workspace, server, run, tmp_path):
    run("export-prompts", "--setting", "scaffold_sketch", "--out", out := tmp_path / "prompts")
    exported = json.loads((out / "prompts.jsonl").read_text(encoding="utf-8").splitlines()[0])
    prompt, scaffold = sent(server, lambda: generate(workspace, cases=MILK, **SKETCH))
    assert (prompt, scaffold) == (exported["prompt"], (out / exported["scaffold"]).read_bytes())
    assert not any(stage in prompt for stage in Results(workspace).cases[MILK].stages[1:]) and "photo" not in prompt
    assert pixels(scaffold).crop((516, 516, 1024, 1024)).getcolors() == [(508 * 508, (255, 255, 255))]

    generate_references(workspace, FLUX, yes=True)
    run("render")
    assert stale(workspace) == []
    assert sent(server, lambda: generate(workspace, cases=MILK, redo=True, yes=True, **SKETCH)) == (prompt, scaffold)
    _, reference, _ = sent(server, lambda: run("judge", "--yes"))
    assert pixels(reference).tobytes() == pixels(scaffold).crop((0, 0, 508, 508)).tobytes()

    generate(workspace, models=FLUX, cases=MILK)
    run("judge", "--yes")
    run("build")
    release = workspace.root / "release"
    assert curation.verify_release(release).ok
    curation.init_from(tmp_path / "colleague", release)
    for each in (workspace, Workspace(tmp_path / "colleague")):
        boards = (curation.leaderboard(each, setting=name).to_json() for name in ("scaffold_sketch", "prompt_only"))
        assert [[row["model"] for row in board["models"]] for board in boards] == [[GPT], [FLUX]]
        assert each.sketch_path(MILK).read_bytes() == scaffold and stale(each) == []


@pytest.mark.slow
@pytest.mark.parametrize("drawn", ["here", "elsewhere"])
def test_an_upgrade_never_redraws_a_sketch_that_a_sheet_was_made_from(workspace, tmp_path, drawn):
    render_cases(workspace)
    today = workspace.sketch_path(MILK_2).read_bytes()
    # As an earlier renderer might have drawn them.
    earlier = {x: encode_png(pixels(workspace.sketch_path(x).read_bytes()).quantize(4)) for x in (MILK, MILK_2)}
    for case_id, image in earlier.items():
        put(workspace.sketch_path(case_id), image)
    if drawn == "here":
        assert statuses(generate(workspace, cases=MILK, **SKETCH)) == {"done": 1}
    else:
        sheet = put(tmp_path / f"{MILK}.png", image_bytes())
        import_source(workspace, sheet, model=GPT, setting="scaffold_sketch", licence="cc-by-4.0", credit="The lab")
    render_cases(workspace, force=True)
    assert workspace.sketch_path(MILK_2).read_bytes() == today

    # A colleague has today's sketches, and each takes the other's release.
    colleague = Workspace(shutil.copytree(workspace.root, tmp_path / "other", ignore=shutil.ignore_patterns("data")))
    import_source(workspace, curation.build_release(colleague).directory)
    import_source(colleague, curation.build_release(workspace).directory)
    for each in (workspace, colleague):
        render_cases(each, force=True)
        assert each.sketch_path(MILK).read_bytes() == earlier[MILK]
        assert stale(each) == [] and len(Results(each).current_sheets) == 1


@pytest.mark.slow
def test_load_dataset_gives_the_bytes_that_generate_sends(workspace, server, tmp_path):
    import datasets

    generate_references(workspace, FLUX, cases=MILK)
    release = curation.build_release(workspace).directory
    cases = datasets.load_dataset(str(release), "cases", split="test", cache_dir=tmp_path / "cache")
    for column in ("scaffold", "sketch_scaffold"):
        cases = cases.cast_column(column, datasets.Image(decode=False))
    real, sketched = cases
    assert [(row["scaffold_setting"], row["reference_status"]) for row in cases] == [
        ("scaffold_standard", "checked"),
        ("scaffold_sketch", "sketch"),
    ]
    for row, setting, prompt, scaffold in (
        (real, "scaffold_standard", "scaffold_prompt", "scaffold"),
        (real, "scaffold_sketch", "scaffold_sketch_prompt", "sketch_scaffold"),
        (sketched, "scaffold_sketch", "scaffold_prompt", "scaffold"),
    ):
        assert generate(workspace, models=GPT, cases=row["case_id"], settings=setting).ok
        assert (server.requests[-1].prompt, *server.requests[-1].images) == (row[prompt], row[scaffold]["bytes"])


def test_the_card_names_each_scaffolds_setting_and_shows_one_that_can_be_run(workspace, server):
    release = curation.build_release(workspace).directory
    card = " ".join((release / "README.md").read_text(encoding="utf-8").split())
    assert "`scaffold_sketch` for 2 cases. A sketch" in card
    assert "What a model is given in scaffold_sketch" in card.replace("\\", "")
    shown = (release / re.search(r'<img src="([^"]+)"', card)[1]).read_bytes()
    assert sent(server, lambda: generate(workspace, cases=MILK, **SKETCH))[1] == shown


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["scaffold_sketch", "scaffold_standard"])
def test_sheets_that_were_drawn_elsewhere_on_exported_scaffolds_can_be_submitted(workspace, run, tmp_path, setting):
    generate_references(workspace, FLUX, yes=True)
    run("build")
    theirs = Workspace(shutil.copytree(workspace.root, tmp_path / "theirs"))
    curation.export_prompts(theirs, index := tmp_path / "prompts.jsonl", settings=setting)
    for line in index.read_text(encoding="utf-8").splitlines():
        put(tmp_path / "sheets" / json.loads(line)["save_as"], image_bytes(line))
    terms = {"licence": "cc-by-4.0", "credit": "A lab"}
    import_source(theirs, tmp_path / "sheets", model="theirs", **terms)
    curation.judge(theirs, yes=True)
    curation.submit(theirs, model="theirs", out=tmp_path / "bundle.zip", **terms)
    run("import", tmp_path / "bundle.zip")
    assert [row["n"] for row in curation.leaderboard(workspace, setting=setting).to_json()["models"]] == [2]


@pytest.mark.slow
def test_a_damaged_sketch_is_drawn_again_and_is_neither_sent_nor_released(workspace, server):
    _, sketch = sent(server, lambda: generate(workspace, cases=MILK, **SKETCH))
    put(workspace.sketch_path(MILK), sketch[:-100])
    assert stale(workspace) == []
    release = curation.build_release(workspace).directory
    assert (release / f"cases/{MILK}/scaffold_templates/sketch_2x2.png").read_bytes() == sketch
    put(workspace.sketch_path(MILK), sketch[:-100])
    assert sent(server, lambda: generate(workspace, cases=MILK, redo=True, yes=True, **SKETCH))[1] == sketch


@pytest.mark.slow
def test_an_earlier_renderers_sketch_outlasts_an_edit_to_a_later_stage_and_an_edit_that_is_undone(workspace, caplog):
    render_cases(workspace)
    put(path := workspace.sketch_path(MILK), earlier := encode_png(pixels(path.read_bytes()).quantize(4)))
    generate(workspace, cases=MILK, **SKETCH)
    generate(workspace, cases=MILK_2, **SKETCH)
    (concept,) = workspace.catalog_dir.glob("*/*.yaml")
    edit(concept, "A stream of milk", "A thin stream of milk")
    assert stale(workspace) == []
    curation.init_from(copy := workspace.root.with_name("colleague"), curation.build_release(workspace).directory)
    assert stale(Workspace(copy)) == [] and path.read_bytes() == earlier

    edit(concept, "icon: fruit_pear", "icon: food_apple")
    edit(concept, "icon: food_apple,", "icon: fruit_cherries,")
    render_cases(workspace)
    assert len(stale(workspace)) == 2
    edit(concept, "icon: fruit_cherries,", "icon: food_apple,")
    render_cases(workspace)
    assert len(stale(workspace)) == 1 and path.read_bytes() == earlier
    curation.rate(workspace, sheets=2, out=workspace.root / "page")
    assert "1 sheet is left out: the sheet is stale, as its sketch changed" in caplog.text


@pytest.mark.slow
def test_diff_prices_the_sheets_of_a_reference_that_is_drawn_again(workspace):
    run = {"models": GPT, "settings": "scaffold_standard", "yes": True}
    generate_references(workspace, FLUX, yes=True)
    assert generate(workspace, **run).ok and curation.judge(workspace, yes=True).ok
    release = curation.build_release(workspace).directory
    edit(next(workspace.catalog_dir.glob("*/*.yaml")), "green apron", "red apron")
    priced = {entry.job: entry.calls for entry in curation.diff(workspace, release, images=False).redo}
    generate_references(workspace, FLUX, yes=True)
    made = statuses(generate(workspace, **run))["done"], statuses(curation.judge(workspace, yes=True))["done"]
    assert priced == {"render": 1, "generate": 1, "judge": 1} and made == (1, 1)
