"""Rewriting a scenario file for another Fate system."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_args

from msgspec.structs import replace

from farway.scenario import library
from farway.scenario.base import Scenario, ShipEntry
from farway.scenario.document import read
from farway.scenario.entry import Entry, Unread
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.inherited import at, edited
from farway.scenario.library.settings import hulls_in, hulls_of
from farway.scenario.nodes import Keyed, Node, child
from farway.scenario.outline import Outline, Stretch
from farway.scenario.plain import as_text
from farway.scenario.reader import interpret
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set
from farway.scenario.ship.blocks import berth_keys, extra_keys
from farway.scenario.ship.entries import entering, recorded, typed_keys
from farway.scenario.ship.papers import papers_in
from farway.scenario.words import fold, match
from farway.systems import SYSTEMS, system_called
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.scenario import FateScenario

Root = type[FateScenario]


def roots() -> dict[str, Root]:
    """The scenario type of each Fate system."""
    found = {system: system_called(system).scenario for system in SYSTEMS}
    return {system: root for system, root in found.items() if issubclass(root, FateScenario)}


def fate_systems() -> list[str]:
    return list(roots())


def switch(data: bytes, system: str, name: str = "scenario") -> tuple[bytes, list[str]]:
    """The file in another Fate system, and notes on what did not carry over."""
    top, faults = read(data, name)
    scenario, _ = interpret(top, faults)
    old, new = roots().get(scenario.system), roots().get(system)
    if old is None or new is None:
        cause = "Only range zones and vector diagrams share their ships."
        fix = f"Build a {system if old else scenario.system} as a scenario of its own."
        raise ScenarioError(name, [Fault(0, cause, fix)])
    if old is new:
        return data, []
    assert isinstance(scenario, FateScenario)
    every = dict(_pieces(scenario))
    pieces = {path: piece for path, piece in every.items() if not _is_borne(piece, old)}
    if lost := [piece for piece in pieces.values() if _spot(piece, old) is None]:
        cause = "This has no place on the map."
        raise ScenarioError(name, [lost[0].fault(old.spot_key, cause, "Give it one, then switch.")])
    points = scenario.to_plane([_spot(piece, old) for piece in pieces.values()])
    spots, notes = new.from_plane(points)
    dropped = sorted(_foreign(top, list(every), old, new), key=lambda path: str(path[-1]))
    dropped = [path for path in dropped if path[-1] not in extra_keys(scenario.system)]
    edits: list[Rewrite] = [
        Set(("system",), system),
        *_moves(pieces, spots, old, new),
        *map(Remove, dropped),
    ]
    for path, ship in every.items():
        if isinstance(ship, ShipEntry):
            if any(vars(part).keys() < type(part).model_fields.keys() for part in ship.entries()):
                cause = "This ship has a value that cannot be read."
                raise ScenarioError(name, [ship.fault("", cause, "Mend it, then switch.")])
            own, told = _crossed(top, path, ship, scenario.system, system)
            edits, notes = edits + own, notes + told
    # How far a field extends is carried over, under the other system's key.
    carried = [(*path, old.place_type.breadth_key) for path in pieces if _is_field(pieces[path])]
    dropped = [path for path in dropped if path not in carried]
    if keys := dict.fromkeys(str(path[-1]) for path in dropped):
        notes.append(f"Left out, as they mean nothing in {system}: {', '.join(keys)}.")
    text, encoding = as_text(edited(data, edits, name))
    notes += new.switch_notes if pieces else []
    return _renamed(text, old.spot_key, new.spot_key).encode(encoding), notes


def _is_borne(piece: Entry, old: Root) -> bool:
    """Whether it is a part, or in a hangar, and has no spot of its own."""
    keys = vars(piece)
    return bool(keys.get("part_of") or keys.get("aboard")) and keys.get(old.spot_key) is None


def _is_field(piece: Entry) -> bool:
    return isinstance(piece, FatePlaceEntry) and piece.is_field()


def _spot(piece: Entry, old: Root) -> Any:
    """Give a piece's spot, or None if it has none that can be read."""
    with suppress(Unread):
        if isinstance(piece, FatePlaceEntry):
            return piece.spot() or None
        return getattr(piece, old.spot_key)
    return None


def _moves(pieces: dict[Path, Entry], spots: list[Any], old: Root, new: Root) -> Iterator[Rewrite]:
    """A spot goes under the old system's key, which is renamed afterwards."""
    for (path, piece), spot in zip(pieces.items(), spots, strict=True):
        keys = {new.spot_key: spot}
        if isinstance(piece, FatePlaceEntry):
            keys = new.place_type.switched(piece, spot)
        for key, value in keys.items():
            yield Set((*path, old.spot_key if key == new.spot_key else key), value)
        if new.spot_key not in keys:
            yield Remove((*path, old.spot_key))


def _pieces(scenario: Scenario) -> Iterator[tuple[Path, Entry]]:
    for number, side in enumerate(getattr(scenario, "sides", ())):
        for place, ship in enumerate(getattr(side, "ships", ())):
            yield ("sides", number, "ships", place), ship
    for number, landmark in enumerate(getattr(scenario, "places", ())):
        yield ("places", number), landmark


def _keys(root: Root, path: Path) -> list[str]:
    """The keys that a system allows at a path."""
    kind: Any = root
    for step in path:
        kind = kind.model_fields[step].annotation if isinstance(step, str) else get_args(kind)[0]
    return list(getattr(kind, "__struct_fields__", None) or kind.model_fields)


def _foreign(top: Node, pieces: list[Path], old: Root, new: Root) -> Iterator[Path]:
    """The typed keys that the new system has no use for."""
    for path in (*pieces, (), ("options",), ("options", "numbers")):
        # Both have a torpedo_endurance, which is not the same thing in each.
        kept = {old.spot_key, *_keys(new, path)} - {"torpedo_endurance"}
        if isinstance(typed := at(top, path), Keyed):
            yield from ((*path, k) for k in _keys(old, path) if k not in kept and match(k, typed))


def _crossed(
    top: Node, path: Path, ship: ShipEntry, old: str, new: str
) -> tuple[list[Rewrite], list[str]]:
    """The edits that take a ship's own keys to another system, and notes on them."""
    keys = typed_keys(ship)
    typed = {key for key in keys if child(at(top, path), key) is not None}
    typed |= extra_keys(old) if typed & extra_keys(old) else set()  # A block is kept whole.
    before = {key: value for key, value in keys.items() if key in typed}
    record, notes = recorded(old, before, papers := papers_in(ship.party)), list[str]()
    if not ship.hull and (ship.party or ship.copy_of):
        brought = [*hulls_in(papers.setting), *hulls_of(top)]
        record, notes = library.completed(record, new, {}, brought)
    after, crossed, _ = entering(record, new, {}, {})
    crossed = replace(papers, ship=crossed.ship, own=crossed.own, entered=crossed.entered)
    own = {key: value for key, value in before.items() if key not in berth_keys(old)}
    party: list[Rewrite] = [Set((*path, "party"), keys) for keys in crossed.as_key().values()]
    edits = _differences(path, own | {"id": after["id"]}, after)
    return [*edits, *(party or [Remove((*path, "party"))])], notes


def _differences(path: Path, before: Any, after: Any) -> Iterator[Rewrite]:
    """The least edits from one value to another, so that the rest stays as it was typed."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences((*path, key), before.get(key), after.get(key))
    elif before and after and isinstance(after, list) and path[-1] in ("crew", "weapons", "stunts"):
        for place, (was, now) in enumerate(zip(before, after, strict=False)):
            yield from _differences((*path, place), was, now)
        yield from (Insert((*path, n), after[n]) for n in range(len(before), len(after)))
    elif before == [] and after is None:
        return  # It says that the ship has none, whatever its hull has.
    elif before != after and path[-1] != "damage":
        yield Remove(path) if after is None else Set(path, after)


def _renamed(text: str, old: str, new: str) -> str:
    """Rename the key of every spot in place, so that it keeps its line and its comment."""
    file = Outline(text)

    def is_spot(node: Stretch) -> bool:
        return fold(node.name) == old

    skills = {
        id(item) for node in file.top.within() if fold(node.name) == "skills" for item in node.items
    }
    keys = [n.key for n in file.top.within() if n.key and is_spot(n) and id(n) not in skills]
    for key in reversed(keys):
        text = text[: key.start] + (f'"{new}"' if file.is_json else new) + text[key.end :]
    return text
