"""The clone's own environment, .venv. Only the standard library is there to make it with."""

import os
import subprocess
import sys
import tomllib
import venv
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parents[1]
VENV: Final = ROOT / ".venv"
BIN: Final = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON: Final = BIN / ("python.exe" if os.name == "nt" else "python")


def prepare(lock: str) -> None:
    """Install a lock file of requirements/, and Farway with its page, unless that is done."""
    pins = ROOT / "requirements" / f"{lock}.txt"
    home = VENV / "farway-home"
    # An environment holds absolute paths, so it does not survive a move.
    moved = home.exists() and home.read_bytes() != bytes(ROOT)
    if moved or not (PYTHON.exists() and home.exists()):
        _say("Making a Python environment in .venv")
        fresh = moved or not PYTHON.exists()
        venv.create(VENV, clear=fresh, symlinks=os.name != "nt", with_pip=True)
        home.write_bytes(bytes(ROOT))
    _install(lock, "Installing libraries", pins.read_bytes, "-r", str(pins))
    _install("page", "Building the table", _page_state, "--no-build-isolation", "-e", str(ROOT))


def activated() -> dict[str, str]:
    return os.environ | {"PATH": os.pathsep.join([str(BIN), *os.get_exec_path()])}


def _install(name: str, doing: str, state: Callable[[], bytes], *arguments: str) -> None:
    stamp = VENV / f"farway-{name}"
    if stamp.exists() and stamp.read_bytes() == sha256(state()).digest():
        return
    _say(doing)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-deps"]
    if subprocess.run([*pip, *arguments], stdout=sys.stderr, check=False).returncode:
        sys.exit(f"{doing} failed. This step needs the internet: check it, and try again.")
    stamp.write_bytes(sha256(state()).digest())


def _page_state() -> bytes:
    keys = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["cache-keys"]
    files = sorted(file for key in keys for file in ROOT.glob(key["file"]) if file.is_file())
    return b"".join(bytes(file) + file.read_bytes() for file in files)


def _say(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)
