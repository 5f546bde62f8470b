"""Zone maps (Z11)."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from tests.scenes.generate import zone_map
from tests.scenes.stage import LEVELS, fought
from tests.zones.drill import BEAM, TORPEDO, Drill, battle, ship

# A ring of five, with a tail at each end.
MAP = [
    {"name": "Dark", "next": ["Approach"], "exit": True},
    {"name": "Approach", "next": ["Fort", "Rings"]},
    {"name": "Fort", "next": ["Moon"]},
    {"name": "Rings", "next": ["Ash"]},
    {"name": "Ash", "next": ["Moon"]},
    {"name": "Moon", "next": ["Deep"]},
    "Deep",
]


def labels(drill, who):
    drill.until("move", who)
    return {option.label for option in drill.screen().prompts[0].options}


def go(drill, who, label):
    drill.until("move", who)
    options = drill.screen().prompts[0].options
    return drill.answer(next(option.answer for option in options if option.label == label))


@pytest.mark.parametrize(
    ("zone", "steps"), [("dark", 0), ("Fort", 2), ("Ash", 3), ("Moon", 3), ("Deep", 4)]
)
def test_Z11_range_is_the_fewest_steps_and_links_run_both_ways(zone, steps):
    drill = Drill(ship("A", zone, weapons=[BEAM]), ship("B", "Dark"), map=MAP)
    assert drill.battle.distance(drill["A"], drill["B"]) == steps
    assert bool(drill.until("action", "A").choices("attack")) == (steps <= 2)


def test_Z11_a_move_or_a_shove_follows_a_link():
    drill = Drill(ship("A", "Approach", skills={"Pilot": 1}), ship("B", "Ash"), map=MAP)
    moves = {"Move to Dark", "Move to Fort", "Move to Rings", "Into Rings", "Into Moon"}
    assert labels(drill, "A") == moves | {"Hold position", "Wait"}
    assert go(drill, "A", "Into Moon").log()[-1] == "A shoves B into Moon."


def test_Z11_a_torpedo_takes_the_shortest_way():
    drill = Drill(ship("A", "Approach", weapons=[TORPEDO]), ship("B", "Deep"), map=MAP)
    drill.act("A", "launch").until("action", "A", exchange=3)
    assert [line[-5:] for line in drill.log() if line.startswith("Torpedo 3 moves")] == [
        "Fort.",
        "Moon.",
    ]


def test_Z11_a_ship_breaks_off_only_by_moving_out_of_an_exit():
    row = [{"name": f"Z{n}", "next": [f"Z{n + 1}"] * (n < 9), "exit": n == 0} for n in range(10)]
    drill = Drill(ship("A", "Z0"), ship("B", "Z9"), map=row, goals=["escape"])
    assert "Leave the map" not in labels(drill, "B")
    assert drill.until("action").outcome is None
    assert go(drill, "A", "Leave the map").outcome == (0, "escape")


@pytest.mark.parametrize("bands", [2, 20])
def test_Z11_a_row_has_from_2_to_20_bands(bands):
    drill = Drill(ship("A", bands), ship("B", bands - 1), options={"bands": bands})
    assert {"Leave the map", f"Move to band {bands - 1}"} <= labels(drill, "A")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("goal", ["escape", {"reach": "Vault"}])
def test_Z11_captains_find_their_way_across(level, goal):
    runner, buoy = ship("A", "Ash", skills={"Pilot": 3}), ship("B", "Fort", fixed=True)
    start = battle(runner, buoy, map=MAP, goals=[goal], places=[{"name": "Vault", "zone": "Dark"}])
    end = fought(start, level)
    assert (end.outcome.winner, end.battle.exchange) == (0, 4 if goal == "escape" else 3)


def test_Z11_a_layout_keeps_given_spots_and_puts_no_zone_on_another():
    for seed in range(40):
        zones = zone_map(Random(seed))
        zones[0]["at"] = [2, 1]
        laid = battle(ship("A", "Zone A"), ship("B", "Zone B"), map=zones).map
        assert laid[0].at == (2, 1)
        assert min(dist(one.at, other.at) for one, other in combinations(laid, 2)) > 0.5, seed
