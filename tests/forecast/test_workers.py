"""Real worker processes, and a real Dask cluster on loopback."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import farway
from farway.analysis.forecast import pool
from tests.forecast.processes import all_gone, busy_workers, until
from tests.forecast.scenes import DUEL, UNARMED, scene
from tests.table.server import free_port


def forecast(**where):
    return farway.forecast(scene(DUEL), runs=30, seed=5, captains={"Theirs": "rookie"}, **where)


def test_a_seed_gives_the_same_on_any_number_of_workers(monkeypatch):
    monkeypatch.setattr(pool, "_HEAD_START", 0.01)  # Else these few would never reach a worker.
    assert forecast(workers=1) == forecast(workers=3)


def test_the_manuals_cluster_gives_the_same_and_listens_on_loopback_alone(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/forecasts.md").read_text("utf-8")
    port = str(free_port())
    recipe = manual.replace("8786", port).replace("--nworkers 4", "--nworkers 2")
    started = [
        psutil.Popen([sys.executable, "-m", *line.split()], cwd=tmp_path)
        for line in re.findall(r"^(dask .*) &$", recipe, re.MULTILINE)
    ]

    def everyone():
        return [one for first in started for one in (first, *first.children(recursive=True))]

    def listeners():
        sockets = []
        for process in everyone():
            # Dask starts helpers that end at once.
            with suppress(psutil.NoSuchProcess):
                sockets += process.net_connections()
        return [one.laddr for one in sockets if one.status == psutil.CONN_LISTEN]

    try:
        # The scheduler and each worker have a dashboard's port too, and each worker a nanny's.
        assert until(lambda: len(listeners()) >= 2 + 2 * 3)
        assert {address.ip for address in listeners()} == {"127.0.0.1"}
        assert forecast(cluster=f"tcp://127.0.0.1:{port}") == forecast(workers=1)
    finally:
        for process in everyone():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(started)


def test_a_cluster_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(pool, "_CLUSTER_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(farway.BadInput, match=f"{address} cannot be used"):
            forecast(cluster=address)


def test_a_cluster_without_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(farway.BadInput, match="cluster extra"):
        forecast(cluster="anywhere")


@pytest.fixture
def endless(tmp_path):
    """A forecast that would take hours, once its workers are well under way, and its children."""
    (file := tmp_path / "chase.yaml").write_text(UNARMED)
    options = "--runs 9000000 --seed 2 --workers 2 --captain rookie --json".split()  # noqa: SIM905
    # A job in a shell's background hands down a deafness to Ctrl+C.
    program = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    program += "; import farway.__main__"
    with subprocess.Popen(
        [sys.executable, "-c", program, "forecast", file, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        try:
            yield process, busy_workers(process.pid)
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Only a console can send Ctrl+C there")
def test_ctrl_c_prints_the_fights_so_far(endless):
    process, children = endless
    for one in (*children, psutil.Process(process.pid)):  # As a terminal does.
        with suppress(psutil.NoSuchProcess):
            one.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert (process.returncode, err, found["complete"]) == (130, b"", False)
    assert found["runs"] > 0
    whole = farway.forecast(
        scene(UNARMED), runs=found["runs"], seed=2, captains="rookie", workers=1
    )
    assert found["wins"] == whole.data()["wins"]
    assert all_gone(children)


def test_no_worker_outlives_a_killed_forecast(endless):
    process, children = endless
    process.kill()
    assert all_gone(children)
