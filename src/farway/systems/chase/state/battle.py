"""The state of a chase."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from farway.engine import Battle, Name
from farway.engine.fields import OWN, PUBLIC, SETTINGS
from farway.systems.chase.state.options import ChaseOptions
from farway.systems.chase.state.ship import ChaseShip, Ending, Hazard


class Shot(Struct, frozen=True):
    ship: int
    weapon: Annotated[int, PUBLIC]
    target: int


class Call(Struct, frozen=True):
    """A roll that the GM has called for, or that works a clock."""

    ship: int
    member: Annotated[int, OWN]
    skill: Annotated[Name, OWN]
    modifier: Annotated[int, OWN]
    clock: Annotated[str, OWN] = ""


class Chase(Battle, frozen=True, kw_only=True):
    """One quarry and its hunters. The engine's exchange is a chase's turn."""

    system: ClassVar[str] = "chase"
    round_word: ClassVar[str] = "turn"

    ships: Mapping[int, ChaseShip]
    reserves: Mapping[int, ChaseShip] = {}
    quarry: int
    options: Annotated[ChaseOptions, PUBLIC, SETTINGS] = ChaseOptions()
    hazards: tuple[Hazard, ...] = ()
    phase: Annotated[Literal["spotting", "orders", "rolls", "spending", "fire"], PUBLIC] = (
        "spotting"
    )
    shots: tuple[Shot, ...] = ()
    """The shots that are still to be rolled, the next first."""
    calls: tuple[Call, ...] = ()
    """The called rolls that are still to be made, the next last."""
    ending: Ending = ""
    """Why the last ship to leave did so."""

    def fighting(self) -> list[ChaseShip]:
        return [ship for ship in self.ships.values() if ship.status == "fighting"]

    def hunters(self) -> list[ChaseShip]:
        """List the hunters that are still in the chase."""
        return [s for s in self.ships.values() if s.status == "fighting" and s.role == "hunter"]

    def escorts(self) -> list[ChaseShip]:
        return [s for s in self.ships.values() if s.role == "escort" and s.status == "fighting"]

    def racers(self) -> list[ChaseShip]:
        return [s for s in self.ships.values() if s.status == "fighting" and s.role != "escort"]

    def evasion_of(self, ship: ChaseShip) -> int:
        """An escort weaves as the quarry does (C16)."""
        return (self.ships[self.quarry] if ship.role == "escort" else ship).evasion()

    def enemies(self, ship: ChaseShip) -> list[ChaseShip]:
        """List the enemies that a ship has a range to. Hunters have none to each other."""
        return [
            other
            for other in self.ships.values()
            if other.role != ship.role and other.in_play and self.hostile(ship.side, other.side)
        ]

    def hazards_now(self) -> list[Hazard]:
        return [hazard for hazard in self.hazards if hazard.turn == self.exchange]
