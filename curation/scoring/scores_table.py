"""A workspace's scores as an Arrow table, for a data frame or a query."""

from typing import TYPE_CHECKING

from curation.cases.settings import require_setting
from curation.places.workspace import Results
from curation.scoring.selection import choose
from curation.store.scores import MEANS
from curation.store.workspace import Workspace

if TYPE_CHECKING:
    import pyarrow as pa


def scores_table(workspace: Workspace, *, setting: str | None = None, judge: str | None = None) -> "pa.Table":
    """One row for each current score, as `leaderboard` counts it. With no `setting` or `judge`, those of all.

    The columns are `judge`, `setting`, `model`, `case_id`, `concept_id`, `domain`, the three means, and one for each
    dimension, which is null where it does not apply. `judge` is the name of a ranking: never pool two.
    """
    import pyarrow as pa

    results = Results(workspace, update_index=True)
    ranking = judge and choose(results, setting, judge)[1]
    wanted = setting and require_setting(setting)
    dimensions = [dimension.id for dimension in workspace.rubric.dimensions]
    names = ("judge", "setting", "model", "case_id", "concept_id", "domain")
    types = (
        dict.fromkeys(names, pa.string()) | dict.fromkeys(MEANS, pa.float64()) | dict.fromkeys(dimensions, pa.int64())
    )
    columns: dict[str, list[object]] = {name: [] for name in types}
    for verdict in results.rankings.verdicts:
        item, scores = verdict.item, verdict.scores
        if scores and wanted in (None, item.setting) and ranking in (None, verdict.judge):
            case = results.cases[item.case_id]
            labels = (verdict.judge, item.setting, item.model, case.id, case.concept_id, workspace.domain_of(case))
            values = (*(getattr(scores, name) for name in MEANS), *map(scores.dimensions.get, dimensions))
            for column, value in zip(columns.values(), (*labels, *values), strict=True):
                column.append(value)
    return pa.table(columns, pa.schema(types))
