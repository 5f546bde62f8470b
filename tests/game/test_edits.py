"""The GM's edits: each reads aloud, and whatever the table takes, the next encounter takes."""

import random
import re
from collections.abc import Mapping

import pytest
from msgspec import Struct

import farway
from farway.engine import GM, Illegal, begin, command
from farway.engine.fields import EDITABLE, flagged
from farway.saves.record import Note
from farway.scenario.sequel import sequel
from farway.systems.chase.rules.commands import Surrender
from farway.systems.fate.rules.gm import CallForRoll
from farway.table.play.timeline import Timeline

_CREW = """
        crew:
          - {name: Ada, station: pilot, skills: {Pilot: 3}, fate: 1, aspects: [Bold],
             stunts: [{name: Deadeye, skill: Pilot, action: attack, weapon: Harpoon}]}
          - {name: Bo}
        weapons: [{name: Harpoon, kind: missile}, beam]"""
FIGHTS = {
    "zones": f"""
  - name: Blue
    ships:
      - name: Kite
        zone: 2{_CREW}
  - {{name: Red, ships: [{{name: Crow, zone: 7, skills: {{Pilot: 1}}}}]}}""",
    "vectors": f"""
  - name: Blue
    ships:
      - name: Kite
        position: [1, 2]{_CREW}
  - {{name: Red, ships: [{{name: Crow, position: [9, 0]}}]}}""",
    "chase": """
  - name: Blue
    ships: [{name: Kite, drive: 15, limits: {air: 9}, weapons: [Laser], crew: [Ada, Bo]}]
  - {name: Red, goal: escape, ships: [{name: Crow, drive: 15, safety: 300, start: 50}]}""",
}
VALUES = (
    *(None, True, False, -21, -20, 0, 1, 7, 21, 40, 100, 999, 1000, 100_000, 10**6, 10**9, 2.5),
    *("", " ", "\u202e", "crow", "ADA", "Beam", "null", "a, b", "#1: {x}", "pilot", "defend"),
)


def opened(system):
    battle = farway.parse(f"system: {system}\nsides:{FIGHTS[system]}".encode()).battle()
    return Timeline.in_memory(battle, seed=1)


def give(game, kind, **fields):
    """Gives the first line that it adds to the log."""
    told = game.log_length(GM)
    game.give(Note("person", GM, command={"type": kind, **fields}))
    return game.log(GM, told)[0].text


def paths(value, path=()):
    """Of every value that the GM may edit."""
    if isinstance(value, Struct):
        inner = {key: getattr(value, key) for key in flagged(type(value), EDITABLE)}
    elif isinstance(value, Mapping | tuple):
        inner = dict(enumerate(value)) if isinstance(value, tuple) else value
    else:
        return [path]
    return [found for key, one in inner.items() for found in paths(one, (*path, key))]


@pytest.mark.parametrize("system", FIGHTS)
def test_whatever_the_table_accepts_reads_aloud_and_the_next_encounter_reads_it_back(system):
    rng, accepted = random.Random(1), set()
    first = opened(system).encounter.battle
    every = [(ship.id, path) for ship in first.ships.values() for path in paths(ship)]
    for _ in range(4):
        game = opened(system)
        for ship, path in rng.sample(every, len(every)):
            for value in rng.sample(VALUES, len(VALUES)):
                try:
                    said = give(game, "Edit", ship=ship, path=path, value=value)
                except Illegal as refusal:
                    said = str(refusal)
                    assert not re.search("[`$]|Expected", said)
                    continue
                assert re.fullmatch(r"(The|Aboard .+, the) GM [a-z]+s [^_\0]+\.", said)
                assert not re.search(r"\b(True|False|None)\b|  ", said)
                accepted.add(path)
                break
        if system != "chase" or game.encounter.battle.ships[2].in_play:
            give(game, "Reinforce", ship=2, name="Rook")
        last = game.encounter.battle
        for ship in last.ships.values():  # A side with no survivors would need new ships.
            if ship.status == "disabled":
                give(game, "Edit", ship=ship.id, path=["vitality"], value=1)
        last = game.encounter.battle
        again = farway.parse(sequel(first, last).data).battle()
        assert [(one.name, one.armor) for one in again.ships.values()] == [
            (one.name, one.armor) for one in last.ships.values()
        ]
    assert accepted == {path for _, path in every}


@pytest.mark.parametrize(
    ("system", "path", "value", "said"),
    [
        ("zones", ["stress", 1], True, "The GM marks Kite's stress box 2."),
        ("zones", ["name"], " Hawk\u202e", "The GM renames Kite to Hawk."),
        ("zones", ["ship_class"], "Tug", "The GM sets Kite's class to Tug."),
        ("zones", ["vip"], True, "The GM makes Kite vital to its side's goal."),
        ("zones", ["crew", 0, "fate"], 3, "the GM changes Ada's fate points from 1 to 3."),
        ("zones", ["crew", 0, "skills", "Pilot"], 4, "changes Ada's Pilot skill from 3 to 4."),
        ("zones", ["weapons", 0, "ammo"], None, "Aboard Kite, the GM gives Harpoon endless ammo."),
        ("zones", ["aspects", 0, "name"], "Rash", "Aboard Kite, the GM renames Bold to Rash."),
        ("vectors", ["position", 1], 4.5, "changes Kite's position from (1, 2) to (1, 4.5)."),
        ("vectors", ["delta_v"], 5, "The GM changes Kite's delta-v from 20 to 5."),
        ("vectors", ["silent"], True, "The GM rigs Kite for silent running."),
        ("chase", ["name"], "Hawk", "The GM renames Kite to Hawk."),
        ("chase", ["limits", "air"], None, "The GM lifts Kite's air limit."),
        ("chase", ["limits", "fuel"], 10, "The GM sets Kite's turns of fuel to 10."),
        ("chase", ["safety"], 200, "The GM sets Kite's distance to Safety to 200."),
    ],
)
def test_an_edit_reads_aloud(system, path, value, said):
    assert give(opened(system), "Edit", ship=1, path=path, value=value).endswith(said)


@pytest.mark.parametrize(
    ("kind", "fields", "why"),
    [
        ("Edit", {"path": ["crew", 0, "fate"], "value": -1}, "That value cannot be less than 0."),
        ("Edit", {"path": ["armor"], "value": 1000}, "That value cannot be more than 999."),
        ("Edit", {"path": ["armor"], "value": 1.5}, "That value must be a whole number."),
        ("Edit", {"path": ["name"], "value": " \x1b"}, "A name cannot be blank."),
        ("Edit", {"path": ["name"], "value": "KITE"}, 'The name "Kite" is in use.'),
        ("Edit", {"path": ["crew", 0, "station"], "value": "pilot"}, "Crow has no named crew"),
        ("Reinforce", {"name": "crow"}, 'The name "Crow" is in use.'),
        ("AddAspect", {"name": " "}, "Name cannot be blank."),
        ("AddAspect", {"name": "x" * 5001}, "Name must have at most 5,000 characters."),
        ("CallForRoll", {"skill": "Pilot", "difficulty": 21}, "Difficulty cannot be more than 20."),
        ("Surrender", {}, "This rule system has no such command."),
    ],
)
def test_a_refusal_is_in_a_gms_words(kind, fields, why):
    with pytest.raises(Illegal, match=f"^{why}"):
        give(opened("zones"), kind, ship=2, **fields)


@pytest.mark.parametrize(
    ("example", "given"),
    [("gate-run", Surrender(ship=1)), ("run-for-home", CallForRoll(ship=1, skill="Pilot"))],
)
def test_the_engine_refuses_another_systems_command(example, given):
    with pytest.raises(Illegal, match="no such command"):
        command(begin(farway.load(example).battle())[0], given)


def test_a_stunt_follows_its_weapon_to_a_new_name():
    give(game := opened("zones"), "Edit", ship=1, path=["weapons", 0, "name"], value="Lance")
    assert game.encounter.battle.ships[1].crew[0].stunts[0].weapon == "Lance"


def test_each_sister_is_offered_a_name_that_is_free():
    game = opened("zones")
    for name in ("Kite II", "Kite III"):
        offers = game.screen(GM).cards[0].offers
        [sent] = [one.command for one in offers if one.command["type"] == "Reinforce"]
        assert give(game, sent.pop("type"), **sent) == f"The GM brings in {name}."
