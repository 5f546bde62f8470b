"""How much better each level of captain does in a chase than the one below, in each role.

A chase has no mirror, so every seed draws a chase and plays it with the lower level in both
roles, and then with the higher level in each. The gain is the mean change in that role's score:
1 for a win, a half for a draw. Its score over both roles stands in for a mirror fight.
Run: python -m benchmarks.chase_strength [--level ace] [--kind guns] [--fights 1000]
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any

from joblib import Parallel, delayed

from farway.captains import LEVELS, Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Decision, Goal, Side, View, begin
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import STATIONS, ChaseShip, CrewMember, Gun, Hazard, Limits

KINDS = ("plain", "guns", "duel", "hazards", "crews")
"""In a duel the hunter means to wreck the quarry. In the others it means to board."""


def drawn(kind: str, seed: int) -> Chase:
    """A chase such as a GM might write, with a hunter a little faster than its quarry."""
    rng = Random(f"{kind} {seed}")
    drive, armed = rng.randint(12, 18), kind in ("guns", "duel", "crews")

    def ship(number: int, **more: Any) -> ChaseShip:
        skills = {name: rng.randint(9, 15) for name in ("Pilot", "Engineering", "Notice", "Shoot")}
        guns = [Gun("Gun", rng.randint(3, 6)) for _ in range(armed * rng.randint(number - 1, 2))]
        hull = rng.randint(8, 16)
        crew = [CrewMember("Crew", "", skills)]
        if kind == "crews":
            crew = [CrewMember(skill, STATIONS[skill], {skill: n}) for skill, n in skills.items()]
            more["screen"] = ("sand",)
        return ChaseShip(
            id=number, side=number - 1, name=f"Ship {number}",
            crew=tuple(crew),
            vitality=hull, hull=hull, armor=rng.randint(1, 4), weapons=tuple(guns), **more,
        )  # fmt: skip

    quarry = ship(1, role="quarry", drive=drive, safety=drive * rng.randint(8, 20))
    hunter = ship(
        2, role="hunter", drive=drive + rng.randint(1, 4), range=rng.randint(20, 70),
        lurking=rng.random() < 0.5, limits=Limits(fuel=rng.choice([None, rng.randint(10, 25)])),
    )  # fmt: skip
    turns = rng.sample(range(1, 11), 3) if kind == "hazards" else []
    return Chase(
        title=kind,
        sides=(
            Side("Quarry", Goal("escape")),
            Side("Hunter", Goal("defeat" if kind == "duel" else "board")),
        ),
        ships={1: quarry, 2: hunter},
        quarry=1,
        hazards=tuple(Hazard("Rocks", t, rng.randint(3, 9), rng.randint(6, 14)) for t in turns),
    )


def bout(battle: Chase, levels: tuple[str, str], seed: int) -> tuple[float, float]:
    """The quarry's score, and the slowest answer in seconds."""
    slowest = 0.0

    def timed(view: View[Any], decision: Decision, rng: Random) -> Intent:
        nonlocal slowest
        start = process_time()
        order = captain_for("chase", levels[decision.side])(view, decision, rng)
        slowest = max(slowest, process_time() - start)
        return order

    *_, (end, _) = fight(begin(battle, limit=100)[0], [timed, timed], seed)
    winner = end.outcome.winner if end.outcome else None
    return 0.5 if winner is None else 1.0 - winner, slowest


def trial(kind: str, better: str, worse: str, seed: int) -> tuple[float, float, float]:
    """What the better captain gains as the quarry and as the hunter, and its slowest answer."""
    battle = drawn(kind, seed)
    usual, _ = bout(battle, (worse, worse), seed)
    running, one = bout(battle, (better, worse), seed)
    hunting, other = bout(battle, (worse, better), seed)
    return running - usual, usual - hunting, max(one, other)


def gain(changes: tuple[float, ...]) -> str:
    return f"{100 * fmean(changes):+5.1f} ± {196 * stdev(changes) / sqrt(len(changes)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS[1:], action="append")
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--fights", type=int, default=1000, help="seeds for each kind of chase")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=-1)
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.fights)
    for better in asked.level or LEVELS[1:]:
        worse = LEVELS[LEVELS.index(better) - 1]
        print(f"{better} in place of {worse}: points gained, with the 95% interval")
        for kind in asked.kind or KINDS:
            trials = Parallel(asked.workers)(delayed(trial)(kind, better, worse, s) for s in seeds)
            running, hunting, seconds = zip(*trials, strict=True)
            print(f"  {kind:8} quarry {gain(running)}   hunter {gain(hunting)}", end="")
            print(f"   both {50 + 50 * (fmean(running) + fmean(hunting)):.1f}%", end="")
            print(f"   slowest answer {max(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    main()
