"""Having a judge score one sheet. A verdict is keyed on what is sent, which holds no model's name and no path."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from curation.backends.chat import ChatRequest
from curation.core.hashing import hash_bytes
from curation.core.images import decode_image, encode_png, read_image_bytes
from curation.core.names import safe_name
from curation.evaluate.engine.retries import Sender
from curation.evaluate.judging.parse_reply import read_verdict_reply
from curation.evaluate.judging.reply_schemas import verdict_schema
from curation.evaluate.judging.send_request import Answer, ask
from curation.model.case import Case
from curation.model.config import JudgeConfig
from curation.model.judge_prompt import JudgePrompt
from curation.model.results import Results
from curation.model.rubric import Dimension
from curation.model.settings import uses_scaffold
from curation.model.verdicts import SCORED, SECTIONS, UNSCORED, VERDICT

_HARMLESS_METADATA = {"dpi", "gamma", "srgb", "jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive"}


@dataclass(frozen=True)
class Assessor:
    """A judge with its prompt, ready to score sheets of a workspace's cases."""

    results: Results
    judge: JudgeConfig
    prompt: JudgePrompt
    attempts: int

    @property
    def name(self) -> str:
        return safe_name(self.prompt.judge_name(self.judge.name), "judge")

    def inputs(self, case: Case, setting: str, sheet_hash: str | None) -> dict[str, str | None]:
        inputs = self.results.verdict_inputs(case, setting, sheet_hash, self.prompt.label)
        return {**inputs, **self.prompt.hashes(self.results.workspace)}

    def assess(
        self, sender: Sender, case: Case, setting: str, sheet: bytes, path: Path
    ) -> tuple[Answer, dict[str, Any]]:
        """The judge's answer, and the provenance to store with it. `path` only names the sheet in an error."""
        rubric, inputs = self.results.workspace.rubric, self.inputs(case, setting, hash_bytes(sheet))
        applicable = rubric.applicable(case, setting)
        parts: list[str | bytes] = [self._briefing(case, setting, applicable)]
        if uses_scaffold(setting) and (reference := self.results.reference(case.id)):
            image = read_image_bytes(reference.path)
            inputs["reference"] = hash_bytes(image)
            parts += ["The reference image:", plain_image(image, reference.path)]
        parts += ["The image to judge:", plain_image(sheet, path)]
        # A user's prompt that lays out a reply of its own would be contradicted by our schema.
        has_shape = self.prompt.label and SECTIONS[1] in self.prompt.text
        schema = None if has_shape else verdict_schema(rubric, applicable)
        system = f"{self.prompt.text.rstrip()}\n\n# Rubric\n\n{self.prompt.rubric_text(self.results.workspace)}"
        request = ChatRequest(system, tuple(parts), schema, sender.options.timeout)
        read = partial(read_verdict_reply, rubric=rubric, applicable=applicable)
        answer = ask(sender, self.judge, request, read, self.attempts)
        head = {"kind": VERDICT, "status": SCORED if answer.value else UNSCORED, "judge_prompt": self.prompt.label}
        return answer, {**head, "inputs": inputs, **answer.provenance()}

    def _briefing(self, case: Case, setting: str, applicable: Sequence[Dimension]) -> str:
        return (
            f"Setting: {setting}\n\n"
            f"Dimensions that apply: {' '.join(dimension.id for dimension in applicable)}\n\n"
            f"Specification:\n{json.dumps(case.for_judge, ensure_ascii=False)}\n\n"
            f"The prompt that the image model was given:\n{self.results.prompts.for_setting(case, setting)}\n"
            "Reply with one JSON object."
        )


def plain_image(data: bytes, path: Path) -> bytes:
    """The file itself if it is a bare RGB PNG or JPEG, else the same picture as one.

    Servers differ over rotation, transparency and WebP, and metadata often names the model.
    """
    picture = decode_image(data, path)
    with Image.open(io.BytesIO(data)) as stored:
        stored.load()
        png_chunks = getattr(stored, "private_chunks", ())
        jpeg_segments = [marker for marker, _ in getattr(stored, "applist", ()) if marker != "APP0"]
        bare = set(stored.info) <= _HARMLESS_METADATA and not png_chunks and not jpeg_segments
        if bare and stored.mode == "RGB" and stored.format in ("PNG", "JPEG"):
            return data
    picture.info = {}
    return encode_png(picture)
