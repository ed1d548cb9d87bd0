"""Made-up verdicts that never touch the disk. The scores are for tests only."""

from pathlib import Path

from curation.core.documents import Document
from curation.scoring.leaderboard import rank
from curation.store.items import Item
from curation.store.scores import Scores
from curation.store.verdicts import Provenance, Verdict, parse_verdict
from support.samples import RUBRIC, verdict


def judged(model, case_id, c=8, d=6, *, failures=(), setting="prompt_only", judge="j", **scores):
    body = {**verdict(case_id, c, d, **scores), "major_failure_modes": list(failures)}
    return parse_verdict(Document(Path(), "", body, dict), b"", judge, Item(setting, model, case_id))


def means_only(model, case_id, overall):
    """A table's row. An overall of None is an unscored verdict."""
    scores = Scores.from_means(overall, overall, None)
    return Verdict("j", Item("prompt_only", model, case_id), Path(), "", "", 0, scores, None, Provenance())


def board_of(verdicts, extra_cases=(), **options):
    """The board's JSON. A case's domain is the first word of its id."""
    domains = {case: case.partition("_")[0] for case in [*(v.item.case_id for v in verdicts), *extra_cases]}
    return rank(verdicts, RUBRIC, domains, setting="prompt_only", judge="j", **options).to_json()
