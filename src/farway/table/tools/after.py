"""After the fight: its replay, its report, its export and its sequel; and opening an export."""

from typing import Literal

from msgspec import Struct

from farway.presentation.after.markdown import markdown
from farway.presentation.after.page import page
from farway.presentation.after.tale import Paragraph
from farway.presentation.outlook import Stop
from farway.saves import export, parties
from farway.saves.history import opened
from farway.table.tools import Call, Tool


class DiceLuck(Struct, frozen=True):
    side: int
    name: str
    rank: float
    cells: tuple[str, ...]


class Retold(Struct, frozen=True):
    sides: list[str]
    luck: list[DiceLuck]
    end: int
    """The last position."""
    stop: Stop
    tale: list[Paragraph]
    for_chat: str


class OpenReplay(Tool[Retold], frozen=True):
    """The replay opens at what `side`, or else the GM, had been told by `step`."""

    encounter: str
    side: int | None = None
    step: int = 0

    def run(self) -> Retold:
        side = self.side
        with opened(self.encounter) as history:
            story = history.outline(side)
            luck = [DiceLuck(x.side, x.name, x.rank, x.cells()) for x in story.luck()]
            stop = history.stop(history.position(self.step, side), side)
            sides, end = history.sides(side), history.replay_end(side)
            return Retold(sides, luck, end, stop, story.tale(), story.for_chat())


class ShowFrame(Tool[Stop], frozen=True):
    encounter: str
    position: int
    side: int | None = None

    def run(self) -> Stop:
        with opened(self.encounter) as history:
            return history.stop(self.position, self.side)


class WriteReport(Tool[bytes], frozen=True):
    encounter: str
    kind: Literal["html", "md"]
    side: int | None = None

    def run(self) -> bytes:
        with opened(self.encounter) as history:
            return (page if self.kind == "html" else markdown)(history.story(self.side)).encode()


class WriteSequel(Tool[tuple[str, list[str]]], frozen=True):
    """The reply is the scenario's text, and notes for the GM."""

    encounter: str

    async def serve(self, call: Call) -> tuple[str, list[str]]:
        with opened(self.encounter) as history:
            data, notes = history.sequel(parties.going_on(history))
        return data.decode(), notes


class ExportEncounter(Tool[bytes], frozen=True):
    encounter: str

    def run(self) -> bytes:
        return export.exported(self.encounter)


class ImportEncounter(Tool[str], frozen=True):
    file: bytes
    name: str = "That file"

    def run(self) -> str:
        return export.restore(self.file, self.name)
