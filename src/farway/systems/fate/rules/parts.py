"""What a great ship bears: its parts (F19), and the craft in its hangars (F21)."""

from typing import Any, Final

from msgspec.structs import replace

from farway.engine import Illegal, Referee
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import NUMBERS, When, effect_of
from farway.systems.fate.state.ship import FateShip

GRANTED: Final = "part"
"""The source of a line that a part, or a stunt that always applies, adds to a sum."""


def follow_hosts(ref: Referee[FateBattle]) -> None:
    """Put each part, and each craft in a hangar, where the ship that bears it is."""
    for ship in ref.battle.ships.values():
        if (ship.part_of or ship.aboard) and ship.borne_by and ship.takes_turns:
            host = host_of(ref.battle, ship)
            silent = host.silent if ship.part_of else ship.silent
            ref.put(replace(ship.beside(host), silent=silent))


def host_of(battle: FateBattle, ship: FateShip) -> FateShip:
    """Find the ship that flies by itself and bears this one, or else return this one."""
    host = battle.called(ship.borne_by) if ship.borne_by else None
    return host_of(battle, host) if host else ship


def review_parts(ref: Referee[FateBattle]) -> None:
    """Refuse what the GM cannot have meant, and give each ship what its parts and stunts grant."""
    battle = ref.battle
    fleet = [ship for ship in battle.ships.values() if ship.takes_turns]
    for ship in fleet:
        if ship.borne_by:
            _require_a_host(ship, battle.called(ship.borne_by))
    granting = [part for part in fleet if part.grants and part.part_of]
    for ship in fleet:
        standing = [
            effect_of(
                grant, stunt.name, "F24", GRANTED, When(weapon=stunt.weapon, range=stunt.range)
            )
            for stunt in ship.all_stunts()
            for grant in stunt.effects
            if grant.moves in NUMBERS and grant.moves != "roll" and not stunt.is_limited
        ]
        if granting or standing or ship.effects:
            kept = [effect for effect in ship.effects if effect.part.source != GRANTED] + standing
            kept += [
                effect_of(grant, part.name, "F19", GRANTED)
                for part in granting
                if part is not ship and part.part_of in (ship.name, ship.part_of)
                for grant in part.grants
            ]
            if tuple(kept) != ship.effects:
                ref.put(replace(ship, effects=tuple(kept)))


def misfit(name: str, is_part: bool, host_name: str, host: Any, *, same_side: bool) -> str:
    """Say why a ship, or its entry in a file, cannot bear another. It is empty if it can."""
    if host_name == name:
        return f"{name} cannot be {'part of' if is_part else 'aboard'} itself."
    if not same_side:
        return f"{host_name} is on another side."
    if host.squadron:
        return f"{host_name} is a squadron, which has no parts and no hangar."
    if host.aboard:
        return f"{host_name} is carried by {host.aboard}, so it can carry nothing itself."
    if host.part_of and is_part:
        return f"{host_name} is a part itself, and a part has no parts."
    return ""


def _require_a_host(ship: FateShip, host: FateShip | None) -> None:
    if host is None or not host.takes_turns:
        raise Illegal(f"{ship.borne_by} is not in the fight, so it cannot bear {ship.name}.")
    if why := misfit(
        ship.name, bool(ship.part_of), host.name, host, same_side=ship.side == host.side
    ):
        raise Illegal(why)
