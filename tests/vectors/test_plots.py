"""One-tap plots, flown through the real engine."""

from math import dist, hypot
from random import Random

import pytest

from farway.engine import GM
from farway.systems.vectors.rules.foresight import staged
from farway.systems.vectors.rules.plots import Plot
from farway.systems.vectors.rules.promises import promise
from tests.vectors.drill import BEAM, Drill, ship
from tests.vectors.generate import pair


def start(seed, **more):
    rng = Random(seed)
    engine = {"thrust": rng.choice([0.5, 1, 2, 4]), "delta_v": rng.choice([4, 12, 30])}
    flier = ship("A", pair(rng, 25), pair(rng, 5), **engine)
    gate = {"name": "Gate", "position": (0, 0), "radius": rng.choice([0.5, 3])}
    gate["max_speed"] = rng.choice([0, 1, 3, None])
    target = ship("B", pair(rng, 10), pair(rng, 3), thrust=0)
    return Drill(flier, target, places=[gate], **more)


def promised(drill, plot):
    return promise(staged(drill.battle, GM, 0), drill["A"], plot)


def keep_up(drill, plot):
    """Fly a plot for as long as it promised, and hold it to that. True if it was to get there."""
    said = promised(drill, plot)
    if said is None:
        return False
    last = drill.battle.completed + len(said.moves)
    while drill.battle.completed < last and not drill.outcome:
        if drill.asking == ("burn", "A"):
            drill.answer(drill.ask.choices.index(plot))
        else:
            drill.idle()
    ours, theirs, foreseen = drill["A"], drill["B"].status, said.moves[-1].closed.ships[1]
    if not plot.target and ours.in_play and theirs != "fighting":
        return False  # The enemy ends the fight before the ship gets there.
    assert drill.battle.exchange - (not drill.outcome) == last
    assert (ours.status, ours.delta_v) == (foreseen.status, foreseen.delta_v)
    assert (ours.status == "escaped") == (
        said.end == "leaves" or (said.end, plot.act) == ("done", "flee")
    )
    assert said.end != "target_leaves" or theirs != "fighting"
    return said.end in ("done", "stays")


def test_match_course_reaches_a_coasting_target_as_promised():
    drills = [start(seed) for seed in range(100)]
    flown = [drill for drill in drills if keep_up(drill, Plot("match_course", 2))]
    assert len(flown) > 35
    for drill in flown:
        assert dist(drill["A"].position, drill["B"].position) <= 1 + 1e-9
        assert dist(drill["A"].velocity, drill["B"].velocity) <= 0.5 + 1e-9


def test_making_for_a_place_arrives_under_its_limit_as_promised():
    drills = [start(seed, goals=[{"reach": "Gate"}]) for seed in range(100)]
    flown = [drill for drill in drills if keep_up(drill, Plot("make_for"))]
    assert len(flown) > 45
    for drill in flown:
        limit = drill.battle.places[0].max_speed
        assert drill.outcome == (0, "reach")
        assert limit is None or hypot(*drill["A"].velocity) <= limit + 1e-9


@pytest.mark.parametrize(("band", "near", "far"), [(2, 1, 4), (3, 4, 10), (4, 10, 20)])
def test_holding_a_range_ends_in_that_band_at_the_targets_velocity(band, near, far):
    drills = [start(seed) for seed in range(40)]
    flown = [drill for drill in drills if keep_up(drill, Plot("hold_range", 2, band))]
    assert len(flown) > 20
    for drill in flown:
        assert near < dist(drill["A"].position, drill["B"].position) <= far
        assert dist(drill["A"].velocity, drill["B"].velocity) <= 0.5 + 1e-9


@pytest.mark.parametrize("act", ["flee", "intercept", "brake", "make_for"])
def test_a_plot_breaks_off_just_when_it_says(act):
    plot = Plot(act, 2 * (act == "intercept"))
    drills = [start(seed, goals=["defeat", {"reach": "Gate"}]) for seed in range(40)]
    assert sum(keep_up(drill, plot) for drill in drills) > 10


GATE = {"name": "Gate", "position": (80, 0), "radius": 2}


def test_V13_raiders_that_make_for_their_enemys_goal_stay_in_the_fight():
    raider, convoy = ship("A", (30, 0), (2, 0)), ship("B", (0, 0), (1, 0), thrust=0)
    drill = Drill(raider, convoy, places=[GATE], goals=["defeat", {"reach": "Gate"}])
    assert keep_up(drill, Plot("make_for"))
    assert (drill.outcome, drill["A"].position[0] > 75) == (None, True)


def test_V13_a_ship_that_burns_after_an_enemy_does_not_break_off():
    drill = Drill(ship("A", (0, 0)), ship("B", (30, 0), (6, 0), thrust=0))
    said = details(drill)
    assert said["Coast"][0] == "Breaks off from the fight this exchange"
    assert said["Intercept B"][0] == "The target gets away this exchange"
    assert drill.fly(A=(2, 0)).finish().outcome == (0, "defeat")


def test_T3_a_target_that_would_coast_into_a_body_is_not_said_to_get_away():
    body = {"name": "Body", "position": (20, 0), "radius": 3, "solid": True}
    drill = Drill(ship("A", (0, 0)), ship("B", (13, 0), (3, 0)), places=[body])
    # Its surface is 4 off, which at speed 3 is in the second exchange.
    assert details(drill)["Match B"][0] == "If it coasts, the target crashes in 2 exchanges"


def test_a_docked_ship_is_promised_nothing_against_its_partner_which_is_carried_along():
    drill = Drill(ship("A", (0, 0)), ship("B", (0.5, 0)))
    drill.fly().act("A", "dock").roll(A=4).until("burn")
    said = details(drill)
    assert said["Flee"] == said["Hold B at Long"] == ("Not while docked", False)
    told = drill.fly(A=(2, 0)).log()[-1]
    assert (told.count("burning"), told.endswith("B is carried along.")) == (1, True)


def details(drill):
    return {
        one.label: (one.detail, one.answer is not None) for one in drill.screen().prompts[0].options
    }


def test_each_plot_says_what_it_needs_or_that_it_cannot_be_done():
    said = details(Drill(ship("A", (0, 0), (0, 5), delta_v=6), ship("B", (0, 20), (0, -4))))
    assert said["Brake"] == ("3 exchanges, Δv 5", True)
    assert said["Match B"] == ("Cannot be done", False)  # It would take 9.
    assert said["Intercept B"][0].startswith("2 exchanges")
    still = details(Drill(ship("A", (0, 0)), ship("B", (0, 20))))
    assert still["Flee"] == ("4 exchanges, Δv 8", True)  # 2 + 4 + 6 only reaches 32.
    assert still["Hold B at Long"] == ("Already there", True)


def test_a_reading_from_an_enemy_gives_no_chance_while_its_crew_is_unknown():
    drill = Drill(ship("A", (0, 0)), ship("B", (8, 0), weapons=[BEAM]))
    beam = drill.peek("B", "A", seat=0).tasks[0]
    assert (beam.word, beam.chance) == ("Fair", None)


def test_a_dragged_burn_is_read_from_where_the_ship_will_be():
    gunship = ship("A", (0, 0), skills={"Shoot": 2}, weapons=[BEAM])
    drill = Drill(gunship, [ship("B", (4, 0), (2, 0)), ship("C", (0, 9))]).plot("B", (2, 0))
    assert drill.peek("A", "B", (0, 0), seat=0).words[0] == "Medium range"
    ahead = drill.peek("A", "B", (2, 0), seat=0)
    assert ahead.words == ("Close range", "matched speed", "coasting", "parallel course")
    # Fair Shoot needs +1, and to match a Pilot who is known at this range to be Mediocre.
    dice = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))
    hits = sum(dice[a] * dice[d] for a in dice for d in dice if 2 + a > max(1, d))
    assert (ahead.tasks[0].word, ahead.tasks[0].chance) == ("Average", pytest.approx(hits / 81**2))
    offered = drill.peek("A", "C", seat=0, ask=drill.burn_ask("A").id).plots
    assert [one.label for one in offered][:2] == ["Intercept C", "Match C"]
