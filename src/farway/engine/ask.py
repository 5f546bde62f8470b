"""What an encounter needs next: decisions and rolls."""

from itertools import product
from random import Random
from typing import Annotated, Any, Final, Generic, Literal

from msgspec import Struct
from typing_extensions import TypeVar

from farway.engine.fields import PUBLIC
from farway.engine.piece import NOBODY

Answer = int | str | tuple[float | str, ...]
"""The index of a choice, or several; a typed name, alone or after the index of the choice that it
renames; a bounded value; or the faces of dice."""


class Choice(Struct, frozen=True, gc=False, omit_defaults=True):
    """One thing that may be chosen. A subclass adds what else its acts need to say."""

    act: Annotated[str, PUBLIC]
    target: int = NOBODY
    """A piece. No other field may be an id, as views translate only this one."""

    def idea(self) -> "Choice":
        """Itself, without details that a captain who looks ahead need not try one by one."""
        return self

    def speaks_for(self) -> Literal["", "ship", "side"]:
        """Whose turns it gives up besides the chooser's: the rest of the crew's, or the side's."""
        return ""


class Named(Choice, frozen=True, kw_only=True):
    """A name, suggested or typed."""

    act: str = "name"
    name: str


class Valued(Choice, frozen=True, kw_only=True):
    """Numbers given in place of a choice. The step that asked must check them."""

    act: str = "value"
    values: tuple[float, ...]


class Several(Choice, frozen=True, kw_only=True):
    """Choices made at once, in the order given. The step that asked must check that they agree."""

    act: str = "several"
    choices: tuple[Any, ...]


C_co = TypeVar("C_co", bound=Choice, covariant=True, default=Any)


class Decision(Struct, Generic[C_co], frozen=True, gc=False, tag="decision"):
    id: str
    side: int
    piece: int
    topic: str
    choices: tuple[C_co, ...]
    crew: int | None = None
    """Who aboard must choose, if it is one character's choice."""
    facts: tuple[int | str, ...] = ()
    """What the chooser is told, such as the size of a hit. Never an id."""
    bounds: tuple[float, ...] = ()
    """If given, a value within them may be answered in place of a choice."""
    nameable: bool = False
    """Its choices are `Named`, and any may be given a typed name."""
    moot: bool = False
    """The first choice is as good as any, so nobody need be asked."""
    several: bool = False
    """More than one choice may be answered."""


class Deed(Struct, frozen=True):
    """What was chosen, for whom, and when."""

    exchange: int
    ship: int
    crew: int | None
    topic: str
    act: str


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


class Counted(tuple[int, ...]):
    """Real dice of which only a count is known. Lowest faces stand for those that scored."""


SCORED: Final = -1
BLANK: Final = 0
"""What to keep and show of `Counted` dice, in place of faces that nobody need have rolled."""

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
    thrower: tuple[int, int] | None = None
    """The ship and character who roll, where `piece` is whom they roll against. No side sees it."""


Ask = Decision | Roll
