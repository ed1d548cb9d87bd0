"""`withdraw`: take a model's results out of the benchmark, with a record."""

from dataclasses import dataclass, replace
from typing import Any

from curation.authoring.retiring import published_reason
from curation.core.errors import ImageTimeError
from curation.core.files import write_file
from curation.core.plain import plain
from curation.places.workspace import Results
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class Withdrawn:
    """A model that was withdrawn, and how many of its results stay on disk."""

    model: str
    reason: str
    sheets: int
    verdicts: int

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def withdraw(workspace: Workspace, model: str, *, reason: str) -> Withdrawn:
    """Record in `history.yaml` that a model's results are in no table, site or release from now on.

    No file is removed, and the next push needs no flag. Removing the entry brings the results back.
    """
    reason = published_reason(reason)
    with workspace.lock("render"):
        results = Results(workspace)
        model, history = results.model_id(model), results.history
        if model in history.withdrawn:
            raise ImageTimeError(f"{model} is withdrawn already: {history.withdrawn[model]}")
        sheets, verdicts = (
            sum(x.item.model == model for x in own) for own in (results.iter_sheets(), results.iter_verdicts())
        )
        history = replace(history, withdrawn={**history.withdrawn, model: reason})
        write_file(workspace.contained(workspace.history_path), history.to_yaml(), durable=True)
    return Withdrawn(model, reason, sheets, verdicts)
