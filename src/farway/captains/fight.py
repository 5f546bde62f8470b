"""Captains play an encounter to its end."""

from collections.abc import Iterator, Sequence
from random import Random

from farway.captains.captain import Captain
from farway.engine import Answer, Decision, Encounter, Progress, answer, view


def fight(encounter: Encounter, captains: Sequence[Captain], seed: int | str) -> Iterator[Progress]:
    """Yield each step. There is a captain for each side, and the seed fixes everything."""
    dice, whim = Random(f"dice {seed}"), Random(f"captains {seed}")
    while encounter.pending:
        ask = encounter.pending[0]
        given: Answer
        if isinstance(ask, Decision):
            seen = view(encounter, ask.side)
            decision = seen.asks[0]
            assert isinstance(decision, Decision)
            given = captains[ask.side](seen, decision, whim).answer
        else:
            given = ask.dice.throw(dice)
        encounter, events = answer(encounter, ask.id, given)
        yield encounter, events
