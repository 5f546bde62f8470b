"""The actions that a character is offered on their turn (F10, F11)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final

from farway.systems.fate.rules.costs import can_pay
from farway.systems.fate.rules.interface import FateInterface, action_of, rules_of
from farway.systems.fate.rules.kinds import Action, Actor, fights_aboard
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.sheet import ENGINEERING, NOTICE, PILOT, SHOOT
from farway.systems.fate.state.ship import FateShip

LAST_PHASE: Final = "damage_control"
PHASE_SKILLS: Final = {
    "piloting": PILOT,
    "gunnery": SHOOT,
    "detection": NOTICE,
    LAST_PHASE: ENGINEERING,
}
_EARLIER_SKILLS: Final = (PILOT, SHOOT, NOTICE)
_IN_A_HANGAR: Final = ("launch_craft", "advantage", "repair", "jury_rig", "treat")
"""A craft's people can make ready, and mend what is broken (F21)."""

_Lister = Callable[[Actor[Any, Any]], Sequence[ActionChoice]]
_Menu = list[tuple[list[ActionChoice], _Lister | None]]
"""Runs of choices that a whole crew shares, each followed by a `personal` action."""
_last_menu: list[tuple[FateBattle | None, FateShip | None, _Menu]] = [(None, None, [])]
"""A crew is asked all at once, so each is offered from the very same battle."""


def actor_for(battle: FateBattle, ship: FateShip, crew: int) -> Actor[Any, Any]:
    skills = tuple(ship.crew[crew].skills) or (NOTICE,)
    if battle.phase == LAST_PHASE:
        later = [skill for skill in skills if skill not in PHASE_SKILLS.values()]
        skills = (ENGINEERING, *later)
    elif battle.phase != "actions":
        skills = (PHASE_SKILLS[battle.phase],)
    return Actor(battle, ship, crew, crew == ship.pilot(), skills, battle.enemies(ship.side))


def offers(battle: FateBattle, ship: FateShip, crew: int) -> list[ActionChoice]:
    actor = actor_for(battle, ship, crew)
    found: list[ActionChoice] = []
    for shared, personal in _menu(actor):
        found += shared
        if personal:
            found += personal(actor)
    if battle.barred or battle.house or any(gun.costs for gun in ship.weapons):
        found = [choice for choice in found if is_allowed(battle, ship, crew, choice)]
    if ship.is_aboard:
        return [choice for choice in found if choice.act in _IN_A_HANGAR]
    if is_a_mount(ship):
        return [choice for choice in found if choice.weapon != NO_WEAPON]
    if ship.fixed:
        return [choice for choice in found if action_of(battle, choice.act).skill != PILOT]
    return found


def is_allowed(battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice) -> bool:
    """Whether this table has the order, and this character can pay for it (F23, F24)."""
    thing = action_of(battle, choice.act).price(ship, choice)
    return choice.act not in battle.barred and (not thing or can_pay(battle, ship, crew, thing))


def is_a_mount(ship: FateShip) -> bool:
    """A part with no named crew does nothing but fire (F19)."""
    return bool(ship.part_of) and not ship.characters()


def _menu(actor: Actor[FateBattle, FateShip]) -> _Menu:
    battle, ship, menu = _last_menu[0]
    if battle is not actor.battle or ship is not actor.ship:
        battle, menu = actor.battle, []
        shared: list[ActionChoice] = []
        listers = _listers(rules_of(battle), battle.orders, battle.phase, fights_aboard(actor))
        for lister, personal in listers:
            if personal:
                menu.append((shared, lister))
                shared = []
            else:
                shared += lister(actor)
        menu.append((shared, None))
        _last_menu[0] = actor.battle, actor.ship, menu
    return menu


@lru_cache(maxsize=256)
def _listers(
    rules: FateInterface[Any], orders: tuple[Order, ...], phase: str, boarding: bool
) -> list[tuple[_Lister, bool]]:
    """The `choices` and `personal` of each action that belongs in a phase."""

    def belongs(action: Action) -> bool:
        if action.boarding and not boarding:
            return False
        if phase == "actions":
            return not action.phased_only
        if phase == LAST_PHASE:
            return action.skill not in _EARLIER_SKILLS
        return action.skill in (None, PHASE_SKILLS[phase])

    actions = [kind for kind in rules.kinds(orders).values() if isinstance(kind, Action)]
    return [(action.choices, action.personal) for action in actions if belongs(action)]
