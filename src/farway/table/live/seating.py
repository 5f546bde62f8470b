"""Taking, changing, leaving and reclaiming a seat."""

import secrets

from msgspec.structs import replace

from farway.engine import Illegal, Stale
from farway.engine.text import without_controls
from farway.saves.record import Player, new_key
from farway.table import wire
from farway.table.live.lobby import lobby_for
from farway.table.live.room import Claim, Room, Visitor
from farway.table.play import seats

FREED = "The GM has freed your seat."
LEFT = "You have left your seat."
MOVED = "The GM has moved your seat to another phone."


def sit(visitor: Visitor, request: wire.Sit) -> str:
    """Gives the seat's key. A player who moves keeps their key, and brings their real dice."""
    game, side, before = visitor.room.game, visitor.badge.side, visitor.badge.player
    assert side is not None
    wanted, lobby = (request.ship, request.crew), lobby_for(game, side)
    place = next((one for one in lobby.places if (one.ship, one.crew) == wanted), None)
    if place is None:
        raise Illegal("There is no such seat.")
    ships = game.encounter.battle.ships.values()
    ship = next((s.id for s in ships if s.side == side and s.id_for(side) == place.ship), None)
    who, key = (before.id, before.key) if before else (secrets.token_hex(4), new_key(game.id))
    player = Player(
        who, key, without_controls(request.name).strip() or place.label, side, ship, place.crew
    )
    others = [one for one in game.state.players if one != before]
    # A ship or a side may be shared. A character has one player.
    if place.crew is not None and any(one.place == player.place for one in others):
        raise Illegal(f"{place.taken_by} has that seat. The GM can free it.")
    state = game.state
    real = before is not None and seats.real_dice(before, state)
    # Those who share a seat share its dice. An empty one keeps nothing of its last player's.
    if real or all(one.place != player.place for one in others):
        state = seats.with_dice(state, player, real)
    game.change(players=(*others, player), real_dice=state.real_dice)
    visitor.claim = None
    visitor.room.check_keys()
    return key


def unseat(room: Room, leaver: str, reason: str) -> None:
    room.game.change(players=tuple(one for one in room.game.state.players if one.id != leaver))
    room.check_keys(wire.Farewell(reason, "seat"))


def claim(visitor: Visitor, player: str) -> None:
    players = visitor.room.game.state.players
    if not any(one.id == player and one.side == visitor.badge.side for one in players):
        raise Stale("That seat is free now. Take it.")
    visitor.claim = Claim(secrets.token_hex(4), player)


def grant(room: Room, request: wire.Grant) -> None:
    """The seat gets a new key, so that a lost phone no longer opens it."""
    players, wanted = room.game.state.players, room.claims().get(request.claim)
    if not any(one.id == wanted for one in players):
        raise Stale("They are no longer asking.")
    asked = next(v.claim for v in room.visitors if v.claim and v.claim.id == request.claim)
    if request.granted:
        key = new_key(room.game.id)
        room.game.change(
            players=tuple(replace(p, key=key) if p.id == wanted else p for p in players)
        )
        room.check_keys(wire.Farewell(MOVED, "seat"))
        asked.key = key
    asked.granted = request.granted
