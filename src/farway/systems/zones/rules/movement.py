"""Standing still, moving and shoving (Z3, Z4), and breaking off afterwards (Z8)."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Choice, Referee, Step
from farway.systems.fate.rules.edges import without_edges
from farway.systems.fate.rules.exchange import count_as_moving
from farway.systems.fate.rules.ordnance import put_ordnance
from farway.systems.fate.rules.silence import break_silence
from farway.systems.zones.rules.events import Held, Moved, Shoved
from farway.systems.zones.rules.ranges import breaking_off
from farway.systems.zones.rules.sensors import detect
from farway.systems.zones.rules.terrain import meeting_hazards
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneOrdnance, ZoneShip


class Course(Choice, frozen=True):
    way: int = 0
    """What it adds to the number of the zone. In a row of bands, this is 1 or -1."""


HOLD: Final = Course("hold")
WAIT: Final = Course("wait")


def moves_from(battle: ZoneBattle, zone: int, *, may_leave: bool) -> list[Course]:
    chart = battle.chart
    ends = list(chart.zones[zone].links)
    if may_leave and zone in chart.exits and battle.options.edges == "open":
        ends.append(chart.outside(zone))
    return [Course("move", way=end - zone) for end in sorted(ends, reverse=True)]


def destinations(
    battle: ZoneBattle, members: Sequence[ZoneShip | ZoneOrdnance], way: int
) -> dict[int, int]:
    """Say by id where a formation's move takes each, even if a shove has parted them.

    In a row they all move the same way. On a map, a straggler heads for where its leader is going.
    """
    chart, start, ends = battle.chart, zone_of(members[0]), {}
    for piece in members:
        zone = zone_of(piece)
        if battle.map and way and zone != start:
            ends[piece.id] = chart.toward(
                zone, start + way if start + way in chart.zones else start
            )
        else:
            barred = battle.options.edges == "closed" and zone + way not in chart.zones
            ends[piece.id] = zone if barred else zone + way
    return ends


class Choose(Step, frozen=True, tag="choose"):
    place: int
    """In the order of choosing."""

    def _members(self, battle: ZoneBattle) -> list[ZoneShip | ZoneOrdnance]:
        formation = battle.formations[self.place]
        afloat = map(battle.afloat, formation.pieces)
        return [found for found in afloat if found and found.side == formation.side]

    def run(self, ref: Referee[ZoneBattle]) -> None:
        ref.battle = replace(ref.battle, chooser=self.place)
        battle = ref.battle
        if self.place == len(battle.formations):
            _close(ref)
            return
        members = self._members(battle)
        if not members:
            ref.then(Choose(self.place + 1))
        elif isinstance(lead := members[0], ZoneOrdnance):
            ref.decide(self, lead.side, lead.id, "move", _homing(battle, lead))
        else:
            adrift = any(isinstance(one, ZoneShip) and one.adrift for one in members)
            held = lead.grapple or adrift
            moves = [] if held else moves_from(battle, lead.zone, may_leave=True)
            shoves = [] if lead.adrift else self._shoves(battle, lead.side)
            if lead.grapple:  # Or no tractor would ever hold.
                shoves = [one for one in shoves if one.target != lead.grapple.holder]
            waits = (WAIT,) if (moves or shoves) and self._may_wait(battle, lead.side) else ()
            choices = (HOLD, *moves, *shoves, *waits)
            ref.decide(self, lead.side, lead.id, "move", choices, crew=lead.pilot())

    def _may_wait(self, battle: ZoneBattle, side: int) -> bool:
        """Only for a formation in sight that rolled lower, so the offer betrays no hidden one."""
        if battle.options.shove != "initiative" or battle.formations[self.place].waited:
            return False
        later = [one for one in battle.formations[self.place + 1 :] if not one.waited]
        return any(
            battle.id_for(piece, side)
            for one in later
            for piece in one.pieces
            if battle.afloat(piece)
        )

    def _shoves(self, battle: ZoneBattle, side: int) -> list[Course]:
        if battle.options.shove == "outrolled":
            pieces = [piece for one in battle.formations[: self.place] for piece in one.pieces]
        else:
            barred = {*battle.moved, *battle.formations[self.place].pieces}
            pieces = [piece for piece in (*battle.ships, *battle.ordnance) if piece not in barred]
        targets = [
            found
            for piece in pieces
            if (found := battle.afloat(piece))
            and found.seen_by >> side & 1
            and (found.side == side or battle.hostile(side, found.side))  # Allies fly their own.
            and not (isinstance(found, ZoneShip) and (found.grapple or found.fixed))
        ]
        targets.sort(key=lambda target: target.contacts[side])
        return [
            Course("shove", target.id, way=move.way)
            for target in targets
            for move in moves_from(battle, zone_of(target), may_leave=False)
        ]

    def chosen(self, ref: Referee[ZoneBattle], choice: Course) -> None:
        if choice == WAIT:
            order = list(ref.battle.formations)
            waiter = replace(order.pop(self.place), waited=True)
            # Those that wait choose from the lowest roll up.
            order.insert(len(order) - sum(one.waited for one in order), waiter)
            ref.set(formations=tuple(order))
            ref.then(self)
            return
        ref.then(Choose(self.place + 1))
        members = self._members(ref.battle)
        if choice.act == "hold":
            ref.tell(Held(EVERYONE, tuple(members)))
        elif choice.act == "move":
            _move(ref, members, choice.way)
        else:
            assert isinstance(members[0], ZoneShip)
            _shove(ref, members[0], choice)


def zone_of(piece: ZoneShip | ZoneOrdnance) -> int:
    assert piece.zone is not None
    return piece.zone


def _homing(battle: ZoneBattle, torpedo: ZoneOrdnance) -> tuple[Course, ...]:
    """A torpedo closes on a target that its side detects. Otherwise the side steers it."""
    zone, target = zone_of(torpedo), battle.ships[torpedo.target]
    if target.seen_by >> torpedo.side & 1:
        return (Course("move", way=battle.chart.toward(zone, target.zone) - zone),)
    return (*moves_from(battle, zone, may_leave=False), HOLD)


def _exert(ref: Referee[ZoneBattle], ship: ZoneShip) -> None:
    break_silence(ref, ship.id)
    ref.put(count_as_moving(ref.battle.ships[ship.id]))


def _place(ref: Referee[ZoneBattle], piece: int, zone: int) -> None:
    battle = ref.battle
    if piece in battle.ships:
        ref.put(replace(battle.ships[piece], zone=zone))
    else:
        put_ordnance(ref, replace(battle.ordnance[piece], zone=zone))


def _move(ref: Referee[ZoneBattle], members: list[ZoneShip | ZoneOrdnance], way: int) -> None:
    for ship in members:
        if isinstance(ship, ZoneShip):
            _exert(ref, ship)
            if ship.effects:
                ref.put(without_edges(ref.battle, ref.battle.ships[ship.id], "move"))
    before = ref.battle
    ends, zones = destinations(before, members, way), before.chart.zones
    ends = {one.id: ends[one.id] for one in members if ends[one.id] != one.zone}
    ids, off_map = list(ends), []
    for piece, zone in ends.items():
        if zone in zones:
            _place(ref, piece, zone)
        else:
            off_map.append(piece)
    ref.set(moved=(*before.moved, *ids))
    # The move is told first, but only to those who still detect the ships once it is made.
    told = len(ref.events)
    detect(ref, before)
    moved = tuple([found for piece in ids if (found := ref.battle.piece(piece))])
    went = tuple([zones[to].name if to in zones else "" for to in ends.values()])
    ref.events.insert(told, Moved(EVERYONE, moved, went))
    if off_map:
        ref.leave(off_map, "escaped")
    else:
        ref.review()
    ref.then(*meeting_hazards(ref.battle, ids))


def _shove(ref: Referee[ZoneBattle], by: ZoneShip, choice: Course) -> None:
    _exert(ref, by)
    before = ref.battle
    target = before.afloat(choice.target)
    assert target
    zone = zone_of(target) + choice.way
    _place(ref, target.id, zone)
    ref.set(moved=(*before.moved, target.id), shoved=(*before.shoved, target.id))
    told = len(ref.events)
    detect(ref, before)
    after = ref.battle.piece(target.id)
    assert after
    seen_by, into = after.seen_by | 1 << by.side, before.chart.zones[zone].name
    ref.events.insert(told, Shoved(seen_by, before.ships[by.id], target, into))
    ref.review()
    ref.then(*meeting_hazards(ref.battle, [target.id]))


def _close(ref: Referee[ZoneBattle]) -> None:
    for piece in ref.battle.shoved:
        if (ship := ref.battle.ships.get(piece)) and ship.formation:
            ref.put(replace(ship, formation=""))
    if gone := breaking_off(ref.battle):
        ref.leave(gone, "escaped")
