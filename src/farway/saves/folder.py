"""The folder of saved encounters, and the GM's key beside it."""

import os
import re
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from farway import presentation
from farway.disk import home_advice, write_whole
from farway.engine import GM, view
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.home import home
from farway.saves.store import DAMAGED, Store


class Saved(Struct, frozen=True):
    id: str
    title: str
    system: str
    moment: str
    result: str
    steps: int
    played: float
    """When it was last played, in seconds since 1970."""
    fault: str = ""
    """Why it cannot be opened, if it cannot."""


def _folder() -> Path:
    return home() / "encounters"


def _make_folder() -> None:
    try:
        home().mkdir(parents=True, exist_ok=True)
        _folder().mkdir(mode=0o700, exist_ok=True)  # Saves hold the players' keys.
    except OSError as error:
        raise TableError(_unwritable(error)) from error


def _unwritable(error: OSError) -> str:
    return f"Farway cannot write to {home()} ({error.strerror}). {home_advice(error)}"


def new_path() -> Path:
    _make_folder()
    while (path := _folder() / f"{secrets.token_hex(4)}.sqlite").exists():
        pass
    return path


def _paths() -> list[Path]:
    return [path for path in _folder().glob("*.sqlite") if path.is_file()]


def id_of(path: Path) -> str:
    """Ids go into links and commands, so a copy such as `abcd (1).sqlite` is given a plain one."""
    plain = re.fullmatch(r"\w[\w-]{0,99}", path.stem, re.ASCII)
    return path.stem if plain else sha256(os.fsencode(path.stem)).hexdigest()[:10]


def path_of(encounter: str) -> Path:
    """The file with this id, or of this name."""
    for path in _paths():
        if encounter in (id_of(path), path.stem):
            return path
    raise TableError("There is no such saved encounter. `farway list` shows them all.")


def delete(path: Path) -> None:
    try:
        for suffix in ("", "-journal", "-wal", "-shm"):
            path.with_name(path.name + suffix).unlink(missing_ok=True)
    except OSError as error:
        raise TableError(f"{path.name} cannot be deleted ({error.strerror}).") from error


def listing() -> list[Saved]:
    """Every saved encounter, the last played first."""
    found = []
    for path in _paths():
        with suppress(FileNotFoundError):  # It was deleted meanwhile.
            found.append(summary(path))
    return sorted(found, key=lambda saved: -saved.played)


def latest() -> str:
    """Give the id of the last saved encounter that opens, or "" if there is none."""
    return next((saved.id for saved in listing() if not saved.fault), "")


def summary(path: Path) -> Saved:
    try:
        state, played = (store := Store(path)).state()
        encounter = store.snapshot(state.cursor).position()
        screen = presentation.screen(view(encounter, GM))
    except Exception as error:  # Whatever is wrong with one save, the others are listed.
        fault = without_controls(str(error)) if isinstance(error, TableError) else DAMAGED
        name = without_controls(path.name)
        return Saved(id_of(path), name, "", "", "", 0, path.stat().st_mtime, fault)
    system = encounter.battle.system
    title = state.title or screen.title
    return Saved(id_of(path), title, system, screen.moment, screen.result, state.cursor, played)


def gm_key(*, renew: bool = False) -> str:
    """It outlives the server, so that the GM's open tab works again after a restart."""
    _make_folder()
    path = _folder() / "gm.key"
    try:
        kept = b"" if renew or not path.exists() else path.read_bytes().strip()
        if re.fullmatch(rb"[!-~]{22,}", kept):
            return kept.decode()
        write_whole(path, (key := secrets.token_urlsafe(24)).encode())
    except OSError as error:
        raise TableError(_unwritable(error)) from error
    return key
