"""The only ways to get from one encounter to the next."""

from math import isfinite
from typing import Literal, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from farway.engine.ask import FATE_DICE, Answer, Ask, Choice, Decision, Roll, Several, Valued
from farway.engine.battle import Battle
from farway.engine.encounter import Encounter
from farway.engine.errors import NO_SUCH_COMMAND, Illegal, Stale
from farway.engine.event import Abandoned, Event
from farway.engine.piece import TEXT_LIMIT
from farway.engine.referee import BeginExchange, EndExchange, Judge, Referee
from farway.engine.side import EVERYONE, GM, Seat
from farway.engine.step import Command
from farway.engine.text import without_controls

Progress = tuple[Encounter, list[Event]]


class Asked(Struct, frozen=True):
    """What a save keeps of an open question."""

    id: str
    side: int | None
    piece: int
    kind: Literal["decision", "roll"]

    @classmethod
    def of(cls, ask: Ask) -> Self:
        return cls(ask.id, ask.side, ask.piece, "roll" if isinstance(ask, Roll) else "decision")


def begin(battle: Battle, *, limit: int | None = None, ask_moot: bool = False) -> Progress:
    """Start a fight. With `limit`, it is a draw after that many exchanges."""
    nothing = (0,) * len(battle.sides)
    battle = replace(battle, contacts_made=nothing, last_id=max(battle.roster(), default=0))
    start = Encounter(battle, (BeginExchange(),), asked=(*nothing, 0), limit=limit)
    ref: Referee[Battle] = Referee(start, ask_moot)
    ref.rules.set_up(ref)
    return ref.settle()


def answer(
    encounter: Encounter, ask_id: str, given: Answer, seat: Seat = GM, *, ask_moot: bool = False
) -> Progress:
    """Answer an open decision or roll. With `ask_moot`, moot decisions are asked like others."""
    ref: Referee[Battle] = Referee(encounter, ask_moot)
    for index, ask in enumerate(ref.pending):
        # Another side's question gets the same refusal as none, so ids cannot be probed.
        if ask.id == ask_id and (seat is None or seat == ask.side):
            del ref.pending[index]
            step = ref.askers.pop(index)
            if isinstance(ask, Roll):
                step.rolled(ref, _faces(ask, given))
            else:
                step.chosen(ref, _choice(ask, given))
            return ref.settle()
    raise Stale("The fight is over." if encounter.outcome else "That is no longer being asked.")


def command(
    encounter: Encounter, given: Command, seat: Seat = GM, *, ask_moot: bool = False
) -> Progress:
    """Do something out of turn. A side names its ship by the id in its own view."""
    if not encounter.battle.takes(type(given)):
        raise Illegal(NO_SUCH_COMMAND)
    if encounter.outcome and not given.after_the_end:
        raise Illegal("The fight is over.")
    if seat is not None:
        if given.gm_only:
            raise Illegal("Only the GM can do that.")
        own = {s.id_for(seat): s.id for s in encounter.battle.ships.values() if s.side == seat}
        if given.ship not in own:
            raise Illegal("That is not one of your ships.")
        given = replace(given, ship=own[given.ship])
    ref: Referee[Battle] = Referee(encounter, ask_moot)
    ref.withdraw()
    given.apply(ref)
    return ref.settle()


def resume(saved: Encounter, asked: tuple[Asked, ...]) -> Encounter:
    """Run the steps that were waiting, so that they ask again under today's rules.

    A step that puts the same kind of question to the same piece keeps its id. With no agenda,
    the fight goes on from the next exchange.
    """
    ref: Referee[Battle] = Referee(saved, ask_moot=True)
    if saved.agenda:
        ref.withdraw()
    else:
        ref.askers = []
        ref.then(EndExchange(), Judge(), BeginExchange())
        ref.rules.abandon_exchange(ref)
        if not saved.outcome:
            ref.tell(Abandoned(EVERYONE))
            ref.review()
    now, events = ref.settle()
    pending, before = list(now.pending), list(zip(saved.askers, asked, strict=False))
    for place, ask in enumerate(pending):
        for step, old in before:
            if step == now.askers[place] and replace(old, id=ask.id) == Asked.of(ask):
                pending[place] = replace(ask, id=old.id)
                before.remove((step, old))
                break
    counts = saved.asked if {a.id for a in pending} <= {a.id for a in asked} else now.asked
    return replace(now, pending=tuple(pending), asked=counts, untold=tuple(events))


def _faces(roll: Roll, given: Answer) -> tuple[int, ...]:
    dice = roll.dice
    if isinstance(given, tuple) and len(given) == dice.count:
        for face in given:
            if type(face) is not int or not dice.low <= face <= dice.high:
                break
        else:
            return given  # type: ignore[return-value]
    match given:  # Of real Fate dice, only the total may be known.
        case (total,) if dice == FATE_DICE and type(total) is int and abs(total) <= dice.count:
            return (total,)
    raise Illegal(f"This roll needs {dice.count} whole numbers from {dice.low} to {dice.high}.")


def _choice(decision: Decision[Choice], given: Answer) -> Choice:
    if type(given) is int and 0 <= given < len(decision.choices):
        return decision.choices[given]
    match (0, given) if isinstance(given, str) else given:
        case (int(index), str(name)) if decision.nameable:
            if not 0 < len(name := without_controls(name).strip()) <= TEXT_LIMIT:
                raise Illegal(f"A name needs 1 to {TEXT_LIMIT:,} characters.")
            return replace(_choice(decision, index), name=name)
    if isinstance(given, tuple) and decision.several and 0 < len(given) == len(set(given)):
        if all(type(index) is int for index in given):
            return Several(choices=tuple([_choice(decision, int(index)) for index in given]))
    elif isinstance(given, tuple) and decision.bounds:
        if not all(type(n) is int or (type(n) is float and isfinite(n)) for n in given):
            raise Illegal("Every value must be a number.")
        return Valued(values=cast("tuple[float, ...]", given))
    raise Illegal(f"That is not one of the {len(decision.choices)} choices.")
