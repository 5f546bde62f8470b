"""A roll in hand: who rolls what, against what, and for what."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import NOBODY, Part, total
from farway.engine.fields import OWN, PUBLIC, SHEET
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import Purpose, Weapon


class Roller(Struct, frozen=True, gc=False):
    """One party's roll."""

    piece: int
    side: Annotated[int, PUBLIC]
    ship: int
    """Whose crew may invoke for it, if any."""
    crew: Annotated[int, SHEET]
    skill: Annotated[str, PUBLIC]
    parts: Annotated[tuple[Part, ...], SHEET]
    dice: Annotated[tuple[int, ...] | None, PUBLIC] = None
    """None until they fall. Empty for a standing total, such as an Evade."""
    seen_by: int = -1
    """The sides that see it, of those that see the contest. If its own does not, the GM rolls."""
    tickable: Annotated[tuple[str, ...], OWN] = ()
    """Stunts that apply only if ticked (F8)."""
    thrown: Annotated[bool, PUBLIC] = False
    """Dice have fallen, even if a reroll is now awaited."""
    paid: tuple[tuple[int, str], ...] = ()
    """The owner and name of each aspect that has been paid for (F5)."""
    purpose: Annotated[Purpose, PUBLIC] = "story"
    offered: Annotated[tuple[int, ...], OWN] = ()
    """The crewmates who each offer it a fate point (F5)."""
    invokes: Annotated[int, PUBLIC] = 0
    ruled: Annotated[bool, PUBLIC] = False
    """The GM has set its total, so it neither rolls nor invokes (G5)."""

    @property
    def total(self) -> int:
        found = sum(self.dice) if self.dice else 0
        for part in self.parts:
            found += part.value
        return found


class Stakes(Struct, frozen=True, gc=False):
    """The Weapon and Armor ratings of an attack."""

    weapon: Annotated[tuple[Part, ...], PUBLIC] = ()
    armor: Annotated[tuple[Part, ...], PUBLIC] = ()
    grapples: Annotated[bool, PUBLIC] = False
    wingmen: Annotated[int, PUBLIC] = 0
    """What gets through the Armor is doubled, by at most so much (F20)."""
    times: Annotated[int, PUBLIC] = 1
    """How many craft a blast strikes (F25)."""
    payload: Annotated[Weapon | None, PUBLIC] = None
    """The weapon, if it does more or less than plain harm (F25)."""

    @property
    def ignores(self) -> tuple[str, ...]:
        return self.payload.ignores if self.payload else ()

    @property
    def only_touches(self) -> bool:
        """Whether a hit is all that it is after, and harm is not."""
        return self.grapples or bool(self.payload and self.payload.harmless)


class Contest(Struct, frozen=True, gc=False):
    choice: ActionChoice
    """What is being tried. Its `act` names the kind that settles it."""
    rollers: tuple[Roller, ...]
    """The first acts, and the rest oppose it."""
    seen_by: int
    difficulty: Annotated[tuple[Part, ...] | None, PUBLIC] = None
    stakes: Annotated[Stakes | None, PUBLIC] = None
    trade: Annotated[bool | None, PUBLIC] = None
    """Whether the attacker gives up a shift for a boost, once it has said (F3)."""
    vetoed: tuple[tuple[int, str], ...] = ()
    ruling: Annotated[int | None, PUBLIC] = None
    """The shifts that the GM has put in place of the dice's (G5)."""

    @property
    def actor(self) -> Roller:
        return self.rollers[0]

    def totals(self) -> list[int]:
        rollers = self.rollers
        if len(rollers) <= 2:  # Nearly all are, and are spared a comprehension's frame.
            return [rollers[0].total, rollers[-1].total] if rollers[1:] else [rollers[0].total]
        return [roller.total for roller in rollers]

    def shifts(self, totals: list[int] | None = None) -> int:
        """F2, on the present totals or on supposed ones."""
        if self.ruling is not None:
            return self.ruling
        totals = totals or self.totals()
        if self.difficulty is not None:
            return totals[0] - max([total(self.difficulty), *totals[1:]])
        return totals[0] - max(totals[1:]) if len(totals) > 1 else totals[0]

    def index_of(self, piece: int) -> int | None:
        for index, roller in enumerate(self.rollers):
            if roller.piece == piece != NOBODY:
                return index
        return None

    def with_roller(self, index: int, roller: Roller) -> "Contest":
        rollers = list(self.rollers)
        rollers[index] = roller
        return replace(self, rollers=tuple(rollers))
