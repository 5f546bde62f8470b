"""The parties that a GM keeps, a file each (G10). An exported party adds its pictures."""

import re
import secrets
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from farway.disk import home_advice, write_whole
from farway.engine import Refused
from farway.engine.text import all_without_controls, fold_name, without_controls
from farway.errors import TableError
from farway.home import home
from farway.saves import folder, pictures
from farway.saves.history import History, opened
from farway.saves.seats import Seats, seats_in
from farway.saves.store import later
from farway.scenario import ScenarioError
from farway.scenario.document import SIZE_LIMIT
from farway.scenario.file_kinds import PARTY_SIGN, kind_of_bytes
from farway.scenario.sequel.party import Party, docked, unique
from farway.scenario.ship.papers import UNREADABLE
from farway.scenario.ship.record import ShipRecord
from farway.scenario.ship.rest import gauges, mended
from farway.scenario.ship.upgrades import ship_2
from farway.systems import SYSTEMS

FORMAT: Final = 2
SUFFIX: Final = ".party"
FILE_LIMIT: Final = 2 * SIZE_LIMIT
_HEAD: Final = re.compile(PARTY_SIGN + rb"([1-9]\d{0,5})\r?\n")


class Fight(Struct, frozen=True, forbid_unknown_fields=True):
    encounter: str
    side: int | None
    """None in an imported party, which has no seats at this table."""
    title: str
    system: str
    result: str = ""
    """How it stood when the party was kept from it."""


class Kept(Struct, frozen=True, forbid_unknown_fields=True):
    party: Party
    fights: tuple[Fight, ...] = ()
    after: str = ""
    """The encounter that its ships were last kept from."""
    at: str = ""
    """The encounter where its players sit. It may be a fight of a party that shares them."""
    seats: Seats | None = None
    pictures: dict[str, bytes] | UnsetType = UNSET
    """In an export: WebP, by address."""

    def side_in(self, encounter: str) -> int | None:
        return next((fight.side for fight in self.fights if fight.encounter == encounter), None)

    def shares_players(self, other: "Kept") -> bool:
        """A party that was kept as a copy of another does, as both have the same keys."""
        return bool(self.seats and other.seats and self.seats.opened_by(other.seats.links))

    def undone_by(self, encounter: str) -> list[str]:
        """The titles of the later fights that the party would forget, if kept from this one."""
        order = [fight.encounter for fight in self.fights]
        if encounter not in order or self.after not in order:
            return []
        later = self.fights[order.index(encounter) + 1 : order.index(self.after) + 1]
        return [fight.title for fight in later if fight.result]

    def unseated(self) -> "Kept":
        """Return it as a new party, with its past but with no seats at this table."""
        fights = tuple(replace(fight, side=None) for fight in self.fights)
        return Kept(replace(self.party, id=""), fights, self.after)

    def with_fight(self, fight: Fight) -> "Kept":
        fights = {each.encounter: each for each in (*self.fights, fight)}
        return replace(self, fights=tuple(fights.values()))


def _checksum(body: bytes) -> bytes:
    """It ignores the JSON's layout, which an editor or a mail program may change."""
    return b"%08x" % zlib.crc32(msgspec.json.format(body, indent=-1))


def encode(kept: Kept) -> bytes:
    body = msgspec.json.encode(replace(kept, party=replace(kept.party, id="")))
    lines = b"%s%d" % (PARTY_SIGN, FORMAT), _checksum(body), msgspec.json.format(body, indent=1)
    return b"\n".join((*lines, b""))


def exported(party: str) -> bytes:
    kept = load(party)
    enclosed = pictures.loaded(pictures.addresses_in(encode(kept)))
    return encode(replace(kept, seats=None, pictures=enclosed or UNSET))


def _damaged(name: str) -> str:
    return f"{name} is damaged. Open an export of that party, or keep it again from its last fight."


def decode(data: bytes, name: str) -> Kept:
    data = data.removeprefix(b"\xef\xbb\xbf")
    if not (head := _HEAD.match(data)):
        kind = None if data.startswith(PARTY_SIGN) else kind_of_bytes(data)
        raise TableError(f"{name} seems to be {kind}, not a party." if kind else _not_one(name))
    if int(head[1]) > FORMAT:
        raise TableError(later(name))
    try:
        first, body = head[1] == b"1", data[head.end() :]
        checksum, body = (b"", body) if first else body.split(maxsplit=1)
        plain = all_without_controls(msgspec.json.decode(body))
        if first:
            plain["party"]["ships"] = list(map(ship_2, plain["party"]["ships"]))
        kept = msgspec.convert(plain, Kept)
        whole = first or checksum == _checksum(body)
        if whole and kept.party.ships and all(map(_sound, kept.party.ships)):
            return kept
    except (*UNREADABLE, msgspec.DecodeError, RecursionError):
        pass
    raise TableError(_damaged(name))


def _sound(ship: ShipRecord) -> bool:
    """Whether its page can show it. The rest is judged when a scenario reads it."""
    mended(ship, "yard")
    stores = all(min(store.left, store.full or 0) >= 0 for store in gauges(ship))
    return stores and ship.system in SYSTEMS and ship.serves_in(ship.system)


def _not_one(name: str) -> str:
    return f"{name} is not a party that Farway exported, or its first line is damaged."


def _folder() -> Path:
    return home() / "parties"


def ids() -> list[str]:
    """The last changed first."""
    times = {}
    for path in _folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):  # It was deleted meanwhile.
            times[folder.id_of(path)] = path.stat().st_mtime_ns
    return sorted(times, key=lambda party: -times[party])


def path_of(party: str) -> Path:
    for path in _folder().glob(f"*{SUFFIX}"):
        if folder.id_of(path) == party:
            return path
    raise TableError("There is no such party.")


def load(party: str) -> Kept:
    path = path_of(party)
    name = without_controls(path.name)
    try:
        with path.open("rb") as file:
            kept = decode(file.read(FILE_LIMIT), name)
    except OSError as error:
        raise TableError(f"{name} cannot be read ({error.strerror}).") from error
    return replace(kept, party=replace(kept.party, id=party))


def readable() -> list[Kept]:
    """The last changed first. One that is damaged harms no other."""
    found = []
    for party in ids():
        with suppress(TableError):
            found.append(load(party))
    return found


def store(kept: Kept) -> str:
    """Write a party whole or not at all, and give its id. One with none is new."""
    party, data = kept.party.id, encode(kept)
    if len(data) > FILE_LIMIT:
        raise TableError("A party holds at most 4 MB. Shorten its sheets.")
    path = path_of(party) if party else _folder() / f"{secrets.token_hex(6)}{SUFFIX}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    except OSError as error:
        why = f"The party could not be saved ({error.strerror}), and is as it was."
        raise TableError(f"{why} {home_advice(error)}") from error
    return folder.id_of(path)


def delete(party: str) -> None:
    path = path_of(party)
    try:
        path.unlink()
    except OSError as error:
        raise TableError(f"{path.name} cannot be deleted ({error.strerror}).") from error


def restore(data: bytes, name: str) -> str:
    """Add an exported party to the kept ones, if every system can read it. Gives its id."""
    kept = decode(data, name)
    try:
        for system in SYSTEMS:
            docked(kept.party, system)
        pictures.adopt(kept.pictures or {})
    except (Refused, ScenarioError, ValueError):
        raise TableError(_damaged(name)) from None
    return store(kept.unseated())


def seated(kept: Kept) -> Kept:
    """The party with its seats as they are in the fight where it sits, if that save is there."""
    with suppress(TableError), opened(kept.at) as history:
        state, side = history.state, kept.side_in(kept.at)
        if side is None and kept.seats:
            side = next((n for n, its in enumerate(state.links) if kept.seats.opened_by(its)), None)
        if side is not None:
            return replace(kept, seats=seats_in(state, history.battle, side, kept.seats))
    return kept


def note_seats(encounter: str) -> None:
    """Write into each party that sits in a fight who now has which seat."""
    for kept in reversed(readable()):
        if kept.at == encounter and (now := seated(kept)) != kept:
            with suppress(TableError):  # The fight's save has them too.
                store(now)


def survivors(history: History) -> list[Party]:
    """Each side's, with the id of the kept party that it is, if any."""
    every, found = readable(), []
    for side in range(len(history.battle.sides)):
        party = history.party(side)
        ours = [kept for kept in every if kept.party.id == party.id]
        ours += [kept for kept in every if kept.side_in(history.id) == side]
        found.append(replace(party, id=ours[0].party.id if ours else ""))
    return found


def going_on(history: History) -> list[Party]:
    """`survivors`, for a next fight. A side with seated players is kept, so that they follow."""
    manned = {player.side for player in history.state.players}
    return [
        replace(party, id=keep(history.id, side))
        if side in manned and party.ships and not party.id
        else party
        for side, party in enumerate(survivors(history))
    ]


def keep(encounter: str, side: int, name: str = "", *, anew: bool = False) -> str:
    """Keep a side's survivors: as the party that they came from, unless `anew`. Gives its id."""
    with opened(encounter) as history:
        if not 0 <= side < len(history.battle.sides):
            raise TableError("There is no such side.")
        party, saved = survivors(history)[side], folder.summary(folder.path_of(encounter))
    if not party.ships:
        raise TableError(f"No ship of {party.name} has survived.")
    kept = load(party.id) if party.id and not anew else Kept(replace(party, id=""))
    order = {ship.id: place for place, ship in enumerate(kept.party.ships)}
    ships = tuple(sorted(party.ships, key=lambda ship: order.get(ship.id, len(order))))
    name = name or kept.party.name
    if not kept.party.id:
        name = unique(name, Counter(fold_name(other.party.name) for other in readable()))
    party = replace(party, name=name, ships=ships, id=kept.party.id)
    fight = Fight(saved.id, side, saved.title, saved.system, saved.result or saved.moment)
    kept = replace(kept, party=party, after=saved.id, at=kept.at or saved.id)
    kept = seated(kept.with_fight(fight))
    for other in () if party.id else readable():
        # The players may have gone on, and this fight still has the keys withdrawn since.
        if other.side_in(saved.id) == side or other.shares_players(kept):
            return store(replace(kept, at=other.at, seats=seated(other).seats))
    return store(kept)
