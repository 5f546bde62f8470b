"""Stand-offs in random scenes, and squadrons beside lone craft: `python -m benchmarks.scenes`."""

import json
from argparse import ArgumentParser
from collections import Counter
from random import Random
from typing import Any, Final

from farway.analysis.forecast.trial import Trial
from farway.engine import Outcome, Roll
from farway.scenario import parse
from tests.scenes.generate import random_scene

SYSTEMS: Final = ("zones", "vectors")
_SPOTS: Final[dict[str, Any]] = {
    "zones": ({"zone": 3}, {"zone": 7}),
    "vectors": ({"position": [0, 0]}, {"position": [16, 0]}),
}


def played(trial: Trial, seed: int) -> tuple[Outcome, int]:
    """Return a fight's outcome, and how many rolls the first side made for its own actions."""
    end, rolls = trial.start, 0
    for end, _ in trial.fight(seed):
        ask, contest = next(iter(end.pending), None), getattr(end.battle, "contest", None)
        defending = contest and contest.stakes and contest.actor.side != 0
        rolls += isinstance(ask, Roll) and ask.side == 0 and not defending
    assert end.outcome
    return end.outcome, rolls


def stalls(scenes: int) -> None:
    for system in SYSTEMS:
        endings = Counter[str]()
        for seed in range(scenes // len(SYSTEMS)):
            battle = random_scene(Random(seed), system).battle()
            outcome, _ = played(Trial.opening(battle, ("veteran", "veteran")), seed)
            endings[f"{outcome.ending} {outcome.deadlock}".strip()] += 1
        print(system, dict(endings.most_common()))


def matched(system: str, ours: dict[str, Any], theirs: dict[str, Any], fights: int) -> str:
    sides = [
        {"name": name, "ships": [{"name": name, **ship, **spot}]}
        for name, ship, spot in zip("AB", (ours, theirs), _SPOTS[system], strict=True)
    ]
    battle = parse(json.dumps({"system": system, "sides": sides}).encode(), "match").battle()
    trial = Trial.opening(battle, ("veteran", "veteran"))
    results = [played(trial, seed) for seed in range(fights)]
    wins = sum(outcome.winner == 0 for outcome, _ in results)
    return f"{wins / fights:4.0%} in {sum(rolls for _, rolls in results) / fights:3.0f} rolls"


def squadrons(fights: int) -> None:
    matches: list[tuple[str, int, dict[str, Any]]] = [
        ("Fighter", craft, foe)
        for craft in (4, 8)
        for foe in ({"hull": "Corvette"}, {"hull": "Fighter", "count": craft})
    ]
    matches += [("Fighter", 8, {"hull": "Frigate"}), ("Bomber", 16, {"hull": "Cruiser"})]
    for system in SYSTEMS:
        for hull, craft, foe in matches:
            together, alone = (
                matched(system, {"hull": hull, key: craft}, foe, fights)
                for key in ("squadron", "count")
            )
            print(f"{system}, {craft} {hull}s v {foe['hull']}: {together}; alone, {alone}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=1000)
    parser.add_argument("--fights", type=int, default=100)
    given = parser.parse_args()
    stalls(given.scenes)
    if given.fights:
        squadrons(given.fights)
