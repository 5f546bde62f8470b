"""The table in a browser tab, on Pyodide. The workers in web/src/site/ are its other half."""

import asyncio
import gc
import logging
import pickle
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterator, Sequence
from importlib import invalidate_caches
from typing import Final, Protocol

import msgspec
from msgspec.structs import replace

from farway.analysis.forecast.trial import Tally, play
from farway.analysis.forecast.workers import Job
from farway.disk import write_whole
from farway.errors import TableError
from farway.home import home
from farway.table import jobs, wire
from farway.table.door import Table
from farway.table.host import LongJob, T
from farway.table.live.connection import Closed

OWN: Final = "own"
"""What a page in this browser shows for the GM's key, which never leaves the table."""
_BACKLOG: Final = 100
"""Messages from a phone that may wait to be read. A relay cannot be told to slow down."""
_RELAY: Final = re.compile(
    r"(wss://[^\s/?#]+|ws://(127\.0\.0\.1|localhost)(:\d+)?)(/[^\s#]*)?", re.IGNORECASE
)


class Buffer(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Page(Protocol):
    def send(self, data: bytes) -> Awaitable[None]:
        """Store what has changed in the home folder, and only then deliver this."""

    def close(self) -> None: ...


class Running(Protocol):
    def next(self) -> Awaitable[Buffer | None]:
        """Give the job's next message, or None if its worker has failed."""

    def stop(self) -> None: ...


class Listening(Protocol):
    via: str
    connected: bool


class Browser(Protocol):
    def install(self) -> Awaitable[bool]:
        """Add the libraries that play does not need. False if they cannot be fetched."""

    def run(self, job: bytes) -> Running:
        """Have another worker run `reports` of a pickled job."""

    def listen(self, relay: str, secret: str) -> Awaitable[Listening]:
        """Take phones from this relay alone, or from none, with keys made from `secret`."""


def relay_address(typed: str) -> str:
    """Check a broker's address, if one is given. Only one on this computer needs no TLS."""
    if (typed := typed.strip()) and not _RELAY.fullmatch(typed):
        raise TableError("A relay's address must look like wss://relay.example.org/mqtt.")
    return typed


class Port:
    """The channel of one page. With `gm_key`, the page is in the GM's own browser."""

    def __init__(self, page: Page, gm_key: str) -> None:
        self._page, self._gm_key = page, gm_key
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._greeted = self._closed = False

    def put(self, data: Buffer) -> None:
        if not self._gm_key and self._inbox.qsize() >= _BACKLOG:
            self.close()
        if not self._closed:
            self._inbox.put_nowait(data.to_bytes())

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._inbox.put_nowait(None)

    async def receive(self) -> bytes:
        if (data := await self._inbox.get()) is None:
            raise Closed
        first, self._greeted = not self._greeted, True
        if first and self._gm_key:
            hello = msgspec.json.decode(data, type=wire.Hello)
            if hello.key == OWN:
                return msgspec.json.encode(replace(hello, key=self._gm_key))
        return data

    async def send(self, data: bytes) -> None:
        await self._page.send(data)


class Tab:
    """A table and its host. While there is `trouble`, captains wait in any fight that is opened."""

    def __init__(self, browser: Browser, trouble: str) -> None:
        self.home, self._browser = home(), browser
        self._note = self.home / "relay"
        self._attending: set[asyncio.Task[None]] = set()
        self.table = Table(self)
        self.table.rooms.trouble = trouble
        self._listen(self._relay())
        gc.freeze()
        gc.set_threshold(20_000)

    def attend(self, page: Page, own: bool) -> Port:
        port = Port(page, self.table.rooms.gm_key if own else "")
        self._attending.add(task := asyncio.ensure_future(self._serve(page, port)))
        task.add_done_callback(self._attending.discard)
        return port

    async def _serve(self, page: Page, port: Port) -> None:
        try:
            await self.table.attend(port)
        except Exception:
            logging.getLogger("farway").exception("A page's channel failed")
        finally:
            page.close()

    async def close(self) -> None:
        """Stop all play, so that nothing more is written."""
        for task in (tasks := list(self._attending)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def aside(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except ModuleNotFoundError:
            if not await self._browser.install():
                raise TableError("That needs the internet, the first time. Try again.") from None
            invalidate_caches()
            return work()

    async def reports(self, job: LongJob, *, beside_play: bool) -> AsyncGenerator[object]:
        running = self._browser.run(pickle.dumps(job))
        try:
            while (message := await running.next()) is not None:
                if (told := pickle.loads(message.to_bytes())) is None:
                    return
                if isinstance(told, Exception):
                    raise told
                yield msgspec.Raw(told)
            raise TableError(jobs.CUT_SHORT)
        finally:
            running.stop()

    async def share(self, change: wire.Shared) -> wire.Sharing:
        if change.public is not None:
            wanted = relay_address(change.public)
            if wanted and not (await self._listen(wanted)).connected:
                await self._listen(self._relay())
                raise TableError(
                    "That relay cannot be reached. Check its address, and your network."
                )
            write_whole(self._note, wanted.encode())
        now = await self._listen(relay := self._relay())
        trouble = (
            "The relay cannot be reached. Trying again…" if relay and not now.connected else ""
        )
        return wire.Sharing(False, [], relay, via=now.via, trouble=trouble)

    def _relay(self) -> str:
        return self._note.read_text("utf-8") if self._note.exists() else ""

    def _listen(self, relay: str) -> Awaitable[Listening]:
        return self._browser.listen(relay, self.table.rooms.gm_key)


class OneCore:
    """Plays fights here, one at a time, as a worker cannot wait for another."""

    def play(self, jobs: Sequence[Job]) -> Generator[tuple[int, Tally]]:
        for done in range(max((len(seeds) for _, seeds in jobs), default=0)):
            for job, (trial, seeds) in enumerate(jobs):
                if batch := seeds[done : done + 1]:
                    yield job, play(trial, batch)


def reports(job: Buffer) -> Iterator[bytes]:
    """Run a pickled job, and yield each of its messages, pickled."""
    yield from map(pickle.dumps, jobs.told(pickle.loads(job.to_bytes()), OneCore()))
