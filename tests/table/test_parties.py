"""Kept parties, and their players' seats, on a real server."""

import base64
import errno
import json
import os
import shutil
from contextlib import suppress
from random import Random

import pytest

import farway
from farway.errors import TableError
from farway.saves import parties
from farway.scenario import parse
from farway.scenario.editor.changes import blank_with
from farway.scenario.sequel.party import docked, into, party_of
from farway.scenario.ship.rest import gauges, mended
from farway.systems import SYSTEMS
from farway.table.tools.party import ShowParty
from scripts.fixtures import KEPT
from tests.table.client import Client
from tests.table.server import EXAMPLES, Server
from tests.table.sitting import duel


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("table") / "home", "play") as started:
        started.encounter = ""
        yield started


def kept_from(server, example):
    encounter = server.start(example)
    return encounter, server.call("KeepParty", encounter=encounter, side=0)


def next_fight(server, party, example):
    placed = server.call("PlaceParty", party=party, subject={"example": example}, rest="none")
    return server.start(text=placed["text"])


def rekeyed(key, encounter):
    return f"{encounter}.{key.partition('.')[2]}"


@pytest.mark.parametrize("how", ["file", "export"])
def test_a_copy_of_a_partys_fight_leaves_it_alone_until_the_original_is_gone(server, how):
    _, party = kept_from(server, "gate-run")
    fight = next_fight(server, party, "run-for-home")
    with Client(server, encounter=fight) as gm:
        gm.call("GoOn")
    if how == "file":
        [save] = server.home.rglob(f"{fight}.*")
        shutil.copy(save, save.with_stem(copy := "copy"))
    else:
        copy = server.call("ImportEncounter", file=server.call("ExportEncounter", encounter=fight))
    [file] = server.home.rglob(f"{party}.party")
    before = file.read_bytes()
    with Client(server, encounter=copy):
        assert file.read_bytes() == before
    server.call("DeleteEncounter", encounter=fight)
    with Client(server, encounter=copy):
        assert parties.decode(file.read_bytes(), "").at == copy


def test_G10_players_follow_the_gm_in_their_seats_and_a_withdrawn_key_does_not(server):
    first, party = kept_from(server, "gate-run")
    with Client(server, encounter=first) as gm:
        ours, theirs = (side["links"]["join"] for side in gm.update["desk"]["sides"])
    with Client(server, ours) as guest:
        key = guest.call("Sit", name="Sam", ship=guest.first["places"][0]["ship"], crew=2)
    with Client(server, key) as phone:
        phone.ask("SetDice", real=True)
        second = next_fight(server, party, "run-for-home")
        with Client(server, encounter=second) as gm:
            assert phone.until("Farewell")["encounter"] == second
            [seat] = gm.update["desk"]["players"]
    assert (seat["name"], seat["place"]) == ("Sam", "Wei, Marigold")
    with Client(server, rekeyed(key, second)) as phone, Client(server, theirs) as enemy:
        assert (phone.screen["title"], phone.update["you"]["real_dice"]) == ("Run for home", True)
        assert enemy.first["title"] == "Run for the gate"
    with Client(server, rekeyed(theirs, second)) as enemy:
        assert enemy.first["cause"] == "key"

    # The GM goes back, and on again.
    with Client(server, encounter=first), Client(server, rekeyed(key, second)) as phone:
        assert phone.first["encounter"] == first
    with Client(server, encounter=second) as gm:
        server.call("DeleteEncounter", encounter=first)
        with Client(server, ours) as late:
            assert late.first["encounter"] == second
        gm.ask("Revoke", side=0, link="join")
        gm.ask("Unseat", player=seat["id"])
    for old in (ours, key, rekeyed(ours, second), rekeyed(key, second)):
        with Client(server, old) as page:
            assert page.first["cause"] == "key"


def test_a_party_is_kept_again_edited_exported_and_imported(server):
    first, party = kept_from(server, "intercept")
    second = next_fight(server, party, "gate-run")
    assert server.call("KeepParty", encounter=second, side=0) == party
    text = server.call("OpenPartySheets", party=party, system="vectors")["text"]
    edit = {"name": "The Word", "text": text.replace("delta_v: 24", "delta_v: 7, tank: 24")}
    assert server.call("ChangeParty", party=party, **edit) is None
    file = server.call("ExportParty", party=party)
    assert server.call("SortFile", file=file) == "party"
    copy = server.call("ImportParty", file=file)
    page = server.call("ShowParty", party=copy)
    assert (page["name"], copy != party) == ("The Word", True)
    assert {"label": "Delta-v", "left": 7, "full": 24} in page["ships"][0]["gauges"]
    assert [fight["encounter"] for fight in page["fights"]] == [first, second]


def test_an_enemy_of_the_partys_name_is_not_the_side_that_it_is_offered(server):
    party = kept_from(server, "duel")[1]
    server.call("ChangeParty", party=party, name="Mercenaries")
    ask = {"subject": {"example": "gate-run"}, "rest": "none"}
    placed = server.call("PlaceParty", party=party, **ask)
    assert placed["sides"][placed["side"]] == "Free traders"


def test_a_scenario_with_faults_takes_no_party(server):
    file = base64.b64encode((EXAMPLES / "duel.yaml").read_bytes() + b"wrong: 1").decode()
    ask = {"subject": {"file": file}, "rest": "none"}
    answer = server.ask("PlaceParty", party=kept_from(server, "duel")[1], **ask)
    assert '"wrong" is not a key' in answer["faults"][0]["cause"]


def test_a_renamed_encounter_has_its_name_everywhere(server):
    encounter = server.start("duel")
    server.call("RenameEncounter", encounter=encounter, title="Closed")
    with Client(server, encounter=encounter) as gm:
        assert gm.screen["title"] == "Closed"
        server.call("RenameEncounter", encounter=encounter, title="Third evening")
        while gm.screen["title"] != "Third evening":
            gm.receive()
    assert (
        "needs a name" in server.ask("RenameEncounter", encounter=encounter, title=" ")["refused"]
    )
    file = server.call("ExportEncounter", encounter=encounter)
    copy = server.call("ImportEncounter", file=file)
    saved = server.call("ShowShelf")["saved"]
    assert {one["title"] for one in saved if one["id"] in (encounter, copy)} == {"Third evening"}
    report = server.call("WriteReport", encounter=copy, kind="md")
    assert base64.b64decode(report).startswith(b"# Third evening")


def a_party():
    return parties.keep(farway.Game("intercept").save(), 0)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file[:200], "is damaged"),
        (lambda file: file.replace(b'"vectors"', b'"oars"'), "is damaged"),
        (lambda file: file.replace(b'"delta_v": 24', b'"delta_v": "lots", "x": 1'), "is damaged"),
        (lambda file: file.replace(b'"beam"', b'"spoon"'), "is damaged"),
        (lambda file: file.replace(b"party 2", b"party 3"), "a later release"),
        (lambda file: (EXAMPLES / "duel.yaml").read_bytes(), "seems to be a Farway scenario"),
        (lambda file: b"\xff\x00 something", "is not a party"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_and_adds_no_party(spoil, said):
    party = a_party()
    with pytest.raises(TableError, match=f"crew.party .*{said}"):
        parties.restore(spoil(parties.path_of(party).read_bytes()), "crew.party")
    assert parties.ids() == [party]


def test_a_damaged_party_harms_no_other_and_a_failed_write_harms_none(monkeypatch):
    whole, broken = a_party(), a_party()
    parties.path_of(broken).write_bytes(b"Farway party 1\n{")
    [kept] = parties.readable()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(TableError, match=r"is as it was\. Make room"):
        parties.store(parties.Kept(kept.party))
    assert parties.load(whole) == kept


@pytest.mark.parametrize("file", sorted(KEPT.glob("*/*.party")), ids=lambda file: file.parent.name)
def test_every_kept_party_plays_in_every_system(file):
    kept = parties.load(parties.restore(file.read_bytes(), file.name))
    assert [fight.system for fight in kept.fights] == list(SYSTEMS)
    for system in SYSTEMS:
        ship = farway.parse(docked(kept.party, system).data).battle().ships[2]
        assert (ship.name, ship.crew_name(0)) == ("Marigold", "Inés")


def test_G10_players_come_back_to_their_own_side_though_a_ship_of_theirs_went_over(server):
    _, party = kept_from(server, "convoy")
    second = next_fight(server, party, "convoy")
    with Client(server, encounter=second) as gm:
        gm.ask("Give", command={"type": "ChangeSide", "ship": 2, "side": 1})
        links = [side["links"]["join"] for side in gm.update["desk"]["sides"]]
    with Client(server, encounter=next_fight(server, party, "duel")):
        pass
    with Client(server, encounter=second) as gm:
        assert [side["links"]["join"] for side in gm.update["desk"]["sides"]] == links


@pytest.mark.parametrize("system", SYSTEMS)
def test_G10_an_encounter_is_begun_for_a_party_and_plays_once_it_has_an_enemy(server, system):
    _, party = kept_from(server, "the-shoals")
    text = server.call("BuildForParty", party=party, system=system, rest="none")["text"]
    enemy = {"type": "launch", "side": 1, "hull": "Cutter"}
    draft = server.call("EditDraft", text=text, change=enemy)
    ours, theirs = parse(draft["text"].encode()).sides
    assert [ship.name for ship in (*ours.ships, *theirs.ships)] == ["Small Mercy", "Cutter"]
    assert [one.name for one in ours.ships[0].crew][:3] == ["Imre", "Oyelaran", "Tam"]
    assert ours.name == server.call("ShowParty", party=party)["name"]
    assert getattr(theirs, "fate", 3) == 3  # One for each player character.


def test_G10_a_party_is_told_its_losses_and_a_second_of_its_name_is_numbered(server):
    fight = duel(crew=[{"name": "Ana"}])
    fight["sides"][0]["ships"].append({"name": "Wren", "zone": 5, "hull": "Cutter"})
    encounter = server.start(text=json.dumps(fight))
    with Client(server, encounter=encounter) as gm:
        gm.call("Give", command={"type": "ChangeSide", "ship": 1, "side": 1})
    lost = [side["lost"] for side in server.call("ShowSurvivors", encounter=encounter)]
    assert lost == [["Kite (with Ana)"], []]
    kept = [
        server.call("KeepParty", encounter=encounter, side=0, anew=new) for new in (False, True)
    ]
    pages = [server.call("ShowParty", party=party) for party in kept]
    assert [(page["name"], page["lost"]) for page in pages] == [
        ("Blue", lost[0]),
        ("Blue (2)", lost[0]),
    ]


def test_G10_a_track_shows_what_is_left_and_a_new_scenario_names_no_ship_that_it_replaces():
    fight = duel(marked={"Ore": 1}) | {
        "options": {"tracks": [{"name": "Ore", "boxes": 4, "clears": "port"}]}
    }
    battle = parse(json.dumps(fight).encode()).battle()
    [kite] = (party := party_of(battle, battle, 0)).ships
    assert ("Ore boxes free", 3, 4) in [(one.label, one.left, one.full) for one in gauges(kite)]
    assert ["Ore boxes free: 3 to 4" in mended(kite, rest) for rest in ("underway", "port")] == [
        False,
        True,
    ]
    assert "come from the library's Freighter: thrust" in blank_with(party, "vectors").notes[-1]


def seated(server, encounter, crew=2):
    """A player's key, once they have a character of the first side's first ship."""
    with Client(server, encounter=encounter) as gm:
        link = gm.update["desk"]["sides"][0]["links"]["join"]
    with Client(server, link) as guest:
        return guest.call("Sit", name="Sam", ship=guest.first["places"][0]["ship"], crew=crew)


def places(server, encounter):
    with Client(server, encounter=encounter) as gm:
        return [player["place"] for player in gm.update["desk"]["players"]]


def test_G10_seats_outlive_the_last_save_and_follow_a_rename(server):
    first, party = kept_from(server, "gate-run")
    key = seated(server, first)
    with Client(server, encounter=first) as gm:
        for path, name in ((["name"], "Daisy"), (["crew", 2, "name"], "Wen")):
            gm.ask("Give", command={"type": "Edit", "ship": 1, "path": path, "value": name})
    server.call("KeepParty", encounter=first, side=0)
    with Client(server, key) as phone:
        server.call("DeleteEncounter", encounter=first)
        assert phone.until("Farewell")["cause"] == "between"
    with Client(server, key) as phone, Client(server, key + "x") as stranger:
        assert (phone.first["cause"], stranger.first["cause"]) == ("between", "key")
    second = next_fight(server, party, "thin-air")
    assert places(server, second) == ["Wen, Daisy"]
    with Client(server, key) as phone:
        assert phone.first["encounter"] == second
    assert key.partition(".")[2].encode() not in base64.b64decode(
        server.call("ExportParty", party=party)
    )


@pytest.mark.parametrize("copied", ["at once", "later"])
def test_G10_a_party_and_its_copy_share_their_players_and_what_is_withdrawn(server, copied):
    first, party = kept_from(server, "gate-run")
    key, freed = seated(server, first), seated(server, first, crew=1)
    ask = {"encounter": first, "side": 0, "anew": True}
    copy = copied == "at once" and server.call("KeepParty", **ask)
    second = next_fight(server, copy or party, "duel")
    with Client(server, encounter=second) as gm:
        link = gm.update["desk"]["sides"][0]["links"]["join"]
        if copy:  # The original must hear of what follows, even so.
            server.call("DeleteParty", party=copy)
        for kind in ("join", "watch"):
            gm.call("Revoke", side=0, link=kind)
        gm.call("Unseat", player=gm.update["desk"]["players"][1]["id"])
    with Client(server, rekeyed(key, second)) as phone:
        third = next_fight(server, party if copy else server.call("KeepParty", **ask), "duel")
        assert places(server, third) == ["Wei, Marigold"]
        assert phone.until("Farewell")["encounter"] == third
    for fight in (first, second):
        with Client(server, rekeyed(key, fight)) as phone:
            assert phone.first["encounter"] == third
    with Client(server, rekeyed(key, third)) as phone:
        assert phone.update["you"]["name"] == "Sam"
    for old in (link, freed):
        with Client(server, rekeyed(old, third)) as page:
            assert page.first["cause"] == "key"


def test_G10_a_party_that_fights_its_copy_shares_no_link_with_it(server):
    first, party = kept_from(server, "gate-run")
    seated(server, first)
    copy = server.call("KeepParty", encounter=first, side=0, anew=True)
    subject = {"example": "duel"}
    for side, each in enumerate((party, copy)):
        text = server.call("PlaceParty", party=each, subject=subject, rest="none", side=side)[
            "text"
        ]
        subject = {"file": text.encode()}
    with Client(server, encounter=server.start(text=text)) as gm:
        ours, theirs = (set(side["links"].values()) for side in gm.update["desk"]["sides"])
        assert (ours & theirs, [one["side"] for one in gm.update["desk"]["players"]]) == (
            set(),
            [0],
        )


@pytest.mark.parametrize("example", ["last-ferry", "the-spire"])
def test_G10_a_ship_takes_the_place_of_one_that_starts_aboard_another(example):
    fight = duel()
    fight["sides"][0]["ships"] = [{"name": "Wren", "zone": 5, "hull": "Cutter", "count": 9}]
    battle = parse(json.dumps(fight).encode()).battle()
    for side in (0, 1):
        placed = into(
            party_of(battle, battle, 0), (EXAMPLES / f"{example}.yaml").read_bytes(), side=side
        )
        assert len(parse(placed.data).sides[side].ships) == 9


def test_G17_a_party_is_told_whose_setting_its_next_fight_has():
    def told(party, example, more=b""):
        notes = into(party, (EXAMPLES / f"{example}.yaml").read_bytes() + more).notes
        return " ".join(note for note in notes if "setting" in note or "rules" in note)

    hot, plain = (farway.load(example).battle() for example in ("last-ferry", "duel"))
    hot, plain = party_of(hot, hot, 0), party_of(plain, plain, 0)
    assert told(hot, "three-moons") == (
        "This fight has its own setting, line-of-battle, in place of hard-burn. "
        "The ships gain the tracks Shields and Power. They go without the track Heat. "
        "If you keep the party afterwards, it keeps these rules."
    )
    assert "its own house rules, in place of hard-burn" in told(
        hot, "duel", b"options: {tracks: {Ore: 2}}"
    )
    assert "its own setting, line-of-battle. The ships gain" in told(plain, "three-moons")
    assert "keeps its setting, hard-burn, which this system does not use" in told(hot, "thin-air")
    assert told(hot, "last-ferry") == told(plain, "duel") == ""


def test_G10_next_encounter_brings_the_phones_of_a_side_that_was_never_kept(server):
    first = server.start("gate-run")
    with Client(server, seated(server, first)) as phone:
        second = server.start(text=server.call("WriteSequel", encounter=first)[0])
        assert places(server, second) == ["Wei, Marigold"]
        assert phone.until("Farewell")["encounter"] == second


def test_G10_a_player_whose_character_was_left_out_has_them_again_afterwards(server):
    first, party = kept_from(server, "gate-run")
    seated(server, first)
    ask = {"subject": {"example": "duel"}, "rest": "none", "absent": [["Marigold", "Wei"]]}
    second = server.start(text=server.call("PlaceParty", party=party, **ask)["text"])
    assert "Wei" not in places(server, second)[0]
    server.call("KeepParty", encounter=second, side=0)
    assert places(server, next_fight(server, party, "duel")) == ["Wei, Marigold"]


def test_keeping_a_party_from_an_older_fight_names_the_fights_that_it_undoes(server):
    first, party = kept_from(server, "gate-run")
    second = next_fight(server, party, "thin-air")
    places(server, second)
    assert server.call("ShowSurvivors", encounter=first)[0]["undoes"] == []
    server.call("KeepParty", encounter=second, side=0)
    undone = [server.call("ShowSurvivors", encounter=e)[0]["undoes"] for e in (first, second)]
    assert undone == [["Thin air"], []]


def test_no_flipped_bit_makes_another_party_and_line_ends_do_not_matter():
    file, rng = parties.path_of(a_party()).read_bytes(), Random(1)
    whole = parties.decode(file, "it")
    assert parties.decode(b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"), "it") == whole
    for _ in range(400):
        with suppress(TableError):
            assert parties.decode(flipped(file, rng), "it") == whole


def test_a_flipped_bit_in_a_party_of_format_1_is_never_an_internal_error():
    file, rng = (KEPT / "format3" / "party.party").read_bytes(), Random(1)
    nameless = file.replace(b'"name": "Marigold"', b'"namm": "Marigold"')
    with pytest.raises(TableError, match="is damaged"):
        parties.restore(nameless, "it")
    for _ in range(40):
        with suppress(TableError):
            ShowParty(parties.restore(flipped(file, rng), "it")).run()


def flipped(file, rng):
    place = rng.choice([n for n, byte in enumerate(file) if byte not in b" \n"])
    return file[:place] + bytes([file[place] ^ 1 << rng.randrange(8)]) + file[place + 1 :]
