"""The rubric: dimensions, when each applies, caps, levels and failure labels."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from curation.cases.case import Case
from curation.cases.settings import uses_scaffold
from curation.core.documents import Document, load_yaml
from curation.core.schemas import require_valid

CAPS_APPLIED = "score_caps_applied"
"""The key under which a verdict lists the caps that its judge applied."""

_CONDITIONS = {
    "always": "every sheet",
    "reference": "sheets made from a scaffold",
    "constraint": "cases with a rule",
    "quantity": "cases in which a count or an amount matters",
    "occlusion": "cases in which something is hidden",
}
_ABOUT_CAPS = (
    "When a sheet shows one of these faults, the scores named with it may be no higher than stated, however good the "
    "rest is. Where several caps name one dimension, the lowest holds. A dimension that does not apply stays null."
)


@dataclass(frozen=True)
class Dimension:
    """One score. `key` is its name in a verdict: the id for a capability, a longer name for a diagnostic."""

    id: str
    key: str
    name: str
    applies: str
    question: str
    low: str
    middle: str
    high: str

    @property
    def is_capability(self) -> bool:
        return self.id.startswith("C")

    @property
    def section(self) -> str:
        """The part of a verdict that holds this score."""
        return "scores" if self.is_capability else "diagnostic_subscores"

    def applies_to(self, case: Case, setting: str) -> bool:
        return {
            "always": True,
            "reference": uses_scaffold(setting),
            "constraint": case.has_flag("constraint_sensitive"),
            "quantity": case.has_flag("quantity"),
            "occlusion": case.has_flag("occlusion"),
        }[self.applies]


@dataclass(frozen=True)
class Cap:
    """A fault, and the highest score that some dimensions may have `when` a sheet shows it. The judge applies it."""

    id: str
    when: str
    at_most: Mapping[str, int]


@dataclass(frozen=True)
class Level:
    id: str
    name: str
    dimensions: tuple[str, ...]


@dataclass(frozen=True)
class Rubric:
    """`failures` maps each label to its meaning."""

    version: str
    dimensions: tuple[Dimension, ...]
    levels: tuple[Level, ...]
    failures: Mapping[str, str]
    caps: tuple[Cap, ...] = ()

    def applicable(self, case: Case, setting: str) -> tuple[Dimension, ...]:
        return tuple(dimension for dimension in self.dimensions if dimension.applies_to(case, setting))

    @cached_property
    def for_judge(self) -> str:
        """What a judge is sent. It leaves out the levels and the version, so changing those makes nothing stale."""
        parts = []
        for title, capability in (("Capabilities", True), ("Diagnostics", False)):
            parts.append(f"## {title}")
            parts += [_section(dimension) for dimension in self.dimensions if dimension.is_capability == capability]
        if self.caps:
            parts += ["## Caps", _ABOUT_CAPS, "\n".join(map(_cap_line, self.caps))]
        parts += ["## Failure labels", "\n".join(f"- `{label}`: {text}" for label, text in self.failures.items())]
        return "\n\n".join(parts) + "\n"

    @property
    def page(self) -> str:
        """The text of `c0_c9_ability_rubric.md`."""
        rows = "".join(f"| {level.id} | {level.name} | {' '.join(level.dimensions)} |\n" for level in self.levels)
        return (
            "# Rubric\n\n"
            "`imagetime render` writes this page from `rubric.yaml`. "
            "A score is a whole number from 0 to 10, or null where its dimension does not apply.\n\n"
            f"{self.for_judge}\n## Levels\n\n"
            "A sheet's level score is the mean of these dimensions, leaving out nulls. "
            "The mapping is a reconstruction, fitted to the published level scores.\n\n"
            f"| level | name | dimensions |\n|---|---|---|\n{rows}"
        )


def _section(dimension: Dimension) -> str:
    return (
        f"### {dimension.id} {dimension.name}\n\n"
        f"{dimension.question} Scored for {_CONDITIONS[dimension.applies]}.\n\n"
        f"- Low (0–3): {dimension.low}\n- Middle (4–7): {dimension.middle}\n- High (8–10): {dimension.high}"
    )


def _cap_line(cap: Cap) -> str:
    limits = (
        f"{' '.join(name for name, own in cap.at_most.items() if own == limit)} at most {limit}"
        for limit in sorted(set(cap.at_most.values()))
    )
    return f"- `{cap.id}`: {cap.when} Then {'; '.join(limits)}."


def load_rubric(path: Path) -> Rubric:
    return rubric_from_document(load_yaml(path))


def rubric_from_document(document: Document) -> Rubric:
    data = require_valid(document, "rubric")
    return Rubric(
        version=data["version"],
        dimensions=tuple(Dimension(**{"key": fields["id"], **fields}) for fields in data["dimensions"]),
        levels=tuple(Level(level["id"], level["name"], tuple(level["dimensions"])) for level in data["levels"]),
        failures={failure["id"]: failure["meaning"] for failure in data["failures"]},
        caps=tuple(Cap(**fields) for fields in data.get("caps", ())),
    )
