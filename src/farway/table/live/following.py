"""A party's players follow the GM from one of its fights to the next, in the seats that they had.

Each key keeps its secret half and takes the new encounter's id, so a page that is told only that
id can make its new key, and one that the GM has withdrawn stays withdrawn.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress

from msgspec.structs import replace

from farway.engine import Battle, Ship
from farway.engine.text import fold_name
from farway.errors import TableError
from farway.saves import parties
from farway.saves.record import Links, Player
from farway.scenario.sequel.party import id_in
from farway.table.play import seats
from farway.table.play.timeline import Timeline

Opener = Callable[[str], AbstractContextManager[Timeline]]


def _rekeyed(key: str, encounter: str) -> str:
    return f"{encounter}.{key.partition('.')[2]}"


def gather(game: Timeline, opened: Opener) -> Iterator[tuple[str, int]]:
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
        before = kept.side_in(kept.at)
        with suppress(TableError), opened(kept.at) as old:  # It may have been deleted.
            if before is not None and before < len(old.state.links):
                _carry(old, before, game, side)
        fight = parties.Fight(game.id, side, battle.title, battle.system)
        known = kept if kept.side_in(game.id) == side else kept.with_fight(fight)
        parties.store(replace(known, at=game.id))
        if before is not None:
            yield kept.at, before


def _carry(old: Timeline, before: int, new: Timeline, side: int) -> None:
    state, links = new.state, old.state.links[before]
    players = [one for one in state.players if one.side != side]
    for player in (one for one in old.state.players if one.side == before):
        players.append(moved := _reseated(player, old.encounter.battle, new, side))
        state = seats.with_dice(state, moved, seats.real_dice(player, old.state))
    ours = Links(_rekeyed(links.join, new.id), _rekeyed(links.watch, new.id))
    new.change(
        links=(*state.links[:side], ours, *state.links[side + 1 :]),
        players=tuple(players),
        real_dice=state.real_dice,
    )


def _reseated(player: Player, old: Battle, new: Timeline, side: int) -> Player:
    """Seats go by name. One whose character is gone has the ship, and else the whole side."""
    moved = replace(player, key=_rekeyed(player.key, new.id), side=side, ship=None, crew=None)
    if (was := old.ships.get(player.ship or 0)) is None:
        return moved
    for ship in new.encounter.battle.ships.values():
        if ship.side == side and fold_name(ship.name) == fold_name(was.name):
            who = None if player.crew is None else _crew(was).get(player.crew)
            crew = next((n for n, name in _crew(ship).items() if name == who), None)
            return replace(moved, ship=ship.id, crew=crew)
    return moved


def _crew(ship: Ship) -> dict[int, str]:
    return {n: fold_name(ship.crew_name(n)) for n in range(len(getattr(ship, "crew", ())))}


def onward(key: str, opened: Opener) -> str:
    """The encounter that a key's holder should be in, if it is not the one that the key names."""
    named = key.partition(".")[0]
    for kept in parties.readable():
        if (side := kept.side_in(named)) is None or kept.at == named:
            continue
        with suppress(TableError), opened(kept.at) as new:
            if seats.badge_for(_rekeyed(key, new.id), new.state):
                return new.id
            with opened(named) as old:  # They are told there that their key was withdrawn.
                if (badge := seats.badge_for(key, old.state)) and badge.side == side:
                    return new.id
    return ""
