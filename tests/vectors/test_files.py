import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

import farway
from farway.engine import begin
from tests.vectors.drill import scenario, ship

ROOT = Path(__file__).parents[2]
FOE = ship("B", (8, 0))


def faults(*fleets, **more):
    with pytest.raises(farway.ScenarioError) as raised:
        scenario(*fleets, **more)
    return " ".join(fault.cause for fault in raised.value.faults)


def test_assess_gives_every_ordered_pair_in_the_books_words():
    there, back = (pair.data() for pair in farway.assess("intercept"))
    # r = (26, 8), w = (-6.58, -1.61): they would pass 1.6 apart, and |w| is over 6.
    assert there == {
        "observer": "Quiet Word",
        "target": "Picket Nine",
        "distance": pytest.approx(740**0.5),
        "range": "very_long",
        "speed": "faster",
        "trend": "coasting",
        "course": "converging",
        "approach": None,
        "blocked_by": None,
        "difficulty": {
            "point_defense": None, "beam": None, "spinal": 6, "missile": 6, "torpedo": None,
            "maneuver": 7,
        },
    }  # fmt: skip
    assert (back["observer"], back["approach"]) == ("Picket Nine", "oncoming")
    assert len(farway.assess("ambush")) == 12


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["gate-run"], "Only a vector diagram"),
        (["intercept", "Quiet Wrd"], "Quiet Word"),
        (["intercept", "quiet word", "Quiet Word"], "same ship"),
    ],
)
def test_assess_says_what_is_wrong(arguments, why):
    with pytest.raises(farway.BadInput, match=why):
        farway.assess(*arguments)


def test_a_faulty_arrow_is_named():
    assert "two numbers" in faults(ship("A", (1, 2, 3)), FOE)
    assert "a speed or heading too" in faults(ship("A", (0, 0), heading=10), FOE)
    assert "heading and no speed" in faults({"name": "A", "position": (0, 0), "heading": 9}, FOE)
    assert "too low" in faults(ship("A", (0, 0), speed="Terrible"), FOE)
    assert "no room" in faults(ship("A", (0, 0)), FOE, options={"numbers": {"close": 10}})


def test_house_numbers_change_the_readings_and_load_again():
    numbers = {"close": 9, "beam": ["none", 1, 2, 3, 4, 5, "-"]}
    rooms = scenario(ship("A", (0, 0)), FOE, options={"numbers": numbers})
    again = farway.parse(json.dumps(rooms.data()).encode(), "again")
    [pair] = farway.assess(again, "A")
    assert (pair.reading.range, pair.difficulty["beam"]) == ("close", 3)


@pytest.mark.parametrize("far", [0, 100_000])
def test_any_diagram_draws_with_names_as_text(far):
    names = ["<img src=x onerror=alert(1)>", "Зоя"]
    start = scenario(ship(names[0], (0, 0)), ship(names[1], (far, -far), (far, 0))).battle()
    texts = [node.text for node in ElementTree.fromstring(farway.draw(begin(start)[0])).iter()]
    assert "Зоя" in texts
    assert any(text and text.startswith("<img src=x") for text in texts)


def test_the_manuals_ships_are_on_the_courses_that_they_are_named_for():
    pairs = farway.assess(ROOT / "docs/diagrams/courses.yaml", "Observer")
    assert [pair.reading.course for pair in pairs] == [pair.target.lower() for pair in pairs]


@pytest.mark.parametrize(
    "command",
    [
        "docs/diagrams/burn.yaml -o docs/images/vectors-burn.svg",
        "docs/diagrams/courses.yaml -o docs/images/vectors-courses.svg",
        "ambush -o docs/images/vectors-ambush.svg --theme light",
        'ambush -o docs/images/vectors-ambush-convoy.svg --theme light --side "Ore Line"',
    ],
)
def test_the_manuals_pictures_are_what_farway_draws(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    source, _, picture, *options = shlex.split(command)
    more = {key[2:]: value for key, value in zip(options[::2], options[1::2], strict=True)}
    assert farway.draw(source, **more) == Path(picture).read_text("utf-8"), (
        f"Run: farway draw {command}"
    )
