"""A card's diagram: each system's damage and power, and the edges that the ship holds."""

from collections.abc import Iterator
from itertools import groupby
from typing import cast

from msgspec.structs import replace

from farway.engine import Part, Seat, total
from farway.presentation.screen import Marker, Row
from farway.systems.fate.presentation.orders import grant_words, what_it_does
from farway.systems.fate.presentation.phrase import named
from farway.systems.fate.presentation.words import damage_words, signed
from farway.systems.fate.rules.effects import takes_power
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import Edge, Effect
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.sheet import WHOLE, Fit, Grant, System
from farway.systems.fate.state.ship import FateShip

Powers = list[tuple[str, int | None, int]]
"""Each edge in force has the system that shows it, a character if it is theirs, and its size."""


def _held(battle: FateBattle, ship: FateShip) -> Iterator[tuple[Order, Effect, Edge]]:
    """Each order that is in force on a ship, with the first of its effects."""
    for edge, effects in groupby(ship.effects, lambda effect: effect.edge):
        if edge and edge.order:
            yield battle.order(edge.order), next(effects), edge


def powers(battle: FateBattle, ship: FateShip) -> Powers:
    held = _held(battle, ship)
    return [(order.powers, first.when.crew, first.part.value) for order, first, _ in held]


def _edge(powers: Powers, system: str, crew: int | None = None) -> int:
    return sum([size for where, whose, size in powers if (where, whose) == (system, crew)])


def in_its_state(
    row: Row, ship: FateShip, powers: Powers, system: System, which: int = WHOLE
) -> Row:
    """A system's row, with its damage and the edge that an order has sent there."""
    edge = _edge(powers, system, which if system == "crew" else None)
    if system == "weapon" and not takes_power(ship.weapons[which]):
        edge = 0
    damage = ship.damage(system, which)
    mended = [(hurt.system, hurt.which) for hurt in ship.aspects if hurt.mended]
    rigged = (system, which) in mended
    state = (
        damage_words(ship, system, which) if damage else "",
        ("treated" if system == "crew" else "jury-rigged") if rigged else "",
        f"{'directed' if system == 'crew' else 'powered'} {signed(edge)}" if edge else "",
    )
    return replace(
        row, damage=damage, rigged=rigged, edge=edge, state=", ".join(filter(None, state))
    )


def systems(ship: FateShip, powers: Powers) -> tuple[Row, ...]:
    screens = _edge(powers, "screens")
    powered = f"powered {signed(screens)}" if screens else ""
    return (
        *[in_its_state(Row("Drive", icon="drive"), ship, powers, "drive")] * (not ship.fixed),
        Row("Screens", icon="screens", edge=screens, state=powered),
        in_its_state(Row("Sensors", icon="sensors"), ship, powers, "sensors"),
    )


def markers(battle: FateBattle, ship: FateShip, seat: Seat) -> tuple[Marker, ...]:
    marked: dict[Order, Marker] = {}
    for order, first, edge in _held(battle, ship):
        if order.powers:
            continue
        size, earlier = first.part.value, marked.get(order)
        part = Part(f"From {named(battle, edge.ship, seat).text}", size, order.rule)
        parts = (*earlier.parts, part) if earlier else (part,)
        marked[order] = Marker(
            order.icon or action_of(battle, order.act).station or "crew",
            first.part.label,
            " ".join(signed(each.value) for each in parts),
            edge.side,
            order.rule,
            what_it_does(order, battle.numbers, abs(size), "their"),
            parts,
        )
    found = [*marked.values()]
    for effect in ship.effects:
        if effect.edge and not effect.edge.order:
            moves = effect.moves if effect.moves != "roll" else effect.when.purpose or "roll"
            note = grant_words(Grant(cast("Fit", moves), effect.part.value))
            shown = signed(effect.part.value)
            found.append(Marker("jam", effect.part.label, shown, effect.edge.side, "F25", note))
    for part in dict.fromkeys(effect.part for effect in ship.effects if effect.until):
        shown = signed(part.value) if part.value else ""
        found.append(Marker("jam", part.label, shown, ship.side, "F27", "The price of a compel"))
    if ship.evade:
        evade = signed(total(ship.evade))
        note = f"{evade} against every attack"
        found.append(Marker("jink", "Evading", evade, ship.side, "F11", note, ship.evade))
    found += [
        Marker("crew", f"Help with {skill}", "+1", ship.side, "F6", "+1 to a crewmate’s next roll")
        for _, skill in ship.activity.helping
    ]
    return tuple(found)
