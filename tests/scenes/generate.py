"""Random scenes from the library's hulls: forts, parts, squadrons, hangars, maps and wants."""

import json

from farway.scenario import parse

HULLS = [
    "Fighter", "Bomber", "Courier", "Freighter", "Bulk hauler", "Cutter", "Prowler", "Corvette",
    "Corvette", "Frigate", "Destroyer", "Cruiser", "Station", "Turret",
]  # fmt: skip
SMALL = ["Fighter", "Bomber"]


def zone_map(rng):
    names = [f"Zone {letter}" for letter in "ABCDEFGHI"[: rng.randint(2, 9)]]
    return [
        {
            "name": name,
            "next": rng.sample(names[:place], min(place, rng.choice([1, 1, 2]))),
            "exit": rng.random() < 0.25,
        }
        for place, name in enumerate(names)
    ]


def fleet(rng, letter, spot, system):
    ships = []
    for number in range(rng.choice([1, 1, 2, 3])):
        name, hull = f"{letter}{number}", rng.choice(HULLS)
        ship = {"name": name, "hull": hull, "training": rng.choice(["green", "regular", "elite"])}
        ships.append(ship := ship | spot())
        if hull in SMALL and rng.random() < 0.6:
            ship["squadron"] = rng.choice([2, 4, 8])
        elif hull not in SMALL and rng.random() < 0.25:
            craft = {"hull": rng.choice(SMALL), "squadron": rng.choice([None, 4]), "aboard": name}
            ships.append({"name": f"{name} wing", "arrives": rng.choice([None, None, 2]), **craft})
        elif hull not in SMALL and rng.random() < 0.25:
            ships.append({"name": f"{name} turret", "hull": "Turret", "part_of": name})
            grants = [{"moves": rng.choice(["armor", "attack"]), "by": 2}]
            weak = rng.choice([{"vital": True, "defense": 4}, {"grants": grants}])
            reach = rng.choice([None, 1 if system == "zones" else "close"])
            ships.append({"name": f"{name} core", "part_of": name, "hit_from": reach, **weak})
        if system == "vectors" and rng.random() < 0.12:
            ship["delta_v"] = rng.choice([0, 2])
        if rng.random() < 0.1:
            ship["weapons"] = rng.choice([[], [{"kind": "missile", "rating": 3, "ammo": 1}]])
        ship["silent"] = rng.random() < 0.1
        ship["nerve"] = rng.choice([None, None, None, None, "timid", "fanatic"])
    return ships


def scene(rng, system):
    """Return a scenario's keys. The first side is not out to fight in about half of them."""
    keys = {"system": system, "options": {"edges": rng.choice(["open", "open", "closed"])}}
    if system == "zones" and rng.random() < 0.5:
        keys["map"] = zone_map(rng)
    zones = [zone["name"] for zone in keys.get("map", ())]

    def spot(column):
        if system == "vectors":
            return {"position": [4 * column + rng.uniform(-3, 3), rng.uniform(-6, 6)]}
        return {"zone": rng.choice(zones) if zones else column + rng.randint(-1, 1)}

    places = [{"name": "Gate", **spot(8)}]
    if rng.random() < 0.5:
        kind = rng.choice(["nebula", "asteroids", "debris", "moon"])
        where = (
            {"position": [20, rng.uniform(-3, 3)], "radius": 2} if system == "vectors" else spot(5)
        )
        places.append({"name": "Terrain", "kind": kind, **where})
    ours = fleet(rng, "A", lambda: spot(3), system)
    theirs = fleet(rng, "B", lambda: spot(7), system)
    goals = ["defeat"] * 4 + [{"destroy": "B0"}, {"survive": 6}]
    flies = ours[0]["hull"] not in ("Station", "Turret") and "delta_v" not in ours[0]
    goals += [{"reach": "Gate"}] * flies
    if flies and keys["options"]["edges"] == "open" and not zones:
        goals.append("escape")
    sides = [
        {"name": "Ours", "goal": rng.choice(goals), "ships": ours},
        {"name": "Theirs", "ships": theirs, "targets": rng.choice([[], [], [ours[-1]["name"]]])},
    ]
    if rng.random() < 0.15:
        theirs[0]["guards"] = "Gate"
    if rng.random() < 0.15:
        work = {"at": "Gate", "side": "Ours", "skill": "Notice", "then": {"win": "Ours"}}
        keys["clocks"] = [{"name": "Survey", "boxes": 2, **work}]
    return keys | {"places": places, "sides": sides}


def random_scene(rng, system):
    return parse(json.dumps(scene(rng, system)).encode(), "scene")
