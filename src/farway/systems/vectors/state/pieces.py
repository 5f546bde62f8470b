"""What flies on the diagram, and how much of it each side can make out."""

from functools import cached_property
from math import dist
from typing import Annotated, Any, Final, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import NOBODY, Illegal, Seat
from farway.engine.fields import (
    BODY,
    BUILD,
    BY_SIDE,
    CARRIED,
    EDITABLE,
    OWN,
    PUBLIC,
    RESETS,
    SHEET,
    Flag,
    Resets,
    flagged,
)
from farway.systems.fate.state.effect import THRUST_STEP
from farway.systems.fate.state.place import FatePlace
from farway.systems.fate.state.sheet import ABSORBS, WRECKED, Amount, Aspect, Rating
from farway.systems.fate.state.ship import FateShip, Ordnance
from farway.systems.vectors.geometry import HAIR, ZERO, Path, Point, point
from farway.systems.vectors.state.numbers import VectorNumbers

FARTHEST: Final = 1e9
"""No position or velocity goes past this, so every sum stays finite."""
Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Arrow = tuple[Coordinate, Coordinate]
Capacity = Annotated[float, Meta(ge=0, le=1_000_000)]

Trail = tuple[Point, ...]
"""Where it began each of its last moves, oldest first."""
Tracked = tuple[int, ...]
"""For each side, how many of those it has seen without a break."""
_TRAIL_LENGTH: Final = 8

BLIP, SHAPE, FEATURES, DETAILS, EVERYTHING = range(5)
"""V3: how much sensors show, from a numbered contact up."""

DroneKind = Literal["decoy", "sensor"]

TWINNED: Final = Flag("A decoy copies it from its ship, as it does the Fate sheet (V12).")


class Place(FatePlace, frozen=True, cache_hash=True, dict=True):
    position: Annotated[Point, PUBLIC]
    radius: Annotated[float, PUBLIC] = 1.0
    max_speed: Annotated[float | None, PUBLIC] = None
    solid: Annotated[bool, PUBLIC] = False
    gravity: Annotated[float, PUBLIC] = 0.0
    """The pull at its radius (T4)."""

    @cached_property
    def center(self) -> complex:
        return complex(*self.position)

    @cached_property
    def mass(self) -> float:
        """Its pull, times the square of the distance."""
        return self.gravity * self.radius**2

    def holds(self, position: Point) -> bool:
        return dist(position, self.position) <= self.radius + HAIR

    @property
    def reach(self) -> float:
        """How near to its center a ship must come to reach it (V13, T3)."""
        return self.radius + self.solid


class Dock(Struct, frozen=True):
    partner: int
    since: Annotated[int, PUBLIC]
    made_it: Annotated[bool, PUBLIC]
    """This ship docked with the other, and not the other with it."""


class Fix(Struct, frozen=True):
    """What a side's Scan has gained on a ship (V11)."""

    side: Annotated[int, OWN]
    until: Annotated[int, OWN]
    closer: Annotated[bool, OWN]


class Move(Struct, frozen=True, gc=False):
    """A piece's last move, from which V8 and V13 know what it passed."""

    start: Annotated[Point, PUBLIC]
    end: Annotated[Point, PUBLIC]
    via: Annotated[tuple[Point, ...], PUBLIC] = ()
    """Where it was at even times between them, if gravity bent its path (T4)."""

    @classmethod
    def of(cls, path: Path) -> Self:
        via = tuple(map(point, path[1:-1])) if len(path) > 2 else ()
        return cls(point(path[0]), point(path[-1]), via)

    def path(self) -> Path:
        if not self.via:
            return complex(*self.start), complex(*self.end)
        return tuple([complex(*spot) for spot in (self.start, *self.via, self.end)])


def _full_tank(ship: Any) -> Any:
    return max(ship.tank, ship.delta_v)


class VectorShip(FateShip, frozen=True, kw_only=True):
    """A ship or a drone. A decoy must be a target for every rule, so drones are kept as ships."""

    silent: Annotated[bool, PUBLIC, EDITABLE, RESETS, CARRIED] = False
    position: Annotated[Arrow, PUBLIC, EDITABLE]
    velocity: Annotated[Arrow, PUBLIC, EDITABLE] = ZERO
    burn: Annotated[Point, PUBLIC, RESETS] = ZERO
    """Its last, which is already in its velocity."""
    plotted: Annotated[Point | None, OWN, RESETS] = None
    """Its next, which is secret until all are shown."""
    move: Annotated[Move | None, PUBLIC, RESETS] = None
    trail: Annotated[Trail, RESETS] = ()
    tracked: Annotated[Tracked, RESETS, BY_SIDE] = ()
    thrust: Annotated[Capacity, BUILD, EDITABLE, CARRIED] = 2.0
    delta_v: Annotated[Capacity, SHEET, EDITABLE, Resets(_full_tank)] = 20.0
    tank: Annotated[float, SHEET] = 20.0
    """Its delta-v when full."""
    signature: Annotated[Rating, PUBLIC, EDITABLE, TWINNED] = 0
    dock: Annotated[Dock | None, RESETS] = None
    decoys: Annotated[Amount, SHEET, EDITABLE] = 0
    sensor_drones: Annotated[Amount, SHEET, EDITABLE] = 0

    shown: Annotated[tuple[int, ...], RESETS, BY_SIDE] = ()
    """How much each side's sensors show of it now."""
    learned: Annotated[tuple[int, ...], RESETS, BY_SIDE] = ()
    """The most that each has ever been shown."""
    flown_for: Annotated[int, RESETS, TWINNED] = 0
    """The sides that have watched its pilot roll."""
    fixes: Annotated[tuple[Fix, ...], RESETS] = ()

    drone: Annotated[DroneKind | None, OWN] = None
    launcher: int = NOBODY
    twin: Annotated[int, RESETS] = NOBODY
    """While a decoy fools the enemy, it and its ship each name the other here (V12)."""
    lot: Annotated[int, RESETS] = 0
    """0 or 1, by the toss of a coin: enemies meet twins in this order."""
    guise: str = ""
    """The name that a decoy passes under."""
    doubled_for: Annotated[int, RESETS] = 0
    """The sides that have had both twins in sight at once."""

    @property
    def crewed(self) -> bool:
        return self.drone is None

    @property
    def passes_for_ship(self) -> bool:
        return self.drone is None or self.twin != NOBODY

    def flown_from(self) -> int:
        return self.launcher or self.id

    def dice_name(self) -> str:
        """V12: a contact's dice are the same, be it ship or decoy."""
        return f"{self.guise or self.name}|{self.lot}" if self.twin else self.name

    def usable_thrust(self) -> float:
        """Each level of damage costs a third (F16), and a grappled ship has none (F13)."""
        left = 0 if self.grapple or self.fixed else WRECKED - self.damage("drive")
        if left == WRECKED and not self.effects:
            return self.thrust
        return (
            max(self.thrust * left / WRECKED + self.effective("thrust", 0) * THRUST_STEP, 0.0)
            if left
            else 0.0
        )

    @property
    def known_as(self) -> str:
        return self.guise or self.name

    @property
    def is_anchored(self) -> bool:
        """Whether it stays at rest whatever the gravity (F18). A part goes with its host."""
        return self.fixed and not (self.part_of and self.velocity != ZERO)

    def beside(self, other: Any) -> Self:
        motion = ("position", "velocity", "burn", "move", "trail", "tracked")
        return replace(self, **{key: getattr(other, key) for key in motion})

    def restocked(self) -> Self:
        return replace(super().restocked(), delta_v=max(self.tank, self.delta_v))

    def most_burn(self) -> float:
        return min(self.usable_thrust(), self.delta_v)

    def name_for(self, seat: Seat) -> str | None:
        if seat is None and (aliases := self.aliases()):
            return f"{self.name} ({', '.join(aliases)})"
        if seat is None or seat == self.side:
            return self.name
        if not self.seen_by >> seat & 1:
            return None
        if self.twin and self.shown[seat] == EVERYTHING:  # Only an ally is shown so much of a twin.
            return self.name
        if not self.passes_for_ship:
            return "Decoy" if self.drone == "decoy" else "Sensor drone"
        if self.learned[seat] < FEATURES:
            return f"Contact {self.contacts[seat]}"
        name = self.guise or self.name
        return f"{name} {'AB'[self.lot]}" if self.doubled_for >> seat & 1 else name

    def aliases(self) -> list[str]:
        """Return what a twin is called by the enemies that it fools, where that is not its name."""
        names = map(self.name_for, range(len(self.shown) if self.twin else 0))
        return [name for name in dict.fromkeys(names) if name and name != self.name]

    def picture_for(self, side: int) -> str:
        """Twins show one picture as soon as they show one name, and no sooner."""
        made_out = self.passes_for_ship and self.learned[side] >= FEATURES
        return self.picture if made_out else super().picture_for(side)

    def watched_by(self) -> int:
        return 1 << self.side if self.twin else self.seen_by

    def sheet_seen_by(self) -> int:
        sides = 1 << self.side
        for side, shown in enumerate(self.shown):
            if shown == EVERYTHING:
                sides |= 1 << side
        return sides

    def aspects_seen_by(self, side: int) -> tuple[Aspect, ...]:
        if side == self.side or not self.aspects:
            return self.aspects
        if not self.seen_by >> side & 1:
            return ()
        shown, learned = self.shown[side], self.learned[side]
        aspects = self.aspects_open_to(side)
        if shown >= DETAILS:
            return aspects
        build = [aspect for aspect in aspects if aspect.kind == "aspect"]
        build = build if learned >= DETAILS else build[: learned == FEATURES]
        return tuple(
            [
                aspect
                for aspect in aspects
                if aspect in build
                or (aspect.kind in ABSORBS and shown == FEATURES)
                or (aspect.kind == "advantage" and aspect.made_by == side)
                or side in aspect.free
            ]
        )

    def check_sister(self) -> None:
        if self.drone:
            raise Illegal("A drone has no sister ships.")


_BY_TWINS: Final = (
    *[name for name in FateShip.__struct_fields__ if name not in flagged(FateShip, BODY)],
    *flagged(VectorShip, TWINNED),
)


def mirrored(twin: VectorShip, ship: VectorShip) -> VectorShip:
    """One twin, with the sheet that the other now has."""
    sheet = {field: getattr(ship, field) for field in _BY_TWINS}
    return replace(twin, **sheet, guise=ship.name if twin.drone else "")


class VectorOrdnance(Ordnance, frozen=True, kw_only=True):
    position: Annotated[Point, PUBLIC]
    velocity: Annotated[Point, PUBLIC]
    burn: Annotated[Point, PUBLIC] = ZERO
    move: Annotated[Move | None, PUBLIC] = None
    trail: Trail = ()
    tracked: Annotated[Tracked, BY_SIDE] = ()
    endurance: Annotated[int, PUBLIC]
    """How many more moves it makes."""


Body = VectorShip | VectorOrdnance


def cover_of(
    numbers: VectorNumbers, places: tuple[Place, ...], ship: Body, against: Body | None = None
) -> int:
    """T2: the best that a ship is in, but for any that it shares with an enemy within Close."""
    best = 0
    for place in places:
        if place.cover > best and place.holds(ship.position):
            beside = against and dist(ship.position, against.position) <= numbers.close + HAIR
            if not (against and beside and place.holds(against.position)):
                best = place.cover
    return best


def trailed(piece: Body) -> tuple[Trail, Tracked]:
    """Its trail once it moves on from where it is."""
    tracked = [
        (count + 1) * (piece.seen_by >> side & 1)
        for side, count in enumerate(piece.tracked or (0,) * len(piece.contacts))
    ]
    return (*piece.trail[1 - _TRAIL_LENGTH :], piece.position), tuple(tracked)


class Mark(Struct, frozen=True):
    """Where a side last saw a ship (F14)."""

    observer: Annotated[int, OWN]
    ship: int
    contact: Annotated[int, OWN]
    side: Annotated[int, OWN]
    name: Annotated[str, OWN]
    position: Annotated[Point, OWN]
    velocity: Annotated[Point, OWN]
    exchange: Annotated[int, OWN]
