"""What a forecast counts in both Fate systems."""

from typing import Final

from farway.fate.ship import FateShip

DAMAGE: Final = "takes a consequence"
ENDINGS: Final = ()
"""The endings that are listed even if no fight came to them."""


def health(ship: FateShip) -> int:
    """A ship that ends a fight with less of this was damaged."""
    return len(ship.free_slots())
