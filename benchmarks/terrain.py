"""What terrain does to safety, to the odds and to speed.

Run: python -m benchmarks.terrain [safety] [odds] [speed] [--scenarios 1000] [--fights 100]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from math import dist, inf
from random import Random
from statistics import median
from time import process_time
from typing import Any

from farway import presentation
from farway.captains import Intent, captain_for
from farway.captains.fight import fight
from farway.engine import Battle, Decision, View, begin, view
from farway.presentation.screen import Peek
from farway.scenario import parse
from farway.systems.fate.rules.events import Acted
from farway.systems.vectors.geometry import toward
from farway.systems.vectors.rules.flight import drifts
from farway.systems.vectors.rules.plots import flight_of
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import VectorShip

Keys = dict[str, Any]
RADII = {"planet": 6, "moon": 3, "asteroids": 5, "debris": 5, "nebula": 8}
SITTER = "sitter"
BODIES = [
    {"name": "Moon", "kind": "moon", "position": [0, 9]},
    {"name": "Planet", "kind": "planet", "position": [0, -22]},
    {"name": "Outer moon", "kind": "moon", "position": [0, 30]},
]


def battle_of(system: str, sides: list[Keys], places: list[Keys]) -> Any:
    named = [{"name": f"Side {index}", **side} for index, side in enumerate(sides)]
    data = {"system": system, "sides": named, "places": places}
    return parse(json.dumps(data).encode(), "terrain").battle()


def warship(name: str, **more: Any) -> Keys:
    weapons = [
        {"name": "Beam", "kind": "beam", "rating": 2},
        {"name": "Rack", "kind": "missile", "rating": 2, "ammo": 2},
    ]
    skills = {"Pilot": 3, "Shoot": 3, "Notice": 2}
    return {"name": name, "skills": skills, "fate": 2, "weapons": weapons, **more}


def random_scenario(rng: Random) -> VectorBattle:
    """One to three bodies or fields, with ships of any engine among them at any velocity."""
    places: list[Keys] = []

    def spot(room: float) -> tuple[float, float]:
        while True:
            at = rng.uniform(-22, 22), rng.uniform(-22, 22)
            if all(dist(at, one["position"]) > RADII[one["kind"]] + room for one in places):
                return at

    for kind in (rng.choice(["planet", "moon"]), *rng.sample(list(RADII), rng.randint(0, 2))):
        places.append({"name": f"{kind} {len(places)}", "kind": kind, "position": spot(7)})
    gate = {"name": "Gate", "position": spot(2), "max_speed": rng.choice([None, 2])}
    goals = ["defeat"] * 3 + ["board", "escape", {"reach": "Gate"}, {"survive": 8}]
    sides = []
    for side in range(2):
        ships = [
            warship(
                f"Ship {side}{number}",
                position=spot(1),
                velocity=toward(rng.uniform(0, 360), rng.uniform(0, 4)),
                thrust=rng.choice([0.5, 1, 2, 3]),
                delta_v=rng.choice([4, 12, 30]),
            )
            for number in range(rng.choice([1, 1, 2]))
        ]
        sides.append({"goal": rng.choice(goals) if side else "defeat", "ships": ships})
    battle: VectorBattle = battle_of("vectors", sides, [*places, gate])
    return battle


def could_be_saved(battle: VectorBattle, ship: VectorShip) -> bool:
    """Whether any one burn of 145, made at the start, keeps it clear for the whole fight."""
    flight = flight_of(battle, ship)
    ways = [complex(*toward(course, flight.most_burn)) for course in range(0, 360, 10)]
    burns = [0j, *[way * share for way in ways for share in (1, 0.75, 0.5, 0.25)]]
    return any(drifts(flight, burn, battle.limit) == inf for burn in burns)


def crashes(seed: int) -> tuple[str, list[str]]:
    """How a random fight between veterans ends, and the cause of each crash in it."""
    battle, causes = random_scenario(Random(seed)), []
    veterans = [captain_for("vectors", "veteran")] * 2
    for end, events in fight(begin(battle, limit=battle.limit)[0], veterans, seed):  # noqa: B007
        for event in events:
            if isinstance(event, Acted) and event.act == "crash":
                wreck = event.ship
                if not could_be_saved(battle, battle.ships[wreck.id]):
                    causes.append("doomed from the start")
                elif any(one.system == "drive" for one in wreck.aspects):
                    causes.append("its drive was shot")
                else:
                    causes.append("avoidable")
    assert end.outcome
    return "at the limit" if end.outcome.ending == "limit" else "decided", causes


def safety(scenarios: int) -> None:
    endings, causes = Counter[str](), Counter[str]()
    for seed in range(scenarios):
        ending, found = crashes(seed)
        endings[ending] += 1
        causes.update(found)
        if "avoidable" in found:
            print(f"  an avoidable crash in scenario {seed}")
    print(f"{scenarios} random scenarios: {dict(endings)}. Crashes: {dict(causes)}")


def mirrors() -> Iterator[tuple[str, list[Keys], list[Keys]]]:
    """Even duels, each with terrain that is the same for both sides."""
    fields = [{"kind": "nebula", "zone": 4}, {"kind": "nebula", "zone": 7}]
    rocks = {"name": "Rocks", "zones": [5, 6], "hazard": {"difficulty": 4, "rating": 2}}
    sides = [{"ships": [warship(f"Ship {zone}", zone=zone)]} for zone in (3, 8)]
    yield "zones", sides, [*[{"name": f"Cloud {one['zone']}", **one} for one in fields], rocks]
    sides = [{"ships": [warship(f"Ship {x}", position=[x, 0])]} for x in (-11, 11)]
    clouds = [
        {"name": f"Cloud {x}", "kind": "nebula", "position": [x, 5], "radius": 3} for x in (-7, 7)
    ]
    rocks = {"name": "Rocks", "kind": "asteroids", "position": [0, -1], "hazard": "Great"}
    yield "vectors", sides, [*clouds, rocks]


def sit(seen: View[Any], decision: Decision, rng: Random) -> Intent:
    """A veteran that never moves."""
    if decision.topic in ("burn", "move") and decision.piece in seen.battle.ships:
        return Intent(0, "")
    return captain_for(seen.battle.system, "veteran")(seen, decision, rng)


def share(battle: Battle, levels: tuple[str, str], fights: int, swap: bool = True) -> str:
    """Of the first level's wins. With `swap`, every other fight has it on the second side."""
    wins = Counter[bool | None]()
    for number in range(fights):
        side = number % 2 * swap
        captains = [sit if one == SITTER else captain_for(battle.system, one) for one in levels][
            :: 1 - 2 * side
        ]
        *_, (end, _) = fight(begin(battle, limit=30)[0], captains, number)
        winner = end.outcome.winner if end.outcome else None
        wins[None if winner is None else winner == side] += 1
    return f"{wins[True] / fights:.0%} won, {wins[False] / fights:.0%} lost"


def odds(fights: int) -> None:
    for system, sides, places in mirrors():
        print(system)
        for name, terrain in (("open space", []), ("terrain", places)):
            battle = battle_of(system, sides, terrain)
            print(f"  veteran v rookie, {name}: {share(battle, ('veteran', 'rookie'), fights)}")
        battle = battle_of(system, sides, places[:1])
        print(f"  veterans, one near cover: {share(battle, ('veteran',) * 2, fights, False)}")
        cloud = {key: places[0][key] for key in ("zone", "position") if key in places[0]}
        sitter = {"ships": [sides[0]["ships"][0] | cloud]}
        battle = battle_of(system, [sitter, sides[1]], places[:1])
        print(
            f"  a ship that never leaves cover: {share(battle, (SITTER, 'veteran'), fights, False)}"
        )


def fleets(ships: int, places: list[Keys]) -> Any:
    sides = [
        {"ships": [warship(f"Ship {x} {n}", position=[x, 2 * n - 3]) for n in range(ships // 2)]}
        for x in (-12, 12)
    ]
    return battle_of("vectors", sides, places)


def step_cost(battle: Battle, level: str, seed: int) -> float:
    start, steps = process_time(), 0
    captains = [captain_for("vectors", level)] * 2
    for number in range(seed, seed + 3):
        *_, (end, _) = fight(begin(battle, limit=12)[0], captains, number)
        steps += sum(end.asked)
    return (process_time() - start) / steps


def speed() -> None:
    empty, two = fleets(4, []), fleets(4, BODIES[:2])
    for level in ("random", "veteran"):
        costs = [(step_cost(two, level, n), step_cost(empty, level, n)) for n in range(0, 33, 3)]
        ratio = median(bodies / none for bodies, none in costs)
        print(f"A step with two bodies, played by {level}: {ratio:.2f} times one with none")
    for name, places in (("no terrain", []), ("3 bodies", BODIES)):
        seen, start = view(begin(fleets(12, places))[0], None), process_time()
        presentation.screen(seen, outlines=True)
        cost = 1000 * (process_time() - start)
        print(f"The GM's first screen with 12 ships and {name}: {cost:.0f} ms")
    known = view(begin(fleets(12, BODIES))[0], 0)
    ask = next(one for one in known.asks if isinstance(one, Decision))
    foe, times = known.battle.enemies(0)[0].id, []
    for course in range(0, 360, 4):
        start = process_time()
        presentation.preview(known, Peek(ask.id, toward(course, 1.5), ask.piece, foe))
        times.append(process_time() - start)
    print(f"A dragged burn with 12 ships and 3 bodies: {1000 * median(times):.1f} ms a preview")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["safety", "odds", "speed"])
    parser.add_argument("--scenarios", type=int, default=1000)
    parser.add_argument("--fights", type=int, default=100)
    asked = parser.parse_args()
    parts = {
        "safety": lambda: safety(asked.scenarios),
        "odds": lambda: odds(asked.fights),
        "speed": speed,
    }
    for part in asked.parts:
        parts[part]()


if __name__ == "__main__":
    main()
