"""Editing a ship whose keys come partly from the library, and so are not in the file."""

from collections.abc import Iterable, Iterator
from typing import Any

from farway.scenario.document import read
from farway.scenario.library.fitting import fitted_out
from farway.scenario.nodes import Keyed, Listed, Node, child, listed
from farway.scenario.reader import interpret
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set, rewrite
from farway.scenario.words import fold


def edited(data: bytes, edits: Iterable[Rewrite], name: str = "scenario") -> bytes:
    """`rewrite`, after writing out each inherited list that an edit reaches into."""
    edits = list(edits)
    inside = [one for one in edits if len(one.path) > 5 and one.path[:3:2] == ("sides", "ships")]
    if inside:
        top, _ = read(data, name)
        ships = (at(top, one.path[:4]) for one in inside)
        if any(child(ship, "hull") or child(ship, "training") for ship in ships):
            edits = [*_written_out(top, inside), *edits]
    return rewrite(data, edits, name)


def _written_out(top: Node, edits: list[Rewrite]) -> Iterator[Rewrite]:
    whole = fitted_out(top, interpret(top, [])[0].system, [])
    done: set[Path] = set()
    for one in edits:
        path, place = one.path[:5], one.path[5]
        typed, full = at(top, path), at(whole, path)
        if path in done or not isinstance(place, int) or not isinstance(full, Listed):
            continue
        known = len(listed(typed)) + isinstance(one, Insert)
        if typed is None or (len(full) > len(listed(typed)) and place >= known):
            done.add(path)
            if typed is None:
                yield Set(path, full)
            else:
                yield Insert((*path, len(full) - 1), full[-1])
            if fold(str(path[-1])) == "crew":  # The deck crew is now one of them.
                yield Remove((*path[:4], "training"))


def at(node: Node | None, path: Path) -> Any:
    """The node at a path, or None."""
    for step in path:
        if isinstance(step, str):
            node = child(node, step) if isinstance(node, Keyed) else None
        else:
            node = items[step] if 0 <= step < len(items := listed(node)) else None
    return node
