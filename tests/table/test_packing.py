"""A save's rows are packed against samples, and damage to one row spreads to no other."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

import farway
from benchmarks.saves import played
from farway.errors import TableError
from farway.saves import export, folder, packing
from farway.saves.store import Store
from farway.table.play.timeline import Timeline
from tests.table.rows import packer_of
from tests.table.sitting import Sitting
from tests.table.test_damage import changed
from tests.table.test_saves import closed_game


def whole(path):
    store = Store(path)
    return store.steps(store.notes())


def test_a_save_is_at_most_ten_times_its_export():
    game = played(farway.load("gate-run"), 200)
    assert folder.path_of(game.id).stat().st_size <= 10 * len(export.exported(game.id))


@pytest.mark.parametrize("size", [0, 1, packing.PIECE, packing.PIECE + 1, 100_000])
def test_a_row_of_any_length_comes_back_and_takes_little_room(size):
    sample = Random(1).randbytes(100_000)
    row = (b"shifted" * 100 + sample)[:size]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(packing.TABLE)
        packer_of(db).add_sample("snapshot", sample)
        packed = packer_of(db).pack("snapshot", row)
        assert len(packed) < 2000
        assert packer_of(db).unpack(packed) == row
        with pytest.raises(ValueError, match="damaged"):
            packer_of(db).unpack(packed[:-1])


@pytest.mark.parametrize("copy", [0, 1])
@pytest.mark.parametrize("damage", ["body = substr(body, 1, 40)", "body = 7", "name = x'00'"])
def test_a_damaged_sample_loses_nothing(copy, damage):
    before = whole(path := closed_game())
    assert whole(changed(path, f"UPDATE samples SET {damage} WHERE rowid % 2 = {copy}")) == before
    Sitting(Timeline(path)).gm.play()
    assert whole(path)[: len(before)] == before


def test_a_damaged_snapshot_loses_only_its_own_step():
    before = whole(path := folder.path_of(played(farway.load("gate-run"), 20).id))
    changed(path, "UPDATE steps SET snapshot = substr(snapshot, 1, 20) WHERE number = 16")
    assert [n for n, step in enumerate(whole(path)) if step != before[n]] == [16]
    store = Store(path)
    with pytest.raises(TableError, match="damaged"):
        store.snapshot(16)
