"""What the engine asks of a rule system."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from farway.engine.ask import Decision
from farway.engine.battle import Battle
from farway.engine.lull import Deadlock, Headway
from farway.engine.outcome import Outcome
from farway.engine.piece import Renumbering, Ship
from farway.engine.side import Goal, GoalKind, Seat
from farway.engine.step import Command, Step
from farway.systems import system_called

if TYPE_CHECKING:
    from farway.engine.referee import Referee

B = TypeVar("B", bound=Battle)


class Rules(ABC, Generic[B]):
    """One system's rules. It holds no state: that is all in the battle."""

    @abstractmethod
    def set_up(self, ref: Referee[B], /) -> None:
        """Make the first sightings, and put what precedes the first exchange on the agenda."""

    @abstractmethod
    def exchange_steps(self, battle: B, /) -> tuple[Step, ...]:
        """One exchange. It must ask for something while any ship is in the fight."""

    @abstractmethod
    def known_to(self, battle: B, side: int, /) -> B:
        """The battle as a side knows it, under its own ids. Build it with `fields.known`."""

    @abstractmethod
    def filled_in(self, known: B, decision: Decision, guess: Any, /) -> tuple[B, tuple[Step, ...]]:
        """A whole battle that fits a known one, and the rest of its exchange from the decision."""

    @abstractmethod
    def outcome(self, battle: B, /) -> Outcome | None:
        """None while the fight goes on."""

    def offers(self, known: B, seat: Seat, /) -> list[Command]:
        """The commands that suit this moment, in the battle that the seat knows."""
        return []

    def goals(self, battle: B, side: int, /) -> list[Goal]:
        """Those that a side could have, the usual one first. None has a number or targets."""
        found = [Goal("defeat"), Goal("escape"), Goal("board"), Goal("destroy"), Goal("survive")]
        found += [Goal("reach", place) for place in battle.place_names()]
        return found + [
            Goal("protect", ship=ship.name)
            for ship in battle.roster().values()
            if ship.crewed and battle.sides[side].allies >> ship.side & 1
        ]

    def can_name(self, battle: B, kind: GoalKind, side: int, enemy: Ship, /) -> bool:
        """Say whether a side could be out to destroy, or to board, this enemy (G12)."""
        return True

    def senseless(self, battle: B, ship: Ship, key: str, value: str, /) -> str:
        """Say why one of a captain's wants can mean nothing for its ship, if that is so (G15)."""
        return ""

    def headway(self, battle: B, seat: Seat, /) -> Headway | None:
        """Measure the fight by what a seat detects. With None, no exchange is quiet (G16)."""
        return None

    def deadlock(self, battle: B, /) -> Deadlock:
        """Say why a fight has gone quiet."""
        return ""

    def work_spots(self, battle: B, /) -> list[str]:
        """Name the places and ships at which a clock could be worked (G13)."""
        return []

    def clock_difficulty(self, battle: B, /) -> int:
        """Of working a clock that names none (G8)."""
        return 0

    def get_away(self, ref: Referee[B], ship: int, /) -> None:
        """A clock takes a ship out of the fight, and so to wherever it was bound (G8)."""
        bound = ref.battle.sides[ref.battle.ships[ship].side].goal.kind == "reach"
        ref.leave([ship], "arrived" if bound else "escaped")

    def part_ways(self, ref: Referee[B], ship: int, /) -> None:
        """A ship is about to change sides. End what it did for the old one, or refuse."""

    def renumber(self, ref: Referee[B], ship: int, moves: Renumbering, /) -> None:
        """A ship's crew or weapons are about to move. Move what others keep of them, or refuse."""

    def admit(self, ref: Referee[B], ship: int, /) -> None:
        """Do for a ship that has just joined what `set_up` does for each, before `review`."""

    def review(self, ref: Referee[B], /) -> None:
        """Put right whatever follows from a ship having left, joined, moved or changed."""

    def abandon_exchange(self, ref: Referee[B], /) -> None:
        """A save's agenda is lost. Clear whatever its steps had left half done."""

    def wrap_up(self, ref: Referee[B], /) -> None:
        """Do what the rules leave until after the encounter."""


_BY_BATTLE: dict[type[Battle], Rules[Any]] = {}


def rules_of(battle: Battle) -> Rules[Any]:
    try:
        return _BY_BATTLE[type(battle)]
    except KeyError:
        return _BY_BATTLE.setdefault(type(battle), system_called(battle.system).rules)
