"""The scratch pad on which one answer or command is worked through.

Rules change the referee, never the encounter, so a refusal part way leaves nothing behind.
"""

from __future__ import annotations

from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from farway.engine.ask import Ask, Choice, Decision, Dice, Roll
from farway.engine.battle import Battle
from farway.engine.encounter import Encounter
from farway.engine.event import Detected, Ended, Event, ExchangeBegan, Left, LostContact, Stalled
from farway.engine.lull import RESTLESS, STANDOFF, Lull
from farway.engine.outcome import Outcome, SetAside
from farway.engine.piece import NOBODY, Piece, Ship, Status
from farway.engine.rules import Rules, rules_of
from farway.engine.side import EVERYONE, GM, GM_ONLY, only
from farway.engine.step import Step
from farway.engine.story import BringReserves, run_clocks

B_co = TypeVar("B_co", bound=Battle, covariant=True)
P = TypeVar("P", bound=Piece)


class Referee(Generic[B_co]):
    __slots__ = (
        "agenda", "ask_moot", "asked", "askers", "battle", "events", "limit", "outcome",
        "pending", "playing_on", "rules", "withdrawn",
    )  # fmt: skip

    battle: B_co

    def __init__(self: Referee[Any], encounter: Encounter, ask_moot: bool = False) -> None:
        self.battle = encounter.battle
        self.rules: Rules[Any] = rules_of(encounter.battle)
        self.agenda = list(encounter.agenda)
        self.pending = list(encounter.pending)
        self.askers = list(encounter.askers)
        self.asked = list(encounter.asked)
        self.outcome = encounter.outcome
        self.limit = encounter.limit
        self.playing_on = encounter.playing_on
        self.ask_moot = ask_moot
        self.events = list(encounter.untold)
        self.withdrawn: list[Ask] = []

    def set(self, **changes: Any) -> None:
        """The hottest steps call `replace` themselves, which halves the cost."""
        self.battle = replace(self.battle, **changes)

    def put(self, ship: Ship) -> None:
        self.battle = self.battle.with_ship(ship)

    def review(self) -> None:
        """Call it once a ship has left, joined, moved or changed; see `Rules.review`."""
        self.rules.review(self)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.agenda += steps[::-1]

    def decide(
        self,
        step: Step,
        side: int,
        piece: int,
        topic: str,
        choices: tuple[Choice, ...],
        crew: int | None = None,
        facts: tuple[int | str, ...] = (),
        bounds: tuple[float, ...] = (),
        nameable: bool = False,
        moot: bool = False,
        several: bool = False,
    ) -> None:
        """Ask a side to choose; see `Decision`. A choice with one answer is never asked."""
        forced = len(choices) == 1 and not (bounds or nameable or several)
        if forced or (moot and not self.ask_moot):
            step.chosen(self, choices[0])
        else:
            self.asked[side] += 1
            name = f"{side + 1}.{self.asked[side]}"
            how = facts, bounds, nameable, moot, several
            self._open(step, Decision(name, side, piece, topic, choices, crew, *how))

    def roll(
        self,
        step: Step,
        side: int | None,
        piece: int,
        purpose: str,
        dice: Dice,
        crew: int | None = None,
        thrower: tuple[int, int] | None = None,
    ) -> None:
        counter = -1 if side is None else side
        self.asked[counter] += 1
        name = f"{counter + 1}.{self.asked[counter]}"
        self._open(step, Roll(name, side, piece, purpose, dice, crew, thrower))

    def _open(self, step: Step, ask: Ask) -> None:
        self.askers.append(step)
        # A question that a command left as it was keeps its id, so answers on their way hold.
        for earlier in self.withdrawn:
            if earlier.piece == ask.piece and replace(earlier, id=ask.id) == ask:
                self.withdrawn.remove(earlier)
                self.asked[-1 if ask.side is None else ask.side] -= 1
                ask = earlier
                break
        self.pending.append(ask)

    def withdraw(self) -> None:
        """Put the steps that are waiting for answers back on the agenda."""
        self.then(*self.askers)
        self.withdrawn, self.pending, self.askers = self.pending, [], []

    def new_id(self) -> int:
        self.set(last_id=self.battle.last_id + 1)
        return self.battle.last_id

    def sighted(self, piece: P, seen_by: int, announce: bool = True) -> P:
        """The piece as seen by just these sides and their allies, with an id for each new one."""
        seen_by = only(piece.side) if piece.is_aboard else self.battle.with_allies(seen_by)
        made = list(self.battle.contacts_made)
        contacts = list(piece.contacts or [NOBODY] * len(made))
        for side, contact in enumerate(contacts):
            if contact == NOBODY and seen_by >> side & 1:
                contacts[side] = made[side] = made[side] + 1
        self.set(contacts_made=tuple(made))
        now = replace(piece, seen_by=seen_by, contacts=tuple(contacts))
        for side in range(len(made)) if announce else ():
            if (piece.seen_by ^ seen_by) >> side & 1 and self.battle.hostile(side, piece.side):
                gained = seen_by >> side & 1
                self.tell(
                    Detected(1 << side, now, side)
                    if gained
                    else LostContact(1 << side, piece, side)
                )
        return now

    def leave(self, ships: list[int], status: Status, boarded_by: int | None = None) -> None:
        """Take ships out of the fight at one moment, then see whether that ends it (G3)."""
        battle = self.battle
        going = [battle.ships[ship] for ship in ships]
        if status == "taken_out":
            going += [battle.called(ship.part_of) for ship in going if ship.vital and ship.part_of]
        for ship in {ship.id: ship for ship in going}.values():
            for each in (ship, *self.battle.borne(ship)):
                self.put(gone := replace(each, status=status, boarded_by=boarded_by))
                if each is ship or not each.part_of:
                    self.tell(Left(gone.seen_by, gone))
        self.review()
        self.then(Judge())

    def end(self, outcome: Outcome) -> None:
        self.withdraw()
        if outcome.winner is not None:
            outcome = replace(outcome, allies=self.battle.sides[outcome.winner].allies)
        self.outcome = outcome
        self.rules.wrap_up(self)
        self.tell(Ended(EVERYONE, outcome))

    def settle(self) -> tuple[Encounter, list[Event]]:
        """Work through the agenda until it needs an answer or is over."""
        agenda = self.agenda
        while self.outcome is None and (
            not self.pending or (agenda[-1].at_once and self.askers[-1].at_once)
        ):
            agenda.pop().run(self)
        encounter = Encounter(
            self.battle,
            tuple(agenda),
            tuple(self.pending),
            tuple(self.askers),
            tuple(self.asked),
            self.outcome,
            self.limit,
            self.playing_on,
        )
        return encounter, self.events


class Judge(Step, frozen=True, tag="judge"):
    def run(self, ref: Referee[Battle]) -> None:
        outcome = ref.rules.outcome(ref.battle)
        if aside := ref.playing_on:
            if not _played_out(ref.battle, aside, outcome is not None):
                return
            if outcome is None or outcome.winner is None:
                outcome = aside.outcome
        if outcome:
            ref.end(outcome)


def _played_out(battle: Battle, aside: SetAside, decided: bool) -> bool:
    """Whether play that has gone on past a result is over (G3)."""
    sides = {ship.side for ship in battle.contenders() if ship.in_play}
    played = battle.completed - aside.exchange
    opposed = any(battle.hostile(one, other) for one in sides for other in sides)
    return not sides or played >= battle.limit or (played > 0 and decided and not opposed)


class BeginExchange(Step, frozen=True, tag="begin_exchange"):
    def run(self, ref: Referee[Battle]) -> None:
        if ref.limit is not None and ref.battle.exchange >= ref.limit and not ref.playing_on:
            ref.then(self)
            ref.end(Outcome(None, "limit"))
            return
        if ref.battle.quiet >= STANDOFF and not ref.playing_on:
            if ref.limit is not None:
                ref.then(self)
                ref.end(Outcome(None, "standoff", deadlock=ref.rules.deadlock(ref.battle)))
                return
            if ref.battle.quiet % STANDOFF == 0:
                ref.tell(Stalled(GM_ONLY, ref.battle.quiet, ref.rules.deadlock(ref.battle)))
        ref.set(exchange=ref.battle.exchange + 1)
        ref.tell(ExchangeBegan(EVERYONE, ref.battle.exchange))
        ref.then(*ref.rules.exchange_steps(ref.battle), EndExchange(), Judge(), self)
        if ref.battle.reserves or any(ship.arrives for ship in ref.battle.ships.values()):
            ref.then(BringReserves())


class EndExchange(Step, frozen=True, tag="end_exchange"):
    def run(self, ref: Referee[Battle]) -> None:
        ref.set(completed=ref.battle.exchange)
        _count_the_lull(ref)
        if ref.battle.clocks:
            ref.then(RunClocks())


def _count_the_lull(ref: Referee[Battle]) -> None:
    battle = ref.battle
    seats = (*range(len(battle.sides)), GM)
    before = battle.lulls if len(battle.lulls) == len(seats) else (Lull(),) * len(seats)
    lulls, restless = [], 0
    for seat, lull in zip(seats, before, strict=True):
        if (headway := ref.rules.headway(battle, seat)) is None:
            return
        lulls.append(lull := lull.after(headway))
        if seat is not None and lull.quiet >= RESTLESS:
            restless |= only(seat)
    ref.set(lulls=tuple(lulls), restless=restless)


class RunClocks(Step, frozen=True, tag="run_clocks"):
    def run(self, ref: Referee[Battle]) -> None:
        # A goal that this exchange has met comes first.
        if ref.playing_on or ref.rules.outcome(ref.battle) is None:
            run_clocks(ref)
