"""A person's hair, skin and clothes, read from the cast's text and from what they are wearing."""

import re
import zlib
from dataclasses import dataclass, replace

from curation.sketch.colours import HUES, MATERIALS, NAMED, colours_in, darker, parse_colour
from curation.sketch.geometry import Colour
from curation.sketch.pieces import Piece

_SKINS = ((245, 205, 172), (226, 174, 132), (190, 134, 94), (150, 100, 68))
# What the cast says of a person's looks: the skin, and the likely hair. Where it says nothing, both are dealt out.
_LOOKS = (
    (re.compile(r"\b(Black|African|Caribbean|Nigerian|Ghanaian|Kenyan|Somali|dark-skinned|dark skin)\b"), 3, "black"),
    (re.compile(r"\b(South Asian|Indian|Sikh|Pakistani|Bangladeshi|brown-skinned|brown skin)\b"), 2, "black"),
    (re.compile(r"\b(Latin\w+|Hispanic|Mexican|Arab|Middle Eastern|Filipin\w|olive-skinned|tanned)\b"), 1, "black"),
    (re.compile(r"\b(Asian|Chinese|Japanese|Korean|Vietnamese)\b"), 0, "black"),
    (re.compile(r"\bblonde?\b"), 0, "blond"),
    (re.compile(r"\b(red-?head\w*|red-haired|ginger|freckled)\b"), 0, "ginger"),
    (re.compile(r"\b(pale-skinned|fair-skinned|white (wo)?man)\b"), 0, "brown"),
)
_COMPLEXION = re.compile(
    r"\b(black|white|brown|olive)(?=[ -]skin| (?:teenage |young |old )?(?:\w*(?:man|boy|girl)|child|teenager|person)\b)"
)
"""A colour word that is not about clothes or hair."""
_HAIRS = ((70, 50, 42), (120, 78, 48), (150, 104, 60))
_TOPS = ("teal", "coral", "blue", "mustard", "purple", "green")
_TOP = (
    r"shirt|top|blouse|jumper|sweater|cardigan|hoodie|jacket|coat|fleece|vest|jersey|tunic|uniform|anorak|parka|"
    r"blazer|kit|whites|polo|singlet|leotard|smock"
)
_WHOLE = r"suit|scrubs|pyjamas|overalls|dungarees|coveralls|armour|onesie"
_SKIRT = r"dress|skirt|gown|robes?|sari|cloak"
_FEMALE = re.compile(r"\b(\w*woman|\w*girl|lady|mother|grandmother|queen|princess|fairy|witch|sister|daughter|her)\b")


@dataclass(frozen=True)
class Outfit:
    skin: Colour
    hair: Colour
    top: Colour
    legs: Colour
    shoes: Colour = (70, 66, 76)
    long_hair: bool = False
    bald: bool = False
    beard: bool = False
    glasses: bool = False
    short_sleeves: bool = False
    shorts: bool = False
    boots: bool = False
    skirt: Colour | None = None
    apron: Colour | None = None
    hat: Colour | None = None
    gloves: Colour | None = None
    coat: Colour | None = None
    long_coat: bool = False
    half_on: bool = False
    coat_open: bool = False


def outfit_of(piece: Piece) -> Outfit:
    text = _COMPLEXION.sub("", piece.look.text.lower())
    seed = zlib.crc32(piece.look.text.lower().encode("utf-8", "replace"))

    def named(garment: str, default: Colour | None = None) -> Colour | None:
        """The garment's colour; `default` if it has none, and None if it is not mentioned."""
        if not (match := re.search(rf"(?:{garment})\b", text)):
            return None
        before = re.split(r",| (?:a|an|in|with|and) ", text[: match.end()])[-1]
        return next(iter(colours_in(before) or colours_in(before, MATERIALS)), default)

    plain = NAMED[_TOPS[seed % len(_TOPS)]]
    whole, skirt = named(_WHOLE, plain), named(_SKIRT, plain)
    apron, hair = named("apron", NAMED["cream"]), named("hair(ed)?|beard(ed)?|braids|curls|ponytail|plaits")
    hat = named("hat|cap|helmet|beanie", NAMED["mustard"])
    legs = named("trousers|jeans|shorts|leggings|trunks")
    clothes = re.split(r" (?:in|wearing) ", text, maxsplit=1)[-1]
    spare = [colour for colour in colours_in(clothes, HUES) if colour not in (apron, hair, hat, legs)]
    top = parse_colour(piece.hints.colours.get("colour") or piece.look.colour or "")
    top = top or named(_TOP) or whole or skirt or next(iter(spare), plain)
    elderly = re.search(r"\b(elderly|old|older|grand(mother|father|parent))\b", text)
    described = ((skin, NAMED[likely]) for pattern, skin, likely in _LOOKS if pattern.search(piece.look.text))
    skin, likely_hair = next(described, (seed // 7 % 3, _HAIRS[seed // 31 % len(_HAIRS)]))
    hair = NAMED["ginger"] if hair == NAMED["red"] else hair
    return Outfit(
        skin=_SKINS[skin],
        hair=hair or ((205, 205, 210) if elderly else likely_hair),
        top=top,
        legs=legs or (darker(whole, 0.08) if whole else (74, 88, 120)),
        long_hair=bool(_FEMALE.search(text) or re.search("braids|ponytail|plaits|long hair", text)),
        bald="bald" in text or piece.size < 0.45,
        beard="beard" in text,
        glasses=bool(re.search("glasses|spectacles|goggles", text)),
        short_sleeves=bool(re.search(r"t-shirt|vest|singlet|polo|scrubs|dress\b|swim|kit\b", text)),
        shorts=bool(re.search(r"shorts|trunks|swimsuit|kit\b", text)),
        skirt=skirt,
        apron=apron,
        hat=hat,
    )


def dressed(outfit: Outfit, garment: Piece, part: str, colour: Colour) -> Outfit:
    """The outfit with a garment that the concept names as an entity."""
    if part == "legs":
        return replace(outfit, legs=colour, shorts="shorts" in garment.look.text, skirt=None)
    if part == "feet":
        return replace(outfit, shoes=colour, boots="boot" in garment.shape.name)
    if part == "hands":
        return replace(outfit, gloves=colour)
    return replace(
        outfit,
        coat=colour,
        long_coat=part == "body",
        half_on="half on" in garment.flags,
        coat_open=not (garment.flags | garment.states).isdisjoint(("open", "unbuttoned", "unzipped")),
        apron=None,
    )
