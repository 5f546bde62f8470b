"""What a weapon can fire at (C7, C10)."""

from farway.systems.chase.rules import duties
from farway.systems.chase.rules.bands import Band, band_at
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import SHOOT, ChaseShip, Gun


def band_between(battle: Chase, one: ChaseShip, other: ChaseShip) -> Band:
    return band_at((one if one.role == "hunter" else other).range, battle.options.numbers)


def bears(gun: Gun, band: Band) -> bool:
    """Whether a weapon has a shot to fire, and can fire it in this band."""
    in_range = not gun.range or band.name.lower() in gun.range
    return band.aim is not None and in_range and gun.ammo != 0


def can_fire(battle: Chase, ship: ChaseShip, weapon: int, target: ChaseShip) -> bool:
    """Hunters have a range only to the quarry and its escorts, so they never fire on each other."""
    return (
        ship.role != target.role
        and ship.in_play
        and target.in_play
        and battle.hostile(ship.side, target.side)
        and bears(ship.weapons[weapon], band_between(battle, ship, target))
        and not duties.away(ship, ship.helm.duties, SHOOT)
    )
