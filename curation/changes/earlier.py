"""Opening the version that a REF names: a git ref, a release, or someone else's dataset. No picture is read."""

import logging
import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import children
from curation.core.hashing import hash_file
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import composed
from curation.core.progress import track
from curation.importers.foreign import ForeignSource
from curation.importers.init_from import with_published_prompt
from curation.importers.judges import published_prompt
from curation.importers.naming import ModelNames
from curation.importers.plan import ImportOptions
from curation.importers.table_files import TABLE_SUFFIXES
from curation.migrate.local_judges import with_present_judges
from curation.migrate.sources import completed_release, has_sources
from curation.places.fetch import Fetched, errors_at_source, fetched
from curation.places.git import find_commit, read_commit
from curation.places.release import ReleaseFolder, may_follow
from curation.places.sources import tree_of
from curation.places.workspace import Results
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.manifest import read_manifest
from curation.store.rankings import Rankings
from curation.store.references import ReferenceKind
from curation.store.snapshot import SOURCE_KINDS, Kind, Part
from curation.store.version import Version
from curation.store.workspace import CONFIG_FILE, Workspace

_SOURCES = ("cases", paths.SOURCE, paths.PROMPTS, paths.CARD, paths.MANIFEST)
_SCORES = ("evaluations", "scores", "metadata")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class EarlierVersion:
    """A version to compare with. `name` holds no local path.

    `not_compared` names the sources that it lacks. It has today's in their place, so they show no change. `references`
    are the digests of its real references by first id, and `rankings` its scores. Git holds neither. Someone else's
    scores are `imported_as_any_judge`. `records` are the hashes of its audits, and of its declarations that results
    outlast an edit.
    """

    name: str
    benchmark: Benchmark
    not_compared: tuple[str, ...]
    references: Mapping[str, str] | None = None
    rankings: Rankings | None = None
    imported_as_any_judge: bool = False
    records: Collection[str] = ()


@contextmanager
def earlier_version(now: Results, ref: str | os.PathLike[str], *, scores: bool = False) -> Iterator[EarlierVersion]:
    """The version at `ref`, with its verdicts if `scores`. Text that names both a commit and a folder is the commit."""
    workspace, source = now.workspace, os.fspath(ref)
    if isinstance(ref, str) and not re.match(r"(hf|https?):/", ref) and (commit := _commit(workspace, ref)):
        yield _at_commit(now, commit, ref)
        return
    skip = partial(_is_skipped, scores=scores)
    with fetched(source, workspace.downloads_dir, skip=skip) as found, errors_at_source(found):
        if release := ReleaseFolder.read(found.path) if found.path.is_dir() else None:
            # A damaged release is refused, since what it lost would be shown as new.
            for name in (name for name in release.missing if not skip(name)):
                release.locate(name)
            yield _of_release(now, release, scores=scores)
            return
        if not (found.path / "cases").is_dir():
            raise ImageTimeError(f"{source} is not a release: it has no {paths.MANIFEST} and no cases/ folder.")
        if (found.path / paths.RUBRIC).is_file():
            read_manifest(found.path / paths.MANIFEST)
        yield _of_dataset(now, found, skip)


def _commit(workspace: Workspace, ref: str) -> str | None:
    """The commit that `ref` names, or None if it names only a file or folder."""
    exists = bool(ref) and Path(ref).expanduser().exists()
    try:
        commit = find_commit(workspace.root, ref)
    except ImageTimeError as error:
        if exists:
            return None
        remedy = "Name a branch, tag or commit, a release folder, or hf://datasets/NAMESPACE/NAME[@REVISION]."
        raise ImageTimeError(f'There is no folder "{ref}", and {error} {remedy}') from None
    if exists:
        _log.warning('"%s" is taken as a git ref. For the folder of that name, write ./%s.', ref, ref)
    return commit


def _at_commit(now: Results, commit: str, ref: str) -> EarlierVersion:
    snapshot, today = read_commit(now.workspace.root, commit, ref), now.snapshot
    # A ref from before the workspace existed has none of these.
    files, lacking = dict(snapshot.of(Kind.FILE)), [] if Kind.CONFIG in snapshot.covered else [CONFIG_FILE]
    for place in (paths.DOMAINS, "templates", paths.PROMPTS):
        if not tree_of(files)(place):
            files |= tree_of(today.of(Kind.FILE))(place)
            lacking.append(place)
    parts: dict[Kind, Part] = {Kind.FILE: files}
    if untracked := {
        x: spec for x, spec in today.of(Kind.SPEC).items() if now.workspace.cases_dir in spec.path.parents
    }:
        prompts = {name: x for name, x in today.of(Kind.PROMPT).items() if name.partition("/")[0] in untracked}
        parts |= {
            Kind.SPEC: {**untracked, **snapshot.of(Kind.SPEC)},
            Kind.PROMPT: {**prompts, **snapshot.of(Kind.PROMPT)},
        }
        lacking.append("the imported cases in data/cases/")
    benchmark = Benchmark(snapshot.with_parts(parts).completed_from(today.only(SOURCE_KINDS)), skip_broken=True)
    name = f"{benchmark.config.name} {benchmark.config.version} at commit {commit[:12]}"
    return EarlierVersion(name, benchmark, tuple(lacking))


def _of_release(now: Results, release: ReleaseFolder, *, scores: bool) -> EarlierVersion:
    snapshot = with_present_judges(release.snapshot(), about := release.manifest.about)
    benchmark = Benchmark(completed_release(snapshot.only(SOURCE_KINDS), about, now.snapshot.only(SOURCE_KINDS)))
    lacking = () if has_sources(about) else ("templates", "the configured judge", "the models' parameters")
    real = ((name, x) for name, x in snapshot.of(Kind.REFERENCE).items() if x.kind is not ReferenceKind.SKETCH)
    stored = track(snapshot.of(Kind.VERDICT).values(), "Reading earlier verdicts") if scores else ()
    verdicts = [
        verdict.for_case(benchmark.history.present_id(verdict.item.case_id))
        for verdict in stored
        if verdict.item.model not in now.history.withdrawn
    ]
    rankings = Rankings(verdicts, about.judge, about.declaration, now.equal_texts)
    folders = (f"{paths.KEPT}/", f"{paths.AUDITS}/")
    records = {listed.sha256 for name, listed in release.manifest.files.items() if name.startswith(folders)}
    name, references = f"{about.name} {about.version}", {x: y.digest for x, y in real}
    return EarlierVersion(name, benchmark, lacking, references, rankings, records=records)


def _of_dataset(now: Results, found: Fetched, skip: Callable[[str], bool]) -> EarlierVersion:
    """It has at most its cases, its scores and a judge prompt."""
    today = now.snapshot.only((Kind.FILE, Kind.CONFIG))
    today = today.with_parts({Kind.WITHDRAWN: now.snapshot.of(Kind.WITHDRAWN)})
    start = with_published_prompt(today, found, model_written=now.config.model_written)
    plan = ForeignSource(now.workspace, found, ImportOptions(), ModelNames.of(now), skip=skip).plan(Version(start))
    if plan.errors:
        raise InputError(plan.errors, f"{found.name} cannot be read, so nothing was compared.")
    has_prompt = published_prompt(now.benchmark, found.path) is not None
    lacking = ("templates", "domains", "rubric.yaml", CONFIG_FILE, *(() if has_prompt else ("the judge prompt",)))
    name, version = found.name if found.address else "an earlier dataset, which states no version", plan.merge.version
    return EarlierVersion(name, version.benchmark, lacking, dict(_references_in(now, found)), version.rankings, True)


def _is_skipped(name: str, *, scores: bool) -> bool:
    top, suffix = name.partition("/")[0], PurePosixPath(name).suffix.lower()
    if suffix in IMAGE_SUFFIXES or name == paths.RECORDS:
        return True
    is_score = top in (name, *_SCORES) and suffix in (".json", *TABLE_SUFFIXES)
    return not (top in _SOURCES or name == paths.SOURCES or (scores and is_score))


def _references_in(now: Results, found: Fetched) -> Iterator[tuple[str, str]]:
    if not found.tree:
        for path in (path for case in children(found.path / "cases") for path in children(case / "references")):
            case_id = _case_of_reference(path.relative_to(found.path).as_posix())
            if case_id and may_follow(found.path, path):
                yield case_id, hash_file(path)
        return
    from curation.core.hub import has_content

    root = found.root or found.path
    for name, stored in found.tree.items():
        inside = (root / name).is_relative_to(found.path)
        if inside and (case_id := _case_of_reference((root / name).relative_to(found.path).as_posix())):
            if stored.lfs:
                yield case_id, stored.lfs.sha256
            else:
                # The Hub gives no SHA-256 for a file that it keeps in git itself.
                ours = now.reference(case_id)
                yield case_id, ours.digest if ours and has_content(stored, ours.path) else f"git blob {stored.blob_id}"


def _case_of_reference(name: str) -> str | None:
    path = PurePosixPath(composed(name))
    is_reference = len(path.parts) == 4 and path.match("cases/*/references/reference.*")
    return path.parts[1] if is_reference and path.suffix.lower() in IMAGE_SUFFIXES else None
