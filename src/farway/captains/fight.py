"""Captains play an encounter to its end."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from farway.captains.captain import Captain, Intent
from farway.engine import Ask, Decision, Encounter, Progress, answer, command, view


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
    """What answers each first open question of one fight, in turn: a captain's intent, or dice."""
    dice, whim = Random(f"dice {seed}"), Random(f"captains {seed}")
    last, asks = Intent(0, ""), iter(tuple[Ask, ...]())

    def order_for(encounter: Encounter) -> Intent:
        nonlocal last, asks
        ask, planned = encounter.pending[0], next(asks, None)
        if not isinstance(ask, Decision):
            return Intent(ask.dice.throw(dice), "")
        if last.for_crewmate and isinstance(planned, Decision) and planned.id == ask.id:
            last = last.for_crewmate(planned)
        else:
            seen = view(encounter, ask.side)
            decision, asks = seen.asks[0], iter(seen.asks[1:])
            assert isinstance(decision, Decision)
            last = captains[ask.side](seen, decision, whim)
        return last

    return order_for
