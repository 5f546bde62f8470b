"""All that one table holds: the GM's key, and a room for each encounter being looked at."""

import asyncio
import logging
from contextlib import suppress

from farway.engine import Battle
from farway.errors import TableError
from farway.saves import folder, parties
from farway.table import wire
from farway.table.host import Host
from farway.table.live import following
from farway.table.live.limits import Limits
from farway.table.live.pacer import Pacer
from farway.table.live.room import REVOKED, Caller, Room, Visitor
from farway.table.play import seats
from farway.table.play.timeline import Timeline


class TurnedAway(Exception):
    def __init__(self, farewell: wire.Farewell) -> None:
        self.farewell = farewell


_BETWEEN = wire.Farewell("Your seat is kept for your party's next fight.", "between")


def _moved(encounter: str) -> wire.Farewell:
    return wire.Farewell("Your party has gone on to another fight.", "moved", encounter)


class Rooms:
    def __init__(self, host: Host, seed: int | None, limits: Limits) -> None:
        self._host, self.seed, self.limits = host, seed, limits
        self.long_jobs = asyncio.Semaphore(limits.long_jobs)
        self.gm_key = folder.gm_key()
        self.unidentified = 0
        self.trouble = ""
        """Why captains are to wait in a room that is opened now."""
        self.open: dict[str, Room] = {}
        self._gms: set[Caller] = set()
        self._pacers: dict[str, asyncio.Task[None]] = {}

    def start(self, battle: Battle, seed: int | None = None) -> str:
        return Timeline.start(battle, self.seed if seed is None else seed, started=False).id

    def admit(self, hello: wire.Hello) -> Caller:
        gm = seats.same_key(hello.key, self.gm_key)
        in_a_room = hello.encounter or not gm
        caller = self._seat(hello, gm=gm) if in_a_room else Caller(hello.key, seats.THE_GM)
        if gm:
            self._gms.add(caller)
        return caller

    def _seat(self, hello: wire.Hello, *, gm: bool) -> Visitor:
        encounter = hello.encounter if gm else hello.key.partition(".")[0]
        if not gm and (onward := following.onward(hello.key, self._opened)):
            raise TurnedAway(_moved(onward))
        try:
            game = self._opened(encounter)
        except TableError as error:
            if following.awaited(hello.key):
                raise TurnedAway(_BETWEEN) from None
            # Only the GM learns which encounters exist.
            farewell = wire.Farewell(str(error), "save") if gm else wire.Farewell(REVOKED, "key")
            raise TurnedAway(farewell) from None
        badge = seats.THE_GM if gm else seats.badge_for(hello.key, game.state)
        if badge is None:
            raise TurnedAway(wire.Farewell(REVOKED, "key"))
        if refusal := self._crowded(hello.key, gm=gm):
            raise TurnedAway(refusal)
        if (room := self.open.get(game.id)) is None:
            room = self.open[game.id] = Room(game)
            room.trouble = self.trouble
            self._pacers[game.id] = asyncio.create_task(Pacer(room, self._host).run())
        visitor = Visitor(room, hello.key, badge)
        if gm and hello.eyes is not None and hello.eyes < room.game.sides:
            visitor.seat = hello.eyes
        if gm:
            self._gather(room)
        room.changed()
        return visitor

    def _opened(self, encounter: str) -> Timeline:
        path = folder.path_of(encounter)
        if room := self.open.get(folder.id_of(path)):
            return room.game
        game = Timeline(path)
        game.own_its_links(self.gm_key)
        return game

    def _gather(self, room: Room) -> None:
        """Bring the players of the parties in a fight that the GM has opened."""
        try:
            left = list(following.gather(room.game))
        except TableError as error:  # The fight can still be played, with a new invitation.
            logging.getLogger("farway").warning("The players cannot follow. %s", error)
            return
        for encounter in left:
            for visitor in self.open[encounter].visitors if encounter in self.open else ():
                if onward := following.onward(visitor.key, self._opened):
                    visitor.dismiss(_moved(onward))
        room.check_keys()

    def rename(self, encounter: str, title: str) -> None:
        (game := self._opened(encounter)).rename(title)
        if game.id in self.open:
            self.open[game.id].changed()

    def _crowded(self, key: str, *, gm: bool) -> wire.Farewell | None:
        keys = [visitor.key for room in self.open.values() for visitor in room.visitors]
        most, most_a_link = self.limits.connections, self.limits.connections_a_link
        if keys.count(key) >= most_a_link:
            return wire.Farewell(f"One link opens at most {most_a_link} pages. Close one.", "limit")
        if len(keys) >= most and not gm:  # A full table must not lock its GM out.
            return wire.Farewell(f"The table is full: it takes {most} pages.", "limit")
        return None

    def disconnect(self, caller: Caller) -> None:
        self._gms.discard(caller)
        if not isinstance(caller, Visitor):
            return
        room = caller.room
        room.visitors.remove(caller)
        if room.visitors:
            room.changed()
        else:  # Captains do not play on in an empty room.
            self._close(room)

    def _close(self, room: Room) -> None:
        if self.open.get(room.game.id) is room:
            del self.open[room.game.id]
            self._pacers.pop(room.game.id).cancel()

    def delete(self, encounter: str) -> None:
        path = folder.path_of(encounter)
        parties.note_seats(folder.id_of(path))  # A party of format 1 has none of its own.
        with suppress(KeyError):
            room = self.open[folder.id_of(path)]
            for visitor in room.visitors:
                gone = wire.Farewell("The GM has deleted this encounter.", "save")
                visitor.dismiss(_BETWEEN if following.awaited(visitor.key) else gone)
            self._close(room)
        folder.delete(path)

    def renew_gm_key(self) -> str:
        self.gm_key = folder.gm_key(renew=True)
        for caller in self._gms:
            caller.dismiss(wire.Farewell("The GM's link has been replaced.", "key"))
        return self.gm_key
