"""Parts and craft in hangars, as their hosts come and go in the editor (F19, F21)."""

from collections.abc import Iterator
from typing import Any

from farway.engine.text import fold_name
from farway.scenario.authoring import HOSTS
from farway.scenario.editor.draft import Draft
from farway.scenario.rewrite import Path, Remove, Rewrite, Set


def borne(draft: Draft, host: Path, keys: tuple[str, ...] = HOSTS) -> list[Path]:
    """List the entries that name this one's ships under any of these keys."""
    entry = draft.value(host)
    if not {"name", "count"} <= vars(entry).keys():
        return []
    names = set(map(fold_name, entry.names()))
    return [
        path
        for path, ship in draft.ships()
        if path != host and any(fold_name(getattr(ship, key, "")) in names for key in keys)
    ]


def bearers_spot(draft: Draft, path: Path) -> Iterator[Rewrite]:
    """Stand a ship where the one that bore it stands. If a clock launched it, it is a reserve."""
    ship, key = draft.value(path), getattr(draft.scenario, "spot_key", "")
    upshots = [getattr(clock, "then", None) for clock in draft.value(("clocks",)) or ()]
    if ("arrive", getattr(ship, "name", "")) in upshots and getattr(ship, "arrives", 0) is None:
        yield Set((*path, "arrives"), "cue")
    if key and getattr(ship, key, None) is None:
        readable = all({"name", "count"} <= vars(other).keys() for _, other in draft.ships())
        spot: Any = getattr(ship.bearer(draft.scenario), key, None) if readable else None
        if spot is not None:
            yield Set((*path, key), list(spot) if isinstance(spot, tuple) else spot)


def standing_alone(draft: Draft, path: Path) -> Iterator[Rewrite]:
    """Make a part a fixed thing of its own, without the keys that only a part has."""
    if draft.value((*path, "part_of")):
        yield from (Remove((*path, key)) for key in ("vital", "grants"))
        if not draft.value((*path, "fixed")) and draft.value((*path, "defense")):
            yield Set((*path, "fixed"), True)
