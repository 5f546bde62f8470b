"""What is saved beside the snapshots. These types are part of the save format."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from farway.engine import Seat
from farway.engine.ask import Deed
from farway.presentation.rolls import FinishedRoll

PEOPLE: Final = ("players", "gm")
"""A side's `control`, if no captain has it."""

Given = int | str | tuple[int | float | str, ...]
"""An engine `Answer` in which whole numbers stay whole."""


class Note(Struct, frozen=True, omit_defaults=True):
    """How one step came about."""

    by: Literal["start", "person", "captain", "dice", "moot"]
    side: int | None = None
    """Whose decision it was, or who gave the command."""
    player: str = ""
    """The id of the player who gave it, if one did."""
    ask: str = ""
    given: Given = 0
    command: dict[str, Any] | None = None
    draws: tuple[str, ...] = ()
    """What dice or a captain's whim were drawn for."""
    why: str = ""
    """A captain's reason, after its ship's name; or which players were behind a command."""
    deferred: bool = False
    """The reason belongs under that ship's later rolls, and not under the next line."""
    exchange: int = 0
    """The exchange in which it was given."""
    logs: tuple[int, ...] = ()
    """The length of each side's log afterwards, and lastly of the GM's."""
    rolls_told: int = 0
    """The readers whose log it gave a finished roll."""
    rolls: tuple[FinishedRoll, ...] = ()
    sealed: bool = False
    """It was one of several open together, and play has not moved on to anything new."""

    @property
    def sides(self) -> int:
        """How many the fight had afterwards. The GM may add some."""
        return len(self.logs) - 1

    def told(self, seat: Seat) -> int:
        """The length of a seat's log afterwards."""
        return self.logs[-1] if seat is None else self.logs[seat] if seat < self.sides else 0


def reader_of(seat: Seat, first_sides: int) -> int:
    """The number that a seat's log is kept under: the first sides, the GM, then later sides."""
    return first_sides if seat is None else seat + (seat >= first_sides)


def seat_of(reader: int, first_sides: int) -> Seat:
    return None if reader == first_sides else reader - (reader > first_sides)


def news(notes: Sequence[Note], step: int) -> Iterator[tuple[int, int, int]]:
    """For each log that a step added to: its reader, and where the new lines start and end."""
    for reader in range(len(notes[step].logs)):
        seat = seat_of(reader, notes[0].sides)
        start, end = notes[step - 1].told(seat) if step else 0, notes[step].told(seat)
        if end > start:
            yield reader, start, end


class Entry(Struct, frozen=True):
    """A log line on its way into a save."""

    reader: int
    number: int
    line: bytes
    why: str = ""


class SavedStep(Struct, frozen=True):
    note: Note
    snapshot: bytes
    entries: tuple[Entry, ...]


class Player(Struct, frozen=True):
    id: str
    key: str
    name: str
    side: int
    ship: int | None = None
    """A true id. None is the whole side."""
    crew: int | None = None

    @property
    def place(self) -> str:
        """The seat, whoever has it and on whatever phone."""
        return f"{self.side}/{self.ship}/{self.crew}"


class Links(Struct, frozen=True):
    """One side's keys: to take a seat, and to watch."""

    join: str
    watch: str


def new_key(encounter: str) -> str:
    """It names its encounter, so a link finds the fight again after a restart."""
    return f"{encounter}.{secrets.token_urlsafe(16)}"


def derived_key(encounter: str, secret: str, old: str) -> str:
    """Make the key that replaces `old` in a copy. Without `secret`, it cannot be worked out."""
    digest = hmac.digest(secret.encode(), f"{encounter}|{old}".encode(), "sha256")
    return f"{encounter}.{urlsafe_b64encode(digest).decode()[:22]}"


def new_links(encounter: str) -> Links:
    return Links(new_key(encounter), new_key(encounter))


Words = Annotated[str, Meta(max_length=280)]


class Heard(Struct, frozen=True):
    """How a remark stands in one seat's log."""

    seat: Seat
    after: int
    """How many of the log's lines come before it."""
    speaker: str
    side: int | None
    """The speaker's, if the seat knows it."""


class Remark(Struct, frozen=True, omit_defaults=True):
    """A line of somebody's own words (G18)."""

    id: str
    text: Words
    heard: Annotated[tuple[Heard, ...], Meta(min_length=1)]
    """The GM comes first."""
    manner: str = ""
    """Such as "hailing"."""
    deed: Deed | None = None
    """The order that it goes with, until that is carried out."""


class Settings(Struct, frozen=True):
    """What an export keeps of the `State`, and how many steps follow."""

    steps: int
    cursor: int
    control: tuple[str, ...]
    ready: dict[str, tuple[int, ...]]
    pace: float
    started: bool = True
    title: str = ""
    remarks: tuple[Remark, ...] = ()


class Aside(Struct, frozen=True, omit_defaults=True):
    """A course of play that another has replaced. The store keeps its steps under its number."""

    number: int
    fork: int
    """The last step that the two courses share."""
    exchange: int
    """The one in which they part."""
    last_line: str
    """How far it had got, in the GM's log."""
    back_by: Literal["undo", "redo", ""] = ""
    """Which of these brings it back, if either does."""
    ready: dict[str, tuple[int, ...]] = {}
    inner: tuple["Aside", ...] = ()
    """Those that fork from its own steps."""


class State(Struct, frozen=True):
    """All about an encounter that undo does not take back.

    So it goes on holding the control, links and epoch of a side whose adding has been undone.
    """

    seed: str
    control: tuple[str, ...]
    links: tuple[Links, ...]
    epochs: tuple[int, ...]
    """Raised when a side, or lastly the GM, is taken back, so that no id is used twice."""
    cursor: int = 0
    """The step on the table. Later ones can be redone."""
    players: tuple[Player, ...] = ()
    real_dice: tuple[str, ...] = ()
    """The places whose players type what they roll; "" is the GM's."""
    pace: float = 1
    started: bool = True
    """Until play starts, the table decides and rolls nothing, as any side may yet change hands."""
    paused: bool = False
    taken_back: dict[int, int] = {}
    """By side: how many times something that it saw or did has been taken back."""
    asides: tuple[Aside, ...] = ()
    """The latest is last."""
    dice_set: int = 0
    """Raised when the GM asks for new dice."""
    new_dice_untold: int = 0
    """A mask of the readers whose logs have yet to say so."""
    ready: dict[str, tuple[int, ...]] = {}
    """Open rolls that wait for no one: the faces of real dice, or none for digital ones."""
    title: str = ""
    """What the GM has renamed it to."""
    pictures: dict[str, str] = {}
    """See `pictured.py`."""
    remarks: tuple[Remark, ...] = ()
