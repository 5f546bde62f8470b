"""What has changed between two screens. It follows from their values alone, so it leaks nothing."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import astuple

from farway.presentation.screen import Path
from farway.table.wire import Patch

_DEPTH: Final = 3
"""Down to a card's field, or a piece on the board. What is deeper is quicker to send whole."""


def patches(old: Any, new: Any, path: Path = ()) -> Iterator[Patch]:
    """Yield the changes that make `old` into `new`."""
    if old is new or old == new:
        return
    # The GM's offers for each ship list every other, so one that leaves changes a word in them all.
    comparable = type(old) is type(new) and (len(path) < _DEPTH or path[2] == "offers")
    if comparable and isinstance(new, Struct):
        for key, *pair in zip(
            new.__struct_encode_fields__, astuple(old), astuple(new), strict=True
        ):
            yield from patches(pair[0], pair[1], (*path, key))
    elif not (comparable and isinstance(new, tuple)):
        yield Patch(path, new)
    elif len(old) == len(new):
        for index, item in enumerate(new):
            yield from patches(old[index], item, (*path, index))
    else:
        head = _alike(old, new)
        tail = _alike(old[head:][::-1], new[head:][::-1])
        yield Patch((*path, head), new[head : len(new) - tail], len(old) - head - tail)


def _alike(one: Sequence[object], other: Sequence[object]) -> int:
    """Count the items at their start that are the same."""
    return sum(takewhile(bool, map(eq, one, other)))
