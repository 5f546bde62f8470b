"""A party: a side's surviving ships, which can be put into any scenario (G10)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Battle, Refused
from farway.engine.piece import TEXT_LIMIT
from farway.engine.text import fold_name
from farway.scenario.base import Scenario
from farway.scenario.document import read
from farway.scenario.entry import Entry
from farway.scenario.nodes import Keyed, Listed, Node, Scalar
from farway.scenario.papers import Keys, Member, Papers, papers_in
from farway.scenario.plain import written
from farway.scenario.reader import parse
from farway.scenario.rewrite import Path, Rewrite, Set, rewrite
from farway.scenario.sequel.crossing import Rest
from farway.scenario.sequel.keys import filled, survives
from farway.scenario.sequel.member import entering, leaving
from farway.scenario.sequel.rest import rested
from farway.scenario.words import fold, match_name
from farway.systems import system_called

_NAMES_A_SHIP: Final = ("ship", "protect", "arrive")
"""The keys by which a clock or a goal does."""
USUAL_HULL: Final = "Freighter"
DOCKED: Final = 1
"""The party's side in `docked`. In some systems the first side is one ship."""


class Party(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    ships: tuple[Member, ...]
    pools: Keys = {}
    """What its side holds for all of them."""
    id: str = ""
    """Once it is kept on the start page."""

    def rested(self, rest: Rest) -> "Party":
        return replace(self, ships=tuple(rested(ship, rest) for ship in self.ships))


@contextmanager
def unspoiled(
    otherwise: str = 'A ship\'s "party" key has been changed, and can no longer be read.',
) -> Iterator[None]:
    """Sheets are plain data until a scenario reads them, so one edited by hand may be anything."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Refused(otherwise) from error


@unspoiled()
def party_of(first: Battle, last: Battle, side: int) -> Party:
    """A side's survivors, and any of its party that sat the fight out."""
    record, opening = system_called(last.system), first.roster()
    ours = [ship for ship in last.roster().values() if ship.side == side]
    papers = [papers_in(ship.party) for ship in ours]
    ships = [leaving(last, one, opening.get(one.id, one)) for one in ours if survives(one)]
    ships += [waiting for one in papers for waiting in one.waiting]
    keys = record.sequel.side_keys(last, side)
    pools = {key: value for one in papers for key, value in one.pools.items()}
    pools |= {key: keys[key] for key in record.crossing.pools if key in keys}
    return Party(last.sides[side].name, tuple(ships), pools, id_in(first, side))


def id_in(battle: Battle, side: int) -> str:
    """The kept party that a side's ships came from, if any."""
    ids = (papers_in(ship.party).id for ship in battle.roster().values() if ship.side == side)
    return next(filter(None, ids), "")


@unspoiled()
def fleet(
    party: Party, system: str, stand_ins: list[Keys], side: Keys, places: Sequence[Keys]
) -> Keys:
    """A side's `ships` and pools. Each ship takes the place of one of `stand_ins`, in order."""
    crossing = system_called(system).crossing
    flying = party.ships[: crossing.room(side)]
    pools = {key: one for key, one in party.pools.items() if key in crossing.pools}
    spare = {key: one for key, one in party.pools.items() if key not in pools}
    ships = []
    for n, ship in enumerate(flying):
        lap, place = divmod(n, len(stand_ins))
        stand_in = stand_ins[place]
        if lap:
            beside = crossing.beside(stand_in, lap, places)
            stand_in = {key: one for key, one in beside.items() if key != "vip"}
        papers = Papers(party.id, pools=spare, waiting=() if n else party.ships[len(flying) :])
        ships.append(entering(ship, system, stand_in, side, papers))
    return {"ships": ships} | pools


def unique(name: str, taken: Counter[str]) -> str:
    """Numbered, if need be. It is then taken too."""
    made = name = name.strip() or "Ship"
    while taken[fold_name(made)]:
        taken[fold_name(name)] += 1
        made = f"{name[: TEXT_LIMIT - 6]} ({taken[fold_name(name)]})"
    taken[fold_name(made)] += 1
    return made


def side_for(party: Party, scenario: Scenario) -> int:
    """The side of the party's name, or else the players'."""
    names = [side.name for side in scenario.sides]
    if name := match_name(party.name, names):
        return names.index(name)
    return next((n for n, side in enumerate(scenario.sides) if side.control == "players"), 0)


def into(party: Party, data: bytes, name: str = "scenario", side: int | None = None) -> bytes:
    """A scenario file with the party in place of a side's ships, and the rest of it as typed."""
    if not party.ships:
        raise Refused(f"No ship of {party.name} has survived.")
    scenario = parse(data, name)
    side = side_for(party, scenario) if side is None else side
    ours = scenario.sides[side]
    stand_ins = _lined_up(
        party, [_dumped(ship) | {"name": one} for ship in ours.ships for one in ship.names()]
    )
    places = [_dumped(one) for one in getattr(scenario, "places", ())]
    keys = fleet(party, scenario.system, stand_ins, ours.model_dump(mode="json"), places)
    ships = keys["ships"]
    taken = Counter[str]()
    for ship in ships:
        ship["name"] = unique(ship["name"], taken)
    renamed = {
        fold_name(old["name"]): ships[min(n, len(ships) - 1)]["name"]
        for n, old in enumerate(stand_ins)
    }
    edits: list[Rewrite] = []
    for n, other in enumerate(scenario.sides):
        for place, entry in enumerate(other.ships if n != side else ()):
            if any(taken[fold_name(one)] for one in entry.names()):
                taken[fold_name(entry.name)] = 1
                renamed[fold_name(entry.name)] = new = unique(entry.name, taken)
                edits.append(Set(("sides", n, "ships", place, "name"), new))
    edits += _references(read(data, name)[0], (), renamed)
    edits += [Set(("sides", side, key), value) for key, value in keys.items()]
    made = rewrite(data, edits, name)
    parse(made, f"{name}, with {party.name}")
    return made


def _dumped(entry: Entry) -> Keys:
    return filled(entry.model_dump(mode="json", exclude_defaults=True))


def _lined_up(party: Party, stand_ins: list[Keys]) -> list[Keys]:
    """In the order of the ships that replace them: namesakes, and then whoever must get through."""
    spare = sorted(stand_ins, key=lambda one: not one.get("vip"))
    names = [fold_name(ship.name) for ship in party.ships][: len(spare)]
    namesakes = {name: one for one in spare if (name := fold_name(one["name"])) in names}
    spare = [one for one in spare if one not in namesakes.values()]
    return [namesakes.pop(name, {}) or spare.pop(0) for name in names] + spare


def _references(node: Node, path: Path, renamed: dict[str, str]) -> Iterator[Set]:
    parts: Any = node.items() if isinstance(node, Keyed) else ()
    for step, one in enumerate(node) if isinstance(node, Listed) else parts:
        if not isinstance(one, Scalar):
            yield from _references(one, (*path, step), renamed)
        elif fold(str(step)) in _NAMES_A_SHIP and fold_name(one) in renamed:
            yield Set((*path, step), renamed[fold_name(one)])


def docked(party: Party, system: str) -> bytes:
    """A scenario that is there only to hold the party, so that its sheets can be read or edited."""
    spot = system_called(system).authoring.spot(1, 0)
    sides = [{"name": name, "ships": [{"name": name, "hull": USUAL_HULL} | spot]} for name in "AB"]
    text = written({"title": "transit", "system": system, "sides": sides})  # It names new scars.
    return into(party, text.encode(), party.name, DOCKED)
