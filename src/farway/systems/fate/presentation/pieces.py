"""What tells pieces apart at a glance."""

from collections import Counter
from itertools import starmap
from typing import TypeVar

from msgspec.structs import replace

from farway.engine import GM, Seat
from farway.presentation.screen import Hull, TrackRow
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.ship import FateShip
from farway.systems.fate.state.track import Track

B = TypeVar("B", bound=FateBattle)


def with_ordnance_numbered(seen: B) -> B:
    """Return a view's battle in which ordnance has the names that the log gives it."""
    named = {
        key: replace(shot, name=shot.name_for(GM) or "") for key, shot in seen.ordnance.items()
    }
    return replace(seen, ordnance=named) if named else seen


def hull(ship: FateShip) -> Hull:
    tracks = track_rows(ship.tracks)
    return Hull(
        ship.ship_class, ship.size, ship.fixed, ship.vital, ship.craft, ship.squadron, tracks
    )


def track_rows(tracks: tuple[Track, ...]) -> tuple[TrackRow, ...]:
    return tuple(starmap(_track_row, enumerate(tracks)))


def _track_row(index: int, track: Track) -> TrackRow:
    path = ("tracks", index, "marked")
    note = track_words(track)
    return TrackRow(track.name, track.boxes, track.marked, track.look, track.drains, note, path)


def track_words(track: Track) -> str:
    said = (
        "Takes hits before stress" * track.absorbs,
        f"Regains {track.regains} each exchange" * bool(track.regains),
        "What does not fit is a hit" * track.overflow,
    )
    return ". ".join(filter(None, said))


def host_id(battle: FateBattle, ship: FateShip) -> int | None:
    """Find the ship that bears a part, or a craft in a hangar."""
    host = battle.called(ship.borne_by) if ship.borne_by else None
    return host.id if host else None


def hangars(battle: FateBattle) -> dict[str, str]:
    """Say, by each carrier's name, how many craft the seat knows to be aboard."""
    numbers = Counter[str]()
    for craft in battle.ships.values():
        if craft.is_aboard:
            numbers[craft.aboard] += craft.craft or 1
    return {name: f"{number} craft aboard" for name, number in numbers.items()}


def stealth(battle: FateBattle, ship: FateShip, seat: Seat) -> tuple[str, bool]:
    """A ship's note, and whether it is drawn faint. Only the GM knows if its silence works."""
    if seat is not None:
        return "silent" * ship.silent, ship.silent
    if ship.seen_by == battle.team(ship.side):
        return "undetected" + ", silent" * ship.silent, True
    return "detected, though silent" * ship.silent, False
