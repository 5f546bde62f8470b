"""How far weapons and sensors reach, and when a ship is far enough to break off."""

from collections.abc import Iterable
from typing import Any, Final

from farway.systems.fate.state.sheet import MOST, Weapon
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.options import ZoneNumbers
from farway.systems.zones.state.pieces import ZoneShip

_LONGEST: Final = {"point_defense": 0, "tractor": 0, "beam": 2, "torpedo": 4, "missile": 6}
_BANDS_PER_DELAY: Final = 2
BREAK_OFF: Final = 7


def reach(numbers: ZoneNumbers, weapon: Weapon) -> tuple[int, int]:
    """Z5, F12: a weapon's shortest and longest range."""
    if weapon.range:
        return int(weapon.range[0]), int(weapon.range[-1])
    if weapon.kind == "spinal":
        return numbers.spinal_least, numbers.spinal_most
    return 0, _LONGEST[weapon.kind]


def missile_delay(bands: int) -> int:
    """Z6: in how many exchanges a missile arrives."""
    return max(bands - 1, 0) // _BANDS_PER_DELAY


def sensor_reach(observer: ZoneShip, size: int) -> int:
    """Z9: how many bands away a ship detects something of this size. Its own band, always."""
    rating = observer.sensor_rating()
    return -MOST if rating is None else 2 * rating + size - observer.size


def in_range(battle: ZoneBattle, ship: ZoneShip, weapon: Weapon, target: Any) -> bool:
    least, most = reach_at(battle, weapon, target)
    return least <= battle.chart.steps[ship.zone][target.zone] <= most


def reach_at(battle: ZoneBattle, weapon: Weapon, target: Any) -> tuple[int, int]:
    """Give a weapon's `reach` against a target, which may be open only from nearer (F18)."""
    least, most = reach(battle.numbers, weapon)
    if isinstance(target, ZoneShip) and target.hit_from:
        return least, min(most, int(target.hit_from))
    return least, most


def breaks_off_by_distance(battle: ZoneBattle) -> bool:
    return not battle.map and battle.options.edges == "open"


def way_out(battle: ZoneBattle, zone: int, foes: Iterable[int]) -> int:
    """Count the steps from a zone to breaking off, if enemies in these zones stand still."""
    steps = battle.chart.steps[zone]
    ways = [steps[end] + 1 for end in battle.chart.exits if battle.options.edges == "open"]
    if breaks_off_by_distance(battle) and (near := [steps[foe] for foe in foes]):
        ways.append(BREAK_OFF - min(near))
    return min(ways, default=MOST)


def breaking_off(battle: ZoneBattle) -> list[int]:
    """Z8: the ships that are far enough from everyone else, or whose whole alliance is."""
    ships = [ship for ship in battle.fighting() if not ship.part_of]
    zones = [ship.zone for ship in ships]
    if not (ships and breaks_off_by_distance(battle)) or max(zones) - min(zones) < BREAK_OFF:
        return []
    gone = []
    for side in range(len(battle.sides)):
        fleet = [ship for ship in ships if not battle.hostile(side, ship.side)]
        enemies = [ship for ship in ships if battle.hostile(side, ship.side)]
        clear = [s for s in fleet if all(battle.distance(s, foe) >= BREAK_OFF for foe in enemies)]
        if len(clear) < len(fleet):
            clear = [
                s
                for s in clear
                if all(battle.distance(s, f) >= BREAK_OFF for f in fleet if f is not s)
            ]
        if enemies and not battle.ward(side):
            own = [ship for ship in clear if ship.side == side and not ship.fixed]
            gone += [ship.id for ship in own if not _has_business(battle, ship, enemies)]
    return gone


def _has_business(battle: ZoneBattle, ship: ZoneShip, enemies: list[ZoneShip]) -> bool:
    """Whether it has a clear run to its goal, or has come for something that cannot leave."""
    if (goal := battle.goal_zone(ship.side, ship.zone)) is None:
        return battle.sides[ship.side].goal.attacks and any(enemy.fixed for enemy in enemies)
    return not any(enemy.zone in battle.chart.way(ship.zone, goal)[:-1] for enemy in enemies)
