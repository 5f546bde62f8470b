"""Getting online from Invite: a quick tunnel, with a stand-in for cloudflared, or an address."""

import os
import signal
import sys
from ast import literal_eval

import psutil
import pytest

from tests.forecast.processes import all_gone, until
from tests.table import cloudflared
from tests.table.server import Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a Unix script")
HOST = {"Host": cloudflared.ADDRESS.split("/")[2]}


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "the-gms-own")
    return cloudflared.install(tmp_path / "bin", monkeypatch)


def opened(server, stand_in):
    told = server.call("Share", tunnel=True)
    assert (told["addresses"], told["tunnel"]) == ([cloudflared.ADDRESS], "open")
    return psutil.Process(literal_eval((stand_in / "ran").read_text())[0])


def test_a_tunnel_opens_and_closes_on_request_and_says_why_it_cannot(home, stand_in):
    with Server(home) as server:
        assert server.call("Share") == {"lan": False, "addresses": [], "tunnel": "closed"}
        assert not (stand_in / "ran").exists()
        assert server.get("", HOST).status_code == 403

        process = opened(server, stand_in)
        _, arguments, named = literal_eval((stand_in / "ran").read_text())
        assert arguments[:3] == ["tunnel", "--config", os.devnull] and not named
        assert arguments[-2:] == ["--url", server.address.rstrip("/")]
        assert server.get("", HOST).status_code == 200
        assert until((stand_in / "logged").exists)
        assert opened(server, stand_in) == process
        assert server.call("Share", lan=False)["tunnel"] == "open"

        assert server.call("Share", tunnel=False)["addresses"] == []
        assert all_gone([process])
        assert server.get("", HOST).status_code == 403

        opened(server, stand_in).kill()
        assert until(lambda: server.call("Share")["tunnel"] == "closed")

        (stand_in / "offline").touch()
        assert "It said: failed to request" in server.ask("Share", tunnel=True)["refused"]
        assert server.call("Share")["addresses"] == []


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_tunnel_ends_with_farway(home, stand_in, ending):
    with Server(home) as server:
        process = opened(server, stand_in)
        assert until((stand_in / "logged").exists)
        server.process.send_signal(getattr(signal, ending))
        assert all_gone([process])


def test_without_cloudflared_an_address_is_taken_with_no_restart(home, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    ours = {"Host": "table.example"}
    with Server(home) as server:
        assert "tunnel" not in server.call("Share")
        assert "not on the PATH" in server.ask("Share", tunnel=True)["refused"]
        assert "must look like" in server.ask("Share", public="table.example")["refused"]
        assert server.get("", ours).status_code == 403
        told = server.call("Share", public=" https://Table.example ")
        assert told["addresses"] == ["https://table.example/"]
        assert server.get("", ours).status_code == 200
        assert server.call("Share", public="")["addresses"] == []
        assert server.get("", ours).status_code == 403
