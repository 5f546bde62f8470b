"""The keys of a vector-diagram scenario."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import Annotated, Any, ClassVar, Final

from pydantic import Field

from farway.engine.fields import bounds
from farway.scenario.entry import Entry
from farway.scenario.faults import ADD_A_PLACE, Fault, Misread, of_the_file
from farway.scenario.nodes import Listed, Node
from farway.scenario.values import Flag, Many, Reads, Text, number, one_of, real, text, whole
from farway.scenario.words import match_name, quoted, suggest
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.ratings import FateOverrides, rated
from farway.systems.fate.schema.scenario import FateOptionsEntry, FateScenario, FateSideEntry
from farway.systems.fate.schema.sheet import Amount, FateShipEntry, Rating
from farway.systems.fate.state.options import UNITS_A_BAND, FateOptions
from farway.systems.vectors.geometry import ZERO, Point, point, toward
from farway.systems.vectors.rules.motion import circling
from farway.systems.vectors.rules.rulebook import VectorRules
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import BANDS, TASKS, ByBand, VectorNumbers
from farway.systems.vectors.state.pieces import Capacity, Coordinate, Place, VectorShip

MOST: Final = bounds(Capacity)[1]
"""The greatest speed, thrust or delta-v."""
_COORDINATE: Final = real(*bounds(Coordinate))
_ADD: Final = whole(-20, 20)


def _read_pair(node: Node) -> Point:
    if not isinstance(node, Listed) or len(node) != 2:
        cause = of_the_file("this needs two numbers in brackets.", "this needs two numbers.")
        fix = of_the_file("Write [east, north], like [3, -4].", "Give east, then north.")
        raise Misread(cause, fix)
    return _COORDINATE.read(node[0]), _COORDINATE.read(node[1])


def _read_row(node: Node) -> ByBand:
    if not isinstance(node, Listed) or len(node) != len(BANDS):
        fix = "Give one for each band from Contact to Extreme, or none where it cannot be done."
        raise Misread(f"this needs a list of {len(BANDS)} numbers.", fix)
    barred = [text(one).lower() in ("-", "none", "null", "~") for one in node]
    return tuple(None if bar else _ADD.read(one) for one, bar in zip(node, barred, strict=True))


def _measure(low: int) -> Reads:
    """A number, which may have a fraction, or a ladder word."""
    digits, rung = real(low, MOST), rated(low, MOST)
    return Reads(
        lambda node: float((rung if number(node) is None else digits).read(node)),
        {"anyOf": [digits.schema, rung.schema["anyOf"][1]]},
    )


def _list_of(items: dict[str, Any], length: int) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": length, "maxItems": length}


_PAIR: Final = Reads(_read_pair, _list_of(_COORDINATE.schema, 2), list)
_ROW: Final = Reads(
    _read_row, _list_of({"anyOf": [_ADD.schema, {"enum": ["none", "-", None]}]}, len(BANDS))
)
Pair = Annotated[Point, _PAIR]


class VectorPlaceEntry(FatePlaceEntry):
    breadth_key: ClassVar[str] = "radius"
    usual: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "planet": {"radius": 6.0, "solid": True, "gravity": 1.5},
        "moon": {"radius": 3.0, "solid": True, "gravity": 1.0},
        "asteroids": {"radius": 5.0, "cover": 1},
        "debris": {"radius": 5.0, "cover": 1},
        "nebula": {"radius": 8.0, "cover": 2},
    }

    position: Pair
    """Where it is: [east, north]."""
    radius: Annotated[float, real(0.1, MOST)] = 1.0
    """How far it extends. A ship reaches it by passing this near."""
    max_speed: Annotated[float, real(0, MOST)] | None = None
    """The greatest speed, in units an exchange, at which a ship can arrive."""
    solid: Flag = False
    """Nothing sees or fires through it, and whatever hits it is lost."""
    gravity: Annotated[float, real(0, 100)] = 0.0
    """The pull at its radius, in units an exchange per exchange."""

    def place(self, scenario: object = None) -> Place:
        return Place(
            position=self.position,
            radius=self.radius,
            max_speed=self.max_speed,
            solid=self.solid,
            gravity=self.gravity,
            **self.fields(),
        )

    def spot(self) -> Point:
        return self.position

    def breadth(self) -> float:
        return 2 * self.radius / UNITS_A_BAND

    @classmethod
    def switched(cls, old: FatePlaceEntry, spot: Point) -> dict[str, Any]:
        east, north = spot
        usual = cls.usual.get(old.kind or "", {})
        if usual.get("solid"):  # Ships may share a band with a body, but cannot be inside it.
            return {"position": [east, -round(2 * usual["radius"] + 3)]}
        if not old.is_field():
            return {"position": [east, north]}
        bands = round(old.breadth())
        middle = east + (UNITS_A_BAND // 2 if bands % 2 == 0 else 0)
        return {"position": [middle, 0], "radius": bands * UNITS_A_BAND / 2}

    def buries(self, position: Point, radius: float = 0.0) -> bool:
        return self.solid and dist(self.position, position) + radius < self.radius

    def check_not_buried(self, scenario: "VectorScenario") -> Iterator[Fault]:
        for body in scenario.places:
            if body.buries(self.position, self.radius):
                cause = f"This lies inside {quoted(body.name)}, which is solid."
                yield self.fault("position", cause, _move_out(body))


def _move_out(body: VectorPlaceEntry) -> str:
    east, north = body.position
    away = f"Put it more than {body.radius:g} from"
    return of_the_file(f"{away} [{east:g}, {north:g}].", f"{away} {east:g} east, {north:g} north.")


class DronesEntry(Entry):
    noun: ClassVar[str] = "the drones"

    decoy: Amount = 0
    sensor: Amount = 0


class VectorShipEntry(FateShipEntry):
    position: Pair | None = None
    """Where it is: [east, north]."""
    speed: Annotated[float, _measure(-1)] | None = None
    """On the ladder. Its arrow is one longer than this, so Poor is at rest."""
    heading: Annotated[float, real(-360, 360)] | None = None
    """In degrees clockwise from north."""
    velocity: Pair | None = None
    """Its arrow, in place of speed and heading: [east, north]."""
    orbit: Text = ""
    """In place of a speed: a place with gravity, which it circles clockwise."""
    burn: Pair = ZERO
    """Its last burn, which is already in its velocity."""
    thrust: Annotated[float, _measure(0)] = 2.0
    """The longest burn that it can make in one exchange."""
    delta_v: Annotated[float, real(0, MOST)] = 20.0
    """What all its burns may add up to."""
    tank: Annotated[float, real(0, MOST)] | None = None
    """Its delta-v when full, if some has been burned."""
    signature: Rating | None = None
    """How easy it is to detect and to hit. Unless told, its size."""
    drones: DronesEntry = Field(default_factory=DronesEntry)

    def fill(self, scenario: Any) -> None:
        super().fill(scenario)
        if self.tank is not None and not self.given("delta_v"):
            self.delta_v = self.tank

    def _orbited(self, scenario: Any) -> VectorPlaceEntry | None:
        name = match_name(self.orbit, scenario.place_names()) if self.orbit else None
        return next((place for place in scenario.places if place.name == name), None)

    def arrow(self, scenario: FateScenario) -> Point:
        """Give its opening velocity, from whichever keys set it (V1, T4)."""
        if self.fixed:
            return ZERO
        if body := self._orbited(scenario):
            return point(circling(body.place(), complex(*self.position or ZERO)))
        if self.speed is None:
            return self.velocity or ZERO
        return toward(self.heading or 0, self.speed + 1)

    def fields(self, scenario: FateScenario, name: str) -> dict[str, Any]:
        return super().fields(scenario, name) | {
            "position": self.bearer(scenario).position,
            "velocity": self.bearer(scenario).arrow(scenario),
            "burn": self.burn,
            "thrust": self.thrust,
            "delta_v": self.delta_v,
            "tank": max(self.tank or 0, self.delta_v),
            "signature": self.size if self.signature is None else self.signature,
            "decoys": self.drones.decoy,
            "sensor_drones": self.drones.sensor,
        }

    def check_one_arrow(self, scenario: FateScenario) -> Iterator[Fault]:
        if (
            self.fixed
            and (self.orbit or any(self.velocity or ()) or (self.speed or 0) > 0)
            and not self.part_of
        ):
            yield self.fault("fixed", "A fixed ship is always at rest.", "Take away its speed.")
        elif self.velocity is not None and (self.speed is not None or self.heading is not None):
            cause = "This ship has a velocity, and a speed or heading too."
            yield self.fault("velocity", cause, "Give either velocity, or speed and heading.")
        elif self.speed is None and self.heading is not None:
            cause = "This ship has a heading and no speed."
            yield self.fault("heading", cause, "Add a speed, such as Fair.")

    def check_orbit(self, scenario: FateScenario) -> Iterator[Fault]:
        if not self.orbit:
            return
        body, known = self._orbited(scenario), scenario.place_names()
        if self.speed is not None or self.velocity is not None:
            cause = "This ship has an orbit, and a speed or velocity too."
            yield self.fault("orbit", cause, "Give just one: the orbit sets its speed.")
        elif body is None:
            fix = suggest(self.orbit, known) if known else ADD_A_PLACE
            yield self.fault("orbit", f"There is no place called {quoted(self.orbit)}.", fix)
        elif not body.gravity:
            cause = f"{quoted(body.name)} has no gravity, so nothing can orbit it."
            yield self.fault("orbit", cause, "Give it gravity, or give this ship a speed instead.")

    def check_not_buried(self, scenario: "VectorScenario") -> Iterator[Fault]:
        for body in scenario.places:
            if self.position and body.buries(self.position):
                cause = f"This ship is inside {quoted(body.name)}, which is solid."
                yield self.fault("position", cause, _move_out(body))


class VectorSideEntry(FateSideEntry):
    ships: Many[VectorShipEntry]
    """A list of its ships."""


class VectorOptionsEntry(FateOptionsEntry):
    numbers: Annotated[VectorNumbers, FateOverrides(**dict.fromkeys(TASKS, _ROW))] = VectorNumbers()
    """House rules for the numbers that the book leaves open."""

    def check_bands(self, scenario: FateScenario) -> Iterator[Fault]:
        limits = zip(BANDS, self.numbers.limits(), strict=False)
        for (inner, near), (outer, far) in pairwise(limits):
            if near >= far:
                cause = f"{inner} ends at {near:g}, which leaves no room for {outer} ({far:g})."
                yield self.fault("numbers", cause, "Make each band reach farther than the last.")


class VectorScenario(FateScenario):
    system: Annotated[str, one_of(["vectors"])] = "vectors"
    options: VectorOptionsEntry = Field(default_factory=VectorOptionsEntry)
    places: Many[VectorPlaceEntry] = ()
    """Stations, moons and the like."""
    sides: Many[VectorSideEntry]
    """A list of two or more sides, each with a name and ships."""

    def ranges(self) -> Sequence[str]:
        return BANDS

    place_type: ClassVar[type[FatePlaceEntry]] = VectorPlaceEntry
    spot_key: ClassVar[str] = "position"
    rules: ClassVar[VectorRules] = VectorRules()
    switch_notes: ClassVar[list[str]] = ["Every ship starts at rest."]

    def battle(self) -> VectorBattle:
        return VectorBattle(
            **self.fields(VectorShip),
            options=FateOptions(**self.options.fields(FateOptions)),
            numbers=self.options.numbers,
            places=tuple(place.place() for place in self.places),
        )
