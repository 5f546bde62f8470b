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


def gather(game: Timeline) -> Iterator[tuple[str, int]]:
    """Seat each party of this fight in it. Gives the encounter and the side that each has left."""
    battle = game.encounter.battle
    marked = {id_in(battle, side): side for side in range(len(battle.sides))}
    for kept in reversed(parties.readable()):
        # Its side in this fight stands, even if one of its ships has since gone over.
        side = kept.side_in(game.id)
        side = marked.get(kept.party.id) if side is None else side
        # A fight that is over is opened only to be looked at.
        if side is None or kept.at == game.id or game.encounter.outcome:
            continue
        if _is_a_copy(game, kept):
            continue
        kept, before = parties.seated(kept), kept.side_in(kept.at)
        if kept.seats:
            _seat(kept.seats, game, side)
        fight = parties.Fight(game.id, side, battle.title, battle.system)
        known = kept if kept.side_in(game.id) == side else kept.with_fight(fight)
        parties.store(parties.seated(replace(known, at=game.id)))
        if before is not None:
            yield kept.at, before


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


def awaited(key: str) -> bool:
    """Whether a party holds this key, for whichever fight it is in next."""
    held = [kept.seats for kept in parties.readable() if kept.seats]
    keys = [k for party in held for k in (*astuple(party.links), *(s.key for s in party.taken))]
    return any(seats.same_key(rekeyed(key, ""), rekeyed(known, "")) for known in keys)


def onward(key: str, opened: Callable[[str], Timeline]) -> str:
    """The encounter that a key's holder should be in, if it is not the one that the key names."""
    named = key.partition(".")[0]
    for kept in parties.readable():
        if (side := kept.side_in(named)) is None or kept.at == named:
            continue
        with suppress(TableError):
            new = opened(kept.at)
            if seats.badge_for(rekeyed(key, new.id), new.state):
                return new.id
            # They are told there that their key was withdrawn.
            if (badge := seats.badge_for(key, opened(named).state)) and badge.side == side:
                return new.id
    return ""
