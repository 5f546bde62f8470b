import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import farway
from tests.scenario.files import duel

NAMES = [
    "Dr.Med.",
    "Зоя",
    "李",
    "No",
    "[pirate]",
    "[/x]",
    ":rocket:",
    "<img src=x onerror=alert(1)>",
]


def written(data, name="fight.yaml"):
    Path(name).write_bytes(data)
    return name


@pytest.mark.parametrize(
    ("arguments", "ways", "out_of"),
    [
        # Four dice make -4 to +4 in 1, 4, 10, 16, 19, 16, 10, 4 and 1 ways.
        (["-1", "--difficulty", "-1"], [31, 19, 26, 5], 81),
        (["--difficulty=0", "-2"], [66, 10, 5, 0], 81),
        (["great", "--difficulty", "Fair"], [5, 10, 35, 31], 81),
        (["+2", "--defence", "2"], [2727, 1107, 1800, 927], 6561),
    ],
)
def test_odds_fate(cli, arguments, ways, out_of):
    odds = cli("odds", "fate", *arguments, "--json").json()
    expected = dict(zip(["fail", "tie", "succeed", "style"], ways, strict=True))
    assert {key: p * out_of for key, p in odds.items()} == pytest.approx(expected)


def test_odds_in_words(cli):
    assert "It succeeds 61.7% of the time." in cli("odds", "fate", 3, "--difficulty", 2).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["odds", "fate", "3"], "--difficulty"),
        (["odds", "fate", "3", "--difficulty", "1", "--defense", "1"], "not both"),
        (["odds", "fate", "Graet", "--difficulty", "1"], '"Great"'),
        (["check", "gate-rn"], '"gate-run"'),
        (["check", "[/x]"], "[/x]: There is no such file"),
        (["check", "."], "cannot be read"),
        (["check", "x" * 5000], "cannot be read"),
        (["play", "missing.yaml", "--no-browser"], "no such file"),
        (["play", "--port", "70000"], "65535"),
        (["--lan", "play"], 'after "play"'),
        (["run", "convoy", "--captain", "vetran"], '"veteran"'),
        (["run", "convoy", "--captain", "Raider=ace"], '"Raiders"'),
        (["run", "convoy", "--seed", "soon"], "--seed"),
        (["resume", "nothing", "--no-browser", "--port", "0"], "save"),
        (["fly"], "fly"),
    ],
)
def test_bad_input_exits_2_with_a_message(cli, arguments, message):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_check_reports_each_fault_with_its_line_and_fix(cli):
    ran = cli("check", written(duel("armr: 1", side="goal: flee")), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.splitlines() == [
        'fight.yaml, line 5: goal: "flee" is not one of the choices.',
        "  Use escape, reach, survive, board, defeat, destroy or protect.",
        'fight.yaml, line 7: "armr" is not a key of a ship.',
        '  Did you mean "armor"?',
        "2 faults.",
    ]


def test_check_and_play_warn_of_a_prize_too_large_to_board(cli):
    text = b"""sides:
      - {name: A, goal: board, ships: [{name: Gnat, hull: Fighter, zone: 1}]}
      - {name: B, ships: [{name: Whale, hull: Dreadnought, zone: 2}]}
    """
    ran = cli("check", written(text))
    assert (ran.status, "ready to play" in ran.out) == (0, True)
    assert 'line 2: Every ship that "A" must board is too large' in ran.err
    played = cli("play", written(text), "--public-url", "not an address")
    assert 'line 2: Every ship that "A" must board is too large' in played.err


def test_checks_json_is_a_scenario_file(cli):
    first = cli("check", "gate-run", "--json")
    assert first.json()["options"]["bands"] == 10
    assert cli("check", written(first.out.encode(), "copy.json"), "--json") == first


def test_a_file_comes_before_an_example_of_its_name(cli):
    assert (
        cli("check", written(duel(top="title: Mine"), "convoy"), "--json").json()["title"] == "Mine"
    )


@pytest.mark.parametrize("path", farway.examples(), ids=lambda path: path.stem)
def test_a_seed_repeats_a_fight(cli, path):
    fight = cli("run", path, "--captain", "rookie", "--json").json()
    assert (
        cli("run", path, "--captain", "rookie", "--json", "--seed", fight["seed"]).json() == fight
    )
    assert fight["winner"] in (None, *fight["captains"])
    assert (fight["winner"] or "draw") in " ".join(fight["log"][-10:])


def test_G3_run_is_a_draw_at_the_scenarios_limit(cli):
    data = duel(top="options: {limit: 2}").replace(b"zone: 2", b"zone: 5")
    fight = cli("run", written(data), "--json", "--seed", 1, "--captain", "rookie").json()
    assert (fight["winner"], fight["ending"], fight["exchanges"]) == (None, "limit", 2)


def test_one_sides_captain_outranks_the_one_for_all(cli):
    file = written(duel().replace(b"Red", b"E=mc2"))
    fight = cli("run", file, "--captain", "e=MC2=Rookie", "--captain", "random", "--json").json()
    assert fight["captains"] == {"Blue": "random", "E=mc2": "rookie"}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("command", ["check", "run"])
def test_names_show_as_typed(cli, command, name):
    assert name in cli(command, written(duel(name=json.dumps(name)))).out


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_name_cannot_drive_the_terminal(cli, command):
    ran = cli(command, written(duel(name=r'"a\e[2J\x9b\u202e\rb"')))
    assert "a [2J   b" in ran.out
    assert r"a\x1b[2J\u202e" in cli(command, "a\x1b[2J\u202e").err


def test_a_console_that_is_not_utf8_gets_escapes(tmp_path):
    (tmp_path / "fight.yaml").write_bytes(duel(name="Inés 李"))
    for arguments, expected in [
        (["check", "fight.yaml"], b"In\xe9s \\u674e"),
        (["odds", "fate", "1", "--difficulty", "1"], b"###"),
    ]:
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        command = [sys.executable, "-m", "farway", *arguments]
        assert expected in subprocess.check_output(command, cwd=tmp_path, env=environment)


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path):
    (tmp_path / "fight.yaml").write_bytes(duel(name="Inés 李"))
    windows = "import sys; sys.stdout.reconfigure(encoding='cp1252'); import farway.__main__"
    command = [sys.executable, "-c", windows, "check", "fight.yaml"]
    environment = os.environ | {"PYTHONIOENCODING": ""}
    assert "Inés 李".encode() in subprocess.check_output(command, cwd=tmp_path, env=environment)


def test_finding_the_commands_imports_nothing_slow():
    code = "import sys, farway.cli; farway.cli._app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "icepool", "pydantic", "starlette", "joblib"} & set(loaded)


def test_run_saves_only_when_told_and_the_same_fight(cli):
    plain = cli("run", "duel", "--seed", 3, "--json").json()
    assert cli("list", "--json").json() == []
    kept = cli("run", "duel", "--seed", 3, "--save", "--json").json()
    assert farway.Game.open(kept.pop("id")).log() == plain["log"]
    assert kept == plain
