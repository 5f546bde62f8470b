"""What tune may change in both Fate systems."""

from collections.abc import Iterator, Sequence

from farway.analysis.tune.levers import Dial, Group, Lever, groups, holding_out, numbers, turned
from farway.scenario.words import match_name
from farway.systems.fate.rules.ladder import LADDER
from farway.systems.fate.schema.scenario import FateScenario
from farway.systems.fate.state.sheet import FIGHT, PILOT, SHOOT
from farway.systems.fate.state.ship import MOST_CRAFT


def levers(scenario: FateScenario, sides: Sequence[int]) -> Iterator[Lever]:
    yield from holding_out(scenario, "exchange")
    for side in sides:
        yield from numbers(scenario, side)
        if (pool := _pool(scenario, side)) is not None:
            label, dial = (
                f"{scenario.sides[side].name}: fate points",
                Dial(("sides", side, "fate"), pool),
            )
            yield turned(label, [dial], size=0.4, favors=side, notches=4, within=(0, 12))
    for group in groups(scenario, sides):
        yield from _sheet(scenario, group)


def _pool(scenario: FateScenario, side: int) -> int | None:
    return getattr(scenario.sides[side], "fate", None)


def _rung(rating: int) -> str:
    return f"{LADDER[rating]} ({rating:+})" if rating in LADDER else f"{rating:+}"


def _sheet(scenario: FateScenario, group: Group) -> Iterator[Lever]:
    def lever(
        what: str, dials: list[Dial], size: float, notches: int, low: int, high: int
    ) -> Lever:
        return turned(
            f"{group.name}: {what}",
            dials,
            size=size,
            favors=group.side,
            notches=notches,
            within=(low, high),
            shown=_rung if what in (PILOT, SHOOT, FIGHT) else str,
        )

    squadrons = [
        Dial((*p, "squadron"), s.squadron) for p, s in group.ships if s.squadron and not s.craft
    ]
    yield lever("craft", squadrons, 0.6, 4, 2, MOST_CRAFT)
    moored = [Dial((*path, "defense"), ship.defense) for path, ship in group.ships if ship.is_fixed]
    yield lever("defense", moored, 0.9, 3, 0, 8)
    for track in scenario.tracks:
        dials = []
        for path, ship in group.ships:
            typed = match_name(track.name, ship.tracks) or track.name
            if boxes := ship.tracks.get(typed, 0 if ship.part_of else track.boxes):
                dials.append(Dial((*path, "tracks", typed), boxes))
        yield lever(f"{track.name} boxes", dials, 0.6, 3, 1, 12)
    for skill in (PILOT, SHOOT):
        yield lever(skill, group.skill(scenario, skill), 1, 3, 0, 6)
    yield lever("stress boxes", group.dials("stress"), 0.9, 2, 1, 6)
    yield lever("Armor", group.dials("armor"), 1.1, 2, 0, 4)

    if any(side.goal.kind == "board" for side in scenario.sides):
        yield lever(FIGHT, group.skill(scenario, FIGHT), 0.8, 3, 0, 6)

    if _pool(scenario, group.side) is None:
        ships = [(path, ship) for path, ship in group.ships if ship.fate or not ship.crew]
        purses = [Dial((*path, "fate"), ship.fate) for path, ship in ships]
        crew = [Dial((*path, "fate"), one.fate) for path, one in group.within("crew")]
        purses += [dial for dial in crew if dial.value] or crew[:1]
        yield lever("fate points", purses, 0.6, 3, 0, 5)

    weapons = group.within("weapons")
    rated = [(path, one) for path, one in weapons if one.rating]
    what = f"{rated[0][1].name} rating" if len(rated) == 1 else "Weapon ratings"
    yield lever(what, [Dial((*path, "rating"), one.rating) for path, one in rated], 0.9, 2, 0, 8)
    for kind in sorted({one.kind for _, one in weapons if one.ammo}):
        loaded = [(path, one) for path, one in weapons if one.ammo and one.kind == kind]
        dials = [Dial((*path, "ammo"), one.ammo) for path, one in loaded]
        what = f"{loaded[0][1].name if len(loaded) == 1 else kind} ammo"
        yield lever(what, dials, max(0.3, 1 / (1 + dials[0].value)), 4, 0, 12)
