"""The routes of the party pages: keeping a party, resting it, and putting it into a scenario."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Final, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct
from msgspec.structs import replace

from farway import scenario
from farway.engine import Refused
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.saves import folder, parties
from farway.saves.export import FILE_LIMIT as EXPORT_LIMIT
from farway.saves.history import opened
from farway.scenario.document import SIZE_LIMIT
from farway.scenario.editor.changes import blank_with
from farway.scenario.papers import Member, Scar
from farway.scenario.plain import as_text
from farway.scenario.sequel.crossing import Rest
from farway.scenario.sequel.member import berth_keys
from farway.scenario.sequel.party import DOCKED, Party, docked, into, party_of, side_for
from farway.scenario.sequel.rest import GIVES, gauges, mended
from farway.systems import SYSTEMS
from farway.table.forecaster import Subject, file_of
from farway.table.tools import body_of, reply

router = APIRouter(prefix="/party")
T = TypeVar("T")
_Name = Annotated[str, Meta(max_length=200)]
_ASK_LIMIT: Final = 6 * SIZE_LIMIT  # JSON may spell each character of a text in six.


class PartyGauge(Struct, frozen=True):
    label: str
    left: float
    full: float | None


class PartyShip(Struct, frozen=True):
    name: str
    kind: str
    system: str
    scars: tuple[Scar, ...]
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
    title: str
    system: str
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


class PartySide(Struct, frozen=True):
    name: str
    ships: list[PartyShip]
    players: bool
    party: str
    """The name of the kept party that it is, if any."""


class PartyPlaced(Struct, frozen=True):
    text: str
    title: str
    sides: list[str]
    side: int
    waiting: list[str]
    """The ships that there is no room for."""


class PartySheets(Struct, frozen=True):
    text: str
    """A scenario, for the editor's form."""
    side: int
    hidden: list[str]
    """A ship's keys that belong to one fight."""


class _Keep(Struct, frozen=True):
    encounter: str
    side: int
    name: _Name = ""
    anew: bool = False


class _Place(Struct, frozen=True):
    subject: Subject
    rest: Rest
    side: Annotated[int, Meta(ge=0)] | None = None
    lead: Annotated[int, Meta(ge=0)] = 0
    """The ship that has the first place."""


class _Begin(Struct, frozen=True):
    system: _Name
    rest: Rest


class _Change(Struct, frozen=True):
    name: _Name = ""
    rest: Rest = "none"
    text: str = ""
    """From the route `sheets`, as edited."""


async def _answer(request: Request, kind: type[T], work: Callable[[T], object]) -> Response:
    ask = msgspec.json.decode(await body_of(request, _ASK_LIMIT, "A scenario", "2 MB"), type=kind)
    return reply(await asyncio.to_thread(work, ask))


def _ship(ship: Member) -> PartyShip:
    shown = [PartyGauge(one.label, one.left, one.full) for one in gauges(ship)]
    kind, picture = (str(ship.keys.get(key, "")) for key in ("class", "picture"))
    return PartyShip(ship.name, kind, ship.system, ship.scars, shown, picture)


def _page(party: str, saved: dict[str, folder.Saved]) -> PartyPage:
    try:
        kept = parties.load(party)
    except TableError as error:
        return PartyPage(party, "A party that cannot be read", fault=str(error))
    fights = []
    for one in kept.fights:
        now = saved.get(one.encounter)
        title, result = (now.title, now.result or now.moment) if now else (one.title, one.result)
        marks = bool(now), one.encounter == kept.after, bool(one.result)
        fights.append(PartyFight(one.encounter, one.side, title, one.system, result, *marks))
    ships = kept.party.ships
    rests = [PartyRest(rest, GIVES[rest], [mended(one, rest) for one in ships]) for rest in GIVES]
    return PartyPage(party, kept.party.name, list(map(_ship, ships)), rests, fights)


@router.post("/list")
def listing() -> Response:
    return reply([_page(party, {}) for party in parties.ids()])


@router.post("/show")
def show(party: str) -> Response:
    parties.path_of(party)
    return reply(_page(party, {one.id: one for one in folder.listing() if not one.fault}))


@router.post("/survivors")
def survivors(encounter: str) -> Response:
    sides = []
    with opened(encounter) as history:
        for side, party in enumerate(parties.survivors(history)):
            owner = parties.load(party.id).party.name if party.id else ""
            ships, players = list(map(_ship, party.ships)), side == history.players_side()
            sides.append(PartySide(party.name, ships, players, owner))
    return reply(sides)


@router.post("/keep")
async def keep(request: Request) -> Response:
    def work(ask: _Keep) -> str:
        name = without_controls(ask.name).strip()
        return parties.keep(ask.encounter, ask.side, name, anew=ask.anew)

    return await _answer(request, _Keep, work)


@router.post("/place")
async def place(request: Request, party: str) -> Response:
    return await _answer(request, _Place, lambda ask: _placed(parties.load(party).party, ask))


def _placed(party: Party, ask: _Place) -> PartyPlaced:
    data, name = file_of(ask.subject)
    target = scenario.parse(data, name)
    side = side_for(party, target) if ask.side is None else ask.side
    if ask.side is None and target.sides[side].control != "players":
        side = side_for(replace(party, name=""), target)  # An enemy only shares its name.
    if side >= len(target.sides):
        raise Refused("There is no such side.")
    lead, ships = ask.lead, party.rested(ask.rest).ships
    party = replace(party, ships=(*ships[lead : lead + 1], *ships[:lead], *ships[lead + 1 :]))
    made = into(party, data, name, side)
    flying = len(scenario.parse(made, name).sides[side].ships)
    waiting = [ship.name for ship in party.ships[flying:]]
    sides = [one.name for one in target.sides]
    return PartyPlaced(as_text(made)[0], target.title, sides, side, waiting)


def _known(system: str) -> str:
    if system not in SYSTEMS:
        raise Refused("There is no such system.")
    return system


@router.post("/begin")
async def begin(request: Request, party: str) -> Response:
    def work(ask: _Begin) -> str:
        return blank_with(parties.load(party).party.rested(ask.rest), _known(ask.system))

    return await _answer(request, _Begin, work)


@router.post("/sheets")
def sheets(party: str, system: str) -> Response:
    text = docked(parties.load(party).party, _known(system)).decode()
    return reply(PartySheets(text, DOCKED, [*berth_keys(system), "count", "training"]))


@router.post("/change")
async def change(request: Request, party: str) -> Response:
    def work(ask: _Change) -> None:
        with parties.changing:
            kept = parties.load(party)
            now = kept.party
            if ask.text:
                battle = scenario.parse(ask.text.encode()).battle()
                now = replace(now, ships=party_of(battle, battle, DOCKED).ships)
            name = without_controls(ask.name).strip() or now.name
            parties.store(replace(kept, party=replace(now.rested(ask.rest), name=name)))

    return await _answer(request, _Change, work)


@router.post("/export")
def export(party: str) -> Response:
    return Response(parties.exported(party), media_type="application/octet-stream")


@router.post("/restore")
async def restore(request: Request, name: str = "That file") -> Response:
    data = await body_of(request, EXPORT_LIMIT, "An exported party", "50 MB")
    return reply(await asyncio.to_thread(parties.restore, data, name))


@router.post("/delete")
def delete(party: str) -> None:
    parties.delete(party)
