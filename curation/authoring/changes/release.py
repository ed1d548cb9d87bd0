"""A release, ours or the authors', as a temporary workspace. No sheet or picture is downloaded or decoded."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from curation.authoring.changes.version import EarlierVersion, VersionKind, copy_source
from curation.core.documents import load_json
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import children
from curation.core.hashing import hash_file
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import composed
from curation.core.progress import track
from curation.ingest.fetch import Fetched, fetched
from curation.ingest.importer import errors_at_source
from curation.ingest.init_from import fill_workspace
from curation.ingest.paths import may_follow
from curation.ingest.table_files import TABLE_SUFFIXES
from curation.ingest.whole_release import WholeRelease
from curation.model import paths
from curation.model.config import ModelConfig
from curation.model.judge_prompt import JudgePrompt
from curation.model.manifest import read_manifest
from curation.model.rankings import Rankings
from curation.model.references import ReferenceKind, load_reference, record_of
from curation.model.results import Results
from curation.model.verdicts import read_verdict
from curation.model.workspace import Workspace

_SOURCES = ("cases", paths.SOURCE, paths.PROMPTS, paths.CARD, paths.MANIFEST)
_SCORES = ("evaluations", "scores", "metadata")


def version_of_release(workspace: Workspace, source: str, root: Path, *, scores: bool) -> EarlierVersion:
    """Make a workspace of the release in `root`. Of the real one, only the download cache is written to."""
    skip = partial(_is_skipped, scores=scores)
    with fetched(source, workspace.downloads_dir, skip=skip) as found, errors_at_source(found):
        release = _read(found, source, scores=scores)
        try:
            # Our own verdicts are read where they lie, which is quicker than importing them.
            fill_workspace(root, found, skip=partial(_is_skipped, scores=scores and release is None))
        except InputError as error:
            raise InputError(error.findings, f"{source} cannot be read, so nothing was compared.") from None
        if release is None:
            return _version_of_dataset(Workspace(root), workspace, found, scores=scores)
        return _version_of_ours(Workspace(root), workspace, release, scores=scores)


def _version_of_ours(
    earlier: Workspace, workspace: Workspace, release: WholeRelease, *, scores: bool
) -> EarlierVersion:
    about, rankings = release.manifest.about, None
    lacking = () if release.has_sources else _complete_format_1(earlier, workspace)
    if scores:
        files = [(path, *names) for name, path in release.files.items() if (names := paths.verdict_at(name))]
        verdicts = [read_verdict(*file) for file in track(files, "Reading earlier verdicts")]
        rankings = Rankings(verdicts, about.judge, about.declaration, by_protocol=release.has_sources)
    kind = VersionKind.RELEASE if release.has_sources else VersionKind.FORMAT_1
    references = dict(_real_references(release))
    return EarlierVersion(kind, f"{about.name} {about.version}", Results(earlier), references, lacking, rankings)


def _version_of_dataset(earlier: Workspace, workspace: Workspace, found: Fetched, *, scores: bool) -> EarlierVersion:
    lacking = _complete_dataset(earlier, workspace)
    name, results = found.name if found.address else "an earlier dataset, which states no version", Results(earlier)
    references = dict(_dataset_references(workspace, found))
    return EarlierVersion(VersionKind.DATASET, name, results, references, lacking, results.rankings if scores else None)


def _is_skipped(name: str, *, scores: bool) -> bool:
    top, suffix = name.partition("/")[0], PurePosixPath(name).suffix.lower()
    if suffix in IMAGE_SUFFIXES or name == paths.RECORDS:
        return True
    is_score = top in (name, *_SCORES) and suffix in (".json", *TABLE_SUFFIXES)
    return not (top in _SOURCES or name == paths.SOURCES or (scores and is_score))


def _read(found: Fetched, source: str, *, scores: bool) -> WholeRelease | None:
    """None for someone else's dataset. A damaged release is refused, since what it lost would be shown as new."""
    if not (release := WholeRelease.read(found.path) if found.path.is_dir() else None):
        if not (found.path / "cases").is_dir():
            raise ImageTimeError(f"{source} is not a release: it has no {paths.MANIFEST} and no cases/ folder.")
        if (found.path / paths.RUBRIC).is_file():
            read_manifest(found.path / paths.MANIFEST)
        return None
    for name in release.manifest.files:
        if name not in release.files and not _is_skipped(name, scores=scores):
            message = f"{name} is listed, but is not there"
            raise InputError.at("missing-file", found.path / paths.MANIFEST, message, "Name a whole release.")
    return release


def _real_references(release: WholeRelease) -> Iterator[tuple[str, str]]:
    for name, entry in release.manifest.files.items():
        if case_id := _case_of_reference(name):
            qc = load_json(path).data if (path := release.files.get(paths.reference_qc_path(case_id))) else {}
            if (record := record_of(qc, entry.sha256)).kind is not ReferenceKind.SKETCH:
                yield case_id, record.original_sha256 or entry.sha256


def _dataset_references(workspace: Workspace, found: Fetched) -> Iterator[tuple[str, str]]:
    if not found.root:
        for path in (path for case in children(found.path / "cases") for path in children(case / "references")):
            case_id = _case_of_reference(path.relative_to(found.path).as_posix())
            if case_id and may_follow(found.path, path):
                yield case_id, hash_file(path)
        return
    from curation.core.hub import has_content

    for name, stored in found.tree.items():
        inside = (found.root / name).is_relative_to(found.path)
        if inside and (case_id := _case_of_reference((found.root / name).relative_to(found.path).as_posix())):
            if stored.lfs:
                yield case_id, stored.lfs.sha256
            else:
                # The Hub gives no SHA-256 for a file that it keeps in git itself.
                ours = load_reference(workspace, workspace.history.present_id(case_id))
                yield case_id, ours.sha256 if ours and has_content(stored, ours.path) else f"git blob {stored.blob_id}"


def _case_of_reference(name: str) -> str | None:
    path = PurePosixPath(composed(name))
    is_reference = len(path.parts) == 4 and path.match("cases/*/references/reference.*")
    return path.parts[1] if is_reference and path.suffix.lower() in IMAGE_SUFFIXES else None


def _complete_format_1(earlier: Workspace, workspace: Workspace) -> tuple[str, ...]:
    """Give it today's sources where format 1 has none, and return their names."""
    copy_source(workspace, workspace.templates_dir, earlier.root)
    old, today = earlier.config, workspace.config
    listed = {model.id: model for model in today.models}
    earlier.config = replace(
        today,
        **{key: getattr(old, key) for key in ("name", "version", "licence", "credits", "spec_version")},
        models=tuple(replace(listed.get(x.id, ModelConfig(x.id, "")), name=x.name) for x in old.models),
        judge=replace(today.judge, prompt=None),
    )
    earlier.domains = {key: replace(workspace.domains.get(key, x), name=x.name) for key, x in earlier.domains.items()}
    return ("templates", "the configured judge", "the models' parameters")


def _complete_dataset(earlier: Workspace, workspace: Workspace) -> tuple[str, ...]:
    """The same for someone else's dataset, which has at most a judge prompt."""
    prompt, today = earlier.config.judge.prompt, workspace.config
    theirs = JudgePrompt.load(earlier, None)
    own = [workspace.root / today.judge.prompt] if today.judge.prompt else []
    for source in (workspace.templates_dir, workspace.evaluation_prompt_dir, *own, *map(paths.rubric_beside, own)):
        copy_source(workspace, source, earlier.root)
    # Today's copy of their prompt may have been edited.
    theirs.store(earlier)
    earlier.reread()
    earlier.config = replace(today, judge=replace(today.judge, prompt=prompt or today.judge.prompt))
    earlier.domains = workspace.domains
    return ("templates", "domains", "rubric.yaml", "imagetime.yaml", *(() if prompt else ("the judge prompt",)))
