"""`init --from`: a workspace that carries on from a release, ours or the authors'."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from curation.core.errors import InputError
from curation.core.files import read_bytes, walk_files, write_file
from curation.core.findings import display_path
from curation.core.limits import TABLE_BYTES
from curation.ingest.fetch import Fetched, fetched
from curation.ingest.imported import Imported, report
from curation.ingest.importer import ImportJob, ImportOptions, errors_at_source, write_sources
from curation.ingest.paths import may_follow, release_root
from curation.ingest.plan_judges import published_prompt
from curation.ingest.whole_release import WholeRelease
from curation.model import paths
from curation.model.init import init_workspace, require_no_workspace, write_workspace
from curation.model.sets import write_taken_set
from curation.model.shared_config import shared_config
from curation.model.source_entries import CASE, CONFIG, Entries, changed_files, config_entries, workspace_entries
from curation.model.workspace import DOWNLOADS, Workspace


def init_from(directory: str | os.PathLike[str], source: str | os.PathLike[str]) -> Imported:
    """Make a workspace with all that a release holds. `source` is a folder or `hf://datasets/NS/NAME[@rev]`.

    From a release of ours, it has the same concepts, templates, rubric, history and configuration, so that `build`
    gives the same bytes. Back ends, servers and key names never come from a release. From the authors' dataset, it has
    their judge prompt as its default. The cases that it took are listed in `sets/release-VERSION.txt`, or for a dataset
    that we did not build in `sets/published.txt`. If this is interrupted, run it again.
    """
    root = Path(directory)
    require_no_workspace(root)
    with fetched(os.fspath(source), root / DOWNLOADS) as found:
        return fill_workspace(root, found)


def fill_workspace(root: Path, found: Fetched, *, skip: Callable[[str], bool] | None = None) -> Imported:
    """`init_from` for a source that is on this machine. Bad input is refused before anything is written in `root`.

    A file is not opened if `skip` is true for its path within the source.
    """
    with errors_at_source(found), TemporaryDirectory(prefix="imagetime-") as scratch:
        if skip:
            return fill_workspace(root, _copy_without(skip, found, Path(scratch).resolve() / "source"))
        draft, release = init_workspace(scratch, empty=True), WholeRelease.read(found.path)
        ours = workspace_entries(draft)
        theirs = _from_release(draft, ours, release) if release else _from_dataset(draft, ours, found)
        write_sources(draft, changed_files(draft, ours, theirs), keep=False)
        job = ImportJob(draft, found, ImportOptions(), own=True)
        job.check(draft)
        files = {path.relative_to(draft.root).as_posix(): path.read_bytes() for path in walk_files(draft.root)}
        workspace = write_workspace(root, files)
        try:
            plan, sources = job.apply(workspace)
            if case_ids := [case.id for case in plan.cases.values()]:
                write_taken_set(workspace, case_ids, of_release=release is not None)
        except BaseException:
            # Without this file the folder is no workspace yet, so the same command can finish it.
            workspace.config_path.unlink()
            raise
        return report(plan, sources, job.offers, found)


def _copy_without(skip: Callable[[str], bool], found: Fetched, folder: Path) -> Fetched:
    folder.mkdir()
    for path in walk_files(found.path):
        if not skip(name := path.relative_to(found.path).as_posix()):
            if path.is_symlink() and not may_follow(found.path, path):
                raise InputError.at("link", path, "this link leads out of the source", "Replace it with a copy.")
            write_file(folder / name, read_bytes(path, TABLE_BYTES))
    return replace(found, path=folder, root=folder, address=display_path(found.path))


def _from_release(draft: Workspace, ours: Entries, release: WholeRelease) -> Entries:
    if release.has_sources:
        return release.entries
    # Format 1 has the rubric, the judge prompts and the names. Its cases are imported, and the rest is as bundled.
    about = release.manifest.about
    if about.domains != {slug: domain.name for slug, domain in draft.domains.items()}:
        domains = [{"slug": slug, "name": name} for slug, name in about.domains.items()]
        write_file(draft.domains_path, yaml.safe_dump({"domains": domains}, sort_keys=False, allow_unicode=True))
    listed = {f"{CONFIG}models/{model_id}" for model_id in about.models}
    kept = {
        key: entry
        for key, entry in ours.items()
        if key != f"{CONFIG}spec_version"
        and (not key.startswith(f"{CONFIG}models/") or key.rpartition("/")[0] in listed)
    }
    return kept | {key: entry for key, entry in release.entries.items() if not key.startswith(CASE)}


def _from_dataset(draft: Workspace, ours: Entries, found: Fetched) -> Entries:
    """Someone else's dataset gives its judge prompt. Who will write the concepts that join it is not known."""
    shared = shared_config(draft.config) | {"model_written": False}
    if prompt := published_prompt(draft, release_root(found.path)):
        prompt.store(draft)
        shared["judge/prompt"] = paths.judge_prompt_path(prompt.label)
    return ours | config_entries(shared, draft.config_path)
