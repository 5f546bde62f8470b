"""The setting editor, and a setting in the scenario editor (G17)."""

from random import Random

import pytest

import farway
from farway.saves import backup
from farway.scenario.editor.changes import Append, Launch
from farway.scenario.editor.stage import Stage
from farway.scenario.library import settings
from farway.scenario.rewrite import Remove, Set
from farway.scenario.sequel.party import into, party_of
from farway.systems.fate.presentation.handout import own_game
from farway.systems.fate.tools import (
    EditSetting,
    ForgetSetting,
    KeepSetting,
    ListSettings,
    SortFile,
)
from farway.systems.fate.workshop.bench import HULLS
from farway.systems.fate.workshop.findings import verdicts
from farway.table.tools.editor import EditDraft, ForgetShip, KeepShip
from farway.table.tools.shelf import ListWarnings, Subject
from tests.editor.test_editor import SHIP, built, faults, field_at, first, read

TRACKS, ORDERS = ("setting", "options", "tracks"), ("setting", "options", "orders")
FRIENDS = b"""\
\xef\xbb\xbfName: Tides \xc3\xa9\r
options:
  skills: {Engineering: Rigging}
  tracks: {Ward: {boxes: 3, absorbs: true, look: shield}, Ink: 2}
  orders:
    - {name: Mend, skill: Rigging, against: 3, clears: {Ward: 2}, costs: {Ink: 1}, uses: 2}
    - {name: Jam, remove: true}
    - {name: Repair, remove: true}
hulls:
  - name: Junk
    fate: {tracks: {Ward: 5, Ink: 1}, weapons: [{kind: beam, ignores: Ward, range: [0, 1]}]}
    vectors: {thrust: 4}
"""


def made(*changes):
    draft = EditSetting(file=FRIENDS, name="tides.yaml").run()
    for change in changes:
        draft = EditSetting(draft.text, change).run()
    return draft


def played(draft, *changes, system="zones"):
    KeepSetting(draft.text, replace=True).run()
    steps = [Set(("setting",), "Tides é"), Launch(0, "Junk"), Launch(1, "Cutter")]
    return built(*steps, *changes, system=system)


def own_names():
    return sorted(listed.name for listed in ListSettings().run() if listed.own)


def test_G17_an_order_is_shown_as_its_button_with_the_odds_of_a_good_crew():
    buttons = {button.name: button for button in made().sample.buttons}
    assert "Jam" not in buttons
    assert buttons["Mend"].station == "engineer"
    assert buttons["Mend"].option.detail == "Clears 2 Ward. Costs 1 Ink. 2 uses left"
    assert buttons["Mend"].option.chance == pytest.approx(50 / 81)  # +3 ties +3 on a roll of 0.


def test_G17_an_encounter_holds_its_setting_whole_and_offers_its_hulls():
    draft = played(made())
    assert field_at(draft, "setting").value == "Tides é"
    ForgetSetting("Tides é").run()
    assert own_names() == []
    assert [hull.name for hull in draft.hulls] == ["Junk"]
    assert [hull.name for hull in Stage(read(draft).battle()).hulls()] == ["Junk"]
    assert first(draft).track("Ward").boxes == 5
    with pytest.raises(farway.ScenarioError, match="Remove that ship first"):
        built(Set(("setting",), ""), text=draft.text)
    assert "setting" not in built(Remove(SHIP), Set(("setting",), ""), text=draft.text).text


def test_G17_a_setting_that_is_only_named_is_written_out():
    assert "hulls:" in built(text="setting: dogfight\nsides: []").text


def test_G17_a_character_can_board_a_hull_that_has_actions_of_its_own():
    hull = Set((*HULLS, 0, "actions"), 2)
    draft = played(made(hull), Append((*SHIP, "crew")))
    assert [person.name for person in first(draft).crew] == ["New hand"]


def test_F22_one_track_of_a_ship_is_changed_and_its_hulls_others_stay():
    ship = first(played(made(), Set((*SHIP, "tracks", "Ink"), 7)))
    assert [track.boxes for track in ship.tracks] == [5, 7]


def test_F22_all_that_names_a_track_follows_it():
    draft = made(Set((*TRACKS, 0, "name"), "Veil"), Remove((*TRACKS, 1)))
    assert draft.sound
    assert not {"Ward", "Ink"} & set(draft.text.replace(":", " ").split())
    ship = first(played(draft))
    assert (ship.track("Veil").boxes, ship.weapons[0].ignores) == (5, ("Veil",))


def test_G17_a_hull_is_edited_for_both_systems_at_once():
    draft = made(Set((*HULLS, 0, "delta_v"), 33), Set((*HULLS, 0, "armor"), 2))
    assert field_at(draft, *HULLS, 0, "thrust").value == "4"
    ship = first(played(draft, system="vectors"))
    assert (ship.thrust, ship.delta_v, ship.armor) == (4, 33, 2)
    assert first(played(draft)).weapons[0].range == ("0", "1")


def test_G17_a_fault_stands_by_its_field_and_is_not_kept():
    draft = made(Set((*ORDERS, 0, "uses"), 0))
    assert [field.path for field in draft.form.within() if field.faults] == [(*ORDERS, 0, "uses")]
    with pytest.raises(farway.ScenarioError, match="too low"):
        KeepSetting(draft.text).run()


def test_G17_no_setting_is_replaced_unasked_and_farways_own_never():
    other = made(Remove((*ORDERS, 1)))
    assert [KeepSetting(draft.text).run() for draft in (made(), made(), other)] == [
        True,
        True,
        False,
    ]
    with pytest.raises(farway.ScenarioError, match="Farway's own"):
        KeepSetting(made(Set(("setting", "name"), "Hard Burn")).text, replace=True).run()


def test_G17_a_backup_restores_a_setting_beside_its_namesake_once():
    KeepSetting(made().text).run()
    data = backup.backed_up()
    KeepSetting(made(Remove((*ORDERS, 1))).text, replace=True).run()
    told = [backup.restore(data, "backup").told for _ in range(2)]
    assert told == ["Restored 1 setting.", "Nothing in it was missing here."]
    assert own_names() == ["Tides é", "Tides é (restored)"]


def test_G17_a_settings_file_is_told_from_a_scenario():
    assert SortFile(FRIENDS).run() == "setting"
    with pytest.raises(farway.ScenarioError, match="is a scenario"):
        EditSetting(file=farway.examples()[0].read_bytes(), name="fight.yaml").run()


def test_G17_the_players_sheet_has_the_fights_own_orders_and_skill_names():
    own = own_game(read(played(made())).battle())
    assert own.rows == [
        ("Engineering", "Mend", "+3", "Clears 2 Ward. Costs 1 Ink. 2 uses in a fight")
    ]
    assert (own.dropped, own.skills) == (["Jam", "Repair"], {"Engineering": "Rigging"})
    assert own_game(farway.load("gate-run").battle()) is None


def test_G17_the_command_checks_a_setting_by_its_name(capsys):
    from farway.cli import main

    KeepSetting(made().text).run()
    with pytest.raises(SystemExit, match="0"):
        main(["check-setting", "tides é", "--fights", "1"])
    assert "Never chosen" in capsys.readouterr().out


def test_G17_a_check_does_not_warn_of_the_usual_orders():
    *_, verdict = verdicts(b"name: Plain", "plain.yaml", 2)
    assert max(verdict.shares["captain"].values()) > 0.5
    assert verdict.warnings == []


NOTED = """\
# House rules
name: Tides
options:
  tracks:
    - {name: Ink, boxes: 2}  # scarce
  orders:
    - {name: Jam, remove: true}
    # Ours
    - {name: Blot, skill: Engineering, clears: {Ink: 1}}  # slow
hulls:
  - {name: Raft, fate: {size: 0}}
  - Name: Junk  # Wen's
    fate:
      armor: 1  # thin
"""


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (Set((*HULLS, 1, "armor"), 2), "armor: 1", "armor: 2"),
        (Set((*TRACKS, 0, "name"), "Oil"), "Ink", "Oil"),
        (Remove((*ORDERS, 0)), "    - {name: Jam, remove: true}\n", ""),
        (Remove((*HULLS, 0)), "  - {name: Raft, fate: {size: 0}}\n", ""),
        (Set((*HULLS, 1, "thrust"), 3), "# thin\n", "# thin\n    vectors: {thrust: 3}\n"),
    ],
)
def test_G17_a_change_keeps_the_comments_and_layout_of_the_file(change, old, new):
    KeepSetting(EditSetting(file=NOTED.encode("utf-16"), name="t.yaml").run().text).run()
    text = EditSetting(EditSetting(name="Tides").run().text, change).run().text
    assert text.removeprefix("\ufeff") == NOTED.replace(old, new)


def whatever(name, steps):
    rng, draft = Random(f"{name} {steps}"), EditSetting(name=name).run()
    assert draft.sound
    for _ in range(steps):
        field = rng.choice([field for field in draft.form.within() if field.path[1:]])
        value = rng.choice([choice.value for choice in field.choices] or [1, 7, "x: #y", -3, ""])
        change = {"list": Append(field.path), "group": Remove(field.path)}
        try:
            draft = EditSetting(draft.text, change.get(field.kind, Set(field.path, value))).run()
        except farway.ScenarioError as refusal:
            assert [fault.line for fault in refusal.faults] == [0]
        assert draft.sound == bool(draft.sample)


@pytest.mark.parametrize("name", ["", *(file.stem for file in settings.shipped())])
def test_G17_whatever_is_done_to_a_setting_gives_a_form(name):
    whatever(name, 2)


def carried(battle, *scenarios):
    for text in scenarios:
        placed = into(party_of(battle, battle, 0), text.encode()).data
        battle = farway.parse(placed).battle()
    return battle, placed.decode()


def plain(system, *changes):
    return built(*changes, Launch(0, "Cutter"), Launch(1, "Cutter"), system=system).text


def test_G10_a_settings_hull_has_its_own_numbers_however_it_comes_onto_a_diagram():
    hull = Set((*HULLS, 0, "delta_v"), 26), Set((*HULLS, 0, "drones", "sensor"), 1)
    draft = played(made(*hull), Set((*SHIP, "name"), "Lark"), Set((*SHIP, "class"), "Trader"))
    battle, diagram = read(draft).battle(), plain("vectors")
    elsewhere = plain("zones", Set(("setting",), "dogfight"))
    KeepShip(draft.text, SHIP).run()
    kept = built(
        Set(("setting",), "Tides é"), Launch(0, "Lark"), Launch(1, "Cutter"), system="vectors"
    )
    ForgetShip("Lark").run()
    ways = {
        "library": kept.text,
        "switch": EditDraft(draft.text, system="vectors").run().text,
        "party": carried(battle, diagram)[1],
        "by a chase": carried(battle, plain("chase"), diagram)[1],
        "by another setting": carried(battle, elsewhere, diagram)[1],
        "party, switch": EditDraft(carried(battle, plain("zones"))[1], system="vectors").run().text,
    }
    for way, text in ways.items():
        ship = farway.parse(text.encode()).battle().ships[1]
        assert (ship.name, ship.thrust, ship.delta_v, ship.sensor_drones) == ("Lark", 4, 26, 1), way


def test_F23_a_new_order_that_is_aimed_at_an_enemy_hinders_it():
    def details(draft):
        assert not faults(draft)
        return next(b.option for b in draft.sample.buttons if b.name == "New order").detail

    target = (*ORDERS, 3, "target")
    aimed = Append(ORDERS), Set(target, "enemy")
    assert details(made(*aimed)).startswith("−1 to its attacks")
    assert details(made(*aimed, Append((*ORDERS, 3, "effects")))).startswith("−2 to its attacks")
    assert details(made(*aimed, Remove(target))).startswith("+1 to attacks")


@pytest.mark.parametrize("key", [("effects", 0, "by"), ("clears", "Ward")])
def test_F23_an_order_that_helps_its_enemy_is_pointed_out_but_can_be_played(key):
    order = (*ORDERS, 3)
    draft = made(Append(ORDERS), Set((*order, "target"), "enemy"), Set((*order, *key), 1))
    assert draft.sound
    assert list(faults(draft)) == [(*order, key[0])]
    [said] = ListWarnings(Subject(file=played(draft).text.encode())).run()
    assert said.startswith('"New order" helps the enemy')


@pytest.mark.parametrize("file", settings.shipped(), ids=lambda file: file.stem)
def test_G17_farways_own_settings_draw_no_warning(file):
    assert not faults(EditSetting(name=file.stem).run())
