"""What differs beyond the cases: the configuration, domains, templates, rubric and judge prompt."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from curation.changes.fields import FieldChange, field_changes
from curation.core.errors import InputError
from curation.places.sources import tree_of
from curation.store.benchmark import Benchmark
from curation.store.snapshot import Kind


def compare_benchmark(earlier: Benchmark, now: Benchmark) -> tuple[FieldChange, ...]:
    """Of `imagetime.yaml`, only what travels in a release is compared, so no server or key name is ever shown."""
    return tuple(field_changes(_sources(earlier), _sources(now)))


def _sources(benchmark: Benchmark) -> dict[str, Any]:
    rubric, prompt = benchmark.rubric, benchmark.chosen_judge_prompt()
    return {
        **_configuration(benchmark),
        "domains": {slug: asdict(domain) for slug, domain in benchmark.domains.items()},
        "templates": dict(_templates(benchmark)),
        "rubric": {
            "version": rubric.version,
            "dimensions": {dimension.id: asdict(dimension) for dimension in rubric.dimensions},
            "levels": {level.id: {"name": level.name, "dimensions": list(level.dimensions)} for level in rubric.levels},
            "failures": dict(rubric.failures),
        },
        "checklist": benchmark.checklist.data,
        "judge_prompt": {"text": prompt.text, "rubric": prompt.own_rubric},
    }


def _templates(benchmark: Benchmark) -> Iterator[tuple[str, str]]:
    for name, file in tree_of(benchmark.snapshot.of(Kind.FILE))("templates").items():
        # A file that is not text can be no part of a prompt.
        with suppress(InputError):
            yield name.partition("/")[2], file.text()


def _configuration(benchmark: Benchmark) -> dict[str, Any]:
    """The shared keys, nested as in the file. The judge prompt is compared by its text, and not by its path."""
    defaults = {"spec_version": benchmark.config.spec_version, "model_written": benchmark.config.model_written}
    shared = benchmark.snapshot.values_of(Kind.CONFIG) | defaults
    nested: dict[str, Any] = {"hub": {}, "judge": {"parameters": {}}, "models": {}}
    for key, value in shared.items():
        *within, name = key.split("/")
        place = nested
        for part in within:
            place = place.setdefault(part, {})
        place[name] = value
    nested["judge"].pop("prompt", None)
    return nested
