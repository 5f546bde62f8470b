"""The options of a chase scenario."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from farway.scenario.base import Limit, Options, Scenario, SideEntry
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault
from farway.scenario.nodes import Node
from farway.scenario.numbers import Overrides
from farway.scenario.values import Reads, number, one_of, whole
from farway.systems.chase.rules.bands import bands
from farway.systems.chase.state.options import ChaseNumbers, ChaseOptions, Opens, Role

_START_WORDS: Final = one_of(["spot", *(band.name.lower() for band in bands(ChaseNumbers()))])
_RANGE: Final = whole(0, 500)


def _start(node: Node) -> Any:
    return (_START_WORDS if number(node) is None else _RANGE).read(node)


Start = Annotated[int | str, Reads(_start, {"anyOf": [_RANGE.schema, _START_WORDS.schema]})]
EffectDice = Literal["d20", "d6"]


def beyond_farway(entry: Entry, start: int | str | None, numbers: ChaseNumbers) -> Iterator[Fault]:
    if isinstance(start, int) and start > numbers.farway_reach:
        cause = f"A hunter at range {start} is beyond Farway, and has already lost its quarry."
        yield entry.fault("start", cause, f"Use a range from 0 to {numbers.farway_reach}.")


class ChaseOptionsEntry(Options):
    limit: Limit = 100
    """The turn after which a chase between captains is a draw. Live play has no limit."""
    start: Start = "spot"
    """The starting range: a number, a band's name for its middle, or spot to roll for it."""
    unseen: Annotated[Role, one_of(Role)] = ChaseOptions().unseen
    """With start: spot, who sees the other first, and so is looked for: hunter or quarry."""
    safety_opens_range: Annotated[Opens, one_of(Opens)] = ChaseOptions().safety_opens_range
    """How many of the points of a Safety order may also open the range: all, half or none."""
    effect_dice: Annotated[EffectDice, one_of(EffectDice)] = ChaseOptions().effect_dice
    """The dice for damage and armor."""
    numbers: Annotated[ChaseNumbers, Overrides()] = ChaseNumbers()
    """House rules for the numbers that the book leaves open."""

    def check_start(self, scenario: Scenario) -> Iterator[Fault]:
        yield from beyond_farway(self, self.start, self.numbers)

    def check_unseen(self, scenario: Scenario) -> Iterator[Fault]:
        if self.unseen == "quarry" and self.start != "spot":
            cause = "An unseen quarry must be looked for, but the starting range is set."
            yield self.fault("unseen", cause, 'Make "start" spot, or leave "unseen" out.')

    def check_bands(self, scenario: Scenario) -> Iterator[Fault]:
        for inner, outer in pairwise(bands(self.numbers)):
            if outer.high <= inner.high:
                cause = f"{outer.name} ends at {outer.high}, no further out than {inner.name}."
                fix = f"Make {outer.name.lower()}_reach more than {inner.high}."
                yield self.fault("numbers", cause, fix)


class ChaseBase(Scenario):
    """This base holds as much of a scenario as a ship's entry reads."""

    options: ChaseOptionsEntry = Field(default_factory=ChaseOptionsEntry)

    def role_of(self, ship: object) -> str:
        side: Any = next(side for side in self.sides if any(ship is one for one in side.ships))
        return str(side.role)

    def quarry_side(self) -> SideEntry:
        return next(side for side in self.sides if getattr(side, "role", "") == "quarry")
