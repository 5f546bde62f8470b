"""Chases, answers and commands drawn at random."""

from typing import get_args

from msgspec.structs import replace

from farway.engine import Edit, EndFight, Goal, PlayOn, Reinforce, Remove, Roll
from farway.engine.side import Side, allied
from farway.systems.chase.rules.commands import (
    CallForGoalRoll,
    PlaceHazard,
    SetDie,
    Surrender,
    SwapComplement,
    TakeTheHelm,
)
from farway.systems.chase.rules.crew import SetDuty
from farway.systems.chase.state.ship import ChaseShip, CrewMember, CrewOrder, Gun, Hazard, Limits
from tests.chase.build import chase, hunter, quarry
from tests.chase.build import ship as any_ship


def _sheet(rng):
    skills = {name: rng.randint(0, 24) for name in ("Pilot", "Shoot", "Notice", "Engineering")}
    if rng.random() < 0.3:
        del skills["Engineering"]
    crew = [
        CrewMember(
            f"Hand {n}",
            rng.choice(["", "pilot", "engineer", "gunner", "sensors"]),
            {
                name: rng.randint(0, 20)
                for name in rng.sample([*skills, "Charm"], rng.randint(0, 2))
            },
        )
        for n in range(rng.choice([0, 0, 0, 2, 5]))
    ]
    guns = [
        Gun(
            f"Gun {n}",
            rng.randint(0, 5),
            rng.choice([None, 2]),
            rng.choice([(), ("long", "short")]),
        )
        for n in range(rng.randint(0, 2))
    ]
    return {
        **({"crew": tuple(crew)} if crew else {}),
        "screen": tuple(rng.sample(["sand", "chaff", "buoy"], rng.randint(0, 3))),
        "drive": rng.choice([0, 12, 15, 15, 18, 40]),
        "skills": skills,
        "complement": rng.choice(["engineer", "pilot", "none"]),
        "vitality": rng.randint(1, 20),
        "armor": rng.randint(0, 4),
        "weapons": tuple(guns),
        "safety": rng.choice([None, rng.randint(1, 300)]),
        "limits": Limits(*[rng.choice([None, None, rng.randint(1, 20)]) for _ in range(3)]),
    }


def random_chase(rng):
    sides = [1, *rng.choices([1, 2], k=rng.randint(0, 2))]
    unseen = rng.random() < 0.2
    hunters = [
        hunter(
            f"Hound {n}",
            side,
            range=rng.randint(0, 120),
            **{"searching" if unseen else "lurking": rng.random() < 0.6},
            turns_back=rng.choice([None, None, 60]),
            stealth=rng.choice([0, 0, 2]),
            **_sheet(rng),
        )
        for n, side in enumerate(sides)
    ]
    fleeing = rng.choice(["escape", "escape", "defeat", Goal("survive", exchanges=6)])
    return chase(
        quarry(lurking=unseen, **_sheet(rng)),
        *hunters,
        goals=[fleeing, *rng.choices(["board", "board", "defeat", "escape"], k=max(sides))],
        hazards=[Hazard("Ice", rng.randint(1, 5), rng.randint(1, 20), n) for n in range(3)],
        safety_opens_range=rng.choice(["all", "half", "none"]),
        effect_dice=rng.choice(["d20", "d6"]),
    )


def random_answer(ask, rng):
    return ask.dice.throw(rng) if isinstance(ask, Roll) else rng.randrange(len(ask.choices))


def random_command(battle, rng):
    ship = rng.choice(list(battle.ships))
    edits = {
        ("vitality",): rng.choice([0, 5]),
        ("range",): rng.choice([0, 30, 200]),
        ("drive",): rng.randint(0, 30),
        ("safety",): rng.choice([None, 20, 500]),
        ("lurking",): rng.random() < 0.5,
        ("limits", "air"): rng.choice([None, 0, 4]),
        ("turns_back",): rng.choice([None, 100]),
        ("complement",): rng.choice(["pilot", "none"]),
    }
    return rng.choice(
        [
            *[Edit(ship=ship, path=path, value=value) for path, value in edits.items()],
            *[kind(ship=ship) for kind in (Remove, Surrender, SwapComplement, TakeTheHelm)],
            *[SetDuty(ship=ship, crew=rng.randrange(6), order=one) for one in get_args(CrewOrder)],
            Reinforce(ship=ship, name="Sister"),
            CallForGoalRoll(ship=ship, skill="Charm", modifier=3),
            PlaceHazard(name="Mines", evasion=4, damage=3),
            SetDie(die=rng.randint(1, 20)),
            EndFight(),
            PlayOn(),
        ]
    )


def random_scene(rng):
    """A chase with escorts, named goals and wants, and often with the makings of a stall."""
    battle = random_chase(rng)
    sides, ships = list(battle.sides), dict(battle.ships)
    if rng.random() < 0.3:
        sheet = _sheet(rng) | {"safety": None}
        ships[9] = ChaseShip(id=9, **any_ship("Shield", "escort", len(sides), **sheet))
        sides = list(allied([*sides, Side("Escort", Goal("protect", ship="Hare"))], len(sides), 0))
    endless = rng.random() < 0.6
    for key, own in ships.items():
        foes = [s.name for s in ships.values() if (s.role == "hunter") != (own.role == "hunter")]
        friends = [s.name for s in ships.values() if s.side == own.side and s is not own]
        dry = tuple(replace(gun, ammo=0) for gun in own.weapons)
        ships[key] = replace(
            own,
            armor=rng.choice([own.armor] * 3 + [12]),
            weapons=rng.choice([own.weapons] * 4 + [dry]),
            limits=Limits() if endless else rng.choice([own.limits] * 3 + [Limits(fuel=1)]),
            safety=None if endless and own.role == "quarry" else own.safety,
            nerve=rng.choice(["steady", "steady", "timid", "fanatic"]),
            targets=tuple(rng.sample(foes, rng.choice([0, 0, 1]))),
            guards=rng.choice(["", "", *friends]),
        )
        if rng.random() < 0.2:
            sides[own.side] = replace(
                sides[own.side], goal=Goal("destroy", targets=(rng.choice(foes),))
            )
    return replace(battle, sides=tuple(sides), ships=ships)
