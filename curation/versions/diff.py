"""What differs between two snapshots."""

from collections.abc import Iterable, Iterator

from curation.store.kinds import KINDS
from curation.store.snapshot import Change, Key, Kind, Snapshot


def pairs(old: Snapshot, new: Snapshot, kind: Kind) -> Iterator[Change]:
    """Each key of one kind with its two entries. A key that `new` lacks is there only if `new` covers the kind."""
    before, after = old.of(kind), new.of(kind)
    dropped = [name for name in before if name not in after] if kind in new.covered else ()
    return (Change(Key(kind, name), before.get(name), after.get(name)) for name in (*after, *dropped))


def is_no_change(change: Change) -> bool:
    if change.old is None or change.new is None:
        return change.old is change.new
    rules = KINDS.get(change.key.kind)
    return rules.are_same(change.old, change.new) if rules else bool(change.old.digest == change.new.digest)


def differences(old: Snapshot, new: Snapshot, kinds: Iterable[Kind] = Kind) -> list[Change]:
    """The changes that make `new` of `old`."""
    return [change for kind in kinds for change in pairs(old, new, kind) if not is_no_change(change)]
