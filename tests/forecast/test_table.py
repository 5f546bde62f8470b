"""The forecaster behind a real server."""

import json
import os
import signal
import subprocess
import sys
from base64 import b64encode
from contextlib import ExitStack, contextmanager

import psutil
import pytest

import farway
from tests.forecast.processes import UNYIELDING, all_gone, until
from tests.forecast.scenes import UNARMED, one_of_each_system, scene
from tests.table.client import Client, reply_to
from tests.table.server import Server

MOST_AT_ONCE = 4
ROOKIES = ["rookie", "rookie"]
FILE = {"file": b64encode(UNARMED.encode("utf-16")).decode(), "name": "hunt.yaml"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("home"), "play", "--seed", 1, prelude=UNYIELDING
    ) as running:
        yield running


@contextmanager
def job(server, kind, subject, **more):
    with Client(server, encounter="") as tools:
        sent = tools.send(kind, **{"subject": subject, "captains": ROOKIES} | more)
        yield tools.replies(sent, timeout=120)


def news(server, *asked, **more):
    with job(server, *asked, **more) as messages:
        *told, last = messages
    assert last.keys() == {"type", "id"}
    return [message["value"] for message in told]


def under_way(server, messages):
    """Every process that works for the server, once fights are coming in."""
    next(one for one in messages if one["value"]["outlook"]["runs"])
    return psutil.Process(server.process.pid).children(recursive=True)


def test_it_fills_in_and_ends_as_the_command_line_would(server):
    told = [one["outlook"] for one in news(server, "Forecast", FILE, runs=800, seed=4)]
    runs = [outlook["runs"] for outlook in told]
    assert runs == sorted(runs)
    assert len(set(runs)) > 2
    same = farway.forecast(scene(UNARMED), runs=800, seed=4, captains="rookie", workers=1)
    assert {side["name"]: side["wins"] for side in told[-1]["sides"]} == same.data()["wins"]


@pytest.mark.parametrize("example", one_of_each_system())
def test_a_replay_tells_the_whole_fight_of_its_seed(server, example):
    frames = news(server, "PlayOut", {"example": example}, seed=8)
    fight = farway.run(example, seed=8, captains="rookie")
    lines = ["".join(span["text"] for span in line["spans"]) for f in frames for line in f["lines"]]
    assert len(lines) > 5
    assert lines == fight.log[-len(lines) :]
    assert frames[-1]["screen"]["result"] == fight.log[-1] != frames[0]["screen"]["result"]


def test_a_forecast_from_the_present_starts_there_and_leaves_the_tables_dice_alone(server):
    def played(forecasting):
        encounter = server.start(text=UNARMED.replace("rookie", "gm"))
        with Client(server, encounter=encounter) as gm:
            gm.ask("SetPace", pace=1000)
            gm.ask("GoOn")
            while not gm.screen["result"]:
                if not gm.prompts():
                    gm.receive()
                    continue
                if forecasting and gm.screen["moment"].startswith("Turn 3"):
                    forecasting(gm.update["desk"], gm.screen)
                    forecasting = None
                kind, fields = reply_to(gm.prompts()[0])
                gm.ask(kind, **fields)
            assert not forecasting
            return [entry["line"]["spans"] for entry in gm.log]

    def forecast(desk, screen):
        here = {"encounter": desk["encounter"], "step": desk["step"]}
        found = news(server, "Forecast", here, runs=60)[-1]["outlook"]
        assert found["mean_exchanges"] <= 3.1, "Safety is five turns from the start"
        [first, *_] = news(server, "PlayOut", here, seed=found["endings"][0]["seed"])
        assert (first["screen"]["moment"], first["screen"]["board"]) == (
            screen["moment"],
            screen["board"],
        )

    assert played(forecast) == played(None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes")
def test_it_runs_at_a_low_priority(tmp_path):
    with Server(tmp_path, "play") as usual, job(usual, "Forecast", FILE, runs=1_000_000):
        table = psutil.Process(usual.process.pid)
        assert until(lambda: [child.nice() for child in table.children()] == [10])


def test_it_stops_when_nobody_listens(server):
    with job(server, "Forecast", FILE, runs=1_000_000) as messages:
        working = under_way(server, messages)
    assert working
    assert all_gone(working)


def test_it_stops_when_it_is_cancelled_and_the_page_stays(server):
    with Client(server, encounter="") as tools:
        sent = tools.send("Forecast", subject=FILE, captains=ROOKIES, runs=1_000_000)
        working = under_way(server, tools.replies(sent, timeout=120))
        tools.call("Cancel", job=sent)
        assert working
        assert all_gone(working)
        tools.send("Ping")
        assert tools.receive()["id"] == "ping"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
def test_ctrl_c_during_a_forecast_ends_every_process_and_prints_nothing(tmp_path):
    terminal = {"stderr": subprocess.PIPE, "start_new_session": True}
    # A shell ignores Ctrl+C for what it runs in the background, and children inherit that.
    prelude = f"{UNYIELDING}import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)"
    with (
        Server(tmp_path, "play", prelude=prelude, **terminal) as server,
        job(server, "Forecast", FILE, runs=1_000_000) as told,
    ):
        working = under_way(server, told)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.communicate(timeout=60)[1] == ""
        assert all_gone(working)


def test_no_worker_outlives_a_killed_server(tmp_path):
    with (
        Server(tmp_path, "play", prelude=UNYIELDING) as doomed,
        job(doomed, "Forecast", FILE, runs=1_000_000) as told,
    ):
        working = under_way(doomed, told)
        doomed.kill()
        assert working
        assert all_gone(working)


def test_too_many_at_once_are_refused(server):
    def refusal():
        with job(server, "PlayOut", {"example": "none"}) as messages:
            return next(messages)["refused"]

    def started():
        return len(psutil.Process(server.process.pid).children())

    assert until(lambda: not started())
    with ExitStack() as listening:
        for _ in range(MOST_AT_ONCE):
            listening.enter_context(job(server, "Forecast", FILE, runs=1_000_000))
        assert until(lambda: started() == MOST_AT_ONCE)
        assert "running already" in refusal()
    assert until(lambda: "no such example" in refusal())


@pytest.mark.parametrize(
    ("subject", "more", "named"),
    [
        ({"file": b64encode(b"sdies: []").decode()}, {}, "Did you mean"),
        ({"encounter": "missing"}, {}, "no such saved encounter"),
        (FILE, {"captains": ["ace"]}, "2 sides"),
        (FILE, {"runs": 0}, "Runs"),
    ],
)
def test_a_bad_errand_is_told_why(server, subject, more, named):
    with job(server, "Forecast", subject, **more) as messages:
        assert named in json.dumps(list(messages))
