"""Reserves arriving (G7), and clocks filling (G8)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from farway.engine.battle import Battle
from farway.engine.clock import Clock
from farway.engine.event import CraftLaunched, Detected, Joined, Ticked
from farway.engine.outcome import Outcome
from farway.engine.piece import Ship
from farway.engine.side import only
from farway.engine.step import Step

if TYPE_CHECKING:
    from farway.engine.referee import Referee


def join(ref: Referee[Battle], ship: Ship, by_gm: bool = False) -> None:
    """Put a new ship or a reserve into the fight, with all that it bears, or launch a craft.

    Enemies learn of it only by detecting it.
    """
    if ship.is_aboard and ship.id in ref.battle.ships:
        return launch(ref, ship)
    coming = [replace(ship, arrives=ship.arrives if ship.is_aboard else None)]
    coming += ref.battle.borne(ship) if ship.id in ref.battle.reserves else []
    for one in coming:
        one = ref.sighted(replace(one, seen_by=0, contacts=()), only(one.side))
        reserves = {key: held for key, held in ref.battle.reserves.items() if key != one.id}
        ref.set(reserves=reserves, ships=dict(sorted({**ref.battle.ships, one.id: one}.items())))
    told, seen_by = len(ref.events), ref.battle.ships[ship.id].seen_by
    ref.rules.admit(ref, ship.id)
    ref.review()
    ref.events.insert(told, Joined(seen_by, ref.battle.ships[ship.id], by_gm))
    return None


def launch(ref: Referee[Battle], craft: Ship) -> None:
    """F21: it appears where its carrier is. Whoever sees it come out needs no other news of it."""
    ref.put(replace(craft, status="fighting", arrives=None))
    told = len(ref.events)
    ref.review()
    out, carrier = ref.battle.ships[craft.id], ref.battle.called(craft.aboard)
    seen_by = out.seen_by & carrier.seen_by
    ref.events[told:] = [CraftLaunched(seen_by, out, carrier)] + [
        event
        for event in ref.events[told:]
        if not (
            isinstance(event, Detected) and event.piece.id == out.id and event.seen_by & seen_by
        )
    ]


def waiting(battle: Battle) -> list[Ship]:
    """List the ships that could be brought in now: reserves, and the craft in hangars."""
    free = [ship for ship in battle.reserves.values() if not ship.borne_by]
    return free + [ship for ship in battle.ships.values() if ship.is_aboard]


class BringReserves(Step, frozen=True, tag="bring_reserves"):
    def run(self, ref: Referee[Battle]) -> None:
        for ship in waiting(ref.battle):
            if ship.arrives and ship.arrives <= ref.battle.exchange:
                ref.then(self)
                join(ref, ship)
                return


def fill_clock(ref: Referee[Battle], clock: Clock, boxes: int, by_gm: bool = False) -> None:
    """Fewer than none rubs boxes out."""
    now = replace(clock, filled=max(0, min(clock.filled + boxes, clock.boxes)))
    ref.set(clocks=tuple([now if one.name == clock.name else one for one in ref.battle.clocks]))
    ref.tell(Ticked(ref.battle.watching(clock), now, by_gm))
    if clock.left and not now.left:
        ref.then(ClockFull(clock.name))


def run_clocks(ref: Referee[Battle]) -> None:
    """An exchange has ended. A ship's clock runs only while the ship is in the fight."""
    later = len(ref.agenda)
    for clock in ref.battle.clocks:
        ship = ref.battle.ships.get(clock.ship)
        if clock.left and not clock.skill and (ship.in_play if ship else not clock.ship):
            fill_clock(ref, clock, 1)
    ref.agenda[later:] = ref.agenda[later:][::-1]  # Those that fill together go as listed.


class ClockFull(Step, frozen=True, tag="clock_full"):
    name: str

    def run(self, ref: Referee[Battle]) -> None:
        battle = ref.battle
        if (clock := battle.clock(self.name)) is None:
            return
        ship = battle.ships.get(clock.ship)
        if clock.then == "escape" and ship and ship.in_play:
            ref.rules.get_away(ref, ship.id)
            won = None if ref.playing_on else ref.rules.outcome(ref.battle)
            if won and won.winner is not None and not battle.hostile(won.winner, ship.side):
                # Whatever the goal, it was met so.
                ref.end(Outcome(won.winner, "clock", clock=clock.name))
        elif clock.then == "arrive":
            for brought in [one for one in waiting(battle) if one.id == clock.brings]:
                join(ref, brought)
        elif clock.then == "win":
            ref.end(Outcome(clock.winner, "clock", clock=clock.name))
