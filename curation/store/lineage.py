"""Which release descends from which: `.ancestors.json`, and a workspace's record in `data/releases/`.

A release's id is the hash of its manifest. One that returns to the content of an earlier release, as a rollback does,
gets an id of its own, so that it comes after what it undoes. The file is not listed in the manifest, so the same
content has the same manifest whoever built it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Struct

from curation.core.documents import load_json
from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.text import read_text
from curation.core.typed import Hash, about, read_record, record_text
from curation.store import paths
from curation.store.manifest import Listed
from curation.store.snapshot import State
from curation.store.workspace import Workspace

_REPOS = "repos.txt"


class Ancestors(Struct, omit_defaults=True):
    manifests: Annotated[tuple[Hash, ...], about("The ids of the earlier releases, oldest first.")]
    id: Annotated[Hash | None, about("Its own id, if that is not its manifest's hash.", null=False)] = None
    built: Annotated[
        Hash | None, about("The manifest's hash before a push gave the release its repo's name.", null=False)
    ] = None


@dataclass(frozen=True)
class Lineage:
    """A release: the hash of its `manifest`, its `id`, and the ids of those that it descends from, oldest first.

    `manifest` is as it was built. One that `is_addressed` has since been given the name of the repo that it went to.
    """

    manifest: str
    id: str
    ancestors: tuple[str, ...] = ()
    is_addressed: bool = False

    @classmethod
    def after(cls, earlier: Sequence[str], manifest: str) -> "Lineage":
        """Of a release that follows these."""
        is_return = manifest in earlier
        return cls(manifest, hash_json([manifest, earlier[-1]]) if is_return else manifest, tuple(earlier))

    @property
    def ids(self) -> tuple[str, ...]:
        return (*self.ancestors, self.id)

    def descends_from(self, other: "Lineage") -> bool:
        """The workspace that made a rollback may know it only by its content. It has seen nothing that that undid."""
        if other.id in self.ids:
            return True
        earlier = other.ancestors
        same = {other.manifest, *(hash_json([other.manifest, before]) for before in earlier)}
        places = [place for place, known in enumerate(earlier) if known in same and known in self.ids]
        return bool(places) and set(self.ids).isdisjoint(earlier[places[-1] + 1 :])

    def published_over(self, other: "Lineage") -> "Lineage":
        """This release once it has taken the other's place, so that whoever knew that one sees this as a change."""
        earlier = list(dict.fromkeys([*other.ids, *self.ancestors]))
        own = Lineage.after(earlier, self.manifest) if self.id in earlier else self
        return replace(self, id=own.id, ancestors=tuple(earlier))

    def to_bytes(self) -> bytes:
        own_id, built = None if self.id == self.manifest else self.id, self.manifest if self.is_addressed else None
        return record_text(Ancestors(self.ancestors, own_id, built)).encode("utf-8")


def read_lineage(folder: Path, manifest: str) -> Lineage:
    path = folder / paths.ANCESTORS
    stored = read_record(load_json(path), "ancestors", Ancestors) if path.is_file() else Ancestors(())
    built = stored.built or manifest
    return Lineage(built, stored.id or built, stored.manifests, is_addressed=bool(stored.built))


class KnownReleases:
    """The releases that a workspace has built or taken in. `ids` are theirs and their ancestors', oldest first.

    A later import is merged against the last release that both sides know, so each one's state is stored, as its
    differences from the one before.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._folder = workspace, workspace.contained(workspace.releases_dir)
        with self._reading():
            self.ids = list(read_lineage(self._folder, "").ancestors)

    def latest_of(self, ids: Iterable[str]) -> str | None:
        """The last of these whose state is stored."""
        return next((x for x in reversed(list(ids)) if x in self.ids and self._path(x).is_file()), None)

    def stored(self, release: str) -> dict[str, Any]:
        with self._reading():
            return dict(json.loads(self._path(release).read_bytes()))

    def state(self, release: str | None) -> State:
        steps = []
        with self._reading():
            while release:
                steps.append(self.stored(release))
                release = steps[-1]["after"]
            merged = {key: digest for step in reversed(steps) for key, digest in step["changed"].items()}
        return {key: digest for key, digest in merged.items() if digest is not None}

    def next(self, manifest: str) -> Lineage:
        """The lineage of a release that is built here. Building the latest one again gives no new release."""
        if (last := self.latest_of(self.ids[-1:])) and self.stored(last).get("manifest", last) == manifest:
            return Lineage(manifest, last, tuple(self.ids[:-1]))
        return Lineage.after(self.ids, manifest)

    def add(self, lineage: Lineage, state: Callable[[], State], *, is_built_here: bool = False) -> None:
        """An old release that is imported again keeps its place, or it would be taken for the latest common one."""
        with self._workspace.lock():
            self.ids = KnownReleases(self._workspace).ids
            if not self._path(lineage.id).is_file():
                before, now = self.state(after := self.latest_of(self.ids)), state()
                changed = {key: now.get(key) for key in before | now if before.get(key) != now.get(key)}
                step = {"after": after, "changed": changed, "manifest": lineage.manifest, "built": is_built_here}
                write_file(self._path(lineage.id), json.dumps(step), durable=True)
            if lineage.id not in self.ids:
                self.ids = [*(known for known in self.ids if known not in lineage.ids), *lineage.ids]
            write_file(self._folder / paths.ANCESTORS, Lineage("", "", (*self.ids,)).to_bytes(), durable=True)

    @property
    def first_published(self) -> str | None:
        """The oldest whose state is stored, unless it was built here and nothing has been pushed or taken."""
        first = self.latest_of(reversed(self.ids))
        return None if first and self.stored(first).get("built") and not (self._folder / _REPOS).is_file() else first

    @property
    def repos(self) -> set[str]:
        """The Hub repos that are this benchmark's: the configured one, and any that was pushed to or taken from."""
        path, configured = self._folder / _REPOS, self._workspace.config.repo_id
        return {name.lower() for name in (*(read_text(path).split() if path.is_file() else ()), configured) if name}

    def add_repo(self, repo_id: str) -> None:
        with self._workspace.lock():
            earlier = read_text(path) if (path := self._folder / _REPOS).is_file() else ""
            if repo_id.lower() not in earlier.split():
                write_file(path, f"{earlier}{repo_id.lower()}\n")

    def notes_path(self, files: Mapping[str, Listed]) -> Path:
        """Where the notes of the release with these files are kept, so that building it again does not drop them."""
        content = {path: entry.sha256 for path, entry in files.items() if path != paths.NOTES}
        return self._folder / f"notes-{hash_json(content)[:32]}.md"

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (InputError, FileNotFoundError, ValueError, KeyError, TypeError) as error:
            remedy = "Remove this folder, which holds no result. Import the published release before the next push."
            raise InputError.at("unreadable", self._folder, "the record of releases is damaged", remedy) from error

    def _path(self, release: str) -> Path:
        return self._folder / f"{release}.json"
