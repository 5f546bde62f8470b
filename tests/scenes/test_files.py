"""Scenes in files: their faults, and carrying them from one fight to the next."""

import pytest

import farway
from farway.engine import Edit, EndFight
from farway.engine.story_gm import BringIn
from farway.scenario import parse
from farway.scenario.faults import ScenarioError
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import into, party_of
from tests.table.server import EXAMPLES
from tests.zones.drill import Drill, ship

SCENE = """\
system: zones
{top}
sides:
  - name: Ours
    goal: {goal}
    ships:
      - {{name: Ark, zone: {zone}}}
      - {{name: Gun, part_of: Ark}}
      - {{name: Odd, {odd}}}
  - {{name: Theirs, ships: [{{name: Foe, zone: {zone}}}]}}
"""
USUAL = {"top": "", "goal": "defeat", "zone": 1, "odd": "aboard: Ark"}


@pytest.mark.parametrize(
    ("keys", "line", "cause", "fix"),
    [
        ({"odd": "part_of: Gun"}, 9, "a part has no parts", "Name another ship"),
        ({"odd": "aboard: Odd"}, 9, "cannot be aboard itself", "Name another ship"),
        ({"odd": "aboard: Foe"}, 9, "on another side", "its own side"),
        ({"odd": "part_of: Arc"}, 9, 'no ship called "Arc"', "Ark"),
        ({"odd": "aboard: Ark, fixed: true"}, 9, "cannot be launched", "one or the other"),
        ({"odd": "zone: 1, vital: true"}, 9, "Only a part", "which ship"),
        ({"odd": "zone: 1, squadron: 25"}, 9, "25", "24"),
        ({"odd": "zone: 1, targets: [Fo]"}, 9, 'no ship called "Fo"', "Foe"),
        ({"odd": "zone: 1, targets: [Ark]"}, 9, "not an enemy", "an enemy's ship"),
        ({"odd": "zone: 1, guards: Nowhere"}, 9, "no ship or place called", "Ark"),
        ({"goal": "{destroy: Fog}"}, 5, 'no ship called "Fog"', "Foe"),
        ({"goal": "escape", "top": "options: {edges: closed}"}, 5, "no way out", "Open the edges"),
        ({"top": "map: [{name: A, next: B}, B, C]", "zone": "A"}, 2, 'from "A" to "C"', "Link it"),
        ({"top": "map: [{name: Alpha, next: Bta}, Beta]", "zone": "Alpha"}, 2, '"Bta"', "Beta"),
        ({"top": "map: [{name: Alpha, next: Beta}, Beta]", "zone": "Alfa"}, 7, '"Alfa"', "Alpha"),
        ({"top": "clocks: [{name: Hack, at: Foe, side: Ours}]"}, 2, "needs a skill", "Give it one"),
    ],
)
def test_bad_input_gets_a_fault_with_its_line_and_a_fix(keys, line, cause, fix):
    with pytest.raises(ScenarioError) as refusal:
        parse(SCENE.format(**USUAL | keys).encode(), "scene")
    faults = [(one.line, cause in one.cause, fix in one.fix) for one in refusal.value.faults]
    assert (line, True, True) in faults, refusal.value


@pytest.fixture
def fleet_after_a_fight():
    """A carrier that was renamed, with its turret, and a squadron that is out and has lost two."""
    fleet = [
        ship("Gun", None, part_of="Ark", vital=True),
        ship("Wing", None, aboard="Ark", squadron=6),
        ship("Ark", 5, targets=["Foe"]),
    ]
    drill = Drill(fleet, ship("Foe", 7, guards="Ark"), goals=["defeat", {"destroy": "Ark"}])
    first = drill.battle
    drill.command(BringIn(ship=drill["Wing"].id))
    drill.command(Edit(ship=drill["Wing"].id, path=("craft",), value=4))
    drill.command(Edit(ship=drill["Ark"].id, path=("name",), value="Barque"))
    return first, drill.command(EndFight()).battle


def test_F20_survivors_carry_over_with_their_carrier_and_every_name_follows(fleet_after_a_fight):
    after = parse(sequel(*fleet_after_a_fight).data, "next").battle()
    wing = after.called("Wing")
    assert (wing.craft, wing.squadron, wing.aboard, wing.status) == (4, 6, "Barque", "aboard")
    assert (after.called("Gun").part_of, after.called("Gun").vital) == ("Barque", True)
    assert (after.called("Barque").targets, after.called("Foe").guards) == (("Foe",), "Barque")
    assert after.sides[1].goal.targets == ("Barque",)


@pytest.mark.parametrize(("rest", "craft"), [("underway", 4), ("port", 6)])
def test_F20_a_rest_in_port_replaces_lost_craft(fleet_after_a_fight, rest, craft):
    party = party_of(*fleet_after_a_fight, 0).rested(rest)
    battle = parse(into(party, example("duel")).data, "duel").battle()
    assert (battle.called("Wing").craft, battle.called("Gun").part_of) == (craft, "Barque")


def example(name):
    return (EXAMPLES / f"{name}.yaml").read_bytes()


def through(party, name, absent=()):
    placed = into(party, example(name), absent=absent)
    battle = parse(placed.data, name).battle()
    side = next(ship.side for ship in battle.ships.values() if ship.party)
    return battle, party_of(battle, battle, side), placed.notes


def test_F19_a_part_sits_out_a_chase_or_a_fight_without_its_host_and_comes_back(
    fleet_after_a_fight,
):
    party = party_of(*fleet_after_a_fight, 0)
    chase, party, notes = through(party, "run-for-home")
    assert chase.called("Barque")
    assert "Gun stays in the party, but has no place in this kind of fight." in notes
    alone, party, _ = through(party, "gate-run", absent=[("Ark", "")])
    assert (alone.called("Gun"), alone.called("Wing").status) == (None, "fighting")
    again, _, _ = through(party, "gate-run")
    assert (again.called("Gun").part_of, again.called("Wing").aboard) == ("Barque", "Barque")


def test_what_names_a_ship_that_a_party_replaces_names_the_partys(fleet_after_a_fight):
    scene = SCENE.format(**USUAL).replace("name: Foe,", "name: Foe, targets: [Ark], guards: Ark,")
    foe = (
        parse(into(party_of(*fleet_after_a_fight, 0), scene.encode()).data, "x")
        .battle()
        .called("Foe")
    )
    assert (foe.targets, foe.guards) == (("Barque",), "Barque")


def test_a_game_adds_a_turret_and_a_squadron_mid_fight_and_changes_what_a_captain_wants():
    game = farway.Game("three-moons")
    game.gm.add_ship("Wardens", {"hull": "Turret", "part_of": "Fort Brom"})
    game.gm.add_ship(
        "Wardens",
        {"hull": "Fighter", "squadron": 4, "aboard": "Warden 1", "targets": ["Patient Inquiry"]},
    )
    game.gm.refit("Turret", {"defense": 3})
    game.gm.set_wants("Warden 1", nerve="timid", guards="")
    ships = {ship.name: ship for ship in game.ships()}
    assert (ships["Fighter"].status, ships["Fighter"].craft) == ("aboard", 4)
    assert ships["Turret"].zone == ships["Fort Brom"].zone
    assert (game.gm.sheet("Turret")["part_of"], game.gm.sheet("Turret")["defense"]) == (
        "Fort Brom",
        3,
    )
    assert game.gm.bring_in("Fighter")[0] == "Warden 1 launches Fighter."
