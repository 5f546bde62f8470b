"""Who detects what (Z9, F14)."""

from msgspec.structs import replace

from farway.engine import Referee, only
from farway.systems.fate.rules.ordnance import put_ordnance
from farway.systems.fate.rules.parts import follow_hosts
from farway.systems.zones.rules.ranges import sensor_reach
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Mark, ZoneShip


class Coverage:
    """Every side's sensors at one moment."""

    def __init__(self, battle: ZoneBattle) -> None:
        # Only the keenest ship of an alliance in each band matters, which keeps big fights cheap.
        self.keenest: dict[tuple[int, int], int] = {}
        self.battle, self.sides = battle, 0
        self.ships = battle.fighting()
        for ship in self.ships:
            self.sides |= (team := battle.team(ship.side))
            post, reach = (team, ship.zone), sensor_reach(ship, 0)
            self.keenest[post] = max(reach, self.keenest.get(post, reach))

    def of(self, zone: int, size: int) -> int:
        """The sides whose sensors reach something of this size in this band."""
        sides, steps = 0, self.battle.chart.steps[zone]
        for (team, post), reach in self.keenest.items():
            if post == zone or steps[post] <= reach + size:
                sides |= team
        return sides

    def reaching(self, ship: ZoneShip) -> int:
        """The sides whose sensors reach a ship, which cover makes seem smaller (T2)."""
        return self.of(ship.zone, ship.size - self.battle.cover_of(ship))

    def seeing(self, ship: ZoneShip) -> int:
        if ship.part_of:  # F19: it is detected with its host.
            ship = self.battle.called(ship.part_of)
        hidden_from = ship.hidden_from if ship.silent else 0
        return self.reaching(ship) & ~hidden_from | self.battle.team(ship.side)


def detect(ref: Referee[ZoneBattle], earlier: ZoneBattle | None = None) -> None:
    """A ship that is lost leaves a mark where it stood in `earlier`, or else stands now."""
    follow_hosts(ref)
    battle = ref.battle
    for craft in battle.ships.values():
        if craft.status == "aboard" and craft.seen_by != only(craft.side):
            ref.put(replace(craft, seen_by=only(craft.side)))
    coverage = Coverage(battle)
    for ship in coverage.ships:
        # A side with no ship left watches the end through its last picture.
        seen_by = battle.with_allies(coverage.seeing(ship) | ship.seen_by & ~coverage.sides)
        if seen_by != ship.seen_by:
            ref.put(ref.sighted(ship, seen_by, announce=battle.exchange > 0 and not ship.part_of))
            if not ship.part_of:
                _update_marks(ref, ship, (earlier or battle).ships[ship.id].zone, seen_by)
    for torpedo in battle.ordnance.values():
        if torpedo.zone is not None and torpedo.due is None:
            seen_by = coverage.of(torpedo.zone, 0) | battle.team(torpedo.side)
            if seen_by != torpedo.seen_by:
                put_ordnance(ref, ref.sighted(torpedo, seen_by))


def _update_marks(ref: Referee[ZoneBattle], ship: ZoneShip, zone: int, seen_by: int) -> None:
    marks, exchange = list(ref.battle.marks), ref.battle.exchange
    for side, contact in enumerate(ship.contacts):
        if seen_by >> side & 1:
            marks = [mark for mark in marks if (mark.observer, mark.contact) != (side, contact)]
        elif ship.seen_by >> side & 1:
            marks.append(Mark(side, contact, ship.side, ship.name, zone, exchange))
    ref.set(marks=tuple(marks))
