"""A step changes little, so most of a screen need not be made again."""

from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
R = TypeVar("R")


def remembered(make: Callable[[*Args], R]) -> Callable[[Hashable, *Args], R]:
    """Keep a pure function's last result in each slot, which callers name before its arguments.

    Arguments are compared, as a ship holds dicts and has no hash. Callers share a result, and must
    not change it.
    """
    kept: dict[Hashable, tuple[tuple[*Args], R]] = {}

    def recall(slot: Hashable, /, *args: *Args) -> R:
        last = kept.get(slot)
        made = last[1] if last and last[0] == args else make(*args)
        kept[slot] = args, made
        return made

    return recall
