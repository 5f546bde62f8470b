"""The roll of a Scan for hidden ships. Each system says what the total finds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from farway.engine import Choice
from farway.fate.contest import Contest
from farway.fate.deed import Action, Hand
from farway.fate.sheet import NOTICE
from farway.fate.ship import FateShip
from farway.fate.sums import action_effort

if TYPE_CHECKING:
    from farway.fate.battle import FateBattle


class Scanning(Action):
    """It is always offered, as offering it only when a ship is hidden would say that one is."""

    act = "scan"
    skill = NOTICE
    one_outcome = False

    def choices(self, hand: Hand[FateBattle, FateShip]) -> list[Choice]:
        return [Choice(self.act)]

    def contest(self, battle: FateBattle, ship: FateShip, crew: int, choice: Choice) -> Contest:
        scanning = action_effort(battle, ship, crew, NOTICE, "overcome")
        return Contest(choice, (scanning,), ship.sheet_seen_by())
