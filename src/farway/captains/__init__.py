"""Computer players. Each system has its own, by level."""

from typing import Final

from farway.captains.captain import Captain, Intent, at_random
from farway.systems import system_called

__all__ = ["LEVELS", "Captain", "Intent", "captain_for", "level_played"]

LEVELS: Final = ("random", "rookie", "veteran", "ace")


def level_played(control: str) -> str:
    """The level that plays for a side: the one that its `control` names, else veteran."""
    return control if control in LEVELS else "veteran"


def captain_for(system: str, control: str) -> Captain:
    captains: dict[str, Captain] = {"random": at_random, **system_called(system).captains}
    return captains[level_played(control)]
