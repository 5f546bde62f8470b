"""An ace's instincts, before it plays anything out."""

from typing import Any, Final

from farway.systems.fate.captains.veteran import Veteran
from farway.systems.fate.state.choices import ActionChoice

_TASTES: Final = {
    "jink": 0.3,
    "advantage": 2.0,
    "launch": 1.8,
    "line_up": 1.8,
    "jury_rig": 1.5,
    "repair": 1.3,
}
"""How far a veteran misjudges each order, as found by playing the two against each other."""


class Bold(Veteran):
    """It never gives in, presses the attack, and cares nothing for stations."""

    off_station = 1.0
    gives_in = False

    def worth(self, ship: Any, crew: int, choice: ActionChoice) -> float:
        plain = super().worth(ship, crew, choice)
        return plain * _TASTES.get(choice.act, 1)
