"""The rookie in range zones."""

from random import Random
from typing import Final

from farway.captains.captain import Intent
from farway.engine import Decision, View
from farway.systems.fate.captains import rookie_habit
from farway.systems.fate.captains.worth import worth_chasing
from farway.systems.zones.rules.movement import Course
from farway.systems.zones.rules.ranges import reach
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip

_STALE: Final = 6
_LOOK: Final = 3
"""Exchanges given to each band."""


def rookie(view: View[ZoneBattle], decision: Decision, rng: Random) -> Intent:
    battle = view.battle
    if decision.topic != "move":
        return rookie_habit(battle, decision)
    ship = battle.ships.get(decision.piece)
    if ship is None:
        return Intent(0, "Keep it running.")
    choice, reason = _course(battle, ship)
    if choice in decision.choices:
        return Intent(decision.choices.index(choice), reason)
    return Intent(0, "Nowhere better to be.")


def _step(way: int) -> Course:
    return Course("move", way=1 if way > 0 else -1) if way else Course("hold")


def _lead(battle: ZoneBattle, ship: ZoneShip) -> int:
    """Where they were last seen or, once that is stale, each band of cover in turn."""
    marks = [mark for mark in battle.marks if mark.observer == ship.side]
    cover = [zone for zone in range(1, battle.options.bands + 1) if battle.cover_in(zone)]
    if cover and not (marks and battle.exchange - marks[-1].exchange <= _STALE):
        return cover[battle.exchange // _LOOK % len(cover)]
    return marks[-1].zone if marks else (battle.options.bands + 1) // 2


def _course(battle: ZoneBattle, ship: ZoneShip) -> tuple[Course, str]:
    goal, bands = battle.sides[ship.side].goal.kind, battle.options.bands
    if (place := battle.goal_zone(ship.side, ship.zone)) is not None:
        return _step(place - ship.zone), "Straight for our goal."

    enemies = worth_chasing(battle, ship.side, battle.enemies(ship.side))
    enemy = min(enemies, key=lambda one: abs(one.zone - ship.zone), default=None)
    if (ward := battle.ward(ship.side)) and (enemy is None or abs(ward.zone - ship.zone) > 1):
        return _step(ward.zone - ship.zone), f"Stay with {ward.name}."
    outward = 1 if 2 * ship.zone > bands else -1
    if goal == "escape":
        return _step((enemy and ship.zone - enemy.zone) or outward), "Away from them."
    if enemy is None:
        if goal == "survive":
            return _step(0), "No enemy in sight."
        return _step(_lead(battle, ship) - ship.zone), "Go and find them."

    gap = enemy.zone - ship.zone
    if goal == "board":
        return _step(gap), "Close to grapple." if gap else "Stay alongside."
    armed = [one for one in ship.weapons if one.ammo != 0 and one.kind != "tractor"]
    if goal == "survive" or not armed:
        return _step(0), "Hold, and let them come."
    # The weapon that never runs dry sets the range; ordnance can be fired on the way in.
    main = max(armed, key=lambda one: (one.ammo is None, one.kind != "point_defense", one.rating))
    least, most = reach(battle.numbers, main)
    if abs(gap) > most:
        return _step(gap), f"Close until {main.name} bears."
    if abs(gap) < least:
        return _step(-gap or -outward), f"Open the range for {main.name}."
    return _step(0), "We are in range."
