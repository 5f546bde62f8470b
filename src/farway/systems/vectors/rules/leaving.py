"""Reaching a place, and breaking off (V13)."""

from collections.abc import Iterable
from itertools import pairwise

from farway.engine import Referee, Step
from farway.systems.vectors.geometry import HAIR, Path, dot, entry, is_closing, length
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.terrain import crash_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place, VectorShip


def reaches(places: Places, place: Place, path: Path, speed: float) -> bool:
    """Whether a move gets there, before any crash. On a curve, each stretch has its own speed."""
    stretches, limit = len(path) - 1, place.max_speed
    for index, stretch in enumerate(pairwise(path)):
        if stretches > 1:
            speed = length(stretch) * stretches
        time = entry(stretch, place.center, place.reach + HAIR)
        if time is not None and (limit is None or speed <= limit + HAIR):
            crash = crash_on(places, path)
            return crash is None or crash.time >= (index + time) / stretches
    return False


def breaks_off(
    battle: VectorBattle,
    side: int,
    position: complex,
    velocity: complex,
    burn: complex,
    enemies: Iterable[tuple[complex, complex]],
) -> bool:
    """Whether a ship that ends an exchange so is gone. Each enemy is a position and a velocity."""
    if battle.ward(side) or battle.options.edges == "closed":
        return False
    numbers, opposed = battle.numbers, False

    def makes_for(r: complex, w: complex) -> bool:
        return is_closing(r, w) or (abs(burn) > numbers.still + HAIR and dot(r, burn) > HAIR)

    for there, moving in enemies:
        r = there - position
        if abs(r) <= numbers.very_long + HAIR or makes_for(r, moving - velocity):
            return False
        opposed = True
    for place in _places_at_stake(battle, side):
        r = complex(*place.position) - position
        if abs(r) <= place.reach + HAIR or makes_for(r, -velocity):
            return False
    return opposed


def _places_at_stake(battle: VectorBattle, side: int) -> list[Place]:
    """Its alliance's goals and work and, for a side that is out to stop its enemies, theirs."""
    sides = [other for other in range(len(battle.sides)) if not battle.hostile(side, other)]
    if battle.sides[side].goal.attacks:
        sides = list(range(len(battle.sides)))
    work = [clock.at for clock in battle.clocks if clock.left and clock.side in sides]
    goals = [place for one in sides if (place := battle.goal_place(one))]
    return goals + [place for place in battle.places if place.name in work]


class ReachPlaces(Step, frozen=True, tag="reach_places"):
    def run(self, ref: Referee[VectorBattle]) -> None:
        battle = ref.battle
        if battle.places and (ships := [s.id for s in battle.fighting() if _is_in(battle, s)]):
            ref.leave(ships, "arrived")


def is_arriving(battle: VectorBattle, ship: VectorShip) -> bool:
    """Whether its last move has brought it to its side's goal."""
    place = battle.goal_place(ship.side)
    if place is None or not ship.crewed or ship.part_of:
        return False
    path = ship.move.path() if ship.move else (complex(*ship.position),) * 2
    if not reaches(battle.places, place, path, abs(complex(*ship.velocity))):
        return False
    return not ship.grapple and not (
        ship.dock and battle.hostile(ship.side, battle.ships[ship.dock.partner].side)
    )


def _is_in(battle: VectorBattle, ship: VectorShip) -> bool:
    # What caught it on the way in strikes first.
    return is_arriving(battle, ship) and not any(
        one.target == ship.id and one.due is not None for one in battle.ordnance.values()
    )


class BreakOff(Step, frozen=True, tag="break_off"):
    def run(self, ref: Referee[VectorBattle]) -> None:
        ships = ref.battle.fighting()
        if away := [
            ship.id for ship in ships if not ship.fixed and _is_away(ref.battle, ship, ships)
        ]:
            ref.leave(away, "escaped")


def _is_away(battle: VectorBattle, ship: VectorShip, ships: list[VectorShip]) -> bool:
    enemies = (
        (complex(*other.position), complex(*other.velocity))
        for other in ships
        if battle.hostile(ship.side, other.side)
    )
    position, velocity, burn = complex(*ship.position), complex(*ship.velocity), complex(*ship.burn)
    return breaks_off(battle, ship.side, position, velocity, burn, enemies)
