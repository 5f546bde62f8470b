"""How the library's warships fare against each other: `python benchmarks/hulls.py [FIGHTS]`.

Each hull fights its twin and the next class down, with regular crews, changing ends each fight.
"""

import json
import sys

import farway

LADDER = ["Fighter", "Cutter", "Corvette", "Frigate", "Destroyer", "Cruiser", "Dreadnought"]
ENDS = {
    "zones": [{"zone": 4}, {"zone": 7}],
    "vectors": [{"position": [0, 0]}, {"position": [15, 0]}],
}


def duel(system: str, first: str, second: str) -> farway.Scenario:
    sides = [
        {"name": name, "ships": [{"name": name, "hull": hull, **end}]}
        for name, hull, end in zip("AB", (first, second), ENDS[system], strict=True)
    ]
    return farway.parse(json.dumps({"system": system, "sides": sides}).encode())


def record(system: str, hull: str, foe: str, fights: int) -> tuple[int, int]:
    """The fights that `hull` wins, and those that it loses. Twins do not change ends."""
    ways = [(duel(system, hull, foe), "A"), (duel(system, foe, hull), "A" if hull == foe else "B")]
    won = lost = 0
    for seed in range(fights):
        scenario, ours = ways[seed % 2]
        winner = farway.run(scenario, seed=seed, captains="veteran").winner
        won, lost = won + (winner == ours), lost + (winner not in (ours, None))
    return won, lost


if __name__ == "__main__":
    fights = int(sys.argv[1]) if sys.argv[1:] else 100
    print(f"Wins-losses in {fights} fights; the rest are draws.")
    for system in ENDS:
        for smaller, hull in zip([None, *LADDER], LADDER, strict=False):
            foes = filter(None, (hull, smaller))
            told = ("v {} {}-{}".format(foe, *record(system, hull, foe, fights)) for foe in foes)
            print(f"{system:8}{hull:12}", *(f"{one:24}" for one in told), flush=True)
