"""What tune may change in a chase."""

from collections.abc import Iterator, Sequence
from typing import Any

from farway.analysis.tune.levers import (
    Dial,
    Group,
    Lever,
    fleet,
    groups,
    holding_out,
    numbers,
    turned,
)
from farway.scenario.rewrite import Path
from farway.systems.chase.schema.scenario import ChaseScenario
from farway.systems.chase.state.ship import FURTHEST, NOTICE, PILOT, SHOOT


def levers(scenario: ChaseScenario, sides: Sequence[int]) -> Iterator[Lever]:
    yield from holding_out(scenario, "turn")
    for group in groups(scenario, sides):
        yield from _sheet(scenario, group)
    # Range, Safety and supplies are the GM's to settle (C3), whoever's ship it is.
    hunters = [index for index, side in enumerate(scenario.sides) if side.role == "hunter"]
    for group in groups(scenario, hunters):
        yield from _start(scenario, group, group.side in sides)
        yield from _turning_back(group)
    for side in range(len(scenario.sides)):
        if side in sides and side in hunters:
            yield from numbers(scenario, side)
        for path, ship in fleet(scenario, side).ships[:3]:
            yield from _clocks(path, ship, side)


def _sheet(scenario: ChaseScenario, group: Group) -> Iterator[Lever]:
    guns = [Dial((*path, "damage"), gun.damage) for path, gun in group.within("weapons")]
    searches = any(ship.fields(scenario, ship.name)["searching"] for _, ship in group.ships)
    for what, dials, size, notches, within in (
        ("drive", group.dials("drive"), 1, 5, (1, 100)),
        (PILOT, group.skill(scenario, PILOT), 0.4, 5, (3, 20)),
        (SHOOT, group.skill(scenario, SHOOT) if guns else [], 0.35, 6, (3, 20)),
        (NOTICE, group.skill(scenario, NOTICE) if searches else [], 0.4, 5, (3, 20)),
        ("damage dice", guns, 0.6, 4, (1, 100)),
    ):
        label = f"{group.name}: {what}"
        yield turned(label, dials, size=size, favors=group.side, notches=notches, within=within)


def _start(scenario: ChaseScenario, group: Group, ours: bool) -> Iterator[Lever]:
    """The range if it is set. If it is rolled for, how hard the hunter is to spot."""
    options, ranges, stealth = scenario.options, [], []
    alone = sum(len(side.ships) for side in scenario.sides) == 2
    for path, ship in group.ships:
        placed = ship.fields(scenario, ship.name)
        if placed["lurking"]:
            stealth += [Dial((*path, "stealth"), ship.stealth)] * ours
        elif not placed["searching"]:
            where = ("options",) if alone and ship.start is None else path
            ranges.append(Dial((*where, "start"), placed["range"]))
    yield turned(
        f"{group.name}: starting range",
        ranges,
        size=0.15,
        favors=scenario.sides.index(scenario.quarry_side()),
        notches=25,
        step=2,
        within=(1, options.numbers.farway_reach),
    )
    label = f"{group.name}: stealth"
    yield turned(label, stealth, size=0.6, favors=group.side, notches=4, within=(0, 6))


def _turning_back(group: Group) -> Iterator[Lever]:
    wary = [(path, ship.turns_back) for path, ship in group.ships if ship.turns_back is not None]
    yield turned(
        f"{group.name}: turns back at",
        [Dial((*path, "turns_back"), far) for path, far in wary],
        size=0.2,
        favors=None,
        notches=16,
        step=5,
        within=(0, FURTHEST),
        shown=lambda amount: f"{amount} VP",
    )


def _clocks(path: Path, ship: Any, side: int) -> Iterator[Lever]:
    if ship.safety:
        in_rounds = isinstance(ship.safety, dict)
        far = ship.safety["rounds"] if in_rounds else ship.safety
        step = max(1, round(far / 25))
        yield turned(
            f"{ship.name}: Safety at",
            [Dial((*path, "safety"), far)],
            size=5 * step / far,
            favors=side,
            notches=18,
            step=-step,
            within=(max(2, far // 4), min(2 * far, 500 if in_rounds else FURTHEST)),
            shown=lambda amount: f"{amount} {'rounds' if in_rounds else 'VP'}",
            written=lambda amount: {"rounds": amount} if in_rounds else amount,
        )
    for supply, turns in ship.limits:
        if turns:
            yield turned(
                f"{ship.name}: {supply} for",
                [Dial((*path, "limits", supply), turns)],
                size=max(0.2, 5 / turns),
                favors=side,
                notches=15,
                within=(max(2, turns // 3), min(2 * turns, 999)),
                shown=lambda amount: f"{amount} turns",
            )
