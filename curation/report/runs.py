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

from curation.cases.checklist import RIGHT
from curation.cases.settings import SETTINGS, uses_scaffold
from curation.core.cleaning import map_texts
from curation.core.errors import ImageTimeError, InputError
from curation.layout.flags import LayoutFlags
from curation.places.workspace import Results
from curation.report.pictures import Pictures
from curation.scoring.leaderboard import rank_results
from curation.scoring.notes import coverage_notes, maker_notes
from curation.scoring.pass_rates import PassRates
from curation.scoring.profile import score_table
from curation.scoring.selection import choose, stored_pairs
from curation.scoring.standings import Leaderboard
from curation.store.config import with_bundled_facts
from curation.store.items import Item
from curation.store.outgoing import Outgoing
from curation.store.scores import MEANS, mean
from curation.store.sheets import Sheet, SheetStatus
from curation.store.sketches import Sketch
from curation.store.standings import ModelStanding
from curation.store.verdicts import FullVerdict, Verdict, VerdictStatus

_Cell = dict[str, object]


@dataclass(frozen=True)
class Run:
    """One setting and judge. `models` are in the order of the board, and `verdicts` are the current ones.

    `checklists` are those from which the `pass_rates` come.
    """

    results: Results
    setting: str
    board: Leaderboard | None
    models: tuple[str, ...]
    verdicts: dict[Item, Verdict]
    pass_rates: PassRates
    checklists: dict[Item, Verdict]

    @cached_property
    def costs(self) -> dict[str, float | None]:
        return {model: self._cost(model) for model in self.models}

    def summary(self) -> dict[str, Any]:
        setting, cases = SETTINGS[self.setting], self.results.cases_in(self.setting)
        standings = self.results.standings()
        scored = set[str]().union(*self.board.overalls.values()) if self.board else ()

        def name(model: str) -> str:
            return standings.get(model, ModelStanding.MAINTAINER).after(self.results.config.display_name(model))

        return {
            "setting": self.setting,
            "prompt": setting.prompt,
            "tells_panels": setting.tells_panels,
            "picture": setting.picture,
            "domains": Counter(self.results.workspace.domain_of(case) for case in cases.values() if case.id in scored),
            "judge": self.board.judge if self.board else None,
            "board": map_texts(self.board.to_json(), self.results.outgoing.text) if self.board else None,
            "checklist": self.pass_rates.to_json(),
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
        outgoing = self.results.outgoing
        return [
            _reasons(self.verdicts.get(item), outgoing) | self._answers(item) or None for item in self._items(case_id)
        ]

    def _answers(self, item: Item) -> _Cell:
        if not ((checklist := self.checklists.get(item)) and checklist.answers):
            return {}
        asked = {
            x.name: x for x in self.results.benchmark.checklist.questions(self.results.cases[item.case_id]).questions
        }
        seen = _read(checklist, self.results.outgoing).data.get("seen", {})
        checks = [
            {
                "name": name,
                "question": question.text,
                "answer": question.answers.get(answer, answer),
                "right": question.answers[RIGHT],
                "seen": seen.get(name),
            }
            for name, question in asked.items()
            if (answer := checklist.answers.get(name))
        ]
        return {"checks": checks}

    def _items(self, case_id: str) -> list[Item]:
        return [Item(self.setting, model, case_id) for model in self.models]

    def _cell(
        self, item: Item, stale: bool, levels: list[float], pictures: Pictures, flags: LayoutFlags
    ) -> _Cell | None:
        sheet, verdict = self.results.current_sheets.get(item), self.verdicts.get(item)
        checklist = self.checklists.get(item)
        if not (verdict or checklist or sheet or stale or self.results.sheet(item)):
            return None
        cell: _Cell = {"picture": pictures.sheet(sheet), "flags": flags[sheet] if sheet else ()}
        if checklist:
            cell["failed"] = checklist.failed_checks
        if sheet and (prompt := _prompt_sent(self.results, sheet)):
            cell["prompt"] = prompt
        if sheet and (sketch := pictures.sketch(sketch_sent(self.results, sheet))):
            cell["sketch"] = sketch
        if sheet and sheet.record.truncation:
            cell["cut"] = structs.asdict(sheet.record.truncation)
        if verdict and (scores := verdict.scores):
            return cell | {
                "means": (scores.overall, scores.c_mean, scores.d_mean),
                "levels": [_short(value) for value in levels],
                "failures": self.results.outgoing.value(verdict.failures or ()),
            }
        if verdict:
            return cell | {"state": "rated in part" if verdict.is_ratings else VerdictStatus.UNSCORED}
        if stale or not (sheet or checklist):
            return cell | {"state": "stale"}
        if sheet and sheet.status != SheetStatus.DONE:
            return cell | {"state": sheet.status}
        return cell | {"state": "checklist only" if checklist else "not judged"}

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
    # Ratings of a few dimensions give no score to show.
    unscored = {(x.item.setting, x.judge) for x in results.verdicts if x.is_ratings}
    unscored -= {(x.item.setting, x.judge) for x in results.verdicts if x.scores}
    pairs: set[tuple[str, str | None]] = {pair for pair in stored_pairs(results) if pair not in unscored}
    settings = {x.item.setting for x in results.iter_sheets()} | {x.item.setting for x in results.current_checklists}
    pairs |= {(setting, None) for setting in settings - {s for s, _ in pairs}}
    first = None
    with suppress(ImageTimeError):
        first = choose(results, None, None)
    runs = {pair: _run(results, *pair, threshold) for pair in sorted(pairs, key=str)}
    return [runs[pair] for pair in sorted(runs, key=lambda pair: (pair != first, -len(runs[pair].verdicts)))]


def _run(results: Results, setting: str, judge: str | None, threshold: float) -> Run:
    # With no judge the board is empty, but it has the pass rates.
    board = rank_results(results, setting, judge or results.judge_name, threshold=threshold)
    rates = board.pass_rates
    answered = (x for x in results.checklist_rankings.verdicts if x.answers and x.item.model in rates.models)
    checklists = {x.item: x for x in answered if (x.item.setting, x.judge) == (setting, rates.judge)}
    verdicts = {v.item: v for v in results.rankings.verdicts if (v.item.setting, v.judge) == (setting, judge)}
    ranked = [standing.model for standing in board.models]
    items = chain((sheet.item for sheet in results.iter_sheets()), verdicts, checklists)
    others = sorted({item.model for item in items if item.setting == setting} - set(ranked))
    return Run(results, setting, board if judge else None, (*ranked, *others), verdicts, rates, checklists)


def sketch_sent(results: Results, sheet: Sheet) -> Sketch | None:
    """The sketch that a current sheet was made from, if its record says so."""
    sent = (sheet.record.inputs or {}).get("sketch") if sheet.image_name else None
    stored = results.sketch(results.cases[sheet.item.case_id]) if sent else None
    return stored if stored and stored.digest == sent else None


def _prompt_sent(results: Results, sheet: Sheet) -> str | None:
    """Whether a current sheet was sent the `present` prompt, or an `earlier` one that was declared equal to it.

    None if nobody knows: an import keys a sheet that came with no record and no prompt on the prompt that is here.
    """
    case, record, setting = results.cases[sheet.item.case_id], sheet.record, sheet.item.setting
    if not (sent := (record.inputs or {}).get("prompt")):
        return None
    if record.imported and not record.time:
        has_own = results.prompts.imported(case, SETTINGS[setting].prompt)
        if not (has_own and sheet.source in results.benchmark.spec_of(case).sources):
            return None
    return "present" if sent == results.sheet_inputs(case, setting)["prompt"] else "earlier"


def _read(verdict: Verdict, outgoing: Outgoing) -> FullVerdict:
    full = verdict.read()
    if full.sha256 != verdict.sha256:
        raise InputError.at("changed", verdict.path, "the verdict changed while the site was written", "Run it again.")
    return replace(full, data=outgoing.verdict(full.data))


def _reasons(verdict: Verdict | None, outgoing: Outgoing) -> _Cell:
    if not (verdict and verdict.scores and verdict.scores.packed):
        return {}
    full = _read(verdict, outgoing)
    summary, scores = full.data.get("judge_summary"), verdict.scores.dimensions
    return {
        "summary": summary if isinstance(summary, str) else "",
        "scores": {name: [scores[name], reason] for name, reason in full.reasons().items()},
    }


def _short(value: float | None) -> float | None:
    return None if value is None or math.isnan(value) else round(value, 4)
