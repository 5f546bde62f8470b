"""The zone board, as the page draws it."""

from typing import Literal

from msgspec import Struct

from farway.presentation.screen import Board, Cue, Hull
from farway.systems.fate.presentation.places import Scenery
from farway.systems.zones.state.chart import Zone


class Token(Struct, frozen=True):
    id: int
    side: int
    name: str
    zone: int
    kind: Literal["ship", "torpedo", "last_seen"]
    size: int = 0
    formation: str = ""
    note: str = ""
    """Such as "undetected" or "3 exchanges left"."""
    hidden: bool = False
    """For a side, running silent. For the GM, undetected by every enemy."""
    target: int | None = None
    """What a torpedo hunts."""
    held_by: int | None = None
    senses: tuple[int, ...] = ()
    """The zones in which it detects a ship of its own size."""
    hull: Hull | None = None
    host: int | None = None
    """It is a part of this ship, and is drawn on it."""


class Missile(Struct, frozen=True):
    id: int
    side: int
    name: str
    launcher: int | None
    target: int | None
    countdown: int
    """In how many exchanges it arrives; 0 is this one."""


class Landmark(Scenery, frozen=True, kw_only=True):
    zones: tuple[int, ...]
    """Those that it covers, lowest first. In a row of bands they are next to each other."""


class Chooser(Struct, frozen=True):
    """One formation in the order of choosing."""

    name: str
    side: int
    pieces: tuple[int, ...]
    total: int
    state: Literal["done", "now", "later"]


class ZoneBoard(Board, frozen=True, tag="zones"):
    """There are `bands` zones. An option's `spot` is where it leads, which may be off the map."""

    bands: int
    places: tuple[Landmark, ...]
    tokens: tuple[Token, ...]
    missiles: tuple[Missile, ...]
    order: tuple[Chooser, ...]
    """Lowest roll first. Empty until this exchange's rolls are in."""
    ties: tuple[Cue, ...] = ()
    map: tuple[Zone, ...] = ()
    """With none, the zones are a row of bands."""
    closed: bool = False
    """Nobody can leave by an edge or an exit (G14)."""
    ranges: tuple[tuple[int, ...], ...] = ()
    """For each zone in order, the range to each."""
    backdrop: str = ""
    """The address of the image behind it."""
