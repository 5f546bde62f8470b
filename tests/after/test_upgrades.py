"""Saves that today's code does not quite fit."""

import json
import lzma
import shutil
import sqlite3
import zlib
from contextlib import closing

import msgspec
import pytest

import farway
from farway.engine import Choice, Command, Step
from farway.engine.play import Asked, resume
from farway.errors import TableError
from farway.presentation.screen import Line
from farway.saves import codec, export, folder, upgrades
from farway.saves.packing import is_packed
from farway.saves.record import Note, Settings, State
from farway.saves.store import Store
from farway.systems import SYSTEMS
from farway.table.play import seats, undo
from farway.table.play.timeline import Timeline
from scripts.fixtures import KEPT, TODAY
from tests.after.fights import play_on
from tests.table.rows import packer_of
from tests.zones import drill

NOTICE = "so play goes on from the next"


def copied(system="zones"):
    shutil.copy(TODAY / f"{system}.sqlite", path := folder.new_path())
    return path


def changed(text, change):
    saved = json.loads(text)
    change(saved["encounter"])
    return zlib.compress(json.dumps(saved).encode(), 1)


def change_snapshots(path, change):
    with closing(sqlite3.connect(path)) as db, db:

        def text(row):
            return packer_of(db).unpack(row) if is_packed(row) else zlib.decompress(row)

        db.create_function("changed", 1, lambda row: changed(text(row), change))
        db.execute("UPDATE steps SET snapshot = changed(snapshot)")


def unknown_step(encounter):
    encounter["agenda"].append({"type": "polish_the_brass"})


def log(game, reader=0):
    rows = game.store.lines(reader, 0, game.notes[game.state.cursor].logs[reader])
    return "\n".join(line.decode() for line, _ in rows)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_with_an_unknown_step_goes_on_from_the_next_exchange_and_says_so_once(system):
    path = copied(system)
    (before,), report = farway.saved(), farway.after_action(path.stem)
    change_snapshots(path, unknown_step)
    assert farway.saved() == [before]
    assert farway.after_action(path.stem) == report
    assert b"polish_the_brass" in lzma.decompress(export.exported(path.stem).partition(b"\n")[2])
    for _ in range(2):
        game = Timeline(path)
        saved = game.store.snapshot(before.steps)
        assert game.encounter.battle.exchange == saved.battle.exchange + 1
        assert not {a.id for a in saved.pending} & {a.id for a in game.encounter.pending}
        assert [log(game, reader).count(NOTICE) for reader in range(3)] == [1, 1, 1]


def test_a_lost_agenda_costs_no_redo_and_is_told_with_the_next_answer():
    path = copied()
    game = Timeline(path)
    undo.undo(game)
    steps = len(game.notes)
    change_snapshots(path, unknown_step)
    game = Timeline(path)
    assert (len(game.notes), game.stepped_back) == (steps, True)
    game.command(None, None, {"type": "EndFight"})
    assert log(game).count(NOTICE) == 1


@pytest.mark.parametrize("file", sorted(KEPT.glob("format1/*.sqlite.xz")), ids=lambda f: f.name)
def test_nothing_half_done_outlives_a_lost_agenda(file):
    (path := folder.new_path()).write_bytes(lzma.decompress(file.read_bytes()))
    change_snapshots(path, unknown_step)
    game = Timeline(path)
    for step in range(len(game.notes) - 1):
        saved, now = game.store.snapshot(step).battle, game.store.encounter(step)
        assert now.outcome or (now.pending and now.battle.exchange > saved.exchange)
        for ship in now.battle.ships.values():
            assert not getattr(ship, "struck", False) or now.battle.ordnance != saved.ordnance
            assert getattr(ship, "plotted", None) is None
            assert not getattr(ship, "lurking", False) or now.outcome
        assert not getattr(now.battle, "shots", ()) + getattr(now.battle, "calls", ())
        if contest := getattr(now.battle, "contest", None):
            assert contest != saved.contest or not any(one.thrown for one in contest.rollers)
    while game.stepped_back:
        undo.redo(game)
    reached = game.encounter.battle.exchange
    game.change(control=("rookie",) * len(game.state.control), real_dice=())
    play_on(game, exchanges=reached)
    assert game.encounter.outcome or game.encounter.battle.exchange > reached


class Pick(Step, frozen=True, tag="pick"):
    at_once = True
    ship: int

    def run(self, ref):
        ref.decide(self, 0, self.ship, "pick", (Choice("new"), Choice("newer")))


def test_a_question_is_asked_anew_and_keeps_its_id_unless_it_is_of_another_kind():
    store = Store(copied())
    start = store.encounter(0)
    saved = msgspec.structs.replace(start, pending=(), askers=(Pick(1), Pick(2)), asked=(7, 0, 0))
    now = resume(saved, (Asked("1.6", 0, 1, "roll"), Asked("1.7", 0, 2, "decision")))
    assert [(ask.id, len(ask.choices)) for ask in now.pending] == [("1.8", 2), ("1.7", 2)]
    assert now.asked[0] >= 8


def _objects(data):
    if isinstance(data, dict):
        yield data
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            yield from _objects(part)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_unknown_field_is_refused_at_every_depth(system):
    store = Store(copied(system))
    saved = json.loads(codec.as_json(store.snapshot(store.state()[0].cursor)))
    saved["encounter"] |= {"agenda": [], "askers": []}
    holders = list(_objects(saved["encounter"]))
    assert len(holders) > 20
    for holder in holders:
        holder["cargo"] = None
        with pytest.raises(msgspec.ValidationError):
            codec.snapshot(zlib.compress(json.dumps(saved).encode(), 0))
        del holder["cargo"]


def test_a_save_with_a_field_that_no_upgrade_knows_is_refused_and_left_alone():
    path = copied()
    change_snapshots(path, lambda one: one["battle"]["ships"]["1"].update(guns=[]))
    before = dump(path)
    with pytest.raises(farway.BadInput, match="damaged"):
        farway.resume(path.stem, port=0)
    assert dump(path) == before


@pytest.mark.parametrize("base", [Step, Command])
def test_a_system_reads_only_its_own_kinds_and_those_that_it_builds_on(base):
    def folders(system):
        modules = (kind.__module__.replace("systems.", "") for kind in codec.kinds_of(base, system))
        return {module.split(".")[1] for module in modules}

    assert folders("zones") == {"engine", "fate", "zones"}
    assert folders("chase") == {"engine", "chase"}


@pytest.fixture
def next_format(monkeypatch):
    """Its upgrades would show if they ran twice."""
    rung = upgrades.FORMAT + 1
    monkeypatch.setattr(upgrades, "FORMAT", rung)
    for kind, upgrade in {
        State: lambda state: state.update(pace=state["pace"] * 2),
        Settings: lambda settings: settings.update(pace=settings["pace"] * 2),
        Note: lambda note: note.update(why=note.get("why", "") + "[new]"),
        Line: lambda line: line["spans"].append({"text": "[new]"}),
    }.items():
        monkeypatch.setitem(upgrades.RECORDS, kind, {rung: upgrade})
    return rung


def upgraded_once(store):
    assert store.state()[0].pace == 2
    assert {note.why.count("[new]") for note in store.notes()} == {1}
    told = store.notes()[-1].logs[0]
    assert {line.count(b"[new]") for line, _ in store.lines(0, 0, told)} == {1}


def test_a_store_is_upgraded_as_it_is_read_and_changed_only_by_a_write(next_format):
    before = dump(path := copied())
    store, onlooker = Store(path), Store(path)
    upgraded_once(store)
    assert dump(path) == before
    store.write(store.state()[0])
    assert dump(path)[0] == next_format
    upgraded_once(store)
    upgraded_once(onlooker)


def test_an_export_is_upgraded(next_format):
    store = Store(folder.path_of(farway.restore(TODAY / "zones.farway")))
    upgraded_once(store)


def test_an_upgrade_that_fails_part_way_writes_nothing(next_format):
    upgrades.RECORDS[Line][next_format] = lambda line: line.pop("no such key")
    before = dump(path := copied())
    store = Store(path)
    with pytest.raises(TableError, match="damaged"):
        store.write(store.state()[0])
    assert dump(path) == before


def test_real_dice_of_format_1_go_to_their_players_seats():
    old = {"seed": "1", "control": ["players"], "links": [], "epochs": [0, 0], "undone": 2}
    old |= {"dice_set": 1, "dice_set_told": 1, "real_dice": ["", "ana", "freed"]}
    old["players"] = [
        {"id": name, "key": name, "name": name, "side": 0, "ship": 1, "crew": crew}
        for crew, name in enumerate(("bo", "ana"))
    ]
    state = codec.record(json.dumps(old).encode(), State, 1)
    assert [seats.real_dice(one, state) for one in (None, *state.players)] == [True, False, True]


@pytest.mark.parametrize(("full", "named"), [(["Doom"], "Doom"), (["Doom", "Jump"], "")])
def test_a_win_by_a_clock_in_format_2_names_it_unless_two_were_full(full, named):
    clocks = [{"name": one, "boxes": 1, "then": {"win": "Side 1"}} for one in full]
    ended = drill.Drill(drill.ship("A", 4), drill.ship("B", 5), clocks=clocks).finish()
    saved = json.loads(zlib.decompress(codec.encode(ended.encounter))) | {"format": 2}
    del saved["encounter"]["outcome"]["clock"]
    outcome = codec.decode(zlib.compress(json.dumps(saved).encode())).outcome
    assert (outcome.winner, outcome.ending, outcome.clock) == (1, "clock", named)
