"""The state that both Fate systems have."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct, field

from farway.engine import Battle, Illegal, Piece
from farway.engine.fields import OWN, PUBLIC, SETTINGS
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.effect import Edge
from farway.systems.fate.state.options import FateNumbers, FateOptions
from farway.systems.fate.state.order import Order, usual_orders
from farway.systems.fate.state.place import FatePlace
from farway.systems.fate.state.sheet import Amount, Aspect
from farway.systems.fate.state.ship import FateShip, Ordnance
from farway.systems.fate.state.track import Track

Phase = Literal[
    "ordnance", "movement", "actions", "piloting", "gunnery", "detection", "damage_control"
]


class Turn(Struct, frozen=True, gc=False):
    ship: int
    crew: Annotated[int, OWN] = 0
    waited: Annotated[bool, OWN] = False
    choice: ActionChoice | None = None
    """The order that they have given, until it is carried out."""


class FateBattle(Battle, frozen=True, kw_only=True):
    ships: Mapping[int, FateShip]
    reserves: Mapping[int, FateShip] = {}
    options: Annotated[FateOptions, PUBLIC, SETTINGS]
    numbers: Annotated[FateNumbers, PUBLIC, SETTINGS]
    orders: Annotated[tuple[Order, ...], PUBLIC, SETTINGS] = field(default_factory=usual_orders)
    barred: Annotated[tuple[str, ...], PUBLIC] = ()
    """The acts that are code, and that this table has removed (F23)."""
    tracks: Annotated[tuple[Track, ...], PUBLIC, SETTINGS] = ()
    house: str = ""
    """The scenario's `setting`, and its own tracks and orders, as JSON. No rule reads it (G17)."""
    aspects: tuple[Aspect, ...] = ()
    """The scene's."""
    places: Annotated[tuple[FatePlace, ...], PUBLIC] = ()
    ordnance: Mapping[int, Ordnance] = {}
    phase: Annotated[Phase, PUBLIC] = "ordnance"
    queue: tuple[Turn, ...] = ()
    """Who is still to act in this phase."""
    turns: tuple[Turn, ...] = ()
    """Those of the ship that is acting, which are chosen together (F10)."""
    pools: tuple[Amount | None, ...] = ()
    """By side, the fate points that all its ships share (F5). Empty if no side has any."""
    contest: Contest | None = None

    def piece(self, piece: int) -> Piece | None:
        return self.ships.get(piece) or self.ordnance.get(piece)

    def order(self, act: str) -> Order:
        return next(order for order in self.orders if order.act == act)

    def order_behind(self, edge: Edge) -> Order | None:
        return self.order(edge.order) if edge.order else None

    def fighting(self) -> Sequence[FateShip]:
        return [ship for ship in self.ships.values() if ship.status == "fighting"]

    def enemies(self, side: int) -> Sequence[FateShip]:
        """The enemy ships that a side detects (F14), in the order of its own ids."""
        found = []
        for ship in self.ships.values():
            if ship.seen_by >> side & 1 and self.hostile(side, ship.side) and ship.in_play:
                found.append(ship)
        return sorted(found, key=lambda ship: ship.contacts[side]) if len(found) > 1 else found

    def hands(self) -> list[FateShip]:
        """List the ships whose people take turns: those in the fight, and those in hangars."""
        return [*self.fighting(), *[ship for ship in self.ships.values() if ship.is_aboard]]

    def distance(self, ship: Any, other: Any) -> float:
        """Measure from a ship to another, or to a place, in the system's own units."""
        raise NotImplementedError

    def initiative(self) -> dict[int, tuple[int, ...]]:
        """Of ships that are equal in skill, the id with the most of this acts first (F10)."""
        return {}

    def spot_called(self, name: str) -> Any:
        """Find the ship in play of this name, or else the place. There may be neither."""
        ship = self.called(name)
        if ship and ship.in_play:
            return ship
        return next((place for place in self.places if place.name == name), None)

    def place_names(self) -> list[str]:
        return [place.name for place in self.places]

    def has_hazards(self) -> bool:
        return any(place.hazard for place in self.places)

    def scene(self) -> tuple[Aspect, ...]:
        """The aspects of the scene that are not the GM's secret (G9)."""
        return self.aspects and tuple([one for one in self.aspects if not one.secret])

    def small_targets(self, side: int) -> Sequence[Piece]:
        """The enemy ordnance and drones that a side could shoot down (F12)."""
        raise NotImplementedError

    def place_called(self, name: str) -> FatePlace:
        return next(place for place in self.places if place.name == name)

    def places_of(self, ship: Any) -> Sequence[FatePlace]:
        """Those that a ship is in."""
        raise NotImplementedError

    def cover_of(self, ship: Any, against: Any = None) -> int:
        """T2. Where places overlap, the best counts. It does not help at close quarters."""
        raise NotImplementedError

    def require_crew(self, ship: int) -> None:
        if not (ship in self.ships and self.ships[ship].is_aboard):
            self.require_fighting(ship)
        if not self.ships[ship].crewed:
            raise Illegal("A drone has nobody aboard.")
