"""Rules that the sketch renderer applies. They run once a concept has no error."""

from curation.lint.rule import Rule

SKETCH_CLIPPED = Rule(
    "sketch-clipped",
    "warning",
    what="Part of an entity falls outside the sketch.",
    why="A viewer could not tell what is there, or how many.",
    remedy="Give it a slot nearer the centre, or a smaller size.",
)
SKETCH_OVERLAP = Rule(
    "sketch-overlap",
    "warning",
    what="Two entities cover each other in the sketch, though the table does not put them together.",
    why="The picture would suggest a contact or an occlusion that the concept does not have.",
    remedy="Move one to another slot, or make one smaller.",
)
UNKNOWN_HINT = Rule(
    "unknown-hint",
    "warning",
    what="A `draw` value holds a hint that the renderer does not know, or cannot apply to that entity.",
    why="It is ignored, so the sketch is not what was meant.",
    remedy="Use one of the hints that docs/sketches.md lists.",
)
UNKNOWN_COLOUR = Rule(
    "unknown-colour",
    "warning",
    what="A cast's `colour` is neither a colour's name nor a hex code.",
    why="It is ignored, so the sketch may disagree with the prompt.",
    remedy='Use a plain name such as red, or "#rrggbb" in quotes.',
)


BAD_SHAPE = Rule(
    "bad-shape",
    "error",
    what="A shape in the workspace's `shapes/` is malformed, or its name is taken.",
    why="It would be drawn as a plain box.",
    remedy="Correct it. docs/sketches.md says how a shape is written.",
)
