"""What the card says of each ranking's judge: its prompt, and how its scores relate to the current judge's."""

from collections import defaultdict
from collections.abc import Mapping

from curation.core.hashing import hash_text
from curation.core.text import plural
from curation.release.contents import Contents
from curation.scoring.agreement import rank_correlation
from curation.scoring.bootstrap import estimate
from curation.scoring.tables import interval_text
from curation.store.benchmark import Benchmark
from curation.store.items import Item
from curation.store.paths import PROMPTS
from curation.store.snapshot import Kind
from curation.store.standings import is_disputed
from curation.store.verdicts import Verdict


def judge_rows(contents: Contents) -> list[tuple[str, str, str]]:
    scores: dict[str, dict[Item, float]] = defaultdict(dict)
    first: dict[str, Verdict] = {}
    for verdict in contents.rankings.verdicts:
        if verdict.scores:
            if not is_disputed(verdict, contents.standings):
                scores[verdict.judge][verdict.item] = verdict.scores.overall
            if verdict.judge not in first or not first[verdict.judge].provenance.protocol:
                first[verdict.judge] = verdict
    configured = (benchmark := Benchmark(contents.snapshot)).judge_name
    current = contents.rankings.name_with(configured, benchmark.config.judge.parameters)
    current = current or f"{configured} with its present parameters"
    return [
        (
            judge,
            _prompt(contents, first[judge]),
            "It is the current judge." if judge == current else _relation(current, scores, judge),
        )
        for judge in sorted(first, key=lambda judge: (judge != current, judge))
    ]


def _prompt(contents: Contents, verdict: Verdict) -> str:
    if not (protocol := verdict.provenance.protocol):
        return "none: people rated the sheets" if verdict.is_ratings else "not recorded"
    alike, files = contents.equal_texts.all_like(protocol.judge_prompt), contents.snapshot.of(Kind.FILE)
    prompts = (name for name in sorted(files) if name.startswith(f"{PROMPTS}/") and name.endswith(".md"))
    return next((name for name in prompts if hash_text(files[name].text()) in alike), "not in this release")


def _relation(current: str, scores: Mapping[str, Mapping[Item, float]], judge: str) -> str:
    """The figures by sheet of `calibrate --against`."""
    ours, theirs = scores.get(current, {}), scores[judge]
    if not (shared := [item for item in ours if item in theirs]):
        return f"The current judge, {current}, has scored none of its sheets, so the two cannot be compared."
    bias = estimate([item.case_id for item in shared], [ours[item] - theirs[item] for item in shared])
    assert bias is not None
    interval = f" (95% interval {interval_text(bias, '+')})" if bias.ci else ""
    ranks = rank_correlation([ours[item] for item in shared], [theirs[item] for item in shared])
    alike = "" if ranks is None else f", and their rank correlation is {ranks:.2f}"
    sheets = plural(len(shared), "sheet")
    return f"On {sheets} that both scored, the current judge gives {bias.mean:+z.2f}{interval}{alike}."
