"""One encounter in play: its steps, each seat's log, and its dice."""

import secrets
from collections import Counter
from pathlib import Path
from typing import Any, Final, Literal, Self

import msgspec
from msgspec.structs import astuple, replace

from farway import presentation
from farway.engine import (
    GM,
    Ask,
    Battle,
    Decision,
    Encounter,
    Illegal,
    Roll,
    Seat,
    Ship,
    Stale,
    View,
    begin,
    view,
)
from farway.engine.text import without_controls
from farway.presentation.memo import remembered
from farway.presentation.screen import Line, Prompt, Screen
from farway.saves import folder, parties
from farway.saves.pictured import frame_of, pictured
from farway.saves.record import (
    Aside,
    Entry,
    Given,
    Links,
    Note,
    Player,
    SavedStep,
    State,
    derived_key,
    reader_of,
)
from farway.saves.remarks import Said, cut_back, said_to, with_words
from farway.saves.store import Store
from farway.table.play import asides, dice, seats, speech
from farway.table.play.memory import MemoryStore
from farway.table.play.transaction import (
    Transaction,
    moot_questions,
    played_by_people,
    read_command,
)

_RECENT: Final = 16


@remembered
def _screen(seen: View[Battle], unread: set[str]) -> Screen:
    """What one side does in secret leaves the others' views, and so their screens, as they were."""
    return presentation.screen(seen, outlines=True, unread=unread)


class Timeline:
    """The table, `farway.Game` and `farway.run` all play on one.

    On a file, every change is saved first, and only then made. Methods that take a `player` take
    None for the GM.
    """

    def __init__(self, source: Path | MemoryStore, limit: int | None = None) -> None:
        """With `limit`, the fight is a draw after that many exchanges. The limit is not saved."""
        self.id = folder.id_of(source) if isinstance(source, Path) else ""
        self.store = Store(source) if isinstance(source, Path) else source
        self._limit = limit
        self.unsaid: Counter[Seat] = Counter()
        """How often lines have left each side's log while its questions kept their ids."""
        self.state, _ = self.store.state()
        self.notes = self.store.notes()
        self.encounter = self._encounter_at(self.state.cursor)
        self._screens: dict[Seat, Screen] = {}
        self._newest: list[Entry] = []
        """The lines that were last written, which every page is about to ask for."""
        self._recent: dict[int, Encounter] = {}
        if (untold := self.encounter.untold) and not self.stepped_back:
            work = Transaction(self.notes, self.state.cursor, self.encounter, self.state)
            work.add((replace(self.encounter, untold=()), list(untold)), Note("start"))
            work.run_on()
            self.commit(work)

    @classmethod
    def start(cls, battle: Battle, seed: int | None = None, *, started: bool = True) -> Self:
        """A new encounter, on a file of its own."""
        game = cls.in_memory(battle, seed)
        game.change(started=started)
        return cls(folder.path_of(game.save()))

    @classmethod
    def in_memory(cls, battle: Battle, seed: int | None = None, limit: int | None = None) -> Self:
        """A new encounter, which writes nothing until `save`."""
        state = State(
            seed=secrets.token_hex(16) if seed is None else str(seed),
            control=tuple(side.control for side in battle.sides),
            links=(),
            epochs=(0,) * (len(battle.sides) + 1),
            started=False,
        )
        progress = begin(battle, limit=limit, ask_moot=True)
        work = Transaction((), -1, progress[0], state)
        work.add(progress, Note("start"))
        work.run_on()
        return cls(MemoryStore(replace(work.state, cursor=len(work.steps) - 1), work.steps), limit)

    def save(self) -> str:
        """Write what is only in memory, and give the saved encounter's id."""
        if isinstance(self.store, MemoryStore):
            self.id = folder.id_of(self.store.save())
            self.state, _ = self.store.state()
        return self.id

    def own_its_links(self, secret: str) -> None:
        """Give a copied or renamed save links of its own, as those in it name the original.

        They follow from `secret`, so the file need not be written until it is played.
        """
        if any(not links.join.startswith(f"{self.id}.") for links in self.state.links):
            links = [
                Links(*(derived_key(self.id, secret, key) for key in astuple(old)))
                for old in self.state.links
            ]
            self.state = replace(self.state, links=tuple(links), players=())

    def _encounter_at(self, step: int) -> Encounter:
        return replace(self.store.encounter(step), limit=self._limit)

    def looking_back(self, step: int) -> Encounter:
        """Give the fight as it stood. The last few steps need no reading, but may lack pictures."""
        return self._recent.get(step) or self._encounter_at(step)

    def log_length(self, seat: Seat) -> int:
        return self.notes[self.state.cursor].told(seat)

    def reader(self, seat: Seat) -> int:
        return reader_of(seat, self.notes[0].sides)

    @property
    def sides(self) -> int:
        """How many there are now. The state may hold more, that have been undone."""
        return len(self.encounter.battle.sides)

    def lines(self, seat: Seat, start: int, end: int) -> list[tuple[bytes, str]]:
        """Each as JSON, with the captain's reason for it."""
        reader = self.reader(seat)
        rows = [
            (one.line, without_controls(one.why))
            for one in self._newest
            if one.reader == reader and start <= one.number < end
        ]
        return rows if len(rows) == end - start else self.store.lines(reader, start, end)

    def log(self, seat: Seat, start: int = 0) -> list[Line]:
        rows = self.lines(seat, start, self.log_length(seat))
        lines = [msgspec.json.decode(line, type=Line) for line, _ in rows]
        return with_words(lines, start, self.words(seat))

    def words(self, seat: Seat) -> list[Said]:
        return said_to(self.state.remarks, seat, self.log_length(seat))

    def say(self, player: Player | None, text: str, ship: int | None, to: int | None) -> None:
        """Speak to one side or, with None, to all. Only the GM chooses a `ship` to speak as."""
        battle = self.encounter.battle
        if player and (ship is not None or to not in (None, player.side)):
            raise Illegal("You can speak to your own side, or hail everyone.")
        aboard = battle.roster().get((player.ship if player else ship) or 0)
        if (ship is not None and not aboard) or not 0 <= (to or 0) < self.sides:
            raise Illegal("There is no such ship or side.")
        voice = speech.speaker(player, aboard, player.crew if player else None)
        if to is None:
            sides, manner = [*range(self.sides)], "" if voice.side is None else "hailing"
        else:
            sides, manner = [to], "" if to == voice.side else f"to {battle.sides[to].name}"
        last = self.notes[self.state.cursor]
        state = speech.with_remark(self.state, battle, last, text, voice, aboard, sides, manner)
        self.change(remarks=state.remarks)

    def strike_out(self, remark: str) -> None:
        self.change(remarks=tuple(kept for kept in self.state.remarks if kept.id != remark))

    @property
    def stepped_back(self) -> bool:
        return self.state.cursor < len(self.notes) - 1

    def screen(self, seat: Seat) -> Screen:
        if seat not in self._screens:
            unread = {
                ask.id
                for ask in self.encounter.pending
                if not played_by_people(ask, self.state) or (seat is GM and self.holders(ask))
            }
            screen = _screen(seat, view(self.encounter, seat), unread)
            self._screens[seat] = replace(screen, title=self.state.title or screen.title)
        return self._screens[seat]

    def wire_id(self, ask: str, side: int | None) -> str:
        """The engine's ids come round again after an undo. These never do."""
        return f"{self.state.epochs[-1 if side is None else side]}:{ask}"

    def open_ask(self, wire_id: str, side: Seat) -> Ask:
        for ask in self.encounter.pending:
            # Another side's question is refused like none at all, so ids cannot be probed.
            if self.wire_id(ask.id, ask.side) == wire_id and side in (None, ask.side):
                return ask
        raise Stale("The fight is over." if self.encounter.outcome else "That is no longer asked.")

    def transaction(self, base: int | None = None) -> Transaction:
        if base is None or base == self.state.cursor:
            work = Transaction(self.notes, self.state.cursor, self.encounter, self.state)
            work.reopened = {(ask.piece, ask.topic) for ask in moot_questions(self.encounter)}
            return work
        state = replace(self.state, ready={})
        return Transaction(self.notes, base, self._encounter_at(base), state)

    def commit(self, work: Transaction, left: Literal["undo", "", "replayed"] = "") -> None:
        """Make a transaction the present, in place of any steps that followed its base.

        On a file those are set aside, for `left` to bring back, unless they have been replayed.
        """
        state = replace(
            work.state,
            cursor=work.base + len(work.steps),
            started=work.state.started or self._ends_the_opening(work),
            asides=asides.without_redo(work.state.asides),
        )
        if work.base < len(self.notes) - 1:
            state = replace(state, remarks=cut_back(state.remarks, self.notes[work.base]))
        if isinstance(self.store, MemoryStore):
            state = replace(state, asides=asides.parted_at(state.asides, work.base, None))
            self.store.write(state, work.steps)
        else:
            steps, number = [step.packed() for step in work.steps], asides.new_number(state.asides)
            state = self._write(self.store, state, steps, left, number)
        self.notes[work.base + 1 :] = [step.note for step in work.steps]
        self._newest = [entry for step in work.steps for entry in step.entries]
        kept = {n: one for n, one in self._recent.items() if 0 <= work.base - n < _RECENT}
        self._recent = kept | {n: one.encounter for n, one in enumerate(work.steps, work.base + 1)}
        self._show(work.encounter, state)

    def _ends_the_opening(self, work: Transaction) -> bool:
        """Players who answer every opening question themselves need nobody to start them."""
        answered = any(s.note.command is None and s.note.by == "person" for s in work.steps)
        opening = {ask.id for ask in self.encounter.pending}
        return answered and opening.isdisjoint(ask.id for ask in work.encounter.pending)

    def _write(
        self,
        store: Store,
        state: State,
        steps: list[SavedStep],
        left: Literal["undo", "redo", "", "replayed"],
        number: int,
        inner: tuple[Aside, ...] = (),
    ) -> State:
        fork, aside, keep = state.cursor - len(steps), None, None
        cut = self.notes[fork] if fork < len(self.notes) - 1 else None
        if cut and left != "replayed":
            told = self.notes[-1].logs[-1]
            rows = store.lines(self.reader(GM), told - 1, told)
            last_line = "".join(msgspec.json.decode(line, type=Line).text for line, _ in rows)
            ready = {} if self.stepped_back else self.state.ready
            aside = Aside(number, fork, self.notes[fork + 1].exchange, last_line, left, ready)
            keep = number, store.steps(self.notes, fork + 1)
        state = replace(state, asides=(*inner, *asides.parted_at(state.asides, fork, aside)))
        store.write(state, steps, cut, keep)
        return state

    def bring_back(self, aside: Aside, state: State, left: Literal["undo", "redo", ""]) -> None:
        """Go to the end of a course that was set aside, and set the present one aside instead."""
        assert isinstance(self.store, Store)
        steps = self.store.set_aside(aside.number)
        encounter = self.store.unpacked(steps[-1].snapshot)
        others = tuple(one for one in state.asides if one is not aside)
        state = replace(state, cursor=aside.fork + len(steps), ready=aside.ready, asides=others)
        state = self._write(self.store, state, steps, left, aside.number, aside.inner)
        self.notes[aside.fork + 1 :] = [step.note for step in steps]
        self._newest, self._recent = [], {}
        self._show(encounter, state)

    def give(self, note: Note) -> None:
        """Take the step that a note holds, and all that follows by itself."""
        work = self.transaction()
        work.give(note)
        work.run_on()
        self.commit(work)

    def throw(self, roll: Roll, note: Note, faces: tuple[int, ...] | None = None) -> None:
        """Make one open roll by itself, with these faces or else with the digital dice."""
        work = self.transaction()
        work.roll_dice(note, {roll.id: faces})
        work.run_on()
        self.commit(work)

    def go_to(self, work: Transaction) -> None:
        """Put a transaction's base on the table, and keep what follows it for redo."""
        state = replace(work.state, cursor=work.base)
        self.store.write(state)
        self._show(work.encounter, state)

    def change(self, **changes: Any) -> None:
        state = replace(self.state, **changes)
        self.store.write(state)
        self.state, self._screens = state, {}
        if changes.keys() & {"players", "links", "real_dice"}:
            parties.note_seats(self.id)

    def rename(self, title: str) -> None:
        if not (title := without_controls(title).strip()):
            raise Illegal("An encounter needs a name.")
        self.change(title=title)

    def give_picture(self, ship: Ship, crew: int | None, address: str) -> None:
        self.frame_picture(frame_of(ship, crew), address)

    def frame_picture(self, frame: str, address: str) -> None:
        self.change(pictures=self.state.pictures | {frame: address})
        battle = pictured(self.encounter.battle, self.state.pictures)
        self.encounter = replace(self.encounter, battle=battle)

    def _show(self, encounter: Encounter, state: State) -> None:
        if encounter is not self.encounter or state.control != self.state.control:
            self._screens = {}
        before, self.encounter, self.state = self.encounter, encounter, state
        if (
            seated := seats.following_the_crew(state, before.battle, encounter.battle)
        ) is not state:
            self.change(players=seated.players, real_dice=seated.real_dice)

    def holders(self, ask: Ask) -> list[Player]:
        return seats.holders(ask, self.encounter.battle, self.state)

    def skips_a_player(self, ask: Ask, given: Given | None) -> bool:
        """Whether an answer gives up turns that belong to a seat other than the one asked."""
        if not isinstance(ask, Decision) or type(given) is not int:
            return False
        reach = ask.choices[given].speaks_for() if 0 <= given < len(ask.choices) else ""
        if not reach:
            return False
        holders = self.holders(ask)
        return any(
            other.side == ask.side and (reach == "side" or other.ship == ask.piece)
            for other in self.state.players
            if other not in holders
        )

    def rolls_itself(self, ask: Ask) -> bool:
        """Whether digital dice make it without a tap."""
        return isinstance(ask, Roll) and self._prompt(ask).auto

    def routine(self, ask: Ask) -> bool:
        """Whether it rolls itself, and nobody need watch."""
        return self.rolls_itself(ask) and not self._prompt(ask).weighty

    def _prompt(self, ask: Ask) -> Prompt:
        return next(prompt for prompt in self.screen(GM).prompts if prompt.id == ask.id)

    def awaited(self, ask: Ask) -> bool:
        """Whether the table waits for a person to answer this."""
        if not played_by_people(ask, self.state) or ask.id in self.state.ready:
            return False
        return not self.rolls_itself(ask) or seats.real_dice_among(self.holders(ask), self.state)

    def entered(self, ask: Ask) -> int | None:
        """What real dice showed for a roll that waits for the others."""
        faces = self.state.ready.get(ask.id)
        return dice.number_of(ask.dice, faces) if faces and isinstance(ask, Roll) else None

    def own_ask(self, wire_id: str, player: Player | None) -> Ask:
        ask = self.open_ask(wire_id, player.side if player else None)
        if player and player not in self.holders(ask):
            raise Illegal("That is for another seat to answer.")
        return ask

    def _move_by(self, player: Player | None) -> Transaction:
        """The GM's first answer or roll starts play."""
        work = self.transaction()
        work.state = replace(work.state, started=work.state.started or player is None)
        return work

    def answer(self, player: Player | None, wire_id: str, given: Given, words: str = "") -> None:
        ask = self.own_ask(wire_id, player)
        if not isinstance(ask, Decision):
            raise Illegal("That needs a roll of the dice.")
        if player and self.skips_a_player(ask, given):
            raise Illegal("That would pass for another player.")
        work = self._move_by(player)
        battle, last = self.encounter.battle, self.notes[self.state.cursor]
        deed = speech.deed_of(battle, ask, given)
        work.state = speech.superseded(work.state, deed)
        if words.strip():
            piece = seats.asked_of(ask, battle)
            ship = battle.ships.get(piece.flown_from()) if piece else None
            seated = player and ship and player.ship == ship.id and player.crew is not None
            voice = speech.speaker(player, ship, player.crew if player and seated else ask.crew)
            work.state = speech.with_remark(
                work.state, battle, last, words, voice, ship, [ask.side], deed=deed
            )
        work.give(Note("person", ask.side, player.id if player else "", ask.id, given))
        work.run_on()
        self.commit(work)

    def roll(self, player: Player | None, wire_id: str, number: int | None) -> None:
        """A tap on Roll, or with `number` what real dice showed, which may be a correction."""
        ask = self.own_ask(wire_id, player)
        if not isinstance(ask, Roll):
            raise Illegal("That needs a choice, not a roll.")
        if ask.id in self.state.ready and (number is None or self.entered(ask) is None):
            raise Stale("Those dice are already thrown.")
        if number is None:
            thrown: dict[str, tuple[int, ...]] = dict.fromkeys(self._one_tap(ask, player), ())
        else:
            thrown = {ask.id: dice.faces_for(ask.dice, number)}
        work = self._move_by(player)
        # The latest goes last, where Undo looks for it.
        earlier = {key: faces for key, faces in self.state.ready.items() if key not in thrown}
        ready = earlier | thrown
        rest = [one for one in self.encounter.pending if one.id not in ready]
        if work.state.started and all(
            self.rolls_itself(one) and not self.awaited(one) for one in rest
        ):
            ready = dict.fromkeys((one.id for one in rest), ()) | ready
        work.state = replace(work.state, ready=ready)
        work.run_on(Note("person", ask.side))
        self.commit(work)

    def _one_tap(self, tapped: Roll, player: Player | None) -> list[str]:
        """A tap rolls all that are the tapper's; the GM's, all that are that one seat's."""
        rolls = [
            ask
            for ask in self.encounter.pending
            if isinstance(ask, Roll) and (ask is tapped or self.awaited(ask))
        ]
        if player:
            return [roll.id for roll in rolls if player in self.holders(roll)]
        return [roll.id for roll in rolls if self.holders(roll) == self.holders(tapped)]

    def command(
        self, player: Player | None, seat: Seat, sent: dict[str, Any], why: str = ""
    ) -> None:
        """`seat` is whose ids the command uses: the GM may be looking through a side's eyes."""
        if player and not self.may_command(player, sent):
            raise Illegal("That is not for your seat to do.")
        self.give(Note("person", seat, player.id if player else "", command=sent, why=why))

    def may_command(self, player: Player, sent: dict[str, Any]) -> bool:
        given = read_command(sent, self.encounter.battle.system)
        return not given.gm_only and bool(
            self.ship_of(player, given.ship, getattr(given, "crew", None))
        )

    def ship_of(self, player: Player, contact: int, crew: int | None) -> Ship | None:
        """Find a ship by its side's id, if the player speaks for it or for that character."""
        side = player.side
        for ship in self.encounter.battle.ships.values():
            if (
                ship.side == side
                and ship.id_for(side) == contact
                and self.state.control[side] == "players"
            ):
                return ship if player in seats.in_charge(self.state.players, ship, crew) else None
        return None
