"""What is wrong with a file, in a GM's words."""

from collections.abc import Iterable
from typing import NamedTuple


class Fault(NamedTuple):
    line: int
    cause: str
    fix: str


class ScenarioError(Exception):
    """A file cannot be used. `faults` holds all that is wrong with it, from the top down."""

    def __init__(self, name: str, faults: Iterable[Fault]) -> None:
        self.name = name
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda fault: fault.line))
        super().__init__(name, self.faults)

    def __str__(self) -> str:
        return "\n".join(
            f"{self.name}, line {line}: {cause} {fix}" if line else f"{self.name}: {cause} {fix}"
            for line, cause, fix in self.faults
        )


class Misread(ValueError):
    """One value makes no sense. Whoever catches this knows its key and its line."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix
