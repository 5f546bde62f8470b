"""Before the fight: the ship library, character sheets, and switching systems."""

from collections.abc import Mapping
from typing import Any

from farway.api.arguments import value_of
from farway.api.files import File, read_file, write_file
from farway.scenario import library, load, locate, parse
from farway.scenario.document import SIZE_LIMIT
from farway.scenario.plain import as_text
from farway.scenario.sheets import SHEET_LIMIT, Character, read_sheets
from farway.scenario.sheets.character import RULES_SKILLS
from farway.scenario.switch import switch as switched
from farway.scenario.values import one_of
from farway.systems import SYSTEMS


def import_sheet(path: File, *, skills: Mapping[str, str] | None = None) -> list[Character]:
    """The characters in a Fari or Foundry file. `skills={"Pilot": "Helm"}` says which is which."""
    rules = one_of(RULES_SKILLS)
    chosen = {value_of("skill", rule, rules): own for rule, own in (skills or {}).items()}
    return read_sheets(read_file(path, SHEET_LIMIT), str(path), chosen)


def hulls() -> list[dict[str, Any]]:
    """The ship library: Farway's hulls, smallest first, and then your own."""
    return [
        {
            "name": hull.name,
            "about": hull.about,
            "systems": [system for system in SYSTEMS if hull.keys_for(system) is not None],
            "file": hull.file and str(hull.file),
            "fault": hull.fault,
        }
        for hull in library.hulls()
    ]


def switch(path: File, out: File | None = None) -> tuple[str, list[str]]:
    """A zones scenario as a vector diagram, or the other way: its text, and notes on the change."""
    system = "zones" if load(path).system == "vectors" else "vectors"
    data, notes = switched(read_file(locate(path), SIZE_LIMIT), system, str(path))
    parse(data, str(path))
    if out is not None:
        write_file(out, data)
    return as_text(data)[0], notes
