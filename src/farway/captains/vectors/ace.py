"""The ace on a vector diagram: it plays a few ideas out, and takes the best."""

from math import dist
from random import Random
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Order
from farway.captains.fate import worth
from farway.captains.search import Search, distinct_ideas
from farway.captains.vectors.helm import quarry
from farway.captains.vectors.veteran import VectorVeteran, veteran
from farway.engine import NOBODY, Answer, Decision, View
from farway.fate.sheet import PILOT
from farway.vectors import VectorBattle, VectorShip
from farway.vectors.geometry import ZERO, Point, between, capped, point, toward
from farway.vectors.maneuvers import is_being_boarded
from farway.vectors.pieces import DETAILS, EVERYTHING

_PER_UNIT: Final = 0.4
"""Of distance from a side's place."""
_PER_DELTA_V: Final = 0.15


def ace(view: View[VectorBattle], decision: Decision, rng: Random) -> Order:
    battle, instinct = view.battle, veteran(view, decision, rng)
    if instinct.command or not battle.enemies(decision.side):
        return instinct
    ideas: list[Answer] = []
    if decision.topic == "burn":
        ideas += _burns(battle, battle.ships[decision.piece], instinct.answer)
    elif decision.topic == "action":
        ideas += distinct_ideas(decision, VectorVeteran(battle, decision).ranked())
    if len(ideas) < 2 or ideas[0] != instinct.answer:
        return instinct
    best, chance = SEARCH.best(view, decision, ideas, rng)
    if best == 0:
        return instinct
    return Order(ideas[best], f"Played out, this does best: about {chance:.0%} to win.")


def _burns(battle: VectorBattle, ship: VectorShip, instinct: Answer) -> list[Answer]:
    """The veteran's burn, coasting, and matching the enemy's velocity, where those differ."""
    enemy = quarry(battle, ship)
    if ship.drone or ship.twin or enemy is None:
        return []
    chosen: Point = (instinct[0], instinct[1]) if isinstance(instinct, tuple) else ZERO
    matching = point(capped(between(ship.velocity, enemy.velocity), ship.most_burn()))
    ideas = [instinct] if chosen == ZERO else [instinct, 0]
    return [*ideas, matching] if min(dist(matching, chosen), dist(matching, ZERO)) > 0.5 else ideas


def guesses(view: View[VectorBattle], decision: Decision, rng: Random) -> list[VectorShip]:
    """Whatever it cannot make out is like its own ship, and a lost contact has coasted on."""
    battle, side = view.battle, decision.side
    own = battle.ships[decision.piece]
    model = replace(own.sister(), decoys=0, sensor_drones=0)
    found = [_filled(one, model, side) for one in battle.enemies(side)]
    for mark in battle.marks:
        drift = complex(*mark.velocity) * (battle.exchange - mark.exchange)
        spot = complex(*mark.position) + drift + complex(*toward(rng.uniform(0, 360), 2))
        arrow = {"position": point(spot), "velocity": mark.velocity}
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
        lead += standing if ship.side == side else -standing
    return worth.prospects(battle, side, lead)


SEARCH: Final = Search(veteran, guesses, prospects, steps=1500, exchanges=2)
