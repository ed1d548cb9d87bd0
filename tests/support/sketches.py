"""Small concepts for testing the sketches, and a way to find a colour in one."""

import numpy as np

from curation.cases.concept import STAGES, concept_from_data
from curation.sketch.colours import parse_colour


def staged(entities, states=None, cast=None, scene="a room"):
    """A concept from `name: icon` or `name: fields`. Nothing checks that it makes sense."""
    fields = {name: {"icon": value} if isinstance(value, str) else value for name, value in entities.items()}
    variant = {"scene": scene, "camera": "side view", "style": "photo", "cast": cast or {}}
    data = {
        "action": "try something",
        "subcategory": "trial",
        "difficulty": "easy",
        "entities": {name: {"role": "target", **value} for name, value in fields.items()},
        "states": states or {},
        "stages": dict.fromkeys(STAGES, "Something happens."),
        "variants": [variant, variant],
    }
    return concept_from_data(data, "trial", "household")


def pixels_of(image, colour):
    """A mask of the pixels that have the named colour."""
    return (np.asarray(image) == parse_colour(colour)).all(axis=2)


def runs_of(image, colour):
    """How many separate stretches of columns show the colour."""
    columns = pixels_of(image, colour).any(axis=0).astype(int)
    return int((np.diff(columns, prepend=0) == 1).sum())
