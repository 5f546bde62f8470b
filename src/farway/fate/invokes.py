"""Invoking aspects after the dice (F5)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from farway.engine import FATE_DICE, NOBODY, Choice, Part, Referee
from farway.fate.aspects import aspects_of, find, rewrite
from farway.fate.contest import Contest
from farway.fate.events import Invoked
from farway.fate.sheet import MOST
from farway.fate.ship import FateShip

if TYPE_CHECKING:
    from farway.fate.battle import FateBattle

BONUS: Final = 2
FREE: Final = -1
"""In place of the character who pays."""
_BEST_DICE: Final = FATE_DICE.count * FATE_DICE.high


def available(battle: FateBattle, contest: Contest, index: int) -> tuple[list[Choice], int]:
    """Each way for an effort to invoke for +2, and how many it could make in all."""
    effort = contest.efforts[index]
    ship, side = battle.ships[effort.ship], effort.side
    payers = [crew for crew, character in enumerate(ship.crew) if character.fate]
    holdings = {ship.id: ship.aspects, NOBODY: battle.aspects}
    if len(contest.efforts) == 2 and battle.deeds[contest.choice.act].one_outcome:
        other = battle.ships.get(contest.efforts[1 - index].ship)
    else:
        other = battle.ships.get(contest.choice.target)
    if other and other is not ship:
        holdings[other.id] = other.aspects_seen_by(side)

    free, paid = [], []
    most = payable = 0
    for owner, aspects in holdings.items():
        for aspect in aspects:
            key = (owner, aspect.name)
            if key in contest.vetoed:
                continue
            if side in aspect.free:
                most += aspect.free.count(side)
                free.append(Choice("bonus", owner, amount=FREE, text=aspect.name))
            if payers and aspect.kind != "boost" and key not in effort.paid:
                payable += 1
                paid += [Choice("bonus", owner, amount=crew, text=aspect.name) for crew in payers]
    if payable:
        most += min(payable, sum([character.fate for character in ship.crew]))
    return free + paid, most


def could_matter(battle: FateBattle, contest: Contest, index: int, invokes: int) -> bool:
    """Whether the best use of so many invokes would change what the roll comes to."""
    deed, effort, totals = (
        battle.deeds[contest.choice.act],
        contest.efforts[index],
        contest.totals(),
    )
    now = deed.worth(battle, contest, index, totals)
    by_reroll = _BEST_DICE - sum(effort.dice) if effort.dice else 0
    totals[index] += BONUS * (invokes - 1) + max(BONUS, by_reroll)
    return deed.worth(battle, contest, index, totals) != now


def invoke(ref: Referee[FateBattle], contest: Contest, index: int, choice: Choice) -> None:
    effort, owner = contest.efforts[index], choice.target
    free = choice.amount == FREE
    aspects = aspects_of(ref.battle, owner)
    position = find(aspects, choice.text, effort.side if free else None)
    assert position is not None
    aspect = aspects[position]
    holder = ref.battle.ships.get(owner)

    if free:
        left = list(aspect.free)
        left.remove(effort.side)
        kept = [replace(aspect, free=tuple(left))] if left or aspect.kind != "boost" else []
        rewrite(ref, owner, position, *kept)
    else:
        effort = replace(effort, paid=(*effort.paid, (owner, aspect.name)))
        ref.put(with_fate(ref.battle.ships[effort.ship], choice.amount, -1))
        if holder and holder.side != effort.side:
            crew = holder.pilot() if aspect.crew is None else aspect.crew
            ref.put(with_fate(holder, crew, 0, owed=1))

    reroll = choice.act == "reroll"
    if reroll:
        effort = replace(effort, dice=None)
    else:
        effort = replace(effort, parts=(*effort.parts, Part(aspect.name, BONUS, "F5")))
    ref.set(contest=replace(contest.with_effort(index, effort), trade=None))
    seen_by = contest.seen_by & effort.seen_by
    payer = None if free else choice.amount
    ref.tell(
        Invoked(seen_by, ref.battle.ships[effort.ship], aspect, holder, payer, reroll, effort.skill)
    )


def with_fate(ship: FateShip, crew: int, points: int, owed: int = 0) -> FateShip:
    one = ship.crew[crew]
    one = replace(one, fate=min(one.fate + points, MOST), owed=min(one.owed + owed, MOST))
    return replace(ship, crew=(*ship.crew[:crew], one, *ship.crew[crew + 1 :]))
