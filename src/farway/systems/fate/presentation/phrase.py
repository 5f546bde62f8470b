"""Filling a contest's words with the names of this fight."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from farway.engine import Seat, among
from farway.presentation.log import UNSEEN, name_of
from farway.presentation.screen import Span
from farway.systems.fate.presentation.words import damage_words
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.mending import Mending
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.ship import FateShip

Bits = Sequence[str | Span]
Names = Callable[[str], Bits | None]
"""It gives what stands for a field in braces, or None if there is no such field."""
_split: Final = lru_cache(maxsize=1024)(re.compile(r"\{(\w+)\}").split)
_UNNAMED: Final = {
    "weapon": "a weapon", "mate": "a crewmate", "aspect": "an obstacle", "mended": "It holds",
}  # fmt: skip


def named(battle: FateBattle, piece: int, seat: Seat) -> Span:
    return name_of(battle.piece(piece), seat)


def crew_name(ship: FateShip, crew: int | None, seat: Seat) -> str:
    """A character's name, or nothing if the seat cannot tell who aboard is acting."""
    return ship.crew[crew].name if crew is not None and among(seat, ship.sheet_seen_by()) else ""


def doer(battle: FateBattle, ship: FateShip, crew: int, seat: Seat) -> list[str | Span]:
    """A character, with their ship only if they have a namesake on another. Else the ship."""
    name, own = crew_name(ship, crew, seat), named(battle, ship.id, seat)
    crews = [other.crew for other in battle.ships.values() if other.id != ship.id]
    others = [hand.name for hands in crews for hand in hands]
    if not name:
        return [own]
    return [Span(name, ship.side), " aboard ", own] if name in others else [Span(name, ship.side)]


def filled(text: str, names: Names) -> list[str | Span]:
    """A text with its fields filled in. Any other braces, and those in a name, are only text."""
    bits: list[str | Span] = []
    for place, words in enumerate(_split(text)):
        found = names(words) if place % 2 else [words]
        bits += [f"{{{words}}}"] if found is None else filter(None, found)
    return bits


def names_in(battle: FateBattle, ship: FateShip | None, choice: ActionChoice, seat: Seat) -> Names:
    """What stands for each field of a `Phrasing`."""

    def name(field: str) -> Bits | None:
        match field:
            case "target":
                return [named(battle, choice.target, seat)]
            case "weapon" if ship and 0 <= choice.weapon < len(ship.weapons):
                text = ship.weapons[choice.weapon].name
            case "mate" if ship and choice.mate is not None:
                text = crew_name(ship, choice.mate, seat)
            case "mended" if ship:
                text = _mended(battle, ship, choice)
            case _:
                text = getattr(choice, field) if field in ("aspect", "place", "skill") else ""
        text = text or _UNNAMED.get(field, "")
        return [Span(text)] if text else None

    return name


def _mended(battle: FateBattle, ship: FateShip, choice: ActionChoice) -> str:
    """What mending a consequence would come to, as other damage may keep its system broken."""
    mending = kind_of(battle, choice.act)
    if not isinstance(mending, Mending) or not (hurt := mending.consequence(ship, choice)):
        return ""
    after = mending.mended(ship, choice)
    if after.damage(hurt.system, hurt.which):
        return f"Other damage remains ({damage_words(after, hurt.system, hurt.which)})"
    return "They are back at work" if hurt.system == "crew" else "It works again"


def worded(text: str, names: Names) -> str:
    """A phrase for a button. Most name nothing."""
    return plain(filled(text, names)) if "{" in text else text


def plain(bits: Bits) -> str:
    text = "".join([bit if isinstance(bit, str) else bit.text for bit in bits])
    return text if text not in ("an obstacle", UNSEEN.text) else text.capitalize()
