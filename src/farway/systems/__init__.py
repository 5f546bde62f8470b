"""The rule systems. Every package that has a part for each names that module for the system."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Final, TypeVar

from farway.engine import Battle

SYSTEMS: Final = ("zones", "vectors", "chase")

T = TypeVar("T")


@cache
def part_for(package: str, system: str) -> ModuleType:
    """One system's module in a package: `part_for("farway.report", "zones")`."""
    return import_module(f"{package}.{system}")


def kinds_of(base: type[T]) -> list[type[T]]:
    """Every subclass of `base` in every system, in order of name."""
    for system in SYSTEMS:
        part_for("farway", system)
    found: set[type[T]] = set()
    for kind in base.__subclasses__():
        if kind.__module__.startswith("farway."):
            found |= {kind, *kinds_of(kind)}
    return sorted(found, key=lambda kind: kind.__name__)


def battle_type(system: str) -> type[Battle]:
    return next(kind for kind in kinds_of(Battle) if vars(kind).get("system") == system)
