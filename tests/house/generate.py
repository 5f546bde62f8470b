"""Random settings, as the bytes of a file."""

import json
from random import Random

from farway.systems.fate import check

MOVED = [
    "attack",
    "defend",
    "fly",
    "scan",
    "fix",
    "command",
    "board",
    "weapon",
    "armor",
    "thrust",
    "sensors",
]
SKILLS = ["Pilot", "Shoot", "Notice", "Engineering", "Command", "Computers"]


def random_setting(rng):
    names = rng.sample(["Shields", "Heat", "Power", "Nerve"], rng.randint(1, 3))

    def sometimes(keys):
        return {key: value for key, value in keys.items() if rng.random() < 0.4}

    def tally(*others):
        return {rng.choice([*names, *others]): rng.randint(1, 3)}

    def effects(*amounts, moved=MOVED):
        return [
            {"moves": rng.choice(moved), "by": rng.choice([-2, -1, 1, 2, *amounts])}
            for _ in range(rng.randint(1, 2))
        ]

    def price():
        return sometimes({"costs": tally("fate"), "uses": rng.randint(1, 3)})

    def order(number):
        keys = {
            "name": f"Order {number}",
            "skill": rng.choice(SKILLS),
            "target": rng.choice(["self", "enemy", "crewmate"]),
        }
        if keys["target"] == "enemy":
            keys |= sometimes({"against": rng.choice(SKILLS), "range": rng.randint(0, 4)})
        does = sometimes({"marks": tally(), "clears": tally(), "effects": effects("edge", "-edge")})
        return keys | price() | (does or {"effects": effects("edge")})

    def weapon(number):
        keys = {
            "name": f"Gun {number}",
            "kind": rng.choice(["beam", "beam", "missile", "point_defense"]),
            "rating": rng.randint(0, 4),
        }
        keys |= sometimes(
            {
                "ignores": [rng.choice(["armor", *names])],
                "on_hit": effects(),
                "marks": tally(),
                "blast": True,
            }
        )
        return keys | price() | {"harmless": "on_hit" in keys and rng.random() < 0.3}

    def hull(name):
        stunt = {"name": "Knack", "effects": effects(moved=MOVED[:-2]), **price()}
        fate = {
            "size": rng.choice([-1, 0, 1]),
            "weapons": [weapon(n) for n in range(2)],
            "stunts": [stunt],
        }
        return {"name": name, "fate": fate | sometimes({"tracks": {names[0]: rng.choice([0, 7])}})}

    tracks = {
        name: {"boxes": rng.randint(1, 6)}
        | sometimes({"absorbs": True, "regains": 1, "overflow": True, "clears": "port"})
        for name in names
    }
    orders = [order(n) for n in range(rng.randint(1, 5))]
    orders += [
        {"name": rng.choice(["Jink", "Lock on", "Full defense"]), **(price() or {"remove": True})}
    ]
    options = {"tracks": tracks, "orders": orders, "phased": rng.random() < 0.25}
    return json.dumps(
        {"name": "random", "options": options, "hulls": [hull("Alpha"), hull("Beta")]}
    ).encode()


def random_battle(seed):
    rng = Random(seed)
    return check.crewed(
        check.trial(
            random_setting(rng), "random", ("zones", "vectors")[seed % 2], ("Alpha", "Beta")
        )
    )
