"""A track: one-point boxes that a setting gives to every ship (F22)."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from farway.engine.fields import EDITABLE, PUBLIC, RESETS

MOST_BOXES: Final = 20
Boxes = Annotated[int, Meta(ge=0, le=MOST_BOXES)]
Look = Literal["gauge", "shield", "heat", "power"]


class Track(Struct, frozen=True, gc=False):
    """The battle has the setting's, and each ship has its own copy to mark."""

    name: Annotated[str, PUBLIC]
    boxes: Annotated[Boxes, PUBLIC, EDITABLE]
    marked: Annotated[Boxes, PUBLIC, EDITABLE, RESETS] = 0
    absorbs: Annotated[bool, PUBLIC] = False
    regains: Annotated[int, PUBLIC] = 0
    overflow: Annotated[bool, PUBLIC] = False
    clears: Annotated[str, PUBLIC] = "none"
    """The least rest that clears it (G10)."""
    look: Annotated[Look, PUBLIC] = "gauge"

    @property
    def left(self) -> int:
        return max(self.boxes - self.marked, 0)

    @property
    def drains(self) -> bool:
        """It is spent, and reads as what is left. Heat, and a gauge that overflows, build up."""
        return not (self.look == "heat" or (self.look == "gauge" and self.overflow))
