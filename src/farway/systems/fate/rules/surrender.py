"""Demanding a surrender (F15)."""

from collections.abc import Sequence
from typing import Final

from farway.engine import Choice, Part, Referee, Step
from farway.systems.fate.rules.aspects import give_boost
from farway.systems.fate.rules.commands import concede
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import GUNS, Actor
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.rules.points import pay, points_of
from farway.systems.fate.rules.sums import resistance
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import COMMAND, WILL
from farway.systems.fate.state.ship import FateShip

YIELD: Final = Choice("yield")
DEFY: Final = Choice("defy")


def _is_losing_aboard(enemy: FateShip, ship: FateShip) -> bool:
    """Whether this ship's boarders are ahead in the fight for an enemy (F17)."""
    party = enemy.boarders
    return bool(party and party.ship == ship.id and party.won > party.lost)


class DemandSurrender(CrewOrder):
    act, skill, rank = "demand_surrender", COMMAND, GUNS + 1

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        found = []
        for enemy in actor.enemies:
            if _is_losing_aboard(enemy, actor.ship):
                found.append(ActionChoice(self.act, enemy.id))
                continue
            for aspect in () if enemy.part_of else enemy.aspects_seen_by(actor.ship.side):
                if aspect.kind in ("moderate", "severe"):
                    found.append(ActionChoice(self.act, enemy.id))
                    break
        return found

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        target = battle.ships[choice.target]
        parts = [
            resistance(battle, target, WILL, self.purpose),
            Part("Pride", battle.numbers.surrender_difficulty, "F15"),
        ]
        if target.size > ship.size:
            parts.append(Part("The larger ship", 2 * (target.size - ship.size), "F15"))
        return tuple(parts)

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        if contest.shifts() >= 0:
            ref.then(AnswerDemand(contest.choice.target, contest.actor.ship))


class AnswerDemand(Step, frozen=True, tag="answer_demand"):
    """To fight on costs a fate point or, failing that, hands the enemy a boost."""

    ship: int
    by: int

    def run(self, ref: Referee[FateBattle]) -> None:
        rules_of(ref.battle).give_away(ref, self.ship)  # Only a real ship can answer.
        ship = ref.battle.ships[self.ship]
        by = ref.battle.ships[self.by]
        if ship.in_play and ship.crewed and ref.battle.hostile(by.side, ship.side):
            crew = ship.best(WILL)
            points = points_of(ref.battle, ship, crew)
            ref.decide(self, ship.side, ship.id, "surrender", (YIELD, DEFY), crew, (points,))

    def chosen(self, ref: Referee[FateBattle], choice: Choice) -> None:
        ship = ref.battle.ships[self.ship]
        crew = ship.best(WILL)
        if choice == YIELD:
            concede(ref, ship, "surrender")
        elif points_of(ref.battle, ship, crew):
            pay(ref, ship, crew)
            ref.tell(Acted(ship.seen_by, "defy", ship))
        else:
            ref.tell(Acted(ship.seen_by, "defy_penniless", ship))
            give_boost(ref, self.by)
