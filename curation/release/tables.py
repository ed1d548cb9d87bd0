"""Every table of a release, derived from its plain files."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from sys import intern

from curation.authoring.stats import FEATURES
from curation.core.hashing import hash_text
from curation.core.text import decode
from curation.model import paths
from curation.model.case import Case
from curation.model.items import Item
from curation.model.paths import PROMPT_NAMES, REFERENCE
from curation.model.references import ReferenceStatus
from curation.model.scores import MEANS, Scores
from curation.model.settings import PROMPT_ONLY, SETTINGS
from curation.model.sheets import SheetStatus
from curation.model.sources import sources_text
from curation.model.standings import ModelStanding
from curation.model.verdicts import Verdict
from curation.release.contents import Contents
from curation.release.table import Kind, PackedRow, Row, Table, columns, csv_chunks, json_line
from curation.scoring.leaderboard import rank
from curation.scoring.selection import scored_pairs
from curation.scoring.standings import Leaderboard

CASES = "cases"

_SCORED = columns(Kind.TEXT, "judge", "setting", "model", "case_id", "domain")
_RANKED = {**columns(Kind.TEXT, "judge", "setting", "model", "name"), "n": Kind.INTEGER}
_STANDING = {"standing": Kind.TEXT}
_ADJUSTED = {"adjusted": Kind.NUMBER, "mixed": Kind.FLAG}


class Tables:
    """The columns of each table are described by the schemas that end in `_row`.

    `ranked` are the verdicts that count, each with its ranking's name as its judge. The contents give them by default.
    """

    def __init__(self, contents: Contents, ranked: Sequence[Verdict] | None = None) -> None:
        self.contents = contents
        self._ranked = contents.rankings.verdicts if ranked is None else ranked
        self._dimensions = [dimension.id for dimension in contents.rubric.dimensions]
        self._levels = [level.id for level in contents.rubric.levels]

    def metadata(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        """Each file under `metadata/`, in pieces. Those of `prompt_only` are published names, and exist even empty."""
        contents = self.contents
        yield paths.SOURCES, [sources_text(contents.sources).encode("utf-8")]
        yield paths.CASE_HISTORY, map(json_line, contents.history)
        yield paths.RECORDS, (contents.records[item].line for item in sorted(contents.records))
        yield from self.derived()

    def derived(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        """The files under `metadata/` that are worked out from the other files."""
        files = columns(Kind.TEXT, "spec_path", "reference_path", "scaffold_path")
        yield "metadata/cases.jsonl", self.cases.with_columns(**files).to_jsonl()
        for setting in SETTINGS:
            for name, table in (("generations", self.generations), ("scores", self.scores)):
                if (part := table.where("setting", setting)).rows or setting == PROMPT_ONLY:
                    yield f"metadata/{setting}_{name}.jsonl", part.to_jsonl()
        for name, table in self._spreadsheets():
            yield f"metadata/{name}.csv", table.to_csv()
        yield "metadata/all_scores_long.csv", csv_chunks([*_SCORED, "dimension", "score"], self._long_rows())

    @cached_property
    def configs(self) -> dict[str, Table]:
        """What `load_dataset` offers, the default first. A config with no rows is left out."""
        found = {CASES: self.cases.with_columns(spec=Kind.TEXT, reference=Kind.IMAGE, scaffold=Kind.IMAGE)}
        for setting in SETTINGS:
            found[f"{setting}_generations"] = self.generations.where("setting", setting).with_columns(image=Kind.IMAGE)
            found[f"{setting}_scores"] = self.scores.where("setting", setting)
        found["leaderboard"] = self.leaderboard
        return {name: table for name, table in found.items() if table.rows}

    @cached_property
    def cases(self) -> Table:
        kinds = {
            **columns(Kind.TEXT, "case_id", "concept_id", "domain", "action", "difficulty"),
            "stages": Kind.TEXTS,
            **columns(Kind.TEXT, *PROMPT_NAMES, "reference_kind", "reference_status"),
            **columns(Kind.FLAG, *(f"has_{feature}" for feature in FEATURES)),
        }
        return Table(kinds, [self._case_row(case) for case in self.contents.cases.values()])

    @cached_property
    def generations(self) -> Table:
        kinds = {
            **columns(Kind.TEXT, "setting", "model", "case_id", "domain", "image_path", "sha256"),
            **columns(Kind.INTEGER, "size", "width", "height"),
        }
        return Table(kinds, [self._sheet_row(item, path) for item, path in self.contents.sheets.items()])

    @cached_property
    def scores(self) -> Table:
        contents = self.contents
        kinds = {**self._wide, "failures": Kind.TEXTS, **columns(Kind.TEXT, "verdict_path", "ranking"), **_STANDING}
        positions = {name: position for position, name in enumerate(kinds)}
        rankings = {(verdict.folder, verdict.file_name): verdict.judge for verdict in self._ranked}
        rows = [
            PackedRow(positions, self._score_row(v, v.scores, rankings.get((v.folder, v.file_name))))
            for v in sorted(contents.verdicts, key=lambda verdict: (verdict.judge, verdict.item))
            if v.scores
        ]
        return Table(kinds, rows)

    @cached_property
    def boards(self) -> list[Leaderboard]:
        """The ranking of each setting and judge."""
        contents = self.contents
        refused = [item for item, record in contents.records.items() if record.status is SheetStatus.REFUSED]
        return [
            rank(
                self._ranked,
                contents.rubric,
                contents.domains_in(setting),
                setting=setting,
                judge=judge,
                refused=refused,
                records=contents.records.items(),
                names=contents.about.models,
                standings=contents.standings,
            )
            for setting, judge in scored_pairs(self._ranked)
        ]

    @cached_property
    def leaderboard(self) -> Table:
        """Its rows also hold the `dimensions`, `levels` and `domains` of `leaderboard --format json`."""
        rows = [
            {**row, **_interval(row["overall_ci"]), "answered_by": ", ".join(row["answered_by"]) or None}
            for board in self.boards
            for row in board.to_json()["models"]
        ]
        kinds = {
            **_RANKED,
            **columns(Kind.INTEGER, "rank", "cases", "refused", "unscored"),
            "complete": Kind.FLAG,
            **columns(Kind.NUMBER, "coverage", *MEANS, "overall_low", "overall_high"),
            **_STANDING,
            "truncated": Kind.INTEGER,
            **_ADJUSTED,
            "answered_by": Kind.TEXT,
        }
        return Table(kinds, rows)

    @property
    def _wide(self) -> dict[str, Kind]:
        return {**_SCORED, **columns(Kind.NUMBER, *MEANS), **columns(Kind.INTEGER, *self._dimensions)}

    def _long_rows(self) -> Iterator[tuple[object, ...]]:
        for row in self.scores.rows:
            head = [row[key] for key in _SCORED]
            yield from ((*head, name, row[name]) for name in (*self._dimensions, *MEANS) if row[name] is not None)

    def _spreadsheets(self) -> Iterator[tuple[str, Table]]:
        yield "all_scores_wide", Table(self._wide, self.scores.rows)
        yield "leaderboard", self.leaderboard
        standings = self.leaderboard.rows
        for group, names in (("dimension", self._dimensions), ("level", self._levels)):
            rows = [{**row, **{name: row[f"{group}s"].get(name) for name in names}} for row in standings]
            yield (
                f"leaderboard_by_{group}",
                Table({**_RANKED, **columns(Kind.NUMBER, *MEANS, *names), **_STANDING, **_ADJUSTED}, rows),
            )
        rows = [
            {
                **row,
                **_interval(row["domains_ci"][name]),
                "domain": name,
                "n": row["domains_n"][name],
                "overall": mean,
                "adjusted": row["domains_adjusted"][name],
            }
            for row in standings
            for name, mean in row["domains"].items()
        ]
        kinds = {**_RANKED, "domain": Kind.TEXT, **columns(Kind.NUMBER, "overall", "overall_low", "overall_high")}
        yield "leaderboard_by_domain", Table(kinds | _STANDING | _ADJUSTED, rows)

    def _case_row(self, case: Case) -> Row:
        contents = self.contents
        prompts = {name: contents.files.get(paths.prompt_path(case.id, name)) for name in PROMPT_NAMES}
        reference = contents.image(paths.reference_path(case.id, ""))
        scaffold = path if (path := paths.scaffold_path(case.id)) in contents.files else None
        has_flags = "special_flags" in case.spec
        return {
            "case_id": case.id,
            "concept_id": case.concept_id,
            "domain": contents.domains[case.id],
            "action": case.action,
            "difficulty": case.text("difficulty") or None,
            "stages": [str(stage) for stage in case.stages],
            **{name: blob and decode(blob.read(), blob.source) for name, blob in prompts.items()},
            "reference_kind": contents.reference_kinds.get(case.id),
            "reference_status": self._reference_status(case),
            **{f"has_{name}": case.has_flag(flag) if has_flags else None for name, flag in FEATURES.items()},
            "spec": json.dumps(case.spec, ensure_ascii=False),
            "spec_path": paths.spec_path(case.id),
            "reference": reference,
            "reference_path": reference,
            "scaffold": scaffold,
            "scaffold_path": scaffold,
        }

    def _reference_status(self, case: Case) -> ReferenceStatus | None:
        if not (record := self.contents.references.get(case.id)):
            return None
        # A rendered prompt is keyed on its bytes, and an imported one on its text, however that was encoded.
        prompt = self.contents.files[paths.prompt_path(case.id, REFERENCE)]
        return record.status(case.digest, (prompt.sha256, hash_text(decode(prompt.read(), prompt.source))))

    def _sheet_row(self, item: Item, path: str) -> Row:
        record, blob = self.contents.records[item], self.contents.files[path]
        return {
            **vars(item),
            "domain": self.contents.domains[item.case_id],
            "image": path,
            "image_path": path,
            "sha256": blob.sha256,
            "size": blob.size,
            "width": record.width,
            "height": record.height,
        }

    def _score_row(self, verdict: Verdict, scores: Scores, ranking: str | None) -> Row:
        item, dimensions = verdict.item, scores.dimensions
        return {
            "judge": verdict.judge,
            "setting": item.setting,
            "model": item.model,
            "case_id": item.case_id,
            "domain": self.contents.domains[item.case_id],
            **{name: None if (mean := getattr(scores, name)) is None else float(mean) for name in MEANS},
            **{name: dimensions.get(name) for name in self._dimensions},
            "standing": self.contents.standings.get(item.model, ModelStanding.MAINTAINER).value,
            "failures": verdict.failures,
            "ranking": ranking,
            "verdict_path": intern(paths.verdict_path(verdict.judge, item)),
        }


def _interval(bounds: list[float] | None) -> dict[str, float | None]:
    return {"overall_low": bounds[0] if bounds else None, "overall_high": bounds[1] if bounds else None}
