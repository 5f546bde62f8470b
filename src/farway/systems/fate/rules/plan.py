"""The orders that a crew has given: which goes first, and what each does to the rest (F10)."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, takewhile
from typing import TypeVar

from msgspec.structs import replace

from farway.engine import total
from farway.systems.fate.rules.costs import overflow
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.rules.offers import actor_for, is_allowed
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.ship import FateShip

S = TypeVar("S", bound=FateShip)
Future = tuple[float, FateBattle]
"""A chance, and how things would then stand."""
Rolls = list[tuple[float, Contest]]


def having_acted(ship: S, crew: int, contest: Contest | None) -> S:
    """The ship without the help (F6) and the direction (F15) that a character's action uses."""
    helping, effects = ship.activity.helping, ship.effects
    if contest and helping:
        helping = tuple([pair for pair in helping if pair[1] != contest.actor.skill])
        ship = replace(ship, activity=replace(ship.activity, helping=helping))
    kept = tuple([effect for effect in effects if effect.when.crew != crew or effect.until])
    return replace(ship, effects=kept) if len(kept) < len(effects) else ship


def is_possible(battle: FateBattle, turn: Turn) -> bool:
    assert turn.choice
    actor = actor_for(battle, battle.ships[turn.ship], turn.crew)
    offered = turn.choice in action_of(battle, turn.choice.act).choices(actor)
    return offered and is_allowed(battle, actor.ship, turn.crew, turn.choice)


class Plan:
    """The orders given in one battle. A turn that it is asked about must hold a choice."""

    def __init__(self, battle: FateBattle) -> None:
        self.battle = battle
        self._rolls: dict[tuple[int, Turn], tuple[FateBattle, Contest | None]] = {}
        self._prepared: dict[Turn, FateBattle] = {}

    @cached_property
    def _futures(self) -> Callable[[tuple[Turn, ...]], list[Future]]:
        return cache(self._play_out)

    @cached_property
    def _at_best(self) -> Callable[[tuple[Turn, ...]], list[FateBattle]]:
        return cache(self._play_at_best)

    def in_order(self, turns: Sequence[Turn]) -> Iterator[Turn]:
        """The turns by rank, except that an order goes before any roll that it could move."""
        waiting = sorted(turns, key=lambda turn: self._action(turn).rank)

        def placed(turn: Turn) -> Iterator[Turn]:
            waiting.remove(turn)
            for other in waiting.copy():
                if other in waiting and self._moves(other, turn) and not self._moves(turn, other):
                    yield from placed(other)
            yield turn

        while waiting:
            yield from placed(waiting[0])

    def futures(self, turn: Turn) -> list[Future]:
        """Each way that the orders already given may leave things for this one's roll."""
        earlier = self._before(turn)
        stages, needed = self._at_best(earlier), [turn]
        # Only those that bear on it are played out, as each multiplies the futures.
        for place in reversed(range(len(earlier))):
            before, after = stages[place : place + 2]
            if any(self.roll(before, later) != self.roll(after, later) for later in needed):
                needed.append(earlier[place])
        return self._futures(tuple(needed[:0:-1]))

    def rolls(self, turn: Turn) -> Rolls:
        """Each roll that an order may come to, with its chance if the order stays possible."""
        found = [(p, roll) for p, battle in self.futures(turn) if (roll := self.roll(battle, turn))]
        possible = sum([p for p, _ in found])
        return [(p / possible, roll) for p, roll in found]

    def ship_before(self, turn: Turn) -> FateShip:
        """The ship as an order will find it, if all that go before it succeed."""
        return self._at_best(self._before(turn))[-1].ships[turn.ship]

    def overflow_from(self, turn: Turn) -> int:
        """Give the harm that an order adds to the overflow of all that are given (F22)."""
        without = [other for other in self._given(turn) if other is not turn]
        return max(self._overflow(self._given(turn)) - self._overflow(without), 0)

    def _overflow(self, turns: Sequence[Turn]) -> int:
        ordered, harm = tuple(self.in_order(turns)), 0
        for turn, battle in zip(ordered, self._at_best(ordered), strict=False):
            assert turn.choice
            ship = battle.ships[turn.ship]
            if (thing := self._action(turn).price(ship, turn.choice)) and is_possible(battle, turn):
                harm += total(overflow(ship, thing.costs))
        return harm

    def roll(self, battle: FateBattle, turn: Turn) -> Contest | None:
        """An order's roll as things then stand. It has none if it has become impossible."""
        if (key := (id(battle), turn)) not in self._rolls:
            assert turn.choice
            action, ship = action_of(battle, turn.choice.act), battle.ships[turn.ship]
            possible = is_possible(battle, turn)
            roll = action.roll_ahead(battle, ship, turn.crew, turn.choice) if possible else None
            self._rolls[key] = battle, roll  # The battle is kept so that its id is not used again.
        return self._rolls[key][1]

    def _action(self, turn: Turn) -> Action:
        assert turn.choice
        return action_of(self.battle, turn.choice.act)

    def _given(self, turn: Turn) -> list[Turn]:
        turns = [turn if other.crew == turn.crew else other for other in self.battle.turns]
        return [other for other in turns if other.choice]

    def _before(self, turn: Turn) -> tuple[Turn, ...]:
        return tuple(takewhile(lambda other: other is not turn, self.in_order(self._given(turn))))

    def _moves(self, first: Turn, second: Turn) -> bool:
        if not self._action(first).could_move(self._action(second)):
            return False
        if first not in self._prepared:
            self._prepared[first] = _after(self.battle, first, STYLE)
        if (after := self._prepared[first]) is self.battle:
            return False
        return self.roll(after, second) not in (None, self.roll(self.battle, second))

    def _carry_out(self, battle: FateBattle, turn: Turn, shifts: int = STYLE) -> FateBattle:
        after = _after(battle, turn, shifts)
        ship = after.ships[turn.ship]
        acted = having_acted(ship, turn.crew, self.roll(battle, turn))
        return after if acted is ship else after.with_ship(acted)

    def _play_at_best(self, turns: tuple[Turn, ...]) -> list[FateBattle]:
        return list(accumulate(turns, self._carry_out, initial=self.battle))

    def _play_out(self, turns: tuple[Turn, ...]) -> list[Future]:
        if not turns:
            return [(1.0, self.battle)]
        futures: list[Future] = []
        for chance, battle in self._futures(turns[:-1]):
            roll = self.roll(battle, turns[-1])
            results: list[Future] = []
            for shifts, p in contest_odds(roll).items() if roll else [(0, 1.0)]:
                after = self._carry_out(battle, turns[-1], max(-1, min(shifts, STYLE)))
                same = results.pop()[0] if results and results[-1][1] == after else 0.0
                results.append((same + chance * p, after))
            futures += results
        return futures


def _after(battle: FateBattle, turn: Turn, shifts: int) -> FateBattle:
    assert turn.choice
    if not is_possible(battle, turn):
        return battle
    action, ship = action_of(battle, turn.choice.act), battle.ships[turn.ship]
    if (thing := action.price(ship, turn.choice)) and thing.costs:
        battle = battle.with_ship(ship := ship.marking(thing.costs))
    after: FateBattle = action.after(battle, ship, turn.crew, turn.choice, shifts)
    return after
