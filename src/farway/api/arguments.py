"""Arguments as people give them, read as they are in a scenario file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from secrets import randbelow
from typing import Any

from farway.captains import LEVELS
from farway.engine import Battle, Refused
from farway.errors import TableError
from farway.scenario import Scenario, load
from farway.scenario.faults import Misread
from farway.scenario.nodes import Scalar
from farway.scenario.values import Reads, one_of
from farway.scenario.words import match_name, quoted, suggest

Source = Scenario | str | PathLike[str]
"""A scenario, a file's path or an example's name."""

Captains = str | Mapping[str, str] | None
"""A level for every side, or levels by side's name, with "" for the sides not named."""


class BadInput(ValueError):
    """The message says what is wrong and how to put it right."""


@contextmanager
def refusals() -> Iterator[None]:
    """Raise what the rules or the saves refuse as `BadInput`."""
    try:
        yield
    except (Refused, TableError) as error:
        raise BadInput(str(error)) from error


def scenario_from(source: Source) -> Scenario:
    return source if isinstance(source, Scenario) else load(source)


def value_of(label: str, given: object, reader: Reads) -> Any:
    try:
        return reader.read(Scalar.at(0, str(given)))
    except Misread as why:
        raise BadInput(f"{label}: {why.cause} {why.fix}") from None


def side_called(fight: Scenario | Battle, name: str) -> int:
    return index_of("side", name, [side.name for side in fight.sides])


def index_of(noun: str, name: str, names: list[str]) -> int:
    """Find a name as a person typed it, or raise `BadInput` with the nearest."""
    if (found := match_name(name, names)) is None:
        raise BadInput(f"There is no {noun} called {quoted(name)}. {suggest(name, names)}")
    return names.index(found)


def controls(scenario: Scenario, captains: Captains) -> list[str]:
    """For each side, what to give `captain_for`: the level asked for, else its own `control`."""
    asked = {"": captains} if isinstance(captains, str) else captains or {}
    levels = {side: value_of("captain", level, one_of(LEVELS)) for side, level in asked.items()}
    chosen = [levels.get("", side.control) for side in scenario.sides]
    for side, level in levels.items():
        if side:
            chosen[side_called(scenario, side)] = level
    return chosen


def seed_from(seed: int | None) -> int:
    return randbelow(1_000_000) if seed is None else seed
