"""Turns marks into pixels: drawn at a multiple of the size, then scaled down, which smooths the edges."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from curation.sketch.colours import INK
from curation.sketch.geometry import Box, Colour, Mark, Point, bounds

OVERSAMPLING = 3
_PEN = 1 / 280
"""The outline's width as a share of the picture's."""


def paint(marks: Iterable[Mark], frame: Box, background: Colour, size: int, oversampling: int) -> Image.Image:
    pixels = size * oversampling
    image = Image.new("RGB", (pixels, pixels), background)
    # Blending an opaque mark gives the same pixels, and takes several times as long.
    opaque, blending = ImageDraw.Draw(image), ImageDraw.Draw(image, "RGBA")
    scale = pixels / frame.width
    pen, left, top = max(2.0, pixels * _PEN), frame.left, frame.top
    for mark in marks:
        points = [((x - left) * scale, (top - y) * scale) for x, y in mark.points]
        if len(points) < 2:
            continue
        box = bounds(points)
        if box.right < -pixels or box.left > 2 * pixels or box.top < -pixels or box.bottom > 2 * pixels:
            continue
        draw = opaque if mark.opacity == 1 else blending
        fill = (*mark.colour, round(255 * mark.opacity))
        if mark.width is None:
            draw.polygon(points, fill)
            if mark.outlined:
                # A full-width outline would swallow a small detail's colour.
                _stroke(draw, [*points, points[0]], INK, max(2.0, min(pen, 0.22 * min(box.width, box.height))))
        else:
            width = min(mark.width * scale, pixels)
            if width and mark.outlined:
                edge = min(pen, max(2.0, width * 0.4))
                _stroke(draw, points, INK, width + edge)
                width = max(width - edge, 2)
            _stroke(draw, points, fill, width or pen * 0.85)
    return image.reduce(oversampling) if oversampling > 1 else image


def _stroke(draw: ImageDraw.ImageDraw, points: Sequence[Point], colour: tuple[int, ...], width: float) -> None:
    draw.line(points, colour, max(1, round(width)))
    radius = (round(width) - 1) / 2
    if radius >= 1:
        for x, y in points if len(points) < 16 or width > 9 else (points[0], points[-1]):
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
