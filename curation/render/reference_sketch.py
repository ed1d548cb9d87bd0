"""A case's sketch of t1 and its scaffold, as files' bytes."""

from typing import NamedTuple

from curation.cases.concept import Concept
from curation.core.hashing import hash_bytes
from curation.render.flat_png import encode_flat_png
from curation.render.scaffold import sketch_scaffold

_CHECKS = {"nothing is clipped": "sketch-clipped", "nothing overlaps by mistake": "sketch-overlap"}


class DrawnSketch(NamedTuple):
    image: bytes
    scaffold: bytes
    checks: list[dict[str, object]]


def draw_reference(staging: tuple[Concept, int]) -> DrawnSketch:
    from curation.render.sketch.checks import stage_problems
    from curation.render.sketch.drawing import SKETCH_SIDE, draw_stage
    from curation.render.sketch.scene import lay_out

    scene = lay_out(*staging)
    problems, checks = stage_problems(scene, 0), []
    for name, code in _CHECKS.items():
        found = [problem.message for problem in problems if problem.code == code]
        checks.append({"name": name, "passed": not found, "detail": "; ".join(found)})
    image = encode_flat_png(sketch := draw_stage(scene, 0, SKETCH_SIDE, oversampling=2))
    return DrawnSketch(image, sketch_scaffold(sketch, hash_bytes(image)), checks)
