"""Reserves arriving (G7), and clocks filling (G8)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from farway.engine.battle import Battle
from farway.engine.clock import Clock
from farway.engine.event import Joined, Ticked
from farway.engine.outcome import Outcome
from farway.engine.piece import Ship
from farway.engine.step import Step

if TYPE_CHECKING:
    from farway.engine.referee import Referee


def join(ref: Referee[Battle], ship: Ship, by_gm: bool = False) -> None:
    """Put a new ship or a reserve into the fight. Enemies learn of it only by detecting it."""
    ship = ref.sighted(replace(ship, arrives=None, seen_by=0, contacts=()), 1 << ship.side)
    reserves = {key: one for key, one in ref.battle.reserves.items() if key != ship.id}
    ref.set(reserves=reserves, ships=dict(sorted({**ref.battle.ships, ship.id: ship}.items())))
    told = len(ref.events)
    ref.rules.admit(ref, ship.id)
    ref.review()
    ref.events.insert(told, Joined(ship.seen_by, ref.battle.ships[ship.id], by_gm))


class BringReserves(Step, frozen=True, tag="bring_reserves"):
    def run(self, ref: Referee[Battle]) -> None:
        for ship in ref.battle.reserves.values():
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
    waiting = len(ref.agenda)
    for clock in ref.battle.clocks:
        ship = ref.battle.ships.get(clock.ship)
        if clock.left and not clock.skill and (ship.in_play if ship else not clock.ship):
            fill_clock(ref, clock, 1)
    ref.agenda[waiting:] = ref.agenda[waiting:][::-1]  # Those that fill together go as listed.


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
        elif clock.then == "arrive" and clock.brings in battle.reserves:
            join(ref, battle.reserves[clock.brings])
        elif clock.then == "win":
            ref.end(Outcome(clock.winner, "clock", clock=clock.name))
