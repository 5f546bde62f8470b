"""The rookie on a vector diagram: it flies by the one-tap plots."""

from math import dist
from random import Random

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.engine import Choice, Decision, View
from farway.systems.fate.captains import rookie_habit
from farway.systems.fate.captains.mission import (
    Mission,
    guns_of,
    is_restless,
    mission,
    worth_chasing,
)
from farway.systems.fate.captains.worth import SHOTS
from farway.systems.fate.rules.turns import PASS
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.vectors.captains.hunting import hideouts, hunt
from farway.systems.vectors.captains.posts import is_out_of_reach, to_its_post
from farway.systems.vectors.captains.terrain import may_join
from farway.systems.vectors.geometry import between, is_closing, point
from farway.systems.vectors.rules.difficulty import BAND_NAMES, within
from farway.systems.vectors.rules.drones import DECOY
from farway.systems.vectors.rules.flight import safe_burn
from farway.systems.vectors.rules.foresight import flight_time
from farway.systems.vectors.rules.maneuvers import is_being_boarded
from farway.systems.vectors.rules.motion import has_gravity
from farway.systems.vectors.rules.plots import BRAKE, COAST, FLEE, Plot, first_burn, flight_of
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import CLOSE, LONG, MEDIUM
from farway.systems.vectors.state.pieces import VectorShip

Plan = tuple[Choice, str]


def rookie(view: View[VectorBattle], decision: Decision, rng: Random) -> Intent:
    battle = view.battle
    if decision.topic not in ("burn", "action"):
        return rookie_habit(battle, decision)
    ship = battle.ships[decision.piece]
    if decision.topic == "burn":
        task = mission(battle, ship)
        if ship.crewed and (errand := to_its_post(battle, ship, task)):
            burn = safe_burn(flight_of(battle, ship), errand[0])
            return Intent(point(burn) if burn else 0, errand[1])
    plans = _courses(battle, ship, task) if decision.topic == "burn" else _urgent(battle, ship)
    for choice, reason in plans:
        if choice in decision.choices and choice != COAST:
            return Intent(decision.choices.index(choice), reason)
    if decision.topic == "burn":
        return _off_the_plots(battle, ship, plans)
    worthwhile = [one if _worthwhile(battle, ship, one) else PASS for one in decision.choices]
    return rookie_habit(battle, replace(decision, choices=tuple(worthwhile)))


def _off_the_plots(battle: VectorBattle, ship: VectorShip, plans: list[Plan]) -> Intent:
    """It coasts, unless there is somewhere to look for the enemy, or a body in the way."""
    wanted, reason = 0j, dict(plans).get(COAST, "Nowhere better to be.")
    if not plans and ship.crewed:
        wanted, reason = hunt(battle, ship) or (wanted, reason)
    for plot, why in plans[:1]:
        # The ready-made plots are for the nearest enemy, and not for a ward or a farther prize.
        if isinstance(plot, Plot) and plot.target:
            wanted, reason = first_burn(battle, ship, plot, ship.delta_v) or 0j, why
    burn = safe_burn(flight_of(battle, ship), wanted)
    return Intent(point(burn) if burn else 0, "Pull up!" if burn and not wanted else reason)


def _courses(battle: VectorBattle, ship: VectorShip, task: Mission) -> list[Plan]:
    """The plots that it would like, best first."""
    goal = task.kind
    enemies = worth_chasing(battle, ship, battle.enemies(ship.side))
    enemy = min(enemies, key=lambda one: dist(one.position, ship.position), default=None)
    if ship.drone == "decoy":
        return [(FLEE, "Draw them off.")]
    if ship.drone:
        return [(Plot("hold_range", enemy.id, MEDIUM), "Watch them.")] if enemy else []
    if goal == "reach" and (place := battle.goal_place(ship.side)):
        return [(Plot("make_for", place=battle.places.index(place)), "Straight for our goal.")]
    if goal == "escape":
        return [(FLEE, task.reason or "Away from them.")]
    if stays_dark(battle, ship, enemy):
        return [(COAST, "Stay dark, and let them come.")]
    if enemy is None:
        if goal in ("defeat", "board") and (hideouts(battle) or is_restless(battle, ship.side)):
            return []
        return [(COAST if has_gravity(battle.places) else BRAKE, "No enemy in sight.")]
    if ship.dock:
        return [(COAST, "Stay docked.")]

    armed = guns_of(battle, ship)
    if goal == "board":
        plot, reason = Plot("match_course", enemy.id), "Come alongside to board."
    elif task.reason or not armed:
        return [
            (
                COAST if is_out_of_reach(battle, ship, task) else FLEE,
                task.reason or "We have nothing to fight with.",
            )
        ]
    elif goal == "survive":
        return [(COAST, "Hold, and let them come.")]
    else:
        # The weapon that never runs dry sets the range; ordnance can be fired on the way in.
        main = max(armed, key=lambda w: (w.kind != "point_defense", w.ammo is None, w.rating))
        adds = within(battle.numbers.by_band(main), enemy)
        bands = [(add, at) for at in (CLOSE, MEDIUM, LONG) if (add := adds[at]) is not None]
        plot, reason = Plot("match_course", enemy.id), f"Close until {main.name} bears."
        if bands:
            at = min(bands)[1]
            plot = Plot("hold_range", enemy.id, at)
            reason = f"{BAND_NAMES[at]} range suits {main.name}."
    if first_burn(battle, ship, plot, ship.delta_v) is not None:
        return [(plot, reason)]
    return [(Plot("intercept", enemy.id), "We have the fuel for one pass, at best.")]


def lies_in_wait(battle: VectorBattle, ship: VectorShip, enemy: VectorShip) -> bool:
    """Whether an enemy is coming on, and will be in range before it has got what it came for."""
    r, w = between(ship.position, enemy.position), between(ship.velocity, enemy.velocity)
    goal = battle.goal_place(enemy.side)
    slipping = (
        goal and dist(goal.position, enemy.position) - goal.reach < abs(r) - battle.numbers.medium
    )
    return abs(r) > battle.numbers.medium and is_closing(r, w) and not slipping


def stays_dark(battle: VectorBattle, ship: VectorShip, enemy: VectorShip | None) -> bool:
    if not ship.silent or is_restless(battle, ship.side):
        return False
    return lies_in_wait(battle, ship, enemy) if enemy else not _has_a_blind_side(battle, ship)


def _has_a_blind_side(battle: VectorBattle, ship: VectorShip) -> bool:
    """Whether it guards a station that is so near that it could hide an enemy's coming."""
    return battle.sides[ship.side].goal.attacks and any(
        dist(place.position, ship.position) - place.radius <= battle.numbers.close
        for place in battle.places
        if place.solid and place.kind == "station"
    )


def keeps_quiet(battle: VectorBattle, ship: VectorShip, shot: ActionChoice) -> bool:
    """A lurker's guns wait. Its ordnance does best at a ship that is coming on, unready."""
    target = battle.ships[shot.target]
    return shot.act != "launch" and stays_dark(battle, ship, target)


def _urgent(battle: VectorBattle, ship: VectorShip) -> list[Plan]:
    """Actions that come before any shot."""
    if ship.dock and is_being_boarded(battle, ship):
        return [(ActionChoice("undock", ship.dock.partner), "Shake the boarders off.")]
    plans: list[Plan] = []
    if battle.sides[ship.side].goal.kind == "board":
        enemies = [one for one in battle.enemies(ship.side) if may_join(battle, ship, one)]
        for act, reason in (("dock", "We came to board them."), ("match", "Come alongside.")):
            plans += [(ActionChoice(act, enemy.id), reason) for enemy in enemies]
    if not ship.twin and any(one.target == ship.id for one in battle.ordnance.values()):
        plans.append((DECOY, "Give it something else to chase."))
    return plans


def _worthwhile(battle: VectorBattle, ship: VectorShip, choice: ActionChoice) -> bool:
    if choice.act == "shoot_down":
        target = battle.ships.get(choice.target)
        return not (target and target.drone == "decoy")
    if choice.act not in SHOTS:
        return True
    if ship.twin and any(one.target in (ship.id, ship.twin) for one in battle.ordnance.values()):
        return False
    if keeps_quiet(battle, ship, choice):
        return False
    if ship.dock and ship.dock.made_it and ship.dock.partner == choice.target:
        return False
    return choice.act != "launch" or flight_time(battle, ship, choice) is not None
