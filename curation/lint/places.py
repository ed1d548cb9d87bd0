"""Rules about where things are, and whether they are there at all."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from curation.cases.concept import STAGES
from curation.cases.place import GONE, Relation, parse_place
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule

PLACE_CYCLE = Rule(
    "place-cycle",
    "error",
    what="Things are `on`, `in` or `worn by` each other in a circle, or a thing is placed by itself.",
    why="No picture can show it.",
    remedy="Place one of them by something else.",
)
PLACE_CONFLICT = Rule(
    "place-conflict",
    "warning",
    what="One stage puts a thing both left and right of another, or both above and under it.",
    why="The judge would ask for both.",
    remedy="Keep the relation that the stage's sentence describes.",
)
PLACE_AT_ABSENT = Rule(
    "place-at-absent",
    "error",
    what="A thing is placed by one that is `gone`, or whose count is 0, at that stage.",
    why="There is nothing there to be on, in or beside.",
    remedy="Place it by something that is present. A fixed place holds at every stage, so it may need a row.",
)
GAZE_AT_ABSENT = Rule(
    "gaze-at-absent",
    "error",
    what="A gaze rests on something that is `gone` or whose count is 0, or on the gazer.",
    why="The judge cannot check a look at nothing. Looking towards something that is only hidden is allowed.",
    remedy='Name something that is present, or write "any".',
)
STATE_OF_ABSENT = Rule(
    "state-of-absent",
    "warning",
    what="A row asks something of an entity at a stage where it is `gone`.",
    why="The judge would look for a state of something that must not be in the panel.",
    remedy='Write "any" at that stage.',
)
NEVER_PRESENT = Rule(
    "never-present",
    "warning",
    what="An entity is `gone`, or has a count of 0, at all four stages.",
    why="It can be in no panel, yet naming it invites a model to draw it.",
    remedy="Remove the entity, or place it. Use a `seen` row for something that is there but hidden.",
)
BAD_HOLDER = Rule(
    "bad-holder",
    "error",
    what="A thing is `held by` an entity that is neither an actor nor a tool.",
    why="Holding is a grip, which the judge checks as contact.",
    remedy="Use `on` or `in`, or make the holder an actor or a tool.",
)

_SUPPORTS = ("on", "in", "worn by")
_NOT_HOLDERS = ("target", "container", "obstacle", "anchor", "bystander")
_OPPOSITE = {"left of": "right of", "right of": "left of", "above": "under", "under": "above"}

_Layout = dict[str, tuple[Relation, ...]]


def check_places(draft: Draft) -> Iterator[Finding]:
    """Each fault once, at the first stage that has it."""
    first: dict[tuple[str, int, str], Finding] = {}
    for stage, label in enumerate(STAGES):
        layout = {
            name: parse_place(text).relations
            for name in draft.concept.entities
            if (text := draft.stated(f"{name}.place", stage)) and draft.concept.is_present(name, stage)
        }
        for rule, key, message in (*_cycles(layout), *_conflicts(layout), *_absences(draft, layout, stage)):
            finding = rule.at(draft.document, draft.keys_of(key, stage), f"at {label}, {message}")
            first.setdefault((rule.code, finding.line, message), finding)
    yield from first.values()


def _cycles(layout: _Layout) -> Iterator[tuple[Rule, str, str]]:
    for name, relations in layout.items():
        if own := [relation for relation in relations if relation.other == name]:
            yield PLACE_CYCLE, f"{name}.place", f"{name} is {own[0].kind} itself"
    supports = {
        name: {
            relation.other: relation for relation in relations if relation.kind in _SUPPORTS and relation.other != name
        }
        for name, relations in layout.items()
    }
    try:
        TopologicalSorter(supports).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        steps = (f"{name} is {supports[name][other]}" for name, other in pairwise(circle))
        yield PLACE_CYCLE, f"{circle[0]}.place", " and ".join(steps)


def _conflicts(layout: _Layout) -> Iterator[tuple[Rule, str, str]]:
    implied: dict[tuple[str, Relation], str] = {}
    for name, relations in layout.items():
        for relation in relations:
            if relation.other == name or not (opposite := _OPPOSITE.get(relation.kind)):
                continue
            if earlier := implied.get((name, Relation(opposite, relation.other))):
                yield PLACE_CONFLICT, f"{name}.place", f"{name} is {relation}, but {earlier}"
            implied[name, relation] = implied[relation.other, Relation(opposite, name)] = f"{name} is {relation}"


def _absences(draft: Draft, layout: _Layout, stage: int) -> Iterator[tuple[Rule, str, str]]:
    concept = draft.concept
    absent = {
        name: "is gone" if concept.place(name, stage).gone else "has a count of 0"
        for name in concept.entities
        if not concept.is_present(name, stage)
    }
    for name, relations in layout.items():
        for relation in (relation for relation in relations if relation.other in absent):
            yield PLACE_AT_ABSENT, f"{name}.place", f"{name} is {relation}, which {absent[relation.other]}"
    for key, row in concept.rows.items():
        if row.for_drawing or not (value := draft.stated(key, stage)):
            continue
        if row.attribute == "gaze" and (value in absent or value == row.entity):
            target = "itself" if value == row.entity else f"{value}, which {absent[value]}"
            yield GAZE_AT_ABSENT, key, f"{row.entity} looks at {target}"
        agrees = row.attribute == "place" or (row.attribute, value) in (("count", "0"), ("seen", "hidden"))
        if not agrees and draft.stated(f"{row.entity}.place", stage) == GONE:
            yield STATE_OF_ABSENT, key, f'{row.entity} is gone, but {key} is "{value}"'


def check_presence(draft: Draft) -> Iterator[Finding]:
    for name in draft.concept.entities:
        if not any(draft.concept.is_present(name, stage) for stage in range(len(STAGES))):
            yield NEVER_PRESENT.at(draft.document, ("entities", name), f"{name} is present at no stage")


def check_holders(draft: Draft) -> Iterator[Finding]:
    for keys, name, text in draft.values("place"):
        for relation in parse_place(text).relations:
            holder = draft.concept.entities.get(relation.other)
            if relation.kind == "held by" and holder and holder.role in _NOT_HOLDERS:
                yield BAD_HOLDER.at(draft.document, keys, f"{name} is {relation}, whose role is {holder.role}")
