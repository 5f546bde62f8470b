"""The state of a fight. Each rule system has a subclass, which is saved whole at every step."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Annotated, Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from farway.engine.clock import Clock
from farway.engine.errors import Illegal
from farway.engine.fields import BY_SIDE, PUBLIC
from farway.engine.lull import Lull
from farway.engine.piece import NOBODY, Piece, Ship
from farway.engine.side import EVERYONE, GM_ONLY, Seat, Side, only
from farway.engine.skills import skill_called


class Battle(Struct, frozen=True, gc=False, kw_only=True):
    """Data, and ways to look things up in it. What changes it is in `Rules`."""

    system: ClassVar[str]
    round_word: ClassVar[str] = "exchange"
    """What the system calls an exchange."""

    title: Annotated[str, PUBLIC]
    intro: Annotated[str, PUBLIC] = ""
    sides: Annotated[tuple[Side, ...], PUBLIC]
    ships: Mapping[int, Ship]
    """By id, counted from 1 in scenario order. Ships that have left stay, with their status."""
    reserves: Mapping[int, Ship] = {}
    """The ships that have yet to arrive (G7). No rule of a system sees them."""
    clocks: tuple[Clock, ...] = ()
    notes: Mapping[str, str] = {}
    """The GM's, by the name of a place. Those on the whole encounter are under "" (G9)."""
    briefings: tuple[str, ...] = ()
    """By side, if any has one. `view` shows a side its own (G9)."""
    limit: int = 30
    """How many exchanges a forecast looks ahead (G3)."""
    skill_names: Mapping[str, tuple[str, ...]] = {}
    """What the table calls each skill of the rules (G4)."""
    exchange: Annotated[int, PUBLIC] = 0
    completed: Annotated[int, PUBLIC] = 0
    """How many exchanges have ended."""
    contacts_made: Annotated[tuple[int, ...], BY_SIDE] = ()
    """How many contact ids each side has given out."""
    last_id: int = 0
    lulls: tuple[Lull, ...] = ()
    """As each side has seen it, and lastly as it is (G16)."""
    restless: int = 0
    """The sides that have seen nothing happen for too long. `view` tells a side of itself."""

    @classmethod
    def takes(cls, kind: type) -> bool:
        """False for a class from the folder of a system that this one does not build on."""
        folder = kind.__module__.split(".")[:3]
        own = [base.__module__.split(".")[:3] for base in cls.__mro__]
        return folder[:2] != ["farway", "systems"] or folder in own

    def hostile(self, side: int, other: int) -> bool:
        """Whether two sides are enemies (G1, G6)."""
        return side != other and not self.sides[side].allies >> other & 1

    def with_allies(self, sides: int) -> int:
        """A mask of sides, and the allies of each."""
        for index, side in enumerate(self.sides):
            if side.allies and sides >> index & 1:
                sides |= side.allies
        return sides

    def team(self, side: int) -> int:
        """The mask of a side and its allies."""
        return 1 << side | self.sides[side].allies

    def aware_of(self, side: int) -> int:
        """The sides that know of one."""
        sides = range(len(self.sides))
        return sum([only(other) for other in sides if side in self.sides_known_to(other)])

    def sides_known_to(self, seat: int) -> set[int]:
        """Its own, and each of which it has ever detected a ship (G1)."""
        ships = self.ships.values()
        return {ship.side for ship in ships if ship.contacts and ship.contacts[seat]} | {seat}

    def ward(self, side: int) -> Any:
        """The ship that a side is out to protect, if it is in the fight."""
        name = self.sides[side].goal.ship
        return next((s for s in self.fighting() if s.name == name), None) if name else None

    def is_prize(self, ship: Ship, side: int) -> bool:
        """Whether to board a ship would meet a side's goal. A mere protector would not (G6)."""
        goal = self.sides[side].goal
        if goal.kind != "board" or ship.part_of:
            return False
        if goal.targets:
            return ship.known_as in goal.targets
        return self.sides[ship.side].goal.kind != "protect"

    def called(self, name: str) -> Any:
        """Find the ship of this name among those that have come, in play or not."""
        return next((ship for ship in self.ships.values() if ship.name == name), None)

    def borne(self, ship: Ship) -> list[Any]:
        """List a ship's parts and all in its hangars that remain, whether it has come or not."""
        fleet = self.reserves if ship.id in self.reserves else self.ships
        held = [one for one in fleet.values() if one.borne_by == ship.name and one.takes_turns]
        return [each for one in held for each in (one, *self.borne(one))]

    def is_at(self, ship: Any, name: str) -> bool:
        """Whether a ship is near enough to a place, or to another ship, to work there (G13)."""
        return False

    @property
    def quiet(self) -> int:
        """How many exchanges running have been quiet (G16)."""
        return self.lulls[-1].quiet if self.lulls else 0

    def roster(self) -> dict[int, Ship]:
        """Every ship by id, reserves included."""
        return dict(sorted({**self.ships, **self.reserves}.items()))

    def contenders(self) -> list[Ship]:
        """The ships that count toward goals: those that have come, and those that are due (G7)."""
        ships = [ship for ship in self.ships.values() if ship.crewed]
        if not self.reserves:
            return ships
        ships += [ship for ship in self.reserves.values() if ship.arrives and not ship.borne_by]
        teams = {self.team(ship.side) for ship in ships}
        if len(teams) < 2:  # Nobody wins by default over an ambush that has yet to be sprung.
            ships += [one for one in self.reserves.values() if self.team(one.side) not in teams]
        return ships

    def clock(self, name: str) -> Clock | None:
        return next((clock for clock in self.clocks if clock.name == name), None)

    def watching(self, clock: Clock) -> int:
        """The sides that see a clock (G8)."""
        ship = self.ships.get(clock.ship) or self.reserves.get(clock.ship)
        if clock.secret or clock.ship in self.reserves or (ship and ship.is_aboard):
            side = ship.side if ship else clock.side
            return GM_ONLY if side is None else only(side)
        return EVERYONE

    def clocks_to_work(self, ship: int) -> list[Clock]:
        return [
            clock
            for clock in self.clocks
            if self.is_for(clock, self.ships[ship])
            and (not clock.at or self.is_at(self.ships[ship], clock.at))
        ]

    def is_for(self, clock: Clock, ship: Ship) -> bool:
        """Whether a ship's crew may work a clock, once they are where it is."""
        theirs = clock.ship == ship.id if clock.ship else clock.side == ship.side
        return theirs and bool(clock.skill and clock.left)

    def skill_called(self, typed: str, ship: int) -> str:
        """Read a skill that the GM has typed for a ship to roll."""
        rated = {key: held.skills() for key, held in self.roster().items()}
        return skill_called(typed, self.skill_names, rated.get(ship, ()), chain(*rated.values()))

    def place_names(self) -> list[str]:
        return []

    def with_ship(self, ship: Any) -> Self:
        return replace(self, ships={**self.ships, ship.id: ship})

    def fighting(self) -> Sequence[Ship]:
        """The ships in play. Drones are not among them."""
        return [ship for ship in self.ships.values() if ship.in_play and ship.crewed]

    def piece(self, piece: int) -> Piece | None:
        return self.ships.get(piece)

    def id_for(self, piece: int, seat: Seat) -> int:
        """The id by which a seat knows a piece, or NOBODY if it does not detect it."""
        found = piece and (self.ships.get(piece) or self.piece(piece))
        return found.id_for(seat) if found else NOBODY

    def require_side(self, side: int) -> None:
        if side not in range(len(self.sides)):
            raise Illegal("There is no such side.")

    def require_ship(self, ship: int) -> Ship:
        """One that has come, or a reserve."""
        if (found := self.ships.get(ship) or self.reserves.get(ship)) is None:
            raise Illegal("There is no such ship.")
        return found

    def require_fighting(self, ship: int) -> None:
        found = self.require_ship(ship)
        if ship in self.reserves:
            raise Illegal(f"{found.name} has not arrived.")
        if not found.in_play:
            raise Illegal(f"{found.name} has left the fight.")
