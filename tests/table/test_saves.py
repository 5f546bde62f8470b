"""Nothing is lost: not to a restart, a full disk, a damaged file or a second server."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from farway.errors import TableError
from farway.saves import folder
from farway.saves.store import Store
from farway.table.door import Table
from farway.table.play.timeline import Timeline
from farway.table.wire import Hello
from scripts.fixtures import KEPT
from tests.table.host import OneThread
from tests.table.sitting import Sitting


def closed_game(example="gate-run"):
    table = Sitting(example)
    table.gm.play()
    return folder.path_of(table.game.id)


def with_pragma(monkeypatch, store, pragma):
    def connect():
        (database := Store._connect(store)).execute(f"PRAGMA {pragma}")
        return database

    monkeypatch.setattr(store, "_connect", connect)


def test_between_steps_a_save_is_one_whole_file_that_can_be_copied():
    table = Sitting("gate-run")
    path = folder.path_of(table.game.id)
    for number in range(3):
        table.gm.play()
        assert [file.name for file in path.parent.glob(f"{path.name}*")] == [path.name]
        shutil.copy(path, copy := path.with_name(f"copy{number}.sqlite"))
        assert Timeline(copy).encounter == table.game.encounter


@pytest.mark.parametrize("away", ["renamed.sqlite", "../bin"])
def test_a_save_that_is_moved_keeps_every_step_and_takes_no_more_until_it_is_back(away):
    table = Sitting("gate-run")
    table.gm.play()
    path, shown = folder.path_of(table.game.id), table.game.encounter
    moved = path.rename(path.parent / away)
    assert "moved or deleted" in table.gm.send("Choose", ask=table.gm.prompt["id"], value=0)
    assert table.game.encounter == Timeline(moved).encounter == shown
    shutil.copy(moved, path)  # As a program that syncs files would put it back.
    table.gm.play()
    assert Timeline(path).encounter == table.game.encounter != shown


def test_a_save_with_a_write_ahead_log_loses_it_when_it_is_played():
    with closing(sqlite3.connect(path := closed_game())) as database:
        database.execute("PRAGMA journal_mode = WAL")
    Sitting(Timeline(path)).gm.play()
    assert path.read_bytes()[18:20] == b"\1\1"  # SQLite's mark of a rollback journal.


def test_opening_a_renamed_copy_of_an_old_save_leaves_it_as_it_was():
    copy = folder.new_path().with_name("last week.sqlite")
    shutil.copy(KEPT / "format3" / "zones.sqlite", copy)
    before, rooms = copy.read_bytes(), Table(OneThread()).rooms

    async def links():
        gm = rooms.admit(Hello(rooms.gm_key, copy.stem))
        assert gm.outgoing()
        rooms.disconnect(gm)
        return gm.room.game.state.links

    first, again = asyncio.run(links()), asyncio.run(links())
    assert first == again != Timeline(copy).state.links
    assert copy.read_bytes() == before


def test_a_reopened_encounter_has_its_seats_screen_and_log():
    table = Sitting("gate-run")
    player = table.player("Marigold")
    player.play_until("action")
    back = Sitting(Timeline(folder.path_of(table.game.id))).open(player.visitor.key)
    assert (back.screen, back.log) == (player.screen, player.log)


def test_the_listing_has_the_last_played_first():
    first, second = closed_game(), closed_game("convoy")
    Sitting(Timeline(first)).gm.play()
    listed = folder.listing()
    assert [saved.id for saved in listed] == [first.stem, second.stem]
    assert listed[0].title == "Run for the gate"
    assert listed[0].moment.startswith("Exchange 1")


def test_a_full_disk_refuses_the_step_and_play_goes_on_once_there_is_room(monkeypatch):
    table, other = Sitting("gate-run"), Sitting("convoy")
    gm = table.gm
    with_pragma(monkeypatch, table.game.store, "max_page_count = 1")  # It is then as if full.
    edit = {"type": "Edit", "ship": 1, "path": ["ship_class"]}
    for length in range(1, 50):
        shown = gm.screen, gm.log
        if refused := gm.send("Give", command={**edit, "value": "x" * length}):
            break
    assert "could not be saved (database or disk is full)" in refused
    assert (gm.screen, gm.log) == shown
    assert Timeline(folder.path_of(table.game.id)).encounter == table.game.encounter
    other.gm.play()
    with_pragma(monkeypatch, table.game.store, "max_page_count = 100000")
    gm.play()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b'"seed"', b'"sead"'),
    ],
    ids=["empty", "foreign", "cut short", "zeroed", "garbled"],
)
def test_a_damaged_save_says_so_and_harms_no_other(damage):
    sound, broken = closed_game(), closed_game()
    broken.write_bytes(damaged := damage(broken.read_bytes()))
    faults = {saved.id: saved.fault for saved in folder.listing()}
    assert faults[sound.stem] == ""
    assert "damaged" in faults[broken.stem]
    with pytest.raises(TableError, match="damaged"):
        Timeline(broken)
    assert broken.read_bytes() == damaged


def test_one_damaged_step_stops_only_the_undo_that_reaches_it():
    path = closed_game()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE steps SET snapshot = x'00' WHERE number = 0")
    gm = Sitting(Timeline(path)).gm
    assert "damaged" in gm.send("Undo")
    gm.play()


def test_a_save_from_a_later_release_is_refused_untouched():
    path = closed_game()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(TableError, match="later release"):
        Timeline(path)
    assert path.read_bytes() == before


def test_two_servers_cannot_overwrite_each_others_play():
    path = closed_game()
    one, other = Sitting(Timeline(path)), Sitting(Timeline(path))
    one.gm.play()
    assert "Another Farway" in other.gm.send("Choose", ask=other.gm.prompt["id"], value=1)
    assert Timeline(path).encounter == one.game.encounter


@pytest.mark.parametrize("name", ["../gm", "", "nothing", "a/b", "x" * 500])
def test_an_id_names_only_a_saved_encounter(name):
    closed_game()
    with pytest.raises(TableError, match="no such saved encounter"):
        folder.path_of(name)
