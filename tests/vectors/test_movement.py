from math import inf

import pytest

from farway.engine import Edit, Illegal, Reinforce
from tests.vectors.drill import BEAM, TRACTOR, Drill, ship

FAR = ship("B", (20, 0))
DEPOT = {"name": "Depot", "position": (0, 10), "radius": 2, "max_speed": 6}


@pytest.mark.parametrize(
    ("speed", "heading", "arrow"),
    [
        ("Poor", 10, (0, 0)),
        ("Mediocre", 90, (1, 0)),
        ("Fantastic", 180, (0, -7)),
        (3, 270, (-4, 0)),
    ],
)
def test_V1_the_arrow_is_one_longer_than_the_rating(speed, heading, arrow):
    assert Drill(ship("A", (0, 0), speed=speed, heading=heading), FAR)["A"].velocity == arrow


def test_V2_a_burn_too_small_to_write_is_told_as_a_trim():
    drill = Drill(ship("A", (1, 1), (0, 2)), FAR).fly(A=(0.003, 0))
    assert "A trims its course. B coasts." in drill.log()


def test_V2_a_burn_changes_the_velocity_before_the_move():
    drill = Drill(ship("A", (1, 1), (0, 2), thrust=5, delta_v=12), FAR).fly(A=(3, 4))
    moved = drill["A"]
    assert (moved.velocity, moved.position, moved.delta_v) == ((3, 6), (4, 7), 7)
    assert "A speeds up, burning 5 toward 037°. B coasts." in drill.log()
    assert (drill.fly()["A"].position, drill["A"].burn) == ((7, 13), (0, 0))


@pytest.mark.parametrize(
    ("engine", "burn", "why"),
    [
        ({"thrust": 2}, (2, 0.1), "thrust of 2"),
        ({"thrust": 2, "delta_v": 1}, (0, -1.5), "remaining delta-v of 1"),
        ({}, (1,), "two numbers"),
        ({}, (10**400, 0), "two numbers"),
        ({}, (inf, 0), "number"),
    ],
)
def test_V2_a_burn_is_within_thrust_and_delta_v(engine, burn, why):
    with pytest.raises(Illegal, match=why):
        Drill(ship("A", (0, 0), **engine), FAR).plot("A", burn)


def test_V2_nothing_moves_until_all_have_plotted_and_a_dry_ship_is_not_asked():
    drill = Drill([ship("A", (0, 0)), ship("Dry", (0, 5), (1, 0), delta_v=0)], FAR)
    assert [drill.name(ask.piece) for ask in drill.encounter.pending] == ["A", "B"]
    assert drill.plot("A", (1, 0))["A"].position == (0, 0)
    assert drill.plot("B", 0)["A"].position == (1, 0)
    assert drill["Dry"].position == (1, 5)


def test_F10_only_a_ship_that_coasted_may_go_on_full_defense():
    drill = Drill(ship("A", (0, 0)), FAR).fly(A=(1, 0))
    assert not drill.choices("full_defense")
    assert drill.act("B", "full_defense")["B"].effects
    assert not drill.fly(B=(0, 1))["B"].effects


def test_F11_a_burn_is_no_action():
    drill = Drill(ship("A", (0, 0)), FAR, options={"phased": True}).fly(A=(1, 0))
    assert drill.act("A", "evade").totals() == [0]


def test_F13_a_grappled_ship_cannot_burn_until_its_holder_drifts_off():
    drill = Drill(ship("A", (0, 0), weapons=[TRACTOR]), ship("B", (0.5, 0))).fly()
    drill.act("A", "attack", "B").roll(A=2).until("burn")
    assert [drill.name(ask.piece) for ask in drill.encounter.pending] == ["A"]
    assert drill.fly(A=(-1, 0))["B"].grapple is None


@pytest.mark.parametrize(
    ("start", "speed", "arrives"), [(6.5, 6, True), (6.5, 6.1, False), (1.9, 6, False)]
)
def test_V13_a_place_is_reached_in_passing_under_its_speed_limit(start, speed, arrives):
    runner = ship("A", (0, start), (0, speed))
    drill = Drill(runner, FAR, goals=[{"reach": "Depot"}], places=[DEPOT]).fly()
    assert drill.outcome == ((0, "reach") if arrives else None)


@pytest.mark.parametrize(
    ("position", "velocity", "away"),
    [((31, 0), (1.1, 0), True), ((31, 0), (1, 0), False), ((40, 0), (-0.1, 0), False)],
)
def test_V13_breaking_off_needs_extreme_range_and_no_closing(position, velocity, away):
    drill = Drill(ship("A", position, velocity), ship("B", (0, 0)), goals=["escape"]).fly()
    assert drill.outcome is None
    drill.act("A", "pass").act("B", "pass")
    assert drill.outcome == ((0, "escape") if away else None)


def test_V13_a_ship_that_is_closing_on_its_place_stays():
    runner, hunter = ship("A", (0, -20), (0, 1)), ship("B", (0, -60))
    drill = Drill(runner, hunter, goals=[{"reach": "Depot"}], places=[DEPOT]).finish()
    assert (drill["A"].status, drill["B"].status) == ("fighting", "escaped")


def test_G5_a_ship_that_the_gm_drags_is_read_from_where_it_is_put():
    drill = Drill(ship("A", (0, 0), weapons=[BEAM]), ship("B", (3, 0), (0, 1))).fly()
    assert drill.choices("attack", "B")
    drill.command(Edit(ship=2, path=("position",), value=(25.0, 0.0)))
    assert not drill.choices("attack", "B")
    assert drill.seen(0, "B").name == "B"
    with pytest.raises(Illegal, match="That value"):
        drill.command(Edit(ship=2, path=("velocity",), value=(1e300, 0.0)))


def test_G5_a_plotted_burn_is_cut_to_an_edited_thrust_and_a_sister_has_full_tanks():
    drill = Drill(ship("A", (0, 0)), FAR).plot("A", (2, 0))
    drill.command(Edit(ship=1, path=("thrust",), value=0.5)).plot("B", 0)
    assert (drill["A"].velocity, drill["A"].delta_v) == ((0.5, 0), 19.5)
    assert drill.command(Reinforce(ship=1, name="A II"))["A II"].delta_v == 20


@pytest.mark.parametrize(
    ("speed", "burn", "told"),
    [(0.1, -1, "gets under way"), (2, -1, "brakes"), (0.6, -2, "comes about"), (1, 1, "speeds up")],
)
def test_a_burn_is_told_by_what_it_does_to_the_ships_course(speed, burn, told):
    drill = Drill(ship("A", (0, 0), (speed, 0), thrust=2), ship("B", (9, 0))).fly(A=(burn, 0))
    assert f"A {told}," in " ".join(drill.log())
