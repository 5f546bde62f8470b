"""What follows in a Fate fight when the GM takes a character or a weapon off a ship (G5)."""

from msgspec.structs import replace

from farway.engine import Illegal, Referee, Step
from farway.engine.piece import Renumbering
from farway.systems.fate.rules.advantage import NameAdvantage
from farway.systems.fate.rules.compels import Compelled
from farway.systems.fate.rules.shiphandling import release
from farway.systems.fate.rules.turns import GiveOrder
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.choices import NO_WEAPON


def renumber(ref: Referee[FateBattle], ship: int, moves: Renumbering) -> None:
    """No roll or hit of that ship's may be in hand."""
    agenda: list[Step] = []
    for step in ref.agenda:
        if not (isinstance(step, GiveOrder | Compelled | NameAdvantage) and step.ship == ship):
            agenda.append(step)
        elif (crew := moves.crew[step.crew]) is not None:
            agenda.append(replace(step, crew=crew))
        elif isinstance(step, NameAdvantage):
            raise Illegal("Name the advantage first.")
    ref.agenda[:] = agenda

    def moved(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
        each = [_turn(ref, one, moves) if one.ship == ship else one for one in turns]
        return tuple(filter(None, each))

    ordnance = {
        key: replace(one, gunner=moves.crew[one.gunner] or 0) if one.launcher == ship else one
        for key, one in ref.battle.ordnance.items()
    }
    ref.set(queue=moved(ref.battle.queue), turns=moved(ref.battle.turns), ordnance=ordnance)
    for held in ref.battle.ships.values():
        if (hold := held.grapple) and hold.holder == ship:
            gunner, weapon = moves.crew[hold.gunner], moves.weapons[hold.weapon]
            if gunner is None or weapon is None:
                release(ref, held.id)
            else:
                ref.put(replace(held, grapple=replace(hold, gunner=gunner, weapon=weapon)))


def _turn(ref: Referee[FateBattle], turn: Turn, moves: Renumbering) -> Turn | None:
    """An order for a weapon or a crewmate that is gone is asked for again."""
    crew, choice = moves.crew[turn.crew], turn.choice
    if crew is None:
        return None
    if choice:
        weapon = NO_WEAPON if choice.weapon == NO_WEAPON else moves.weapons[choice.weapon]
        mate = None if choice.mate is None else moves.crew[choice.mate]
        if weapon is None or (mate is None and choice.mate is not None):
            ref.then(GiveOrder(turn.ship, crew))
            choice = None
        else:
            choice = replace(choice, weapon=weapon, mate=mate)
    return replace(turn, crew=crew, choice=choice)
