"""The domains that `catalog/domains.yaml` lists."""

from dataclasses import dataclass
from pathlib import Path

from curation.core.documents import load_yaml
from curation.core.schemas import require_valid


@dataclass(frozen=True)
class Domain:
    """`folder` is the domain's name under `examples_by_domain/`."""

    slug: str
    name: str
    folder: str
    about: str = ""


def load_domains(path: Path) -> dict[str, Domain]:
    entries = require_valid(load_yaml(path), "domains")["domains"]
    return {entry["slug"]: Domain(**{"folder": entry["slug"], **entry}) for entry in entries}
