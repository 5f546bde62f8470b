"""Steps that are worked out and not yet saved. A refusal part way leaves nothing behind."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, takewhile
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from farway import presentation
from farway.engine import (
    GM,
    Ask,
    Command,
    Decision,
    Encounter,
    Event,
    Illegal,
    Progress,
    Roll,
    answer,
    command,
)
from farway.engine.errors import NO_SUCH_COMMAND
from farway.engine.misfits import misfit
from farway.engine.text import all_without_controls
from farway.presentation.rolls import finished_roll
from farway.presentation.screen import Line, Span
from farway.saves import codec
from farway.saves.record import PEOPLE, Entry, Note, SavedStep, State, reader_of
from farway.table.play import dice, reasons, seats, speech

_NEW_DICE = Line((Span("The GM calls for new dice."),), "gm", "G5")


def read_command(sent: dict[str, Any], system: str) -> Command:
    """Its texts are trimmed and hold no control characters, as a scenario's."""
    typed = all_without_controls(sent)
    typed = {key: one.strip() if isinstance(one, str) else one for key, one in typed.items()}
    try:
        given: Command = msgspec.convert(typed, codec.union_of(Command, system))
    except msgspec.ValidationError as error:
        raise Illegal(NO_SUCH_COMMAND if "$.type" in str(error) else misfit(error)) from None
    return given


def played_by_people(ask: Ask, state: State) -> bool:
    if ask.side is not None:
        return state.control[ask.side] in PEOPLE
    # A roll behind the screen is the GM's to make only with real dice.
    return isinstance(ask, Roll) and "" in state.real_dice and dice.in_a_dice_bag(ask.dice)


def moot_questions(encounter: Encounter) -> Iterator[Decision]:
    return (ask for ask in encounter.pending if isinstance(ask, Decision) and ask.moot)


class TakenStep(Struct, frozen=True):
    """A step in memory. Packing its encounter is slow, and waits until it goes to a file."""

    note: Note
    encounter: Encounter
    entries: tuple[Entry, ...]

    def packed(self) -> SavedStep:
        # A limit is for whoever plays now, and the table has none.
        return SavedStep(self.note, codec.encode(replace(self.encounter, limit=None)), self.entries)


class Transaction:
    def __init__(self, notes: Sequence[Note], base: int, encounter: Encounter, state: State):
        """It follows step `base` of `notes`, at which the fight stood at `encounter`."""
        self._notes = notes
        self.base = base
        self.encounter = encounter
        self.state = state
        self.steps: list[TakenStep] = []
        self.reopened: set[tuple[int, str]] = set()
        """The piece and topic of each moot question that stays open until it is answered."""

    def _latest_first(self) -> Iterator[Note]:
        saved = (self._notes[number] for number in range(self.base, -1, -1))
        return chain((step.note for step in reversed(self.steps)), saved)

    def _this_exchange(self) -> Iterator[Note]:
        exchange = self.encounter.battle.exchange
        return takewhile(lambda note: note.exchange == exchange, self._latest_first())

    def add(self, progress: Progress, note: Note) -> None:
        before, (after, events) = self.encounter, progress
        sides = len(after.battle.sides)
        last = next(self._latest_first(), None)
        first_sides = self._notes[0].sides if self._notes else sides
        logs = {seat: last.told(seat) if last else 0 for seat in (*range(sides), GM)}
        if sides > len(before.battle.sides) and not note.logs:  # It is not being given again.
            self.state = seats.with_side(self.state, sides - 1, after.battle.sides[-1].control)
        if any(remark.deed for remark in self.state.remarks):
            remarks = [speech.overheard(r, before.battle, events, logs) for r in self.state.remarks]
            self.state = replace(self.state, remarks=tuple(remarks))
        entries: list[Entry] = []
        rolls_told = 0
        for seat in logs:
            reader = reader_of(seat, first_sides)
            lines = presentation.lines(events, after.battle, seat) if events else []
            if note.by == "person" and note.why and seat in (GM, note.side):
                lines.insert(1, Line((Span(note.why),)))
            # It waits for other news: by itself, it would mark a roll that is out of sight.
            if lines and (untold := self.state.new_dice_untold) >> reader & 1:
                lines.insert(0, _NEW_DICE)
                self.state = replace(self.state, new_dice_untold=untold & ~(1 << reader))
            for place, line in enumerate(lines):
                why = self._why(line, note, leads=place == 0) if seat is GM else ""
                entries.append(Entry(reader, logs[seat], msgspec.json.encode(line), why))
                logs[seat] += 1
                rolls_told |= bool(line.roll) << reader
        earlier = {ask.id for ask in before.pending}
        note = replace(
            note,
            exchange=before.battle.exchange,
            logs=tuple(logs.values()),
            rolls_told=rolls_told,
            rolls=tuple(filter(None, map(finished_roll, events))),
            sealed=bool(after.pending) and all(ask.id in earlier for ask in after.pending),
        )
        self.steps.append(TakenStep(note, after, tuple(entries)))
        self.encounter = after

    def _why(self, line: Line, note: Note, leads: bool) -> str:
        found = reasons.awaited(line, chain([note], self._this_exchange()))
        if leads and line.kind != "heading":
            found += reasons.untold(note, self._latest_first())
        return reasons.in_order(found)

    def give(self, note: Note) -> None:
        """Give the answer or the command that a note holds."""
        if note.command is None:
            progress = answer(self.encounter, note.ask, note.given, ask_moot=True)
            self.reopened = set()
        else:
            given = read_command(note.command, self.encounter.battle.system)
            progress = command(self.encounter, given, note.side, ask_moot=True)
        self.add(progress, note)

    def drawn(self) -> Counter[str]:
        """How often each thing has been drawn for in this exchange."""
        return Counter(name for note in self._this_exchange() for name in note.draws)

    def roll_dice(
        self, note: Note, only: Mapping[str, tuple[int, ...] | None] | None = None
    ) -> None:
        """Every open roll as one step, or `only` these: each id with its faces, if it has any."""
        state, battle, drawn = self.state, self.encounter.battle, self.drawn()
        seed = f"dice|{state.seed}|{state.dice_set}"
        rolls = [ask for ask in self.encounter.pending if only is None or ask.id in only]
        encounter, names = self.encounter, []
        events: list[Event] = []
        for roll in rolls:
            if isinstance(roll, Roll) and any(ask.id == roll.id for ask in encounter.pending):
                names.append(dice.draw_name(battle, roll))
                rng = dice.generator(seed, battle.exchange, names[-1], drawn)
                faces = only[roll.id] if only else None
                if faces is None:
                    real = state.ready.get(roll.id)
                    faces = dice.as_entered(roll.dice, real) if real else dice.throw(roll.dice, rng)
                encounter, more = answer(encounter, roll.id, faces, ask_moot=True)
                events += more
        if note.by == "dice" and any(state.ready.get(roll.id) for roll in rolls):
            note = replace(note, by="person")  # Undo must stop at dice that somebody entered.
        self.add((encounter, events), replace(note, draws=tuple(names)))
        ready = {key: faces for key, faces in state.ready.items() if only and key not in only}
        self.state = replace(self.state, ready=ready)

    def run_on(self, tapped: Note | None = None) -> None:
        """Do all that needs neither a person nor a pause. `tapped` is a tap on Roll just made."""
        while True:
            pending = self.encounter.pending
            moot = next(moot_questions(self.encounter), None)
            if moot and (moot.piece, moot.topic) not in self.reopened:
                self.give(Note("moot", moot.side, ask=moot.id))
                continue
            self._forget_withdrawn_rolls()
            state, ready = self.state, self.state.ready
            if not ready or any(
                isinstance(ask, Decision)
                or (ask.id not in ready and (played_by_people(ask, state) or not state.started))
                for ask in pending
            ):
                return
            self.roll_dice(tapped or Note("dice"))
            tapped = None

    def _forget_withdrawn_rolls(self) -> None:
        if self.state.ready:
            asked = {ask.id for ask in self.encounter.pending}
            ready = {ask: faces for ask, faces in self.state.ready.items() if ask in asked}
            self.state = replace(self.state, ready=ready)
