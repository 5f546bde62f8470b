"""An encounter and the pages that are looking at it. No sockets and no clock."""

from __future__ import annotations

from asyncio import Event, Task
from collections import deque
from collections.abc import Callable
from typing import Final

import msgspec
from msgspec.structs import replace

from farway.engine import GM, Seat
from farway.presentation.screen import Screen
from farway.presentation.telling import Teller
from farway.saves.remarks import Said
from farway.table import wire
from farway.table.live import updates
from farway.table.live.lobby import lobby_for
from farway.table.live.motions import Motions
from farway.table.play import autoplay
from farway.table.play.seats import Badge, badge_for
from farway.table.play.timeline import Timeline

LOG_TAIL: Final = 60
PONG: Final = wire.Reply("ping")
REVOKED: Final = "This link no longer opens the table. Ask the GM for a new one."
UNDONE: Final = "The GM has taken your side out of the encounter."


class Claim(msgspec.Struct):
    """A guest's word that they are a seated player. It lasts as long as their page is open."""

    id: str
    player: str
    granted: bool | None = None
    key: str = ""


class Room:
    def __init__(self, game: Timeline) -> None:
        self.game = game
        self.visitors: list[Visitor] = []
        self.trouble = ""
        """Why the captains have stopped, if something went wrong."""
        self.done: deque[tuple[str, str]] = deque(maxlen=256)
        """The key and id of the last requests that changed something."""
        self.motions = Motions(game)
        self.upcoming = autoplay.upcoming(game)
        self.on_change: Callable[[], None] = lambda: None
        self._screens: dict[Seat, Screen] = {}
        self._waiting: list[updates.Waiting] | None = None

    def changed(self) -> None:
        self._screens, self._waiting = {}, None
        self.motions.review()
        self.upcoming = None if self.trouble else autoplay.upcoming(self.game)
        for visitor in self.visitors:
            if visitor.badge.player:  # A seat moves with its character.
                visitor.badge = badge_for(visitor.key, self.game.state) or visitor.badge
            if (visitor.seat or 0) >= self.game.sides:
                if visitor.badge.role == "gm":
                    visitor.seat = GM
                else:
                    visitor.dismiss(wire.Farewell(UNDONE, "key"))
            visitor.wake()
        self.on_change()

    def check_keys(self, farewell: wire.Farewell | None = None) -> None:
        """Bring each page's badge up to date, and dismiss those whose key has been withdrawn."""
        for visitor in self.visitors:
            if visitor.badge.role == "gm" or visitor.farewell:
                continue
            if badge := badge_for(visitor.key, self.game.state):
                visitor.badge = badge
            else:
                visitor.dismiss(farewell or wire.Farewell(REVOKED, "key"))

    def claims(self) -> dict[str, str]:
        """The claims that wait for the GM: by each one's id, the id of the player."""
        claims = [page.claim for page in self.visitors if page.claim and not page.farewell]
        return {claim.id: claim.player for claim in claims if claim.granted is None}

    def held(self, seat: Seat) -> bool:
        """A side is told nothing while a ship that it cannot see is about to play.

        Else the pause itself, as one message more, would give the ship away.
        """
        return self.upcoming is not None and seat in self.upcoming.unseen_by

    def screen(self, seat: Seat) -> Screen:
        if seat not in self._screens:
            self._screens[seat] = updates.screen(self.game, seat)
        return self._screens[seat]

    def waiting(self) -> list[updates.Waiting]:
        if self._waiting is None:
            self._waiting = updates.waiting(self.game)
        return self._waiting


class Caller:
    """One page that has shown a key, and what it is owed."""

    def __init__(self, key: str, badge: Badge) -> None:
        self.key = key
        self.badge = badge
        self.replies: list[wire.Reply] = []
        self.farewell: wire.Farewell | None = None
        self.jobs: set[Task[None]] = set()
        """Its requests that are being served, each named by its id."""
        self.wake: Callable[[], None] = lambda: None
        self.sent = Event()

    def reply(self, reply: wire.Reply) -> None:
        self.replies.append(reply)
        self.wake()

    async def tell(self, reply: wire.Reply) -> None:
        """Reply, and wait until that has gone, so that a job does not outrun a slow page."""
        self.reply(reply)
        while self.replies:
            self.sent.clear()
            await self.sent.wait()

    def dismiss(self, farewell: wire.Farewell) -> None:
        self.farewell = farewell
        self.wake()

    def outgoing(self) -> list[bytes]:
        """Take the messages that the page has yet to be sent."""
        messages, self.replies = [*self.replies, self.farewell], []
        return [msgspec.json.encode(message) for message in messages if message]


class Visitor(Caller):
    """A page in a room. It is sent the latest state when it can take it, so a slow one skips."""

    def __init__(self, room: Room, key: str, badge: Badge) -> None:
        super().__init__(key, badge)
        self.room = room
        self.seat: Seat = badge.side
        self.thinking = False
        """It is waiting for a suggestion."""
        self.claim: Claim | None = None
        self._standing: wire.Update | wire.Lobby | None = None
        self._screen: Screen | None = None
        self._words: list[Said] | None = None
        self._log: tuple[Seat, int, int] | None = None
        """Whose log it holds, from which epoch, and up to which line."""
        self._teller = Teller(0)
        room.visitors.append(self)

    def outgoing(self) -> list[bytes]:
        """An update comes before the replies, so that their effects are in view."""
        if self.farewell:
            return super().outgoing()
        if self.room.held(self.seat):
            pongs = [msgspec.json.encode(reply) for reply in self.replies if reply is PONG]
            self.replies = [reply for reply in self.replies if reply is not PONG]
            return pongs
        news = self._lobby() if self.badge.role == "guest" else self._update()
        return ([msgspec.json.encode(news)] if news else []) + super().outgoing()

    def _lobby(self) -> wire.Lobby | None:
        assert self.seat is not None
        lobby, claim = lobby_for(self.room.game, self.seat), self.claim
        if claim and claim.granted:
            lobby = replace(lobby, key=claim.key)
        elif claim and any(player.id == claim.player for player in lobby.players):
            lobby = replace(lobby, claim="waiting" if claim.granted is None else "refused")
        last, self._standing = self._standing, lobby
        return None if last == lobby else lobby

    def _update(self) -> wire.Update | None:
        room, desk, asked = self.room, None, self.room.waiting()
        if self.badge.role == "gm":
            present = [page.badge for page in room.visitors if not page.farewell]
            desk = updates.desk(room.game, asked, present, room.claims(), room.trouble)
        standing = updates.standing(room.game, self.badge, self.seat, asked, desk)
        standing = replace(standing, motions=room.motions.shown(self.badge, self.seat))
        screen, log = room.screen(self.seat), self._new_lines()
        held = self._screen
        patches = updates.changes(self.seat, held, screen) if held else []
        words = room.game.words(self.seat)
        if desk is None:  # Only the GM strikes lines out.
            words = [replace(said, id="") for said in words]
        new_words = None if words == self._words else words
        same = held and not patches and standing == self._standing
        self._standing, self._screen, self._words = standing, screen, words
        if same and log is None and new_words is None:
            return None
        whole = None if held else screen
        return replace(standing, screen=whole, patches=patches, log=log, words=new_words)

    def _new_lines(self) -> wire.LogPage | None:
        game, seat, last = self.room.game, self.seat, self._log
        epoch, end = game.state.epochs[-1 if seat is GM else seat], game.log_length(seat)
        epoch += game.unsaid[seat]
        self._log = (seat, epoch, end)
        if last == self._log:
            return None
        if last and last[:2] == (seat, epoch) and end - last[2] <= 4 * LOG_TAIL:
            return updates.log_page(game, seat, last[2], end, self._teller)
        self._teller = Teller(start := max(0, end - LOG_TAIL))
        return updates.log_page(game, seat, start, end, self._teller, fresh=True)
