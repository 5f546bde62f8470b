"""Making the same change twice: to a sheet as it was opened, and to the ship as it is now."""

from typing import Any

from farway.engine.ids import ids_of, paired


def merged(opened: Any, written: Any, now: Any, *, least: int = 0) -> Any:
    """Plain data: `now`, with the changes that lead from `opened` to `written`.

    A number moves by as much, and stops at `least` unless it was written lower.
    """
    if written == opened:
        return now
    if now in (opened, None):
        return written
    if isinstance(written, dict):
        opened = opened or {}
        keys = {
            key: merged(opened.get(key), written.get(key), now.get(key), least=least)
            for key in now | written
        }
        return {key: value for key, value in keys.items() if value is not None}
    if all(type(number) in (int, float) for number in (opened, written, now)):
        return max(now + written - opened, min(written, least))
    if isinstance(now, list | tuple):
        opened, items = opened or (), [*(opened or ()), *(written or ()), *now]
        if all(isinstance(item, bool) for item in items):  # Boxes keep their marks.
            return [*now[: len(written)], *written[len(now) :]]
        if all(isinstance(item, dict) for item in items):
            return _merged_items(opened, written or (), now, least)
    return written


def _merged_items(opened: Any, written: Any, now: Any, least: int) -> list[Any]:
    """What only `now` has stays, such as an advantage. What `now` has lost stays gone."""
    places = paired(opened, written)
    were = dict(zip(ids_of(opened), zip(opened, places, strict=True), strict=True))
    made = []
    for item, known_as in zip(now, ids_of(now), strict=True):
        before, place = were.get(known_as, (None, None))
        if before is None:
            made.append(item)
        elif place is not None:
            made.append(merged(before, written[place], item, least=least))
    return made + [item for place, item in enumerate(written) if place not in places]
