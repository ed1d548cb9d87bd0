"""Planning what a whole release changes in a workspace's sources: concepts, templates, rubric, history and so on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from curation.core.findings import Finding, display_path
from curation.ingest.defaults import adopted_keys
from curation.ingest.git_history import GitHistory
from curation.ingest.merge import Choice, Merge
from curation.ingest.renames import Renames
from curation.ingest.whole_release import WholeRelease
from curation.model import paths
from curation.model.catalog import load_catalog
from curation.model.rubric import load_rubric
from curation.model.source_entries import (
    CASE,
    CONFIG,
    FILE,
    RENAMED,
    RETIRED,
    Entries,
    SourceEntry,
    changed_files,
    copies_of_concepts,
    workspace_entries,
)
from curation.model.workspace import Workspace

_VERSION = (f"{CONFIG}version", f"{CONFIG}date_published")
_TOPICS = {
    f"{FILE}{paths.JUDGE_PROMPT}": "judge prompt, which goes with its verdicts only",
    f"{CONFIG}name": "name",
    f"{CONFIG}model_written": "word on whether its concepts are model-written",
}


@dataclass
class SourcePlan:
    """The files to write or, with None, to remove, by their path in the workspace.

    `kept` are the local changes that stay. `not_kept` is what the release has, and the workspace has neither seen
    before nor takes now; a push from here would undo it.
    """

    files: dict[str, bytes | None] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    not_kept: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def plan_sources(
    workspace: Workspace, release: WholeRelease, merge: Merge, *, own: bool, results_only: bool
) -> SourcePlan:
    """Only a release of the workspace's `own` benchmark is merged.

    Of any other, the history alone is taken, unless the workspace is new and can carry on from it.
    """
    present, plan = workspace_entries(workspace), SourcePlan()
    is_merged = own and release.has_sources and not results_only
    renames = Renames(present, release.entries, merge.base or ()) if is_merged else None
    ours, theirs = (renames.ours, renames.theirs) if renames else (present, release.entries)
    merged, history = dict(ours), GitHistory(workspace)
    compiled = set() if own else _compiled_ids(workspace)
    # Unless they are merged here, imported cases are planned with the other files of their cases.
    merges_cases = (own and release.has_sources) or results_only
    adopted = set() if own or results_only or merge.keep_local else adopted_keys(ours, release)
    # A release of format 1 lacks most sources, and has not removed them.
    for key in ours | theirs if release.has_sources else [*theirs, *adopted.difference(theirs)]:
        old, new = ours.get(key), theirs.get(key)
        if _digest(old) == _digest(new) or (key.startswith(CASE) and not merges_cases):
            continue
        choice = merge.choose(key, _digest(old), _digest(new), partial(history.had, key, new))
        if choice is Choice.CONFLICT and renames and renames.is_same_set(key):
            choice = Choice.THEIRS
        is_history = key.startswith((RETIRED, RENAMED)) and key.partition("/")[2] not in compiled
        may_take = not results_only and ((own and (release.has_sources or merge.base is not None)) or is_history)
        if key in adopted or (choice is Choice.THEIRS and may_take):
            merged.pop(key) if new is None else merged.update({key: new})
        elif choice is Choice.OURS or key in _VERSION:
            plan.kept += [_describe(key)] if old and new else []
        elif choice is Choice.CONFLICT and may_take and (merge.base is not None or key.startswith(CASE)):
            stored = display_path(old.path) if old and key.startswith((FILE, CASE)) else _describe(key)
            entry = new or old
            assert entry is not None
            plan.findings.append(Finding.error("conflict", entry.path, *merge.conflict(stored)))
        else:
            plan.not_kept.append(key)
    if renames:
        renames.settle(merged)
        plan.findings += _drop_copies(merged)
    plan.files = changed_files(workspace, present, merged)
    plan.findings += _warnings(workspace, plan.not_kept, theirs)
    plan.findings += _lost_backends(workspace, ours, merged)
    plan.not_kept = list(dict.fromkeys(map(_describe, plan.not_kept)))
    return plan


def _drop_copies(merged: Entries) -> list[Finding]:
    """One side may have a concept, and the other only its specs, from a release of format 1."""
    copies = tuple(f"{CASE}{case_id}/" for case_id in copies_of_concepts(merged))
    dropped = [merged.pop(key) for key in list(merged) if key.startswith(copies)]
    message = "imported cases that were compiled from a concept, such as this one, give way to that concept"
    remedy = "If one was mended by hand, mend its concept too."
    return [Finding.warning("concept-kept", entry.path, message, remedy) for entry in dropped[:1]]


def _compiled_ids(workspace: Workspace) -> set[str]:
    catalog = load_catalog(workspace, skip_broken=True)
    return {case.first_id for case in (*catalog.cases.values(), *catalog.set_aside) if not case.imported}


def _digest(entry: SourceEntry | None) -> str | None:
    return entry.digest if entry else None


def _describe(key: str) -> str:
    kind, _, rest = key.partition("/")
    if key.startswith(CONFIG):
        return f"{rest.replace('/', '.')} in imagetime.yaml"
    if key.startswith((RETIRED, RENAMED)):
        return f"entry for {rest} under {kind} in history.yaml"
    return rest if key.startswith(FILE) else f"imported/cases/{rest}"


def _warnings(workspace: Workspace, keys: list[str], theirs: Entries) -> Iterator[Finding]:
    """What is left out that changes a number, or how the data is presented."""
    lost = {_TOPICS[key]: theirs[key] for key in keys if key in _TOPICS and key in theirs}
    if (key := f"{FILE}{paths.RUBRIC}") in keys and key in theirs:
        rubric = load_rubric(theirs[key].path)
        if rubric.levels != workspace.rubric.levels:
            lost["level mapping, so the level scores here differ from its own"] = theirs[key]
        if rubric.for_judge != workspace.rubric.for_judge:
            lost["rubric, which goes with its verdicts only"] = theirs[key]
    if names := [key for key in keys if key.startswith(f"{CONFIG}models/") and key.endswith("/name") and key in theirs]:
        lost[f"display names ({', '.join(theirs[key].content for key in names)})"] = theirs[names[0]]
    remedy = "To carry on from the release, use `imagetime init DIR --from` it."
    for topic, entry in lost.items():
        yield Finding.warning("not-kept", entry.path, f"this workspace does not take the release's {topic}", remedy)


def _lost_backends(workspace: Workspace, ours: Entries, merged: Entries) -> Iterator[Finding]:
    for model in (model for model in workspace.config.models if model.backend):
        keys = [f"{CONFIG}models/{model.id}/{name}" for name in ("id", "model", "parameters")]
        if keys[0] in merged and any(_digest(ours.get(key)) != _digest(merged.get(key)) for key in keys):
            message = f"{model.id} gets the release's provider id or parameters, and loses its back end"
            remedy = f"Read its entry, then put `backend: {model.backend}` back to run it."
            yield Finding.warning("no-backend", workspace.config_path, message, remedy)
