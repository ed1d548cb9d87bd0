"""The real diffusers path, on a tiny SDXL with random weights. It needs the `diffusers` extra."""

import string

import pytest

from curation.backends.diffusers_images import without_quotations
from curation.core.errors import ImageTimeError
from curation.evaluate.generating import generate
from curation.model.items import SETTINGS, Item
from curation.model.references import SUPPLIED, store_reference
from curation.model.results import Results
from support.running import edit_model, record, statuses
from support.samples import MILK, image_bytes

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tiny_sdxl(tmp_path_factory):
    diffusers, transformers = pytest.importorskip("diffusers"), pytest.importorskip("transformers")
    letters = [letter + end for letter in string.ascii_lowercase for end in ("", "</w>")]
    vocabulary = {token: n for n, token in enumerate(["<|startoftext|>", "<|endoftext|>", *letters])}
    tokenizer = transformers.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=77)
    sizes = {"hidden_size": 32, "intermediate_size": 37, "projection_dim": 32, "vocab_size": len(vocabulary)}
    text = transformers.CLIPTextConfig(
        **sizes, num_attention_heads=4, num_hidden_layers=2, bos_token_id=0, eos_token_id=1, pad_token_id=1
    )
    unet = diffusers.UNet2DConditionModel(
        block_out_channels=(32, 64),
        layers_per_block=1,
        sample_size=32,
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
        up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
        attention_head_dim=(2, 4),
        addition_embed_type="text_time",
        addition_time_embed_dim=8,
        projection_class_embeddings_input_dim=80,
        cross_attention_dim=64,
    )
    vae = diffusers.AutoencoderKL(
        block_out_channels=(32, 64),
        down_block_types=("DownEncoderBlock2D",) * 2,
        up_block_types=("UpDecoderBlock2D",) * 2,
    )
    encoders = transformers.CLIPTextModel(text), transformers.CLIPTextModelWithProjection(text)
    scheduler, folder = diffusers.EulerDiscreteScheduler(steps_offset=1), tmp_path_factory.mktemp("sdxl")
    pipeline = diffusers.StableDiffusionXLPipeline(vae, *encoders, tokenizer, tokenizer, unet, scheduler)
    pipeline.save_pretrained(folder)
    return folder


@pytest.fixture
def workspace(workspace, tiny_sdxl):
    small = {"width": 64, "height": 64, "num_inference_steps": 2, "device": "cpu"}
    parameters = {**workspace.config.find_model("sdxl").parameters, **small}
    return edit_model(workspace, "sdxl", model=str(tiny_sdxl), parameters=parameters)


def test_a_pipeline_draws_in_every_setting_and_its_truncation_is_recorded(workspace):
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", SUPPLIED)
    assert statuses(generate(workspace, models="sdxl", cases=MILK, settings=SETTINGS)) == {"done": 3}
    for setting in SETTINGS:
        made = record(workspace, "sdxl", setting=setting)
        assert (made["width"], made["truncation"]["kept"]) == (64, 77)
        assert made["truncation"]["tokens"] > 77
        assert bool(made["notes"]) == (setting != "prompt_only")


def test_the_same_case_gives_the_same_sheet(workspace):
    generate(workspace, models="sdxl", cases=MILK)
    first = workspace.sheet_path(Item("prompt_only", "sdxl", MILK), ".png").read_bytes()
    assert statuses(generate(workspace, models="sdxl", cases=MILK, redo=True)) == {"done": 1}
    assert workspace.sheet_path(Item("prompt_only", "sdxl", MILK), ".png").read_bytes() == first


def test_weights_that_do_not_load_stop_the_run_and_leave_no_record(workspace, tmp_path):
    with pytest.raises(ImageTimeError, match="SDXL cannot be used"):
        generate(edit_model(workspace, "sdxl", model=str(tmp_path)), models="sdxl")
    assert not Results(workspace).sheets


def test_hunyuans_own_parser_finds_no_lettering_in_what_it_is_sent():
    module = pytest.importorskip("diffusers.pipelines.hunyuan_image.pipeline_hunyuanimage")
    prompt = """The cat's bowl and the dog's “big” ‘red’ "bed"."""
    assert module.extract_glyph_text(prompt)
    assert module.extract_glyph_text(without_quotations(prompt)) is None
