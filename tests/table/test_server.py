"""The real server over loopback: keys, names, limits and slow pages."""

import json
import socket
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from farway.errors import TableError
from farway.table.http.app import make_app
from farway.table.http.network import Network
from farway.table.live.rooms import Rooms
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
    with Client(server, encounter=server.http("POST", "api/examples/gate-run").json()) as client:
        yield client


def links(gm):
    return gm.update["desk"]["sides"][0]["links"]


def every_route():
    network = Network(0)
    network.listener.close()
    paths = make_app(Rooms(), network).openapi()["paths"]
    return [(method, path) for path, methods in paths.items() for method in methods]


def test_every_route_needs_the_gms_key(server, gm):
    with Client(server, links(gm)["join"]) as guest:
        seat = guest.ask("Sit", name="", ship=1, crew=None)["key"]
    # Art is the same for every fight. A seat may use its pictures, which have their own tests.
    routes = [one for one in every_route() if not one[1].startswith(("/art/", "/pictures"))]
    assert ("get", "/api/shelf") in routes
    for key in ("x", server.key[:-1], seat, *links(gm).values()):
        for method, path in routes:
            path = path.format(name="convoy", encounter=server.encounter)
            assert server.http(method, path, key, json={}).status_code == 401, path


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
    assert server.http("GET", "api/sharing", headers=headers).status_code == status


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
    (fault,) = server.http("POST", "api/encounters", content=faulty).json()["faults"]
    assert fault["line"] > 1 and "armor" in fault["fix"]
    assert "2 MB" in server.http("POST", "api/encounters", content=bytes(2_200_000)).text


def test_deleting_an_encounter_tells_its_pages(server, gm):
    encounter = gm.update["desk"]["encounter"]
    assert server.http("DELETE", f"api/encounters/{encounter}").status_code == 200
    assert "deleted" in gm.until("Farewell")["reason"]
    assert encounter not in server.http("GET", "api/shelf").text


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
    aspects = ", ".join(f"A{number}" * 1500 for number in range(80))  # Each screen fills a socket.
    wordy = GATE_RUN.read_text().replace("Held Together by Stubbornness", aspects)
    (tmp_path / "wordy.yaml").write_text(wordy)
    with Server(tmp_path, "play", tmp_path / "wordy.yaml") as server, Client(server) as gm:
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        with Client(server, links(gm)["watch"], sock=narrow, max_queue=1) as asleep:
            edit = {"type": "Edit", "ship": 1, "path": ["name"]}
            for step in range(40):
                assert "refused" not in gm.ask("Give", command={**edit, "value": f"Name {step}"})
            updates = 0
            while asleep.screen["cards"][0]["name"] != "Name 39":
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
    suggestion = gm.ask("Suggest", ask=ask)["suggestion"]
    assert suggestion["reason"] and gm.update["desk"]["step"] == step
    assert "refused" not in gm.ask("Choose", ask=ask, value=suggestion["value"])


def test_a_new_gm_key_ends_the_old(tmp_path):
    with Server(tmp_path, "play", GATE_RUN) as server, Client(server) as gm:
        key = server.http("POST", "api/key").json()
        assert gm.until("Farewell")["cause"] == "key"
        statuses = [server.http("GET", "api/sharing", one).status_code for one in (server.key, key)]
        assert statuses == [401, 200]
