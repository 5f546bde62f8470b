"""The GM's commands that go through the editor: ships from the library, sheets and places (G5)."""

from typing import Any

import msgspec
from msgspec import Struct, field

from farway.engine import GM, Name
from farway.engine.story_gm import AddSide
from farway.saves.record import Note
from farway.scenario.editor.stage import PLACE, SHIP, Stage
from farway.scenario.rewrite import Path
from farway.table.tools import Call, Tool


class SheetDraft(Struct, frozen=True):
    text: str
    path: Path
    """Of the ship or place, in the editor's form."""
    hidden: list[str]


class OpenSheet(Tool[SheetDraft], frozen=True):
    """Opens a ship by its id or, with none, a place by its name."""

    ship: int = 0
    place: str = ""

    async def serve(self, call: Call) -> SheetDraft:
        stage = Stage(call.visitor.room.game.encounter.battle)
        if self.ship:
            return SheetDraft(stage.sheet(self.ship), SHIP, stage.hidden)
        return SheetDraft(stage.place(self.place), PLACE, [])


class SaveSheet(Tool[None], frozen=True):
    """A place may come with just `keys`, as when it is added or dragged."""

    ship: int = 0
    place: str = ""
    opened: str = ""
    text: str = ""
    keys: dict[str, Any] = field(default_factory=dict)

    async def serve(self, call: Call) -> None:
        room = call.visitor.room
        stage = Stage(room.game.encounter.battle)
        if self.ship:
            room.game.give(_note(stage.refit(self.ship, self.opened, self.text)))
        else:
            text = self.text or stage.place(self.place, self.keys)
            room.game.give(_note(stage.set_place(self.place, text)))
        room.changed()


class LaunchShip(Tool[None], frozen=True):
    side: int | Name
    """A text is the name of a new one."""
    hull: str
    training: str = ""
    spot: dict[str, Any] = field(default_factory=dict)
    reserve: bool = False

    async def serve(self, call: Call) -> None:
        room = call.visitor.room
        work, side = room.game.transaction(), self.side
        if isinstance(side, str):
            work.give(_note(AddSide(name=side)))
            side = len(work.encounter.battle.sides) - 1
        stage = Stage(work.encounter.battle)
        work.give(_note(stage.launch(side, self.hull, self.training, self.spot, self.reserve)))
        work.run_on()
        room.game.commit(work)
        room.changed()


def _note(command: object) -> Note:
    return Note("person", GM, command=msgspec.to_builtins(command))
