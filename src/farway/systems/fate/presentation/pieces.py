"""What tells pieces apart at a glance."""

from typing import TypeVar

from msgspec.structs import replace

from farway.engine import GM, Seat
from farway.presentation.screen import Hull
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.ship import FateShip

B = TypeVar("B", bound=FateBattle)


def with_ordnance_numbered(seen: B) -> B:
    """Return a view's battle in which ordnance has the names that the log gives it."""
    named = {
        key: replace(shot, name=shot.name_for(GM) or "") for key, shot in seen.ordnance.items()
    }
    return replace(seen, ordnance=named) if named else seen


def hull(ship: FateShip) -> Hull:
    return Hull(ship.ship_class, ship.size, ship.fixed, ship.vital, ship.craft, ship.squadron)


def host_id(battle: FateBattle, ship: FateShip) -> int | None:
    """Find the ship that bears a part, or a craft in a hangar."""
    host = battle.called(ship.borne_by) if ship.borne_by else None
    return host.id if host else None


def hangar(battle: FateBattle, ship: FateShip) -> str:
    """Say how many craft the seat knows to be aboard a ship, if any are."""
    aboard = [craft for craft in battle.ships.values() if craft.is_aboard]
    number = sum(craft.craft or 1 for craft in aboard if craft.aboard == ship.name)
    return f"{number} craft aboard" if number else ""


def stealth(battle: FateBattle, ship: FateShip, seat: Seat) -> tuple[str, bool]:
    """A ship's note, and whether it is drawn faint. Only the GM knows if its silence works."""
    if seat is not None:
        return "silent" * ship.silent, ship.silent
    if ship.seen_by == battle.team(ship.side):
        return "undetected" + ", silent" * ship.silent, True
    return "detected, though silent" * ship.silent, False
