"""A merge base that format 2 stored. Its digests are those of verdicts and parameters as they were before cleaning."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from curation.core.documents import load_json
from curation.core.errors import InputError
from curation.core.files import walk_files
from curation.core.hashing import hash_json
from curation.model.config import JudgeConfig, ModelConfig
from curation.model.release_state import State, verdict_digest
from curation.model.shared_config import shared_config
from curation.model.source_entries import CONFIG
from curation.model.sources import is_submission, source_in
from curation.model.verdicts import PROVENANCE
from curation.model.workspace import Workspace

_LEFT_OUT = re.compile(r"(^|[_-])(api_?key|key|token|secret|password|authorization|headers|url|endpoint)$", re.I)


def cleaned_base(workspace: Workspace, base: State) -> State:
    """The base with today's digest for each thing that the workspace has, or has superseded, in that version."""
    verdicts = dict(_verdict_digests(workspace))
    state = {key: verdicts.get(digest, digest) for key, digest in base.items()}
    config, shared = workspace.config, shared_config(workspace.config)
    services: dict[str, JudgeConfig | ModelConfig] = {"judge": config.judge}
    services |= {f"models/{model.id}": model for model in config.models}
    for place, service in services.items():
        for field in ("parameters", "model", "note"):
            name = f"{place}/{field}"
            if base.get(CONFIG + name) == hash_json(_as_released(getattr(service, field, None))):
                del state[CONFIG + name]
                state |= {CONFIG + name: hash_json(shared[name])} if name in shared else {}
    return state


def _verdict_digests(workspace: Workspace) -> Iterator[tuple[str, str]]:
    folder = workspace.evaluations_dir
    for path in (*walk_files(folder), *walk_files(workspace.superseded_dir / folder.name)):
        with suppress(InputError):
            if isinstance(data := load_json(workspace.contained(path)).data, dict):
                provenance = data.get(PROVENANCE, {})
                said = {key: value for key, value in data.items() if key not in (PROVENANCE, "case_id", "setting")}
                submission = filter(is_submission, [source_in(provenance)])
                yield hash_json([said, provenance.get("inputs"), *submission]), verdict_digest(data)


def _as_released(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_released, value))
    if not isinstance(value, Mapping):
        return value
    return {key: _as_released(inner) for key, inner in value.items() if not _LEFT_OUT.search(key)}
