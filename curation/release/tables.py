"""Every table of a release, derived from its plain files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from curation.cases.settings import PROMPT_ONLY, SETTINGS
from curation.core.files import json_line
from curation.release import columns
from curation.release.columns import IMAGE, TEXT, TableColumn
from curation.release.contents import Contents
from curation.release.table import ColumnType, PackedRow, Table, csv_chunks
from curation.scoring.leaderboard import rank
from curation.scoring.pass_rates import pass_rates
from curation.scoring.selection import scored_pairs
from curation.scoring.standings import Leaderboard
from curation.store import paths
from curation.store.rankings import Rankings
from curation.store.scores import MEANS
from curation.store.sheets import SheetStatus
from curation.store.sources import sources_text
from curation.store.verdicts import Verdict

CASES = "cases"


class Tables:
    """`ranked` are the verdicts that count, each with its ranking as its judge. By default the contents give them."""

    def __init__(self, contents: Contents, ranked: Sequence[Verdict] | None = None) -> None:
        self.contents = contents
        self._ranked = contents.rankings.verdicts if ranked is None else ranked

    def metadata(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        """Each file under `metadata/`, in pieces. Those of `prompt_only` are published names, and exist even empty."""
        contents = self.contents
        yield paths.SOURCES, [sources_text(contents.sources).encode("utf-8")]
        yield paths.CASE_HISTORY, map(json_line, contents.history)
        yield paths.RECORDS, (contents.records[item].line for item in sorted(contents.records))
        yield from self.derived()

    def derived(self) -> Iterator[tuple[str, Iterable[bytes]]]:
        """The files under `metadata/` that are worked out from the other files."""
        lines = {"cases": self.cases.with_columns(**self._types(columns.CASE_PATHS))}
        for setting in SETTINGS:
            for name, table in (
                ("generations", self.generations),
                ("scores", self.scores),
                ("checklists", self.checklists),
            ):
                if (part := table.where("setting", setting)).rows or (
                    setting == PROMPT_ONLY and table is not self.checklists
                ):
                    lines[f"{setting}_{name}"] = part
        for name, table in lines.items():
            yield (path := f"metadata/{name}.jsonl"), self._at(path, table).to_jsonl()
        ranks = self.leaderboard.rows
        for name, own, rows in (
            ("all_scores_wide", columns.WIDE, self.scores.rows),
            ("leaderboard", columns.LEADERBOARD, ranks),
            ("leaderboard_by_dimension", columns.BY_DIMENSION, ranks),
            ("leaderboard_by_level", columns.BY_LEVEL, ranks),
            (
                "leaderboard_by_domain",
                columns.BY_DOMAIN,
                [columns.domain_row(x, y) for x in ranks for y in x["domains"]],
            ),
        ):
            yield (path := f"metadata/{name}.csv"), self._at(path, Table(self._types(own), rows)).to_csv()
        yield (path := "metadata/all_scores_long.csv"), self._long(self._at(path, Table(self._types(columns.LONG), [])))

    @cached_property
    def configs(self) -> dict[str, Table]:
        """What `load_dataset` offers, the default first. A config with no rows is left out."""
        found = {CASES: self.cases.with_columns(spec=TEXT, reference=IMAGE, scaffold=IMAGE, sketch_scaffold=IMAGE)}
        for setting in SETTINGS:
            found[f"{setting}_generations"] = self.generations.where("setting", setting).with_columns(image=IMAGE)
            found[f"{setting}_scores"] = self.scores.where("setting", setting)
            found[f"{setting}_checklists"] = self.checklists.where("setting", setting)
        found["leaderboard"] = self.leaderboard
        return {name: self._at(paths.config_folder(name), table) for name, table in found.items() if table.rows}

    @cached_property
    def cases(self) -> Table:
        return Table(
            self._types(columns.CASE), [columns.case_row(self.contents, x) for x in self.contents.cases.values()]
        )

    @cached_property
    def generations(self) -> Table:
        rows = [columns.sheet_row(self.contents, *pair) for pair in self.contents.sheets.items()]
        return Table(self._types(columns.SHEET), rows)

    @cached_property
    def scores(self) -> Table:
        contents, types = self.contents, self._types(columns.SCORE)
        positions = {name: position for position, name in enumerate(types)}
        rankings = {(verdict.folder, verdict.file_name): verdict.judge for verdict in self._ranked}
        rows = [
            PackedRow(positions, columns.score_row(contents, v, v.scores, rankings.get((v.folder, v.file_name))))
            for v in sorted(contents.verdicts, key=lambda verdict: (verdict.judge, verdict.item))
            if v.scores
        ]
        return Table(types, rows)

    @cached_property
    def checklists(self) -> Table:
        ordered = sorted(self.contents.checklists, key=lambda checklist: (checklist.judge, checklist.item))
        return Table(
            self._types(columns.CHECKLIST), [columns.checklist_row(self.contents, x) for x in ordered if x.answers]
        )

    @cached_property
    def boards(self) -> list[Leaderboard]:
        """The ranking of each setting and judge."""
        contents = self.contents
        refused = [item for item, record in contents.records.items() if record.status is SheetStatus.REFUSED]
        boards = (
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
        )
        judge = contents.about.judge
        checked = Rankings(contents.checklists, judge, None, contents.equal_texts).verdicts
        return [replace(x, pass_rates=pass_rates(checked, contents.cases, x.setting, x.judge, judge)) for x in boards]

    @cached_property
    def leaderboard(self) -> Table:
        """Its rows also hold the `dimensions`, `levels` and `domains` of `leaderboard --format json`."""
        absent = dict.fromkeys(self._types((*columns.BY_DIMENSION, *columns.BY_LEVEL)))
        rows = [{**absent, **columns.leaderboard_row(x)} for board in self.boards for x in board.to_json()["models"]]
        return Table(self._types(columns.LEADERBOARD), rows)

    def _at(self, place: str, table: Table) -> Table:
        """The table as the release has it in this file or folder."""
        return table

    def _types(self, own: Iterable[TableColumn]) -> dict[str, ColumnType]:
        return columns.types_of(own, self.contents.rubric)

    def _long(self, table: Table) -> Iterator[bytes]:
        """It has millions of rows, which are never held together."""
        keys = [name for name in table.columns if name not in ("dimension", "score")]
        names = (*(dimension.id for dimension in self.contents.rubric.dimensions), *MEANS)
        heads = (([row[key] for key in keys], row) for row in self.scores.rows)
        rows = ((*head, name, row[name]) for head, row in heads for name in names if row[name] is not None)
        return csv_chunks([*keys, "dimension", "score"], rows)
