"""Hazards, cover and a place's aspects, in range zones."""

from random import Random

import pytest

import farway
from farway.captains import captain_for
from farway.engine import begin, view
from farway.scenario import ScenarioError, locate, parse
from farway.scenario.sequel import sequel
from farway.systems.fate.switch import switch
from tests.zones.drill import BEAM, MISSILE, Drill, battle, ship

ROCKS = {"name": "Rocks", "kind": "debris", "zones": [4, 5]}
CLOUD = {"name": "Cloud", "kind": "nebula", "zone": 5}


def first(*fleets, **more):
    """A has won the roll for position."""
    return Drill(*fleets, **more).roll(A=4, B=-4)


@pytest.mark.parametrize(("zone", "way", "rolls"), [(3, 1, True), (4, 1, True), (4, -1, False)])
def test_T1_a_ship_rolls_for_each_band_of_a_hazard_that_it_enters(zone, way, rolls):
    drill = first(ship("A", zone), ship("B", 8), places=[ROCKS]).move("A", way)
    assert (drill.asking == ("hazard", "A")) == rolls


def test_T1_a_ship_can_be_shoved_into_a_hazard():
    drill = first(ship("A", 2), ship("B", 6), places=[ROCKS]).choose("shove", "B", way=-1)
    assert drill.roll(B=0).marked("B") == [3]  # It fails Fair by 2, and the rating is 1.


@pytest.mark.parametrize(("dice", "arrives"), [(1, False), (2, True)])
def test_T1_a_missile_rolls_for_a_hazard_on_its_way(dice, arrives):
    drill = Drill(ship("A", 3, weapons=[MISSILE]), ship("B", 6), places=[ROCKS])
    assert bool(drill.act("A", "launch").roll(Missile=dice).battle.ordnance) == arrives


@pytest.mark.parametrize("phased", [False, True])
@pytest.mark.parametrize(("zone", "cover"), [(4, 2), (5, 0)])
def test_T2_cover_adds_to_the_defense_against_other_bands(phased, zone, cover):
    ships = ship("A", zone, weapons=[BEAM]), ship("B", 5)
    places = [CLOUD, ROCKS]  # Only the better of the two counts.
    drill = Drill(*ships, places=places, options={"phased": phased})
    while not (drill.asking == ("action", "A") and drill.choices("attack")):
        drill.idle()
    drill.choose("attack")
    assert drill.battle.contest.rollers[1].total == cover


@pytest.mark.parametrize(("zone", "seen"), [(1, True), (10, False)])
def test_T2_cover_comes_off_the_bands_at_which_a_ship_is_detected(zone, seen):
    drill = Drill(ship("A", zone), ship("B", 5), places=[CLOUD])
    assert bool(drill.battle.enemies(0)) == seen


@pytest.mark.parametrize(("zone", "may"), [(4, True), (5, False)])
def test_T2_in_cover_a_ship_may_run_silent_from_all_but_its_own_band(zone, may):
    drill = Drill(ship("A", 5), ship("B", zone), places=[CLOUD]).until("action", "A")
    assert bool(drill.choices("rig_silent")) == may


@pytest.mark.parametrize(("zone", "offered"), [(5, True), (4, False)])
def test_T5_only_a_ship_in_a_place_can_invoke_its_aspects(zone, offered):
    ships = ship("A", 3, weapons=[BEAM]), ship("B", zone, fate=1)
    drill = Drill(*ships, places=[CLOUD | {"aspects": ["Static"]}]).act("A", "attack")
    assert (drill.roll(A=4, B=0).asking == ("invoke", "B")) == offered


def test_a_goal_that_covers_several_bands_is_reached_at_the_first():
    drill = first(ship("A", 6), ship("B", 9), places=[ROCKS], goals=[{"reach": "Rocks"}])
    assert drill.move("A", -1).outcome == (0, "reach")


def test_a_veteran_shoves_a_poor_pilot_into_the_rocks():
    drill = first(ship("A", 3, weapons=[BEAM]), ship("B", 5, weapons=[BEAM]), places=[ROCKS])
    seen = view(drill.encounter, 0)
    order = captain_for("zones", "veteran")(seen, seen.asks[0], Random(0))
    assert order.reason == "Let the hazard do the work."


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"gravity": 1}, '"gravity" is a key of a place only on a vector diagram.'),
        ({"zone": 4}, "This place has a zone, and zones too."),
        ({"zones": None}, 'A place needs "zone".'),
        ({"zones": [4, 9]}, "Zone 9 is off the map, which has 8 bands."),
    ],
)
def test_a_bad_place_gets_a_clear_fault(keys, cause):
    with pytest.raises(ScenarioError) as error:
        battle(ship("A", 1), ship("B", 2), places=[ROCKS | keys], options={"bands": 8})
    assert [fault.cause for fault in error.value.faults] == [cause]


@pytest.mark.parametrize(("span", "radius"), [(b"[4, 6]", 7.5), (b"[4, 5]", 5)])
def test_switching_there_and_back_keeps_the_terrain(span, radius):
    before = locate("the-shoals").read_bytes().replace(b"[4, 6]", span)
    there = switch(before, "vectors")[0]
    assert parse(there).battle().places[0].radius == radius
    assert parse(switch(there, "zones")[0]).battle().places == parse(before).battle().places


def test_a_planet_that_shared_a_band_with_a_ship_is_put_beside_it():
    before = locate("the-shoals").read_bytes().replace(b"kind: nebula", b"kind: planet")
    planet = parse(switch(before, "vectors")[0]).battle().places[1]
    assert (planet.position, planet.solid) == ((40, -15), True)


def test_a_moon_becomes_cover_in_zones():
    data, notes = switch(locate("dark-side").read_bytes(), "zones")
    moon, rocks, _ = parse(data).battle().places
    assert (moon.cover, len(rocks.zones), rocks.hazard.difficulty) == (1, 2, 2)
    assert "orbit" in notes[-1]


@pytest.mark.parametrize("example", ["the-shoals", "dark-side"])
def test_the_next_encounter_keeps_the_terrain(example):
    start = farway.load(example).battle()
    first_moment = begin(start)[0].battle
    assert parse(sequel(first_moment, first_moment).data).battle().places == start.places


def test_T1_a_missile_does_not_roll_for_its_launchers_own_band():
    drill = Drill(ship("A", 5, weapons=[MISSILE]), ship("B", 7), places=[ROCKS])
    assert drill.act("A", "launch").asking[0] == "arrival"


def test_T1_nobody_gets_a_free_invoke_of_a_hazards_consequence():
    drill = first(ship("A", 3, stress=0, consequences=["moderate"]), ship("B", 6), places=[ROCKS])
    drill.move("A", 1).roll().until("consequence").answer((0, "Holed"))
    assert drill.free("A") == {"Holed": 0}
