"""The requests that are not moves in a fight. A system's own are in its `tools.py`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

from farway.engine import Illegal
from farway.systems import modules_called
from farway.table import wire
from farway.table.host import Host
from farway.table.live.room import Caller, Visitor
from farway.table.live.rooms import Rooms

R = TypeVar("R")


class Call(NamedTuple):
    """Who is asking, and of which table."""

    host: Host
    rooms: Rooms
    caller: Caller

    @property
    def visitor(self) -> Visitor:
        if not isinstance(self.caller, Visitor):
            raise Illegal("This page has no encounter open.")
        return self.caller


class Tool(wire.Request[R], frozen=True):
    """A request that serves itself. Raising `Refused`, `TableError` or `ScenarioError` refuses it.

    Most define `run`, which may be run beside play. One that touches an open encounter, or changes
    a file that another request may be changing, defines `serve`, which has the table to itself
    until it awaits.
    """

    def run(self) -> R:
        raise NotImplementedError

    async def serve(self, call: Call) -> R:
        return await call.host.aside(self.run)


def every_request() -> list[type[wire.Request[Any]]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    modules_called("tools")
    return _leaves(wire.Request)


def _leaves(base: type[wire.Request[Any]]) -> list[type[wire.Request[Any]]]:
    return [leaf for kind in base.__subclasses__() for leaf in _leaves(kind) or [kind]]
