"""Who sits where, whose question is whose, and the keys that prove it."""

import secrets
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Ask, Battle, Decision, Piece, Roll
from farway.engine.ids import paired
from farway.saves.record import Player, State, new_links
from farway.saves.remarks import unheard_by


class Badge(Struct, frozen=True):
    """What a key lets its holder be."""

    role: Literal["gm", "player", "guest", "watcher"]
    side: int | None = None
    player: Player | None = None


THE_GM = Badge("gm")


def same_key(given: str, true: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), true.encode())


def badge_for(key: str, state: State) -> Badge | None:
    for player in state.players:
        if same_key(key, player.key):
            return Badge("player", player.side, player)
    for side, links in enumerate(state.links):
        if same_key(key, links.join):
            return Badge("guest", side)
        if same_key(key, links.watch):
            return Badge("watcher", side)
    return None


def with_side(state: State, side: int, control: str) -> State:
    """With a new side. No key to an undone one that had its place opens it."""
    links = state.links
    if links:
        links = (*links[:side], new_links(links[0].join.partition(".")[0]), *links[side + 1 :])
    grown = side == len(state.control)
    return replace(
        state,
        control=(*state.control[:side], control, *state.control[side + 1 :]),
        links=links,
        epochs=(*state.epochs[:-1], 0, state.epochs[-1]) if grown else state.epochs,
        players=tuple(player for player in state.players if player.side != side),
        remarks=unheard_by(state.remarks, side),
    )


def in_charge(players: Sequence[Player], piece: Piece, crew: int | None = None) -> list[Player]:
    """Who speaks for a piece, or for one of its crew: the nearest seat that is taken."""
    ship = piece.flown_from()
    ours = [player for player in players if player.side == piece.side]
    aboard = [player for player in ours if player.ship == ship]
    if crew is not None and ship == piece.id:
        for station in (crew, None):
            if found := [player for player in aboard if player.crew == station]:
                return found
    return aboard or [player for player in ours if player.ship is None]


def asked_of(ask: Ask, battle: Battle) -> Piece | None:
    """The side's own piece that a question is for. An enemy missile's is for its target."""
    targets = [choice.target for choice in ask.choices] if isinstance(ask, Decision) else []
    pieces = map(battle.piece, (ask.piece, *targets))
    return next((piece for piece in pieces if piece and piece.side == ask.side), None)


def holders(ask: Ask, battle: Battle, state: State) -> list[Player]:
    """The players who may answer. If there are none, it falls to the GM."""
    if ask.side is None or state.control[ask.side] != "players" or not state.players:
        return []
    if isinstance(ask, Roll) and ask.thrower:
        ship, crew = battle.ships[ask.thrower[0]], ask.thrower[1]
        if ship.side == ask.side:  # The GM may have had it change sides since it fired.
            return in_charge(state.players, ship, crew)
    piece = asked_of(ask, battle)
    if piece is None:
        return [player for player in state.players if player.side == ask.side]
    return in_charge(state.players, piece, ask.crew)


def real_dice(player: Player | None, state: State) -> bool:
    """Whether a player, or with None the GM, types what they roll."""
    return (player.place if player else "") in state.real_dice


def real_dice_among(rollers: Sequence[Player], state: State) -> bool:
    """With no players, the dice are the GM's."""
    return any(real_dice(one, state) for one in rollers) if rollers else real_dice(None, state)


def with_dice(state: State, player: Player | None, real: bool) -> State:
    place = player.place if player else ""
    others = tuple(one for one in state.real_dice if one != place)
    return replace(state, real_dice=(*others, place) if real else others)


def following_the_crew(state: State, before: Battle, after: Battle) -> State:
    """Players keep their characters when a crew changes. One who loses theirs keeps the ship."""

    def moved(player: Player) -> Player:
        was, now = (getattr(one.ships.get(player.ship or 0), "crew", ()) for one in (before, after))
        if player.crew is None or was is now or player.crew >= len(was) or not now:
            return player
        place = paired(was, now)[player.crew]
        return player if place == player.crew else replace(player, crew=place)

    players = tuple(map(moved, state.players))
    if players == state.players:
        return state
    places = {old.place: new.place for old, new in zip(state.players, players, strict=True)}
    real = tuple(dict.fromkeys(places.get(one, one) for one in state.real_dice))
    return replace(state, players=players, real_dice=real)
