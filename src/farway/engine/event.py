"""What happened, and who saw it.

Events hold pieces as they were at that moment, and are never saved or sent: `farway.presentation`
words them for each seat.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from farway.engine.ask import Deed
from farway.engine.clock import Clock
from farway.engine.lull import Deadlock
from farway.engine.outcome import Outcome
from farway.engine.piece import Piece, Ship
from farway.engine.side import Seat, among


class Event(Struct, frozen=True, gc=False):
    seen_by: int

    def carries_out(self, deed: Deed) -> bool:
        """Whether it shows an order being carried out, and so the words that go with it (G18)."""
        return False


def witnessed(events: Iterable[Event], seat: Seat) -> list[Event]:
    return [event for event in events if among(seat, event.seen_by)]


class ExchangeBegan(Event, frozen=True):
    number: int


class Detected(Event, frozen=True):
    piece: Piece
    side: int


class LostContact(Event, frozen=True):
    piece: Piece
    """As it was last seen."""
    side: int


class Left(Event, frozen=True):
    """A ship left the fight; its status says how."""

    ship: Ship


class Ended(Event, frozen=True):
    outcome: Outcome


class PlayedOn(Event, frozen=True):
    pass


class Abandoned(Event, frozen=True):
    """The rest of a saved exchange could not be played."""


class Edited(Event, frozen=True):
    ship: Ship
    path: tuple[str | int, ...]
    before: object
    after: object


class Joined(Event, frozen=True):
    ship: Ship
    by_gm: bool


class Reserved(Event, frozen=True):
    """The GM has put a ship in reserve, or struck it off."""

    ship: Ship
    held: bool


class ChangedSide(Event, frozen=True):
    ship: Ship
    """As it was."""
    side: int


class SideAdded(Event, frozen=True):
    side: int


class Allied(Event, frozen=True):
    side: int
    ally: int | None
    """None if it has left its alliance."""


class GoalSet(Event, frozen=True):
    side: int


class ClockSet(Event, frozen=True):
    clock: Clock
    added: bool


class Ticked(Event, frozen=True):
    clock: Clock
    by_gm: bool


class Noted(Event, frozen=True):
    about: str


class Alteration(NamedTuple):
    deed: Literal["adds", "removes", "renames", "changes"]
    what: str
    """A name or, of a change, the field."""
    whose: str
    """Empty for the ship's own. Of a renaming, the new name."""


class Refitted(Event, frozen=True):
    ship: Ship
    alterations: tuple[Alteration, ...]


class Stalled(Event, frozen=True):
    """Nothing has happened for so long that the GM may call a stand-off."""

    exchanges: int
    deadlock: Deadlock


class CraftLaunched(Event, frozen=True):
    ship: Ship
    carrier: Ship


class WantsSet(Event, frozen=True):
    ship: Ship | None
    side: int
    """With no ship, they are those of all this side's ships."""
    targets: tuple[str, ...] | None
    nerve: str | None
    guards: str | None
