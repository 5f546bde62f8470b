import lzma

import pytest

import farway
from farway.saves import folder
from farway.saves.record import Player
from farway.table.play import undo
from farway.table.play.timeline import Timeline
from tests.after.fights import play_on, played


@pytest.fixture
def file(tmp_path):
    return farway.export(played(farway.load("gate-run"), steps=20).id, tmp_path / "fight.farway")


@pytest.mark.parametrize("example", ["gate-run", "intercept", "run-for-home"])
def test_an_export_opens_on_another_machine_and_plays_on(example, tmp_path, monkeypatch):
    game = played(farway.load(example), steps=25)
    report, file = farway.after_action(), farway.export(out=tmp_path / "fight.farway")
    monkeypatch.setenv("FARWAY_HOME", str(tmp_path / "elsewhere"))
    again = Timeline(folder.path_of(farway.restore(file)))
    assert (again.encounter, again.notes) == (game.encounter, game.notes)
    assert farway.after_action() == report
    play_on(again, 10)
    assert again.state.cursor > game.state.cursor


def test_what_was_undone_can_be_redone_and_is_not_reported(tmp_path):
    game = Timeline(folder.path_of(played(farway.load("gate-run"), exchanges=1).id))
    undo.undo(game)
    again = Timeline(folder.path_of(farway.restore(farway.export(out=tmp_path / "x.farway"))))
    assert "Exchange 2" not in farway.after_action(again.id)
    undo.redo(again)
    assert "Exchange 2" in farway.after_action(again.id)


def test_an_export_holds_no_key_and_not_the_dice(tmp_path):
    game = Timeline.start(farway.load("gate-run").battle())
    game.change(players=(Player("p1", f"{game.id}.secret-seat", "Ada", 0),))
    data = farway.export(out=tmp_path / "x.farway").read_bytes()
    head, _, packed = data.partition(b"\n")
    inside = (head + lzma.decompress(packed)).decode()
    assert "Marigold" in inside
    for secret in (game.id, folder.gm_key(), game.state.seed, "secret-seat"):
        assert secret not in inside


@pytest.mark.parametrize("part", ["wrapping", "snapshot"])
def test_a_file_from_a_later_release_is_refused_by_name_and_left_alone(file, part):
    head, _, packed = file.read_bytes().partition(b"\n")
    if part == "wrapping":
        later = b"Farway encounter format 99, release 9.0\nsomething new"
    else:
        later = (
            head
            + b"\n"
            + lzma.compress(
                lzma.decompress(packed).replace(b'{"format":', b'{"format":9'), preset=0
            )
        )
    file.write_bytes(later)
    with pytest.raises(farway.BadInput, match=r"fight\.farway was saved by a later release"):
        farway.resume(str(file), browser=False)
    assert (file.read_bytes(), len(farway.saved())) == (later, 1)


def test_a_damaged_file_is_refused_and_leaves_nothing(file):
    whole = file.read_bytes()
    head, _, packed = whole.partition(b"\n")
    rows = lzma.decompress(packed).splitlines(keepends=True)
    repacked = [head + b"\n" + lzma.compress(b"".join(some), preset=0) for some in (rows[:-1], [])]
    for data in (whole[:-40], whole[:200] + b"?" + whole[201:], head, *repacked):
        file.write_bytes(data)
        with pytest.raises(farway.BadInput, match="is damaged"):
            farway.restore(file)
    assert len(farway.saved()) == 1


def edited(file, old, new, times=-1):
    head, _, packed = file.read_bytes().partition(b"\n")
    changed = lzma.decompress(packed).replace(old, new, times)
    file.write_bytes(head + b"\n" + lzma.compress(changed, preset=0))
    return file


def test_a_ship_of_a_side_that_is_not_there_is_refused_at_any_step(file):
    with pytest.raises(farway.BadInput, match="is damaged"):
        farway.restore(edited(file, b'"id":1,"side":0', b'"id":1,"side":99', times=1))


def test_a_report_on_an_export_with_impossible_dice_says_that_it_is_damaged(file):
    restored = farway.restore(edited(file, b'"faces":[0,', b'"faces":[99,'))
    with pytest.raises(farway.BadInput, match="is damaged"):
        farway.after_action(restored)


def test_another_kind_of_file_is_named():
    with pytest.raises(farway.BadInput, match="seems to be a Farway scenario"):
        farway.restore(farway.examples()[0])
