"""A die's geometry and pose. Its side is 1; x runs right, y down the screen and z up from the floor."""

import math
from itertools import product
from typing import NamedTuple

from pymunk import Vec2d

Vector = tuple[float, float, float]

ROUNDING = 0.16  # the radius of the edges
CORE = 0.5 - ROUNDING  # half the side of the sharp cube inside them
QUARTER = math.pi / 2

# Opposite faces add up to 7, and 1, 2, 3 run anticlockwise round their corner, as on a Western die.
NORMALS = {1: (0, 0, 1), 2: (0, 1, 0), 3: (1, 0, 0), 4: (-1, 0, 0), 5: (0, -1, 0), 6: (0, 0, -1)}


class Rotation(NamedTuple):
    """A rotation, as a unit quaternion. `a @ b` is b and then a."""

    w: float = 1.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @staticmethod
    def about(x: float, y: float, z: float) -> "Rotation":
        """From a rotation vector: about that axis, by its length in radians."""
        angle = math.hypot(x, y, z)
        scale = math.sin(angle / 2) / angle if angle else 0.0
        return Rotation(math.cos(angle / 2), x * scale, y * scale, z * scale)

    def __matmul__(self, other: "Rotation") -> "Rotation":
        a, b, c, d = self
        w, x, y, z = other
        return Rotation(
            a * w - b * x - c * y - d * z,
            a * x + b * w + c * z - d * y,
            a * y - b * z + c * w + d * x,
            a * z + b * y - c * x + d * w,
        )

    @property
    def inverse(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    @property
    def angle(self) -> float:
        return 2 * math.atan2(math.hypot(self.x, self.y, self.z), abs(self.w))

    def partly(self, fraction: float) -> "Rotation":
        """Slerp from the identity: that fraction of this rotation, the short way round."""
        length = math.hypot(self.x, self.y, self.z)
        scale = math.copysign(self.angle / length, self.w) * fraction if length else 0.0
        return Rotation.about(self.x * scale, self.y * scale, self.z * scale)

    @property
    def axes(self) -> tuple[Vector, Vector, Vector]:
        """The columns of the rotation matrix: where the die's own x, y and z point."""
        w, x, y, z = self
        return (
            (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
            (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
            (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
        )

    @property
    def top(self) -> tuple[int, Vec2d]:
        """The highest face, and which way it leans: the level part of its normal."""
        three, two, one = axes = self.axes
        heights = [abs(three[2]), abs(two[2]), abs(one[2])]
        highest = heights.index(max(heights))
        (x, y, z), face = axes[highest], 3 - highest
        return (face, Vec2d(x, y)) if z > 0 else (7 - face, Vec2d(-x, -y))

    @property
    def face(self) -> int:
        return self.top[0]

    def rolled(self, towards: Vec2d, twist: float = 0.0) -> "Rotation":
        """After its top has gone that way by so many radians, and it has twisted about the upright."""
        return Rotation.about(-towards.y, towards.x, twist) @ self

    def levelled(self) -> "Rotation":
        lean = self.top[1]
        return self.rolled(-lean.normalized() * math.asin(lean.length))


class DiePose(NamedTuple):
    place: Vec2d
    hop: float  # of its lowest point above the tray
    turn: Rotation

    @property
    def height(self) -> float:
        """Of its centre, which rises as it goes over an edge."""
        return self.hop + ROUNDING + CORE * sum(abs(z) for _x, _y, z in self.turn.axes)

    def towards(self, other: "DiePose", fraction: float) -> "DiePose":
        return DiePose(
            self.place.interpolate_to(other.place, fraction),
            self.hop + (other.hop - self.hop) * fraction,
            (other.turn @ self.turn.inverse).partly(fraction) @ self.turn,
        )


def _symmetries() -> list[Rotation]:
    tips = [Rotation.about(quarters * QUARTER, 0, 0) for quarters in range(4)]
    tips += [Rotation.about(0, quarters * QUARTER, 0) for quarters in (1, -1)]
    return [Rotation.about(0, 0, quarters * QUARTER) @ tip for tip, quarters in product(tips, range(4))]


SYMMETRIES = sorted(_symmetries(), key=lambda turn: round(turn.angle, 6))  # all 24, the smallest first


def symmetry_showing(value: int, turn: Rotation) -> Rotation:
    """The smallest symmetry of the cube after which, lying as it does, it shows that value."""
    return next(symmetry for symmetry in SYMMETRIES if (turn @ symmetry).face == value)
