"""Formats 1 and 2 named a judge whose model is a folder on this machine for that folder. It now goes by a hash."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import structs

from curation.core.cleaning import PATH, is_local_model
from curation.core.documents import load_json
from curation.core.errors import InputError
from curation.core.files import children, walk_files
from curation.core.names import composed, slug
from curation.store.config import public_model
from curation.store.manifest import About
from curation.store.records import PROVENANCE
from curation.store.snapshot import Kind, Snapshot
from curation.store.verdicts import Verdict


def judge_with_no_path(judge: str, provider_model: object) -> str:
    if not isinstance(provider_model, str) or not is_local_model(provider_model) or not slug(provider_model):
        return judge
    return judge.replace(f"-{slug(provider_model)}", f"-{public_model(provider_model)}", 1)


def judge_of_folder(folder: Path, configured_model: str) -> str:
    """A submitted verdict does not say which model gave it, so the first of each inner folder is tried."""
    files = (path for inner in children(folder) if inner.is_dir() for path in islice(walk_files(inner), 1))
    return judge_with_no_path(composed(folder.name), next(filter(None, map(_model_in, files)), configured_model))


def with_present_judges(release: Snapshot, about: About) -> Snapshot:
    """A release's verdicts under the names that a workspace has for their judges."""

    def verdicts() -> dict[str, Verdict]:
        stored = release.of(Kind.VERDICT).values()
        local = {x.judge: x.path for x in stored if x.provenance.provider_model == PATH}
        names = {judge: judge_with_no_path(judge, _model_in(path)) for judge, path in local.items()}
        renamed = (structs.replace(x, judge=names.get(x.judge, x.judge)) for x in stored)
        return {f"{x.judge}/{x.item}": x for x in renamed}

    return release.with_parts({Kind.VERDICT: verdicts}) if about.format_version < 3 else release


def _model_in(verdict: Path) -> object:
    with suppress(InputError, AttributeError):
        return load_json(verdict).data.get(PROVENANCE, {}).get("provider_model")
    return None
