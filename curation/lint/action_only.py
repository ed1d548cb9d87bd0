"""Checks on what the `action_only` setting tells a model, and on what it then demands."""

import re
from collections.abc import Iterator

from curation.cases import sentences
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule

TOLD_OUTCOME = Rule(
    "told-outcome",
    "warning",
    what="The action or the rule that `action_only` tells a model says how things turn out.",
    why="That setting asks whether the model can imagine the outcome.",
    remedy="Under `action_only`, give an `action` or a `premise` that leaves the outcome out.",
)
NOTHING_DEMANDED = Rule(
    "nothing-demanded",
    "warning",
    what="In `action_only` the judge would demand nothing of the last panel, or a `premise` has no rule to belong to.",
    why="Four copies of the first panel would pass.",
    remedy="Under `action_only`, give a `result`: what follows from the first panel and the action.",
)

_IN_ACTION = re.compile(r"\b(fails? to|in vain|unsuccessfully|unbroken|unharmed|undamaged|intact|but (misses|fails))\b")
_IN_PREMISE = re.compile(r", so\b(?! that)|, which (must |has to )?(stays?|remains?)\b|\. [^.]*\b(stays?|remains?)\b")


def check_action_only(draft: Draft) -> Iterator[Finding]:
    concept, document = draft.concept, draft.document
    told, rule = concept.action_only, concept.rule
    if found := _IN_ACTION.search((told.action or concept.action).lower()):
        keys = ("action_only", "action") if told.action else ("action",)
        yield TOLD_OUTCOME.at(document, keys, f'"{found[0]}" gives the outcome away')
    if rule and (found := _IN_PREMISE.search(told.premise or rule.text)):
        keys = ("action_only", "premise") if told.premise else ("rule", "text")
        yield TOLD_OUTCOME.at(document, keys, f'the rule states its consequence, at "{found[0].lstrip(",. ")}"')
    if told.premise and not rule:
        message, remedy = (
            "the concept has no rule, so its premise is never told",
            "Add the rule, or move it to `start`.",
        )
        yield NOTHING_DEMANDED.at(document, ("action_only", "premise"), message, remedy)
    rows = [concept.rows.get(key) for key in concept.result]
    if rows and all(rows) and not (told.result or sentences.results(concept) or sentences.kept(concept)):
        yield NOTHING_DEMANDED.at(document, ("result",), "no result row says anything that t4 can show")
