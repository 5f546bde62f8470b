"""Maps, parts, hangars and all that names something, as the editor changes them."""

from random import Random

import pytest

import farway
from farway.engine import Goal, begin, command
from farway.scenario.editor.changes import Append, Launch, Move, Transfer
from farway.scenario.editor.stage import Stage
from farway.scenario.rewrite import Remove, Set
from farway.systems.zones.editing.maps import BeginMap, Link, PutZone
from farway.table.tools.editor import KeepShip
from tests.editor.test_editor import built, field_at, read
from tests.table.server import EXAMPLES

SCENE = """
system: zones
map:
  - Dock
  - {name: Reef, next: dock}
  - {name: Deep, next: [REEF], exit: true}
places:
  - {name: Buoy, zone: reef}
  - {name: Fog, zones: [Reef, 3]}
clocks:
  - {name: Hack, skill: Notice, at: buoy, side: raiders, then: {win: Raiders}}
  - {name: Scramble, then: {arrive: wasp}}
sides:
  - name: Raiders
    goal: {destroy: [Fort, gun]}
    targets: gun 2
    ships:
      - {name: Crow, hull: Corvette, zone: Deep, targets: [Gun, fort], guards: Buoy}
  - name: Navy
    goal: {board: crow}
    ships:
      - {name: Fort, hull: Station, zone: dock}
      - {name: Gun, hull: Turret, count: 2, part_of: fort, vital: true}
      - {name: Wasp, hull: Fighter, squadron: 3, aboard: FORT, guards: Fort}
      - {name: Picket, hull: Cutter, zone: 3}
"""
CROW = ("sides", 0, "ships", 0)
FORT, GUN, WASP, PICKET = (("sides", 1, "ships", number) for number in range(4))


def after(*changes, text=SCENE):
    """The battle that the changes leave, which must be sound, and its ships by name."""
    battle = read(built(*changes, text=text)).battle()
    return battle, {ship.name: ship for ship in battle.roster().values()}


def links(battle):
    return {zone.name: {battle.map[to - 1].name for to in zone.links} for zone in battle.map}


def labels(draft, *path):
    return [choice.label for choice in field_at(draft, *path).choices]


def test_every_mention_of_a_ship_follows_its_new_name():
    names = {FORT: "Keep", GUN: "Flak", WASP: "Bee", CROW: "Rook"}
    battle, ships = after(*(Set((*path, "name"), name) for path, name in names.items()))
    assert [side.goal.targets for side in battle.sides] == [("Keep", "Flak 1", "Flak 2"), ("Rook",)]
    assert ships["Rook"].targets == ("Flak 1", "Flak 2", "Keep")
    assert (ships["Flak 2"].part_of, ships["Bee"].aboard, ships["Bee"].guards) == ("Keep",) * 3
    assert battle.clocks[1].brings == ships["Bee"].id


def test_mentions_follow_a_change_in_how_many_there_are():
    battle, ships = after(Set((*GUN, "count"), 3), Set((*FORT, "count"), 2))
    assert battle.sides[0].goal.targets == ("Fort 1", "Fort 2", "Gun 1", "Gun 2", "Gun 3")
    assert ships["Wasp"].aboard == "Fort 1"
    assert after(Remove((*GUN, "count")))[0].sides[0].goal.targets == ("Fort", "Gun")


def test_every_mention_of_a_place_a_side_and_a_zone_follows_its_new_name():
    names = {("places", 0): "Beacon", ("sides", 0): "Pirates", ("map", 0): "Bay", ("map", 1): "Bar"}
    battle, ships = after(*(Set((*path, "name"), name) for path, name in names.items()))
    assert (battle.clocks[0].at, ships["Crow"].guards) == ("Beacon", "Beacon")
    assert (battle.clocks[0].side, battle.clocks[0].winner) == (0, 0)
    assert links(battle) == {"Bay": {"Bar"}, "Bar": {"Bay", "Deep"}, "Deep": {"Bar"}}
    assert [place.zones for place in battle.places] == [(2,), (2, 3)]


@pytest.mark.parametrize(("path", "name"), [(CROW, "fort"), (("map", 0), "Deep")])
def test_a_name_that_is_in_use_is_refused_as_two_things_mentions_would_merge(path, name):
    with pytest.raises(farway.ScenarioError, match="is in use"):
        built(Set((*path, "name"), name), text=SCENE)


def test_a_host_goes_with_its_parts_and_leaves_its_craft_where_it_stood():
    assert built(Remove(FORT), text=SCENE).notes == ["Removed with Fort: Gun."]
    battle, ships = after(Remove(FORT))
    assert list(ships) == ["Crow", "Wasp", "Picket"]
    assert (ships["Wasp"].zone, ships["Wasp"].aboard, ships["Wasp"].guards) == (1, "", "")
    assert (battle.sides[0].goal, ships["Crow"].targets) == (Goal(), ())


def test_a_side_goes_with_its_clocks_and_no_goal_names_its_ships():
    third = Append(("sides",)), Launch(2, "Cutter")
    battle, ships = after(*third, Remove(("sides", 0)))
    assert ([clock.name for clock in battle.clocks], "Crow" in ships) == (["Scramble"], False)
    assert battle.sides[0].goal == Goal("board")


def test_a_clock_goes_with_the_place_where_it_is_worked():
    assert built(Remove(("places", 0)), text=SCENE).notes == ["Removed with Buoy: Hack."]
    battle, ships = after(Remove(("places", 0)))
    assert ([clock.name for clock in battle.clocks], ships["Crow"].guards) == (["Scramble"], "")


def test_a_zone_that_is_removed_leaves_its_links_and_places_to_a_neighbor():
    battle, ships = after(Remove(("map", 1)))
    assert links(battle) == {"Dock": {"Deep"}, "Deep": {"Dock"}}
    assert [place.zones for place in battle.places] == [(1,), (1, 2)]
    assert (ships["Crow"].zone, ships["Picket"].zone) == (2, 2)


def test_Z11_a_map_is_drawn_from_a_row_of_bands():
    row = [Launch(0, "Cutter"), Launch(1, "Cutter"), BeginMap()]
    strokes = [PutZone((1.1, 0.9)), Link(4, 3), Link(2, 3), PutZone((2, 1.6), 4)]
    battle, ships = after(*row, *strokes, Move(CROW, {"zone": 4}), text="")
    assert [zone.links for zone in battle.map] == [(2,), (1, 4), (4,), (2, 3)]
    assert [zone.at for zone in battle.map] == [(0, 0), (1, 0), (2, 0), (2, 1.5)]
    assert [ship.zone for ship in ships.values()] == [4, 3]
    assert "zone: Zone 4" in built(*row, *strokes, Move(CROW, {"zone": 4})).text
    assert after(Remove(("map",)))[0].map == ()


def test_Z11_no_stroke_splits_the_map_or_puts_two_zones_on_one_spot():
    with pytest.raises(farway.ScenarioError, match="No way leads from"):
        built(Link(1, 2), text=SCENE)
    first, *_, new = after(PutZone((0, 0)))[0].map
    assert abs(complex(*first.at) - complex(*new.at)) >= 0.9


def test_the_form_offers_only_what_can_be_named():
    draft = built(Append((*PICKET, "targets")), text=SCENE)
    assert labels(draft, *PICKET, "part_of") == ["Fort"]
    assert labels(draft, *PICKET, "aboard") == ["Fort", "Gun 1", "Gun 2"]
    assert labels(draft, *PICKET, "targets", 0) == ["Crow"]
    assert labels(draft, *CROW, "guards")[-3:] == ["Picket", "Buoy", "Fog"]
    assert labels(draft, "clocks", 0, "side") == ["Raiders", "Navy"]
    assert field_at(draft, *PICKET, "zone").value == "Deep"
    assert field_at(draft, "map", 1, "next").value == "1,3"
    goal = field_at(draft, "sides", 0, "goal")
    assert goal.value == "Destroy Fort and Gun"
    more = next(choice.value for choice in goal.choices if choice.label == "Also destroy Wasp")
    assert after(Set(goal.path, more))[0].sides[0].goal.targets[-1] == "Wasp"


def test_ticks_put_a_place_in_zones_and_link_a_zone():
    ticks = Set(("places", 1, "zones"), ["1"]), Set(("map", 0, "next"), ["3"])
    battle, _ = after(*ticks)
    assert battle.places[1].zones == (1,)
    assert links(battle)["Deep"] == {"Dock", "Reef"}
    assert links(battle)["Dock"] == {"Deep"}


def test_F19_a_part_that_is_taken_off_its_host_stands_where_that_does():
    _, ships = after(Remove((*GUN, "part_of")))
    assert (ships["Gun 1"].zone, ships["Gun 1"].fixed, ships["Gun 1"].vital) == (1, True, False)


def test_a_ship_changes_sides_with_all_that_it_bears():
    plain = (
        Remove(("sides", 0, "goal")),
        Remove(("sides", 0, "targets")),
        Remove((*CROW, "targets")),
    )
    _, ships = after(*plain, Transfer(FORT, 0))
    assert [name for name, ship in ships.items() if ship.side == 1] == ["Picket"]
    _, ships = after(Transfer(WASP, 0))
    assert (ships["Wasp"].side, ships["Wasp"].zone, ships["Wasp"].aboard) == (0, 1, "")


def test_a_ship_in_the_library_names_no_other():
    for path in (GUN, WASP):
        assert KeepShip(SCENE, path).run()
    _, ships = after(Launch(0, "Gun"), Launch(1, "Wasp"), text="")
    assert (ships["Gun"].fixed, ships["Gun"].part_of, ships["Gun"].vital) == (True, "", False)
    assert (ships["Wasp"].squadron, ships["Wasp"].aboard, ships["Wasp"].guards) == (3, "", "")


def test_parts_and_hangars_switch_to_a_diagram():
    there = farway.switch(EXAMPLES / "the-spire.yaml")[0]
    ships = after(text=there)[1]
    assert (ships["Core vent"].hit_from, ships["Core vent"].consequences) == ("close", ())
    assert ships["Core vent"].position == ships["Spire"].position
    assert (ships["Picket flight"].aboard, ships["Spire"].weapons) == ("Spire", ())


@pytest.mark.parametrize(("example", "host"), [("three-moons", "Warden 1"), ("last-ferry", "Hive")])
def test_G5_mid_fight_a_turret_goes_on_a_ship_and_a_fighter_in_its_hangar(example, host):
    encounter, _ = begin(farway.load(example).battle())
    for hull, key in (("Turret", "part_of"), ("Fighter", "aboard")):
        adding = Stage(encounter.battle).launch(1, hull, "", {key: host}, reserve=False)
        encounter, _ = command(encounter, adding)
        added = encounter.battle.called(hull)
        assert getattr(added, key) == host
        assert encounter.battle.distance(added, encounter.battle.called(host)) == 0


@pytest.mark.parametrize("seed", range(3))
def test_no_renaming_removal_or_stroke_leaves_a_dangling_name(seed):
    rng, draft = Random(seed), built(text=SCENE)
    for step in range(10):
        groups = [field.path for field in draft.form.within() if field.kind == "group"]
        named = [path for path in groups if path[-2:-1] in (("ships",), ("places",), ("map",))]
        path, zone = rng.choice(named), rng.randint(1, 3)
        change = rng.choice([
            Set((*path, "name"), f"Name {step}"), Remove(path), Link(zone, rng.randint(1, 3)),
            PutZone((rng.uniform(-2, 4), rng.uniform(-2, 2)), rng.choice([0, zone])),
        ])  # fmt: skip
        try:
            draft = built(change, text=draft.text)
        except farway.ScenarioError:
            assert isinstance(change, Link | PutZone)
        faults = [fault for field in draft.form.within() for fault in field.faults]
        assert [fault for fault in faults if "has no ships" not in fault] == [], change


def test_every_list_in_a_scenes_form_can_be_added_to():
    draft = built(text=SCENE)
    for path in ((*GUN, "grants"), ("map",), ("sides", 1, "targets")):
        longer = built(Append(path), text=SCENE)
        assert longer.sound
        assert len(field_at(longer, *path).fields) == len(field_at(draft, *path).fields) + 1
