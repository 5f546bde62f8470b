"""Chase scenarios, and the commands that read them."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import farway
from farway.cli import main
from farway.scenario.library import completed, find
from farway.systems.chase.state.ship import Limits

DOCS = Path(__file__).parents[2] / "docs"


def written(hare="", hound="", options="", runners="", hunters=""):
    return f"""system: chase
options: {{{options}}}
sides:
  - {{name: Runners, ships: [{{name: Hare, drive: 15, {hare}}}], {runners}}}
  - {{name: Hunters, ships: [{{name: Hound, drive: 18, {hound}}}], {hunters}}}
""".encode()


def ships(**parts):
    return list(farway.parse(written(**parts)).battle().ships.values())


def printed(capsys, *arguments):
    with pytest.raises(SystemExit) as exited:
        main(list(arguments))
    return exited.value.code, *capsys.readouterr()


def test_run_for_home_is_read_as_written():
    battle = farway.load("run-for-home").battle()
    merchant, pirate = battle.ships.values()
    assert (merchant.role, merchant.safety, merchant.rating("Notice")) == ("quarry", 400, 12)
    assert (pirate.lurking, pirate.screen, pirate.limits) == (True, ("sand",), Limits(fuel=25))
    assert [side.goal.kind for side in battle.sides] == ["escape", "board"]


def test_G2_a_name_and_a_drive_are_enough():
    scenario = farway.parse(written())
    hare, hound = scenario.battle().ships.values()
    assert (hare.role, hare.safety, hare.drive_skills()) == ("quarry", None, ("Pilot", None))
    assert (hound.role, hound.lurking, hound.rating("Pilot")) == ("hunter", True, 10)
    assert scenario.limit == 100


def test_the_quarry_may_be_any_side():
    scenario = farway.parse(written(hunters="role: Quarry"))
    assert scenario.battle().quarry == 2
    assert [side.goal.kind for side in scenario.sides] == ["board", "escape"]


@pytest.mark.parametrize(
    ("typed", "vp"), [("90", 90), ("{Rounds: 3}", 60), ("3 rounds", 60), ("none", None)]
)
def test_C3_safety_in_vp_or_in_rounds(typed, vp):
    assert ships(hare=f"safety: {typed}")[0].safety == vp


@pytest.mark.parametrize(
    ("options", "hound", "start"),
    [
        ("start: 0", "", 0),
        ("start: Optimal", "", 23),
        ("start: 9", "start: farway", 100),
        ("start: long, numbers: {long_reach: 61}", "", 46),
    ],
)
def test_C3_the_starting_range(options, hound, start):
    hunter = ships(options=options, hound=hound)[1]
    assert (hunter.range, hunter.lurking) == (start, False)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"options": "start: 121"}, "beyond Farway"),
        ({"hound": "start: nearby"}, "not one of the choices"),
        ({"hare": "screen: sand"}, "needs a named crew"),
        ({"hare": "stealth: 2"}, "no use for stealth"),
        ({"hare": "turns_back: 0"}, "Only a hunter"),
        ({"options": "unseen: quarry, start: 30"}, "must be looked for"),
        ({"hare": "weapons: [{range: [farway]}]"}, "not one of the choices"),
        ({"hare": "count: 2"}, "one ship"),
        ({"hare": "safety: {turns: 4}"}, "rounds"),
        ({"hare": "skills: {Pilot: Good}"}, "not a whole number"),
        ({"hare": "skills: {Pilto: 12}"}, "slip for Pilot"),
        ({"hare": "limits: {food: 3}"}, "not a key"),
        ({"runners": "role: quarry", "hunters": "role: quarry"}, "only one quarry"),
        ({"runners": "role: hunter", "hunters": "role: hunter"}, "No side is the quarry"),
        ({"runners": "role: prey"}, "not one of the choices"),
        ({"runners": "goal: board"}, "cannot have the goal"),
        ({"hunters": "goal: escape"}, "none of these has one"),
        ({"options": "numbers: {short_reach: 30}"}, "no further out"),
    ],
)
def test_a_fault_is_named_once(parts, cause):
    with pytest.raises(farway.ScenarioError) as error:
        farway.parse(written(**parts))
    assert [cause in fault.cause for fault in error.value.faults] == [True]


def test_C14_a_weapon_remembers_its_full_load_and_a_sister_has_that():
    hound = ships(hound="weapons: [{ammo: 1, magazine: 4}, {ammo: 3}, {magazine: 2}]")[1]
    assert [(gun.ammo, gun.magazine) for gun in hound.weapons] == [(1, 4), (3, 3), (2, 2)]
    assert [gun.ammo for gun in hound.sister().weapons] == [4, 3, 2]


def test_odds_goal(capsys):
    odds = json.loads(printed(capsys, "odds", "goal", "9", "--json")[1])
    assert odds == {"vp": {"0": 0.55, "1": 0.25, "2": 0.15, "6": 0.05}, "mean": 0.85}
    assert "0.05 VP" in printed(capsys, "odds", "goal", "-1")[1]
    assert printed(capsys, "odds", "goal", "high")[0] == 2


def test_odds_chase(capsys):
    odds = json.loads(printed(capsys, "odds", "chase", "thin-air", "--json")[1])
    assert set(odds["endings"]) == {"safety", "contact", "lost", "time", "disabled", "limit"}
    assert odds["capture_by_range"][70] == pytest.approx(1 - odds["endings"]["lost"])
    assert "by starting range" in printed(capsys, "odds", "chase", "run-for-home")[1]
    for name, why in (("wolf-pack", "one hunter"), ("convoy", "for a chase")):
        status, _, complaint = printed(capsys, "odds", "chase", name)
        assert (status, why in complaint) == (2, True)


def test_a_drawing_shows_only_what_its_side_knows():
    def words(source, side=None):
        return " ".join(ElementTree.fromstring(farway.draw(source, side=side)).itertext())

    for secret in ("Small Print", "Minefield"):
        assert secret in words("wolf-pack")
        assert secret not in words("wolf-pack", "Smugglers")
    assert "Start" in words(farway.run("thin-air", seed=1).encounter)


def test_the_manuals_example_plays():
    [text] = re.findall(r"```yaml\n(.*?)```", (DOCS / "chase.md").read_text("utf-8"), re.DOTALL)
    assert farway.run(farway.parse(text.encode()), seed=1).exchanges > 0


@pytest.mark.parametrize("hull", ["Turret", "Station"])
def test_a_hull_that_cannot_move_is_refused_and_one_that_is_carried_in_has_no_drive(hull):
    with pytest.raises(farway.ScenarioError, match=f'"{hull}" has no stats for the chase'):
        farway.parse(written(hound=f"hull: {hull}"))
    carried, _ = completed(find(hull).record, "chase", {})
    assert carried.sheet("chase")["drive"] == 0
