import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import msgspec
import pytest
from markdown_it import MarkdownIt

import farway
from farway.presentation.after.luck import luck
from farway.presentation.screen import Line, RollPanel, SideCard, Sum
from farway.saves.history import History
from farway.systems import system_called
from tests.after.fights import frames_of, played

HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "1. [a](javascript:b) | *c* `d` \\",
    "</svg></title><script>&amp;\n# Зоя",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def scenario(system, ours, theirs, **top):
    sides = [{"name": ships[0]["name"], "ships": ships} for ships in (ours, theirs)]
    sides[1]["name"] = top.pop("enemy", sides[1]["name"])
    return farway.parse(json.dumps({"system": system, "sides": sides, **top}).encode())


@pytest.mark.parametrize("system", ["zones", "vectors", "chase"])
def test_hostile_names_stay_text(system, tmp_path):
    spots = {"zones": {"zone": 5}, "vectors": {"position": [0, 0]}, "chase": {}}[system]
    ours, theirs = ([{"name": name, "hull": "Corvette", **spots}] for name in HOSTILE[:2])
    played(scenario(system, ours, theirs, title=HOSTILE[2], intro=HOSTILE[1]), steps=40)
    markdown = farway.after_action()
    rendered = MarkdownIt("commonmark").enable("table").render(markdown)
    html = farway.after_action(out=tmp_path / "report.html")
    for page in (Page(rendered), Page(html)):
        assert not {"script", "a", "em", "code", "ol"} & set(page.tags)
        assert page.tags.count("h1") == 1
        for name in HOSTILE:
            assert " ".join(name.split()) in " ".join(page.text.split())
    assert "img" not in Page(html).tags
    pictures = re.findall(r"base64,(\S+)", markdown)
    assert len(pictures) == Page(html).tags.count("svg") == markdown.count("\n![The board")
    for picture in pictures:
        assert ElementTree.fromstring(b64decode(picture)).tag.endswith("svg")


@pytest.mark.parametrize(
    ("system", "near", "far", "hidden"),
    [
        ("zones", {"zone": 1, "sensors": 1}, {"zone": 2}, {"zone": 7, "formation": "Dark"}),
        ("vectors", {"position": [0, 0]}, {"position": [9, 0]}, {"position": [900, 0], "size": -2}),
        ("chase", {}, {"start": 30}, {"start": "spot", "stealth": 99}),
    ],
)
def test_a_side_is_told_nothing_of_a_ship_that_it_never_saw(system, near, far, hidden, tmp_path):
    told = []
    for name, hull in (("Ghost", "Courier"), ("Wraith", "Freighter")):
        ours = [{"name": "Tern", "hull": "Cutter", **near}]
        theirs = [{"name": "Hawk", "hull": "Cutter", **far}, {"name": name, "hull": hull, **hidden}]
        game = played(
            scenario(system, ours, theirs), steps=2 if system == "chase" else 99, exchanges=1
        )
        assert name in farway.after_action(game.id)
        history = History(game.id)
        frames = msgspec.json.encode(frames_of(history, 0)).decode()
        reports = [
            farway.after_action(game.id, tmp_path / f, side="tern") for f in ("r.md", "r.html")
        ]
        assert "Hawk" in frames
        assert not any(name in one or hull in one for one in (frames, *reports))
        told.append((frames, reports))
    assert told[0] == told[1]


def test_there_is_a_diagram_for_each_exchange_and_a_replay_holds_the_whole_log():
    game = played(farway.load("gate-run"))
    assert farway.after_action().count("![The board: Exchange") == game.encounter.battle.exchange
    history = History(game.id)
    frames = frames_of(history, None)
    assert sum(len(frame.lines) for frame in frames) == game.notes[-1].logs[-1]
    assert frames[-1].screen.result


def test_luck_is_weighed_against_the_exact_odds():
    def weighed(roll):
        scoring = system_called("zones" if roll.die == "fate" else "chase").luck
        [found] = luck(scoring, [SideCard("Us", "")], [Line((), roll=RollPanel("", (roll,)))])
        return found.got, pytest.approx(found.expected), pytest.approx(found.rank), found.verdict

    # 80 of 81 throws are under +4.
    assert weighed(Sum("", 0, (), 4, "", "fate", (1, 1, 1, 1))) == (4, 0, 80.5 / 81, "Charmed")
    # A typed total is still four dice: 66 throws are under +2, and 10 are +2.
    assert weighed(Sum("", 0, (), 2, "", "fate", (2,))) == (2, 0, 71 / 81, "Lucky")
    # Goal 9: five faces score 1, three score 2, and the critical 6.
    assert weighed(Sum("", 0, (), 9, "goal", "d20", (8,))) == (2, 17 / 20, 17.5 / 20, "Lucky")


@pytest.mark.parametrize("seat", [None, 0])
def test_a_replay_reads_only_the_steps_beside_its_position(seat, monkeypatch):
    game, read = played(farway.load("ambush"), steps=80), []
    history = History(game.id)
    whole, snapshot = frames_of(history, seat), history._store.snapshot
    told = [line for frame in whole for line in frame.lines]
    monkeypatch.setattr(history._store, "snapshot", lambda n: read.append(n) or snapshot(n))
    for position in range(1, len(told) + 1):
        read.clear()
        stop = history.stop(position, seat)
        assert len(set(read)) <= 8
        assert stop.first <= position <= stop.last
        assert stop.frame in whole
        shown = [line.text for line in (*stop.earlier, *stop.frame.lines)]
        assert shown == [line.text for line in told[: stop.last]][-len(shown) :]
    assert history.stop(-5, seat).frame == whole[0]
    assert history.stop(10**30, seat).frame.screen == whole[-1].screen
