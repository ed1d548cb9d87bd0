"""Writing every file of a release. Each image is read once, checked, and written both plain and into its shard."""

import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from curation.core.files import write_file
from curation.core.hashing import hash_bytes
from curation.core.progress import Advance, progress
from curation.model.ancestors import ancestors_text
from curation.model.known_releases import KnownReleases
from curation.model.manifest import Entry, Manifest
from curation.model.paths import ANCESTORS, CARD, MANIFEST, NOTES
from curation.model.workspace import Workspace
from curation.release.build.staging import Staging
from curation.release.card import card_text
from curation.release.shards import Shard, plan_shards
from curation.release.tables import Tables

_MOST_THREADS = 4


class _Stopped(Exception):
    pass


def package(tables: Tables, workspace: Workspace, staging: Staging, notes: str | None) -> None:
    """Without `notes`, the release keeps those that the same content had before, if it had any."""
    files = tables.contents.files
    shards = list(plan_shards(tables.configs, files))
    card = card_text(tables, [shard.path for shard in shards], workspace)
    embedded = {path for shard in shards for path in shard.images}
    stop = Event()

    def put(path: str, data: bytes) -> None:
        if not staging.keep(path, sha256 := hash_bytes(data)):
            staging.write(path, data, sha256)

    def copy(path: str, advance: Advance, data: memoryview | None = None) -> None:
        if stop.is_set():
            raise _Stopped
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
            for path, data in (*tables.metadata(), (CARD, card.encode("utf-8"))):
                put(path, data)
            for path in files.keys() - embedded:
                copy(path, advance)
            for job in jobs:
                job.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    known = KnownReleases(workspace)
    kept = known.notes_path(_entries(staging))
    if notes is not None:
        write_file(kept, notes)
    if kept.is_file():
        put(NOTES, kept.read_bytes())
    put(MANIFEST, Manifest(tables.contents.about, _entries(staging)).to_bytes())
    put(ANCESTORS, ancestors_text(m for m in known.manifests if m != staging.made[MANIFEST].sha256).encode("utf-8"))


def _entries(staging: Staging) -> dict[str, Entry]:
    return {path: Entry(made.size, made.sha256) for path, made in staging.made.items()}
