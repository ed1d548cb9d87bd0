"""`init --from`: a workspace that carries on from a release, ours or the authors'."""

import os
from itertools import chain, count
from pathlib import Path

from curation.cases.sets import OF_RELEASE, set_file_name, set_text
from curation.core.names import slug
from curation.core.resources import bundled
from curation.importers.foreign import ForeignSource
from curation.importers.imported import Imported, report
from curation.importers.judges import published_prompt
from curation.importers.labels import release_root
from curation.importers.naming import ModelNames
from curation.importers.own_release import OwnRelease, whole_snapshot
from curation.importers.plan import ImportOptions
from curation.places.fetch import Fetched, errors_at_source, fetched
from curation.places.release import ReleaseFolder
from curation.places.workspace import new_sources
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.init import require_no_workspace, shipped_files, write_workspace
from curation.store.kinds import KINDS
from curation.store.shared_config import edit_config
from curation.store.snapshot import SOURCE_KINDS, Change, Key, Kind, Snapshot, Value
from curation.store.version import Version
from curation.store.workspace import CONFIG_FILE, DOWNLOADS, Workspace
from curation.versions.apply import CheckedImages, source_changes
from curation.versions.diff import differences

_PUBLISHED = "published"


def init_from(directory: str | os.PathLike[str], source: str | os.PathLike[str]) -> Imported:
    """Make a workspace with all that a release holds. `source` is a folder or `hf://datasets/NS/NAME[@rev]`.

    From a release of ours, it has the same concepts, templates, rubric, history and configuration, so that `build`
    gives the same bytes. Back ends, servers and key names never come from a release. From the authors' dataset, it has
    their judge prompt as its default. The cases that it took are listed in `sets/release-VERSION.txt`, or for a dataset
    that we did not build in `sets/published.txt`. If this is interrupted, run it again.
    """
    root, images = Path(directory), CheckedImages()
    require_no_workspace(root)
    with fetched(os.fspath(source), root / DOWNLOADS) as found, errors_at_source(found):
        shipped, release = new_sources(), ReleaseFolder.read(found.path) if found.path.is_dir() else None
        if release:
            own = OwnRelease(release, found, ImportOptions())
            sources = whole_snapshot(release, own.snapshot).only(SOURCE_KINDS).completed_from(shipped)
            plan = own.plan(Version(sources), None)
        else:
            start = Version(with_published_prompt(shipped, found))
            plan = ForeignSource(Workspace(bundled()), found, ImportOptions(), ModelNames(start.config)).plan(start)
        plan.require_sound(images)
        files, changes = shipped_files(empty=True), differences(shipped, plan.merge.snapshot, SOURCE_KINDS)
        changed = files | source_changes(Benchmark(shipped), changes, text := files[CONFIG_FILE].decode("utf-8"))
        # Changes have no order, and the models should keep theirs.
        shared = (side.values_of(Kind.CONFIG) for side in (shipped, plan.merge.snapshot))
        changed[CONFIG_FILE] = edit_config(text, *shared).encode("utf-8")
        workspace = write_workspace(root, {name: content for name, content in changed.items() if content is not None})
        try:
            with workspace.lock("render"):
                # The specs are named again for their credits.
                stored = (change for change in plan.merge.changes if change.key.kind in KINDS)
                specs = plan.merge.snapshot.of(Kind.SPEC).items()
                plan.write(workspace, images, [*(Change(Key(Kind.SPEC, x), spec, spec) for x, spec in specs), *stored])
            _write_taken_set(workspace, plan.merge.version, of_release=release is not None)
        except BaseException:
            # Without this file the folder is no workspace yet, so the same command can finish it.
            workspace.config_path.unlink()
            raise
        return report(plan, found, ())


def with_published_prompt(sources: Snapshot, found: Fetched, *, model_written: bool = False) -> Snapshot:
    """Someone else's dataset gives its judge prompt. Who will write the concepts that join it is not known."""
    values: dict[str, object] = {} if model_written else {"model_written": False}
    files = {}
    if prompt := published_prompt(Benchmark(sources), release_root(found.path)):
        files, values["judge/prompt"] = prompt.files, paths.judge_prompt_path(prompt.label)
    config = {key: Value(value, Path(CONFIG_FILE)) for key, value in values.items()}
    return Snapshot({Kind.FILE: files, Kind.CONFIG: config}, ()).completed_from(sources)


def _write_taken_set(workspace: Workspace, version: Version, *, of_release: bool) -> None:
    """List the cases that were taken, unless a set of that name came with them and lists the same."""
    sets, first = version.benchmark.sets, f"{OF_RELEASE}{slug(version.config.version)[:60]}".rstrip("._-")
    # The release may hold a set of this name, if cases were added without a new version.
    names = chain([first], (f"{first}-{number}" for number in count(2))) if of_release else [_PUBLISHED]
    if version.cases and not (_PUBLISHED in sets and sets[_PUBLISHED].holds_all(version.cases)):
        name = next(name for name in names if name not in sets or sets[name].holds_all(version.cases))
        workspace.replace_file(workspace.contained(workspace.root / set_file_name(name)), set_text(version.cases))
