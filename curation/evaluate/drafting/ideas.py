"""What a concept is to be written from: a row of a table, or an imported case."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from curation.cases.case import Case
from curation.cases.domains import Domain, domain_of
from curation.core.errors import Finding, ImageTimeError, InputError
from curation.core.hashing import hash_json
from curation.core.names import did_you_mean
from curation.core.text import for_terminal
from curation.importers.columns import TableKind
from curation.importers.table_files import read_rows
from curation.lint.similarity import words

_COLUMNS = TableKind.spelt(
    {"action": "action idea actionname", "domain": "domain domainname domainslug"},
    "an action column and a domain column",
)
_LONGEST_ACTION = 300
_LONGEST_NOTES = 8000
_OF_A_SPEC = ("subcategory", "stages", "causal_constraints", "quantity_constraints", "forbidden_violations")


@dataclass(frozen=True)
class Idea:
    """`replaces` is the imported concept that it comes from, if it does."""

    action: str
    domain: str
    notes: str = ""
    replaces: str | None = None

    @property
    def name(self) -> str:
        return self.replaces or f"{self.domain}: {self.action}"

    @property
    def key(self) -> str:
        """The same when its notes, capitals or punctuation change."""
        return hash_json([self.replaces] if self.replaces else [self.domain, words(self.action)])[:32]


def ideas_in(path: Path, domains: Mapping[str, Domain]) -> list[Idea]:
    """Raises one `InputError` that lists every row which cannot be used."""
    ideas, findings = [], []
    for row in read_rows(path, _COLUMNS):
        action, named = for_terminal(row.text("action")), row.text("domain")
        notes = "\n".join(f"{header}: {cell}" for header, cell in row.others.items() if cell not in (None, ""))
        if not (words(action) and named):
            problem = "the row needs an action and a domain", "Fill both cells, or remove the row."
        elif len(action) > _LONGEST_ACTION or len(notes) > _LONGEST_NOTES:
            problem = (
                f"an action may have {_LONGEST_ACTION} characters, and its notes {_LONGEST_NOTES:,}",
                "Shorten it.",
            )
        elif domain := domain_named(named, domains):
            ideas.append(Idea(action, domain, notes))
            continue
        else:
            problem = (
                f'there is no domain "{named}"',
                did_you_mean(named, domains) or f"Use one of {', '.join(domains)}.",
            )
        findings.append(Finding.error("table", path, *problem, row.line))
    if findings or not ideas:
        raise InputError(findings or [Finding.error("table", path, "the table has no rows")], "Nothing was sent.")
    return ideas


def idea_of(case: Case, domains: Mapping[str, Domain]) -> Idea:
    named = domain_of(case, domains)
    if not (domain := domain_named(named, domains)):
        raise ImageTimeError(f'{case.id} is in the domain "{named}". Add that to catalog/domains.yaml first.')
    spec = json.dumps({key: case.spec[key] for key in _OF_A_SPEC if case.spec.get(key)}, ensure_ascii=False)
    notes = f"It replaces a case with this spec, much of which may be boilerplate: {spec[:_LONGEST_NOTES]}"
    return Idea(for_terminal(" ".join(case.action.split())), domain, notes, case.concept_id)


def domain_named(text: str, domains: Mapping[str, Domain]) -> str | None:
    """By its slug, name or folder. A name in two languages, as the authors' list has them, is read by its English."""
    known = {words(name): x.slug for x in domains.values() for name in (x.folder, x.name, x.slug)}
    return known.get(words(text)) or known.get(tuple(word for word in words(text) if word.isascii()))
