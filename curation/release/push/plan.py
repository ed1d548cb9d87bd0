"""What a push would change, and what forbids it. Nothing here writes."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from curation.core.text import plural
from curation.model.paths import is_result
from curation.release.contents import Contents
from curation.release.licences import is_unknown
from curation.release.push.remote import Head, Remote

FILES_IN_REPO = 100_000
ENTRIES_IN_FOLDER = 10_000


@dataclass(frozen=True)
class Plan:
    """The changes from `head`, which is None for a repo that does not exist yet. `others` are files that stay."""

    head: Head | None
    added: tuple[str, ...]
    changed: tuple[str, ...] = ()
    deleted: tuple[str, ...] = ()
    others: tuple[str, ...] = ()

    @property
    def paths(self) -> tuple[str, ...]:
        return (*self.added, *self.changed, *self.deleted)


def make_plan(remote: Remote) -> Plan:
    local = sorted(remote.files)
    if not (head := remote.head()):
        return Plan(None, tuple(local))
    tree = remote.tree(head.commit)
    extra = tree.keys() - remote.files.keys()
    # Only what an earlier release put there is ours to remove.
    deleted = extra & remote.listed_files(head.commit)
    return Plan(
        head,
        added=tuple(path for path in local if path not in tree),
        changed=tuple(path for path in local if path in tree and not remote.matches(path, tree[path])),
        deleted=tuple(sorted(deleted)),
        others=tuple(sorted(extra - deleted)),
    )


def limit_problems(paths: Collection[str]) -> Iterator[str]:
    """How a repo with these files would break the Hub's limits."""
    if len(paths) >= FILES_IN_REPO:
        yield f"The repo would have {len(paths):,} files, and the Hub takes fewer than {FILES_IN_REPO:,}."
    entries = {"/".join(parts[: n + 1]) for parts in (path.split("/") for path in paths) for n in range(len(parts))}
    for folder, count in sorted(Counter(entry.rpartition("/")[0] for entry in entries).items()):
        if count > ENTRIES_IN_FOLDER:
            yield f"{folder}/ would have {count:,} entries, and the Hub takes {ENTRIES_IN_FOLDER:,} in a folder."


def licence_problems(contents: Contents) -> Iterator[str]:
    """Why this release cannot be public."""
    if contents.about.own_data and is_unknown(contents.about.licence):
        yield "The workspace's licence is unknown, so the release cannot be public. Set it in imagetime.yaml."
    for source in contents.sources:
        if is_unknown(source.licence):
            yield (
                f"The licence of {source.name} is unknown, so the release cannot be public. "
                "Import it again with --licence and --credit, and build."
            )


def deletion_problems(plan: Plan) -> Iterator[str]:
    if lost := [path for path in plan.deleted if is_result(path)]:
        yield (
            f"This would remove {plural(len(lost), 'published sheet or verdict', 'published sheets or verdicts')}, "
            f"such as {lost[0]}. Import the published release first, or pass --allow-delete."
        )


def tag_problems(remote: Remote, plan: Plan, tag: str) -> Iterator[str]:
    tagged = remote.tagged(tag) if plan.head else None
    if tagged and (plan.paths or not remote.holds_release(tagged)):
        state = "this release, but main has changed since" if remote.holds_release(tagged) else "other files"
        yield f'The tag "{tag}" exists and holds {state}. A tag is never moved, so choose another.'
