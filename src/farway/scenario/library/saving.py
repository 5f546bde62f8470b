"""Keeping a scenario's ship, or a setting, in the GM's own library."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from farway.disk import home_advice, write_whole
from farway.scenario import library
from farway.scenario.base import ShipEntry
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.library import settings
from farway.scenario.nodes import child
from farway.scenario.plain import written
from farway.scenario.ship.blocks import block_of, extra_keys
from farway.scenario.ship.entries import recorded, repointed, typed_keys
from farway.scenario.ship.papers import papers_in
from farway.scenario.ship.record import Keys
from farway.scenario.ship.rest import restocked
from farway.scenario.words import fold, match, quoted
from farway.systems import SYSTEMS

_UNSAVED = ("name", "id", "copy_of", "notes", "full", "part_of", "aboard", "vital", "grants")


def keep(entry: ShipEntry, system: str, brought: Sequence[library.Hull] = ()) -> list[str]:
    """Save a ship under its name, for every system. Gives notes on the numbers that were made."""
    name = entry.name
    if match(name, [hull.name for hull in library.built_in()]) or not fold(name):
        cause = f"{quoted(name)} is the name of one of Farway's own hulls."
        raise ScenarioError(name, [Fault(0, cause, "Give the ship a name of its own first.")])
    earlier = library.find(name)
    if earlier and earlier.fault:
        raise ScenarioError(name, [Fault(0, earlier.fault, "Or use another name.")])
    keys = typed_keys(entry) | ({"fixed": True} if getattr(entry, "part_of", "") else {})
    ship = restocked(recorded(system, keys, papers_in(entry.party)), ["port"])
    notes: list[str] = []
    blocks: dict[str, Keys] = {block_of(other): {} for other in SYSTEMS}
    for other in SYSTEMS:
        ship, made = library.completed(ship, other, {}, brought)
        notes += made
        for key, value in repointed(other, ship.sheet(other), "id", "name").items():
            if key not in _UNSAVED and value != {}:
                block = other if key in extra_keys(other) else block_of(other)
                blocks.setdefault(block, {})[key] = value
    top = {"format": library.FORMAT, "name": name, "about": entry.ship_class}
    data = written(top | blocks).encode()
    if len(data) > library.SHIP_FILE_LIMIT:
        cause = "A ship in the library holds at most 100 kB."
        raise ScenarioError(name, [Fault(0, cause, "Shorten its texts.")])
    _write(earlier.file if earlier and earlier.file else _path(library.own_folder(), name), data)
    return notes


def keep_setting(data: bytes, *, replace: bool) -> bool:
    """Save a setting under its name. It gives False if that would `replace` another unasked."""
    name = str(child(settings.nodes_of(data, "The setting"), "name"))
    earlier = settings.find(name)
    if earlier in settings.shipped():
        cause = f"{quoted(name)} is the name of one of Farway's own settings."
        raise ScenarioError(name, [Fault(0, cause, "Give yours a name of its own first.")])
    if earlier and not replace and earlier.read_bytes() != data:
        return False
    _write(earlier or _path(settings.own_folder(), name), data)
    return True


def _path(folder: Path, name: str) -> Path:
    stem = "".join(letter for letter in fold(name) if letter.isalnum())[:40]
    return folder / f"{stem}-{sha256(fold(name).encode()).hexdigest()[:6]}.yaml"


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    except OSError as error:
        cause = f"{path} cannot be written: {error.strerror}."
        raise ScenarioError(path.name, [Fault(0, cause, home_advice(error))]) from None


def forget(name: str) -> None:
    for ship in library.own_ships():
        if ship.file and fold(ship.name) == fold(name):
            ship.file.unlink(missing_ok=True)
