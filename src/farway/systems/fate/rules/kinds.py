"""The kinds of thing that dice are rolled for, and the actions that a character can take."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from farway.engine import Referee
from farway.systems.fate.rules.ladder import STYLE, grade
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest

B_co = TypeVar("B_co", covariant=True)
S_co = TypeVar("S_co", covariant=True)
DIRECTING, SUPPORT, OTHER, GUNS = range(4)


class Actor(Struct, Generic[B_co, S_co], frozen=True, gc=False):
    """A character about to act, and what most actions need to know, worked out once."""

    battle: B_co
    ship: S_co
    crew: int
    is_pilot: bool
    skills: tuple[str, ...]
    """Those that it may act with in this phase."""
    enemies: Sequence[S_co]


class ContestKind:
    """The rules of one kind of contest. It holds no state: a battle lists them by `act`."""

    act: ClassVar[str]
    rule: ClassVar[str]
    one_outcome: ClassVar[bool] = True
    """False where it is the totals that count, and not the shifts."""
    defended: ClassVar[bool] = False
    """Whether an opponent who succeeds with style earns a boost."""
    among_friends: ClassVar[bool] = False
    """Whether its target may be a ship that is no enemy (G6)."""

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        """What these totals would come to, as far as roller `index` can tell.

        An invoke that cannot change this is not asked about.
        """
        if not self.one_outcome:
            return totals[index]
        return grade(contest.shifts(totals)), self.defended and stylish_defender(contest, totals)

    def trade(self, battle: FateBattle, contest: Contest) -> bool | None:
        """Whether a shift goes for a boost, or None if that is the attacker's to choose (F3)."""
        return False

    def finish(self, ref: Referee[Any], contest: Contest) -> None:
        raise NotImplementedError


class Action(ContestKind):
    """What a character can do on their turn (F10)."""

    skill: ClassVar[str | None]
    """Which phase it belongs to in phased play (F11); None if it may come in any."""
    phased_only: ClassVar[bool] = False
    personal: ClassVar[bool] = False
    """Its choices depend on who acts. Those of any other are listed once for the whole crew."""
    rank: ClassVar[int] = OTHER
    """A ship's orders are carried out from the lowest rank up."""

    @cached_property
    def plainly(self) -> tuple[ActionChoice]:
        """Its choices, if there is just one way to do it."""
        return (ActionChoice(self.act),)

    def choices(self, actor: Actor[Any, Any]) -> Sequence[ActionChoice]:
        """From what the ship's side knows, and no more."""
        raise NotImplementedError

    def contest(self, battle: Any, ship: Any, crew: int, choice: ActionChoice) -> Contest | None:
        """The roll that it calls for, if any. Odds are worked out from this too."""
        return None

    def take(self, ref: Referee[Any], ship: Any, crew: int, choice: ActionChoice) -> None:
        """Whatever happens at once, before any roll."""


def stylish_defender(contest: Contest, totals: list[int]) -> int | None:
    """The index of a roller that defended with style, and so earns a boost (F3)."""
    if contest.ruling is None:
        for index in range(1, len(totals)):
            roller = contest.rollers[index]
            if totals[index] - totals[0] >= STYLE and roller.ship and roller.skill:
                return index
    return None
