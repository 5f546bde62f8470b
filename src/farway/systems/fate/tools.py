"""Reading character sheets, and making, keeping and checking settings."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from farway.analysis.forecast.workers import Workers
from farway.scenario.editor.changes import Change
from farway.scenario.library import saving, settings
from farway.scenario.skills import RULES_SKILLS
from farway.systems.fate.presentation.handout import OwnGame, own_game
from farway.systems.fate.sheets import Character, Purpose, purpose, read_sheets
from farway.systems.fate.sheets.shipboard import STATIONS
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.switch import fate_systems
from farway.systems.fate.workshop.bench import Bench, begun
from farway.systems.fate.workshop.buttons import Sample, sample
from farway.systems.fate.workshop.findings import Verdict, require_sound, verdicts
from farway.table.tools import Call, Tool
from farway.table.tools.editor import EditorDraft
from farway.table.tools.forecast import Job
from farway.table.wire import LOOKING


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


class ShowOwnGame(Tool[OwnGame | None], frozen=True):
    roles = LOOKING

    async def serve(self, call: Call) -> OwnGame | None:
        battle = call.visitor.room.game.encounter.battle
        return own_game(battle) if isinstance(battle, FateBattle) else None


class SettingDraft(EditorDraft, frozen=True):
    """Its text is the setting's file."""

    sample: Sample | None
    """What a crew would see, or None while the setting has a fault."""


class EditSetting(Tool[SettingDraft], frozen=True):
    text: str = ""
    change: Change | None = None
    file: bytes | None = None
    name: str = ""
    """That of the `file` or, with no text either, of the library's setting to start from."""

    def run(self) -> SettingDraft:
        if self.file is not None:
            bench = Bench(self.file, self.name)
        else:
            bench = Bench(self.text.encode()) if self.text else begun(self.name)
        if self.change:
            bench = bench.changed(self.change)
        form, sound = bench.form()
        shown = sample(bench) if sound else None
        return SettingDraft(bench.text, fate_systems()[0], form, sound, None, [], [], [], shown)


class ListedSetting(Struct, frozen=True):
    name: str
    about: str
    own: bool


class ListSettings(Tool[list[ListedSetting]], frozen=True):
    def run(self) -> list[ListedSetting]:
        return [
            ListedSetting(*settings.described(file), file not in settings.shipped())
            for file in settings.files()
        ]


class KeepSetting(Tool[bool], frozen=True):
    """The reply is False if the GM must first agree to `replace` another of its name."""

    text: str
    replace: bool = False

    def run(self) -> bool:
        require_sound(data := self.text.encode(), "The setting")
        return saving.keep_setting(data, replace=self.replace)


class ForgetSetting(Tool[None], frozen=True):
    name: str

    def run(self) -> None:
        if (file := settings.find(self.name)) and file not in settings.shipped():
            file.unlink(missing_ok=True)


class CheckSetting(Job[Verdict], frozen=True):
    """Its `subject` is the setting's file."""

    def reports(self, workers: Workers) -> Iterator[Verdict]:
        return verdicts(*self.subject.source())
