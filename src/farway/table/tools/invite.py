"""Letting others reach the table, and shutting them out."""

from typing import Annotated

from msgspec import Meta

from farway.table.tools import Call, Tool
from farway.table.wire import Shared, Sharing, Word


class Share(Tool[Sharing], frozen=True):
    """With no field, nothing changes. An empty `public` withdraws that address."""

    lan: bool | None = None
    tunnel: bool | None = None
    public: Word | None = None

    async def serve(self, call: Call) -> Sharing:
        return await call.host.share(Shared(self.lan, self.tunnel, self.public))


class DrawCode(Tool[str], frozen=True):
    """The reply is a QR code, as a data URI."""

    link: Annotated[str, Meta(max_length=1000)]

    def run(self) -> str:
        import segno  # It would slow the table's start.

        return segno.make_qr(self.link).svg_data_uri(scale=8, border=3, light="#fff")


class RenewKey(Tool[str], frozen=True):
    """The reply is the GM's new key. Every page that has the old one is then dismissed."""

    async def serve(self, call: Call) -> str:
        return call.rooms.renew_gm_key()
