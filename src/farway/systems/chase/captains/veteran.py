"""The veteran in a chase: it weighs range, Safety and evasion by what they do to its chances."""

from collections.abc import Callable
from math import prod
from random import Random

from msgspec.structs import astuple

from farway.captains.captain import Intent
from farway.engine import Answer, Decision, View, total
from farway.systems.chase.captains.ideas import Idea, weigh
from farway.systems.chase.captains.mission import first_duty, is_restless, wanted_shots
from farway.systems.chase.captains.reckoning import HORIZON, Reckoning
from farway.systems.chase.captains.rookie import flat_out
from farway.systems.chase.captains.stations import by_thumb, with_clock_work, with_crew
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.duties import Duties
from farway.systems.chase.rules.goal import FACES, score
from farway.systems.chase.rules.gunnery import shot_goal
from farway.systems.chase.rules.harm import SIDES, harm, volley
from farway.systems.chase.rules.spending import evasion_asked
from farway.systems.chase.rules.spotting import (
    POINT_BLANK,
    searched_from,
    sensor_goal,
    sweep_bands,
    sweep_result,
)
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip


def veteran(view: View[Chase], decision: Decision, rng: Random) -> Intent:
    return crewed(at_the_helm(view, decision, rng), view.battle, decision, by_thumb)


def crewed(
    order: Intent, battle: Chase, decision: Decision, choose: Callable[[Chase, ChaseShip], Duties]
) -> Intent:
    """The crew's orders go with the pilot's, so any change to them comes first."""
    ship = battle.ships[decision.piece]
    if decision.topic != "order" or order.command or len(ship.crew) == 1:
        return order
    return with_crew(order, ship, with_clock_work(battle, ship, choose(battle, ship)))


def at_the_helm(view: View[Chase], decision: Decision, rng: Random) -> Intent:
    """A veteran's answer, leaving the crew to their standing orders."""
    battle, ship = view.battle, view.battle.ships[decision.piece]
    if duty := first_duty(battle, decision, careful=True):
        return duty
    if decision.topic == "creep":
        return _creep(battle, ship)
    if decision.topic == "ambush":
        return _ambush(battle, ship, flat_out(view, decision))
    if decision.topic == "fire":
        return _fire(battle, ship, decision)
    if not has_a_choice(battle, ship):
        return flat_out(view, decision)
    return acting_on(weigh(battle, ship)[0], battle, decision)


def has_a_choice(battle: Chase, ship: ChaseShip) -> bool:
    """With no guns and no hazard, a plain race is best run flat out."""
    if not battle.ships[battle.quarry].in_play or not battle.hunters():
        return False
    armed = any(one.weapons for one in battle.fighting())
    torn = ship.role == "quarry" and battle.options.safety_opens_range != "all"
    return (armed and not is_restless(battle, ship)) or torn or bool(battle.hazards_now())


def answer_for(idea: Idea, decision: Decision) -> Answer:
    if decision.topic == "split":
        return astuple(idea.split)
    return [choice.act for choice in decision.choices].index(idea.order)


def acting_on(idea: Idea, battle: Chase, decision: Decision) -> Intent:
    return Intent(answer_for(idea, decision), _reason(idea, battle, battle.ships[decision.piece]))


def _reason(idea: Idea, battle: Chase, ship: ChaseShip) -> str:
    split, hazard = idea.split, evasion_asked(battle)
    way = 1 if ship.role == "quarry" else -1
    band = band_at(idea.range, battle.options.numbers).name
    if split.range * way < 0:
        return f"{'Close in' if way > 0 else 'Drop back'} to {band} range, where our guns do best."
    if hazard:
        return "Steer round the hazard." if split.evasion >= hazard else "No time to dodge."
    if split.evasion:
        return f"With {ship.vitality} vitality left, spoiling their aim is worth the distance."
    if idea.order == "increase" and ship.safety:
        return "They are too near to run straight for Safety. Gain some room first."
    spent = max(abs(split.range), split.safety)
    if ship.helm.total and spent < ship.helm.total:
        return f"Stay at {band} range, where our guns do best."
    return "Nothing matters more than speed."


def _fire(battle: Chase, ship: ChaseShip, decision: Decision) -> Intent:
    shots = {index: decision.choices[index] for index in wanted_shots(battle, decision)}
    if len(shots) == 1 and ship.weapons[decision.choices[0].weapon].ammo:
        return _spend_ammo(battle, ship, decision, min(shots))
    if len(shots) == 1:
        why = "That is the ship we want." if decision.choices[2:] else "A shot costs nothing."
        return Intent(min(shots), why, deferred=True)
    reckoning, sides = Reckoning(battle), SIDES[battle.options.effect_dice]

    def worth(index: int) -> tuple[float, int]:
        target, gun = battle.ships[shots[index].target], ship.weapons[shots[index].weapon]
        damage = volley(total(shot_goal(battle, ship, target)), (gun,), target.armor, sides)
        if ship.role == "hunter":  # An escort's guns are worth silencing only if it is soon done.
            stake = 1.0 if target.racing else 0.5 * bool(target.weapons)
            return stake * damage[0] / max(target.vitality, 1), target.racing
        return reckoning.shooting(target.id, damage), -target.range

    return Intent(max(shots, key=worth), "That ship is the one to stop.", deferred=True)


def _spend_ammo(battle: Chase, ship: ChaseShip, decision: Decision, shot: int) -> Intent:
    """A counted shot is kept while the enemy evades, if there will be turns enough to use it."""
    choice = decision.choices[shot]
    spoiled = (
        battle.evasion_of(battle.ships[choice.target]) >= 2 * battle.options.numbers.evasion_step
    )
    ammo, patient = ship.weapons[choice.weapon].ammo or 0, not is_restless(battle, ship)
    # With no end in sight, an enemy has no reason ever to stop weaving.
    if spoiled and patient and ammo < Reckoning(battle, ship).turns_to_run() < HORIZON:
        hold = [one.act for one in decision.choices].index("hold")
        return Intent(hold, "Keep the ammo until they stop weaving.", deferred=True)
    return Intent(shot, "This is what the ammo is for.", deferred=True)


def _ambush(battle: Chase, ship: ChaseShip, shot: Intent) -> Intent:
    """A miss costs nothing, so the question is whether a hit from here beats creeping on."""
    reckoning, quarry = Reckoning(battle, ship), battle.ships[battle.quarry]
    numbers, seen = battle.options.numbers, _spots(quarry, ship)
    creeping = _creeping(reckoning, ship.range, seen, reckoning.now(POINT_BLANK))
    dice = max(gun.damage for gun in ship.weapons) + 1
    damage = harm(dice, quarry.armor, SIDES[battle.options.effect_dice])
    if reckoning.now(band_at(ship.range, numbers).middle, damage) <= creeping:
        return Intent(shot.answer, "A free shot is worth more than getting closer.")
    return Intent(0, "Stay dark, and get closer.")


def _creep(battle: Chase, ship: ChaseShip) -> Intent:
    reckoning, distance = Reckoning(battle, ship), searched_from(battle) or 0
    missed = prod(1 - _spots(one, ship) for one in battle.hunters() if one.searching)
    if reckoning.now(distance) > _creeping(reckoning, distance, 1 - missed, 1.0):
        return Intent(1, "Better to run from here than to be found any nearer.")
    return Intent(0, "Stay dark: they may never find us.")


def _spots(seeker: ChaseShip, hider: ChaseShip) -> float:
    notice = total(sensor_goal(seeker))
    return sum(sweep_result(score(notice, die), hider) == "seen" for die in FACES) / len(FACES)


def _creeping(reckoning: Reckoning, distance: int, seen: float, if_never: float) -> float:
    """The quarry's chance if the unseen ship stays dark, and is `seen` so often in each band."""
    chance = if_never
    for band in reversed(sweep_bands(reckoning.numbers)):
        if band.high < distance:
            chance += seen * (reckoning.now(band.middle) - chance)
    return chance
