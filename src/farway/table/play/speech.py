"""Who speaks, and who hears (G18)."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from farway.engine import GM, Battle, Decision, Event, Illegal, Seat, Ship, among
from farway.engine.ask import Deed
from farway.engine.text import without_controls
from farway.saves.record import Given, Heard, Note, Player, Remark, State

LIMIT: Final = 500
"""Remarks for each side and for the GM, as the state is written whole at every step."""


def speaker(player: Player | None, ship: Ship | None, crew: int | None) -> Heard:
    """Name the character who speaks, or else the player, the ship or the GM."""
    people = ship.characters() if ship else ()
    if player and len(people) == 1:  # The ship's seat is its only character's.
        crew = 0
    name = people[crew].name if crew is not None and crew < len(people) else ""
    name = name or (player.name if player else ship.name if ship else "The GM")
    return Heard(GM, 0, name, player.side if player else ship.side if ship else None)


def _as_known(voice: Heard, ship: Ship | None, battle: Battle, seat: Seat, after: int) -> Heard:
    """A speaker is named to another side only if it knows their ship by name."""
    heard = replace(voice, seat=seat, after=after)
    if seat is GM or voice.side in (None, seat):
        return heard
    if ship is None:
        known = among(seat, battle.aware_of(voice.side or 0))
    else:
        known = among(seat, ship.watched_by()) and ship.name_for(seat) == ship.name
    return heard if known else replace(heard, speaker="An unknown voice", side=None)


def with_remark(
    state: State,
    battle: Battle,
    last: Note,
    text: str,
    voice: Heard,
    ship: Ship | None,
    sides: Iterable[int],
    manner: str = "",
    deed: Deed | None = None,
) -> State:
    """Add what the GM and these sides hear after the `last` step."""
    if not (text := " ".join(without_controls(text).split())):
        raise Illegal("There is nothing to say.")
    if sum(remark.heard[0].side == voice.side for remark in state.remarks) >= LIMIT:
        raise Illegal(f"A side can say {LIMIT} things in a fight. The GM can strike some out.")
    heard = tuple(_as_known(voice, ship, battle, seat, last.told(seat)) for seat in (GM, *sides))
    remark = Remark(secrets.token_hex(6), text, heard, manner, deed)
    return replace(state, remarks=(*state.remarks, remark))


def deed_of(battle: Battle, ask: Decision, given: Given) -> Deed:
    chosen = type(given) is int and 0 <= given < len(ask.choices)
    act = ask.choices[given].act if isinstance(given, int) and chosen else ""
    return Deed(battle.exchange, ask.piece, ask.crew, ask.topic, act)


def superseded(state: State, deed: Deed) -> State:
    """Words that went with an order do not go with another that is given in its place."""
    remarks = [
        replace(remark, deed=None)
        if remark.deed and replace(remark.deed, act=deed.act) == deed
        else remark
        for remark in state.remarks
    ]
    return replace(state, remarks=tuple(remarks))


def overheard(
    remark: Remark, before: Battle, events: Sequence[Event], told: Mapping[Seat, int]
) -> Remark:
    """Pass a remark on to those who see its order in these events, ahead of the events' lines."""
    if (deed := remark.deed) is None:
        return remark
    ship = before.ships.get(deed.ship)
    if ship is None or deed.exchange != before.exchange:
        return replace(remark, deed=None)
    shown = next((event for event in events if event.carries_out(deed)), None)
    if shown is None:
        return remark
    seeing, knowing = shown.seen_by & ship.watched_by(), [heard.seat for heard in remark.heard]
    more = [
        _as_known(remark.heard[0], ship, before, seat, after)
        for seat, after in told.items()
        if seat not in knowing and among(seat, seeing)
    ]
    return replace(remark, heard=(*remark.heard, *more), deed=None)
