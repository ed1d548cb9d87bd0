"""A plain backdrop, chosen from the scene's words. It holds no object that could be taken for an entity."""

import re

from curation.render.sketch.geometry import Box, Colour, Mark

_DAY, _NIGHT = (214, 235, 248), (88, 102, 150)
_WALL, _FLOOR = (228, 236, 234), (229, 215, 193)
_INDOORS = (
    r"\w*room|kitchen|hall|hallway|corridor|lobby|office|lab|laboratory|workshop|garage|gym|shop|studio|flat|indoors?|"
    r"warehouse|factory|caf[eé]|bakery|library|ward|nursery|cellar|attic|shed|table|desk|counter|bench|workbench"
)
# The first pattern that matches wins. Each gives the colours above and below the horizon.
_SETTINGS: tuple[tuple[str, Colour, Colour], ...] = (
    (r"underwater|sea ?bed|reef|ocean floor", (168, 216, 234), (226, 212, 168)),
    (r"outer space|orbit|moon's|lunar", (70, 76, 122), (190, 190, 198)),
    (r"snow\w*|ice|icy|frozen|ski|winter|rink", _DAY, (244, 248, 252)),
    (r"beach|desert|sand\w*|dunes?|dirt|building site|quarry|farmyard", _DAY, (236, 217, 170)),
    (r"lawn|garden|park|pond|meadow|field|pitch|bank|riverbank|shore|grass\w*", _DAY, (178, 213, 146)),
    (r"sea|ocean|lake|river|canal|harbour|bay", _DAY, (142, 198, 228)),
    (
        r"street|road|pavement|driveway|drive|lane|junction|crossing|platform|station|square|market|runway|"
        r"airfield|yard|courtyard|patio|playground|court|quay|dock|site|rooftop|terrace|track|motorway|town|city",
        _DAY,
        (206, 207, 208),
    ),
    (
        r"forest|wood|woods|woodland|hill\w*|mountain\w*|valley|farm|orchard|allotment|path|trail|cliff\w*|sky|"
        r"outdoors?|hedge\w*|jungle|moor\w*|clearing|village|campsite|golf|pasture|paddock|stream|marsh|tree|slope",
        _DAY,
        (178, 213, 146),
    ),
)


def backdrop(scene: str, frame: Box) -> tuple[Colour, list[Mark]]:
    """The colour of the wall or the sky, and the marks of the floor."""
    text = scene.lower().replace("car park", "street")
    # The place named first is where the action is: "a kitchen that looks on a garden" is indoors.
    head = re.split(r" (?:with|beside|by|near|overlooking|outside|behind) ", text)[0]
    indoors = re.search(rf"\b({_INDOORS})\b(?! (garden|lawn|yard|street|field))", head) and not re.search(
        r"park|garden (table|bench)|picnic|flat \w", head
    )
    found = [] if indoors else [s for part in (head, text) for s in _SETTINGS if re.search(rf"\b({s[0]})\b", part)]
    above, ground = found[0][1:] if found else (_WALL, _FLOOR)
    if found and re.search(r"\b(night|midnight|moonlit|starry)\b", text):
        above = _NIGHT
    horizon = frame.height * 0.06
    wide = Box(frame.left - 10, min(frame.bottom, 0) - 10, frame.right + 10, horizon)
    marks = [Mark(wide.corners, ground, outlined=False)]
    if not found:
        skirting = wide._replace(bottom=horizon, top=horizon + frame.height * 0.018)
        marks.append(Mark(skirting.corners, (243, 244, 238), outlined=False))
    return above, marks
