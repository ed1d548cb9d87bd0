"""A case: one `process_spec.json`, compiled from a concept or imported."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.cases.concept import Concept, concept_from_data
from curation.cases.language import language_of
from curation.core.documents import Document
from curation.core.errors import InputError
from curation.core.hashing import hash_json
from curation.core.names import composed, name_problem
from curation.core.schemas import is_valid, require_valid

STATE_TABLE = "state_table"
"""The key under which a compiled spec carries its concept, for drawing."""

SHAPES = "own_shapes"
"""The key under which a compiled spec carries the workspace's shapes that it is drawn with."""

OTHER_OUTCOMES = "other_outcomes"
"""The key under which a contrast concept's case lists how its other variants end."""

FIRST_ID = "first_case_id"
"""The key under which a renamed case's spec carries the id that it had first."""


@dataclass(frozen=True, eq=False)
class Case:
    """`path` is the concept file or the imported spec. `spec` is kept whole, since specs in the wild differ."""

    id: str
    spec: Mapping[str, Any]
    path: Path
    imported: bool
    compiled_from: tuple[Concept, int] | None = None

    @property
    def action(self) -> str:
        return str(self.spec["action"])

    @property
    def concept_id(self) -> str:
        return concept_of(self.id)

    @property
    def replaces(self) -> str | None:
        """The imported concept whose place this case's concept takes."""
        return self.compiled_from[0].replaces if self.compiled_from else None

    @property
    def first_id(self) -> str:
        """The id before any rename. Hashes and seeds come from it."""
        return composed(self.text(FIRST_ID)) or self.id

    def renamed(self, case_id: str, first_id: str | None = None) -> "Case":
        """The same case under another id. Its hashes stay, or become those of `first_id`."""
        first = first_id or self.text(FIRST_ID) or self.spec["case_id"]
        spec = {key: value for key, value in self.spec.items() if key != FIRST_ID}
        spec |= {"case_id": first} if composed(first) == case_id else {"case_id": case_id, FIRST_ID: first}
        return replace(self, id=case_id, spec=spec)

    @property
    def stages(self) -> tuple[str, ...]:
        """What is seen at t1..t4."""
        return tuple(stage if isinstance(stage, str) else stage.get("description", "") for stage in self.spec["stages"])

    @property
    def scene(self) -> str:
        """Where it happens, under whichever key the spec has that. Like `camera` and `style`, it may be empty."""
        return self._staged("description", "scene_variant") or self.text("entities", "scene")

    @property
    def camera(self) -> str:
        return self._staged("camera_view", "camera_view")

    @property
    def style(self) -> str:
        return self._staged("style", "visual_style")

    def text(self, *keys: str) -> str:
        """The text at a path of optional keys, or nothing."""
        return value if isinstance(value := _find(self.spec, keys), str) else ""

    def texts(self, *keys: str) -> list[str]:
        """The texts listed at a path of optional keys. An imported spec may hold anything there."""
        return _texts(_find(self.spec, keys))

    def stage_texts(self, stage: int, key: str) -> list[str]:
        """`texts` within one stage, which an imported spec may give as a bare sentence."""
        return _texts(_find(self.spec["stages"][stage], (key,)))

    def has_flag(self, name: str) -> bool:
        return _find(self.spec, ("special_flags", name)) is True or name in self.texts("special_flags")

    @cached_property
    def staging(self) -> tuple[Concept, int] | None:
        """The concept and the index of this case's variant, or None for a spec with no state table."""
        if self.compiled_from:
            return self.compiled_from
        table = self.spec.get(STATE_TABLE)
        if not isinstance(table, dict) or not isinstance(table.get("variants"), list):
            return None
        # A spec carries its own variant alone, where a concept file needs two.
        if not is_valid({**table, "variants": table["variants"] * 2}, "concept"):
            return None
        domain, _, concept_id = self.concept_id.partition("_")
        shapes = given if isinstance(given := self.spec.get(SHAPES), dict) else {}
        return replace(concept_from_data(table, concept_id, domain), shapes=shapes), 0

    @cached_property
    def drawing(self) -> tuple[Concept, int] | None:
        """`staging`, if the case can be sketched."""
        return self.staging if self.staging and not self.staging[0].lacking_icons(self.staging[1]) else None

    @property
    def language(self) -> str:
        return language_of(" ".join(self.stages))

    @property
    def is_contrast(self) -> bool:
        return OTHER_OUTCOMES in self.spec

    @property
    def for_judge(self) -> dict[str, Any]:
        """The spec without what only guides the drawing."""
        return {key: value for key, value in self._first_spec.items() if key not in (STATE_TABLE, SHAPES)}

    @cached_property
    def digest(self) -> str:
        """What results are keyed on. A new icon or colour does not change it."""
        return hash_json(self.for_judge)

    @cached_property
    def drawing_digest(self) -> str:
        """What a sketch that serves as a reference is keyed on."""
        return hash_json(self._first_spec)

    @cached_property
    def sketch_digest(self) -> str:
        """Of the parts that the renderer reads, so that no other edit has a sketch drawn again."""
        drawn = ("action", "stages", "entities", "states", "variants")
        return hash_json([self.spec.get(SHAPES), *(_find(self.spec, (STATE_TABLE, key)) for key in drawn)])

    @cached_property
    def t1_sketch_digest(self) -> str:
        """Of those that say what the first stage shows. The later stages can only move things within the picture."""
        states = {key: row.values[0] for key, row in self.staging[0].rows.items()} if self.staging else {}
        cast = (_find(self.spec, (STATE_TABLE, key)) for key in ("entities", "variants"))
        return hash_json([self.spec.get(SHAPES), *cast, states, self.stages[0]])

    @property
    def _first_spec(self) -> Mapping[str, Any]:
        """The spec as it would be had the case never been renamed."""
        if not (first := self.text(FIRST_ID)):
            return self.spec
        spec = {key: value for key, value in self.spec.items() if key != FIRST_ID} | {"case_id": first}
        # A compiled spec takes its domain from its id.
        return spec | {"domain": first.partition("_")[0]} if STATE_TABLE in spec else spec

    def _staged(self, in_scene: str, in_diversity_config: str) -> str:
        return self.text("entities", "scene", in_scene) or self.text("diversity_config", in_diversity_config)


def concept_of(case_id: str) -> str:
    """What the variants of one concept share: the id less any `_vNN`."""
    return re.sub(r"_v\d+$", "", case_id)


def case_from_document(document: Document) -> Case:
    """An imported case. Only its id, its action and four stages are required."""
    spec = require_valid(document, "process_spec")
    case_id = composed(spec["case_id"])
    if problem := name_problem(case_id):
        message = f"{case_id!r} cannot be a case id: {problem}"
        raise InputError([document.error("schema", ("case_id",), message, "Use an id that can name a folder.")])
    return Case(case_id, spec, document.path, imported=True)


def _find(value: object, keys: Iterable[str]) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _texts(values: object) -> list[str]:
    return [value for value in values if isinstance(value, str)] if isinstance(values, list) else []
