import difflib
import json
import re

import pytest

import farway
from farway.analysis.tune import search
from farway.analysis.tune.bench import Bench
from farway.cli import main
from tests.forecast.scenes import HOPELESS, UNARMED, scene


def tune(file, *more):
    arguments = [
        "tune",
        file,
        "--side",
        "hares",
        "--captain",
        "rookie",
        "--seed",
        1,
        "--workers",
        1,
    ]
    with pytest.raises(SystemExit) as exited:
        main([str(one) for one in (*arguments, *more)])
    return exited.value.code


def escapes(scenario):
    return 1 - farway.chase_odds(scenario)["capture"]


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "chase.yaml").write_bytes(UNARMED.replace("\n", "\r\n").encode())
    return path


def test_each_offer_lands_within_five_points_of_the_exact_answer(file, tmp_path):
    before = file.read_bytes()
    found = farway.tune(file, side="Hares", target="85%", seed=1, captains="rookie", workers=1)
    assert abs(escapes(file) - 0.85) > 0.15
    assert found.before == pytest.approx(escapes(file), abs=0.07)
    assert len({tuple(offer.changes) for offer in found.offers}) >= 2
    assert found.offers == sorted(found.offers, key=lambda offer: offer.size)
    for number in range(1, len(found.offers) + 1):
        assert escapes(found.scenario(number)) == pytest.approx(0.85, abs=0.05)

    found.save(out := tmp_path / "new.yaml")
    assert file.read_bytes() == before
    old, new = before.decode().split("\r\n"), out.read_bytes().decode().split("\r\n")
    changed = [line for line in difflib.ndiff(old, new) if line.startswith("+")]
    assert 1 <= len(changed) <= len(found.changes)
    assert [line.partition("#")[2] for line in new if "#" in line] == [
        line.partition("#")[2] for line in old if "#" in line
    ]


def test_a_scenario_already_on_target_is_left_alone(file, tmp_path, capsys):
    assert (
        tune(file, "--target", round(escapes(file), 2), "-o", tmp_path / "new.yaml", "--json") == 0
    )
    found = json.loads(capsys.readouterr().out)
    assert (found["reached"], found["changes"], found["after"]) == (True, [], found["before"])
    assert (tmp_path / "new.yaml").read_bytes() == file.read_bytes()


def test_it_says_so_when_nothing_reaches_the_target(file, capsys, monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 1500)
    file.write_text(HOPELESS)
    assert tune(file, "--target", "70", "-o", file) == 0
    said = capsys.readouterr().out
    assert "Nothing reaches 70%" in said
    assert "Nothing was written" in said
    assert file.read_text() == HOPELESS


@pytest.mark.parametrize(
    ("given", "named"),
    [
        (["--target", "lots"], "target"),
        (["--target", "170%"], "too high"),
        (["--target", ".7", "--side", "Hairs"], 'Did you mean "Hares"'),
        (["--target", ".7", "-o", "no/such/folder/new.yaml"], "cannot be written"),
        (["--target", ".7", "-o", "."], "is a folder"),
    ],
)
def test_bad_input_is_refused_before_the_search(file, capsys, given, named):
    assert tune(file, *given) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize("example", farway.examples(), ids=lambda path: path.stem)
def test_every_lever_gives_another_sound_scenario_and_spares_the_players_sheets(example):
    bench = Bench(example.read_bytes(), example.name, 0, ["rookie"] * 3, 1)
    settled = {"safety", "limits", "start"}

    def sheets(scenario):
        ours = [side for side in scenario.data()["sides"] if side["control"] == "players"]
        return [{k: v for k, v in s.items() if k not in settled} for o in ours for s in o["ships"]]

    assert len(bench.levers) >= 5
    for place, lever in enumerate(bench.levers):
        for notch in {min(lever.changes), max(lever.changes)}:
            setting = tuple(notch * (one == place) for one in range(len(bench.levers)))
            changed = farway.parse(bench.file(setting))
            assert changed.battle() != bench.scenario.battle(), lever.changes[notch].words
            assert sheets(changed) == sheets(bench.scenario)


def test_a_change_is_worded_and_made_under_the_names_in_the_file():
    bench = Bench(UNARMED.encode(), "scenario", 0, ["rookie"] * 2, 1)
    words = [lever.changes.get(-1, [""])[0] for lever in bench.levers]
    setting = tuple(-(one == "No: Pilot 12 instead of 13") for one in words)
    assert bench.file(setting).decode() == UNARMED.replace("Piloting: 13", "Piloting: 12")
    assert bench.scenario == scene(UNARMED)


def test_an_offer_keeps_the_captain_that_it_was_tuned_for():
    def controls(*levels):
        bench = Bench(UNARMED.encode(), "chase.yaml", 0, levels, 1)
        return [side.control for side in farway.parse(bench.file(bench.unchanged)).sides]

    assert controls("rookie", "ace") == ["players", "ace"]
    assert controls("players", "rookie") == ["players", "rookie"]


def test_a_sides_pool_is_turned_in_place_of_its_ships_points():
    text = b"""
sides:
  - {name: Us, goal: board, ships: [{name: Kite, hull: Cutter, zone: 2}]}
  - {name: Them, fate: 3, ships: [{name: Crow, zone: 4, fate: 1, skills: {Fight: 2}}]}
"""
    bench = Bench(text, "scenario", 0, ["rookie"] * 2, 1)
    words = [lever.changes[1].words for lever in bench.levers if 1 in lever.changes]
    assert [one for one in words if "fate" in one] == ["Them: fate points 4 instead of 3"]
    assert "Crow: Fight Good (+3) instead of Fair (+2)" in words


def test_no_change_is_tried_that_is_known_to_point_the_wrong_way():
    bench = Bench(UNARMED.encode(), "scenario", 0, ["rookie"] * 2, 1)
    bench.tried[bench.unchanged] = 150, 300
    tuner = search.Tuner(bench, 0.85)
    words = {change.words for s in tuner._candidates() for change in bench.changes(s)}
    assert "No: Pilot 12 instead of 13" in words
    assert "No: Pilot 14 instead of 13" not in words
    ways = [re.findall(r"(\d+) \w+", change) for change in words if "Safety at" in change]
    assert ways and all(int(new) < int(old) for new, old in ways)
