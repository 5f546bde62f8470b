"""Captains play an encounter to its end."""

from collections.abc import Iterator, Sequence
from random import Random

from farway.captains.captain import Captain
from farway.engine import Decision, Encounter, Progress, answer, command, view


def fight(encounter: Encounter, captains: Sequence[Captain], seed: int | str) -> Iterator[Progress]:
    """Yield each step. There is a captain for each side, and the seed fixes everything."""
    dice, whim = Random(f"dice {seed}"), Random(f"captains {seed}")
    while encounter.pending:
        ask = encounter.pending[0]
        if isinstance(ask, Decision):
            seen = view(encounter, ask.side)
            decision = seen.asks[0]
            assert isinstance(decision, Decision)
            order = captains[ask.side](seen, decision, whim)
            if order.command:
                progress = command(encounter, order.command, ask.side)
            else:
                progress = answer(encounter, ask.id, order.answer)
        else:
            progress = answer(encounter, ask.id, ask.dice.throw(dice))
        encounter = progress[0]
        yield progress
