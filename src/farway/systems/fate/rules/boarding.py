"""Boarders cross, and fight for the ship (F17)."""

from collections.abc import Hashable, Sequence
from typing import Final

from msgspec.structs import replace

from farway.engine import Part, Referee, Step
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import OTHER, Actor, ContestKind
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.sums import roller, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import FIGHT, Action
from farway.systems.fate.state.ship import Boarders, FateShip

MOST_OUTSIZED: Final = 2
"""No party can take a ship that is more steps of size larger than its own."""


def can_board(by: FateShip, ship: FateShip) -> bool:
    """A part is taken with its host, and a squadron has no one hull to take."""
    return not (ship.part_of or ship.craft > 1) and ship.size - by.size <= MOST_OUTSIZED


def could_be_settled(battle: FateBattle, ship: int) -> bool:
    """Whether the next roll of the fight aboard a ship could end it."""
    party, most = battle.ships[ship].boarders, victories(STYLE)
    return bool(party and max(party.won, party.lost) + most >= battle.numbers.victories_to_board)


def send_boarders(ref: Referee[FateBattle], by: FateShip, target: int) -> None:
    """The ship falls at once if it is no larger and nobody aboard can fight."""
    ship = ref.battle.ships[target]
    if (
        ship.boarders
        or not (ship.in_play and can_board(by, ship))
        or not ref.battle.hostile(by.side, ship.side)
    ):
        return
    if ship.size > by.size or any(ship.crew[crew].rating(FIGHT) > 0 for crew in ship.able()):
        ref.put(replace(ship, boarders=Boarders(by.side, ship=by.id)))
        ref.tell(Acted(witnesses(by, ship), "boarders", by, other=ship))
    else:
        ref.leave([ship.id], "boarded", by.side)


def victories(shifts: int) -> int:
    """For the boarders, or below 0 for the defenders."""
    won = 2 if abs(shifts) >= STYLE else 1 if shifts else 0
    return won if shifts > 0 else -won


class FightAboard(Step, frozen=True, tag="fight_aboard"):
    """One roll for each ship that has boarders, from the ship after this one."""

    after: int = 0

    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        for ship in battle.ships.values():
            if ship.boarders and ship.id > self.after and ship.in_play:
                by = battle.ships[ship.boarders.ship]
                rollers = (
                    fighter(battle, by, ship, "overcome"),
                    fighter(battle, ship, by, "defend"),
                )
                ref.then(FightAboard(ship.id))
                open_contest(
                    ref, Contest(ActionChoice(Melee.act, ship.id), rollers, witnesses(by, ship))
                )
                return


def fighter(battle: FateBattle, ship: FateShip, other: FateShip, action: Action) -> Roller:
    best = roller(battle, Context(ship, ship.best(FIGHT), FIGHT, action, "board"))
    numbers = (
        Part("More marines", int(ship.marines > other.marines), "F17"),
        Part("The larger ship", 2 * max(ship.size - other.size, 0), "F17"),
    )
    return replace(best, parts=(*best.parts, *[part for part in numbers if part.value]))


class Melee(ContestKind):
    act = "board"
    rule = "F17"

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return victories(contest.shifts(totals))

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        ship, gained = ref.battle.ships[contest.choice.target], victories(contest.shifts())
        assert ship.boarders
        party, enough = ship.boarders, ref.battle.numbers.victories_to_board
        party = replace(party, won=party.won + max(gained, 0), lost=party.lost + max(-gained, 0))
        ref.put(replace(ship, boarders=party if max(party.won, party.lost) < enough else None))
        if party.won >= enough:
            ref.leave([ship.id], "boarded", party.side)
        elif party.lost >= enough:
            ref.tell(Acted(contest.seen_by, "repelled", ship, other=ref.battle.ships[party.ship]))
            rules_of(ref.battle).shake_off(ref, ship.id, party.ship)


def strand_boarders(ref: Referee[FateBattle]) -> None:
    """Boarders give up once their own ship, or their prize, has left the fight or changed sides."""
    battle = ref.battle
    for ship in battle.ships.values():
        if party := ship.boarders:
            by = battle.ships[party.ship]
            at_war = by.side == party.side and battle.hostile(by.side, ship.side)
            if not (at_war and ship.in_play and by.in_play):
                ref.put(replace(ship, boarders=None))


class Cross(CrewOrder):
    act, skill, rule, rank = "cross", FIGHT, "F17", OTHER

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        near = rules_of(battle).can_cross
        return [
            ActionChoice(self.act, enemy.id)
            for enemy in actor.enemies
            if near(battle, ship, enemy) and not enemy.boarders and can_board(ship, enemy)
        ]

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        gap = Part("Open space", battle.numbers.cross_difficulty, "F17")
        return (gap, Part("Adrift", -2, "F17")) if battle.ships[choice.target].adrift else (gap,)

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        if contest.shifts() >= 0:
            send_boarders(ref, ref.battle.ships[contest.actor.ship], contest.choice.target)
