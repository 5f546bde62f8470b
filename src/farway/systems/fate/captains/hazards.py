"""What a hazard costs a captain (T1)."""

from collections.abc import Iterable
from typing import Final

from farway.engine import total
from farway.systems.fate.captains.worth import toll
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.hazards import hazard_harm
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest

_DRONE: Final = 1.0


def hazard_toll(battle: FateBattle, contest: Contest, shifts: int) -> float:
    """Of a ship's roll with so many shifts."""
    ship = battle.ships[contest.actor.piece]
    if not ship.crewed:
        return _DRONE * (shifts < 0)
    return toll(soak_of(battle, ship), total(hazard_harm(battle, contest, shifts)))


def risk(battle: FateBattle, contests: Iterable[Contest]) -> float:
    """What a ship must expect to lose by these rolls."""
    return sum(
        [
            chance * hazard_toll(battle, contest, shifts)
            for contest in contests
            for shifts, chance in contest_odds(contest).items()
            if shifts < 0
        ]
    )
