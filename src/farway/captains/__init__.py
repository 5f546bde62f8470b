"""Computer players. Each system's module lists its own in `CAPTAINS`, by level."""

from typing import Final

from farway.captains.captain import Captain, Order, at_random
from farway.systems import part_for

__all__ = ["LEVELS", "Captain", "Order", "captain_for", "level_played"]

LEVELS: Final = ("random", "rookie", "veteran", "ace")


def level_played(control: str) -> str:
    """The level that plays for a side: the one that its `control` names, else veteran."""
    return control if control in LEVELS else "veteran"


def captain_for(system: str, control: str) -> Captain:
    captains: dict[str, Captain] = {"random": at_random, **part_for(__name__, system).CAPTAINS}
    return captains[level_played(control)]
