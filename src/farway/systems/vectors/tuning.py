"""What tune may change in vector diagrams."""

from collections.abc import Iterator, Sequence
from math import dist
from statistics import fmean

from farway.analysis.tune.levers import Change, Group, Lever, fleet, groups
from farway.scenario.rewrite import Path, Set
from farway.systems.fate import tuning
from farway.systems.vectors.geometry import Point
from farway.systems.vectors.schema import VectorScenario


def levers(scenario: VectorScenario, sides: Sequence[int]) -> Iterator[Lever]:
    yield from tuning.levers(scenario, sides)
    for group in groups(scenario, sides):
        group = group._replace(
            ships=[(path, ship) for path, ship in group.ships if not ship.is_fixed]
        )
        if not group.ships:
            continue
        yield _scaled(group, "thrust", "thrust", share=0.17, size=0.6, notches=4)
        yield _scaled(group, "delta_v", "delta-v", share=0.12, size=0.35, notches=6)
    for side in sides:
        whole = fleet(scenario, side)
        theirs = [
            s.bearer(scenario).position
            for n, one in enumerate(scenario.sides)
            if n != side
            for s in one.ships
        ]
        spots = {path: ship.position for path, ship in whole.ships if ship.position}
        yield _moved(f"{whole.name}: starts", spots, _middle(theirs))
    for index, place in enumerate(scenario.places):
        seekers = [
            s for side in scenario.sides if side.goal.place == place.name for s in side.ships
        ]
        if seekers:
            origin = _middle([ship.bearer(scenario).position for ship in seekers])
            yield _moved(f"{place.name}: lies", {("places", index): place.position}, origin)


def _middle(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _tidy(value: float, digits: int) -> float:
    """Round a value, and leave off any ".0" for the file's sake."""
    value = round(value, digits)
    return int(value) if value == int(value) else value


def _scaled(group: Group, key: str, word: str, share: float, size: float, notches: int) -> Lever:
    before = [getattr(ship, key) for _, ship in group.ships]
    changes, seen = {}, [before]
    for notch in sorted(range(-notches, notches + 1), key=abs)[1:]:
        after = [_tidy(one * (1 + share * notch), 0 if one >= 8 else 1) for one in before]
        if after not in seen:
            seen.append(after)
            words = f"{after[0]:g} instead of {before[0]:g}"
            if len(set(before)) > 1:
                words = f"{'up' if notch > 0 else 'down'} by {abs(share * notch):.0%}"
            edits = [
                Set((*path, key), one) for (path, _), one in zip(group.ships, after, strict=True)
            ]
            changes[notch] = Change(f"{group.name}: {word} {words}", tuple(edits))
    return Lever(size, group.side, changes)


def _moved(label: str, spots: dict[Path, Point], origin: Point) -> Lever:
    """Make a lever. Each notch moves the spots by a tenth of their distance from `origin`."""
    middle = _middle(list(spots.values()))
    far = dist(middle, origin)
    digits = 0 if far >= 15 else 1
    changes = {}
    for notch in (*range(-7, 0), *range(1, 8)) if far >= 1 else ():
        east, north = ((middle[axis] - origin[axis]) * notch / 10 for axis in (0, 1))
        edits = [
            Set(
                (*path, "position"),
                [_tidy(x + round(east, digits), 6), _tidy(y + round(north, digits), 6)],
            )
            for path, (x, y) in spots.items()
        ]
        now, was = (_tidy(far * share, digits) for share in (1 + notch / 10, 1))
        changes[notch] = Change(f"{label} {now:g} units away instead of {was:g}", tuple(edits))
    return Lever(0.4, None, changes)
