"""What the site shows of one run: a setting, and the judge of its sheets if there is one."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from curation.cases.settings import SETTINGS, uses_scaffold
from curation.core.cleaning import map_texts
from curation.core.errors import ImageTimeError, InputError
from curation.layout.inspection import LayoutFlags
from curation.places.workspace import Results
from curation.report.pictures import Pictures
from curation.scoring.leaderboard import rank_results
from curation.scoring.notes import coverage_notes, maker_notes
from curation.scoring.profile import score_table
from curation.scoring.selection import choose, stored_pairs
from curation.scoring.standings import Leaderboard
from curation.store.config import with_bundled_facts
from curation.store.items import Item
from curation.store.outgoing import Outgoing
from curation.store.scores import MEANS, mean
from curation.store.sheets import SheetStatus
from curation.store.standings import ModelStanding
from curation.store.verdicts import Verdict, VerdictStatus

_Cell = dict[str, object]


@dataclass(frozen=True)
class Run:
    """One setting and judge. `models` are in the order of the board, and `verdicts` are the current ones."""

    results: Results
    setting: str
    board: Leaderboard | None
    models: tuple[str, ...]
    verdicts: dict[Item, Verdict]

    @cached_property
    def costs(self) -> dict[str, float | None]:
        return {model: self._cost(model) for model in self.models}

    def summary(self) -> dict[str, Any]:
        setting, cases = SETTINGS[self.setting], self.results.cases_in(self.setting)
        standings = self.results.standings()

        def name(model: str) -> str:
            return standings.get(model, ModelStanding.MAINTAINER).after(self.results.config.display_name(model))

        return {
            "setting": self.setting,
            "prompt": setting.prompt,
            "tells_panels": setting.tells_panels,
            "domains": Counter(map(self.results.workspace.domain_of, cases.values())),
            "judge": self.board.judge if self.board else None,
            "board": map_texts(self.board.to_json(), self.results.outgoing.text) if self.board else None,
            "notes": coverage_notes(self.board) + maker_notes(self.board) if self.board else [],
            "models": [{"id": model, "name": name(model), "cost": self.costs[model]} for model in self.models],
        }

    def gallery(self, pictures: Pictures, flags: LayoutFlags) -> Iterator[list[_Cell | None]]:
        """A row for each case, with a cell for each model. That of a case without this setting is empty."""
        stale = {found.item for found in self.board.stale} if self.board else set()
        rubric = self.results.workspace.rubric
        cases = self.results.cases_in(self.setting)
        for case_id in self.results.cases:
            items = self._items(case_id) if case_id in cases else []
            scores = {
                item: v.scores for item in items if (v := self.verdicts.get(item)) and v.scores and v.scores.packed
            }
            table = score_table(list(scores.values()), rubric)[:, len(MEANS) + len(rubric.dimensions) :]
            levels = dict(zip(scores, table.tolist(), strict=True))
            yield [self._cell(item, item in stale, levels.get(item, []), pictures, flags) for item in items]

    def evidence(self, case_id: str) -> list[_Cell | None]:
        """What the judge said of each model's sheet."""
        return [_evidence(self.verdicts.get(item), self.results.outgoing) for item in self._items(case_id)]

    def _items(self, case_id: str) -> list[Item]:
        return [Item(self.setting, model, case_id) for model in self.models]

    def _cell(
        self, item: Item, stale: bool, levels: list[float], pictures: Pictures, flags: LayoutFlags
    ) -> _Cell | None:
        sheet, verdict = self.results.current_sheets.get(item), self.verdicts.get(item)
        if not (verdict or sheet or stale or self.results.sheet(item)):
            return None
        cell: _Cell = {"picture": pictures.sheet(sheet), "flags": flags[sheet] if sheet else ()}
        if sheet and sheet.record.truncation:
            cell["cut"] = structs.asdict(sheet.record.truncation)
        if verdict and (scores := verdict.scores):
            return cell | {
                "means": (scores.overall, scores.c_mean, scores.d_mean),
                "levels": [_short(value) for value in levels],
                "failures": self.results.outgoing.value(verdict.failures or ()),
            }
        if verdict:
            return cell | {"state": VerdictStatus.UNSCORED}
        if stale or sheet is None:
            return cell | {"state": "stale"}
        return cell | {"state": "not judged" if sheet.status == SheetStatus.DONE else sheet.status}

    def _cost(self, model: str) -> float | None:
        """Dollars a sheet: as recorded when the sheets were made, else the configured price."""
        sheets = (self.results.current_sheets.get(Item(self.setting, model, case)) for case in self.results.cases)
        recorded = mean(sheet.record.cost for sheet in sheets if sheet and sheet.image_name)
        configured = self.results.config.find_model(model)
        if recorded is None and configured:
            return with_bundled_facts(configured).sheet_price(uses_scaffold(self.setting))
        return recorded


def find_runs(results: Results, threshold: float) -> list[Run]:
    """Every run, beginning with the one that `leaderboard` would show, and then the largest."""
    pairs: set[tuple[str, str | None]] = {*stored_pairs(results)}
    pairs |= {
        (setting, None) for setting in {sheet.item.setting for sheet in results.iter_sheets()} - {s for s, _ in pairs}
    }
    first = None
    with suppress(ImageTimeError):
        first = choose(results, None, None)
    runs = {pair: _run(results, *pair, threshold) for pair in sorted(pairs, key=str)}
    return [runs[pair] for pair in sorted(runs, key=lambda pair: (pair != first, -len(runs[pair].verdicts)))]


def _run(results: Results, setting: str, judge: str | None, threshold: float) -> Run:
    board = rank_results(results, setting, judge, threshold=threshold) if judge else None
    verdicts = {v.item: v for v in results.rankings.verdicts if (v.item.setting, v.judge) == (setting, judge)}
    ranked = [standing.model for standing in board.models] if board else []
    items = chain((sheet.item for sheet in results.iter_sheets()), verdicts)
    others = sorted({item.model for item in items if item.setting == setting} - set(ranked))
    return Run(results, setting, board, (*ranked, *others), verdicts)


def _evidence(verdict: Verdict | None, outgoing: Outgoing) -> _Cell | None:
    if not (verdict and verdict.scores and verdict.scores.packed):
        return None
    full = verdict.read()
    if full.sha256 != verdict.sha256:
        raise InputError.at("changed", verdict.path, "the verdict changed while the site was written", "Run it again.")
    full = replace(full, data=outgoing.verdict(full.data))
    summary, scores = full.data.get("judge_summary"), verdict.scores.dimensions
    return {
        "summary": summary if isinstance(summary, str) else "",
        "scores": {name: [scores[name], reason] for name, reason in full.reasons().items()},
    }


def _short(value: float | None) -> float | None:
    return None if value is None or math.isnan(value) else round(value, 4)
