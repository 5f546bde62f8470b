"""A form's faults are for someone who sees fields, and no file."""

import re

import pytest

from farway.engine import Illegal
from farway.scenario.editor.draft import Draft
from farway.scenario.editor.form import form, require_sound


@pytest.mark.parametrize(
    ("ship", "said"),
    [
        ("{name: '', position: [0, 0]}", "Name: this is empty. Give a name."),
        ("{name: crow, position: [0, 0]}", 'Another ship is also called "Crow".'),
        ("{name: [a, b], position: [0, 0]}", "Give just one."),
        ("{name: Kite, position: 3}", "Position: this needs two numbers. Give east, then north."),
        ("{name: Kite}", 'A ship needs "position". Fill it in.'),
        ("{name: Kite, Jr, position: [0, 0]}", '"Jr" means nothing for a ship. Remove it.'),
        ("{name: Kite, position: [0, 0], delta_v: -1}", 'Delta-v: "-1" is too low.'),
        ("{name: Kite, position: [0, 0], armor: 1, armor: 2}", '"armor" is given twice.'),
        ("{name: Kite, position: [0, 0], skills: 3}", "each skill needs a rating."),
    ],
)
def test_a_fault_in_a_form_speaks_of_no_line_quotes_or_yaml(ship, said):
    sides = f"{{name: A, ships: [{ship}]}}, {{name: B, ships: [{{name: Crow, position: [9, 9]}}]}}"
    fields = form(Draft(f"system: vectors\nsides: [{sides}]")).within()
    faults = " ".join(fault for field in fields for fault in field.faults)
    assert said in faults
    assert not re.search(r"\bline\b|quotes|YAML|brackets|\bkeys?\b|[{\[]", faults)


@pytest.mark.parametrize(
    ("system", "ship", "goal", "said"),
    [
        ("zones", "zone: fate", "defeat", 'Zone: "fate" is not'),
        ("zones", "zone: 9", "defeat", "Band 9 is off the map, which has 8 bands. Use one from"),
        ("zones", "size: 0", "defeat", 'A ship needs "Zone".'),
        ("zones", "zone: 1, fate: x", "defeat", 'Fate points: "x"'),
        ("zones", "zone: 1", "{reach: Haven}", "Add a place of that name."),
        ("vectors", "position: [0, 0], orbit: Io", "defeat", "Add a place of that name."),
        ("chase", "drive: 9, turns_back: 5", "escape", '"Turns back, in VP from Safety"'),
    ],
)
def test_a_form_names_things_as_its_fields_do(system, ship, goal, said):
    role = ", role: quarry" * (system == "chase")
    ours = f"{{name: A, goal: {goal}{role}, ships: [{{name: Kite, {ship}}}]}}"
    options = "options: {bands: 8}" * (system == "zones")
    with pytest.raises(Illegal) as refusal:
        require_sound(f"system: {system}\n{options}\nsides: [{ours}, {{name: B, ships: []}}]")
    assert said in str(refusal.value)
    assert not re.search(r"(?i)\b(line|under)\b|_", str(refusal.value))


def test_a_list_sums_up_an_item_as_the_table_will_have_it():
    draft = Draft("""
system: vectors
options:
  orders: [{name: Go, skill: Pilot, effects: [{moves: thrust, by: 1}, {moves: thrust, by: edge}]}]
sides:
  - {name: A, ships: [{name: Kite, weapons: [{kind: missile, ammo: 0, magazine: 3}]}]}
  - {name: B, ships: [{name: Crow}]}
""")
    fields = {one.path[-2:]: one for one in form(draft).within()}
    assert "ammo 0" in fields["weapons", 0].value
    assert [fields["effects", n].label for n in (0, 1)] == ["+0.5 to thrust", "+½ edge to thrust"]
