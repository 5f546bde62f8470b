"""The real server over loopback: keys, names, limits and slow pages."""

import json
import socket
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from farway.errors import TableError
from farway.table.http.network import Network
from tests.table.client import Client, reply_to
from tests.table.server import EXAMPLES, Server

GATE_RUN = EXAMPLES / "gate-run.yaml"
PUBLIC = "https://farway.example/table"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    arguments = "play", GATE_RUN, "--public-url", PUBLIC
    with Server(tmp_path_factory.mktemp("home"), *arguments) as running:
        yield running


@pytest.fixture
def gm(server):
    """The GM of a new encounter."""
    with Client(server, encounter=server.start("gate-run")) as client:
        yield client


def links(gm):
    return gm.update["desk"]["sides"][0]["links"]


def test_the_tools_need_the_gms_key(server, gm):
    with Client(server, links(gm)["join"]) as guest:
        seat = guest.call("Sit", name="", ship=1, crew=None)
    for key in ("x", server.key[:-1]):
        with Client(server, key, encounter="") as stranger:
            assert stranger.receive()["cause"] == "key"
    for key in (seat, *links(gm).values()):
        with Client(server, key, encounter="") as page:
            assert page.ask("ShowShelf")["refused"] == "Your link does not allow that."
    assert server.ask("Undo")["refused"] == "This page has no encounter open."


def test_a_socket_without_a_key_is_told_nothing(server, gm):
    encounter = gm.update["desk"]["encounter"]
    heard = set()
    for key in ("", "é", encounter, f"{encounter}.guess", "0000.guess", "../gm.x", server.key[1:]):
        with Client(server, key) as stranger:
            heard.add(json.dumps(stranger.first))
            with pytest.raises(ConnectionClosed):
                stranger.receive()
    assert [json.loads(message)["cause"] for message in heard] == ["key"]
    with connect(server.socket, proxy=None) as stranger:
        stranger.send('{"type": "Undo"}')
        assert json.loads(stranger.recv())["type"] == "Farewell"


def test_a_players_key_opens_no_other_encounter(server, gm):
    gm.ask("Give", command={"type": "EndFight"})
    with Client(server, links(gm)["watch"], server.encounter) as watcher:
        assert watcher.screen["result"] == gm.screen["result"] != ""


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "farway.example", "Origin": "https://farway.example"}, 200),
        ({"Origin": "https://farway.example"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(server, headers, status):
    assert server.get("", headers).status_code == status


def test_another_sites_page_gets_no_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        Client(server, origin="https://other.example")


@pytest.mark.parametrize("address", ["farway.example", "ftp://x/", "https://x/#a", "http://x:y/"])
def test_a_bad_public_address_is_refused(address):
    with pytest.raises(TableError, match="must look like"):
        Network(0, address)


def test_a_port_in_use_is_named(server):
    with pytest.raises(TableError, match=f"Port {server.port} cannot be used"):
        Network(server.port)


def test_a_faulty_or_huge_file_is_refused_with_its_reasons(server):
    faulty = GATE_RUN.read_bytes().replace(b"armor:", b"armer:")
    (fault,) = server.ask("StartEncounter", subject={"file": faulty})["faults"]
    assert fault["line"] > 1 and "armor" in fault["fix"]
    assert "2 MB" in str(server.ask("StartEncounter", subject={"file": bytes(2_200_000)}))
    for kind in ("SortFile", "ImportEncounter", "ImportParty"):
        big = b'{"fariType"'.ljust(50 * 2**20 + 1)
        assert "50 MB" in str(server.ask(kind, file=big))


def test_deleting_an_encounter_tells_its_pages(server, gm):
    encounter = gm.update["desk"]["encounter"]
    server.call("DeleteEncounter", encounter=encounter)
    assert "deleted" in gm.until("Farewell")["reason"]
    assert encounter not in str(server.call("ShowShelf"))


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("{", "cannot read"),
        (b"\xff\xfe", "cannot read"),
        ('{"type": "Give", "command": {"a":' + "[" * 9000, "cannot read"),
        ('{"type": "SetPace", "pace": 0}', "cannot read"),
        ('{"type": "SetEyes", "side": 7}', "no such side"),
        ("x" * 64_001, "at most 64,000 bytes"),
    ],
    ids=range(6),
)
def test_a_bad_message_is_refused_and_the_page_stays(gm, message, reason):
    gm.socket.send(message)
    assert reason in gm.until("Reply")["refused"]
    assert "refused" not in gm.ask("Ping")


def test_a_request_that_does_not_fit_its_type_is_refused_under_its_own_id(gm):
    sent = gm.send("SetPace", pace=0)
    assert gm.until("Reply")["id"] == sent


def test_only_a_tool_may_come_in_pieces_and_only_as_many_as_its_link_needs(server, gm):
    long = {"type": "EndFight", "note": "x" * 70_000}
    assert "at most 64,000 bytes" in gm.ask("Give", command=long)["refused"]
    with Client(server, links(gm)["join"]) as guest:
        seat = guest.call("Sit", name="", ship=1, crew=None)
    with Client(server, seat) as player:
        assert "not a PNG" in player.ask("GivePicture", ship=1, picture=bytes(440_000))["refused"]
    for key, size in ((seat, 460_000), (links(gm)["watch"], 50_000), (server.key, 53_000_000)):
        with Client(server, key) as page, pytest.raises(ConnectionClosed):
            page.ask("GivePicture", ship=1, picture=bytes(size))


def test_a_flood_is_refused_and_the_gm_plays_on(server, gm):
    with Client(server, links(gm)["watch"]) as flooder:
        for _ in range(200):
            flooder.socket.send('{"type": "Ping"}')
        replies = [flooder.until("Reply").get("refused") for _ in range(80)]
        assert replies[:60] == [None] * 60
        assert "The table takes 20 messages a second. Slow down." in replies
        kind, fields = reply_to(gm.prompts()[0])
        assert "refused" not in gm.ask(kind, **fields)


def test_connections_are_limited_and_the_gm_always_gets_in(server, gm):
    keys = [key for side in gm.update["desk"]["sides"] for key in side["links"].values()]
    with ExitStack() as stack:

        def enter(key):
            return stack.enter_context(Client(server, key)).first

        assert [enter(keys[0])["type"] for _ in range(17)].count("Farewell") == 1
        firsts = [enter(key) for key in keys[1:] for _ in range(16)]
        assert firsts[-1]["reason"] == "The table is full: it takes 64 pages."
        assert enter(server.key)["type"] == "Update"


def test_a_page_that_stops_reading_holds_up_nobody_and_catches_up(tmp_path):
    aspects = ", ".join(f"A{number}" * 1500 for number in range(80))  # The tags fill a socket.
    wordy = GATE_RUN.read_text().replace("Held Together by Stubbornness", aspects)
    (tmp_path / "wordy.yaml").write_text(wordy)
    with Server(tmp_path, "play", tmp_path / "wordy.yaml") as server, Client(server) as gm:
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        with Client(server, links(gm)["watch"], sock=narrow, max_queue=1) as asleep:
            edit = {"type": "Edit", "ship": 1, "path": ["aspects", 0, "name"]}
            for step in range(40):
                assert "refused" not in gm.ask("Give", command={**edit, "value": f"Name {step}"})
            updates = 0
            while asleep.screen["cards"][0]["tags"][0]["name"] != "Name 39":
                updates += asleep.receive()["type"] == "Update"
            assert updates < 40
            assert len([line for line in asleep.log if line["line"].get("kind") == "gm"]) == 40


def test_a_thinking_captain_blocks_nobody_and_is_dropped_after_an_undo(tmp_path):
    gate, thinking = tmp_path / "gate", tmp_path / "thinking"
    slow = f"""
import os, time
from farway.captains import Intent
from farway.table.play import autoplay
def captain(view, decision, rng):
    open({str(thinking)!r}, "w").close()
    while not os.path.exists({str(gate)!r}):
        time.sleep(0.01)
    return Intent(0, "At last.")
autoplay.captain_for = lambda system, control: captain
"""
    with Server(tmp_path, "play", GATE_RUN, prelude=slow) as server, Client(server) as gm:
        gm.ask("SetPace", pace=1000)
        while gm.prompts():
            kind, fields = reply_to(gm.prompts()[0])
            gm.ask(kind, **fields)
        while not thinking.exists():
            time.sleep(0.01)
        assert "refused" not in gm.ask("Undo")
        step = gm.update["desk"]["step"]
        gate.touch()
        time.sleep(0.2)
        gm.ask("Ping")
        assert (gm.update["desk"]["step"], gm.update["stepped_back"]) == (step, True)


def test_a_suggestion_is_a_legal_answer_with_a_reason_and_changes_nothing(gm):
    gm.ask("SetControl", side=1, control="gm")
    gm.ask("Throw", ask=gm.prompts()[0]["id"])
    ask, step = gm.prompts()[0]["id"], gm.update["desk"]["step"]
    suggestion = gm.call("Suggest", ask=ask)
    assert suggestion["reason"] and gm.update["desk"]["step"] == step
    assert "refused" not in gm.ask("Choose", ask=ask, value=suggestion["value"])


def test_a_new_gm_key_ends_the_old(tmp_path):
    with Server(tmp_path, "play", GATE_RUN) as server, Client(server) as gm:
        with Client(server, encounter="") as tools:
            tools.ask("Ping")
            key = gm.call("RenewKey")
            assert gm.until("Farewell")["cause"] == tools.until("Farewell")["cause"] == "key"
        with Client(server) as old, Client(server, key) as new:
            assert (old.first["type"], new.first["type"]) == ("Farewell", "Update")
