"""A ship's `party` key: all of its record that the fight in hand has no use for (G10).

It goes through the fight unread, so a party can be had whole from any save, export or scenario.
"""

from typing import Annotated, Any, Final

import msgspec
from msgspec import Struct

from farway.scenario.faults import Misread
from farway.scenario.nodes import Node
from farway.scenario.ship.record import Keys, ShipRecord
from farway.scenario.ship.upgrades import papers_2
from farway.scenario.values import Reads, plain_data

FORMAT: Final = 2
UNREADABLE: Final = (LookupError, TypeError, ValueError, AttributeError)
"""Blocks are plain data until a scenario reads them, so a damaged one may raise these."""


class Papers(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int = 1
    id: str = ""
    """The kept party that it belongs to."""
    ship: ShipRecord = ShipRecord()
    """Its record, less the blocks that the fight has."""
    own: Keys = {}
    entered: Keys = {}
    """Where it did not enter the fight with its own keys: what they were, and what it had."""
    pools: Keys = {}
    waiting: tuple[ShipRecord, ...] = ()
    """The party's ships that sit this fight out."""
    setting: Keys = {}
    """The party's, in a fight that has none (G17)."""

    def as_key(self) -> Keys:
        """The `party` key, or nothing if there is nothing to keep."""
        kept = {k: v for k, v in msgspec.to_builtins(self).items() if v and k != "format"}
        return {"party": {"format": FORMAT} | kept} if kept else {}


def _papers(data: Any) -> Papers:
    if data.get("format", 1) not in range(1, FORMAT + 1):
        raise Misread("a later release of Farway wrote this key.", "Upgrade to use it.")
    return msgspec.convert(data if "format" in data else papers_2(data), Papers)


def papers_in(text: str | None) -> Papers:
    """The papers in a ship's `party` field."""
    return _papers(msgspec.json.decode(text)) if text else Papers()


def _read(node: Node) -> str:
    try:
        return msgspec.json.encode(_papers(plain_data(node))).decode()
    except Misread:
        raise
    except UNREADABLE:
        fix = "Remove it, or put the party in again."
        raise Misread("Farway writes this key, and it has been changed.", fix) from None


PapersValue = Annotated[str, Reads(_read, {"type": "object"}, msgspec.json.decode)]
