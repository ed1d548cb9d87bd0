"""`history.yaml`: which cases were retired or have had other ids, and which models were withdrawn."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, astuple, dataclass, field, replace
from functools import cached_property
from pathlib import Path

import yaml

from curation.cases.case import concept_of
from curation.core.documents import Document, load_yaml
from curation.core.errors import InputError
from curation.core.names import composed, folded, name_problem
from curation.core.schemas import FORMAT_VERSION, require_valid

_HEADER = "# Retired and renamed cases. `imagetime retire` and `imagetime rename` write this file; commit it.\n"


@dataclass(frozen=True)
class Retirement:
    """Why a case left the benchmark, and the case or concept that takes its place, if one does."""

    case_id: str
    reason: str
    superseded_by: str | None = None


@dataclass(frozen=True)
class History:
    """Retirements and renames, both by a case's present id. `earlier_ids` begin with the first.

    `withdrawn` gives a reason by model.
    """

    retired: Mapping[str, Retirement] = field(default_factory=dict)
    earlier_ids: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    withdrawn: Mapping[str, str] = field(default_factory=dict)

    def present_id(self, case_id: str) -> str:
        """The id that the case which once had this one has now."""
        return self._present_ids.get(folded(case_id), case_id) if self.earlier_ids else case_id

    def first_id(self, case_id: str) -> str:
        return self.earlier_ids.get(self.present_id(case_id), (case_id,))[0]

    def first_concept(self, concept_id: str) -> str:
        return concept_of(self.first_id(f"{concept_id}_v01"))

    def present_concept(self, concept_id: str) -> str:
        return concept_of(self.present_id(f"{concept_id}_v01"))

    def ids(self, case_id: str) -> list[str]:
        """Every id that a case has had, the latest first."""
        present = self.present_id(case_id)
        return list(dict.fromkeys([present, *reversed(self.earlier_ids.get(present, ()))]))

    def renames(self) -> Iterator[tuple[str, str]]:
        """Each id that is no longer in use, with the present one."""
        return ((old, new) for new, ids in sorted(self.earlier_ids.items()) for old in ids if old != new)

    def with_rename(self, old: str, new: str) -> "History":
        others = {key: ids for key, ids in self.earlier_ids.items() if key != old}
        names = {concept_of(old): concept_of(new), old: new}
        entries = (
            Retirement(new if key == old else key, reason, successor and names.get(successor, successor))
            for key, reason, successor in map(astuple, self.retired.values())
        )
        retired = {entry.case_id: entry for entry in entries}
        return replace(
            self,
            retired=retired,
            earlier_ids={**others, new: tuple(dict.fromkeys([*self.earlier_ids.get(old, ()), old]))},
        )

    def with_retirement(self, entry: Retirement) -> "History":
        return replace(self, retired={**self.retired, entry.case_id: entry})

    def to_yaml(self) -> str:
        """Sorted, so that two people's entries seldom meet in a merge."""
        retired = [{key: text for key, text in asdict(self.retired[k]).items() if text} for k in sorted(self.retired)]
        renamed = [{"case_id": key, "earlier_ids": list(ids)} for key, ids in sorted(self.earlier_ids.items())]
        data = {"format_version": FORMAT_VERSION, "retired": retired, "renamed": renamed}
        if self.withdrawn:
            data["withdrawn"] = [{"model": model, "reason": reason} for model, reason in sorted(self.withdrawn.items())]
        return _HEADER + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)

    @cached_property
    def _present_ids(self) -> dict[str, str]:
        return {folded(old): new for old, new in self.renames()}


def load_history(path: Path) -> History:
    """An absent file is an empty history."""
    return history_from_document(load_yaml(path)) if path.is_file() else History()


def history_from_document(document: Document) -> History:
    data = require_valid(document, "history")
    earlier_ids: dict[str, tuple[str, ...]] = {}
    owners: dict[str, int] = {}
    findings = []
    for index, entry in enumerate(data.get("renamed", ())):
        present, *earlier = map(composed, (entry["case_id"], *entry["earlier_ids"]))
        earlier_ids[present] = tuple(earlier)
        for name in (present, *earlier):
            if problem := name_problem(name):
                message, remedy = f"{name!r} cannot be a case id: {problem}", "Correct it."
            elif owners.setdefault(folded(name), index) != index:
                message, remedy = f'"{name}" is given as the id of two cases', "Keep one of the two entries."
            else:
                continue
            findings.append(document.error("schema", ("renamed", index), message, remedy))
    if findings:
        raise InputError(findings)
    history = History({}, earlier_ids)
    retired = {history.present_id(composed(entry["case_id"])): entry for entry in data.get("retired", ())}
    withdrawn = {composed(entry["model"]): entry["reason"] for entry in data.get("withdrawn", ())}
    return History({key: Retirement(**{**x, "case_id": key}) for key, x in retired.items()}, earlier_ids, withdrawn)
