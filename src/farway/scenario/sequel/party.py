"""A party: a side's surviving ships, which can be put into any scenario (G10)."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Battle, Refused, Ship
from farway.engine.ids import ids_of
from farway.engine.piece import TEXT_LIMIT
from farway.engine.text import fold_name
from farway.scenario import library
from farway.scenario.authoring import DECK_CREW, HOSTS
from farway.scenario.base import Scenario
from farway.scenario.document import read
from farway.scenario.library.settings import hulls_in
from farway.scenario.nodes import Keyed, Listed, Node, Scalar
from farway.scenario.plain import written
from farway.scenario.reader import parse
from farway.scenario.rewrite import Path, Rewrite, Set, rewrite
from farway.scenario.ship.blocks import keys_in, ship_entry
from farway.scenario.ship.crossing import Rest
from farway.scenario.ship.entries import berth_of, entering, keys_of, recorded, typed_keys
from farway.scenario.ship.keys import survives
from farway.scenario.ship.making import PLACEHOLDER, USUAL_HULL
from farway.scenario.ship.papers import UNREADABLE, papers_in
from farway.scenario.ship.record import Keys, ShipRecord
from farway.scenario.ship.rest import rested
from farway.scenario.words import fold, match_name
from farway.systems import system_called

_NAMES_A_SHIP: Final = (
    "ship",
    "protect",
    "arrive",
    "destroy",
    "board",
    "at",
    "targets",
    "guards",
    "partof",
    "aboard",
)
"""The keys by which a clock, a goal or another ship does, folded."""
DOCKED: Final = 1
"""The party's side in `docked`. In some systems the first side is one ship."""

Absent = Collection[tuple[str, str]]
"""Who sits a fight out: a ship's id, with a character's id or with "" for the whole ship."""


class Party(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    ships: tuple[ShipRecord, ...]
    pools: Keys = {}
    """What its side holds for all of them."""
    id: str = ""
    """It has an id only once it is kept on the start page."""
    setting: Keys = {}
    """The whole of the one that it last fought under, if any (G17)."""

    def rested(self, rest: Rest) -> "Party":
        return replace(self, ships=tuple(rested(ship, rest) for ship in self.ships))


class Placed(NamedTuple):
    """A scenario file with a party in it."""

    data: bytes
    notes: list[str]
    """What the crossing did, for the GM."""


@contextmanager
def unspoiled() -> Iterator[None]:
    """Refuse a record that was edited by hand into something that cannot be read."""
    try:
        yield
    except UNREADABLE as error:
        raise Refused('A ship\'s "party" key has been changed, and cannot be read.') from error


def _leaving(last: Battle, ship: Ship, began: Ship) -> ShipRecord:
    crossing = system_called(last.system).crossing
    keys, opening = (keys_of(last.system, s, began) | crossing.unscarred(s) for s in (ship, began))
    for key in filter(keys.get, HOSTS):
        hosts = [host for host in last.roster().values() if host.name == keys[key]]
        keys[key] = next((host.record_id for host in hosts), "") or keys[key]
    return recorded(last.system, keys, papers_in(ship.party), opening, last.title)


@unspoiled()
def party_of(first: Battle, last: Battle, side: int) -> Party:
    """A side's survivors, and any of its party that sat the fight out."""
    crossing, opening = system_called(last.system).crossing, first.roster()
    fleet = [(ship, opening.get(ship.id, ship)) for ship in last.roster().values()]
    ships = [_leaving(last, s, began) for s, began in fleet if s.side == side and survives(s)]
    papers = [papers_in(ship.party) for ship, began in fleet if began.side == side]
    ships += {waiting.id: waiting for held in papers for waiting in held.waiting}.values()
    ships = [replace(ship, id=known) for ship, known in zip(ships, ids_of(ships), strict=True)]
    keys = crossing.side_keys(last, side)
    pools = {key: value for held in papers for key, value in held.pools.items()}
    pools |= {key: keys[key] for key in crossing.pools if key in keys}
    setting = crossing.game(last) or next((held.setting for held in papers if held.setting), {})
    return Party(last.sides[side].name, tuple(ships), pools, id_in(first, side), setting)


def lost_by(first: Battle, last: Battle, side: int) -> list[str]:
    """Name each ship that was a side's and is not in `party_of`, with its named people."""
    opening, lost = first.roster(), []
    for ship in last.roster().values():
        ours = side in (ship.side, opening.get(ship.id, ship).side)
        if ours and ship.crewed and not (ship.side == side and survives(ship)):
            people = ", ".join(one.name for one in ship.characters() if one.name != DECK_CREW)
            lost.append(f"{ship.name} (with {people})" if people else ship.name)
    return lost


def id_in(battle: Battle, side: int) -> str:
    """The kept party that a side's ships came from, if any."""
    ids = (papers_in(ship.party).id for ship in battle.roster().values() if ship.side == side)
    return next(filter(None, ids), "")


@unspoiled()
def fleet(
    party: Party,
    system: str,
    stand_ins: Sequence[Keys],
    side: Keys,
    places: Sequence[Keys],
    absent: Absent = (),
) -> tuple[Keys, list[str]]:
    """A side's `ships` and pools, and notes for the GM. `side` has the scenario's options too.

    Each ship takes the place of one of `stand_ins`: its namesake, or else the next.
    """
    crossing = system_called(system).crossing
    present = [ship for ship in party.ships if (ship.id, "") not in absent]
    present, stranded = _with_hosts(present, system)
    if not (flying := present[: crossing.room(side)]):
        raise Refused(f"No ship of {party.name} is left to fly.")
    waiting = tuple(ship for ship in party.ships if ship not in flying)
    pools = {key: value for key, value in party.pools.items() if key in crossing.pools}
    spare = {key: value for key, value in party.pools.items() if key not in pools}
    ships, stand_ins = [], _lined_up(flying, stand_ins)
    notes = [
        f"{ship.name} stays in the party but sits this out, as there is room for only one ship."
        for ship in present[len(flying) :]
    ]
    notes += [
        f"{part.name} stays in the party, but sits this out with the ship that it is part of."
        if _host(part, party.ships, "part_of") not in flying
        else f"{part.name} stays in the party, but has no place in this kind of fight."
        for part in stranded
    ]
    own, theirs = hulls_in(party.setting), hulls_in(side.get("setting"))
    left_behind = [hull for hull in own if side.get("setting") and hull not in theirs]
    waiting = tuple(library.taking_along(ship, left_behind) for ship in waiting)
    for number, ship in enumerate(flying):
        lap, place = divmod(number, len(stand_ins))
        stand_in = crossing.beside(stand_ins[place], lap, places)
        stand_in = {key: value for key, value in stand_in.items() if key != "vip" or not lap}
        ship, made = library.completed(ship, system, stand_in, [*own, *theirs])
        ship = library.taking_along(ship, left_behind)
        away = [person for whose, person in absent if whose == ship.id]
        keys, papers, told = entering(ship, system, stand_in, side, away)
        for key in filter(keys.get, HOSTS):
            if host := _host(ship, flying, key):
                keys[key] = host.name
            else:  # It starts outside, and remembers its carrier.
                papers = replace(papers, own=papers.own | {key: keys.pop(key)})
        papers = replace(papers, id=party.id, pools=spare, waiting=() if number else waiting)
        papers = replace(papers, setting={} if number or side.get("setting") else party.setting)
        ships.append(keys | berth_of(system, stand_in) | papers.as_key())
        notes += made + told
    return {"ships": ships} | pools, notes


def _host_key(ship: ShipRecord, key: str) -> str:
    return next((str(block[key]) for block in ship.blocks.values() if block and key in block), "")


def _host(ship: ShipRecord, among: Sequence[ShipRecord], key: str) -> ShipRecord | None:
    wanted = _host_key(ship, key)
    hosts = [host for host in among if host.id == wanted]
    return next(iter(hosts or [host for host in among if host.name == wanted]), None)


def _with_hosts(ships: list[ShipRecord], system: str) -> tuple[list[ShipRecord], list[ShipRecord]]:
    """Split ships into those that can come, hosts first, and the parts that cannot (F19)."""
    has_parts = "part_of" in keys_in(ship_entry(system))
    parts = [ship for ship in ships if _host_key(ship, "part_of")]
    stranded = [part for part in parts if not (has_parts and _host(part, ships, "part_of"))]
    coming = [ship for ship in ships if ship not in stranded]
    borne = [ship for ship in coming if any(_host_key(ship, key) for key in HOSTS)]
    if coming[:1] == borne[:1]:  # The first ship takes the place that matters most.
        coming.sort(key=borne.__contains__)
    return coming, stranded


def _lined_up(ships: Sequence[ShipRecord], stand_ins: Sequence[Keys]) -> list[Keys]:
    """Give each ship the stand-in of its name, or else the next one, with VIPs first."""
    spare = sorted(stand_ins, key=lambda keys: not keys.get("vip"))
    names = [fold_name(ship.name) for ship in ships][: len(spare)]
    namesakes = {name: keys for keys in spare if (name := fold_name(keys["name"])) in names}
    spare = [keys for keys in spare if keys not in namesakes.values()]
    return [namesakes.pop(name, {}) or spare.pop(0) for name in names] + spare


def unique(name: str, taken: Counter[str]) -> str:
    """The name, numbered if need be. It is then taken too."""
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


def into(
    party: Party, data: bytes, name: str = "scenario", side: int | None = None, absent: Absent = ()
) -> Placed:
    """A scenario file with the party in place of a side's ships, and the rest of it as typed."""
    if not party.ships:
        raise Refused(f"No ship of {party.name} has survived.")
    scenario, brought = parse(data, name), list[str]()
    if party.setting and "setting" in type(scenario).model_fields and not scenario.house_keys():
        scenario = parse(data := rewrite(data, [Set(("setting",), party.setting)], name), name)
        brought.append(f"{party.name} brings its setting, {party.setting['name']}.")
    else:
        brought += _other_rules(party, scenario)
    side = side_for(party, scenario) if side is None else side
    ours, whole = scenario.sides[side], scenario.data()
    stand_ins = [typed_keys(ship) | {"name": each} for ship in ours.ships for each in ship.names()]
    setting, places = whole["options"] | whole["sides"][side], whole.get("places", ())
    setting |= {"track_names": scenario.track_names, "setting": whole.get("setting")}
    stand_ins = list(_outside(stand_ins, scenario.system, places))
    keys, notes = fleet(party, scenario.system, stand_ins, setting, places, absent)
    ships, taken = keys["ships"], Counter[str]()
    for ship in ships:
        ship["name"] = unique(ship["name"], taken)
    flying = [ShipRecord(name=ship["name"]) for ship in ships]
    renamed = {
        fold_name(old["name"]): ships[min(place, len(ships) - 1)]["name"]
        for place, old in enumerate(_lined_up(flying, stand_ins))
    }
    for entry in ours.ships:
        renamed.setdefault(fold_name(entry.name), renamed[fold_name(entry.names()[0])])
    edits: list[Rewrite] = []
    for number, other in enumerate(scenario.sides):
        for place, entry in enumerate(other.ships if number != side else ()):
            if any(taken[fold_name(each)] for each in entry.names()):
                taken[fold_name(entry.name)] = 1
                renamed[fold_name(entry.name)] = new = unique(entry.name, taken)
                edits.append(Set(("sides", number, "ships", place, "name"), new))
    references = _references(read(data, name)[0], (), renamed)
    edits += [edit for edit in references if edit.path[:3] != ("sides", side, "ships")]
    edits += [Set(("sides", side, key), value) for key, value in keys.items()]
    made = rewrite(data, edits, name)
    parse(made, f"{name}, with {party.name}")
    return Placed(made, brought + notes)


def _outside(stand_ins: Sequence[Keys], system: str, places: Sequence[Keys]) -> Iterator[Keys]:
    """Give one that a host carries a place beside that host, as its replacement may fly alone."""
    crossing = system_called(system).crossing
    free = [keys for keys in stand_ins if not any(map(keys.get, HOSTS))]
    for number, keys in enumerate(stand_ins):
        if keys in free or not free:
            yield keys
            continue
        host = next((one for one in free if one["name"] in map(keys.get, HOSTS)), free[0])
        berth = {key: host[key] for key in crossing.berth if key in host}
        yield crossing.beside(berth, number + 1, places) | keys


def _other_rules(party: Party, scenario: Scenario) -> Iterator[str]:
    """Tell the GM if a fight will not be under the party's setting (G17)."""
    ours = party.setting.get("name")
    if not (house := scenario.house_keys()):
        if ours:
            yield f"{party.name} keeps its setting, {ours}, which this system does not use."
        return
    theirs = system_called(scenario.system).crossing.game(scenario.battle())
    if theirs == party.setting:
        return
    what = f"setting, {theirs['name']}" if "setting" in house else "house rules"
    if theirs["name"] == ours:
        what = f"version of {ours}"
    elif ours:
        what += f", in place of {ours}"
    told = [f"This fight has its own {what}."]
    old = [track["name"] for track in party.setting.get("options", {}).get("tracks", ())]
    if gained := [name for name in scenario.track_names if not match_name(name, old)]:
        told.append(f"The ships gain {_tracks(gained)}.")
    if lost := [name for name in old if not match_name(name, scenario.track_names)]:
        told.append(f"{'They' if gained else 'The ships'} go without {_tracks(lost)}.")
    yield " ".join((*told, "If you keep the party afterwards, it keeps these rules."))


def _tracks(names: Sequence[str]) -> str:
    *most, last = names
    return f"the tracks {', '.join(most)} and {last}" if most else f"the track {last}"


def _references(node: Node, path: Path, renamed: dict[str, str]) -> Iterator[Set]:
    parts: Any = node.items() if isinstance(node, Keyed) else ()
    for step, part in enumerate(node) if isinstance(node, Listed) else parts:
        if step in ("party", "map"):
            continue
        key = fold(str(path[-1] if isinstance(step, int) else step))
        if not isinstance(part, Scalar):
            yield from _references(part, (*path, step), renamed)
        elif key in _NAMES_A_SHIP and fold_name(part) in renamed:
            yield Set((*path, step), renamed[fold_name(part)])


def docked(party: Party, system: str) -> Placed:
    """A scenario that is there only to hold the party, so that its sheets can be read or edited."""
    spot = system_called(system).authoring.spot(1, 0)
    ships = [{"name": name, "hull": USUAL_HULL} | spot for name in ("A tug", PLACEHOLDER)]
    sides = [{"name": ship["name"], "ships": [ship]} for ship in ships]
    text = written({"title": "transit", "system": system, "sides": sides})  # It names new scars.
    return into(party, text.encode(), party.name, DOCKED)
