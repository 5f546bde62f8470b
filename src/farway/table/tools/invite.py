"""Letting others reach the table, and shutting them out."""

from typing import Annotated

import segno
from msgspec import Meta

from farway.table.tools import Call, Tool
from farway.table.wire import Sharing


class Share(Tool[Sharing], frozen=True):
    lan: bool | None = None
    """With none, nothing changes."""

    async def serve(self, call: Call) -> Sharing:
        return await call.host.share(lan=self.lan)


class DrawCode(Tool[str], frozen=True):
    """The reply is a QR code, as a data URI."""

    link: Annotated[str, Meta(max_length=500)]

    def run(self) -> str:
        return segno.make_qr(self.link).svg_data_uri(scale=8, border=3, light="#fff")


class RenewKey(Tool[str], frozen=True):
    """The reply is the GM's new key. Every page that has the old one is then dismissed."""

    async def serve(self, call: Call) -> str:
        return call.rooms.renew_gm_key()
