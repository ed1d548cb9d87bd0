"""Bringing verdicts' judge prompts and rubrics with them, and choosing the name that their judge has here."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from curation.cases.rubric import load_rubric
from curation.cases.source_file import SourceFile
from curation.core.errors import Finding
from curation.core.hashing import hash_text
from curation.core.text import read_text
from curation.importers.plan import Plan
from curation.places.release import may_follow
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.judge_prompt import JudgePrompt
from curation.store.protocol import JudgeProtocol
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class Filing:
    """The judge that a verdict is stored under, and the label of its prompt here.

    `protocol` has the hashes of a prompt and rubric that the verdict is not keyed on, since it does not say that it was
    sent them or they did not come with it.
    """

    judge: str
    label: str | None
    protocol: Mapping[str, str | None]

    @classmethod
    def of(cls, verdict: Verdict) -> "Filing":
        provenance = verdict.provenance
        protocol = None if "judge_prompt" in (provenance.inputs or {}) else provenance.protocol
        return cls(verdict.judge, provenance.judge_prompt, _hashes(protocol) if protocol else {})


def published_prompt(benchmark: Benchmark, root: Path) -> JudgePrompt | None:
    """The judge prompt of a dataset that we did not build, with its rubric page, under the label that it has here."""
    text, page = (_text(root, name) for name in (paths.JUDGE_PROMPT, paths.RUBRIC_PAGE))
    is_theirs = text and text.strip() and not (root / paths.RUBRIC).exists()
    return benchmark.labelled_prompt("published", text, page) if text and is_theirs else None


class JudgeFiling:
    """Files the verdicts of one import. `files` are the prompts and rubrics that must come with them."""

    def __init__(self, plan: Plan, root: Path, *, names_judge: bool) -> None:
        self._plan, self._root, self._names_judge = plan, root, names_judge
        self._version = plan.merge.version
        self._published = published_prompt(self._version.benchmark, root)
        self._filings: dict[object, Filing] = {}
        self.files: dict[str, SourceFile] = {}

    def of(self, path: Path, verdict: Verdict, *, has_provenance: bool) -> Filing:
        """Verdicts with the same judge and protocol are all filed alike."""
        plain = Filing.of(verdict)
        if not (protocol := verdict.provenance.protocol) and (has_provenance or not self._published):
            return plain
        if (key := (verdict.judge, plain.label, protocol, bool(plain.protocol))) not in self._filings:
            self._filings[key] = self._file(path, plain, protocol)
        return self._filings[key]

    def _file(self, path: Path, plain: Filing, protocol: JudgeProtocol | None) -> Filing:
        prompt = self._find(plain.label, protocol) if protocol else self._published
        hashes = _hashes(protocol) if protocol else prompt.hashes if prompt else {}
        meaning, judge = JudgeProtocol.of(hashes), plain.judge
        self.files |= prompt.files if prompt else {}
        if not self._names_judge and any(map(meaning.differences, self._meanings[judge])):
            suffix = hash_text(str(meaning[:2]))[:8]
            other = prompt.judge_name(judge) if prompt and prompt.label else f"{judge}-{suffix}"
            message = f"here, {judge} means another judge prompt or rubric, so these verdicts arrive as {other}"
            self._plan.findings.append(Finding.warning("other-protocol", path, message))
            judge = other
        is_keyed = prompt and protocol and not plain.protocol
        return Filing(judge, prompt.label if prompt else plain.label, {} if is_keyed else _hashes(meaning))

    def _find(self, label: str | None, protocol: JudgeProtocol) -> JudgePrompt | None:
        """The prompt and rubric with these hashes: the workspace's, or else those that came with the verdicts."""
        benchmark, root = self._version.benchmark, self._root
        candidates = [benchmark.judge_prompt(label)]
        if text := _text(root, name := paths.judge_prompt_path(label)):
            rubric = _text(root, paths.rubric_beside(name)) if label else None
            if rubric is None and _text(root, paths.RUBRIC):
                rubric = load_rubric(root / paths.RUBRIC).for_judge
            stem = label.rpartition("-")[0] if label else "imported"
            candidates += [benchmark.labelled_prompt(stem, text, own) for own in (None, rubric)]
        return next((x for x in candidates if x and not JudgeProtocol.of(x.hashes).differences(protocol)), None)

    @cached_property
    def _meanings(self) -> dict[str, set[JudgeProtocol]]:
        """The protocols that each judge's name stands for here."""
        meanings: dict[str, set[JudgeProtocol]] = defaultdict(set)
        for verdict in self._version.current_verdicts:
            meanings[verdict.judge].update(filter(None, [verdict.provenance.protocol]))
        if own := self._version.benchmark.judge_prompt(None):
            meanings[self._version.config.judge.name] = {JudgeProtocol.of(own.hashes)}
        return meanings


def _hashes(protocol: JudgeProtocol) -> dict[str, str | None]:
    return {"judge_prompt": protocol.judge_prompt, "rubric": protocol.rubric}


def _text(root: Path, name: str) -> str | None:
    return read_text(path) if (path := root / name).is_file() and may_follow(root, path) else None
