"""The move under gravity, against the closed forms of the two-body problem, and plots under it."""

from cmath import phase
from math import acos, degrees, dist, hypot, pi, sqrt
from random import Random

import pytest

import farway
from benchmarks.terrain import could_be_saved, crashes, random_scenario
from farway.engine import begin
from farway.systems.vectors.geometry import point
from farway.systems.vectors.rules.flight import Flight, way_round
from farway.systems.vectors.rules.foresight import rehearse
from farway.systems.vectors.rules.motion import advance, coast
from farway.systems.vectors.rules.plots import Plot, plots_for
from farway.systems.vectors.rules.promises import promise
from farway.systems.vectors.state.pieces import Place
from tests.vectors.drill import Drill, ship
from tests.vectors.generate import pair
from tests.vectors.test_plots import details, keep_up

MOON = {"name": "Moon", "kind": "moon", "position": (0, 0)}
WELLS = [(3, 1.0), (6, 1.5), (1, 4.0)]
"""A radius and a gravity: a moon, a planet, and something small and dense."""


def well(radius, gravity):
    return (Place("Well", (0.0, 0.0), radius, gravity=gravity),), gravity * radius**2


@pytest.mark.parametrize(("radius", "gravity"), WELLS)
@pytest.mark.parametrize("height", [1.05, 2, 5])
def test_T4_a_circle_keeps_its_radius_for_100_exchanges(radius, gravity, height):
    (places, mu), r = well(radius, gravity), radius * height
    path, velocity = [(complex(r),)], sqrt(mu / r) * 1j
    for _ in range(100):
        move, velocity = advance(places, path[-1][-1], velocity, 0j)
        path.append(move)
    assert max(abs(abs(move[-1]) / r - 1) for move in path) < 0.01


@pytest.mark.parametrize(("radius", "gravity"), WELLS)
def test_T4_an_ellipse_reaches_its_far_point_and_comes_back_in_keplers_period(radius, gravity):
    places, mu = well(radius, gravity)
    axis = (mu * (40 / (2 * pi)) ** 2) ** (1 / 3)  # For a period of 40 exchanges.
    near = 0.6 * axis
    start = complex(near), sqrt(mu * (2 / near - 1 / axis)) * 1j
    assert coast(places, *start, 20)[0] == pytest.approx(-1.4 * axis, rel=0.001)
    assert coast(places, *start, 40) == pytest.approx(start, rel=0.001)


@pytest.mark.parametrize(("radius", "gravity"), WELLS)
@pytest.mark.parametrize("excess", [1, 3, 12])
def test_T4_a_flyby_leaves_within_a_degree_of_the_exact_heading(radius, gravity, excess):
    (places, mu), near = well(radius, gravity), 1.1 * radius
    e = 1 + near * excess**2 / mu
    # In from 60 radii, on the hyperbola whose nearest point is due east.
    p, far = near * (1 + e), 60 * radius
    before = -acos((p / far - 1) / e)
    outward = 1j ** (before / (pi / 2))
    _, velocity = coast(places, far * outward, sqrt(mu / p) * 1j * (e + outward), 2000)
    assert degrees(phase(velocity)) == pytest.approx(degrees(acos(-1 / e)), abs=1)


def test_T4_with_no_gravity_a_move_is_exactly_the_sum_of_its_arrows():
    rng, rock = Random(0), (Place("Rock", (1.0, 1.0), 3, solid=True),)
    for _ in range(200):
        at, velocity, burn = (complex(*pair(rng, 9)) for _ in range(3))
        assert advance(rock, at, velocity, burn) == ((at, at + (velocity + burn)), velocity + burn)


def test_T4_orbit_starts_a_ship_on_a_clockwise_circle():
    circler = {**ship("A", (5, 0), orbit="moon"), "velocity": None}
    drill = Drill(circler, ship("B", (0, 25), thrust=0), places=[MOON])
    assert drill["A"].velocity == pytest.approx((0, -sqrt(9 / 5)))
    assert hypot(*drill.fly().fly().fly()["A"].position) == pytest.approx(5, rel=1e-3)


def test_T4_a_docked_pair_falls_as_one():
    drill = Drill(ship("A", (6, 0), (0, 1.2)), ship("B", (6.3, 0), (0, 1.2)), places=[MOON])
    drill.fly().act("A", "dock").roll(A=4).fly(A=(0.5, 0))
    assert drill["A"].dock
    assert dist(drill["A"].position, drill["B"].position) == pytest.approx(0.05)


def test_T4_a_collision_course_is_read_along_the_curve():
    # Two ships are flown backward from a meeting over the pole.
    starts = [coast(well(3, 1)[0], 5j, -velocity, 4) for velocity in (1.3, -1.6 + 0.6j)]
    ships = [ship(n, point(at), point(-back)) for n, (at, back) in zip("AB", starts, strict=True)]
    for gravity, collides in ((0, False), (1, True)):
        drill = Drill(*ships, places=[MOON | {"gravity": gravity, "solid": False}])
        assert (farway.assess(drill.encounter, "A")[0].reading.course == "collision") == collides


@pytest.mark.parametrize("seed", range(10))
def test_T4_a_dragged_burns_preview_is_the_move(seed):
    rng = Random(seed)
    drill = Drill(ship("A", (0, 5), (2.5, 1)), ship("B", (7, 4), pair(rng, 1)), places=[MOON])
    burn = pair(rng, 1)
    ahead, read = rehearse(drill.battle, 1, burn).moved, drill.peek("A", "B", burn)
    drill.fly(A=burn)
    assert drill["A"].move.via
    assert [(one.move, one.velocity) for one in ahead.ships.values()] == [
        (drill[name].move, drill[name].velocity) for name in "AB"
    ]
    assert read.words == drill.peek("A", "B").words


def across_the_moon(seed, **more):
    """A ship with the moon between it and a gate, and an enemy that a friend keeps in sight."""
    rng = Random(seed)
    flier = ship("A", (-10, rng.uniform(-1, 1)), pair(rng, 1.5), thrust=rng.choice([1, 2, 3]))
    watcher = ship("C", (12, 30), thrust=0)
    target = ship("B", (10, 0), (0, rng.uniform(0.8, 1.1)), thrust=0)
    gate = {"name": "Gate", "position": (9, -1), "max_speed": rng.choice([None, 1])}
    return Drill([flier, watcher], target, places=[MOON, gate], **more)


@pytest.mark.parametrize(
    "plot",
    [
        Plot("make_for", place=1),
        Plot("intercept", 3),
        Plot("match_course", 3),
        Plot("hold_range", 3, 2),
        Plot("brake"),
        Plot("orbit"),
        Plot("slingshot", place=1),
        Plot("slingshot", 3),
    ],
    ids=str,
)
def test_T3_a_plot_goes_round_a_moon_and_keeps_its_promise(plot):
    for seed in range(4):
        drill = across_the_moon(seed, goals=[{"reach": "Gate"}] * bool(plot.place))
        assert keep_up(drill, plot)
        ours, theirs = drill["A"], drill["B"]
        assert ours.status == ("arrived" if plot.place else "fighting")
        if plot.act in ("match_course", "hold_range"):
            assert dist(ours.position, theirs.position) <= (4 if plot.band else 1)
            assert dist(ours.velocity, theirs.velocity) <= 0.5
        if plot.act == "brake":
            assert hypot(*ours.velocity) <= 0.05
        if plot.act == "orbit":
            assert hypot(*ours.velocity) == pytest.approx(sqrt(9 / hypot(*ours.position)), rel=0.1)


def test_a_slingshot_turns_a_corner_for_less_than_a_straight_run():
    gate = {"name": "Gate", "position": (6, -14)}
    drill = Drill(ship("A", (-14, 6), (1.5, 0)), ship("B", (9, 9), thrust=0), places=[MOON, gate])
    slung, straight = (
        promise(drill.battle, drill["A"], Plot(act, place=1)) for act in ("slingshot", "make_for")
    )
    assert (slung.end, straight.end) == ("done", "done")
    slung, straight = (20 - way.moves[-1].closed.ships[1].delta_v for way in (slung, straight))
    assert slung < 0.8 * straight
    assert "Slingshot round Moon to Gate" in details(drill)


def test_T3_a_way_round_is_found_from_any_height_just_above_a_surface():
    (moon,), _ = well(3, 1)
    for step in range(20_000):
        flight = Flight((moon,), complex(3.1 + step / 30_000), 0j)
        assert way_round(flight, -9, (moon,))[0].real == pytest.approx(0, abs=1e-6)


def test_taking_cover_puts_the_moon_between_two_ships():
    drill = Drill(ship("A", (0, 8)), ship("B", (20, 0), thrust=0), places=[MOON])
    assert keep_up(drill, Plot("take_cover"))
    assert drill.seen(1, "A") is None


def test_T3_coasting_into_a_body_is_foretold():
    drill = Drill(ship("A", (5, 0), (-3, 0), thrust=4), ship("B", (9, 9)), places=[MOON])
    assert details(drill)["Coast"] == ("Hits Moon this exchange", True)


def test_T3_no_plot_crashes_a_ship_that_has_room_and_fuel():
    for seed in range(25):
        battle = begin(random_scenario(Random(seed)))[0].battle
        able = [one for one in battle.fighting() if one.thrust >= 2 and one.delta_v >= 12]
        able = [one for one in able if could_be_saved(battle, one)]
        ends = {
            said.moves[-1].closed.ships[one.id].status
            for one in able
            for plot in plots_for(battle, one)[1:]
            if (said := promise(battle, one, plot))
        }
        assert "taken_out" not in ends


def test_T3_a_veteran_hits_no_body_that_it_could_miss():
    assert not [seed for seed in range(10) if "avoidable" in crashes(seed)[1]]
