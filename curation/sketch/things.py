"""The marks that draw a thing: its parts in the cast's colours, and its level as a fill."""

from curation.cases.concept import Concept
from curation.sketch.colours import FILLINGS, NAMED, colours_in, darker, lighter, parse_colour, thing_colours
from curation.sketch.geometry import Colour, Mark, below, bounds
from curation.sketch.pieces import Piece
from curation.sketch.placed import Placed


def palette(piece: Piece) -> dict[str, Colour]:
    found = thing_colours(piece.look.text)
    own = piece.shape.colour
    if own == NAMED["glass"] and " of " in piece.look.text and not thing_colours(piece.look.text.split(" of ")[0]):
        found = []
    if own == NAMED["water"]:
        found = [colour for colour in found if colour != NAMED["glass"]]
    main = parse_colour(piece.hints.colours.get("colour") or piece.look.colour or "") or next(iter(found), own)
    accent = next((colour for colour in found if colour != main), darker(main, 0.35))
    return {
        "main": main,
        "dark": darker(main),
        "light": lighter(main, 0.6),
        "accent": accent,
        "inside": darker(main, 0.1) if sum(main) > 600 else lighter(main, 0.38),
    }


def filling(piece: Piece, concept: Concept) -> Colour:
    """The colour of what a vessel holds: as hinted, else the first substance that the concept names."""
    if hinted := parse_colour(piece.hints.colours.get("fill", "")):
        return hinted
    texts = piece.look.text, concept.action, *concept.stages
    return next((colour for text in texts for colour in colours_in(text, FILLINGS)), FILLINGS["water"])


def thing_marks(placed: Placed, concept: Concept) -> tuple[list[Mark], list[Mark]]:
    """The marks that go behind the thing's contents, and those that go in front."""
    piece, body = placed.piece, placed.body
    paints = palette(piece)
    faint = 0.4 if "faint" in piece.flags else 1.0
    back: list[Mark] = []
    front: list[Mark] = []
    for footing in placed.footings:
        for part in body.shape.parts:
            if part.shows(piece.states):
                colour = paints.get(part.paint) or parse_colour(part.paint) or paints["main"]
                width = part.width and part.width * min(body.sx, body.sy)
                mark = Mark(body.offsets(part.points, footing), colour, width, part.outlined, part.opacity * faint)
                (front if part.front else back).append(mark)
        if piece.level and (body.shape.cavity or not body.shape.size):
            inside = (
                body.offsets(body.shape.cavity, footing) if body.shape.cavity else body.cavity.moved(*footing).corners
            )
            surface = bounds(inside).at(0, piece.level)[1]
            back.append(Mark(below(inside, surface), filling(piece, concept)))
    return back, front
