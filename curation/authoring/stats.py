"""`stats`: what the cases cover."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from curation.cases.case import Case
from curation.cases.settings import PROMPT_ONLY
from curation.core.typed import plain
from curation.lint.similarity import words
from curation.places.workspace import WorkspaceBenchmark
from curation.store.workspace import Workspace

FEATURES: dict[str, str] = {
    "rule": "constraint_sensitive",
    "quantity": "quantity",
    "occlusion": "occlusion",
    "several_actors": "multi_agent",
    "gaze": "gaze_tracking",
    "tool": "tool_use",
}
"""Each feature, with the flag that marks it in a spec."""
_DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class GroupSize:
    """How many concepts and cases a group has, and over how many domains they are spread."""

    concepts: int
    cases: int
    domains: int


@dataclass(frozen=True)
class Stats:
    """`levels` and `dimensions` count the cases on which each is scored in `prompt_only`.

    `distinct_scenes` is out of `cases`. `distinct_tables` is out of the concepts that have a state table, and
    `distinct_stages` out of four for each concept.
    """

    concepts: int
    cases: int
    distinct_scenes: int
    distinct_tables: int
    distinct_stages: int
    domains: Mapping[str, GroupSize]
    difficulties: Mapping[str, GroupSize]
    features: Mapping[str, GroupSize]
    levels: Mapping[str, GroupSize]
    dimensions: Mapping[str, GroupSize]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def stats(workspace: Workspace, *, case_set: str | None = None) -> Stats:
    """Count the workspace's cases, whether compiled from concepts or imported, or only those of one set."""
    benchmark = WorkspaceBenchmark(workspace)
    cases = benchmark.catalog.cases if case_set is None else benchmark.cases_of_set(case_set)
    return stats_of(workspace, cases.values())


def stats_of(workspace: Workspace, loaded: Iterable[Case]) -> Stats:
    """`stats` for a caller that has loaded the cases already."""
    cases = list(loaded)
    names = {case: (case.concept_id, workspace.domain_of(case)) for case in cases}

    def cover(labels: Mapping[Case, Iterable[str]], known: Iterable[str]) -> dict[str, GroupSize]:
        groups: dict[str, Counter[tuple[str, str]]] = {label: Counter() for label in known}
        for case, own in labels.items():
            for label in own:
                groups.setdefault(label, Counter())[names[case]] += 1
        return {
            label: GroupSize(len(group), group.total(), len({domain for _, domain in group}))
            for label, group in groups.items()
        }

    rubric = workspace.rubric
    scored = {case: {dimension.id for dimension in rubric.applicable(case, PROMPT_ONLY)} for case in cases}
    levels = {case: [level.id for level in rubric.levels if scored[case] & {*level.dimensions}] for case in cases}
    firsts = {case.concept_id: case for case in reversed(cases)}.values()
    return Stats(
        concepts=len(firsts),
        cases=len(cases),
        distinct_scenes=len({words(case.scene) for case in cases} - {()}),
        distinct_tables=len({frozenset(case.staging[0].rows.values()) for case in firsts if case.staging}),
        distinct_stages=len({words(stage) for case in firsts for stage in case.stages} - {()}),
        domains=cover({case: [names[case][1]] for case in cases}, workspace.domains),
        difficulties=cover({case: [case.text("difficulty") or "unknown"] for case in cases}, _DIFFICULTIES),
        features=cover(
            {case: [name for name, flag in FEATURES.items() if case.has_flag(flag)] for case in cases}, FEATURES
        ),
        levels=cover(levels, (level.id for level in rubric.levels)),
        dimensions=cover(scored, (dimension.id for dimension in rubric.dimensions)),
    )
