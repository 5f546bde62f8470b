"""The ace in a chase: it prices its crew's orders, and near the end plays close calls out.

Earlier, a future is too long to tell skill from luck within the budget.
"""

from random import Random
from typing import Final

from farway.captains.captain import Intent
from farway.captains.search import Search
from farway.engine import Decision, View
from farway.systems.chase.captains.ideas import weigh
from farway.systems.chase.captains.mission import first_duty
from farway.systems.chase.captains.reckoning import Reckoning
from farway.systems.chase.captains.stations import by_price
from farway.systems.chase.captains.veteran import answer_for, at_the_helm, crewed, has_a_choice
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import Limits

_IDEAS: Final = 3
_CLOSE_CALL: Final = 0.1
_ENDGAME: Final = 3
_SETTLED: Final = 0.02
"""Within this of a sure win or loss, thinking is wasted."""


def ace(view: View[Chase], decision: Decision, rng: Random) -> Intent:
    order = crewed(at_the_helm(view, decision, rng), view.battle, decision, by_price)
    return order if order.command else _played_out(view, decision, rng) or order


def _played_out(view: View[Chase], decision: Decision, rng: Random) -> Intent | None:
    battle, ship = view.battle, view.battle.ships[decision.piece]
    if decision.topic not in ("order", "split") or not has_a_choice(battle, ship):
        return None
    if first_duty(battle, decision, careful=True):
        return None
    if not Reckoning(battle, ship).may_end_within(_ENDGAME):
        return None
    ideas = weigh(battle, ship)
    close = [answer_for(i, decision) for i in ideas if ideas[0].chance - i.chance < _CLOSE_CALL]
    answers = list(dict.fromkeys(close))[:_IDEAS]
    in_doubt = len(answers) > 1 and _SETTLED < ideas[0].chance < 1 - _SETTLED
    return SEARCH.improve(view, decision, answers, rng) if in_doubt else None


def supplies(view: View[Chase], decision: Decision, rng: Random) -> dict[int, Limits]:
    """One enemy in four is taken to be short of something."""
    enemies = [
        ship for ship in view.battle.fighting() if view.battle.hostile(decision.side, ship.side)
    ]
    return {ship.id: Limits(fuel=rng.randint(3, 25)) for ship in enemies if rng.random() < 0.25}


def prospects(battle: Chase, side: int) -> float:
    escape = Reckoning(battle).now()
    return 1 - escape if battle.hostile(side, battle.ships[battle.quarry].side) else escape


SEARCH: Final = Search(at_the_helm, supplies, prospects, steps=2500, exchanges=_ENDGAME + 1)
