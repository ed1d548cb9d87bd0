"""Declarations that one old text equals one new one, so that the results which were sent the old one still hold."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Annotated

from curation.core.typed import Hash, about
from curation.store import paths
from curation.store.filed import FiledRecord
from curation.store.protocol import JudgeProtocol

TEXT_INPUTS = ("prompt", "case", "demands", "judge_prompt", "rubric", "questions")
"""The inputs that a declaration can cover. No picture is among them, nor what decides which dimensions apply."""


@dataclass(frozen=True)
class KeptText:
    input: Annotated[str, about("Which of a result's inputs it is.", enum=[*TEXT_INPUTS])]
    old: Annotated[Hash, about("The hash of the text that the results were sent.")]
    new: Annotated[Hash, about("The hash of the text that took its place.")]
    change: Annotated[str, about("The words that differ, or that the old text was not at hand.")]


@dataclass(frozen=True)
class Kept(FiledRecord):
    FOLDER, SCHEMA = paths.KEPT, "kept_results"

    reason: Annotated[str, about("Why the edit cannot have mattered to the results.")]
    texts: Annotated[tuple[KeptText, ...], about("Each pair of texts that is declared equal.")]

    @property
    def key(self) -> str:
        return self.digest[:32]

    @property
    def changes(self) -> list[str]:
        """Each different change, though a template repeats it in every case."""
        return list(dict.fromkeys(f"{x.input.replace('_', ' ')}: {x.change}" for x in self.texts))

    @property
    def summary(self) -> str:
        more = f"; and {len(self.changes) - 3:,} more in {self.path}" if self.changes[3:] else ""
        return f"{self.reason.rstrip('.')} ({'; '.join(self.changes[:3])}{more})."


class EqualTexts:
    """Which texts count as one, by their hashes. Two declarations in a row make three texts equal."""

    def __init__(self, declarations: Iterable[Kept] = ()) -> None:
        self.declarations = sorted(declarations, key=lambda kept: kept.key)
        self._groups: dict[str | None, frozenset[str]] = {}
        for text in (text for kept in self.declarations for text in kept.texts):
            group = frozenset({text.old, text.new}).union(*(self._groups.get(x, ()) for x in (text.old, text.new)))
            self._groups |= dict.fromkeys(group, group)

    def all_like(self, digest: str | None) -> Collection[str | None]:
        return self._groups.get(digest) or (digest,)

    def protocol(self, protocol: JudgeProtocol) -> JudgeProtocol:
        """In a form that is the same for all protocols which were declared equal."""
        if not self._groups:
            return protocol
        prompt, rubric = (min(self._groups[x]) if x in self._groups else x for x in protocol[:2])
        return JudgeProtocol(prompt, rubric, protocol.parameters)
