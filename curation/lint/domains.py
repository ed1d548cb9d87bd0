"""The rule on `catalog/domains.yaml`, beyond its schema."""

from collections.abc import Iterator
from pathlib import Path

from curation.core.documents import load_yaml
from curation.core.errors import Finding
from curation.core.names import folded, name_problem
from curation.core.schemas import require_valid
from curation.lint.rule import Rule

BAD_DOMAIN = Rule(
    "bad-domain",
    "warning",
    what="Two domains share a slug, a name or a folder, or a slug or folder cannot name a folder on every system.",
    why="One would take the other's place in the tables, or overwrite its example.",
    remedy="Give each domain its own slug, name and folder.",
)


def check_domains(path: Path) -> Iterator[Finding]:
    """May also raise `InputError`."""
    document = load_yaml(path)
    lines: dict[tuple[str, str], int] = {}
    for index, entry in enumerate(require_valid(document, "domains")["domains"]):
        findings = []
        for key in ("slug", "name", "folder"):
            value, keys = entry.get(key, entry["slug"]), ("domains", index, key)
            if first := lines.get((key, folded(value))):
                findings.append(BAD_DOMAIN.at(document, keys, f'the {key} "{value}" is taken on line {first}'))
            elif key != "name" and (problem := name_problem(value)):
                message = f'"{value}" cannot be a {key}: {problem}'
                findings.append(BAD_DOMAIN.at(document, keys, message, "Choose another."))
            lines.setdefault((key, folded(value)), document.line(*keys))
        yield from findings[:1]  # the folder is the slug unless it is given, so it would repeat the slug's fault
