"""What each request of play does, and how any request is refused."""

import logging
from functools import cache
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from farway import presentation
from farway.captains import LEVELS
from farway.engine import Command, Illegal, Refused, view
from farway.engine.misfits import misfit
from farway.engine.text import without_controls
from farway.errors import TableError
from farway.presentation.telling import Teller
from farway.saves.codec import kinds_of
from farway.saves.record import PEOPLE, new_key
from farway.scenario import ScenarioError
from farway.table import wire
from farway.table.live import lobby, seating, updates
from farway.table.live.room import LOG_TAIL, Visitor
from farway.table.play import seats, undo

FAULT: Final = "Farway has hit a fault of its own. Its terminal or console has the details."


def refusal(request_id: str, error: Exception) -> wire.Reply:
    """The reply for an error. One that is Farway's own fault is logged, and not described."""
    if isinstance(error, ScenarioError):
        faults = tuple(wire.Fault(line, str(cause), str(fix)) for line, cause, fix in error.faults)
        return wire.Reply(request_id, refused="The scenario has faults.", faults=faults)
    if isinstance(error, Refused | TableError | msgspec.DecodeError):
        said = misfit(error) if isinstance(error, msgspec.DecodeError) else str(error)
        return wire.Reply(request_id, refused=without_controls(said))
    logging.getLogger("farway").error("A request failed", exc_info=error)
    return wire.Reply(request_id, refused=FAULT)


def serve(visitor: Visitor, request: wire.Request[Any]) -> object:
    """Do what a page's link allows it to ask, and give the reply's value."""
    game, seat = visitor.room.game, visitor.seat
    match request:
        case wire.Older():
            end = min(request.before, game.log_length(seat))
            start = max(0, end - LOG_TAIL)
            return updates.log_page(game, seat, start, end, Teller(start))
        case wire.Seats() if seat is not None:
            you = visitor.badge.player
            return replace(lobby.lobby_for(game, seat), you=you.id if you else "")
        case wire.FillIn():
            return updates.whole_prompt(game, seat, request.ask)
        case wire.Look(peek=peek):
            if peek.ask:
                peek = replace(peek, ask=game.open_ask(peek.ask, seat).id)
            return presentation.preview(view(game.encounter, seat), peek)
        case wire.Give() | wire.Rewind() if request.command.get("type") in _trusted():
            raise Illegal("A page cannot add a sheet that has not been checked.")
    return _once(visitor, request)


@cache
def _trusted() -> list[object]:
    return [kind.__struct_config__.tag for kind in kinds_of(Command) if kind.trusted]


def _once(visitor: Visitor, request: wire.Request[Any]) -> str | None:
    room, key = visitor.room, None
    if isinstance(request, wire.Sit):
        key = seating.sit(visitor, request)
    elif request.id and (visitor.key, request.id) in room.done:
        return None
    elif request.roles == ("gm",):
        _run(visitor, request)
    else:
        _play(visitor, request)
    room.done.append((visitor.key, request.id))
    room.trouble = ""
    room.changed()
    return key


def _play(visitor: Visitor, request: wire.Request[Any]) -> None:
    game, player = visitor.room.game, visitor.badge.player
    match request:
        case wire.Choose():
            game.answer(player, request.ask, request.value, request.words)
        case wire.Say():
            if request.ship is not None and not player and visitor.seat is not None:
                raise Illegal("To speak as a ship, go back to seeing everything.")
            game.say(player, request.text, request.ship, request.to)
        case wire.Throw():
            game.roll(player, request.ask, request.number)
        case wire.Give() if player:
            visitor.room.motions.move(player, request.command)
        case wire.Give():
            game.command(None, visitor.seat, request.command)
        case wire.Vote():
            visitor.room.motions.vote(player, request.motion, request.agrees, request.term)
        case wire.SetDice():
            game.change(real_dice=seats.with_dice(game.state, player, request.real).real_dice)
        case wire.Claim():
            seating.claim(visitor, request.player)
        case wire.Leave() if player:
            seating.unseat(visitor.room, player.id, seating.LEFT)
        case _ if player and game.state.control[player.side] != "players":
            raise Illegal("The GM has taken over your side.")
        case wire.Reopen():
            undo.reopen(game, player, visitor.seat)
        case wire.TakeBack() if player:
            undo.take_back(game, player)


def _run(visitor: Visitor, request: wire.Request[Any]) -> None:
    game = visitor.room.game
    state = game.state
    if (getattr(request, "side", None) or 0) >= game.sides:
        raise Illegal("There is no such side.")
    match request:
        case wire.Undo():
            undo.undo(game)
        case wire.Redo():
            undo.redo(game)
        case wire.Rewind():
            undo.rewind(game, request.line, request.epoch, request.command)
        case wire.BringBack():
            undo.bring_back(game, request.aside, request.epoch)
        case wire.StrikeOut():
            game.strike_out(request.remark)
        case wire.NewDice():
            undo.new_dice(game)
        case wire.Pause():
            game.change(paused=True)
        case wire.GoOn():
            work = game.transaction()
            work.state = replace(state, started=True, paused=False)
            work.run_on()
            game.commit(work)
        case wire.SetPace():
            game.change(pace=request.pace)
        case wire.SetControl():
            if request.control not in (*PEOPLE, *LEVELS):
                raise Illegal(f"A side is played by one of: {', '.join((*PEOPLE, *LEVELS))}.")
            control = list(state.control)
            control[request.side] = request.control
            game.change(control=tuple(control))
        case wire.SetEyes():
            visitor.seat = request.side
        case wire.Unseat():
            seating.unseat(visitor.room, request.player, seating.FREED)
        case wire.Grant():
            seating.grant(visitor.room, request)
        case wire.Revoke():
            links = list(state.links)
            links[request.side] = replace(links[request.side], **{request.link: new_key(game.id)})
            game.change(links=tuple(links))
            visitor.room.check_keys()
