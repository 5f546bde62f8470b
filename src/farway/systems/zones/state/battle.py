"""The state of a fight in range zones."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from farway.engine.fields import PUBLIC, SETTINGS
from farway.systems.fate.state.battle import FateBattle
from farway.systems.zones.state.chart import Chart, Zone, chart_of
from farway.systems.zones.state.options import ZoneNumbers, ZoneOptions
from farway.systems.zones.state.pieces import Formation, Mark, Place, ZoneOrdnance, ZoneShip


class ZoneBattle(FateBattle, frozen=True, kw_only=True):
    system = "zones"

    ships: Mapping[int, ZoneShip]
    reserves: Mapping[int, ZoneShip] = {}
    ordnance: Mapping[int, ZoneOrdnance] = {}
    options: Annotated[ZoneOptions, PUBLIC, SETTINGS] = ZoneOptions()
    numbers: Annotated[ZoneNumbers, PUBLIC, SETTINGS] = ZoneNumbers()
    places: Annotated[tuple[Place, ...], PUBLIC] = ()
    map: Annotated[tuple[Zone, ...], PUBLIC, SETTINGS] = ()
    """With none, it is a row of bands."""
    backdrop: Annotated[str, PUBLIC] = ""
    """The address of the image behind the map."""
    marks: tuple[Mark, ...] = ()
    formations: tuple[Formation, ...] = ()
    """In the order of choosing, once there is a `chooser`."""
    chooser: int | None = None
    moved: tuple[int, ...] = ()
    """The pieces that have moved or been shoved this exchange."""
    shoved: tuple[int, ...] = ()

    if TYPE_CHECKING:

        def fighting(self) -> Sequence[ZoneShip]: ...
        def enemies(self, side: int) -> Sequence[ZoneShip]: ...

    @property
    def chart(self) -> Chart:
        return chart_of(self.map, self.options.bands)

    def distance(self, ship: Any, other: Any) -> int:
        return self.steps_to(ship.zone, other)

    def steps_to(self, zone: int, other: Any) -> int:
        """Count the fewest steps from a zone to a piece or a place."""
        steps = self.chart.steps[zone]
        return (
            min(map(steps.__getitem__, other.zones))
            if isinstance(other, Place)
            else steps[other.zone]
        )

    def is_at(self, ship: ZoneShip, name: str) -> bool:
        spot = self.spot_called(name)
        return bool(spot and ship.in_play and not self.distance(ship, spot))

    def afloat(self, piece: int) -> ZoneShip | ZoneOrdnance | None:
        """A ship in the fight, or a torpedo that is still running."""
        if ship := self.ships.get(piece):
            return ship if ship.status == "fighting" else None
        torpedo = self.ordnance.get(piece)
        return torpedo if torpedo and torpedo.zone is not None and torpedo.due is None else None

    def places_of(self, ship: ZoneShip) -> list[Place]:
        return [place for place in self.places if ship.zone in place.zones]

    def cover_of(self, ship: ZoneShip, against: ZoneShip | None = None) -> int:
        return 0 if against and against.zone == ship.zone else self.cover_in(ship.zone)

    def cover_in(self, zone: int) -> int:
        best = 0
        for place in self.places:
            if place.cover > best and zone in place.zones:
                best = place.cover
        return best

    def goal_zones(self, side: int) -> tuple[int, ...]:
        """The bands of the place that a side must reach, if there is one."""
        goal = self.sides[side].goal
        if goal.kind == "reach":
            for place in self.places:
                if place.name == goal.place:
                    return place.zones
        return ()

    def goal_zone(self, side: int, zone: int) -> int | None:
        """Of those, the nearest to this one."""
        zones = self.goal_zones(side)
        return self.chart.nearest(zone, zones) if zones else None

    def initiative(self) -> dict[int, tuple[int, ...]]:
        return {piece: (one.total, one.lot) for one in self.formations for piece in one.pieces}

    def small_targets(self, side: int) -> list[ZoneOrdnance]:
        if not self.ordnance:
            return []
        found = [
            one
            for one in self.ordnance.values()
            if self.hostile(side, one.side) and one.zone is not None and one.seen_by >> side & 1
        ]
        return sorted(found, key=lambda torpedo: torpedo.contacts[side])
