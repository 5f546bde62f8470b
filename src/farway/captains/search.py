"""Looking ahead through the real engine, on a budget of steps so that seeds repeat."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from farway.captains.captain import Captain, Intent
from farway.engine import (
    Answer,
    Choice,
    Decision,
    Encounter,
    Refused,
    View,
    answer,
    guessed_encounter,
)

_Dice = dict[tuple[int, int, str, int], tuple[int, ...]]


def distinct_ideas(
    decision: Decision, ranked: Iterable[tuple[float, int]], most: int = 3
) -> list[int]:
    """The best few choices that differ in more than the skill that they use."""
    ideas: dict[Choice, int] = {}
    for _, index in ranked:
        ideas.setdefault(decision.choices[index].idea(), index)
    return list(ideas.values())[:most]


class Search(Struct, frozen=True):
    policy: Captain
    """How everyone is expected to play from here."""
    guess: Callable[[View[Any], Decision, Random], object]
    """What might be out of sight, for `guessed_encounter`."""
    prospects: Callable[[Any, int], float]
    """A side's rough chance to win from a battle, from 0 to 1."""
    steps: int
    exchanges: int
    """How many more end before a future is judged."""
    caution: float = 1.0
    """By how many standard errors the first candidate must be beaten."""

    def improve(
        self, view: View[Any], decision: Decision, candidates: Sequence[Answer], rng: Random
    ) -> Intent | None:
        """An order for the candidate that beats the first, if one does."""
        best, chance = self.best(view, decision, candidates, rng)
        reason = f"Played out, this does best: about {chance:.0%} to win."
        return Intent(candidates[best], reason) if best else None

    def best(
        self, view: View[Any], decision: Decision, candidates: Sequence[Answer], rng: Random
    ) -> tuple[int, float]:
        """The index of the best candidate, and its prospects. The first is the one to beat."""
        results: dict[int, list[float]] = {index: [] for index in range(len(candidates))}
        spent = 0
        while spent < self.steps and len(results) > 1:
            start = guessed_encounter(view, decision, self.guess(view, decision, rng))
            # Each candidate meets the same guess and the same dice, so luck mostly cancels.
            dice: _Dice = {}
            for index, seen in results.items():
                value, steps = self._future(start, decision, candidates[index], dice, rng)
                seen.append(value)
                spent += steps
            if spent * 2 > self.steps and len(results) > 2:
                del results[min(list(results)[1:], key=lambda index: sum(results[index]))]
        if not results[0]:
            return 0, self.prospects(view.battle, decision.side)
        best = max(results, key=lambda index: self._margin(results[index], results[0]))
        return best, fmean(results[best])

    def _margin(self, values: list[float], first: list[float]) -> float:
        gains = [value - other for value, other in zip(values, first, strict=True)]
        if len(gains) < 3:
            return 0.0
        return fmean(gains) - self.caution * stdev(gains) / float(len(gains) ** 0.5)

    def _future(
        self, start: Encounter, decision: Decision, given: Answer, dice: _Dice, rng: Random
    ) -> tuple[float, int]:
        try:
            encounter = _answered(start, decision, given)
        except Refused:
            return 0.0, 1
        horizon = start.battle.completed + self.exchanges
        thrown: dict[tuple[int, int, str], int] = {}
        steps = 1
        # One future may not eat the whole budget, however many ships there are.
        while (
            encounter.pending and encounter.battle.completed < horizon and steps < self.steps // 4
        ):
            ask = encounter.pending[0]
            if isinstance(ask, Decision):
                # Nothing guessed is secret, so the policy is spared the cost of a view.
                given = self.policy(View(ask.side, encounter.battle, (ask,), None), ask, rng).answer
            else:
                roll = (
                    encounter.battle.exchange,
                    ask.piece,
                    f"{ask.purpose}{ask.dice.count}/{ask.dice.high}",
                )
                thrown[roll] = count = thrown.get(roll, 0) + 1
                given = dice.get((*roll, count)) or dice.setdefault(
                    (*roll, count), ask.dice.throw(rng)
                )
            encounter = answer(encounter, ask.id, given)[0]
            steps += 1
        if outcome := encounter.outcome:
            return 0.5 if outcome.winner is None else float(outcome.won_by(decision.side)), steps
        return self.prospects(encounter.battle, decision.side), steps


def _answered(start: Encounter, decision: Decision, given: Answer) -> Encounter:
    """A guessed fight's twin of a decision may list its choices otherwise, so they go by value."""
    for twin in start.pending:
        if isinstance(twin, Decision) and twin.piece == decision.piece:
            if not isinstance(given, int):
                return answer(start, twin.id, given)[0]
            if decision.choices[given] in twin.choices:
                return answer(start, twin.id, twin.choices.index(decision.choices[given]))[0]
    raise Refused("That choice does not exist in the guessed fight.")
