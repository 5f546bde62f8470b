"""The keys of arrivals (G7) and clocks (G8)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Final, NamedTuple, cast

from farway.engine import NOBODY, Clock
from farway.engine.clock import Boxes, Difficulty, Then
from farway.engine.fields import bounds
from farway.engine.piece import CUE
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, Misread, of_the_file
from farway.scenario.goals import one_key, word_and_detail
from farway.scenario.nodes import Node
from farway.scenario.values import Flag, Name, Reads, Text, name, number, one_of, text, whole
from farway.scenario.words import fold, match_name, quoted, suggest

_EXCHANGE: Final = whole(1, 999)


def _arrival(node: Node) -> int:
    if fold(text(node)) == "cue":
        return CUE
    if number(node) is None:
        raise Misread(f"{quoted(text(node))} is neither a number nor cue.", "Write 3, or cue.")
    return int(_EXCHANGE.read(node))


_ARRIVAL: Final = {"anyOf": [_EXCHANGE.schema, {"enum": ["cue"]}]}
Arrival = Annotated[int, Reads(_arrival, _ARRIVAL, lambda when: when or "cue")]


class Upshot(NamedTuple):
    """What a full clock does, and to which ship or side."""

    kind: Then
    whom: str = ""


def _then(node: Node) -> Upshot:
    word, whom = word_and_detail(node, "a clock does one thing.", "{win: Raiders}")
    kind = cast("Then", one_of(("escape", "arrive", "win")).read(word))
    if kind == "escape":
        if text(whom):
            raise Misread(
                "escape takes nothing after it.",
                of_the_file('Name the ship with the key "ship".', "Choose it again."),
            )
        return Upshot(kind)
    if not text(whom):
        needs, example = ("a side", "Raiders") if kind == "win" else ("a ship", "Warrant")
        fix = of_the_file(f"Write it like {{{kind}: {example}}}.", "Choose it again.")
        raise Misread(f"{kind} needs {needs}.", fix)
    return Upshot(kind, name(whom))


_WHOM: Final = {"type": ["string", "number"]}
_THEN: Final = Reads(
    _then,
    {"anyOf": [{"enum": ["escape"]}, one_key("arrive", _WHOM), one_key("win", _WHOM)]},
    lambda then: {then.kind: then.whom} if then.whom else then.kind,
)


def unknown(entry: Entry, key: str, noun: str, typed: str, known: list[str]) -> Iterator[Fault]:
    """A fault, unless a name is one of those known."""
    if typed not in known:
        cause = f"There is no {noun} called {quoted(typed)}."
        yield entry.fault(key, cause, suggest(typed, known) if known else "Add it first.")


class ClockEntry(Entry):
    noun: ClassVar[str] = "a clock"

    name: Name
    boxes: Annotated[int, whole(*bounds(Boxes))] = 4
    filled: Annotated[int, whole(0, bounds(Boxes)[1])] = 0
    """How many are full as the fight opens."""
    ship: Text = ""
    """The ship whose clock it is, if any."""
    skill: Text = ""
    """That ship's crew fill it with this skill. With none, a box fills as each exchange ends."""
    difficulty: Annotated[int, whole(*bounds(Difficulty))] | None = None
    """How hard that roll is, if not as any order."""
    then: Annotated[Upshot, _THEN] | None = None
    """What happens when it is full. With nothing here, the GM says."""
    secret: Flag = False
    """Only the GM and that ship's side see it."""

    def fill(self, scenario: Any) -> None:
        self.ship = match_name(self.ship, scenario.ship_entries()) or self.ship
        self.skill = self.skill and scenario.skill_called(
            self.skill, scenario.ship_entries().get(self.ship)
        )
        if self.then and self.then.whom:
            names = scenario.side_names() if self.then.kind == "win" else scenario.ship_entries()
            self.then = Upshot(self.then.kind, match_name(self.then.whom, names) or self.then.whom)

    def clock(self, ships: Mapping[str, int], sides: list[str]) -> Clock:
        kind, whom = self.then or Upshot("")
        return Clock(
            self.name, self.boxes, self.filled, ships.get(self.ship, NOBODY), self.skill,
            self.difficulty, kind, ships[whom] if kind == "arrive" else NOBODY,
            sides.index(whom) if kind == "win" else None, self.secret,
        )  # fmt: skip

    def check_filled(self, scenario: Any) -> Iterator[Fault]:
        if self.filled >= self.boxes:
            yield self.fault("filled", "This clock is full already.", "Leave a box to fill.")

    def check_ship(self, scenario: Any) -> Iterator[Fault]:
        if self.ship:
            yield from unknown(self, "ship", "ship", self.ship, list(scenario.ship_entries()))
        elif self.skill and not getattr(self, "at", ""):
            yield self.fault("skill", "No ship's crew can work this clock.", "Name its ship.")
        elif self.then == Upshot("escape"):
            yield self.fault("then", "This clock has no ship to get away.", "Name its ship.")

    def check_difficulty(self, scenario: Any) -> Iterator[Fault]:
        if self.difficulty is not None and not self.skill:
            cause = "This clock has a difficulty, but no skill to roll against it."
            yield self.fault("difficulty", cause, "Give it a skill, or remove the difficulty.")

    def check_then(self, scenario: Any) -> Iterator[Fault]:
        kind, whom = self.then or Upshot("")
        if kind == "win":
            yield from unknown(self, "then", "side", whom, scenario.side_names())
        elif kind == "arrive":
            ships = scenario.ship_entries()
            yield from unknown(self, "then", "ship", whom, list(ships))
            if (
                whom in ships
                and ships[whom].arrives is None
                and not getattr(ships[whom], "aboard", "")
            ):
                cause = f"{quoted(whom)} is in the fight from the start."
                yield self.fault("then", cause, "Have it arrive on cue.")
