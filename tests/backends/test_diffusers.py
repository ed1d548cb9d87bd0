"""The real diffusers path, on tiny pipelines with random weights. It needs the `diffusers` extra."""

import pytest

from curation.cases.settings import SETTINGS
from curation.core.errors import ImageTimeError
from curation.evaluate.generation.generate import generate
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from support.running import edit_model, record, reword_milk, statuses
from support.samples import MILK, image_bytes

pytestmark = [pytest.mark.slow, pytest.mark.download]


@pytest.fixture
def tiny(workspace, tmp_path):
    """The workspace, with a shipped model's weights replaced by tiny ones."""
    pytest.importorskip("diffusers")
    from support.tiny_pipelines import PIPELINES

    def swap(model):
        PIPELINES[model]().save_pretrained(tmp_path / "weights")
        small = {"width": 64, "height": 64, "num_inference_steps": 2, "device": "cpu"}
        parameters = {**workspace.config.find_model(model).parameters, **small}
        return edit_model(workspace, model, model=str(tmp_path / "weights"), parameters=parameters)

    return swap


@pytest.mark.parametrize(("model", "kept"), [("sdxl", 77), ("qwen-image-2512", 512), ("z-image-turbo", 512)])
def test_a_pipeline_draws_in_every_setting_and_its_truncation_is_recorded(tiny, model, kept):
    workspace = tiny(model)
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED)
    assert statuses(generate(workspace, models=model, cases=MILK, settings=SETTINGS)) == {"done": 3}
    for setting in SETTINGS:
        made = record(workspace, model, setting=setting)
        assert (made["width"], made["truncation"]["kept"]) == (64, kept)
        assert made["truncation"]["tokens"] > kept
        assert bool(made["notes"]) == (setting != "prompt_only")


def test_the_same_case_gives_the_same_sheet(tiny):
    workspace = tiny("sdxl")
    generate(workspace, models="sdxl", cases=MILK)
    first = workspace.sheet_path(Item("prompt_only", "sdxl", MILK), ".png").read_bytes()
    assert statuses(generate(workspace, models="sdxl", cases=MILK, redo=True)) == {"done": 1}
    assert workspace.sheet_path(Item("prompt_only", "sdxl", MILK), ".png").read_bytes() == first


def test_weights_that_do_not_load_stop_the_run_and_leave_no_record(workspace, tmp_path):
    with pytest.raises(ImageTimeError, match="SDXL cannot be used"):
        generate(edit_model(workspace, "sdxl", model=str(tmp_path)), models="sdxl")
    assert not Results(workspace).sheets


def test_hunyuan_finds_no_lettering_in_what_it_is_sent_and_the_record_says_why(tiny):
    workspace = tiny("hunyuanimage-2.1")
    from diffusers.pipelines.hunyuan_image.pipeline_hunyuanimage import extract_glyph_text

    reword_milk(workspace, """The cat's bowl is by the dog's “big” ‘red’ "bed".""")
    assert statuses(generate(workspace, models="hunyuanimage-2.1", cases=MILK)) == {"done": 1}
    results, made = Results(workspace), record(workspace, "hunyuanimage-2.1")
    assert extract_glyph_text(results.prompts.for_setting(results.cases[MILK], "prompt_only"))
    assert extract_glyph_text(made["rewritten_prompt"]) is None
    assert "lettering" in made["notes"][0]
