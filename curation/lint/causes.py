"""Rules of cause and effect."""

from collections.abc import Iterator

from curation.cases.concept import STAGES, Cause, Row
from curation.core.errors import Finding
from curation.core.names import did_you_mean
from curation.lint.draft import Draft
from curation.lint.rule import Rule

EFFECT_BEFORE_CAUSE = Rule(
    "effect-before-cause",
    "error",
    what="An effect shows at an earlier stage than what it needs.",
    why="This is the very failure that the benchmark looks for, so a correct sheet would be marked down.",
    remedy="Move the cause to the effect's stage or the one before, or move the effect later.",
)
CAUSE_NEVER_HOLDS = Rule(
    "cause-never-holds",
    "error",
    what="A cause needs a value that its row never takes.",
    why="The effect would come about with no visible cause.",
    remedy="Use a value from the row, exactly as it is written there.",
)
CAUSE_TOO_EARLY = Rule(
    "cause-too-early",
    "error",
    what="What an effect needs was last stated more than one stage before the effect.",
    why="A viewer links an effect to what is in its panel or the one before. `any` shows nothing.",
    remedy="State the value at the effect's stage or the one before, or name a nearer cause.",
)
EFFECT_NEVER_HAPPENS = Rule(
    "effect-never-happens",
    "error",
    what="An effect's row never changes, never takes the effect's value, or has it from t1 on.",
    why="There is no change for the cause to explain.",
    remedy="Name a value that the row changes to, or remove the cause.",
)
CIRCULAR_CAUSE = Rule(
    "circular-cause",
    "error",
    what="An effect needs itself.",
    why="Such a cause always holds, and explains nothing.",
    remedy="Name the contact or state that brings the change about.",
)
RESULT_WITHOUT_CAUSE = Rule(
    "result-without-cause",
    "error",
    what="A `result` row is the effect of no cause.",
    why="The judge is asked whether the result follows from something that can be seen.",
    remedy="Add an entry to `causes` with this row as its effect.",
)
RESULT_NEVER_CHANGES = Rule(
    "result-never-changes",
    "error",
    what="A `result` row never changes, or only guides the drawing.",
    why="A result is what the action brings about, and the judge must be able to see it come.",
    remedy="State its value before and after, or name another row. What must not change belongs in `rule.keeps`.",
)
NO_RESULT = Rule(
    "no-result",
    "error",
    what="A concept has neither a `result` nor a `rule`.",
    why="Nothing says what the action is for, so no final state can be too early.",
    remedy="List the rows that the action is for under `result`, or add a `rule`.",
)


def check_results(draft: Draft) -> Iterator[Finding]:
    concept, document = draft.concept, draft.document
    if not concept.result and not concept.rule and draft.is_whole("states", "result"):
        keys = ("result",) if "result" in document.data else ("states",)
        yield NO_RESULT.at(document, keys, "the concept has neither a result nor a rule")
    caused = {cause.row for cause in concept.causes}
    for index, key in enumerate(concept.result):
        if not (row := concept.rows.get(key)):
            continue
        if row.for_drawing:
            yield RESULT_NEVER_CHANGES.at(document, ("result", index), f"the result {key} only guides the drawing")
        elif not row.changes and draft.is_whole(key):
            yield RESULT_NEVER_CHANGES.at(document, ("result", index), f"the result {key} never changes")
        if key not in caused and draft.is_whole("causes"):
            yield RESULT_WITHOUT_CAUSE.at(document, ("result", index), f"the result {key} has no cause")


def check_causes(draft: Draft) -> Iterator[Finding]:
    for index, cause in enumerate(draft.concept.causes):
        if not (draft.defines(cause.row) and draft.is_whole(cause.row)):
            continue
        stage = draft.concept.effect_stage(cause)
        problems = [
            finding
            for key in cause.needs
            if draft.defines(key) and draft.is_whole(key)
            if (finding := _check_need(draft, index, key, stage))
        ]
        yield from problems
        if stage is None or (stage == 0 and not problems):
            yield _idle_effect(draft, index, stage)


def _row(draft: Draft, key: str) -> Row:
    """The row, or the constant one that a fixed value stands for."""
    entity, _, attribute = key.partition(".")
    return draft.concept.rows.get(key) or Row(entity, attribute, (draft.stated(key, 0) or "",) * len(STAGES))


def _idle_effect(draft: Draft, index: int, stage: int | None) -> Finding:
    cause = draft.concept.causes[index]
    row, remedy = _row(draft, cause.row), ""
    if cause.value is None:
        message = f"{cause.row} never changes"
        remedy = "State two different values in the row; `any` is no change. Or give the effect a value."
    elif stage == 0 or row.holds(0, cause.value):
        message = f'{cause.row} is "{cause.value}" from t1, and never changes to it'
    else:
        message, remedy = f'{cause.row} is never "{cause.value}"', did_you_mean(cause.value, row.values)
    return EFFECT_NEVER_HAPPENS.at(draft.document, ("causes", index, "effect"), message, remedy)


def _check_need(draft: Draft, index: int, key: str, stage: int | None) -> Finding | None:
    cause, row = draft.concept.causes[index], _row(draft, key)
    wanted, keys = cause.needs[key], ("causes", index, "needs", key)
    held = [at for at, _ in row.stated if row.holds(at, wanted)]
    if not held:
        hint = did_you_mean(wanted, (value for _, value in row.stated))
        return CAUSE_NEVER_HOLDS.at(
            draft.document, keys, f'{cause.row} needs {key} to be "{wanted}", but it never is', hint
        )
    if stage is None or stage - 1 in held:
        return None
    effect = _describe(cause, stage)
    if stage in held:
        is_itself = key == cause.row and len(cause.needs) == 1 and cause.value in (None, wanted)
        return CIRCULAR_CAUSE.at(draft.document, keys, f"{effect}, and needs only that") if is_itself else None
    if held[0] > stage:
        message = f'{effect}, but {key} is first "{wanted}" at {STAGES[held[0]]}'
        return EFFECT_BEFORE_CAUSE.at(draft.document, keys, message)
    last = max(at for at in held if at < stage)
    return CAUSE_TOO_EARLY.at(draft.document, keys, f'{effect}, but {key} was last "{wanted}" at {STAGES[last]}')


def _describe(cause: Cause, stage: int) -> str:
    change = "changes" if cause.value is None else f'{"becomes" if stage else "is"} "{cause.value}"'
    return f"{cause.row} {change} at {STAGES[stage]}"
