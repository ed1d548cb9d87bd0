"""What differs beyond the cases: the configuration, domains, templates, rubric and judge prompt."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from curation.authoring.changes.fields import FieldChange, field_changes
from curation.core.errors import InputError
from curation.core.files import walk_files
from curation.core.names import composed
from curation.core.resources import bundled
from curation.core.text import read_text
from curation.model.config import Config
from curation.model.judge_prompt import JudgePrompt
from curation.model.shared_config import shared_config
from curation.model.workspace import Workspace


def compare_benchmark(earlier: Workspace, now: Workspace) -> tuple[FieldChange, ...]:
    """Of `imagetime.yaml`, only what travels in a release is compared, so no server or key name is ever shown."""
    return tuple(field_changes(_sources(earlier), _sources(now)))


def _sources(workspace: Workspace) -> dict[str, Any]:
    rubric, prompt = workspace.rubric, JudgePrompt.load(workspace, None)
    return {
        **_configuration(workspace.config),
        "domains": {slug: asdict(domain) for slug, domain in workspace.domains.items()},
        "templates": dict(_templates(workspace)),
        "rubric": {
            "version": rubric.version,
            "dimensions": {dimension.id: asdict(dimension) for dimension in rubric.dimensions},
            "levels": {level.id: {"name": level.name, "dimensions": list(level.dimensions)} for level in rubric.levels},
            "failures": dict(rubric.failures),
        },
        "judge_prompt": {"text": prompt.text, "rubric": prompt.own_rubric},
    }


def _templates(workspace: Workspace) -> Iterator[tuple[str, str]]:
    """The bundled ones come first, since they stand in for those that a workspace lacks."""
    yield from ((path.name, read_text(path)) for path in walk_files(bundled("templates")))
    for path in walk_files(workspace.templates_dir):
        # A file that is not text can be no part of a prompt.
        with suppress(InputError):
            yield composed(path.relative_to(workspace.templates_dir).as_posix()), read_text(workspace.contained(path))


def _configuration(config: Config) -> dict[str, Any]:
    """The shared keys, nested as in the file. The judge prompt is compared by its text, and not by its path."""
    shared = shared_config(config) | {"spec_version": config.spec_version, "model_written": config.model_written}
    nested: dict[str, Any] = {"hub": {}, "judge": {"parameters": {}}, "models": {}}
    for key, value in shared.items():
        *within, name = key.split("/")
        place = nested
        for part in within:
            place = place.setdefault(part, {})
        place[name] = value
    nested["judge"].pop("prompt", None)
    return nested
