"""The columns of a release's tables, and the values of each row. `make schemas` turns them into schemas."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from sys import intern
from typing import Any

from curation.authoring.stats import FEATURES
from curation.cases.canary import CANARY
from curation.cases.case import STATE_TABLE, Case
from curation.cases.checklist import CANNOT_TELL
from curation.cases.rubric import Rubric
from curation.cases.settings import (
    COMMON_PROMPTS,
    PROMPT_NAMES,
    REFERENCE,
    SCAFFOLD_SKETCH,
    SCAFFOLD_STANDARD,
    SETTINGS,
)
from curation.core.hashing import hash_text
from curation.core.text import decode
from curation.migrate.tables import lists_every_scaffold
from curation.release.contents import Contents
from curation.release.table import ColumnType, Row
from curation.store import paths
from curation.store.items import Item
from curation.store.references import ReferenceKind, ReferenceStatus, is_usable
from curation.store.scores import MEANS, Scores
from curation.store.standings import ModelStanding
from curation.store.verdicts import Verdict

TEXT, TEXTS, INTEGER, NUMBER, FLAG, IMAGE = ColumnType
DIMENSIONS, LEVELS = "^[CD][0-9]+$", "^L[0-9]+$"
"""In place of a name, these stand for one column for each of the rubric's dimensions or levels."""


@dataclass(frozen=True)
class TableColumn:
    """`keywords` are JSON Schema's."""

    name: str
    type: ColumnType
    description: str
    null: bool
    keywords: Mapping[str, Any]


def column(name: str, kind: ColumnType, description: str, *, null: bool = False, **keywords: Any) -> TableColumn:
    return TableColumn(name, kind, description, null, keywords)


def score(name: str, description: str, *, null: bool = True, kind: ColumnType = NUMBER) -> TableColumn:
    return column(name, kind, description, null=null, minimum=0, maximum=10)


def types_of(columns: Iterable[TableColumn], rubric: Rubric) -> dict[str, ColumnType]:
    each = {DIMENSIONS: [x.id for x in rubric.dimensions], LEVELS: [x.id for x in rubric.levels]}
    return {name: own.type for own in columns for name in each.get(own.name, [own.name])}


_JUDGE = column("judge", TEXT, "The judge's name. Rows of different judges are never pooled.")
_SETTING = column("setting", TEXT, "The setting. Rows of different settings are never pooled.", enum=[*SETTINGS])
_MODEL = column("model", TEXT, "The image model's id.")
_CASE = column("case_id", TEXT, "The case's id.")
_DOMAIN = column("domain", TEXT, 'The domain, or "unknown".')
_STANDING = column("standing", TEXT, "Who ran the model, and how a submission's audit went.", enum=[*ModelStanding])

CASE = (
    _CASE,
    column("concept_id", TEXT, "What the variants of one concept share: the id less any _vNN."),
    _DOMAIN,
    column("action", TEXT, "The action that the sheet should show."),
    column("difficulty", TEXT, "The difficulty, where the spec names one.", null=True),
    column("stages", TEXTS, "What is seen at t1 to t4.", minItems=4, maxItems=4),
    *(
        column(x, TEXT, "The prompt of this name, if the case has it.", null=x not in COMMON_PROMPTS)
        for x in PROMPT_NAMES
    ),
    column("reference_kind", TEXT, "Where the reference came from.", null=True, enum=[*ReferenceKind]),
    column(
        "reference_status",
        TEXT,
        "A sketch, or how far a real reference is vouched for. No model is sent one that is outdated or failed.",
        null=True,
        enum=[status for status in ReferenceStatus if status is not ReferenceStatus.REJECTED],
    ),
    column("scaffold_setting", TEXT, "The setting that the scaffold serves.", null=True, enum=[*SETTINGS]),
    column("scaffold_prompt", TEXT, "The prompt that is sent with the scaffold in that setting.", null=True),
    column("deciding_fact", TEXT, "For a contrast concept, the fact of t1 that decides its outcome.", null=True),
    column("canary", TEXT, "A string by which this data can be kept out of training sets. No prompt holds it."),
    *(
        column(f"has_{x}", FLAG, "Whether the case has this feature. Null if its spec has no flags.", null=True)
        for x in FEATURES
    ),
)
CASE_PATHS = (
    column("spec_path", TEXT, "The spec's path in the release."),
    column("reference_path", TEXT, "The reference's path in the release, if there is one.", null=True),
    column(
        "scaffold_path", TEXT, "The path of the scaffold that `scaffold_setting` sends, if there is one.", null=True
    ),
    column("sketch_scaffold_path", TEXT, "The path of the one for scaffold_sketch, if it has that setting.", null=True),
)


def case_row(contents: Contents, case: Case) -> Row:
    prompts = {name: contents.files.get(paths.prompt_path(case.id, name)) for name in PROMPT_NAMES}
    texts = {name: decode(blob.read(), blob.source) for name, blob in prompts.items() if blob}
    reference = contents.image(paths.reference_path(case.id, ""))
    has_flags, stored = "special_flags" in case.spec, contents.references.get(case.id)
    # A rendered prompt is keyed on its bytes, and an imported one on its text, however that was encoded.
    hashes = contents.files[paths.prompt_path(case.id, REFERENCE)].sha256, hash_text(texts[REFERENCE])
    current = {alike for digest in hashes for alike in contents.equal_texts.all_like(digest)}
    status = contents.approvals.status(case, stored, current) if stored else None
    real, sketch = (
        x if x in contents.files else None for x in (paths.scaffold_path(case.id), paths.sketch_path(case.id))
    )
    setting, scaffold = (SCAFFOLD_SKETCH, sketch) if sketch else (None, None)
    if real and (lists_every_scaffold(contents.about) or (stored and is_usable(stored, status))):
        setting, scaffold = SCAFFOLD_STANDARD, real
    return {
        "case_id": case.id,
        "concept_id": case.concept_id,
        "domain": contents.domains[case.id],
        "action": case.action,
        "difficulty": case.text("difficulty") or None,
        "stages": [str(stage) for stage in case.stages],
        **{name: texts.get(name) for name in PROMPT_NAMES},
        "reference_kind": contents.reference_kinds.get(case.id),
        "reference_status": status,
        "scaffold_setting": setting,
        "scaffold_prompt": texts.get(SETTINGS[setting].prompt) if setting else None,
        "deciding_fact": case.text(STATE_TABLE, "deciding_fact") or None,
        "canary": CANARY,
        **{f"has_{name}": case.has_flag(flag) if has_flags else None for name, flag in FEATURES.items()},
        "spec": json.dumps(case.spec, ensure_ascii=False),
        "spec_path": paths.spec_path(case.id),
        "reference": reference,
        "reference_path": reference,
        "scaffold": scaffold,
        "scaffold_path": scaffold,
        "sketch_scaffold": sketch,
        "sketch_scaffold_path": sketch,
    }


HISTORY = (
    column("case_id", TEXT, "The id that is no longer in use."),
    column("change", TEXT, "Whether the case left the benchmark, or has another id now.", enum=["retired", "renamed"]),
    column("new_id", TEXT, "A renamed case's present id, or what supersedes a retired one.", null=True),
    column("reason", TEXT, "Why it was retired.", null=True),
)
SHEET = (
    _SETTING,
    _MODEL,
    _CASE,
    _DOMAIN,
    column("image_path", TEXT, "The sheet's path in the release."),
    column("sha256", TEXT, "The sheet's SHA-256 hash in hex.", pattern="^[0-9a-f]{64}$"),
    column("size", INTEGER, "Its size in bytes.", minimum=1),
    column("width", INTEGER, "Its width in pixels as displayed, where that was recorded.", null=True, minimum=1),
    column("height", INTEGER, "Its height in pixels as displayed, where that was recorded.", null=True, minimum=1),
)


def sheet_row(contents: Contents, item: Item, path: str) -> Row:
    record, blob = contents.records[item], contents.files[path]
    return {
        **item.to_json(),
        "domain": contents.domains[item.case_id],
        "image": path,
        "image_path": path,
        "sha256": blob.sha256,
        "size": blob.size,
        "width": record.width,
        "height": record.height,
    }


SCORED = (_JUDGE, _SETTING, _MODEL, _CASE, _DOMAIN)
LONG = (
    *SCORED,
    column(
        "dimension", TEXT, "A dimension's id, or one of the three means.", pattern=f"^([CD][0-9]+|{'|'.join(MEANS)})$"
    ),
    score("score", "The score. A dimension's is a whole number.", null=False),
)
_SCORES = (
    *SCORED,
    score("c_mean", "The mean of the capability scores that are not null."),
    score("d_mean", "The mean of the diagnostic scores that are not null."),
    score("overall", "The average of c_mean and d_mean, or what a table stated where it gave only this.", null=False),
    score(DIMENSIONS, "A dimension. Null where it does not apply, or where only the means are known.", kind=INTEGER),
)
_RANKING = column(
    "ranking", TEXT, "The judge of the leaderboard rows that it counts in, if it counts in any.", null=True
)
WIDE = (*_SCORES, _RANKING, _STANDING)
SCORE = (
    *_SCORES,
    column("failures", TEXTS, "The judge's failure labels, or null where the source had no place for them.", null=True),
    column("verdict_path", TEXT, "The verdict's path in the release."),
    _RANKING,
    _STANDING,
)


def score_row(contents: Contents, verdict: Verdict, scores: Scores, ranking: str | None) -> Row:
    item = verdict.item
    return {
        "judge": verdict.judge,
        **item.to_json(),
        "domain": contents.domains[item.case_id],
        **{name: None if (mean := getattr(scores, name)) is None else float(mean) for name in MEANS},
        **scores.dimensions,
        "standing": contents.standings.get(item.model, ModelStanding.MAINTAINER).value,
        "failures": verdict.failures,
        "ranking": ranking,
        "verdict_path": intern(paths.verdict_path(verdict.judge, item)),
    }


CHECKLIST = (
    *SCORED,
    column("passed", FLAG, "Whether every answer is the right one."),
    column("failed_checks", TEXTS, "The checks that were not answered right."),
    column("cannot_tell", FLAG, "Whether the judge could not tell the answer to one of them."),
    column("checklist_path", TEXT, "The path of the answers in the release."),
)


def checklist_row(contents: Contents, checklist: Verdict) -> Row:
    return {
        "judge": checklist.judge,
        **checklist.item.to_json(),
        "domain": contents.domains[checklist.item.case_id],
        "passed": not checklist.failed_checks,
        "failed_checks": checklist.failed_checks,
        "cannot_tell": CANNOT_TELL in (checklist.answers or {}).values(),
        "checklist_path": paths.verdict_path(checklist.judge, checklist.item, checklist.top),
    }


def share(name: str, description: str) -> TableColumn:
    return column(name, NUMBER, description, null=True, minimum=0, maximum=1)


_RANKED = (
    _JUDGE,
    _SETTING,
    _MODEL,
    column("name", TEXT, "The model's display name."),
    column("n", INTEGER, "How many scored sheets the row covers.", minimum=1),
)
_MEANS = (
    score("c_mean", "The mean over its sheets of their C means."),
    score("d_mean", "The mean over its sheets of their D means."),
    _OVERALL := score("overall", "The mean over its sheets of their overall scores.", null=False),
)
_INTERVAL = (
    score("overall_low", "The lower end of the 95% interval of overall, or null with too few concepts."),
    score("overall_high", "Its upper end."),
)
_FITTED = (
    column(
        "adjusted",
        NUMBER,
        "Its overall score from a least-squares fit of score = model + case, which orders the rows. It equals overall "
        "if all models have the same cases, and may lie outside 0 to 10. Null if the model shares under half of the "
        "best-covered model's cases.",
        null=True,
    ),
    column("mixed", FLAG, "Whether its scored sheets come from more than one provider id or set of parameters."),
)
LEADERBOARD = (
    *_RANKED,
    column(
        "rank",
        INTEGER,
        "Its place by adjusted score. Equal scores share one. Null where adjusted is.",
        null=True,
        minimum=1,
    ),
    column("cases", INTEGER, "How many cases the release has.", minimum=1),
    column("refused", INTEGER, "How many cases the model declined to draw.", minimum=0),
    column("unscored", INTEGER, "How many of its sheets got no usable verdict.", minimum=0),
    column("complete", FLAG, "Whether every case has a score."),
    column("coverage", NUMBER, "n divided by cases.", minimum=0, maximum=1),
    *_MEANS,
    *_INTERVAL,
    _STANDING,
    column("truncated", INTEGER, "How many of its scored sheets were drawn from a prompt that was cut.", minimum=0),
    *_FITTED,
    column("answered_by", TEXT, "The other models that its server answered as, joined by commas.", null=True),
    share("pass_rate", "The share of its sheets with a checklist that pass it. It does not affect the rank."),
    share("pass_rate_low", "The lower end of its 95% interval, or null with too few concepts."),
    share("pass_rate_high", "Its upper end."),
    column("pass_rate_n", INTEGER, "How many of its sheets have a checklist.", minimum=0),
    share("contrast_rate", "The share of contrast concepts with every outcome right. Null where t4 is told."),
)
BY_DIMENSION = (
    *_RANKED,
    *_MEANS,
    score(DIMENSIONS, "A dimension's mean over the sheets that have it."),
    _STANDING,
    *_FITTED,
)
BY_LEVEL = (
    *_RANKED,
    *_MEANS,
    score(LEVELS, "The mean of a level's dimensions on each sheet, then over sheets."),
    _STANDING,
    *_FITTED,
)
BY_DOMAIN = (*_RANKED, _DOMAIN, _OVERALL, *_INTERVAL, _STANDING, *_FITTED)


def leaderboard_row(model: Row) -> Row:
    """From one of the `models` of `leaderboard --format json`, whose other keys it keeps."""
    means = {**model["dimensions"], **model["levels"], **_interval(model["overall_ci"])}
    means |= _interval(model["pass_rate_ci"], "pass_rate")
    return {**model, **means, "answered_by": ", ".join(model["answered_by"]) or None}


def domain_row(row: Row, domain: str) -> Row:
    own = {
        "n": row["domains_n"][domain],
        "overall": row["domains"][domain],
        "adjusted": row["domains_adjusted"][domain],
    }
    return {**row, **own, **_interval(row["domains_ci"][domain]), "domain": domain}


def _interval(bounds: list[float] | None, name: str = "overall") -> dict[str, float | None]:
    return {f"{name}_low": bounds[0] if bounds else None, f"{name}_high": bounds[1] if bounds else None}
