"""A YAML file's values, each with its line.

A scalar stays text until its key says what it is, so a ship may be called `No` or `007`.
"""

from typing import Any, Self

from farway.scenario.words import fold


class Scalar(str):
    line: int
    plain: bool
    """It has no quotes."""

    @classmethod
    def at(cls, line: int, text: str, plain: bool = False) -> Self:
        made = cls(text)
        made.line, made.plain = line, plain
        return made

    @property
    def is_null(self) -> bool:
        return self.plain and self in ("", "~", "null", "Null", "NULL")


class Listed(list["Node"]):
    def __init__(self, line: int) -> None:
        self.line = line


class Keyed(dict[Scalar, "Node"]):
    def __init__(self, line: int) -> None:
        self.line = line


Node = Scalar | Listed | Keyed


def child(node: Node | None, key: str) -> Node | None:
    """The value of a key, however it is spelled."""
    wanted = fold(key)
    pairs = node.items() if isinstance(node, Keyed) else ()
    return next((value for typed, value in pairs if fold(typed) == wanted), None)


def listed(node: Node | None) -> list[Node]:
    """A list's items. One thing needs no brackets, and `none` is an empty list."""
    if isinstance(node, Listed):
        return [item for item in node if not (isinstance(item, Scalar) and item.plain and not item)]
    if isinstance(node, Scalar) and (not node or node.is_null):
        return []
    nothing = isinstance(node, Scalar) and node.plain and fold(node) == "none"
    return [] if node is None or nothing else [node]


def node_of(value: Any, line: int) -> Node:
    """Plain data, or a copy of other nodes, all on one line."""
    if isinstance(value, dict):
        keyed = Keyed(line)
        keyed.update({Scalar.at(line, key): node_of(one, line) for key, one in value.items()})
        return keyed
    if isinstance(value, list | tuple):
        items = Listed(line)
        items += [node_of(one, line) for one in value]
        return items
    return Scalar.at(line, str(value), getattr(value, "plain", not isinstance(value, str)))
