"""How a veteran flies: to the range that favors its guns, with fuel to spare."""

from functools import lru_cache
from math import dist
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.captains.story import pressed_for_time
from farway.engine import Part, total
from farway.systems.fate.captains.mission import (
    charges,
    is_restless,
    mission,
    with_parts,
    worth_chasing,
)
from farway.systems.fate.captains.worth import duel, races
from farway.systems.fate.rules.attack import mean_harm
from farway.systems.fate.rules.effects import depends_on_range
from farway.systems.fate.rules.lull import loaded_guns
from farway.systems.fate.rules.odds import Stance, shift_odds
from farway.systems.fate.rules.sums import stakes_of
from farway.systems.fate.state.contest import Stakes
from farway.systems.fate.state.sheet import ORDNANCE, SHOOT
from farway.systems.vectors.captains.hunting import hideouts, hunt
from farway.systems.vectors.captains.posts import is_out_of_reach, to_its_post
from farway.systems.vectors.captains.rookie import stays_dark
from farway.systems.vectors.captains.terrain import crossing, lure, prudent, shunned, skirted
from farway.systems.vectors.geometry import between, capped, dot, is_closing, point, sized
from farway.systems.vectors.rules.difficulty import (
    BAND_NAMES,
    apparent_size,
    from_average,
    within,
)
from farway.systems.vectors.rules.motion import Places, has_gravity
from farway.systems.vectors.rules.navigation import solids
from farway.systems.vectors.rules.plots import BRAKE, FLEE, Plot, first_burn
from farway.systems.vectors.rules.reading import band
from farway.systems.vectors.rules.terrain import blocker
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import CLOSE, LONG, MEDIUM, PROXIMITY, ByBand
from farway.systems.vectors.state.pieces import DETAILS, EVERYTHING, Place, VectorShip

_SPARE: Final = 0.4
"""The share of its spare fuel that goes on getting into position sooner."""
_DELAY: Final = 0.5
"""An exchange's fuel and time cost as much as this harm, so no range is safe for nothing."""
_RESERVE: Final = 4
"""The delta-v that it will not spend on spoiling an aim."""
_NEARBY: Final = 6.0
"""How far it will go for cover."""
_COVER: Final = 2.0
"""What a point of cover is worth over a fight."""
_RANGES: Final = (CLOSE, MEDIUM, LONG, PROXIMITY)
_MANEUVERING: Final = Part("Relative speed, and a burn", 2, "V7")
"""A guess at how ships in a fight will be moving when a shot is taken."""

Course = tuple[complex, str]


def steer(battle: VectorBattle, ship: VectorShip) -> Intent:
    # A decoy flies as its ship would, since any other course would tell them apart.
    flown = battle.ships[ship.twin] if ship.drone and ship.twin else ship
    enemy = quarry(battle, flown)
    shun = shunned(battle, flown, enemy)
    burn, reason = course(battle, flown, enemy, shun)
    jink = battle.numbers.evasive_burn
    if abs(burn) < jink <= ship.most_burn() and _should_jink(battle, ship):
        # Against the last burns of both, which is the likeliest way to stay matched.
        burn = sized(-complex(*ship.burn) - (complex(*enemy.burn) if enemy else 0), jink)
        reason += " A little thrust spoils their aim."
    wanted = burn = capped(burn, ship.most_burn())
    if solids(battle.places):
        burn = prudent(battle, ship, wanted)
    if abs(burn - wanted) > jink:
        reason += " Keep clear of the surface."
    return Intent(point(burn) if burn else 0, reason)


def _should_jink(battle: VectorBattle, ship: VectorShip) -> bool:
    """A burn adds to V7's difficulty. It is not worth silence."""
    if ship.silent or ship.dock or not ship.passes_for_ship:
        return False
    if (
        any(place.hazard for place in battle.places_of(ship))
        and _speed(ship) <= battle.numbers.matched
    ):
        return False  # At rest, it need not roll.
    reach = battle.numbers.long
    near = any(dist(one.position, ship.position) < reach for one in battle.enemies(ship.side))
    return near and ship.delta_v > _RESERVE + _speed(ship) * bool(battle.goal_place(ship.side))


def _speed(ship: VectorShip) -> float:
    return abs(complex(*ship.velocity))


def course(
    battle: VectorBattle, ship: VectorShip, enemy: VectorShip | None, shun: Places
) -> Course:
    if ship.drone:
        plot = Plot("hold_range", enemy.id, MEDIUM) if enemy else BRAKE
        return _plotted(battle, ship, plot), "Keep them in sight."
    task = mission(battle, ship)
    goal, restless = task.kind, is_restless(battle, ship.side)
    if goal == "reach" and (place := battle.goal_place(ship.side)):
        if vips := charges(battle, ship):
            plot = Plot("hold_range", vips[0].id, CLOSE)
            return _plotted(battle, ship, plot, shun), "Stay with the ship that matters."
        plot = Plot("make_for", place=battle.places.index(place))
        return _plotted(battle, ship, plot, shun), "Make for our goal."
    if errand := to_its_post(battle, ship, task, shun):
        return skirted(battle, ship, errand[0], shun), errand[1]
    if stays_dark(battle, ship, enemy):
        return 0j, "Stay dark, and let them come."
    lasting = goal == "survive"
    if lasting and not ship.dock and (hidden := _hiding(battle, ship, enemy)):
        return hidden
    if enemy is None:
        return (
            _search(battle, ship, shun) if goal in ("defeat", "board") else (0j, "Nobody in sight.")
        )
    if ship.dock:
        return 0j, "Burning would only move us both."
    if task.reason and is_out_of_reach(battle, ship, task):
        return 0j, task.reason
    if goal == "escape" or lasting:
        if rocks := lure(battle, ship, enemy):
            way = sized(between(ship.position, rocks.position), _speed(ship) + ship.most_burn())
            return way - complex(*ship.velocity), f"Lead them through {rocks.name}."
        return _plotted(battle, ship, FLEE, shun), task.reason or "Open the range."

    if (
        goal == "defeat"
        and not restless
        and _may_give_ground(battle, ship, enemy)
        and outranges(battle, ship, enemy)
    ):
        return _plotted(battle, ship, FLEE, shun), "Our guns reach farther: make them come."

    at = PROXIMITY if goal == "board" else best_band(battle, ship, enemy)
    plot = Plot("hold_range", enemy.id, at) if at > PROXIMITY else Plot("match_course", enemy.id)
    # Against a clock, or an enemy with somewhere to go, no fuel is spared.
    needed = dist(ship.velocity, enemy.velocity)
    thrifty = min(needed + max(_SPARE * (ship.delta_v - needed), 1.5), ship.delta_v)
    hurried = restless or races(battle, enemy.side) or pressed_for_time(battle, ship.side)
    if goal == "defeat" and not hurried and (dug_in := _fighting_from_cover(battle, ship, enemy)):
        return dug_in
    # There is no going round a hazard to get at a ship that is inside it.
    shun = tuple([place for place in shun if at > CLOSE or not place.holds(enemy.position)])
    for fuel in (ship.delta_v,) if hurried else (thrifty, ship.delta_v):
        if (burn := first_burn(battle, ship, plot, fuel, shun)) is not None:
            burn *= 0.5 if _meets_halfway(battle, ship, enemy) else 1
            return skirted(battle, ship, burn, shun), f"{BAND_NAMES[at]} range suits us best."
    return _plotted(battle, ship, Plot("intercept", enemy.id)), "We have the fuel for one pass."


def _meets_halfway(battle: VectorBattle, ship: VectorShip, enemy: VectorShip) -> bool:
    """Whether the enemy is steering for a fight too, so that each need do only half the work."""
    r, w = between(ship.position, enemy.position), between(ship.velocity, enemy.velocity)
    burn = complex(*enemy.burn)
    leaving = dot(burn, r) > 0 and dot(w, r) > 0 and dot(burn, complex(*ship.burn)) > 0
    steering = bool(burn) and battle.sides[enemy.side].goal.attacks and not leaving
    return steering and abs(r + w) <= battle.numbers.medium


def _may_give_ground(battle: VectorBattle, ship: VectorShip, enemy: VectorShip) -> bool:
    """The enemy is near and coming on, so backing away will not lose it."""
    r, w = between(ship.position, enemy.position), between(ship.velocity, enemy.velocity)
    hunting = battle.sides[enemy.side].goal.attacks
    near = abs(r) < (battle.numbers.long + battle.numbers.very_long) / 2
    return hunting and near and ship.delta_v > _RESERVE and is_closing(r, w)


def outranges(battle: VectorBattle, ship: VectorShip, enemy: VectorShip) -> bool:
    harm = punch(battle, ship, enemy)
    return harm[LONG] >= max(harm.values()) > 0


def _plotted(battle: VectorBattle, ship: VectorShip, plot: Plot, shun: Places = ()) -> complex:
    burn = first_burn(battle, ship, plot, ship.delta_v, shun) or 0j
    return skirted(battle, ship, burn, shun)


def quarry(battle: VectorBattle, ship: VectorShip) -> VectorShip | None:
    """The nearest enemy, though one that is known to matter counts as nearer."""
    post = (battle.spot_called(ship.guards) or battle.ward(ship.side) or ship).position
    return min(
        worth_chasing(battle, ship, battle.enemies(ship.side)),
        key=lambda one: (
            dist(one.position, post) / (3 if one.vip or one.vital or one.size > 0 else 1)
        ),
        default=None,
    )


def _search(battle: VectorBattle, ship: VectorShip, shun: Places) -> Course:
    if found := hunt(battle, ship, shun):
        return found
    # Under gravity, standing still burns fuel.
    burn = 0j if has_gravity(battle.places) else _plotted(battle, ship, BRAKE)
    return burn, "Nobody in sight, so stop and listen."


def _taking_cover(battle: VectorBattle, ship: VectorShip, place: Place) -> Course | None:
    plot = Plot("take_cover", body=battle.places.index(place))
    burn = first_burn(battle, ship, plot, ship.delta_v)
    reason = f"Keep {place.name} between us." if place.solid else f"{place.name} is good cover."
    return None if burn is None else (burn, reason)


def _gap(ship: VectorShip, place: Place) -> float:
    return dist(ship.position, place.position) - place.radius


def _hiding(battle: VectorBattle, ship: VectorShip, enemy: VectorShip | None) -> Course | None:
    """For a ship that has only to last: in or behind whatever it can get to before the enemy."""
    if not (enemy or battle.marks):
        return None
    for place in sorted(hideouts(battle), key=lambda one: _gap(ship, one)):
        first = enemy is None or _gap(ship, place) + battle.numbers.close < _gap(enemy, place)
        if first and _gap(ship, place) <= _NEARBY:
            return _taking_cover(battle, ship, place)
    return None


def _fighting_from_cover(
    battle: VectorBattle, ship: VectorShip, enemy: VectorShip
) -> Course | None:
    """In cover close by, if its guns tell from there, or the enemy is coming anyway."""
    nearby = [one for one in battle.places if one.cover and not one.solid]
    nearby = [one for one in nearby if _gap(ship, one) <= _NEARBY]
    if not nearby:
        return None
    ours = punch(battle, ship, enemy)
    coming = is_closing(between(ship.position, enemy.position), complex(*enemy.velocity))
    for place in sorted(nearby, key=lambda one: -one.cover):
        inside = place.holds(ship.position)
        spot = place.center + capped(between(place.position, ship.position), 0.8 * place.radius)
        at = band(battle.numbers, abs(complex(*enemy.position) - spot))
        tells = ours.get(at, 0) > 0.5 * max(ours.values())
        in_sight = not blocker(battle.places, spot, complex(*enemy.position))
        cheap = inside or crossing(battle, ship, place, place.radius) < _COVER * place.cover
        if (tells or (coming and at > CLOSE)) and in_sight and cheap:
            return _taking_cover(battle, ship, place)
    return None


def best_band(battle: VectorBattle, ship: VectorShip, enemy: VectorShip) -> int:
    """Where it does most harm for what it takes. What is not yet seen is taken to be its like."""
    ours = punch(battle, ship, enemy)
    learned, best = enemy.learned[ship.side], max(ours, key=ours.__getitem__)
    if races(battle, enemy.side) or is_restless(battle, ship.side):
        return best  # There is no time to be careful.
    if battle.cover_of(enemy) > battle.cover_of(ship) and ours[CLOSE]:
        return CLOSE  # Go in after them, where their cover is no help (T2).
    loaded = any(ship.weapons[gun].kind in ORDNANCE for gun in loaded_guns(ship))
    if loaded and best == CLOSE and ours[MEDIUM] > ours[CLOSE] / 2:
        return MEDIUM  # From there, only a good solution spends any of its ordnance (V9).
    if learned < DETAILS:
        return best
    theirs = punch(battle, enemy, ship, ship.best_rating(SHOOT) * (learned < EVERYTHING))
    return max(ours, key=lambda at: ours[at] / (theirs[at] + _DELAY))


def punch(
    battle: VectorBattle, host: VectorShip, target: VectorShip, bonus: int = 0
) -> dict[int, float]:
    """The harm to expect from its best shot, by band."""
    numbers, harm = battle.numbers, dict.fromkeys(_RANGES, 0.0)
    size = tuple(apparent_size(numbers, target, battle.places))
    varies = depends_on_range(host) or depends_on_range(target)
    for ship, gun in [(own, gun) for own in with_parts(battle, host) for gun in loaded_guns(own)]:
        weapon = ship.weapons[gun]
        stakes, adds = (
            stakes_of(battle, ship, weapon, target),
            within(numbers.by_band(weapon), target),
        )
        attack, defense = duel(battle, ship, gun, target)
        means = _by_band(attack + bonus, defense, size, stakes, adds)
        for at in _RANGES:
            if varies:
                there = point(complex(*target.position) + numbers.limits()[at])
                attack, defense = duel(battle, replace(ship, position=there), gun, target)
                means = _by_band(attack + bonus, defense, size, stakes, adds)
            if (mean := means[at] * (0.7 if weapon.kind in ORDNANCE else 1)) > harm[at]:
                harm[at] = mean
    return harm


@lru_cache(maxsize=4096)
def _by_band(
    attack: int, defense: Stance, size: tuple[Part, ...], stakes: Stakes, adds: ByBand
) -> list[float]:
    def mean(add: int) -> float:
        difficulty = total(from_average(Part("Range", add, "V7"), _MANEUVERING, *size))
        return mean_harm(shift_odds((attack, True), (defense, (difficulty, False))), stakes)

    return [0.0 if add is None else mean(add) for add in adds]
