"""What the site shows of one run: a setting, and the judge of its sheets if there is one."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from curation.core.errors import ImageTimeError
from curation.layout.inspection import LayoutFlags
from curation.model.items import Item
from curation.model.results import Results
from curation.model.scores import mean
from curation.model.sheets import SheetStatus
from curation.model.verdicts import Verdict, VerdictStatus
from curation.report.pictures import Pictures
from curation.scoring.leaderboard import rank_results
from curation.scoring.selection import choose, stored_pairs
from curation.scoring.standings import Leaderboard


@dataclass(frozen=True)
class Run:
    """`models` are in the order of the board, and `verdicts` are the current ones."""

    results: Results
    setting: str
    board: Leaderboard | None
    models: tuple[str, ...]
    verdicts: dict[Item, Verdict]

    def summary(self) -> dict[str, Any]:
        return {
            "setting": self.setting,
            "judge": self.board.judge if self.board else None,
            "board": self.board.to_json() if self.board else None,
            "models": [
                {"id": model, "name": self.results.config.display_name(model), "cost": self._cost(model)}
                for model in self.models
            ],
        }

    def gallery(self, pictures: Pictures, flags: LayoutFlags) -> list[list[dict[str, Any] | None]]:
        """A row for each case, with a cell for each model."""
        stale = {found.item for found in self.board.stale} if self.board else set()
        return [
            [self._cell(item, item in stale, pictures, flags) for item in self._items(case_id)]
            for case_id in self.results.cases
        ]

    def evidence(self, case_id: str) -> list[dict[str, Any] | None]:
        """What the judge said of each model's sheet."""
        return [_evidence(self.verdicts.get(item)) for item in self._items(case_id)]

    def _items(self, case_id: str) -> list[Item]:
        return [Item(self.setting, model, case_id) for model in self.models]

    def _cell(self, item: Item, stale: bool, pictures: Pictures, flags: LayoutFlags) -> dict[str, Any] | None:
        sheet, verdict = self.results.current_sheets.get(item), self.verdicts.get(item)
        if not (verdict or sheet or stale or item in self.results.sheets):
            return None
        cell = {"picture": pictures.sheet(sheet), "flags": flags[sheet] if sheet else ()}
        if verdict and (scores := verdict.scores):
            levels = map(scores.level, self.results.workspace.rubric.levels) if scores.dimensions else ()
            return cell | {
                "means": [_short(value) for value in (scores.overall, scores.c_mean, scores.d_mean)],
                "levels": [_short(value) for value in levels],
                "failures": verdict.failures or (),
            }
        if verdict:
            return cell | {"state": VerdictStatus.UNSCORED}
        if stale or sheet is None:
            return cell | {"state": "stale"}
        return cell | {"state": "not judged" if sheet.status == SheetStatus.DONE else sheet.status}

    def _cost(self, model: str) -> float | None:
        """Dollars a sheet: as recorded when the sheets were made, else the configured price."""
        sheets = (self.results.current_sheets.get(Item(self.setting, model, case)) for case in self.results.cases)
        recorded = mean(sheet.record.get("cost") for sheet in sheets if sheet and sheet.path)
        configured = self.results.config.find_model(model)
        return configured.price if recorded is None and configured else recorded


def find_runs(results: Results, threshold: float) -> list[Run]:
    """Every run, beginning with the one that `leaderboard` would show, and then the largest."""
    pairs: set[tuple[str, str | None]] = {*stored_pairs(results)}
    pairs |= {(setting, None) for setting in {item.setting for item in results.sheets} - {s for s, _ in pairs}}
    first = None
    with suppress(ImageTimeError):
        first = choose(results, None, None)
    runs = {pair: _run(results, *pair, threshold) for pair in sorted(pairs, key=str)}
    return [runs[pair] for pair in sorted(runs, key=lambda pair: (pair != first, -len(runs[pair].verdicts)))]


def _run(results: Results, setting: str, judge: str | None, threshold: float) -> Run:
    board = rank_results(results, setting, judge, threshold=threshold) if judge else None
    verdicts = {v.item: v for v in results.rankings.verdicts if (v.item.setting, v.judge) == (setting, judge)}
    ranked = [standing.model for standing in board.models] if board else []
    others = sorted({item.model for item in (*results.sheets, *verdicts) if item.setting == setting} - set(ranked))
    return Run(results, setting, board, (*ranked, *others), verdicts)


def _evidence(verdict: Verdict | None) -> dict[str, Any] | None:
    if not (verdict and verdict.scores and verdict.scores.dimensions):
        return None
    summary, reasons = verdict.data.get("judge_summary"), verdict.reasons()
    return {
        "summary": summary if isinstance(summary, str) else "",
        "scores": {name: [score, reasons.get(name, "")] for name, score in verdict.scores.dimensions.items()},
    }


def _short(value: float | None) -> float | None:
    return None if value is None else round(value, 4)
