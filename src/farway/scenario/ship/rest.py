"""The rest between two fights (G10)."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import Final

from msgspec.structs import replace

from farway.scenario.ship.crossing import RESTS, Rest, Store
from farway.scenario.ship.entries import holder_at
from farway.scenario.ship.record import Severity, ShipRecord
from farway.systems import SYSTEMS, system_called

GIVES: Final[dict[Rest, str]] = {
    "none": "Stress clears.",
    "underway": "Mild scars clear too, and fate points rise to refresh.",
    "port": "Moderate scars clear too, and ammo, drones, screens, fuel, energy and air are full.",
    "yard": "Everything is mended.",
}
_CLEARED_BY: Final[dict[Severity, Rest]] = {
    "mild": "underway",
    "moderate": "port",
    "severe": "yard",
}


def rested(ship: ShipRecord, rest: Rest) -> ShipRecord:
    enough = RESTS[: RESTS.index(rest) + 1]
    scars = tuple(scar for scar in ship.scars if _CLEARED_BY[scar.severity] not in enough)
    return replace(restocked(ship, enough), scars=scars)


def restocked(ship: ShipRecord, rests: Collection[Rest]) -> ShipRecord:
    """The ship with every store full that one of these rests is the least to fill."""
    for system in filter(ship.serves_in, SYSTEMS):
        sheet = deepcopy(ship.sheet(system))
        for store in list(system_called(system).crossing.stores(sheet)):
            if store.rest in rests and (store.full is None or store.marks):
                del holder_at(sheet, store.path)[store.path[-1]]
            elif store.rest in rests and (store.full or 0) > store.left:
                holder_at(sheet, store.path)[store.path[-1]] = store.filling or store.full
        ship = replace(ship.with_sheet(system, sheet), system=ship.system)
    return ship


def gauges(ship: ShipRecord) -> Iterator[Store]:
    """All that can be read off a ship. What several systems count is told once."""
    told: set[str] = set()
    for system in filter(ship.serves_in, SYSTEMS):
        crossing, sheet = system_called(system).crossing, ship.sheet(system)
        stores = [*crossing.condition(sheet, ship.scars), *crossing.stores(sheet)]
        yield from (store for store in stores if store.label not in told)
        told.update(store.label for store in stores)


def mended(ship: ShipRecord, rest: Rest) -> list[str]:
    """What a rest would do for a ship, in words."""
    after = rested(ship, rest)
    lines = [f"{scar.name} clears" for scar in ship.scars if scar not in after.scars]
    now = {(store.label, store.path): store.left for store in gauges(after)}
    for store in gauges(ship):
        left = now.get((store.label, store.path), store.full if store.marks else None)
        if left is None:
            lines.append(f"{store.label}: no longer counted")
        elif left != store.left:
            lines.append(f"{store.label}: {store.left:g} to {left:g}")
    return lines
