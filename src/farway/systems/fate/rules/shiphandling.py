"""Actions that look after the ship: evading, repairing and breaking a grapple."""

from msgspec.structs import replace

from farway.engine import Part, Referee
from farway.systems.fate.rules.advantage import Overcoming
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.harm import box_worth
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import SUPPORT, Action, Actor
from farway.systems.fate.rules.sums import firing, flying, roller, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import ENGINEERING, PILOT, WRECKED
from farway.systems.fate.state.ship import FateShip


class Evade(Action):
    act = "evade"
    rule = "F11"
    skill = PILOT
    personal = True
    one_outcome = False
    phased_only = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        return [ActionChoice(self.act)] if actor.is_pilot and not actor.ship.adrift else []

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        evading = roller(battle, Context(ship, crew, PILOT, "defend", "defend", is_turn=True))
        return Contest(choice, (evading,), ship.watched_by())

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        actor = contest.actor
        result = (*actor.parts, Part("Evade dice", sum(actor.dice or ()), "F11"))
        ref.put(replace(ref.battle.ships[actor.ship], evade=result))


class Repair(Overcoming, Action):
    act = "repair"
    rivals = frozenset({act})
    purpose = "fix"
    rule = "F10"
    skill = ENGINEERING

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        able = True in actor.ship.stress and actor.ship.repairs < actor.battle.numbers.repairs
        return [ActionChoice(self.act)] if able and not actor.ship.squadron else []

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        mending = roller(battle, Context(ship, crew, ENGINEERING, "overcome", "fix", is_turn=True))
        difficulty = (Part("Difficulty", battle.numbers.repair_difficulty, "F10"),)
        return Contest(choice, (mending,), ship.sheet_seen_by(), difficulty)

    def succeed(self, ref: Referee[FateBattle], contest: Contest) -> None:
        ship = ref.battle.ships[contest.actor.ship]
        if True in ship.stress:
            box = ship.stress.index(True)
            stress = (*ship.stress[:box], False, *ship.stress[box + 1 :])
            ref.put(replace(ship, stress=stress, repairs=ship.repairs + 1))
            ref.tell(Acted(contest.seen_by, self.act, ship, amount=box_worth(ref.battle, box)))


class BreakFree(Overcoming, Action):
    act = "break_free"
    rank = SUPPORT
    purpose = "fly"
    rule = "F13"
    skill = PILOT
    personal = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        ship = actor.ship
        able = ship.grapple and actor.is_pilot and not ship.adrift
        return [ActionChoice(self.act, ship.grapple.holder)] if able and ship.grapple else []

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        assert ship.grapple
        holder = battle.ships[ship.grapple.holder]
        pulling = flying(ship, crew, "overcome", holder)
        holding = firing(
            holder, ship.grapple.gunner, ship.grapple.weapon, ship, "defend", is_turn=False
        )
        rollers = roller(battle, pulling), roller(battle, holding)
        return Contest(choice, rollers, witnesses(ship, holder))

    def succeed(self, ref: Referee[FateBattle], contest: Contest) -> None:
        release(ref, contest.actor.ship)


def loosen_holds(ref: Referee[FateBattle]) -> None:
    """F13: a grapple ends once its holder is out, out of range or an enemy no longer."""
    battle = ref.battle
    for held in battle.ships.values():
        if held.grapple:
            holder = battle.ships[held.grapple.holder]
            tractor = holder.weapons[held.grapple.weapon]
            works = holder.damage("weapon", held.grapple.weapon) < WRECKED
            works = works and tractor.kind == "tractor"
            if not (
                works
                and holder.in_play
                and held.in_play
                and not held.fixed
                and battle.hostile(holder.side, held.side)
                and rules_of(battle).in_range(battle, holder, tractor, held)
            ):
                release(ref, held.id)


def release(ref: Referee[FateBattle], held: int) -> None:
    ship = ref.battle.ships[held]
    if ship.grapple:
        ref.put(replace(ship, grapple=None))
        if ship.in_play:
            ref.tell(Acted(witnesses(ship, ref.battle.ships[ship.grapple.holder]), "free", ship))
