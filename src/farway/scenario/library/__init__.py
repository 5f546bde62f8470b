"""The ship library: Farway's hulls, and the GM's own ships beside them."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

from msgspec import Struct

from farway.home import home
from farway.scenario.document import read
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.nodes import Keyed, Listed, Node, Scalar
from farway.scenario.words import fold
from farway.systems import SYSTEMS, system_called

FORMAT: Final = 1
"""Of the files that hold a GM's own ships."""
SHIP_FILE_LIMIT: Final = 100_000


class Hull(Struct, frozen=True):
    name: str
    about: str
    sections: dict[str, Keyed]
    file: Path | None = None
    """Where it is kept, if it is the GM's own."""
    fault: str = ""
    """Why it cannot be used, if it cannot."""

    def keys_for(self, system: str) -> dict[Scalar, Node] | None:
        record = system_called(system)
        wanted = record.authoring.blocks()
        if wanted[0] not in self.sections:
            return None
        keys = {k: v for name in wanted for k, v in self.sections.get(name, {}).items()}
        return record.crossing.from_library(keys) if self.file else keys

    def systems(self) -> list[str]:
        """Those in which it can serve."""
        return [system for system in SYSTEMS if self.keys_for(system) is not None]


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
    return tuple(_hull(one, None) for one in top if isinstance(one, Keyed))


def own_ships() -> list[Hull]:
    return [_own_ship(path) for path in sorted(own_folder().glob("*.yaml"))]


def find(name: str) -> Hull | None:
    """The GM's own come first, so that a later release's new hull changes no scenario."""
    wanted = fold(name)
    return next((one for one in reversed(hulls()) if fold(one.name) == wanted), None)


def _own_ship(path: Path) -> Hull:
    try:
        with path.open("rb") as file:
            return _parsed(file.read(SHIP_FILE_LIMIT + 1), path)
    except OSError as error:
        return Hull(path.stem, "", {}, path, f"{path.name} cannot be read: {error.strerror}.")


@lru_cache(maxsize=1024)
def _parsed(data: bytes, path: Path) -> Hull:
    try:
        if len(data) > SHIP_FILE_LIMIT:
            raise ScenarioError(path.name, [Fault(0, "It is over the limit of 100 kB.", "")])
        top, faults = read(data, path.name)
        if faults or not isinstance(top, Keyed):
            raise ScenarioError(path.name, faults or [Fault(0, "It is not a ship.", "")])
    except ScenarioError as error:
        return Hull(path.stem, "", {}, path, str(error).strip())
    return _hull(top, path)


def _hull(top: Keyed, path: Path | None) -> Hull:
    keys: dict[str, Any] = {fold(key): value for key, value in top.items()}
    name = str(keys.pop("name", path.stem if path else "")).strip()
    about, version = str(keys.pop("about", "")), str(keys.pop("format", FORMAT)).strip()
    if path is None:  # Checking Farway's own would load every system for any scenario.
        return Hull(name, about, keys)
    *some, last = known = dict.fromkeys(
        block for system in SYSTEMS for block in system_called(system).authoring.blocks()
    )
    odd = [key for key, value in keys.items() if key not in known or not isinstance(value, Keyed)]
    if version != str(FORMAT):
        fault = f"{path.name} was saved by a later release of Farway. Upgrade to use it."
        return Hull(name, about, {}, path, fault)
    if odd:
        fault = f'In {path.name}, "{odd[0]}" is not a block of {", ".join(some)} or {last} keys.'
        return Hull(name, about, {}, path, fault)
    return Hull(name, about, keys, path)
