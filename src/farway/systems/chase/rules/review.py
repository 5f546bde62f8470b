"""A hunter coming into view, and whatever else follows when the GM changes a ship (G5)."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Illegal, Part, Referee, total
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.ending import DisableWrecks, own_endings
from farway.systems.chase.rules.escorts import take_sides
from farway.systems.chase.rules.events import Appeared
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.rules.wants import drop_senseless
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip

_REVERSIBLE: Final = ("safety", "disabled", "lost", "turned_back", "time")
"""A ship that left so comes back if the GM takes the reason away."""


def appear(ref: Referee[Chase], hunter_id: int, *distance: Part) -> None:
    """Everyone now sees a hunter, and its chase begins at this range."""
    battle, start = ref.battle, total(distance)
    hunter = ref.sighted(battle.ships[hunter_id], EVERYONE, announce=False)
    hunter = _joining(battle, replace(hunter, lurking=False, searching=False, range=start))
    ref.put(hunter)
    ref.tell(Appeared(EVERYONE, hunter, band_at(start, battle.options.numbers), distance))
    interrupt(ref, "a new hunter", battle.quarry)


def flush(ref: Referee[Chase], starts: Mapping[int, tuple[Part, ...]]) -> None:
    """Everyone now sees the quarry. Hunters begin at these ranges, or else where they are."""
    quarry = ref.battle.ships[ref.battle.quarry]
    ref.put(replace(ref.sighted(quarry, EVERYONE, announce=False), lurking=False))
    for escort in ref.battle.escorts():
        ref.put(ref.sighted(escort, EVERYONE, announce=False))
    for hunter in ref.battle.hunters():
        here = Part("Where it was", hunter.range, "C8")
        appear(ref, hunter.id, *starts.get(hunter.id, (here,)))


def review(ref: Referee[Chase]) -> None:
    take_sides(ref)
    drop_senseless(ref)
    spotting = ref.battle.phase == "spotting" and not ref.battle.exchange
    quarry = ref.battle.ships[ref.battle.quarry]
    if quarry.seen_by != EVERYONE and not quarry.lurking:
        flush(ref, {})
    for ship in ref.battle.ships.values():
        if ship.lurking and ship.seen_by == EVERYONE:
            raise Illegal(f"{ship.name} has been seen, and cannot hide again.")
        if ship.ending in _REVERSIBLE and ship.ending not in own_endings(ref.battle, ship):
            ref.put(_joining(ref.battle, replace(ship, status="fighting", ending="")))
        elif not ship.in_play:
            if not ship.ending:
                ref.put(replace(ship, ending="removed"))
                ref.set(ending="removed")
        elif ship.role == "hunter" and ship.seen_by != EVERYONE and not (ship.lurking and spotting):
            if quarry.lurking:
                ref.put(ref.sighted(ship, EVERYONE, announce=False))
            else:
                appear(ref, ship.id, Part("Set by the GM", ship.range, "G5"))
    # Under fire a wreck still shoots back, and may yet coast into Safety (C10, C12).
    if ref.battle.phase != "fire":
        ref.then(DisableWrecks())


def _joining(battle: Chase, ship: ChaseShip) -> ChaseShip:
    moved = battle.phase == "fire"
    trail = () if ship.role == "escort" else (ship.range,)
    return replace(ship, trail=trail, joined=battle.exchange if moved else battle.completed)
