"""The ship library: Farway's hulls, and the GM's own ships beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Final

from farway.home import home
from farway.scenario.document import read
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.nodes import Keyed, Listed, node_of
from farway.scenario.ship import making
from farway.scenario.ship.blocks import block_of, blocks_of, ship_entry
from farway.scenario.ship.entries import repointed, typed_keys
from farway.scenario.ship.record import Keys, ShipRecord
from farway.scenario.words import either, fold
from farway.systems import SYSTEMS, system_called

FORMAT: Final = 1
"""The format of the files that hold a GM's own ships."""
SHIP_FILE_LIMIT: Final = 100_000


@dataclass(frozen=True)
class Hull:
    name: str
    about: str
    sections: dict[str, Keyed]
    file: Path | None = None
    """Where it is kept, if it is the GM's own."""
    fault: str = ""
    """Why it cannot be used, if it cannot."""

    def systems(self) -> list[str]:
        """The systems in which it can serve."""
        return [system for system in SYSTEMS if block_of(system) in self.sections]

    def keys_for(self, system: str) -> dict[Any, Any] | None:
        """Its keys in a scenario, as nodes, or None if it cannot serve there."""
        if block_of(system) not in self.sections:
            return None
        if self.file and (sheet := self._sheet(system)):  # It may have another system's ranges.
            keys = system_called(system).crossing.reworded(sheet)
            return {key: node_of(value, 0) for key, value in keys.items() if key != "name"}
        return self._typed(system)

    @cached_property
    def record(self) -> ShipRecord:
        sheets = {
            system: repointed(system, sheet, "name", "id")
            for system in SYSTEMS
            if {*blocks_of(system)} <= self.sections.keys() and (sheet := self._sheet(system))
        }
        return ShipRecord.of(sheets)

    def _typed(self, system: str) -> dict[Any, Any]:
        return self.sections[block_of(system)] | self.sections.get(system, {})

    def _sheet(self, system: str) -> Keys | None:
        """Read its keys, or give None if one has a fault. A scenario that uses it reports that."""
        spot, faults = system_called(system).authoring.spot(1, 0), list[Fault]()
        node = node_of(self._typed(system) | spot | {"name": self.name}, 0)
        entry = ship_entry(system).model_validate(node, context=faults)
        if faults:
            return None
        entry.fill(None)
        return {key: value for key, value in typed_keys(entry).items() if key not in spot}


def completed(
    ship: ShipRecord, system: str, stand_in: Keys, brought: Sequence[Hull] = ()
) -> tuple[ShipRecord, list[str]]:
    """`making.completed`, from the library's ship of this one's hull, class or name.

    The hulls that a setting has `brought` come before the library's.
    """
    named = [*_among(ship, brought), *map(find, _model_names(ship))]
    found = [hull for hull in named if hull and hull.record.serves_in(system)]
    hull = min(found, key=lambda hull: hull.file is None, default=None)
    return making.completed(ship, system, hull.record if hull else None, stand_in)


def taking_along(ship: ShipRecord, brought: Sequence[Hull]) -> ShipRecord:
    """A ship that leaves its setting takes along its hull's numbers for every system."""
    for system in SYSTEMS:
        if any(hull.record.serves_in(system) for hull in _among(ship, brought)):
            ship, _ = completed(ship, system, {}, brought)
    return ship


def _model_names(ship: ShipRecord) -> list[str]:
    return [*filter(None, (ship.shared.get("copy_of"), ship.shared.get("class"), ship.name))]


def _among(ship: ShipRecord, brought: Sequence[Hull]) -> list[Hull]:
    names = _model_names(ship)
    return [hull for name in names for hull in brought if fold(hull.name) == fold(name)]


def own_folder() -> Path:
    return home() / "ships"


def hulls() -> list[Hull]:
    """Farway's, smallest first, and then the GM's."""
    return [*built_in(), *own_ships()]


@cache
def built_in() -> tuple[Hull, ...]:
    path = Path(__file__).with_name("hulls.yaml")
    top, _ = read(path.read_bytes(), path.name)
    assert isinstance(top, Listed)
    return tuple(hull_in(keys, None) for keys in top if isinstance(keys, Keyed))


def own_ships() -> list[Hull]:
    return [_own_ship(path) for path in sorted(own_folder().glob("*.yaml"))]


def find(name: str) -> Hull | None:
    """The GM's own come first, so that a later release's new hull changes no scenario."""
    wanted = fold(name)
    return next((hull for hull in reversed(hulls()) if fold(hull.name) == wanted), None)


def _own_ship(path: Path) -> Hull:
    try:
        with path.open("rb") as file:
            return ship_in(file.read(SHIP_FILE_LIMIT + 1), path)
    except OSError as error:
        return Hull(path.stem, "", {}, path, f"{path.name} cannot be read: {error.strerror}.")


@lru_cache(maxsize=1024)
def ship_in(data: bytes, path: Path) -> Hull:
    """Read a file of the GM's library. One that cannot be used has a `fault`."""
    try:
        return hull_in(library_keys(data, path.name, "a ship"), path)
    except ScenarioError as error:
        return Hull(path.stem, "", {}, path, str(error).strip())


def library_keys(data: bytes, name: str, noun: str) -> Keyed:
    """Read the nodes of a ship's file or a setting's. Raises `ScenarioError`."""
    if len(data) > SHIP_FILE_LIMIT:
        raise ScenarioError(name, [Fault(0, "It is over the limit of 100 kB.", "Shorten it.")])
    top, faults = read(data, name)
    if faults or not isinstance(top, Keyed):
        raise ScenarioError(name, faults or [Fault(0, f"It is not {noun}.", "")])
    return top


def hull_in(top: Keyed, path: Path | None) -> Hull:
    keys: dict[str, Any] = {fold(key): value for key, value in top.items()}
    name = str(keys.pop("name", path.stem if path else "")).strip()
    about, version = str(keys.pop("about", "")), str(keys.pop("format", FORMAT)).strip()
    if path is None:  # Checking Farway's own would load every system for any scenario.
        return Hull(name, about, keys)
    known = dict.fromkeys(block for system in SYSTEMS for block in blocks_of(system))
    odd = [key for key, value in keys.items() if key not in known or not isinstance(value, Keyed)]
    if version != str(FORMAT):
        fault = f"{path.name} was saved by a later release of Farway. Upgrade to use it."
        return Hull(name, about, {}, path, fault)
    if odd:
        fault = f'In {path.name}, "{odd[0]}" is not a block of {either(known)} keys.'
        return Hull(name, about, {}, path, fault)
    return Hull(name, about, keys, path)
