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
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.sheet import STATIONS, Purpose, Weapon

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
    """The character may act with these in this phase."""
    enemies: Sequence[S_co]


def fights_aboard(actor: Actor[Any, Any]) -> bool:
    """Whether the ship has boarders, or its own are aboard an enemy (F17)."""
    for enemy in actor.enemies:
        if enemy.boarders and enemy.boarders.ship == actor.ship.id:
            return True
    return bool(actor.ship.boarders)


class ContestKind:
    """The rules of one kind of contest. It holds no state: `kind_of` finds it by its `act`."""

    act: str
    rule: str
    one_outcome: ClassVar[bool] = True
    """This is false where it is the totals that count, and not the shifts."""
    defended: ClassVar[bool] = False
    """An opponent who succeeds with style earns a boost."""
    among_friends: ClassVar[bool] = False
    """Its target may be a ship that is no enemy (G6)."""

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
    """What a character can do on their turn (F10). A system narrows the battle and the ship."""

    skill: str | None
    """In phased play it belongs to this skill's phase, or with None to any (F11)."""
    purpose: Purpose = "story"
    phased_only: ClassVar[bool] = False
    boarding = False
    """It is offered only during a fight aboard (F17)."""
    personal = False
    """Its choices depend on who acts. Those of any other are listed once for the whole crew."""
    rank = OTHER
    """A ship's orders are carried out from the lowest rank up; see `Plan.in_order`."""
    rivals: frozenset[str] = frozenset()
    """No crewmate may give one of these orders as well."""

    @cached_property
    def station(self) -> str:
        """The station whose job it is, if any."""
        return next((post for post, skill in STATIONS.items() if skill == self.skill), "")

    def is_not_for(self, station: str) -> bool:
        """Whether it is the job of some other station than this one."""
        return station in STATIONS and self.station not in ("", station)

    @cached_property
    def plainly(self) -> tuple[ActionChoice]:
        """Its choices, if there is just one way to do it."""
        return (ActionChoice(self.act),)

    def choices(self, actor: Actor[Any, Any]) -> Sequence[ActionChoice]:
        """The ways to take it, from what the ship's side knows and no more."""
        raise NotImplementedError

    def price(self, ship: Any, choice: ActionChoice) -> Order | Weapon | None:
        """Give whatever holds its costs and uses, if it could have any (F24)."""
        return None

    def ends_silence(self, choice: ActionChoice) -> bool:
        return False

    def gives_away(self, choice: ActionChoice) -> bool:
        """Whether taking it shows which of two contacts is the ship, and which the decoy."""
        return self.ends_silence(choice)

    def take(self, ref: Referee[Any], ship: Any, crew: int, choice: ActionChoice) -> None:
        """Do whatever happens at once, before any roll."""

    def contest(self, battle: Any, ship: Any, crew: int, choice: ActionChoice) -> Contest | None:
        """The roll that it calls for, if any."""
        return None

    def roll_ahead(self, battle: Any, ship: Any, crew: int, choice: ActionChoice) -> Contest | None:
        """The roll that settles it, now or later. Buttons and captains take its odds from this."""
        return self.contest(battle, ship, crew, choice)

    def could_move(self, other: "Action") -> bool:
        """Whether `after` might change another action's roll. False spares working both out."""
        return True

    def after(self, battle: Any, ship: Any, crew: int, choice: ActionChoice, shifts: int) -> Any:
        """The battle as crewmates' rolls will find it, once this has got so many shifts.

        It is the very same battle if nothing that bears on them changes.
        """
        return battle


def stylish_defender(contest: Contest, totals: list[int]) -> int | None:
    """The index of a roller that defended with style, and so earns a boost (F3)."""
    if contest.ruling is None:
        for index in range(1, len(totals)):
            roller = contest.rollers[index]
            if totals[index] - totals[0] >= STYLE and roller.ship and roller.skill:
                return index
    return None
