"""Launching missiles (Z6) and torpedoes (Z7)."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from farway.engine import Choice, Part, Referee
from farway.fate.attack import Firing, shots, spend_ammo
from farway.fate.battle import FateBattle
from farway.fate.contest import Contest
from farway.fate.deed import Hand
from farway.fate.events import Launched
from farway.fate.ordnance import OrdnanceDue, put_ordnance
from farway.fate.sheet import SHOOT
from farway.fate.ship import FateShip
from farway.fate.sums import action_effort, effort, scale
from farway.zones.pieces import ZoneOrdnance, ZoneShip
from farway.zones.ranges import missile_delay
from farway.zones.sensors import Coverage

if TYPE_CHECKING:
    from farway.zones.battle import ZoneBattle


def loaded(battle: ZoneBattle, ship: ZoneShip, crew: int, choice: Choice) -> ZoneOrdnance:
    """The ordnance that a launch would send, as yet with no id."""
    weapon, target = ship.weapons[choice.item], battle.ships[choice.target]
    edge = scale(battle, "attack", ship.size, target.size)
    # In phased play, help and earlier actions go to the launch roll instead.
    roll = effort if battle.options.phased else action_effort
    attack = roll(battle, ship, crew, SHOOT, "attack", edge, weapon, target)
    bands, torpedo = abs(ship.zone - target.zone), weapon.kind == "torpedo"
    delay = (None if bands else 0) if torpedo else missile_delay(bands)
    return ZoneOrdnance(
        id=0,
        side=ship.side,
        name=weapon.kind.capitalize(),
        weapon=weapon,
        launcher=ship.id,
        gunner=crew,
        target=target.id,
        size=ship.size,
        attack=attack.parts,
        tickable=attack.tickable,
        due=None if delay is None else battle.exchange + delay,
        zone=ship.zone if torpedo else None,
        skill=ship.crew[crew].rating(SHOOT),
        spent_after=battle.exchange + battle.numbers.torpedo_endurance,
    )


class Launch(Firing):
    act = "launch"
    rule = "F11"

    def choices(self, hand: Hand[ZoneBattle, ZoneShip]) -> list[Choice]:
        return shots(hand, self.act, ordnance=True)

    def take(self, ref: Referee[Any], ship: FateShip, crew: int, choice: Choice) -> None:
        super().take(ref, ship, crew, choice)
        if not ref.battle.options.phased:
            _away(ref, ship.id, crew, choice)

    def contest(
        self, battle: ZoneBattle, ship: ZoneShip, crew: int, choice: Choice
    ) -> Contest | None:
        if not battle.options.phased:
            return None
        weapon, target = ship.weapons[choice.item], battle.ships[choice.target]
        aim = action_effort(battle, ship, crew, SHOOT, "overcome", (), weapon, target)
        return Contest(choice, (aim,), ship.seen_by, (Part("Difficulty", 0, "F11"),))

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return contest.shifts(totals) >= 0

    def finish(self, ref: Referee[ZoneBattle], contest: Contest) -> None:
        if contest.shifts() >= 0:
            _away(ref, contest.actor.ship, contest.actor.crew, contest.choice)


def _away(ref: Referee[ZoneBattle], launcher: int, crew: int, choice: Choice) -> None:
    battle = ref.battle
    ship, target = battle.ships[launcher], battle.ships[choice.target]
    ordnance = loaded(battle, ship, crew, choice)
    if ordnance.zone is None:
        seen_by = ship.seen_by | 1 << target.side
    else:
        seen_by = Coverage(battle).of(ship.zone, 0) | 1 << ship.side
    ordnance = ref.sighted(replace(ordnance, id=ref.new_id()), seen_by, announce=False)
    put_ordnance(ref, ordnance)
    spend_ammo(ref, launcher, choice.item)
    ship = ref.battle.ships[launcher]
    helping = tuple([one for one in ship.doings.helping if one[1] != SHOOT])
    ref.put(replace(ship, doings=replace(ship.doings, helping=helping)))
    delay = None if ordnance.due is None else ordnance.due - battle.exchange
    ref.tell(Launched(seen_by, ship, ordnance, target, delay))
    if delay == 0:
        ref.then(OrdnanceDue())
