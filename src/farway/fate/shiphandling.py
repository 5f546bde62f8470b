"""Actions that look after the ship: defending, repairing and breaking a grapple."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from farway.engine import Choice, Part, Referee
from farway.fate.advantage import Overcoming
from farway.fate.contest import Contest
from farway.fate.deed import Action, Hand
from farway.fate.events import Did
from farway.fate.harm import box_worth
from farway.fate.sheet import ENGINEERING, PILOT, SHOOT
from farway.fate.ship import FateShip
from farway.fate.sums import action_effort, effort, scale, witnesses

if TYPE_CHECKING:
    from farway.fate.battle import FateBattle


class FullDefense(Action):
    act = "full_defense"
    rule = "F10"
    skill = PILOT

    def choices(self, hand: Hand[FateBattle, FateShip]) -> list[Choice]:
        able = not hand.battle.options.phased and not hand.ship.doings.moved and hand.is_pilot
        return [Choice(self.act)] if able else []

    def take(self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: Choice) -> None:
        ref.put(replace(ship, full_defense=True))
        ref.tell(Did(ship.watched_by(), self.act, ship, amount=ref.battle.numbers.full_defense))


class Evade(Action):
    act = "evade"
    rule = "F11"
    skill = PILOT
    one_outcome = False
    phased_only = True

    def choices(self, hand: Hand[FateBattle, FateShip]) -> list[Choice]:
        return [Choice(self.act)] if hand.is_pilot else []

    def contest(self, battle: FateBattle, ship: FateShip, crew: int, choice: Choice) -> Contest:
        evading = action_effort(battle, ship, crew, PILOT, "defend")
        return Contest(choice, (evading,), ship.watched_by())

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        actor = contest.actor
        result = (*actor.parts, Part("Evade dice", sum(actor.dice or ()), "F11"))
        ref.put(replace(ref.battle.ships[actor.ship], evade=result))


class Repair(Overcoming, Action):
    act = "repair"
    rule = "F10"
    skill = ENGINEERING

    def choices(self, hand: Hand[FateBattle, FateShip]) -> list[Choice]:
        able = True in hand.ship.stress and hand.ship.repairs < hand.battle.numbers.repairs
        return [Choice(self.act)] if able else []

    def contest(self, battle: FateBattle, ship: FateShip, crew: int, choice: Choice) -> Contest:
        mending = action_effort(battle, ship, crew, ENGINEERING, "overcome")
        difficulty = (Part("Difficulty", battle.numbers.repair_difficulty, "F10"),)
        return Contest(choice, (mending,), ship.sheet_seen_by(), difficulty)

    def succeed(self, ref: Referee[FateBattle], contest: Contest) -> None:
        ship = ref.battle.ships[contest.actor.ship]
        if True in ship.stress:
            box = ship.stress.index(True)
            stress = (*ship.stress[:box], False, *ship.stress[box + 1 :])
            ref.put(replace(ship, stress=stress, repairs=ship.repairs + 1))
            ref.tell(Did(contest.seen_by, self.act, ship, amount=box_worth(ref.battle, box)))


class BreakFree(Overcoming, Action):
    act = "break_free"
    rule = "F13"
    skill = PILOT

    def choices(self, hand: Hand[FateBattle, FateShip]) -> list[Choice]:
        ship = hand.ship
        able = ship.grapple and hand.is_pilot
        return [Choice(self.act, ship.grapple.holder)] if able and ship.grapple else []

    def contest(self, battle: FateBattle, ship: FateShip, crew: int, choice: Choice) -> Contest:
        assert ship.grapple
        holder = battle.ships[ship.grapple.holder]
        tractor = holder.weapons[ship.grapple.weapon]
        edge = scale(battle, "maneuver", ship.size, holder.size)
        efforts = (
            action_effort(battle, ship, crew, PILOT, "overcome", edge, other=holder),
            effort(battle, holder, ship.grapple.gunner, SHOOT, "defend", (), tractor, ship),
        )
        return Contest(choice, efforts, witnesses(ship, holder))

    def succeed(self, ref: Referee[FateBattle], contest: Contest) -> None:
        release(ref, contest.actor.ship)


def release(ref: Referee[FateBattle], held: int) -> None:
    ship = ref.battle.ships[held]
    if ship.grapple:
        ref.put(replace(ship, grapple=None))
        if ship.status == "fighting":
            ref.tell(Did(witnesses(ship, ref.battle.ships[ship.grapple.holder]), "free", ship))
