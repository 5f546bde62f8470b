"""The order of an exchange (F10), phased or not (F11)."""

from functools import cache
from typing import Final, TypeVar

from msgspec.structs import replace

from farway.engine import Referee, Step
from farway.engine.fields import each_exchange
from farway.systems.fate.rules.aspects import lapse_boosts
from farway.systems.fate.rules.boarding import FightAboard, send_boarders
from farway.systems.fate.rules.compels import lapse_prices
from farway.systems.fate.rules.costs import regain
from farway.systems.fate.rules.edges import lapse_edges
from farway.systems.fate.rules.hangars import restock
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.offers import LAST_PHASE, PHASE_SKILLS
from farway.systems.fate.rules.ordnance import OrdnanceDue
from farway.systems.fate.rules.turns import TakeTurn, begin_turn
from farway.systems.fate.state.battle import FateBattle, Phase, Turn
from farway.systems.fate.state.sheet import NOTICE, PILOT, SHOOT
from farway.systems.fate.state.ship import FateShip

S = TypeVar("S", bound=FateShip)
_PHASES: Final[tuple[Phase, ...]] = ("piloting", "gunnery", "detection", "damage_control")


def exchange_steps(battle: FateBattle) -> tuple[Step, ...]:
    return _exchange_steps(battle.options.phased, rules_of(battle).movement)


@cache
def _exchange_steps(phased: bool, moving: tuple[Step, ...]) -> tuple[Step, ...]:
    movement = (Enter("movement"), *moving)
    ordnance = (Enter("ordnance"), OrdnanceDue())
    if phased:
        piloting, *later = (Enter(phase) for phase in _PHASES)
        return (Refresh(), *movement, piloting, *ordnance, *later, CloseExchange())
    return (Refresh(), *ordnance, *movement, Enter("actions"), CloseExchange())


def count_as_moving(ship: S) -> S:
    """A ship that moves, shoves or burns cannot take full defense (F10)."""
    return replace(ship, activity=replace(ship.activity, moved=True))


class Refresh(Step, frozen=True, tag="refresh"):
    def run(self, ref: Referee[FateBattle]) -> None:
        ships = ref.battle.ships.items()
        fresh = {key: replace(ship, **each_exchange(type(ship))) for key, ship in ships}
        ref.battle = replace(ref.battle, ships=fresh)
        lapse_prices(ref)


class Enter(Step, frozen=True, tag="enter"):
    phase: Phase

    def run(self, ref: Referee[FateBattle]) -> None:
        if self.phase in ("ordnance", "movement"):
            ref.battle = replace(ref.battle, phase=self.phase)
            return
        ref.set(phase=self.phase, queue=tuple(turn_order(ref.battle, self.phase)))
        if ref.battle.options.phased:
            lapse_edges(ref, lambda edge, _: edge.phase == self.phase)
        ref.then(TakeTurn())


def turn_order(battle: FateBattle, phase: Phase) -> list[Turn]:
    all_hands = phase in ("actions", LAST_PHASE)
    initiative = battle.initiative()
    ships = sorted(
        battle.hands() if all_hands else battle.fighting(),
        key=lambda ship: (
            ship.best_rating(NOTICE),
            ship.best_rating(PILOT),
            initiative.get(ship.id, ()),
        ),
        reverse=True,
    )
    if all_hands:
        return [Turn(ship.id, crew) for ship in ships for crew in _all_hands(ship, phase)]
    skill = PHASE_SKILLS[phase]
    on_duty = [(ship, crew) for ship in ships for crew in _on_duty(ship, skill)]
    on_duty.sort(key=lambda pair: -pair[0].crew[pair[1]].rating(skill))
    return [Turn(ship.id, crew) for ship, crew in on_duty]


def _all_hands(ship: FateShip, phase: Phase) -> list[int]:
    """Gunners are listed first and the captain last, as each has most to go on that way."""
    if len(ship.crew) == 1:
        return ship.able() * (ship.actions_each_exchange() if phase == "actions" else 1)
    gunners = ship.gunners()
    return sorted(
        ship.able(), key=lambda crew: (crew not in gunners, ship.crew[crew].station == "captain")
    )


def _on_duty(ship: FateShip, skill: str) -> list[int]:
    """Who is asked in a phase: whoever's job it is, and anyone else trained for it."""
    if (skill == SHOOT and not ship.weapons) or (skill == PILOT and ship.fixed):
        return []
    lead = ship.on_duty(skill)
    skills = [skill, *[weapon.skill for weapon in ship.weapons if skill == SHOOT]]
    return [
        crew for crew in ship.able() if crew == lead or max(map(ship.crew[crew].rating, skills)) > 0
    ]


class CloseExchange(Step, frozen=True, tag="close_exchange"):
    def run(self, ref: Referee[FateBattle]) -> None:
        # Counted first, so that surviving this exchange outranks a boarding at its end (G3).
        ref.set(completed=ref.battle.exchange)
        lapse_boosts(ref)
        restock(ref)
        regain(ref)
        ref.then(FightAboard())
        battle = ref.battle
        for ship in battle.fighting():
            if not ship.activity.began and not ship.able():  # It has no next turn to wait for.
                begin_turn(ref, ref.battle.ships[ship.id])
            held = ship.grapple
            if held and battle.exchange - held.since >= battle.numbers.exchanges_to_board:
                holder = battle.ships[held.holder]
                if battle.sides[holder.side].goal.kind == "board":
                    send_boarders(ref, holder, ship.id)
        rules_of(battle).close_exchange(ref)
