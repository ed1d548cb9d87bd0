"""The checklist: a few closed questions about a sheet, each with one right answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from string import Template, ascii_uppercase
from typing import Any

from curation.cases import sentences
from curation.cases.case import OTHER_OUTCOMES, Case
from curation.cases.concept import STAGES
from curation.cases.prompt_fields import action_only_fields
from curation.core.documents import Document
from curation.core.hashing import hash_text
from curation.core.schemas import require_valid

RIGHT, CANNOT_TELL, OUTCOME = "right", "cannot_tell", "outcome"
CHECKS = ("layout", "start", OUTCOME, "order", "conserved", "rule")


@dataclass(frozen=True)
class Question:
    """`answers` are texts by their ids, in the order in which they are shown."""

    name: str
    text: str
    answers: Mapping[str, str]

    @property
    def letters(self) -> dict[str, str]:
        """Each answer's id, by the letter under which it is shown."""
        return dict(zip(ascii_uppercase, self.answers, strict=False))


@dataclass(frozen=True)
class Questions:
    """All that a judge is sent with one case's sheet."""

    instructions: str
    action: str
    questions: tuple[Question, ...]

    @property
    def text(self) -> str:
        blocks = (
            "\n".join([f"{x.name}: {x.text}", *(f"{letter}. {x.answers[key]}" for letter, key in x.letters.items())])
            for x in self.questions
        )
        return "\n\n".join([self.action, *blocks])


@dataclass(frozen=True)
class Checklist:
    """The content of `checklist.yaml`."""

    data: Mapping[str, Any]

    @classmethod
    def of(cls, document: Document) -> "Checklist":
        return cls(require_valid(document, "checklist"))

    def questions(self, case: Case) -> Questions:
        checks, words = self.data["checks"] | ({} if case.staging else self.data["imported"]), _words(case)
        asked = {}
        for name in (name for name in CHECKS if name != "rule" or case.has_flag("constraint_sensitive")):
            check = checks[name]
            detail = check.get("detail") if case.staging and not case.is_contrast else None
            answers = {RIGHT: check[RIGHT], **check["wrong"], CANNOT_TELL: self.data[CANNOT_TELL]}
            answers = {key: Template(text).safe_substitute(words) for key, text in answers.items()}
            if name == OUTCOME and case.staging:
                answers |= {f"other_variant_{n}": text for n, text in enumerate(case.texts(OTHER_OUTCOMES), 1)}
                answers = {key: x for key, x in answers.items() if key != "unchanged" or leaves_a_change(case, 0)}
            text = " ".join(filter(None, (check["question"], detail)))
            asked[name] = Template(text).safe_substitute(words), answers
        action = Template(self.data["action"]).safe_substitute(words)
        return Questions(self.data["instructions"], action, _shuffled(asked, case.first_id))


def leaves_a_change(case: Case, stage: int) -> bool:
    """Whether a result differs between that stage and t4. In a blocked action none may. Without a table, one does."""
    if not case.staging:
        return True
    rows = (row for key in case.staging[0].result if (row := case.staging[0].rows.get(key)))
    return any(row.carried(stage) != row.carried(len(STAGES) - 1) for row in rows)


def _words(case: Case) -> dict[str, str]:
    """As `action_only` tells them, so that no question gives the outcome away."""
    if not case.staging:
        return {"action": case.action.rstrip(".")}
    told = action_only_fields(*case.staging)
    return {
        "action": told["action"],
        "start": told["start"],
        "rule": told["premise"],
        OUTCOME: sentences.outcome(case.staging[0]),
    }


def _shuffled(asked: Mapping[str, tuple[str, Mapping[str, str]]], seed: str) -> tuple[Question, ...]:
    """The right answers are never all in one place, so that a judge which always picks that place passes nothing."""

    def drawn(turn: int) -> Iterator[Question]:
        for name, (text, answers) in asked.items():
            lots = {hash_text(f"{seed}/{turn}/{name}/{key}"): key for key in answers}
            yield Question(name, text, {lots[lot]: answers[lots[lot]] for lot in sorted(lots)})

    orders = (tuple(drawn(turn)) for turn in count())
    return next(order for order in orders if len({list(x.answers).index(RIGHT) for x in order}) > 1)
