"""Sides and their goals (G1, G2).

A side is known by its index. A set of sides is a bit mask, since every event carries one.
"""

from typing import Final, Literal

from msgspec import Struct

GoalKind = Literal["escape", "reach", "survive", "board", "defeat"]

Seat = int | None
"""Whose eyes: a side's index, or `GM`."""

GM: Final = None
EVERYONE: Final = -1
GM_ONLY: Final = 0


def among(seat: Seat, sides: int) -> bool:
    """Whether a seat is in a mask of sides. The GM is in every one."""
    return seat is None or bool(sides >> seat & 1)


class Goal(Struct, frozen=True):
    kind: GoalKind = "defeat"
    place: str = ""
    exchanges: int = 0


class Side(Struct, frozen=True):
    name: str
    goal: Goal = Goal()
    control: str = "players"
    """Who plays it at first: `players`, `gm` or a captain's level."""
