"""A workspace's `imagetime.yaml`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from curation.cases.settings import FIRST_SETTINGS, uses_scaffold
from curation.core.cleaning import is_local_model
from curation.core.documents import Document, load_yaml, parse_yaml
from curation.core.errors import Finding, InputError
from curation.core.hashing import hash_text
from curation.core.names import folded, name_problem, slug
from curation.core.resources import bundled
from curation.core.schemas import require_valid
from curation.store.parameter_slips import parameter_slips


@dataclass(frozen=True)
class ModelConfig:
    """An image model. One without a `backend` can only have its sheets imported.

    `price` is dollars a sheet, and `price_with_image` that of one made from an input image. `end_date` is the day,
    as YYYY-MM-DD, on which the provider withdraws the model.
    """

    id: str
    name: str
    backend: str | None = None
    model: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    settings: tuple[str, ...] = FIRST_SETTINGS
    parameters: Mapping[str, Any] = field(default_factory=dict)
    price: float | None = None
    note: str | None = None
    aliases: tuple[str, ...] = ()
    price_with_image: float | None = None
    end_date: str | None = None

    def may_run(self, setting: str) -> bool:
        """A model may run a setting that leaves the panels to it if it is listed for one that gives it the same."""
        alike = (
            uses_scaffold(listed) == uses_scaffold(setting) for listed in self.settings if listed in FIRST_SETTINGS
        )
        return setting in self.settings or (setting not in FIRST_SETTINGS and any(alike))

    @property
    def provider_model(self) -> str:
        """The provider's id for the model, which is ours unless another is given."""
        return self.model or self.id

    def sheet_price(self, with_image: bool) -> float | None:
        return self.price_with_image if with_image and self.price_with_image is not None else self.price


@dataclass(frozen=True)
class JudgeConfig:
    """A vision model that scores sheets. `price` is dollars a verdict, and a checklist unless that has its own.

    `prompt` is the path, within the workspace, of the default judge prompt. `same_as` names imported scores that this
    judge gave.
    """

    provider: str = "openai"
    model: str = "gpt-5.5-2026-04-23"
    base_url: str | None = None
    api_key_env: str | None = None
    parameters: Mapping[str, Any] = field(default_factory=dict)
    price: float | None = None
    prompt: str | None = None
    same_as: str | None = None
    checklist_price: float | None = None

    @property
    def name(self) -> str:
        return slug(f"{self.provider}/{public_model(self.model)}")

    @property
    def for_checklists(self) -> "JudgeConfig":
        """This judge, with the price of a checklist as its `price`."""
        return self if self.checklist_price is None else replace(self, price=self.checklist_price)


@dataclass(frozen=True)
class Config:
    """The keys of `imagetime.yaml`, which `workspace.schema.json` describes.

    `parameter_slips` says where YAML misreads the `parameters` of a model, by its id, or of the judge, under None.
    They do not stop the file from being read, since releases hold copies of it that cannot be mended.
    """

    name: str
    version: str
    licence: str
    credits: tuple[str, ...]
    models: tuple[ModelConfig, ...]
    judge: JudgeConfig
    repo_id: str | None
    date_published: str | None = None
    spec_version: int = 1
    model_written: bool = True
    parameter_slips: Mapping[str | None, tuple[Finding, ...]] = field(default_factory=dict, compare=False)

    def require_meant_parameters(self, service: ModelConfig | JudgeConfig) -> None:
        """Refuse to pay for requests whose parameters are not what their writer meant."""
        slips = self.parameter_slips.get(service.id if isinstance(service, ModelConfig) else None)
        # A judge that is named in place of the configured one does not get its parameters.
        if slips and service.parameters:
            raise InputError(slips, f"Nothing was sent, because the parameters of {service.name} have errors.")

    def find_model(self, name: str) -> ModelConfig | None:
        """The listed model with this id, display name or alias, ignoring case, spaces and hyphens."""
        key = model_key(name)
        named = (model for model in self.models if key in (model_key(model.id), model_key(model.name)))
        aliased = (model for model in self.models if key in map(model_key, _aliases(model)))
        return next(named, None) or next(aliased, None)

    def model_id(self, name: str) -> str:
        """The id under which a model's results are stored, whether it is listed or not."""
        model = self.find_model(name)
        return model.id if model else slug(name)

    def display_name(self, model_id: str) -> str:
        return next((model.name for model in self.models if model.id == model_id), model_id)


def load_config(path: Path) -> Config:
    return config_from_document(load_yaml(path))


def config_from_document(document: Document) -> Config:
    data = require_valid(document, "workspace")
    models = tuple(_model(fields) for fields in data.get("models", ()))
    _check_names(models, document)
    as_typed = parse_yaml(document.text, document.path, as_typed=True)
    return Config(
        name=data["name"],
        # A version such as 1.10 is text, though YAML reads it as a number.
        version=str(as_typed.data["version"]),
        licence=data.get("licence", "unknown"),
        credits=tuple(data.get("credits", ())),
        models=models,
        judge=JudgeConfig(**data.get("judge", {})),
        repo_id=data.get("hub", {}).get("repo_id"),
        parameter_slips=_parameter_slips(as_typed),
        **{key: data[key] for key in ("date_published", "spec_version", "model_written") if key in data},
    )


def _parameter_slips(as_typed: Document) -> dict[str | None, tuple[Finding, ...]]:
    services = [(None, ("judge",), as_typed.data.get("judge", {}))]
    models = [(entry["id"], ("models", index), entry) for index, entry in enumerate(as_typed.data.get("models", ()))]
    return {
        name: parameter_slips(as_typed, (*keys, "parameters"), entry.get("parameters"))
        for name, keys, entry in (*services, *models)
    }


def _model(fields: Mapping[str, Any]) -> ModelConfig:
    lists = {key: tuple(fields[key]) for key in ("settings", "aliases") if key in fields}
    return ModelConfig(**{"name": fields["id"], **fields, **lists})


@cache
def bundled_config() -> Config:
    """The `imagetime.yaml` that `init` writes."""
    return load_config(bundled("imagetime.yaml"))


def with_bundled_facts(model: ModelConfig) -> ModelConfig:
    """An entry, completed from the bundled one for the same model of the same provider, which may be newer.

    It gains the end date. If its price and parameters are the bundled ones, it also gains the price with an image.
    """
    for known in bundled_config().models:
        if known.backend == model.backend and model.provider_model in (known.provider_model, known.id):
            if model.price_with_image is None and (model.price, model.parameters) == (known.price, known.parameters):
                model = replace(model, price_with_image=known.price_with_image)
            return replace(model, end_date=model.end_date or known.end_date)
    return model


def _aliases(model: ModelConfig) -> tuple[str, ...]:
    """A model that lists none has those of the bundled model with its id."""
    return model.aliases or next((other.aliases for other in bundled_config().models if other.id == model.id), ())


def public_model(name: str) -> str:
    """A judge's name is published, so a model that is a folder on this machine goes by a hash."""
    return f"local-{hash_text(name)[:8]}" if is_local_model(name) else name


def judge_named(text: str) -> str:
    """The stored name of the judge that a user calls so, which may be as `PROVIDER/MODEL`."""
    provider, _, model = text.partition("/")
    return JudgeConfig(provider, model).name if model else slug(text)


def model_key(name: str) -> str:
    """Equal for names that differ only in case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", folded(unicodedata.normalize("NFKC", name)))


def _check_names(models: tuple[ModelConfig, ...], document: Document) -> None:
    findings = []
    owners: dict[str, int] = {}
    for index, model in enumerate(models):
        keys = ("models", index)
        if problem := name_problem(model.id):
            findings.append(document.error("schema", keys, f'"{model.id}" cannot be an id: {problem}', "Rename it."))
        for name in set(map(model_key, (model.id, model.name, *model.aliases))):
            if (first := owners.setdefault(name, index)) != index:
                message = f'"{model.id}" shares an id, a name or an alias with "{models[first].id}"'
                findings.append(document.error("schema", keys, message, "Rename or remove one."))
    if findings:
        raise InputError(dict.fromkeys(findings))
