"""A faulty file gets every fault at once, each with its line, its cause and a fix."""

import pickle
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from farway.scenario import ScenarioError, examples, load, parse
from tests.scenario.files import SHIP_LINE, SIDE_LINE, TOP_LINE, duel, faults, only_fault

MANY = b"""\
title: Faults
system: zones
options: {bands: 8, phased: perhaps}
places:
  - {name: Gate, zone: 9}
sides:
  - name: Blue
    goal: {reach: Gaet}
    ships:
      - name: Wasp
        count: 2
        zone: 10
        armr: 1
        weapons:
          - {name: Gun, kind: baem, rating: lots}
  - name: blue
    ships:
      - name: Wasp 2
        stress: 1
        Stress: 2
"""


def test_every_fault_is_found_at_once():
    expected = [
        (3, "perhaps", "true or false"),
        (5, "off the map", "1 to 8"),
        (8, "no place called", '"Gate"'),
        (12, "off the map", "1 to 8"),
        (13, "armr", '"armor"'),
        (15, "baem", '"beam"'),
        (15, "lots", "number"),
        (16, "side on line 7", "own name"),
        (18, "ship on line 10", "own name"),
        (18, 'needs "zone"', "Add it"),
        (20, "twice", "Keep one"),
    ]
    found = faults(MANY)
    assert [fault.line for fault in found] == [line for line, _, _ in expected]
    for fault, (_, cause, fix) in zip(found, expected, strict=True):
        assert cause in fault.cause
        assert fix in fault.fix


@pytest.mark.parametrize(
    ("data", "line", "cause", "fix"),
    [
        (duel(name="[pirate]"), SHIP_LINE, "a list", "quotes"),
        (duel(name="!Kung "), SHIP_LINE, "tag", "quotes"),
        (duel(name="*Star "), SHIP_LINE, "anchor", "quotes"),
        (duel(name="Hammer, the Bold"), SHIP_LINE, "the Bold", "comma"),
        (duel(name="''"), SHIP_LINE, "empty", "name"),
        (duel("armor:1"), SHIP_LINE, "armor:1", "space"),
        (duel("armor: 1.5"), SHIP_LINE, "whole number", "0 to 99"),
        (duel("armor: true"), SHIP_LINE, "neither a number", "number"),
        (duel("fate: .nan"), SHIP_LINE, "whole number", "0 to 999"),
        (duel("skills: {Pilot: Graet}"), SHIP_LINE, "Graet", '"Great"'),
        (duel("skills: {Pilot: Great (+3)}"), SHIP_LINE, "Great is +4", "Keep"),
        (duel("skills: {Pliot: 3}"), SHIP_LINE, "Pliot", '"Pilot"'),
        (duel("skills: [Pilot]"), SHIP_LINE, "rating", "{Pilot: 3"),
        (duel("skills: {Pilot: 1}, crew: [{name: A}]"), SHIP_LINE, "crew", "Move"),
        (duel("crew: [{name: A}, {name: a}]"), SHIP_LINE, "also called", "own name"),
        (duel("stunts: [{name: A, weapon: bean}]"), SHIP_LINE, "bean", '"beam"'),
        (duel("stunts: [{name: A, range: long}]"), SHIP_LINE, "long", "0, 1, 2"),
        (duel(side="goal: reach"), SIDE_LINE, "needs a place", "{reach:"),
        (duel(side="goal: {survive: 0}"), SIDE_LINE, "too low", "1 to 999"),
        (duel(side="goal: {reach: Home}"), SIDE_LINE, "Home", "places"),
        (duel(side="control: player"), SIDE_LINE, "player", '"players"'),
        (duel(top="aspects: Dark, Cold"), TOP_LINE, "one item or several", "[brackets]"),
        (duel(top="options: {numbers: {repair: 2}}"), TOP_LINE, "repair", '"repairs"'),
        (duel(top="options: {numbers: {repairs: -1}}"), TOP_LINE, "too low", "0 to 99"),
        (duel(top="options: {numbers: {spinal_least: 4}}"), TOP_LINE, "never fire", "Lower"),
        (duel(top="intro: They said: run"), TOP_LINE, '":"', "quotes"),
        (duel(top="intro: 'Run"), TOP_LINE, "quote is not closed", "End"),
        (duel(top="aspects: [Dark"), TOP_LINE, '"[" is not closed', "]"),
        (duel(top="\tintro: Run"), TOP_LINE, "tab", "spaces"),
        (duel(top="\xa0\xa0intro: Run"), TOP_LINE, "no-break", "ordinary spaces"),
        (duel(top="intro: \x1b[2J"), TOP_LINE, "U+001B", "Remove"),
        (duel().replace(b"Blue", b"Wing #A"), 4, "comment", "quotes"),
        (duel().replace(b"Blue", b"Squadron #2"), 4, "comment", "quotes"),
        (duel().replace(b"zones", b"zoens"), 1, "zoens", '"zones"'),
        (duel().replace(b"Red", "Réd".encode("cp1252")), 8, "not UTF-8", "saved as UTF-8"),
        (duel().decode().encode("utf-16-le"), 1, "not UTF-8", "saved as UTF-8"),
        (duel() + b"---\ntitle: Another", 12, "second document", "---"),
        (b"```yaml\n" + duel() + b"```", 1, "`", "Remove"),
        (duel().replace(b": ", ":\xa0".encode(), 1), 1, "no-break", "ordinary space"),
        (duel(top="aspects:\n- We Are #1"), 3, "comment", "quotes"),
        (duel().replace(b"name: Blue", b"Blue: {goal: board}"), 4, "Blue", "- name:"),
        (b"# Nothing yet\n", 1, "empty", "examples"),
        (b"Dear diary", 1, "keys of a scenario", "key: value"),
        (b"sides: [{name: A, ships: [{name: B, zone: 1}]}]", 1, "two or more", "Add"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_has_a_line_a_cause_and_a_fix(data, line, cause, fix):
    fault = faults(data)[0]
    assert fault.line == line
    assert cause in fault.cause
    assert fix in fault.fix


@pytest.mark.parametrize(
    "data",
    [
        duel().replace(b"zone: 2", b"zoen: 2"),
        duel(top="options: {bands: many}"),
        duel(top="options: {skills: {Pilot: [[Helm]]}}"),
        duel("weapons: [{name: [], kind: beam}], stunts: [{name: A, weapon: Gun}]"),
        duel(top="places: [{nmae: Gate, zone: 3}]", side="goal: {reach: Gate}"),
        duel("count: 3", name="Anvil").replace(b"zone: 5", b"zone: 5, count: 3"),
    ],
)
def test_one_slip_is_one_fault(data):
    assert len(faults(data)) == 1


def laughs():
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    return "\n".join(["a0: &a0 [ha]", *rows]).encode()


def ladder_of_aliases():
    return "\n".join(["a0: &a0 []", *(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(30))]).encode()


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (b"#" * (2 * 1024 * 1024 + 1), "2 MB"),
        (duel("count: 200"), "200 ships"),
        (b"sides:\n- ships:\n" + b"  - {name: A}\n" * 100_000, "200 ships"),
        (duel(top="intro: " + "a" * 5001), "5,000 characters"),
        (duel("count: 2", name="a" * 5000), "5,000 characters"),
        (duel(f"count: 199, aspects: [&a {'a' * 5000}, *a, *a]"), "2 MB"),
        (b"[" * 100_000, "20 levels"),
        (ladder_of_aliases(), "20 levels"),
        (laughs(), "100,000 values"),
        (b"a: &a [*a]", "anchor"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_limit_is_refused_by_name(data, limit):
    assert limit in only_fault(data).cause


def test_a_file_at_the_limits_loads():
    scenario = parse(duel("count: 199", top="intro: " + "a" * 5000))
    assert (len(scenario.battle().ships), len(scenario.intro)) == (200, 5000)


def test_a_path_that_cannot_be_read_says_why(tmp_path):
    for path, words in [("gate-rnu", '"gate-run"'), (tmp_path, "cannot be read")]:
        with pytest.raises(ScenarioError) as caught:
            load(path)
        assert words in str(pickle.loads(pickle.dumps(caught.value)))


SCRAPS = [
    *"[]{}:,-#&*!|>'\"\n\t\\% ",
    "",
    "null",
    "<<: ",
    "? ",
    "1e999",
    "&a ",
    "*a",
    "\\U99999999",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(examples()), st.data())
def test_a_mangled_file_loads_or_is_refused_but_never_crashes(path, data):
    text = path.read_text("utf-8")
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 12))
        text = text[:at] + data.draw(st.sampled_from(SCRAPS)) + text[at + cut :]
    with suppress(ScenarioError):
        scenario = parse(text.encode())
        assert len(scenario.battle().sides) >= 2
