"""Building a judge's request for one sheet. It holds no model's name and no path."""

import io
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from curation.backends.chat import ChatRequest
from curation.cases.briefing import specification
from curation.cases.case import Case
from curation.cases.rubric import Dimension
from curation.cases.settings import uses_reference, uses_scaffold
from curation.core.hashing import hash_bytes
from curation.core.image_metadata import bare_jpeg
from curation.core.images import decode_image, encode_png, read_image_bytes
from curation.evaluate.judging.parse_reply import JsonObject, parse_answers, parse_verdict
from curation.evaluate.judging.reply_schemas import answers_schema, verdict_schema
from curation.places.workspace import Results
from curation.sketch.scaffold import first_panel
from curation.store.judge_prompt import JudgePrompt
from curation.store.verdicts import SECTIONS

# Some servers take no schema.
_SHAPE_OF_ANSWERS = 'Reply with one JSON object: {"layout": {"seen": SENTENCE, "answer": LETTER}, ...}.'
_HARMLESS_METADATA = {"dpi", "gamma", "srgb"}


@dataclass(frozen=True)
class VerdictRequest:
    """A request with the hashes of its `inputs`, how to `parse` a reply, and the dimensions that one must score."""

    chat: ChatRequest
    inputs: Mapping[str, str | None]
    parse: Callable[[str], JsonObject]
    applicable: Sequence[Dimension] = ()


def build_checklist_request(results: Results, case: Case, sheet_path: Path) -> VerdictRequest:
    sheet, questions = read_image_bytes(sheet_path), results.benchmark.checklist.questions(case)
    parts = f"{questions.text}\n\n{_SHAPE_OF_ANSWERS}", plain_image(sheet, sheet_path)
    chat = ChatRequest(questions.instructions, parts, answers_schema(questions))
    return VerdictRequest(chat, results.checklist_inputs(case, hash_bytes(sheet)), partial(parse_answers, questions))


def build_verdict_request(
    results: Results, prompt: JudgePrompt, case: Case, setting: str, sheet_path: Path
) -> VerdictRequest:
    workspace, sheet = results.workspace, read_image_bytes(sheet_path)
    inputs = {**results.verdict_inputs(case, setting, hash_bytes(sheet), prompt.label), **prompt.hashes}
    applicable = workspace.rubric.applicable(case, setting)
    parts: list[str | bytes] = [
        f"Setting: {setting}\n\n"
        f"Dimensions that apply: {' '.join(dimension.id for dimension in applicable)}\n\n"
        f"Specification:\n{json.dumps(specification(case, setting), ensure_ascii=False)}\n\n"
        f"The prompt that the image model was given:\n{results.prompts.for_setting(case, setting)}\n"
        "Reply with one JSON object."
    ]
    if uses_reference(setting) and (reference := results.reference(case.id)):
        image = read_image_bytes(reference.path)
        inputs["reference"] = reference.digest if hash_bytes(image) == reference.sha256 else hash_bytes(image)
        parts += ["The reference image:", plain_image(image, reference.path)]
    elif uses_scaffold(setting) and (sketch := results.sketch(case)):
        inputs["sketch"] = hash_bytes(image := read_image_bytes(sketch.path))
        parts += ["The reference image:", encode_png(first_panel(decode_image(image, sketch.path)))]
    parts += ["The image to judge:", plain_image(sheet, sheet_path)]
    # A user's prompt that lays out a reply of its own would be contradicted by our schema.
    has_shape = prompt.label and SECTIONS[1] in prompt.text
    rubric = prompt.rubric_for_replies
    schema = None if has_shape else verdict_schema(rubric, applicable)
    system = f"{prompt.text.rstrip()}\n\n# Rubric\n\n{prompt.rubric_text}"
    return VerdictRequest(
        ChatRequest(system, tuple(parts), schema),
        inputs,
        partial(parse_verdict, rubric=rubric, applicable=applicable),
        applicable,
    )


def plain_image(data: bytes, path: Path) -> bytes:
    """The same picture, upright and with no metadata. A JPEG stays a JPEG, and anything else becomes an RGB PNG.

    Servers differ over rotation, transparency and WebP, and metadata often names the model. Results are keyed on the
    stored file, not on these bytes.
    """
    picture = decode_image(data, path)
    picture.info = {}
    with Image.open(io.BytesIO(data)) as stored:
        stored.load()
        if stored.format in ("JPEG", "MPO"):
            is_upright = stored.size == picture.size and stored.convert("RGB").tobytes() == picture.tobytes()
            if is_upright and stored.mode != "CMYK":
                return bare_jpeg(data)
            picture.save(encoded := io.BytesIO(), "JPEG", quality=95, subsampling=0)
            return encoded.getvalue()
        bare = set(stored.info) <= _HARMLESS_METADATA and not getattr(stored, "private_chunks", ())
        return data if bare and stored.mode == "RGB" and stored.format == "PNG" else encode_png(picture)
