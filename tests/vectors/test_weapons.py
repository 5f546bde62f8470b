import pytest

from farway.engine import total, view
from tests.vectors.drill import BEAM, FLAK, MISSILE, SPINAL, TORPEDO, Drill, ship


def duel(weapon, position, velocity=(0, 0), target=None, **more):
    gunship = ship("A", (0, 0), skills={"Shoot": 3}, weapons=[weapon])
    return Drill(gunship, ship("B", position, velocity, **target or {}), **more).fly()


def launched(drill):
    while not drill.choices("launch"):
        drill.idle()
    return drill.choose("launch").roll()


def shot(drill):
    (ordnance,) = drill.battle.ordnance.values()
    return ordnance


@pytest.mark.parametrize(("defense", "marked"), [(0, [1]), (2, [1]), (3, []), (4, [])])
def test_V8_a_beam_meets_the_higher_of_difficulty_and_defense(defense, marked):
    drill = duel(BEAM, (8, 0)).act("A", "attack", "B").roll(B=defense)  # Medium: Fair.
    assert drill.marked("B") == marked


def test_V8_a_fast_pass_still_gives_a_shot():
    drill = duel(BEAM, (3, -25), (0, 50)).act("A", "attack", "B")
    assert drill.peek("A", "B").words[0] == "Very Long range"
    assert {part.label: part.value for part in drill.battle.contest.difficulty} == {
        "Average": 1,
        "Close range, in passing": 0,
        "High relative speed": 2,
    }


def test_V8_a_spinal_mount_uses_the_band_that_it_has_left_but_a_missile_does_not():
    drill = duel(SPINAL, (6, 0), (-5.5, 0)).act("A", "attack", "B")
    assert total(drill.battle.contest.difficulty) == 2  # Average, and relative speed.
    assert not duel(MISSILE, (6, 0), (-5.5, 0)).choices("launch")


def test_V9_a_failed_solution_spends_no_ammo():
    drill = duel(MISSILE, (15, 0)).act("A", "launch", "B").roll(A=-2)  # +1 against Fair.
    assert (drill["A"].weapons[0].ammo, drill.battle.ordnance) == (2, {})


def test_V9_an_enemy_learns_of_a_launch_only_as_the_exchange_ends():
    drill = duel(MISSILE, (15, 0)).act("A", "launch", "B")
    assert view(drill.encounter, 1).battle.contest is None
    drill.roll(A=1)
    assert drill.asking == ("action", "B")
    assert [len(view(drill.encounter, side).battle.ordnance) for side in (0, 1)] == [1, 0]
    assert "Missile" not in " ".join(drill.log(1))
    drill.idle()
    assert len(view(drill.encounter, 1).battle.ordnance) == 1
    assert drill.log(1)[-2:] == ["A launches Missile 3 at B.", "Exchange 2"]
    assert sum("Missile 3" in line for line in drill.log()) == 1


def test_F14_an_enemys_invoke_is_not_passed_off_as_its_skill():
    keys = {"skills": {"Shoot": 3}, "fate": 1, "aspects": ["Keen"]}
    foe = {"skills": {"Pilot": 2}, "fate": 1, "aspects": ["Slippery"]}
    drill = Drill(ship("A", (0, 0), weapons=[BEAM], **keys), ship("B", (8, 0), **foe)).fly()
    drill.act("A", "attack", "B").roll(A=0, B=0).choose("bonus")
    parts = view(drill.encounter, 0).battle.contest.rollers[1].parts
    assert [(part.label, part.value) for part in parts] == [("Pilot", 2), ("Invoke", 2)]


def test_V9_a_missile_homes_and_attacks_with_the_total_of_its_launch():
    drill = duel(MISSILE, (15, 0)).act("A", "launch", "B").roll(A=1)
    assert (drill["A"].weapons[0].ammo, shot(drill).position) == (1, (0, 0))
    # 15 is too much for one exchange, and 15 / 3 is within a thrust of 6.
    assert shot(drill.fly()).position == (5, 0)
    drill.fly()
    assert [drill.name(ask.piece) for ask in drill.encounter.pending] == ["B"]
    assert drill.roll(B=2).marked("B") == [2]


def test_V9_ordnance_steers_for_the_burn_that_has_just_been_shown():
    drill = duel(MISSILE, (15, 0)).act("A", "launch", "B").roll()
    assert shot(drill.fly(B=(0, 1.5))).velocity == (5, 1)  # (r + 2w) / 3


@pytest.mark.parametrize(("weapon", "thrust", "moves"), [(MISSILE, 6, 3), (TORPEDO, 2, 8)])
def test_V9_ordnance_that_cannot_catch_up_burns_flat_out_and_is_spent(weapon, thrust, moves):
    drill = duel(weapon, (0, 0), (18, 0), goals=[{"reach": "Far"}, {"reach": "Off"}], places=[
        {"name": "Far", "position": (-900, 0)}, {"name": "Off", "position": (900, 0)},
    ])  # fmt: skip
    drill.act("A", "launch", "B").roll(A=4).fly(A=(-0.1, 0))
    for move in range(1, moves):
        assert shot(drill).velocity == pytest.approx((thrust * move, 0))
        drill.fly()
    assert not drill.battle.ordnance
    assert f"{weapon['kind'].title()} 3, fired by Side 0, runs out of fuel." in drill.log()


def test_V9_ordnance_coasts_while_its_side_has_lost_the_target():
    drill = duel(MISSILE, (15, 0), target={"signature": -1}).act("A", "launch", "B").roll()
    assert shot(drill.act("B", "rig_silent").fly()).velocity == (0, 0)


def test_F12_point_defense_meets_a_missile_with_shoot():
    target = {"weapons": [FLAK], "skills": {"Shoot": 4}}
    drill = duel(MISSILE, (5, 0), target=target).act("A", "launch", "B").roll().fly()
    assert drill.choose("point_defense").totals() == [3, 4]


def test_F12_ordnance_is_shot_down_against_the_higher_of_fair_and_V7():
    drill = duel(TORPEDO, (9, 0), target={"weapons": [BEAM]}).act("A", "launch", "B").roll().fly()
    drill.act("B", "shoot_down")
    # Average, Medium range, relative speed, and it burned.
    assert total(drill.battle.contest.difficulty) == 4
    assert not drill.roll(B=4).battle.ordnance


def test_F11_in_phased_play_ordnance_waits_for_the_evades():
    drill = launched(duel(MISSILE, (5, 0), options={"phased": True})).fly()
    drill.act("B", "evade").roll(B=2).until("burn")
    assert drill.marked("B") == [1]


def test_V13_a_missile_that_arrives_in_the_last_move_strikes_before_the_ship_is_safe():
    more = {
        "goals": ["defeat", {"reach": "Gate"}],
        "places": [{"name": "Gate", "position": (6, 0)}],
    }
    for phased in (False, True):
        drill = duel(MISSILE, (2, 0), (2, 0), options={"phased": phased}, **more)
        launched(drill).finish()
        assert (drill.marked("B"), drill.outcome, drill.battle.exchange) == ([3], (1, "reach"), 2)
