"""The rules of range zones, as the engine and the shared Fate rules call them."""

from collections.abc import Sequence

from msgspec.structs import replace

from farway.engine import Command, Illegal, Referee, Seat
from farway.systems.fate.rules.ordnance import OrdnanceDue, put_ordnance, remove_ordnance
from farway.systems.fate.rules.rulebook import FATE_ACTIONS, FateRules
from farway.systems.fate.rules.silence import break_silence
from farway.systems.fate.state.contest import Contest
from farway.systems.zones.rules.guessing import filled_in
from farway.systems.zones.rules.knowledge import known_to
from farway.systems.zones.rules.launch import Launch
from farway.systems.zones.rules.position import Position, Regroup, RollForPosition, reform
from farway.systems.zones.rules.ranges import in_range, way_out
from farway.systems.zones.rules.sensors import detect
from farway.systems.zones.rules.stealth import FirstLook, Misdirect, RigSilent, Scan, StartSilent
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip


class ZoneRules(FateRules[ZoneBattle]):
    actions = (Launch(), *FATE_ACTIONS, Scan(), RigSilent(), Misdirect())
    other_rolls = (Position(),)
    movement = (RollForPosition(),)
    ordnance_rolls = True
    strafes = 2

    detect = staticmethod(detect)
    in_range = staticmethod(in_range)
    known_to = staticmethod(known_to)
    filled_in = staticmethod(filled_in)

    def set_up(self, ref: Referee[ZoneBattle]) -> None:
        ships = ref.battle.ships.values()
        # Own ships first, so that their ids do not depend on what is in sight.
        for ship in ships:
            ship = ref.sighted(ship, 1 << ship.side)
            ref.put(replace(ship, hidden_from=-1) if ship.silent else ship)
        detect(ref)
        ref.then(
            *[StartSilent(ship.id) for ship in ships if ship.silent and not ship.borne_by],
            FirstLook(),
        )

    def admit(self, ref: Referee[ZoneBattle], ship: int) -> None:
        if ref.battle.ships[ship].silent and not ref.battle.ships[ship].borne_by:
            if ref.battle.contest:
                raise Illegal("A silent ship rolls to hide. Finish the roll in hand first.")
            ref.put(replace(ref.battle.ships[ship], hidden_from=-1))
            ref.then(StartSilent(ship), FirstLook())

    def range_word(self, battle: ZoneBattle, ship: ZoneShip, other: ZoneShip) -> str:
        return str(battle.distance(ship, other))

    def can_cross(self, battle: ZoneBattle, ship: ZoneShip, target: ZoneShip) -> bool:
        return ship.zone == target.zone and target.immobile

    def can_land(self, battle: ZoneBattle, ship: ZoneShip, carrier: ZoneShip) -> bool:
        return ship.zone == carrier.zone

    def within(self, battle: ZoneBattle, ship: ZoneShip, other: ZoneShip, steps: int) -> bool:
        return battle.distance(ship, other) <= steps

    def way_out(self, battle: ZoneBattle, ship: ZoneShip, enemies: Sequence[ZoneShip]) -> int:
        return way_out(battle, ship.zone, [enemy.zone for enemy in enemies])

    def has_a_way_out(self, battle: ZoneBattle) -> bool:
        return super().has_a_way_out(battle) and bool(battle.chart.exits)

    def close_exchange(self, ref: Referee[ZoneBattle]) -> None:
        for one in ref.battle.ordnance.values():
            if one.due is None and one.spent_after <= ref.battle.exchange:
                remove_ordnance(ref, one, "spent")

    def still_stands(self, battle: ZoneBattle, contest: Contest) -> bool:
        return contest.choice.act == Position.act or super().still_stands(battle, contest)

    def may_change(self, contest: Contest, ship: int) -> bool:
        if contest.choice.act == Position.act:  # Formations are made again, until one has rolled.
            return not any(one.thrown for one in contest.rollers)
        return super().may_change(contest, ship)

    def offers(self, known: ZoneBattle, seat: Seat) -> list[Command]:
        ships = [s for s in known.fighting() if seat in (None, s.side) and not s.fixed]
        posts = [(ship.side, ship.zone) for ship in ships]
        company = [s for s in ships if s.formation or posts.count((s.side, s.zone)) > 1]
        regroup = [Regroup(ship=ship.id, formation=ship.formation) for ship in company]
        return [*super().offers(known, seat), *regroup]

    def review(self, ref: Referee[ZoneBattle]) -> None:
        battle = ref.battle
        if any(ship.zone not in battle.chart.zones for ship in battle.ships.values()):
            raise Illegal(
                f"The map has {'zones' if battle.map else 'bands'} 1 to {len(battle.chart.zones)}."
            )
        ships = [ship for ship in battle.fighting() if not ship.part_of]
        if battle.places and (
            arrived := [s.id for s in ships if s.zone in battle.goal_zones(s.side)]
        ):
            ref.leave(arrived, "arrived")  # It reviews again.
            return
        for ship in ships:
            if ship.silent and any(
                other.zone == ship.zone and battle.hostile(ship.side, other.side) for other in ships
            ):
                break_silence(ref, ship.id)
        super().review(ref)
        if ref.battle.ordnance:
            _home_in(ref)
        contest = ref.battle.contest
        if contest and contest.choice.act == Position.act:
            reform(ref, contest)


def _home_in(ref: Referee[ZoneBattle]) -> None:
    """Z7: a torpedo attacks once it shares its target's band."""
    battle = ref.battle
    for one in battle.ordnance.values():
        if one.due is None and one.zone == battle.ships[one.target].zone:
            put_ordnance(ref, replace(one, due=battle.exchange))
            waits_for_evades = battle.options.phased and battle.phase in ("movement", "piloting")
            if not waits_for_evades and battle.contest is None:
                ref.then(OrdnanceDue())
