"""All that a GM keeps, as one zip file. Restoring it adds what is missing, and changes nothing."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from farway.disk import home_advice, write_whole
from farway.engine.text import unused
from farway.errors import TableError
from farway.home import home
from farway.saves import folder, parties
from farway.saves.store import Store, later
from farway.scenario import library
from farway.scenario.faults import ScenarioError
from farway.scenario.file_kinds import BACKUP_LABEL, is_backup
from farway.scenario.library import settings
from farway.scenario.nodes import child
from farway.scenario.rewrite import Set, rewrite

FORMAT: Final = 1
FILE_LIMIT: Final = 2 * 1024**3
"""Of the file, and of all that is in it."""
_SHELVES: Final = {
    "encounters": ("fight", "fights", (".sqlite",)),
    "parties": ("party", "parties", (parties.SUFFIX,)),
    "ships": ("ship", "ships", (".yaml",)),
    "settings": ("setting", "settings", (".yaml",)),
    "pictures": ("picture", "pictures", (".webp", ".png")),
}
"""By folder: what one and several of its files are called, and their endings."""
_MEMBER: Final = re.compile(r"\w+/\w[\w-]{0,99}\.\w+", re.ASCII)


class _Label(Struct):
    format: int
    files: list[str] = []
    """A zip file's own index has no checksum."""


class Restored(Struct, frozen=True):
    told: str
    """What was added, for the GM."""
    drafts: list[str]
    """The editor's, which a browser keeps."""
    seats: bool
    """It added a fight or a party, to which players may hold links."""


def backed_up(drafts: Sequence[str] = ()) -> bytes:
    """Pack every save, party, ship, setting and picture, damaged or not, but not the GM's key."""
    files = {
        f"{shelf}/{folder.id_of(path)}{path.suffix}": _whole(path)
        for shelf, (_, _, endings) in _SHELVES.items()
        for path in sorted((home() / shelf).glob("*"))
        if path.suffix in endings and path.is_file()
    }
    files |= {f"drafts/{number}.yaml": draft.encode() for number, draft in enumerate(drafts, 1)}
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(BACKUP_LABEL, msgspec.json.encode(_Label(FORMAT, list(files))), ZIP_STORED)
        for member, content in files.items():
            archive.writestr(member, content)
    return out.getvalue()


def _whole(path: Path) -> bytes:
    try:
        if path.suffix == ".sqlite" and not folder.summary(path).fault:
            return Store(path).whole()  # Another Farway may be half way through a step.
        return path.read_bytes()
    except OSError as error:
        raise TableError(f"{path.name} cannot be read ({error.strerror}).") from error


def restore(data: bytes, name: str) -> Restored:
    """Add a backup's files. One that differs from its namesake here is added beside it."""
    added, drafts = Counter[str](), []
    for member, content in list(_members(data, name)):
        shelf = member.parent.name
        if shelf == "drafts":
            drafts.append(content.decode(errors="replace"))
        elif _add(shelf, member, content):
            added[shelf] += 1
    counts = [
        f"{added[shelf]} {one if added[shelf] == 1 else several}"
        for shelf, (one, several, _) in _SHELVES.items()
        if added[shelf]
    ]
    told = f"Restored {', '.join(counts)}." if counts else "Nothing in it was missing here."
    return Restored(told, drafts, bool(added["encounters"] or added["parties"]))


def _members(data: bytes, name: str) -> Iterator[tuple[Path, bytes]]:
    if not is_backup(data):
        raise TableError(f"{name} is not a backup that Farway made.")
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if max(len(data), sum(info.file_size for info in archive.infolist())) > FILE_LIMIT:
                raise TableError(f"{name} is over the limit of 2 GB.")
            label = msgspec.json.decode(archive.read(BACKUP_LABEL), type=_Label)
            if label.format > FORMAT:
                raise TableError(later(name))
            for member in dict.fromkeys(label.files):
                path = Path(member)
                shelved = (
                    path.parent.name == "drafts" or path.suffix in _SHELVES[path.parent.name][2]
                )
                if not (shelved and _MEMBER.fullmatch(member)):
                    raise BadZipFile
                yield path, archive.read(member)
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        ValueError,
        RuntimeError,
        OSError,
    ) as error:
        raise TableError(f"{name} is damaged, so nothing was restored.") from error


def _add(shelf: str, member: Path, content: bytes) -> bool:
    """Write one file unless it is here already, or was added by an earlier restoring."""
    here = {folder.id_of(path): path for path in (home() / shelf).glob(f"*{member.suffix}")}
    spare = sha256(content).hexdigest()[:12]
    namesake = here.get(member.stem)
    if spare in here or (namesake and (shelf == "pictures" or _whole(namesake) == content)):
        return False
    made = content
    if shelf == "ships":
        made = _under_a_free_name(content, member)
    elif shelf == "settings":
        made = _setting_under_a_free_name(content, member)
    elif shelf == "parties" and namesake:
        made = _without_seats(content)
    stem = spare if namesake or made != content else member.stem
    path = home() / shelf / f"{stem}{member.suffix}"
    try:
        home().mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
        write_whole(path, made)
    except OSError as error:
        why = f"Not all could be restored ({error.strerror})."
        raise TableError(f"{why} {home_advice(error)}") from error
    return True


def _under_a_free_name(content: bytes, path: Path) -> bytes:
    """Rename a ship that would take the place of another, in the scenarios that name that one."""
    hull, taken = library.ship_in(content, path), [hull.name for hull in library.own_ships()]
    if hull.fault or unused(hull.name, taken) == hull.name:
        return content
    return rewrite(content, [Set(("name",), unused(f"{hull.name} (restored)", taken))], path.name)


def _setting_under_a_free_name(content: bytes, path: Path) -> bytes:
    taken = [settings.described(file)[0] for file in settings.files()]
    with suppress(ScenarioError):  # A damaged one is restored as it was.
        name = str(child(settings.nodes_of(content, path.name), "name") or path.stem)
        if settings.find(name) not in (None, *settings.shipped()):
            return rewrite(content, [Set(("name",), unused(f"{name} (restored)", taken))], name)
    return content


def _without_seats(content: bytes) -> bytes:
    """Make an older state of a party into a party of its own, which no phone follows."""
    try:
        kept = parties.decode(content, "")
    except TableError:
        return content  # It is listed as damaged, as it was when it was backed up.
    party = replace(kept.party, name=f"{kept.party.name} (restored)")
    return parties.encode(replace(kept, party=party).unseated())
