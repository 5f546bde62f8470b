"""Where the table listens, and which names and pages may reach it."""

import asyncio
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final
from urllib.parse import urlsplit

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from farway.disk import write_whole
from farway.errors import TableError
from farway.home import home
from farway.table import wire
from farway.table.http import addresses, tunnel

LOOPBACK: Final = "127.0.0.1"
USUAL_PORTS: Final = range(7426, 7436)


def _listen(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    # asyncio sets this only on sockets whose protocol is named, and accepted ones inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _listen_locally(port: int | None, usual_ports: list[int]) -> socket.socket:
    """A usual port keeps links and open tabs good from one run to the next."""
    for usual in usual_ports if port is None else ():
        with suppress(OSError):
            return _listen(LOOPBACK, usual)
    try:
        return _listen(LOOPBACK, port or 0)
    except (OSError, OverflowError) as error:
        raise TableError(f"Port {port} cannot be used: {error}. Try another --port.") from error


class _Annex(uvicorn.Server):
    """A server for one more address."""

    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        super().__init__(config(app))
        self._serving = asyncio.create_task(self.serve([listener]))

    async def close(self) -> None:
        self.should_exit = True
        await self._serving

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl+C is the main server's.


class Network:
    app: ASGIApp
    """What it serves. This is set once the table is made."""

    def __init__(self, port: int | None = None, public_url: str | None = None) -> None:
        self.public_url = addresses.public_address(public_url) if public_url else ""
        self._tunnel: tunnel.Tunnel | None = None
        self._note = home() / "shared-at"
        self._last = ""
        """Its addresses, the invitations' first, and its port, if the last run ended sharing."""
        with suppress(OSError, ValueError):
            self._last = self._note.read_text("ascii")
        usual = sorted(USUAL_PORTS, key=lambda number: not self._last.endswith(f":{number}"))
        self.listener = _listen_locally(port, usual)
        self.port: int = self.listener.getsockname()[1]
        self.home = f"http://{LOOPBACK}:{self.port}/"
        self._shared = self._can_tunnel = False
        self._annexes: dict[str, _Annex] = {}

    def sharing(self) -> wire.Sharing:
        near = [f"http://{address}:{self.port}/" for address in self._annexes]
        tunneled = self._tunnel.address if self._tunnel else ""
        return wire.Sharing(
            self._shared,
            [*filter(None, [tunneled, self.public_url]), *near],
            self.public_url,
            "open" if tunneled else "closed" if self._can_tunnel else "",
        )

    async def change(self, wanted: wire.Shared) -> None:
        self._can_tunnel = bool(tunnel.program())
        if wanted.public is not None:
            self.public_url = wanted.public and addresses.public_address(wanted.public)
        if wanted.tunnel is False:
            self._close_tunnel()
        elif wanted.tunnel and not (self._tunnel and self._tunnel.address):
            self._close_tunnel()
            self._tunnel = tunnel.Tunnel(self.port)
            await self._tunnel.opened()
        await {True: self.share, False: self.stop_sharing, None: self.follow}[wanted.lan]()

    def _close_tunnel(self) -> None:
        if self._tunnel:
            self._tunnel.close()

    async def share(self) -> None:
        """Listen on the local network too."""
        self._shared = True
        await self.follow()
        if not self._annexes:
            self._shared = False
            raise TableError(
                f"This computer is on no local network with port {self.port} free. "
                "Join the players' wifi and try again."
            )

    async def resume(self) -> None:
        """Share again if the last run did, where its phones will look, and on no new network."""
        listed, _, port = self._last.partition(":")
        before, now = listed.split(","), addresses.lan_addresses()
        if port == str(self.port) and before[0] in now and set(now) <= set(before):
            with suppress(TableError):
                await self.share()

    async def follow(self) -> None:
        """While sharing, catch up with a change of network."""
        if self._shared:
            await self._listen_at(addresses.lan_addresses())

    async def stop_sharing(self) -> None:
        self._note.unlink(missing_ok=True)
        await self._leave()

    async def close(self) -> None:
        """Close any tunnel, and leave the local network until the next run."""
        self._close_tunnel()
        await self._leave()

    async def _leave(self) -> None:
        old, self._annexes, self._shared = self._annexes, {}, False
        await asyncio.gather(*(annex.close() for annex in old.values()))

    async def _listen_at(self, wanted: list[str]) -> None:
        old, self._annexes = self._annexes, {}
        for address in wanted:
            with suppress(OSError):
                annex = old.pop(address, None) or _Annex(self.guarded, _listen(address, self.port))
                self._annexes[address] = annex
        if shared := ",".join(self._annexes):
            with suppress(OSError):  # A full disk is no reason to keep phones out now.
                write_whole(self._note, f"{shared}:{self.port}".encode())
        await asyncio.gather(*(annex.close() for annex in old.values()))

    def allows(self, host: str, origin: str | None) -> bool:
        """Whether Host and Origin are the table's own, against DNS rebinding and other sites."""
        ours = [urlsplit(url) for url in self.sharing().addresses]
        names = {LOOPBACK, "localhost", *(_without_port(url.netloc) for url in ours)}
        if _without_port(host.lower()) not in names:
            return False
        origins = {f"http://{host.lower()}", *(f"{url.scheme}://{url.netloc}" for url in ours)}
        return origin is None or origin.lower() in origins

    async def guarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on to the app, if it is allowed."""
        headers = Headers(scope=scope)
        if self.allows(headers.get("host", ""), headers.get("origin")):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = "Farway does not answer under this name. Give it the address in Invite."
            await PlainTextResponse(refusal, 403)(scope, receive, send)


def _without_port(host: str) -> str:
    return re.sub(r":\d*$", "", host)


def config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        log_level="error",
        lifespan="off",
        server_header=False,
        limit_concurrency=512,
        ws_max_size=1_000_000,
        ws_per_message_deflate=False,
        ws_ping_interval=5,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=1,
    )
