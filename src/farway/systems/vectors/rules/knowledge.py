"""What a side knows of a vector diagram: every detected arrow, and sheets by range (V3)."""

from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from farway.engine import NOBODY
from farway.engine.fields import ARMAMENT, BUILD, OUTLINE, OWN, PUBLIC, known
from farway.systems.fate.rules.knowledge import (
    known_fight,
    known_host,
    known_ordnance,
    known_piece,
    known_sheet,
    known_troubles,
)
from farway.systems.fate.state.sheet import PILOT, WILL, Character
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import (
    BLIP,
    DETAILS,
    EVERYTHING,
    FEATURES,
    Body,
    Trail,
    VectorShip,
)

_SIGHT: Final = (PUBLIC, OUTLINE, OUTLINE, ARMAMENT, BUILD)
"""By the most that sensors have ever shown of a ship."""
_USUAL_HULL: Final = {"stress": (False,) * 3, "consequences": ("mild", "moderate")}


def known_to(battle: VectorBattle, side: int) -> VectorBattle:
    ships = [
        (ship.contacts[side], _known_ship(battle, ship, side))
        for ship in battle.ships.values()
        if ship.seen_by >> side & 1 and (ship.drone is None or ship.in_play)
    ]
    ordnance = {
        one.contacts[side]: known_ordnance(battle, one, side, trail=_trail(one, side))
        for one in battle.ordnance.values()
        if one.seen_by >> side & 1
    }
    marks = [known(mark, OWN, ship=NOBODY) for mark in battle.marks if mark.observer == side]
    return known_fight(
        battle, side, ships=dict(sorted(ships)), ordnance=ordnance, marks=tuple(marks)
    )


def _trail(piece: Body, side: int) -> Trail:
    seen = piece.tracked[side] if piece.tracked else 0
    return piece.trail[-seen:] if seen else ()


def _known_ship(battle: VectorBattle, ship: VectorShip, side: int) -> VectorShip:
    shown = ship.shown[side]
    before, after = (BLIP,) * side, (BLIP,) * (len(battle.sides) - side - 1)
    told: dict[str, Any] = {
        "shown": (*before, shown, *after),
        "learned": (*before, ship.learned[side], *after),
        "trail": _trail(ship, side),
    }
    if ship.dock and (partner := battle.id_for(ship.dock.partner, side)):
        told["dock"] = known(ship.dock, PUBLIC, partner=partner)
    if ship.part_of:
        told["part_of"] = known_host(battle, ship, side)
    if ship.fixes:
        told["fixes"] = tuple([known(fix, OWN) for fix in ship.fixes if fix.side == side])
    hostile = battle.hostile(side, ship.side)
    if ship.side != side:
        told["flown_for"] = ship.flown_for & 1 << side
        told["drone"] = None if ship.twin and hostile else ship.drone
    if not hostile and (ship.twin or ship.launcher):
        told["twin"] = battle.id_for(ship.twin, side)
        told["launcher"] = battle.id_for(ship.launcher, side)
    if ship.side == side or shown == EVERYTHING:
        return known_sheet(battle, ship, side, **told)
    return _glimpse(battle, ship, side, told)


def _glimpse(battle: VectorBattle, ship: VectorShip, side: int, told: dict[str, Any]) -> VectorShip:
    """Its build as far as it was ever learned, and its state as far as it shows now.

    A usual crew and hull stand in for the rest, so that odds can be worked out.
    """
    learned = ship.learned[side]
    sight = _SIGHT[learned if ship.passes_for_ship else min(learned, DETAILS)]
    if ship.effects or ship.boarders:
        told |= known_troubles(battle, ship, side, sight)
    if ship.aspects:
        told["aspects"] = tuple([known(one, sight) for one in ship.aspects_seen_by(side)])
    if learned >= FEATURES and ship.doubled_for >> side & 1:
        told |= {"doubled_for": 1 << side, "lot": ship.lot, "guise": ship.guise or ship.name}
    if sight < ARMAMENT:
        told |= _USUAL_HULL
    elif ship.shown[side] < DETAILS:
        told["stress"] = (False,) * len(ship.stress)
        told["tracks"] = tuple([replace(track, marked=0) for track in ship.tracks])
    if sight < BUILD:
        seen_to_fly = ship.flown_for >> side & 1
        pilot = (
            ship.crew[ship.pilot()].rating(PILOT) if seen_to_fly else battle.numbers.assumed_pilot
        )
        resisted = [order.against for order in battle.orders if isinstance(order.against, str)]
        told["crew"] = _stand_in(pilot, battle.numbers.assumed_pilot, (WILL, *resisted))
    elif ship.drone:
        told["thrust"] = battle.ships[ship.twin].thrust
    return known_piece(ship, side, sight, told)


@lru_cache(maxsize=256)
def _stand_in(pilot: int, usual: int, resisted: tuple[str, ...]) -> tuple[Character, ...]:
    return (Character("", skills=dict.fromkeys(resisted, usual) | {PILOT: pilot}),)
