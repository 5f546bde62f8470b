"""An ace's instincts, before it plays anything out."""

from typing import Any, Final

from farway.systems.fate.captains.veteran import Veteran
from farway.systems.fate.captains.worth import INVOKE
from farway.systems.fate.state.choices import ActionChoice

_TASTES: Final = {"jink": 0.3, "advantage": 2.0}


class Bold(Veteran):
    """It never gives in, makes and spends invokes freely, and cares nothing for stations."""

    price = 0.8 * INVOKE
    off_station = 1.0
    gives_in = False

    def worth(self, ship: Any, crew: int, choice: ActionChoice) -> float:
        plain = super().worth(ship, crew, choice)
        return plain * _TASTES.get(choice.act, 1)
