"""What the board draws of a fight. Each function is given a battle as one seat knows it."""

from farway.presentation.screen import Cue, CueKind
from farway.systems.fate.presentation.orders import drawn_as, phrasing
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.orders import purpose_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest


def of_roll(battle: FateBattle, contest: Contest) -> tuple[Cue, ...]:
    actor, choice, shifts = contest.actor, contest.choice, contest.shifts()
    by, target = actor.ship or None, choice.target or None
    if stakes := contest.stakes:
        result, ship = blow(shifts, stakes, bool(contest.trade)), battle.ships.get(actor.ship)
        kind: CueKind = "ordnance" if choice.kind else "tractor" if stakes.grapples else "beam"
        if ship and choice.weapon >= 0 and ship.weapons[choice.weapon].kind == "point_defense":
            kind = "flak"
        guard = contest.rollers[-1].piece if choice.point_defense else None
        word = "Shot down" if choice.point_defense else "Miss"
        if result.hit:
            word = "Caught" if stakes.grapples else "Hit" if stakes.only_touches else "Armor holds"
        word = f"Hit {result.harm}" if result.harm else word
        return (Cue(kind, actor.side, by, target, result.hit, word, result.harm, guard or None),)
    kind, *words = phrasing(battle, choice.act, edge_for(shifts)).cue
    word = words[shifts >= 0]
    target = (actor.piece or None) if kind == "pulse" else target
    return (Cue(kind, actor.side, by, target, shifts >= 0, word),) if word else ()


def ties(battle: FateBattle) -> tuple[Cue, ...]:
    """What lasts between ships: tractors, boarders, and what sensors do to an enemy."""
    found = []
    for ship in battle.fighting():
        if ship.grapple and (holder := battle.ships.get(ship.grapple.holder)):
            found.append(Cue("tractor", holder.side, holder.id, ship.id))
        if party := ship.boarders:
            found.append(Cue("boarding", party.side, party.ship or None, ship.id))
        for edge in filter(None, [effect.edge for effect in ship.effects]):
            order = battle.order_behind(edge)
            if order and order.target == "enemy" and purpose_of(order.skill) == "scan":
                found.append(Cue(drawn_as(order), edge.side, edge.ship or None, ship.id))
    return tuple(dict.fromkeys(found))
