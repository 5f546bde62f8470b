"""An ace's instincts, before it plays anything out."""

from typing import Any, Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.systems.fate.captains.veteran import Veteran
from farway.systems.fate.rules.orders import EffectOrder
from farway.systems.fate.state.choices import ActionChoice

# How far a veteran misjudges each thing, as found by playing the two against each other.
_ACTIONS: Final = {"advantage": 2.0, "launch": 1.8, "jury_rig": 1.5, "repair": 1.3}
_EFFECTS: Final = {("defend", "holder"): 0.3, ("attack", "giver"): 1.8}
"""These go by what an order's first effect moves, and whom it helps."""


class Bold(Veteran):
    """An ace presses the attack, and cares nothing for stations."""

    off_station = 1.0

    def intent(self) -> Intent:
        return replace(super().intent(), for_crewmate=None)  # Each order is played out afresh.

    def worth(self, ship: Any, crew: int, choice: ActionChoice) -> float:
        return super().worth(ship, crew, choice) * _ACTIONS.get(choice.act, 1)

    def taste(self, order: EffectOrder) -> float:
        point = order.order.point
        return _EFFECTS.get((point.moves, point.helps), 1) if point else 1
