"""Sides and their goals (G1, G2, G6).

A side is known by its index. A set of sides is a bit mask, since every event carries one.
"""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from farway.engine.fields import PUBLIC

GoalKind = Literal["escape", "reach", "survive", "board", "defeat", "destroy", "protect"]

Control = Literal["players", "gm", "random", "rookie", "veteran", "ace"]
SIDE_LIMIT: Final = 16
"""The GM adds none beyond so many."""

Seat = int | None
"""Whose eyes: a side's index, or `GM`."""

GM: Final = None
EVERYONE: Final = -1
GM_ONLY: Final = 0


def only(side: int) -> int:
    """The mask that holds one side."""
    return 1 << side


def among(seat: Seat, sides: int) -> bool:
    """Whether a seat is in a mask of sides. The GM is in every one."""
    return seat is None or bool(sides >> seat & 1)


class Goal(Struct, frozen=True):
    kind: Annotated[GoalKind, PUBLIC] = "defeat"
    place: Annotated[str, PUBLIC] = ""
    exchanges: Annotated[int, PUBLIC] = 0
    ship: Annotated[str, PUBLIC] = ""
    """The name of the one to protect. `view` keeps it from enemies."""
    targets: Annotated[tuple[str, ...], PUBLIC] = ()
    """The names of all the ships to destroy, or of any one to board (G12)."""

    @property
    def detail(self) -> str | int | list[str]:
        """Its place, ships or number, if it has any."""
        targets = list(self.targets) if self.targets[1:] else "".join(self.targets)
        return self.place or self.ship or targets or self.exchanges

    @property
    def attacks(self) -> bool:
        """Whether it can be met only by doing something to an enemy."""
        return self.kind in ("defeat", "destroy", "board")


class Side(Struct, frozen=True):
    name: Annotated[str, PUBLIC]
    goal: Annotated[Goal, PUBLIC] = Goal()
    control: Annotated[str, PUBLIC] = "players"
    """Who plays it at first: `players`, `gm` or a captain's level."""
    allies: Annotated[int, PUBLIC] = 0
    """The other sides of its alliance. An ally's ally is an ally."""


def allied(sides: Sequence[Side], one: int, other: int) -> tuple[Side, ...]:
    """With two sides, and the allies of each, in one alliance."""
    team = 1 << one | 1 << other | sides[one].allies | sides[other].allies
    return tuple(
        replace(side, allies=team & ~(1 << index)) if team >> index & 1 else side
        for index, side in enumerate(sides)
    )


def apart(sides: Sequence[Side], one: int) -> tuple[Side, ...]:
    """With a side in no alliance."""
    return tuple(
        replace(side, allies=0 if index == one else side.allies & ~(1 << one))
        for index, side in enumerate(sides)
    )
