"""Damaged, copied and unwritable saves, and text that a screen would obey."""

import errno
import json
import os
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

import farway
from farway.errors import TableError
from farway.saves import folder
from farway.saves.store import Store, file_uri
from farway.table.play.timeline import Timeline
from tests.table.client import Client
from tests.table.rows import packer_of
from tests.table.server import Server
from tests.table.sitting import Sitting, duel
from tests.table.test_saves import closed_game, with_pragma


def changed(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.create_function("pack", 1, lambda text: zlib.compress(text.encode()))
        database.create_function("unpack", 1, lambda row: packer_of(database).unpack(row).decode())
        assert database.execute(statement).rowcount
    return path


def swap(table, column, old, new):
    return f"UPDATE {table} SET {column} = CAST(replace({column}, {old}, {new}) AS BLOB)"


@pytest.mark.parametrize(
    "statement",
    [
        swap("state", "body", "'players'", "x'f06c6179657273'"),
        swap("state", "body", """'["players"'""", """'["qlayers"'"""),
        swap("state", "body", """'"epochs":[0,'""", """'"epochs":['"""),
        "UPDATE state SET played = 1e300",
        "UPDATE state SET played = 'soon'",
    ],
)
def test_damage_that_sqlite_cannot_see_is_listed_in_plain_words(statement):
    sound, broken = closed_game(), changed(closed_game(), statement)
    faults = {saved.id: saved.fault for saved in farway.saved()}
    assert faults[sound.stem] == ""
    assert faults[broken.stem].startswith("The save is damaged. ")


def test_notes_that_do_not_fit_the_table_are_damage():
    with pytest.raises(TableError, match="damaged"):
        Timeline(
            changed(closed_game(), swap("steps", "note", """'"logs":['""", """'"logs":[0,'"""))
        )


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE lines SET line = x'7b22', why = CAST(x'ff' AS TEXT)",
        "UPDATE lines SET line = x'22ff22'",
        "UPDATE lines SET line = substr(line, 1, length(line) - 1)",
        "DELETE FROM lines",
    ],
)
def test_a_damaged_log_line_says_so_and_play_goes_on(statement):
    whole = Sitting(Timeline(closed_game())).gm.lines
    gm = Sitting(Timeline(changed(closed_game(), f"{statement} WHERE number = 0"))).gm
    assert gm.lines == ["(This line of the log is damaged.)", *whole[1:]]
    gm.play()


@pytest.mark.parametrize("name", ["abcd (1)", "abcd.old", "été #2 100%", "-x"])
def test_an_oddly_named_copy_opens_with_links_of_its_own_and_is_deleted(name):
    original = closed_game()
    shutil.copy(original, copy := original.with_name(f"{name}.sqlite"))
    [listed] = [saved for saved in farway.saved() if saved.id != original.stem]
    assert folder.path_of(listed.id) == folder.path_of(name) == copy
    game = Timeline(copy)
    game.own_its_links("secret")
    assert folder.path_of(game.state.links[0].join.partition(".")[0]) == copy
    folder.delete(folder.path_of(listed.id))
    assert [saved.id for saved in farway.saved()] == [original.stem]


def test_the_table_resumes_a_copy_and_its_links_lead_to_the_copy(home):
    original = closed_game()
    shutil.copy(original, original.with_name("abcd (1).sqlite"))
    server = Server(home, "resume", "abcd (1)")
    try:
        with Client(server) as gm:
            link = gm.update["desk"]["sides"][0]["links"]["watch"]
            with Client(server, link) as watcher:
                assert link.startswith(f"{server.encounter}.")
                assert watcher.screen["title"] == "Run for the gate"
        server.call("DeleteEncounter", encounter=server.encounter)
    finally:
        server.kill()
    assert [saved.id for saved in farway.saved()] == [original.stem]


def test_a_full_disk_leaves_each_old_file_whole(monkeypatch, tmp_path):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    key, path = folder.gm_key(), closed_game()
    (out := tmp_path / "next.yaml").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TableError, match="Make room"):
        folder.gm_key(renew=True)
    with pytest.raises(farway.BadInput, match="No space"):
        farway.next_encounter(path.stem, out)
    assert (folder.gm_key(), out.read_text()) == (key, "old")
    assert not list(tmp_path.rglob("*.draft"))


def test_a_damaged_gm_key_is_replaced():
    folder.gm_key()
    (closed_game().parent / "gm.key").write_bytes(b"\xff" * 32)
    assert re.fullmatch(r"[\w-]{32}", folder.gm_key(), re.ASCII)


def test_only_a_full_disk_is_told_to_make_room(monkeypatch):
    table = Sitting("gate-run")
    with_pragma(monkeypatch, table.game.store, "query_only = ON")
    assert table.gm.send("Pause").endswith(
        "Check that Farway may write to the save and its folder."
    )


def test_a_step_is_flushed_past_the_drives_cache():
    with Store(closed_game())._transaction() as database:
        flushing = "SELECT * FROM pragma_fullfsync, pragma_synchronous"
        assert database.execute(flushing).fetchone() == (1, 3)


def test_a_network_drive_makes_a_uri_with_no_host():
    assert file_uri(PureWindowsPath(r"\\nas\gm\a #1.sqlite")) == "file:////nas/gm/a%20%231.sqlite"
    assert file_uri(PureWindowsPath(r"C:\gm\a.sqlite")) == "file:///C:/gm/a.sqlite"
    assert file_uri(PurePosixPath("/gm/a?.sqlite")) == "file:///gm/a%3F.sqlite"


@pytest.mark.parametrize("source", ["file", "table", "old save"])
def test_no_control_character_reaches_a_page_or_a_report(source, tmp_path):
    name = "Ki\u202e\x1b\x9b\u2066te"
    table = Sitting(duel(name=name if source == "file" else "Kite"))
    if source == "table":
        assert not table.gm.send("Give", command={"type": "Reinforce", "ship": 1, "name": name})
        guest = table.guest()
        assert not guest.send("Sit", name=name, ship=1, crew=None)
    path = folder.path_of(table.game.id)
    if source == "old save":
        spelled = f"'{json.dumps(name)[1:-1]}'"
        changed(
            path, f"UPDATE steps SET snapshot = pack(replace(unpack(snapshot), 'Kite', {spelled}))"
        )
        changed(path, "UPDATE lines SET line = unpack(line)")
        changed(path, swap("lines", "line", "'Exchange'", spelled))
    shown = [
        json.dumps(
            [json.loads(one) for one in Sitting(Timeline(path)).gm.received], ensure_ascii=False
        ),
        farway.after_action(path.stem),
        farway.after_action(path.stem, tmp_path / "story.html"),
    ]
    for text in shown:
        assert re.search("Ki +te", text)
        assert not re.search("[\u202e\x1b\x9b\u2066]|u001b", text)
