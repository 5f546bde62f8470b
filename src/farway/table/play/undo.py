"""The ways back: the GM's undo and redo, and the little that a player may take back."""

from bisect import bisect_right
from contextlib import suppress
from typing import Any, Literal

from msgspec.structs import replace

from farway import presentation
from farway.engine import GM, Illegal, Refused, Seat, Stale, view
from farway.saves.record import PEOPLE, Aside, Note, Player
from farway.table.play.timeline import Timeline
from farway.table.play.transaction import Transaction


def _known(game: Timeline, side: int, one: int, other: int) -> bool:
    """Whether a side saw or did anything between two steps."""
    first, last = sorted((one, other))
    return game.notes[first].told(side) != game.notes[last].told(side) or any(
        note.by == "person" and note.side == side and note.command is None
        for note in game.notes[first + 1 : last + 1]
    )


def seen_stepped_back(game: Timeline, seat: Seat) -> bool:
    """Whether anything that a seat knew of waits to be redone."""
    if seat is GM:
        return game.stepped_back
    return _known(game, seat, game.state.cursor, len(game.notes) - 1)


def _back_to(game: Timeline, step: int, *, everyone: bool = False) -> Transaction:
    """A side that knew nothing of the steps passed over is not told, even by its ids."""
    work, state = game.transaction(step), game.state
    epochs, taken_back = list(state.epochs), dict(state.taken_back)
    epochs[-1] += 1
    for side in range(len(state.control)):
        known = _known(game, side, step, state.cursor)
        asked = (
            len({one.asked[:-1][side : side + 1] for one in (work.encounter, game.encounter)}) > 1
        )
        epochs[side] += everyone or known or asked
        if known and step < state.cursor:
            taken_back[side] = taken_back.get(side, 0) + 1
    work.state = replace(work.state, epochs=tuple(epochs), taken_back=taken_back)
    return work


def _swap(game: Timeline, aside: Aside, left: Literal["undo", "redo", ""]) -> None:
    game.bring_back(aside, _back_to(game, aside.fork, everyone=True).state, left)


def _latest(game: Timeline, back_by: str, fork: int | None = None) -> Aside | None:
    found = (one for one in reversed(game.state.asides) if one.back_by == back_by)
    return next((one for one in found if fork in (None, one.fork)), None)


def bring_back(game: Timeline, number: int, epoch: int) -> None:
    aside = next((one for one in game.state.asides if one.number == number), None)
    if aside is None or epoch != game.state.epochs[-1]:
        raise Stale("That is no longer set aside.")
    _swap(game, aside, "")


def _last_entered(game: Timeline) -> str | None:
    """The roll whose real dice were last entered, of those that have yet to fall."""
    return next((ask for ask, faces in reversed(game.state.ready.items()) if faces), None)


def can_undo(game: Timeline) -> bool:
    steps = range(game.state.cursor, 0, -1)
    return bool(_last_entered(game)) or any(game.notes[step].by != "moot" for step in steps)


def undo(game: Timeline) -> None:
    """Go to just before the last thing that a person did or, failing that, to the start.

    Just before an overruling is the end of the play that it replaced.
    """
    if not can_undo(game):
        raise Illegal("There is nothing to undo.")
    if entered := _last_entered(game):
        game.change(ready={ask: faces for ask, faces in game.state.ready.items() if ask != entered})
        return
    notes, steps = game.notes, range(game.state.cursor, 0, -1)
    step = next((step for step in steps if notes[step].by == "person"), None)
    if step is None:
        step = next(step for step in reversed(steps) if notes[step].by != "moot")
    if overruled := _latest(game, "undo", step - 1):
        _swap(game, overruled, "redo")
    else:
        game.go_to(_back_to(game, step - 1))


def undo_step(game: Timeline) -> None:
    """Go to just before the last answer, roll or command, whoever gave it."""
    steps = range(game.state.cursor, 0, -1)
    step = next((step for step in steps if game.notes[step].by not in ("moot", "start")), None)
    if step is None:
        raise Illegal("There is nothing to undo.")
    game.go_to(_back_to(game, step - 1))


def can_redo(game: Timeline) -> bool:
    return game.stepped_back or _latest(game, "redo") is not None


def redo(game: Timeline) -> None:
    if not game.stepped_back:
        if (overruling := _latest(game, "redo")) is None:
            raise Illegal("There is nothing to redo.")
        _swap(game, overruling, "undo")
        return
    later = range(game.state.cursor + 2, len(game.notes))
    step = next((step for step in later if game.notes[step].by == "person"), len(game.notes))
    game.go_to(_back_to(game, step - 1))


def rewind(game: Timeline, line: int, epoch: int, command: dict[str, Any]) -> None:
    """Give a command as of just before the step that wrote a line of the GM's log."""
    step = bisect_right(game.notes, line, key=lambda note: note.logs[-1])
    if epoch != game.state.epochs[-1] or not 0 < step <= game.state.cursor:
        raise Stale("That line is no longer in the log.")
    work = _back_to(game, step - 1)
    work.give(Note("person", GM, command=command))
    work.run_on()
    game.commit(work, "undo")


def new_dice(game: Timeline) -> None:
    """The sides that are told are those that know of what may now fall otherwise."""
    state = game.state
    unaware = [s for s in range(game.sides) if game.stepped_back and not seen_stepped_back(game, s)]
    untold = state.new_dice_untold | ~sum(1 << game.reader(side) for side in unaware)
    game.change(dice_set=state.dice_set + 1, new_dice_untold=untold)


def _told(game: Timeline, step: int, seat: Seat) -> bool:
    return game.notes[step].told(seat) > game.notes[step - 1].told(seat)


def _no_secret(game: Timeline, step: int, seat: Seat) -> bool:
    """Whether the enemy's players know of a moot question's roll. They will see play go back.

    Nobody is told who detects them (F14), so a side is sure only of those who rolled against it.
    """
    note, control = game.notes[step], game.state.control
    players = {side for side in range(game.sides) if control[side] == "players"} - {note.side}
    if not players:
        return True
    before = game.looking_back(step - 1)
    ask = next(one for one in before.pending if one.id == note.ask)
    assert ask.side is not None
    battle = before.battle
    unaware = {
        side
        for side in players
        if side >= len(battle.sides)
        or (battle.hostile(ask.side, side) and not (seat is GM and battle.id_for(ask.piece, side)))
    }
    if not unaware:
        return True
    roll = presentation.roll(replace(view(before, ask.side), asks=()))
    return bool(roll and roll.target and unaware <= {one.side for one in roll.sums})


def reopenable(game: Timeline, seat: Seat) -> int | None:
    """The last moot question that was passed for a seat, unless play has since moved on.

    A side's answer rests only on steps that it saw, so the offer betrays no hidden ship. The
    exception is another side's player, whom a withdrawn answer would tell of the roll.
    """
    if seat is not GM and game.encounter.outcome:
        return None  # One player's tap must not take a result back from the whole table.
    reader = game.reader(seat)
    rolls = 0
    for step in range(game.state.cursor, 0, -1):
        note = game.notes[step]
        rolls += note.rolls_told >> reader & 1
        ours = note.side is not None and seat in (GM, note.side)
        if note.by == "moot" and ours and game.state.control[note.side or 0] in PEOPLE:
            return step if rolls <= 1 and _no_secret(game, step, seat) else None
        a_players = note.side is not None and game.state.control[note.side] == "players"
        if rolls > 1 or (note.by == "person" and (ours or a_players or _told(game, step, seat))):
            break
    return None


def rolls_since(game: Timeline, step: int, seat: Seat) -> int:
    """How many rolls a seat has seen finished, from that step on."""
    notes, reader = game.notes[step : game.state.cursor + 1], game.reader(seat)
    return sum(note.rolls_told >> reader & 1 for note in notes)


def reopen(game: Timeline, player: Player | None, seat: Seat) -> None:
    step = reopenable(game, seat)
    if step is None or (player and game.stepped_back):
        raise Stale("Play has moved on. The GM can undo.")
    work = _back_to(game, step - 1)
    for note in game.notes[step + 1 : game.state.cursor + 1]:
        if note.command is not None:  # An edit behind the screen must not be lost.
            with suppress(Refused):
                work.give(note)
    game.commit(work)


def unseen_answer(game: Timeline, player: Player) -> int | None:
    """The step of a player's last answer, if it is still a secret among those open with it."""
    if game.stepped_back:
        return None
    for step in range(game.state.cursor, 0, -1):
        note = game.notes[step]
        if not note.sealed:
            break
        if note.player == player.id and note.ask:
            others = (side for side in range(len(game.state.control)) if side != player.side)
            return None if any(_told(game, step, side) for side in others) else step
    return None


def take_back(game: Timeline, player: Player) -> None:
    """Withdraw one answer. Those that others gave after it stand, and they are not told.

    Nothing new has been asked since, so the questions keep their ids, and pages their menus.
    """
    step = unseen_answer(game, player)
    if step is None:
        raise Stale("That answer has been seen. The GM can undo it.")
    work = game.transaction(step - 1)
    work.state = game.state
    try:
        for note in game.notes[step + 1 :]:
            work.give(note)
    except Refused:
        raise Stale("Play has moved on. The GM can undo.") from None
    epochs = list(game.state.epochs)
    epochs[-1] += 1
    # Commands that are given again may have numbered the questions otherwise.
    epochs[player.side] += any(
        ask.side == player.side and ask not in work.encounter.pending
        for ask in game.encounter.pending
    )
    work.state = replace(work.state, epochs=tuple(epochs))
    game.unsaid[player.side] += _told(game, step, player.side)
    game.commit(work, "replayed")
