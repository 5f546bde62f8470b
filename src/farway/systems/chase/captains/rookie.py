"""The rookie in a chase."""

from random import Random

from msgspec.structs import astuple

from farway.captains.captain import Intent
from farway.engine import Decision, View
from farway.systems.chase.captains.mission import first_duty, wanted_shots
from farway.systems.chase.captains.stations import with_clock_work, with_crew
from farway.systems.chase.rules.spending import allowance
from farway.systems.chase.rules.turn import plain_order
from farway.systems.chase.state.battle import Chase

_WHY = {
    "safety": "Run for Safety.",
    "increase": "There is nowhere to run to, so open the range.",
    "close": "Run the quarry down.",
}


def rookie(view: View[Chase], decision: Decision, rng: Random) -> Intent:
    """Unless it wants otherwise, it gives the orders of C13. It fires whenever it can."""
    order = first_duty(view.battle, decision, careful=False) or flat_out(view, decision)
    ship = view.battle.ships[decision.piece]
    if decision.topic == "order" and not order.command and (ship.standing or view.battle.clocks):
        return with_crew(order, ship, with_clock_work(view.battle, ship, ()))
    return order


def flat_out(view: View[Chase], decision: Decision) -> Intent:
    battle, ship = view.battle, view.battle.ships[decision.piece]
    if decision.topic == "order":
        order = plain_order(ship)
        return Intent([choice.act for choice in decision.choices].index(order), _WHY[order])
    if decision.topic == "creep":
        return Intent(0, "Stay dark, and hope to slip past.")
    if decision.topic == "split":
        allowed = allowance(battle, ship)
        if allowed.order == "maneuver":
            return Intent(0, "Finish the maneuver that was ordered.")
        return Intent(astuple(allowed.all_out()), "Put everything into it.")

    def appeal(index: int) -> tuple[int, int]:
        choice = decision.choices[index]
        target = battle.ships[choice.target]  # The quarry comes before its escorts.
        return -target.range - (not target.racing), ship.weapons[choice.weapon].damage

    best = max(wanted_shots(battle, decision), key=appeal)
    target = battle.ships[decision.choices[best].target]
    return Intent(best, f"Fire at {target.name}.", deferred=decision.topic == "fire")
