"""The ships, places and options of a range-zone scenario."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import dist
from typing import Annotated, Any, ClassVar, Final, Literal

from pydantic import Field

from farway.scenario.entry import Entry, names_of, repeats
from farway.scenario.faults import Fault, Misread, of_the_file
from farway.scenario.nodes import Listed, Node
from farway.scenario.story import unknown
from farway.scenario.values import Many, PictureValue, Reads, Text, name, number, one_of, whole
from farway.scenario.words import match, match_name, quoted
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import FateOverrides
from farway.systems.fate.schema.scenario import FateOptionsEntry, FateScenario, FateSideEntry
from farway.systems.fate.schema.sheet import FateShipEntry
from farway.systems.fate.state.options import UNITS_A_BAND
from farway.systems.zones.rules.rulebook import ZoneRules
from farway.systems.zones.schema.map import ZoneEntry, laid_out, linked
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.chart import MOST_ZONES, Chart, chart_of
from farway.systems.zones.state.options import ZoneNumbers, ZoneOptions
from farway.systems.zones.state.pieces import Place, ZoneShip

_MOST_BANDS: Final = 20

Shove = Literal["initiative", "unmoved", "outrolled"]
Where = int | str
"""A zone: the number of a band, or a name on the map."""


def _read_zone(node: Node) -> Where:
    return name(node) if number(node) is None else int(whole(1, MOST_ZONES).read(node))


def _read_span(node: Node) -> tuple[Where, ...]:
    if not isinstance(node, Listed) or not 2 <= len(node) <= MOST_ZONES:
        cause = of_the_file("this needs two zones.", "this needs two bands.")
        raise Misread(cause, of_the_file("Give the first and the last, like [4, 6].", "Give both."))
    return tuple(map(_read_zone, node))


_ZONE: Final = Reads(_read_zone, {"anyOf": [whole(1, MOST_ZONES).schema, {"type": "string"}]})
_SPAN: Final = Reads(_read_span, {"type": "array", "items": _ZONE.schema, "minItems": 2}, list)


def _off_map(entry: Entry, key: str, zone: Where, scenario: "ZoneScenario") -> Iterator[Fault]:
    if scenario.zone_number(zone):
        return
    bands = scenario.options.bands
    fix = of_the_file(f"Use a zone from 1 to {bands}.", f"Use one from 1 to {bands}.")
    if scenario.map:
        yield from unknown(entry, key, "zone", str(zone), scenario.zone_names())
    elif isinstance(zone, str):
        yield entry.fault(key, f"{key}: {quoted(zone)} is not a whole number.", fix)
    else:
        cause = f"{zone} is off the map, which has {bands} bands."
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

    zone: Annotated[Where, _ZONE] | None = None
    """The band that it is in, counted from 1, or its zone on the map."""
    zones: Annotated[tuple[Where, ...], _SPAN] | None = None
    """In place of a zone, the bands that it covers: [first, last]. On a map, each of its zones."""

    def covered(self, scenario: "ZoneScenario") -> tuple[int, ...]:
        given = sorted({scenario.zone_number(zone) for zone in self.zones or (self.zone or 0,)})
        return tuple(given if scenario.map else range(given[0], given[-1] + 1))

    def spot(self) -> Where:
        ends = self.zones or (self.zone or 0,)
        bands = [end for end in ends if isinstance(end, int)]
        return (min(bands) + max(bands)) // 2 if bands else ends[0]

    def breadth(self) -> float:
        bands = [end for end in self.zones or () if isinstance(end, int)] or [0]
        return max(bands) - min(bands) + 1

    @classmethod
    def switched(cls, old: FatePlaceEntry, spot: int) -> dict[str, Any]:
        width = round(old.breadth()) if old.is_field() else 1
        first = spot - (width - 1) // 2
        first, last = max(first, 1), min(first + width - 1, ZoneOptions().bands)
        return {"zones": [first, last]} if last > first else {"zone": spot}

    def place(self, scenario: "ZoneScenario") -> Place:
        return Place(zones=self.covered(scenario), **self.fields())

    def check_on_map(self, scenario: "ZoneScenario") -> Iterator[Fault]:
        if self.zone and self.zones:
            cause = of_the_file("This place has a zone, and zones too.", 'It has a "zone" too.')
            yield self.fault("zones", cause, "Give just one.")
        elif not self.zone and not self.zones:
            fix = of_the_file("Add it. The band that it is in, counted from 1.", "Fill it in.")
            yield self.fault("zone", 'A place needs "zone".', fix)
        elif self.zones and self.zones[2:] and not scenario.map:
            yield self.fault(
                "zones", "zones: this needs two zones.", "Give the first and the last."
            )
        else:
            for zone in self.zones or (self.zone or 0,):
                yield from _off_map(self, "zones" if self.zones else "zone", zone, scenario)


class ZoneShipEntry(FateShipEntry):
    zone: Annotated[Where, _ZONE] | None = None
    """The band that it is in, counted from 1, or its zone on the map."""
    formation: Text = ""
    """Ships of one side that share a band and this name move as one."""

    def fields(self, scenario: Any, name: str) -> dict[str, Any]:
        zone = scenario.zone_number(self.bearer(scenario).zone)
        return super().fields(scenario, name) | {"zone": zone, "formation": self.formation}

    def check_on_map(self, scenario: "ZoneScenario") -> Iterator[Fault]:
        if self.zone is not None:
            yield from _off_map(self, "zone", self.zone, scenario)


class ZoneSideEntry(FateSideEntry):
    ships: Many[ZoneShipEntry]
    """A list of its ships."""

    def fill(self, scenario: Any) -> None:
        super().fill(scenario)
        formations = [ship.formation for ship in self.ships]
        for ship in self.ships:
            ship.formation = match_name(ship.formation, formations) or ""


class ZoneOptionsEntry(FateOptionsEntry):
    bands: Annotated[int, whole(2, _MOST_BANDS)] = ZoneOptions().bands
    """How many bands there are, if there is no map."""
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
    map: Many[ZoneEntry] = ()
    """Named zones and their links, in place of a row of bands."""
    backdrop: PictureValue = ""
    """Where the image behind the map is kept. Farway writes it."""
    places: Many[ZonePlaceEntry] = ()
    """Stations, moons and the like."""
    sides: Many[ZoneSideEntry]
    """A list of two or more sides, each with a name and ships."""

    def zone_names(self) -> list[str]:
        return [name for name, _ in names_of(self.map)]

    def zone_number(self, zone: Where | None) -> int:
        """Count from 1 to a zone. It is 0 if there is none such."""
        names = self.zone_names()
        if found := match_name(str(zone), names):
            return names.index(found) + 1
        return zone if isinstance(zone, int) and zone <= (len(names) or self.options.bands) else 0

    def placed(self, keys: dict[str, Any]) -> dict[str, Any]:
        zones: Sequence[Where] = self.zone_names() or range(1, self.options.bands + 1)

        def known(zone: Any) -> Any:
            return zones[min(max(zone, 1), len(zones)) - 1] if isinstance(zone, int) else zone

        spot = {"zone": known(keys["zone"])} if "zone" in keys else {}
        if isinstance(keys.get("zones"), list):
            spot["zones"] = list(map(known, keys["zones"]))
        return keys | spot

    def zone_spots(self) -> list[tuple[float, float]]:
        """Say where each zone of a sound map is drawn."""
        return [zone.at for zone in laid_out(self.map)]

    def has_a_way_out(self) -> bool:
        return super().has_a_way_out() and (not self.map or any(zone.exit for zone in self.map))

    def check_map(self, scenario: FateScenario) -> Iterator[Fault]:
        if not self.map:
            return
        if not 2 <= len(self.map) <= MOST_ZONES:
            fix = "Add another." if self.map[:1] == self.map else "Use fewer."
            yield self.fault("map", f"A map has from 2 to {MOST_ZONES} zones.", fix)
            return
        yield from repeats(names_of(self.map), "zone")
        joined = Chart(linked(self.map)).steps[1]
        for place, zone in enumerate(self.map, 1):
            if place not in joined:
                cause = f"No way leads from {quoted(self.map[0].name)} to {quoted(zone.name)}."
                yield zone.fault("next", cause, "Link it to another zone.")
                return

    def ranges(self) -> Sequence[str]:
        """A sheet that suits the usual row suits a shorter one, or a small map."""
        most = max(len(self.map), self.options.bands, ZoneOptions().bands)
        return [str(steps) for steps in range(most)]

    def weapon_range_faults(self, weapon: Any) -> Iterator[Fault]:
        yield from super().weapon_range_faults(weapon)
        if weapon.range and (weapon.range[2:] or not self.weapon_ranges(weapon.range)):
            cause = "range: in zones, it is the most bands, or [least, most]."
            cause = of_the_file(cause, "range: it is the most bands, or the least and the most.")
            fix = of_the_file("Write 3 or [1, 3].", "Give one number, or two.")
            yield weapon.fault("range", cause, fix)

    def weapon_ranges(self, typed: Sequence[str]) -> tuple[str, ...]:
        least, most = [int(match(one, self.ranges()) or 0) for one in ("0", *typed)[-2:]]
        return tuple(self.ranges()[least : most + 1])

    place_type: ClassVar[type[FatePlaceEntry]] = ZonePlaceEntry
    spot_key: ClassVar[str] = "zone"
    rules: ClassVar[ZoneRules] = ZoneRules()

    def to_plane(self, spots: list[Where]) -> list[list[int]]:
        """Lay the zones out west to east. Pieces that share one stand abreast, at Close range."""
        rows, before, made = (0, 1, -1, 2, -2), Counter[int](), []
        zones = chart_of(laid_out(self.map), _MOST_BANDS).zones
        for zone in [self.zone_number(spot) or 1 for spot in spots]:
            across, down = (round(part * UNITS_A_BAND) for part in zones[zone].at)
            made.append([across, rows[before[zone] % len(rows)] - down])
            before[zone] += 1
        return made

    @staticmethod
    def from_plane(points: list[tuple[float, float]]) -> tuple[list[int], list[str]]:
        """Band points along the line through the farthest two, squeezed if it is too long."""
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
            map=laid_out(self.map),
            backdrop=self.backdrop,
            places=tuple(place.place(self) for place in self.places),
        )
