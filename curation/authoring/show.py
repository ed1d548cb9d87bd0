"""`show`: one case or concept as a reviewer needs to see it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.authoring.columns import Column, columns, write_storyboard
from curation.cases.briefing import specification
from curation.cases.case import Case, case_from_document, concept_of
from curation.cases.catalog import CONCEPT_SUFFIXES
from curation.cases.compiler import compile_concept
from curation.cases.concept import load_concept
from curation.cases.settings import SETTINGS
from curation.core.documents import load_json
from curation.core.errors import ImageTimeError, display_path
from curation.core.names import composed, did_you_mean, folded, safe_name
from curation.core.resources import bundled
from curation.core.typed import plain
from curation.places.workspace import WorkspaceBenchmark, concept_paths, draft_paths, imported_spec_paths
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class ShownCase:
    """`storyboard` is None if none was asked for, or the case has no state table.

    `specifications` are what a judge is told, by setting.
    """

    case_id: str
    action: str
    columns: tuple[Column, ...]
    prompts: Mapping[str, str]
    storyboard: Path | None
    specifications: Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Shown:
    cases: tuple[ShownCase, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "cases": [
                {**plain(case), "storyboard": case.storyboard and display_path(case.storyboard)} for case in self.cases
            ]
        }


def show(
    workspace: Workspace | None,
    name: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    images: bool = True,
) -> Shown:
    """The columns, prompts and storyboard of a case, or of each variant of a concept.

    `name` is a case id, a concept's id with or without its domain, or a concept or spec file. Storyboards go to the
    folder `out`: by default `data/storyboards/`, or the current folder outside a workspace. An `out` that ends in
    `.png` is the first case's storyboard itself.
    """
    path = Path(name)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path's, this takes a name that is too long for a file
        workspace = Workspace.around(path.parent) or workspace
        cases = _read(workspace or Workspace(bundled()), path.absolute())
    elif path.suffix.lower() in (*CONCEPT_SUFFIXES, ".json"):
        raise ImageTimeError(f"{path} does not exist.")
    else:
        workspace = workspace or Workspace.find()
        cases = _find(workspace, composed(os.fspath(name)))
    target = Path(out) if out else workspace.contained(workspace.storyboards_dir) if workspace else Path()
    prompts, shown = WorkspaceBenchmark(workspace or Workspace(bundled())).prompts, []
    for case in cases:
        picture = target if target.suffix.lower() == ".png" else target / f"{safe_name(case.id, 'case')}.png"
        wanted = images and (picture != target or case is cases[0])
        texts = {prompt: prompts.text(case, prompt) for prompt in prompts.names(case)}
        told = {name: specification(case, name) for name in SETTINGS if prompts.has_setting(case, name)}
        storyboard = write_storyboard(case, picture) if wanted else None
        shown.append(ShownCase(case.id, case.action, columns(case), texts, storyboard, told))
    return Shown(tuple(shown))


def _read(workspace: Workspace, path: Path) -> list[Case]:
    if path.suffix.lower() == ".json":
        return [case_from_document(load_json(path))]
    return compile_concept(
        load_concept(path), path, workspace.config.spec_version, WorkspaceBenchmark(workspace).shapes
    )


def _find(workspace: Workspace, name: str) -> list[Case]:
    """By file name, so that a fault in another file does not stand in the way."""
    concepts = [*concept_paths(workspace), *draft_paths(workspace)]
    ids = {path: composed(f"{path.parent.name}_{path.stem}") for path in concepts}
    ids |= {path: composed(path.parent.name) for path in imported_spec_paths(workspace)}
    wanted = folded(workspace.history.present_id(name))
    found: list[Case] = []
    for path, own in ((path, folded(own)) for path, own in ids.items()):
        if wanted in (own, own.partition("_")[2], concept_of(own)):
            found += _read(workspace, path)
        elif concept_of(wanted) in (own, own.partition("_")[2]):
            found += [case for case in _read(workspace, path) if folded(case.id).endswith(wanted)]
    found = [case for case in found if not (case.imported and any(o.replaces == case.concept_id for o in found))]
    if not found:
        choices = [*ids.values(), *(own.partition("_")[2] for own in ids.values())]
        raise ImageTimeError(f'There is no case, concept or file "{name}". {did_you_mean(name, choices)}'.strip())
    return found
