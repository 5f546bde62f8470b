import pytest

from farway.systems.fate.rules.commands import Concede, LetGo
from tests.zones.drill import BEAM, FLAK, MISSILE, TORPEDO, TRACTOR, Drill, ship

PHASED = {"phased": True}


def turns(drill):
    """Who is asked to act in the first exchange, and in which phase."""
    found = []
    while drill.battle.exchange == 1:
        if drill.asking[0] == "action":
            found.append((drill.battle.phase, drill.asking[1]))
        drill.idle()
    return found


def test_F10_ships_act_by_notice_then_pilot_then_scenario_order():
    fleets = (
        [ship("A", 5, skills={"Notice": 1}), ship("B", 5, skills={"Notice": 1, "Pilot": 1})],
        [ship("C", 5, skills={"Notice": 1}), ship("D", 5, skills={"Notice": 2})],
    )
    assert [name for _, name in turns(Drill(*fleets))] == ["D", "B", "A", "C"]


@pytest.mark.parametrize(("dice", "order"), [({"A": 1}, ["A", "B"]), ({"B": 1}, ["B", "A"])])
def test_F10_in_zones_ships_of_equal_skill_act_in_the_order_of_their_rolls(dice, order):
    drill = Drill(ship("A", 5), ship("B", 5)).roll(**dice)
    assert [name for _, name in turns(drill)] == order


def test_F10_each_of_the_crew_acts_and_each_weapon_fires_once():
    crew = [{"name": "Gus", "fate": 0}, {"name": "Hal", "fate": 0}]
    drill = Drill(ship("A", 5, crew=crew, weapons=[BEAM, FLAK]), ship("B", 5))
    drill.orders("A", ("attack", {"weapon": 0}), ("attack", {"weapon": 0})).roll(A=-1)
    # The second order has become impossible, and is asked again.
    assert (drill.ask.crew, [one.weapon for one in drill.choices("attack")]) == (1, [1])
    assert drill.choose("pass").asking == ("action", "B")
    assert len(drill.until("action", "A").choices("attack")) == 2


def test_F10_ordnance_that_is_due_comes_before_movement():
    drill = Drill(ship("A", 1, weapons=[MISSILE]), ship("B", 4)).act("A", "launch")
    assert drill.act("B", "pass").asking[0] == "arrival"


def test_F10_full_defense_gives_plus_two_until_the_ships_next_turn():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, skills={"Notice": 1}))
    assert drill.act("B", "full_defense").act("A", "attack").totals() == [0, 2]
    assert drill.roll().act("B", "pass").act("A", "attack").totals() == [0, 0]


def test_F10_full_defense_ends_with_a_move_and_is_barred_after_one():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5)).act("B", "full_defense")
    assert drill.move("B", 1).act("A", "attack").totals() == [0, 0]
    assert not drill.roll(A=-1).until("action", "B").choices("full_defense")


def test_F10_only_the_pilot_takes_full_defense():
    crew = [{"name": "Gus", "skills": {"Pilot": 4}}, {"name": "Pia", "station": "pilot"}]
    drill = Drill(ship("A", 5, crew=crew), ship("B", 5)).until("action", "A")
    assert not drill.choices("full_defense")
    assert drill.choose("pass").choices("full_defense")


def test_F10_repair_clears_the_lowest_box_once():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5))
    drill.act("A", "attack").roll(A=2).act("B", "repair").roll(B=1)
    assert drill.marked("B") == [2]
    drill.act("A", "attack").roll(A=1).act("B", "repair").roll(B=2)
    assert drill.marked("B") == [2]
    assert not drill.until("action", "B").choices("repair")


def test_F11_three_phases_go_by_their_own_skill_and_the_last_ship_by_ship():
    a = ship("A", 5, weapons=[BEAM], skills={"Pilot": 2, "Shoot": 1, "Notice": 2, "Engineering": 1})
    b = ship("B", 5, weapons=[BEAM], skills={"Pilot": 1, "Shoot": 2, "Notice": 1, "Engineering": 2})
    assert turns(Drill(a, b, options=PHASED)) == [
        ("piloting", "A"), ("piloting", "B"), ("gunnery", "B"), ("gunnery", "A"),
        ("detection", "A"), ("detection", "B"), ("damage_control", "A"), ("damage_control", "B"),
    ]  # fmt: skip


def test_F11_the_highest_skill_may_wait():
    drill = Drill(ship("A", 5, skills={"Pilot": 2}), ship("B", 5), options=PHASED).act("A", "wait")
    assert turns(drill)[:2] == [("piloting", "B"), ("piloting", "A")]


def test_F11_each_earlier_action_costs_one_and_moving_is_none():
    drill = Drill(ship("A", 5, weapons=[BEAM], skills={"Pilot": 3}), ship("B", 5), options=PHASED)
    assert drill.move("A", 1).act("A", "evade").totals() == [3]
    assert drill.roll().act("A", "attack").totals() == [-1, 0]
    assert drill.roll().until("action", "A", 2).choose("evade").totals() == [3]


def test_F11_an_evade_opposes_every_attack_until_the_next_piloting_phase():
    gunners = [ship("A", 5, weapons=[BEAM]), ship("C", 5, weapons=[BEAM])]
    drill = Drill(gunners, ship("B", 5, skills={"Pilot": 1}), options=PHASED)
    drill.act("B", "evade").roll(B=1)
    for name in "AC":
        drill.until("action", name)
        while not drill.choices("attack") or drill.asking[1] != name:
            drill.idle()
        assert (drill.choose("attack").totals(), len(drill.encounter.pending)) == ([0, 2], 1)
        drill.roll()
    drill.until("action", "B", 2).choose("pass")
    assert drill.act("A", "outmaneuver").totals() == [0, 0]


@pytest.mark.parametrize(("dice", "ammo"), [(-1, 2), (0, 1)])
def test_F11_a_launch_is_shoot_against_mediocre(dice, ammo):
    drill = Drill(ship("A", 1, weapons=[MISSILE]), ship("B", 4), options=PHASED)
    drill.act("A", "pass").act("A", "launch").roll(A=dice)
    assert (drill["A"].weapons[0].ammo, len(drill.battle.ordnance)) == (ammo, 2 - ammo)


def test_F11_ordnance_that_arrives_waits_for_the_evades():
    drill = Drill(ship("A", 4, weapons=[TORPEDO]), ship("B", 5), options=PHASED)
    drill.act("A", "pass").act("A", "launch").roll().until("action", "B", 2)
    assert drill.battle.phase == "piloting"
    assert drill.choose("evade").roll(B=3).asking[0] == "arrival"
    assert drill.totals() == [0, 3]


def test_F12_ordnance_runs_out():
    drill = Drill(ship("A", 5, weapons=[{**MISSILE, "ammo": 1}]), ship("B", 5))
    assert not drill.act("A", "launch").roll(Missile=-1).until("action", "A").choices("launch")


def test_F12_point_defense_may_roll_shoot_against_ordnance_only():
    target = ship("B", 5, weapons=[FLAK], skills={"Shoot": 3, "Pilot": 1})
    drill = Drill(ship("A", 5, weapons=[MISSILE, BEAM]), target)
    assert drill.act("A", "launch").choose("point_defense").totals() == [0, 3]
    assert drill.roll(Missile=2).until("action", "B").choices("attack")
    assert drill.act("A", "attack").totals() == [0, 1]


def test_F12_point_defense_covers_a_friend_in_range_once_an_exchange():
    launchers = [ship(name, 4, weapons=[MISSILE], skills={"Notice": 1}) for name in "AC"]
    escorts = [
        ship(name, zone, weapons=[FLAK], skills={"Shoot": 2}) for name, zone in (("E", 5), ("F", 6))
    ]
    drill = Drill(launchers, [ship("B", 5), *escorts]).act("A", "launch", "B")
    assert [drill.name(one.target) for one in drill.choices("cover")] == ["E"]
    assert drill.choose("cover").totals() == [0, 2]
    assert drill.roll().act("C", "launch", "B").asking[0] == "arrival"


@pytest.mark.parametrize(("act", "gunship"), [("point_defense", "B"), ("cover", "E")])
def test_F12_point_defense_is_a_shot_so_it_spends_its_ammo_and_ends_silence(act, gunship):
    quiet = {"weapons": [{**FLAK, "ammo": 1}], "silent": True}
    drill = Drill(ship("A", 4, weapons=[MISSILE]), [ship(name, 5, **quiet) for name in "BE"])
    drill.act("A", "launch", "B").choose(act)
    for name in "BE":
        fired = name == gunship
        assert (drill[name].weapons[0].ammo, drill[name].silent) == (1 - fired, not fired)


@pytest.mark.parametrize(("dice", "left"), [(1, 1), (2, 0)])
def test_F12_a_tie_against_fair_shoots_a_torpedo_down(dice, left):
    drill = Drill(ship("A", 3, weapons=[TORPEDO]), ship("B", 5, weapons=[MISSILE, FLAK, BEAM]))
    drill.act("A", "launch").until("action", "B")
    assert [one.weapon for one in drill.choices("shoot_down")] == [2]
    assert len(drill.choose("shoot_down").roll(B=dice).battle.ordnance) == left


def test_F12_ordnance_in_flight_is_resolved_before_a_defeat():
    drill = Drill(ship("A", 1, weapons=[MISSILE]), ship("B", 4, stress=0)).act("A", "launch")
    assert drill.command(Concede(ship=1)).outcome is None
    assert drill.until("arrival").roll(Missile=1).outcome == (None, "draw")


def test_F12_ordnance_is_lost_when_its_target_leaves():
    drill = Drill(ship("A", 1, weapons=[MISSILE]), ship("B", 4)).act("A", "launch")
    assert (drill.command(Concede(ship=2)).battle.ordnance, drill.outcome) == ({}, (0, "defeat"))


def grappled(goal="defeat"):
    holder = ship("A", 5, weapons=[TRACTOR], skills={"Shoot": 1, "Notice": 1})
    drill = Drill([holder, ship("C", 4)], ship("B", 5), goals=[goal])
    return drill.act("A", "attack", "B").roll()


def test_F13_a_tractor_hit_does_no_harm_and_pins_the_target():
    drill = grappled().until("position").roll(C=4, B=2)
    assert (drill.marked("B"), drill.asking) == ([], ("move", "C"))
    assert not drill.choices("shove", "B")
    assert not drill.idle().until("move", "B").choices("move")


@pytest.mark.parametrize(("dice", "held"), [(0, True), (1, False)])
def test_F13_the_pilot_breaks_free_by_overcoming_the_holders_shoot(dice, held):
    assert bool(grappled().act("B", "break_free").roll(B=dice)["B"].grapple) == held


def test_F13_a_grapple_ends_when_the_holder_lets_go_moves_off_or_is_out():
    assert grappled()["B"].grapple
    assert grappled().command(LetGo(ship=1), seat=0)["B"].grapple is None
    assert grappled().move("A", 1)["B"].grapple is None
    assert grappled().command(Concede(ship=1))["B"].grapple is None


def test_F13_a_ship_still_held_at_the_end_of_the_next_exchange_is_boarded():
    drill = grappled("board").finish()
    assert (drill.outcome, drill.battle.exchange, drill["B"].status) == ((0, "board"), 2, "boarded")
    assert grappled().until("action", exchange=4).outcome is None


def test_F14_an_undetected_ship_cannot_be_attacked_and_is_in_nothing_a_side_gets():
    drill = Drill(ship("A", 1, sensors=1, weapons=[MISSILE]), ship("Lurker", 4))
    assert not drill.until("action", "A").choices("launch")
    assert "Lurker" not in repr((drill.until("position", exchange=2).screen(0), drill.log(0)))


def test_F14_a_ship_that_is_lost_leaves_a_mark_where_it_was_last_seen():
    drill = Drill(ship("A", 1, sensors=1), ship("B", 3)).move("B", 1)
    tokens = [(one.name, one.zone, one.kind) for one in drill.screen(0).board.tokens]
    assert tokens == [("A", 1, "ship"), ("B", 3, "last_seen")]
    assert "band 4" not in " ".join(drill.log(0))
    drill.move("A", 1)
    assert [one.kind for one in drill.screen(0).board.tokens] == ["ship", "ship"]


def test_F14_a_side_attacks_what_any_of_its_ships_detects():
    fleet = [ship("A", 1, sensors=1, weapons=[MISSILE]), ship("Scout", 2)]
    assert Drill(fleet, ship("B", 6)).until("action", "A").choices("launch", "B")
