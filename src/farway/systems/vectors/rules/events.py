"""What can happen only on a vector diagram."""

from farway.engine import Event
from farway.engine.ask import Deed
from farway.systems.vectors.state.pieces import VectorOrdnance, VectorShip


class Flew(Event, frozen=True):
    """The burns are shown. Each side is told of those ships that it detects."""

    ships: tuple[VectorShip, ...]

    def carries_out(self, deed: Deed) -> bool:
        return deed.topic == "burn" and any(ship.id == deed.ship for ship in self.ships)


class Incoming(Event, frozen=True):
    """Other sides learn of a launch (V9)."""

    ship: VectorShip
    ordnance: VectorOrdnance
    target: VectorShip


class DroneLaunched(Event, frozen=True):
    ship: VectorShip
    """As it was before the launch."""
    pair: tuple[VectorShip, VectorShip]
    """The ship and the drone, afterwards."""


class Unmasked(Event, frozen=True):
    decoy: VectorShip
    """As enemies saw it."""
    why: str
    """`close`, `scan`, `hit`, `act` or `gone`."""


class DroneLost(Event, frozen=True):
    drone: VectorShip
