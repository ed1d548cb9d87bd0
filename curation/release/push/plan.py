"""What a push would change. Nothing here writes."""

from collections.abc import Container
from dataclasses import dataclass

from curation.release.push.published import Published
from curation.release.push.remote import Head, Remote
from curation.store.paths import ANCESTORS, model_of_bundle


@dataclass(frozen=True)
class PushPlan:
    """The changes from `head`, which is None for a repo that does not exist yet.

    `others` are files that stay. `strays` are those of `deleted` that no release put there, and that break loading.
    A withdrawn model's merged bundle is deleted too.
    """

    head: Head | None
    added: tuple[str, ...]
    changed: tuple[str, ...] = ()
    deleted: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    strays: tuple[str, ...] = ()

    @property
    def paths(self) -> tuple[str, ...]:
        return (*self.added, *self.changed, *self.deleted)


def make_plan(remote: Remote, head: Head, published: Published, withdrawn: Container[str]) -> PushPlan:
    local, tree = sorted(remote.files), published.tree
    extra = tree.keys() - remote.files.keys()
    # Only what an earlier release put there is ours to remove.
    ours = extra & {*published.listed, ANCESTORS} if published.lineage else set()
    bundles = {path for path in extra if model_of_bundle(path) in withdrawn}
    strays = set(filter(remote.breaks_loading, extra - ours))
    plan = PushPlan(
        head,
        added=tuple(path for path in local if path not in tree),
        changed=tuple(path for path in local if path in tree and not remote.matches(path, tree[path])),
        deleted=tuple(sorted(ours | strays | bundles)),
        others=tuple(sorted(extra - ours - strays - bundles)),
        strays=tuple(sorted(strays)),
    )
    # Two workspaces that build the same release came to it by different ways, which is no reason for a commit.
    return PushPlan(head, (), others=plan.others) if plan.paths == (ANCESTORS,) else plan
