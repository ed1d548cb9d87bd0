"""A case's sketch of t1 and its scaffold, as files' bytes."""

from typing import NamedTuple

from curation.cases.concept import Concept
from curation.core.hashing import hash_bytes
from curation.render.flat_png import encode_flat_png
from curation.render.scaffold import CELL, draw_scaffold
from curation.store.references import SCAFFOLD_MARK

_CHECKS = {"nothing is clipped": "sketch-clipped", "nothing overlaps by mistake": "sketch-overlap"}


class DrawnSketch(NamedTuple):
    image: bytes
    scaffold: bytes
    checks: list[dict[str, object]]


def draw_reference(staging: tuple[Concept, int]) -> DrawnSketch:
    from curation.render.sketch.checks import stage_problems
    from curation.render.sketch.drawing import draw_stage
    from curation.render.sketch.scene import lay_out

    scene = lay_out(*staging)
    problems, checks = stage_problems(scene, 0), []
    for name, code in _CHECKS.items():
        found = [problem.message for problem in problems if problem.code == code]
        checks.append({"name": name, "passed": not found, "detail": "; ".join(found)})
    # Both sizes divide this one, and dividing is several times quicker than resampling.
    large = draw_stage(scene, 0, 3 * CELL, oversampling=1)
    image = encode_flat_png(large.reduce(2))
    scaffold = encode_flat_png(draw_scaffold(large.reduce(3)), text={SCAFFOLD_MARK: hash_bytes(image)})
    return DrawnSketch(image, scaffold, checks)
