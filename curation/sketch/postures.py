"""The postures of the jointed figure: an adult 170 tall, facing right, with the floor at y = 0."""

from dataclasses import dataclass

from curation.sketch.geometry import Point

TORSO = 44.0
ARM = 58.0
HEAD = 14.5


@dataclass(frozen=True)
class Posture:
    """`lean` is the torso's angle from upright. Each pair gives the near limb, then the far one."""

    note: str
    hip: Point
    lean: float
    knees: tuple[Point, Point]
    feet: tuple[Point, Point]
    hands: tuple[Point, Point]
    carry: Point
    seated: bool = False

    @property
    def seat_height(self) -> float:
        return self.hip[1] - 8


def _posture(note: str, numbers: str, *, seated: bool = False) -> Posture:
    """The numbers are: hip, lean, two knees, two feet, two hands, and where a thing is carried."""
    x, y, lean, *rest = map(float, numbers.replace(",", " ").split())
    p = list(zip(rest[::2], rest[1::2], strict=True))
    return Posture(note, (x, y), lean, (p[0], p[1]), (p[2], p[3]), (p[4], p[5]), p[6], seated)


POSTURES = {
    "standing": _posture("upright", "0 84, 0, -7 45 8 45, -9 5 9 5, -15 72 18 72, 34 104"),
    "walking": _posture("in mid stride", "0 82, 3, 15 45 -8 44, 24 5 -26 7, -22 76 28 80, 36 102"),
    "running": _posture("at full stride", "0 82, 16, 32 60 -16 48, 26 20 -50 34, -24 92 48 112, 46 104"),
    "sitting": _posture(
        "on a seat, or a stool if none is given", "0 52, 0, 36 51 41 53, 34 5 43 5, 26 63 34 65, 36 78", seated=True
    ),
    "kneeling": _posture("upright on the knees", "0 48, 4, 4 7 14 7, -34 6 -25 6, 6 38 24 42, 38 60"),
    "crouching": _posture("low on bent legs", "-12 32, 32, 18 42 26 42, 0 5 12 5, 36 30 44 34, 48 20"),
    "lying": _posture("on the back, head to the left", "0 14, -90, 40 11 40 16, 80 8 78 12, 8 20 6 26, -14 48"),
    "lying_face_down": _posture("head to the right", "0 14, 88, -40 8 -40 12, -80 8 -78 11, 84 5 92 6, 94 12"),
    "sitting_on_floor": _posture(
        "legs out in front", "-16 12, 0, 22 20 22 28, 58 6 52 6, 12 28 20 34, 24 44", seated=True
    ),
    "sitting_up": _posture("half way through a sit-up", "0 12, -42, 26 42 32 42, 48 5 56 5, 14 50 22 52, 10 56"),
    "bending": _posture("bent forward at the hips", "-12 82, 68, -8 44 6 45, -12 5 6 5, 30 44 42 46, 46 48"),
    "squatting": _posture("thighs level, arms out", "-22 44, 24, 14 44 21 45, -2 5 8 5, 50 84 56 88, 46 80"),
    "lunging": _posture("one long step forward", "0 52, 4, 38 46 -22 16, 38 5 -60 8, -8 46 24 54, 38 76"),
    "pushing": _posture("leaning into a push", "-8 76, 34, 12 42 -28 42, 4 5 -50 6, 62 100 64 108, 58 98"),
    "pulling": _posture("leaning back", "-6 74, -22, 20 42 2 38, 36 5 -10 5, 26 96 32 100, 30 96"),
    "jumping": _posture("in the air, knees bent", "0 104, 6, 24 76 32 82, 2 44 12 48, -26 190 40 192, 38 130"),
    "kicking": _posture("one leg swung forward", "0 83, -10, 32 60 -2 44, 66 40 -6 5, -46 98 36 112, 30 108"),
    "balancing": _posture("on one leg, arms out", "0 84, 0, 30 64 0 45, 10 34 0 5, -62 128 64 128, 36 108"),
    "climbing": _posture("one knee and both hands up", "-8 82, 8, 24 68 -2 44, 18 32 -2 5, 28 136 26 166, 32 116"),
    "hanging": _posture("by both hands", "0 84, 0, 0 45 8 46, -10 8 -2 8, -20 182 22 182, 22 182"),
    "crawling": _posture("on hands and knees", "-20 48, 78, -22 7 -10 7, -60 6 -48 6, 22 4 36 4, 56 14"),
    "plank_high": _posture("the top of a push-up", "0 42, 68, -37 26 -36 28, -74 9 -71 10, 38 4 48 4, 66 10"),
    "plank_half": _posture("half way through a push-up", "0 30, 77, -38 20 -37 22, -76 9 -73 10, 38 4 49 4, 72 10"),
    "plank_low": _posture("the bottom of a push-up", "0 19, 85, -39 14 -38 16, -78 9 -75 10, 38 4 50 4, 80 10"),
    "swimming": _posture("level, one arm forward", "0 22, 82, -38 14 -38 26, -76 8 -74 36, 8 8 100 30, 96 28"),
    "handstand": _posture("upside down on the hands", "0 104, 180, -4 143 8 143, -6 182 12 182, -20 4 20 4, 30 60"),
    "cartwheeling": _posture("inverted, legs spread", "0 104, 180, -28 132 28 132, -54 160 54 160, -30 4 30 4, 30 60"),
    "arching": _posture("on the back in the air", "0 62, -112, 38 56 40 60, 52 18 60 24, 6 70 12 74, -14 80"),
    "drifting": _posture("weightless, legs trailing", "0 70, 24, 14 34 0 32, -22 16 -38 22, -36 92 62 84, 60 100"),
    "straining": _posture("pushing, feet far back", "-10 62, 50, -30 30 -44 36, -62 5 -76 7, 66 86 68 94, 62 88"),
    "peeping": _posture("kneeling, a hand over one eye", "0 48, 4, 4 7 14 7, -34 6 -25 6, 0 109 16 116, 38 60"),
    "riding": _posture(
        "astride a bicycle or an animal", "0 66, 20, 30 48 22 36, 20 12 8 2, 52 78 56 80, 50 84", seated=True
    ),
}
