"""Drawing a map of zones in the editor (Z11). A zone is known by its number, from 1."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from typing import Any, Final

from msgspec import Struct

from farway.scenario.editor.draft import Draft, path_of, refusal
from farway.scenario.rewrite import Insert, Path, Remove, Rewrite, Set
from farway.scenario.words import match_name

Point = tuple[float, float]
_APART: Final = 0.9
"""The least room between two zones, across or down."""


class BeginMap(Struct, frozen=True, tag="begin_map"):
    """Turn the row of bands into a map, with a zone for each band that holds something."""


class PutZone(Struct, frozen=True, tag="put_zone"):
    """Move a zone to a point or, with none, add one there that is linked to the nearest."""

    at: Point
    zone: int = 0


class Link(Struct, frozen=True, tag="link"):
    """Link two zones, or part them if they are linked."""

    zone: int
    other: int


def zone_names(draft: Draft) -> list[str]:
    """List the map's names in order. A draft with no map has none."""
    return [getattr(zone, "name", "") for zone in draft.value(("map",)) or ()]


def zones_of(draft: Draft, path: Path) -> list[int]:
    """List the zones that a ship or a place is in, or that a zone names as its `next`."""
    scenario: Any = draft.scenario
    given = draft.value((*path, "zones")) or draft.value((*path, "next"))
    return [*filter(None, map(scenario.zone_number, given or [draft.value((*path, "zone"))]))]


def links_of(draft: Draft, zone: int) -> list[int]:
    """List the zones next to one, whichever of the two names the link."""
    own = zones_of(draft, ("map", zone - 1))
    zones = range(1, len(zone_names(draft)) + 1)
    return [z for z in zones if z in own or zone in zones_of(draft, ("map", z - 1))]


def stood(path: Path, zones: Iterable[int | str]) -> Iterator[Rewrite]:
    """Put a ship or a place in one zone, or a place in several."""
    if not (listing := list(dict.fromkeys(zones))):
        raise refusal("A place must be in some zone.", "Tick another first.")
    yield Remove((*path, "zone" if listing[1:] else "zones"))
    yield Set((*path, "zones"), listing) if listing[1:] else Set((*path, "zone"), listing[0])


def _pieces(draft: Draft) -> dict[Path, list[int]]:
    places = [("places", number) for number in range(len(draft.value(("places",)) or ()))]
    paths: list[Path] = [*dict(draft.ships()), *places]
    return {path: zones for path in paths if (zones := zones_of(draft, path))}


def begun(draft: Draft) -> Iterator[Rewrite]:
    if draft.value(("map",)) != ():
        raise refusal("A map cannot be begun here.")
    pieces = _pieces(draft)
    bands = sorted({band for zones in pieces.values() for band in zones})
    names = [f"Zone {number}" for number in range(1, max(len(bands), 3) + 1)]
    spread = names if bands[2:] else names[::2]
    zones: list[dict[str, Any]] = [{"name": name} for name in names]
    for number, zone in enumerate(zones):
        zone |= {"next": [names[number - 1]]} if number else {}
        zone |= {"exit": True} if number in (0, len(names) - 1) else {}
        zone["at"] = [number, 0]
    yield Set(("map",), zones)
    for path, ends in pieces.items():
        covered = spread[bands.index(min(ends)) : bands.index(max(ends)) + 1]
        yield from stood(path, covered)


def ended(draft: Draft) -> Iterator[Rewrite]:
    """Go back to a row of bands, in which things keep the order of their zones."""
    bands, total = draft.value(("options", "bands")) or 10, len(zone_names(draft))
    for path, zones in _pieces(draft).items():
        ends = (min(zones), max(zones))
        yield from stood(path, (1 + (zone - 1) * min(bands, total) // total for zone in ends))
    yield Remove(("map",))


def _spots(draft: Draft) -> list[Point]:
    if any(path_of(fault)[:1] == ("map",) for fault in draft.faults) or not zone_names(draft):
        raise refusal("The map has a fault.", "Mend it first, under Scene.")
    scenario: Any = draft.scenario
    return list(scenario.zone_spots())


def _pinned(draft: Draft) -> Iterator[Rewrite]:
    """Write down where each zone is drawn, so that the rest stay still when one changes."""
    for number, spot in enumerate(_spots(draft)):
        if draft.value(path := ("map", number, "at")) is None:
            yield Set(path, _plain(spot))


def _plain(spot: Point) -> list[float]:
    return [int(part) if part == int(part) else part for part in spot]


def _gap(one: Point, other: Point) -> float:
    return abs(complex(*one) - complex(*other))


def _free(wanted: Point, taken: Sequence[Point]) -> Point:
    """Find the nearest point, in half steps, that leaves room for the zones around it."""
    x, y = (round(2 * min(max(part, -900), 900)) / 2 for part in wanted)
    near = [(x + dx / 2, y + dy / 2) for dx, dy in product(range(-14, 15), repeat=2)]
    return next(
        spot
        for spot in sorted(near, key=lambda spot: _gap(spot, wanted))
        if all(max(abs(spot[0] - x), abs(spot[1] - y)) >= _APART for x, y in taken)
    )


def _require(draft: Draft, *zones: int) -> None:
    if not all(1 <= zone <= len(zone_names(draft)) for zone in zones):
        raise refusal("There is no such zone.")


def put(draft: Draft, change: PutZone | None) -> Iterator[Rewrite]:
    """Move or add a zone. With no change, one is added beside the last."""
    spots, names = _spots(draft), zone_names(draft)
    change = change or PutZone((spots[-1][0] + 1, spots[-1][1]))
    at = _free(change.at, [spot for zone, spot in enumerate(spots, 1) if zone != change.zone])
    yield from _pinned(draft)
    if change.zone:
        _require(draft, change.zone)
        yield Set(("map", change.zone - 1, "at"), _plain(at))
    else:
        nearest = min(range(len(spots)), key=lambda number: _gap(spots[number], at))
        name = next(
            name for n in count(len(names) + 1) if not match_name(name := f"Zone {n}", names)
        )
        yield Insert(
            ("map", len(names)), {"name": name, "next": [names[nearest]], "at": _plain(at)}
        )


def _next(draft: Draft, zone: int, names: Iterable[str]) -> Rewrite:
    path, listing = ("map", zone - 1, "next"), list(dict.fromkeys(names))
    return Set(path, listing) if listing else Remove(path)


def linked(draft: Draft, zone: int, links: Sequence[int]) -> Iterator[Rewrite]:
    """Make these zones, and no others, next to one."""
    _require(draft, zone, *links)
    names, before = zone_names(draft), links_of(draft, zone)
    if not any(path_of(fault)[:1] == ("map",) for fault in draft.faults):
        yield from _pinned(draft)
    own = [z for z in zones_of(draft, ("map", zone - 1)) if z in links]
    own += [z for z in links if z not in before]
    yield _next(draft, zone, (names[z - 1] for z in own if z != zone))
    for other in set(before) - {*links, zone}:
        theirs = zones_of(draft, ("map", other - 1))
        yield _next(draft, other, (names[z - 1] for z in theirs if z != zone))


def renamed(draft: Draft, zone: int, name: str) -> Iterator[Rewrite]:
    """Have all that mentions a zone use this name."""
    names = dict(enumerate(zone_names(draft), 1)) | {zone: name}
    for path, zones in _pieces(draft).items():
        if zone in zones:
            yield from stood(path, map(names.__getitem__, zones))
    for other in names:
        if zone in (links := zones_of(draft, ("map", other - 1))):
            yield _next(draft, other, map(names.__getitem__, links))


def removed(draft: Draft, zone: int) -> Iterator[Rewrite]:
    """Merge a zone into one next to it, which takes its links and all that was in it."""
    _require(draft, zone)
    names = dict(enumerate(zone_names(draft), 1))
    if len(names) <= 2:
        yield from ended(draft)
        return
    links = [link for link in links_of(draft, zone) if link != zone]
    heir = links[0] if links else 1 + (zone == 1)
    names[zone] = names[heir]
    for path, zones in _pieces(draft).items():  # A later zone may have been given by its number.
        if max(zones) >= zone:
            yield from stood(path, map(names.__getitem__, zones))
    for other in links:
        own = [z for z in zones_of(draft, ("map", other - 1)) if z != zone]
        own += [heir] if other != heir and heir not in links_of(draft, other) else []
        yield _next(draft, other, map(names.__getitem__, own))
    yield Remove(("map", zone - 1))
