"""The state of a fight on a vector diagram."""

from collections.abc import Mapping
from math import dist
from typing import Annotated, Any, Self

from msgspec.structs import replace

from farway.engine.fields import PUBLIC, SETTINGS
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.options import FateOptions
from farway.systems.vectors.geometry import HAIR
from farway.systems.vectors.state.numbers import VectorNumbers
from farway.systems.vectors.state.pieces import (
    Body,
    Mark,
    Place,
    VectorOrdnance,
    VectorShip,
    cover_of,
    mirrored,
)


class VectorBattle(FateBattle, frozen=True, kw_only=True):
    system = "vectors"

    ships: Mapping[int, VectorShip]
    """Drones too, after the scenario's ships."""
    reserves: Mapping[int, VectorShip] = {}
    ordnance: Mapping[int, VectorOrdnance] = {}
    options: Annotated[FateOptions, PUBLIC, SETTINGS] = FateOptions()
    numbers: Annotated[VectorNumbers, PUBLIC, SETTINGS] = VectorNumbers()
    places: Annotated[tuple[Place, ...], PUBLIC] = ()
    marks: tuple[Mark, ...] = ()

    def afloat(self) -> list[VectorShip]:
        """The ships and drones that are in the fight."""
        return [ship for ship in self.ships.values() if ship.status == "fighting"]

    def fighting(self) -> list[VectorShip]:
        return [s for s in self.ships.values() if s.status == "fighting" and s.drone is None]

    def enemies(self, side: int) -> list[VectorShip]:
        """The contacts that a side takes for enemy ships, in the order of its own ids."""
        found = [
            ship
            for ship in self.ships.values()
            if self.hostile(side, ship.side)
            and ship.seen_by >> side & 1
            and ship.status == "fighting"
            and (ship.drone is None or ship.twin)
        ]
        return sorted(found, key=lambda ship: ship.contacts[side]) if len(found) > 1 else found

    def small_targets(self, side: int) -> list[Body]:
        seen = [shot for shot in self.ordnance.values() if shot.seen_by >> side & 1]
        found: list[Body] = [shot for shot in seen if self.hostile(side, shot.side)]
        found += [
            one
            for one in self.ships.values()
            if one.drone
            and not one.twin
            and self.hostile(side, one.side)
            and one.seen_by >> side & 1
            and one.status == "fighting"
        ]
        return sorted(found, key=lambda one: one.contacts[side]) if len(found) > 1 else found

    def places_of(self, ship: Body) -> list[Place]:
        """Nobody can be inside a solid body, so being Close to its surface counts."""
        near = self.numbers.close
        return [
            place
            for place in self.places
            if dist(ship.position, place.position) <= place.radius + near * place.solid + HAIR
        ]

    def distance(self, ship: Any, other: Any) -> float:
        return dist(ship.position, other.position)

    def is_at(self, ship: VectorShip, name: str) -> bool:
        spot = self.spot_called(name)
        if isinstance(spot, Place):
            return ship.in_play and spot in self.places_of(ship)
        return bool(
            spot and ship.in_play and self.distance(ship, spot) <= self.numbers.proximity + HAIR
        )

    def cover_of(self, ship: Body, against: Body | None = None) -> int:
        return cover_of(self.numbers, self.places, ship, against)

    def goal_place(self, side: int) -> Place | None:
        goal = self.sides[side].goal
        if goal.kind != "reach":
            return None
        return next(place for place in self.places if place.name == goal.place)

    def with_ship(self, ship: VectorShip) -> Self:
        ships = {**self.ships, ship.id: ship}
        if ship.twin:
            ships[ship.twin] = mirrored(ships[ship.twin], ship)
        return replace(self, ships=ships)
