"""What a judge is sent. It is what a verdict is keyed on, and holds neither a model's name nor a path."""

import io
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from curation.backends.chat import ChatRequest
from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.hashing import hash_bytes, hash_text
from curation.core.images import decode_image, encode_png, read_image_bytes
from curation.core.names import safe_name, slug
from curation.core.text import read_text
from curation.evaluate.judges import Answer, ask
from curation.evaluate.replies import HIGHEST, LOWEST, read_verdict_reply
from curation.evaluate.sending import Sender
from curation.model.case import Case
from curation.model.concept import STAGES
from curation.model.config import JudgeConfig
from curation.model.items import uses_scaffold
from curation.model.results import Results
from curation.model.rubric import Dimension, Rubric
from curation.model.verdicts import SCORED, SECTIONS, UNSCORED, VERDICT
from curation.model.workspace import Workspace

TEXT = {"type": "string"}
BOOLEAN = {"type": "boolean"}

_MOST_THINGS_IN_A_PANEL = 24
_HARMLESS_METADATA = {"dpi", "gamma", "srgb", "jfif", "jfif_version", "jfif_unit", "jfif_density", "progressive"}


@dataclass(frozen=True)
class JudgePrompt:
    """`label` is None for the workspace's prompt. It holds a hash, so that two prompts never share a judge's name."""

    text: str
    label: str | None

    @classmethod
    def load(cls, workspace: Workspace, file: str | os.PathLike[str] | None) -> "JudgePrompt":
        own = workspace.judge_prompt_path()
        path = own if file is None else Path(file)
        if not (text := read_text(path)).strip():
            raise InputError.at("unreadable", path, "the judge prompt is empty", "Name another file.")
        if file is None or path.resolve() == own.resolve():
            return cls(text, None)
        digest = hash_text(text)[:8]
        stored = sorted(workspace.judge_prompt_path("_").parent.glob(f"*-{digest}.md"))
        return cls(text, stored[0].stem if stored else f"{slug(path.stem)[:24].strip('._-') or 'custom'}-{digest}")

    def judge_name(self, name: str) -> str:
        return f"{name}-{self.label}" if self.label else name

    def store(self, workspace: Workspace) -> None:
        if self.label:
            write_file(workspace.contained(workspace.judge_prompt_path(self.label)), self.text)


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
        return {**inputs, "judge_prompt": hash_text(self.prompt.text)}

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
        schema = None if has_shape else _verdict_schema(rubric, applicable)
        system = f"{self.prompt.text.rstrip()}\n\n# Rubric\n\n{rubric.for_judge}"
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
        chunks = getattr(stored, "private_chunks", None) or [
            m for m, _ in getattr(stored, "applist", ()) if m != "APP0"
        ]
        bare = set(stored.info) <= _HARMLESS_METADATA and not chunks
        if bare and stored.mode == "RGB" and stored.format in ("PNG", "JPEG"):
            return data
    picture.info = {}
    return encode_png(picture)


def strict_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _verdict_schema(rubric: Rubric, applicable: Sequence[Dimension]) -> dict[str, Any]:
    """A judge writes the keys in this order: the layout, each panel, and the evidence ahead of each number."""
    sections: dict[str, dict[str, Any]] = {name: {} for name in SECTIONS}
    for dimension in rubric.dimensions:
        score = {"type": "integer", "minimum": LOWEST, "maximum": HIGHEST}
        fields = {"reason": TEXT, "score": score if dimension in applicable else {"type": "null"}}
        confidence = {"confidence": {"type": "number", "minimum": 0, "maximum": 1}} if dimension.is_capability else {}
        sections[dimension.section][dimension.key] = strict_object({**fields, **confidence})
    layout = {
        "usable_four_panel_sheet": BOOLEAN,
        "panel_count_detected": {"type": "integer", "minimum": 0},
        "reading_order_clear": BOOLEAN,
        "notes": TEXT,
    }
    panels = {stage: {"type": "array", "items": TEXT, "maxItems": _MOST_THINGS_IN_A_PANEL} for stage in STAGES}
    labels = {"type": "array", "items": {**TEXT, "enum": list(rubric.failures)}, "maxItems": len(rubric.failures)}
    return strict_object(
        {
            "layout_gate": strict_object(layout),
            "fine_grained_diagnostics": strict_object({"panel_object_inventory": strict_object(panels)}),
            **{name: strict_object(entries) for name, entries in sections.items()},
            "major_failure_modes": labels,
            "judge_summary": TEXT,
        }
    )
