"""Hazards, cover, solid bodies and a place's aspects, on a vector diagram."""

import pytest

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import Edit, Illegal, begin, total
from farway.scenario import ScenarioError
from farway.systems.fate.rules.events import Settled
from tests.vectors.drill import BEAM, MISSILE, TORPEDO, Drill, battle, scenario, ship

ROCKS = {"name": "Rocks", "kind": "asteroids", "position": (0, 0), "radius": 2}
CLOUD = {"name": "Cloud", "kind": "nebula", "position": (0, 0), "radius": 2}
BODY = {"name": "Body", "position": (0, 0), "radius": 3, "solid": True}
MOON = {"name": "Moon", "kind": "moon", "position": (0, 0)}
FAR = ship("B", (0, 15))


@pytest.mark.parametrize(("speed", "difficulty"), [(2.9, 2), (3, 3), (6.5, 4)])
def test_T1_a_move_into_or_through_a_hazard_is_harder_for_each_3_of_speed(speed, difficulty):
    drill = Drill(ship("A", (-3, 0), (speed, 0)), FAR, places=[ROCKS]).fly()
    assert drill.asking == ("hazard", "A")
    assert total(drill.battle.contest.difficulty) == difficulty


@pytest.mark.parametrize(
    ("dice", "armor", "hit"), [(2, 0, None), (0, 0, 3), (0, 1, 2), (1, 2, None)]
)
def test_T1_a_failure_is_a_hit_of_its_shifts_plus_the_rating(dice, armor, hit):
    drill = Drill(ship("A", (-3, 0), (2, 0), armor=armor), FAR, places=[ROCKS]).fly().roll(A=dice)
    assert drill.marked("A") == ([hit] if hit else [])


def test_T1_a_ship_at_rest_or_passing_by_does_not_roll():
    drill = Drill(ship("A", (0, 0)), ship("B", (-3, 2.1), (6, 0)), places=[ROCKS]).fly()
    assert drill.asking[0] == "action"


@pytest.mark.parametrize(("dice", "lost"), [(-1, True), (0, False)])
def test_T1_ordnance_rolls_its_attack_total(dice, lost):
    gunship = ship("A", (-3, 0), skills={"Shoot": 2}, weapons=[TORPEDO])
    drill = Drill(gunship, ship("B", (6, 0)), places=[ROCKS])
    drill.fly().act("A", "launch").roll(A=0).fly().roll(Torpedo=dice)
    assert ("Torpedo 3, fired by Side 0, is wrecked in Rocks." in drill.log(1)) == lost
    assert bool(drill.battle.ordnance) != lost


@pytest.mark.parametrize(("distance", "cover"), [(3, 2), (1.5, 0)])
def test_T2_cover_helps_against_a_ship_that_has_not_come_in_after_it(distance, cover):
    drill = Drill(ship("A", (distance, 0), weapons=[BEAM]), ship("B", (0, 0)), places=[CLOUD])
    contest = drill.fly().act("A", "attack").battle.contest
    assert (contest.rollers[1].total, total(contest.difficulty)) == (cover, 1 + cover)


@pytest.mark.parametrize(("distance", "cover"), [(3, 2), (1.5, 0)])
def test_T2_it_is_as_hard_to_aim_out_of_cover_as_into_it(distance, cover):
    drill = Drill(ship("A", (0, 0), weapons=[BEAM]), ship("B", (distance, 0)), places=[CLOUD])
    contest = drill.fly().act("A", "attack").battle.contest
    assert (contest.rollers[1].total, total(contest.difficulty)) == (0, 1 + cover)


def test_T2_two_ships_in_cover_count_it_once():
    other = CLOUD | {"name": "Haze", "position": [4, 0], "radius": 1, "cover": 1}
    drill = Drill(ship("A", (0, 0), weapons=[BEAM]), ship("B", (4, 0)), places=[CLOUD, other])
    assert total(drill.fly().act("A", "attack").battle.contest.difficulty) == 1 + 2


@pytest.mark.parametrize(("distance", "seen"), [(20, True), (21, False)])
def test_T2_a_ship_in_cover_2_is_detected_within_long(distance, seen):
    drill = Drill(ship("A", (distance, 0)), ship("B", (0, 0)), places=[CLOUD])
    assert (drill.seen(0, "B") is not None) == seen


def test_T3_nothing_detects_or_scans_through_a_body_even_within_close():
    drill = Drill(ship("A", (-1.6, 0)), ship("B", (1.6, 0)), places=[BODY | {"radius": 1}])
    assert drill.fly().act("A", "scan").roll(A=4).seen(0, "B") is None


def test_T3_a_ship_cannot_fire_through_a_body_at_what_a_friend_sees():
    fleet = [ship("A", (-4, 0), weapons=[BEAM, MISSILE]), ship("C", (4, 5))]
    drill = Drill(fleet, ship("B", (4, 0)), places=[BODY]).fly().until("action", "A")
    assert drill.seen(0, "B")
    assert not drill.choices("attack") + drill.choices("launch")
    blocked, clear = farway.assess(drill.encounter, None, "B")
    assert (blocked.data()["blocked_by"], clear.blocked_by) == ("Body", None)
    assert set(blocked.difficulty.values()) == {None}


def test_T3_fire_in_passing_counts_only_where_the_line_was_clear():
    def band(solid):
        ships = ship("A", (-2, 0), weapons=[BEAM]), ship("B", (1.5, -8), (0, 16))
        drill = Drill(*ships, places=[BODY | {"radius": 1.4, "solid": solid}]).fly()
        return drill.peek("A", "B").tasks[0].parts[1].label

    # It is within Close only while it is behind the body.
    assert (band(False), band(True)) == ("Close range, in passing", "Medium range")


def test_T3_a_ship_whose_path_meets_a_body_is_taken_out():
    drill = Drill(ship("A", (-5, 0), (10, 0)), FAR, places=[BODY]).fly()
    assert (drill.outcome, drill["A"].position) == ((1, "defeat"), pytest.approx((-3, 0), abs=1e-5))
    assert "A crashes into Body." in drill.log()


@pytest.mark.parametrize(("speed", "status"), [(1.9, "fighting"), (2, "arrived"), (9, "arrived")])
def test_T3_a_solid_goal_is_reached_within_1_of_its_surface(speed, status):
    drill = Drill(ship("A", (-6, 0), (speed, 0)), FAR, places=[BODY], goals=[{"reach": "Body"}])
    assert drill.fly()["A"].status == status


@pytest.mark.parametrize(("speed", "fate"), [(0, "homes in on B"), (9, "crashes into Body")])
def test_T3_ordnance_steers_round_a_body_if_it_can(speed, fate):
    fleet = [ship("A", (-6 - speed, 0), (speed, 0), weapons=[TORPEDO]), ship("C", (6, 9))]
    drill = Drill(fleet, ship("B", (-6, 4)), places=[BODY], limit=10)
    drill.fly().act("A", "launch").roll(A=4)
    drill.command(Edit(ship=3, path=("position",), value=(6, 0)))
    drill.command(Edit(ship=1, path=("velocity",), value=(0, 0)))
    assert any(fate in line for line in drill.finish().log())


def test_T3_the_gm_cannot_put_a_ship_inside_a_body():
    with pytest.raises(Illegal, match="inside Body, which is solid"):
        Drill(ship("A", (-5, 0)), FAR, places=[BODY]).command(
            Edit(ship=1, path=("position",), value=(1, 0))
        )


@pytest.mark.parametrize(("height", "offered"), [(4, ["Craters"]), (4.1, [])])
def test_T5_a_solid_bodys_aspect_can_be_invoked_close_to_its_surface(height, offered):
    hunter = ship("B", (3 + height, 3), weapons=[BEAM])
    places = [BODY | {"aspects": ["Craters"]}]
    drill = Drill(ship("A", (3 + height, 0), fate=1), hunter, places=places)
    drill.act("B", "attack").roll(B=1)
    assert [one.aspect for one in drill.choices("bonus") if one.fits] == offered


def test_T5_a_places_aspect_can_be_invoked_by_a_ship_that_crosses_it():
    rocks = ROCKS | {"aspects": ["Tumbling Ice", {"name": "Sniper's Nest", "fits": ["attack"]}]}
    drill = Drill(ship("A", (-3, 0), (5.5, 0), fate=1), FAR, places=[rocks]).fly().roll(A=1)
    offered = drill.choices("bonus")
    assert [(one.aspect, one.fits) for one in offered] == [
        ("Tumbling Ice", True),
        ("Sniper's Nest", False),
    ]
    assert drill.choose("bonus", aspect="Tumbling Ice").marked("A") == []


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"position": (1, 1)}, 'This ship is inside "Moon", which is solid.'),
        ({"orbit": "Rocks", "velocity": None}, '"Rocks" has no gravity, so nothing can orbit it.'),
        ({"orbit": "Mon", "velocity": None}, 'There is no place called "Mon".'),
        ({"orbit": "Moon"}, "This ship has an orbit, and a speed or velocity too."),
    ],
)
def test_a_bad_place_gets_a_clear_fault(keys, cause):
    with pytest.raises(ScenarioError) as error:
        scenario(ship("A", (9, 0)) | keys, FAR, places=[MOON, ROCKS | {"position": (20, 0)}])
    assert [fault.cause for fault in error.value.faults] == [cause]


def played(start, *levels):
    """The last encounter, and all the events."""
    steps = list(fight(begin(start, limit=25)[0], [captain_for("vectors", x) for x in levels], 1))
    return steps[-1][0], [event for _, events in steps for event in events]


def hazard_rolls(events, name="A"):
    contests = [(one.battle, one.battle.contest) for one in events if isinstance(one, Settled)]
    return [c for b, c in contests if c.choice.place and b.piece(c.actor.piece).name == name]


@pytest.mark.parametrize(("pilot", "crosses"), [(0, False), (8, True)])
def test_a_veteran_goes_round_a_hazard_unless_it_flies_well_enough(pilot, crosses):
    runner = ship("A", (-14, 0), skills={"Pilot": pilot})
    places = [ROCKS | {"radius": 4}, {"name": "Gate", "position": (12, 0)}]
    end, events = played(
        battle(
            runner,
            ship("B", (0, 15), thrust=0),
            places=places,
            goals=[{"reach": "Gate"}, {"survive": 99}],
        ),
        "veteran",
        "rookie",
    )
    assert (end.outcome.ending, bool(hazard_rolls(events))) == ("reach", crosses)


def test_a_veteran_leads_a_worse_pilot_through_the_rocks():
    runner, chaser = ship("A", (-9, 5), skills={"Pilot": 7}), ship("B", (-12, 5), weapons=[BEAM])
    start = battle(runner, chaser, places=[ROCKS | {"radius": 3}], goals=["escape"])
    assert hazard_rolls(played(start, "veteran", "rookie")[1])


def test_a_veteran_that_has_only_to_last_hides_behind_a_body():
    gunship = ship("B", (18, 0), thrust=0, weapons=[BEAM])
    end, _ = played(
        battle(ship("A", (0, 6)), gunship, places=[BODY], goals=[{"survive": 6}]),
        *["veteran"] * 2,
    )
    assert (end.outcome.ending, end.battle.ships[1].seen_by) == ("survive", 1)


@pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
@pytest.mark.parametrize("place", [BODY, CLOUD | {"position": (5, 0), "cover": 6}])
def test_a_captain_finds_a_ship_that_sits_in_hiding(level, place):
    hunter = ship("A", (-15, 0), skills={"Shoot": 12}, weapons=[BEAM])
    start = battle(hunter, ship("B", (5, 0), thrust=0, stress=1), places=[place])
    assert played(start, level, "rookie")[0].outcome.winner == 0


@pytest.mark.parametrize("level", ["rookie", "veteran", "ace"])
def test_a_captain_with_nothing_to_do_does_not_fall_onto_a_moon(level):
    unseen = ship("B", (0, 20), (0.6, 0), thrust=0, signature=-9)
    goals = [{"survive": 12}, {"survive": 99}]
    start = battle(ship("A", (6, 0), delta_v=3), unseen, places=[MOON], goals=goals)
    assert played(start, level, "rookie")[0].battle.ships[1].status == "fighting"


@pytest.mark.parametrize(("x", "rolls"), [(1, True), (3, False)])
def test_T1_ordnance_rolls_only_for_hazards_short_of_its_target(x, rolls):
    ships = ship("A", (0, 0), weapons=[MISSILE]), ship("B", (3.5, 0))
    drill = Drill(*ships, places=[ROCKS | {"position": (x, 0), "radius": 0.2}])
    drill.fly().act("A", "launch").roll(A=4).fly()
    assert (drill.asking == ("hazard", "Missile")) == rolls
