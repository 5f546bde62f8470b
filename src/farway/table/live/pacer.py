"""Plays the captains and lets dice fall, at a pace that a person can follow."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from typing import Final

from farway.engine import Decision
from farway.errors import TableError
from farway.table.host import Host
from farway.table.live.requests import FAULT
from farway.table.live.room import Room
from farway.table.play import autoplay

# Seconds at pace 1. A step that writes nothing in the log takes none.
TO_READ_A_LINE: Final = 1.1
TO_READ_A_ROLL: Final = 2.4
TO_READ_THE_ODDS: Final = 1.0
ROUTINE: Final = 0.3
"""For each routine roll, such as a crew's orders. There are several a turn."""


class Pacer:
    def __init__(self, room: Room, host: Host) -> None:
        self._room, self._host = room, host
        self._changed = asyncio.Event()
        self._seen = room.game.state.cursor
        self._since = self._last_step = monotonic()
        self._rest = TO_READ_A_LINE
        self._watched = 0.0
        """When dice last fell that were not routine."""
        room.on_change = self._notice

    def _notice(self) -> None:
        game = self._room.game
        notes, now = game.notes, game.state.cursor
        if now != self._seen:
            self._last_step = monotonic()
        if now > self._seen and notes[now].logs[-1] > notes[self._seen].logs[-1]:
            rolled = any(note.rolls_told for note in notes[self._seen + 1 : now + 1])
            self._since, self._rest = monotonic(), TO_READ_A_ROLL if rolled else TO_READ_A_LINE
        self._seen = now
        self._changed.set()

    def _delay(self, step: autoplay.Upcoming) -> float:
        room = self._room
        if any(room.held(visitor.seat) for visitor in room.visitors):
            return 0  # A pause would betray the hidden ship.
        pace = room.game.state.pace
        due = self._since + self._rest / pace
        if self._routine(step):
            due = max(self._last_step + ROUTINE / pace, self._watched + TO_READ_A_ROLL / pace)
        elif step.decision is None:
            due = max(due, self._last_step + TO_READ_THE_ODDS / pace)
        return due - monotonic()

    def _routine(self, step: autoplay.Upcoming) -> bool:
        game = self._room.game
        return step.decision is None and all(map(game.routine, game.encounter.pending))

    async def run(self) -> None:
        room = self._room
        while True:
            self._changed.clear()
            step = room.upcoming
            delay = self._delay(step) if step else None
            if step is None or (delay and delay > 0):
                with suppress(TimeoutError):
                    async with asyncio.timeout(delay):
                        await self._changed.wait()
                continue
            routine = False
            try:
                if step.decision:
                    await self._decide(step.decision)
                else:
                    routine = self._routine(step)
                    autoplay.roll_dice(room.game)
                    self._watched = self._watched if routine else monotonic()
            except TableError as error:
                room.trouble = str(error)
            except Exception:
                logging.getLogger("farway").exception("A captain failed")
                room.trouble = f"{FAULT} You can take over the side, or undo."
            room.changed()
            if routine:
                self._rest = ROUTINE
            await asyncio.sleep(0)

    async def _decide(self, decision: Decision) -> None:
        room, game = self._room, self._room.game
        asked = game.wire_id(decision.id, decision.side)
        choice = await self._host.aside(autoplay.thought(game, decision))
        # The GM may have undone, paused or taken over while the captain thought.
        still = room.upcoming and room.upcoming.decision
        if still and game.wire_id(still.id, still.side) == asked:
            autoplay.obey(game, decision, choice)
