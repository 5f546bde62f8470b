"""Run the checks and tests: `python3 check.py`. Name steps to run only those."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Final

from scripts.environment import BIN, ROOT, activated, prepare

STEPS: Final = {
    "ruff": "ruff check",
    "format": "ruff format --check",
    "mypy": "mypy",
    "windows": "mypy --platform win32 --cache-dir .mypy_cache/win32",
    "imports": "lint-imports --no-logo",
    "svelte": "npm --prefix web run check",
    "eslint": "npm --prefix web run lint",
    "tests": "pytest -q -n auto --ignore tests/browser --ignore tests/site",
    # Playwright keeps an event loop running, which other tests cannot share.
    "browser": "pytest -q -n 2 -m 'not thorough' tests/browser",
    "thorough": "pytest -q -n 2 -m thorough tests/browser",
    "site": "pytest -q tests/site --ignore tests/site/long",
    "evening": "pytest -q tests/site/long --ignore tests/site/long/test_others.py",
    "others": "pytest -q tests/site/long/test_others.py",
}
ON_REQUEST: Final = ("thorough", "evening", "others")
BROWSERS: Final = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first draws no window round each page, and so is much the quickest."""


def run(line: str, folder: Path | None = BIN) -> bool:
    program, *arguments = shlex.split(line)
    command = [shutil.which(program, path=folder) or program, *arguments]
    return subprocess.call(command, cwd=ROOT, env=activated()) == 0


def may_install() -> bool:
    return sys.platform == "linux" and bool(shutil.which("apt-get")) and os.geteuid() == 0


def install(packages: str) -> None:
    run("apt-get update -qq", None)
    run(f"apt-get install -qq -y {packages}", None)


def get_chromium() -> None:
    if may_install() and not shutil.which(BROWSERS[0]):
        install(BROWSERS[0])
    if not any(map(shutil.which, BROWSERS)):
        run("playwright install chromium")


def get_server(name: str) -> None:
    """Unpack Debian's into .venv, as installing it would also start a public server."""
    if shutil.which(name, path=activated()["PATH"]) or not shutil.which("apt-get"):
        return
    with tempfile.TemporaryDirectory() as folder:
        download = f"apt-get download -qq {name}"
        steps = f"({download} || (apt-get update -qq && {download})) && dpkg -x {name}_*.deb ."
        if subprocess.call(f"{steps} && usr/sbin/{name} -v", shell=True, cwd=folder) == 0:
            shutil.copy(Path(folder, "usr/sbin", name), BIN)


def get_other_browsers() -> None:
    if may_install() and not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "Xvfb"))):
        install("firefox-esr webkit2gtk-driver xvfb")


_FOR_A_SITE: Final = (get_chromium, partial(get_server, "nats-server"))
TOOLS: Final[dict[str, Sequence[Callable[[], None]]]] = {
    "tests": [partial(get_server, "nginx")],
    "browser": [get_chromium],
    "thorough": [get_chromium],
    "site": _FOR_A_SITE,
    "evening": _FOR_A_SITE,
    "others": [*_FOR_A_SITE, get_other_browsers],
}


def fetch_tools(names: list[str]) -> None:
    for get in dict.fromkeys(get for name in names for get in TOOLS.get(name, ())):
        get()


def step(name: str) -> tuple[str, bool, float]:
    print(f"== {STEPS[name]}", flush=True)
    began = time.monotonic()
    return name, run(STEPS[name]), time.monotonic() - began


def main(names: list[str]) -> int:
    if unknown := set(names) - set(STEPS):
        sys.exit(f"No step is called {', '.join(unknown)}. The steps are {', '.join(STEPS)}.")
    prepare("check")
    names = names or [name for name in STEPS if name not in ON_REQUEST]
    # Tests use every core. Each other step uses one, so those go two at a time.
    with ThreadPoolExecutor(2) as pool:
        fetching = pool.submit(fetch_tools, names)
        results = list(pool.map(step, [name for name in names if name not in TOOLS]))
        fetching.result()
    results += [step(name) for name in names if name in TOOLS]
    print()
    for name, passed, seconds in results:
        print(f"{name:8} {'ok' if passed else 'FAILED':6} {seconds:4.0f} s")
    return 0 if all(passed for _, passed, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
