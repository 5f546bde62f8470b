"""The one preview of a burn: the real move and real detection, played on what a seat knows.

Every other ship coasts, unless it is of the same side and has already plotted its burn.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Encounter, Referee, Seat
from farway.systems.fate.rules.guessing import made_whole
from farway.systems.fate.rules.hazards import MeetHazard
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.offers import actor_for
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.vectors.geometry import ZERO, Point
from farway.systems.vectors.rules.leaving import BreakOff, ReachPlaces
from farway.systems.vectors.rules.movement import ShowBurns, flown
from farway.systems.vectors.rules.ordnance import FiringSolution, homed, journey, loaded
from farway.systems.vectors.rules.stealth import expire_fixes
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Place, VectorShip

_LAUNCH: Final = FiringSolution()


class Rehearsal(Struct, frozen=True):
    """One exchange in which ships move, but nobody acts and no dice fall."""

    before: VectorBattle
    moved: VectorBattle
    """The battle as the crews find it when they act."""
    closed: VectorBattle
    """The battle when the next burns are asked for."""
    hazards: tuple[MeetHazard, ...]
    """The rolls that the move calls for."""
    strikes: tuple[int, ...]
    """The ids of the ordnance that reaches its target."""


def staged(known: VectorBattle, seat: Seat, side: int | None) -> VectorBattle:
    """Return a seat's battle made fit to rehearse on. Only `side` keeps its plotted burns.

    No side is told who detects it, so it must assume that ordnance sees the ship that it hunts.
    """
    battle, ships = made_whole(known, ()), {}
    for key, ship in battle.ships.items():
        # The edge of an unseen ship cannot be played on, but what it does to the odds is known.
        felt = [
            replace(one, edge=None) for one in known.ships[key].effects if one not in ship.effects
        ]
        plotted = ship.plotted if ship.side == side else None
        ships[key] = replace(ship, plotted=plotted, effects=(*ship.effects, *felt))
    for shot in battle.ordnance.values() if seat is not None else ():
        hunted = ships[shot.target]
        ships[shot.target] = replace(hunted, seen_by=hunted.seen_by | battle.team(shot.side))
    return replace(battle, ships=ships)


def rehearse(battle: VectorBattle, ship: int, burn: Point) -> Rehearsal:
    """Play this exchange from its burns on. `battle` is `staged`, or comes from a rehearsal."""
    ref: Referee[VectorBattle] = Referee(Encounter(battle))
    ref.put(replace(battle.ships[ship], plotted=burn))
    ShowBurns().run(ref)
    hazards = [step for step in reversed(ref.agenda) if isinstance(step, MeetHazard)]
    shots = ref.battle.ordnance
    strikes = [key for key, shot in shots.items() if shot.due is not None]
    ref.set(ordnance={key: shot for key, shot in shots.items() if shot.due is None})
    ReachPlaces().run(ref)
    return Rehearsal(battle, ref.battle, _closed(ref.battle), tuple(hazards), tuple(strikes))


def _closed(battle: VectorBattle) -> VectorBattle:
    ref: Referee[VectorBattle] = Referee(Encounter(battle))
    expire_fixes(ref)
    BreakOff().run(ref)
    return replace(ref.battle, completed=battle.exchange, exchange=battle.exchange + 1)


def rehearsals(battle: VectorBattle, ship: int, burn: Point) -> Iterator[Rehearsal]:
    """Yield the exchange of a burn, and each of the coast after it until the ship has left."""
    while battle.ships[ship].in_play:
        yield (rehearsal := rehearse(battle, ship, burn))
        battle, burn = rehearsal.closed, ZERO


def offered(
    battle: VectorBattle, ship: VectorShip, crew: int, action: Action
) -> Sequence[ActionChoice]:
    """Return the ways in which a character could take an action, if it were their turn."""
    return action.choices(actor_for(replace(battle, phase="actions"), ship, crew))


def flight_times(battle: VectorBattle, ship: VectorShip) -> dict[ActionChoice, int]:
    """Return the exchanges that each launch open to a ship takes, but for those that fall short.

    `battle` is `staged` or rehearsed, and this exchange's move has been made.
    """
    launches = dict(enumerate(offered(battle, ship, ship.gunner(), _LAUNCH), battle.last_id + 1))
    ids = (0,) * len(battle.sides)
    shots = {
        key: replace(loaded(battle, ship, launch), id=key, contacts=ids)
        for key, launch in launches.items()
    }
    times: dict[ActionChoice, int] = {}
    battle, moves = _closed(replace(battle, ordnance=shots)), 0
    while battle.ordnance:
        rehearsal, moves = rehearse(battle, ship.id, ZERO), moves + 1
        times |= {launches[key]: moves for key in rehearsal.strikes}
        battle = rehearsal.closed
    return times


def flight_time(battle: VectorBattle, ship: VectorShip, launch: ActionChoice) -> int | None:
    """Return a captain's quick guess at one of `flight_times`, with the target kept in sight."""
    ordnance, target = loaded(battle, ship, launch), battle.ships[launch.target]
    for exchanges in range(1, ordnance.endurance + 1):
        target = flown(battle.places, target, ZERO, 0)
        ordnance = homed(battle, ordnance, target)
        match journey(battle, ordnance, target)[0]:
            case "arrives":
                return exchanges
            case Place():
                return None
    return None
