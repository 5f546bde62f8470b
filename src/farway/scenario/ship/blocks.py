"""Which block of a ship's record holds each key. The systems' own entries say."""

from functools import cache
from typing import Any, Final, get_args

from farway.scenario.entry import Entry
from farway.scenario.wants import WANTS
from farway.systems import SYSTEMS, system_called

SHARED: Final = ("class", "copy_of", "notes", "picture", "station", "ammo", "magazine")
"""The keys that a ship, a character or a weapon has alike in every system."""
LISTS: Final = ("crew", "weapons")
_OF_ONE_SCENARIO: Final = ("hull", "training", "count", "vip", "party", "arrives", *WANTS)


def keys_in(kind: type[Entry]) -> dict[str, Any]:
    """Each key of an entry, with its type."""
    return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}


def ship_entry(system: str) -> type[Entry]:
    side = get_args(keys_in(system_called(system).scenario)["sides"])[0]
    kind: type[Entry] = get_args(keys_in(side)["ships"])[0]
    return kind


def block_of(system: str) -> str:
    return system_called(system).authoring.block


def berth_keys(system: str) -> set[str]:
    """The keys that belong to one fight, such as where a ship stands. No record holds them."""
    return {*system_called(system).crossing.berth, *_OF_ONE_SCENARIO}


@cache
def extra_keys(system: str) -> set[str]:
    """The keys that another system with the same block lacks. They go in a block of their own."""
    kin = [keys_in(ship_entry(other)) for other in SYSTEMS if block_of(other) == block_of(system)]
    own = keys_in(ship_entry(system)).keys() - berth_keys(system)
    return {key for key in own if not all(key in keys for keys in kin)}


def blocks_of(system: str) -> tuple[str, ...]:
    """The blocks that a fight in this system reads."""
    return (block_of(system), system) if extra_keys(system) else (block_of(system),)
