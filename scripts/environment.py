"""The clone's own environment, .venv. Only the standard library is there to make it with."""

import os
import platform
import re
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
# pip's and npm's words for a registry that they cannot reach.
_OFFLINE: Final = re.compile(
    "NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|NameResolutionError"
    "|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|ENETUNREACH"
)


def prepare(lock: str) -> None:
    """Install a lock file of requirements/, and Farway with its page, unless that is done."""
    if obstacle := _obstacle():
        sys.exit(obstacle)
    pins = ROOT / "requirements" / f"{lock}.txt"
    home = VENV / "farway-home"
    fresh = not PYTHON.exists() or (home.exists() and _is_stale(home))
    if fresh or not home.exists():
        _say("Making a Python environment in .venv")
        venv.create(VENV, clear=fresh, symlinks=os.name != "nt", with_pip=True)
        home.write_bytes(bytes(ROOT))
    _install(lock, "Installing libraries", pins.read_bytes, "-r", str(pins))
    _install("page", "Building the table", _page_state, "--no-build-isolation", "-e", str(ROOT))
    _respell_source()


def _is_stale(home: Path) -> bool:
    """An environment survives neither a move, nor an upgrade of the Python that it links to."""
    finds_its_libraries = [str(PYTHON), "-I", "-c", "import pip"]
    moved = home.read_bytes() != bytes(ROOT)
    return moved or subprocess.run(finds_its_libraries, capture_output=True).returncode != 0


def activated() -> dict[str, str]:
    """The variables to run Farway or a check with."""
    # Python skips a hidden .pth file, and iCloud hides all that is in .venv (cpython#113660).
    source = filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")])
    return os.environ | {
        "PATH": os.pathsep.join([str(BIN), *os.get_exec_path()]),
        "PYTHONPATH": os.pathsep.join(source),
    }


def _obstacle() -> str:
    """Why set-up cannot work here, if that can be told before trying."""
    macos = platform.mac_ver()[0]
    # A Python built for macOS 10 sees every later one as 10.16.
    if macos not in ("", "10.16") and tuple(map(int, macos.split("."))) < (13, 5):
        return (
            f"Building the table needs macOS 13.5 or later, and this is {macos}. "
            "Update it, or install a wheel built on another computer: see docs/setup.md."
        )
    if sign := re.search("[#?*]", str(ROOT)):  # Vite reads a path as a URL or a pattern.
        return (
            f'The table cannot be built in {ROOT}, as its path has a "{sign[0]}". '
            "Rename or move the folder, and try again."
        )
    return ""


def _respell_source() -> None:
    """Make the editable install's path relative, so that it is ASCII wherever the clone is.

    It is written as UTF-8, but Python 3.11 on Windows reads it in the code page (cpython#117793).
    """
    for pattern in ("Lib/site-packages", "lib/*/site-packages"):
        for file in VENV.glob(f"{pattern}/*farway.pth"):
            if not file.read_bytes().isascii():
                file.write_text(os.path.relpath(ROOT / "src", file.parent), "ascii")


def _install(name: str, doing: str, state: Callable[[], bytes], *arguments: str) -> None:
    stamp = VENV / f"farway-{name}"
    if stamp.exists() and stamp.read_bytes() == sha256(state()).digest():
        return
    _say(doing)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-deps"]
    ran = subprocess.run([*pip, *arguments], capture_output=True, text=True, errors="replace")
    if ran.returncode:
        said = ran.stdout + ran.stderr
        offline = "This step needs the internet: check it, and try again."
        advice = offline if _OFFLINE.search(said) else "The reason is above."
        sys.exit(f"{said}\n{doing} failed. {advice}")
    stamp.write_bytes(sha256(state()).digest())


def _page_state() -> bytes:
    keys = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["cache-keys"]
    files = sorted(file for key in keys for file in ROOT.glob(key["file"]) if file.is_file())
    return b"".join(bytes(file) + file.read_bytes() for file in files)


def _say(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)
