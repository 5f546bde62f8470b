"""How the chase's examples play against veterans: who wins, and which orders are given.

Beside the captains are veterans whose helm or crew never change one order, as tricks to beat.
Run: python -m benchmarks.chase_examples [--example toll-road] [--player ace] [--fights 400]
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from random import Random
from typing import Any, NamedTuple

import farway
from farway.captains import LEVELS, Captain, Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Decision, View, begin
from farway.systems.chase.captains.veteran import at_the_helm, crewed
from farway.systems.chase.rules.duties import posts
from farway.systems.chase.rules.events import OrdersShown
from farway.systems.chase.state.ship import CrewOrder, Duty

EXAMPLES = ("toll-road", "wolf-pack", "picket-line", "run-for-home", "thin-air")
TRICKS: tuple[CrewOrder, ...] = ("redline", "patch", "cripple", "lead")
HELM_TRICKS = ("safety", "maneuver", "increase")


class Played(NamedTuple):
    wins: float
    turns: float
    orders: dict[str, dict[str, float]]
    """For the quarry's helm and each of its crew, the share of turns under each order."""


def one_course(act: str, view: View[Any], decision: Decision, rng: Random) -> Intent:
    order = captain_for("chase", "veteran")(view, decision, rng)
    acts = [choice.act for choice in decision.choices]
    return Intent(acts.index(act), "") if act in acts and not order.command else order


def player(name: str) -> Captain:
    if name in HELM_TRICKS:
        return partial(one_course, name)
    order = next((trick for trick in TRICKS if trick == name), None)
    if order is None:
        return captain_for("chase", name)

    def stubborn(view: View[Any], decision: Decision, rng: Random) -> Intent:
        always = tuple(Duty(one, order) for one in posts(view.battle.ships[decision.piece]))
        return crewed(at_the_helm(view, decision, rng), view.battle, decision, lambda *_: always)

    return stubborn


def played(example: str, name: str, fights: int) -> Played:
    start = begin(farway.load(example).battle(), limit=100)[0]
    captains, wins = [player(name), player("veteran")], 0
    given: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in range(fights):
        steps = list(fight(start, captains, seed))
        wins += any(now.outcome and now.outcome.winner == 0 for now, _ in steps)
        for event in (event for _, told in steps for event in told):
            if isinstance(event, OrdersShown):
                ship = event.ships[0]
                given["helm"][str(ship.helm.order)] += 1
                for duty in ship.helm.duties:
                    order = f"lead {duty.at}" if duty.order == "lead" else duty.order
                    given[ship.crew_name(duty.member)][order] += 1
    turns = given["helm"].total()
    shares = {who: {o: n / turns for o, n in told.most_common()} for who, told in given.items()}
    return Played(wins / fights, turns / fights, shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--example", choices=EXAMPLES, action="append")
    parser.add_argument("--player", choices=(*LEVELS, *TRICKS, *HELM_TRICKS), action="append")
    parser.add_argument("--fights", type=int, default=400)
    asked = parser.parse_args()
    for example in asked.example or EXAMPLES:
        for name in asked.player or (*LEVELS[1:], *TRICKS, *HELM_TRICKS):
            found = played(example, name, asked.fights)
            print(f"{example:13}{name:8}{found.wins:4.0%} in {found.turns:.1f} turns", flush=True)
            for who, shares in found.orders.items() if name == "veteran" else ():
                print(f"    {who}:", ", ".join(f"{order} {p:.0%}" for order, p in shares.items()))


if __name__ == "__main__":
    main()
