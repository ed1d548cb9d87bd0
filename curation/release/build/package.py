"""Writing every file of a release. Each image is read once, checked, and written both plain and into its shard."""

import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from curation.core.files import write_file
from curation.core.progress import Advance, progress
from curation.release.build.staging import Staging
from curation.release.card import card_text
from curation.release.croissant import croissant_text
from curation.release.licences import licence_text
from curation.release.shards import Shard, plan_shards, release_memory
from curation.release.statements import statements_of
from curation.release.tables import Tables
from curation.store.lineage import KnownReleases
from curation.store.manifest import About, Listed, Manifest
from curation.store.paths import ANCESTORS, CARD, CROISSANT, LICENCE, MANIFEST, NOTES
from curation.store.snapshot import State
from curation.store.workspace import Workspace

_MOST_THREADS = 4


class _Stopped(Exception):
    pass


def package(tables: Tables, workspace: Workspace, staging: Staging) -> None:
    """Write the plain files, the tables, the card and the files for other tools."""
    files = tables.contents.files
    shards = list(plan_shards(tables.configs, files))
    statements = statements_of(tables.contents, model_written=workspace.config.model_written)
    card = card_text(tables, statements, [shard.path for shard in shards], workspace)
    embedded = {path for shard in shards for path in shard.images}
    stop = Event()

    def copy(path: str, advance: Advance, data: memoryview | None = None) -> None:
        if stop.is_set():
            raise _Stopped
        if path in staging.made:  # A sketch is in two columns of one row.
            return
        blob = files[path]
        if not staging.keep(path, blob.sha256):
            staging.write(path, blob.read() if data is None else data, blob.sha256)
        advance(1)

    def write_shard(shard: Shard, advance: Advance) -> None:
        def read_image(path: str, space: memoryview) -> None:
            files[path].read_into(space)
            copy(path, advance, space)

        if staging.keep(shard.path, recipe := shard.recipe):
            for path in shard.images:
                copy(path, advance)
        else:
            with staging.stream(shard.path, recipe) as sink:
                shard.write(sink, read_image)

    # Hashing and writing let other threads run, so the images go on while this thread makes the text files.
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    with progress("Packaging", len(files)) as advance, ThreadPoolExecutor(threads) as pool:
        try:
            jobs = [pool.submit(write_shard, shard, advance) for shard in shards]
            for path, pieces in (*tables.metadata(), (CARD, [card.encode("utf-8")])):
                staging.put(path, pieces)
            for path in (path for path in files if path not in embedded):
                copy(path, advance)
            for job in jobs:
                job.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    hashes = {shard.path: staging.made[shard.path].sha256 for shard in shards}
    staging.put(CROISSANT, [croissant_text(tables, statements, hashes).encode("utf-8")])
    if text := licence_text(tables.contents):
        staging.put(LICENCE, [text.encode("utf-8")])


def add_manifest(about: About, state: State, workspace: Workspace, staging: Staging, notes: str | None) -> None:
    """Write the notes, the manifest and the ancestors. Without `notes`, those that the same content had are kept."""
    release_memory()
    known = KnownReleases(workspace)
    kept = known.notes_path(_entries(staging))
    if notes is not None:
        write_file(kept, notes)
    if kept.is_file():
        staging.put(NOTES, [kept.read_bytes()])
    staging.put(MANIFEST, [Manifest(about, _entries(staging)).to_bytes()])
    lineage = known.next(staging.made[MANIFEST].sha256)
    staging.put(ANCESTORS, [lineage.to_bytes()])
    # Before the release is in place, so that none is ever pushed that the workspace does not know.
    known.add(lineage, lambda: state, is_built_here=True)


def _entries(staging: Staging) -> dict[str, Listed]:
    return {path: Listed(made.size, made.sha256) for path, made in staging.made.items()}
