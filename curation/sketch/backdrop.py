"""A plain backdrop, chosen from the scene's words. It holds no object that could be taken for an entity."""

import math
import re
import zlib
from functools import lru_cache
from typing import NamedTuple

from curation.sketch.colours import darker, lighter, mixed
from curation.sketch.geometry import Box, Colour, Mark

_DAY, _DUSK, _NIGHT = (208, 232, 247), (247, 222, 200), (104, 118, 166)
_GRASS, _SAND, _WATER = (180, 214, 150), (236, 219, 176), (146, 200, 228)
_WALLS = ((226, 236, 233), (228, 234, 243), (241, 232, 222), (233, 237, 222), (238, 231, 236))


class _Terrain(NamedTuple):
    """A kind of place, with the `words` that name it.

    `above` is the colour of the sky, and None indoors. `distance` is the colour of the far hills, if there are any.
    """

    words: str
    ground: Colour
    above: Colour | None = _DAY
    distance: Colour | None = None


_ROOM = _Terrain(
    r"\w*rooms?|kitchen\w*|hall|hallway|corridor|lobby|foyer|office|lab|laboratory|\w*shop|garage|gym\w*|studio|flat|"
    r"indoors?|warehouse|factory|caf[eé]|bakery|library|ward|nursery|cellar|attic|loft|shed|barn|study|lounge|"
    r"scullery|parlour|snug|nook|den|bar|buffet|restaurant|canteen|museum|gallery|theatre|stage|clinic|surgery|"
    r"\w*store|supermarket|aisle|pantry|basement|conservatory|cabin|landing|stairwell|centre|club|arcade|hangar",
    (229, 215, 193),
    None,
)
_OPEN_WATER = _Terrain(r"sea|ocean|lake|loch|river|canal|harbour|bay|estuary|inlet|lagoon|fjord|reservoir", _WATER)
_UNDER_WATER = _Terrain(r"underwater|seabed|reef", _SAND, (172, 218, 235))
_SNOW = _Terrain(r"snow|snowfield|ice|glacier|piste|rink|floe", (244, 248, 252), distance=(226, 238, 248))
_GREEN = _Terrain(
    r"lawn|garden|park|meadow|\w*fields?|pitch|\w*bank|grass\w*|forest|woods?|woodland|hill\w*|mountains?|"
    r"mountainside|valley|farm|orchard|vineyard|allotment|\w*path|trail|cliff\w*|sky|outdoors?|hedge\w*|jungle|"
    r"moor\w*|clearing|glade|village|campsite|course|pasture|paddock|stream|creek|marsh|bog|tree|slope|pond|"
    r"plain|prairie|headland|common|green|ground|plot|heath|stadium|range|fairway",
    _GRASS,
    distance=(198, 224, 206),
)
_OUT_OF_DOORS = re.compile(r"\b(sun|cloud|tree|pond|boulder|bush|car|bus|boat|snow\w*|\w*arctic|breezy|windy)\b")
# Places whose last word alone would mislead.
_COMPOUNDS = {
    r"car park|busker's pitch": "street",
    r"(dirt|desert) \w+( bed| range| trail)?": "desert",
    r"(dispatch|loading) bay|ground floor|(sun|inner) porch": "room",
    r".*\bon a coral reef": "underwater",
}
_TERRAINS = (
    _ROOM,
    _OPEN_WATER,
    _UNDER_WATER,
    _Terrain(r"orbit|lunar|planet|asteroid", (190, 190, 198), (84, 90, 138)),
    _SNOW,
    _Terrain(r"beach|cove|shore|seashore|coast|seaside", _SAND, distance=_WATER),
    _Terrain(r"desert|sand|sandpit|dunes?|dirt|site|quarry|farmyard|canyon|savannah", _SAND, distance=(232, 222, 204)),
    _Terrain(
        r"street|road|pavement|driveway|drive|lane|junction|crossing|platform|station|square|market|stall|runway|"
        r"airfield|(?!vine)\w*yard|patio|playground|court|forecourt|quay|dock|rooftop|terrace|track|motorway|town|city|"
        r"alley|promenade|plaza|balcony|depot|pier|jetty|apron|bridge|doorstep|porch|stop|kerb|skatepark",
        (208, 209, 210),
    ),
    _GREEN,
)


@lru_cache(maxsize=64)
def _terrain_of(scene: str, things: str = "") -> _Terrain:
    """The first phrase that names a place decides, by its last such word: a garden shed is indoors.

    Where the scene names no known place, the `things` in it may still show that it is out of doors.
    """
    text = scene.lower()
    for phrase, meaning in _COMPOUNDS.items():
        text = re.sub(phrase, meaning, text)
    for phrase in re.split(
        r",| (?:with|beside|by|near|of|in|on|at|under|above|behind|that|outside|during|as|after|before) ", text
    ):
        for word in reversed(re.findall(r"\w+(?![\w-])", phrase)):
            if found := next((terrain for terrain in _TERRAINS if re.fullmatch(terrain.words, word)), None):
                return _in_its_weather(found, text)
    return _in_its_weather(_GREEN, text) if _OUT_OF_DOORS.search(f"{text} {things}") else _ROOM


def _in_its_weather(terrain: _Terrain, text: str) -> _Terrain:
    if "underwater" in text:
        return _UNDER_WATER
    return _SNOW if terrain.above == _DAY and re.search(r"\b(snow\w*|frozen|\w*arctic)\b", text) else terrain


def backdrop(scene: str, things: str, frame: Box, *, on_foot: bool) -> tuple[Colour, list[Mark]]:
    """The colour of the wall or the sky, and the marks before it. People `on_foot` need a shore, not open water."""
    terrain = _terrain_of(scene, things)
    if terrain is _OPEN_WATER and on_foot:
        terrain = terrain._replace(ground=_SAND, distance=_WATER)
    unit = frame.height
    floor = Box(frame.left - unit, min(frame.bottom, 0) - unit, frame.right + unit, unit * 0.06)

    def band(bottom: float, top: float, colour: Colour) -> Mark:
        return Mark(floor._replace(bottom=bottom, top=top).corners, colour, outlined=False)

    seed = zlib.crc32(scene.encode("utf-8", "replace"))
    if not terrain.above:
        wall = _WALLS[seed % len(_WALLS)]
        boards = [band(-unit * y, unit * (0.003 - y), darker(terrain.ground, 0.04)) for y in (-0.02, 0.04, 0.12, 0.22)]
        skirting = band(floor.top, floor.top + unit * 0.018, lighter(wall, 0.6))
        return wall, [band(floor.bottom, floor.top, terrain.ground), *boards, skirting]
    sky, ground, distance = terrain.above, terrain.ground, terrain.distance
    if sky == _DAY and re.search(r"\b(at night|midnight|moonlit|starry|after dark|street lamp)\b", scene.lower()):
        sky, ground, distance = _NIGHT, mixed(ground, _NIGHT, 0.3), distance and mixed(distance, _NIGHT, 0.7)
    elif sky == _DAY and re.search(r"\b(dusk|twilight|sunset|dawn|sunrise)\b", scene.lower()):
        sky = _DUSK
    marks = []
    if terrain.distance == _WATER and distance:
        marks.append(band(0, floor.top + unit * 0.06, distance))
    elif distance:
        ridge = [
            (frame.left + unit * n / 40, floor.top + unit * (0.05 + 0.025 * math.sin(seed + n / 5))) for n in range(41)
        ]
        marks.append(Mark([(frame.left, 0), *ridge, (frame.right, 0)], mixed(distance, sky, 0.25), outlined=False))
    return sky, [*marks, band(floor.bottom, floor.top, ground)]
