"""The one way in which a number is changed: by the effects that match its context."""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Part, Piece
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON
from farway.systems.fate.state.effect import ALWAYS, Effect, Number, When, effect_of
from farway.systems.fate.state.options import ScaleEffect
from farway.systems.fate.state.order import EDGE
from farway.systems.fate.state.sheet import (
    NOTICE,
    ORDNANCE,
    PILOT,
    Action,
    Fit,
    Grant,
    Purpose,
    Stunt,
    Weapon,
)
from farway.systems.fate.state.ship import FateShip, Ordnance, numbers_bonus

FIXED: Final = "order"
"""The source of a part that an order gave, but whose size no roll set."""
_ROLLED_FOR: Final[dict[str, Fit]] = {"weapon": "attack", "armor": "defend"}
_PER_STEP: Final[dict[str, tuple[ScaleEffect, int]]] = {
    "attack": ("attack", 1),
    "defend": ("defend", 1),
    "fly": ("maneuver", -1),
    "weapon": ("weapon", 2),
    "armor": ("armor", 2),
}
"""F9, by a roll's purpose or a rating: the option that allows it, and what a step of size gives."""


class Context(Struct, frozen=True, gc=False):
    """Who rolls what, for what, with what and against what."""

    ship: FateShip | Ordnance
    crew: int
    skill: str
    action: Action
    purpose: Purpose
    weapon: Weapon | None = None
    target: Piece | None = None
    """Whatever the range is measured to."""
    outsizes: int = 0
    """The steps of size by which it is larger than its opponent, where scale counts (F9)."""
    is_turn: bool = False
    """It is the character's action, and not a free roll."""
    fires: int = NO_WEAPON
    """The index of `weapon`, if it is the ship's own."""


def effects(battle: FateBattle, context: Context, number: Number = "roll") -> list[Effect]:
    """Every effect that moves a number in this context, in the order of its sum."""
    ship = context.ship
    held = _scale(battle, context, number) if context.outsizes else []
    if ship.craft > 1 and context.action == "attack" and context.weapon and number != "armor":
        held.append(Effect(Part("Numbers", numbers_bonus(ship.craft), "F20"), number))
    if isinstance(ship, FateShip):
        if number == "roll":
            if stunts := ship.stunts_of(context.crew):
                held[:0] = _stunts(stunts)
            if context.is_turn and (ship.activity.helping or battle.options.phased):
                held += _teamwork(battle, ship, context.crew, context.skill)
            if context.skill in ship.ship_skills and ship.characters():
                held += _the_ships_own(ship, context.crew, context.skill)
            for aspect in ship.aspects:
                if aspect.system:
                    held += _damage(ship, context)
                    break
            # It counts against a shot, and so not in an Evade, which is rolled before any.
            shot_at = context.action == "defend" and context.purpose == "defend" and context.weapon
            if shot_at and (cover := battle.cover_of(ship, context.target)):
                held.append(Effect(Part("Cover", cover, "T2")))
        for effect in ship.effects:
            if effect.moves == number and effect.helps == "holder":
                held.append(effect)
    target = context.target
    if context.action == "attack" and isinstance(target, FateShip):
        for effect in target.effects:
            if effect.moves == number and _helps(battle, effect, ship):
                held.append(effect)
    # Plain loops, as a captain comes here for every order that it weighs.
    found = []
    for effect in held:
        if _matches(battle, effect.when, context):
            found.append(effect)
    return found + _beyond_the_most(battle, found, context) if found else found


def would_move(battle: FateBattle, effect: Effect, holder: int, context: Context) -> bool:
    """Whether an effect would count in a context, if the ship with this id held it."""
    if effect.helps == "holder":
        return context.ship.id == holder and _matches(battle, effect.when, context)
    if context.action != "attack" or context.target is None or context.target.id != holder:
        return False
    return _helps(battle, effect, context.ship) and _matches(battle, effect.when, context)


def takes_power(weapon: Weapon) -> bool:
    """Whether an effect on its ship's Weapon counts for it: ordnance has left the ship (F15)."""
    return weapon.kind not in ORDNANCE and weapon.kind != "tractor"


def _helps(battle: FateBattle, effect: Effect, attacker: FateShip | Ordnance) -> bool:
    """Whether an effect that the target holds is this attacker's to use."""
    if effect.edge is None or effect.helps == "holder":
        return False
    if effect.helps == "giver":
        return effect.edge.ship == attacker.id
    return not battle.hostile(effect.edge.side, attacker.side)


def _beyond_the_most(battle: FateBattle, found: list[Effect], context: Context) -> list[Effect]:
    """F15: a line that takes back what one side's edges add beyond their limit, up or down."""
    most, up, down, fixed = battle.numbers.most_edge, 0, 0, 0
    for effect in found:
        value, source = effect.part.value, effect.part.source
        if source == EDGE:
            up, down = up + max(value, 0), down + min(value, 0)
        elif source == FIXED and context.purpose != "board":  # Every hand counts there (F17).
            fixed += max(value, 0)
    up += min(fixed, most)  # A fixed bonus takes up room under the limit, but is not cut itself.
    if up and context.purpose == "defend" and isinstance(context.target, FateShip):
        # Jamming the attacker works on the same roll, from its other end.
        spoiled = [held.part for held in context.target.effects if held.when.action == "attack"]
        up -= max(sum([min(part.value, 0) for part in spoiled if part.source == EDGE]), -most)
    excess = (up - most if up > most else 0) + (down + most if down < -most else 0)
    if not excess:
        return []
    return [Effect(Part(f"Edges count for {most} at most", -excess, "F15"), found[0].moves)]


def _the_ships_own(ship: FateShip, crew: int, skill: str) -> list[Effect]:
    """F26: +1 if the ship's rating is higher than the character's, and -1 if it is lower."""
    better = ship.ship_skills[skill] - ship.crew[crew].rating(skill)
    return [Effect(Part(f"The ship’s {skill}", 1 if better > 0 else -1, "F26"))] * bool(better)


def _damage(ship: FateShip, context: Context) -> list[Effect]:
    """F16. What is wrecked can seldom be used at all, and counts as moderate when it is."""
    purpose, levels = context.purpose, {}
    if purpose == "fly" or (purpose == "defend" and context.skill == PILOT):
        levels["Damaged drive"] = ship.damage("drive")
    if purpose == "scan" and context.skill == NOTICE:
        levels["Damaged sensors"] = ship.damage("sensors")
    if context.fires != NO_WEAPON:
        levels["Damaged weapon"] = ship.damage("weapon", context.fires)
    if context.skill:
        levels["Injured"] = ship.damage("crew", context.crew)
    if not any(levels.values()):
        return []
    return [Effect(Part(label, -min(n, 2), "F16")) for label, n in levels.items() if n]


def _matches(battle: FateBattle, when: When, context: Context) -> bool:
    if when is ALWAYS:
        return True
    weapon, target = context.weapon, context.target
    return (
        (when.action is None or when.action == context.action)
        and (when.purpose is None or when.purpose == context.purpose)
        and (
            when.crew is None
            or (when.crew == context.crew and (context.is_turn or when.free_rolls))
        )
        and (not when.skill or when.skill.casefold() == context.skill.casefold())
        and (
            not when.weapon
            or (
                weapon is not None
                and when.weapon.casefold() in (weapon.kind, weapon.name.casefold())
            )
        )
        and (
            not when.range
            or (
                target is not None
                and when.range == rules_of(battle).range_word(battle, context.ship, target)
            )
        )
    )


def depends_on_range(ship: FateShip) -> bool:
    """Whether any sum of a ship's might differ from one range to the next."""
    for crew in range(len(ship.crew)):
        for stunt in ship.stunts_of(crew):
            if stunt.range:
                return True
    return bool(ship.effects) and any(effect.when.range for effect in ship.effects)


def stunt_part(stunt: Stunt, purpose: Purpose) -> Part:
    """Give the line that a ticked stunt adds to a roll with this purpose."""
    moved = [grant.by for grant in stunt.effects if grant.moves in (purpose, "roll")]
    return Part(stunt.name, sum(moved) if stunt.effects else stunt.bonus, "F8", "stunt")


@lru_cache(maxsize=1024)
def _stunts(stunts: tuple[Stunt, ...]) -> list[Effect]:
    """Give their effects on rolls. A tick for Weapon or Armor is offered on that roll."""
    found = []
    for stunt in stunts:
        when = When(stunt.skill, stunt.action, stunt.weapon, stunt.range)
        if not stunt.effects:
            tick = stunt.is_limited or not (stunt.skill and stunt.action)
            found.append(Effect(stunt_part(stunt, "story"), when=when, tick=tick))
        for grant in stunt.effects:
            if stunt.is_limited and grant.moves in _ROLLED_FOR:
                grant = Grant(_ROLLED_FOR[grant.moves], 0)
            effect = replace(
                effect_of(grant, stunt.name, "F8", "stunt", when), tick=stunt.is_limited
            )
            found += [effect] * (effect.moves == "roll")
    return found


def _scale(battle: FateBattle, context: Context, number: Number) -> list[Effect]:
    option, per_step = _PER_STEP.get(context.purpose if number == "roll" else number, ("", 0))
    gain = per_step * context.outsizes
    if gain > 0 and option in battle.options.scale:
        return [Effect(Part("Scale", gain, "F9"), number)]
    return []


def _teamwork(battle: FateBattle, ship: FateShip, crew: int, skill: str) -> list[Effect]:
    """Crewmates help an action (F6), and in phased play earlier actions hinder it (F11)."""
    found = [
        Effect(Part(f"Help from {ship.crew[helper].name}", 1, "F6"))
        for helper, using in ship.activity.helping
        if helper != crew and using == skill
    ][: max(ship.crew[crew].rating(skill), 0)]
    earlier = ship.activity.acted.count(crew) + 1 - ship.actions_each_exchange()
    if battle.options.phased and earlier > 0:
        found.append(Effect(Part("Earlier actions", -earlier, "F11")))
    return found
