import pytest

from farway import presentation
from farway.engine import Dice, total, view
from farway.systems.chase.presentation.prompts import for_decision
from farway.systems.chase.rules.events import Fired, Harmed, HazardAhead
from farway.systems.chase.state.ship import Gun, Hazard, Split
from tests.chase.build import HUNTER, QUARRY, SECOND, Table, hunter, quarry

LASER = (Gun("Laser", 3),)


@pytest.mark.parametrize(
    ("distance", "evasion", "goal"), [(20, 0, 10), (20, 2, 10), (10, 3, 8), (60, 11, 3)]
)
def test_C10_range_and_evasion_lower_the_goal(distance, evasion, goal):
    table = Table(quarry(), hunter(drive=0, range=distance, weapons=LASER))
    table.choose("maneuver", "close")
    table.roll(19, 19)
    table.send((0, 0, evasion))
    table.choose("fire")
    table.roll(19)
    assert total(table.told(Fired)[0].goal) == goal


def test_C10_fire_is_at_the_new_range_and_never_at_farway():
    table = Table(quarry(drive=16), hunter(range=80, weapons=LASER))
    table.turn("increase", "close")
    assert table.ask.topic == "order"


@pytest.mark.parametrize(
    ("kind", "sides", "damage", "armor", "left"),
    [
        ("d20", 20, (1, 13, 13, 14, 20), (13, 14), 8),
        ("d6", 6, (1, 4, 4, 5, 6), (4, 5), 8),
        ("d6", 6, (1, 5, 5, 5, 6), (1, 1), 10),
    ],
)
def test_C10_damage_and_victory_dice_less_armor(kind, sides, damage, armor, left):
    table = Table(quarry(armor=2), hunter(range=20, weapons=LASER), effect_dice=kind)
    table.turn("increase", "close")
    table.choose("fire")
    table.roll(8)
    assert table.ask.dice == Dice(3 + 2, 1, sides)
    table.roll(damage, armor)
    assert table[QUARRY].vitality == left


@pytest.mark.parametrize(("kind", "top"), [("d20", 20), ("d6", 6)])
def test_C10_dice_that_fall_on_their_lowest_and_highest_faces_are_shown_as_they_fell(kind, top):
    table = Table(quarry(armor=1), hunter(range=20, weapons=LASER), effect_dice=kind)
    table.turn("increase", "close")
    table.choose("fire")
    table.roll(8, (1, 1, 1, top, top), (top,))
    (line,) = presentation.lines(table.told(Harmed), table.encounter.battle, None)
    assert [one.faces for one in line.roll.sums] == [(1, 1, 1, top, top), (top,)]


@pytest.mark.parametrize(("first", "second"), [(None, None), (1, None), (None, 1)])
def test_C10_damage_is_for_the_ship_that_hit(first, second):
    one, other = ({"range": 20, "weapons": (Gun("Laser", 1, ammo=n),)} for n in (first, second))
    table = Table(quarry(), hunter(**one), hunter("Cur", **other))
    table.turn("increase", "close", "close")
    table.choose("fire", "fire")
    for thrower in [(HUNTER, 0), (SECOND, 0)]:
        table.roll(1)
        assert (table.ask.purpose, table.ask.thrower) == ("damage", thrower)
        table.roll((20,) * table.ask.dice.count)


def test_C10_all_fire_at_once_so_both_can_be_disabled():
    table = Table(quarry(vitality=2, weapons=LASER), hunter(vitality=2, weapons=LASER))
    table.turn("increase", "close")
    assert len(table.encounter.pending) == 2
    table.choose("fire", "fire")
    table.roll(1, (1, 1, 1), 1, (1, 1, 1))
    assert table.result == (None, "disabled")


def test_C10_each_weapon_picks_its_own_target():
    table = Table(quarry(weapons=LASER * 2), hunter(), hunter("Pup"))
    table.turn("increase", "close", "close")
    table.send(1)
    table.send(0)
    table.roll(1, (1, 1, 1), 1, (1, 20, 20))
    assert (table[HUNTER].vitality, table[SECOND].vitality) == (9, 7)


def test_C10_the_best_shot_is_offered_first_until_a_weapon_has_an_aim():
    def first():
        return for_decision(table.encounter.battle, table.ask).options[0].label

    table = Table(quarry(weapons=LASER), hunter(range=60), hunter("Pup", range=20))
    table.turn("increase", "close", "close")
    assert first() == "Fire at Pup"
    table.send(next(n for n, one in enumerate(table.ask.choices) if one.target == HUNTER))
    table.roll(19)
    table.turn("increase", "close", "close")
    assert first() == "Fire at Hound"


def test_C11_a_hazard_is_announced_and_strikes_those_who_evade_too_little():
    table = Table(quarry(), hunter(armor=1), hazards=[Hazard("Rocks", 2, 6, 3)])
    assert view(table.encounter, 0).battle.hazards == ()
    table.turn("increase", "close")
    assert table.told(HazardAhead) and view(table.encounter, 0).battle.hazards
    assert table.ask.choices[0].act == "maneuver"
    table.choose("maneuver", "maneuver")
    table.roll(19, 19)
    assert table.ask.choices[0].split == Split(9, 0, 6)
    table.send(0)
    table.send((-10, 0, 5))
    table.roll((1, 1, 1), (1,))
    assert (table[QUARRY].vitality, table[HUNTER].vitality) == (10, 8)


def test_C11_an_order_that_cannot_dodge_says_so():
    table = Table(quarry(), hunter(), hazards=[Hazard("Rocks", 1, 6, 3)])
    options = for_decision(table.encounter.battle, table.ask).options
    assert [one.label for one in options if "Hits Rocks" not in one.detail] == ["Maneuver"]
    assert len(options) > 1


def test_C11_a_way_to_spend_a_total_says_if_it_hits_a_hazard():
    table = Table(quarry(), hunter(), hazards=[Hazard("Rocks", 1, 6, 3)])
    table.choose("maneuver", "close")
    table.roll(1, 1)
    options = for_decision(table.encounter.battle, table.ask).options
    hits = {one.label: "Hits Rocks" in one.detail for one in options}
    assert (hits["All out"], hits["Dodge the hazard"]) == (True, False)


def test_C11_a_ship_wrecked_by_a_hazard_does_not_fire():
    table = Table(quarry(), hunter(vitality=1, weapons=LASER), hazards=[Hazard("Rocks", 1, 6, 1)])
    table.turn("maneuver", "close")
    table.roll((1,))
    assert table.result == (0, "disabled")
