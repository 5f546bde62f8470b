"""A ship's own picture: what is taken, who may give and see it, and where it travels (G11)."""

import io
import lzma
import shutil
from base64 import b64decode, b64encode
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

import farway
from farway import presentation, scenario
from farway.api.pictures import shrunk
from farway.engine import begin, view
from farway.errors import TableError
from farway.presentation.after.markdown import markdown
from farway.presentation.after.page import page
from farway.saves import export, folder, history, parties, pictures
from farway.saves.pictured import frame_of, pictured
from farway.scenario.sequel.party import into, party_of
from farway.table.play.timeline import Timeline
from tests.table.client import Client
from tests.table.pictured import png, saved
from tests.table.server import EXAMPLES, Server
from tests.table.sitting import Sitting, duel
from tests.table.test_secrets import blips, decoys

RED, BLUE = (shrunk(png(color)) for color in ("red", "blue"))
CREW = [{"name": "Al", "skills": {"Pilot": 2}}, {"name": "Bo", "skills": {"Shoot": 2}}]


def opened(data):
    return Image.open(io.BytesIO(shrunk(data)))


def give(table, ship, webp, crew=None):
    assert not table.gm.send("GivePicture", ship=ship, crew=crew, picture=b64encode(webp).decode())
    return pictures.keep(webp)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_shrunk_stood_upright_and_stripped(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A home address"
    lying = Image.new("RGB", (1280, 640), "white")
    lying.paste("black", (0, 0, 640, 640))
    image = opened(saved(lying, kind, exif=exif, icc_profile=b"A camera", xmp=b"<place/>"))
    # Orientation 6 is a quarter turn clockwise, which brings the left half to the top.
    assert (image.format, image.size) == ("WEBP", (160, 320))
    assert image.getpixel((80, 40))[0] < 10 < 245 < image.getpixel((80, 280))[0]
    assert not {"exif", "icc_profile", "xmp"} & image.info.keys()


def test_transparency_and_deep_grey_are_kept():
    assert opened(saved(Image.new("P", (9, 9)), "PNG", transparency=0)).getpixel((4, 4))[3] == 0
    grey = opened(saved(Image.new("I;16", (9, 9), 32896), "PNG")).getpixel((4, 4))[0]
    assert grey == pytest.approx(128, abs=2)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"", "not a PNG, JPEG or WebP"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG, JPEG or WebP"),
        (lambda: saved(Image.new("P", (9, 9)), "GIF"), "not a PNG, JPEG or WebP"),
        (lambda: png("red")[:70], "damaged"),
        (lambda: png("red").ljust(10 * 2**20 + 1), "at most 10 MB"),
        (lambda: saved(Image.new("1", (8001, 8000)), "PNG"), "64 million pixels"),
        (lambda: saved(Image.new("1", (10_000, 9000)), "PNG"), "64 million pixels"),
    ],
)
def test_anything_else_is_refused(make, said):
    with pytest.raises(TableError, match=said):
        shrunk(make())


SIDES = st.integers(1, 640) | st.sampled_from([320, 321])
WRITERS = [("RGB", "PNG", {}), ("RGB", "WEBP", {}), ("RGBA", "WEBP", {})]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(SIDES, SIDES, st.sampled_from([*WRITERS, ("RGB", "WEBP", {"lossless": True})]))
def test_the_table_takes_a_whole_png_or_webp_of_up_to_320_pixels_a_side(width, height, writer):
    mode, kind, options = writer
    data = saved(Image.new(mode, (width, height)), kind, **options)
    small = max(width, height) <= 320
    if small:
        address = pictures.keep(data)
        assert pictures.load(address) == data
        assert pictures.uris({address})[address].startswith(f"data:image/{kind.lower()};")
    for bad in (data[:-1], data + b"<script>", data[:20], b"", *([] if small else [data])):
        with pytest.raises(TableError, match="not a PNG or WebP of at most 320"):
            pictures.keep(bad)


def test_the_largest_png_that_a_page_can_make_is_taken():
    noise = Image.frombytes("RGBA", (320, 320), Random(1).randbytes(320 * 320 * 4))
    assert pictures.load(pictures.keep(data := saved(noise, "PNG", compress_level=0))) == data


def test_a_picture_is_kept_once_and_mended_when_it_is_sent_again(home):
    address = pictures.keep(RED)
    [file] = (home / "pictures").iterdir()
    file.write_bytes(RED[:20])
    assert pictures.load(address) is None
    assert (pictures.keep(RED), pictures.load(address)) == (address, RED)
    assert list(file.parent.iterdir()) == [file]


def test_G11_a_picture_is_seen_with_the_name_and_no_sooner():
    table = Sitting({"title": "Far", **blips(Random(1), False)})
    watcher = table.watcher()

    def theirs():
        return [(card["name"], card["picture"]) for card in watcher.screen["cards"][1:]]

    assert theirs() == [("Contact 2", ""), ("Contact 3", "")]
    address = give(table, 2, RED)
    table.gm.send(
        "Give", command={"type": "Edit", "ship": 2, "path": ["position"], "value": [0, 9]}
    )
    assert theirs() == [("Far 0", address), ("Contact 3", "")]


def test_G11_a_decoy_shows_the_picture_of_its_ship():
    fight = decoys(Random(1), False)
    fight["sides"][1]["control"] = "gm"
    table = Sitting({"title": "Twins", **fight})
    watcher = table.watcher()
    while len(watcher.screen["cards"]) < 3:
        labels = [one["label"].lower() for one in table.gm.prompt["options"]]
        if label := next((one for one in labels if "decoy" in one), None):
            answer = table.gm.prompt["options"][labels.index(label)]["answer"]
            table.gm.send("Choose", ask=table.gm.prompt["id"], value=answer)
        else:
            table.gm.play()
    address = give(table, 2, RED)
    shown = {card["name"]: card["picture"] for card in watcher.screen["cards"][1:]}
    assert shown == {"Trickster A": address, "Trickster B": address}


def test_G11_pictures_follow_a_party_through_every_system():
    table = Sitting(duel(skills={}, crew=CREW))
    ship, face = give(table, 1, RED), give(table, 1, BLUE, crew=1)
    battle = table.game.encounter.battle

    def next_fight(battle, example):
        data = into(party_of(battle, battle, 0), (EXAMPLES / f"{example}.yaml").read_bytes()).data
        return begin(scenario.parse(data).battle())[0]

    def shown(encounter):
        card = next(c for c in presentation.screen(view(encounter, 0)).cards if c.name == "Kite")
        return [card.picture, *(row.picture for row in card.crew)]

    for example in ("duel", "thin-air"):
        encounter = next_fight(battle, example)
        assert shown(encounter) == [ship, "", face]
        battle = encounter.battle
    battle = pictured(battle, {frame_of(battle.ships[1], 1): ""})
    assert shown(next_fight(battle, "gate-run")) == [ship, "", ""]


def test_G11_exports_and_reports_hold_their_pictures(home):
    table = Sitting(duel(skills={}, crew=CREW))
    addresses = give(table, 1, RED), give(table, 1, BLUE, crew=0)
    fight = export.exported(table.game.id)
    assert lzma.decompress(fight.partition(b"\n")[2]).count(b64encode(RED)) == 1
    party = parties.exported(parties.keep(table.game.id, 0))
    for restore, data in ((parties.restore, party), (export.restore, fight)):
        shutil.rmtree(home / "pictures")
        restored = restore(data, "file")
        assert list(map(pictures.load, addresses)) == [RED, BLUE]
    with history.opened(restored) as past:
        for report in (page(past.story(1)), markdown(past.story(1))):
            assert [report.count(b64encode(one).decode()) for one in (RED, BLUE)] == [1, 1]
    with pytest.raises(TableError, match="damaged"):
        parties.restore(party.replace(b64encode(RED), b64encode(BLUE)), "file")


def test_Z11_the_image_behind_a_map_is_seen_by_all_and_travels_with_the_fight(home):
    table, wide = Sitting(duel()), png("green", (1200, 700))
    address = pictures.keep(wide, pictures.BACKDROP_SIDE)
    seat = table.watcher()
    assert seat.send("FetchPicture", address=address)
    assert seat.send("GiveBackdrop", picture=b64encode(wide).decode())
    assert not table.gm.send("GiveBackdrop", picture=b64encode(wide).decode())
    assert not seat.send("FetchPicture", address=address)
    fight = export.exported(table.game.id)
    shutil.rmtree(home / "pictures")
    with history.opened(export.restore(fight, "file")) as past:
        assert farway.parse(past.sequel()[0]).battle().backdrop == address
    assert pictures.load(address) == wide


def test_a_program_gives_a_picture_from_a_file(tmp_path):
    (file := tmp_path / "ship.png").write_bytes(png("red"))
    game = farway.Game("gate-run")
    game.gm.set_picture("Marigold", file)
    assert farway.Game.open(game.save()).gm.sheet("Marigold")["picture"] == pictures.keep(RED)
    game.gm.set_picture("Marigold", None)
    assert "picture" not in game.gm.sheet("Marigold")


def test_G11_a_picture_is_no_step_and_outlasts_undo_a_rename_and_a_restart():
    table = Sitting(duel(skills={}, crew=CREW))
    al = table.player("Al")
    table.gm.send(
        "Give", command={"type": "Edit", "ship": 1, "path": ["crew", 0, "name"], "value": "Ali"}
    )
    step = table.game.state.cursor
    assert not al.send("GivePicture", ship=1, crew=0, picture=b64encode(RED).decode())
    assert table.game.state.cursor == step
    table.gm.send("Undo")
    assert table.game.state.cursor == step - 1
    for seat in (al, Sitting(Timeline(folder.path_of(table.game.id))).gm):
        first = seat.screen["cards"][0]["crew"][0]
        assert (first["name"], first["picture"]) == ("Al", pictures.keep(RED))
    kept = parties.load(parties.keep(table.game.id, 0))
    assert pictures.addresses_in(parties.encode(kept)) == {pictures.keep(RED)}


def test_G11_a_seat_changes_only_its_own_and_fetches_only_what_it_sees(home):
    fight = duel(skills={}, crew=CREW)
    fight["sides"][1]["ships"].append({"name": "Ghost", "zone": 10})
    fight["sides"][0]["ships"][0] |= {"sensors": 1}
    table = Sitting(fight, started=False)
    al, _ = (table.player(name).visitor.key for name in ("Al", "Bo"))
    watch, hidden = table.game.state.links[0].watch, give(table, 3, BLUE)
    with (
        Server(home, "resume") as server,
        Client(server, al) as seat,
        Client(server, watch) as watcher,
    ):

        def refusal(page, picture=RED, **whose):
            return page.ask("GivePicture", picture=picture, **whose).get("refused")

        def get(page, address):
            reply = page.ask("FetchPicture", address=address)
            return reply.get("refused") or b64decode(reply["value"])

        assert seat.update["you"]["pictures"] == [[1, None], [1, 0]]
        others = {refusal(seat, ship=1, crew=1), refusal(seat, ship=2), refusal(seat, ship=3)}
        assert others == {"Only the GM, or its own player, can change that picture."}
        assert refusal(watcher, ship=1) == "Your link does not allow that."
        assert "not a PNG" in refusal(seat, b"words", ship=1)
        assert "320 pixels" in refusal(seat, png("red", (321, 9)), ship=1)
        assert len(list((home / "pictures").iterdir())) == 1

        assert refusal(seat, ship=1, crew=0) is None
        face = seat.screen["cards"][0]["crew"][0]["picture"]
        assert get(seat, face) == get(watcher, face) == RED
        assert get(server, hidden) == BLUE
        assert get(seat, hidden) == get(seat, f"picture-{'0' * 32}") == "There is no such picture."
