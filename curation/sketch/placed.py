"""A piece in the scene."""

from dataclasses import dataclass

from curation.sketch.bodies import Body
from curation.sketch.geometry import Box, Point, bounds, union
from curation.sketch.pieces import Piece
from curation.sketch.skeleton import Skeleton

Depth = tuple[float, ...]
"""Drawn in ascending order. Contents extend their host's depth, and so come between its back and its front."""
DISTANT, TALL, PEOPLE, LOW, CORDS, OVERHEAD, HELD, FOREMOST = range(1, 9)
"""The first number of a depth, from back to front."""


@dataclass(eq=False)
class Placed:
    """A piece in the scene. A person has a skeleton, which stands at the first footing."""

    piece: Piece
    body: Body
    footings: list[Point]
    depth: Depth
    skeleton: Skeleton | None = None
    arm_depth: Depth = ()
    sleeve_depth: Depth = ()
    """Where the forearms go, if they reach across something that stands in front of the person."""

    @property
    def at(self) -> Point:
        return self.footings[0]

    @property
    def boxes(self) -> list[Box]:
        unit = self.skeleton.box.moved(-self.at[0], -self.at[1]) if self.skeleton else self.body.box
        return [unit.moved(*footing) for footing in self.footings]

    @property
    def box(self) -> Box:
        return self.boxes[0] if len(self.footings) == 1 else union(self.boxes)

    @property
    def extent(self) -> Box:
        """The bounds of all that is drawn, with arms and open lids."""
        more = self.skeleton.extent if self.skeleton else self.body.extent(self.piece.states).moved(*self.at)
        return union([self.box, more])

    @property
    def drawn(self) -> Box:
        """The bounds of what shows, where a state such as "folded" leaves less than the plain shape."""
        parts = (
            [part.box for part in self.body.shape.parts if part.shows(self.piece.states)] if self.piece.states else []
        )
        if not parts or self.skeleton:
            return self.box
        corners = union(parts).corners
        shown = bounds(point for footing in self.footings for point in self.body.offsets(corners, footing))
        return min(shown, self.box, key=lambda box: box.area)

    def point(self, name: str) -> Point | None:
        offset = None if self.skeleton else self.body.point(name)
        return offset and (self.at[0] + offset[0], self.at[1] + offset[1])
