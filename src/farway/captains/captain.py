"""What a computer player is."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct

from farway.engine import Answer, Command, Decision, View


class Intent(Struct, frozen=True):
    """What a captain does about one decision, and why."""

    answer: Answer
    reason: str
    """One line for the GM."""
    command: Command | None = None
    """If set, it is given in place of the answer, as when a captain concedes."""
    deferred: bool = False
    """Other ships may act before it is carried out, so its reason waits for the ship's own roll."""
    routine: bool = False
    """Its reason is given on request, but would only clutter the log."""
    speaker: str = ""
    """The character whose reason it is, if the log names them and not their ship."""
    answer_stands: bool = False
    """The command only prepares for the answer, which is then asked for again."""
    for_crewmate: "Callable[[Decision], Intent] | None" = None
    """Once this is given, it answers the view's next decision, so a crew is planned as one."""


Captain = Callable[[View[Any], Decision, Random], Intent]
"""It gets its side's view, one of that view's decisions, and a generator that rolls no dice."""


def at_random(view: View[Any], decision: Decision, rng: Random) -> Intent:
    return Intent(rng.randrange(len(decision.choices)), "On a whim.")
