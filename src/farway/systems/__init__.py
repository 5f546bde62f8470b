"""The list of rule systems. Each is one folder here, which is imported when first asked for."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from farway.systems.record import System

SYSTEMS: Final = (
    "zones",
    "vectors",
    "chase",
)
FOLDERS: Final = (*SYSTEMS, "fate")
"""With those that hold what several systems share."""


@cache
def system_called(name: str) -> System:
    """The record of one of `SYSTEMS`: the `SYSTEM` in its folder's `system.py`."""
    found: System = import_module(f"{__name__}.{name}.system").SYSTEM
    return found


def modules_called(name: str) -> list[ModuleType]:
    """Import the module of this name, `cli` or `tools`, from each folder that has one.

    They are not in the record, since `farway --help` must load no rules, and a fight no table.
    """
    paths = (f"{__name__}.{folder}.{name}" for folder in FOLDERS)
    return [import_module(path) for path in paths if find_spec(path)]
