"""Formations, and the roll that settles the order in which they choose (Z2, Z3)."""

from collections.abc import Hashable
from functools import reduce
from itertools import pairwise
from operator import or_

from msgspec.structs import replace

from farway.engine import EVERYONE, NOBODY, Command, Part, Referee, Step, Text
from farway.systems.fate.rules.damage import LOT
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.kinds import ContestKind
from farway.systems.fate.rules.rolling import Throw, open_contest
from farway.systems.fate.rules.sums import roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import PILOT, SHOOT
from farway.systems.zones.rules.movement import Choose
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import Formation, ZoneShip


def _piloting(ship: ZoneShip) -> int:
    return ship.crew[ship.pilot()].rating(PILOT)


def _form_up(battle: ZoneBattle) -> list[tuple[Formation, Roller]]:
    groups: dict[Hashable, list[ZoneShip]] = {}
    for ship in [ship for ship in battle.fighting() if not ship.fixed]:
        # A ship that is grappled or adrift cannot move with the rest.
        together = ship.formation and not (ship.grapple or ship.adrift)
        key = (ship.side, ship.zone, ship.formation.casefold()) if together else ship.id
        groups.setdefault(key, []).append(ship)

    formed = []
    for ships in groups.values():
        lead = ships[0] if len(ships) == 1 else max(ships, key=_piloting)
        roll = roller(battle, Context(lead, lead.pilot(), PILOT, "overcome", "fly"))
        roll = replace(roll, seen_by=reduce(or_, [ship.seen_by for ship in ships]))
        pieces = (lead.id, *[ship.id for ship in ships if ship is not lead])
        formed.append((Formation(pieces, lead.side, 0, skill_of(roll)), roll))
    for one in battle.ordnance.values():
        if one.zone is not None and one.due is None:
            parts = (Part(SHOOT, one.skill, "Z7"),)
            roll = Roller(one.id, one.side, NOBODY, 0, SHOOT, parts, seen_by=one.seen_by)
            formed.append((Formation((one.id,), one.side, 0, one.skill), roll))
    return formed


class RollForPosition(Step, frozen=True, tag="roll_for_position"):
    def run(self, ref: Referee[ZoneBattle]) -> None:
        if formed := _form_up(ref.battle):
            formations, rollers = zip(*formed, strict=True)
            ref.set(formations=formations, chooser=None, moved=(), shoved=())
            open_contest(ref, Contest(ActionChoice(Position.act), rollers, EVERYONE))


def reform(ref: Referee[ZoneBattle], contest: Contest) -> None:
    """After a command, form again every side that has not begun to roll."""
    rolled = {one.side for one in contest.rollers if one.thrown}
    before = {one.piece: one for one in contest.rollers}
    formed = []
    for formation, roll in zip(ref.battle.formations, contest.rollers, strict=True):
        sightings = [one.seen_by for piece in formation.pieces if (one := ref.battle.piece(piece))]
        if formation.side in rolled and sightings:
            formed.append((formation, replace(roll, seen_by=reduce(or_, sightings))))
    for formation, roll in _form_up(ref.battle):
        if formation.side not in rolled:
            ticked = before[roll.piece].parts[len(roll.parts) :] if roll.piece in before else ()
            formed.append((formation, replace(roll, parts=roll.parts + ticked)))
            if roll.piece not in before:
                ref.then(Throw(roll.piece))
    formations, rollers = zip(*formed, strict=True) if formed else ((), ())
    ref.set(formations=formations, contest=replace(contest, rollers=rollers) if formed else None)


def skill_of(roll: Roller) -> int:
    """The bare skill, which breaks ties."""
    return roll.parts[0].value


def rank_among(battle: FateBattle, contest: Contest, index: int, totals: list[int]) -> int:
    """Two for each enemy formation in sight that a roller outrolls, and one for each tie."""
    mine = contest.rollers[index]
    rank = (totals[index], skill_of(mine))
    points = 0
    for place, other in enumerate(contest.rollers):
        if battle.hostile(mine.side, other.side) and other.seen_by >> mine.side & 1:
            rival = (totals[place], skill_of(other))
            points += (rank > rival) + (rank >= rival)
    return points


class Position(ContestKind):
    act = "position"
    rule = "Z2"
    one_outcome = False

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return rank_among(battle, contest, index, totals)

    def finish(self, ref: Referee[ZoneBattle], contest: Contest) -> None:
        pairs = zip(ref.battle.formations, contest.rollers, strict=True)
        order = [replace(one, total=roll.total) for one, roll in pairs]
        ref.set(formations=tuple(order))
        ranks = [(one.total, one.skill) for one in order]
        tied = {rank for rank, after in pairwise(sorted(ranks)) if rank == after}
        ref.then(*[DrawLot(place) for place, rank in enumerate(ranks) if rank in tied], LineUp())


class DrawLot(Step, frozen=True, tag="draw_lot"):
    """Each tied formation draws its own, so that a hidden one changes nobody else's."""

    at_once = True

    place: int

    def run(self, ref: Referee[ZoneBattle]) -> None:
        ref.roll(self, None, ref.battle.formations[self.place].pieces[0], "tie", LOT)

    def rolled(self, ref: Referee[ZoneBattle], faces: tuple[int, ...]) -> None:
        order = list(ref.battle.formations)
        order[self.place] = replace(order[self.place], lot=faces[0])
        ref.set(formations=tuple(order))


class LineUp(Step, frozen=True, tag="line_up"):
    def run(self, ref: Referee[ZoneBattle]) -> None:
        order = sorted(ref.battle.formations, key=lambda one: (one.total, one.skill, one.lot))
        if ref.battle.options.shove == "initiative":
            order.reverse()
        ref.set(formations=tuple(order))
        ref.then(Choose(0))


class Regroup(Command, frozen=True, kw_only=True, tag="Regroup"):
    """Join a formation or, with no name, leave one. It counts from the side's next roll."""

    gm_only = False

    formation: Text = ""

    def apply(self, ref: Referee[ZoneBattle]) -> None:
        ref.battle.require_fighting(self.ship)
        ship = replace(ref.battle.ships[self.ship], formation=self.formation.strip())
        ref.put(ship)
        ref.tell(
            Acted(1 << ship.side, "join" if ship.formation else "split", ship, text=ship.formation)
        )
        ref.review()
