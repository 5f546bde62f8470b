"""The only ways to get from one encounter to the next."""

from math import isfinite

from msgspec.structs import replace

from farway.engine.ask import Answer, Choice, Decision, Roll
from farway.engine.battle import Battle
from farway.engine.encounter import Encounter
from farway.engine.errors import Illegal, Stale
from farway.engine.event import Event
from farway.engine.piece import TEXT_LIMIT
from farway.engine.referee import BeginExchange, Referee
from farway.engine.side import GM, Seat
from farway.engine.step import Command

Progress = tuple[Encounter, list[Event]]


def begin(battle: Battle, *, limit: int | None = None, ask_moot: bool = False) -> Progress:
    """Start a fight. With `limit`, it is a draw after that many exchanges."""
    nothing = (0,) * len(battle.sides)
    battle = replace(battle, contacts_made=nothing, last_id=max(battle.ships, default=0))
    start = Encounter(battle, (BeginExchange(),), asked=(*nothing, 0), limit=limit)
    ref: Referee[Battle] = Referee(start, ask_moot)
    battle.set_up(ref)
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


def _faces(roll: Roll, given: Answer) -> tuple[int, ...]:
    dice = roll.dice
    if isinstance(given, tuple) and len(given) == dice.count:
        for face in given:
            if type(face) is not int or not dice.low <= face <= dice.high:
                break
        else:
            return given  # type: ignore[return-value]
    raise Illegal(f"This roll needs {dice.count} whole numbers from {dice.low} to {dice.high}.")


def _choice(decision: Decision, given: Answer) -> Choice:
    if type(given) is int and 0 <= given < len(decision.choices):
        return decision.choices[given]
    if isinstance(given, str) and decision.nameable:
        if not 0 < len(given.strip()) <= TEXT_LIMIT:
            raise Illegal(f"A name needs 1 to {TEXT_LIMIT:,} characters.")
        return Choice("name", text=given.strip())
    if isinstance(given, tuple) and decision.bounds:
        if not all(type(n) is int or (type(n) is float and isfinite(n)) for n in given):
            raise Illegal("Every value must be a number.")
        return Choice("value", values=given)
    raise Illegal(f"That is not one of the {len(decision.choices)} choices.")
