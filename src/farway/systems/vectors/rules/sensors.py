"""Who detects what, and in how much detail (V3, V11, F14)."""

from itertools import repeat
from math import dist
from typing import Final

from msgspec.structs import replace

from farway.engine import Referee, among, only
from farway.engine.event import Detected, LostContact
from farway.systems.fate.rules.parts import follow_hosts
from farway.systems.vectors.geometry import Point
from farway.systems.vectors.rules.difficulty import signature
from farway.systems.vectors.rules.reading import band
from farway.systems.vectors.rules.ruse import unmask
from farway.systems.vectors.rules.terrain import blocker
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import CLOSE, EXTREME
from farway.systems.vectors.state.pieces import (
    BLIP,
    DETAILS,
    EVERYTHING,
    FEATURES,
    SHAPE,
    Fix,
    Mark,
    VectorShip,
)

SHOWN_AT: Final = (EVERYTHING, EVERYTHING, EVERYTHING, DETAILS, FEATURES, SHAPE, BLIP)
"""V3, by band."""
_UNSEEN: Final = EXTREME + 1

Posts = dict[tuple[int, int | None], list[Point]]
"""Where each side has sensors of each keenness. None, a decoy's or a wreck's, reach to Close."""


def detected_within(battle: VectorBattle, ship: VectorShip, keenness: int) -> int:
    """The last band in which sensors so much better than usual detect a ship."""
    return max(EXTREME + min(signature(battle.numbers, ship, battle.places) + keenness, 0), CLOSE)


def detect(ref: Referee[VectorBattle], earlier: VectorBattle | None = None) -> None:
    """A ship that is lost leaves a mark where it was in `earlier`, or else where it is."""
    follow_hosts(ref)
    battle = ref.battle
    numbers, afloat = battle.numbers, battle.afloat()
    posts: Posts = {}
    for ship in afloat:
        rating = None if ship.drone == "decoy" else ship.sensor_rating()
        keenness = None if rating is None else rating - numbers.usual_sensors
        posts.setdefault((ship.side, keenness), []).append(ship.position)

    # A side with no ship left watches the end through its last picture.
    blind = [n for n in range(len(battle.sides)) if all(battle.hostile(n, own) for own, _ in posts)]
    changes = []
    for ship in battle.ships.values():
        if ship.status == "aboard":
            own = tuple(EVERYTHING if n == ship.side else BLIP for n in range(len(battle.sides)))
            if ship.seen_by != only(ship.side) or ship.shown != own:
                changes.append((ship, only(ship.side), own))
            continue
        if ship.status != "fighting":
            continue
        host = battle.called(ship.part_of) if ship.part_of else ship  # F19: it shows as that does.
        bands = _nearest_bands(battle, host, posts)
        if ship.twin and min(bands) <= CLOSE:
            unmask(ref, ship.id, "close")
            detect(ref, earlier)
            return
        seen_by, shown = _sight(battle, host, bands)
        for side in blind:
            if among(side, ship.seen_by):
                seen_by |= only(side)
                shown = (*shown[:side], ship.shown[side], *shown[side + 1 :])
        if seen_by != ship.seen_by or shown != ship.shown:
            changes.append((ship, seen_by, shown))
    if changes:
        # Twins take their ids and their place in the log by lot, never by which is real.
        changes.sort(key=lambda change: (change[0].launcher or change[0].id, change[0].lot))
        _record(ref, changes, earlier or battle)


def _nearest_bands(battle: VectorBattle, ship: VectorShip, posts: Posts) -> list[int]:
    """For each enemy side, the nearest band from which it or an ally detects the ship."""
    numbers, bands = battle.numbers, [_UNSEEN] * len(battle.sides)
    solid = [place for place in battle.places if place.solid]
    for (side, keenness), spots in posts.items():
        if battle.hostile(side, ship.side):
            if solid:
                there = complex(*ship.position)
                spots = [one for one in spots if not blocker(battle.places, complex(*one), there)]
            if not spots:
                continue
            at = band(numbers, min(map(dist, spots, repeat(ship.position))))
            if at < bands[side] and (
                at <= CLOSE
                or (keenness is not None and at <= detected_within(battle, ship, keenness))
                or (keenness is not None and fixes_on(battle, ship, side))
            ):
                for ally in range(len(bands)) if battle.sides[side].allies else (side,):
                    if not battle.hostile(side, ally):
                        bands[ally] = at
    return bands


def fixes_on(battle: VectorBattle, ship: VectorShip, side: int) -> list[Fix]:
    return [fix for fix in ship.fixes if not battle.hostile(fix.side, side)]


def _sight(battle: VectorBattle, ship: VectorShip, bands: list[int]) -> tuple[int, tuple[int, ...]]:
    seen_by, shown = battle.team(ship.side), [BLIP] * len(bands)
    for side, at in enumerate(bands):
        if at != _UNSEEN:
            seen_by |= 1 << side
            if ship.fixes and any(fix.closer for fix in fixes_on(battle, ship, side)):
                at = max(at - battle.numbers.scan_bands, 0)
            # A decoy cannot copy a crew or a fuel gauge, so neither twin shows them.
            shown[side] = min(SHOWN_AT[at], DETAILS) if ship.twin else SHOWN_AT[at]
        elif seen_by >> side & 1:
            shown[side] = EVERYTHING
    return seen_by, tuple(shown)


def _record(
    ref: Referee[VectorBattle],
    changes: list[tuple[VectorShip, int, tuple[int, ...]]],
    earlier: VectorBattle,
) -> None:
    ships = dict(ref.battle.ships)
    for ship, seen_by, shown in changes:
        learned = tuple(map(max, shown, ship.learned or shown))
        now = replace(ship, shown=shown, learned=learned)
        ships[ship.id] = now if seen_by == ship.seen_by else ref.sighted(now, seen_by, False)
    for ship, _, _ in changes:
        if ship.twin:
            pair = ships[ship.id], ships[ship.twin]
            both = pair[0].doubled_for | pair[0].seen_by & pair[1].seen_by
            ships.update({one.id: replace(one, doubled_for=both) for one in pair})
    ref.set(ships=ships)
    for ship, seen_by, _ in changes:
        if seen_by != ship.seen_by and not ship.borne_by:
            _announce(ref, ship, ships[ship.id], earlier.ships[ship.id])


def _announce(
    ref: Referee[VectorBattle], was: VectorShip, now: VectorShip, last_seen: VectorShip
) -> None:
    marks, exchange = list(ref.battle.marks), ref.battle.exchange
    for side in range(len(ref.battle.sides)):
        if now.seen_by >> side & 1 and not was.seen_by >> side & 1:
            marks = [mark for mark in marks if (mark.observer, mark.ship) != (side, now.id)]
            if exchange and ref.battle.hostile(side, now.side):
                ref.tell(Detected(1 << side, now, side))
        elif was.seen_by >> side & 1 and not now.seen_by >> side & 1:
            name, where = was.name_for(side) or "", (last_seen.position, last_seen.velocity)
            marks.append(Mark(side, was.id, was.contacts[side], was.side, name, *where, exchange))
            if any(one.side == side for one in ref.battle.fighting()):
                ref.tell(LostContact(1 << side, was, side))
    ref.set(marks=tuple(marks))
