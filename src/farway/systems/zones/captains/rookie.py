"""The rookie in range zones."""

from functools import partial
from random import Random
from typing import Final

from farway.captains.captain import Intent
from farway.engine import Decision, View
from farway.systems.fate.captains import rookie_habit
from farway.systems.fate.captains.mission import guns_of, is_restless, mission, worth_chasing
from farway.systems.fate.state.sheet import ORDNANCE
from farway.systems.zones.rules.movement import HOLD, Course
from farway.systems.zones.rules.ranges import reach, reach_at
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Place, ZoneShip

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


def _toward(battle: ZoneBattle, ship: ZoneShip, zone: int) -> Course:
    way = battle.chart.toward(ship.zone, zone) - ship.zone
    return Course("move", way=way) if way else HOLD


def _to(battle: ZoneBattle, ship: ZoneShip, spot: Place | ZoneShip) -> Course:
    zones = spot.zones if isinstance(spot, Place) else (spot.zone,)
    return _toward(battle, ship, battle.chart.nearest(ship.zone, zones))


def _away(battle: ZoneBattle, ship: ZoneShip, enemy: ZoneShip | None, *, leave: bool) -> Course:
    """Open the range or, to leave, make for the nearest exit that the enemy does not bar."""
    chart = battle.chart
    exits = chart.exits if leave else []
    if ship.zone in exits and (battle.map or not enemy or _is_cornered(battle, ship, enemy)):
        return Course("move", way=chart.outside(ship.zone) - ship.zone)
    if enemy and enemy.zone != ship.zone:
        exits = [end for end in exits if not chart.is_between(ship.zone, enemy.zone, end)] or exits
    if exits:
        return _toward(battle, ship, chart.nearest(ship.zone, exits))
    if enemy is None:
        return HOLD
    return _toward(
        battle, ship, max(chart.around(ship.zone), key=chart.steps[enemy.zone].__getitem__)
    )


def _is_cornered(battle: ZoneBattle, ship: ZoneShip, enemy: ZoneShip) -> bool:
    steps = battle.chart.steps[enemy.zone]
    return (
        ship.zone == enemy.zone
        or max(map(steps.__getitem__, battle.chart.around(ship.zone))) == steps[ship.zone]
    )


def _lead(battle: ZoneBattle, ship: ZoneShip) -> int:
    """Guess where they were last seen or, once that is stale, at each likely zone in turn."""
    chart, restless = battle.chart, is_restless(battle, ship.side)
    marks = [mark for mark in battle.marks if mark.observer == ship.side]
    stops = [zone for zone in chart.zones if battle.cover_in(zone)]
    if restless:
        stops += [zone for zone, one in chart.zones.items() if not one.links[1:] or battle.map]
    if stops and not (marks and battle.exchange - marks[-1].exchange <= _STALE):
        dwell = _LOOK + restless * max(chart.steps[stops[0]].values()) // 2
        return stops[battle.exchange // dwell % len(stops)]
    if marks:
        return marks[-1].zone
    return min(chart.zones, key=lambda zone: max(chart.steps[zone].values()))


def _course(battle: ZoneBattle, ship: ZoneShip) -> tuple[Course, str]:
    task = mission(battle, ship)
    if task.kind == "attend":
        return _to(battle, ship, task.post), task.reason
    if task.kind == "reach":
        goal = battle.goal_zone(ship.side, ship.zone) or ship.zone
        return _toward(battle, ship, goal), "Straight for our goal."
    enemies = battle.enemies(ship.side)
    if task.kind not in ("escape", "survive"):
        enemies = worth_chasing(battle, ship, enemies)
    enemy = min(enemies, key=partial(battle.distance, ship), default=None)
    if task.post:
        slack = leash(battle, ship) - battle.distance(ship, task.post)
        if enemy is None or slack < 0:
            return _to(battle, ship, task.post), f"Stay with {task.post.name}."
    if task.kind == "escape":
        return _away(battle, ship, enemy, leave=True), task.reason or "Away from them."
    if enemy is None:
        if task.kind == "survive":
            return HOLD, "No enemy in sight."
        return _toward(battle, ship, _lead(battle, ship)), "Go and find them."
    gap, closing = battle.distance(ship, enemy), _to(battle, ship, enemy)
    if task.kind == "board":
        return closing, "Close to grapple." if gap else "Stay alongside."
    if task.reason:
        return _away(battle, ship, enemy, leave=False), task.reason
    if task.kind == "survive" or not (armed := guns_of(battle, ship)):
        return HOLD, "Hold, and let them come."
    # The weapon that never runs dry sets the range; ordnance can be fired on the way in.
    main = max(armed, key=lambda one: (one.ammo is None, one.kind != "point_defense", one.rating))
    least, most = reach_at(battle, main, enemy)
    if gap > (least if is_restless(battle, ship.side) else most):
        if (
            ship.guards
            and task.post
            and battle.steps_to(ship.zone + closing.way, task.post) > leash(battle, ship)
        ):
            return HOLD, f"Stay with {task.post.name}."
        return closing, f"Close until {main.name} bears."
    if gap < least:
        return _away(battle, ship, enemy, leave=False), f"Open the range for {main.name}."
    return HOLD, "We are in range."


def leash(battle: ZoneBattle, ship: ZoneShip) -> int:
    """Say how many zones it may stray from what it protects. A guard keeps that under its guns."""
    guns = [gun for gun in guns_of(battle, ship) if gun.kind not in ORDNANCE] if ship.guards else []
    return max([reach(battle.numbers, gun)[1] for gun in guns], default=1)
