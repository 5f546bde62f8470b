"""Phrases that both the screen and the log use."""

from collections.abc import Sequence

from farway.engine import Goal


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}" if amount == 1 else f"{amount} {noun}s"


def in_a_list(names: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def goal_words(goal: Goal, round_word: str) -> str:
    return {
        "defeat": "Defeat the enemy",
        "escape": "Get away",
        "reach": f"Reach {goal.place}",
        "board": f"Board {' or '.join(goal.targets) or 'an enemy ship'}",
        "destroy": f"Destroy {in_a_list(goal.targets) or 'a ship'}",
        "survive": f"Survive {count(goal.exchanges, round_word)}",
        "protect": f"Protect {goal.ship or 'an ally'}",
    }[goal.kind]


def wants_words(targets: Sequence[str] | None, nerve: str | None, guards: str | None) -> list[str]:
    """Say what a captain wants (G15). What is None is left unsaid."""
    said = [] if nerve is None else [f"is {nerve}"]
    if targets is not None:
        said.append(f"goes for {', then '.join(targets)}" if targets else "picks its own targets")
    return said + ([] if guards is None else [f"guards {guards or 'nothing'}"])
