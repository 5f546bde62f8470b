"""Rewriting a scenario file for another Fate system."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast, get_args

from farway.scenario import library
from farway.scenario.base import Scenario
from farway.scenario.document import read
from farway.scenario.entry import Entry, Unread
from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.inherited import at, edited
from farway.scenario.nodes import Keyed, Node
from farway.scenario.outline import Outline, Stretch
from farway.scenario.plain import as_text
from farway.scenario.reader import interpret
from farway.scenario.rewrite import Path, Remove, Rewrite, Set
from farway.scenario.words import fold, match
from farway.systems import SYSTEMS, system_called
from farway.systems.fate.schema.place import FatePlaceEntry
from farway.systems.fate.schema.scenario import FateScenario
from farway.systems.fate.schema.sheet import StuntEntry

Root = type[FateScenario]


def roots() -> dict[str, Root]:
    """The scenario type of each Fate system."""
    found = {system: system_called(system).scenario for system in SYSTEMS}
    return {system: root for system, root in found.items() if issubclass(root, FateScenario)}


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
    pieces = dict(_pieces(scenario))
    if lost := [one for one in pieces.values() if _spot(one, old) is None]:
        cause = "This has no place on the map."
        raise ScenarioError(name, [lost[0].fault(old.spot_key, cause, "Give it one, then switch.")])
    points = old.to_plane([_spot(one, old) for one in pieces.values()])
    spots, notes = new.from_plane(points)
    dropped = sorted(_foreign(top, list(pieces), old, new), key=lambda path: str(path[-1]))
    edits: list[Rewrite] = [
        Set(("system",), system),
        *_moves(pieces, spots, old, new),
        *_stunt_ranges(pieces, new),
        *_weapon_ranges(pieces, cast("FateScenario", scenario), new),
        *map(Remove, dropped),
        *_kept_stats(pieces, system),
    ]
    # How far a field extends is carried over, under the other system's key.
    carried = [(*path, old.place_type.breadth_key) for path in pieces if _is_field(pieces[path])]
    dropped = [path for path in dropped if path not in carried]
    if keys := dict.fromkeys(str(path[-1]) for path in dropped):
        notes.append(f"Left out, as they mean nothing in {system}: {', '.join(keys)}.")
    text, encoding = as_text(edited(data, edits, name))
    notes += new.switch_notes if pieces else []
    return _renamed(text, old.spot_key, new.spot_key).encode(encoding), notes


def _is_field(piece: Entry) -> bool:
    return isinstance(piece, FatePlaceEntry) and piece.is_field()


def _spot(piece: Entry, old: Root) -> Any:
    """None if it has none that can be read."""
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
    for path in (*pieces, ("options",), ("options", "numbers")):
        # Both have a torpedo_endurance, which is not the same thing in each.
        kept = {old.spot_key, *_keys(new, path)} - {"torpedo_endurance"}
        if isinstance(typed := at(top, path), Keyed):
            yield from ((*path, k) for k in _keys(old, path) if k not in kept and match(k, typed))


def _kept_stats(pieces: dict[Path, Entry], system: str) -> Iterator[Rewrite]:
    """A copy of one of the GM's own ships takes the keys that only the new system has."""
    for path, ship in pieces.items():
        if (name := getattr(ship, "copy_of", "")) and (kept := library.find(name)):
            for block in system_called(system).authoring.extra_blocks:
                keys: dict[Any, Node] = kept.sections.get(block, {})
                yield from (Set((*path, str(key)), value) for key, value in keys.items())


def _stunt_ranges(pieces: dict[Path, Entry], new: Root) -> Iterator[Rewrite]:
    for path, ship in pieces.items():
        crew = [((*path, "crew", n), one) for n, one in enumerate(getattr(ship, "crew", ()))]
        for owner, holder in [(path, ship), *crew]:
            stunts: tuple[StuntEntry, ...] = getattr(holder, "stunts", ())
            for number, stunt in enumerate(stunts):
                if (reach := new.switched_range(getattr(stunt, "range", ""))) is not None:
                    yield Set((*owner, "stunts", number, "range"), reach)


def _weapon_ranges(pieces: dict[Path, Entry], old: FateScenario, new: Root) -> Iterator[Rewrite]:
    for path, ship in pieces.items():
        for number, weapon in enumerate(getattr(ship, "weapons", ())):
            if (typed := getattr(weapon, "range", ())) and not old.range_fault(typed):
                reach = new.switched_reach(old.weapon_ranges(typed))
                yield Set((*path, "weapons", number, "range"), reach)


def _renamed(text: str, old: str, new: str) -> str:
    """In place, so that the key keeps its line and the comment beside it."""
    file = Outline(text)

    def is_spot(node: Stretch) -> bool:
        return fold(node.name) == old

    skills = {
        id(one) for node in file.top.within() if fold(node.name) == "skills" for one in node.items
    }
    keys = [n.key for n in file.top.within() if n.key and is_spot(n) and id(n) not in skills]
    for key in reversed(keys):
        text = text[: key.start] + (f'"{new}"' if file.is_json else new) + text[key.end :]
    return text
