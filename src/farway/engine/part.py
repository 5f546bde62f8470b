"""A computed number carries its parts, so the table can say why it is what it is."""

from collections.abc import Iterable

from msgspec import Struct


class Part(Struct, frozen=True, gc=False):
    label: str
    value: int
    rule: str


def total(parts: Iterable[Part]) -> int:
    # A plain loop: this is the engine's hottest line, and sum() needs a second frame.
    found = 0
    for part in parts:
        found += part.value
    return found
