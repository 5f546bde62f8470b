"""What a path meets, and what a line of sight does (T1 to T3)."""

from typing import Final

from msgspec import Struct

from farway.systems.vectors.geometry import HAIR, Path, along, entry, length
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place

_GRAZE: Final = 1e-6
"""A line or a path that cuts no deeper than this into a body only touches it."""


class Crash(Struct, frozen=True, gc=False):
    body: Place
    time: float
    """The share of the move that is made before it."""
    position: complex


def buried_in(places: Places, position: complex) -> Place | None:
    for place in places:
        if place.solid and abs(position - place.center) < place.radius - _GRAZE:
            return place
    return None


def blocker(places: Places, one: complex, other: complex) -> Place | None:
    """T3: the first solid body on the line from one spot to another."""
    crash = crash_on(places, (one, other))
    return crash.body if crash else None


def crash_on(places: Places, path: Path) -> Crash | None:
    """T3: where a path first meets a solid body."""
    first = None
    for place in places:
        if place.solid:
            time = entry(path, place.center, place.radius - _GRAZE)
            if time is not None and (first is None or time < first.time):
                first = Crash(place, time, along(path, time))
    return first


def hazards_on(battle: VectorBattle, path: Path, time: float = 1.0) -> list[tuple[int, int]]:
    """T1: the index of each hazard that a move meets by this time, and what its speed adds."""
    met = [
        (entered, index)
        for index, place in enumerate(battle.places)
        if place.hazard
        and (entered := entry(path, place.center, place.radius)) is not None
        and entered <= time
    ]
    if not met or (speed := length(path)) <= battle.numbers.still + HAIR:
        return []
    return [(index, speed_adds(battle, speed)) for _, index in sorted(met)]


def speed_adds(battle: VectorBattle, speed: float) -> int:
    return int((speed + HAIR) / battle.numbers.hazard_speed)
