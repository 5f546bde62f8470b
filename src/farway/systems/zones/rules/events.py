"""What can happen only in range zones."""

from farway.engine import Event, Piece
from farway.engine.ask import Deed


class Moved(Event, frozen=True):
    """Each side is told of those pieces that it detects, as with `Held`."""

    pieces: tuple[Piece, ...]
    zones: tuple[str, ...]
    """The name of the zone that each went to, or none if it left the map."""

    def carries_out(self, deed: Deed) -> bool:
        return deed.topic == "move" and any(piece.id == deed.ship for piece in self.pieces)


class Held(Event, frozen=True):
    pieces: tuple[Piece, ...]

    def carries_out(self, deed: Deed) -> bool:
        return deed.topic == "move" and any(piece.id == deed.ship for piece in self.pieces)


class Shoved(Event, frozen=True):
    by: Piece
    piece: Piece
    zone: str
