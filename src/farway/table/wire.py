"""Every message between a page and the table. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from farway.presentation.screen import Line, Peek, Preview, Prompt, Screen
from farway.saves.folder import Saved
from farway.saves.record import Given, Links
from farway.table.play.dice import Reading

Count = Annotated[int, Meta(ge=0, le=2**31)]
Word = Annotated[str, Meta(max_length=200)]


class Hello(Struct, frozen=True):
    """A page's first message. Only the GM's key needs to be told which encounter."""

    key: Word
    encounter: Word = ""
    eyes: Count | None = None


class Request(Struct, frozen=True, tag=True, kw_only=True, forbid_unknown_fields=True):
    id: Word = ""
    """Echoed in the reply. A change sent twice under one id is made once."""


class Ping(Request, frozen=True):
    pass


class Older(Request, frozen=True):
    before: Count


class Look(Request, frozen=True):
    peek: Peek


class FillIn(Request, frozen=True):
    """Asks for the whole of a prompt that came as an outline."""

    ask: Word


class Suggest(Request, frozen=True):
    ask: Word


class Sit(Request, frozen=True):
    """A guest takes a seat, or a player moves to it."""

    name: Annotated[str, Meta(max_length=40)]
    ship: int | None
    crew: int | None


class Seats(Request, frozen=True):
    """A player looks at the choice of seats, and keeps their own meanwhile."""


class Claim(Request, frozen=True):
    """A guest asks the GM for a player's seat, as that player on another phone."""

    player: Word


class Leave(Request, frozen=True):
    pass


class Choose(Request, frozen=True):
    ask: Word
    value: Given


class Throw(Request, frozen=True):
    ask: Word
    number: int | None = None
    """What real dice showed."""


class Give(Request, frozen=True):
    command: dict[str, Any]


class SetDice(Request, frozen=True):
    real: bool


class TakeBack(Request, frozen=True):
    pass


class Reopen(Request, frozen=True):
    pass


class Undo(Request, frozen=True):
    pass


class Redo(Request, frozen=True):
    pass


class Rewind(Request, frozen=True):
    line: Count
    epoch: int
    command: dict[str, Any]


class BringBack(Request, frozen=True):
    aside: Count
    epoch: int


class NewDice(Request, frozen=True):
    pass


class Pause(Request, frozen=True):
    pass


class GoOn(Request, frozen=True):
    """Start play, or let the captains play from here. What could be redone is set aside."""


class SetPace(Request, frozen=True):
    pace: Annotated[float, Meta(ge=0.25, le=1000)]


class SetControl(Request, frozen=True):
    side: Count
    control: Word


class SetEyes(Request, frozen=True):
    side: Count | None


class Unseat(Request, frozen=True):
    player: Word


class Grant(Request, frozen=True):
    claim: Word
    granted: bool


class Revoke(Request, frozen=True):
    side: Count
    link: Literal["join", "watch"]


class LogEntry(Struct, frozen=True, omit_defaults=True):
    line: Line
    why: str = ""
    """For the GM: the captain's reason."""


class LogPage(Struct, frozen=True):
    start: int
    """The number of its first line in this seat's log."""
    entries: list[LogEntry]
    fresh: bool = False
    """It replaces every line that the page holds."""


class Turn(Struct, frozen=True):
    """Who must answer one of the screen's prompts."""

    id: str
    mine: bool
    """It is this seat's to answer. The GM may answer the others too."""
    players: list[str]
    thrown: bool
    """Its dice need no tap, or have had one."""
    reading: Reading | None
    entered: int | None
    """What its real dice were said to show. It can be changed until the dice fall."""


class You(Struct, frozen=True):
    role: Literal["gm", "player", "watcher"]
    side: int | None
    """Whose eyes the screen is for."""
    real_dice: bool = False
    name: str = ""
    ship: int | None = None
    commands: tuple[int, ...] = ()
    """For a player: the ships whose offers this seat may take."""
    idle: str = ""
    """For a player: why this seat has no part in the fight, if it has none."""
    crew: int | None = None
    """The character in whose seat a player sits."""
    speaks_for: tuple[int, ...] = ()
    """Those of the screen's `stations` whose orders are this seat's to give, by `crew`."""
    standing: tuple[int, ...] = ()
    """For a player: which of the screen's standing orders this seat may change."""
    pictures: tuple[tuple[int, int | None], ...] = ()
    """For a player: each ship, or ship and character, whose picture this seat may change."""


class Seated(Struct, frozen=True):
    id: str
    name: str
    side: int
    place: str
    connected: bool
    awaited: bool


class Claimed(Struct, frozen=True):
    id: str
    seat: Seated


class SetAside(Struct, frozen=True):
    number: int
    label: str
    last_line: str


class Helm(Struct, frozen=True):
    """Who plays a side."""

    control: str
    captain: str
    """The level that plays it, or would if it were handed over."""
    links: Links
    watchers: int


class Desk(Struct, frozen=True):
    """What only the GM has."""

    encounter: str
    step: int
    epoch: int
    can_undo: bool
    can_redo: bool
    asides: list[SetAside]
    """The latest first."""
    paused: bool
    pace: float
    trouble: str
    busy: list[int]
    """The sides whose captains are to play."""
    your_move: bool
    """Something waits for the GM, perhaps out of sight of the side being looked through."""
    sides: list[Helm]
    levels: list[str]
    players: list[Seated]
    claims: list[Claimed]


class Update(Struct, frozen=True, tag=True):
    you: You
    turns: list[Turn]
    can_take_back: bool
    can_reopen: bool
    reopens_finished: bool
    """Whether that is the last roll to be finished, rather than one still in hand."""
    stepped_back: bool
    undone: int
    """How many times something that this side saw or did has been taken back."""
    started: bool
    desk: Desk | None
    screen: Screen | None = None
    """None while it is as last sent; likewise the log."""
    log: LogPage | None = None


class Place(Struct, frozen=True):
    label: str
    detail: str
    ship: int | None
    crew: int | None
    taken_by: str
    out: bool
    """Its ship has left the fight."""


class Sitter(Struct, frozen=True):
    id: str
    name: str
    ship: int | None
    crew: int | None


class Lobby(Struct, frozen=True, tag=True):
    """What someone with a link to join sees."""

    title: str
    intro: str
    side: int
    side_name: str
    goal: str
    briefing: str
    idle: str
    """Why the side's seats have no part in the fight, if they have none."""
    places: list[Place]
    players: list[Sitter]
    claim: Literal["", "waiting", "refused"] = ""
    """How this page's claim to a seat stands."""
    key: str = ""
    """The key of the seat that the GM has given back."""


class Suggestion(Struct, frozen=True):
    value: Given | None
    """None if the captain would rather give a command, such as conceding."""
    reason: str


class Reply(Struct, frozen=True, tag=True, omit_defaults=True):
    id: str
    refused: str = ""
    preview: Preview | None = None
    prompt: Prompt | None = None
    log: LogPage | None = None
    suggestion: Suggestion | None = None
    lobby: Lobby | None = None
    key: str = ""
    """The key of the seat just taken."""


class Farewell(Struct, frozen=True, tag=True):
    """Why the table is closing this connection."""

    reason: str
    cause: Literal["key", "seat", "limit", "save", "moved"]
    encounter: str = ""
    """Where its party has moved to. Its key opens that, with this id in place of the old."""


class Example(Struct, frozen=True):
    id: str
    title: str
    intro: str
    system: str
    sides: list[str]


class Shelf(Struct, frozen=True):
    """The start page."""

    examples: list[Example]
    saved: list[Saved]


class Sharing(Struct, frozen=True):
    lan: bool
    addresses: list[str]
    """Where others can reach the table, the likeliest first."""
