"""The editor and the library. The page holds the text: each request brings it, and gets the new."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from farway.engine import GM, Refused, begin
from farway.engine.piece import SHIP_LIMIT
from farway.presentation.outlook import still
from farway.presentation.screen import Screen
from farway.scenario import library
from farway.scenario.authoring import TRAININGS
from farway.scenario.base import ShipEntry
from farway.scenario.document import read
from farway.scenario.editor.changes import Change, blank, changed, self_contained, swept_away
from farway.scenario.editor.draft import Draft
from farway.scenario.editor.form import FormField, form
from farway.scenario.editor.stage import Stage
from farway.scenario.entry import Unread
from farway.scenario.library import saving, settings
from farway.scenario.nodes import child
from farway.scenario.plain import as_text
from farway.scenario.rewrite import Path
from farway.systems import SYSTEMS, system_called
from farway.table.live.room import Visitor
from farway.table.tools import Call, Tool
from farway.table.tools.shelf import Subject


class LibraryHull(Struct, frozen=True):
    name: str
    about: str
    size: int
    fixed: bool
    own: bool
    systems: list[str]
    fault: str


class EditorDraft(Struct, frozen=True):
    text: str
    system: str
    form: FormField
    sound: bool
    screen: Screen | None
    """The opening position, if enough of it can be read."""
    pieces: list[Path]
    """The entry of each ship on the board, in order of id."""
    notes: list[str]
    hulls: list[LibraryHull]
    """Those that its setting brings."""


class Library(Struct, frozen=True):
    hulls: list[LibraryHull]
    trainings: list[str]


def shown(text: str, notes: list[str] | None = None) -> EditorDraft:
    draft = self_contained(Draft(text))
    ships = [(path, ship) for path, ship in draft.ships() if hasattr(ship, "count")]
    pieces = [path for path, ship in ships[:SHIP_LIMIT] for _ in range(ship.count)]
    system, sound = draft.scenario.system, not draft.faults
    board, hulls = _board(draft), _brought(settings.hulls_of(draft.top))
    return EditorDraft(draft.text, system, form(draft), sound, board, pieces, notes or [], hulls)


def _board(draft: Draft) -> Screen | None:
    """The board is drawn for a draft whose only faults are sides that still lack ships."""
    empty = [side for side in draft.scenario.sides if getattr(side, "ships", None) == ()]
    if len(draft.faults) > len(empty):
        return None
    try:
        battle = draft.scenario.battle()
    except Unread:
        return None
    # Reserves are drawn where they will arrive, so that they can be picked and moved.
    return still(begin(msgspec.structs.replace(battle, ships=battle.roster(), reserves={}))[0], GM)


class EditDraft(Tool[EditorDraft], frozen=True):
    text: str = ""
    """With none, a blank scenario is begun."""
    change: Change | None = None
    system: Annotated[str, Meta(max_length=40)] = ""
    """The one to begin in, or to switch to."""

    def run(self) -> EditorDraft:
        if self.system and self.system not in SYSTEMS:
            raise Refused("There is no such system.")
        if not self.text:
            return shown(blank(self.system or SYSTEMS[0]))
        if self.system:
            if (switch := system_called(self.system).switch) is None:
                raise Refused("That system shares its ships with no other. Begin a new scenario.")
            data, notes = switch(self.text.encode(), self.system)
            return shown(data.decode(), notes)
        if not self.change:
            return shown(self.text)
        text = changed(draft := Draft(self.text), self.change)
        return shown(text, swept_away(draft, text, self.change))


class OpenDraft(Tool[EditorDraft], frozen=True):
    subject: Subject

    def run(self) -> EditorDraft:
        data, name = self.subject.source()
        read(data, name)
        return shown(as_text(data)[0])


class ShowLibrary(Tool[Library], frozen=True):
    """In a fight, the hulls of its setting come first."""

    def run(self) -> Library:
        return Library([_listed(hull) for hull in library.hulls()], list(TRAININGS))

    async def serve(self, call: Call) -> Library:
        found = await super().serve(call)
        if isinstance(call.caller, Visitor):
            found.hulls[:0] = _brought(Stage(call.caller.room.game.encounter.battle).hulls())
        return found


def _brought(hulls: list[library.Hull]) -> list[LibraryHull]:
    return [msgspec.structs.replace(_listed(hull), own=False) for hull in hulls]


def _listed(hull: library.Hull) -> LibraryHull:
    typed = str(next(filter(None, (child(keys, "size") for keys in hull.sections.values())), ""))
    size = int(typed) if typed.removeprefix("-").isdecimal() and len(typed) < 4 else 0
    fixed = any(str(child(keys, "fixed")).lower() == "true" for keys in hull.sections.values())
    return LibraryHull(
        hull.name, hull.about, size, fixed, bool(hull.file), hull.systems(), hull.fault
    )


class KeepShip(Tool[list[str] | None], frozen=True):
    """The reply tells what was done, or is None if the GM must first agree to `replace` another."""

    text: str
    path: Annotated[Path, Meta(min_length=4, max_length=4)]
    replace: bool = False

    def run(self) -> list[str] | None:
        draft = Draft(self.text)
        faulty = any(field.faults for field in form(draft).within() if field.path[:4] == self.path)
        if faulty or not isinstance(ship := draft.value(self.path), ShipEntry):
            raise Refused("Mend this ship's faults first.")
        earlier = library.find(ship.name)
        if earlier and earlier.file and not earlier.fault and not self.replace:
            return None
        notes = saving.keep(ship, draft.scenario.system, settings.hulls_of(draft.top))
        return [f"{ship.name} is in your library.", *notes]


class ForgetShip(Tool[None], frozen=True):
    name: str

    def run(self) -> None:
        saving.forget(self.name)
