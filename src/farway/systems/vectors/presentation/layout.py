"""A battle as a board."""

from farway.engine import Seat
from farway.presentation.words import count
from farway.systems.fate.presentation.cues import ties
from farway.systems.fate.presentation.pieces import hangars, host_id, hull, stealth
from farway.systems.vectors.presentation.board import Craft, Ring, VectorBoard
from farway.systems.vectors.presentation.courses import curved
from farway.systems.vectors.presentation.places import destination
from farway.systems.vectors.rules.difficulty import BAND_NAMES
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import BLIP, Mark, VectorOrdnance, VectorShip


def board(battle: VectorBattle, seat: Seat) -> VectorBoard:
    marks, carried = () if seat is None else battle.marks, hangars(battle)
    return VectorBoard(
        rings=rings(battle),
        places=tuple(destination(battle, place) for place in battle.places),
        craft=(
            *[_ship(battle, one, seat, carried.get(one.name, "")) for one in battle.afloat()],
            *[curved(battle.places, _ordnance(one)) for one in battle.ordnance.values()],
            *map(_mark, marks),
        ),
        ties=ties(battle),
    )


def rings(battle: VectorBattle) -> tuple[Ring, ...]:
    return tuple(map(Ring, BAND_NAMES, battle.numbers.limits()))


def _ship(battle: VectorBattle, ship: VectorShip, seat: Seat, carried: str) -> Craft:
    hiding, faint = stealth(battle, ship, seat)
    blip = seat is not None and ship.learned[seat] == BLIP
    notes = [
        (hiding, hiding),
        (ship.dock, "docked"),
        (ship.grapple, "grappled"),
        (carried, carried),
        (ship.drone == "decoy" and not ship.twin, "seen through"),
    ]
    docked_by = ship.dock.partner if ship.dock and not ship.dock.made_it else None
    craft = Craft(
        ship.id,
        ship.side,
        ship.name,
        ship.drone or ("blip" if blip else "ship"),
        ship.position,
        ship.velocity,
        ship.burn,
        ship.plotted,
        ship.trail,
        ship.size,
        ", ".join(note for holds, note in notes if holds),
        faint,
        held_by=ship.grapple.holder if ship.grapple else docked_by,
        hull=None if blip or ship.drone else hull(ship),
        host=host_id(battle, ship),
    )
    return curved(() if ship.is_anchored else battle.places, craft)


def _ordnance(one: VectorOrdnance) -> Craft:
    return Craft(
        one.id,
        one.side,
        one.name,
        "missile" if one.weapon.kind == "missile" else "torpedo",
        one.position,
        one.velocity,
        one.burn,
        trail=one.trail,
        note=f"{count(one.endurance, 'move')} left" if one.due is None else "arriving",
        target=one.target or None,
        arriving=one.due is not None,
    )


def _mark(mark: Mark) -> Craft:
    note = f"last seen in exchange {mark.exchange}"
    return Craft(
        mark.contact, mark.side, mark.name, "last_seen", mark.position, mark.velocity, note=note
    )
