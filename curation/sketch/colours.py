"""Colour words, and how they are found in a cast's text."""

import re
from functools import lru_cache

from curation.sketch.geometry import Colour


def _table(text: str) -> dict[str, Colour]:
    entries = (entry.split() for entry in text.split(","))
    return {name: _from_hex(code) for code, *names in entries for name in names}


def _from_hex(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


HUES = _table("""
    dc4a41 red scarlet, b3283c crimson, 82293b maroon burgundy, f28f30 orange, f6d047 yellow lemon, f0ad2e amber,
    d0a32e mustard ochre, 55a857 green, 9fd04c lime, 7f8a45 olive, a5dcc0 mint, 9fb596 sage, 2c9a96 teal,
    45c4c9 turquoise cyan aqua, 4282d6 blue, 2c3f73 navy, 4a47a3 indigo, 8c5cbf purple violet,
    c0a4e0 lilac lavender mauve, f29ab8 pink, d345a0 magenta, f47f6b coral salmon, f8c19c peach, 93623c brown,
    cfa671 tan, e3d2b0 beige, b8a877 khaki, f7ecd0 cream ivory, fcfcfa white, 9aa1a9 grey gray, 3b3d45 black,
    555962 charcoal, e9b934 gold golden, c8ced6 silver, cf7a32 ginger, b5562e rust rusty auburn, e8c66a blond blonde
""")
MATERIALS = _table("""
    c4935a wood wooden timber, d3a86c oak bamboo, 7a5236 walnut mahogany, d8b571 wicker straw, cda56f cardboard,
    b4bdc7 steel metal aluminium chrome tin, 5d626b iron slate, d2a944 brass, c8794a copper, b08447 bronze,
    a9a69f stone concrete granite, eeeae4 marble, bd6248 brick, cc7650 terracotta clay, 8a5634 leather,
    4d6f9f denim jeans, dff0f5 glass clear transparent, 6b4429 chocolate
""")
FILLINGS = _table("""
    fffdf4 milk flour sugar rice salt yoghurt snow foam, f5a431 juice, b8702e tea syrup, 5e3d28 coffee cocoa cola,
    e2793a soup sauce, e9c445 oil honey lemonade, f3dfa6 batter porridge, 8d2745 wine jam, e6cf98 sand grain cereal,
    6d4c35 soil compost earth mud, a87443 kibble, 7cc0ec water rain
""")
NAMED = {**FILLINGS, **MATERIALS, **HUES, "ink": (44, 42, 52), "skin": (232, 184, 146)}
INK = NAMED["ink"]
WHITE = NAMED["white"]

_WORD = re.compile(r"[a-z]+")


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float = 0.45) -> Colour:
    return mixed(colour, (255, 255, 255), share)


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mixed(colour, (30, 26, 40), share)


@lru_cache(maxsize=1024)
def parse_colour(text: str) -> Colour | None:
    """A name, perhaps after `light`, `pale` or `dark`, or `#rrggbb`."""
    text = text.strip().lower()
    if re.fullmatch(r"#[0-9a-f]{6}", text):
        return _from_hex(text[1:])
    match = re.fullmatch(r"(?:(light|pale|dark|deep|bright)[ _-])?([a-z]+)", text)
    return _shaded(NAMED[match[2]], match[1]) if match and match[2] in NAMED else None


def colours_in(text: str, table: dict[str, Colour] = HUES) -> list[Colour]:
    words = _WORD.findall(text.lower())
    return [_shaded(table[word], before) for before, word in zip(["", *words], words, strict=False) if word in table]


def thing_colours(text: str) -> list[Colour]:
    """The colours of a thing, its own first. What follows "with" or "of" is a detail, and comes after."""
    head, *details = re.split(r"\b(?:with|of|holding|on|in)\b", text.lower(), maxsplit=1)
    return [colour for part in (head, *details) for colour in colours_in(part) or colours_in(part, MATERIALS)]


def _shaded(colour: Colour, shade: str | None) -> Colour:
    if shade in ("light", "pale"):
        return lighter(colour, 0.35)
    # "A deep white bowl" is deep in shape.
    is_dark = shade == "dark" or (shade == "deep" and colour in HUES.values() and max(colour) - min(colour) > 60)
    return darker(colour, 0.3) if is_dark else colour
