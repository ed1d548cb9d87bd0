"""Two maintainers, whose pictures and decisions meet in a merge. Every decision here is made up."""

import io
import shutil

import pytest
from PIL import Image

import curation
from curation.core.images import encode_png
from curation.places.workspace import Results
from support.bench import REPO, Bench
from support.running import FLUX, GPT
from support.samples import MILK, put

pytestmark = pytest.mark.slow

CONCEPT, ADDRESS = "catalog/kitchen/pour_milk_into_a_glass.yaml", f"hf://datasets/{REPO}"
SKETCH = {"settings": "scaffold_sketch", "cases": MILK}


@pytest.fixture
def ann(workspace):
    for concept in workspace.catalog_dir.glob("*/*.yaml"):
        if "milk" not in concept.name:
            concept.unlink()
    return Bench(workspace.root)


def colleague(of, tmp_path):
    of.build()
    return Bench(shutil.copytree(of.root, tmp_path / "colleague"))


def draw_on_another_sketch(bench):
    """As another version of the renderer might have drawn it."""
    path = bench.workspace.sketch_path(MILK)
    put(path, encode_png(Image.open(io.BytesIO(path.read_bytes())).quantize(4)))
    assert bench.generate(FLUX, **SKETCH).ok


def current(bench):
    return {item.model for item in Results(bench.workspace).current_sheets}


def decide(bench, tmp_path, row, **options):
    table = put(tmp_path / "decisions.csv", f"case_id,reviewer,approved,reason\n{MILK},Cy,{row}\n")
    bench.catch_up(table, references=True, **options)


def status(bench):
    return (results := Results(bench.workspace)).reference_status(results.cases[MILK])


def test_a_colleagues_edit_to_a_later_stage_leaves_a_used_sketch_alone(ann, tmp_path):
    draw_on_another_sketch(bo := colleague(ann, tmp_path))
    ann.edit(CONCEPT, "A stream", "A thin stream")
    bo.catch_up(ann.build())
    assert "thin" in (bo.root / CONCEPT).read_text("utf-8") and current(bo) == {FLUX}


def test_two_sketches_that_were_both_used_conflict(ann, tmp_path):
    draw_on_another_sketch(bo := colleague(ann, tmp_path))
    ann.generate(GPT, **SKETCH)
    with pytest.raises(curation.InputError, match=r"sketch_2x2\.png:1: error conflict"):
        bo.catch_up(ann.build())
    bo.catch_up(ann.build(), overwrite=True)
    assert current(bo) == {GPT}


def test_a_redrawn_reference_conflicts_with_an_approval_of_the_old_one(ann, tmp_path):
    standard = {"settings": "scaffold_standard", "cases": MILK, "yes": True}
    curation.generate_references(ann.workspace, FLUX, cases=MILK, yes=True)
    ann.generate(GPT, **standard)
    decide(bo := colleague(ann, tmp_path), tmp_path, "yes,")
    curation.generate_references(ann.workspace, FLUX, cases=MILK, redo=True, yes=True)
    ann.generate(GPT, **standard)
    for one, other in ((bo, ann), (ann, bo)):
        with pytest.raises(curation.InputError, match=r"reference\.png:1: error conflict"):
            one.catch_up(other.build())
    bo.catch_up(ann.build(), keep_local=True)
    assert status(bo) == "approved" and current(bo) == {GPT}


def test_a_rollback_takes_back_a_reviewers_change_of_mind(ann, hub, tmp_path):
    curation.generate_references(ann.workspace, FLUX, cases=MILK, yes=True)
    decide(ann, tmp_path, "yes,")
    good = ann.push().commit
    decide(ann, tmp_path, "no,Blurred.", overwrite=True)
    ann.push()
    Bench.of(f"{ADDRESS}@{good}", tmp_path / "undo").push(overwrite=True, allow_delete=True)
    ann.catch_up(ADDRESS)
    assert status(ann) == "approved"


def test_results_that_only_ones_own_declaration_keeps_stay_when_a_colleague_drops_them(ann, tmp_path):
    ann.generate(GPT, cases=MILK)
    bo = colleague(ann, tmp_path)
    for each in (ann, bo):
        each.edit(CONCEPT, "A stream", "A thin stream")
    curation.keep_results(bo.workspace, reason="One word.", yes=True)
    bo.catch_up(ann.build())
    assert current(bo) == {GPT}
