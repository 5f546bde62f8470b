"""Crew orders, ammo and weapons' bands."""

from fractions import Fraction
from itertools import product

import pytest

from farway import presentation
from farway.engine import GM, Edit, Illegal, Roll, view
from farway.presentation import lines, screen
from farway.presentation.telling import told
from farway.systems.chase.rules.crew import SetDuty
from farway.systems.chase.rules.events import Fired, Interrupted
from farway.systems.chase.rules.goal import FACES, score
from farway.systems.chase.rules.turn import total_odds
from farway.systems.chase.state.ship import CrewMember, Duty, Gun
from tests.chase.build import HUNTER, QUARRY, SECOND, Table, hunter, quarry

PILOT, ENGINEER, GUNNER, SENSORS, PASSENGER = range(5)
CREW = (
    CrewMember("Pia", "pilot", {"Pilot": 10}),
    CrewMember("Eng", "engineer", {"Engineering": 12}),
    CrewMember("Gus", "gunner", {"Shoot": 11}),
    CrewMember("Sen", "sensors", {"Notice": 13}),
    CrewMember("Pas", "", {"Cook": 3, "Charm": 14}),
)
GUN = (Gun("Laser", 2),)
MISS = 19


def crewed(size, *hunters, orders=(), **more):
    table = Table(quarry(crew=CREW[:size], **more), *hunters or [hunter(range=20)])
    for member, order, *at in orders:
        table.command(SetDuty(ship=QUARRY, crew=member, order=order, at="".join(at)), seat=0)
    return table


def play(table, **dice):
    """One turn flat out. The quarry's dice are given by purpose, and all others fail."""
    turn, asked = table.encounter.battle.exchange, []
    table.choose("increase", *["close"] * len(table.encounter.battle.hunters()))
    while not table.result and table.encounter.battle.exchange == turn:
        ask = table.ask
        if not isinstance(ask, Roll):
            table.send(0)
        elif ask.purpose == "damage":
            table.roll((1,) * ask.dice.count)
        elif ask.side == 0:
            asked.append((ask.purpose, ask.crew))
            table.roll(dice.get(ask.purpose, MISS))
        else:
            table.roll(MISS)
    return asked


def goal_of_last_shot(table):
    return sum(part.value for part in table.told(Fired)[-1].goal)


def test_C14_unasked_everybody_assists_or_fires():
    assert play(crewed(5, weapons=GUN)) == [
        ("lead", PASSENGER),
        ("complement", ENGINEER),
        ("drive", PILOT),
        ("plot", SENSORS),
        ("shot", GUNNER),
    ]


def test_C14_a_redline_adds_twice_its_VP_and_the_pilot_rolls_alone():
    table = crewed(2, orders=[(ENGINEER, "redline")])
    assert play(table, redline=9, drive=6) == [("redline", ENGINEER), ("drive", PILOT)]
    assert table[QUARRY].last.total == 15 + 2 + 2 * 3


def test_C14_a_failed_redline_costs_vitality_and_drive_and_the_order_stands():
    table = crewed(2, orders=[(ENGINEER, "redline")])
    play(table)
    play(table)
    assert (table[QUARRY].vitality, table[QUARRY].last.total, table[QUARRY].drive) == (8, 13, 15)


@pytest.mark.parametrize(("size", "asked"), [(1, False), (3, True)])
def test_C14_a_pilots_order_given_again_does_not_keep_a_gunner_holding_fire(size, asked):
    table = crewed(size, weapons=GUN)
    table.turn("increase", "close")
    table.choose("hold")
    table.turn("again", "again")
    assert (getattr(table.ask, "topic", "") == "fire") == asked


def test_C14_a_failed_redline_never_takes_the_last_vitality():
    table = crewed(2, orders=[(ENGINEER, "redline")], vitality=1)
    play(table)
    assert (table[QUARRY].vitality, table[QUARRY].speed, table.result) == (1, 14, None)


def test_a_fumbled_redline_is_read_aloud_with_what_it_did():
    table = crewed(2, orders=[(ENGINEER, "redline")])
    play(table, redline=20)
    lines = presentation.lines(table.events, table.encounter.battle, None)
    assert "fumbles the Engineering roll, so the drive blows" in " ".join(
        one.text for one in told(lines)
    )


def test_a_failed_redline_stops_kept_orders():
    table = crewed(2, orders=[(ENGINEER, "redline")])
    play(table, redline=1)
    table.choose("keep", "close")
    table.roll(MISS)
    assert [event.why for event in table.told(Interrupted)] == ["a failed redline"]


def test_C14_patches_restore_half_the_hull_at_most_and_wait_for_damage():
    table = crewed(2, orders=[(ENGINEER, "patch")])
    assert play(table)[0] == ("complement", ENGINEER)
    table.command(Edit(ship=QUARRY, path=("vitality",), value=1))
    play(table, patch=9)
    assert table[QUARRY].vitality == 4
    play(table, patch=9)
    assert table[QUARRY].vitality == 1 + 10 // 2
    assert play(table)[0] == ("complement", ENGINEER)


def test_C14_a_plot_helps_the_gunner_and_a_leader_helps_the_plot():
    table = crewed(5, weapons=GUN, orders=[(PASSENGER, "lead", "Notice")])
    # Charm 14 earns 4 VP on a 12, so a 15 plots for 5 against 17.
    play(table, lead=12, plot=15)
    assert goal_of_last_shot(table) == 11 + 5


def test_C14_a_leader_helps_only_a_roll_that_has_no_other_help():
    table = crewed(5, weapons=GUN, orders=[(PASSENGER, "lead", "Pilot")])
    # The pilot has the engineer's help, so the engineer gets the 3 VP: 15 is then a critical.
    play(table, lead=9, complement=15)
    assert table[QUARRY].last.help == 10


def test_C14_a_gunner_who_leads_does_not_fire():
    table = crewed(3, weapons=GUN, orders=[(ENGINEER, "redline"), (GUNNER, "lead", "Pilot")])
    assert [purpose for purpose, _ in play(table, lead=9, redline=1, drive=12)] == [
        "lead",
        "redline",
        "drive",
    ]
    assert table[QUARRY].last.total == 15 + 4 + 2


def test_C14_a_screen_takes_its_cost_and_the_VP_off_one_enemy_until_none_is_left():
    pack = hunter(range=20), hunter("Pup", range=50)
    table = crewed(
        4, *pack, weapons=GUN, screen=("sand", "chaff"), orders=[(SENSORS, "screen", "Pup")]
    )
    totals = []
    for die in (9, MISS, 9):
        play(table, screen=die)
        totals.append((table[HUNTER].last.total, table[SECOND].last.total))
    assert totals == [(15, 15 - 2 - 3), (15, 15 - 1), (15, 15)]


def test_C14_a_crippling_shot_takes_drive_instead_of_vitality_three_times():
    table = crewed(3, hunter(range=20), weapons=GUN, orders=[(GUNNER, "cripple")])
    seen = []
    for _ in range(4):
        play(table, shot=1)
        seen.append((goal_of_last_shot(table), table[HUNTER].speed, table[HUNTER].vitality))
    assert seen == [(8, 14, 10), (8, 13, 10), (8, 12, 10), (11, 12, 8)]


def test_C14_a_weapon_fires_only_in_its_bands_and_while_it_has_ammo():
    slug = (Gun("Slug", 1, ammo=2, range=("optimal",)),)
    table = Table(quarry(weapons=slug), hunter(range=34, drive=17))
    fired = [("shot", 0) in play(table) for _ in range(4)]
    assert (fired, table[QUARRY].weapons[0].ammo) == ([False, True, True, False], 0)


def test_C14_an_order_is_secret_until_shown_and_a_late_one_waits_a_turn():
    table, plain = crewed(2, orders=[(ENGINEER, "redline")]), crewed(2)
    assert view(table.encounter, 1) == view(plain.encounter, 1)
    assert screen(view(table.encounter, 1)).standing == ()
    plain.choose("increase", "close")
    plain.command(SetDuty(ship=QUARRY, crew=ENGINEER, order="redline"), seat=0)
    assert plain.ask.purpose == "complement"


@pytest.mark.parametrize(
    "order",
    [
        (PILOT, "lead"),
        (ENGINEER, "cripple"),
        (SENSORS, "screen"),
        (9, "lead"),
        (GUNNER, "lead", "Shoot"),
    ],
)
def test_an_order_that_is_not_theirs_to_give_is_refused(order):
    with pytest.raises(Illegal):
        crewed(5, weapons=GUN, orders=[order])


def test_the_odds_of_a_total_allow_for_a_leader_and_a_redline():
    ship = crewed(5, weapons=GUN)[QUARRY]
    usual = redlined = 0
    for lead, engineer, pilot in product(FACES, repeat=3):
        vp = score(12 + score(14, lead).vp, engineer).vp
        usual += 15 + score(10 + vp, pilot).vp
        redlined += 15 + score(10, pilot).vp + (2 * vp or -1)
    for given, added in (((), usual), ((Duty(ENGINEER, "redline"),), redlined)):
        odds = total_odds(ship, given)
        assert sum(total * p for total, p in odds.items()) == Fraction(added, 20**3)


def test_a_routine_turn_folds_to_one_line_and_a_change_is_told():
    table = crewed(5, weapons=GUN, safety=200)

    def gist(**dice):
        table.events = []
        play(table, **dice)
        aloud = told(lines(table.events, table.encounter.battle, GM))
        return [passage.text for passage in aloud if passage.kind != "heading"]

    gist()
    assert gist() == ["Hare is 186 from Safety, and Hound holds at range 20.", "Gus misses Hound."]
    table.command(SetDuty(ship=QUARRY, crew=ENGINEER, order="redline"))
    assert gist()[0] == "Eng redlines the drive until it blows (9 vitality left)."
    assert "Eng redlines the drive, 19 against 12: it blows, leaving drive 14 and 9 vitality." in [
        line.text for line in lines(table.events, table.encounter.battle, GM)
    ]


@pytest.mark.parametrize(("distance", "led"), [(20, "Notice"), (90, "Engineering")])
def test_C14_with_no_weapon_in_range_whoever_leads_the_plot_helps_another(distance, led):
    table = crewed(5, hunter(range=distance), weapons=GUN, orders=[(PASSENGER, "lead", "Notice")])
    asked = [panel.crew for panel in screen(view(table.encounter, 0)).standing]
    assert (PASSENGER in asked) == (led == "Notice"), "At Farway there is only one to lead"
    assert ("lead", PASSENGER) in play(table)
    assert table[QUARRY].last.duties[-1].at == led


def test_C14_an_order_changed_in_mid_turn_says_that_it_counts_from_the_next():
    table = crewed(3, weapons=GUN)
    table.choose("increase", "close")
    table.command(SetDuty(ship=QUARRY, crew=GUNNER, order="cripple"), seat=0)
    [panel] = [p for p in screen(view(table.encounter, 0)).standing if p.crew == GUNNER]
    assert panel.note == "This turn: Fire. A change counts from the next"


@pytest.mark.parametrize(
    ("member", "order", "die", "said"),
    [
        (ENGINEER, "patch", MISS, "Eng fails to patch the hull"),
        (ENGINEER, "redline", 5, "Eng redlines the drive."),
    ],
)
def test_an_order_that_a_player_chose_is_told_however_it_falls(member, order, die, said):
    table = crewed(4, orders=[(member, order)], vitality=5, hull=10)
    play(table, **{order: die})
    aloud = told(lines(table.events, table.encounter.battle, GM))
    assert said in " ".join(passage.text for passage in aloud)


def test_only_the_hit_that_takes_the_last_vitality_is_told_so():
    table = crewed(3, hunter(range=20, vitality=1), weapons=(*GUN, Gun("Cannon", 2)))
    play(table, shot=5)
    aloud = " ".join(one.text for one in told(lines(table.events, table.encounter.battle, GM)))
    assert aloud.count("leaving 0 vitality") == 1
    assert "Hound has no vitality left to lose." in aloud
