"""The exact odds behind the page that sets up a chase."""

from typing import Annotated

from msgspec import Meta, Struct

from farway.engine import Refused
from farway.presentation.screen import Chance, Tone
from farway.presentation.words import count
from farway.scenario import parse
from farway.scenario.editor.form import require_sound
from farway.systems.chase.presentation.finishes import finish_words, winner_of
from farway.systems.chase.presentation.odds import mean_total, turns_to_safety
from farway.systems.chase.rules.bands import Band, bands
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.options import Role
from farway.systems.chase.state.ship import ChaseShip
from farway.table.tools import Tool


class ChaseProspect(Struct, frozen=True):
    endings: list[Chance]
    capture: float
    mean_turns: float
    likely_turns: tuple[int, int]
    starts: list[Chance]
    """The chance of starting in each band, from Farway inward."""
    unseen: Role
    start: int | None
    """The range, if it is set."""
    bands: tuple[Band, ...]
    capture_by_range: list[float]
    paces: list[str]
    """For each ship, how far its Safety really is."""


class WeighChase(Tool[ChaseProspect], frozen=True):
    scenario: Annotated[str, Meta(max_length=20_000)]

    def run(self) -> ChaseProspect:
        from farway.systems.chase.analysis import exact  # numpy would slow the table's start.

        require_sound(self.scenario)
        read = parse(self.scenario.encode())
        battle = read.battle()
        if not isinstance(battle, Chase):
            raise Refused("That is not a chase.")
        try:
            found = exact.chase_odds(battle, read.limit)
        except exact.NotExact as why:
            raise Refused(str(why)) from None
        [hunter] = battle.hunters()
        tones: dict[int | None, Tone] = {None: "even", hunter.side: "bad"}
        return ChaseProspect(
            endings=[
                Chance(finish_words(battle, *end), p, tones.get(winner_of(battle, *end), "good"))
                for end, p in found.finishes.items()
            ],
            capture=found.capture,
            mean_turns=found.mean_turns,
            likely_turns=found.likely_turns(),
            starts=[Chance(band, p) for band, p in reversed(found.starts.items()) if p],
            unseen=battle.options.unseen,
            start=None if hunter.lurking or hunter.searching else hunter.range,
            bands=bands(battle.options.numbers),
            capture_by_range=exact.capture_by_range(battle, read.limit),
            paces=[_pace(ship) for ship in battle.ships.values()],
        )


def _pace(ship: ChaseShip) -> str:
    if (turns := turns_to_safety(ship)) is None:
        return "Nowhere to run to."
    return (
        f"{ship.safety} VP. At {mean_total(ship):g} a turn, that is about {count(turns, 'turn')}."
    )
