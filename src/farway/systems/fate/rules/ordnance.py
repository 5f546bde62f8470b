"""Ordnance once launched: its arrival, point defense against it, and shooting it down (F12)."""

from collections.abc import Hashable

from msgspec.structs import replace

from farway.engine import NOBODY, Judge, Part, Referee, Step, total
from farway.systems.fate.rules.attack import Assault, Firing, cannot_fire, spend_ammo
from farway.systems.fate.rules.costs import can_pay, pay_for
from farway.systems.fate.rules.events import OrdnanceGone
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Actor
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.silence import break_silence
from farway.systems.fate.rules.sums import dodge, firing, roller, stakes_of, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import ORDNANCE, WRECKED
from farway.systems.fate.state.ship import FateShip, Ordnance


def put_ordnance(ref: Referee[FateBattle], ordnance: Ordnance) -> None:
    ref.set(ordnance={**ref.battle.ordnance, ordnance.id: ordnance})


def remove_ordnance(
    ref: Referee[FateBattle], ordnance: Ordnance, why: str = "", place: str = ""
) -> None:
    ref.set(ordnance={key: one for key, one in ref.battle.ordnance.items() if key != ordnance.id})
    if why:
        ref.tell(OrdnanceGone(ordnance.seen_by, ordnance, why, place))
    if not ref.battle.ordnance:
        ref.then(Judge())  # A result may have been waiting for it.


class OrdnanceDue(Step, frozen=True, tag="ordnance_due"):
    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        # A command can bring one due in the middle of a roll: it keeps until the next call.
        if battle.ordnance and battle.contest is None:
            due = [
                one
                for one in battle.ordnance.values()
                if one.due is not None and one.due <= battle.exchange
            ]
            ref.then(*[Arrive(one.id) for one in due])


class Arrive(Step, frozen=True, tag="arrive"):
    ordnance: int

    def run(self, ref: Referee[FateBattle]) -> None:
        if ordnance := ref.battle.ordnance.get(self.ordnance):
            target = ref.battle.ships[ordnance.target]
            if not ordnance.seen_by >> target.side & 1:
                put_ordnance(ref, ref.sighted(ordnance, ordnance.seen_by | 1 << target.side, False))
            ref.decide(self, target.side, ordnance.id, "defense", defenses(ref.battle, target))

    def chosen(self, ref: Referee[FateBattle], choice: ActionChoice) -> None:
        if choice.act == "cover":
            friend = ref.battle.ships[choice.target]
            ref.put(replace(friend, activity=replace(friend.activity, covered=True)))
            rules_of(ref.battle).give_away(ref, friend.id)
        if choice.act != "dodge":  # Point defense is free, but it is still a shot.
            ship = ref.battle.ships[choice.target]
            pay_for(ref, ship.id, ship.gunner(choice.weapon), ship.weapons[choice.weapon])
            spend_ammo(ref, choice.target, choice.weapon)
            break_silence(ref, choice.target)
        open_contest(ref, arrival(ref.battle, ref.battle.ordnance[self.ordnance], choice))


def defenses(battle: FateBattle, target: FateShip) -> tuple[ActionChoice, ...]:
    """A choice's `target` is the ship that defends, and its `weapon` is one of that ship's."""
    found = [ActionChoice("dodge", target.id)]
    for ship in battle.fighting() if target.crewed else (*battle.fighting(), target):
        if battle.hostile(ship.side, target.side) or (ship is not target and ship.activity.covered):
            continue
        for index, weapon in enumerate(ship.weapons):
            if (
                weapon.kind != "point_defense"
                or weapon.ammo == 0
                or ship.damage("weapon", index) == WRECKED
                or not can_pay(battle, ship, ship.gunner(index), weapon)
            ):
                continue
            if ship is target:
                found.insert(1, ActionChoice("point_defense", ship.id, index))
            elif rules_of(battle).in_range(battle, ship, weapon, target):
                found.append(ActionChoice("cover", ship.id, index))
    return tuple(found)


def arrival(battle: FateBattle, ordnance: Ordnance, defense: ActionChoice) -> Contest:
    target, defender = battle.ships[ordnance.target], battle.ships[defense.target]
    launcher, rolls = battle.ships.get(ordnance.launcher), rules_of(battle).ordnance_rolls
    guided = launcher and launcher.in_play and launcher.side == ordnance.side
    attack = Roller(
        ordnance.id,
        ordnance.side,
        ordnance.launcher if guided else NOBODY,
        ordnance.gunner,
        ordnance.weapon.skill,
        ordnance.attack,
        None if rolls else (),
        tickable=ordnance.tickable if rolls else (),
        purpose="attack",
    )
    if defense.act == "dodge":
        opposed = dodge(battle, target, "defend", ordnance, ordnance.weapon)
    else:
        outsizes = target.size - ordnance.size
        gun = defender, defender.gunner(defense.weapon), defense.weapon
        opposed = roller(battle, firing(*gun, None, "defend", is_turn=False, outsizes=outsizes))
    return Contest(
        ActionChoice(
            "arrival", target.id, kind=ordnance.weapon.kind, point_defense=defense.act != "dodge"
        ),
        (attack, opposed),
        witnesses(ordnance, target),
        stakes=stakes_of(battle, ordnance, ordnance.weapon, target),
    )


def best_defended(battle: FateBattle, ordnance: Ordnance) -> Contest:
    """Its arrival as things stand, if its target makes the best defense that it has."""
    guards = defenses(battle, battle.ships[ordnance.target])
    arrivals = [arrival(battle, ordnance, guard) for guard in guards]
    return max(arrivals, key=lambda contest: contest.rollers[1].total)


class Arrival(Assault):
    act = "arrival"

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        remove_ordnance(ref, ref.battle.ordnance[contest.actor.piece])
        super().finish(ref, contest)


class ShootDown(Firing):
    act = "shoot_down"
    rule = "F12"

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        targets = battle.small_targets(ship.side)
        if not targets:
            return []
        return [
            ActionChoice(self.act, target.id, index)
            for target in targets
            for index, weapon in enumerate(ship.weapons)
            if weapon.kind not in ORDNANCE
            and not cannot_fire(ship, index)
            and rules_of(battle).in_range(battle, ship, weapon, target)
        ]

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        weapon, target = ship.weapons[choice.weapon], battle.piece(choice.target)
        assert target
        small = (Part("Small target", battle.numbers.ordnance_difficulty, "F12"),)
        difficulty = max(
            small,
            rules_of(battle).difficulty(battle, ship, weapon, target) or small,
            key=total,
        )
        attack = roller(battle, firing(ship, crew, choice.weapon, target))
        return Contest(choice, (attack,), witnesses(ship, target), difficulty)

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return contest.shifts(totals) >= 0

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        spend_ammo(ref, contest.actor.ship, contest.choice.weapon)
        if contest.shifts() >= 0:
            rules_of(ref.battle).destroy(ref, contest.choice.target)
