"""Planning a push against main as it is now, and putting into words what forbids it or deserves a warning."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from curation.core.text import plural
from curation.release.contents import Contents
from curation.release.licences import is_unknown
from curation.release.push.losses import Loss, find_losses
from curation.release.push.overwrites import foreign_files, unseen_work
from curation.release.push.plan import PushPlan, make_plan
from curation.release.push.published import Published
from curation.release.push.remote import Remote
from curation.store.audits import AuditOutcome
from curation.store.lineage import Lineage
from curation.store.paths import is_result
from curation.store.snapshot import Kind
from curation.store.standings import ModelStanding

FILES_IN_REPO = 100_000
ENTRIES_IN_FOLDER = 10_000

_FILES_NAMED = 5


@dataclass(frozen=True)
class PushOptions:
    """What the person who pushes has asked for and allowed."""

    tag: str | None
    public: bool
    overwrite: bool
    allow_delete: bool


@dataclass(frozen=True)
class BlockedFiles:
    """Every file behind a push's blockers. `--overwrite` allows the first three kinds, and `--allow-delete` the last.

    `unseen` is work from a release that this one does not descend from, `foreign` was written by no release, `stray`
    breaks loading, and `lost` would leave the benchmark.
    """

    unseen: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()
    stray: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


@dataclass(frozen=True)
class Review:
    """A plan, and why it must not be carried out, if there are `blockers`."""

    plan: PushPlan
    blockers: tuple[str, ...]
    blocked_files: BlockedFiles
    warnings: tuple[str, ...]


def review_push(remote: Remote, contents: Contents, lineage: Lineage, options: PushOptions, scratch: Path) -> Review:
    """Published files are downloaded into `scratch`."""
    plan, blocked = PushPlan(None, tuple(sorted(remote.files))), BlockedFiles()
    lost: list[tuple[Loss, str]] = []
    brought_back: list[str] = []
    if head := remote.head():
        published = Published(remote, head.commit, scratch)
        if published.lineage and published.lineage.id not in lineage.ids:
            remote.replace_ancestors(lineage.published_over(published.lineage).to_bytes())
        plan = make_plan(remote, head, published, contents.snapshot.of(Kind.WITHDRAWN))
        lost = [] if options.allow_delete else list(find_losses(published, plan, contents))
        unseen = [] if options.overwrite else unseen_work(remote, published, plan, contents, lineage)
        foreign = [] if options.overwrite else foreign_files(published, plan, unseen)
        brought_back = list(_reversal_problems(published, plan, contents, lineage))
        strays = () if options.overwrite else plan.strays
        blocked = BlockedFiles(tuple(unseen), tuple(foreign), strays, tuple(path for _, path in lost))
    blockers = (
        *_folder_problems([*remote.files, *plan.others]),
        *(_licence_problems(contents) if options.public or (head and not head.private) else ()),
        *_overwrite_problems(remote.repo_id, blocked),
        *_loss_problems(lost),
        *brought_back,
        *(_tag_problems(remote, plan, options.tag) if options.tag else ()),
    )
    return Review(plan, blockers, blocked, tuple(_warnings(remote, plan, contents, options)))


def _folder_problems(paths: Collection[str]) -> Iterator[str]:
    entries = {"/".join(parts[: n + 1]) for parts in (path.split("/") for path in paths) for n in range(len(parts))}
    for folder, count in sorted(Counter(entry.rpartition("/")[0] for entry in entries).items()):
        if count > ENTRIES_IN_FOLDER:
            yield f"{folder}/ would have {count:,} entries, and the Hub takes {ENTRIES_IN_FOLDER:,} in a folder."


def _licence_problems(contents: Contents) -> Iterator[str]:
    """Why this release cannot be public."""
    if contents.about.own_data and is_unknown(contents.about.licence):
        yield "The workspace's licence is unknown, so the release cannot be public. Set it in imagetime.yaml."
    for source in contents.sources:
        if is_unknown(source.licence):
            yield (
                f"The licence of {source.name} is unknown, so the release cannot be public. "
                "Import it again with --licence and --credit, and build."
            )


def _overwrite_problems(repo_id: str, blocked: BlockedFiles) -> Iterator[str]:
    if blocked.unseen:
        yield (
            f"{repo_id} holds a release that this one does not descend from, and this would undo its work in "
            f"{plural(len(blocked.unseen), 'file')}: {_sample(blocked.unseen)}. To catch up, run "
            f"`imagetime import hf://datasets/{repo_id}`, then build and push again. If the import lists anything as "
            "not taken, start from `imagetime init DIR --from` that address. To discard that work, pass --overwrite."
        )
    if blocked.foreign:
        yield (
            f"This would replace or remove {plural(len(blocked.foreign), 'file')} that someone put or edited on the "
            f"Hub outside a release: {_sample(blocked.foreign)}. Bring what should stay into the workspace and build, "
            "then pass --overwrite. Or push to another repo."
        )
    if blocked.stray:
        yield (
            f"{repo_id} has {plural(len(blocked.stray), 'file')} that would break `load_dataset` or change what it "
            f"gives: {_sample(blocked.stray)}. Move that away on the Hub, or pass --overwrite to remove it."
        )


def _loss_problems(lost: Sequence[tuple[Loss, str]]) -> Iterator[str]:
    for kind in Loss:
        if paths := [path for found, path in lost if found == kind]:
            what = "remove or turn into a sketch" if kind == Loss.REAL_REFERENCE else "remove"
            remedy = " use `imagetime retire`," if kind == Loss.CASE else " redo what `imagetime status` calls stale,"
            yield (
                f"This would {what} {plural(len(paths), *kind.value)}: {_sample(paths)}. "
                f"Import the published release first,{remedy} or pass --allow-delete."
            )


def _reversal_problems(published: Published, plan: PushPlan, contents: Contents, lineage: Lineage) -> Iterator[str]:
    """No flag undoes a withdrawal or a dispute. Only someone who has seen it can."""
    if not published.lineage or lineage.descends_from(published.lineage):
        return
    theirs, catch_up = published.snapshot({*plan.changed, *plan.deleted}), "Import the published one, and build."
    for model in sorted(theirs.of(Kind.WITHDRAWN).keys() - contents.snapshot.of(Kind.WITHDRAWN).keys()):
        yield (
            f"{model} has been withdrawn, and this release does not know it. {catch_up} "
            f"If you are undoing a release, run `imagetime withdraw {model}` here instead."
        )
    for key, audit in theirs.of(Kind.AUDIT).items():
        is_known = contents.standings.get(audit.model) is ModelStanding.DISPUTED
        is_here = key in contents.snapshot.of(Kind.CREDIT)
        if is_here and audit.outcome is AuditOutcome.DISPUTED and not is_known:
            yield (
                f"{audit.model} has been disputed, and this release does not know it. {catch_up} "
                f"If you are undoing a release, copy the published {audit.path} to data/{audit.path} here instead."
            )


def _sample(paths: Sequence[str]) -> str:
    """A few of the paths, taken from each top folder in turn so that no kind of file is hidden behind another."""
    seen: Counter[str] = Counter()

    def turn(path: str) -> int:
        seen[folder := path.partition("/")[0]] += 1
        return seen[folder]

    named = ", ".join(sorted(sorted(paths, key=turn)[:_FILES_NAMED]))
    more = len(paths) - _FILES_NAMED
    return f"{named} and {more:,} more, which --dry-run --format json lists" if more > 0 else named


def _tag_problems(remote: Remote, plan: PushPlan, tag: str) -> Iterator[str]:
    tagged = remote.tagged(tag) if plan.head else None
    if tagged and (plan.paths or not remote.holds_release(tagged)):
        state = "this release, but main has changed since" if remote.holds_release(tagged) else "other files"
        yield f'The tag "{tag}" exists and holds {state}. A tag is never moved, so choose another.'


def _warnings(remote: Remote, plan: PushPlan, contents: Contents, options: PushOptions) -> Iterator[str]:
    about = contents.about
    if options.tag and options.tag.lower().removeprefix("v") != about.version.lower().removeprefix("v"):
        yield (
            f'The tag is "{options.tag}", but the card says version {about.version}. '
            "To make them agree, set `version` in imagetime.yaml and build."
        )
    if about.repo_id and about.repo_id.lower() != remote.repo_id.lower():
        yield (
            f"The card tells readers to load {about.repo_id}, but this goes to {remote.repo_id}. "
            "This release is of an earlier format. Build it again, and the push will name the right repo."
        )
    withdrawn = contents.snapshot.of(Kind.WITHDRAWN)
    trees = [(tag, remote.tree(remote.commit_at(tag))) for tag in remote.tags()] if withdrawn and plan.head else []
    for model in withdrawn:
        tags = [tag for tag, tree in trees if _has_results(tree, model)]
        if tags or _has_results(plan.deleted, model):
            named = f"these tags: {', '.join(tags)}, " if tags else ""
            yield (
                f"{model} is withdrawn, but its results are still served by {named}the repo's earlier commits, and any "
                "pull request that brought its bundle. If they must go, delete those and squash the history on the Hub."
            )
    if options.public and plan.head and plan.head.private:
        yield f"{remote.repo_id} exists and stays private. Make it public in its settings on the Hub."
    if (count := len(remote.files) + len(plan.others)) > FILES_IN_REPO:
        yield f"The repo would have {count:,} files. The Hub advises at most {FILES_IN_REPO:,}, and may be slow."


def _has_results(files: Iterable[str], model: str) -> bool:
    return any(is_result(path) and path.split("/")[2:3] == [model] for path in files)
