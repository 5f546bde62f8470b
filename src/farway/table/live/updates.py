"""What each page is sent. A side's messages are built from its own view and log alone."""

from typing import cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from farway import presentation
from farway.captains import LEVELS, level_played
from farway.engine import GM, Ask, Decision, Roll, Seat, Ship, view
from farway.presentation.memo import remembered
from farway.presentation.screen import Line, Prompt, Screen
from farway.presentation.telling import Teller
from farway.saves.record import PEOPLE, Aside, Player, State
from farway.table import wire
from farway.table.live import lobby
from farway.table.live.patches import patches
from farway.table.play import dice, seats, undo
from farway.table.play.timeline import Timeline
from farway.table.play.transaction import played_by_people


class Waiting(Struct, frozen=True):
    """An open question that people answer."""

    ask: Ask
    holders: list[Player]
    turn: wire.Turn
    """As the GM has it."""


def waiting(game: Timeline) -> list[Waiting]:
    found = []
    for ask in game.encounter.pending:
        if played_by_people(ask, game.state):
            holders = game.holders(ask)
            turn = wire.Turn(
                id=game.wire_id(ask.id, ask.side),
                mine=not holders,
                players=[holder.name for holder in holders],
                thrown=not game.awaited(ask),
                reading=dice.reading(ask.dice) if isinstance(ask, Roll) else None,
                entered=game.entered(ask),
                real_dice=seats.real_dice_among(holders, game.state),
            )
            found.append(Waiting(ask, holders, turn))
    return found


def screen(game: Timeline, seat: Seat) -> Screen:
    """A seat's screen has just the prompts that people answer, under their wire ids."""
    whole = game.screen(seat)
    asked = {ask.id: ask for ask in game.encounter.pending if played_by_people(ask, game.state)}
    prompts = [_sent(game, seat, p, asked[p.id]) for p in whole.prompts if p.id in asked]
    return replace(whole, prompts=tuple(prompts))


@remembered
def changes(old: Screen, new: Screen) -> list[wire.Patch]:
    """The seats of a side share them, so they are found and encoded once."""
    found = list(patches(old, new))
    return cast("list[wire.Patch]", msgspec.Raw(msgspec.json.encode(found))) if found else []


def whole_prompt(game: Timeline, seat: Seat, wire_id: str) -> Prompt:
    ask, known = game.open_ask(wire_id, seat), view(game.encounter, seat)
    prompt = presentation.prompt(known, next(seen for seen in known.asks if seen.id == ask.id))
    return _sent(game, seat, prompt, ask)


def _sent(game: Timeline, seat: Seat, prompt: Prompt, ask: Ask) -> Prompt:
    options = [
        opt for opt in prompt.options if seat is GM or not game.skips_a_player(ask, opt.answer)
    ]
    return replace(prompt, id=game.wire_id(prompt.id, prompt.side), options=tuple(options))


def log_page(
    game: Timeline, seat: Seat, start: int, end: int, teller: Teller, *, fresh: bool = False
) -> wire.LogPage:
    rows = game.lines(seat, start, end)
    # Lines are saved as JSON, and go out as they are.
    entries = [wire.LogEntry(cast("Line", msgspec.Raw(line)), why) for line, why in rows]
    retold, told = teller.more(msgspec.json.decode(line, type=Line) for line, _ in rows)
    return wire.LogPage(start, entries, told, retold, fresh)


def standing(
    game: Timeline, badge: seats.Badge, seat: Seat, asked: list[Waiting], desk: wire.Desk | None
) -> wire.Update:
    """Make an update that lacks only its screen and log."""
    player, state = badge.player, game.state
    turns = [
        one.turn if desk else replace(one.turn, mine=player in one.holders)
        for one in asked
        if seat in (GM, one.ask.side)
    ]
    playing = player and state.control[player.side] == "players" and not game.stepped_back
    moot = undo.reopenable(game, seat) if playing or badge.role == "gm" else None
    return wire.Update(
        you=_you(game, badge, seat),
        turns=turns,
        can_take_back=bool(player and playing and undo.unseen_answer(game, player)),
        can_reopen=bool(moot),
        reopens_finished=bool(moot and undo.rolls_since(game, moot, seat)),
        stepped_back=game.stepped_back if desk else undo.seen_stepped_back(game, seat),
        undone=0 if seat is GM else state.taken_back.get(seat, 0),
        started=state.started,
        desk=desk,
    )


def _you(game: Timeline, badge: seats.Badge, seat: Seat) -> wire.You:
    player, battle = badge.player, game.encounter.battle
    if player is None:
        if badge.role != "gm":
            return wire.You("watcher", seat)
        held = _stations_held(game, None, seat)
        return wire.You("gm", seat, seats.real_dice(None, game.state), speaks_for=held)
    near = [
        ship
        for ship in battle.ships.values()
        if ship.side == seat and player.ship in (None, ship.flown_from())
    ]
    commands = [s.id_for(seat) for s in near if player in seats.in_charge(game.state.players, s)]
    ship = None if player.ship is None else battle.id_for(player.ship, seat)
    real_dice = seats.real_dice(player, game.state)
    idle = lobby.idle(game, player.side, player.ship, player.crew)
    if not idle and player.ship is None and any(ship.in_play for ship in near):
        idle = lobby.left_out(game, player.side)
    held = _stations_held(game, player, seat)
    orders = enumerate(game.screen(seat).standing)
    own = tuple(n for n, order in orders if game.may_command(player, order.offers[0].command))
    return wire.You(
        "player", seat, real_dice, player.name, ship, tuple(commands), idle, player.crew, held, own,
        _pictures_held(game.state, player, near),
    )  # fmt: skip


def _pictures_held(
    state: State, player: Player, ships: list[Ship]
) -> tuple[tuple[int, int | None], ...]:
    return tuple(
        (ship.id_for(player.side), crew)
        for ship in ships
        if ship.crewed and state.control[player.side] == "players"
        for crew in (None, *range(len(ship.characters())))
        if player in seats.in_charge(state.players, ship, crew)
    )


def _stations_held(game: Timeline, player: Player | None, seat: Seat) -> tuple[int, ...]:
    stations = game.screen(seat).stations
    if not stations or not played_by_people(ask := game.encounter.pending[0], game.state):
        return ()
    holders = {post.crew: game.holders(replace(ask, crew=post.crew)) for post in stations}
    return tuple(crew for crew, held in holders.items() if (player in held if player else not held))


def desk(
    game: Timeline,
    asked: list[Waiting],
    present: list[seats.Badge],
    claims: dict[str, str],
    trouble: str,
) -> wire.Desk:
    state, battle, pending = game.state, game.encounter.battle, game.encounter.pending
    waited = {holder.id for one in asked if not one.turn.thrown for holder in one.holders}
    here = {badge.player.id for badge in present if badge.player}
    busy = {a.side for a in pending if isinstance(a, Decision) and not played_by_people(a, state)}
    controls = []
    for side, control in enumerate(state.control[: game.sides]):
        level = battle.sides[side].control if control in PEOPLE else control
        watchers = present.count(seats.Badge("watcher", side))
        controls.append(wire.SideControl(control, level_played(level), state.links[side], watchers))
    seated = {
        p.id: wire.Seated(
            p.id, p.name, p.side, lobby.place_of(game, p), p.id in here, p.id in waited
        )
        for p in state.players
        if p.side < game.sides
    }
    return wire.Desk(
        encounter=game.id,
        step=state.cursor,
        epoch=state.epochs[-1],
        can_undo=undo.can_undo(game),
        can_redo=undo.can_redo(game),
        asides=[
            wire.SetAside(aside.number, _parting(aside, battle.round_word), aside.last_line)
            for aside in reversed(state.asides)
        ],
        paused=state.paused,
        pace=state.pace,
        trouble=trouble,
        busy=sorted(busy),
        your_move=any(one.turn.mine and not one.turn.thrown for one in asked),
        sides=controls,
        levels=list(LEVELS),
        players=list(seated.values()),
        claims=[wire.Claimed(key, seated[who]) for key, who in claims.items() if who in seated],
    )


def _parting(aside: Aside, round_word: str) -> str:
    return f"From {round_word} {aside.exchange}" if aside.exchange else "From the start"
