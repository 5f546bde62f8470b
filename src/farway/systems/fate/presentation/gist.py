"""What the telling makes of a finished roll: no totals, no edges, and words that vary."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from farway.engine import Seat, total
from farway.presentation.screen import Clause, Feat, Line, Span
from farway.presentation.telling import MOVES, bare, clause, orders_of, pick
from farway.presentation.words import count
from farway.systems.fate.presentation.orders import phrasing
from farway.systems.fate.presentation.phrase import Bits, crew_name, filled, named, names_in
from farway.systems.fate.presentation.rolls import success
from farway.systems.fate.rules.advantage import Overcoming
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.interface import kind_of, rules_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.ship import FateShip

_UNTOLD: Final = ("evade", "advantage", "outmaneuver", "misdirect", "exploit")
"""What comes of these has a line of its own, which is all that is told."""
_HITS: Final[Mapping[str, tuple[tuple[str, ...], ...]]] = {
    "beam": (("grazes", "scorches", "clips"), ("hits", "rakes", "strikes"),
             ("tears into", "carves into", "savages")),
    "spinal": (("clips", "grazes"), ("hammers", "pounds"), ("skewers", "guts")),
    "point_defense": (("peppers", "clips"), ("riddles", "rakes"), ("shreds", "chews up")),
    "ordnance": (("bursts against", "clips"), ("slams into", "strikes"),
                 ("rips into", "smashes into")),
}  # fmt: skip
"""By weapon, and then for a harm of up to 2, up to 5, and more."""
_MISSES: Final = (
    ("and just misses", "and misses by a hair"),
    ("and misses", "and goes wide"),
    ("and misses by a mile", "and comes nowhere near"),
)
"""By a margin of up to 1, of 2, and more."""
_HELD: Final = ("but the armor holds", "but cannot get through the armor")
_RANGES: Final = {
    "0": "At point-blank range, ", "contact": "At point-blank range, ",
    "very_long": "From far off, ", "extreme": "From far off, ",
}  # fmt: skip


def with_gist(line: Line, battle: FateBattle, contest: Contest, seat: Seat) -> Line:
    """Finish the line of a roll, from a battle as the seat knows it."""
    act, actor, shifts = contest.choice.act, contest.actor, contest.shifts()
    if act == "position":
        return replace(line, routine=True, thread=MOVES)
    kind, ship = kind_of(battle, act), battle.ships.get(actor.ship)
    won, brief = shifts >= 0 or not kind.one_outcome, phrasing(battle, act).brief
    thread = orders_of(actor.side)
    if contest.stakes:
        line = replace(line, gist=_shot(battle, contest, seat))
    elif act == "hazard":
        way = "threads " if won else "misjudges the way through "
        gist = (clause(named(battle, actor.piece, seat), way, contest.choice.place),)
        line = replace(line, gist=gist, routine=won, thread=MOVES * won)
    elif act in _UNTOLD:
        line = replace(line, routine=True, thread=thread)
    elif brief and ship and ship.id == actor.piece:
        brief += " at a cost" * (isinstance(kind, Overcoming) and shifts == 0)
        words = brief if won else f"fails to {bare(brief)}"
        gist = (order_clause(battle, ship, actor.crew, contest.choice, words, seat),)
        # The players are told of every roll of their own, and of the enemy's that matter.
        ours = battle.sides[ship.side].control == "players" if seat is None else seat == ship.side
        thread *= not phrasing(battle, act).answered
        line = replace(line, gist=gist, thread=thread, routine=not (won or ours))
    rolled = kind.one_outcome and actor.thrown and contest.ruling is None
    return replace(line, feat=_feat(battle, contest, line, seat)) if rolled else line


def order_clause(
    battle: FateBattle,
    ship: FateShip,
    crew: int | None,
    choice: ActionChoice,
    words: str,
    seat: Seat,
) -> Clause:
    names = names_in(battle, ship, choice, seat)
    text = words if choice.aspect else words.replace("“{aspect}”", "{aspect}")
    own = named(battle, ship.id, seat)
    return by_crew(ship, crew, own, seat, *filled(text, names))


def by_crew(ship: FateShip, crew: int | None, own: Span, seat: Seat, *bits: str | Span) -> Clause:
    """Make a clause of a character's, or of their ship's if the seat cannot tell who acts."""
    if name := crew_name(ship, crew, seat):
        return clause(Span(name, ship.side), *bits, aboard=own)
    return clause(own, *bits)


def _doer(battle: FateBattle, roller: Roller, seat: Seat) -> Span:
    ship = battle.ships.get(roller.ship)
    name = crew_name(ship, roller.crew, seat) if ship else ""
    return Span(name, roller.side) if name else named(battle, roller.ship or roller.piece, seat)


def _shot(battle: FateBattle, contest: Contest, seat: Seat) -> tuple[Clause, ...]:
    stakes, choice, actor, shifts = contest.stakes, contest.choice, contest.actor, contest.shifts()
    assert stakes
    result, ship = blow(shifts, stakes, bool(contest.trade)), battle.ships.get(actor.ship)
    dice = [face for roller in contest.rollers for face in roller.dice or ()]
    who, own = _doer(battle, actor, seat), named(battle, actor.ship, seat)
    weapon = (
        ship.weapons[choice.weapon] if ship and 0 <= choice.weapon < len(ship.weapons) else None
    )
    kind, gun = str(weapon.kind) if weapon else "beam", ""
    names: dict[str, Bits] = {
        "who": [who],
        "target": [named(battle, choice.target, seat)],
        "guard": [named(battle, contest.rollers[-1].piece, seat)],
    }
    if choice.kind:
        kind, names["who"] = (
            "ordnance",
            [own, f"’s {choice.kind}"] if ship else [f"a {choice.kind}"],
        )
    elif weapon:
        gun, names["gun"] = " {gun}", ["its " if who == own else "the ", weapon.name]
    tries = "{who} homes in on {target}" if choice.kind else f"{{who}} fires{gun} at {{target}}"
    using = f" with{gun}" * bool(gun)
    if stakes.grapples:
        tries = "{who} reaches for {target} with a tractor beam"
    if choice.point_defense and not result.hit:
        text = "{guard}’s point defense shoots down {who}"
    elif result.harm:
        verb = pick(_HITS.get(kind, _HITS["beam"])[min(result.harm // 3, 2)], *dice)
        text = f"{{who}} {verb} {{target}}{using}, for {count(result.harm, 'shift')}"
    elif result.hit and stakes.only_touches:
        text = f"{tries}, and {'has it fast' if stakes.grapples else 'hits'}"
    else:
        ends = _HELD if result.hit else _MISSES[min(max(-shifts - 1, 0), 2)]
        text = f"{tries}, {pick(ends, *dice)}"
    text += ", and gains a boost" * (result.boost and result.harm > 0)
    scene = _scene(battle, ship, choice, dice) if ship and not choice.kind else ""
    return (clause(None, scene, *filled(f"{text}.", names.get)),)


def _scene(battle: FateBattle, ship: FateShip, choice: ActionChoice, dice: list[int]) -> str:
    """Say where a shot falls, one time in three."""
    target = battle.ships.get(choice.target)
    if not target or sum(dice) % 3:
        return ""
    for place in battle.places_of(target):
        if place.kind in ("asteroids", "debris", "nebula") and place in battle.places_of(ship):
            return f"In {place.name}, "
    return _RANGES.get(rules_of(battle).range_word(battle, ship, target), "")


def _feat(battle: FateBattle, contest: Contest, line: Line, seat: Seat) -> Feat | None:
    def before(roller: Roller) -> Roller:
        parts = tuple([part for part in roller.parts if part.source != "invoke"])
        return replace(roller, parts=parts, dice=None if roller.thrown else roller.dice)

    stakes, shifts = contest.stakes, contest.shifts()
    chance = success(replace(contest, rollers=tuple(map(before, contest.rollers))))
    result = stakes and blow(shifts, stakes, bool(contest.trade))
    if stakes and result:
        won = result.hit if stakes.only_touches else result.harm > 0
        if result.hit and not won:
            return None  # The armor did it.
        stake = 4 if stakes.only_touches else result.harm or 1 + max(total(stakes.weapon), 0)
    else:
        won, stake = shifts >= 0, 1 + (shifts >= 3) if line.thread else 4
    if line.routine or not (won or (contest.rollers[1:] and not line.thread)):
        return None
    winner = contest.actor if won else contest.rollers[-1]
    return Feat(_doer(battle, winner, seat), round(chance if won else 1 - chance, 2), stake)
