"""Bringing verdicts' judge prompts and rubrics with them, and choosing the name that their judge has here."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from curation.core.findings import Finding
from curation.core.hashing import hash_text
from curation.core.text import read_text
from curation.ingest.offers import ScoreOffer
from curation.ingest.paths import may_follow
from curation.ingest.plan import Plan
from curation.model import paths
from curation.model.judge_prompt import JudgePrompt
from curation.model.rankings import JudgeProtocol
from curation.model.results import KEYED_ON_INPUTS, Results
from curation.model.rubric import load_rubric
from curation.model.verdicts import Provenance
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class Filing:
    """The judge that a verdict is stored under, the label of its prompt here, and keys for its `imported` record."""

    judge: str
    label: str | None
    imported: dict[str, Any]


def published_prompt(workspace: Workspace, root: Path) -> JudgePrompt | None:
    """The judge prompt of a dataset that we did not build, with its rubric page, under the label that it has here."""
    text, page = (_text(root, root / name) for name in (paths.JUDGE_PROMPT, paths.RUBRIC_PAGE))
    is_theirs = text and text.strip() and not (root / paths.RUBRIC).exists()
    return JudgePrompt.labelled(workspace, "published", text, page) if text and is_theirs else None


class JudgeFiling:
    """Files the verdicts of one import. Those with the same judge and protocol are all filed alike."""

    def __init__(self, plan: Plan, stored: Results) -> None:
        self._plan, self._stored, self._workspace = plan, stored, plan.workspace
        self._published = published_prompt(plan.workspace, plan.origin.root)
        self._filings: dict[tuple[str, str | None, JudgeProtocol | None], Filing] = {}
        self._meanings: dict[str, set[tuple[str | None, str | None]]] | None = None

    def of(self, offer: ScoreOffer) -> Filing:
        provenance = Provenance.parse(offer.provenance)
        key = (offer.labels.judge or "", provenance.judge_prompt, JudgeProtocol.of(provenance))
        if key not in self._filings:
            self._filings[key] = self._file(offer, *key)
        return self._filings[key]

    def _file(self, offer: ScoreOffer, judge: str, label: str | None, protocol: JudgeProtocol | None) -> Filing:
        workspace = self._workspace
        if protocol is None and (offer.provenance or not self._published):
            return Filing(judge, label, {})
        prompt = self._find(label, protocol) if protocol else self._published
        hashes = prompt.hashes(workspace) if prompt else {}
        if prompt and prompt.label and JudgePrompt.stored(workspace, prompt.label) != prompt:
            self._plan.steps.append(partial(prompt.store, workspace))
        meaning = protocol[:2] if protocol else (hashes["judge_prompt"], hashes["rubric"])
        if not self._plan.names_judge and self._meanings_of(judge) - {meaning}:
            other = prompt.judge_name(judge) if prompt and prompt.label else f"{judge}-{hash_text(str(meaning))[:8]}"
            message = f"here, {judge} means another judge prompt or rubric, so these verdicts arrive as {other}"
            self._plan.findings.append(Finding.warning("other-protocol", offer.path, message))
            judge = other
        if "inputs" not in offer.provenance:
            return Filing(
                judge, prompt.label if prompt else label, dict(zip(("judge_prompt", "rubric"), meaning, strict=True))
            )
        return Filing(judge, prompt.label if prompt else label, {KEYED_ON_INPUTS: True} if prompt else {})

    def _find(self, label: str | None, protocol: JudgeProtocol) -> JudgePrompt | None:
        """The prompt and rubric with these hashes: the workspace's, or else those that came with the verdicts."""
        workspace, root = self._workspace, self._plan.origin.root
        candidates = [JudgePrompt.stored(workspace, label)]
        if text := _text(root, path := root / paths.judge_prompt_path(label)):
            rubric = _text(root, paths.rubric_beside(path)) if label else None
            if rubric is None and _text(root, root / paths.RUBRIC):
                rubric = load_rubric(root / paths.RUBRIC).for_judge
            name = label.rpartition("-")[0] if label else "imported"
            candidates += [JudgePrompt.labelled(workspace, name, text, own) for own in (None, rubric)]
        return next((x for x in candidates if x and tuple(x.hashes(workspace).values()) == protocol[:2]), None)

    def _meanings_of(self, judge: str) -> set[tuple[str | None, str | None]]:
        """The prompts and rubrics that a judge's name stands for here."""
        if self._meanings is None:
            self._meanings = defaultdict(set)
            for verdict in self._stored.current_verdicts:
                if protocol := JudgeProtocol.of(verdict.provenance):
                    self._meanings[verdict.judge].add(protocol[:2])
            if own := JudgePrompt.stored(self._workspace, None):
                hashes = own.hashes(self._workspace)
                self._meanings[self._stored.config.judge.name] = {(hashes["judge_prompt"], hashes["rubric"])}
        return self._meanings[judge]


def _text(root: Path, path: Path) -> str | None:
    return read_text(path) if path.is_file() and may_follow(root, path) else None
