"""G10: one record holds a ship, whatever system, name or tool it goes through."""

import pytest

import farway
from farway.saves.history import opened
from farway.scenario import library
from farway.scenario.base import ShipEntry
from farway.scenario.editor.changes import Launch, blank, blank_with, changed
from farway.scenario.editor.draft import Draft
from farway.scenario.editor.stage import SHIP, Stage
from farway.scenario.library.saving import keep
from farway.scenario.rewrite import Set
from farway.scenario.sequel.party import into
from farway.scenario.ship.blocks import SHARED, berth_keys, keys_in
from farway.systems.fate.switch import switch
from tests.after.test_party import CHASE, HOME, ZONES, battle, left, placed, ship

SPOTS = {"zones": "zone: 2, ", "vectors": "position: [0, 0], ", "chase": ""}
LANCER = """size: 1, stunts: [{name: Bore, skill: Shoot, action: attack, weapon: Lance}],
    weapons: [{name: Lance, kind: spinal, rating: 3}],
    crew: [{name: Ana, skills: {Pilot: 3}, aspects: [Rash], stunts: [Lucky]},
           {name: Bo, skills: {Shoot: 2}, fate: 2}]"""


def text(system, keys="hull: Cutter"):
    spot = SPOTS[system]
    return (
        f"system: {system}\nsides:\n"
        f"- {{name: Us, ships: [{{name: Wren, {spot}{keys}}}]}}\n"
        f"- {{name: Them, ships: [{{name: Foe, {spot}hull: Cutter}}]}}\n"
    )


def party(system, keys):
    return left(battle(text(system, keys)))


def playing(party, scenario, absent=()):
    return farway.Game(farway.parse(into(party, scenario.encode(), absent=absent).data))


def after(game):
    with opened(game.save()) as history:
        return history.party(0)


def told(party, scenario):
    return into(party, scenario.encode()).notes


def test_G10_a_character_renamed_in_a_chase_keeps_their_aspects_and_stunts():
    game = playing(party("zones", LANCER), CHASE)
    game.gm.edit("Wren", path=("crew", "Ana", "name"), value="Bo's twin")
    wren = ship(placed(after(game), text("zones")))
    assert [(aspect.name, aspect.crew) for aspect in wren.aspects] == [("Rash", 0)]
    assert (wren.crew[0].name, wren.crew[0].stunts[0].name) == ("Bo's twin", "Lucky")


def test_G10_a_weapon_renamed_in_a_chase_keeps_its_kind_and_its_stunt():
    game = playing(party("zones", LANCER), CHASE)
    game.gm.edit("Wren", path=("weapons", "Lance", "name"), value="Pike")
    wren = ship(placed(after(game), text("zones")))
    assert [(w.name, w.kind, w.rating) for w in wren.weapons] == [("Pike", "spinal", 3)]
    assert wren.stunts[0].weapon == "Pike"


def test_G10_a_newcomer_who_takes_an_old_name_takes_nothing_else():
    game = playing(party("zones", LANCER), CHASE)
    game.gm.edit("Wren", path=("crew", "Ana", "name"), value="Di")
    game.gm.refit("Wren", {"crew": [{"name": "Ana"}, *game.gm.sheet("Wren")["crew"]]})
    wren = ship(placed(after(game), text("zones")))
    assert [wren.crew[aspect.crew].name for aspect in wren.aspects] == ["Di"]
    assert sorted(person.name for person in wren.crew) == ["Ana", "Bo", "Di"]


def test_G10_a_stunt_whose_weapon_was_removed_elsewhere_is_a_tick_box():
    game = playing(party("zones", LANCER), CHASE)
    game.gm.refit("Wren", {"weapons": None})
    [stunt] = ship(placed(after(game), text("zones"))).stunts
    assert (stunt.name, stunt.action, stunt.weapon) == ("Bore", None, "")
    assert "Bore is for Lance, which is gone" in told(after(game), text("zones"))[0]


@pytest.mark.parametrize("key", ["crew", "weapons"])
def test_G5_anything_aboard_a_damaged_chase_ship_can_be_renamed(key):
    draft = Draft(text("chase", "drive: 15, damage: 3, weapons: [Gun], crew: [Ana]"))
    path = ("sides", 0, "ships", 0, key, 0, "name")
    assert Draft(changed(draft, Set(path, "New"))).value(path) == "New"


def test_G5_stunts_and_scars_follow_a_weapon_that_is_renamed_in_the_editor():
    draft = Draft(text("zones", LANCER + ", damage: [{name: Bent, system: lance}]"))
    wren = ship(battle(changed(draft, Set(("sides", 0, "ships", 0, "weapons", 0, "name"), "Pike"))))
    assert (wren.stunts[0].weapon, wren.damage("weapon", 0)) == ("Pike", 1)


def test_G5_a_character_who_is_renamed_and_retrained_at_once_keeps_their_order():
    game = farway.Game(farway.parse(text("zones", LANCER).encode()), seed=1)
    while not (asked := [q for q in game.questions if q.kind == "action" and q.crew == "Ana"]):
        question = game.questions[0]
        game.answer(question, *question.options[:1])
    game.answer(asked[0], asked[0].options[0])
    turns = game._timeline.encounter.battle.turns
    stage = Stage(game._timeline.encounter.battle)
    sheet = first = stage.sheet(1)
    for path, value in [(("name",), "Di"), (("skills", "Pilot"), 5)]:
        sheet = changed(Draft(sheet), Set((*SHIP, "crew", 0, *path), value))
    assert "renames Ana to Di" in game.gm._give(stage.refit(1, first, sheet))[0]
    assert any(turn.choice for turn in turns)
    assert game._timeline.encounter.battle.turns == turns


def test_G10_a_prowler_reaches_a_diagram_with_its_signature_and_drones():
    prowler = party("zones", "hull: Prowler, class: Mail boat")
    wren = ship(placed(left(placed(prowler, CHASE)), text("vectors")))
    assert (wren.signature, wren.decoys, wren.sensor_drones, wren.tank) == (-2, 2, 1, 22)


@pytest.mark.parametrize(
    "hull", [hull.name for hull in library.built_in() if "chase" in hull.systems()]
)
def test_G10_a_stock_hull_crosses_as_the_stock_hull(hull):
    def build(ship, *keys):
        return [getattr(ship, key) for key in keys], sorted(w.name for w in ship.weapons)

    for old, new, keys in [
        ("zones", "chase", ("drive", "hull", "armor")),
        ("chase", "vectors", ("size", "armor", "stress", "aspects", "thrust", "tank", "decoys")),
    ]:
        crossed = ship(placed(party(old, f"hull: {hull}"), text(new)))
        assert build(crossed, *keys) == build(ship(battle(text(new, f"hull: {hull}"))), *keys)


def test_G10_what_sets_a_ship_apart_from_its_hull_crosses_by_the_sums():
    # A Cutter has vitality 10 and armor 2. A step of size is 7 and 1 of them.
    wren = ship(placed(party("zones", "hull: Cutter, size: 1, armor: 2"), CHASE))
    assert (wren.drive, wren.hull, wren.armor) == (18, 10 + 7, 2 + 1 + 2)


def test_G10_a_chase_ship_has_its_own_screens_and_port_refills_them():
    lender = text("chase", "drive: 9, crew: [Al], screen: [buoy]")
    fight = battle(text("chase", "drive: 15, crew: [Ana], screen: [sand, chaff]"))
    used = left(fight, screen=("chaff",))
    screens = [ship(placed(used, lender, rest)).screen for rest in ("none", "port")]
    assert screens == [("chaff",), ("sand", "chaff")]


def test_G10_a_ship_with_no_screens_borrows_them_for_one_chase():
    lender = text("chase", "drive: 9, crew: [Al], screen: [sand]")
    fight = placed(party("zones", LANCER), lender)
    assert (ship(fight).screen, ship(placed(left(fight), CHASE)).screen) == (("sand",), ())


def test_G10_a_crewed_ships_own_stunt_stays_the_ships():
    wren = ship(placed(left(placed(party("zones", LANCER), CHASE)), text("vectors")))
    assert [stunt.name for stunt in wren.stunts] == ["Bore"]
    assert [[stunt.name for stunt in person.stunts] for person in wren.crew] == [["Lucky"], []]


def test_G10_the_editors_switch_gives_a_party_its_own_thrust_and_what_is_left_in_its_tank():
    on_bands = into(left(battle(HOME)), ZONES.encode()).data
    wren = ship(battle(switch(on_bands, "vectors")[0].decode()))
    assert (wren.thrust, wren.delta_v, wren.tank, wren.decoys) == (3, 5, 20, 2)


def test_G10_the_editors_switch_loses_no_ships_numbers():
    there = switch(text("vectors", "hull: Prowler, thrust: 7").encode(), "zones")[0]
    wren = ship(placed(left(battle(there.decode())), text("vectors")))
    assert (wren.thrust, wren.decoys) == (7, 2)


def launched(system, name="Wren"):
    draft = blank(system)
    for change in (
        Launch(0, "Tern"),
        Launch(1, "Cutter"),
        Set(("sides", 0, "ships", 0, "name"), name),
    ):
        draft = changed(Draft(draft), change)
    return battle(draft)


def kept(system, keys):
    return keep(
        farway.parse(text(system, keys).replace("Wren", "Tern").encode()).sides[0].ships[0], system
    )


def test_G10_a_library_ship_under_another_name_has_its_thrust_and_delta_v():
    kept("vectors", "hull: Cutter, thrust: 7, delta_v: 77")
    for fight in (launched("zones"), battle(text("zones", "hull: Tern, class: Other"))):
        wren = ship(placed(left(fight), text("vectors")))
        assert (wren.thrust, wren.delta_v) == (7, 77)


def test_G10_a_library_ship_is_itself_in_a_chase_and_the_gm_is_told():
    notes = kept("zones", f"hull: Cutter, {LANCER}")
    assert notes[1] == (
        "Tern had no numbers in a chase. "
        "They come from the library's Cutter: drive 18, vitality 17, armor 3."
    )
    wren = ship(launched("chase"))
    assert [(gun.name, gun.damage) for gun in wren.weapons] == [("Lance", 2 + 3)]
    assert (wren.crew[0].name, wren.rating("Pilot")) == ("Ana", 8 + 2 * 3)


def test_G10_building_a_chase_says_who_has_no_room_and_keeps_them():
    data, notes = blank_with(left(battle(ZONES), "Liner"), "chase")
    assert notes[0].startswith("Liner stays in the party but sits this out")
    fight = battle(changed(Draft(data.decode()), Launch(1, "Cutter")))
    assert [record.name for record in left(fight, "Escort").ships] == ["Escort", "Liner"]


@pytest.mark.parametrize("system", SPOTS)
def test_G10_a_character_who_is_left_out_comes_back_unharmed(system):
    wounded = party("zones", LANCER + ", damage: [{name: Burned, system: Bo}]")
    whole = left(placed(wounded, text(system)))
    game = playing(whole, text(system), absent=[("Wren", "Bo")])
    assert [person["name"] for person in game.gm.sheet("Wren")["crew"]] == ["Ana"]
    assert after(game) == whole


def test_G10_a_ship_that_is_left_out_comes_back_unharmed_and_someone_must_fly():
    both = left(battle(ZONES), "Liner")
    game = playing(both, CHASE, absent=[("Escort", "")])
    assert [each.name for each in game.ships()] == ["Liner", "Hound"]
    assert after(game).ships[1] == both.ships[0]
    with pytest.raises(farway.engine.Refused, match="No ship of Crew is left"):
        playing(both, CHASE, absent=[("Escort", ""), ("Liner", "")])
    with pytest.raises(farway.engine.Refused, match="needs someone aboard"):
        playing(party("zones", LANCER), CHASE, absent=[("Wren", "Ana"), ("Wren", "Bo")])


def test_G10_next_leaves_out_by_name_and_tells_what_the_crossing_did():
    save, notes = farway.Game(farway.parse(HOME.encode())).save(), []
    made = farway.next_encounter(save, into="thin-air", without=["bo"], tell=notes.append)
    assert [person.name for person in ship(battle(made)).crew] == ["Ana"]
    assert notes[1:] == [
        "Wren does not use Hook in a chase.",
        "Wren's 3 scars are 12 lost vitality, of 14.",  # 2, 4 and 6.
        "Cracked Nozzle takes 1 off the drive.",
        "Bent Rails takes 2 off the dice of Rack.",
        "Burned takes 3 off Ana's goals.",
    ]
    with pytest.raises(farway.BadInput, match='Did you mean "Ana"'):
        farway.next_encounter(save, into="thin-air", without=["Anna"])


def test_G10_lost_vitality_is_told_as_a_consequence_and_a_block_is_made_once():
    holed = left(placed(party("zones", LANCER), CHASE), vitality=21 - 4)
    assert told(holed, ZONES) == [
        "Wren's 4 lost vitality is a moderate consequence, Holed in Flight."
    ]
    assert told(holed.rested("yard"), CHASE) == []


def test_G10_a_crew_may_be_taken_on_in_another_system():
    game = playing(party("zones", "skills: {Pilot: 2}, fate: 3, actions: 2"), CHASE)
    game.gm.refit("Wren", {"skills": None, "crew": [{"name": "Ana", "skills": {"Pilot": 14}}]})
    wren = ship(placed(after(game), text("zones")))
    assert (wren.crew[0].name, wren.crew[0].rating("Pilot"), wren.fate) == ("Ana", 3, None)


def test_G10_a_ship_keeps_its_id_through_a_rename():
    game = playing(party("zones", LANCER), CHASE)
    game.gm.edit("Wren", path="name", value="Lark")
    [record] = left(placed(after(game), ZONES), "Lark").ships
    assert (record.id, record.name) == ("Wren", "Lark")


def test_every_key_that_all_ships_have_is_shared_or_belongs_to_one_fight():
    assert keys_in(ShipEntry).keys() <= {"name", "id", *SHARED, *berth_keys("chase")}
