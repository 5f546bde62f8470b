"""Events as sentences that a GM can read aloud. Each system registers its own with `tell`."""

from collections import Counter
from functools import partial, singledispatch
from typing import Final

from msgspec.structs import replace

from farway.engine import GM, Battle, Event, Outcome, Part, Piece, Seat, among
from farway.engine.event import (
    Abandoned,
    Allied,
    ChangedSide,
    ClockSet,
    CraftLaunched,
    Detected,
    Edited,
    Ended,
    ExchangeBegan,
    GoalSet,
    Joined,
    Left,
    LostContact,
    Noted,
    PlayedOn,
    Refitted,
    Reserved,
    SideAdded,
    Stalled,
    Ticked,
    WantsSet,
)
from farway.engine.view import known_outcome, known_sides, lost_vips
from farway.presentation.edits import SHIP, edit_sentence, refit_words
from farway.presentation.screen import Cue, Line, Moment, Span
from farway.presentation.telling import CLOCKS, SENSORS, SEQUEL, clause, orders_of
from farway.presentation.words import count as count
from farway.presentation.words import goal_words, in_a_list, wants_words
from farway.systems import system_called

STATUS_WORDS = {
    "fighting": "",
    "aboard": "",
    "taken_out": "taken out",
    "conceded": "conceded",
    "disabled": "disabled",
    "boarded": "boarded",
    "escaped": "got away",
    "arrived": "arrived",
    "withdrawn": "withdrawn",
}
_LEAVING = {
    "taken_out": "is taken out",
    "conceded": "leaves the fight",
    "disabled": "is disabled",
    "boarded": "is boarded",
    "escaped": "gets away",
    "arrived": "arrives safely",
    "withdrawn": "drops out of the fight",
}
_ENDINGS = {
    "escape": "they got away",
    "reach": "they reached their goal",
    "survive": "they held out",
    "board": "they boarded the enemy",
    "defeat": "no enemy is left in the fight",
    "destroy": "they destroyed what they came for",
    "outlast": "the enemy is beaten",
    "standoff": "a stand-off",
    "limit": "time ran out",
    "called": "the GM ended the fight",
    "clock": "a clock was filled",
    "draw": "no side came out ahead",
}
_DEADLOCKS = {
    "harmless": "no weapon can hurt",
    "fuel": "they are out of fuel",
    "ammo": "they are out of ammo",
    "lost": "they cannot find each other",
    "outrun": "neither can catch the other",
}
UNSEEN = Span("an unseen ship")


SQUADRON: Final = " squadron"


def name_of(piece: Piece | None, seat: Seat) -> Span:
    """Name a piece as a seat knows it. "Raiders" is "Raiders squadron", which takes "fires"."""
    if not (piece and (name := piece.name_for(seat))):
        return UNSEEN
    craft: int = getattr(piece, "squadron", 0)
    plural = craft and name == piece.name and name.endswith("s")
    return Span(name + SQUADRON if plural else name, piece.side)


class Reader:
    """Whom a line is for. Every name goes through here, so none says more than the seat knew."""

    def __init__(self, battle: Battle, seat: Seat) -> None:
        self.system = battle.system
        self.sides = known_sides(battle, seat)
        self.round_word = battle.round_word
        self.known_outcome = partial(known_outcome, battle, seat)
        self.lost_vips = partial(lost_vips, battle, seat)
        self.edit_sentence = partial(edit_sentence, battle)
        self.seat = seat
        self.is_gm = seat is GM
        self.last: Event | None = None
        """What the line before tells of, if it is being written along with this one."""

    def among(self, sides: int) -> bool:
        return among(self.seat, sides)

    def name(self, piece: Piece | None) -> Span:
        return name_of(piece, self.seat)

    def side(self, side: int) -> Span:
        return Span(self.sides[side].name or "an unseen side", side)


class RunOn(Line, frozen=True):
    """A sentence that goes on the end of the line before, ahead of its working."""

    def joined_to(self, line: Line) -> Line:
        told = [span for span in line.spans if not span.aside]
        whole = (*told, Span(" "), *self.spans, *line.spans[len(told) :])
        line = replace(line, spans=whole, cues=(*line.cues, *self.cues))
        return replace(line, gist=self.gist, routine=self.routine) if self.gist else line


def deed(who: Span, *bits: str | Span, thread: str, rule: str = "") -> Line:
    """Make a line of one clause, which the telling can join to others."""
    return Line(spans(who, " ", *bits, "."), rule=rule, gist=(clause(who, *bits),), thread=thread)


def aside(*bits: str | Span) -> list[Span]:
    return [replace(span, aside=True) for span in spans(*bits)]


def spans(*bits: str | Span) -> tuple[Span, ...]:
    """A sentence from words and names."""
    first, *rest = (Span(bit) if isinstance(bit, str) else bit for bit in bits if bit)
    return (Span(UNSEEN.text.capitalize()) if first is UNSEEN else first, *rest)


def listed(names: list[Span]) -> list[str | Span]:
    """Such as A, B and C."""
    bits: list[str | Span] = []
    for place, name in enumerate(names):
        bits += ["" if not place else " and " if place == len(names) - 1 else ", ", name]
    return bits


def number(text: str | int, *parts: Part) -> Span:
    return Span(str(text), parts=parts)


def told_apart(names: list[str]) -> list[str]:
    """Menus go by label, so twins get numbers."""
    twins, seen = Counter(names), Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(name if twins[name] == 1 else f"{name} #{seen[name]}")
    return labels


def ending_words(system: str, ending: str, deadlock: str = "", *, drawn: bool) -> str:
    """Why a fight ended."""
    own = system_called(system)
    words = {**_ENDINGS, **own.endings, **(own.draws if drawn else {})}[ending]
    return f"{words}, as {_DEADLOCKS[deadlock]}" if deadlock else words


def result(battle: Battle | Reader, outcome: Outcome, lost: tuple[str, ...]) -> str:
    drawn = outcome.winner is None
    why = ending_words(battle.system, outcome.ending, outcome.deadlock, drawn=drawn)
    if lost:
        why = f"{in_a_list(lost)} had to get through, and did not"
    if outcome.clock:
        why = f"the clock “{outcome.clock}” was filled"
    if outcome.winner is None:
        return f"A draw: {why}."
    sides = sorted(enumerate(battle.sides), key=lambda one: one[0] != outcome.winner)
    names = [side.name for index, side in sides if outcome.won_by(index) and side.name]
    return f"Victory for {in_a_list(names) or 'an unseen side'}: {why}."


@singledispatch
def tell(event: Event, reader: Reader) -> Line | None:
    """Word an event that the reader witnessed. None leaves it out of the log."""
    raise NotImplementedError(f"{type(event).__name__} has no wording")


@tell.register
def _exchange_began(event: ExchangeBegan, reader: Reader) -> Line:
    return Line(spans(f"{reader.round_word.title()} {event.number}"), "heading")


def _told_for_an_ally(side: int, reader: Reader) -> bool:
    """Allies detect as one, so the GM is told only for the first of them."""
    return reader.is_gm and bool(reader.sides[side].allies & (1 << side) - 1)


@tell.register
def _detected(event: Detected, reader: Reader) -> Line | None:
    if _told_for_an_ally(event.side, reader):
        return None
    return deed(reader.name(event.piece), "is spotted by ", reader.side(event.side), thread=SENSORS)


@tell.register
def _lost_contact(event: LostContact, reader: Reader) -> Line | None:
    if _told_for_an_ally(event.side, reader):
        return None
    name, side = reader.name(event.piece), reader.side(event.side)
    return deed(name, "fades from the sensors of ", side, thread=SENSORS)


@tell.register
def _left(event: Left, reader: Reader) -> Line:
    ship = event.ship
    word = f"{reader.name(ship).text} is out"
    wreck = Cue("wreck", ship.side, None, ship.id_for(reader.seat) or None, word=word)
    cues = (wreck,) if ship.status == "taken_out" else ()
    line = departure(reader.name(ship), f" {_LEAVING[ship.status]}.", ship.status, "G2")
    return replace(line, cues=cues)


def departure(ship: Span, words: str, status: str, rule: str) -> Line:
    """Tell how a ship leaves the fight. A wreck is told with the blow that made it."""
    lost = status in ("taken_out", "disabled", "boarded")
    moment = Moment("loss" if lost else "exit", ship.text, words.strip(" ."), ship.side)
    thread = SEQUEL if status in ("taken_out", "disabled") else ""
    quiet = status == "withdrawn"
    return Line(spans(ship, words), "harm", rule, thread=thread, moment=None if quiet else moment)


@tell.register
def _ended(event: Ended, reader: Reader) -> Line:
    outcome = reader.known_outcome(event.outcome)
    return Line(spans(result(reader, outcome, reader.lost_vips(outcome))), "result", "G3")


@tell.register
def _played_on(event: PlayedOn, reader: Reader) -> Line:
    return Line(spans("The GM sets the result aside, and play goes on."), "gm", "G3")


@tell.register
def _abandoned(event: Abandoned, reader: Reader) -> Line:
    text = (
        f"This release cannot finish the saved {reader.round_word}, so play goes on from the next."
    )
    return Line(spans(text), "gm", "G5")


@tell.register
def _edited(event: Edited, reader: Reader) -> Line:
    sentence = reader.edit_sentence(event, system_called(reader.system).edit_words)
    start, _, end = sentence.partition(SHIP)
    return Line(spans(start, reader.name(event.ship), end), "gm", "G5")


@tell.register
def _refitted(event: Refitted, reader: Reader) -> Line:
    deeds = refit_words(event, system_called(reader.system).edit_words)
    ship = Span(event.ship.name, event.ship.side)
    return Line(spans("On the sheet of ", ship, f", the GM {deeds}."), "gm", "G5")


@tell.register
def _joined(event: Joined, reader: Reader) -> Line:
    ship = reader.name(event.ship)
    moment = Moment("arrival", ship.text, "joins the fight", ship.side)
    if event.by_gm:
        return Line(spans("The GM brings in ", ship, "."), "gm", "G5", moment=moment)
    return replace(deed(ship, "joins the fight", thread=SENSORS, rule="G7"), moment=moment)


@tell.register
def _craft_launched(event: CraftLaunched, reader: Reader) -> Line:
    carrier, craft = reader.name(event.carrier), reader.name(event.ship)
    return deed(carrier, "launches ", craft, thread=orders_of(event.ship.side), rule="F21")


@tell.register
def _stalled(event: Stalled, reader: Reader) -> Line:
    quiet = f"Nothing has happened for {count(event.exchanges, reader.round_word)}"
    why = f": {_DEADLOCKS[event.deadlock]}" if event.deadlock else ""
    return Line(spans(f"{quiet}{why}. You can end the fight as a stand-off."), "gm", "G16")


@tell.register
def _wants_set(event: WantsSet, reader: Reader) -> Line:
    whose = (
        [Span(event.ship.name, event.side)]
        if event.ship
        else [Span("each ship of "), reader.side(event.side)]
    )
    wants = in_a_list(wants_words(event.targets, event.nerve, event.guards))
    return Line(spans("From now on, ", *whose, f" {wants}."), "gm", "G15")


@tell.register
def _reserved(event: Reserved, reader: Reader) -> Line:
    ship = Span(event.ship.name, event.ship.side)
    act = ("holds ", ship, " in reserve.") if event.held else ("strikes ", ship, " off.")
    return Line(spans("The GM ", *act), "gm", "G7")


@tell.register
def _changed_side(event: ChangedSide, reader: Reader) -> Line:
    goes = reader.name(event.ship), " goes over to ", reader.side(event.side), "."
    return Line(spans(*goes), "gm", "G5")


@tell.register
def _side_added(event: SideAdded, reader: Reader) -> Line:
    return Line(spans("The GM adds a side, ", reader.side(event.side), "."), "gm", "G5")


@tell.register
def _allied(event: Allied, reader: Reader) -> Line:
    side = reader.side(event.side)
    if event.ally is None:
        return Line(spans("No side is allied with ", side, " any longer."), "gm", "G6")
    return Line(spans(side, " and ", reader.side(event.ally), " are now allies."), "gm", "G6")


@tell.register
def _goal_set(event: GoalSet, reader: Reader) -> Line:
    goal = goal_words(reader.sides[event.side].goal, reader.round_word)
    return Line(spans("A new goal for ", reader.side(event.side), f": {goal}."), "gm", "G2")


@tell.register
def _clock_set(event: ClockSet, reader: Reader) -> Line:
    name, boxes = event.clock.name, event.clock.boxes
    starts = f"starts a clock, “{name}”, with {boxes} {'box' if boxes == 1 else 'boxes'}"
    act = starts if event.added else f"removes the clock “{name}”"
    return Line(spans(f"The GM {act}."), "gm", "G8")


@tell.register
def _ticked(event: Ticked, reader: Reader) -> Line:
    clock = event.clock
    state = f"{clock.filled} of {clock.boxes}"
    full = None if clock.left else Moment("clock", clock.name, "The clock is full")
    if event.by_gm:
        return Line(spans(f"The GM sets “{clock.name}” to {state}."), "gm", "G8", moment=full)
    if full:
        return Line(spans(f"The clock “{clock.name}” is full."), "harm", "G8", moment=full)
    return deed(Span(f"“{clock.name}”"), f"stands at {state}", thread=CLOCKS, rule="G8")


@tell.register
def _noted(event: Noted, reader: Reader) -> Line:
    return Line(spans(f"The GM writes notes on {event.about or 'the encounter'}."), "gm", "G9")
