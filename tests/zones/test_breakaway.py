"""Rule Z4's table, by solving the real engine exactly."""

from collections import Counter
from itertools import product

import pytest

from farway.engine import Decision, answer, begin
from tests.zones.drill import battle, faces, ship

THROWS = Counter(sum(dice) for dice in product((-1, 0, 1), repeat=4))


def chance_to_break_off(runner, chaser, shove):
    start = battle(
        ship("Runner", 7, skills={"Pilot": runner}),
        ship("Chaser", 5, skills={"Pilot": chaser}),
        goals=["escape"],
        options={"shove": shove},
    )
    known = {}

    def value(encounter):
        fight = encounter.battle
        if encounter.outcome:
            return float(fight.ships[1].status == "escaped" or fight.ships[2].status == "escaped")
        ask = encounter.pending[0]
        # Once the order is fixed, the dice that fixed it no longer matter.
        key = (
            fight.exchange, fight.phase, fight.chooser, fight.moved, ask.piece,
            tuple(one.zone for one in fight.ships.values()),
            tuple((one.pieces, one.lot, one.waited) for one in fight.formations),
            fight.contest and tuple(fight.contest.totals()),
        )  # fmt: skip
        if key not in known:
            known[key] = solve(encounter, ask)
        return known[key]

    def solve(encounter, ask):
        def after(given):
            return value(answer(encounter, ask.id, given)[0])

        if isinstance(ask, Decision):
            if ask.topic == "action":
                return after(0)
            return (max, min)[ask.side](after(index) for index in range(len(ask.choices)))
        if ask.purpose == "tie":
            # Only which of the two lots is the higher matters, and each is as likely.
            return after((2,)) if len(encounter.pending) == 1 else (after((1,)) + after((3,))) / 2
        return sum(ways / 81 * after(faces(total)) for total, ways in THROWS.items())

    return value(begin(start, limit=6)[0])


PILOTS = [(1, 4), (2, 3), (3, 3), (3, 2), (4, 1)]
TABLE = {
    "initiative": [0.000, 0.044, 0.344, 0.813, 0.995],
    "unmoved": [0.995, 0.813, 0.344, 0.044, 0.000],
    "outrolled": [0.002, 0.115, 0.500, 0.885, 0.998],
}


@pytest.mark.parametrize("shove", TABLE)
@pytest.mark.parametrize("column", range(5))
def test_Z4_the_chance_to_break_off_in_six_exchanges(shove, column):
    chance = chance_to_break_off(*PILOTS[column], shove)
    assert chance == pytest.approx(TABLE[shove][column], abs=0.0005)
