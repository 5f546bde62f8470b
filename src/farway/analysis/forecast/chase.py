"""What a forecast counts in a chase."""

from typing import Final

from farway.chase import ChaseShip
from farway.chase.ending import CHECKS

DAMAGE: Final = "takes damage"
ENDINGS: Final = (*CHECKS, "limit")


def health(ship: ChaseShip) -> int:
    return ship.vitality
