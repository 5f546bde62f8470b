from math import dist

import pytest

from farway.engine import Edit
from tests.vectors.drill import Drill, ship


def meet(position, velocity=(0, 0), ours=None, theirs=None, **more):
    """After one move, B is at `position`."""
    start = (position[0] - velocity[0], position[1] - velocity[1])
    pilot = ship("A", (0, 0), skills={"Pilot": 3}, **ours or {})
    return Drill(pilot, ship("B", start, velocity, **theirs or {}), **more).fly()


def docked(**more):
    return meet((1, 0), (0, 0.5), **more).act("A", "dock", "B").roll()


def test_V10_matching_course_spends_the_difference_and_ends_at_proximity():
    drill = meet((4, 0), (0, 2)).act("A", "match", "B").roll(A=1)
    assert (drill["A"].velocity, drill["A"].delta_v) == ((0, 2), 18)
    assert drill.peek("A", "B").words[0] == "Proximity range"


@pytest.mark.parametrize(
    ("position", "velocity", "ours"),
    [((4.1, 0), (0, 1), {}), ((4, 0), (0, 2.1), {}), ((4, 0), (0, 2), {"delta_v": 1.9})],
)
def test_V10_matching_needs_close_range_and_the_thrust_and_fuel(position, velocity, ours):
    assert not meet(position, velocity, ours).choices("match")


def test_V10_an_enemy_pilot_resists_and_a_friend_does_not():
    drill = meet((3, 0)).act("A", "match", "B").roll(B=4)
    assert drill["A"].position == (0, 0)
    friends = Drill([ship("A", (0, 0)), ship("C", (3, 0))], ship("B", (20, 0))).fly()
    assert friends.act("A", "match", "C").totals() == [0]
    assert dist(friends.roll(A=1)["A"].position, (3, 0)) <= 1


def test_V10_docking_needs_proximity_and_a_matched_velocity():
    assert not meet((1.1, 0)).choices("dock")
    assert not meet((1, 0), (0, 0.6)).choices("dock")


def test_V10_the_order_to_dock_with_an_enemy_says_what_it_leads_to():
    details = [one.detail for one in meet((1, 0)).screen(0).prompts[0].options]
    assert "Hold it through the next exchange, and boarders cross" in details


def test_V10_docked_ships_move_as_one_on_their_summed_burns():
    drill = docked().fly(A=(2, 0), B=(-1, 1))
    assert drill["A"].velocity == drill["B"].velocity == (1, 1.5)
    assert drill.peek("A", "B").words[0] == "Contact range"
    assert (drill["A"].delta_v, drill["B"].delta_v) == (18, pytest.approx(20 - 2**0.5))


def test_V10_an_enemy_still_docked_after_the_next_exchange_is_boarded():
    drill = docked(goals=["board"]).finish()
    assert (drill["B"].status, drill.outcome, drill.battle.exchange) == ("boarded", (0, "board"), 2)


def test_V10_a_boarder_resists_undocking_but_may_itself_cast_off():
    assert docked().act("B", "undock").roll(B=2)["B"].dock
    assert not docked().act("B", "undock").roll(B=3)["A"].dock
    assert not docked().fly().act("A", "undock")["B"].dock


def test_G5_dragging_a_docked_ship_away_undocks_it():
    drill = docked().command(Edit(ship=1, path=("position",), value=(9.0, 9.0)))
    assert drill["A"].dock is drill["B"].dock is None


def test_V10_a_ram_hits_both_for_the_relative_speed_with_armor_and_scale():
    drill = meet((1, 3), (0, 4.2), {"armor": 1}, {"size": 1}).act("A", "ram", "B").roll(A=4)
    # 5 each. B is a step larger: Weapon 2 against A, and Armor 2 for itself.
    assert (drill.marked("A"), drill.marked("B")) == ([6], [3])


def test_V10_a_ram_needs_a_pass_within_proximity_at_speed():
    assert not meet((1.1, 3), (0, 4)).choices("ram")
    assert not meet((0.5, 0), (0, 0.5)).choices("ram")


def test_V10_a_ram_that_wrecks_both_ships_is_a_draw():
    drill = meet((0, 3), (0, 9)).act("A", "ram", "B").roll(A=4)
    assert drill.outcome == (None, "draw")
