"""The one filter for all that leaves a workspace, in a release, a bundle, a site or a review page.

It is applied on the way out, so it also cleans what was stored before it existed. Cleaning twice changes nothing.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from curation.core.cleaning import (
    Redactor,
    clean_model_id,
    clean_own_text,
    clean_parameters,
    clean_text,
    credentials_in,
    is_always_private,
    is_private,
    map_texts,
)
from curation.core.images import IMAGE_SUFFIXES
from curation.store.config import Config, JudgeConfig, ModelConfig
from curation.store.records import PROVENANCE
from curation.store.sources import SUPPLIED_PICTURES, Source

REMOVED = "[removed]"
# Ids, hashes and times, which say what a record is about.
_NAMES = {"setting", "model", "case_id", "judge", "judge_prompt", "inputs", "imported", "sha256", "spec", "time"}


class Outgoing:
    """Cleans text and records. `redactor` knows the keys that can only be told by their value."""

    def __init__(self, redactor: Redactor | None = None, sources: Mapping[str, Source] | None = None) -> None:
        self._secrets = redactor.secrets if redactor else []
        self._redactor = redactor
        self._source_ids = {key: _unnamed(source).id for key, source in (sources or {}).items()}
        # Half of a verdict's texts are its keys, which every verdict repeats.
        self.text = lru_cache(maxsize=256)(self._text)

    def _text(self, text: str) -> str:
        if self._redactor and any(secret in text for secret in self._secrets):
            text = self._redactor.text(text)
        return clean_text(text)

    def value(self, value: Any) -> Any:
        """Any JSON value that a judge, a server or someone's script wrote."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, dict):
            return {self.text(name): self.value(inner) for name, inner in value.items() if not is_always_private(name)}
        return list(map(self.value, value)) if isinstance(value, list | tuple) else value

    def parameters(self, parameters: Mapping[str, Any]) -> dict[str, Any]:
        return dict(map_texts(clean_parameters(parameters), self.text))

    def model_id(self, name: str) -> str:
        return self.text(clean_model_id(name))

    def record(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """The record of a request: a sheet's, a reference's, or a verdict's provenance.

        A server's words are kept only where they say why a model refused.
        """
        own = self._knowing(record.get("parameters"))
        cleaned = {name: own._field(name, value) for name, value in record.items() if not is_private(name, value)}
        if cleaned.get("error") and record.get("status") != "refused":
            cleaned["error"] = REMOVED
        return cleaned

    def verdict(self, data: Mapping[str, Any]) -> dict[str, Any]:
        own = self._knowing(data.get(PROVENANCE, {}).get("parameters"))
        return {
            name: self.record(value) if name == PROVENANCE else value if name == "case_id" else own._said(name, value)
            for name, value in data.items()
            if not is_private(name, value) or (name.startswith("key_") and not is_always_private(name))
        }

    def reference(self, qc: Mapping[str, Any]) -> dict[str, Any]:
        """The content of `reference_qc.json`."""
        cleaned = self.record(qc)
        requests = {name: self.record(qc[name]) for name in ("generation", "check") if isinstance(qc.get(name), dict)}
        return cleaned | requests | ({"source": self.source_id(qc["source"])} if "source" in qc else {})

    def source(self, source: Source) -> Source:
        """Its licence, credit and citation are meant for readers, and stay as they are."""
        if not (submission := source.submission):
            return _unnamed(source)
        provider_model = submission.provider_model and self.model_id(submission.provider_model)
        parameters = self.parameters(submission.parameters)
        return replace(source, submission=replace(submission, provider_model=provider_model, parameters=parameters))

    def source_id(self, source_id: str) -> str:
        return self._source_ids.get(source_id, source_id)

    def _field(self, name: str, value: Any) -> Any:
        match name, value:
            case "imported", {"source": str(source)}:
                return {**value, "source": self.source_id(source)}
            case "unusable_replies", list():
                return [{"problem": self.text(reply["problem"]), "text": REMOVED} for reply in value]
            case "kept_reply", _:
                return None
        return value if name in _NAMES else self._said(name, value)

    def _said(self, name: str, value: Any) -> Any:
        match name, value:
            case "parameters", dict():
                return self.parameters(value)
            case "provider_model" | "answered_by" | "model", str():
                return self.model_id(value)
        return self.value(value)

    def _knowing(self, parameters: object) -> "Outgoing":
        """A filter that also knows the credentials among a record's own parameters, which may be in use no longer."""
        if not (found := set(credentials_in(parameters)).difference(self._secrets)):
            return self
        wider = Outgoing(Redactor(secrets=[*self._secrets, *found]))
        wider._source_ids = self._source_ids
        return wider


def redactor_of(config: Config) -> Redactor:
    services: list[JudgeConfig | ModelConfig] = [config.judge, *config.models]
    secrets = (secret for service in services for secret in credentials_in(service.parameters))
    return Redactor(*(service.api_key_env for service in services), secrets=secrets)


def public_reason(text: str, config: Config) -> str:
    """A person's reason as it is stored, since it is published as it stands."""
    return clean_own_text(redactor_of(config).text(" ".join(text.split())))


def _unnamed(source: Source) -> Source:
    """A picture's file name may say who took it, or where."""
    if not source.name.lower().endswith(IMAGE_SUFFIXES):
        return source
    return replace(source, id=f"picture-{source.id[-8:]}", name=SUPPLIED_PICTURES)
