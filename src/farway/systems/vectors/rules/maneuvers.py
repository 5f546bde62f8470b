"""Matching course, docking, boarding and ramming (V10)."""

from math import ceil, dist
from typing import Any

from msgspec.structs import replace

from farway.engine import Part, Referee, Step, total
from farway.systems.fate.rules.advantage import Overcoming, maneuver
from farway.systems.fate.rules.boarding import send_boarders
from farway.systems.fate.rules.damage import strike
from farway.systems.fate.rules.edges import without_edges
from farway.systems.fate.rules.events import Acted, Struck
from farway.systems.fate.rules.exchange import count_as_moving
from farway.systems.fate.rules.harm import soak_of, ways_to_absorb
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Action, Actor
from farway.systems.fate.rules.silence import end_silence
from farway.systems.fate.rules.sums import stakes_of, witnesses
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import PILOT
from farway.systems.fate.state.ship import FateShip
from farway.systems.vectors.geometry import HAIR, between, point, sized
from farway.systems.vectors.rules.difficulty import may_have_passed, passage
from farway.systems.vectors.rules.motion import Places
from farway.systems.vectors.rules.terrain import buried_in
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import Dock, VectorShip


class Piloting(Overcoming, Action):
    """A pilot's roll against the maneuver difficulty, and against an enemy's pilot too."""

    rule = "V10"
    skill = PILOT
    purpose = "fly"
    personal = True

    def allows(self, battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
        raise NotImplementedError

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        if ship.grapple or ship.dock or not actor.is_pilot or ship.adrift:
            return []
        found = []
        for other in battle.ships.values():
            if (
                other is not ship
                and other.in_play
                and not other.part_of
                and (
                    other.passes_for_ship if battle.hostile(ship.side, other.side) else other.crewed
                )
                and self.allows(battle, ship, other)
                and other.seen_by >> ship.side & 1
                and rules_of(battle).can_maneuver(battle, ship, other)
            ):
                found.append((other.contacts[ship.side], ActionChoice(self.act, other.id)))
        return [choice for _, choice in sorted(found)] if found else []

    def gives_away(self, choice: ActionChoice) -> bool:
        return self.act != Undock.act

    def take(self, ref: Referee[Any], ship: VectorShip, crew: int, choice: ActionChoice) -> None:
        if not ref.battle.hostile(ship.side, ref.battle.ships[choice.target].side):
            rules_of(ref.battle).give_away(ref, choice.target)

    def contest(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        contest = maneuver(battle, ship, crew, choice, "overcome")
        willing = not battle.hostile(ship.side, battle.ships[choice.target].side)
        return replace(contest, rollers=contest.rollers[:1]) if willing else contest


def _parties(battle: VectorBattle, contest: Contest) -> tuple[VectorShip, VectorShip]:
    return battle.ships[contest.actor.ship], battle.ships[contest.choice.target]


def alongside(battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
    return (
        dist(ship.position, other.position) <= battle.numbers.proximity + HAIR
        and dist(ship.velocity, other.velocity) <= battle.numbers.matched + HAIR
    )


def _beside(places: Places, ship: VectorShip, other: VectorShip, distance: float) -> VectorShip:
    """The ship at this distance from the other, on the side where it was, at its velocity."""
    offset = sized(between(other.position, ship.position), distance)
    if body := buried_in(places, complex(*other.position) + offset):
        offset = sized(complex(*other.position) - body.center, distance)
    position = point(complex(*other.position) + offset)
    move = ship.move and replace(ship.move, end=position)
    return replace(ship, position=position, velocity=other.velocity, move=move)


class MatchCourse(Piloting):
    act = "match"
    among_friends = True

    def allows(self, battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
        return (
            dist(ship.position, other.position) <= battle.numbers.close + HAIR
            and dist(ship.velocity, other.velocity) <= ship.most_burn() + HAIR
            and not alongside(battle, ship, other)
        )

    def after(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice, shifts: int
    ) -> VectorBattle:
        if shifts < 0:
            return battle
        other, gap = battle.ships[choice.target], battle.numbers.contact + battle.numbers.proximity
        burn = between(ship.velocity, other.velocity)
        beside = count_as_moving(_beside(battle.places, ship, other, gap / 2))
        burned, left = point(complex(*ship.burn) + burn), max(ship.delta_v - abs(burn), 0.0)
        return battle.with_ship(replace(beside, burn=burned, delta_v=left))

    def succeed(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        ship, other = _parties(ref.battle, contest)
        ref.battle = self.after(ref.battle, ship, contest.actor.crew, contest.choice, 0)
        ref.tell(Acted(contest.seen_by, self.act, ship, other=other))
        if dist(ship.velocity, other.velocity) > HAIR:
            end_silence(ref, ship.id)
        ref.review()


class DockWith(Piloting):
    act = "dock"
    among_friends = True

    def allows(self, battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
        return (
            alongside(battle, ship, other) and not other.dock and max(ship.craft, other.craft) <= 1
        )

    def after(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice, shifts: int
    ) -> VectorBattle:
        if shifts < 0:
            return battle
        other = battle.ships[choice.target]
        ship = _beside(battle.places, ship, other, battle.numbers.contact / 2)
        battle = battle.with_ship(replace(ship, dock=Dock(other.id, battle.exchange, made_it=True)))
        return battle.with_ship(replace(other, dock=Dock(ship.id, battle.exchange, made_it=False)))

    def succeed(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        ship, other = _parties(ref.battle, contest)
        ref.battle = self.after(ref.battle, ship, contest.actor.crew, contest.choice, 0)
        ref.tell(Acted(contest.seen_by, self.act, ship, other=other))
        ref.review()


class Undock(Piloting):
    """Only a boarder resists, so anyone else casts off without a roll."""

    act = "undock"

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        return (
            [ActionChoice(self.act, actor.ship.dock.partner)]
            if actor.ship.dock and actor.is_pilot
            else []
        )

    def take(self, ref: Referee[Any], ship: VectorShip, crew: int, choice: ActionChoice) -> None:
        if not is_being_boarded(ref.battle, ship):
            cast_off(ref, ship.id)

    def contest(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        resisted = is_being_boarded(battle, ship)
        return super().contest(battle, ship, crew, choice) if resisted else None

    def succeed(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        cast_off(ref, contest.actor.ship)


def is_being_boarded(battle: VectorBattle, ship: VectorShip) -> bool:
    dock = ship.dock
    return bool(
        dock and not dock.made_it and battle.hostile(ship.side, battle.ships[dock.partner].side)
    )


def cast_off(ref: Referee[VectorBattle], ship_id: int) -> None:
    ship = ref.battle.ships[ship_id]
    if ship.dock:
        other = ref.battle.ships[ship.dock.partner]
        ref.put(replace(ship, dock=None))
        ref.put(replace(other, dock=None))
        if ship.in_play and other.in_play:
            ref.tell(Acted(witnesses(ship, other), Undock.act, ship, other=other))


def review_docks(ref: Referee[VectorBattle]) -> None:
    """Two ships part if one has left, or the GM has pulled them apart."""
    battle = ref.battle
    for ship in battle.ships.values():
        if ship.dock:
            other = battle.ships[ship.dock.partner]
            together = alongside(battle, ship, other) and ship.velocity == other.velocity
            if not ship.in_play or not together:
                cast_off(ref, ship.id)


class BoardDocked(Step, frozen=True, tag="board_docked"):
    def run(self, ref: Referee[VectorBattle]) -> None:
        battle = ref.battle
        for ship in battle.ships.values():
            if ship.dock and is_being_boarded(battle, ship):
                held_for = battle.exchange - ship.dock.since
                if held_for >= battle.numbers.exchanges_to_board:
                    send_boarders(ref, battle.ships[ship.dock.partner], ship.id)


def ram_harm(battle: VectorBattle, ship: VectorShip, by: VectorShip) -> tuple[Part, ...]:
    """What one party to a collision takes from the other."""
    impact = Part("Relative speed", ceil(dist(ship.velocity, by.velocity) - HAIR), "V10")
    stakes = stakes_of(battle, by, None, ship)
    return impact, *stakes.weapon, *[replace(part, value=-part.value) for part in stakes.armor]


class Ram(Piloting):
    act = "ram"

    def allows(self, battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
        return (
            battle.hostile(ship.side, other.side)
            and may_have_passed(ship, other, battle.numbers.proximity)
            and passage(ship, other)[0] <= battle.numbers.proximity + HAIR
            and dist(ship.velocity, other.velocity) > battle.numbers.matched + HAIR
        )

    def succeed(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        battle = ref.battle
        ship, other = _parties(battle, contest)
        ref.tell(Acted(contest.seen_by, self.act, ship, other=other))
        if not rules_of(battle).takes_hit(ref, other.id):
            return
        blows: list[tuple[FateShip, tuple[Part, ...], int]] = [
            (one, harm, by.side)
            for one, by in ((other, ship), (ship, other))
            if total(harm := ram_harm(battle, one, by)) > 0
        ]
        for party in _parties(ref.battle, contest):
            ref.put(without_edges(battle, party, "hit"))
        fatal = [b for b in blows if not ways_to_absorb(soak_of(battle, b[0]), total(b[1]))]
        for one, harm, _ in fatal:
            ref.tell(Struck(contest.seen_by, one, harm))
        # Wrecks leave together, so that neither side wins a crash that kills both. The
        # result waits until a survivor has absorbed its share.
        if fatal:
            ref.leave([one.id for one, _, _ in fatal], "taken_out")
        for one, harm, by_side in [blow for blow in blows if blow not in fatal]:
            strike(ref, one.id, harm, by_side)
