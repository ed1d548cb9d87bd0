"""Which id a model's name gets, and refusing two models whose different names would give one id."""

import json
from collections.abc import Iterable, Iterator
from functools import cache

from curation.core.files import dump_json, read_bytes, write_file
from curation.core.findings import Finding
from curation.core.names import composed, slug
from curation.ingest.offers import ScoreOffer, SheetOffer
from curation.model.config import model_key
from curation.model.workspace import Workspace


class ModelNames:
    """The names of the models in one import. `data/model_names.json` keeps the unlisted ones of earlier imports."""

    def __init__(self, workspace: Workspace) -> None:
        self._config, path = workspace.config, workspace.model_names_path
        settings = workspace.setting_folders(workspace.generations_dir)
        folders = (*settings, *workspace.entries(workspace.evaluations_dir))
        self._stored = {composed(model.name) for folder in folders for model in workspace.entries(folder)}
        earlier: dict[str, str] = json.loads(read_bytes(path)) if path.is_file() else {}
        self._earlier = {model_id: name for model_id, name in earlier.items() if model_id in self._stored}
        self._names = dict(self._earlier)
        self.id_of = cache(self._id_of)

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

    def name_of(self, model_id: str) -> str:
        """The name under which an unlisted model was imported."""
        return self._earlier.get(model_id, model_id)

    def store(self, workspace: Workspace) -> None:
        if self._names != self._earlier:
            write_file(workspace.contained(workspace.model_names_path), dump_json(dict(sorted(self._names.items()))))

    def _id_of(self, name: str) -> str:
        """A model that is already stored under an alias keeps that id."""
        listed = self._config.model_id(name)
        is_stored = slug(name) in self._stored and listed not in self._stored
        return slug(name) if is_stored and model_key(slug(name)) == model_key(name) else listed
