"""Open models, run in this process by diffusers."""

import inspect
from typing import TYPE_CHECKING, Any

from curation.backends.extras import require_extra
from curation.backends.protocol import GeneratedImage, ImageRequest, LocalBackend, Refused, Rejected
from curation.core.errors import ImageTimeError
from curation.core.images import decode_image, encode_png
from curation.store.config import ModelConfig

if TYPE_CHECKING:
    from PIL.Image import Image

# HunyuanImage letters whatever lies between two quotation marks, and takes two apostrophes for a pair.
# A closing mark with no opening one starts nothing, and still reads as an apostrophe.
_NO_PAIRS = str.maketrans({"'": "’", "‘": "’", '"': None, "“": None, "”": None})
_LETTERING_NOTE = "Quotation marks and apostrophes were changed, since this model draws quoted text as lettering."
_INPAINTING_NOTE = "The scaffold's three blank cells were inpainted."


def create(model: ModelConfig) -> LocalBackend:
    require_extra("diffusers", "diffusers", "torch", "transformers")
    return _DiffusersImages(model)


def without_quotations(prompt: str) -> str:
    return prompt.translate(_NO_PAIRS)


class _DiffusersImages:
    """One pipeline. Parameters go to its call, but for `load` (to `from_pretrained`), `device`, `dtype` and `seed`."""

    def __init__(self, model: ModelConfig) -> None:
        self._name = model.provider_model
        self._arguments = dict(model.parameters)
        self._load_arguments = self._arguments.pop("load", {})
        self._device, self._dtype, self._seed = (self._arguments.pop(key, None) for key in ("device", "dtype", "seed"))
        if self._arguments.get("num_images_per_prompt", 1) != 1:
            raise ImageTimeError("The protocol allows one generation a case. Remove num_images_per_prompt.")
        self._pipeline: Any = None
        self._inpainting: Any = None

    def load(self) -> None:
        import torch
        from diffusers import DiffusionPipeline

        device = self._device or str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        dtype = getattr(torch, self._dtype or ("float32" if device == "cpu" else "bfloat16"))
        pipeline = DiffusionPipeline.from_pretrained(self._name, dtype=dtype, **self._load_arguments)
        if device == "offload":
            pipeline.enable_model_cpu_offload()
        elif "device_map" not in self._load_arguments:
            pipeline.to(device)
        pipeline.set_progress_bar_config(disable=True)
        self._pipeline = pipeline

    def generate(self, request: ImageRequest) -> GeneratedImage:
        import torch

        prompt, pipeline, arguments, notes = request.prompt, self._pipeline, self._arguments, []
        if type(pipeline).__name__.startswith("HunyuanImage"):
            prompt = without_quotations(prompt)
        if prompt != request.prompt:
            notes.append(_LETTERING_NOTE)
        if request.scaffold:
            pipeline, arguments = self._inpainting_pipeline(), self._inpainting_arguments(request.scaffold)
            notes.append(_INPAINTING_NOTE)
        seed = request.seed if self._seed is None else self._seed
        try:
            truncation = _truncation(pipeline, prompt, arguments)
            # Noise drawn on the CPU is the same on every machine.
            output = pipeline(prompt=prompt, generator=torch.Generator("cpu").manual_seed(seed), **arguments)
        except Exception as error:
            raise Rejected(f"{type(error).__name__}: {error}") from error
        if any(getattr(output, "nsfw_content_detected", None) or ()):
            raise Refused("the pipeline's safety checker blanked the image")
        rewritten = None if prompt == request.prompt else prompt
        return GeneratedImage(encode_png(output.images[0]), seed, self._name, rewritten, truncation, tuple(notes))

    def _inpainting_pipeline(self) -> Any:
        from diffusers import AutoPipelineForInpainting

        if self._inpainting is None:
            watermark = {key: value for key, value in self._load_arguments.items() if key == "add_watermarker"}
            try:
                self._inpainting = AutoPipelineForInpainting.from_pipe(self._pipeline, **watermark)
            except ValueError as error:
                message = f"{type(self._pipeline).__name__} takes no image. Give it `settings: [prompt_only]`."
                raise ImageTimeError(message) from error
            self._inpainting.set_progress_bar_config(disable=True)
        return self._inpainting

    def _inpainting_arguments(self, scaffold: bytes) -> dict[str, Any]:
        image = decode_image(scaffold)
        image = image.resize((self._arguments.get("width", image.width), self._arguments.get("height", image.height)))
        return {"strength": 1.0, **self._arguments, "image": image, "mask_image": _all_but_first_cell(image)}


def _all_but_first_cell(scaffold: "Image") -> "Image":
    from PIL import Image

    mask = Image.new("L", scaffold.size, 255)
    mask.paste(0, (0, 0, scaffold.width // 2, scaffold.height // 2))
    return mask


def _truncation(pipeline: Any, prompt: str, arguments: dict[str, Any]) -> tuple[int, int] | None:
    """How many tokens the prompt has and how many the pipeline keeps, if it cuts. Pipelines at most log that."""
    if (tokenizer := getattr(pipeline, "tokenizer", None)) is None:
        return None
    if parameter := inspect.signature(pipeline.__call__).parameters.get("max_sequence_length"):
        limit = arguments.get("max_sequence_length", parameter.default)
    else:
        limit = getattr(pipeline, "tokenizer_max_length", tokenizer.model_max_length)
    dropped = 0
    if template := getattr(pipeline, "prompt_template_encode", None):
        prompt, dropped = template.format(prompt), pipeline.prompt_template_encode_start_idx
    elif type(pipeline).__name__.startswith("ZImage"):
        message = [{"role": "user", "content": prompt}]
        prompt = tokenizer.apply_chat_template(message, tokenize=False, add_generation_prompt=True)
    tokens = len(tokenizer(prompt, verbose=False).input_ids) - dropped
    return (tokens, limit) if isinstance(limit, int) and tokens > limit else None
