"""`new`: a commented concept file to fill in."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template
from typing import Any

from curation.cases.canary import CANARY
from curation.cases.case import case_from_document, concept_of
from curation.core.documents import load_json
from curation.core.errors import ImageTimeError, InputError, display_path
from curation.core.files import write_file
from curation.core.names import WORD, composed, did_you_mean, folded, name_problem
from curation.core.resources import bundled
from curation.core.text import for_terminal, read_text
from curation.lint.draft import load_draft
from curation.lint.similarity import overlap, words
from curation.places.workspace import concept_paths, imported_spec_paths
from curation.store.workspace import Workspace

_SKELETON = Path(__file__).with_name("new_concept.yaml.txt")
_SCHEMA = "schemas/concept.schema.json"
_SMALL_WORDS = frozenset(
    ("and", "at", "by", "down", "for", "from", "in", "into", "of", "off", "on", "onto", "out", "to", "up", "with")
)
_SIMILAR = 0.2
_MOST_SIMILAR = 5


@dataclass(frozen=True)
class SimilarConcept:
    path: str
    action: str


@dataclass(frozen=True)
class NewConcept:
    """The file that was written, and the concepts whose actions are most like its own."""

    path: Path
    similar: tuple[SimilarConcept, ...]

    def to_json(self) -> dict[str, Any]:
        return {"path": display_path(self.path), "similar": [asdict(concept) for concept in self.similar]}


def new_concept(workspace: Workspace, domain: str, action: str) -> NewConcept:
    """Write `catalog/<domain>/<action>.yaml`, which fails validation until it is filled in. Nothing is overwritten.

    If an imported concept has the same id, the file says that it `replaces` that one.
    """
    if domain not in workspace.domains:
        hint = did_you_mean(domain, workspace.domains) or f"The domains are {', '.join(workspace.domains)}."
        raise ImageTimeError(f'There is no domain "{domain}". {hint}')
    action = for_terminal(composed(" ".join(action.split())))
    concept_id = id_for(action)
    if problem := name_problem(concept_id) or name_problem(f"{domain}_{concept_id}_v01"):
        raise ImageTimeError(f'"{action}" cannot name a file: {problem}. Give a short phrase, such as "peel a pear".')
    path = workspace.contained(workspace.catalog_dir / domain / f"{concept_id}.yaml")
    if (present := workspace.history.present_concept(name := f"{domain}_{concept_id}")) != name:
        raise ImageTimeError(f"{name} was renamed to {present}. Edit that, or word the action differently.")
    with workspace.lock():
        existing = concept_paths(workspace)
        for other in existing:
            if other.parent == path.parent and folded(other.stem) == concept_id:
                raise ImageTimeError(f"{display_path(other)} exists already. Edit it, or word the action differently.")
        specs = {concept_of(composed(spec.parent.name)): spec for spec in imported_spec_paths(workspace)}
        replaced = next((spec for spec in specs if folded(spec) == name), None)
        fields = {"replaces": f"replaces: {as_yaml(replaced)}\n" if replaced else ""}
        fields |= {"action": as_yaml(action), "schema": _schema_link(workspace), "canary": CANARY}
        write_file(path, Template(read_text(_SKELETON)).substitute(fields))
    return NewConcept(path, _similar(action, [*existing, *specs.values()]))


def id_for(action: str) -> str:
    return "_".join(re.findall(WORD, re.sub("['’]", "", folded(action))))


def as_yaml(text: str) -> str:
    return text if re.fullmatch(r"[^\W\d][\w ',-]*", text) else json.dumps(text, ensure_ascii=False)


def _schema_link(workspace: Workspace) -> str:
    """What lets an editor complete keys. The link is relative, since the installed schema's path would go into git."""
    if not (path := workspace.root / _SCHEMA).is_file():
        write_file(path := workspace.contained(workspace.cache_dir / _SCHEMA), bundled(_SCHEMA).read_bytes())
    return f"../../{path.relative_to(workspace.root).as_posix()}"


def stemmed(action: str) -> tuple[str, ...]:
    """The same for "pour milk into a glass" and "Pouring milk into glasses"."""
    return tuple(re.sub(r"(?<=\w{3})(ing|ed|es|(?<!s)s|e)$", "", word) for word in words(action))


def stems(action: str) -> set[str]:
    return set(stemmed(action)) - _SMALL_WORDS


def _similar(action: str, paths: list[Path]) -> tuple[SimilarConcept, ...]:
    scored = []
    for path in paths:
        with suppress(InputError):
            other = (case_from_document(load_json(path)) if path.suffix == ".json" else load_draft(path).concept).action
            scored.append((overlap(stems(action), stems(other)), SimilarConcept(display_path(path), other)))
    scored.sort(key=lambda pair: -pair[0])
    return tuple(concept for score, concept in scored[:_MOST_SIMILAR] if score >= _SIMILAR)
