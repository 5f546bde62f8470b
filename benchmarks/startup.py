"""How soon `farway play` serves its page, beside only importing Starlette and uvicorn."""

import os
import re
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

RUNS = 7


def baseline() -> float:
    began = perf_counter()
    subprocess.run([sys.executable, "-c", "import starlette.applications, uvicorn"], check=True)
    return perf_counter() - began


def table() -> float:
    command = [sys.executable, "-m", "farway", "play", "gate-run", "--port", "0", "--no-browser"]
    with TemporaryDirectory() as home:
        environment = os.environ | {"FARWAY_HOME": home}
        began = perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                links = (re.search(rb"http://\S+", line) for line in server.stdout or ())
                link = next(found[0].decode() for found in links if found)
                build_opener(ProxyHandler({})).open(link, timeout=20).close()
                return perf_counter() - began
            finally:
                server.kill()


if __name__ == "__main__":
    ready, bare = map(median, zip(*[(table(), baseline()) for _ in range(RUNS)], strict=True))
    print(f"Ready in {ready:.2f} s, {ready / bare:.1f} times the bare imports ({bare:.2f} s).")
