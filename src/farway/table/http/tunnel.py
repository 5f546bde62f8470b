"""A Cloudflare quick tunnel to the table, through the `cloudflared` on the PATH.

Run as a program, this is the tunnel's keeper: it runs a command until its own input closes. So
the tunnel ends with Farway, however that ends.
"""

import asyncio
import os
import re
import shutil
import sys
import threading
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from typing import Final

from farway.engine.text import without_controls
from farway.errors import TableError

PATIENCE: Final = 60
"""In seconds. cloudflared waits 15 for an address, and may then try two protocols."""
# Its complaints name api.trycloudflare.com. The tunnel's own address stands alone, in a box.
_ADDRESS: Final = re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|")
_CONNECTED: Final = re.compile("Registered tunnel connection|Connection .* registered")
_LOGGED: Final = re.compile(r"^\S+ (INF|WRN|ERR|FTL) ")


def program() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    address = ""
    """Where it is reached, for as long as it is open."""

    def __init__(self, port: int) -> None:
        if not (cloudflared := program()):
            raise TableError("cloudflared is not on the PATH. Install it, and try again.")
        # A quick tunnel does not work with a named tunnel's settings, from a file or a variable.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        command = [sys.executable, "-P", "-m", __name__, cloudflared, "tunnel"]
        command += ["--config", os.devnull, "--no-autoupdate", "--metrics", "127.0.0.1:0"]
        command += ["--protocol", "auto", "--url", f"http://127.0.0.1:{port}"]
        self._keeper = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)
        self._settled = threading.Event()
        self._complaint = "It gave no reason."
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        """Read its log to the end, as it would stall on a full pipe."""
        assert self._keeper.stdout
        address = ""
        for raw in self._keeper.stdout:
            line = without_controls(raw.decode(errors="replace").strip())
            if found := _ADDRESS.search(line):
                address = f"{found[1]}/"
            elif address and _CONNECTED.search(line):
                self.address = address
                self._settled.set()
            elif line and " INF " not in line and os.devnull not in line:
                self._complaint = f"It said: {_LOGGED.sub('', line)[:300]}"
        self.address = ""
        self._settled.set()
        self.close()
        self._keeper.stdout.close()
        self._keeper.wait()

    async def opened(self) -> None:
        await asyncio.to_thread(self._settled.wait, PATIENCE)
        if not self.address:
            self.close()
            raise TableError(f"cloudflared could not open a tunnel. {self._complaint}")

    def close(self) -> None:
        assert self._keeper.stdin
        self.address = ""
        self._keeper.stdin.close()
        self._settled.set()


def keep(command: list[str]) -> None:
    child = Popen(command, stdin=DEVNULL, stdout=sys.stdout, stderr=sys.stdout)
    os.close(sys.stdout.fileno())  # The log then ends when the command does.
    with suppress(KeyboardInterrupt):
        sys.stdin.read()
    child.kill()  # Asked nicely, cloudflared would stay open for 30 seconds more.
    child.wait()


if __name__ == "__main__":
    keep(sys.argv[1:])
