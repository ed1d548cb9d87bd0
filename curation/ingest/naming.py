"""Settling the model, setting and judge of each result, from the source's words and the user's options."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from curation.core.errors import ImageTimeError
from curation.core.findings import Finding
from curation.core.names import composed, name_problem, slug
from curation.ingest.offers import Labels, Offers, ScoreOffer, SheetOffer
from curation.model.settings import PROMPT_ONLY, SETTINGS
from curation.model.workspace import Workspace

DEFAULT_JUDGE = "imported"

_Offer = TypeVar("_Offer", SheetOffer, ScoreOffer)


def settle_labels(offers: Offers, workspace: Workspace, options: Labels, *, own: bool = False) -> None:
    """Give every offer its final labels.

    An option names what the source leaves unnamed, renames the only value that it has, or picks one of several.
    So two models, settings or judges are never poured into one. A release of the workspace's `own` benchmark keeps
    its ids as they are.
    """
    model_id, judge_id = (str, str) if own else (_model_ids(workspace), slug)
    results: list[SheetOffer | ScoreOffer] = [*offers.sheets, *offers.scores]
    # The tables of a published release do not name the judge whose verdicts they repeat.
    verdict_judges = {offer.labels.judge for offer in offers.scores if not offer.is_table_row}
    judge = next(iter(verdict_judges)) if len(verdict_judges) == 1 else None
    choices = {
        "model": _Choice("model", options.model, (x.labels.model for x in results), model_id, None),
        "setting": _Choice("setting", options.setting, (x.labels.setting for x in results), str, PROMPT_ONLY),
        "judge": _Choice(
            "judge", options.judge, (x.labels.judge for x in offers.scores), judge_id, judge or DEFAULT_JUDGE
        ),
    }
    problems: dict[str, Finding] = {}

    def settled(group: list[_Offer], fields: tuple[str, ...]) -> list[_Offer]:
        kept = []
        for offer in group:
            if all(choices[name].keeps(getattr(offer.labels, name)) for name in fields):
                names: dict[str, Any] = {name: choices[name].of(getattr(offer.labels, name)) for name in fields}
                labels = replace(offer.labels, **names)
                if problem := _problem(labels):
                    problems.setdefault(problem[0], Finding.error("label", offer.path, *problem, offer.line))
                else:
                    kept.append(replace(offer, labels=labels))
        return kept

    offers.sheets = settled(offers.sheets, ("model", "setting"))
    offers.scores = settled(offers.scores, ("model", "setting", "judge"))
    offers.findings += problems.values()


def _model_ids(workspace: Workspace) -> Callable[[str], str]:
    """A model that is already stored under an alias keeps that id."""
    settings = workspace.setting_folders(workspace.generations_dir)
    folders = (*settings, *workspace.entries(workspace.evaluations_dir))
    stored = {composed(model.name) for folder in folders for model in workspace.entries(folder)}

    def model_id(name: str) -> str:
        listed = workspace.config.model_id(name)
        return slug(name) if slug(name) in stored and listed not in stored else listed

    return model_id


class _Choice:
    def __init__(
        self,
        what: str,
        option: str | None,
        named: Iterable[str | None],
        to_id: Callable[[str], str],
        default: str | None,
    ) -> None:
        self._ids = {name: to_id(name) for name in set(named) if name}
        self._option = None if option is None else to_id(option)
        self._default = default and to_id(default)
        ids = sorted(set(self._ids.values()))
        self._picks = self._option is not None and len(ids) > 1
        if self._picks and self._option not in ids:
            raise ImageTimeError(f"The source has several {what}s, so --{what} must pick one: {', '.join(ids)}.")

    def keeps(self, name: str | None) -> bool:
        return not self._picks or name is None or self._ids[name] == self._option

    def of(self, name: str | None) -> str | None:
        if self._option is not None:
            return self._option
        return self._ids[name] if name else self._default


def _problem(labels: Labels) -> tuple[str, str] | None:
    if labels.model is None:
        return "nothing says which model this belongs to", "Name it with --model."
    if labels.setting not in SETTINGS:
        return f'"{labels.setting}" is not a setting', f"Rename it, or give --setting: {', '.join(SETTINGS)}."
    for what, name in (("model", labels.model), ("judge", labels.judge)):
        if name is not None and (problem := name_problem(name)):
            return f"{name!r} cannot be the name of a {what}: {problem}", f"Name it with --{what}."
    return None
