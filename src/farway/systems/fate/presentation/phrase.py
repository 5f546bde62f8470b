"""Filling a contest's words with the names of this fight."""

from collections.abc import Mapping, Sequence
from string import Formatter

from farway.engine import Seat, among
from farway.presentation.log import UNSEEN
from farway.presentation.screen import Span
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.ship import FateShip

_parse = Formatter().parse


def named(battle: FateBattle, piece: int, seat: Seat) -> Span:
    found = battle.piece(piece)
    name = found.name_for(seat) if found else None
    return Span(name, found.side) if found and name else UNSEEN


def crew_name(ship: FateShip, crew: int | None, seat: Seat) -> str:
    """Empty if it has no named crew, or the seat cannot tell who aboard is acting."""
    return ship.crew[crew].name if crew is not None and among(seat, ship.sheet_seen_by()) else ""


def doer(battle: FateBattle, ship: FateShip, crew: int, seat: Seat) -> list[str | Span]:
    """A character, with their ship only if they have a namesake on another. Else the ship."""
    name, own = crew_name(ship, crew, seat), named(battle, ship.id, seat)
    others = [one.name for each in battle.ships.values() if each is not ship for one in each.crew]
    if not name:
        return [own]
    return [Span(name, ship.side), " aboard ", own] if name in others else [Span(name, ship.side)]


def filled(text: str, names: Mapping[str, Sequence[str | Span]]) -> list[str | Span]:
    """Names go in as bits of their own, so braces in them are only text."""
    return [
        bit
        for words, field, _, _ in _parse(text)
        for bit in (words, *(names[field] if field else ()))
        if bit
    ]


def name_in(
    field: str, battle: FateBattle, ship: FateShip | None, choice: ActionChoice, seat: Seat
) -> Span:
    """What stands for one field of a `Phrasing`."""
    if field == "target":
        return named(battle, choice.target, seat)
    if field == "weapon":
        armed = ship is not None and 0 <= choice.weapon < len(ship.weapons)
        return Span(ship.weapons[choice.weapon].name if ship and armed else "a weapon")
    if field == "mate":
        return Span(
            ship.crew[choice.mate].name if ship and choice.mate is not None else "a crewmate"
        )
    if field == "aspect":
        return Span(choice.aspect or "an obstacle")
    return Span({"place": choice.place, "skill": choice.skill}[field])


def phrase(
    text: str, battle: FateBattle, ship: FateShip | None, choice: ActionChoice, seat: Seat
) -> list[Span]:
    found = []
    for words, field, _, _ in _parse(text):
        if words:
            found.append(Span(words))
        if field:
            found.append(name_in(field, battle, ship, choice, seat))
    return found


def worded(text: str, battle: FateBattle, ship: FateShip, choice: ActionChoice, seat: Seat) -> str:
    """A phrase for a button. Most name nothing."""
    return plain(phrase(text, battle, ship, choice, seat)) if "{" in text else text


def plain(spans: list[Span]) -> str:
    text = "".join([span.text for span in spans])
    return text if text not in ("an obstacle", UNSEEN.text) else text.capitalize()
