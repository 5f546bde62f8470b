"""The events of range zones as sentences."""

from collections.abc import Iterable

from farway.engine import Piece
from farway.presentation.log import Reader, deed, listed, spans, tell
from farway.presentation.screen import Line, Span
from farway.presentation.telling import MOVES, clause
from farway.systems.fate.presentation.log import DOINGS
from farway.systems.zones.rules.events import Held, Moved, Shoved

DOINGS["join"] = ("{ship} joins the formation {text}.", "Z2")
DOINGS["split"] = ("{ship} leaves its formation.", "Z2")


def _seen(pieces: Iterable[Piece], reader: Reader) -> list[Span]:
    return [reader.name(piece) for piece in pieces if reader.among(piece.seen_by)]


@tell.register
def _held(event: Held, reader: Reader) -> Line | None:
    names = _seen(event.pieces, reader)
    verb = " holds position." if len(names) == 1 else " hold position."
    return (
        Line(spans(*listed(names), verb), rule="Z3", routine=True, thread=MOVES) if names else None
    )


@tell.register
def _moved(event: Moved, reader: Reader) -> Line | None:
    bits: list[str | Span] = []
    gist = []
    for zone in dict.fromkeys(event.zones):
        pairs = zip(event.pieces, event.zones, strict=True)
        if names := _seen([piece for piece, to in pairs if to == zone], reader):
            where = f"to {zone}" if zone else "off the map"
            verb = "moves" if len(names) == 1 else "move"
            bits += ["; " if bits else "", *listed(names), f" {verb} {where}"]
            gist += [
                clause(name, "moves to " if zone else "moves ", zone or where) for name in names
            ]
    return Line(spans(*bits, "."), rule="Z3", gist=tuple(gist), thread=MOVES) if bits else None


@tell.register
def _shoved(event: Shoved, reader: Reader) -> Line:
    by, piece = reader.name(event.by), reader.name(event.piece)
    return deed(by, "shoves ", piece, f" into {event.zone}", thread=MOVES, rule="Z3")
