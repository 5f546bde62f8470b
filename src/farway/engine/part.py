"""A computed number carries its parts, so the table can say why it is what it is."""

from collections.abc import Iterable

from msgspec import Struct


class Part(Struct, frozen=True):
    label: str
    value: int
    rule: str


def total(parts: Iterable[Part]) -> int:
    return sum([part.value for part in parts])
