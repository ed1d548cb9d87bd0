"""Storyboards, for people who write and review concepts: the four sketches of a case, with names and changes."""

from PIL import Image, ImageDraw

from curation.cases.concept import STAGES, Concept
from curation.render.lettering import PAPER, font, wrapped
from curation.sketch.colours import INK
from curation.sketch.drawing import draw_stage
from curation.sketch.geometry import Box, clamp
from curation.sketch.scene import Scene, lay_out

_PANEL, _GAP, _TITLE, _TEXT, _NAME = 440, 14, 22, 15, 12
_LINE = _TEXT + 5
_MOST_LINES = 24
_CHANGE = (30, 92, 170)


def draw_storyboard(concept: Concept, variant: int) -> Image.Image:
    """The four stages in a row, with entities named, and each stage's sentence and changes under its panel."""
    scene = lay_out(concept, variant)
    captions = [_caption(concept, stage) for stage in range(len(STAGES))]
    top, width = _TITLE + 2 * _GAP, len(STAGES) * (_PANEL + _GAP) + _GAP
    board = Image.new("RGB", (width, top + _PANEL + max(map(len, captions)) * _LINE + 2 * _GAP), PAPER)
    draw = ImageDraw.Draw(board)
    for title in wrapped(f"{concept.case_id(variant)}: {concept.action}", _TITLE, width - 2 * _GAP)[:1]:
        draw.text((_GAP, _GAP), title, INK, font(_TITLE))
    for stage, caption in enumerate(captions):
        left = _GAP + stage * (_PANEL + _GAP)
        board.paste(_named_panel(scene, stage), (left, top))
        for row, (line, colour) in enumerate(caption):
            draw.text((left, top + _PANEL + _GAP // 2 + row * _LINE), line, colour, font(_TEXT))
    return board


def stage_changes(concept: Concept, stage: int) -> list[str]:
    """What the stage changes, row by row. For t1, what it starts with."""
    rows = [row for row in concept.rows.values() if not row.for_drawing]
    return [
        f"{row.key}: {row.values[stage]}"
        for row in rows
        if stage in row.changes or (row.stated and row.stated[0][0] == stage)
    ]


def _caption(concept: Concept, stage: int) -> list[tuple[str, tuple[int, int, int]]]:
    texts = [
        (f"{STAGES[stage]}: {concept.stages[stage]}", INK),
        *((text, _CHANGE) for text in stage_changes(concept, stage)),
    ]
    lines = [(line, colour) for text, colour in texts for line in wrapped(text, _TEXT, _PANEL)]
    lines = lines or [(STAGES[stage], INK)]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], ("...", INK)]


def _named_panel(scene: Scene, stage: int) -> Image.Image:
    panel = draw_stage(scene, stage, _PANEL)
    draw = ImageDraw.Draw(panel, "RGBA")
    frame, scale = scene.frame, _PANEL / scene.frame.width

    def in_pixels(box: Box) -> Box:
        left, right = (box.left - frame.left) * scale, (box.right - frame.left) * scale
        return Box(left, (frame.top - box.top) * scale, right, min((frame.top - box.bottom) * scale, _PANEL))

    shown = sorted(scene.visible(stage), key=lambda placed: placed.box.area)
    things = [in_pixels(placed.skeleton.head_box if placed.skeleton else placed.drawn) for placed in shown]
    changing = {row.entity for row in scene.concept.rows.values() if row.changes and not row.for_drawing}
    # A name may lie over a much larger thing, such as a table, but not over one whose look is what changes.
    watched = [box for placed, box in zip(shown, things, strict=True) if placed.piece.name in changing]
    tags: list[Box] = []
    for placed, box in zip(shown, things, strict=True):
        if not (name := next(iter(wrapped(placed.piece.name, _NAME, _PANEL / 2)), None)):
            continue
        small = [other for other in things if other.area < 2 * box.area and other is not box]
        tag = _free_spot(box, font(_NAME).getlength(name) + 8, tags, list(dict.fromkeys([*small, *watched])))
        tags.append(tag)
        draw.line([(tag.x, tag.y), (clamp(tag.x, box.left, box.right), clamp(tag.y, box.bottom, box.top))], (*INK, 160))
        draw.rounded_rectangle(tag, 4, (*PAPER, 235), (*INK, 110))
        draw.text((tag.x, tag.y), name, INK, font(_NAME), anchor="mm")
    return panel


def _free_spot(box: Box, width: float, tags: list[Box], things: list[Box]) -> Box:
    """Where a name covers least: over or under its entity, or further off. Boxes are in pixels, y downwards."""
    height = _NAME + 5
    left = clamp(box.x - width / 2, 1, _PANEL - width - 1)
    tops = [
        top for step in range(4) for top in (box.bottom - (height + 3) * (step + 1), box.top + 3 + (height + 3) * step)
    ]
    tops += [box.bottom + 6, box.y] if box.height > 3 * height and box.width > 2 * width else []
    spots = [Box(left, top, left + width, top + height) for top in (clamp(top, 1, _PANEL - height - 1) for top in tops)]
    return min(spots, key=lambda spot: 10 * sum(map(spot.shared, tags)) + sum(map(spot.shared, things)))
