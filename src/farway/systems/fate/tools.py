"""Telling a character sheet from other files, and reading it."""

from typing import Any

from msgspec import Struct, field

from farway.scenario.skills import RULES_SKILLS
from farway.systems.fate.sheets import Character, Purpose, purpose, read_sheets
from farway.systems.fate.sheets.shipboard import STATIONS
from farway.table.tools import Tool


class Imported(Struct, frozen=True):
    character: Character
    entry: dict[str, Any]
    stations: tuple[str, ...] = tuple(STATIONS)


class SortFile(Tool[Purpose], frozen=True):
    file: bytes
    name: str = "file"

    def run(self) -> Purpose:
        return purpose(self.file, self.name)


class ReadSheets(Tool[list[Imported]], frozen=True):
    file: bytes
    name: str = "sheet"
    skills: dict[str, str] = field(default_factory=dict)
    """The sheet's name for each skill of the rules, where the GM has said."""
    held: tuple[str, ...] = ()
    """The stations that are taken."""

    def run(self) -> list[Imported]:
        skills = {rule: own for rule in RULES_SKILLS if (own := self.skills.get(rule))}
        found = read_sheets(self.file, self.name, skills)
        return [Imported(character, character.entry(self.held)) for character in found]
