"""What happens with no person's help: captains' choices, and dice that wait for no one."""

from collections.abc import Callable
from functools import partial

import msgspec
from msgspec import Struct

from farway.captains import Intent, captain_for
from farway.engine import GM, NOBODY, Ask, Decision, view
from farway.saves.record import Note
from farway.table.play import dice
from farway.table.play.timeline import Timeline
from farway.table.play.transaction import played_by_people


class Upcoming(Struct, frozen=True):
    decision: Decision | None
    """A captain's. None is a fall of the dice."""
    unseen_by: frozenset[int]
    """The sides that must not learn that there was any such step."""


def upcoming(game: Timeline) -> Upcoming | None:
    state, pending = game.state, game.encounter.pending
    if not pending or state.paused or game.stepped_back:
        return None
    if not state.started and not _betrays_a_ship(game):
        return None
    theirs = [
        Upcoming(ask, _unseen_by(game, ask))
        for ask in pending
        if isinstance(ask, Decision) and not played_by_people(ask, state)
    ]
    if theirs:
        return max(theirs, key=lambda step: len(step.unseen_by))
    if any(game.awaited(ask) for ask in pending):
        return None
    return Upcoming(None, frozenset.intersection(*(_unseen_by(game, ask) for ask in pending)))


def _betrays_a_ship(game: Timeline) -> bool:
    """Whether a hidden ship's roll keeps the opening prompt from a seated player (F14).

    A side that sees no enemy knows already that one is hidden.
    """
    battle, pending = game.encounter.battle, game.encounter.pending
    return any(
        all(side in _unseen_by(game, ask) for ask in pending)
        and any(battle.id_for(ask.piece, side) == NOBODY for ask in pending)
        and any(battle.hostile(side, one.side) and one.id_for(side) for one in battle.fighting())
        and game.screen(GM).roll is not None
        for side in {player.side for player in game.state.players}
    )


def _unseen_by(game: Timeline, ask: Ask) -> frozenset[int]:
    battle = game.encounter.battle
    return frozenset(
        side
        for side in range(len(battle.sides))
        if ask.side is None or (side != ask.side and battle.id_for(ask.piece, side) == NOBODY)
    )


def thought(game: Timeline, decision: Decision, level: str = "") -> Callable[[], Intent]:
    """A captain's thinking, ready to run. It holds only immutable values, so any thread may."""
    battle = game.encounter.battle
    seen = view(game.encounter, decision.side)
    own = next(ask for ask in seen.asks if ask.id == decision.id)
    assert isinstance(own, Decision)
    name = dice.draw_name(battle, decision)
    whim = dice.generator(
        f"whim|{game.state.seed}", battle.exchange, name, game.transaction().drawn()
    )
    captain = captain_for(battle.system, level or game.state.control[decision.side])
    return partial(captain, seen, own, whim)


def obey(game: Timeline, decision: Decision, intent: Intent) -> None:
    battle = game.encounter.battle
    piece = battle.piece(decision.piece)
    reason = "" if intent.routine else intent.reason
    note = Note(
        "captain",
        decision.side,
        ask=decision.id,
        given=intent.answer,
        command=msgspec.to_builtins(intent.command),
        draws=(dice.draw_name(battle, decision),),
        why=f"{intent.speaker or piece.name}: {reason}" if piece and reason else reason,
        deferred=intent.deferred,
    )
    game.give(note)


def roll_dice(game: Timeline) -> None:
    work = game.transaction()
    work.roll_dice(Note("dice"))
    work.run_on()
    game.commit(work)
