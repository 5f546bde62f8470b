"""The exact chance of choosing first or last, from the rolls for position (Z2, Z3)."""

from collections import Counter
from functools import lru_cache

from farway.systems.fate.rules.odds import Stance, shift_odds, stance
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.zones.rules.position import skill_of

_Roller = tuple[Stance, int]


def first_and_last(contest: Contest, roller: Roller) -> tuple[float, float]:
    rivals = Counter((stance(one), skill_of(one)) for one in contest.rollers if one is not roller)
    field = frozenset(rivals.items())
    mine = (stance(roller), skill_of(roller))
    return _ahead_of_all(mine, field, -1), _ahead_of_all(mine, field, 1)


@lru_cache(maxsize=1024)
def _ahead_of_all(mine: _Roller, rivals: frozenset[tuple[_Roller, int]], way: int) -> float:
    chance = 0.0
    for rolled, p in shift_odds(mine[0]).items():
        rank = (way * rolled, way * mine[1])
        # With a lot u drawn from 0 to 1, a tied rival is beaten with chance u.
        by_lot = [1.0]  # A polynomial in u, from its constant up.
        for (theirs, skill), many in rivals:
            ranks = [((way * one, way * skill), q) for one, q in shift_odds(theirs).items()]
            beaten = sum(q for other, q in ranks if other < rank)
            tied = sum(q for other, q in ranks if other == rank)
            for _ in range(many):
                terms = zip([*by_lot, 0], [0, *by_lot], strict=True)
                by_lot = [beaten * same + tied * lower for same, lower in terms]
        chance += p * sum(term / power for power, term in enumerate(by_lot, 1))
    return chance
