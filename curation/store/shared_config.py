"""The part of `imagetime.yaml` that travels in a release, and writing that part into a workspace's own file.

Back ends, servers' addresses and key names never travel, since they decide where keys and code go.
"""

import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields
from functools import reduce
from typing import Any

import yaml

from curation.core.cleaning import PATH, with_private_values
from curation.core.schemas import FORMAT_VERSION
from curation.store.config import Config, JudgeConfig, ModelConfig, public_model
from curation.store.outgoing import Outgoing, redactor_of

_LOCAL = ("backend", "base_url", "api_key_env")
_TOP_KEYS = ("name", "version", "date_published", "spec_version", "model_written", "licence", "credits")

SharedConfig = dict[str, Any]
"""Values by a key such as `name`, `judge/model` or `models/sdxl/name`. One that has its default is left out."""


def shared_config(config: Config) -> SharedConfig:
    defaults = {field.name: field.default for field in fields(Config)}
    shared = {key: value for key in _TOP_KEYS if (value := getattr(config, key)) != defaults[key]}
    shared |= {"hub/repo_id": config.repo_id} if config.repo_id else {}
    outgoing = Outgoing(redactor_of(config))
    shared |= {"judge/provider": config.judge.provider, "judge/model": outgoing.text(public_model(config.judge.model))}
    shared |= {f"judge/{key}": value for key, value in _shared_fields(config.judge, outgoing)}
    for model in config.models:
        shared |= {f"models/{model.id}/{key}": value for key, value in _shared_fields(model, outgoing)}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in shared.items()}


def shared_config_text(shared: SharedConfig) -> str:
    """A whole `imagetime.yaml` with these values."""
    data: dict[str, Any] = {"format_version": FORMAT_VERSION}
    for key, value in shared.items():
        *within, name = key.split("/")
        reduce(lambda place, inner: place.setdefault(inner, {}), within, data)[name] = value
    data["models"] = list(data.pop("models", {}).values())
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)


def edit_config(text: str, old: SharedConfig, new: SharedConfig) -> str:
    """`text`, whose shared values are `old`, changed to hold `new`. Its comments, local keys and tokens stay.

    A model loses its back end when it gets another provider's id or other parameters, since a back end may run them.
    """
    from ruamel.yaml import YAML

    editor = YAML()
    editor.preserve_quotes, editor.width = True, 120
    editor.indent(mapping=2, sequence=4, offset=2)
    # A key with nothing after it would be taken for a forgotten value.
    editor.representer.add_representer(
        type(None), lambda out, _: out.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    data = editor.load(text)
    models = {model["id"]: model for model in data.get("models", ())}
    for key in (key for key in {**new, **old} if old.get(key) != new.get(key)):
        *within, name = key.split("/")
        if within[1:]:
            place = models.setdefault(within[1], {})
            if name in ("model", "parameters"):
                place.pop("backend", None)
        else:
            place = data.setdefault(within[0], {}) if within else data
        value = new.get(key)
        if name == "parameters":
            value = with_private_values(value or {}, json.loads(json.dumps(place.get(name, {}), default=str))) or None
        if value is not None:
            # By way of PyYAML, which quotes more than this editor would: `1.10`, `no` and `1:1` stay text.
            _put(place, name, editor.load(yaml.safe_dump([value], allow_unicode=True))[0])
        else:
            place.pop(name, None)
    wanted = [models[model_id] for key, model_id in new.items() if re.fullmatch("models/.*/id", key)]
    if wanted != data.get("models", []):
        data["models"] = wanted
    editor.dump(data, out := io.StringIO())
    return out.getvalue()


def _put(place: Any, name: str, value: object) -> None:
    """A new key goes after the version or the judge's provider, where no comment is parted from what it is about."""
    after = next((key for key in ("version", "provider") if key in place), None)
    if after and name not in place and hasattr(place, "insert"):
        place.insert(list(place).index(after) + 1, name, value)
    else:
        place[name] = value


def _shared_fields(entry: ModelConfig | JudgeConfig, outgoing: Outgoing) -> Iterator[tuple[str, Any]]:
    cleaners: dict[str, Callable[[Any], Any]] = {
        "parameters": outgoing.parameters,
        "model": outgoing.model_id,
        "note": outgoing.text,
    }
    for field in fields(entry):
        value = getattr(entry, field.name)
        if value and field.name in cleaners:
            value = cleaners[field.name](value)
        is_default = value == field.default or (field.default is MISSING and value == {})
        if not (field.name in _LOCAL or is_default or (field.name, value) == ("model", PATH)):
            yield field.name, value
