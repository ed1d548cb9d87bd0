"""A case's stages, each sentence beside its column. No rule can tell whether the two agree, so a person must."""

from dataclasses import dataclass
from pathlib import Path

from curation.cases.case import Case
from curation.cases.concept import STAGES
from curation.core.files import write_file
from curation.core.images import encode_png


@dataclass(frozen=True)
class Column:
    """`states` is what the table asks for at the stage, and `changed` the part of it that is new there."""

    stage: str
    sentence: str
    states: tuple[str, ...]
    changed: tuple[str, ...]


def columns(case: Case) -> tuple[Column, ...]:
    """For an imported spec, the states are its own required predicates."""
    rows = [row for row in case.staging[0].rows.values() if not row.for_drawing] if case.staging else None
    found = []
    for stage, sentence in enumerate(case.stages):
        if rows is None:
            states, changed = _required(case.spec["stages"][stage]), []
        else:
            stated = {row: f"{row.key} = {value}" for row in rows for at, value in row.stated if at == stage}
            states, changed = [*stated.values()], [text for row, text in stated.items() if stage in row.changes]
        found.append(Column(STAGES[stage], sentence, tuple(states), tuple(changed)))
    return tuple(found)


def _required(stage: object) -> list[str]:
    listed = stage.get("required_visible_state") if isinstance(stage, dict) else None
    return [str(predicate) for predicate in listed] if isinstance(listed, list) else []


def write_storyboard(case: Case, path: Path) -> Path | None:
    """None for a case with no state table or without all its icons, which gets no invented picture."""
    if case.drawing is None:
        return None
    from curation.render.storyboard import draw_storyboard

    write_file(path, encode_png(draw_storyboard(*case.drawing)))
    return path
