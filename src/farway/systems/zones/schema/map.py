"""The `map` of a range-zone scenario (Z11)."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Annotated, Any, ClassVar, Final

from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, Misread
from farway.scenario.nodes import Listed, Node
from farway.scenario.story import unknown
from farway.scenario.values import Flag, Many, Name, Reads, real
from farway.scenario.words import match_name
from farway.systems.zones.state.chart import Chart, Zone

_ALONG: Final = real(-1000, 1000)
_ROUNDS: Final = 60


def _read_at(node: Node) -> tuple[float, float]:
    if not isinstance(node, Listed) or len(node) != 2:
        raise Misread("this needs two numbers.", "Give how far across, then down, like [2, 1].")
    return _ALONG.read(node[0]), _ALONG.read(node[1])


_AT: Final = Reads(
    _read_at, {"type": "array", "items": _ALONG.schema, "minItems": 2, "maxItems": 2}, list
)


class ZoneEntry(Entry):
    noun: ClassVar[str] = "a zone"
    shorthand: ClassVar[str] = "name"

    name: Name
    next: Many[Name] = ()
    """The zones that it links to. A link runs both ways."""
    exit: Flag = False
    """A ship can break off by moving out of it."""
    at: Annotated[tuple[float, float], _AT] | None = None
    """Where it is drawn: [across, down]. Unless told, Farway lays it out."""

    def fill(self, scenario: Any) -> None:
        self.next = tuple(match_name(name, scenario.zone_names()) or name for name in self.next)

    def check_links(self, scenario: Any) -> Iterator[Fault]:
        others = [name for name in scenario.zone_names() if name != self.name]
        for name in self.next:
            if name == self.name:
                yield self.fault("next", "A zone cannot be next to itself.", "Name another zone.")
            else:
                yield from unknown(self, "next", "zone", name, others)


def linked(entries: Sequence[ZoneEntry]) -> tuple[Zone, ...]:
    """Make the zones with their links both ways, as yet not laid out."""
    return tuple(
        Zone(
            entry.name,
            tuple(
                number
                for number, other in enumerate(entries, 1)
                if other is not entry and (other.name in entry.next or entry.name in other.next)
            ),
            entry.exit,
        )
        for entry in entries
    )


def laid_out(entries: Sequence[ZoneEntry]) -> tuple[Zone, ...]:
    """Make the zones, each drawn about as far from every other as it is steps away.

    Those that were given a spot keep it. The rest start in columns by their steps from the first.
    """
    zones = linked(entries)
    steps = Chart(zones).steps if zones else {}
    given = {n: complex(*entry.at) for n, entry in enumerate(entries, 1) if entry.at}
    spots: dict[int, complex] = {}
    for far in sorted(set(steps[1].values())) if zones else ():
        # Each stands level with those that lead to it, so that few links cross.
        levels = {
            zone: fmean([spots[to].imag for to in zones[zone - 1].links if to in spots] or [0])
            for zone in steps
            if steps[1][zone] == far
        }
        for row, zone in enumerate(sorted(levels, key=levels.__getitem__)):
            spots[zone] = complex(far, row - (len(levels) - 1) / 2)
    spots |= given
    for _ in range(_ROUNDS):
        for zone in sorted(spots.keys() - given.keys()):
            pulls = {other: far**-2 for other, far in steps[zone].items() if far}
            wanted = 0j
            for other, pull in pulls.items():
                apart = spots[zone] - spots[other] or 1j
                wanted += pull * (spots[other] + apart / abs(apart) * steps[zone][other])
            spots[zone] = wanted / sum(pulls.values())
    return tuple(
        Zone(zone.name, zone.links, zone.exit, (round(at.real, 2), round(at.imag, 2)))
        for zone, at in zip(zones, map(spots.__getitem__, sorted(spots)), strict=True)
    )
