"""The set of files that `scripts/fixtures.py` keeps for each format."""

import shutil
import sqlite3
from contextlib import closing

import pytest

import farway
from farway.saves import folder, parties
from farway.scenario import library
from farway.scenario.library import settings
from scripts.fixtures import KEPT, TODAY, shapes

ADVICE = """A saved type has changed shape, so older saves need an upgrade (saves/upgrades.py).
If a release has used this format: raise FORMAT, add the upgrade, run `python scripts/fixtures.py`.
If none has: add to this format's upgrade, and run `python scripts/fixtures.py --again`."""


def test_every_kept_ship_can_be_named():
    library.own_folder().mkdir(parents=True)
    ships = [f"{{name: {name}, ships: {{name: {name}, zone: 1, hull: Marigold}}}}" for name in "AB"]
    for file in [TODAY / "ship.yaml", *KEPT.glob("*/ship.yaml")]:
        shutil.copy(file, library.own_folder())
        assert farway.parse(f"sides: [{', '.join(ships)}]".encode()).battle().ships[1].weapons


def test_every_kept_setting_can_be_named():
    settings.own_folder().mkdir(parents=True)
    sides = [f"{{name: {name}, ships: {{name: {name}, zone: 1, hull: Warbird}}}}" for name in "AB"]
    for file in [TODAY / "setting.yaml", *KEPT.glob("*/setting.yaml")]:
        shutil.copy(file, settings.own_folder())
        text = f"setting: My line-of-battle\nsides: [{', '.join(sides)}]"
        assert farway.parse(text.encode()).battle().ships[1].track("Shields").absorbs


def test_a_save_from_a_later_release_is_refused_by_name_and_left_alone():
    shutil.copy(TODAY / "zones.sqlite", path := folder.new_path())
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    for use in (lambda: farway.resume(path.stem, port=0), lambda: farway.export(path.stem)):
        with pytest.raises(farway.BadInput, match=f"{path.name} was saved by a later release"):
            use()
    assert path.read_bytes() == before


def test_no_saved_type_has_changed_shape_under_the_same_format():
    kept, now = set((TODAY / "shapes.txt").read_text().splitlines()), shapes()
    changes = [f"- {row}" for row in sorted(kept - now)] + [
        f"+ {row}" for row in sorted(now - kept)
    ]
    assert not changes, "\n".join([ADVICE, *changes])


@pytest.mark.parametrize("file", sorted(KEPT.glob("*/backup.zip")), ids=lambda f: f.parent.name)
def test_every_kept_backup_is_restored_whole(file):
    setting = ", 1 setting" * (file.parent.name >= "format4")
    assert farway.restore_backup(file) == f"Restored 6 fights, 1 party, 1 ship{setting}."
    assert [saved.fault for saved in farway.saved()] == [""] * 6
    assert len(parties.readable()) == 1
