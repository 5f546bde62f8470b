"""The start page: the examples and the saved encounters, and starting one."""

from functools import cache

from msgspec import Struct

from farway import scenario
from farway.engine import Battle, Refused
from farway.saves import folder
from farway.table.tools import Call, Tool
from farway.table.wire import Count, Word


class Subject(Struct, frozen=True, omit_defaults=True):
    """An example, a file, or a step of a saved encounter."""

    example: str = ""
    file: bytes | None = None
    name: str = "scenario"
    encounter: str = ""
    step: Count = 0

    def source(self) -> tuple[bytes, str]:
        """The bytes and the name of its scenario file."""
        if self.file is not None:
            return self.file, self.name
        for path in scenario.examples():
            if path.stem == self.example:
                return path.read_bytes(), path.name
        raise Refused("There is no such example.")

    def battle(self) -> Battle:
        return scenario.parse(*self.source()).battle()


class Example(Struct, frozen=True):
    id: str
    title: str
    intro: str
    system: str
    sides: list[str]


class Shelf(Struct, frozen=True):
    examples: list[Example]
    saved: list[folder.Saved]


@cache
def _examples() -> list[Example]:
    battles = {path.stem: scenario.load(path).battle() for path in scenario.examples()}
    return [
        Example(name, battle.title, battle.intro, battle.system, [s.name for s in battle.sides])
        for name, battle in sorted(battles.items(), key=lambda example: len(example[1].ships))
    ]


class ShowShelf(Tool[Shelf], frozen=True):
    def run(self) -> Shelf:
        return Shelf(_examples(), folder.listing())


class StartEncounter(Tool[str], frozen=True):
    """The reply is the new encounter's id."""

    subject: Subject
    seed: int | None = None

    async def serve(self, call: Call) -> str:
        return await call.host.aside(lambda: call.rooms.start(self.subject.battle(), self.seed))


class RenameEncounter(Tool[None], frozen=True):
    encounter: str
    title: Word

    async def serve(self, call: Call) -> None:
        call.rooms.rename(self.encounter, self.title)


class DeleteEncounter(Tool[None], frozen=True):
    encounter: str

    async def serve(self, call: Call) -> None:
        call.rooms.delete(self.encounter)
