"""The names that an entity's `icon` may take: postures, shapes and pictograms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import IntEnum
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING

from curation.cases.concept import STAGES, Concept, concept_from_data
from curation.sketch.glyphs import pictograms
from curation.sketch.lookup import find_shape, library
from curation.sketch.postures import POSTURES

if TYPE_CHECKING:
    from PIL.Image import Image

MISLEADING: Mapping[str, str] = MappingProxyType(
    {
        "apple": "a company's logo; use food_apple",
        "account": "a profile badge; for a person use a posture, such as standing",
        "bat": "the animal; for the one that hits a ball use bat_club",
        "card": "a blank bank card; use playing_card or sheet",
        "chip": "a microchip; use disc or biscuit",
        "counter": "a display of digits; use counter_top for furniture, and disc for a playing piece",
        "elevator": "a sign with two arrows; use lift",
        "football": "an American football; for a round one use soccer",
        "grain": "a pattern of dots; use bits or heap",
        "human": "a rigid sign; for a person use a posture, such as standing",
        "mouse": "a computer mouse; for the animal use mouse_animal",
        "nut": "the nut of a bolt; for the food use peanut",
        "pan": "four arrows; use frying_pan or pot",
        "pool": "a sign with a ladder and waves; use water_surface",
        "record": "a plain dot; use disc or album",
        "run": "a rigid sign; use the posture running",
        "steam": "a company's logo; use puff, or the hint steaming",
        "swim": "a rigid sign; use the posture swimming",
        "switch": "a network switch; use button or lever",
        "tab": "a browser's tab; use sheet",
        "walk": "a rigid sign; use the posture walking",
        "table": "a spreadsheet; use table_furniture",
    }
)
"""Pictograms that do not show what their name suggests: what each shows, and what to use."""


@dataclass(frozen=True)
class Icon:
    """`kind` is posture, shape or pictogram. `note` says what it shows, and warns if its name misleads."""

    name: str
    kind: str
    note: str


class _Match(IntEnum):
    """How a word matches an icon, best first. Our own icons are the postures and the shapes."""

    EXACT = 0
    WORD_OF_OUR_OWN = 1
    IN_NOTE = 2
    WORD = 3
    PART = 4


@cache
def icon_names() -> frozenset[str]:
    return frozenset((*POSTURES, *library(), *pictograms()))


def find_icons(word: str, *, limit: int = 20, own: Mapping[str, str] | None = None) -> list[Icon]:
    """The icons that match the word, best first: whole words before parts, and shapes before pictograms."""
    shapes = {**library(), **(own or {})}
    wanted = "_".join(word.lower().replace("-", " ").split())
    notes = {name: text.partition("\n")[0].rpartition("|")[2].strip() for name, text in shapes.items()}
    notes |= {name: f"a person, {posture.note}" for name, posture in POSTURES.items()}

    def rank(name: str) -> _Match | None:
        if name == wanted:
            return _Match.EXACT
        if f"_{wanted}_" in f"_{name}_" or f"_{wanted.removesuffix('s')}_" in f"_{name}_":
            return _Match.WORD_OF_OUR_OWN if name in notes and name not in MISLEADING else _Match.WORD
        if f" {wanted.replace('_', ' ')} " in f" {notes.get(name, '')} ".replace(",", ""):
            return _Match.IN_NOTE
        return _Match.PART if wanted in name else None

    known = sorted({*icon_names(), *shapes})
    ranked = sorted((order, len(name), name) for name in known if wanted and (order := rank(name)) is not None)
    names = [name for *_, name in ranked] or get_close_matches(wanted, known, n=max(limit, 1), cutoff=0.75)
    return [_describe(name, shapes) for name in names[: max(limit, 0)]]


def _describe(name: str, shapes: Mapping[str, str]) -> Icon:
    if name in POSTURES:
        return Icon(name, "posture", f"a person, {POSTURES[name].note}")
    if name in shapes:
        shape = find_shape(name, shapes[name])
        states = f" (states: {', '.join(sorted(shape.states)).replace('_', ' ')})" if shape.states else ""
        return Icon(name, "shape", shape.note + states)
    return Icon(name, "pictogram", f"misleading: {MISLEADING[name]}" if name in MISLEADING else "")


def draw_icons(names: Iterable[str], own: Mapping[str, str] | None = None) -> "Image":
    """A labelled grid of the icons. A name may be followed by hints, as in "door: open"."""
    from curation.render.lettering import ICON_SIDE, labelled_grid
    from curation.sketch.drawing import draw_sketch

    cells = [(draw_sketch(replace(_concept_of_one(name), shapes=own or {}), 0, size=ICON_SIDE), name) for name in names]
    return labelled_grid(cells, 10 if len(cells) > 24 else 6, lines=1)


def _concept_of_one(name: str) -> Concept:
    """The least concept whose sketch is this icon alone."""
    icon, _, hints = name.partition(":")
    data = {
        "action": "",
        "subcategory": "",
        "difficulty": "easy",
        "entities": {"thing": {"role": "target", "icon": icon.strip(), "draw": hints}},
        "states": {},
        "stages": dict.fromkeys(STAGES, ""),
        "variants": [{"scene": "", "camera": "", "style": "", "cast": {}}],
    }
    return concept_from_data(data, "icon", "")
