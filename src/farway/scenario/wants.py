"""The keys that say what a captain wants, which a side and a ship both have (G15)."""

from collections.abc import Iterator
from typing import Annotated, Any, Final

from farway.engine.piece import Nerve
from farway.scenario.entry import Entry
from farway.scenario.faults import Fault
from farway.scenario.story import unknown
from farway.scenario.values import Many, Name, Text, one_of
from farway.scenario.words import match_name

WANTS: Final = ("targets", "nerve", "guards")


class Wanting(Entry):
    targets: Many[Name] = ()
    """A captain attacks the first of these ships that it detects and can hurt."""
    nerve: Annotated[Nerve, one_of(Nerve)] | None = None
    """A timid captain leaves once hurt, a steady one when losing, and a fanatic never."""
    guards: Text = ""
    """A captain stays near this ship or place, and fights what comes."""

    def wants(self, scenario: Any) -> dict[str, Any]:
        """Give the fields of an engine ship that it sets."""
        guards = match_name(self.guards, scenario.spot_names()) or self.guards
        wants = {
            "targets": scenario.ships_called(self.targets),
            "nerve": self.nerve,
            "guards": guards,
        }
        return {key: value for key, value in wants.items() if value}

    def check_wants(self, scenario: Any) -> Iterator[Fault]:
        wants = self.wants(scenario)
        yield from scenario.not_enemies(self, "targets", wants.get("targets", ()))
        if self.guards:
            yield from unknown(
                self, "guards", "ship or place", wants["guards"], scenario.spot_names()
            )
