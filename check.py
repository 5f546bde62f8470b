"""Run every check and test: `python3 check.py`. Name steps to run only those."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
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
    "tests": "pytest -q -n auto --ignore tests/browser",
    # Playwright keeps an event loop running, which other tests cannot share.
    "browser": "pytest -q -n 2 tests/browser",
}
BROWSERS: Final = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first draws no window round each page, and so is much the quickest."""


def run(line: str, folder: Path | None = BIN) -> bool:
    program, *arguments = line.split()
    command = [shutil.which(program, path=folder) or program, *arguments]
    return subprocess.call(command, cwd=ROOT, env=activated()) == 0


def get_chromium() -> None:
    may_install = sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0
    if may_install and not shutil.which(BROWSERS[0]):
        run("apt-get update -qq", None)
        run(f"apt-get install -qq -y {BROWSERS[0]}", None)
    if not any(map(shutil.which, BROWSERS)):
        run("playwright install chromium")


def get_nginx() -> None:
    """Unpack Debian's into .venv, as installing it would also start a public web server."""
    if shutil.which("nginx", path=activated()["PATH"]) or not shutil.which("apt-get"):
        return
    with tempfile.TemporaryDirectory() as folder:
        download = "apt-get download -qq nginx"
        steps = f"({download} || (apt-get update -qq && {download})) && dpkg -x nginx_*.deb ."
        if subprocess.call(f"{steps} && usr/sbin/nginx -v", shell=True, cwd=folder) == 0:
            shutil.copy(Path(folder, "usr/sbin/nginx"), BIN)


TOOLS: Final = {"tests": get_nginx, "browser": get_chromium}


def fetch_tools(names: list[str]) -> None:
    for name, get in TOOLS.items():
        if name in names:
            get()


def step(name: str) -> tuple[str, bool, float]:
    print(f"== {STEPS[name]}", flush=True)
    began = time.monotonic()
    return name, run(STEPS[name]), time.monotonic() - began


def main(names: list[str]) -> int:
    if unknown := set(names) - set(STEPS):
        sys.exit(f"No step is called {', '.join(unknown)}. The steps are {', '.join(STEPS)}.")
    prepare("check")
    names = names or list(STEPS)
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
