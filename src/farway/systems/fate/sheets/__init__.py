"""Character sheets from other programs, as crew entries."""

import json
from collections.abc import Mapping
from typing import Any, Final, Literal

from farway.scenario.faults import Fault, ScenarioError
from farway.scenario.file_kinds import (
    EXPORT_SIGN,
    PARTY_SIGN,
    SCENARIO,
    SETTING,
    is_backup,
    kind_of_bytes,
)
from farway.scenario.words import quoted, suggest
from farway.systems.fate.sheets import fari, foundry
from farway.systems.fate.sheets.character import Character, Gathered
from farway.systems.fate.sheets.loose import get, items, plain

__all__ = ["SHEET_LIMIT", "Character", "Purpose", "purpose", "read_sheets"]

Purpose = Literal["export", "party", "backup", "sheet", "scenario", "setting"]
SHEET_LIMIT: Final = 50 * 1024 * 1024
_WANTED: Final = "Export the character from Fari, or from Foundry's Fate Core Official, as JSON."


def read_sheets(
    data: bytes, name: str = "sheet", skills: Mapping[str, str] | None = None
) -> list[Character]:
    """Every character in a file. `skills` maps any of the rules' four to a skill on the sheet."""
    top = _decoded(data, name)
    found = _gathered(top)
    if not found:
        cause = f"This seems to be {_kind_of_data(top)}, not a character sheet."
        raise ScenarioError(name, [Fault(0, cause, _WANTED)])
    for wanted in (skills or {}).values():
        if not any(one.skill_called(wanted) for one in found):
            known = [skill for one in found for skill in one.skill_names()]
            fix = suggest(wanted, known) if known else "It has no skills at all."
            raise ScenarioError(name, [Fault(0, f"It has no skill called {quoted(wanted)}.", fix)])
    return [one.finished(skills or {}) for one in found]


def purpose(data: bytes, name: str) -> Purpose:
    """What a dropped file is for. If in doubt, the scenario reader has the clearest faults."""
    if data.startswith(EXPORT_SIGN):
        return "export"
    if is_backup(data):
        return "backup"
    if data.startswith(PARTY_SIGN):
        return "party"
    try:
        top = _decoded(data, name)
    except ScenarioError:
        if b'"fariType"' in data or b'"fatePoints"' in data:
            raise
        kind = kind_of_bytes(data)
    else:
        if _gathered(top):
            return "sheet"
        kind = _kind_of_data(top)
    if kind in (None, SCENARIO):
        return "scenario"
    if kind == SETTING:
        return "setting"
    fix = (
        "Farway opens scenarios, its own exports and backups, and characters from Fari or Foundry."
    )
    raise ScenarioError(name, [Fault(0, f"This seems to be {kind}.", fix)])


def _gathered(top: Any) -> list[Gathered]:
    listed = top if isinstance(top, list) else items(get(top, "characters")) or [top]
    found, others = [], []
    for one in listed:
        reader = next((source for source in (fari, foundry) if source.fits(one)), None)
        if reader:
            found.append(reader.gather(one))
        else:
            others.append(one)
    if found and others:
        found[0].warn(f"Entries of the file that are not characters: {len(others)}.")
    return found


def _decoded(data: bytes, name: str) -> Any:
    line, fix = 0, _WANTED
    if len(data) > SHEET_LIMIT:
        cause, fix = "The file is over the limit of 50 MB.", "Export one character at a time."
        raise ScenarioError(name, [Fault(0, cause, fix)])
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause = "This is not JSON, so it is not a character sheet."
        if error.doc.lstrip().startswith(("{", "[")):
            line, fix = error.lineno, "Export it again."
            cause = f"This JSON is cut short or damaged ({error.msg.lower()})."
    except UnicodeDecodeError:
        cause, fix = "The file is not UTF-8 text.", "It must be saved as UTF-8."
    except (RecursionError, ValueError):
        cause = "This JSON is nested too deeply, or holds too long a number, for a character sheet."
    if not line and (kind := kind_of_bytes(data)):
        cause, fix = f"This seems to be {kind}, not a character sheet.", _WANTED
    raise ScenarioError(name, [Fault(line, cause, fix)])


def _kind_of_data(top: Any) -> str:
    system = plain(get(top, "_stats", "systemId") or get(top, "flags", "exportSource", "system"))
    if get(top, "sides") is not None:
        return SCENARIO
    if (fari := plain(get(top, "fariType")).lower()) == "full" or get(top, "characters") == []:
        return "a Fari backup with no characters in it"
    if fari or get(top, "indexCards") is not None:
        return "a Fari scene" if fari in ("scene", "") else f"a Fari file of type {quoted(fari)}"
    if system and system != "fate-core-official":
        return f"a Foundry export from the system {quoted(system)}"
    if system or (get(top, "type") and isinstance(get(top, "system") or get(top, "data"), dict)):
        return f"a Foundry export of type {quoted(plain(get(top, 'type')) or 'unknown')}"
    return "some other program's JSON"
