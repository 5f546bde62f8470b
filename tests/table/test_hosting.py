"""Reaching the table from elsewhere: a second address, a restart, and a reverse proxy."""

import re
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx2
import ifaddr
import pytest

from farway.table.http import addresses, network
from tests.forecast.processes import until
from tests.table.client import Client, reply_to
from tests.table.server import EXAMPLES, Server, free_port

GATE_RUN = EXAMPLES / "gate-run.yaml"
# Loopback addresses stand in for the machine's on a wifi. macOS has them only as aliases.
AT_HOME, ELSEWHERE, VIRTUAL = "127.0.0.2", "127.0.0.3", "127.0.0.4"


class Laptop:
    def __init__(self, folder):
        self._folder, self._adapters, self.port = folder, folder / "adapters", free_port()
        self.join(AT_HOME)

    def join(self, *ips):
        self._adapters.write_text(" ".join(ips))

    def farway(self, *arguments):
        prelude = "from farway.table.http import addresses\n"
        prelude += f"addresses.lan_addresses = lambda: open({str(self._adapters)!r}).read().split()"
        return Server(self._folder, *arguments, port=self.port, prelude=prelude)

    def url(self, ip):
        return f"http://{ip}:{self.port}/"

    def answers_at(self, ip):
        return answers(self.url(ip))


@pytest.fixture
def laptop(tmp_path):
    try:
        socket.create_server((AT_HOME, 0)).close()
    except OSError:
        pytest.skip(f"{AT_HOME} is not an address of this computer")
    return Laptop(tmp_path)


def answers(url):
    try:
        return httpx2.get(url, trust_env=False).status_code == 200
    except httpx2.ConnectError:
        return False


def sharing(server, **body):
    told = server.call("Share", **body)
    return {key: told[key] for key in ("lan", "addresses")}


def phone(url, key, origin=None, encounter=None):
    door = SimpleNamespace(socket=f"ws{url.removeprefix('http')}socket", encounter="")
    return Client(door, key, encounter, origin=origin or url.rstrip("/"))


def take_a_seat(gm, url, origin=None):
    with phone(url, gm.update["desk"]["sides"][0]["links"]["join"], origin) as guest:
        return guest.call("Sit", name="Ana", ship=1, crew=None)


def play_a_step(gm, player):
    assert "refused" not in gm.ask("GoOn")  # Start play.
    player.ask("Ping")
    step = gm.update["desk"]["step"]
    kind, fields = reply_to(player.prompts()[0])
    assert "refused" not in player.ask(kind, **fields)
    while gm.update["desk"]["step"] == step:
        gm.receive()


def test_phones_play_at_a_second_address_while_it_is_shared_and_it_follows_the_network(laptop):
    with laptop.farway("play", GATE_RUN) as server, Client(server) as gm:
        assert sharing(server) == {"lan": False, "addresses": []}
        assert not laptop.answers_at(AT_HOME)
        laptop.join(AT_HOME, VIRTUAL)
        assert sharing(server, lan=True)["addresses"] == [*map(laptop.url, [AT_HOME, VIRTUAL])]
        seat = take_a_seat(gm, laptop.url(AT_HOME))
        with phone(laptop.url(AT_HOME), seat) as player:
            sharing(server)  # Opening the invitation again drops nobody.
            play_a_step(gm, player)

        laptop.join()
        assert sharing(server)["addresses"] == []
        laptop.join(ELSEWHERE, VIRTUAL)
        assert sharing(server)["addresses"] == [*map(laptop.url, [ELSEWHERE, VIRTUAL])]
        assert laptop.answers_at(ELSEWHERE) and not laptop.answers_at(AT_HOME)

        sharing(server, lan=False)
        assert not laptop.answers_at(ELSEWHERE) and not laptop.answers_at(VIRTUAL)
        assert "refused" not in gm.ask("Ping")
    with laptop.farway("resume") as server:
        assert sharing(server) == {"lan": False, "addresses": []}


def test_a_restart_shares_again_on_the_same_network_and_on_no_other(laptop):
    url = laptop.url(AT_HOME)
    laptop.join(AT_HOME, VIRTUAL)
    with laptop.farway("play", GATE_RUN, "--lan") as server, Client(server) as gm:
        seat = take_a_seat(gm, url)
    with laptop.farway("resume") as server:
        with Client(server) as gm, phone(url, seat) as player:
            play_a_step(gm, player)
        server.process.terminate()  # Closing the table is not Stop sharing.
        server.process.wait()
    with laptop.farway() as server:
        assert sharing(server)["addresses"][0] == url
    # The address of the invitations may be a VPN's, which is the same everywhere.
    for network_now in ((ELSEWHERE, VIRTUAL), (AT_HOME, ELSEWHERE)):
        laptop.join(*network_now)
        with laptop.farway() as server:
            assert sharing(server) == {"lan": False, "addresses": []}


def test_a_restart_prefers_the_port_that_was_shared(home, monkeypatch):
    ports = sorted({free_port() for _ in range(3)})
    monkeypatch.setattr(network, "USUAL_PORTS", ports)
    home.mkdir()
    (home / "shared-at").write_text(f"{AT_HOME}:{ports[-1]}")
    with closing(network.Network().listener) as listener:
        assert listener.getsockname()[1] == ports[-1]


WIFI, BOX = ("10.0.0.7", 24, "wlan0"), ("192.168.56.1", 24, "vboxnet0")
CAMPUS = "18.9.0.7", 16, "Intel(R) Wi-Fi 6"


@pytest.mark.parametrize(
    ("routed", "order", "unused"),
    [
        ("10.0.0.7", [WIFI, ("192.168.1.4", 24, "eth0"), BOX], [CAMPUS]),
        (None, [("192.168.1.4", 24, "eth0"), WIFI], []),
        ("10.8.0.2", [WIFI, ("10.8.0.2", 24, "utun3"), BOX], []),
        ("10.2.0.2", [WIFI, ("10.2.0.2", 32, "proton0")], []),
        ("10.8.0.2", [CAMPUS, ("10.8.0.2", 24, "TAP-Windows Adapter V9")], []),
    ],
)
def test_the_real_network_comes_first_and_a_public_one_serves_if_there_is_no_other(
    monkeypatch, routed, order, unused
):
    class Probe(socket.socket):
        def connect(self, address):
            assert self.type == socket.SOCK_DGRAM
            if not routed:
                raise OSError("Network is unreachable")

        def getsockname(self):
            return routed, 50000

    every = [*sorted(order), *unused, ("127.0.0.1", 8, "lo"), ("169.254.1.1", 16, "eth1")]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, bits, name)]) for ip, bits, name in every]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", Probe)
    assert addresses.lan_addresses() == [ip for ip, _, _ in order]


@pytest.mark.parametrize(
    ("typed", "host", "path"),
    [
        ("https://Würfel.example:443/Tür", "xn--wrfel-kva.example", "/T%C3%BCr/"),
        ("https://faß.example:8443/a%20b/", "xn--fa-hia.example:8443", "/a%20b/"),
        ("https://[::1]", "[::1]", "/"),
    ],
)
def test_a_public_address_is_spelled_as_a_browser_sends_it(typed, host, path):
    table = network.Network(0, typed)
    table.listener.close()
    assert table.sharing().addresses == [f"https://{host}{path}"]
    assert table.allows(host, f"https://{host}")


@contextmanager
def nginx(folder, port, upstream, path):
    """The manual's recipe, with only its port and its path changed."""
    manual = (EXAMPLES.parent / "docs/hosting.md").read_text("utf-8")
    recipe = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    recipe = recipe.replace("7426", str(upstream)).replace("location /", f"location {path}")
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    spools = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {spools}"
        f"server {{ listen 127.0.0.1:{port}; {recipe} }} }}"
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            assert until(lambda: proxy.poll() or answers(f"http://127.0.0.1:{port}{path}")) is True
            yield
        finally:
            proxy.kill()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not on PATH")
@pytest.mark.parametrize("path", ["/", "/table/"])
def test_the_manuals_nginx_recipe_carries_the_page_a_seat_and_a_big_file(tmp_path, path):
    port = free_port()
    url, origin = f"http://127.0.0.1:{port}{path}", "https://xn--wrfel-kva.example"
    public = "--public-url", f"https://würfel.example{path}"
    with (
        Server(tmp_path, "play", GATE_RUN, *public) as server,
        Client(server) as gm,
        nginx(tmp_path, port, server.port, path),
        httpx2.Client(base_url=url, headers={"Origin": origin}, trust_env=False) as browser,
    ):
        script = re.search(r'src="\./(assets/[^"]+\.js)"', browser.get("").text)[1]
        assert browser.get(script).status_code == 200
        with phone(url, take_a_seat(gm, url, origin), origin) as player:
            play_a_step(gm, player)

        with phone(url, server.key, origin, encounter="") as tools:
            assert tools.call("Share")["addresses"] == [origin + path]
            huge = tools.ask("StartEncounter", subject={"file": bytes(2_200_000)})
            assert "2 MB" in huge["faults"][0]["cause"]
        assert browser.get("", headers={"Origin": "https://other.example"}).status_code == 403
