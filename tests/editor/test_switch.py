import pytest
from msgspec.structs import replace

import farway
from farway.systems.fate.switch import switch

ZONES = b"""\
# Session four.
options: {shove: outrolled, phased: true}
places: [{name: Gate, zone: 10}]
sides:
  - name: Us
    ships:
      - &wasp
        name: Wasp
        Zone: 2  # by the moon
        formation: Wing
        stunts: [{name: Sniper, skill: Shoot, action: attack, range: 4}]
      - {<<: *wasp, name: Hornet}
  - name: Them
    ships: [{name: Hawk, hull: Corvette, zone: 6}]
"""


def test_there_and_back_keeps_ships_ranges_and_comments():
    there, notes = switch(ZONES, "vectors")
    assert b"position: [10, 0]  # by the moon" in there
    assert "shove" in notes[0]
    assert "formation" in notes[0]
    vectors = farway.parse(there)
    assert farway.assess(vectors, "Wasp", "Hawk")[0].data()["range"] == "long"
    assert vectors.sides[0].ships[0].stunts[0].range == "long"
    back = switch(there, "zones")[0]
    assert back.startswith(b"# Session four.")
    plain = ZONES.replace(b"shove: outrolled, ", b"").replace(b"        formation: Wing\n", b"")
    assert farway.parse(back) == farway.parse(plain)


@pytest.mark.parametrize("path", farway.examples(), ids=lambda path: path.stem)
def test_every_fate_example_switches(path):
    before = farway.load(path)
    if before.system == "chase":
        with pytest.raises(farway.ScenarioError, match="Only range zones and vector"):
            farway.switch(path)
        return
    after = farway.parse(farway.switch(path)[0].encode())
    assert {before.system, after.system} == {"zones", "vectors"}

    def unranged(ship):
        """Each system has its own words for a range."""
        return [replace(weapon, range=()) for weapon in ship.weapons]

    sheets = [
        [(s.name, s.crew, unranged(s), s.stress) for s in one.battle().roster().values()]
        for one in (before, after)
    ]
    assert sheets[0] == sheets[1]


def test_a_long_diagram_is_squeezed_onto_the_map():
    ships = [f"{{name: S{y}, ships: [{{name: S{y}, position: [0, {y}]}}]}}" for y in (0, 30, 90)]
    data, notes = switch(f"sides: [{', '.join(ships)}]".encode(), "zones")
    assert [ship.zone for ship in farway.parse(data).battle().ships.values()] == [1, 4, 10]
    assert "10.0 units" in notes[0]


@pytest.mark.parametrize(
    ("typed", "bands", "back"),
    [
        ("1", ("contact", "proximity", "close", "medium"), "01"),
        ("[3, 6]", ("long", "very_long"), "3456"),
    ],
)
def test_a_weapons_own_range_is_carried(typed, bands, back):
    weapons = f"weapons: [{{kind: beam, range: {typed}}}]"
    there, _ = switch(ZONES.replace(b"formation: Wing", weapons.encode()), "vectors")
    assert {farway.parse(there).battle().ships[n].weapons[0].range for n in (1, 2)} == {bands}
    again = farway.parse(switch(there, "zones")[0]).battle()
    assert again.ships[1].weapons[0].range == tuple(back)
