"""Settings (G17): the three that are shipped, the GM's own, their faults and their travels."""

import re
from pathlib import Path
from random import Random

import pytest

import farway
from farway import presentation
from farway.engine import Edit, EndFight, begin, command, view
from farway.home import home_at
from farway.saves import codec
from farway.scenario import parse
from farway.scenario.faults import ScenarioError
from farway.scenario.library import settings
from farway.scenario.sequel import sequel
from farway.scenario.sequel.party import into, party_of
from farway.systems.fate import check
from tests.fate.test_buttons import press_buttons
from tests.house.generate import random_battle
from tests.scenes.stage import SYSTEMS, fought
from tests.table.server import EXAMPLES
from tests.vectors.generate import at_random

SCENE = """\
system: zones
{top}
sides:
  - {{name: Ours, ships: [{{name: Ark, zone: 4, {ship}}}]}}
  - {{name: Theirs, ships: [{{name: Foe, zone: 7}}]}}
"""
MINE = b"""\
name: Mine
options:
  stress: condensed
  numbers: {repairs: 3, difficulty: 1}
  tracks: {Heat: {boxes: 4, clears: port}, Luck: {boxes: 2}}
  orders: [{name: Pray, skill: Will, clears: {Luck: 1}}]
hulls:
  - name: Kettle
    fate: {consequences: none, weapons: [{name: Spout, kind: beam, costs: {Heat: 1}}]}
"""


def scene(top="", ship="size: 0"):
    return parse(SCENE.format(top=top, ship=ship).encode(), "scene")


@pytest.fixture
def mine(tmp_path):
    """A battle under a setting of the GM's, whose file is then gone."""
    with home_at(tmp_path):
        settings.own_folder().mkdir()
        (settings.own_folder() / "mine.yaml").write_bytes(
            b"\xef\xbb\xbf" + MINE.replace(b"\n", b"\r\n")
        )
        own = "options: {numbers: {repairs: 2}, tracks: {Luck: 5}, orders: [{name: Pray, uses: 1}]}"
        return scene(f"setting: MINE\n{own}", "hull: Kettle").battle()


def game_of(battle):
    tracks = {track.name: track.boxes for track in battle.tracks}
    return battle.options.stress, tracks, battle.order("pray").uses, battle.order("pray").clears


def test_G17_a_scenarios_own_options_go_on_top_of_its_settings(mine):
    assert game_of(mine) == ("condensed", {"Heat": 4, "Luck": 5}, 1, (("Luck", 1),))
    assert (mine.numbers.repairs, mine.numbers.difficulty) == (2, 1)
    assert (mine.ships[1].weapons[0].costs, mine.ships[1].consequences) == ((("Heat", 1),), ())


def worn(battle):
    encounter = begin(battle)[0]
    for track in range(2):
        encounter = command(encounter, Edit(ship=1, path=("tracks", track, "marked"), value=2))[0]
    return command(encounter, EndFight())[0]


def marks(battle):
    return {track.name: track.marked for track in battle.called("Ark").tracks if track.marked}


def test_G17_a_save_and_the_next_encounter_hold_the_setting_whole(mine):
    last = codec.decode(codec.encode(worn(mine))).battle
    text = sequel(mine, last).data.replace(b"name: Foe", b"hull: Kettle\n        name: Foe")
    after = parse(text, "next").battle()
    assert (game_of(after), after.numbers) == (game_of(mine), mine.numbers)
    assert (marks(after), after.called("Foe").weapons[0].name) == ({"Heat": 2}, "Spout")


@pytest.mark.parametrize(("rest", "heat"), [("underway", {"Heat": 2}), ("port", {})])
def test_F22_a_track_clears_at_its_own_rest_and_a_party_brings_its_setting(mine, rest, heat):
    party = party_of(mine, worn(mine).battle, 0).rested(rest)
    placed = into(party, (EXAMPLES / "duel.yaml").read_bytes())
    battle = parse(placed.data, "duel").battle()
    assert (game_of(battle), marks(battle)) == (game_of(mine), heat)
    assert "Ours brings its setting, Mine." in placed.notes


@pytest.mark.parametrize("example", ["three-moons", "run-for-home"])
def test_G17_a_ship_keeps_its_tracks_and_costs_through_a_fight_that_lacks_them(mine, example):
    party = party_of(mine, worn(mine).battle, 0)
    away = parse(into(party, (EXAMPLES / f"{example}.yaml").read_bytes()).data, example).battle()
    party = party_of(away, away, away.called("Ark").side)
    home = SCENE.format(top="options: {tracks: {Heat: 4}}", ship="size: 0").encode()
    back = parse(into(party, home).data, "home").battle()
    assert (back.called("Ark").weapons[0].costs, marks(back)) == ((("Heat", 1),), {"Heat": 2})


def orders(*texts):
    return f"options: {{tracks: {{Heat: 4}}, orders: [{', '.join(texts)}]}}"


@pytest.mark.parametrize(
    ("keys", "line", "cause", "fix"),
    [
        ({"top": "setting: hard-bum"}, 2, 'no "hard-bum"', "hard-burn"),
        (
            {"top": orders("{name: Vent, skill: Will, clears: {Haet: 1}}")},
            2,
            'no track called "Haet"',
            "Heat",
        ),
        ({"top": orders("{name: Vent, skill: Will}")}, 2, "does nothing", "Give it an effect"),
        ({"top": orders("{name: Vent, clears: {Heat: 1}}")}, 2, 'needs "skill"', "Add it"),
        ({"top": orders("{name: Jink, effects: [{moves: luck, by: 1}]}")}, 2, '"luck"', "attack"),
        (
            {"top": orders("{name: Jink, effects: [{moves: fly, by: 0}]}")},
            2,
            "moves nothing",
            "another number",
        ),
        ({"top": orders("{name: Jink, range: 2}")}, 2, "aimed at an enemy", "target"),
        (
            {"top": orders("{name: Attack, skill: Will, marks: {Heat: 1}}")},
            2,
            "cannot be changed",
            "another name",
        ),
        ({"top": orders("{name: Jnik, remove: true}")}, 2, "to remove", "Jink"),
        ({"top": orders(*["{name: Jink}"] * 10_000)}, 2, "over 40 orders", "fewer"),
        ({"top": "options: {tracks: {Fate: 3}}"}, 2, "already use the word", "Rename"),
        ({"ship": "tracks: {Shields: 2}"}, 4, 'no track called "Shields"', "Add it to the tracks"),
        ({"ship": "weapons: [{kind: beam, harmless: true}]"}, 4, "would do nothing", "Give it"),
        ({"ship": "ship_skills: {Pilot: 2}"}, 4, "named crew", "Give it a crew"),
    ],
)
def test_bad_input_gets_a_fault_with_its_line_and_a_fix(keys, line, cause, fix):
    with pytest.raises(ScenarioError) as refusal:
        scene(**keys)
    faults = [
        (fault.line, cause in fault.cause, fix in fault.fix) for fault in refusal.value.faults
    ]
    assert faults == [(line, True, True)], str(refusal.value)[:500]


def test_G17_a_fault_in_a_settings_own_file_has_that_files_line():
    with pytest.raises(ScenarioError, match='line 6: There is no track called "Lock"'):
        check.trial(MINE.replace(b"{Luck: 1}", b"{Lock: 1}"), "mine.yaml", "zones")


def test_G17_no_python_knows_a_shipped_setting():
    words = {
        "hard-burn",
        "line-of-battle",
        "dogfight",
        "Deflector",
        "Strain",
        '"Heat"',
        '"Shields"',
        '"Power"',
    }
    source = "".join(file.read_text("utf-8") for file in Path(farway.__file__).parent.rglob("*.py"))
    assert [file.stem for file in settings.shipped()] == ["dogfight", "hard-burn", "line-of-battle"]
    assert not re.findall("|".join(words), source)


@pytest.mark.parametrize("file", settings.shipped(), ids=lambda file: file.stem)
@pytest.mark.parametrize("system", SYSTEMS)
def test_G17_a_shipped_setting_has_no_fault_in_either_system(file, system):
    assert check.trial(file.read_bytes(), file.name, system).battle().tracks


def test_G17_a_check_finds_the_order_that_nobody_wants_and_the_one_that_everybody_does():
    text = b"""\
name: Lopsided
options:
  orders:
    - {name: Sulk, skill: Command, effects: [{moves: attack, by: -1}]}
    - {name: Smite, skill: Engineering, against: 0, effects: [{moves: defend, by: 4}]}
"""
    *_, usage = check.played(text, "lopsided.yaml", "zones", 3)
    assert "Sulk" in usage.unchosen()
    assert "Smite" not in usage.unchosen()
    name, share = usage.commonest()["engineer"]
    assert (name, share > check.COMMON) == ("Smite", True)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_setting_is_played_by_captains_and_is_shown_and_saved_in_random_play(seed):
    battle, rng = random_battle(seed), Random(seed)
    assert fought(battle, "veteran", seed, limit=4).outcome
    encounter, events = begin(battle, limit=2)
    while not encounter.outcome:
        seat = rng.choice([None, 0, 1])
        presentation.lines(events, encounter.battle, seat)
        if rng.random() < 0.1:
            presentation.screen(view(encounter, seat))
            assert codec.decode(codec.encode(encounter)) == encounter
        assert all(
            0 <= t.marked <= t.boxes for s in encounter.battle.ships.values() for t in s.tracks
        )
        encounter, events = at_random(rng, encounter)


def test_in_a_random_setting_a_pressed_buttons_chance_is_that_of_its_roll():
    fights = [begin(random_battle(seed), limit=2)[0] for seed in range(4)]
    assert sum(press_buttons(Random(seed), fight) for seed, fight in enumerate(fights)) >= 1
