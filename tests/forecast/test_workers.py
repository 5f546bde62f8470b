"""Real worker processes, and a real Dask cluster on loopback."""

import json
import signal
import socket
import subprocess
import sys

import psutil
import pytest

import farway
from farway.analysis.forecast import workers
from tests.forecast.processes import all_gone, busy_workers
from tests.forecast.scenes import DUEL, UNARMED, scene


def forecast(**where):
    return farway.forecast(scene(DUEL), runs=30, seed=5, captains={"Theirs": "rookie"}, **where)


def test_a_seed_gives_the_same_on_any_number_of_workers():
    assert forecast(workers=1) == forecast(workers=3)


def test_a_seed_gives_the_same_on_a_cluster():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
    ) as cluster:
        assert forecast(cluster=cluster.scheduler_address) == forecast(workers=1)
        assert cluster.scheduler.n_tasks > 2


def test_a_cluster_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(workers, "_CLUSTER_SECONDS", 0.3)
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
    with subprocess.Popen(
        [sys.executable, "-m", "farway", "forecast", file, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, busy_workers(process.pid)
        finally:
            process.kill()


def test_ctrl_c_prints_the_fights_so_far(endless):
    process, children = endless
    for one in (*children, psutil.Process(process.pid)):  # As a terminal does.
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
