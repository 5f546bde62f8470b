"""A skill's name is read in one way wherever it is typed, and a save remembers the table's (G4)."""

import pytest

import farway
from farway.engine.skills import skill_called

SHIPS = """
options: {skills: {Engineering: Tech}}
sides:
  - {name: Us, ships: [{name: Kite, zone: 4, skills: {tech: 3, Dark Lore: 2}}]}
  - {name: Them, ships: [{name: Crow, zone: 5, skills: {Pilot: 1, Drive: 4}}]}
"""


def reopened(text):
    return farway.Game.open(farway.Game(farway.parse(text.encode())).save())


@pytest.mark.parametrize(
    ("typed", "read"),
    [("engineering", "Engineering"), ("TECH", "Engineering"), (" dark-lore", "Dark Lore")],
)
def test_G4_the_gms_clock_and_roll_read_a_skill_as_the_file_does(typed, read):
    clock = f"clocks: [{{name: Fix, ship: Kite, skill: '{typed}'}}]"
    assert farway.parse(f"{SHIPS}{clock}".encode()).battle().clocks[0].skill == read
    game = reopened(SHIPS)
    game.gm.add_clock("Kite", name="Fix", skill=typed)
    assert game._timeline.encounter.battle.clocks[0].skill == read


def test_G4_the_rollers_own_skill_comes_before_what_the_name_could_stand_for():
    assert skill_called("drive", {}, ["Pilot", "Drive"], []) == "Drive"
    assert skill_called("drive", {}, ["Pilot"], ["Drive"]) == "Pilot"
    assert skill_called(" Cooking ", {}, ["Pilot"], []) == "Cooking"


def test_a_reopened_save_knows_the_tables_skills_and_where_a_hunter_starts():
    game = reopened(SHIPS)
    game.gm.add_ship("Them", {"name": "Rook", "zone": 6, "skills": {"Tech": 2}})
    assert game.gm.sheet("Rook")["skills"] == {"Engineering": 2}
    chase = reopened(
        "{system: chase, options: {start: 17},"
        " sides: [{name: Us, ships: [{name: A, hull: Cutter}]},"
        " {name: Them, ships: [{name: B, hull: Cutter}]}]}"
    )
    chase.gm.add_ship("Them", {"name": "C", "hull": "Cutter"})
    assert chase._timeline.encounter.battle.ships[3].range == 17
