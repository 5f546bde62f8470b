"""Arrows on a plane, with x east and y north.

They are saved as pairs and worked on as complex numbers, which add, scale and measure natively.
"""

from itertools import pairwise
from math import atan2, cos, degrees, radians, sin, sqrt
from typing import Final

Point = tuple[float, float]
Path = tuple[complex, ...]
"""Where something is at even times through a move, from start to end. Times run from 0 to 1,
and between two of these it goes straight."""

ZERO: Final[Point] = (0.0, 0.0)
HAIR: Final = 1e-9
"""A value this near a threshold is on it, so turning a diagram never changes a reading."""


def point(arrow: complex) -> Point:
    return arrow.real, arrow.imag


def between(start: Point, end: Point) -> complex:
    return complex(end[0] - start[0], end[1] - start[1])


def dot(one: complex, other: complex) -> float:
    return one.real * other.real + one.imag * other.imag


def angle(one: complex, other: complex) -> float:
    """Give the angle between two directions, from 0 to 180 degrees."""
    turn = one.conjugate() * other
    return abs(degrees(atan2(turn.imag, turn.real)))


def heading(arrow: Point) -> float:
    """Give an arrow's direction, in degrees clockwise from north."""
    return degrees(atan2(*arrow)) % 360


def toward(course: float, length: float) -> Point:
    """The arrow with this heading. Rounded, so that due east has no north in it."""
    turn = radians(course)
    return round(length * sin(turn), 12) + 0.0, round(length * cos(turn), 12) + 0.0


def sized(arrow: complex, length: float) -> complex:
    """The same direction at another length. An arrow with no direction is taken to point north."""
    size = abs(arrow)
    return arrow * (length / size) if size > HAIR else length * 1j


def capped(arrow: complex, most: float) -> complex:
    size = abs(arrow)
    return arrow if size <= most else arrow * (most / size)


def nearest(start: complex, run: complex) -> complex:
    """The point nearest to the origin on the way from `start` to `start + run`."""
    closing, square = -dot(start, run), dot(run, run)
    if closing <= 0:
        return start
    return start + run if closing >= square else start + run * (closing / square)


def is_closing(r: complex, w: complex) -> bool:
    return dot(r, w) < -HAIR and abs(r) > HAIR


def length(path: Path) -> float:
    return sum([abs(end - start) for start, end in pairwise(path)])


def along(path: Path, time: float) -> complex:
    index, share = divmod(time * (len(path) - 1), 1)
    start = path[int(index)]
    return start + (path[int(index) + 1] - start) * share if share else start


def until(path: Path, time: float) -> Path:
    """The part of a path up to a time. Its points are no longer at even times."""
    return (*path[: int(time * (len(path) - 1)) + 1], along(path, time))


def entry(path: Path, center: complex, radius: float) -> float | None:
    """The time at which a path first comes within a distance of a spot."""
    start = path[0] - center
    if abs(start) <= radius:
        return 0.0
    for index in range(1, len(path)):
        end = path[index] - center
        run = end - start
        if abs(start) - abs(run) <= radius and abs(nearest(start, run)) <= radius:
            closing, square = -dot(start, run), dot(run, run)
            half = sqrt(max(closing * closing - square * (dot(start, start) - radius * radius), 0))
            return (index - 1 + min(max((closing - half) / square, 0), 1)) / (len(path) - 1)
        start = end
    return None


def relative(one: Path, other: Path) -> Path:
    """The second path, as seen from whatever follows the first."""
    if len(one) == len(other):
        return tuple([there - here for here, there in zip(one, other, strict=True)])
    stretches = max(len(one), len(other)) - 1
    times = [index / stretches for index in range(stretches + 1)]
    return tuple([along(other, time) - along(one, time) for time in times])


def closest(path: Path) -> float:
    """The least distance from the origin on a path."""
    return min([abs(nearest(start, end - start)) for start, end in pairwise(path)])
