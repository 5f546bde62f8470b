"""The messages of play. The page's types are generated from these, and from those in `tools`."""

from typing import Annotated, Any, ClassVar, Final, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from farway.presentation.screen import Line, Passage, Path, Peek, Preview, Prompt, Screen
from farway.saves.record import Given, Links, Words
from farway.saves.remarks import Said
from farway.table.play.dice import Reading

Count = Annotated[int, Meta(ge=0, le=2**31)]
Word = Annotated[str, Meta(max_length=200)]
R = TypeVar("R")

PLAYING: Final = ("gm", "player")
LOOKING: Final = (*PLAYING, "watcher")


class Hello(Struct, frozen=True):
    """A page's first message. The GM's names an encounter, unless it is only for the tools."""

    key: Word
    encounter: Word = ""
    eyes: Count | None = None


class Request(Struct, Generic[R], frozen=True, tag=True, kw_only=True, forbid_unknown_fields=True):
    """Something that a page asks of the table. `R` is the type of its reply's value."""

    roles: ClassVar[tuple[str, ...]] = ("gm",)
    """Whose links allow it."""
    frequent: ClassVar[bool] = False
    """It counts against the limit on previews, not that on messages."""

    id: Word = ""
    """Echoed in the reply. A change sent twice under one id is made once."""


class Ping(Request[None], frozen=True):
    roles = (*LOOKING, "guest")


class LogEntry(Struct, frozen=True, omit_defaults=True):
    line: Line
    why: str = ""
    """For the GM: the captain's reason."""


class LogPage(Struct, frozen=True):
    start: int
    """The number of its first line in this seat's log."""
    entries: list[LogEntry]
    told: list[Passage]
    """Those lines as they are read aloud."""
    retold: int = 0
    """So many of the last passages that the page holds give way to these."""
    fresh: bool = False
    """It replaces every line that the page holds."""


class Older(Request[LogPage], frozen=True):
    roles = LOOKING
    before: Count


class Look(Request[Preview | None], frozen=True):
    roles, frequent = LOOKING, True
    peek: Peek


class FillIn(Request[Prompt], frozen=True):
    """Asks for the whole of a prompt that came as an outline."""

    roles = LOOKING
    ask: Word


class Sit(Request[str], frozen=True):
    """A guest takes a seat, or a player moves to it. The reply is the seat's key."""

    roles = ("guest", "player")
    name: Annotated[str, Meta(max_length=40)]
    ship: int | None
    crew: int | None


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
    you: str = ""
    """For a player: their id among `players`, which is the same in every fight of their party."""


class Seats(Request[Lobby], frozen=True):
    """A player looks at the choice of seats, and keeps their own meanwhile."""

    roles = ("player",)


class Claim(Request[None], frozen=True):
    """A guest asks the GM for a player's seat, as that player on another phone."""

    roles = ("guest",)
    player: Word


class Leave(Request[None], frozen=True):
    roles = ("player",)


class Choose(Request[None], frozen=True):
    roles = PLAYING
    ask: Word
    value: Given
    words: Words = ""
    """They go with the order (G18)."""


class Say(Request[None], frozen=True):
    roles = PLAYING
    text: Words
    to: Count | None = None
    """A side, or else everyone."""
    ship: Count | None = None
    """The GM speaks as it. It is numbered as on the GM's screen."""


class StrikeOut(Request[None], frozen=True):
    remark: Word


class Throw(Request[None], frozen=True):
    roles = PLAYING
    ask: Word
    number: int | None = None
    """What real dice showed."""


class Give(Request[None], frozen=True):
    roles = PLAYING
    command: dict[str, Any]


class Vote(Request[None], frozen=True):
    """Answers a `Motion`, or withdraws one's own."""

    roles = PLAYING
    motion: Word
    agrees: bool
    term: Count = 0
    """The GM's choice among its `terms`."""


class SetDice(Request[None], frozen=True):
    roles = PLAYING
    real: bool


class TakeBack(Request[None], frozen=True):
    roles = ("player",)


class Reopen(Request[None], frozen=True):
    roles = PLAYING


class Undo(Request[None], frozen=True):
    pass


class Redo(Request[None], frozen=True):
    pass


class Rewind(Request[None], frozen=True):
    line: Count
    epoch: int
    command: dict[str, Any]


class BringBack(Request[None], frozen=True):
    aside: Count
    epoch: int


class NewDice(Request[None], frozen=True):
    pass


class Pause(Request[None], frozen=True):
    pass


class GoOn(Request[None], frozen=True):
    """Start play, or let the captains play from here. What could be redone is set aside."""


class SetPace(Request[None], frozen=True):
    pace: Annotated[float, Meta(ge=0.25, le=1000)]


class SetControl(Request[None], frozen=True):
    side: Count
    control: Word


class SetEyes(Request[None], frozen=True):
    side: Count | None


class Unseat(Request[None], frozen=True):
    player: Word


class Grant(Request[None], frozen=True):
    claim: Word
    granted: bool


class Revoke(Request[None], frozen=True):
    side: Count
    link: Literal["join", "watch"]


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
    real_dice: bool
    """Whoever it is for rolls real dice."""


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


class SideControl(Struct, frozen=True):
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
    sides: list[SideControl]
    levels: list[str]
    players: list[Seated]
    claims: list[Claimed]


class Motion(Struct, frozen=True):
    """What a player wants to do that others have a say in."""

    id: str
    mover: str
    text: str
    own: bool
    awaited: list[str]
    refused_by: str
    terms: list[str]
    """For the GM: the prices that may go with it."""


class Patch(Struct, frozen=True):
    """A change to the screen that the page holds."""

    path: Path
    value: Any
    replaces: int | None = None
    """If set, `value` is a list of items, which replace so many from the path's index on."""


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
    motions: list[Motion] = []
    screen: Screen | None = None
    """Only the first update has it. Later ones have `patches`."""
    patches: list[Patch] = []
    log: LogPage | None = None
    """None while it is as last sent; likewise all that people have said."""
    words: list[Said] | None = None


class Fault(Struct, frozen=True):
    line: int
    cause: str
    fix: str


class Reply(Struct, frozen=True, tag=True, omit_defaults=True):
    id: str
    value: Any = None
    refused: str = ""
    faults: tuple[Fault, ...] = ()
    """What is wrong with a file that is refused."""
    more: bool = False
    """Further replies to the same request will follow."""


class Farewell(Struct, frozen=True, tag=True):
    """Why the table is closing this connection."""

    reason: str
    cause: Literal["key", "seat", "limit", "save", "moved", "between"]
    encounter: str = ""
    """Where its party has moved to. Its key opens that, with this id in place of the old."""


class Shared(Struct, frozen=True):
    """A change in how others reach the table. What is None stays as it is."""

    lan: bool | None = None
    tunnel: bool | None = None
    public: str | None = None


class Sharing(Struct, frozen=True, omit_defaults=True):
    lan: bool
    addresses: list[str]
    """Where others can reach the table, the likeliest first."""
    public: str = ""
    """The address that the GM gave: a proxy's or, on a site, a relay's."""
    tunnel: Literal["", "closed", "open"] = ""
    """Empty if there is no program to make one."""
    via: str = ""
    """What follows the key in a link that goes through a relay."""
    trouble: str = ""
