"""The party pages: keeping a party, resting it, and putting it into a scenario."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from farway import scenario
from farway.engine import Refused
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.saves import folder, parties
from farway.saves.export import FILE_LIMIT as EXPORT_LIMIT
from farway.saves.history import opened
from farway.scenario.editor.changes import blank_with
from farway.scenario.editor.form import require_sound
from farway.scenario.plain import as_text
from farway.scenario.sequel.party import DOCKED, Placed, docked, into, party_of, side_for
from farway.scenario.ship.blocks import berth_keys
from farway.scenario.ship.crossing import Rest
from farway.scenario.ship.record import Scar, ShipRecord
from farway.scenario.ship.rest import GIVES, gauges, mended
from farway.systems import SYSTEMS
from farway.table.tools import Call, Tool
from farway.table.tools.shelf import Subject
from farway.table.wire import Count, Word


class PartyGauge(Struct, frozen=True):
    label: str
    left: float
    full: float | None


class PartyShip(Struct, frozen=True):
    id: str
    name: str
    kind: str
    system: str
    crew: list[tuple[str, str]]
    """Each character's id and name."""
    scars: list[Scar]
    gauges: list[PartyGauge]
    picture: str


class PartyRest(Struct, frozen=True):
    rest: Rest
    gives: str
    mends: list[list[str]]
    """For each ship."""


class PartyFight(Struct, frozen=True):
    encounter: str
    side: int | None
    system: str
    title: str
    result: str
    saved: bool
    """Its save is on this machine."""
    latest: bool
    """The ships were last kept from it."""
    kept: bool


class PartyPage(Struct, frozen=True):
    id: str
    name: str
    ships: list[PartyShip] = []
    rests: list[PartyRest] = []
    fights: list[PartyFight] = []
    fault: str = ""
    lost: list[str] = []
    """In the fight that its ships were last kept from, if that save is here."""


class PartySide(Struct, frozen=True):
    name: str
    ships: list[PartyShip]
    players: bool
    party: str
    """The name of the kept party that it is, if any."""
    undoes: list[str]
    """That party's later fights, which keeping this would undo."""
    lost: list[str]


class PartyPlaced(Struct, frozen=True):
    """A scenario with a party in it."""

    text: str
    notes: list[str]
    side: int
    sides: list[str] = []
    hidden: list[str] = []
    """For the editor's form: a ship's keys that belong to one fight."""


def _placed(placed: Placed, side: int) -> PartyPlaced:
    return PartyPlaced(as_text(placed.data)[0], placed.notes, side)


def _ship(ship: ShipRecord) -> PartyShip:
    shown = [PartyGauge(gauge.label, gauge.left, gauge.full) for gauge in gauges(ship)]
    kind, picture = (str(ship.shared.get(key, "")) for key in ("class", "picture"))
    crew, names = [(person.id, person.name) for person in ship.crew], ship.names()
    scars = [replace(scar, system=names.get(scar.system, scar.system)) for scar in ship.scars]
    return PartyShip(ship.id, ship.name, kind, ship.system, crew, scars, shown, picture)


def _page(party: str, saved: dict[str, folder.Saved]) -> PartyPage:
    try:
        kept = parties.load(party)
    except TableError as error:
        return PartyPage(party, "A party that cannot be read", fault=str(error))
    fights = []
    for fight in kept.fights:
        now = saved.get(fight.encounter)
        told = (now.title, now.result or now.moment) if now else (fight.title, fight.result)
        marks = bool(now), fight.encounter == kept.after, bool(fight.result)
        fights.append(PartyFight(fight.encounter, fight.side, fight.system, *told, *marks))
    ships = kept.party.ships
    rests = [PartyRest(rest, GIVES[rest], [mended(ship, rest) for ship in ships]) for rest in GIVES]
    lost = []
    if kept.after in saved and (side := kept.side_in(kept.after)) is not None:
        with suppress(TableError), opened(kept.after) as history:
            lost = history.lost(side)
    return PartyPage(party, kept.party.name, list(map(_ship, ships)), rests, fights, lost=lost)


def _known(system: str) -> str:
    if system not in SYSTEMS:
        raise Refused("There is no such system.")
    return system


class ListParties(Tool[list[PartyPage]], frozen=True):
    def run(self) -> list[PartyPage]:
        return [_page(party, {}) for party in parties.ids()]


class ShowParty(Tool[PartyPage], frozen=True):
    party: str

    def run(self) -> PartyPage:
        parties.path_of(self.party)
        return _page(self.party, {save.id: save for save in folder.listing() if not save.fault})


class ShowSurvivors(Tool[list[PartySide]], frozen=True):
    encounter: str

    def run(self) -> list[PartySide]:
        sides = []
        with opened(self.encounter) as history:
            for side, party in enumerate(parties.survivors(history)):
                ships, players = list(map(_ship, party.ships)), side == history.players_side()
                kept = parties.load(party.id) if party.id else None
                owner = (kept.party.name, kept.undone_by(history.id)) if kept else ("", [])
                sides.append(PartySide(party.name, ships, players, *owner, history.lost(side)))
        return sides


class KeepParty(Tool[str], frozen=True):
    encounter: str
    side: int
    name: Word = ""
    anew: bool = False

    async def serve(self, call: Call) -> str:
        name = without_controls(self.name).strip()
        return parties.keep(self.encounter, self.side, name, anew=self.anew)


class PlaceParty(Tool[PartyPlaced], frozen=True):
    party: str
    subject: Subject
    rest: Rest
    side: Count | None = None
    absent: tuple[tuple[str, str], ...] = ()
    """Who sits it out: a ship's id, with a character's or with "" for the whole ship."""

    def run(self) -> PartyPlaced:
        party, (data, name) = parties.load(self.party).party, self.subject.source()
        target = scenario.parse(data, name)
        side = side_for(party, target) if self.side is None else self.side
        if self.side is None and target.sides[side].control != "players":
            side = side_for(replace(party, name=""), target)  # An enemy only shares its name.
        if side >= len(target.sides):
            raise Refused("There is no such side.")
        placed = into(party.rested(self.rest), data, name, side, self.absent)
        return replace(_placed(placed, side), sides=target.side_names())


class BuildForParty(Tool[PartyPlaced], frozen=True):
    """The reply is a blank scenario with the party in it."""

    party: str
    system: Word
    rest: Rest
    absent: tuple[tuple[str, str], ...] = ()

    def run(self) -> PartyPlaced:
        party = parties.load(self.party).party.rested(self.rest)
        return _placed(blank_with(party, _known(self.system), self.absent), 0)


class OpenPartySheets(Tool[PartyPlaced], frozen=True):
    party: str
    system: Word

    def run(self) -> PartyPlaced:
        placed = docked(parties.load(self.party).party, _known(self.system))
        return replace(_placed(placed, DOCKED), hidden=sorted(berth_keys(self.system)))


class ChangeParty(Tool[None], frozen=True):
    party: str
    name: Word = ""
    rest: Rest = "none"
    text: str = ""
    """From `OpenPartySheets`, as edited."""

    async def serve(self, call: Call) -> None:
        kept = parties.load(self.party)
        now = kept.party
        if self.text:
            require_sound(self.text)
            battle = scenario.parse(self.text.encode()).battle()
            now = replace(now, ships=party_of(battle, battle, DOCKED).ships)
        name = without_controls(self.name).strip() or now.name
        parties.store(replace(kept, party=replace(now.rested(self.rest), name=name)))


class ExportParty(Tool[bytes], frozen=True):
    party: str

    def run(self) -> bytes:
        return parties.exported(self.party)


class ImportParty(Tool[str], frozen=True):
    file: bytes
    name: str = "That file"

    def run(self) -> str:
        if len(self.file) > EXPORT_LIMIT:
            raise Refused("An exported party holds at most 50 MB.")
        return parties.restore(self.file, self.name)


class DeleteParty(Tool[None], frozen=True):
    party: str

    async def serve(self, call: Call) -> None:
        parties.delete(self.party)
