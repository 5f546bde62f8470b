"""The ids of ships, characters and weapons, which a rename keeps (G5, G10).

An id is the name that the thing first had, so it is stored only once the two differ. Each function
takes structs or plain data.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from farway.engine.text import unused


def ids_of(items: Sequence[Any]) -> list[str]:
    """Each item's id. One that has none goes by its name, with a number if that is taken."""
    keyed = to_builtins(items)
    found: dict[int, str] = {}
    for place, item in sorted(enumerate(keyed), key=lambda pair: not pair[1].get("id")):
        found[place] = unused(item.get("id") or item["name"], found.values())
    return [found[place] for place in range(len(keyed))]


def paired(old: Sequence[Any], new: Sequence[Any]) -> tuple[int | None, ...]:
    """Where each old item is among the new: the one with its id, or else with its name.

    Failing both, an item in its place that differs only in name is it, renamed. A nameless crew
    becomes the newcomer most like it.
    """
    old, new, ids = to_builtins(old), to_builtins(new), ids_of(old)

    def changes(was: int, now: int) -> set[str]:
        before, after = old[was], new[now]
        return {key for key in before | after if before.get(key) != after.get(key)} - {"id"}

    def unlike(pair: tuple[int, int]) -> tuple[bool, bool, int, int]:
        was, now = pair
        changed = changes(was, now)
        return new[now].get("id") != ids[was], "name" in changed, len(changed), abs(was - now)

    found: dict[int, int] = {}
    for was, now in sorted(product(range(len(old)), range(len(new))), key=unlike):
        if was in found or now in found.values():
            continue
        names, changed = (old[was]["name"], new[now]["name"]), changes(was, now)
        in_place = all((before < was) == (after < now) for before, after in found.items())
        alike = "name" not in changed or (in_place and changed == {"name"})
        if new[now].get("id") == ids[was] or alike or not all(names):
            found[was] = now
    return tuple(found.get(was) for was in range(len(old)))


def keeping_ids(old: Sequence[Any], new: Sequence[Any], places: Sequence[int | None]) -> Any:
    """The new structs, each with the id of the old one whose place it has."""
    kept = dict(zip(places, ids_of(old), strict=True))
    return tuple(
        replace(item, id="" if kept.get(place, item.name) == item.name else kept[place])
        for place, item in enumerate(new)
    )
