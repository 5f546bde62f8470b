import pytest

from farway.engine import Edit, Illegal
from farway.systems.fate.rules.commands import Concede
from tests.vectors.drill import BEAM, FLAK, MISSILE, Drill, ship

SHEET = {"class": "Cutter", "size": 1, "aspects": ["First", "Second"], "weapons": [BEAM]}


def watch(distance, watcher=None, **more):
    return Drill(ship("A", (0, 0), **watcher or {}), ship("B", (distance, 0), **more))


def drag(drill, name, x):
    return drill.command(Edit(ship=drill[name].id, path=("position",), value=(float(x), 0.0)))


def known(drill):
    seen = drill.seen(0, "B")
    boxes = drill.screen(0).cards[1].boxes
    return seen.name, seen.ship_class, len(seen.aspects), len(seen.weapons), len(boxes)


@pytest.mark.parametrize(
    ("distance", "shown"),
    [
        (33, ("Contact 2", "", 0, 0, 0)),
        (32, ("Contact 2", "Cutter", 0, 0, 0)),
        (20, ("B", "Cutter", 1, 0, 0)),
        (10, ("B", "Cutter", 2, 1, 8)),
    ],
)
def test_V3_sensors_show_more_as_the_range_falls(distance, shown):
    assert known(watch(distance, **SHEET)) == shown


def test_V3_the_crew_and_the_fuel_show_only_within_close():
    def card(distance):
        return watch(distance, skills={"Shoot": 4}, delta_v=7).screen(0).cards[1]

    assert [(one.label, one.value) for one in card(4).gauges] == [("Delta-v", 7)]
    assert [one.label for one in card(4).crew[0].values] == ["Shoot"]
    assert (card(5).gauges, [one.label for one in card(5).crew[0].values]) == ((), ["Pilot"])


def test_V3_a_side_keeps_the_build_that_it_has_learned_but_not_the_damage():
    assert known(drag(watch(10, **SHEET), "B", 50)) == ("B", "Cutter", 2, 1, 0)


def test_V3_odds_assume_a_fair_pilot_until_it_is_seen_to_roll():
    drill = watch(8, {"weapons": [BEAM]}, skills={"Pilot": 5}).fly()
    assert drill.seen(0, "B").crew[0].skills["Pilot"] == 2
    assert drill.act("A", "attack", "B").roll().seen(0, "B").crew[0].skills["Pilot"] == 5


@pytest.mark.parametrize(
    ("distance", "seat", "said"), [(8, 0, True), (4, 0, False), (8, None, False)]
)
@pytest.mark.parametrize("target", [{}, {"fixed": True, "armor": 2}])
def test_V3_odds_beyond_close_say_that_they_are_a_guess(distance, seat, said, target):
    drill = watch(distance, {"weapons": [BEAM]}, **target).fly()
    [shot] = [one for one in drill.screen(seat).prompts[0].options if one.menu == ("Beam",)][:1]
    assert ("Odds are a guess" in shot.detail) == said


@pytest.mark.parametrize(("distance", "dice", "said"), [(8, 15, True), (4, 1, False)])
def test_V3_an_unknown_crew_is_taken_for_fair_at_what_an_order_must_beat(distance, dice, said):
    drill = watch(distance, skills={"Will": 4}).fly()
    [bluff] = [one for one in drill.screen(0).prompts[0].options if one.menu == ("Bluff",)]
    # Untrained, it takes dice of +2 against Fair, and of +4 against Great.
    assert (bluff.chance, "a guess" in bluff.detail) == (pytest.approx(dice / 81), said)


@pytest.mark.parametrize(
    ("more", "sensors", "limit"),
    [
        ({"signature": -1}, 3, 32),
        ({"size": -2}, 3, 20),
        ({"signature": -1, "silent": True}, 3, 10),
        ({"signature": -9}, 3, 4),
        ({"signature": -3}, 5, 32),
        ({"signature": 0}, 1, 20),
    ],
)
def test_V11_detection_by_signature_and_sensors(more, sensors, limit):
    assert watch(limit, {"sensors": sensors}, **more).seen(0, "B")
    assert not watch(limit + 0.1, {"sensors": sensors}, **more).seen(0, "B")


def test_V11_signature_0_is_seen_at_any_range():
    assert watch(90_000).seen(0, "B")


def test_V11_silence_hides_a_ship_and_leaves_a_mark_until_it_burns():
    drill = watch(25).fly().act("B", "rig_silent")
    assert [(one.kind, one.position) for one in drill.screen(0).board.craft][1:] == [
        ("last_seen", (25, 0))
    ]
    assert not drill.fly().seen(0, "B")
    drill.fly(B=(0, 1))
    assert [(one.kind, one.trail) for one in drill.screen(0).board.craft][1:] == [("ship", ())]


@pytest.mark.parametrize("act", ["attack", "launch", "drone"])
def test_V11_a_shot_or_a_launch_ends_silence(act):
    drill = watch(15, silent=True, weapons=[BEAM, MISSILE], drones={"sensor": 1}).fly()
    assert not drill.act("B", act)["B"].silent


@pytest.mark.parametrize(
    ("distance", "dice", "found"), [(32, 4, True), (32, 3, False), (33, 4, False)]
)
def test_V11_a_scan_finds_a_hidden_ship_against_2_less_its_signature(distance, dice, found):
    drill = watch(distance, silent=True).fly().act("A", "scan").roll(A=dice)
    assert bool(drill.seen(0, "B")) == found


def test_V11_a_scan_lasts_until_the_end_of_the_next_exchange():
    drill = watch(30, silent=True).fly().act("A", "scan").roll(A=4)
    assert drill.fly().seen(0, "B")
    assert not drill.until("burn").seen(0, "B")


def test_V11_a_scan_shows_a_contact_as_if_two_bands_nearer():
    drill = watch(30, **SHEET).fly().act("A", "scan_contact", "B").roll(A=1)  # Against 2 - 1.
    assert known(drill) == ("B", "Cutter", 2, 1, 8)
    assert known(drill.fly().until("burn")) == ("B", "Cutter", 2, 1, 0)


def ruse(coin=0, distance=9, **more):
    """B has launched a decoy, and the two have drawn apart."""
    watcher = {"weapons": [BEAM, MISSILE]}
    drill = watch(distance, watcher, skills={"Pilot": 2}, drones={"decoy": 2}, **more)
    drill.fly().act("B", "drone", kind="decoy").answer((coin,))
    return drill.fly(B=(0, 1), B_decoy=(0, -1)).until("action", "A")


@pytest.mark.parametrize("coin", [0, 1])
def test_V12_ship_and_decoy_get_new_ids_by_lot_and_share_the_trail(coin):
    drill = ruse(coin)
    real, fake = drill.seen(0, "B"), drill.seen(0, "B decoy")
    assert (real.id, fake.id, real.name) == ((4, 3, "B B") if coin else (3, 4, "B A"))
    assert real.trail == fake.trail != ()
    assert (drill["B decoy"].thrust, drill["B decoy"].delta_v, drill["B"].decoys) == (3, 11, 1)


def test_V12_a_decoy_defends_as_its_ship_and_a_hit_destroys_it():
    drill = ruse().act("A", "attack", "B decoy")
    assert drill.totals() == [0, 2]
    assert drill.roll().sees(0) == ["A", "B A", "B B"]
    drill.fly(B_decoy=(0, 1)).fly().act("A", "attack", "B decoy").roll(A=4)
    assert (drill.sees(0), drill.marked("B"), drill.outcome) == (["A", "B"], [], None)


def test_V12_a_decoy_uses_its_ships_point_defense():
    drill = ruse(weapons=[FLAK]).act("A", "launch", "B decoy").roll(A=4).until("defense")
    assert [choice.act for choice in drill.ask.choices] == ["dodge", "point_defense"]


@pytest.mark.parametrize("target", ["B", "B decoy"])
def test_V12_close_range_or_a_good_scan_of_either_ends_the_ruse(target):
    assert drag(ruse(), target, 4).sees(0) == ["A", "B", "Decoy"]
    assert ruse().act("A", "scan_contact", target).roll(A=3).sees(0) == ["A", "B", "Decoy"]
    assert ruse().act("A", "scan_contact", target).roll(A=2).sees(0) == ["A", "B A", "B B"]


def test_V12_firing_gives_the_real_ship_away_and_a_known_drone_can_be_shot_down():
    drill = ruse(weapons=[BEAM]).act("B", "attack", "A").roll(B=-4).fly()
    assert drill.sees(0) == ["A", "B", "Decoy"]
    assert drill.act("A", "shoot_down").roll(A=4).sees(0) == ["A", "B", "Decoy"]  # Against +5.
    drill.command(Edit(ship=3, path=("velocity",), value=(0.0, 0.0))).fly()
    assert drill.act("A", "shoot_down").roll(A=4).sees(0) == ["A", "B"]


@pytest.mark.parametrize(("coin", "hunted"), [(0, "B"), (1, "B decoy")])
def test_V12_ordnance_in_flight_follows_the_lot(coin, hunted):
    drill = watch(15, {"weapons": [MISSILE]}, drones={"decoy": 1}).fly()
    drill.act("A", "launch", "B").roll(A=2).act("B", "drone").answer((coin,))
    assert [drill.name(one.target) for one in drill.battle.ordnance.values()] == [hunted]


def test_V12_a_sensor_drone_detects_for_its_side():
    drill = watch(12, {"drones": {"sensor": 1}}, signature=-3).fly().act("A", "drone")
    assert not drill.seen(0, "B")
    assert drill.fly(A_probe=(3, 0)).seen(0, "B")


def test_a_side_with_no_ship_left_is_told_what_its_last_missile_does():
    drill = watch(9, {"weapons": [MISSILE], "skills": {"Shoot": 3}}).fly()
    drill.act("A", "launch").roll(A=0).command(Concede(ship=drill["A"].id))
    drill.fly()
    assert drill.seen(0, "B").name == "B"
    assert not [line for line in drill.log(0) if "unseen" in line]


def test_V12_a_drone_is_no_ship():
    drill = ruse()
    with pytest.raises(Illegal, match="nobody aboard"):
        drill.command(Concede(ship=drill["B decoy"].id))
    assert drill.command(Concede(ship=drill["B"].id)).outcome == (0, "defeat")
