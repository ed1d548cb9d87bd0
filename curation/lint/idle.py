"""Rules about results, causes and rules that hold, but give the judge nothing to check."""

from collections.abc import Iterator

from curation.cases.concept import ANY, STAGES, Cause, Row
from curation.cases.predicates import predicate
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule

IDLE_RESULT = Rule(
    "idle-result",
    "warning",
    what="A `result` row asks for nothing at t4, or changes only from one slot to another.",
    why="A sheet in which the result never comes would not be marked down for it.",
    remedy="State the result at t4. A slot only guides the drawing, so place the thing by another entity.",
)
IDLE_CAUSE = Rule(
    "idle-cause",
    "warning",
    what="A cause needs only what the judge is never told or that something is merely there, "
    "its effect only guides the drawing, or it repeats another cause.",
    why="No sheet could show the effect without such a cause, so nothing is tested.",
    remedy="Name the contact or state that comes about just before the change, in a row that the judge sees.",
)
IDLE_RULE = Rule(
    "idle-rule",
    "warning",
    what="`rule.keeps` names a row that the judge is never told, or `conserves` has no two sums to compare.",
    why="A sheet that broke the rule would not be marked down for it.",
    remedy="Name rows under `states` that state a value, other than `icon`, `draw` and slots.",
)


def _predicates(row: Row) -> list[str | None]:
    return [predicate(row, value) for _, value in row.stated]


def check_results(draft: Draft) -> Iterator[Finding]:
    for key in draft.concept.result:
        if not (row := draft.concept.rows.get(key)) or row.for_drawing or not row.changes:
            continue
        if len(set(_predicates(row))) == 1:
            yield IDLE_RESULT.at(draft.document, ("states", key), f"the result {key} changes only its slot")
        elif row.values[-1] == ANY and draft.concept.is_visible(row.entity, len(STAGES) - 1):
            message = f"the result {key} asks for nothing at t4"
            yield IDLE_RESULT.at(draft.document, ("states", key, len(STAGES) - 1), message, "State its value at t4.")


def check_causes(draft: Draft) -> Iterator[Finding]:
    causes = draft.concept.causes
    for index, cause in enumerate(causes):
        if not (cause.needs and all(draft.defines(key) and draft.is_whole(key) for key in (cause.row, *cause.needs))):
            continue
        row, keys = draft.concept.rows.get(cause.row), ("causes", index)
        if cause in causes[:index]:
            yield IDLE_CAUSE.at(draft.document, keys, f"the cause of {cause.row} is given twice", "Remove one.")
        elif row and row.for_drawing:
            yield IDLE_CAUSE.at(draft.document, (*keys, "effect"), f"the effect {cause.row} only guides the drawing")
        elif all(reasons := [_why_idle(draft, cause, key) for key in cause.needs]):
            message = f"{cause.row} needs only {' and '.join(reasons)}"
            yield IDLE_CAUSE.at(draft.document, (*keys, "needs"), message)


def _why_idle(draft: Draft, cause: Cause, key: str) -> str:
    """The need with the reason why it tests nothing, or nothing if it does test something."""
    row, wanted = draft.concept.rows.get(key), cause.needs[key]
    if row is None:
        return f"{key}, which is fixed"
    if wanted != ANY and predicate(row, wanted) is None:
        return f'{key} to be "{wanted}", which only guides the drawing'
    if (key, wanted) == (cause.row, cause.value) and len(cause.needs) > 1:  # alone, it is a circular cause
        return "itself"
    # A standing cause, such as a blazing sun, is a real one. Merely being there, or standing by, is not.
    entity = draft.concept.entities.get(row.entity)
    is_passive = row.attribute in ("seen", "count") or key == cause.row or (entity and entity.role == "bystander")
    if is_passive and all(row.holds(stage, wanted) for stage, _ in row.stated):
        return f'{key} to be "{wanted}", which it always is'
    return ""


def check_rule(draft: Draft) -> Iterator[Finding]:
    for index, key in enumerate(draft.concept.rule.keeps if draft.concept.rule else ()):
        row, keys = draft.concept.rows.get(key), ("rule", "keeps", index)
        if row is None and draft.defines(key):
            message = f"the rule keeps {key}, a fixed value that the judge is never told"
            yield IDLE_RULE.at(draft.document, keys, message, "Move the value to a row under `states`.")
        elif row and row.stated and not any(_predicates(row)):
            yield IDLE_RULE.at(draft.document, keys, f"the rule keeps {key}, which only guides the drawing")


def check_conserves(draft: Draft) -> Iterator[Finding]:
    keys = draft.concept.conserves
    if not keys or not all(draft.defines(key) and draft.is_whole(key) and key.endswith(".count") for key in keys):
        return
    if sum(all(draft.stated(key, stage) for key in keys) for stage in range(len(STAGES))) < 2:
        message = f"{' + '.join(keys)} is stated at fewer than two stages"
        yield IDLE_RULE.at(draft.document, ("conserves",), message, "State every count at two stages or more.")
