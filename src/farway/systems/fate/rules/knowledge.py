"""What a side knows of the parts of a fight that both Fate systems have (F14).

Each field's mark says who sees it. These functions say how much sight a side has, and put ids
into its own terms.
"""

from typing import Any, TypeVar

from msgspec.structs import replace

from farway.engine import NOBODY, Part, Piece, total
from farway.engine.fields import OWN, PUBLIC, SHEET, Sight, known
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.ship import FateShip, Ordnance

B = TypeVar("B", bound=FateBattle)
P = TypeVar("P", bound=Piece)
S = TypeVar("S", bound=FateShip)
R = TypeVar("R", bound=Ordnance)


def known_piece(piece: P, side: int, sight: Sight, told: dict[str, Any]) -> P:
    contact = piece.contacts[side]
    told["id"], told["contacts"] = contact, (contact,) * len(piece.contacts)
    # Not its true `seen_by`: a side is not told who detects it.
    told["name"], told["seen_by"] = piece.name_for(side), 1 << side | 1 << piece.side
    if isinstance(piece, FateShip) and piece.picture:
        told["picture"] = piece.picture_for(side)
    return known(piece, sight, **told)


def known_sheet(battle: FateBattle, ship: S, side: int, **told: Any) -> S:
    """A ship whose whole sheet a side sees."""
    if ship.grapple and (holder := battle.id_for(ship.grapple.holder, side)):
        told["grapple"] = known(ship.grapple, SHEET, holder=holder)
    if ship.effects or ship.boarders:
        told |= known_troubles(battle, ship, side, SHEET)
    if ship.part_of:
        told["part_of"] = known_host(battle, ship, side)
    if (aspects := ship.aspects_open_to(side)) is not ship.aspects:
        told["aspects"] = aspects
    return known_piece(ship, side, OWN if ship.side == side else SHEET, told)


def known_host(battle: FateBattle, part: FateShip, side: int) -> str:
    """Give the name by which a side knows the host of a part that it detects."""
    host = battle.called(part.part_of)
    return (host and host.name_for(side)) or ""


def known_troubles(battle: FateBattle, ship: FateShip, side: int, sight: Sight) -> dict[str, Any]:
    """Its boarders and its effects. Without its sheet, a side knows only what its alliance did."""
    told: dict[str, Any] = {}
    if ship.boarders:
        told["boarders"] = known(
            ship.boarders, PUBLIC, ship=battle.id_for(ship.boarders.ship, side)
        )
    if ship.effects:
        effects = []
        for effect in ship.effects:
            if (edge := effect.edge) and (sight >= SHEET or not battle.hostile(edge.side, side)):
                giver = battle.ships[edge.ship]
                contact = giver.contacts[side] if giver.watched_by() >> side & 1 else NOBODY
                effects.append(known(effect, PUBLIC, edge=known(edge, PUBLIC, ship=contact)))
            elif sight >= SHEET:
                effects.append(known(effect, PUBLIC))
        told["effects"] = tuple(effects)
    return told


def known_ordnance(battle: FateBattle, ordnance: R, side: int, **told: Any) -> R:
    told["launcher"] = battle.id_for(ordnance.launcher, side)
    told["target"] = battle.id_for(ordnance.target, side)
    if ordnance.side == side:
        return known_piece(ordnance, side, OWN, told)
    kind = ordnance.weapon.kind
    told["weapon"] = known(ordnance.weapon, PUBLIC, name=kind.capitalize())
    told["attack"] = (Part("Attack", total(ordnance.attack), "F12"),)
    return known_piece(ordnance, side, PUBLIC, told)


def known_fight(battle: B, side: int, **told: Any) -> B:
    """`told` has the ships and ordnance that the side knows of, and the system's own fields."""
    for turn in (*battle.turns[:1], *battle.queue):
        ship = battle.ships[turn.ship]
        if ship.side == side and battle.turns and turn is battle.turns[0]:
            told["turns"] = tuple([_known_turn(battle, one, side) for one in battle.turns])
            break
        if ship.watched_by() >> side & 1:
            told["queue"] = (known(turn, PUBLIC, ship=ship.contacts[side]),)
            break
    if battle.pools:
        told["pools"] = tuple([one if at == side else None for at, one in enumerate(battle.pools)])
    if battle.aspects:
        told["aspects"] = tuple(
            [known(one, PUBLIC, free=(side,) * one.free.count(side)) for one in battle.scene()]
        )
    if battle.contest:
        told["contest"] = _known_contest(battle, battle.contest, side)
    return known(battle, PUBLIC, **told)


def _known_turn(battle: FateBattle, turn: Turn, side: int) -> Turn:
    choice = turn.choice and known(turn.choice, OWN, target=battle.id_for(turn.choice.target, side))
    return known(turn, OWN, ship=battle.id_for(turn.ship, side), choice=choice)


def _known_contest(battle: FateBattle, contest: Contest, side: int) -> Contest | None:
    if not contest.seen_by >> side & 1:
        return None
    rollers = [
        _known_roller(battle, one, side) for one in contest.rollers if one.seen_by >> side & 1
    ]
    if not rollers:
        return None
    actor, told = battle.ships.get(contest.actor.ship), {}
    sight = SHEET if actor and actor.sheet_seen_by() >> side & 1 else PUBLIC
    choice = known(contest.choice, sight, target=battle.id_for(contest.choice.target, side))
    if contest.difficulty and not (actor and actor.seen_by >> side & 1):
        # Its lines would give away the range and course of an unseen ship.
        told["difficulty"] = (Part("Difficulty", total(contest.difficulty), "F14"),)
    return known(contest, PUBLIC, choice=choice, rollers=tuple(rollers), seen_by=1 << side, **told)


def _known_roller(battle: FateBattle, roller: Roller, side: int) -> Roller:
    ship = battle.ships.get(roller.ship)
    piece, known_as = battle.id_for(roller.piece, side), ship.id_for(side) if ship else NOBODY
    if roller.side == side:
        return known(roller, OWN, piece=piece, ship=known_as)
    if ship and ship.sheet_seen_by() >> side & 1:
        seen = known(roller, SHEET, piece=piece, ship=known_as)
        for part in seen.parts:
            if part.secret or part.source == "invoke":
                return replace(seen, parts=tuple(_for_an_enemy(seen.parts)))
        return seen
    parts = _for_an_enemy(roller.parts)
    invokes = [known(part, PUBLIC) for part in parts if part.source == "invoke"]
    whole = Part(roller.skill or "No Evade", total(parts) - total(invokes), "F2")
    return known(roller, PUBLIC, piece=piece, ship=known_as, crew=0, parts=(whole, *invokes))


def _for_an_enemy(parts: tuple[Part, ...]) -> list[Part]:
    """The aspect that was invoked may be that of a ship which the viewer cannot see."""
    shown = [part for part in parts if not part.secret]
    return [replace(one, label="Invoke") if one.source == "invoke" else one for one in shown]
