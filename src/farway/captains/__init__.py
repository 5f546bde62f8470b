"""Computer players. Each system has its own, by level."""

from collections.abc import Sequence
from typing import Final

from farway.captains.captain import Captain, Intent, at_random
from farway.systems import system_called

__all__ = ["LEVELS", "Captain", "Intent", "captain_for", "handed_to", "level_played"]

LEVELS: Final = ("random", "rookie", "veteran", "ace")


def level_played(control: str) -> str:
    """The level that plays for a side: the one that its `control` names, else veteran."""
    return control if control in LEVELS else "veteran"


def handed_to(controls: Sequence[str], levels: Sequence[str]) -> dict[int, str]:
    """By side, each level that was forecast in place of the scenario's, unless players have it."""
    return {
        side: level_played(level)
        for side, (control, level) in enumerate(zip(controls, levels, strict=False))
        if control != "players" and level_played(level) != level_played(control)
    }


def captain_for(system: str, control: str) -> Captain:
    captains: dict[str, Captain] = {"random": at_random, **system_called(system).captains}
    return captains[level_played(control)]
