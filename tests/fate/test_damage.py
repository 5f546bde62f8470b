"""Damage that breaks things (F16), boarding (F17) and weapons of your own (F12)."""

import pytest

from farway.engine import Remove
from farway.scenario import ScenarioError
from farway.systems.fate.rules.gm import AddAspect
from tests.vectors import drill as vectors
from tests.zones.drill import BEAM, FLAK, MISSILE, TRACTOR, Drill, battle, ship

SLOTS = ["mild", "moderate", "severe"]
CREW = [
    {"name": "Gus", "station": "gunner"},
    {"name": "Pia", "station": "pilot", "skills": {"Pilot": 3}},
]


def hurt(system, *severities):
    damage = [{"name": f"{one} harm", "severity": one, "system": system} for one in severities]
    return {"consequences": SLOTS, "damage": damage}


def test_F16_two_systems_are_drawn_and_the_owner_picks_with_the_name():
    seen = set()
    for lot in range(1, 30):
        target = ship("B", 5, stress=0, consequences=["mild"], weapons=[BEAM], crew=CREW)
        drill = Drill(ship("A", 5, weapons=[BEAM], skills={"Notice": 1}), target)
        drill.act("A", "attack").roll(A=4).answer((lot,))
        drawn = list(dict.fromkeys(one.system for one in drill.ask.choices))
        assert (drill.ask.side, len(drawn)) == (1, 2)
        drill.answer((2, "Ouch"))
        assert [(one.name, one.system) for one in drill["B"].aspects] == [("Ouch", drawn[1])]
        seen.update(drawn)
    assert seen == {"drive", "sensors", "weapon", "crew"}


@pytest.mark.parametrize(("severity", "less"), [("mild", 1), ("moderate", 2)])
def test_F16_each_system_hinders_its_own_rolls(severity, less):
    def a(system, **more):
        sheet = {"weapons": [BEAM, FLAK], **hurt(system, severity), **more}
        return Drill(ship("A", 5, **sheet), ship("B", 5, weapons=[BEAM]))

    assert a("drive").totals() == [-less, 0]
    assert a("drive").act("B", "attack").totals() == [0, -less]
    assert a("drive").act("A", "attack").totals() == [0, 0]
    assert a("Beam").act("A", "attack", weapon=0).totals() == [-less, 0]
    assert a("Beam").act("A", "attack", weapon=1).totals() == [0, 0]
    assert a("sensors").act("A", "jam").totals() == [-less]
    assert a("Pia", crew=CREW).totals() == [3 - less, 0]
    assert a("Pia", crew=CREW).orders("A", "attack", "pass").totals() == [0, 0]


@pytest.mark.parametrize(
    ("severities", "thrust"), [(["mild"], 2), (["moderate"], 1), (["mild", "moderate"], 0)]
)
def test_F16_a_damaged_drive_loses_thirds_of_its_thrust(severities, thrust):
    fight = vectors.battle(
        vectors.ship("A", (0, 0), thrust=3, **hurt("drive", *severities)), vectors.ship("B", (9, 0))
    )
    assert fight.ships[1].most_burn() == thrust


def test_F16_a_ship_adrift_cannot_move_and_is_mediocre_to_hit():
    drill = Drill(
        ship("A", 5, skills={"Pilot": 4}, **hurt("drive", "severe")), ship("B", 5, weapons=[BEAM])
    )
    assert drill.roll().asking == ("move", "B")
    drill.act("B", "attack")
    assert (drill.totals(), len(drill.encounter.pending)) == ([0, 0], 1)


@pytest.mark.parametrize(("severity", "reach"), [("mild", 4), ("moderate", 2), ("severe", 0)])
def test_F16_damaged_sensors_see_less_far(severity, reach):
    fleet = [ship("Near", 2 + reach), ship("Far", 3 + reach)]
    assert Drill(ship("A", 2, **hurt("sensors", severity)), fleet).sees(0) == ["A", "Near"]


def test_F16_wrecked_sensors_see_only_to_close_on_a_diagram():
    fleet = [vectors.ship("Near", (4, 0)), vectors.ship("Far", (5, 0))]
    assert vectors.Drill(vectors.ship("A", (0, 0), **hurt("sensors", "severe")), fleet).sees(0) == [
        "A",
        "Near",
    ]


def test_F16_a_wrecked_weapon_cannot_fire_even_in_defense():
    drill = Drill(
        ship("A", 5, weapons=[FLAK], **hurt("Flak", "severe")), ship("B", 5, weapons=[MISSILE])
    )
    assert not drill.until("action", "A").choices("attack")
    assert drill.act("B", "launch").parts(1) == {"Pilot": 0}


def test_F16_a_character_who_is_down_takes_no_turns_and_another_flies():
    drill = Drill(ship("A", 5, crew=CREW, **hurt("Pia", "severe")), ship("B", 5))
    assert drill.totals() == [0, 0]
    assert [ask.crew for ask in drill.until("action", "A").encounter.pending] == [0]


@pytest.mark.parametrize(("order", "system"), [("jury_rig", "drive"), ("treat", "Pia")])
@pytest.mark.parametrize(("dice", "position"), [(3, 1), (4, 3)])
def test_F16_mending_is_against_the_severity_and_leaves_the_slot_filled(
    order, system, dice, position
):
    drill = Drill(ship("A", 5, crew=CREW, **hurt(system, "moderate")), ship("B", 5))
    drill.orders("A", order, "pass").roll(A=dice)
    assert drill.until("position").totals()[0] == position
    assert drill["A"].free_slots() == ["mild", "severe"]


def test_F16_a_file_must_name_a_system_that_the_ship_has():
    with pytest.raises(ScenarioError, match=r'no "driev"\. Did you mean "drive"'):
        battle(ship("A", 5, **hurt("driev", "mild")), ship("B", 5))


def called(target, dice):
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, stress=0, weapons=[BEAM], **target))
    assert drill.act("A", "called_shot").totals() == [-2, 0]
    return drill.roll(A=dice)


def test_F15_a_called_shots_attacker_picks_what_is_damaged():
    drill = called({"consequences": ["mild"]}, 3)
    assert (drill.ask.side, [one.system for one in drill.ask.choices]) == (
        0,
        ["drive", "sensors", "weapon"],
    )
    assert drill.choose("aim", system="weapon").ask.side == 1
    assert drill.answer(0)["B"].damage("weapon", 0) == 1


def test_F15_a_called_shot_may_cripple_a_ship_that_it_would_take_out():
    assert called({}, 3).choose("cripple").answer(0)["B"].adrift
    assert called({}, 3).choose("finish")["B"].status == "taken_out"


def held(defenders, **attackers):
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1, "Fight": 2}, **attackers)
    drill = Drill(holder, ship("B", 5, skills=defenders), goals=["board"])
    return drill.act("A", "attack").roll()


def test_F17_a_ship_with_nobody_to_fight_is_boarded():
    assert held({"Fight": 0}).finish().outcome == (0, "board")


def test_F17_three_victories_take_the_ship_and_style_counts_two():
    drill = held({"Fight": 2}).until("board")
    assert drill.battle.exchange == 2
    assert drill.roll(A=3).until("board").roll().until("board").outcome is None
    assert drill.roll(A=1).outcome == (0, "board")


def test_F17_more_marines_are_worth_one():
    assert held({"Fight": 2}, marines=1).until("board").totals() == [3, 2]


def test_F17_beaten_boarders_lose_the_hold():
    drill = held({"Fight": 2}).until("board").roll(B=3).until("board").roll(B=1)
    assert (drill["B"].boarders, drill["B"].grapple, drill.outcome) == (None, None, None)


def test_F17_an_order_helps_in_the_fight_aboard():
    drill = held({"Fight": 2}).until("board").roll().act("B", "repel").roll()
    assert drill.until("board").totals() == [2, 3]


@pytest.mark.parametrize(("dice", "outcome"), [(0, None), (1, (0, "board"))])
def test_F17_a_party_crosses_to_a_ship_adrift_against_average(dice, outcome):
    drill = Drill(ship("A", 5), ship("B", 5, **hurt("drive", "severe")), goals=["board"])
    assert drill.act("A", "cross").roll(A=dice).outcome == outcome
    assert not Drill(ship("A", 5), ship("B", 5)).until("action", "A").choices("cross")


def test_F17_on_a_diagram_a_party_crosses_at_proximity_with_matched_velocity():
    def offered(gap, speed):
        drill = vectors.Drill(
            vectors.ship("A", (0, 0)), vectors.ship("B", (gap, -speed), (0, speed))
        )
        return bool(drill.until("action", "A").choices("cross"))

    assert [offered(1, 0), offered(1.1, 0), offered(0.5, 0.6)] == [True, False, False]


@pytest.mark.parametrize(("goal", "outcome"), [("board", None), ("defeat", (0, "defeat"))])
def test_F17_a_boarders_shot_may_cripple_a_ship_that_it_would_take_out(goal, outcome):
    prize = ship("B", 5, stress=1, weapons=[BEAM])
    drill = Drill(ship("A", 5, weapons=[BEAM]), prize, goals=[goal]).act("A", "attack").roll(A=2)
    assert drill.outcome == outcome
    if outcome is None:
        assert [one.system for one in drill.choices("cripple")] == ["drive", "weapon"]
        assert drill.choose("cripple", system="weapon").idle()["B"].damage("weapon", 0) == 3


def test_F13_a_grappled_ship_cannot_shove_its_holder_away():
    fleet = [ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1, "Notice": 1}), ship("C", 4)]
    drill = Drill(fleet, ship("B", 5)).act("A", "attack").roll().until("position").roll(B=4)
    assert {drill.name(one.target) for one in drill.until("move", "B").choices("shove")} == {"C"}


def test_F17_boarders_give_up_with_their_ship():
    fleet = [ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1, "Notice": 1}), ship("C", 4)]
    drill = (
        Drill(fleet, ship("B", 5, skills={"Fight": 1}), goals=["board"]).act("A", "attack").roll()
    )
    drill.until("board").command(Remove(ship=1))
    assert (drill["B"].boarders, drill.asking[0]) == (None, "position")


def test_F12_a_weapon_may_give_its_range_and_skills():
    lance = {**BEAM, "range": [3, 4], "skill": "lore", "defend": "Engineering"}
    fleet = [
        ship(f"B{gap}", 1 + gap, skills={"Engineering": 1, "Pilot": 4}) for gap in (2, 3, 4, 5)
    ]
    drill = Drill(ship("A", 1, weapons=[lance], skills={"Lore": 3, "Notice": 1}), fleet).until(
        "action", "A"
    )
    assert [drill.name(one.target) for one in drill.choices("attack")] == ["B3", "B4"]
    drill.choose("attack")
    assert (drill.parts(), drill.parts(1)) == ({"Lore": 3}, {"Engineering": 1})


def test_F12_on_a_diagram_a_weapons_range_is_a_list_of_bands():
    gun = {**BEAM, "range": ["Close", "very long"]}
    fleet = [vectors.ship(f"B{gap}", (gap, 0)) for gap in (3, 8, 30)]
    drill = vectors.Drill(vectors.ship("A", (0, 0), weapons=[gun]), fleet).until("action", "A")
    assert [drill.name(one.target) for one in drill.choices("attack")] == ["B3", "B30"]


@pytest.mark.parametrize(("burn", "difficulty"), [(0.49, 1), (0.5, 2)])
def test_V7_a_burn_must_be_a_half_to_spoil_an_aim(burn, difficulty):
    drill = vectors.Drill(vectors.ship("A", (0, 0), weapons=[BEAM]), vectors.ship("B", (3, 0)))
    contest = drill.fly(B=(0, burn)).act("A", "attack").battle.contest
    assert sum(part.value for part in contest.difficulty) == difficulty


@pytest.mark.parametrize(
    ("size", "gap", "fires"), [(2, 0.05, False), (1, 0.05, True), (2, 0.5, True)]
)
def test_V7_point_defense_cannot_bear_on_a_much_smaller_ship_at_contact(size, gap, fires):
    drill = vectors.Drill(
        vectors.ship("A", (0, 0), size=size, weapons=[FLAK]), vectors.ship("B", (gap, 0))
    )
    assert bool(drill.until("action", "A").choices("attack")) == fires


def test_F16_a_ship_adrift_cannot_jink_or_line_up():
    drill = Drill(ship("A", 5, weapons=[BEAM], **hurt("drive", "severe")), ship("B", 5))
    assert not drill.until("action", "A").choices("jink") + drill.choices("line_up")


def test_F16_a_system_that_is_wrecked_is_not_damaged_again():
    drill = called(hurt("drive", "severe"), 3).answer(0)
    assert [one.system for one in drill.ask.choices] == ["sensors", "weapon"]


def test_F15_all_the_consequences_of_a_called_shot_land_where_it_was_aimed():
    target = ship("B", 5, stress=0, weapons=[BEAM], consequences=["mild", "mild"])
    drill = Drill(ship("A", 5, weapons=[BEAM | {"rating": 2}]), target).act("A", "called_shot")
    drill.roll(A=3).choose("aim", system="weapon").answer(0).answer(0)
    assert [one.system for one in drill["B"].aspects] == ["weapon", "weapon"]


def test_F17_a_defender_who_is_down_cannot_fight():
    crew = [{"name": "Sarge", "skills": {"Fight": 4}}, {"name": "Cook"}]
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1})
    drill = Drill(holder, ship("B", 5, crew=crew, **hurt("Sarge", "severe")), goals=["board"])
    assert drill.act("A", "attack").roll().finish().outcome == (0, "board")
    assert drill.battle.exchange == 2


@pytest.mark.parametrize(("marines", "totals"), [(1, [1, 1]), (2, [0, 1]), (3, [0, 2])])
def test_F17_only_the_side_with_more_marines_gains(marines, totals):
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1}, marines=2)
    drill = Drill(holder, ship("B", 5, skills={"Fight": 1}, marines=marines), goals=["board"])
    assert drill.act("A", "attack").roll().until("board").totals() == totals


def test_F16_wrecked_sensors_neither_lock_nor_jam():
    drill = Drill(ship("A", 5, **hurt("sensors", "severe")), ship("B", 5)).until("action", "A")
    assert drill.choices("bluff")
    assert not drill.choices("lock") + drill.choices("jam")


def test_F16_a_ship_adrift_cannot_break_free_but_a_wrecked_tractor_lets_go():
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1}, consequences=SLOTS)
    drill = Drill(holder, ship("B", 5, **hurt("drive", "severe"))).act("A", "attack").roll()
    assert drill.until("action", "B")["B"].grapple
    assert not drill.choices("break_free")
    drill.command(AddAspect(ship=1, name="Slag", kind="severe", system="Tractor"))
    assert drill["B"].grapple is None


def test_F17_a_boarders_ordnance_cannot_cripple():
    drill = Drill(ship("A", 5, weapons=[MISSILE]), ship("B", 5, stress=1), goals=["board"])
    assert drill.act("A", "launch").roll(Missile=2)["B"].status == "taken_out"


def test_F17_no_second_party_crosses_and_beaten_boarders_are_cast_off():
    prize = vectors.ship("B", (0.5, 0), skills={"Fight": 3})
    drill = vectors.Drill(vectors.ship("A", (0, 0)), prize).act("A", "dock").roll(A=2)
    assert drill.until("board").roll().until("action", "A")["B"].dock
    assert not drill.choices("cross")
    assert drill.until("board").roll()["B"].dock is None


def test_F17_a_docked_ship_may_rally_before_the_boarders_cross():
    prize = vectors.ship("B", (0.5, 0), skills={"Fight": 3})
    drill = vectors.Drill(vectors.ship("A", (0, 0)), prize).act("A", "dock").roll(A=2)
    assert drill.until("action", "B").choices("repel")


def test_F17_beaten_boarders_do_not_end_another_ships_hold():
    holder = ship("C", 5, weapons=[TRACTOR], skills={"Shoot": 1, "Notice": 2})
    prize = ship("B", 5, skills={"Fight": 2}, **hurt("drive", "severe"))
    drill = Drill([holder, ship("A", 5, skills={"Notice": 1})], prize)
    drill.act("C", "attack").roll().act("A", "cross").roll(A=1)
    drill.until("board").roll(B=3).until("board").roll(B=3)
    assert (drill["B"].boarders, drill["B"].grapple.holder) == (None, drill["C"].id)


def test_F17_beaten_boarders_do_not_cast_off_another_ship():
    docker = vectors.ship("C", (0, 0), skills={"Notice": 2})
    fleet = [docker, vectors.ship("A", (1, 0), skills={"Notice": 1})]
    drill = vectors.Drill(fleet, vectors.ship("B", (0.5, 0), skills={"Fight": 3}))
    drill.act("C", "dock", "B").roll(C=2).act("A", "cross").roll(A=3)
    drill.until("board").roll().until("board").roll()
    assert (drill["B"].boarders, drill["B"].dock.partner) == (None, drill["C"].id)
