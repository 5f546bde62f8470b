"""The start page: the examples and the saved encounters, and starting one."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from farway import scenario
from farway.captains import handed_to
from farway.engine import Battle, Refused
from farway.saves import backup, folder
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
def examples() -> list[Example]:
    battles = {path.stem: scenario.load(path).battle() for path in scenario.examples()}
    return [
        Example(name, battle.title, battle.intro, battle.system, [s.name for s in battle.sides])
        for name, battle in sorted(battles.items(), key=lambda example: len(example[1].ships))
    ]


class ShowShelf(Tool[Shelf], frozen=True):
    with_examples: bool = True
    """A site's page has them already."""

    def run(self) -> Shelf:
        return Shelf(examples() if self.with_examples else [], folder.listing())


class StartEncounter(Tool[str], frozen=True):
    """The reply is the new encounter's id."""

    subject: Subject
    seed: int | None = None
    captains: tuple[str, ...] = ()
    """The level that was forecast for each side, which flies it unless players do."""

    async def serve(self, call: Call) -> str:
        return await call.host.aside(lambda: call.rooms.start(self._battle(), self.seed))

    def _battle(self) -> Battle:
        battle = self.subject.battle()
        levels = handed_to([side.control for side in battle.sides], self.captains)
        sides = [
            replace(side, control=levels.get(n, side.control))
            for n, side in enumerate(battle.sides)
        ]
        return replace(battle, sides=tuple(sides))


class ListWarnings(Tool[list[str]], frozen=True):
    """The reply has what a sound scenario is unlikely to mean."""

    subject: Subject

    def run(self) -> list[str]:
        found = scenario.parse(*self.subject.source()).warnings()
        return [f"{cause} {fix}" for _, cause, fix in found]


class RenameEncounter(Tool[None], frozen=True):
    encounter: str
    title: Word

    async def serve(self, call: Call) -> None:
        call.rooms.rename(self.encounter, self.title)


class DeleteEncounter(Tool[None], frozen=True):
    encounter: str

    async def serve(self, call: Call) -> None:
        call.rooms.delete(self.encounter)


class BackUp(Tool[bytes], frozen=True):
    drafts: tuple[str, ...] = ()

    def run(self) -> bytes:
        return backup.backed_up(self.drafts)


class Restore(Tool[backup.Restored], frozen=True):
    file: bytes
    name: str = "That file"

    def run(self) -> backup.Restored:
        return backup.restore(self.file, self.name)
