"""The order that fills a clock (G8)."""

from collections.abc import Sequence

from farway.engine import Part, Referee
from farway.engine.story import fill_clock
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Actor
from farway.systems.fate.rules.orders import CrewOrder, purpose_of
from farway.systems.fate.rules.sums import roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.ship import FateShip


class WorkClock(CrewOrder):
    """Its choice's `aspect` is the clock's name. It has the clock's skill, and no station."""

    act, rule, skill = "work_clock", "G8", ""

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        clocks = actor.battle.clocks_to_work(actor.ship.id)
        return [ActionChoice(self.act, aspect=clock.name) for clock in clocks]

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        clock = battle.clock(choice.aspect)
        assert clock
        skill, purpose = ship.crew[crew].skill_for(clock.skill), purpose_of(clock.skill)
        rolled = roller(battle, Context(ship, crew, skill, "overcome", purpose, is_turn=True))
        usual = rules_of(battle).clock_difficulty(battle)
        against = usual if clock.difficulty is None else clock.difficulty
        seen_by = ship.sheet_seen_by() & battle.watching(clock)
        return Contest(choice, (rolled,), seen_by, (Part("Difficulty", against, "G8"),))

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        clock = ref.battle.clock(contest.choice.aspect)
        if clock and clock.left and (edge := edge_for(contest.shifts())):
            fill_clock(ref, clock, edge)
