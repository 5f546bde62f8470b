"""The course of a contest: the dice, invokes back and forth, and the result."""

from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from farway.engine import FATE_DICE, Illegal, Referee, Several, Step
from farway.systems.fate.rules.attack import blow, is_fatal
from farway.systems.fate.rules.costs import pay_for, ticked
from farway.systems.fate.rules.events import Settled
from farway.systems.fate.rules.interface import kind_of, rules_of
from farway.systems.fate.rules.invokes import (
    BONUS,
    affordable,
    bonuses,
    could_matter,
    invoke,
    may_offer,
)
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import InvokeChoice
from farway.systems.fate.state.contest import Contest

ACCEPT: Final = InvokeChoice("accept")
KEEP_SHIFT: Final = InvokeChoice("keep_shift")
TRADE_SHIFT: Final = InvokeChoice("trade_shift")


def open_contest(ref: Referee[FateBattle], contest: Contest) -> None:
    ref.battle = replace(ref.battle, contest=contest)
    ref.agenda += _AFTER_THE_DICE
    for roller in contest.rollers[::-1]:
        if roller.dice is None:
            ref.agenda.append(Throw(roller.piece))


class Throw(Step, frozen=True, tag="throw"):
    at_once = True

    piece: int

    def run(self, ref: Referee[FateBattle]) -> None:
        contest = ref.battle.contest
        if contest and (index := contest.index_of(self.piece)) is not None:
            roller = contest.rollers[index]
            if roller.ruled:
                return
            knows = (contest.seen_by & roller.seen_by) >> roller.side & 1
            side = roller.side if knows else None
            # Ordnance rolls for itself, but its dice are thrown by whoever fired it.
            crew = roller.crew if roller.piece == roller.ship else None
            shot = ref.battle.ordnance.get(self.piece)
            thrower = (shot.launcher, shot.gunner) if shot and shot.launcher else None
            ref.roll(self, side, self.piece, contest.choice.act, FATE_DICE, crew, thrower)

    def rolled(self, ref: Referee[FateBattle], faces: tuple[int, ...]) -> None:
        contest, index = _in_hand(ref, self.piece)
        roller = contest.rollers[index]
        for stunt in ticked(ref.battle, roller) if roller.tickable and not roller.thrown else ():
            settle = max(n for n, step in enumerate(ref.agenda) if isinstance(step, Settle))
            pay_for(ref, roller.ship, roller.crew, stunt, later=len(ref.agenda) - settle)
        roller = replace(roller, dice=faces, thrown=True)
        ref.battle = replace(ref.battle, contest=contest.with_roller(index, roller))


class Invoke(Step, frozen=True, tag="invoke"):
    waiting: tuple[int, ...] | None = None
    """The pieces that have yet to pass. At first it is all, the one that is behind first."""

    def _waiting(self, contest: Contest) -> tuple[int, ...]:
        if self.waiting is not None:
            return self.waiting
        if len(contest.rollers) == 1:
            return (contest.rollers[0].piece,) if contest.rollers[0].ship else ()
        behind_first = sorted(contest.rollers, key=attrgetter("total"))
        return tuple([roller.piece for roller in behind_first if roller.ship])

    def run(self, ref: Referee[FateBattle]) -> None:
        battle, contest = ref.battle, ref.battle.contest
        if contest is None or contest.ruling is not None:
            return
        waiting = self._waiting(contest)
        for place, piece in enumerate(waiting):
            index = contest.index_of(piece)
            if index is None:
                continue
            roller = contest.rollers[index]
            knows = (contest.seen_by & roller.seen_by) >> roller.side & 1
            if roller.ruled or not knows or not battle.ships[roller.ship].takes_turns:
                continue
            ways = bonuses(battle, contest, index)
            most = ways and len(affordable(battle, roller, ways))
            moot = not (most and could_matter(battle, contest, index, most))
            moot = moot and not _crewmates_could_save(battle, contest, index, most or 0)
            if moot and not (ref.ask_moot and (ways or may_offer(battle, roller))):
                continue
            # Saying so now spares the attacker a question of its own.
            trading = index == 0 and not moot and _trade(battle, contest) is None
            passes = (KEEP_SHIFT, TRADE_SHIFT) if trading else (ACCEPT,)
            rerolls = [replace(way, act="reroll") for way in dict.fromkeys(ways) if roller.dice]
            ref.decide(
                Invoke(waiting[place:]), roller.side, roller.ship, "invoke",
                (*passes, *ways, *rerolls), roller.crew, moot=moot, several=True,
            )  # fmt: skip
            return

    def chosen(self, ref: Referee[FateBattle], choice: InvokeChoice | Several) -> None:
        """After a single invoke the roller is asked again. Several are all that it wants."""
        assert self.waiting
        piece, picks = self.waiting[0], choice.choices if isinstance(choice, Several) else (choice,)
        if isinstance(choice, Several) and any(pick.act != "bonus" for pick in picks):
            raise Illegal(f"Only invokes for +{BONUS} can be taken together.")
        contest, index = _in_hand(ref, piece)
        if picks[0].act not in ("bonus", "reroll"):
            if choice != ACCEPT:
                ref.set(contest=replace(contest, trade=choice == TRADE_SHIFT))
            if self.waiting[1:]:
                ref.then(Invoke(self.waiting[1:]))
            return
        for pick in picks:
            invoke(ref, *_in_hand(ref, piece), pick)
        seen_by = contest.rollers[index].seen_by
        may_reply = [
            roller.piece
            for roller in contest.rollers
            if roller.ship and roller.piece not in self.waiting and seen_by >> roller.side & 1
        ]
        ref.then(Invoke((*self.waiting[isinstance(choice, Several) :], *may_reply)))
        if choice.act == "reroll":
            ref.then(Throw(piece))


class Settle(Step, frozen=True, tag="settle"):
    def run(self, ref: Referee[FateBattle]) -> None:
        contest = ref.battle.contest
        if contest is None:
            return
        trade = _trade(ref.battle, contest) if contest.trade is None else contest.trade
        if trade is None:
            actor = contest.actor
            ref.decide(self, actor.side, actor.ship, "style", (KEEP_SHIFT, TRADE_SHIFT), actor.crew)
        else:
            self._finish(ref, trade)

    def chosen(self, ref: Referee[FateBattle], choice: InvokeChoice) -> None:
        self._finish(ref, choice == TRADE_SHIFT)

    def _finish(self, ref: Referee[FateBattle], trade: bool) -> None:
        contest = ref.battle.contest
        assert contest
        if trade:
            contest = replace(contest, trade=True)
            ref.battle = replace(ref.battle, contest=contest)
        ref.tell(Settled(contest.seen_by, ref.battle))
        ref.battle = replace(ref.battle, contest=None)
        rules_of(ref.battle).learn_from(ref, contest)
        kind_of(ref.battle, contest.choice.act).finish(ref, contest)


_AFTER_THE_DICE: Final = (Settle(), Invoke())


def _crewmates_could_save(battle: FateBattle, contest: Contest, index: int, invokes: int) -> bool:
    """Whether a defender's ship is about to be lost, and offered points might change that (F5)."""
    roller = contest.rollers[index]
    if not (index and contest.stakes and (mates := may_offer(battle, roller))):
        return False
    harm = blow(contest.shifts(), contest.stakes).harm
    more = len({*mates} - {*roller.offered})
    fatal = more > 0 and is_fatal(battle, contest, roller.side, harm)
    return fatal and could_matter(battle, contest, index, invokes + more)


def _trade(battle: FateBattle, contest: Contest) -> bool | None:
    return kind_of(battle, contest.choice.act).trade(battle, contest)


def _in_hand(ref: Referee[FateBattle], piece: int) -> tuple[Contest, int]:
    contest = ref.battle.contest
    assert contest
    index = contest.index_of(piece)
    assert index is not None
    return contest, index
