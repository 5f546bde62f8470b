"""What a sound file means."""

import json
import pickle
from pathlib import Path

import pytest

from farway.engine import Goal, begin
from farway.saves.codec import decode, encode
from farway.scenario import examples, load, parse
from farway.systems.fate.state.sheet import Aspect, Stunt, Weapon
from tests.scenario.files import battle, duel, first_ship, only_fault

EXAMPLES = pytest.mark.parametrize("path", examples(), ids=lambda path: path.stem)
FIRST = Path(__file__).parent / "first"
"""The four scenarios that defined the format. The examples are these, since balanced."""


@pytest.mark.parametrize(
    ("name", "ships"), [("gate-run", 2), ("convoy", 8), ("intercept", 2), ("run-for-home", 2)]
)
def test_the_first_scenarios_load_as_they_are(name, ships):
    assert len(begin(load(FIRST / f"{name}.yaml").battle())[0].battle.ships) == ships


def test_gate_run_reaches_the_engine_as_written():
    fight = load(FIRST / "gate-run.yaml").battle()
    marigold, corvette = fight.ships[1], fight.ships[2]
    assert [side.goal for side in fight.sides] == [Goal("reach", "Halden Gate"), Goal("board")]
    assert [(place.name, place.zones) for place in fight.places] == [("Halden Gate", (10,))]
    assert fight.aspects == (Aspect("Cluttered Sensor Background"),)
    assert [one.skills for one in marigold.crew] == [
        {"Pilot": 4, "Notice": 2},
        {"Shoot": 3, "Notice": 1},
        {"Engineering": 4, "Notice": 3},
    ]
    assert marigold.crew[1].stunts == (Stunt("Rock Breaker", "Shoot", "attack", "point_defense"),)
    assert marigold.aspects[-1] == Aspect("Never Met a Gap Too Narrow", crew=0)
    assert (corvette.side, corvette.zone, corvette.armor, corvette.sensors) == (1, 8, 1, 3)
    assert corvette.weapons[1] == Weapon("Missile rack", "missile", 2, ammo=4, magazine=4)


def test_a_count_makes_numbered_ships():
    fight = load("convoy").battle()
    assert [ship.name for ship in fight.ships.values()] == [
        "Ore hauler 1", "Ore hauler 2", "Steadfast",
        "Wasp 1", "Wasp 2", "Wasp 3", "Nightjar",
    ]  # fmt: skip
    assert fight.options.phased
    assert (fight.ships[2].vip, fight.ships[4].consequences) == (True, ())


@EXAMPLES
def test_the_filled_in_data_loads_as_the_same_scenario(path):
    scenario = load(path)
    again = parse(json.dumps(scenario.data(), indent="\t").encode())
    assert again == scenario
    assert again.battle() == scenario.battle()


@EXAMPLES
def test_a_scenario_can_be_sent_to_another_process(path):
    scenario = load(path)
    assert pickle.loads(pickle.dumps(scenario)).battle() == scenario.battle()


@EXAMPLES
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"\n\n---\n{text}\n\n---\n".encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "cr", "document-marks"],
)
def test_how_a_file_was_saved_changes_nothing(path, save):
    assert parse(save(path.read_text("utf-8"))) == load(path)


@pytest.mark.parametrize(
    "name", ["No", "007", "1.10", "null", "~", "0x1F", "2024-01-01", "Dr.Med.", "Зоя", "李", "🚀"]
)
def test_names_stay_as_typed(name):
    scenario = parse(duel(f"aspects: [{name}]", name=name))
    for version in (scenario, parse(json.dumps(scenario.data()).encode())):
        ship = version.battle().ships[1]
        assert (ship.name, ship.aspects[0].name) == (name, name)


def test_keys_and_words_match_in_any_case_and_spelling():
    ship = first_ship("ARMOUR: '2', Weapons: [{Kind: Point-Defence}], VIP: Yes, Consequences: MILD")
    assert (ship.armor, ship.vip, ship.consequences) == (2, True, ("mild",))
    assert ship.weapons == (Weapon("Point defense", "point_defense"),)
    assert battle(top="Options: {Scale: [Manoeuvre]}").options.scale == ("maneuver",)


@pytest.mark.parametrize(
    ("typed", "value"),
    [("great", 4), ("+4", 4), ("'4'", 4), ("4.0", 4), ("Great (+4)", 4), ("+4 Great", 4),
     ("Poor", -1), ("−1", -1), ("010", 10), ("Ｇｏｏｄ", 3)],
)  # fmt: skip
def test_F1_a_rating_is_a_number_or_a_ladder_word(typed, value):
    assert first_ship(f"skills: {{Pilot: {typed}}}").crew[0].skills == {"Pilot": value}


def test_a_ship_needs_only_a_name_and_a_place():
    scenario = parse(duel().replace(b"system: zones", b""), "fights/Last stand.yaml")
    ship = scenario.battle().ships[1]
    assert (scenario.title, scenario.system, scenario.limit) == ("Last stand", "zones", 30)
    assert [side.control for side in scenario.sides] == ["players", "gm"]
    assert (ship.stress, ship.consequences) == ((False,) * 3, ("mild", "moderate"))


def test_an_empty_value_is_the_default_but_an_empty_list_is_empty():
    ship = first_ship("armor: , formation: null, sensors: ~, consequences: none, weapons: ")
    assert (ship.armor, ship.formation, ship.sensors) == (0, "", 3)
    assert (ship.consequences, ship.weapons) == ((), ())


def test_F12_only_ordnance_runs_out_unless_told():
    weapons = first_ship("weapons: [beam, missile, torpedo, {kind: missile, ammo: 0}]").weapons
    assert [(one.ammo, one.magazine) for one in weapons] == [(None, None), (4, 4), (2, 2), (0, 0)]


def test_G4_a_ship_with_skills_is_one_character():
    [character] = first_ship("skills: {Pilot: 2}, fate: 3, stunts: [Lucky]").crew
    assert (character.name, character.fate, character.stunts) == ("", 3, (Stunt("Lucky"),))


def test_G4_other_skills_stand_in_only_where_the_usual_one_is_absent():
    [character] = first_ship(
        "skills: {drive: 3, Gunnery: 2, SHOOT: 1, Crafts: 4, lore: 5}, "
        "stunts: [{name: A, skill: Drive}, {name: B, skill: gunnery}, {name: C, skill: Lore}]"
    ).crew
    assert character.skills == {"Pilot": 3, "Shoot": 1, "Engineering": 4, "Gunnery": 2, "lore": 5}
    assert [stunt.skill for stunt in character.stunts] == ["Pilot", "Gunnery", "lore"]


def test_G4_a_scenario_can_name_other_skills():
    [character] = first_ship(
        "skills: {Helm: 3, Drive: 1, Systems: 2}, stunts: [{name: A, skill: helm}]",
        top="options: {skills: {pilot: Helm, notice: Systems, engineering: [Fix, Systems]}}",
    ).crew
    assert character.skills == {"Pilot": 3, "Notice": 2, "Engineering": 2, "Drive": 1}
    assert character.stunts[0].skill == "Pilot"


def test_a_crewed_ships_stunt_serves_everyone_aboard():
    ship = first_ship("stunts: Targeting Suite, crew: [{name: A, station: PILOT}, {name: B}]")
    assert [ship.stunts_of(crew) for crew in (0, 1)] == [(Stunt("Targeting Suite"),)] * 2
    assert ship.crew[0].station == "pilot"


@pytest.mark.parametrize(
    ("typed", "goal"),
    [("Escape", Goal("escape")), ("survive 8", Goal("survive", exchanges=8)),
     ("{Reach: the  GATE}", Goal("reach", "The Gate")),
     ("reach The Gate", Goal("reach", "The Gate"))],
)  # fmt: skip
def test_G2_goals(typed, goal):
    fight = battle(top="places: [{name: The Gate, zone: 9}]", side=f"goal: {typed}")
    assert [side.goal for side in fight.sides] == [goal, Goal("defeat")]


def test_our_numbers_can_be_overridden():
    numbers = battle(top="options: {numbers: {Difficulty: Good, torpedo endurance: 3}}").numbers
    assert (numbers.difficulty, numbers.torpedo_endurance, numbers.repairs) == (3, 3, 1)


def test_a_merge_key_copies_what_is_not_given():
    data = duel("armor: 2, size: 1").replace(b"- {name: Hammer", b"- &hull {name: Hammer")
    anvil = parse(data.replace(b"zone: 5", b"zone: 5, <<: *hull, Size: 3")).battle().ships[2]
    assert (anvil.name, anvil.zone, anvil.armor, anvil.size) == ("Anvil", 5, 2, 3)


@pytest.mark.parametrize(
    ("keys", "most"),
    [("size: {}", 20), ("size: -{}", 20), ("armor: {}", 999), ("sensors: {}", 999),
     ("stress: {}", 20), ("skills: {{Pilot: {}}}", 20), ("stunts: [{{name: A, bonus: {}}}]", 20),
     ("weapons: [{{kind: missile, ammo: {}}}]", 999), ("fate: {}", 999)],
)  # fmt: skip
def test_the_largest_value_allowed_can_be_saved(keys, most):
    encounter, _ = begin(battle(keys.format(most)))
    assert decode(encode(encounter)) == encounter
    assert "too " in only_fault(duel(keys.format(most + 1))).cause
