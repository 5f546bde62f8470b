"""Computer players. Each system's module lists its own in `CAPTAINS`, by level."""

from typing import Final

from farway.captains.captain import Captain, Order, at_random
from farway.systems import part_for

__all__ = ["LEVELS", "Captain", "Order", "captain_for", "level_played"]

LEVELS: Final = ("random", "rookie", "veteran", "ace")


def _captains(system: str) -> dict[str, Captain]:
    return {"random": at_random, **part_for(__name__, system).CAPTAINS}


def level_played(system: str, control: str) -> str:
    """The level that plays for a side: the one named, else veteran, or the best below it."""
    wanted = LEVELS.index(control if control in LEVELS else "veteran")
    return next(level for level in LEVELS[wanted::-1] if level in _captains(system))


def captain_for(system: str, control: str) -> Captain:
    return _captains(system)[level_played(system, control)]
