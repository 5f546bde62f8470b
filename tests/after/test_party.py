"""G10. Expected values are worked out from the rule's page."""

import pytest
from msgspec.structs import replace

import farway
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import into, party_of
from farway.scenario.ship.rest import mended
from farway.systems.chase.state.ship import Limits

HOME = """
title: Home
system: vectors
sides:
  - name: Us
    fate: 2
    ships:
      - name: Wren
        position: [0, 0]
        thrust: 3
        delta_v: 5
        tank: 20
        drones: {decoy: 2}
        consequences: [mild, moderate, severe]
        aspects: [{name: Old Hull, fits: [defend]}]
        damage:
          - {name: Cracked Nozzle, severity: mild, system: drive}
          - {name: Bent Rails, severity: moderate, system: Rack}
          - {name: Burned, severity: severe, system: Ana}
        weapons:
          - {name: Hook, kind: tractor}
          - {name: Rack, kind: missile, rating: 2, ammo: 1, magazine: 4, range: [medium, long]}
        crew:
          - {name: Ana, station: pilot, skills: {Pilot: 4, Rapport: 1}, fate: 0, refresh: 2}
          - name: Bo
            skills: {Shoot: 2, Notice: 1}
            fate: 5
            stunts: [{name: Close Work, skill: Shoot, action: attack, range: contact}]
  - {name: Them, ships: {name: Foe, hull: Cutter, position: [9, 9]}}
"""
ZONES = """
title: Bands # as typed
system: zones
sides:
  - {name: Navy, control: gm, ships: {name: Foe, hull: Cutter, zone: 8}}
  - name: Crew
    control: players
    ships:
      - {name: Escort, hull: Cutter, zone: 2}
      - {name: Liner, hull: Freighter, zone: 3, vip: true}
"""
CHASE = """
title: Flight
system: chase
options: {start: 20}
sides:
  - {name: Prey, ships: {name: Hare, drive: 16, safety: 300, limits: {air: 9}}}
  - {name: Pack, ships: {name: Hound, drive: 17}}
"""


def battle(text):
    return farway.parse(text.encode()).battle()


def ship(fight, name="Wren"):
    return next(one for one in fight.ships.values() if one.name == name)


def left(fight, name="Wren", **changes):
    """The party, after a fight that did this to one ship."""
    was = ship(fight, name)
    return party_of(fight, fight.with_ship(replace(was, **changes)), was.side)


def placed(party, text, rest="none"):
    return farway.parse(into(party.rested(rest), text.encode()).data).battle()


def scars(one):
    return [(aspect.name, aspect.kind) for aspect in one.aspects if aspect.kind != "aspect"]


@pytest.mark.parametrize(
    ("rest", "severities", "fate", "stores"),
    [
        ("none", ["mild", "moderate", "severe"], [0, 5], (1, 5, 0)),
        ("underway", ["moderate", "severe"], [2, 5], (1, 5, 0)),
        ("port", ["severe"], [2, 5], (4, 20, 2)),
        ("yard", [], [2, 5], (4, 20, 2)),
    ],
)
def test_G10_each_rest_gives_what_it_says_though_taken_in_another_system(
    rest, severities, fate, stores
):
    party = left(battle(HOME), decoys=0, stress=(True, True, True))
    wren = ship(placed(left(placed(party, ZONES, rest)), HOME))
    assert [kind for _, kind in scars(wren)] == severities
    assert [one.fate for one in wren.crew] == fate
    assert (wren.weapons[1].ammo, wren.delta_v, wren.decoys) == stores
    assert (wren.weapons[1].magazine, wren.tank, any(wren.stress)) == (4, 20, False)


def test_G10_a_rest_says_what_it_mends():
    assert mended(left(battle(HOME)).ships[0], "port") == [
        "Cracked Nozzle clears",
        "Bent Rails clears",
        "Rack ammo: 1 to 4",
        "Ana's fate: 0 to 2",
        "Delta-v: 5 to 20",
    ]


def test_G10_the_party_stands_in_for_the_players_and_the_rest_of_the_file_is_as_typed():
    text = into(left(battle(HOME)), ZONES.encode()).data.decode()
    fight = battle(text)
    assert text.startswith(ZONES[: ZONES.index("  - name: Crew")])
    assert [(one.name, one.zone, one.vip) for one in fight.ships.values()] == [
        ("Foe", 8, False),
        ("Wren", 3, True),
    ]
    assert fight.pools == (None, 2)
    assert ship(fight).weapons[1].range == ("1", "2", "3", "4")  # Medium to Long.


def test_G10_a_side_of_the_same_name_comes_first_and_an_enemy_namesake_is_numbered():
    fight = placed(replace(left(battle(HOME)), name="navy"), ZONES.replace("Escort", "Wren"))
    assert [(one.name, one.side) for one in fight.ships.values()] == [
        ("Wren", 0),
        ("Wren (2)", 1),
        ("Liner", 1),
    ]


def test_G10_a_trip_through_every_system_loses_nothing():
    home = battle(HOME)
    party = left(home)
    for text in (ZONES, CHASE, ZONES, CHASE):
        party = left(placed(party, text))
    back = placed(party, HOME)
    assert (replace(ship(back), party=""), back.pools) == (ship(home), home.pools)


def test_G10_consequences_cost_a_chase_vitality_and_weaken_what_they_damaged():
    party = left(battle(HOME))
    wren, whole = ship(placed(party, CHASE)), ship(placed(party, CHASE, "yard"))
    # 14 vitality, less an eighth, a quarter and three eighths of it, each rounded up.
    assert (wren.vitality, wren.hull, whole.vitality) == (14 - 2 - 4 - 6, 14, 14)
    assert (wren.drive, whole.drive, wren.safety) == (16 - 1, 16, 300)
    assert [(gun.name, gun.damage) for gun in wren.weapons] == [("Rack", 2 + 2 - 2)]
    assert (wren.rating("Pilot"), whole.rating("Pilot")) == (8 + 2 * 4 - 3, 8 + 2 * 4)
    again = ship(placed(left(placed(party, CHASE)), CHASE.replace("16", "11"), "yard"))
    assert (again.drive, again.weapons, again.crew) == (16, whole.weapons, whole.crew)


@pytest.mark.parametrize(
    ("lost", "scar", "cleared_by"),
    [
        (2, ("Scorched in Flight", "mild"), "underway"),
        (4, ("Holed in Flight", "moderate"), "port"),
        (11, ("Gutted in Flight", "severe"), "yard"),
    ],
)
def test_G10_vitality_lost_is_a_consequence_and_is_the_same_vitality_later(lost, scar, cleared_by):
    party = left(placed(left(battle(HOME)), CHASE, "yard"), vitality=14 - lost)
    fight = placed(party, ZONES)
    assert scars(ship(fight)) == [scar]
    assert scar[1] not in ship(fight).free_slots()
    assert ship(placed(left(fight), CHASE)).vitality == 14 - lost
    assert ship(placed(left(fight), CHASE, cleared_by)).vitality == 14


def test_G10_a_scar_with_no_slot_borrows_one_and_gives_it_back():
    small = battle(ZONES)
    party = left(small, "Foe")
    fight = placed(left(placed(party, CHASE), "Foe", vitality=1), ZONES.replace("Foe", "Other"))
    assert ship(fight, "Foe").consequences == ("mild", "severe")
    whole = placed(left(fight, "Foe"), ZONES.replace("Foe", "Other"), "yard")
    assert ship(whole, "Foe").consequences == ("mild", "moderate")


def test_G10_a_chase_ship_gets_a_fate_sheet_and_keeps_its_own():
    first = battle(CHASE.replace("drive: 16,", "drive: 16, skills: {Pilot: 13}, weapons: Gun,"))
    fight = placed(left(first, "Hare", limits=Limits(air=4)), ZONES)
    hare = ship(fight, "Hare")
    assert (hare.crew[0].rating("Pilot"), hare.crew[0].fate) == ((13 - 8) // 2, 3)
    assert [(one.kind, one.rating) for one in hare.weapons] == [("beam", 4 - 2)]
    roomy = CHASE.replace(", limits: {air: 9}", "")
    assert ship(placed(left(fight, "Hare"), roomy), "Hare").limits == Limits(air=4)
    rested = ship(placed(left(fight, "Hare"), roomy, "port"), "Hare")
    assert replace(rested, party="") == ship(first, "Hare")


def test_G10_a_shortage_that_a_scenario_imposed_lasts_until_port():
    fight = placed(left(battle(HOME)), CHASE)
    assert ship(fight).limits == Limits(air=9)
    party, roomy = left(fight, limits=Limits(air=3)), CHASE.replace(", limits: {air: 9}", "")
    assert ship(placed(party, roomy, "underway")).limits == Limits(air=3)
    assert ship(placed(party, roomy, "port")).limits == Limits()


def test_G10_ships_with_no_room_sit_out_and_outlive_the_one_that_flew():
    chase = placed(left(battle(ZONES), "Liner"), CHASE)
    assert [one.name for one in chase.ships.values()] == ["Escort", "Hound"]
    assert [one.name for one in left(chase, "Escort", status="boarded").ships] == ["Liner"]
    both = placed(left(chase, "Escort"), HOME)
    assert ship(both, "Escort").position != ship(both, "Liner").position
    assert ship(both, "Liner").tank == 24  # A Freighter's, in the library.


def test_G10_the_same_fight_again_keeps_the_other_sheets():
    zones = placed(left(battle(HOME)), ZONES)
    assert ship(placed(left(battle(sequel(zones, zones).data.decode())), HOME)).delta_v == 5


@pytest.mark.parametrize("path", farway.examples(), ids=lambda path: path.stem)
def test_G10_a_party_can_play_every_example(path):
    for party in (left(battle(HOME)), left(battle(CHASE), "Hare", vitality=5)):
        game = farway.Game(farway.parse(into(party, path.read_bytes()).data))
        assert party.ships[0].name in [one.name for one in game.ships()]


def test_a_party_key_that_was_changed_by_hand_is_refused():
    with pytest.raises(farway.ScenarioError, match="party: Farway writes this key"):
        battle(ZONES.replace("vip: true", "party: {scars: 3}"))
    with pytest.raises(farway.ScenarioError, match="party: Farway writes this key"):
        battle(ZONES.replace("vip: true", "party: {sheets: {nothing: {}}}"))
    with pytest.raises(farway.ScenarioError, match="a later release"):
        battle(ZONES.replace("vip: true", "party: {format: 3}"))
    spoiled = farway.Game(
        farway.parse(ZONES.replace("vip: true", "party: {format: 2, own: {crew: 7}}").encode())
    )
    with pytest.raises(farway.BadInput, match='"party" key has been changed'):
        farway.next_encounter(spoiled.save())


def test_G10_notes_and_secrets_travel_and_clocks_and_wards_pass_to_the_party():
    home = HOME.replace("thrust: 3", "thrust: 3\n        notes: Stolen")
    party = left(battle(home.replace("fits: [defend]", "fits: [defend], secret: true")))
    story = ZONES + (
        "  - {name: Guard, goal: {protect: Liner}, ships: {name: Pal, hull: Cutter, zone: 2}}\n"
        "clocks: [{name: Jump, boxes: 4, ship: Escort, then: escape}]\n"
    )
    scenario = farway.parse(into(left(placed(party, CHASE)), story.encode()).data)
    assert (scenario.sides[2].goal.ship, scenario.clocks[0].ship) == ("Wren", "Wren")
    [wren] = scenario.sides[1].ships
    assert (wren.notes, wren.aspects[0].secret) == ("Stolen", True)


def test_G10_a_chase_spends_the_same_ammo_and_port_refills_it():
    def fired(fight, name):
        return left(fight, name, weapons=(replace(ship(fight, name).weapons[0], ammo=0),))

    party = fired(placed(left(battle(HOME)), CHASE), "Wren")
    rack = ship(placed(party, HOME)).weapons[1]
    assert (rack.ammo, rack.magazine, rack.rating, rack.range) == (0, 4, 2, ("medium", "long"))
    party = fired(battle(CHASE.replace("drive: 16,", "drive: 16, weapons: {ammo: 3},")), "Hare")
    dry = left(placed(party, ZONES), "Hare")
    shots = [ship(placed(dry, CHASE, rest), "Hare").weapons[0].ammo for rest in ("none", "port")]
    assert shots == [0, 3]


def test_G10_damaged_sensors_come_off_every_notice_in_a_chase():
    party = left(battle(HOME.replace("system: Rack", "system: sensors")))
    assert ship(placed(party, CHASE)).crew[1].skills == {"Shoot": 8 + 2 * 2, "Notice": 8 + 2 - 2}


def test_G10_a_ship_that_changes_sides_does_not_make_the_enemy_its_party():
    first = placed(replace(left(battle(HOME)), id="kept"), ZONES)
    last = first.with_ship(replace(ship(first), side=0))
    assert [party_of(first, last, side).id for side in (0, 1)] == ["", "kept"]


def test_G10_extra_ships_keep_clear_of_a_solid_body():
    fleet = farway.parse(ZONES.replace("zone: 2}", "zone: 2, count: 3}").encode()).battle()
    moon = "places: [{name: Luna, kind: moon, position: [4, 0]}]\n"
    made = farway.parse(
        into(party_of(fleet, fleet, 1), (HOME + moon).encode(), side=0).data
    ).battle()
    ours = [one.position for one in made.ships.values() if one.side == 0]
    assert ours == [(0, 0), (-2, 0), (-4, 0), (-6, 0)]
