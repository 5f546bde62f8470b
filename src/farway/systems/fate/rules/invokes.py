"""Invoking aspects after the dice (F5)."""

from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from farway.engine import FATE_DICE, NOBODY, Command, Illegal, Part, Referee
from farway.systems.fate.rules.aspects import find, reveal, rewrite
from farway.systems.fate.rules.events import Acted, Invoked
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.points import pay, points_of, with_fate
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import InvokeChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import ABSORBS, Aspect
from farway.systems.fate.state.ship import FateShip

BONUS: Final = 2
_FITTING_AND_FREE: Final = attrgetter("fits", "free")
_BEST_DICE: Final = FATE_DICE.count * FATE_DICE.high


def points_for(battle: FateBattle, roller: Roller) -> int:
    ship = battle.ships[roller.ship]
    points = points_of(battle, ship, roller.crew)
    return points + len(offering(ship, roller)) if roller.offered else points


def offering(ship: FateShip, roller: Roller) -> tuple[int, ...]:
    """The crewmates who have offered a point, and have not lost it since."""
    return tuple([mate for mate in roller.offered if ship.crew[mate].fate])


def _fits(aspect: Aspect, roller: Roller, hostile: bool, is_first: bool) -> bool:
    """`hostile`: it is the opponent's. `is_first`: of its ship's own, or of its character's."""
    if aspect.kind in ABSORBS:
        return hostile and roller.purpose in ("attack", "defend")
    if roller.side in aspect.free and not aspect.fits:
        return True  # A boost, or an aspect that the side has worked on or been given.
    if aspect.made_by is not None:
        ours = aspect.made_by == roller.side
    else:
        ours = not hostile and aspect.crew in (None, roller.crew)
    return (ours or roller.side in aspect.free) and (
        roller.purpose in aspect.fits if aspect.fits else is_first
    )


def _surroundings(battle: FateBattle, contest: Contest, roller: Roller) -> tuple[Aspect, ...]:
    """The scene's aspects, and then those of the places that a ship is in or is crossing (T5)."""
    found = battle.aspects
    for place in battle.places:
        if place.aspects and (
            place.name == contest.choice.place
            or place in battle.places_of(battle.ships[roller.ship])
        ):
            new = [one for one in place.aspects if find(found, one.name) is None]
            found += tuple([Aspect(one.name, fits=one.fits) for one in new])
    return found


def bonuses(battle: FateBattle, contest: Contest, index: int) -> list[InvokeChoice]:
    """Every +2 in reach: those that fit first, and among them the free. Each free one is listed."""
    roller = contest.rollers[index]
    ship, side = battle.ships[roller.ship], roller.side
    owners = [(ship.id, ship.aspects), (NOBODY, _surroundings(battle, contest, roller))]
    other = battle.ships.get(contest.choice.target)
    # An attack is on its target, even if a friend's point defense rolls against it.
    duel = len(contest.rollers) == 2 and kind_of(battle, contest.choice.act).one_outcome
    if duel and (index or other is None):
        other = battle.ships.get(contest.rollers[1 - index].ship)
    if other and other.aspects and other is not ship:
        owners.append((other.id, other.aspects_seen_by(side)))
    can_pay, found = points_for(battle, roller), []
    for owner, aspects in owners:
        begun: list[int | None] = []
        for aspect in aspects:
            is_first = owner == ship.id and aspect.kind == "aspect" and aspect.crew not in begun
            if is_first:
                begun.append(aspect.crew)
            if not (can_pay or aspect.free) or (aspect.secret and owner == NOBODY):
                continue
            free, key = aspect.free.count(side), (owner, aspect.name)
            payable = can_pay and aspect.kind != "boost" and key not in roller.paid
            if (free or payable) and key not in contest.vetoed:
                fits = _fits(aspect, roller, owner not in (ship.id, NOBODY), is_first)
                if free:
                    found += [InvokeChoice("bonus", owner, aspect.name, True, fits)] * free
                if payable:
                    found.append(InvokeChoice("bonus", owner, aspect.name, False, fits))
    found.sort(key=_FITTING_AND_FREE, reverse=True)
    return found


def affordable(
    battle: FateBattle, roller: Roller, choices: list[InvokeChoice]
) -> list[InvokeChoice]:
    """Those that fit, and can all be had at once."""
    points, found = points_for(battle, roller), []
    for choice in choices:
        if choice.fits and (choice.free or (points := points - 1) >= 0):
            found.append(choice)
    return found


def could_matter(battle: FateBattle, contest: Contest, index: int, invokes: int) -> bool:
    """Whether the best use of so many invokes would change what the roll comes to."""
    kind, roller = kind_of(battle, contest.choice.act), contest.rollers[index]
    totals = contest.totals()
    now = kind.worth(battle, contest, index, totals)
    by_reroll = _BEST_DICE - sum(roller.dice) if roller.dice else 0
    totals[index] += BONUS * (invokes - 1) + max(BONUS, by_reroll)
    return kind.worth(battle, contest, index, totals) != now


def invoke(ref: Referee[FateBattle], contest: Contest, index: int, choice: InvokeChoice) -> None:
    roller, owner = contest.rollers[index], choice.target
    aspects = (
        ref.battle.ships[owner].aspects if owner else _surroundings(ref.battle, contest, roller)
    )
    position = find(aspects, choice.aspect, roller.side if choice.free else None)
    assert position is not None
    aspect = reveal(ref, owner, position) if aspects[position].secret else aspects[position]
    holder, payer = ref.battle.ships.get(owner), None
    if choice.free:
        left = list(aspect.free)
        left.remove(roller.side)
        kept = [replace(aspect, free=tuple(left))] if left or aspect.kind != "boost" else []
        rewrite(ref, owner, position, *kept)
    else:
        if not points_for(ref.battle, roller):
            raise Illegal("There are too few fate points for all of those.")
        payer, *offered = offering(ref.battle.ships[roller.ship], roller) or (roller.crew,)
        roller = replace(roller, paid=(*roller.paid, (owner, aspect.name)), offered=tuple(offered))
        pay(ref, ref.battle.ships[roller.ship], payer)
        if holder and ref.battle.hostile(roller.side, holder.side):
            ref.put(
                with_fate(holder, holder.pilot() if aspect.crew is None else aspect.crew, 0, owed=1)
            )
    reroll = choice.act == "reroll"
    if reroll:
        roller = replace(roller, dice=None)
    else:
        roller = replace(roller, parts=(*roller.parts, Part(aspect.name, BONUS, "F5", "invoke")))
    roller = replace(roller, invokes=roller.invokes + 1)
    ref.set(contest=replace(contest.with_roller(index, roller), trade=None))
    seen_by, ship = contest.seen_by & roller.seen_by, ref.battle.ships[roller.ship]
    of_a_place = not owner and position >= len(ref.battle.aspects)
    ref.tell(Invoked(seen_by, ship, aspect, holder, payer, reroll, roller.skill, of_a_place))


def may_offer(battle: FateBattle, roller: Roller) -> list[int]:
    """The crewmates who have a point of their own to offer for a roll, or to withdraw."""
    crew = battle.ships[roller.ship].crew if roller.ship else ()
    return [mate for mate, one in enumerate(crew) if mate != roller.crew and one.fate]


class OfferPoint(Command, frozen=True, kw_only=True, tag="OfferPoint"):
    """A character offers a fate point for a crewmate's roll in hand, or withdraws that offer."""

    gm_only = False

    crew: int

    def apply(self, ref: Referee[FateBattle]) -> None:
        contest = ref.battle.contest
        for index, roller in enumerate(contest.rollers if contest else ()):
            if contest and roller.ship == self.ship and self.crew in may_offer(ref.battle, roller):
                others = tuple(mate for mate in roller.offered if mate != self.crew)
                offers = others == roller.offered
                offered = (*others, self.crew) if offers else others
                ref.set(contest=contest.with_roller(index, replace(roller, offered=offered)))
                ship = ref.battle.ships[self.ship]
                mate = ship.crew[roller.crew].name
                act = "offer_point" if offers else "withdraw_point"
                ref.tell(Acted(1 << ship.side, act, ship, self.crew, text=mate))
                return
        raise Illegal("There is no crewmate's roll to offer a fate point for.")
