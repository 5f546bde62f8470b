"""A real `farway` process, for tests, benchmarks and screenshots."""

import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


class Server:
    def __init__(
        self, home, *arguments, port=0, program=("-c", "import farway.cli as c; c.main()")
    ):
        """Run `farway ARGUMENTS`, and wait for the GM's link."""
        self.home = home
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments), "--no-browser", "--port", str(port)],
            env=os.environ | {"FARWAY_HOME": str(home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        for line in self.process.stdout:
            if found := re.search(r"(http://[\d.]+:(\d+)/)#gm=([\w-]+)(?:&at=(\w+))?", line):
                self.link, self.address, self.port = found[0], found[1], int(found[2])
                self.key, self.encounter = found[3], found[4]
                self.socket = f"ws{self.address.removeprefix('http')}socket"
                return
        raise RuntimeError(f"farway stopped with status {self.process.wait()}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
