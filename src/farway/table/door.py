"""The one door to the table. Behind it there is no HTTP, and no thread or process."""

from contextlib import suppress
from typing import Any

from farway.engine import Illegal
from farway.home import home_at
from farway.table import wire
from farway.table.host import Host
from farway.table.live import requests
from farway.table.live.connection import Channel, Closed, Connection
from farway.table.live.limits import Limits
from farway.table.live.room import PONG, Caller
from farway.table.live.rooms import Rooms
from farway.table.tools import Call, Tool


class Table:
    """All play and every tool, for any number of pages. `seed` fixes the dice of new encounters."""

    def __init__(self, host: Host, seed: int | None = None, limits: Limits | None = None) -> None:
        self.host = host
        with home_at(host.home):
            self.rooms = Rooms(host, seed, limits or Limits())

    async def attend(self, channel: Channel) -> None:
        """Serve one page, from its `Hello` until either end is done. The channel is left open."""
        with home_at(self.host.home), suppress(Closed):
            await Connection(channel, self.rooms, self.handle).run()

    async def handle(self, caller: Caller, request: wire.Request[Any]) -> None:
        """Do what is asked or refuse it. The reply, and each page's update, is then `outgoing`."""
        try:
            if caller.farewell or caller.badge.role not in request.roles:
                raise Illegal("Your link does not allow that.")
            call = Call(self.host, self.rooms, caller)
            if isinstance(request, wire.Ping):
                reply = PONG
            elif isinstance(request, Tool):
                reply = wire.Reply(request.id, await request.serve(call))
            else:
                reply = wire.Reply(request.id, requests.serve(call.visitor, request))
        except Exception as error:
            reply = requests.refusal(request.id, error)
        caller.reply(reply)
