"""The page's own files, which are open to all, and a WebSocket to the table."""

from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any, Final

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from farway.table.door import Table
from farway.table.live.connection import Closed

PAGE: Final = Path(__file__).parents[1] / "page"
POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'"
)
_PAGE_HEADERS: Final = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

# Python's own guess follows the Windows registry, where a script may be text/plain.
_MEDIA_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class _Page(StaticFiles):
    def file_response(self, full_path: str | PathLike[str], *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        response.headers.update(_PAGE_HEADERS)
        if media_type := _MEDIA_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = media_type
        return response


class _Channel:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise Closed
        return message.get("bytes") or (message.get("text") or "").encode()

    async def send(self, data: bytes) -> None:
        try:
            await self._socket.send_bytes(data)
        except (WebSocketDisconnect, RuntimeError):  # RuntimeError: it closed as we wrote.
            raise Closed from None


def make_app(table: Table) -> Starlette:
    async def attend(socket: WebSocket) -> None:
        await socket.accept()
        await table.attend(_Channel(socket))
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close()

    page = _Page(directory=PAGE, html=True, check_dir=False)
    routes = [WebSocketRoute("/socket", attend), Mount("/", page)]
    return Starlette(routes=routes)
