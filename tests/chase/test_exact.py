from collections import Counter
from fractions import Fraction
from math import sqrt
from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Goal, begin
from farway.systems.chase.analysis.exact import capture_by_range, chase_odds
from farway.systems.chase.analysis.pursuit import NotExact
from farway.systems.chase.analysis.spotting import starting_bands, starting_ranges
from farway.systems.chase.rules.events import Fired, Spent
from farway.systems.chase.state.ship import Gun, Limits
from tests.chase.build import ACE_CREW, HUNTER, QUARRY, chase, hunter, quarry

ROOKIES = [captain_for("chase", "rookie")] * 2
CHASES = {
    "spotted": chase(
        quarry(skills=ACE_CREW, safety=110),
        hunter(drive=21, lurking=True, screen=("sand", "buoy"), limits=Limits(fuel=6)),
    ),
    "short of air": chase(
        quarry(drive=16, limits=Limits(air=5)), hunter(range=112, skills=ACE_CREW, drive=14)
    ),
    "two safeties": chase(
        quarry(safety=100),
        hunter(range=12, drive=9, safety=14, skills=ACE_CREW, complement="pilot"),
        safety_opens_range="half",
    ),
    "no boarding": chase(
        quarry(drive=9, skills={"Pilot": 25}),
        hunter(range=3, nerve="fanatic"),
        goals=(Goal("survive", exchanges=4), "defeat"),
    ),
    "nothing to fight with": chase(quarry(), hunter(), goals=("escape", "defeat")),
    "turning back": chase(
        quarry(safety=140), hunter(drive=19, range=20, turns_back=55, limits=Limits(fuel=6))
    ),
    "unseen quarry": chase(
        quarry(safety=90, lurking=True, screen=("sand", "buoy")), hunter(drive=23, searching=True)
    ),
    "stalemate": chase(quarry(), hunter(range=5)),
}


@pytest.mark.parametrize(("start", "caught"), [(30, 0.995), (90, 0.107)])
def test_C13_the_published_figures(start, caught):
    ships = quarry(skills=ACE_CREW, safety=400), hunter(drive=18, skills=ACE_CREW, range=start)
    assert round(chase_odds(chase(*ships)).endings["contact"], 3) == caught


@pytest.mark.parametrize("name", CHASES)
def test_C13_fights_through_the_engine_agree_with_the_exact_odds(name):
    runs, limit = 600, 8
    exact, (start, _) = chase_odds(CHASES[name], limit), begin(CHASES[name], limit=limit)
    ends = [list(fight(start, ROOKIES, seed))[-1][0] for seed in range(runs)]
    counted = Counter(end.outcome.ending for end in ends)
    assert sum(exact.endings.values()) == pytest.approx(1)
    assert set(counted) <= set(exact.endings)
    for ending, p in exact.endings.items():
        assert abs(counted[ending] / runs - p) <= 4 * sqrt(p * (1 - p) / runs) + 1e-9
    caught = mean(end.outcome.winner == 1 for end in ends)
    assert abs(caught - exact.capture) <= 2 / sqrt(runs)
    turns = [end.battle.exchange for end in ends]
    assert abs(mean(turns) - exact.mean_turns) <= 4 * stdev(turns) / sqrt(runs) + 1e-9


@pytest.mark.parametrize("name", CHASES)
def test_the_curve_worked_backward_matches_each_start_worked_forward(name):
    battle = CHASES[name].with_ship(replace(CHASES[name].ships[QUARRY], lurking=False))
    curve = capture_by_range(battle, 12)
    for start in (0, 1, 17, 120):
        hound = replace(battle.ships[HUNTER], range=start, lurking=False, searching=False)
        moved = replace(battle, ships={**battle.ships, HUNTER: hound})
        assert curve[start] == pytest.approx(chase_odds(moved, 12).capture, abs=1e-12)


def test_C8_the_chance_of_each_starting_band():
    # With Notice 12 against sand, dice 6 to 12 count: 7 in 20.
    battle = chase(quarry(), hunter(lurking=True, screen=("sand",)))
    bands, miss = starting_bands(battle, battle.ships[HUNTER]), Fraction(13, 20)
    assert (bands["Farway"], bands["Long"]) == (1 - miss, miss**2 * (1 - miss))
    assert bands["Close"] == miss**5
    assert starting_ranges(battle, battle.ships[HUNTER])[120] == Fraction(1, 20)


def test_what_cannot_be_exact_is_refused():
    with pytest.raises(NotExact, match="one hunter"):
        chase_odds(chase(quarry(), hunter(), hunter("Pup")))
    with pytest.raises(NotExact, match="too long"):
        chase_odds(chase(quarry(safety=9000), hunter(safety=2000)), 9999)


def test_C13_a_rookie_goes_all_out_and_fires_when_it_can():
    battle = chase(quarry(safety=60), hunter(weapons=(Gun("Pop gun", 0),)))
    steps = list(fight(begin(battle)[0], ROOKIES, 1))
    events = [event for _, told in steps for event in told]
    for spent in (event for event in events if isinstance(event, Spent)):
        points = spent.allowance.total
        expected = ("close", -points, 0) if spent.ship.id == HUNTER else ("safety", points, points)
        assert (spent.allowance.order, spent.split.range, spent.split.safety) == expected
    assert sum(isinstance(event, Fired) for event in events) == steps[-1][0].battle.exchange
