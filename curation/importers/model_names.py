"""Which id a model's name gets, and refusing two models whose different names would give one id."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from curation.core.files import dump_json, write_file
from curation.core.findings import Finding
from curation.core.names import slug
from curation.importers.offers import ScoreOffer, SheetOffer
from curation.places.workspace import Results, imported_model_names
from curation.store.config import Config, model_key
from curation.store.workspace import Workspace


class ModelNames:
    """The names of the models in one import. `data/model_names.json` keeps the unlisted ones of earlier imports."""

    def __init__(self, config: Config, stored: Collection[str] = (), earlier: Mapping[str, str] | None = None) -> None:
        self._config, self._stored, earlier = config, stored, earlier or {}
        self._earlier = {model_id: name for model_id, name in earlier.items() if model_id in self._stored}
        self._names = dict(self._earlier)
        self.id_of = cache(self._id_of)

    @classmethod
    def of(cls, results: Results) -> "ModelNames":
        return cls(results.config, results.stored_models, imported_model_names(results.workspace))

    def collisions(self, named: Iterable[tuple[str, SheetOffer | ScoreOffer]]) -> Iterator[Finding]:
        """`named` are settled offers, each with its model's name in the source."""
        for name, offer in dict(reversed(list(named))).items():
            model_id, listed = offer.labels.model or "", self._config.find_model(name)
            if listed is not None:
                continue
            owner = next((model for model in self._config.models if model.id == model_id), None)
            # Results that are stored under this name already stay with their id.
            is_new = owner and model_id not in self._earlier and not offer.labels.model_path
            other = owner.name if owner and is_new else self._names.setdefault(model_id, name)
            if model_key(other) != model_key(name):
                message = f'the models "{other}" and "{name}" would both get the id "{model_id}"'
                remedy = (
                    f'If they differ, list one in imagetime.yaml as {{id: ANOTHER-ID, name: "{name}"}}. '
                    "If they are the same, give it as one of that model's aliases."
                )
                yield Finding.error("label", offer.path, message, remedy, offer.line)

    def store(self, workspace: Workspace) -> None:
        if self._names != self._earlier:
            write_file(workspace.contained(workspace.model_names_path), dump_json(dict(sorted(self._names.items()))))

    def _id_of(self, name: str) -> str:
        """A model that is already stored under an alias keeps that id."""
        listed = self._config.model_id(name)
        is_stored = slug(name) in self._stored and listed not in self._stored
        return slug(name) if is_stored and model_key(slug(name)) == model_key(name) else listed
