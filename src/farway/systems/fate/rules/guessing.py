"""What both Fate systems need to turn a known battle back into a whole one."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from farway.engine import Decision, Illegal, Step
from farway.systems.fate.rules.exchange import Enter, exchange_steps, turn_order
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.offers import LAST_PHASE
from farway.systems.fate.rules.turns import CarryOut, GiveOrder, TakeTurn
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.ship import FateShip

B = TypeVar("B", bound=FateBattle)


def made_whole(battle: B, unseen: Iterable[FateShip]) -> B:
    """With these ships added under new ids, and one set of ids for every side."""
    sides = len(battle.sides)
    last = max((*battle.ships, *battle.ordnance), default=0)
    ships = dict(battle.ships)
    for ship in unseen:
        last += 1
        ship = replace(ship, name=f"Unseen {last}", part_of="", aboard="", fixed=False)
        ships[last] = replace(ship, id=last, seen_by=1 << ship.side, contacts=(last,) * sides)
    ordnance = {key: one for key, one in battle.ordnance.items() if one.target in ships}
    for key, ship in ships.items():  # What an unseen ship began cannot be played on.
        effects = tuple([one for one in ship.effects if not one.edge or one.edge.ship])
        boarders = ship.boarders if ship.boarders and ship.boarders.ship else None
        ships[key] = replace(ship, effects=effects, boarders=boarders)
    return replace(
        battle, ships=ships, ordnance=ordnance, last_id=last, contacts_made=(last,) * sides
    )


def resumed(
    battle: B, decision: Decision, movement: tuple[Step, ...]
) -> tuple[B, tuple[Step, ...]]:
    """The rest of the exchange, from an action or from what is left of `movement`."""
    steps = exchange_steps(battle)
    later = steps[steps.index(Enter(battle.phase)) + 1 :]
    if battle.phase == "movement" and decision.topic not in ("invoke", "action"):
        return battle, (*movement, *later[len(rules_of(battle).movement) :])
    if decision.topic != "action":
        raise Illegal("Only a move or an action can be played ahead.")
    # A view does not list who is still to act, so the order is worked out afresh.
    order = turn_order(battle, battle.phase)
    place = [(turn.ship, turn.crew) for turn in order].index((decision.piece, decision.crew or 0))
    ship, rest = battle.ships[decision.piece], order[place + 1 :]
    if len(ship.crew) == 1 and not battle.options.phased:
        rest = rest[len(ship.activity.acted) :]
    elif battle.phase in ("actions", LAST_PHASE):
        rest = [turn for turn in rest if turn.ship != ship.id]
    # The one that is being weighed is asked first.
    waiting = sorted(battle.turns, key=lambda turn: turn.crew != decision.crew)
    asks = [GiveOrder(turn.ship, turn.crew) for turn in waiting]
    return replace(battle, queue=tuple(rest)), (*asks, CarryOut(), TakeTurn(), *later)
