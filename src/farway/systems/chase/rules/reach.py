"""What one ship's guns can do to another, and from where (G15, G16)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from farway.engine import total
from farway.systems.chase.rules.bands import Band, bands
from farway.systems.chase.rules.gunnery import bears, goal_at
from farway.systems.chase.rules.harm import SIDES, volley
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.options import ChaseNumbers
from farway.systems.chase.state.ship import SHOOT, ChaseShip, Gun

_SCRATCH: Final = 1 / 15
"""Guns that average less damage than this in a turn cannot hurt."""
PATIENCE: Final = 60
"""Guns that would take more turns than this to disable a ship cannot beat it."""


@lru_cache(maxsize=4096)
def _by_band(
    skill: int, guns: tuple[Gun, ...], armor: int, sides: int, numbers: ChaseNumbers, evasion: int
) -> dict[Band, float]:
    return {
        band: volley(
            total(goal_at(skill, band, evasion, numbers.evasion_step)),
            tuple([gun for gun in guns if bears(gun, band)]),
            armor,
            sides,
        )[0]
        for band in bands(numbers)
    }


def damage_by_band(
    battle: Chase, ship: ChaseShip, target: ChaseShip, evasion: int = 0
) -> dict[Band, float]:
    """Give the mean damage of a turn's fire in each band, from Contact outward."""
    options = battle.options
    sides = SIDES[options.effect_dice]
    return _by_band(ship.rating(SHOOT), ship.weapons, target.armor, sides, options.numbers, evasion)


def best_damage(battle: Chase, ship: ChaseShip, target: ChaseShip) -> float:
    return max(damage_by_band(battle, ship, target).values()) if ship.weapons else 0.0


def best_band(battle: Chase, ship: ChaseShip, target: ChaseShip) -> Band:
    """Find the band in which a ship's guns do most. Of equals, it is the nearest."""
    damage = damage_by_band(battle, ship, target)
    return max(damage, key=damage.__getitem__)


def can_hurt(battle: Chase, ship: ChaseShip, target: ChaseShip) -> bool:
    return best_damage(battle, ship, target) >= _SCRATCH


def can_beat(battle: Chase, ships: Iterable[ChaseShip], target: ChaseShip) -> bool:
    """Say whether these ships together could disable another, each at the range that suits it."""
    return PATIENCE * sum([best_damage(battle, ship, target) for ship in ships]) >= target.vitality


def stands_off(battle: Chase, hunter: ChaseShip) -> bool:
    """Say whether a hunter must win by its guns, and would lose most of their power at Contact."""
    if not hunter.weapons or battle.sides[hunter.side].goal.kind not in ("defeat", "destroy"):
        return False
    contact, *further = damage_by_band(battle, hunter, battle.ships[battle.quarry]).values()
    return any(gun.range for gun in hunter.weapons) and 2 * contact < max(further)
