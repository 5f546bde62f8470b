"""Fights that an earlier release saved must open as it showed them, replay, and play on."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from html import unescape
from pathlib import Path

import pytest

import farway
from farway import presentation
from farway.engine import answer, view
from farway.saves import folder, packing
from farway.saves.history import opened
from farway.table.play import autoplay, undo
from farway.table.play.timeline import Timeline
from tests.after.fights import frames_of
from tests.table.rows import packer_of

KEPT = Path(__file__).parent / "kept"
FILES = sorted(
    file for kind in ("sqlite", "sqlite.xz", "farway") for file in KEPT.glob(f"*/*.{kind}")
)
CONSEQUENCES = ("mild", "moderate", "severe")


# Every use of the internals is in the functions from here to `finish`. A side of None is the GM.


def path_for_a_save():
    return folder.new_path()


def open_game(save):
    return Timeline(folder.path_of(save))


def position(game):
    """The step on the table, and how many steps there are."""
    return game.state.cursor, len(game.notes)


def log(game, side):
    """The text of a seat's lines: those up to the cursor, and those that redo would bring."""
    reader = len(game.state.control) if side is None else side
    rows = game.store.lines(reader, 0, game.notes[-1].logs[reader])
    lines = [text_of(line) for line, _ in rows]
    shown = game.notes[game.state.cursor].logs[reader]
    return lines[:shown], lines[shown:]


def side_names(game):
    return [side.name for side in game.encounter.battle.sides]


def facts_of(game):
    """What is on the table, under the keys of a kept `.json.xz`."""
    encounter, state, screen = game.encounter, game.state, game.screen(None)
    ships, outcome = encounter.battle.ships, encounter.outcome
    return {
        "system": encounter.battle.system,
        "title": screen.title,
        "moment": screen.moment,
        "result": screen.result,
        "outcome": outcome and {"winner": outcome.winner, "ending": outcome.ending},
        "playing_on": bool(encounter.playing_on),
        "control": list(state.control),
        "ships": [
            {
                "name": ship.name,
                "status": ship.status,
                "weapons": [weapon.name for weapon in ship.weapons],
                "consequences": [
                    one.name for one in getattr(ship, "aspects", ()) if one.kind in CONSEQUENCES
                ],
                "crew": [one.name for one in ship.crew],
            }
            for ship in ships.values()
        ],
        "seats": [
            {
                "name": player.name,
                "side": player.side,
                "ship": player.ship and ships[player.ship].name,
                "crew": player.crew,
                "real_dice": player.place in state.real_dice,
            }
            for player in state.players
        ],
    }


def waiting_for(encounter):
    return {(ask.side, ask.piece) for ask in encounter.pending}


def screen_at(game, step, side):
    """Asked again under today's rules, that step waits for the same pieces of the same sides."""
    encounter = game.store.encounter(step)
    asked = encounter
    if asked.pending and getattr(asked.pending[0], "purpose", "") == "damage_lot":
        asked, _ = answer(asked, asked.pending[0].id, (1,))  # F16: it comes before the naming.
    assert waiting_for(asked) == waiting_for(game.store.snapshot(step))
    return presentation.screen(view(encounter, side))


def replay(save, side):
    """The screen of each frame of a seat's replay, and the text of all their lines."""
    with opened(save) as history:
        frames = frames_of(history, side)
    return [one.screen for one in frames], [line.text for one in frames for line in one.lines]


def undo_all(game):
    while undo.can_undo(game):
        undo.undo(game)


def redo_all(game):
    while game.stepped_back:
        undo.redo(game)


def finish(game):
    """Rookies take every side. A fight that is past its result lasts until the GM ends it."""
    # An export has no seed, and is given a random one.
    game.change(control=("rookie",) * len(game.state.control), real_dice=(), seed="1")
    last = game.encounter.battle.exchange + (1 if game.encounter.playing_on else 100)
    while game.encounter.battle.exchange <= last and (upcoming := autoplay.upcoming(game)):
        if upcoming.decision:
            autoplay.obey(game, upcoming.decision, autoplay.thought(game, upcoming.decision)())
        else:
            autoplay.roll_dice(game)
    if game.encounter.playing_on and not game.encounter.outcome:
        game.command(None, None, {"type": "EndFight"})


def text_of(line):
    return "".join(span["text"] for span in json.loads(line)["spans"])


def unpacked(file):
    return lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()


def installed(file):
    if file.suffix == ".farway":
        return farway.restore(file)
    (path := path_for_a_save()).write_bytes(unpacked(file))
    return path.stem


def expected(file, scratch):
    """What the release that wrote a file showed. The GM's log is the last."""
    name = file.name.partition(".")[0]
    if (shown := file.with_name(f"{name}.json.xz")).exists():
        facts = json.loads(unpacked(shown))
    else:
        facts = {"system": name, **stored(file.with_name(f"{name}.sqlite"), scratch)}
    return facts | {"seats": []} if file.suffix == ".farway" else facts


def stored(file, scratch):
    """Read from a copy, by the first layout of the tables. Nothing in these has been undone."""
    (copy := scratch / file.name).write_bytes(file.read_bytes())
    logs = {}
    with closing(sqlite3.connect(copy)) as db:
        (steps,) = db.execute("SELECT count(*) FROM steps").fetchone()
        for reader, line in db.execute("SELECT reader, line FROM lines ORDER BY reader, number"):
            text = text_of(packer_of(db).unpack(line) if packing.is_packed(line) else line)
            logs.setdefault(reader, {"lines": [], "redoable": []})["lines"].append(text)
    return {"cursor": steps - 1, "steps": steps, "logs": list(logs.values())}


def seats_of(game):
    return [*range(len(side_names(game))), None]


def check_report(save, side_name, lines, scratch):
    """Each line is an item or a heading of the seat's report, in the same order."""
    page = farway.after_action(save, scratch / "report.html", side=side_name)
    items = re.findall(r"<(li|h2)\b[^>]*>(.*?)</\1>", page, re.DOTALL)
    told = iter(unescape(re.sub("<[^>]*>", "", item)) for _, item in items)
    for line in lines:
        assert line in told


def old_aspects(kinds):
    """Each such aspect at any step of the kept zone fights, with its ship and its exchange."""
    found = []
    for name in ("zones-consequence", "zones-ended"):
        game = open_game(installed(KEPT / "format1" / f"{name}.farway"))
        for step in range(position(game)[1]):
            battle = game.store.snapshot(step).battle
            for ship in battle.ships.values():
                found += [(a, ship, battle.exchange) for a in ship.aspects if a.kind in kinds]
    return found


def test_F5_an_old_boost_lasts_to_the_end_of_the_next_exchange():
    assert {boost.until - exchange for boost, _, exchange in old_aspects(("boost",))} == {1}


def test_F16_an_old_consequence_fills_its_slot_and_breaks_nothing():
    taken = old_aspects(CONSEQUENCES)
    assert {(one.system, ship.damage("drive")) for one, ship, _ in taken} == {("", 0)}
    assert all(len(ship.free_slots()) < len(ship.consequences) for _, ship, _ in taken)


def test_the_kept_files_are_found():
    assert len(FILES) >= 58


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_an_old_fight_opens_as_it_was_replays_and_plays_to_the_end(file, tmp_path):
    old, save = expected(file, tmp_path), installed(file)
    assert [(one.id, one.system, one.fault) for one in farway.saved()] == [
        (save, old["system"], "")
    ]
    game = open_game(save)
    facts = facts_of(game)
    for key in facts.keys() & old.keys():
        assert facts[key] == old[key], key
    assert position(game) == (old["cursor"], old["steps"])

    seats = list(zip(seats_of(game), [*side_names(game), None], old["logs"], strict=True))
    for side, name, kept in seats:
        assert log(game, side) == (kept["lines"], kept["redoable"])
        for step in range(old["steps"]):
            assert screen_at(game, step, side).title == facts["title"]
        screens, lines = replay(save, side)
        assert screens
        assert lines == kept["lines"]
        check_report(save, name, kept["lines"], tmp_path)

    redo_all(game)
    latest = facts_of(game)
    undo_all(game)
    assert position(game) == (0, old["steps"])
    redo_all(game)
    assert position(game) == (old["steps"] - 1, old["steps"])
    assert facts_of(game) == latest

    finish(game)
    assert facts_of(game)["outcome"]
    for side, _, kept in seats:
        before = kept["lines"] + kept["redoable"]
        assert log(game, side)[0][: len(before)] == before
    assert farway.saved()[0].result
    check_report(save, None, old["logs"][-1]["lines"] + old["logs"][-1]["redoable"], tmp_path)
