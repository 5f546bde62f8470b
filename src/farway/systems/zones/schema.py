"""The keys of a range-zone scenario."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import dist
from typing import Annotated, Any, ClassVar, Final, Literal

from pydantic import Field

from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, Misread, of_the_file
from farway.scenario.nodes import Listed, Node
from farway.scenario.values import Many, Reads, Text, one_of, whole
from farway.scenario.words import match, match_name
from farway.systems.fate.authoring import UNITS_A_BAND
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import FateOverrides
from farway.systems.fate.schema.scenario import FateOptionsEntry, FateScenario, FateSideEntry
from farway.systems.fate.schema.sheet import FateShipEntry
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.options import ZoneNumbers, ZoneOptions
from farway.systems.zones.state.pieces import Place, ZoneShip

_MOST_BANDS: Final = 10

Shove = Literal["initiative", "unmoved", "outrolled"]


_ZONE: Final = whole(1, _MOST_BANDS)


def _read_span(node: Node) -> tuple[int, int]:
    if not isinstance(node, Listed) or len(node) != 2:
        cause = of_the_file("this needs two zones.", "this needs two bands.")
        raise Misread(cause, of_the_file("Give the first and the last, like [4, 6].", "Give both."))
    first, last = sorted(_ZONE.read(one) for one in node)
    return first, last


_SPAN: Final = Reads(
    _read_span, {"type": "array", "items": _ZONE.schema, "minItems": 2, "maxItems": 2}, list
)


def _off_map(entry: Entry, key: str, zone: int, scenario: "ZoneScenario") -> Iterator[Fault]:
    if zone > (bands := scenario.options.bands):
        cause = f"{zone} is off the map, which has {bands} bands."
        fix = of_the_file(f"Use a zone from 1 to {bands}.", f"Use one from 1 to {bands}.")
        yield entry.fault(key, of_the_file(f"Zone {cause}", f"Band {cause}"), fix)


class ZonePlaceEntry(FatePlaceEntry):
    breadth_key: ClassVar[str] = "zones"
    usual: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "planet": {"cover": 2},
        "moon": {"cover": 1},
        "asteroids": {"cover": 1},
        "debris": {"cover": 1},
        "nebula": {"cover": 2},
    }

    zone: Annotated[int, _ZONE] | None = None
    """The band that it is in, counted from 1."""
    zones: Annotated[tuple[int, int], _SPAN] | None = None
    """In place of a zone, the bands that it covers: [first, last]."""

    def span(self) -> tuple[int, int]:
        return self.zones or (self.zone or 0,) * 2

    def spot(self) -> int:
        return sum(self.span()) // 2

    def breadth(self) -> float:
        first, last = self.span()
        return last - first + 1

    @classmethod
    def switched(cls, old: FatePlaceEntry, spot: int) -> dict[str, Any]:
        width = round(old.breadth()) if old.is_field() else 1
        first = spot - (width - 1) // 2
        first, last = max(first, 1), min(first + width - 1, _MOST_BANDS)
        return {"zones": [first, last]} if last > first else {"zone": spot}

    def place(self) -> Place:
        first, last = self.span()
        return Place(zone=first, width=last - first + 1, **self.fields())

    def check_on_map(self, scenario: "ZoneScenario") -> Iterator[Fault]:
        if self.zone and self.zones:
            cause = of_the_file("This place has a zone, and zones too.", 'It has a "zone" too.')
            yield self.fault("zones", cause, "Give just one.")
        elif not self.zone and not self.zones:
            fix = of_the_file("Add it. The band that it is in, counted from 1.", "Fill it in.")
            yield self.fault("zone", 'A place needs "zone".', fix)
        else:
            yield from _off_map(self, "zones" if self.zones else "zone", self.span()[1], scenario)


class ZoneShipEntry(FateShipEntry):
    zone: Annotated[int, _ZONE]
    """The band that it is in, counted from 1."""
    formation: Text = ""
    """Ships of one side that share a band and this name move as one."""

    def fields(self, scenario: FateScenario, name: str) -> dict[str, Any]:
        return super().fields(scenario, name) | {"zone": self.zone, "formation": self.formation}

    def check_on_map(self, scenario: "ZoneScenario") -> Iterator[Fault]:
        return _off_map(self, "zone", self.zone, scenario)


class ZoneSideEntry(FateSideEntry):
    ships: Many[ZoneShipEntry]
    """A list of its ships."""

    def fill(self, scenario: Any) -> None:
        super().fill(scenario)
        formations = [ship.formation for ship in self.ships]
        for ship in self.ships:
            ship.formation = match_name(ship.formation, formations) or ""


class ZoneOptionsEntry(FateOptionsEntry):
    bands: Annotated[int, whole(8, _MOST_BANDS)] = ZoneOptions().bands
    """How long the map is."""
    shove: Annotated[Shove, one_of(Shove)] = ZoneOptions().shove
    """With initiative, the higher roll may choose first. The printed rule is unmoved (Z4)."""
    numbers: Annotated[ZoneNumbers, FateOverrides(torpedo_endurance=whole(1, 99))] = ZoneNumbers()
    """House rules for the numbers that the book leaves open."""

    def check_spinal_range(self, scenario: "ZoneScenario") -> Iterator[Fault]:
        if self.numbers.spinal_least > self.numbers.spinal_most:
            cause = "spinal_least is more than spinal_most, so a spinal mount could never fire."
            cause = of_the_file(cause, cause.replace("_", " "))
            yield self.fault("numbers", cause, "Lower the one or raise the other.")


class ZoneScenario(FateScenario):
    system: Annotated[str, one_of(["zones"])] = "zones"
    options: ZoneOptionsEntry = Field(default_factory=ZoneOptionsEntry)
    places: Many[ZonePlaceEntry] = ()
    """Stations, moons and the like."""
    sides: Many[ZoneSideEntry]
    """A list of two or more sides, each with a name and ships."""

    def ranges(self) -> Sequence[str]:
        return [str(bands) for bands in range(self.options.bands)]

    def range_fault(self, typed: Sequence[str]) -> tuple[str, str] | None:
        fault = super().range_fault(typed)
        if not fault and (len(typed) > 2 or not self.weapon_ranges(typed)):
            cause = "range: in zones, it is the most bands, or [least, most]."
            cause = of_the_file(cause, "range: it is the most bands, or the least and the most.")
            return cause, of_the_file("Write 3 or [1, 3].", "Give one number, or two.")
        return fault

    def weapon_ranges(self, typed: Sequence[str]) -> tuple[str, ...]:
        least, most = [int(match(one, self.ranges()) or 0) for one in ("0", *typed)[-2:]]
        return tuple(self.ranges()[least : most + 1])

    place_type: ClassVar[type[FatePlaceEntry]] = ZonePlaceEntry
    spot_key: ClassVar[str] = "zone"

    @staticmethod
    def to_plane(spots: list[int]) -> list[list[int]]:
        """West to east. Those that share a band stand abreast, within Close range."""
        rows, before, made = (0, 1, -1, 2, -2), Counter[int](), []
        for zone in spots:
            made.append([zone * UNITS_A_BAND, rows[before[zone] % len(rows)]])
            before[zone] += 1
        return made

    @staticmethod
    def from_plane(points: list[tuple[float, float]]) -> tuple[list[int], list[str]]:
        """Along the line through the two that are farthest apart, squeezed if it is too long."""
        bands, notes = ZoneOptions().bands, []
        ends = max(combinations(points, 2), key=lambda two: dist(*two), default=((0, 0), (0, 0)))
        (x0, y0), (x1, y1) = sorted(ends)
        length = dist(*ends)
        if not length:
            return [bands // 2] * len(points), []
        along = [((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length for x, y in points]
        unit = max(UNITS_A_BAND, length / (bands - 1))
        if unit > UNITS_A_BAND * 1.05:
            notes = [f"The diagram is longer than the map, so a band stands for {unit:.1f} units."]
        steps = [round(distance / unit) for distance in along]
        first = round(x0 / UNITS_A_BAND)  # Where it came from, if it came from zones.
        if not 1 <= first <= bands - max(steps):
            first = 1 + (bands - 1 - max(steps)) // 2
        return [first + step for step in steps], notes

    def battle(self) -> ZoneBattle:
        return ZoneBattle(
            **self.fields(ZoneShip),
            options=ZoneOptions(**self.options.fields(ZoneOptions)),
            numbers=self.options.numbers,
            places=tuple(place.place() for place in self.places),
        )
