"""The map: zones, the links between them, and the ways across it (Z1, Z11)."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

MOST_ZONES: Final = 40


class Zone(Struct, frozen=True, cache_hash=True):
    name: str
    links: tuple[int, ...]
    """The zones next to it, counted from 1."""
    exit: bool = False
    at: tuple[float, float] = (0, 0)
    """Where it is drawn: across, and down. A link is about 1 long."""


class Chart:
    """All distances on one map. A zone is known by its number, and any other number is off it."""

    def __init__(self, zones: tuple[Zone, ...]) -> None:
        self.zones = dict(enumerate(zones, 1))
        self.steps = {start: self._steps_from(start) for start in self.zones}
        """By two zones, the fewest steps between them. It lacks those that are not joined."""
        self.exits = [number for number, zone in self.zones.items() if zone.exit]

    def _steps_from(self, start: int) -> dict[int, int]:
        steps = {start: 0}
        for zone in (reached := [start]):
            for beyond in self.zones[zone].links:
                if beyond not in steps:
                    steps[beyond] = steps[zone] + 1
                    reached.append(beyond)
        return steps

    def around(self, zone: int) -> tuple[int, ...]:
        """List a zone and those next to it."""
        return zone, *self.zones[zone].links

    def outside(self, zone: int) -> int:
        """Give the number that stands for the space beyond an exit."""
        return len(self.zones) + 1 if zone == len(self.zones) else 0

    def toward(self, start: int, goal: int) -> int:
        """Give the first zone on the shortest way, or `start` if it is the goal."""
        return min(self.around(start), key=self.steps[goal].__getitem__)

    def way(self, start: int, goal: int) -> list[int]:
        """List the zones that are entered on the shortest way."""
        entered = []
        while start != goal:
            entered.append(start := self.toward(start, goal))
        return entered

    def nearest(self, start: int, zones: tuple[int, ...] | list[int]) -> int:
        return min(zones, key=self.steps[start].__getitem__)

    def is_between(self, start: int, zone: int, goal: int) -> bool:
        """Whether a zone lies on a shortest way from one to another, ends included."""
        return self.steps[start][zone] + self.steps[zone][goal] == self.steps[start][goal]


@lru_cache(maxsize=256)
def chart_of(zones: tuple[Zone, ...], bands: int) -> Chart:
    """With no zones, the map is a row of bands with an exit at each end."""
    row = [
        Zone(
            f"band {n}",
            tuple(z for z in (n + 1, n - 1) if 1 <= z <= bands),
            n in (1, bands),
            (n, 0),
        )
        for n in range(1, bands + 1)
    ]
    return Chart(zones or tuple(row))
