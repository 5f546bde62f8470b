"""What an encounter needs next: decisions and rolls."""

from itertools import product
from random import Random
from typing import Final, Literal

from msgspec import Struct

from farway.engine.piece import NOBODY

Answer = int | str | tuple[float, ...]
"""The index of a choice, a typed name, a bounded value, or the faces of dice."""


class Choice(Struct, frozen=True, gc=False, omit_defaults=True):
    """One thing that may be chosen. What the numbers mean depends on `act`."""

    act: str
    target: int = NOBODY
    """A piece. The only field that is an id, so the only one that views translate."""
    item: int = 0
    amount: int = 0
    text: str = ""
    skill: str = ""
    values: tuple[float, ...] = ()
    speaks_for: Literal["", "ship", "side"] = ""
    """Set if it also gives up the turns of the rest of the crew, or of the side."""


class Decision(Struct, frozen=True, gc=False, tag="decision"):
    id: str
    side: int
    piece: int
    topic: str
    choices: tuple[Choice, ...]
    crew: int | None = None
    """Who aboard must choose, if it is one character's choice."""
    facts: tuple[int | str, ...] = ()
    """What the chooser is told, such as the size of a hit. Never an id."""
    bounds: tuple[float, ...] = ()
    """If given, a value within them may be answered in place of a choice."""
    nameable: bool = False
    """A typed name may be answered in place of a choice."""
    moot: bool = False
    """The first choice is as good as any, so nobody need be asked."""


class Dice(Struct, frozen=True):
    count: int
    low: int
    high: int

    def throw(self, rng: Random) -> tuple[int, ...]:
        if self == FATE_DICE:
            return _FATE_THROWS[int(rng.random() * len(_FATE_THROWS))]
        draw, low, faces, thrown = rng.random, self.low, self.high - self.low + 1, []
        for _ in range(self.count):
            thrown.append(low + int(draw() * faces))
        return tuple(thrown)


FATE_DICE: Final = Dice(4, -1, 1)
_FATE_THROWS: Final = tuple(product((-1, 0, 1), repeat=4))


class Roll(Struct, frozen=True, gc=False, tag="roll"):
    id: str
    side: int | None
    """Who rolls, and alone is told of it. None is the GM, behind the screen."""
    piece: int
    purpose: str
    dice: Dice
    crew: int | None = None


Ask = Decision | Roll
