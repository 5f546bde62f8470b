"""What one seat may know. Players' pages and captains get this and nothing else."""

from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from farway.engine.ask import Ask, Roll
from farway.engine.battle import Battle
from farway.engine.clock import Clock
from farway.engine.encounter import Encounter
from farway.engine.fields import OWN, PUBLIC, known
from farway.engine.outcome import Outcome, fails_its_side
from farway.engine.piece import NOBODY
from farway.engine.referee import B_co
from farway.engine.rules import rules_of
from farway.engine.side import Seat, Side, among, apart, only


class View(Struct, Generic[B_co], frozen=True):
    seat: Seat
    battle: B_co
    """Of the same type as the true one, so the same rules give odds from what is known."""
    asks: tuple[Ask, ...]
    """The seat's own. It is not told whom else the table waits for."""
    outcome: Outcome | None
    lost: tuple[str, ...] = ()
    """The names of the ships whose loss decided it."""


def view(encounter: Encounter, seat: Seat) -> View[Battle]:
    battle, outcome = encounter.battle, encounter.outcome
    lost = lost_vips(battle, seat, outcome) if outcome else ()
    if seat is None:
        return View(seat, battle, encounter.pending, outcome, lost)
    asks = tuple([_renumbered(ask, battle, seat) for ask in encounter.pending if ask.side == seat])
    seen = rules_of(battle).known_to(battle, seat)
    if battle.briefings:
        own = [text if side == seat else "" for side, text in enumerate(battle.briefings)]
        seen = replace(seen, briefings=tuple(own))
    if among(seat, battle.restless):
        seen = replace(seen, restless=only(seat))
    all_met = len(battle.sides) == len(battle.sides_known_to(seat)) == 2
    named = any(side.goal.targets for side in battle.sides)
    if battle.reserves or battle.clocks or named or not all_met:
        seen = _with_the_story(seen, battle, seat)
    if outcome and outcome.allies and outcome.winner is not None:
        outcome = replace(outcome, allies=seen.sides[outcome.winner].allies)
    return View(seat, seen, asks, outcome and known_outcome(battle, seat, outcome), lost)


def lost_vips(battle: Battle, seat: Seat, outcome: Outcome) -> tuple[str, ...]:
    """Those that lost their sides the fight by not getting through (G2), as the seat knew them."""
    if outcome.ending != "outlast":
        return ()
    losers = [ship for ship in battle.ships.values() if not outcome.won_by(ship.side)]
    failed = [ship for ship in losers if fails_its_side(battle.sides[ship.side].goal, ship)]
    return tuple([name for ship in failed if (name := ship.name_for(seat))])


def known_outcome(battle: Battle, seat: Seat, outcome: Outcome) -> Outcome:
    """Without the name of a clock that is secret from the seat (G8)."""
    clock = battle.clock(outcome.clock) if outcome.clock else None
    return outcome if clock and among(seat, battle.watching(clock)) else replace(outcome, clock="")


def known_sides(battle: Battle, seat: Seat) -> tuple[Side, ...]:
    """One that the seat does not know of has no name, and a ward is named only to friends."""
    if seat is None:
        return battle.sides
    sides = tuple([known(side, PUBLIC) for side in battle.sides])
    come = battle.sides_known_to(seat)
    for index in range(len(sides)):
        if index not in come:
            sides = apart(sides, index)
    told = []
    for index, side in enumerate(sides):
        if ward := side.goal.ship:
            waiting = any(one.name == ward for one in battle.reserves.values())
            if waiting or battle.hostile(seat, index):
                side = replace(side, goal=replace(side.goal, ship=""))
        if side.goal.targets and battle.hostile(seat, index):
            targets = [name for name in side.goal.targets if _has_heard_of(battle, seat, name)]
            side = replace(side, goal=replace(side.goal, targets=tuple(targets)))
        told.append(side if index in come else Side(""))
    return tuple(told)


def _has_heard_of(battle: Battle, side: int, name: str) -> bool:
    """Whether a name is that of a place, of a side's own ship, or of one that it makes out."""
    ship = next((ship for ship in battle.roster().values() if ship.name == name), None)
    return ship is None or ship.side == side or ship.name_for(side) == name


def _with_the_story(seen: Battle, battle: Battle, side: int) -> Battle:
    """A side's own reserves have ids from -1 down, as they are not yet contacts."""
    own = [ship for ship in battle.reserves.values() if ship.side == side]
    ids = {ship.id: -place for place, ship in enumerate(own, 1)}

    def clock(one: Clock) -> Clock:
        ship, contact = battle.ships.get(one.ship), ids.get(one.ship, NOBODY)
        if ship and among(side, ship.watched_by()) and ship.name_for(side) == ship.name:
            contact = ship.id_for(side)
        winner, worker = (
            other if other is not None and among(side, battle.aware_of(other)) else None
            for other in (one.winner, one.side)
        )
        craft = battle.ships.get(one.brings)
        brings = craft.id_for(side) if craft and craft.side == side else ids.get(one.brings, NOBODY)
        ours = side == (ship.side if ship else one.side)
        at = one.at if ours or not one.at or _has_heard_of(battle, side, one.at) else ""
        return known(one, PUBLIC, ship=contact, brings=brings, winner=winner, side=worker, at=at)

    return replace(
        seen,
        sides=known_sides(battle, side),
        reserves={
            ids[one.id]: known(one, OWN, id=ids[one.id], name=one.name, part_of=one.part_of)
            for one in own
        },
        clocks=tuple([clock(one) for one in battle.clocks if among(side, battle.watching(one))]),
    )


def _renumbered(ask: Ask, battle: Battle, side: int) -> Ask:
    piece = battle.id_for(ask.piece, side)
    if isinstance(ask, Roll):
        return replace(ask, piece=piece, thrower=None)
    renamed = {}
    for target in {choice.target for choice in ask.choices}:
        if target and (known := battle.id_for(target, side)) != target:
            renamed[target] = known
    if not renamed:
        return ask if piece == ask.piece else replace(ask, piece=piece)
    choices = [
        replace(choice, target=renamed[choice.target]) if choice.target in renamed else choice
        for choice in ask.choices
    ]
    return replace(ask, piece=piece, choices=tuple(choices))
