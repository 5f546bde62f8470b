"""What can happen only in range zones."""

from farway.engine import Event, Piece


class Moved(Event, frozen=True):
    """Each side is told of those pieces that it detects, as with `Held`."""

    pieces: tuple[Piece, ...]
    zones: tuple[str, ...]
    """The name of the zone that each went to, or none if it left the map."""


class Held(Event, frozen=True):
    pieces: tuple[Piece, ...]


class Shoved(Event, frozen=True):
    by: Piece
    piece: Piece
    zone: str
