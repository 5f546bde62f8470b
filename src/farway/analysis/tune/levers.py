"""The changes that a GM would make, and those that suit every system.

A change's size is in units of about one step of a Fate skill.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from farway.engine.text import fold_name
from farway.scenario import Scenario
from farway.scenario.rewrite import Path, Remove, Rewrite, Set
from farway.scenario.skills import SkillList

_FEW_KINDS: Final = 3
"""A side with more kinds of ship than this is changed as a whole."""


class Change(NamedTuple):
    words: str
    edits: tuple[Rewrite, ...]


class Lever(NamedTuple):
    """One thing that can be turned either way, by notches. Notch 0 is the file as it is."""

    size: float
    """The size of the change that one notch makes."""
    favors: int | None
    """The side that a higher notch should help, if that can be told without trying."""
    changes: dict[int, Change]


class Dial(NamedTuple):
    """A whole number in the file."""

    path: Path
    value: int


class Group(NamedTuple):
    """Ships of one side that are changed together."""

    name: str
    side: int
    ships: Sequence[tuple[Path, Any]]

    def dials(self, key: str) -> list[Dial]:
        return [Dial((*path, key), getattr(ship, key)) for path, ship in self.ships]

    def within(self, key: str) -> list[tuple[Path, Any]]:
        """Each entry of each ship's list, such as its weapons."""
        return [
            ((*path, key, place), entry)
            for path, ship in self.ships
            for place, entry in enumerate(getattr(ship, key))
        ]

    def skill(self, scenario: Any, skill: str) -> list[Dial]:
        """Give a dial for everyone aboard who has a skill, under the file's name for it."""
        found = []
        for path, who in [*self.ships, *self.within("crew")]:
            places = {name: place for place, name in enumerate(who.skills)}
            if (place := SkillList(places, scenario.options.skills).ratings.get(skill)) is not None:
                name = list(who.skills)[place]
                found.append(Dial((*path, "skills", name), who.skills[name]))
        return found


def fleet(scenario: Scenario, side: int) -> Group:
    ships = scenario.sides[side].ships
    name = ships[0].name if len(ships) == 1 else scenario.sides[side].name
    return Group(name, side, [(("sides", side, "ships", n), ship) for n, ship in enumerate(ships)])


def groups(scenario: Scenario, sides: Iterable[int]) -> Iterator[Group]:
    for side in sides:
        whole = fleet(scenario, side)
        if len(whole.ships) > _FEW_KINDS:
            yield whole
        else:
            yield from (Group(ship.name, side, [(path, ship)]) for path, ship in whole.ships)


def turned(
    label: str,
    dials: Sequence[Dial],
    *,
    size: float,
    favors: int | None,
    notches: int,
    within: tuple[int, int],
    step: int = 1,
    shown: Callable[[int], str] = str,
    written: Callable[[int], Any] = int,
) -> Lever:
    """A lever that moves every dial by `step` a notch, as long as each stays `within` bounds."""
    changes = {}
    for notch in range(-notches, notches + 1) if dials else ():
        by = notch * step
        # A value that starts out of bounds may still be brought toward them.
        if by and all(
            dial.value + by <= within[1] if by > 0 else dial.value + by >= within[0]
            for dial in dials
        ):
            if len({dial.value for dial in dials}) == 1:
                words = f"{label} {shown(dials[0].value + by)} instead of {shown(dials[0].value)}"
            else:
                words = f"{label} {'up' if by > 0 else 'down'} by {abs(by)} each"
            edits = tuple(Set(dial.path, written(dial.value + by)) for dial in dials)
            changes[notch] = Change(words, edits)
    return Lever(size, favors, changes)


def numbers(scenario: Scenario, side: int) -> Iterator[Lever]:
    """Give levers for the counts of a side's most numerous ships, of those that nothing names."""
    ships = fleet(scenario, side).ships
    size = max(0.5, 3 / sum(ship.count for _, ship in ships))
    named = {fold_name(name) for name in scenario.ships_named()}
    free = [
        (path, ship)
        for path, ship in ships
        if named.isdisjoint(map(fold_name, (ship.name, *ship.names())))
    ]
    for path, ship in sorted(free, key=lambda one: -one[1].count)[:_FEW_KINDS]:
        lever = turned(
            f"{ship.name}:",
            [Dial((*path, "count"), ship.count)],
            size=size,
            favors=None if ship.vip else side,
            notches=max(2, min(ship.count, 8)),
            within=(1, 2 * ship.count + 1),
            shown=lambda count: f"{count} ship" + "s" * (count != 1),
        )
        if len(ships) > 1 and not ship.vip:
            lever.changes[-ship.count] = Change(f"{ship.name}: left out", (Remove(path),))
        yield lever


def holding_out(scenario: Scenario, round_word: str) -> Iterator[Lever]:
    for index, side in enumerate(scenario.sides):
        if side.goal.kind == "survive":
            yield turned(
                f"{side.name}: must survive",
                [Dial(("sides", index, "goal"), side.goal.exchanges)],
                size=0.6,
                favors=index,
                notches=6,
                step=-1,
                within=(2, scenario.limit),
                shown=lambda count: f"{count} {round_word}s",
                written=lambda count: {"survive": count},
            )
