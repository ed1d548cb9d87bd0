"""`examples_by_domain/`: the first case of each domain, with its standard prompt."""

from collections.abc import Mapping
from pathlib import Path

from curation.cases.case import Case
from curation.cases.prompts import Prompts
from curation.cases.settings import STANDARD
from curation.store.workspace import Workspace


def example_files(workspace: Workspace, cases: Mapping[str, Case], prompts: Prompts) -> dict[Path, str | None]:
    """What each file should hold. None marks one that should not exist, since its domain has no concept."""
    first: dict[str, Case] = {}
    for case in cases.values():
        if not case.imported:
            first.setdefault(workspace.domain_of(case), case)
    files: dict[Path, str | None] = {}
    for slug, domain in workspace.domains.items():
        example, folder = first.get(slug), workspace.examples_dir / domain.folder
        files[folder / "case_id.txt"] = f"{example.id}\n" if example else None
        files[folder / f"{STANDARD}.md"] = prompts.text(example, STANDARD) if example else None
    return files
