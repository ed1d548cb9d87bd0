"""The domains that `catalog/domains.yaml` lists."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from curation.cases.case import Case
from curation.core.documents import Document, load_yaml
from curation.core.schemas import require_valid


@dataclass(frozen=True)
class Domain:
    """`folder` is the domain's name under `examples_by_domain/`."""

    slug: str
    name: str
    folder: str
    about: str = ""


def load_domains(path: Path) -> dict[str, Domain]:
    return domains_from_document(load_yaml(path))


def domains_from_document(document: Document) -> dict[str, Domain]:
    entries = require_valid(document, "domains")["domains"]
    return {entry["slug"]: Domain(**{"folder": entry["slug"], **entry}) for entry in entries}


def domain_of(case: Case, slugs: Container[str]) -> str:
    """The slug that begins the case's id, else the domain that its spec names, else `unknown`."""
    prefix = case.id.partition("_")[0]
    return prefix if prefix in slugs else case.text("domain") or "unknown"
