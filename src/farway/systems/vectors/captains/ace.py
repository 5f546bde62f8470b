"""The ace on a vector diagram: it plays a few ideas out, and takes the best."""

from math import dist
from random import Random
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.search import Search, distinct_ideas
from farway.engine import NOBODY, Answer, Decision, View
from farway.systems.fate.captains import Bold, worth
from farway.systems.fate.captains.mission import mission
from farway.systems.fate.state.sheet import PILOT
from farway.systems.vectors.captains.helm import quarry, steer
from farway.systems.vectors.captains.terrain import prudent
from farway.systems.vectors.captains.veteran import VectorVeteran, veteran
from farway.systems.vectors.geometry import Point, between, point, sized, toward
from farway.systems.vectors.rules.maneuvers import is_being_boarded
from farway.systems.vectors.rules.plots import presumed
from farway.systems.vectors.rules.terrain import buried_in
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import DETAILS, EVERYTHING, Body, VectorShip

_PER_UNIT: Final = 0.4
"""Of distance from a side's place."""
_PER_DELTA_V: Final = 0.1


class VectorAce(Bold, VectorVeteran):
    pass


def ace(view: View[VectorBattle], decision: Decision, rng: Random) -> Intent:
    battle, judgement = view.battle, VectorAce(view.battle, decision)
    ship = battle.ships.get(decision.piece)
    instinct = steer(battle, ship) if ship and decision.topic == "burn" else judgement.intent()
    if ship is None or ship.drone or instinct.command or not battle.enemies(decision.side):
        return instinct
    ideas: list[Answer] = []
    if decision.topic == "burn" and not (ship.guards or mission(battle, ship).reason):
        ideas += (instinct.answer, *_escapes(battle, ship))
    elif decision.topic == "action":
        ideas += distinct_ideas(decision, judgement.ranked())
    if len(ideas) < 2 or ideas[0] != instinct.answer:
        return instinct
    return SEARCH.improve(view, decision, ideas, rng) or instinct


def _escapes(battle: VectorBattle, ship: VectorShip) -> list[Point]:
    """Flat out from where ordnance will be next, and from an enemy that is running it down."""
    hunters = [one for one in battle.ordnance.values() if one.target == ship.id]
    threats: list[Body] = [*hunters[:1]]
    enemy = quarry(battle, ship)
    running = battle.sides[ship.side].goal.kind == "reach"
    if running and enemy and dist(enemy.position, ship.position) <= battle.numbers.long:
        threats.append(enemy)
    gaps = [
        between(one.position, ship.position) + between(one.velocity, ship.velocity)
        for one in threats
    ]
    return [point(prudent(battle, ship, sized(gap, ship.most_burn()))) for gap in gaps]


def guesses(view: View[VectorBattle], decision: Decision, rng: Random) -> list[VectorShip]:
    """Whatever it cannot make out is like its own ship, and a lost contact has coasted on."""
    battle, side = view.battle, decision.side
    own = battle.ships[decision.piece]
    model = replace(own.sister(), decoys=0, sensor_drones=0)
    found = [_filled(one, model, side) for one in battle.enemies(side)]
    for mark in battle.marks:
        lost = presumed(battle, mark)
        spot = lost.position + complex(*toward(rng.uniform(0, 360), 2))
        if buried_in(battle.places, spot):
            spot = complex(*mark.position)
        arrow = {"position": point(spot), "velocity": point(lost.velocity)}
        found.append(replace(model, id=NOBODY, side=mark.side, silent=True, **arrow))
    return found


def _filled(ship: VectorShip, model: VectorShip, side: int) -> VectorShip:
    if ship.shown[side] == EVERYTHING:
        return ship
    if ship.learned[side] < EVERYTHING:
        pilot = {PILOT: ship.crew[0].rating(PILOT)} if ship.flown_for else {}
        crew = tuple(replace(one, skills={**one.skills, **pilot}) for one in model.crew)
        ship = replace(ship, crew=crew, thrust=model.thrust)
    if ship.learned[side] < DETAILS:
        ship = replace(ship, weapons=model.weapons)
    return replace(ship, delta_v=model.delta_v / 2)


def prospects(battle: VectorBattle, side: int) -> float:
    lead = 0.0
    for ship in battle.fighting():
        standing = _PER_DELTA_V * min(ship.delta_v, 15)
        if place := battle.goal_place(ship.side):
            ahead = complex(*ship.position) + complex(*ship.velocity)
            standing += _PER_UNIT * (battle.numbers.long - abs(complex(*place.position) - ahead))
        if is_being_boarded(battle, ship):
            standing -= worth.GRAPPLE
        lead += -standing if battle.hostile(ship.side, side) else standing
    return worth.prospects(battle, side, lead)


SEARCH: Final = Search(veteran, guesses, prospects, steps=1500, exchanges=2, caution=2.0)
