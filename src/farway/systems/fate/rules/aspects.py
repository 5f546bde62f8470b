"""Putting aspects on ships and the scene, and taking them off."""

from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, GM_ONLY, NOBODY, Referee
from farway.systems.fate.rules.events import AspectGained, AspectLost, AspectRevealed
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import ABSORBS, Aspect
from farway.systems.fate.state.ship import FateShip

BOOST: Final = "Opening"


def aspects_of(battle: FateBattle, owner: int) -> tuple[Aspect, ...]:
    """A ship's aspects, or the scene's."""
    return battle.aspects if owner == NOBODY else battle.ships[owner].aspects


def find(aspects: tuple[Aspect, ...], name: str, free_for: int | None = None) -> int | None:
    for index, aspect in enumerate(aspects):
        if aspect.name == name and (free_for is None or free_for in aspect.free):
            return index
    return None


def rewrite(ref: Referee[FateBattle], owner: int, index: int, *aspects: Aspect) -> None:
    """Put these, or nothing, in place of one aspect. An index past the end adds them."""
    old = aspects_of(ref.battle, owner)
    new = (*old[:index], *aspects, *old[index + 1 :])
    if owner == NOBODY:
        ref.set(aspects=new)
    else:
        ref.put(replace(ref.battle.ships[owner], aspects=new))


def gain(ref: Referee[FateBattle], owner: int, aspect: Aspect, by_gm: bool = False) -> None:
    """Add an aspect or, if the owner has one of that name and kind, add its free invokes."""
    held = aspects_of(ref.battle, owner)
    aspect = replace(aspect, fresh=aspect.kind in ABSORBS)
    for index, old in enumerate(() if aspect.fresh else held):
        if (old.name, old.kind, old.until) == (aspect.name, aspect.kind, aspect.until):
            give_invokes(ref, owner, index, aspect.free, by_gm)
            return
    rewrite(ref, owner, len(held), aspect)
    seen_by = _seen_by(ref.battle, owner, aspect, aspect.free)
    ref.tell(AspectGained(seen_by, ref.battle.ships.get(owner), aspect, True, by_gm))


def give_invokes(
    ref: Referee[FateBattle], owner: int, index: int, free: tuple[int, ...], by_gm: bool = False
) -> None:
    old = aspects_of(ref.battle, owner)[index]
    new = replace(old, free=old.free + free)
    rewrite(ref, owner, index, new)
    # Who holds invokes on the scene is each side's secret, since a hidden ship can earn them.
    seen_by = _seen_by(ref.battle, owner, new, free) if owner else sum({1 << side for side in free})
    ship = ref.battle.ships.get(owner)
    ref.tell(AspectGained(seen_by, ship, replace(old, free=free), old.kind == "boost", by_gm))


def reveal(ref: Referee[FateBattle], owner: int, index: int) -> Aspect:
    """G9: an aspect is a secret no longer, if it was one."""
    aspect = aspects_of(ref.battle, owner)[index]
    if aspect.secret:
        rewrite(ref, owner, index, aspect := replace(aspect, secret=False))
        seen_by = _seen_by(ref.battle, owner, aspect)
        ref.tell(AspectRevealed(seen_by, ref.battle.ships.get(owner), aspect))
    return aspect


def may_hear_of(battle: FateBattle, owner: int, name: str) -> int:
    """The sides from which an aspect of this name is no secret."""
    if not any(one.secret and one.name == name for one in aspects_of(battle, owner)):
        return EVERYONE
    return 1 << battle.ships[owner].side if owner else GM_ONLY


def boost_of(ship: FateShip) -> int | None:
    """Its index among the ship's aspects, any of which may have the same name."""
    return next((n for n, one in enumerate(ship.aspects) if one.kind == "boost"), None)


def give_boost(ref: Referee[FateBattle], ship: int) -> None:
    """F5: it takes the place of any that the ship holds."""
    if ship and ref.battle.ships[ship].takes_turns:
        if (held := boost_of(ref.battle.ships[ship])) is not None:
            rewrite(ref, ship, held)
        free, until = (ref.battle.ships[ship].side,), ref.battle.exchange + 1
        gain(ref, ship, Aspect(BOOST, "boost", free=free, until=until))


def lapse_boosts(ref: Referee[FateBattle]) -> None:
    """F5: as an exchange ends, so do the boosts of the one before."""
    now = ref.battle.exchange
    for ship in ref.battle.ships.values():
        kept = [one for one in ship.aspects if one.kind != "boost" or (one.until or 0) > now]
        if len(kept) < len(ship.aspects):
            ref.put(replace(ref.battle.ships[ship.id], aspects=tuple(kept)))


def lose(ref: Referee[FateBattle], owner: int, index: int, by_gm: bool = False) -> None:
    aspect = aspects_of(ref.battle, owner)[index]
    seen_by = _seen_by(ref.battle, owner, aspect)
    rewrite(ref, owner, index)
    ref.tell(AspectLost(seen_by, ref.battle.ships.get(owner), aspect, by_gm))


def _seen_by(battle: FateBattle, owner: int, aspect: Aspect, gainers: tuple[int, ...] = ()) -> int:
    if owner == NOBODY:
        return GM_ONLY if aspect.secret else EVERYONE
    ship = battle.ships[owner]
    watching, seen_by = ship.watched_by(), 0
    for side in range(len(battle.sides)):
        if (watching >> side & 1 or side in gainers) and aspect in ship.aspects_seen_by(side):
            seen_by |= 1 << side
    return seen_by
