"""The keys that name tracks and effects, which orders, weapons, stunts and parts share."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Final, Literal, get_args

from pydantic import Field

from farway.engine.fields import bounds
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault, of_the_file
from farway.scenario.values import Name, keyed, one_of, whole
from farway.scenario.words import match, match_name, quoted, suggest
from farway.systems.fate.state.effect import NUMBERS
from farway.systems.fate.state.sheet import FATE, Fit, Grant, Number, Rating, Tally
from farway.systems.fate.state.track import MOST_BOXES

_KEYED: Final = keyed(
    "each track needs a number.", of_the_file("Write them like {Heat: 2}.", "Add each by itself.")
)
ByTrack = Annotated[dict[Name, Annotated[int, whole(0, MOST_BOXES)]], _KEYED]


def track_called(typed: str, scenario: Any, *others: str) -> str:
    """Give the name of a track, or one of the other words, or else the name as typed."""
    return match_name(typed, scenario.track_names) or match(typed, others) or typed


def tally(typed: dict[str, int] | None, scenario: Any) -> Tally:
    pairs = (typed or {}).items()
    return tuple((track_called(name, scenario, FATE), boxes) for name, boxes in pairs if boxes)


def unknown_tracks(
    entry: Entry, key: str, names: Iterable[str] | None, scenario: Any, *others: str
) -> Iterator[Fault]:
    known = [*scenario.track_names, *others]
    for name in names or ():
        if track_called(name, scenario, *others) not in known:
            fix = (
                suggest(name, known)
                if scenario.track_names
                else "Add it to the tracks, or choose a setting that has it."
            )
            yield entry.fault(key, f"There is no track called {quoted(name)}.", fix)


class Moving(Entry):
    noun: ClassVar[str] = "an effect"

    moves: Annotated[Literal[Fit, Number], one_of((*NUMBERS, *get_args(Fit)))]
    """A number, such as armor, or the rolls with a purpose, such as attack."""
    by: int | str

    def check_moves_something(self, scenario: Any) -> Iterator[Fault]:
        if not self.by:
            fix = "Give another number, or remove it."
            yield self.fault("by", "An effect of 0 moves nothing.", fix)


class GrantEntry(Moving):
    by: Annotated[int, whole(*bounds(Rating))]
    """How far it moves it."""

    def grant(self) -> Grant:
        return Grant(self.moves, self.by)


class Costing(Entry):
    costs: ByTrack = Field(default_factory=dict)
    """The boxes of each track that it marks, and any fate points, whether or not it works."""
    uses: Annotated[int, whole(1, 99)] | None = None
    """How many times it can be used in a fight."""

    def check_costs(self, scenario: Any) -> Iterator[Fault]:
        yield from unknown_tracks(self, "costs", self.costs, scenario, FATE)
