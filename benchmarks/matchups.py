"""Whether the Fate rules reward what they should, in set fights between veterans.

Run: python -m benchmarks.matchups [--runs 200] [MATCHUP ...]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Outcome, begin

Keys = dict[str, Any]
ENDS = {
    "zones": [{"zone": 4}, {"zone": 7}],
    "vectors": [{"position": [0, 0]}, {"position": [15, 0]}],
}
LADDER = ["Fighter", "Cutter", "Corvette", "Frigate", "Destroyer", "Cruiser", "Dreadnought"]
FIVE = [
    {"name": job.title(), "station": job, "skills": {skill: 4}, "fate": 3, "aspects": ["Able"]}
    for job, skill in (
        ("pilot", "Pilot"), ("gunner", "Shoot"), ("engineer", "Engineering"), ("sensors", "Notice"),
        ("captain", "Command"),
    )
]  # fmt: skip


def outcomes(
    system: str, ships: list[Keys], runs: int, goals: tuple[Any, ...] = (), **more: Any
) -> Counter[Outcome]:
    """Of one ship against another. A ship stands at its end of the map, unless it says where."""
    sides = [
        {"name": name, "goal": goal, "ships": [{"name": name, **end, **ship}]}
        for name, ship, end, goal in zip(
            "AB", ships, ENDS[system], (*goals, "defeat", "defeat"), strict=False
        )
    ]
    battle = farway.parse(json.dumps({"system": system, "sides": sides, **more}).encode()).battle()
    start, captains = begin(battle, limit=battle.limit)[0], [captain_for(system, "veteran")] * 2
    ended = Counter[Outcome]()
    for seed in range(runs):
        *_, (end, _) = fight(start, captains, seed)
        assert end.outcome
        ended[end.outcome] += 1
    return ended


def wins(ended: Counter[Outcome], side: int = 0) -> float:
    return sum(count for outcome, count in ended.items() if outcome.winner == side) / ended.total()


def heroes(runs: int) -> Iterator[str]:
    for system in ENDS:
        for hull, crew in (
            ("Cruiser", FIVE),
            ("Destroyer", FIVE),
            ("Destroyer", FIVE[:2]),
            ("Corvette", FIVE),
        ):
            ships = [{"hull": "Freighter", "crew": crew}, {"hull": hull, "training": "veteran"}]
            won = wins(outcomes(system, ships, runs))
            yield f"{system}: a Freighter with {len(crew)} crew beats a veteran {hull}: {won:.0%}"


def ladder(runs: int) -> Iterator[str]:
    for system in ENDS:
        told = []
        for smaller, hull in pairwise(LADDER):
            ended = outcomes(system, [{"hull": smaller}, {"hull": hull}], runs)
            told.append(f"{hull} {wins(ended, 1):.0%}-{wins(ended):.0%}")
        yield f"{system}, each against the class below: {', '.join(told)}"


def race(runs: int) -> Iterator[str]:
    course = {"places": [{"name": "Gate", "zone": 10}], "options": {"limit": 12}}
    for pilot in range(6):
        ships = [{"hull": "Freighter", "skills": {"Pilot": pilot}}, {"hull": "Cutter", "zone": 2}]
        ended = outcomes("zones", ships, runs, ({"reach": "Gate"}, "board"), **course)
        yield f"a Pilot {pilot} runner beats a Cutter to the gate: {wins(ended):.0%}"


def scars(runs: int) -> Iterator[str]:
    whole = {"hull": "Corvette", "crew": [{**one, "fate": 1} for one in FIVE[:3]]}
    for system in ENDS:
        told = []
        for part in ("", "drive", "sensors", "Laser turret", "Pilot", "Engineer"):
            damage = [{"name": "Scar", "severity": "moderate", "system": part}] * bool(part)
            ended = outcomes(system, [whole | {"damage": damage}, whole], runs)
            told.append(f"{part or 'none'} {wins(ended):.0%}")
        yield f"{system}, with a moderate consequence against its twin: {', '.join(told)}"


def twins(runs: int) -> Iterator[str]:
    for system in ENDS:
        for name, crew in (("no named crew", []), ("three", FIVE[:3])):
            ship = {"hull": "Corvette", "crew": [{**one, "fate": 1} for one in crew]}
            won = wins(outcomes(system, [ship if crew else {"hull": "Corvette"}] * 2, runs))
            yield f"{system}: the first of two Corvettes with {name} wins {won:.0%}"


def boarding(runs: int) -> Iterator[str]:
    for system in ENDS:
        ended = outcomes(system, [{"hull": "Corvette"}, {"hull": "Freighter"}], runs, ("board",))
        yield f"{system}: a Corvette boards a Freighter: {ended[Outcome(0, 'board')] / runs:.0%}"


def main() -> None:
    matchups = {one.__name__: one for one in (heroes, ladder, race, scars, twins, boarding)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("matchups", nargs="*", default=list(matchups), help=", ".join(matchups))
    asked = parser.parse_args()
    for name in asked.matchups:
        for line in matchups[name](asked.runs):
            print(line, flush=True)


if __name__ == "__main__":
    main()
