"""One file with all that a GM keeps. Restoring it overwrites nothing."""

import io
import json
import shutil
from random import Random
from zipfile import ZipFile

import pytest

import farway
from farway.api.pictures import shrunk
from farway.errors import TableError
from farway.home import home, home_at
from farway.saves import backup, folder, parties, pictures
from farway.scenario import library
from farway.scenario.library.saving import keep
from farway.table.play.timeline import Timeline
from scripts.fixtures import KEPT
from tests.table.pictured import png
from tests.table.sitting import Sitting


def files():
    found = [path for path in home().rglob("*") if path.is_file() and path.name != "gm.key"]
    return {path.relative_to(home()): path.read_bytes() for path in found}


def keep_ship(armor):
    ship = farway.load("gate-run").sides[0].ships[0]
    ship.armor = armor
    keep(ship, "zones")


@pytest.fixture
def table():
    table = Sitting("gate-run")
    table.gm.play()
    parties.keep(table.game.id, 0)
    keep_ship(1)
    pictures.keep(shrunk(png("red")))
    return table


def test_another_computer_gets_every_file_as_it_was_even_an_old_or_damaged_one(table, tmp_path):
    shutil.copy(KEPT / "format2" / "zones.sqlite", folder.new_path())
    folder.new_path().write_bytes(b"not a database")
    data, before = backup.backed_up(["title: Été"]), files()
    assert folder.gm_key().encode() not in b"".join(unzipped(data).values())
    with home_at(tmp_path / "other"):
        restored = backup.restore(data, "file")
        assert restored.told == "Restored 3 fights, 1 party, 1 ship, 1 picture."
        assert (files(), restored.drafts, restored.seats) == (before, ["title: Été"], True)
        assert backup.restore(data, "file").told == "Nothing in it was missing here."


def test_what_has_changed_since_stays_and_its_older_self_is_added_once(table):
    data, then = backup.backed_up(), table.game.encounter
    table.gm.play()
    keep_ship(2)
    parties.keep(table.game.id, 0, "The Marigolds")
    before = files()
    assert backup.restore(data, "file").told == "Restored 1 fight, 1 party, 1 ship."
    assert before.items() <= files().items()
    [added] = [saved.id for saved in farway.saved() if saved.id != table.game.id]
    assert Timeline(folder.path_of(added)).encounter == then
    armor = {hull.name: str(hull.keys_for("zones")["armor"]) for hull in library.own_ships()}
    assert armor == {"Marigold": "2", "Marigold (restored)": "1"}
    seated = {kept.party.name.endswith("(restored)"): kept.at for kept in parties.readable()}
    assert seated == {False: table.game.id, True: ""}
    assert backup.restore(data, "file").told == "Nothing in it was missing here."


def test_a_flipped_bit_restores_all_or_nothing(table, tmp_path):
    data, before, rng, refused = backup.backed_up(), files(), Random(1), 0
    for trial in range(100):
        spoiled = bytearray(data)
        # Half of them are in the zip file's index, which is at its end.
        spoiled[-1 - rng.randrange(400 if trial % 2 else len(data))] ^= 1 << rng.randrange(8)
        with home_at(tmp_path / str(trial)):
            try:
                backup.restore(bytes(spoiled), "file")
            except TableError:
                refused += 1
                assert not files()
            else:
                assert files() == before
    assert refused > 50


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ({"format": 1, "files": ["../ships/a.yaml"]}, "damaged"),
        ({"format": 1, "files": ["encounters/gm.key"]}, "damaged"),
        ({"format": 2, "files": []}, "later release"),
    ],
)
def test_a_file_that_farway_did_not_make_is_refused_whole(label, said):
    members = {"farway-backup.json": json.dumps(label)} | dict.fromkeys(label["files"], "x" * 30)
    with pytest.raises(TableError, match=said):
        backup.restore(zipped(members), "file")
    with pytest.raises(TableError, match="not a backup"):
        backup.restore(zipped({"word/document.xml": b""}), "file")
    assert not files()
