"""A step changes few ships, so most of their cards need not be made again."""

from collections.abc import Callable
from functools import wraps
from typing import Final, TypeVar, TypeVarTuple

import msgspec

Args = TypeVarTuple("Args")
R = TypeVar("R")

_MOST: Final = 512
"""Enough for the largest fight as several seats see it."""


def remembered(make: Callable[[*Args], R]) -> Callable[[*Args], R]:
    """Cache a pure function by its arguments' JSON, as a ship holds dicts and has no hash.

    Give it no battle, which differs at every step. Callers share a result, and must not change it.
    """
    kept: dict[bytes, R] = {}

    @wraps(make)
    def recall(*args: *Args) -> R:
        key = msgspec.json.encode(args)
        if (made := kept.get(key)) is None:
            if len(kept) >= _MOST:
                kept.clear()
            made = kept[key] = make(*args)
        return made

    return recall
