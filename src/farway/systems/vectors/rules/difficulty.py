"""How hard a target is to hit or to maneuver against, line by line (V7, V8)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import dist, inf
from typing import Final

from farway.engine import Part, total
from farway.systems.fate.state.sheet import Weapon
from farway.systems.vectors.geometry import HAIR, along, closest, relative
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.reading import band, course
from farway.systems.vectors.rules.terrain import blocker
from farway.systems.vectors.state.numbers import BANDS, ByBand, VectorNumbers
from farway.systems.vectors.state.pieces import Body, Place, VectorShip, cover_of

AVERAGE: Final = Part("Average", 1, "V7")
_FIRE_IN_PASSING: Final = frozenset({"beam", "spinal", "point_defense"})
_GLIMPSES: Final = 8
"""The parts into which a move is cut, to see when a body stood between two ships."""
BAND_NAMES: Final = tuple(name.replace("_", " ").title() for name in BANDS)


def _kind(task: str | Weapon) -> str:
    return task if isinstance(task, str) else task.kind


def within(adds: ByBand, target: VectorShip) -> ByBand:
    """Bar the bands from beyond which a target cannot be attacked (F18)."""
    last = BANDS.index(target.hit_from) if target.hit_from in BANDS else len(BANDS)
    return tuple([add if at <= last else None for at, add in enumerate(adds)])


def _adds(numbers: VectorNumbers, ship: Body, task: str | Weapon, target: Body) -> ByBand:
    """Point defense cannot bear on a much smaller ship at Contact, nor anything past `hit_from`."""
    adds = numbers.by_band(task)
    if isinstance(target, VectorShip) and target.hit_from and task != "maneuver":
        adds = within(adds, target)
    if (
        ship.size - target.size >= 2
        and _kind(task) == "point_defense"
        and isinstance(target, VectorShip)
    ):
        return (None, *adds[1:])
    return adds


def passage(one: Body, other: Body) -> tuple[float, float]:
    """The least and the greatest distance between two pieces during their last move."""
    if one.move is None or other.move is None:
        distance = dist(one.position, other.position)
        return distance, distance
    path = relative(one.move.path(), other.move.path())
    return closest(path), max(map(abs, path))


def blocked_by(places: Places, one: Body, other: Body) -> Place | None:
    """T3: the solid body between two pieces, if there is one."""
    return blocker(places, complex(*one.position), complex(*other.position)) if places else None


def _bands_passed(numbers: VectorNumbers, places: Places, one: Body, other: Body) -> Iterable[int]:
    """The bands that two pieces were apart in their last move, with a clear line between them."""
    if not (one.move and other.move):
        return ()
    if not any(place.solid for place in places):
        near, far = passage(one, other)
        return range(band(numbers, near), band(numbers, far) + 1)
    mine, theirs, found = one.move.path(), other.move.path(), set[int]()
    times = [index / _GLIMPSES for index in range(_GLIMPSES + 1)]
    lines = [(along(mine, time), along(theirs, time)) for time in times]
    clear = [None if blocker(places, *line) else line[1] - line[0] for line in lines]
    for start, end in pairwise(clear):
        if start is not None and end is not None:
            near, far = closest((start, end)), max(abs(start), abs(end))
            found.update(range(band(numbers, near), band(numbers, far) + 1))
    return sorted(found)


def may_have_passed(one: Body, other: Body, within: float) -> bool:
    """A quick test that rules most pairs out: their moves were too short to bring them so near."""
    mine, theirs = one.move, other.move
    if mine is None or theirs is None or mine.via or theirs.via:
        return True
    ends = dist(mine.start, theirs.start) + dist(mine.end, theirs.end)
    moves = dist(mine.start, mine.end) + dist(theirs.start, theirs.end)
    return ends - moves <= 2 * within + 1e-6


def can_try(
    numbers: VectorNumbers, ship: Body, task: str | Weapon, target: Body, places: Places
) -> bool:
    adds = _adds(numbers, ship, task, target)
    in_range = adds[band(numbers, dist(ship.position, target.position))] is not None
    if in_range and not blocked_by(places, ship, target):
        return True
    return (
        _kind(task) in _FIRE_IN_PASSING
        and may_have_passed(ship, target, _farthest(numbers.limits(), adds))
        and task_band(numbers, ship, task, target, places) is not None
    )


@lru_cache(maxsize=64)
def _farthest(limits: tuple[float, ...], adds: ByBand) -> float:
    edges = zip((*limits, inf), adds, strict=True)
    return max([edge for edge, add in edges if add is not None], default=0.0)


def task_band(
    numbers: VectorNumbers, ship: Body, task: str | Weapon, target: Body, places: Places
) -> int | None:
    """The band at which a task is tried, or None if it cannot be."""
    adds = _adds(numbers, ship, task, target)
    now = band(numbers, dist(ship.position, target.position))
    best, least = now, None if blocked_by(places, ship, target) else adds[now]
    # A target that was never within reach needs no closer look, and nor does the easiest shot.
    if (
        _kind(task) in _FIRE_IN_PASSING
        and least != _easiest(adds)
        and may_have_passed(ship, target, _farthest(numbers.limits(), adds))
    ):
        for passed in _bands_passed(numbers, places, ship, target):
            if (add := adds[passed]) is not None and (least is None or add < least):
                best, least = passed, add
    return None if least is None else best


@lru_cache(maxsize=64)
def _easiest(adds: ByBand) -> int | None:
    return min([add for add in adds if add is not None], default=None)


def difficulty(
    numbers: VectorNumbers, ship: Body, task: str | Weapon, target: Body, places: Places = ()
) -> tuple[Part, ...] | None:
    tried_at = task_band(numbers, ship, task, target, places)
    if tried_at is None:
        return None
    parts = []
    if add := numbers.by_band(task)[tried_at]:
        parts.append(_range_line(numbers, ship, target, tried_at, add))
    elif tried_at != band(numbers, dist(ship.position, target.position)):
        parts.append(_range_line(numbers, ship, target, tried_at, 0))
    relative_speed = dist(ship.velocity, target.velocity)
    if relative_speed > numbers.fast + HAIR:
        parts.append(Part("High relative speed", 2, "V7"))
    elif relative_speed > numbers.matched + HAIR:
        parts.append(Part("Relative speed", 1, "V7"))
    if abs(complex(*target.burn)) >= numbers.evasive_burn - HAIR:
        parts.append(Part("Target burned", 1, "V7"))
    if (way := course(numbers, ship, target, places)) in ("converging", "diverging"):
        parts.append(Part(f"{way.capitalize()} course", 1, "V7"))
    murk = cover_of(numbers, places, ship, target)
    if isinstance(target, VectorShip):
        parts += apparent_size(numbers, target, places, ship)
        murk -= cover_of(numbers, places, target, ship)
    if murk > 0:
        parts.append(Part("From inside cover", murk, "T2"))
    return from_average(*parts)


def from_average(*parts: Part) -> tuple[Part, ...]:
    """A difficulty with these lines. It starts at Average, and never falls below."""
    if (short := -total(parts)) > 0:
        return AVERAGE, *parts, Part("Never under Average", short, "V7")
    return AVERAGE, *parts


def apparent_size(
    numbers: VectorNumbers, ship: VectorShip, places: Places, against: Body | None = None
) -> list[Part]:
    """Minus its signature."""
    parts = [Part("Apparent size", -ship.signature, "V11")] if ship.signature else []
    if ship.silent:
        parts.append(Part("Running silent", numbers.silence, "V11"))
    if cover := cover_of(numbers, places, ship, against):
        parts.append(Part("In cover", cover, "T2"))
    return parts


def signature(numbers: VectorNumbers, ship: VectorShip, places: Places) -> int:
    return ship.signature - numbers.silence * ship.silent - cover_of(numbers, places, ship)


def reach(numbers: VectorNumbers, task: str | Weapon) -> tuple[float, float]:
    """The least and greatest distance at which a task can be tried. Extreme has no end."""
    edges = (0.0, *numbers.limits(), numbers.very_long * 2)
    able = [index for index, add in enumerate(numbers.by_band(task)) if add is not None]
    return (edges[able[0]], edges[able[-1] + 1]) if able else (0.0, 0.0)


def _range_line(numbers: VectorNumbers, ship: Body, target: Body, at: int, add: int) -> Part:
    if at == band(numbers, dist(ship.position, target.position)):
        return Part(f"{BAND_NAMES[at]} range", add, "V7")
    return Part(f"{BAND_NAMES[at]} range, in passing", add, "V8")
