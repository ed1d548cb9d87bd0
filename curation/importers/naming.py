"""Settling the model, setting and judge of each result, from the source's words and the user's options."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from curation.cases.settings import PROMPT_ONLY, SETTINGS
from curation.core.errors import Finding, ImageTimeError
from curation.core.files import dump_json, write_file
from curation.core.names import name_problem, slug
from curation.importers.offers import Labels, Offers, ScoreOffer, SheetOffer
from curation.places.workspace import Results, imported_model_names
from curation.store.config import Config, model_key
from curation.store.workspace import Workspace

DEFAULT_JUDGE = "imported"

_Offer = TypeVar("_Offer", SheetOffer, ScoreOffer)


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


def settle_labels(offers: Offers, models: ModelNames | None, options: Labels) -> None:
    """Give every offer its final labels.

    An option names what the source leaves unnamed, renames the only value that it has, or picks one of several.
    So two models, settings or judges are never poured into one. Without `models`, as for a release of the
    workspace's own benchmark, ids stay as they are.
    """
    model_id, judge_id = (models.id_of, slug) if models else (str, str)
    results: list[SheetOffer | ScoreOffer] = [*offers.sheets, *offers.scores]
    # The tables of a published release do not name the judge whose verdicts they repeat.
    verdict_judges = {offer.labels.judge for offer in offers.scores if not (offer.is_table_row or offer.is_checklist)}
    judge = next(iter(verdict_judges)) if len(verdict_judges) == 1 else None
    choices = {
        "model": _LabelChoice("model", options.model, (x.labels.model for x in results), model_id, None),
        "setting": _LabelChoice("setting", options.setting, (x.labels.setting for x in results), str, PROMPT_ONLY),
        "judge": _LabelChoice(
            "judge", options.judge, (x.labels.judge for x in offers.scores), judge_id, judge or DEFAULT_JUDGE
        ),
    }
    problems: dict[str, Finding] = {}
    named: list[tuple[str, SheetOffer | ScoreOffer]] = []

    def settled(group: list[_Offer], fields: tuple[str, ...]) -> list[_Offer]:
        kept = []
        for offer in group:
            if doubt := next((name for name in fields if name in offer.labels.doubts and choices[name].is_open), None):
                message, remedy = (
                    offer.labels.doubts[doubt],
                    f"Name the {doubt} in every row or folder, or give --{doubt}.",
                )
                problems.setdefault(message, Finding.error("label", offer.path, message, remedy, offer.line))
            elif all(choices[name].keeps(getattr(offer.labels, name)) for name in fields):
                names: dict[str, Any] = {name: choices[name].of(getattr(offer.labels, name)) for name in fields}
                labels = replace(offer.labels, **names)
                if problem := _problem(labels):
                    problems.setdefault(problem[0], Finding.error("label", offer.path, *problem, offer.line))
                else:
                    kept.append(replace(offer, labels=labels))
                    named.append((choices["model"].name_of(offer.labels.model_path or offer.labels.model), kept[-1]))
        return kept

    offers.sheets = settled(offers.sheets, ("model", "setting"))
    offers.scores = settled(offers.scores, ("model", "setting", "judge"))
    offers.findings += problems.values()
    if models:
        offers.findings += (*models.collisions(named), *_judge_collisions(results))


def _judge_collisions(offers: Iterable[SheetOffer | ScoreOffer]) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for name, offer in {offer.labels.judge: offer for offer in offers if offer.labels.judge}.items():
        other = first.setdefault(slug(name), name)
        # A judge is PROVIDER/MODEL on the command line, and has a hyphen there in a folder's name.
        if model_key(other.replace("/", "-")) != model_key(name.replace("/", "-")):
            message = f'the judges "{other}" and "{name}" would both be called "{slug(name)}"'
            yield Finding.error("label", offer.path, message, "Rename one in the source.", offer.line)


class _LabelChoice:
    def __init__(
        self,
        what: str,
        option: str | None,
        named: Iterable[str | None],
        to_id: Callable[[str], str],
        default: str | None,
    ) -> None:
        self._ids = {name: to_id(name) for name in set(named) if name}
        self._given = option
        self._option = None if option is None else to_id(option)
        self._default = default and to_id(default)
        ids = sorted(set(self._ids.values()))
        self._picks = self._option is not None and len(ids) > 1
        if self._picks and self._option not in ids:
            raise ImageTimeError(f"The source has several {what}s, so --{what} must pick one: {', '.join(ids)}.")

    @property
    def is_open(self) -> bool:
        """Whether the user has not said what the results are that do not say it themselves."""
        return self._option is None or self._picks

    def name_of(self, name: str | None) -> str:
        """The name that a result goes by: the source's, unless the user has renamed it."""
        return name if name and self.is_open else self._given or ""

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
