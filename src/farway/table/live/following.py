"""A party's players follow the GM from one of its fights to the next, in their own seats."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import astuple, replace

from farway.errors import TableError
from farway.saves import folder, parties
from farway.saves.record import Links
from farway.saves.seats import Seats, rekeyed
from farway.scenario.sequel.party import id_in
from farway.table.play import seats
from farway.table.play.timeline import Timeline


def gather(game: Timeline) -> Iterator[str]:
    """Seat each party of this fight in it. Gives the encounters that their players have left."""
    battle = game.encounter.battle
    # A fight that is over is opened only to be looked at.
    for party, side in () if game.encounter.outcome else _parties_in(game):
        kept = parties.load(party)
        if kept.at == game.id or _is_a_copy(game, kept):
            continue
        sharing = [other for other in parties.readable() if other.shares_players(kept)]
        latest = parties.seated(sharing[0] if sharing else kept).seats
        if latest:
            _seat(latest, game, side)
        fight = parties.Fight(game.id, side, battle.title, battle.system)
        known = kept if kept.side_in(game.id) == side else kept.with_fight(fight)
        known = parties.seated(replace(known, at=game.id, seats=latest))
        for other in reversed(sharing):
            if other.party.id != party:
                parties.store(replace(other, at=game.id, seats=known.seats))
        parties.store(known)
        yield from {other.at for other in (kept, *sharing)}


def _parties_in(game: Timeline) -> list[tuple[str, int]]:
    """Each party's id and side. Of two that share their players, the first is to have them."""
    battle, found = game.encounter.battle, []
    marked = {id_in(battle, side): side for side in range(len(battle.sides))}
    for kept in parties.readable():
        # Its side in this fight stands, even if one of its ships has since gone over.
        known = kept.side_in(game.id)
        if (side := marked.get(kept.party.id) if known is None else known) is not None:
            found.append((known is None, game.state.control[side] != "players", side, kept))
    return [(kept.party.id, side) for *_, side, kept in sorted(found, key=lambda one: one[:3])]


def _is_a_copy(game: Timeline, kept: parties.Kept) -> bool:
    """Whether play has begun here without the party, which still has a fight of its own."""
    if not game.state.started or kept.side_in(game.id) is not None:
        return False
    with suppress(TableError):
        return folder.path_of(kept.at).exists()
    return False


def _seat(party: Seats, game: Timeline, side: int) -> None:
    state = game.state
    players = [player for player in state.players if player.side != side]
    for seat in party.taken:
        players.append(player := seat.taken_in(game.encounter.battle, side, game.id))
        state = seats.with_dice(state, player, real=seat.real_dice)
    ours = Links(rekeyed(party.links.join, game.id), rekeyed(party.links.watch, game.id))
    links = (*state.links[:side], ours, *state.links[side + 1 :])
    game.change(links=links, players=tuple(players), real_dice=state.real_dice)


def _holds(kept: parties.Kept, key: str) -> bool:
    held = kept.seats
    keys = (*astuple(held.links), *(seat.key for seat in held.taken)) if held else ()
    return any(seats.same_key(rekeyed(key, ""), rekeyed(known, "")) for known in keys)


def awaited(key: str) -> bool:
    """Whether a party holds this key, for whichever fight it is in next."""
    return any(_holds(kept, key) for kept in parties.readable())


def onward(key: str, opened: Callable[[str], Timeline]) -> str:
    """The encounter that a key's holder should be in, if it is not the one that the key names."""
    named, every = key.partition(".")[0], parties.readable()
    left = all(kept.at != named for kept in every)
    for kept in every:
        side = kept.side_in(named)
        # The fight may be that of a copy of the party, which has since been deleted.
        if kept.at == named or (side is None and not (left and _holds(kept, key))):
            continue
        with suppress(TableError):
            new = opened(kept.at)
            if seats.badge_for(rekeyed(key, new.id), new.state):
                return new.id
            # They are told there that their key was withdrawn.
            if (badge := seats.badge_for(key, opened(named).state)) and badge.side == side:
                return new.id
    return ""
