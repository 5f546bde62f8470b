"""One page's messages, over any channel. Each has its own writer, so a slow one holds up nobody.

A message of more than `PIECE` bytes travels in pieces. Each starts with `+`, and the last with `=`.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from typing import Any, Final, Protocol

import msgspec

from farway.engine.misfits import misfit
from farway.table import tools, wire
from farway.table.live.limits import Allowance
from farway.table.live.requests import refusal
from farway.table.live.room import PONG, Caller
from farway.table.live.rooms import Rooms, TurnedAway

PIECE: Final = 64_000
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)

Handler = Callable[[Caller, wire.Request[Any]], Coroutine[None, None, None]]


class Closed(Exception):
    """The page has gone."""


class Channel(Protocol):
    """Carries bytes to and from one page, in order. Each method raises `Closed` once it cannot."""

    async def receive(self) -> bytes: ...

    async def send(self, data: bytes) -> None: ...


def pieces(message: bytes) -> Iterator[bytes]:
    if len(message) <= PIECE:
        yield message
        return
    for start in range(0, len(message), size := PIECE - 1):
        yield (b"+" if start + size < len(message) else b"=") + message[start : start + size]


@cache
def _decoder() -> msgspec.json.Decoder[wire.Request[Any]]:
    return msgspec.json.Decoder(reduce(or_, tools.every_request()))


class _Numbered(msgspec.Struct):
    id: wire.Word = ""


def read(message: bytes) -> wire.Request[Any] | wire.Reply:
    """The request in a message, or else the reply that says why there is none."""
    try:
        return _decoder().decode(message)
    except _UNREADABLE as error:
        sent = _Numbered()
        with suppress(*_UNREADABLE):
            sent = msgspec.json.decode(message, type=_Numbered)
        return wire.Reply(sent.id, refused=f"The table cannot read that message. {misfit(error)}")


class Connection:
    def __init__(self, channel: Channel, rooms: Rooms, handle: Handler) -> None:
        self._channel, self._rooms, self._handle = channel, rooms, handle
        self._limits = rooms.limits
        self._messages = Allowance(self._limits.messages_a_second)
        self._peeks = Allowance(self._limits.peeks_a_second)

    async def run(self) -> None:
        try:
            caller = self._rooms.admit(await self._hello())
        except TurnedAway as turned:
            return await self._channel.send(msgspec.json.encode(turned.farewell))
        ends = [asyncio.create_task(end(caller)) for end in (self._read, self._write)]
        try:
            ended, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()  # A fault in a transport must not pass for a page that has left.
        finally:
            for task in (*ends, *caller.jobs):
                task.cancel()
            self._rooms.disconnect(caller)

    async def _hello(self) -> wire.Hello:
        if self._rooms.unidentified >= self._limits.unidentified:
            raise TurnedAway(wire.Farewell("Too many pages are connecting at once.", "limit"))
        self._rooms.unidentified += 1
        try:
            async with asyncio.timeout(self._limits.seconds_to_show_a_key):
                return msgspec.json.decode(await self._channel.receive(), type=wire.Hello)
        except TimeoutError:
            raise TurnedAway(wire.Farewell("The page sent no key in time.", "limit")) from None
        except _UNREADABLE:
            raise TurnedAway(wire.Farewell("The first message must hold a key.", "key")) from None
        finally:
            self._rooms.unidentified -= 1

    async def _read(self, caller: Caller) -> None:
        with suppress(Closed):
            while len(caller.replies) + len(caller.jobs) < self._limits.unread_replies:
                request = await self._next(caller)
                if isinstance(request, wire.Reply):
                    caller.reply(request)
                    await asyncio.sleep(0 if self._messages.take() else 0.05)
                elif not self._in_time(caller, request):
                    most = f"The table takes {self._limits.messages_a_second:g} messages a second"
                    caller.reply(wire.Reply(request.id, refused=f"{most}. Slow down."))
                    await asyncio.sleep(0.05)  # A flood then fills its own channel, and no other.
                else:
                    job = asyncio.create_task(self._handle(caller, request), name=request.id)
                    caller.jobs.add(job)
                    job.add_done_callback(caller.jobs.discard)
                    await asyncio.sleep(0)  # Play never waits, so it is done in the order sent.

    def _in_time(self, caller: Caller, request: wire.Request[Any]) -> bool:
        if caller.badge.role == "gm" and isinstance(request, tools.Tool):
            return True
        return (self._peeks if request.frequent else self._messages).take()

    async def _next(self, caller: Caller) -> wire.Request[Any] | wire.Reply:
        """Only a tool's request may be longer than a piece, and only by what its role allows."""
        data, whole, role = await self._channel.receive(), bytearray(), caller.badge.role
        too_long = wire.Reply("", refused=f"A message holds at most {PIECE:,} bytes.")
        if not data.startswith(b"+"):
            return read(data) if len(data) <= PIECE else too_long
        while len(whole) + len(data) <= self._limits.long_message_bytes.get(role, 0):
            whole += data[1:]
            if not data.startswith(b"+"):
                request = read(bytes(whole))
                return request if isinstance(request, tools.Tool | wire.Reply) else too_long
            if PONG not in caller.replies:
                caller.reply(PONG)  # Its own pings wait behind the pieces.
            await asyncio.sleep(0 if role == "gm" or self._messages.take() else 0.05)
            data = await self._channel.receive()
        raise Closed

    async def _write(self, caller: Caller) -> None:
        woken = asyncio.Event()
        caller.wake = woken.set
        with suppress(Closed):
            while True:
                woken.clear()
                leaving = caller.farewell
                for message in _outgoing(caller):
                    for piece in pieces(message):
                        await self._channel.send(piece)
                if leaving:
                    return
                caller.sent.set()
                await woken.wait()


def _outgoing(caller: Caller) -> list[bytes]:
    try:
        return caller.outgoing()
    except Exception as error:  # The page stays open, so that the GM can undo past the fault.
        caller.replies.append(refusal("", error))
        return Caller.outgoing(caller)
