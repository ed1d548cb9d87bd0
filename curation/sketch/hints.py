"""The vocabulary of `draw` hints, and what is read from ordinary rows without one."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from curation.sketch.shapes import BODY_PARTS


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


SCALES = {"tiny": 0.5, "smaller": 0.75, "bigger": 1.35, "huge": 1.9}
PROPORTIONS = {"wide": (1.6, 1.0), "narrow": (0.6, 1.0), "tall": (1.0, 1.5), "short": (1.0, 0.65), "flat": (1.1, 0.3)}
ANGLES = {"tilted": 50.0, "leaning": 18.0, "on its side": 90.0, "upside down": 180.0}
EFFECTS = _words(
    "steaming, smoking, burning, glowing, wet, dirty, cracked, sparkling, ringing, moving, falling, rising, "
    "spinning, pouring, faint"
)
ARMS = _words(
    "arms up, arms out, arms forward, arms down, arms crossed, arms back, hands on hips, hands on head, "
    "hands on face, hands together, hand up, hand out, hand to mouth, hand to ear"
)
FLAGS = frozenset(
    (
        *SCALES,
        *PROPORTIONS,
        *ANGLES,
        *EFFECTS,
        *ARMS,
        *(f"on {part}" for part in BODY_PARTS),
        *_words("none, flipped, facing left, facing right, facing front, facing away, both hands, half on, open"),
        *_words("stacked, piled, scattered, in a row, hanging, floating, raised, on top, on face, on lap, in front"),
        *_words("slack, in the dark, crossing hands"),
        *_words("child, adult, baby, happy, sad, surprised, asleep, looking up, looking down"),
    )
)
TARGETED = _words("reaching, pointing at, kicking, facing, tied to, spraying, touching")
NUMBERED = {"at": 2, "nudge": 2, "turned": 1, "size": 1, "scale": 1, "width": 1, "height": 1, "columns": 1, "level": 1}
COLOURED = ("colour", "fill")
VOCABULARY = (*sorted(FLAGS), *TARGETED, *NUMBERED, *COLOURED)

_TARGETED = re.compile(rf"({'|'.join(TARGETED)}) (\S+)")
_NUMBERED = re.compile(r"([a-z]+)((?: -?\d{1,4}(?:\.\d+)?)+)")


@dataclass(frozen=True)
class Hints:
    """A parsed `draw` value. `others` are phrases outside the vocabulary, which a shape may know as its states."""

    flags: frozenset[str] = frozenset()
    targets: tuple[tuple[str, str], ...] = ()
    numbers: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    others: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def parse_hints(text: str) -> Hints:
    flags, targets, numbers, colours, others = set(), [], {}, {}, []
    for phrase in filter(None, (" ".join(part.split()) for part in re.split(r"[,;]| and ", text))):
        verb, _, rest = phrase.partition(" ")
        if phrase in FLAGS:
            flags.add(phrase)
        elif match := _TARGETED.fullmatch(phrase):
            targets.append((match[1], match[2]))
        elif _NUMBERED.fullmatch(phrase) and NUMBERED.get(verb) == len(rest.split()):
            numbers[verb] = tuple(map(float, rest.split()))
        elif verb in COLOURED and rest:
            colours[verb] = rest
        else:
            others.append(phrase)
    return Hints(frozenset(flags), tuple(targets), numbers, colours, tuple(others))


_OBVIOUS = {
    **{word: word for word in _words("tilted, leaning, on its side, upside down, steaming, smoking, burning, wet")},
    **{word: word for word in _words("dirty, cracked, ringing, spinning, glowing, stacked, scattered, asleep, open")},
    **dict.fromkeys(_words("tipped, tipping"), "tilted"),
    **dict.fromkeys(_words("toppled, fallen, tipped over, knocked over"), "on its side"),
    **dict.fromkeys(_words("inverted, upturned, overturned"), "upside down"),
    **dict.fromkeys(_words("muddy, stained, dusty"), "dirty"),
    **dict.fromkeys(_words("smiling, laughing"), "happy"),
    "crying": "sad",
    "dripping": "wet",
}
_GESTURES = {
    "hands on hips": "hips",
    "arms crossed": "crossed|folded",
    "arms back": "behind",
    "hands on face": "(over|on|covering) .*(eyes|face)",
    "hands together": "together|clasped|clapping",
    "hand up": "waving|one .*(raised|up)",
    "arms up": r"raised|overhead|above .*head|^up$",
    "arms forward": "forward|in front|held out|outstretched",
    "arms out": "wide|spread|out to",
    "arms down": "lowered|sides|^down$",
}
_TOUCH = re.compile(r"\b(on|pulling|pushing|pressing|gripping|touching|turning|reaching)\b")
_LEVELS = {
    r"empty|none|dry|drained": 0.0,
    r"three.quarter|nearly full|almost full|mostly|high": 0.78,
    r"two.third": 0.66,
    r"half|mid": 0.5,
    r"third": 0.33,
    r"quarter|low|little|shallow|thin": 0.25,
    r"full|brim|overflow|top": 0.95,
}


@lru_cache(maxsize=4096)
def read_state(value: str) -> frozenset[str]:
    """The flags and shape states that an ordinary row's value plainly names."""
    words = value.lower().replace("-", " ").split()
    if len(words) > 3 or {"not", "no"} & set(words):
        return frozenset()
    found = {"_".join(words), *(word for word in words if word != "on"), _OBVIOUS.get(" ".join(words), "")}
    # A bare word must not pass for a flag: a "wide" gap says nothing of the thing's own width.
    found -= FLAGS - {_OBVIOUS.get(" ".join(words), ""), "open"}
    return frozenset(found | {"lit", "on"} if found & {"on", "lit"} else found) - {""}


def read_hands(value: str, entities: Collection[str], nearby: str | None) -> tuple[str | None, str | None]:
    """The gesture that a `hands` or `arms` row names, or else the entity that it touches."""
    text = value.lower()
    named = next((name for name in entities if f" {name.replace('_', ' ')} " in f" {text} ".replace("'s", "")), None)
    if named and _TOUCH.search(text):
        return None, named
    gesture = next((name for name, pattern in _GESTURES.items() if re.search(pattern, text)), None)
    return gesture, nearby if not gesture and _TOUCH.search(text) else None


@lru_cache(maxsize=1024)
def read_level(value: str) -> float:
    """How full a `level` value means, from 0 to 1."""
    if match := re.search(r"(\d{1,3}) ?%", value):
        return min(1.0, int(match[1]) / 100)
    if re.search(r"(nearly|almost) empty", value):
        return 0.15
    if "half empty" in value:
        return 0.5
    return next((level for pattern, level in _LEVELS.items() if re.search(pattern, value.lower())), 0.5)
