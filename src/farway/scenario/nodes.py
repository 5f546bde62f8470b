"""A YAML file's values, each with its line.

A scalar stays text until its key says what it is, so a ship may be called `No` or `007`.
"""

from typing import Self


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
