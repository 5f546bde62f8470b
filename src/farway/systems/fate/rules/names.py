"""Suggested names for consequences and advantages."""

from typing import Final

from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON
from farway.systems.fate.state.sheet import (
    COMMAND,
    ENGINEERING,
    FALLBACKS,
    FIGHT,
    MEDICINE,
    NOTICE,
    PILOT,
    SHOOT,
    Purpose,
    Severity,
    System,
)
from farway.systems.fate.state.ship import FateShip

_DAMAGE: Final[dict[System, tuple[tuple[str, ...], ...]]] = {
    "drive": (
        ("Sticky Thruster", "Cracked Nozzle", "Stuttering Drive"),
        ("Coolant Leak", "Buckled Thrust Frame", "Ruptured Fuel Line"),
        ("Drive in Pieces", "Reactor Scrammed", "Engines Wrecked"),
    ),
    "sensors": (
        ("Flickering Sensors", "Pitted Lenses", "Ghosts on the Scope"),
        ("Mast Shot Away", "Half Blind", "Burned-Out Array"),
        ("Blind", "Every Scope Dark", "Sensor Deck Gone"),
    ),
    "weapon": (
        ("{} Out of True", "{} Running Hot", "{} Slow to Train"),
        ("{} Half Jammed", "{} Arcing", "{} Off Its Mount"),
        ("{} Shot Away", "{} Melted to Slag", "{} Blown Apart"),
    ),
    "crew": (
        ("{} Is Shaken", "{} Is Cut and Bruised", "{} Is Dazed"),
        ("{} Is Badly Burned", "{} Has a Broken Arm", "{} Is Concussed"),
        ("{} Is Down", "{} Is Out Cold", "{} Is Bleeding Out"),
    ),
}
"""By system, and then from mild to severe."""
_SEVERITIES: Final = ("mild", "moderate", "severe")
_ADVANTAGES: Final[dict[Purpose, str]] = {
    "attack": "A Weak Spot on {foe}",
    "defend": "One Step Ahead of {foe}",
    "fly": "Room to Maneuver",
    "scan": "Clear Sensor Picture",
    "fix": "Spares to Hand",
    "command": "Under the Skin of {foe}",
    "board": "Deck Plans of {foe}",
}
_BY_SKILL: Final[dict[str, dict[Purpose, str]]] = {
    PILOT: {"attack": "On the Tail of {foe}", "defend": "In the Blind Spot of {foe}"},
    SHOOT: {"attack": "Zeroed In on {foe}", "defend": "Keeping {foe} Busy"},
    NOTICE: {"attack": "A Gap in the Armor of {foe}", "defend": "Reading {foe}"},
    ENGINEERING: {"attack": "Guns Tuned for {foe}", "defend": "Plating Turned to {foe}"},
    COMMAND: {"attack": "Every Eye on {foe}", "defend": "Not Afraid of {foe}"},
    MEDICINE: {"attack": "Stims for the Gun Crew", "defend": "Everyone Strapped In"},
    FIGHT: {"attack": "Knows Where {foe} Is Soft", "defend": "Ready for {foe}"},
}
_BY_PLACE: Final[dict[Purpose, str]] = {
    "defend": "Sheltered by {place}",
    "fly": "A Way Through {place}",
    "scan": "Echoes off {place}",
}


def advantage_names(battle: FateBattle, ship: FateShip, skill: str) -> dict[Purpose, str]:
    """Name an advantage for each kind of roll, by its skill, the ship's place and its target."""
    side, places = ship.side, battle.places_of(ship)
    skill = next((s for s in (COMMAND, MEDICINE) if skill.capitalize() in FALLBACKS[s]), skill)
    names = _ADVANTAGES | _BY_SKILL.get(skill, {}) | (_BY_PLACE if places else {})
    # Others may read the name. It must not tell a ship that it is detected, nor a third side of it.
    aimed_at = {order.target for order in ship.last_orders.values() if order.weapon != NO_WEAPON}
    foes = [foe for foe in battle.enemies(side) if foe.id in aimed_at and len(battle.sides) == 2]
    foe = next((foe.name for foe in foes if foe.name_for(side) == foe.name), "the Enemy")
    place = places[0].name if places else ""
    return {fits: name.format(foe=foe[:100], place=place[:100]) for fits, name in names.items()}


def damage_names(ship: FateShip, severity: Severity, system: System, which: int) -> list[str]:
    """Two that the ship does not have already."""
    part = ship.weapons[which].name if system == "weapon" else ship.crew[max(which, 0)].name
    names = [name.format(part[:100]) for name in _DAMAGE[system][_SEVERITIES.index(severity)]]
    taken = {aspect.name for aspect in ship.aspects}
    return ([name for name in names if name not in taken] or names)[:2]
