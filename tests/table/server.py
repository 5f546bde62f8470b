"""A real `farway` process, for tests, benchmarks and screenshots."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.table.client import Client

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_RATE_LIMIT = "from farway.table.live import limits\nlimits.Allowance.take = lambda self: True"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, home, *arguments, port=0, prelude="", **options):
        """Run `farway ARGUMENTS` after the Python in `prelude`, and wait for the GM's link."""
        self.home = home
        program = f"{prelude}\nfrom farway.cli import main\nmain()"
        arguments = [*map(str, arguments), "--no-browser", "--port", str(port)]
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, *arguments],
            env=os.environ | {"FARWAY_HOME": str(home)},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        for line in self.process.stdout:
            if found := re.search(r"(http://[\d.]+:(\d+)/)#gm=([\w-]+)(?:&at=(\w+))?", line):
                self.link, self.address, self.port = found[0], found[1], int(found[2])
                self.key, self.encounter = found[3], found[4]
                self.socket = f"ws{self.address.removeprefix('http')}socket"
                return
        raise RuntimeError(f"farway stopped with status {self.process.wait()}")

    def get(self, path, headers=None):
        return httpx2.get(self.address + path, headers=headers, trust_env=False, timeout=30)

    def ask(self, kind, /, **fields):
        """Ask as the GM's start page would."""
        with Client(self, encounter="") as tools:
            return tools.ask(kind, **fields)

    def call(self, kind, /, **fields):
        with Client(self, encounter="") as tools:
            return tools.call(kind, **fields)

    def start(self, example="", *, text=None):
        subject = {"example": example} if text is None else {"file": text.encode()}
        return self.call("StartEncounter", subject=subject)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
