"""A whole release of ours that is being imported, and whether it is a version of the workspace's own benchmark."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import walk_files
from curation.core.hashing import hash_file
from curation.core.names import composed
from curation.ingest.paths import may_follow
from curation.migrate.merge_base import cleaned_base
from curation.model import paths
from curation.model.ancestors import read_ancestors
from curation.model.case import STATE_TABLE, Case
from curation.model.catalog import load_catalog
from curation.model.known_releases import KnownReleases
from curation.model.manifest import Manifest, is_newer_format, read_manifest
from curation.model.release_state import State, release_state
from curation.model.source_entries import CASE, Entries, release_entries
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class WholeRelease:
    """A release folder. `digest` is its manifest's hash, and `files` are the listed ones that are there."""

    manifest: Manifest
    digest: str
    ancestors: list[str]
    files: Mapping[str, Path]

    @classmethod
    def read(cls, folder: Path) -> "WholeRelease | None":
        """None for anything else, such as a part of a release or someone else's dataset."""
        path = folder / paths.MANIFEST
        if not path.is_file() or not may_follow(folder, path):
            return None
        try:
            manifest = read_manifest(path)
        except InputError as error:
            if is_newer_format(error):
                raise
            return None
        found = {composed(file.relative_to(folder).as_posix()): file for file in walk_files(folder)}
        files = {
            name: file
            for name, file in found.items()
            if name in manifest.files and (not file.is_symlink() or may_follow(folder, file))
        }
        return cls(manifest, hash_file(path), read_ancestors(folder), files)

    @cached_property
    def entries(self) -> Entries:
        return release_entries(self.manifest, self.files)

    @cached_property
    def state(self) -> State:
        return release_state(self.manifest, self.files, self.entries)

    @property
    def has_sources(self) -> bool:
        return self.manifest.about.format_version > 1

    @property
    def is_complete(self) -> bool:
        """Whether every file that is not derived is there."""
        return all(name in self.files or name.startswith("parquet/") for name in self.manifest.files)

    def base_in(self, workspace: Workspace) -> tuple[str, State] | None:
        """The digest and state of the last release that both this one and the workspace know."""
        known = KnownReleases(workspace)
        if base := known.latest_of([*self.ancestors, self.digest]):
            if not known.is_of_older_format(base):
                return base, known.state(base)
            is_whole = base == self.digest and self.is_complete
            return base, self.state if is_whole else cleaned_base(workspace, known.state(base))
        # A build of format 1 left no record but the release itself.
        folder = workspace.root / paths.DEFAULT_FOLDER
        is_ancestor = (folder / paths.MANIFEST).is_file() and hash_file(folder / paths.MANIFEST) in self.ancestors
        built = WholeRelease.read(folder) if is_ancestor else None
        return (built.digest, built.state) if built and built.is_complete else None

    def _has_in_other_form(self, case: Case) -> bool:
        """Whether one side has a case as a concept and the other as an import of that concept's spec."""
        theirs = self.entries.get(f"{CASE}{case.first_id}/{paths.SPEC_FILE}")
        if case.imported:
            return theirs is None and STATE_TABLE in case.spec
        return theirs is not None and not case.replaces

    def belongs_to(self, workspace: Workspace, repo_id: str | None) -> bool:
        """Whether this is a version of the workspace's benchmark. `repo_id` is where it was downloaded from.

        It is if the two share an ancestor. Otherwise it must have the same name, licence and credits, and share a case
        or the configured repo.
        """
        if KnownReleases(workspace).latest_of([*self.ancestors, self.digest]) or self.base_in(workspace):
            return True
        about, config = self.manifest.about, workspace.config
        catalog = load_catalog(workspace, skip_broken=True)
        cases = [*catalog.cases.values(), *catalog.set_aside]
        shared = [c for c in cases if any(paths.spec_path(i) in self.files for i in workspace.history.ids(c.id))]
        if self.has_sources and any(map(self._has_in_other_form, shared)):
            return False
        if cases and config.repo_id and config.repo_id in (about.repo_id, repo_id):
            return True
        return bool(shared) and (about.name, about.licence, about.credits) == (
            config.name,
            config.licence,
            config.credits,
        )
