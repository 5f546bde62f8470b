"""Launching missiles (Z6) and torpedoes (Z7)."""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from farway.engine import Part, Referee
from farway.systems.fate.rules.attack import Firing, shots, spend_ammo
from farway.systems.fate.rules.events import Launched
from farway.systems.fate.rules.hazards import MeetHazard
from farway.systems.fate.rules.kinds import Actor
from farway.systems.fate.rules.ordnance import OrdnanceDue, best_defended, put_ordnance
from farway.systems.fate.rules.sums import aim, firing, roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.ship import FateShip
from farway.systems.zones.rules.ranges import missile_delay
from farway.systems.zones.rules.sensors import Coverage
from farway.systems.zones.rules.terrain import hazards_in
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneOrdnance, ZoneShip


def loaded(battle: ZoneBattle, ship: ZoneShip, crew: int, choice: ActionChoice) -> ZoneOrdnance:
    """The ordnance that a launch would send, as yet with no id."""
    weapon, target = ship.weapons[choice.weapon], battle.ships[choice.target]
    # In phased play, help and earlier actions go to the launch roll instead.
    attack = aim(battle, ship, crew, choice.weapon, target, is_turn=not battle.options.phased)
    bands, torpedo = battle.distance(ship, target), weapon.kind == "torpedo"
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
        craft=ship.craft,
        attack=attack.parts,
        tickable=attack.tickable,
        due=None if delay is None else battle.exchange + delay,
        zone=ship.zone if torpedo else None,
        skill=ship.crew[crew].rating(weapon.skill),
        spent_after=battle.exchange + battle.numbers.torpedo_endurance,
    )


class Launch(Firing):
    act = "launch"
    rule = "F11"

    def choices(self, actor: Actor[ZoneBattle, ZoneShip]) -> list[ActionChoice]:
        return shots(actor, self.act, ordnance=True)

    def take(self, ref: Referee[Any], ship: FateShip, crew: int, choice: ActionChoice) -> None:
        super().take(ref, ship, crew, choice)
        if not ref.battle.options.phased:
            _away(ref, ship.id, crew, choice)

    def contest(
        self, battle: ZoneBattle, ship: ZoneShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        if not battle.options.phased:
            return None
        launching = firing(ship, crew, choice.weapon, battle.ships[choice.target], "overcome")
        return Contest(
            choice, (roller(battle, launching),), ship.seen_by, (Part("Difficulty", 0, "F11"),)
        )

    def roll_ahead(
        self, battle: ZoneBattle, ship: ZoneShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        if battle.options.phased:
            return self.contest(battle, ship, crew, choice)
        return best_defended(battle, loaded(battle, ship, crew, choice))

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return contest.shifts(totals) >= 0

    def finish(self, ref: Referee[ZoneBattle], contest: Contest) -> None:
        if contest.shifts() >= 0:
            _away(ref, contest.actor.ship, contest.actor.crew, contest.choice)


def _away(ref: Referee[ZoneBattle], launcher: int, crew: int, choice: ActionChoice) -> None:
    battle = ref.battle
    ship, target = battle.ships[launcher], battle.ships[choice.target]
    ordnance = loaded(battle, ship, crew, choice)
    if ordnance.zone is None:
        seen_by = ship.seen_by | 1 << target.side
    else:
        seen_by = Coverage(battle).of(ship.zone, 0) | 1 << ship.side
    ordnance = ref.sighted(replace(ordnance, id=ref.new_id()), seen_by, announce=False)
    put_ordnance(ref, ordnance)
    spend_ammo(ref, launcher, choice.weapon)
    ship = ref.battle.ships[launcher]
    helping = tuple([one for one in ship.activity.helping if one[1] != ordnance.weapon.skill])
    ref.put(replace(ship, activity=replace(ship.activity, helping=helping)))
    delay = None if ordnance.due is None else ordnance.due - battle.exchange
    ref.tell(Launched(seen_by, ship, ordnance, target, delay))
    if delay == 0:
        ref.then(OrdnanceDue())
    if ordnance.zone is None:  # A missile is not on the map, so it runs its whole course now.
        crossed = battle.chart.way(ship.zone, target.zone)
        ref.then(*[MeetHazard(ordnance.id, place) for place in hazards_in(battle, *crossed)])
