"""Everything the page shows of an encounter, already in words and numbers.

The page's types are generated from these. Ids are those of the seat's own view.
"""

from typing import Any, Final, Literal

from msgspec import Struct

from farway.engine import Part

Tone = Literal["bad", "even", "good", "great", "plain"]
LineKind = Literal["heading", "plain", "roll", "harm", "gm", "result", "said"]
Path = tuple[str | int, ...]
MORE: Final = "More"
"""The menu of seldom-used options. Unlike the others, it says nothing of what they do."""


class Offer(Struct, frozen=True):
    """A command that can be given out of turn. The page sends `command` back as it came."""

    label: str
    command: dict[str, Any]
    detail: str = ""
    blanks: tuple["Blank", ...] = ()
    """What the person fills in first."""
    ticked: bool | None = None
    """If set, it is shown as a tick box."""


class Blank(Struct, frozen=True):
    field: str
    """The key of the command that takes the value."""
    label: str
    value: str | int = ""
    """The value to start from; a number asks for a number."""
    suggestions: tuple[str, ...] = ()
    picks: tuple["Pick", ...] = ()
    """If given, one of them is chosen, the first unless told, and nothing is typed."""
    long: bool = False
    """The text may run to several lines."""


class Pick(Struct, frozen=True):
    label: str
    fills: dict[str, Any]
    """The keys of the command that it sets."""


class Span(Struct, frozen=True, omit_defaults=True):
    text: str
    side: int | None = None
    """Set on a name: whose it is."""
    parts: tuple[Part, ...] = ()
    """Set on a number: what it is made of."""
    aside: bool = False
    """It is the working, at the end of a line, which need not be read aloud."""


CueKind = Literal[
    "beam",
    "flak",
    "ordnance",
    "tractor",
    "lock",
    "jam",
    "hail",
    "boarding",
    "pulse",
    "wreck",
    "flare",
    "fail",
]


class Cue(Struct, frozen=True):
    """Something for the board to draw, from one piece to another."""

    kind: CueKind
    side: int
    actor: int | None
    """None if the seat does not detect it."""
    target: int | None
    lands: bool = True
    word: str = ""
    """Written beside the target."""
    harm: int = 0
    guard: int | None = None
    """The piece that fires on it as it comes in."""


class Clause(Struct, frozen=True, omit_defaults=True):
    """A piece of the telling: what somebody does or, with no `who`, whole sentences."""

    spans: tuple[Span, ...]
    """After a `who`, it starts with its only verb."""
    who: Span | None = None
    aboard: Span | None = None
    """The ship of a character."""


class Moment(Struct, frozen=True):
    """Something that every screen makes much of."""

    kind: Literal["scar", "loss", "exit", "arrival", "clock"]
    title: str
    caption: str
    side: int | None = None


class Feat(Struct, frozen=True):
    """Whom a roll went well for, by which the report picks its highlights."""

    who: Span
    chance: float
    """That of its going their way, before the dice and any invoke."""
    stake: int
    """About how many points of harm it was worth."""


class Line(Struct, frozen=True, omit_defaults=True):
    """One entry of the log. Lines are saved, so this is part of the save format."""

    spans: tuple[Span, ...]
    kind: LineKind = "plain"
    rule: str = ""
    rewinds: tuple[Offer, ...] = ()
    """For the GM: commands given as of just before the step that wrote this line."""
    roll: "RollPanel | None" = None
    """The finished roll that this line tells of."""
    cues: tuple[Cue, ...] = ()
    """What the board draws, briefly, as the line arrives."""
    routine: bool = False
    """The telling leaves it out, unless something was spent on it."""
    gist: tuple[Clause, ...] = ()
    """What the telling says of it, if not its own words."""
    thread: str = ""
    """It is told with its exchange's others of this name. See `telling.py`."""
    moment: Moment | None = None
    feat: Feat | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Passage(Struct, frozen=True):
    """One line of the telling."""

    spans: tuple[Span, ...]
    kind: LineKind
    lines: tuple[int, ...]
    """The numbers of the log's lines that it opens to."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Chance(Struct, frozen=True):
    label: str
    p: float
    tone: Tone = "plain"


class Sum(Struct, frozen=True):
    """One party's side of a roll, or a difficulty."""

    name: str
    side: int | None
    parts: tuple[Part, ...]
    total: int
    """The parts, and the dice once they have fallen."""
    word: str = ""
    die: Literal["fate", "d20", "d6"] | None = None
    """None where nothing is rolled."""
    faces: tuple[int, ...] = ()
    """A d20 or d6 of which only a count is known is `SCORED` or `BLANK`. Fate dice of which only
    the total is known are that one number."""
    odds: tuple[Chance, ...] = ()
    """Its own chances, where the roll has no single set of them."""


class RollPanel(Struct, frozen=True):
    title: str
    sums: tuple[Sum, ...]
    odds: tuple[Chance, ...] = ()
    """Each outcome's exact chance, while dice are still to fall."""
    verdict: str = ""
    tone: Tone = "plain"
    hint: str = ""
    """What one more invoke would change."""
    actor: int | None = None
    target: int | None = None


class Option(Struct, frozen=True):
    answer: int | None
    """The index to answer with, or None if it cannot be chosen: `detail` then says why."""
    label: str
    detail: str = ""
    menu: tuple[str, ...] = ()
    """The buttons that lead to it. Options that share them are shown together."""
    target: int | None = None
    """Once its menu is open, tapping this piece on the board chooses it."""
    odds: tuple[Chance, ...] = ()
    """Set if choosing it leads straight to a roll."""
    chance: float | None = None
    """The one figure to show on the target: that of a hit, or of success."""
    spot: tuple[float, ...] = ()
    """Where on the board it leads, in the board's own terms."""
    boxes: tuple[int, ...] = ()
    """Tapping one of these stress boxes, on the card of the prompt's piece, chooses it."""
    grave: bool = False
    """Choosing it may well cost the ship or the fight, as `detail` says."""


class Menu(Struct, frozen=True):
    """More about a first-level menu button, such as a weapon."""

    label: str
    detail: str = ""
    reach: tuple[float, ...] = ()
    """The least and greatest distance to light up round the prompt's piece."""


class Ticks(Struct, frozen=True):
    """Options that may be ticked, and answered together."""

    answers: tuple[int, ...]
    outcomes: tuple[str, ...]
    """What ticking one, two and so on would come to."""
    paid: tuple[int, ...]
    """The answers that each cost a point, of which there are `points`."""
    points: int
    costs: tuple[str, ...]
    """Whose point the first of those costs, the second and so on. The last goes for the rest."""
    suggested: tuple[int, ...] = ()


class Prompt(Struct, frozen=True):
    id: str
    kind: Literal["decision", "roll"]
    topic: str
    side: int | None
    piece: int
    text: str
    options: tuple[Option, ...] = ()
    """The likely one first."""
    menus: tuple[Menu, ...] = ()
    crew: int | None = None
    nameable: bool = False
    bounds: tuple[float, ...] = ()
    offers: tuple[Offer, ...] = ()
    """Commands that belong beside it, such as conceding before the dice."""
    auto: bool = False
    """A roll with nothing to settle first: digital dice fall without a tap."""
    weighty: bool = False
    """Even so, the table is given time to read its odds and its result."""
    counts_up_to: int = 0
    """For dice that are counted and not added: the highest face that counts."""
    best: tuple[Option, ...] = ()
    """A character's few best orders, worded to stand alone. Each is among the options too."""
    again: Option | None = None
    """Their last order, if it can be given again."""
    barred: tuple[Option, ...] = ()
    """What they would look for among the best, with why it cannot be chosen."""
    namings: tuple[Option, ...] = ()
    """What a name may be for, the likely one first. A typed name is sent after the answer."""
    several: "Ticks | None" = None
    outline: bool = False
    """Its options are slow to work out, and left out until a page takes it in hand."""


class Station(Struct, frozen=True):
    """One of a crew who are choosing their orders."""

    piece: int
    crew: int
    name: str
    post: str
    order: str
    """What they have chosen. Empty while they are asked."""
    detail: str = ""
    changes: tuple[Offer, ...] = ()
    """The other posts that they may take."""


class Value(Struct, frozen=True):
    """A number or word on a card. With `path`, the GM can change it by an `Edit` command."""

    label: str
    value: bool | int | float | str
    shown: str = ""
    """How to write it, if not as the bare value."""
    most: float | None = None
    """If set, it is drawn as a gauge."""
    path: Path = ()


class Tag(Struct, frozen=True):
    """An aspect, a consequence, a boost or a condition."""

    name: str
    kind: str
    note: str = ""
    free: tuple[int, ...] = ()
    """The side that holds each free invoke."""
    path: Path = ()
    offers: tuple[Offer, ...] = ()


class Marker(Struct, frozen=True):
    """A passing bonus or penalty, drawn as an icon and a number."""

    icon: str
    label: str
    shown: str
    side: int
    """Whose doing it is."""
    rule: str
    note: str
    parts: tuple[Part, ...] = ()


class TrackRow(Struct, frozen=True):
    """One of a ship's tracks (F22)."""

    name: str
    boxes: int
    marked: int
    look: Literal["gauge", "shield", "heat", "power"]
    drains: bool
    """It shows what is left, rather than what is marked."""
    note: str
    path: Path
    """That of `marked`, for the GM's `Edit`."""


class Hull(Struct, frozen=True):
    """What picks a ship's silhouette."""

    name: str
    """Its class, if it has one."""
    size: int
    fixed: bool = False
    vital: bool = False
    """It is a part, and its host is taken out with it."""
    craft: int = 0
    squadron: int = 0
    """A squadron has `craft` left of so many."""
    tracks: tuple[TrackRow, ...] = ()
    """Those that the seat can read."""


class Row(Struct, frozen=True):
    """A weapon, a character or a system."""

    name: str
    note: str = ""
    values: tuple[Value, ...] = ()
    spent: bool = False
    """It has fired, or acted, this exchange."""
    icon: str = ""
    """Set if it has a place in the card's diagram."""
    damage: int = 0
    """From 0 to 3, which is wrecked."""
    rigged: bool = False
    edge: int = 0
    """What power or direction adds to it."""
    state: str = ""
    """Those three in words."""
    picture: str = ""
    """The address of a character's own."""

    @property
    def is_wrecked(self) -> bool:
        return self.damage == 3


class Card(Struct, frozen=True):
    id: int
    side: int
    name: str
    subtitle: str = ""
    status: str = ""
    """How it left the fight, in words. Empty while it is in it."""
    boxes: tuple[Value, ...] = ()
    """Stress: each is labelled with its worth, and is true when marked."""
    gauges: tuple[Value, ...] = ()
    tags: tuple[Tag, ...] = ()
    weapons: tuple[Row, ...] = ()
    crew: tuple[Row, ...] = ()
    stats: tuple[Value, ...] = ()
    offers: tuple[Offer, ...] = ()
    hull: Hull | None = None
    """None unless its shape is known."""
    systems: tuple[Row, ...] = ()
    """Its drive, screens and sensors, if their state is known."""
    markers: tuple[Marker, ...] = ()
    picture: str = ""
    """The address of its own."""
    characters: int = 0
    """How many rows of `crew` are people, who may have pictures."""
    host: int | None = None
    """The ship that it is a part of, or in whose hangar it is."""


class Standing(Struct, frozen=True):
    """A character's order, which is never asked for: it holds until somebody changes it."""

    side: int
    piece: int
    crew: int
    name: str
    offers: tuple[Offer, ...]
    """The one in force is ticked."""
    note: str = ""
    """What last came of it."""


class SideCard(Struct, frozen=True):
    name: str
    """Empty for a side that the seat does not know of, which is not to be shown."""
    goal: str
    briefing: str = ""
    """Empty but for that side and the GM."""
    allies: str = ""


class ClockCard(Struct, frozen=True):
    name: str
    filled: int
    boxes: int
    side: int | None
    """That of its ship, if the seat knows of one."""
    about: str
    secret: bool
    offers: tuple[Offer, ...] = ()


class Reserve(Struct, frozen=True):
    side: int
    name: str
    subtitle: str
    when: str
    offers: tuple[Offer, ...] = ()


class Jotting(Struct, frozen=True):
    """The GM's notes on a ship, a place or, with no `about`, the encounter."""

    about: str
    text: str
    change: Offer


class Board(Struct, frozen=True, tag_field="system", tag="none"):
    """Each system has one subclass, tagged with the system's name."""


class Peek(Struct, frozen=True):
    """A question that changes nothing: a reading of two ships, or what a value would do."""

    ask: str = ""
    values: tuple[float, ...] = ()
    observer: int | None = None
    target: int | None = None


class Preview(Struct, frozen=True, tag=True):
    """The answer to a `Peek`. A system that takes them has its own subclasses."""


class Screen(Struct, frozen=True):
    title: str
    intro: str
    moment: str
    """Such as "Exchange 3, gunnery"."""
    sides: tuple[SideCard, ...]
    board: Board
    cards: tuple[Card, ...]
    scene: tuple[Tag, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    stations: tuple[Station, ...] = ()
    roll: RollPanel | None = None
    """The roll in hand."""
    acting: int | None = None
    offers: tuple[Offer, ...] = ()
    """Commands that belong to no one ship."""
    standing: tuple[Standing, ...] = ()
    result: str = ""
    winner: int | None = None
    clocks: tuple[ClockCard, ...] = ()
    reserves: tuple[Reserve, ...] = ()
    notes: tuple[Jotting, ...] = ()
