"""Editing a ship whose keys come partly from the library, and so are not in the file."""

from collections.abc import Iterable, Iterator
from typing import Any

from farway.scenario.document import read
from farway.scenario.library import find, settings
from farway.scenario.library.fitting import fitted_out
from farway.scenario.nodes import Keyed, Listed, Node, Scalar, child, listed, node_of
from farway.scenario.reader import interpret
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set, rewrite
from farway.scenario.words import fold


def edited(data: bytes, edits: Iterable[Rewrite], name: str = "scenario") -> bytes:
    """`rewrite`, after writing out each inherited list that an edit reaches into."""
    edits = list(edits)
    inside = [
        edit for edit in edits if len(edit.path) > 5 and edit.path[:3:2] == ("sides", "ships")
    ]
    if inside:
        top, _ = read(data, name)
        ships = (at(top, edit.path[:4]) for edit in inside)
        if any(child(ship, "hull") or child(ship, "training") for ship in ships):
            edits = [*_written_out(top, inside), *edits]
    return rewrite(data, edits, name)


def _written_out(top: Node, edits: list[Rewrite]) -> Iterator[Rewrite]:
    whole = fitted_out(top, interpret(top, [])[0].system, [])
    done: set[Path] = set()
    for edit in edits:
        path, place = edit.path[:5], edit.path[5]
        typed, full = at(top, path), at(whole, path)
        if path in done or not isinstance(place, int) or not isinstance(full, Listed):
            continue
        known = len(listed(typed)) + isinstance(edit, Insert)
        if typed is None or (len(full) > len(listed(typed)) and place >= known):
            done.add(path)
            if typed is None:
                yield Set(path, full)
            else:
                yield Insert((*path, len(full) - 1), full[-1])
            if fold(str(path[-1])) == "crew":  # The deck crew is now one of them.
                yield Remove((*path[:4], "training"))


def hulls_value(top: Node, path: Path) -> Scalar | None:
    """What the library gives a key within an item of a ship's list, such as a weapon's rating."""
    ship = at(top, path[:4])
    if len(path) < 7 or (type(path[5]), type(path[-1]), type(ship)) != (int, str, Keyed):
        return None
    system, key = interpret(top, [])[0].system, str(path[4])
    if at(top, path[:6]) is None:
        found = at(fitted_out(top, system, []), path)
    else:
        name = str(child(ship, "hull") or child(ship, "copy_of") or "")
        hull = settings.hull_called(top, name) or find(name)
        keys = node_of((hull and hull.keys_for(system)) or {}, 0)
        own = at(top, path[:6])
        known = child(own, "id") or child(own, "name")
        items = (
            i for i in listed(child(keys, key)) if known == (child(i, "id") or child(i, "name"))
        )
        found = at(next(items, None), path[6:])
    return found if isinstance(found, Scalar) else None


def at(node: Node | None, path: Path) -> Any:
    """The node at a path, or None."""
    for step in path:
        if isinstance(step, str):
            node = child(node, step) if isinstance(node, Keyed) else None
        else:
            node = items[step] if 0 <= step < len(items := listed(node)) else None
    return node
