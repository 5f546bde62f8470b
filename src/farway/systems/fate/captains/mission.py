"""What a captain of any level wants: where to be, whom to hit and when to go (G15, G16)."""

from collections.abc import Sequence
from typing import Any, Final, Literal, NamedTuple, TypeVar

from farway.captains.captain import Intent
from farway.captains.story import stake_in
from farway.engine import Decision, among
from farway.systems.fate.captains.threats import Threats
from farway.systems.fate.captains.worth import boards, importance, prospects
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.hangars import Land, LaunchCraft, carrier_of
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.lull import can_hurt, loaded_guns
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import Weapon
from farway.systems.fate.state.ship import FateShip

S = TypeVar("S", bound=FateShip)
_LOST_CAUSE: Final = 0.04


class Mission(NamedTuple):
    kind: Literal["defeat", "board", "reach", "escape", "survive", "protect", "attend"]
    """It is a kind of goal, or `attend`, which is to go to the `post` and stay there."""
    post: Any = None
    """The ship or place to protect or attend."""
    reason: str = ""
    """Why it flies so, where that is not its side's goal."""


def mission(battle: FateBattle, ship: FateShip) -> Mission:
    goal = battle.sides[ship.side].goal
    leaving = goal.kind == "reach" or (goal.kind == "escape" and _has_a_way_out(battle))
    if not leaving:
        if (carrier := carrier_of(battle, ship)) and _needs_the_hangar(battle, ship):
            return Mission("attend", carrier, f"Back to {carrier.name}.")
        if why := _why_leave(battle, ship):
            return Mission("escape" if _has_a_way_out(battle) else "survive", reason=why)
    if work := _work_for(battle, ship):
        return work
    if ship.guards and (post := battle.spot_called(ship.guards)) and post is not ship:
        return Mission("protect", post)
    if leaving or goal.kind in ("board", "survive"):
        return Mission("defeat" if goal.kind == "destroy" else goal.kind)
    if goal.kind == "escape":  # Only a clock will take it away.
        vips = charges(battle, ship)
        escorts = vips and guns_of(battle, ship)
        return Mission("protect", vips[-1]) if escorts else Mission("survive")
    if ship.nerve != "fanatic" and _is_harmless(battle, ship):
        return Mission("survive", reason="We can do no harm, so keep out of range.")
    return (
        Mission("protect", battle.ward(ship.side)) if goal.kind == "protect" else Mission("defeat")
    )


def charges(battle: FateBattle, ship: FateShip) -> list[FateShip]:
    """List the `vip` ships that it should stay with. A `vip` has none itself."""
    return (
        [] if ship.vip else [own for own in battle.fighting() if own.vip and own.side == ship.side]
    )


def is_an_escort(battle: FateBattle, ship: FateShip) -> bool:
    """Whether it is an armed ship beside a `vip`. It fights, even if its side is only leaving."""
    return bool(ship.weapons and charges(battle, ship))


def is_restless(battle: FateBattle, side: int) -> bool:
    """Whether a side that must act has seen nothing happen for too long (G16)."""
    return among(side, battle.restless) and battle.sides[side].goal.attacks


def with_parts(battle: FateBattle, ship: S) -> list[S]:
    parts: list[Any] = [part for part in battle.fighting() if part.part_of == ship.name]
    return [ship, *parts]


def guns_of(battle: FateBattle, ship: FateShip) -> list[Weapon]:
    """List the weapons of a ship and its parts that could still do harm."""
    return [own.weapons[gun] for own in with_parts(battle, ship) for gun in loaded_guns(own)]


def _can_hurt(battle: FateBattle, ship: FateShip, target: FateShip) -> bool:
    return any(can_hurt(battle, own, target) for own in with_parts(battle, ship))


def _is_harmless(battle: FateBattle, ship: FateShip) -> bool:
    if enemies := battle.enemies(ship.side):
        return not any(_can_hurt(battle, ship, enemy) for enemy in enemies)
    return not guns_of(battle, ship)


def _has_a_way_out(battle: FateBattle) -> bool:
    return rules_of(battle).has_a_way_out(battle)


def _has_had_enough(ship: FateShip) -> bool:
    if ship.nerve != "timid":
        return False
    if ship.squadron:
        return 2 * ship.craft <= ship.squadron
    return any(hurt.fresh for hurt in ship.aspects) or (not ship.consequences and any(ship.stress))


def _needs_the_hangar(battle: FateBattle, craft: FateShip) -> bool:
    if _has_had_enough(craft):
        return True
    spent = any(weapon.ammo == 0 and weapon.magazine for weapon in craft.weapons)
    return spent and _is_harmless(battle, craft) and not _is_harmless(battle, craft.restocked())


def _why_leave(battle: FateBattle, ship: FateShip) -> str:
    if ship.nerve == "fanatic":
        return ""
    if _has_had_enough(ship):
        return "We are hurt, and that is enough."
    side = ship.side
    if battle.sides[side].goal.kind not in ("defeat", "destroy") or not _is_harmless(battle, ship):
        return ""
    if battle.reserves or any(stake_in(battle, clock, side) > 0.25 for clock in battle.clocks):
        return ""
    if any(not battle.hostile(side, shot.side) for shot in battle.ordnance.values()):
        return ""
    friends = [friend for friend in battle.hands() if not battle.hostile(side, friend.side)]
    rearmed = [friend.restocked() if carrier_of(battle, friend) else friend for friend in friends]
    if all(_is_harmless(battle, friend) for friend in rearmed):
        return "Nothing that we have can hurt them."
    return ""


def _work_for(battle: FateBattle, ship: FateShip) -> Mission | None:
    """Send whoever is best at it. A side's last warship goes only if that wins the fight."""
    for clock in battle.clocks:
        if clock.at and battle.is_for(clock, ship) and (spot := battle.spot_called(clock.at)):
            able = [own for own in battle.fighting() if battle.is_for(clock, own)]
            able = [own for own in able if not own.immobile or battle.is_at(own, clock.at)]
            best = max(able, key=lambda own: own.best_rating(clock.skill), default=None)
            stake = stake_in(battle, clock, ship.side)
            spared = able[1:] or not (battle.enemies(ship.side) and guns_of(battle, ship))
            if stake >= 1 or (stake > 0 and best is ship and spared and not ship.vip):
                if best is ship:
                    return Mission("attend", spot, f"There is work to do at {spot.name}.")
                return Mission("protect", best) if best and guns_of(battle, ship) else None
    return None


def chosen_target(battle: FateBattle, ship: FateShip, enemies: Sequence[S]) -> S | None:
    """Find the first of its `targets` that it detects and can hurt."""
    named = (enemy for name in ship.targets for enemy in enemies if enemy.known_as == name)
    return next((enemy for enemy in named if _can_hurt(battle, ship, enemy)), None)


def worth_chasing(battle: FateBattle, ship: FateShip, enemies: Sequence[S]) -> Sequence[S]:
    """List the enemies on which the result hangs, or else all. The most important comes first."""
    if len(enemies) < 2:
        return enemies
    if target := chosen_target(battle, ship, enemies):
        return [target]
    if prizes := [enemy for enemy in enemies if battle.is_prize(enemy, ship.side)]:
        return prizes
    ranked = sorted(enemies, key=lambda enemy: -importance(battle, enemy))
    ranked = [enemy for enemy in ranked if _can_hurt(battle, ship, enemy)] or ranked
    return [enemy for enemy in ranked if importance(battle, enemy) > 1] or ranked


def off_target(battle: FateBattle, ship: FateShip, choices: Sequence[ActionChoice]) -> set[int]:
    """Give the index of each shot at another ship, by a weapon that bears on its chosen target."""
    if not (ship.targets and (target := chosen_target(battle, ship, battle.enemies(ship.side)))):
        return set()
    bearing = {choice.weapon for choice in choices if choice.target == target.id} - {NO_WEAPON}
    return {
        index
        for index, choice in enumerate(choices)
        if choice.weapon in bearing and choice.target != target.id and choice.target in battle.ships
    }


def first_duty(battle: FateBattle, decision: Decision, threats: Threats) -> Intent | None:
    """Give the order that comes before any other: to concede, to launch or to land."""
    ship = threats.ship
    if ship.is_aboard:
        launch = ActionChoice(LaunchCraft.act, ship.id)
        if launch in decision.choices and _is_wanted_outside(battle, ship):
            return Intent(decision.choices.index(launch), "We are wanted out there.")
        return Intent(0, "Wait in the hangar.", routine=True)
    ordering = any(turn.choice for turn in battle.turns)  # A crewmate has thought of it already.
    if not ordering and (why := why_concede(battle, threats)):
        return Intent(0, why, Concede(ship=ship.id))
    for index, choice in enumerate(decision.choices if ship.aboard else ()):
        if choice.act == Land.act and _needs_the_hangar(battle, ship):
            return Intent(index, "There is no more that we can do out here.")
    return None


def _is_wanted_outside(battle: FateBattle, craft: FateShip) -> bool:
    if craft.restocked() != craft or _has_had_enough(craft):
        return False
    hunting = battle.sides[craft.side].goal.attacks and not battle.called(craft.aboard).silent
    return hunting or bool(battle.enemies(craft.side))


def why_concede(battle: FateBattle, threats: Threats) -> str:
    ship = threats.ship
    if ship.nerve == "fanatic" or ship.part_of or not threats.enemies:
        return ""
    if (why := _why_leave(battle, ship)) and _cannot_get_away(battle, threats):
        safe = carrier_of(battle, ship) or battle.sides[ship.side].goal.kind in ("escape", "reach")
        if not safe and any(can_hurt(battle, enemy, ship) for enemy in threats.enemies):
            return why
    return "This is lost: leave on our own terms." * _is_lost(battle, threats)


def _cannot_get_away(battle: FateBattle, threats: Threats) -> bool:
    ship = threats.ship
    if ship.immobile or rules_of(battle).is_dry(ship) or not _has_a_way_out(battle):
        return True
    dogged = any(ship.stress) or among(ship.side, battle.restless)
    return dogged and threats.attacks >= 1 and _is_harmless(battle, ship)


def _is_lost(battle: FateBattle, threats: Threats) -> bool:
    ship = threats.ship
    if not (any(ship.stress) or ship.craft < ship.squadron):
        return False
    soak = soak_of(battle, ship)
    if False in soak.stress or soak.slots:
        return False
    if not battle.sides[ship.side].goal.attacks or battle.ordnance:
        return False
    if any(boards(battle, enemy.side) for enemy in threats.enemies):
        return False  # They want it whole, and have yet to take it.
    return threats.attacks >= 1 and prospects(battle, ship.side) < _LOST_CAUSE
