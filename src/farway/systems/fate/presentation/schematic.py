"""A card's diagram: each system's damage and power, and the edges that the ship holds."""

from typing import Final

from msgspec.structs import replace

from farway.engine import Part, Seat, total
from farway.presentation.screen import Marker, Row
from farway.systems.fate.presentation.phrase import named
from farway.systems.fate.presentation.words import damage_words, signed
from farway.systems.fate.rules.effects import EDGE
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import ORDNANCE, WHOLE, System
from farway.systems.fate.state.ship import FateShip

_MARKERS: Final = {
    "jink": ("Jinking", "to dodging, and −1 to its own attacks"),
    "brace": ("Braced", "Armor against the next hit"),
    "repel": ("Rallied", "to the fight aboard"),
    "line_up": ("In their sights", "to that ship’s attacks on it"),
    "lock": ("Under a lock", "to that side’s attacks on it"),
    "jam": ("Jammed", "to its attacks"),
    "bluff": ("Bluffed", "to its flying"),
}
"""By order. Power and direction are shown on what they go to."""


def _edge(ship: FateShip, order: str, crew: int | None = None) -> int:
    for one in ship.effects:
        if one.edge and (one.edge.order, one.when.crew) == (order, crew):
            return one.part.value
    return 0


def in_its_state(row: Row, ship: FateShip, system: System, which: int = WHOLE) -> Row:
    """With the damage to that system, and the edge that an order has sent there."""
    damage, edge = ship.damage(system, which), 0
    rigged = any(
        (one.system, one.which, one.mended) == (system, which, True) for one in ship.aspects
    )
    if system == "drive":
        edge = _edge(ship, "power_drive")
    elif system == "crew":
        edge = _edge(ship, "direct", which)
    elif system == "weapon" and ship.weapons[which].kind not in (*ORDNANCE, "tractor"):
        edge = _edge(ship, "power_guns")
    state = (
        damage_words(system, damage) if damage else "",
        ("treated" if system == "crew" else "jury-rigged") if rigged else "",
        f"{'directed' if system == 'crew' else 'powered'} {signed(edge)}" if edge else "",
    )
    return replace(
        row, damage=damage, rigged=rigged, edge=edge, state=", ".join(filter(None, state))
    )


def systems(ship: FateShip) -> tuple[Row, ...]:
    screens = _edge(ship, "power_screens")
    powered = f"powered {signed(screens)}" if screens else ""
    return (
        in_its_state(Row("Drive", icon="drive"), ship, "drive"),
        Row("Screens", icon="screens", edge=screens, state=powered),
        in_its_state(Row("Sensors", icon="sensors"), ship, "sensors"),
    )


def markers(battle: FateBattle, ship: FateShip, seat: Seat) -> tuple[Marker, ...]:
    found = []
    for order, (label, effect) in _MARKERS.items():
        held = [
            (one.part, one.edge)
            for one in ship.effects
            if one.edge and one.edge.order == order and one.part.source == EDGE
        ]
        if held:
            parts = tuple(
                Part(f"From {named(battle, edge.ship, seat).text}", part.value, "F15")
                for part, edge in held
            )
            shown = " ".join(signed(part.value) for part in parts)
            note = f"{shown} {effect}"
            found.append(Marker(order, label, shown, held[0][1].side, "F15", note, parts))
    if ship.full_defense:
        bonus = signed(battle.numbers.full_defense)
        found.append(
            Marker("screens", "Full defense", bonus, ship.side, "F10", f"{bonus} to defend")
        )
    if ship.evade:
        evade = signed(total(ship.evade))
        note = f"{evade} against every attack"
        found.append(Marker("jink", "Evading", evade, ship.side, "F11", note, ship.evade))
    found += [
        Marker("crew", f"Help with {skill}", "+1", ship.side, "F6", "+1 to a crewmate’s next roll")
        for _, skill in ship.activity.helping
    ]
    return tuple(found)
