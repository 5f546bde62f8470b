"""Silent running and scans (V11)."""

from collections.abc import Hashable
from math import dist
from typing import Any

from msgspec.structs import replace

from farway.engine import Part, Referee, total
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.kinds import Action, Actor
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.scanning import Scanning, uncover
from farway.systems.fate.rules.sums import roller
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import NOTICE, WRECKED
from farway.systems.vectors.geometry import HAIR
from farway.systems.vectors.rules.difficulty import apparent_size, blocked_by
from farway.systems.vectors.rules.ruse import unmask
from farway.systems.vectors.rules.sensors import detect, fixes_on
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.pieces import EVERYTHING, Fix, VectorShip


class GoSilent(Action):
    act = "rig_silent"
    rivals = frozenset({act})
    rule = "V11"
    skill = None

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        return [] if actor.ship.silent or actor.ship.fixed else [ActionChoice(self.act)]

    def take(self, ref: Referee[Any], ship: VectorShip, crew: int, choice: ActionChoice) -> None:
        ref.battle = self.after(ref.battle, ship, crew, choice, 0)
        ref.tell(Acted(ship.watched_by(), self.act, ship))
        detect(ref)

    def after(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice, shifts: int
    ) -> VectorBattle:
        return battle.with_ship(replace(ship, silent=True))


def can_scan(battle: VectorBattle, ship: VectorShip, other: VectorShip) -> bool:
    """Not through a solid body (T3), nor beyond Close with wrecked sensors (F16)."""
    if battle.places and blocked_by(battle.places, ship, other):
        return False
    return (
        ship.damage("sensors") < WRECKED
        or dist(ship.position, other.position) <= battle.numbers.close + HAIR
    )


def scan_difficulty(battle: VectorBattle, ship: VectorShip) -> tuple[Part, ...]:
    numbers = battle.numbers
    return Part("Scan", numbers.scan_difficulty, "V11"), *apparent_size(
        numbers, ship, battle.places
    )


def _fixed(battle: VectorBattle, ship: VectorShip, side: int, closer: bool) -> VectorShip:
    others = [fix for fix in ship.fixes if (fix.side, fix.closer) != (side, closer)]
    return replace(ship, fixes=(*others, Fix(side, battle.exchange + 1, closer)))


class Sweep(Scanning):
    rule = "V11"

    def finish(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        battle = ref.battle
        ship = battle.ships[contest.actor.ship]
        # One that an earlier Scan found is found again, and so held for longer.
        found = [
            other
            for other in battle.afloat()
            if (not other.seen_by >> ship.side & 1 or fixes_on(battle, other, ship.side))
            and dist(ship.position, other.position) <= battle.numbers.very_long + HAIR
            and can_scan(battle, ship, other)
            and contest.actor.total >= total(scan_difficulty(battle, other))
        ]
        for other in found:
            ref.put(_fixed(battle, other, ship.side, closer=False))
        if new := not all(other.seen_by >> ship.side & 1 for other in found):
            detect(ref)
        if not self.finds_secrets(ref, contest) and not new:
            ref.tell(Acted(1 << ship.side, "found_nothing", ship))


def shifts_to_see_through(battle: VectorBattle, look: Contest) -> int:
    """V12: what a close look needs to tell a decoy from its ship."""
    return battle.numbers.decoy_difficulty - total(look.difficulty or ())


class CloseLook(Action):
    """A Scan of a detected contact."""

    act = "scan_contact"
    rule = "V11"
    skill = NOTICE

    def choices(self, actor: Actor[VectorBattle, VectorShip]) -> list[ActionChoice]:
        enemies = actor.enemies
        return [
            ActionChoice(self.act, one.id)
            for one in enemies
            if one.shown[actor.ship.side] < EVERYTHING and can_scan(actor.battle, actor.ship, one)
        ]

    def contest(
        self, battle: VectorBattle, ship: VectorShip, crew: int, choice: ActionChoice
    ) -> Contest:
        target = battle.ships[choice.target]
        scanning = roller(
            battle, Context(ship, crew, NOTICE, "overcome", "scan", None, target, is_turn=True)
        )
        seen_by = ship.sheet_seen_by() & target.seen_by
        return Contest(choice, (scanning,), seen_by, scan_difficulty(battle, target))

    def worth(
        self, battle: Any, contest: Contest, index: int, totals: list[int]
    ) -> tuple[Hashable, Hashable]:
        """Whether it gets its closer look, and whether it would see through a decoy (V12)."""
        shifts = contest.shifts(totals)
        return shifts >= 0, shifts >= shifts_to_see_through(battle, contest)

    def finish(self, ref: Referee[VectorBattle], contest: Contest) -> None:
        ship, target = ref.battle.ships[contest.actor.ship], contest.choice.target
        closer, sees_through = self.worth(ref.battle, contest, 0, contest.totals())
        if sees_through:
            unmask(ref, target, "scan")
        if closer:
            ref.put(_fixed(ref.battle, ref.battle.ships[target], ship.side, closer=True))
        detect(ref)
        if closer:
            ref.tell(Acted(1 << ship.side, self.act, ship, other=ref.battle.ships[target]))
        if contest.shifts() >= STYLE:
            uncover(ref, target, ship.side)


def expire_fixes(ref: Referee[VectorBattle]) -> None:
    battle = ref.battle
    for ship in battle.ships.values():
        if ship.fixes:
            kept = tuple([fix for fix in ship.fixes if fix.until > battle.exchange])
            ref.put(replace(ship, fixes=kept))
    if ref.battle is not battle:
        detect(ref)
