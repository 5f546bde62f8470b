"""Captains play an encounter to its end."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from farway.captains.captain import Captain, Intent
from farway.engine import Decision, Encounter, Progress, answer, command, view


def fight(encounter: Encounter, captains: Sequence[Captain], seed: int | str) -> Iterator[Progress]:
    """Yield each step. There is a captain for each side, and the seed fixes everything."""
    order_for = orders(captains, seed)
    while encounter.pending:
        ask, order = encounter.pending[0], order_for(encounter)
        if order.command:
            progress = command(encounter, order.command, ask.side)
        else:
            progress = answer(encounter, ask.id, order.answer)
        encounter = progress[0]
        yield progress


def orders(captains: Sequence[Captain], seed: int | str) -> Callable[[Encounter], Intent]:
    """What answers each first open question of one fight: a captain's order, or dice."""
    dice, whim = Random(f"dice {seed}"), Random(f"captains {seed}")

    def order_for(encounter: Encounter) -> Intent:
        ask = encounter.pending[0]
        if not isinstance(ask, Decision):
            return Intent(ask.dice.throw(dice), "")
        seen = view(encounter, ask.side)
        decision = seen.asks[0]
        assert isinstance(decision, Decision)
        return captains[ask.side](seen, decision, whim)

    return order_for
