"""What stands in the bands."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from farway.engine import Text
from farway.engine.fields import CARRIED, EDITABLE, OWN, PUBLIC, RESETS
from farway.systems.fate.state.place import FatePlace
from farway.systems.fate.state.ship import FateShip, Ordnance


class Place(FatePlace, frozen=True):
    zones: Annotated[tuple[int, ...], PUBLIC]


class ZoneShip(FateShip, frozen=True, kw_only=True):
    zone: Annotated[int, Meta(ge=1), PUBLIC, EDITABLE]
    formation: Annotated[Text, OWN, EDITABLE, CARRIED] = ""
    stealth: Annotated[int, OWN, RESETS] = 0
    """While it is silent, the total that a Scan must match (Z10)."""
    hidden_from: Annotated[int, RESETS] = 0
    """The sides that its silent running has beaten."""

    def beside(self, other: Any) -> Self:
        return replace(self, zone=other.zone)


class ZoneOrdnance(Ordnance, frozen=True, kw_only=True):
    zone: Annotated[int | None, PUBLIC] = None
    """A torpedo's band. A missile is only a countdown."""
    skill: Annotated[int, PUBLIC] = 0
    """Its gunner's Shoot, which a torpedo rolls for position."""
    spent_after: Annotated[int, OWN] = 0


class Mark(Struct, frozen=True):
    """Where a side last saw a ship (F14)."""

    observer: Annotated[int, OWN]
    contact: Annotated[int, OWN]
    side: Annotated[int, OWN]
    name: Annotated[str, OWN]
    zone: Annotated[int, OWN]
    exchange: Annotated[int, OWN]


class Formation(Struct, frozen=True, gc=False):
    """Pieces that choose as one this exchange (Z2). The one that rolled is first."""

    pieces: tuple[int, ...]
    side: Annotated[int, PUBLIC]
    total: Annotated[int, PUBLIC]
    skill: Annotated[int, PUBLIC]
    lot: int = 0
    waited: Annotated[bool, PUBLIC] = False
    """It gave up choosing first (Z3)."""
