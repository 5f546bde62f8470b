"""What things are worth to a captain, in one currency: roughly, shifts of lasting harm."""

from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from farway.captains.story import stake_in
from farway.engine import total
from farway.systems.fate.rules.attack import aimed, blow
from farway.systems.fate.rules.harm import Soak, soak_of, ways_to_absorb
from farway.systems.fate.rules.invokes import BONUS
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.odds import Stance, opposition, shift_odds, stance
from farway.systems.fate.rules.sums import aim, dodge
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest, Stakes
from farway.systems.fate.state.order import EDGE
from farway.systems.fate.state.sheet import ABSORBS, LEVELS, WRECKED, System
from farway.systems.fate.state.ship import FateShip

SHOTS: Final = ("attack", "called_shot", "launch")
INVOKE: Final = 1.7
"""One invoke in hand."""
BOOST: Final = 1.2
"""One that will soon lapse."""
SHIELD: Final = 0.8
"""One box of a track that absorbs."""
GRAPPLE: Final = 8.0
"""To a side that wants to board, or to the ship that it is after."""
VICTORY: Final = 12.0
"""A clock that wins the fight, from empty to full."""
SUCCESS: Final = {
    "cross": GRAPPLE / 2, "dock": GRAPPLE, "break_free": GRAPPLE, "jury_rig": 2.0,
    "shoot_down": 2.5, "launch": 2.6,
}  # fmt: skip
"""A tie or better is worth so much, for the actions that are ever worth an invoke."""
_AFLOAT: Final = 3.0
"""Being in the fight at all."""
_STACK: Final = 2
"""More invokes than this are not planned for on one roll."""


def _box(soak: Soak, box: int) -> float:
    return 0.8 + 0.45 * soak.worth(box) if soak.core else 0.8


def _slot(absorbs: int) -> float:
    return 0.6 * absorbs


@lru_cache(maxsize=4096)
def toughness(soak: Soak) -> float:
    boxes = sum(_box(soak, box) for box, marked in enumerate(soak.stress) if not marked)
    return (
        _AFLOAT + SHIELD * soak.shields + boxes + sum(_slot(ABSORBS[slot]) for slot in soak.slots)
    )


@lru_cache(maxsize=16384)
def toll(soak: Soak, hit: int) -> float:
    """Of a hit that is taken the lightest way. A consequence also hands the enemy an invoke."""
    if not hit:
        return 0.0
    if not (ways := ways_to_absorb(soak, hit)):
        return toughness(soak) + 2 * INVOKE + _AFLOAT
    boxes, taken = ways[0].boxes, ways[0].severities
    slots = _slot(sum(ABSORBS[one] for one in taken)) + INVOKE * len(taken)
    return SHIELD * min(hit, soak.shields) + slots + sum(_box(soak, box) for box in boxes)


class Aims(NamedTuple):
    """What an attacker wants of a hit, beyond harm."""

    grapple: float = 0.0
    breaking: float = 0.0
    """Each level of damage that it forces on a system of its own choice."""
    fatal: float | None = None
    """A hit that cannot be absorbed, to one that wants the ship as a prize."""


@lru_cache(maxsize=65536)
def payoff(shifts: int, stakes: Stakes, soak: Soak, aims: Aims) -> float:
    """An attack's result, to the attacker."""
    if shifts <= -STYLE:
        return -BOOST / 4  # Many shots feed it one boost between them.
    results = [blow(shifts, stakes, trade) for trade in (False, True)[: 1 + (shifts >= STYLE)]]
    return max(
        BOOST * result.boost
        + (aims.grapple if result.hit and stakes.grapples else _hit(soak, result.harm, aims))
        for result in results
    )


def _hit(soak: Soak, harm: int, aims: Aims) -> float:
    if not harm:
        return 0.0
    if not (ways := ways_to_absorb(soak, harm)):
        return toll(soak, harm) if aims.fatal is None else aims.fatal
    return toll(soak, harm) + aims.breaking * sum(LEVELS[one] for one in ways[0].severities)


@lru_cache(maxsize=65536)
def _expected(
    actor: Stance,
    against: tuple[Stance, ...],
    stakes: Stakes,
    soak: Soak,
    aims: Aims,
    held: int,
) -> float:
    return sum(
        p
        * max(payoff(shifts + BONUS * n, stakes, soak, aims) - INVOKE * n for n in range(held + 1))
        for shifts, p in shift_odds(actor, against).items()
    )


def boards(battle: FateBattle, side: int) -> bool:
    return battle.sides[side].goal.kind == "board"


def races(battle: FateBattle, side: int) -> bool:
    return battle.sides[side].goal.kind in ("escape", "reach")


def _is_hulk(ship: FateShip) -> bool:
    """It can neither move nor fire."""
    guns = range(len(ship.weapons))
    return ship.immobile and all(ship.damage("weapon", gun) == WRECKED for gun in guns)


def aims_of(battle: FateBattle, contest: Contest, target: FateShip) -> Aims:
    boarder, runner = battle.is_prize(target, contest.actor.side), races(battle, target.side)
    if contest.stakes and contest.stakes.grapples:
        return Aims(0.0 if target.grapple else GRAPPLE if boarder else GRAPPLE / 3 * runner)
    called, breaking = (
        contest.choice.act == "called_shot",
        3.0 if boarder else 2.0 if runner else 0.7,
    )
    if target.squadron:  # It has no systems to break.
        breaking = 0.0
    elif target.adrift:  # What is left to break is its guns.
        breaking = 0.0 if _is_hulk(target) else 0.7
    if not boarder:
        return Aims(0.0, called * breaking)
    crippling = WRECKED * breaking if aimed(battle, contest) else 0.0
    return Aims(0.0, called * breaking, crippling or -GRAPPLE)


def attack_worth(battle: FateBattle, contest: Contest, held: int = 0) -> float:
    """Before the dice, to an attacker with `held` invokes to follow it up."""
    assert contest.stakes
    target, actor = battle.ships[contest.choice.target], contest.rollers[0]
    if target.boarders and not battle.hostile(target.boarders.side, actor.side):
        return 0.0  # Its own people are aboard.
    if battle.is_prize(target, actor.side) and _is_hulk(target) and not contest.stakes.grapples:
        return 0.0
    homing = contest.choice.kind and any(s.target == target.id for s in battle.ordnance.values())
    if homing and battle.is_prize(target, actor.side):
        return 0.0  # Ordnance cannot spare a prize, and what the first will do is not yet known.
    soak, aims = soak_of(battle, target, contest.stakes.ignores), aims_of(battle, contest, target)
    worth = _expected(
        stance(actor), opposition(contest), contest.stakes, soak, aims, min(held, _STACK)
    )
    if not blow(STYLE, contest.stakes).harm and not contest.stakes.grapples:
        return 0.0 if contest.choice.kind else worth  # It can hope only for a boost.
    if ward := battle.ward(actor.side):
        holding = ward.grapple and ward.grapple.holder, ward.boarders and ward.boarders.ship
        worth *= 2 if target.id in holding else 1
    return worth * importance(battle, target)


def damage_cost(
    battle: FateBattle, ship: FateShip, system: System, which: int, level: int
) -> float:
    """What so many more levels of damage to a system would cost a ship (F16)."""
    if system == "drive":
        hunted = any(boards(battle, one.side) for one in battle.enemies(ship.side))
        each = 2.5 if races(battle, ship.side) or hunted else 1.1
    elif system == "weapon" and which < len(ship.weapons):
        spare = ("point_defense", "" if boards(battle, ship.side) else "tractor")
        useful = [one for one in ship.weapons if one.ammo != 0 and one.kind not in spare]
        each = 1.3 / len(useful) if ship.weapons[which] in useful else 0.2
    elif system == "crew":
        each = 1.0 if which in (ship.pilot(), *ship.gunners()) else 0.35
    else:
        each = 0.45
    after = ship.damage(system, which) + level
    return each * level + (after >= WRECKED) * (4.0 if system == "sensors" else 2 * each)


def importance(battle: FateBattle, ship: FateShip) -> float:
    """Weigh a ship by how far the result hangs on it. An ordinary warship counts for 1."""
    if ship.part_of and (ship.vital or ship.grants) and (host := battle.called(ship.part_of)):
        return max(importance(battle, host), 1) * (3 if ship.vital else 1.2)
    if ship.vip and not battle.sides[ship.side].goal.attacks:
        return 2.0
    for side in battle.sides:
        if ship.known_as in side.goal.targets:
            return 2.5
    return 1.0 if ship.weapons else 0.6


def box_worth(battle: FateBattle, ship: FateShip, crew: int, name: str) -> float:
    """Of a box of a clock. The work is left to whoever is best at it."""
    clock = battle.clock(name)
    if clock is None or crew != ship.best(clock.skill):
        return 0.0
    return VICTORY * stake_in(battle, clock, ship.side) / max(clock.left, 2)


def chance_of(contest: Contest, *shifts: int) -> float:
    """The chance that a roll gets at least so many shifts. Given several, it adds those up."""
    return _at_least(stance(contest.rollers[0]), opposition(contest), shifts)


@lru_cache(maxsize=4096)
def _at_least(actor: Stance, against: tuple[Stance, ...], shifts: tuple[int, ...]) -> float:
    odds = shift_odds(actor, against).items()
    return sum(p for got, p in odds for least in shifts if got >= least)


def duel(battle: FateBattle, ship: FateShip, weapon: int, target: FateShip) -> tuple[int, Stance]:
    """A gunner's sum and the target's defense, if the shot were taken from where they are."""
    attack = aim(battle, ship, ship.gunner(weapon), weapon, target, is_turn=False)
    return attack.total, stance(dodge(battle, target, "defend", ship, ship.weapons[weapon]))


def invokes_held(ship: FateShip) -> int:
    free = [aspect.free.count(ship.side) for aspect in ship.aspects if aspect.free]
    return sum(free) + sum([character.fate for character in ship.crew]) + (ship.fate or 0)


def strength(battle: FateBattle, side: int) -> float:
    """A side's ships, invokes and ordnance, less the invokes that its enemies hold on it."""
    worth = 0.0
    for ship in battle.hands():
        if ship.side == side:
            against = sum(len(one.free) - one.free.count(side) for one in ship.aspects)
            worth += toughness(soak_of(battle, ship)) * min(importance(battle, ship), 2)
            worth += _AFLOAT * max(ship.craft - 1, 0)
            worth += INVOKE * (min(invokes_held(ship), 2 * _STACK) - against)
            worth -= sum(LEVELS[one.kind] for one in ship.aspects if one.system and not one.mended)
            worth += 0.5 * sum(
                abs(effect.part.value) * (-1 if battle.hostile(effect.edge.side, side) else 1)
                for effect in ship.effects
                if effect.edge and effect.part.source == EDGE
            )
            worth += 0.1 * sum(min(one.ammo or 0, 4) * one.rating for one in ship.weapons)
    for one in battle.ordnance.values():
        if one.side == side:
            worth += 0.4 * (one.weapon.rating + total(one.attack) / 2)
    return worth


def prospects(battle: FateBattle, side: int, lead: float = 0.0) -> float:
    """A rough chance to win, from strength and whatever `lead` the map gives."""
    teams: dict[int, float] = {}
    for one in range(len(battle.sides)):
        teams[battle.team(one)] = teams.get(battle.team(one), 0) + strength(battle, one)
    mine, theirs = teams.pop(battle.team(side)), max(teams.values(), default=0)
    for clock in battle.clocks:
        lead += VICTORY * stake_in(battle, clock, side) * clock.filled / clock.boxes
    for ship in battle.fighting():
        if (
            ship.grapple
            and battle.sides[holder := battle.ships[ship.grapple.holder].side].goal.kind == "board"
        ):
            lead += -GRAPPLE if battle.hostile(holder, side) else GRAPPLE
        if party := ship.boarders:
            lead += (GRAPPLE + 2 * (party.won - party.lost)) * (
                -1 if battle.hostile(party.side, side) else 1
            )
    edge = (mine - theirs + lead) / (2.0 + 0.1 * max(mine + theirs, 0))
    return 1 / (1 + exp(-max(min(edge, 20), -20)))
