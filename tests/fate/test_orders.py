"""Orders and their edges (F10, F11, F15), with sums worked out from the rule."""

import pytest

from farway.engine import Illegal
from farway.systems.fate.rules.turns import TakeStation
from tests.vectors import drill as vectors
from tests.zones.drill import BEAM, MISSILE, TRACTOR, Drill, ship

CREW = [
    {"name": "Gus", "station": "gunner", "skills": {"Shoot": 2}},
    {"name": "Pia", "station": "helm", "skills": {"Pilot": 2}},
    {"name": "Eng", "station": "mechanic", "skills": {"Engineering": 2}},
    {"name": "Sam", "station": "science", "skills": {"Notice": 2}},
    {"name": "Doc", "station": "doctor", "skills": {"Science": 2, "Lore": 1}},
    {"name": "Cap", "station": "captain", "skills": {"Rapport": 2, "Deceive": 1}},
]
NAMES = [one["name"] for one in CREW]


def crewed(b=None, a=None, **more):
    ours = ship("A", 5, crew=CREW, weapons=[BEAM], **(a or {}))
    return Drill(ours, ship("B", 5, **{"weapons": [BEAM], **(b or {})}), **more)


def give(drill, **orders):
    return drill.orders("A", *[orders.get(name, "pass") for name in NAMES])


def stakes(drill):
    found = drill.battle.contest.stakes
    return [sum(part.value for part in parts) for parts in (found.weapon, found.armor)]


def test_F10_a_whole_crew_is_asked_at_once():
    drill = crewed().until("action", "A")
    assert [ask.crew for ask in drill.encounter.pending] == list(range(6))


def test_F10_support_is_carried_out_first_and_guns_last():
    drill = give(crewed(), Gus="attack", Sam="lock", Cap=("direct", {"mate": 3}))
    rolled = []
    while drill.asking != ("action", "B"):
        if drill.battle.contest:
            rolled.append(drill.battle.contest.choice.act)
        drill.idle()
    assert list(dict.fromkeys(rolled)) == ["direct", "lock", "attack"]


def test_F10_same_again_is_each_characters_last_order():
    drill = give(crewed(), Gus="attack", Eng="power_guns").until("action", "A", 2)
    prompts = drill.screen(0).prompts
    again = [
        ask.choices[p.again.answer].act
        for ask, p in zip(drill.encounter.pending, prompts, strict=True)
    ]
    assert again == ["attack", "pass", "power_guns", "pass", "pass", "pass"]


@pytest.mark.parametrize(
    ("sheet", "actions"),
    [({"size": -1}, 1), ({"size": 1}, 2), ({"size": 5}, 3), ({"actions": 4}, 4)],
)
def test_F10_a_ship_with_no_named_crew_acts_by_its_size(sheet, actions):
    drill, taken = Drill(ship("A", 5, **sheet), ship("B", 5)).until("action", "A"), 0
    while drill.asking == ("action", "A"):
        drill.choose("pass")
        taken += 1
    assert taken == actions


def test_F11_everyone_aboard_has_a_turn_in_the_last_phase():
    drill = crewed(options={"phased": True})
    while drill.battle.phase != "damage_control":
        drill.idle()
    assert [ask.crew for ask in drill.encounter.pending] == list(range(6))
    assert drill.choices("brace")
    assert not drill.choices("lock")


def test_F11_an_edge_lasts_until_its_phase_comes_round():
    drill = crewed(options={"phased": True})
    while drill.battle.phase != "detection":
        drill.idle()
    drill.choose("lock").roll(A=1)
    while drill.battle.phase != "gunnery":
        drill.idle()
    assert drill.choose("attack").parts() == {"Shoot": 2, "Sensor lock": 1}
    while drill.battle.phase != "detection":
        drill.idle()
    assert drill["B"].effects == ()


@pytest.mark.parametrize(("dice", "edge"), [(-1, 0), (0, 1), (2, 1), (3, 2)])
def test_F15_a_tie_or_a_success_gives_one_and_style_two(dice, edge):
    drill = give(crewed(), Eng="power_screens").roll(A=dice).act("B", "attack")
    assert stakes(drill) == [0, edge]


def test_F15_an_edge_lasts_until_the_ships_next_turn():
    drill = give(crewed(), Eng="power_drive").roll().until("position")
    assert drill.parts() == {"Pilot": 2, "Power to the drive": 1}
    assert drill.until("action", "A")["A"].effects == ()


def test_F15_jink_helps_the_defense_and_spoils_the_ships_own_aim():
    drill = give(crewed(), Gus="attack", Pia="jink").roll(A=3)
    assert drill.totals() == [1, 0]
    assert drill.roll(A=-1).until("action", "B").choose("attack").totals() == [0, 4]


def test_F15_line_up_is_against_the_targets_pilot_and_helps_only_its_own_ship():
    fleet = [ship("A", 5, crew=CREW, weapons=[BEAM]), ship("C", 5, weapons=[BEAM])]
    drill = give(Drill(fleet, ship("B", 5, skills={"Pilot": 3})), Gus="attack", Pia="line_up")
    assert drill.battle.contest.shifts() == -1
    assert drill.roll(A=1).totals() == [3, 3]
    assert drill.roll(A=-1).act("C", "attack").totals() == [0, 3]


def test_F15_a_lock_helps_the_whole_side():
    fleet = [ship("A", 5, crew=CREW), ship("C", 5, weapons=[BEAM])]
    drill = give(Drill(fleet, ship("B", 5, skills={"Notice": 1})), Sam="lock").roll(A=4)
    assert drill.act("C", "attack").totals() == [2, 0]


def test_F15_a_sides_edges_move_one_number_by_two_at_most():
    drill = give(crewed(), Gus="attack", Pia="line_up", Sam="lock").roll(A=1).roll(A=4)
    assert drill.parts() == {
        "Shoot": 2,
        "Lined up": 2,
        "Sensor lock": 2,
        "Edges count for 2 at most": -2,
    }


def test_F15_jamming_comes_off_attacks_and_launches():
    drill = give(crewed({"weapons": [MISSILE]}), Sam="jam").roll(A=4).act("B", "launch")
    assert drill.parts() == {"Shoot": 0, "Jammed": -2}


@pytest.mark.parametrize(("notice", "sensors", "difficulty"), [(1, 3, 3), (4, 3, 4)])
def test_F15_jamming_is_against_notice_or_the_sensors_if_higher(notice, sensors, difficulty):
    drill = give(crewed({"skills": {"Notice": notice}, "sensors": sensors}), Sam="jam")
    assert drill.battle.contest.shifts() == 2 - difficulty


def test_F15_jinking_and_jamming_share_one_limit():
    drill = give(crewed(), Pia="jink", Sam="jam").roll(A=3).roll(A=1).act("B", "attack")
    assert drill.totals() == [-1, 3]


def test_F10_full_defense_comes_off_the_ships_own_attacks_and_shares_the_limit():
    drill = give(crewed(), Gus="attack", Pia="full_defense", Sam="jam").roll(A=4)
    assert drill.totals() == [0, 0]
    assert drill.roll(A=-1).act("B", "attack").totals() == [-2, 2]


def test_F15_each_bluff_that_works_makes_the_next_harder():
    drill = give(crewed(), Cap="bluff")
    assert drill.battle.contest.shifts() == 2
    assert give(drill.roll(), Cap="bluff").battle.contest.shifts() == 1


def test_F5_a_ship_holds_one_boost_at_a_time():
    drill = crewed({"size": 1, "weapons": [BEAM, {**BEAM, "name": "Other"}]})
    drill.act("B", "attack").roll(B=-4).act("B", "attack").roll(B=-4)
    assert drill.until("position").boosts("A") == 1


def test_F15_power_goes_to_one_system_at_a_time():
    drill = give(crewed(), Gus="attack", Eng="power_guns", Sam="power_screens").roll()
    assert (drill.asking, drill.ask.crew) == (("action", "A"), 3)
    assert not [one for one in drill.ask.choices if one.act.startswith("power")]
    assert stakes(drill.choose("pass")) == [1, 0]


def test_F15_a_crewmates_order_is_shown_as_taken():
    drill = crewed().orders("A", "pass", "pass", "power_guns")
    taken = [one for one in drill.screen(0).prompts[0].options if one.answer is None]
    assert {one.detail for one in taken} == {"Eng is seeing to that"}
    assert len(taken) == 3


def test_F15_power_to_the_drive_adds_half_its_edge_to_thrust():
    drill = vectors.Drill(vectors.ship("A", (0, 0), thrust=2), vectors.ship("B", (9, 0)))
    assert drill.act("A", "power_drive").roll(A=2).until("burn", "A").ask.bounds == (2.5,)


def test_F15_direct_helps_one_crewmates_next_order_with_a_stand_in_for_command():
    drill = give(crewed(), Gus="attack", Sam="jam", Cap=("direct", {"mate": 3}))
    assert drill.parts() == {"Rapport": 2}
    assert drill.roll().parts() == {"Notice": 2, "Directed": 1}
    assert drill.roll().parts() == {"Shoot": 2}
    assert drill["A"].effects == ()


def test_F15_a_bluff_is_against_will_and_comes_off_flying():
    drill = give(crewed({"skills": {"Command": 3}}), Cap="bluff")
    assert drill.battle.contest.shifts() == -1
    assert drill.roll(A=1).until("position").parts(1) == {"Pilot": 0, "Bluffed": -1}


def test_F15_bracing_comes_off_one_hit():
    drill = give(crewed({"actions": 2, "weapons": [BEAM, {**BEAM, "name": "Other"}]}), Doc="brace")
    assert drill.parts() == {"Science": 2}
    assert drill.roll().act("B", "attack").roll(B=4).marked("A") == [1]
    assert stakes(drill.act("B", "attack")) == [0, 0]


def test_F15_an_order_aimed_at_an_enemy_ends_silence():
    drill = vectors.Drill(vectors.ship("A", (0, 0), silent=True), vectors.ship("B", (9, 0)))
    assert not drill.act("A", "jam")["A"].silent


HURT = {"consequences": ["moderate"], "damage": [{"name": "Holed", "severity": "moderate"}]}


def test_F15_only_a_badly_hurt_ship_can_be_told_to_surrender():
    mild = {"consequences": ["mild"], "damage": [{"name": "Dent"}]}
    assert not crewed(mild).until("action", "A").choices("demand_surrender")
    drill = give(crewed(HURT | {"skills": {"Will": 1}}), Cap="demand_surrender")
    assert drill.battle.contest.shifts() == -1
    assert drill.roll(A=1).choose("yield")["B"].status == "conceded"


@pytest.mark.parametrize(("fate", "left", "boosts"), [(2, 1, 0), (0, 0, 1)])
def test_F15_to_fight_on_costs_a_point_or_a_boost(fate, left, boosts):
    drill = give(crewed(HURT | {"fate": fate}), Cap="demand_surrender").roll().choose("defy")
    assert (drill["B"].in_play, drill["B"].crew[0].fate, drill.boosts("A")) == (True, left, boosts)


def test_F15_a_character_who_takes_a_station_swaps_with_its_holder():
    drill = crewed().until("action", "A").command(TakeStation(ship=1, crew=2, station="pilot"), 0)
    assert [one.station for one in drill["A"].crew][:3] == ["gunner", "engineer", "pilot"]
    assert drill["A"].pilot() == 2
    with pytest.raises(Illegal, match="as their turn begins"):
        drill.until("action", "B").command(TakeStation(ship=1, crew=2, station="gunner"), 0)


def test_F15_a_scenario_may_name_its_own_command_skill():
    crew = [{"name": "Cap", "skills": {"Swagger": 3, "Rapport": 4}}, {"name": "Mate"}]
    drill = Drill(ship("A", 5, crew=crew), ship("B", 5), options={"skills": {"Command": "Swagger"}})
    assert drill.orders("A", "bluff", "pass").parts() == {"Command": 3}


def test_F15_each_prompt_leads_with_the_characters_best_orders():
    prompts = crewed().until("action", "A").screen(0).prompts
    assert prompts[0].best[0].label == "Fire Beam at B"
    assert {one.label for one in prompts[2].best} == {
        f"Power to the {to}" for to in ("drive", "guns", "screens")
    }
    best = [one for prompt in prompts for one in prompt.best]
    assert all(one.detail for one in best)
    # A Scan is against ships that are not known, so it has no one chance.
    assert {one.label for one in best if one.chance is None} <= {"Full defense", "Scan"}
    assert prompts[2].best[0].chance == pytest.approx(
        50 / 81
    )  # Fair against Fair, and a tie will do.


@pytest.mark.parametrize(
    ("more", "friend", "offered"),
    [
        ({}, False, set()),
        ({}, True, {"lock"}),
        ({"actions": 2}, False, {"lock", "line_up", "power_guns"}),
        ({"crew": CREW}, False, {"lock", "line_up", "power_guns"}),
    ],
)
def test_F15_an_edge_to_a_shot_is_offered_only_if_someone_could_fire_with_it(more, friend, offered):
    fleet = [ship("A", 5, weapons=[BEAM], **more), *[ship("C", 5, weapons=[BEAM])] * friend]
    drill = Drill(fleet, ship("B", 5)).until("action", "A")
    assert set(filter(drill.choices, ("lock", "line_up", "power_guns"))) == offered


def test_F15_a_ship_gives_each_order_once_an_exchange():
    drill = Drill(ship("A", 5, actions=3), ship("B", 5)).act("A", "jam").roll()
    assert drill.asking == ("action", "A")
    assert (bool(drill.choices("jam")), bool(drill.choices("lock"))) == (False, True)


def test_F15_a_bluff_that_fails_makes_the_next_no_harder():
    drill = give(crewed(), Cap="bluff").roll(A=-3)
    assert give(drill, Cap="bluff").battle.contest.shifts() == 2


@pytest.mark.parametrize(("size", "difficulty"), [(-1, 2), (2, 6)])
def test_F15_a_larger_ship_is_two_harder_to_cow_for_each_step(size, difficulty):
    drill = give(crewed(HURT | {"size": size}), Cap="demand_surrender")
    assert drill.battle.contest.shifts() == 2 - difficulty


@pytest.mark.parametrize(("pilot", "difficulty"), [(0, 3), (4, 4)])
def test_F15_line_up_is_against_the_pilot_or_the_geometry_if_harder(pilot, difficulty):
    """V7: Average, and 2 more at Long."""
    target = vectors.ship("B", (15, 0), skills={"Pilot": pilot})
    drill = vectors.Drill(vectors.ship("A", (0, 0), weapons=[BEAM], actions=2), target)
    assert drill.act("A", "line_up").battle.contest.shifts() == -difficulty


def test_F15_a_hazard_uses_up_bracing():
    rocks = {"name": "Rocks", "kind": "debris", "zone": 4}
    drill = Drill(ship("A", 3), ship("B", 6), places=[rocks]).act("A", "brace").roll(A=2)
    drill.until("position").roll(A=4).move("A", 1).roll()
    assert (drill.marked("A"), drill["A"].effects) == ([2], ())


def test_F15_an_order_that_could_do_nothing_is_not_offered():
    drill = Drill(ship("A", 5, crew=CREW[:2], weapons=[MISSILE, TRACTOR]), ship("B", 5))
    drill.until("action", "A")
    assert drill.choices("attack")
    assert not drill.choices("power_guns") + drill.choices("called_shot")
    assert [one.mate for one in drill.choices("direct")] == [1]


def test_F11_nobody_jinks_in_phased_play():
    drill = crewed(options={"phased": True}).until("action", "A")
    assert (bool(drill.choices("evade")), drill.choices("jink")) == (True, [])
