"""A case's four sketches as one picture for the site."""

import io

from PIL import Image

from curation.cases.concept import Concept
from curation.sketch.drawing import draw_stage
from curation.sketch.scene import lay_out

PANEL = 400


def storyboard_jpeg(staging: tuple[Concept, int]) -> bytes:
    """WebP would take nearly as long to write as the four sketches take to draw."""
    scene, board = lay_out(*staging), Image.new("RGB", (2 * PANEL, 2 * PANEL), None)
    for stage in range(4):
        board.paste(draw_stage(scene, stage, PANEL, oversampling=2), (stage % 2 * PANEL, stage // 2 * PANEL))
    board.save(data := io.BytesIO(), "JPEG", quality=82)
    return data.getvalue()
