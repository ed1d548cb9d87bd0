"""Rules about what must change in the state table, and what must not."""

from collections.abc import Iterator
from dataclasses import replace

from curation.cases.concept import STAGES, Row
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule

FIXED_AND_ROW = Rule(
    "fixed-and-row",
    "error",
    what="An entity has a fixed `place` or `count`, and a row for it too.",
    why="The two can disagree.",
    remedy="Keep the row if the value changes, and the fixed value if it does not.",
)
BYSTANDER_CHANGES = Rule(
    "bystander-changes",
    "error",
    what="A row of a bystander changes.",
    why="The prompt says that a bystander stays as it is, and the judge marks any change down.",
    remedy="Keep the row constant, or give the entity another role.",
)
ANCHOR_CHANGES = Rule(
    "anchor-changes",
    "error",
    what="A row of an anchor changes.",
    why="Anchors are the fixed points by which movement is judged.",
    remedy="Keep the row constant, or give the entity another role.",
)
RULE_BROKEN = Rule(
    "rule-broken",
    "error",
    what="A row that the `rule` keeps changes.",
    why="The table would ask for what the rule forbids.",
    remedy="Keep the row constant, or take it out of `keeps`.",
)
CONSERVES_BROKEN = Rule(
    "conserves-broken",
    "error",
    what="The rows under `conserves` are not counts, or their sum differs between stages that state them all.",
    why="Things would appear or vanish, which the judge marks down as duplication or loss.",
    remedy="Correct the counts. Things in a hand or in the air need a group of their own.",
)
SAME_COLUMNS = Rule(
    "same-columns",
    "error",
    what="No row changes between two neighbouring stages. `any` is no change, and drawing rows do not count.",
    why="A camera must be able to tell the four panels apart.",
    remedy="Give some row one stated value before this stage and another at it.",
)
EMPTY_ROW = Rule(
    "empty-row",
    "warning",
    what="A row is `any` at all four stages.",
    why="It asks for nothing, yet may switch on a dimension such as quantity or gaze.",
    remedy="State a value, or remove the row.",
)
IDLE_COUNT = Rule(
    "idle-count",
    "warning",
    what="A concept's only `count` row is 1 wherever it is stated.",
    why="It switches on the quantity dimension, though there is nothing to count.",
    remedy="Remove the row. A doubled object is marked down without it.",
)
FROM_CYCLE = Rule(
    "from-cycle",
    "error",
    what="An entity comes `from` itself, directly or through others.",
    why="It has no origin to inherit a look from.",
    remedy="Remove `from` on the entity that exists first.",
)
NOTHING_STAYS = Rule(
    "nothing-stays",
    "warning",
    what="A concept has no anchor, no bystander and no `rule`.",
    why="Drift can be judged only against a named thing that must stay as it is.",
    remedy="Add a bystander or an anchor that belongs in the scene.",
)

_CONSTANT_ROLES = {"bystander": BYSTANDER_CHANGES, "anchor": ANCHOR_CHANGES}
_ACTIVE_ROLES = ("actor", "target", "tool", "container", "obstacle")


def _changes(row: Row) -> list[int]:
    """The row's changes, leaving out those that only reorder a place or alter capitals."""
    plain = (" and ".join(sorted(value.casefold().split(" and "))) for value in row.values)
    return replace(row, values=tuple(plain)).changes


def _first_change(row: Row) -> str:
    stage = _changes(row)[0]
    return f'{row.key} changes from "{row.carried(stage - 1)}" to "{row.values[stage]}" at {STAGES[stage]}'


def check_entities(draft: Draft) -> Iterator[Finding]:
    concept, document = draft.concept, draft.document
    for name, entity in concept.entities.items():
        for attribute in ("place", "count"):
            if getattr(entity, attribute) is not None and (key := f"{name}.{attribute}") in concept.rows:
                yield FIXED_AND_ROW.at(
                    document, ("states", key), f"{key} has a row, but {name} has a fixed {attribute}"
                )
        oldest = concept.entities.get(concept.lineage(name)[-1])
        if oldest and oldest.origin == name:
            yield FROM_CYCLE.at(document, ("entities", name, "from"), f"{name} comes from itself")
    all_active = all(entity.role in _ACTIVE_ROLES for entity in concept.entities.values())
    if all_active and not concept.rule and draft.is_whole("entities"):
        yield NOTHING_STAYS.at(document, ("entities",), "nothing is named that must stay as it is")


def check_rows(draft: Draft) -> Iterator[Finding]:
    concept, document = draft.concept, draft.document
    changed: set[int] = set()
    for key, row in concept.rows.items():
        if not row.stated and draft.is_whole(key):
            yield EMPTY_ROW.at(document, ("states", key), f"{key} asks for nothing at any stage")
        if row.for_drawing or not (changes := _changes(row)):
            continue
        changed.update(changes)
        keys, entity = ("states", key, changes[0]), concept.entities.get(row.entity)
        if entity and (rule := _CONSTANT_ROLES.get(entity.role)):
            yield rule.at(document, keys, f"{_first_change(row)}, but the role of {row.entity} is {entity.role}")
        if concept.rule and key in concept.rule.keeps:
            yield RULE_BROKEN.at(document, keys, f"{_first_change(row)}, but the rule keeps it")
    if draft.is_whole("states", "rows"):
        for stage in sorted(set(range(1, len(STAGES))) - changed):
            yield SAME_COLUMNS.at(document, ("states",), f"no row changes from {STAGES[stage - 1]} to {STAGES[stage]}")


def check_counts(draft: Draft) -> Iterator[Finding]:
    counts = [row for row in draft.concept.rows.values() if row.attribute == "count"]
    if len(counts) == 1 and {value for _, value in counts[0].stated} == {"1"} and draft.is_whole("states", "rows"):
        yield IDLE_COUNT.at(draft.document, ("states", counts[0].key), f"{counts[0].key} is always 1")


def check_conserves(draft: Draft) -> Iterator[Finding]:
    keys = draft.concept.conserves
    if not keys or not all(map(draft.defines, keys)):
        return
    if other := next((key for key in keys if not key.endswith(".count")), None):
        yield CONSERVES_BROKEN.at(draft.document, ("conserves",), f"{other} is not a count", "List count rows only.")
        return
    columns = {label: [draft.stated(key, stage) or "" for key in keys] for stage, label in enumerate(STAGES)}
    sums = {label: sum(map(int, counts)) for label, counts in columns.items() if all(map(str.isdecimal, counts))}
    if len(set(sums.values())) > 1:
        totals = ", ".join(f"{total} at {label}" for label, total in sums.items())
        yield CONSERVES_BROKEN.at(draft.document, ("conserves",), f"{' + '.join(keys)} is {totals}")
