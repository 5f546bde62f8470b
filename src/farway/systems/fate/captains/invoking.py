"""When a veteran spends an invoke: when what it changes is worth more than having it."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.engine import Decision
from farway.systems.fate.captains.hazards import hazard_toll
from farway.systems.fate.captains.worth import (
    BOOST,
    INVOKE,
    SUCCESS,
    Aims,
    aims_of,
    importance,
    payoff,
    toll,
)
from farway.systems.fate.rules.aspects import BOOST as OPENING
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.boarding import victories
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.invokes import BONUS, affordable
from farway.systems.fate.rules.odds import shift_odds
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import InvokeChoice
from farway.systems.fate.state.contest import Contest

_MOST: Final = 3
"""Invokes on one roll. More would leave nothing for the next."""
_ACCEPT: Final = Intent(0, "Not worth an invoke.", routine=True)


def invoke(battle: FateBattle, decision: Decision[InvokeChoice]) -> Intent:
    contest = battle.contest
    assert contest
    if not (contest.stakes or contest.choice.act in (*SUCCESS, "board", "hazard")):
        return _ACCEPT
    place = 0 if contest.rollers[0].ship == decision.piece else 1
    totals, value = contest.totals(), _valuer(battle, contest, place)
    mine = totals[place]

    def worth(gain: int) -> float:
        totals[place] = mine + gain
        return value(contest.shifts(totals))

    roller = contest.rollers[place]
    bonuses = [choice for choice in decision.choices if choice.act == "bonus"]
    usable = affordable(battle, roller, bonuses)[: max(_MOST - roller.invokes, 0)]
    now, cost, best, gain = worth(0), 0.0, 0, 0.0
    for count, choice in enumerate(usable, 1):
        cost += _price(choice)
        if (more := worth(BONUS * count) - now - cost) > gain:
            best, gain = count, more
    if usable and roller.dice and (rolled := sum(roller.dice)) < -1:
        anew = sum([p * worth(dice - rolled) for dice, p in shift_odds((0, True)).items()])
        if anew - _price(usable[0]) - now > gain:
            reroll = decision.choices.index(replace(usable[0], act="reroll"))
            return Intent(reroll, "Those dice can only get better.")
    if best:
        first = decision.choices.index(usable[0])  # Those that fit stand together.
        return Intent(
            tuple(range(first, first + best)), "It changes the outcome enough to be worth it."
        )
    return trade(battle, contest) if decision.choices[0].act == "keep_shift" else _ACCEPT


def _price(choice: InvokeChoice) -> float:
    return INVOKE * (0.5 if choice.aspect == OPENING else 0.8 if choice.free else 1)


def trade(battle: FateBattle, contest: Contest) -> Intent:
    """Between keeping a shift and trading it, which are the first two choices."""
    assert contest.stakes
    target = battle.ships.get(contest.choice.target)
    if target is None:
        return Intent(0, "We cannot see what it will do, so every shift counts.")
    soak = soak_of(battle, target, contest.stakes.ignores)
    whole, less = (
        toll(soak, blow(contest.shifts(), contest.stakes, way).harm) for way in (False, True)
    )
    if less + BOOST > whole:
        return Intent(1, "A boost is worth more than that last shift.")
    return Intent(0, "That last shift is the one that hurts.")


def _valuer(battle: FateBattle, contest: Contest, place: int) -> Callable[[int], float]:
    sign, stakes = -1 if place else 1, contest.stakes
    target = battle.ships.get(contest.choice.target)
    if contest.choice.act == "board":
        return lambda shifts: sign * 2.5 * victories(shifts)
    if contest.choice.act == "hazard":
        return lambda shifts: -hazard_toll(battle, contest, shifts)
    if stakes is None or target is None:
        prize = sign * SUCCESS.get(contest.choice.act, 0.0)
        return lambda shifts: prize * (shifts >= 0)
    soak, weight = soak_of(battle, target, stakes.ignores), sign * importance(battle, target)
    aims = aims_of(battle, contest, target)
    if place:  # Whatever the attacker wants, a hit is a hit.
        aims = Aims(aims.grapple, aims.breaking)
    return lambda shifts: weight * payoff(shifts, stakes, soak, aims)
