import json

import pytest

import farway
from farway.scenario import library
from farway.scenario.inherited import edited
from farway.scenario.rewrite import Set
from farway.systems import system_called
from farway.table.tools.editor import KeepShip

SPOTS = {"zones": "zone: 5, ", "vectors": "position: [0, 0], ", "chase": ""}
SHIP = ("sides", 0, "ships", 0)


def text(keys, system="zones"):
    return (
        f"system: {system}\nsides:\n"
        f"  - {{name: A, ships: [{{name: Tern, {SPOTS[system]}{keys}}}]}}\n"
        f"  - {{name: B, ships: [{{name: Foe, {SPOTS[system]}hull: Cutter}}]}}\n"
    )


def ship(keys, system="zones"):
    return farway.parse(text(keys, system).encode()).battle().ships[1]


@pytest.mark.parametrize("system", SPOTS)
def test_every_hull_has_stats_for_every_system(system):
    hulls = {hull.name: hull for hull in library.built_in()}
    assert len(hulls) == 14
    if system == "chase":  # What cannot move has no place in one.
        assert "chase" not in hulls.pop("Station").systems() + hulls.pop("Turret").systems()
    for hull in hulls.values():
        made = ship(f"hull: {hull.name.upper()}", system)
        assert made.ship_class == hull.name
        assert made.weapons


def test_a_ship_overrides_what_differs():
    made = ship("hull: corvette, Armour: 3, training: Elite, skills: {Drive: 1}, aspects: none")
    assert (made.armor, len(made.weapons), made.aspects) == (3, 3, ())
    elite = {"Shoot": 4, "Notice": 3, "Engineering": 3, "Command": 3, "Fight": 3}
    assert made.crew[0].skills == {"Pilot": 1, **elite}
    assert ship("hull: Prowler, drones: {decoy: 0}", "vectors").sensor_drones == 1


def test_training_beside_named_characters_is_a_deck_crew():
    assert [one.name for one in ship("hull: Cutter, crew: [Ada]").crew] == ["Ada"]
    ada, deck = ship("hull: Cutter, crew: [Ada], training: veteran").crew
    assert (ada.rating("Shoot"), deck.name, deck.rating("Shoot")) == (0, "Deck crew", 3)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("hull: Corvete", 'Did you mean "Corvette"'),
        ("hull: Cutter, training: elit", 'Did you mean "elite"'),
        ("hull: Cutter, skills: {Pliot: 4}", "slip for Pilot"),
        ("hull: Cutter, damage: [{name: Holed, severity: severe}]", "no free severe slot"),
    ],
)
def test_a_slip_is_one_fault(keys, said):
    with pytest.raises(farway.ScenarioError, match=said) as refused:
        ship(keys)
    assert [fault.line for fault in refused.value.faults] == [3]


def test_the_filled_in_scenario_needs_no_library():
    scenario = farway.parse(text("hull: Cutter, crew: [Ada], training: green").encode())
    written = json.dumps(scenario.data())
    assert "hull" not in written
    assert farway.parse(written.encode()) == scenario


def test_an_edit_reaches_into_an_inherited_list():
    data = text("hull: Corvette, crew: [Ada], training: green").encode()
    edits = [Set((*SHIP, "weapons", 1, "ammo"), 9), Set((*SHIP, "crew", 1, "skills", "Shoot"), 5)]
    made = farway.parse(edited(data, edits)).battle().ships[1]
    assert [weapon.ammo for weapon in made.weapons] == [None, 9, None]
    assert [one.rating("Shoot") for one in made.crew] == [0, 5]


@pytest.mark.parametrize("system", SPOTS)
def test_every_change_that_tuning_tries_fits_a_ship_from_the_library(system):
    data = text("hull: Corvette, crew: [Ada], training: green", system).encode()
    scenario = farway.parse(data)
    levers = system_called(system).levers(scenario, [0])
    changes = [change for lever in levers for change in list(lever.changes.values())[:1]]
    assert len(changes) > 3
    for change in changes:
        assert farway.parse(edited(data, change.edits)) != scenario, change.words


def keep(keys, system, name="Tern"):
    KeepShip(text(keys, system).replace("Tern", name), SHIP).run()


def test_a_gm_keeps_a_ship_of_their_own():
    KeepShip(text("hull: Cutter, armor: 4, crew: [Ada], training: green"), SHIP).run()
    KeepShip(text("hull: tern, thrust: 9", "vectors"), SHIP, replace=True).run()
    made = ship("hull: Tern", "vectors")
    assert (made.armor, made.thrust, len(made.crew)) == (4, 9, 2)
    assert ship("hull: Tern", "chase").drive == ship("hull: Cutter", "chase").drive


def test_a_ship_is_kept_without_its_spent_ammo():
    keep("weapons: [{kind: missile, ammo: 1, magazine: 6}, {kind: torpedo, ammo: 3}]", "zones")
    for system in SPOTS:
        assert [weapon.ammo for weapon in ship("hull: Tern", system).weapons] == [6, 3]


def test_a_ship_is_kept_with_a_full_tank():
    keep("delta_v: 3, tank: 30", "vectors")
    assert ship("hull: Tern", "vectors").delta_v == 30


def test_a_ship_from_a_later_release_is_refused_by_name_and_left_alone():
    library.own_folder().mkdir(parents=True)
    (file := library.own_folder() / "t.yaml").write_text(later := "format: 2\nname: Tern\n")
    for use in (lambda: ship("hull: Tern"), lambda: KeepShip(text("hull: Cutter"), SHIP).run()):
        with pytest.raises(farway.ScenarioError, match=r"t\.yaml was saved by a later release"):
            use()
    assert file.read_text() == later


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_a_bigger_class_usually_wins(system):
    duel = farway.parse(text("hull: Cruiser", system).replace("[0, 0]", "[9, 0]", 1).encode())
    assert sum(farway.run(duel, seed=seed).winner == "A" for seed in range(8)) >= 6


@pytest.mark.parametrize(
    ("kept_in", "weapon", "stunt", "used_in", "ranges"),
    [
        ("zones", "2", "0", "vectors", ("[contact, proximity, close, medium]", "close")),
        ("zones", "[3, 5]", "4", "vectors", ("[long, very_long]", "long")),
        ("zones", "3", "1", "zones", ("3", "1")),
        ("vectors", "[Medium, Very Long]", "Long", "zones", ("[1, 6]", "4")),
        ("vectors", "close", "contact", "zones", ("[0, 0]", "0")),
        ("vectors", "[close, long]", "long", "vectors", ("[close, long]", "long")),
    ],
)
def test_a_kept_ships_ranges_carry_over(kept_in, weapon, stunt, used_in, ranges):
    def keys(weapon, stunt):
        knack = f"{{name: Knack, skill: Shoot, action: attack, Range: {stunt}}}"
        return f"weapons: {{kind: beam, range: {weapon}}}, crew: [{{name: Al, stunts: [{knack}]}}]"

    keep(keys(weapon, stunt), kept_in, "Kept")
    made, typed = ship("hull: Kept", used_in), ship(keys(*ranges), used_in)
    assert (made.weapons, made.crew, made.effects) == (typed.weapons, typed.crew, typed.effects)
