"""A clock: boxes that fill, and what happens when they are full (G8)."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from farway.engine.fields import PUBLIC
from farway.engine.piece import NOBODY

CLOCK_LIMIT: Final = 50
Boxes = Annotated[int, Meta(ge=1, le=40)]
Difficulty = Annotated[int, Meta(ge=-20, le=20)]
Then = Literal["", "escape", "arrive", "win"]


class Clock(Struct, frozen=True):
    name: Annotated[str, PUBLIC]
    boxes: Annotated[Boxes, PUBLIC]
    filled: Annotated[int, PUBLIC] = 0
    ship: int = NOBODY
    skill: Annotated[str, PUBLIC] = ""
    """What that ship's crew work it with. With none, a box fills as each exchange ends."""
    difficulty: Annotated[Difficulty | None, PUBLIC] = None
    """With none, it is as hard as any order."""
    then: Annotated[Then, PUBLIC] = ""
    brings: int = NOBODY
    """The reserve that arrives."""
    winner: Annotated[int | None, PUBLIC] = None
    secret: Annotated[bool, PUBLIC] = False
    at: Annotated[str, PUBLIC] = ""
    """The name of the place or ship where it must be worked, if any (G13)."""
    side: Annotated[int | None, PUBLIC] = None
    """With no ship of its own, any ship of this side may work it there."""

    @property
    def left(self) -> int:
        return self.boxes - self.filled
