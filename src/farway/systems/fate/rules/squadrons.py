"""Many craft as one piece (F20)."""

from typing import Final

from msgspec.structs import replace

from farway.systems.fate.state.ship import FateShip

BOX: Final = 3
"""Each of a craft's boxes absorbs up to so many shifts."""


def _boxes_each(squadron: FateShip) -> int:
    return max(len(squadron.stress), 1)


def boxes_left(squadron: FateShip) -> int:
    return squadron.craft * _boxes_each(squadron) - sum(squadron.stress)


def thinned(squadron: FateShip, hit: int) -> FateShip:
    """Return a squadron after a hit. A craft is lost with its last box, and the next takes over."""
    each, left = _boxes_each(squadron), max(boxes_left(squadron) + hit // -BOX, 0)
    craft = -(-left // each)
    stress = tuple([box < craft * each - left for box in range(len(squadron.stress))])
    return replace(squadron, craft=craft, stress=stress)
