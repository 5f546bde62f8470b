"""The sums of a roll, of a defense, and of an attack's Weapon and Armor."""

from typing import Final

from msgspec.structs import replace

from farway.engine import Part, Piece, among, only
from farway.engine.fields import PUBLIC, known
from farway.systems.fate.rules.costs import can_pay
from farway.systems.fate.rules.effects import Context, effects
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Roller, Stakes
from farway.systems.fate.state.sheet import ARMOR, PILOT, Action, Purpose, Weapon
from farway.systems.fate.state.ship import FateShip, Ordnance

_BLAST: Final = 3
_FIRING: Final[dict[Action, Purpose]] = {
    "attack": "attack",
    "overcome": "attack",
    "defend": "defend",
}


def roller(battle: FateBattle, context: Context) -> Roller:
    """A character's skill and all that applies to it, before the dice."""
    ship, crew, skill = context.ship, context.crew, context.skill
    assert isinstance(ship, FateShip)
    parts = [Part(skill, ship.crew[crew].skills.get(skill, 0), "F2")]
    tickable: tuple[str, ...] = ()
    for effect in effects(battle, context):
        if effect.tick:
            stunt = next(one for one in ship.stunts_of(crew) if one.name == effect.part.label)
            if stunt.name not in tickable and can_pay(battle, ship, crew, stunt):
                tickable += (stunt.name,)
        else:
            parts.append(effect.part)
    return Roller(
        ship.id,
        ship.side,
        ship.id,
        crew,
        skill,
        tuple(parts),
        tickable=tickable,
        purpose=context.purpose,
    )


def firing(
    ship: FateShip,
    crew: int,
    weapon: int,
    target: Piece | None,
    action: Action = "attack",
    *,
    is_turn: bool = True,
    outsizes: int = 0,
) -> Context:
    """A roll with one of the ship's own weapons."""
    gun, purpose = ship.weapons[weapon], _FIRING[action]
    return Context(ship, crew, gun.skill, action, purpose, gun, target, outsizes, is_turn, weapon)


def flying(ship: FateShip, crew: int, action: Action, other: FateShip) -> Context:
    """A character's Pilot roll, on their turn, against another ship."""
    outsizes = ship.size - other.size
    return Context(ship, crew, PILOT, action, "fly", target=other, outsizes=outsizes, is_turn=True)


def _outsizes(ship: FateShip, other: FateShip | Ordnance, weapon: Weapon | None) -> int:
    """The steps of size that count in a shot. A tractor takes no heed of them (F13)."""
    return 0 if weapon and weapon.kind == "tractor" else ship.size - other.size


def aim(
    battle: FateBattle,
    ship: FateShip,
    crew: int,
    weapon: int,
    target: FateShip,
    is_turn: bool = True,
) -> Roller:
    """An attack on a ship."""
    outsizes = _outsizes(ship, target, ship.weapons[weapon])
    return roller(battle, firing(ship, crew, weapon, target, is_turn=is_turn, outsizes=outsizes))


def dodge(
    battle: FateBattle,
    ship: FateShip,
    purpose: Purpose,
    opponent: FateShip | Ordnance,
    weapon: Weapon | None = None,
) -> Roller:
    """A ship's defense: a free roll (F10, F12) or, for a pilot in phased play, its Evade (F11)."""
    skill = weapon.defend if weapon else PILOT
    crew = ship.pilot() if skill == PILOT else ship.best(skill)
    standing: tuple[Part, ...] | None = None
    if skill == PILOT and ship.fixed:
        skill, standing = "", (Part("Defense", ship.defense if weapon else 0, "F18"),)
    elif skill == PILOT and ship.adrift:
        skill, standing = "", (Part("Adrift", 0, "F16"),)
    elif skill == PILOT and battle.options.phased:
        skill, standing = (PILOT, ship.evade) if ship.evade else ("", (Part("No Evade", 0, "F11"),))
    ranged = opponent if isinstance(opponent, FateShip) else None
    outsizes = _outsizes(ship, opponent, weapon)
    context = Context(ship, crew, skill, "defend", purpose, weapon, ranged, outsizes)
    if standing is None:
        return roller(battle, context)
    # What depends on the opponent could not be judged when the Evade was rolled.
    counted = [] if ship.fixed else effects(battle, Context(ship, crew, skill, "defend", "defend"))
    late = [new.part for new in effects(battle, context) if not new.tick and new not in counted]
    return Roller(
        ship.id,
        ship.side,
        ship.id,
        crew,
        skill and "Evade",
        (*standing, *late),
        (),
        purpose=purpose,
    )


def resistance(battle: FateBattle, ship: FateShip, skill: str, purpose: Purpose) -> Part:
    """The best that a ship has of a skill, as a difficulty for others. It does not roll."""
    if skill == PILOT and ship.fixed:
        return Part("It is fixed", 0, "F18")
    crew = ship.pilot() if skill == PILOT else ship.best(skill)
    context = Context(ship, crew, ship.crew[crew].skill_for(skill), "defend", purpose)
    return Part(f"Their {skill}", roller(battle, context).total, "F15")


def stakes_of(
    battle: FateBattle, attacker: FateShip | Ordnance, weapon: Weapon | None, target: FateShip
) -> Stakes:
    """The Weapon and Armor of a blow. One with no weapon is a collision."""
    rating = [Part("Weapon", weapon.rating, "F3")] if weapon and weapon.rating else []
    if weapon and weapon.kind == "tractor":
        return Stakes(tuple(rating), grapples=True)
    outsizes = attacker.size - target.size
    if weapon is None and isinstance(attacker, FateShip):  # Power to the guns is no help.
        attacker = replace(attacker, effects=())
    striking = Context(attacker, 0, "", "attack", "attack", weapon, target, outsizes)
    for effect in effects(battle, striking, "weapon"):
        rating.append(effect.part)
    armor = armor_of(battle, target, weapon, -outsizes)
    # Of many light guns on a great hull, only the luckiest gets through (F20).
    telling = weapon and (outsizes > -2 or weapon.kind == "torpedo")
    wingmen = max(attacker.craft - 1, 0) if telling else 0
    if weapon and (
        weapon.ignores or weapon.on_hit or weapon.marks or weapon.harmless or weapon.blast
    ):
        name = (
            weapon.name
            if isinstance(attacker, FateShip) and among(target.side, attacker.sheet_seen_by())
            else weapon.kind.capitalize()
        )
        payload = known(weapon, PUBLIC, name=name, id="")
        # Scale is the ship's bulk, and not its Armor rating, so nothing ignores it.
        armor = tuple(
            [
                part
                for part in armor
                if ARMOR not in weapon.ignores or part.rule == "F9" or part.value < 0
            ]
        )
        times = min(target.craft, _BLAST) if weapon.blast and target.craft else 1
        return Stakes(tuple(rating), armor, False, wingmen, times, payload)
    return Stakes(tuple(rating), armor, wingmen=wingmen)


def armor_of(
    battle: FateBattle, ship: FateShip, weapon: Weapon | None = None, outsizes: int = 0
) -> tuple[Part, ...]:
    armor = [Part("Armor", ship.armor, "F3")] if ship.armor else []
    struck = Context(ship, 0, "", "defend", "defend", weapon, None, outsizes)
    for effect in effects(battle, struck, "armor"):
        armor.append(effect.part)
    return tuple(armor)


def witnesses(one: Piece, other: Piece) -> int:
    """Who sees a contest between two pieces: their own sides, and any that detects both."""
    return one.seen_by & other.seen_by | only(one.side) | only(other.side)
