"""Silent running, scans and misdirection (Z10)."""

from collections.abc import Hashable, Iterable

from msgspec.structs import replace

from farway.engine import Part, Referee, Step
from farway.systems.fate.rules.advantage import NewAdvantage
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.kinds import Action, Actor
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.scanning import Scanning
from farway.systems.fate.rules.sums import roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.sheet import NOTICE, PILOT
from farway.systems.fate.state.ship import FateShip
from farway.systems.zones.rules.sensors import Coverage, detect
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip


def _keenest(battle: FateBattle, ships: Iterable[FateShip]) -> dict[int, FateShip]:
    """By alliance, the ship with the best Notice."""
    ranked = sorted(ships, key=lambda ship: -ship.best_rating(NOTICE))
    return dict(sorted({battle.team(ship.side): ship for ship in reversed(ranked)}.items()))


def _lookout(battle: FateBattle, ship: FateShip) -> Roller:
    return roller(battle, Context(ship, ship.best(NOTICE), NOTICE, "defend", "scan"))


def _hiding(battle: ZoneBattle, ship: ZoneShip, hider: Roller) -> Contest:
    seen_by, in_sight = ship.seen_by | 1 << ship.side, _keenest(battle, battle.enemies(ship.side))
    lookouts = []
    enemies = [one for one in battle.fighting() if battle.hostile(ship.side, one.side)]
    for team, best in _keenest(battle, enemies).items():
        # The roll is shown from a ship in sight, and a keener one's edge is the side's secret.
        shown = in_sight.get(team, best)
        edge = best.best_rating(NOTICE) - shown.best_rating(NOTICE)
        roll, keener = (
            _lookout(battle, shown),
            Part(f"Notice of {best.name}", edge, "F14", secret=True),
        )
        parts = (*roll.parts, keener) if edge > 0 else roll.parts
        lookouts.append(replace(roll, parts=parts, seen_by=shown.seen_by))
    # A side that does not detect the ship is not told that it rolls: the GM rolls for it.
    return Contest(ActionChoice(RigSilent.act), (hider, *lookouts), seen_by)


def _near(battle: ZoneBattle, ship: ZoneShip, other: ZoneShip) -> bool:
    """Too near for the ship to hide from. In cover, only its own band is (T2)."""
    least = battle.numbers.silent_distance
    return battle.distance(ship, other) < (min(least, 1) if battle.cover_of(ship) else least)


class RigSilent(Action):
    act = "rig_silent"
    rivals = frozenset({act})
    rule = "Z10"
    skill = PILOT
    one_outcome = False

    def choices(self, actor: Actor[ZoneBattle, ZoneShip]) -> list[ActionChoice]:
        for enemy in actor.enemies:
            if _near(actor.battle, actor.ship, enemy):
                return []
        return [ActionChoice(self.act)]

    def contest(
        self, battle: ZoneBattle, ship: ZoneShip, crew: int, choice: ActionChoice
    ) -> Contest:
        return _hiding(
            battle,
            ship,
            roller(battle, Context(ship, crew, PILOT, "overcome", "scan", is_turn=True)),
        )

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        # The hider's total stands against later scans, so more is always better.
        return totals[index] >= totals[0] if index else totals[0]

    def after(
        self, battle: ZoneBattle, ship: ZoneShip, crew: int, choice: ActionChoice, shifts: int
    ) -> ZoneBattle:
        return battle.with_ship(replace(ship, silent=True))

    def finish(self, ref: Referee[ZoneBattle], contest: Contest) -> None:
        battle = ref.battle
        ship, stealth = battle.ships[contest.actor.ship], contest.actor.total
        # It is hidden from all but these, and so from a side that has yet to come.
        wise = {battle.team(one.side) for one in contest.rollers[1:] if one.total >= stealth}
        if battle.exchange:
            # An enemy that lurks too near, unknown to the ship, is not fooled.
            wise |= {battle.team(one.side) for one in battle.fighting() if _near(battle, ship, one)}
        ref.put(replace(ship, silent=True, stealth=stealth, hidden_from=~sum(wise)))
        if battle.exchange:
            detect(ref)


class StartSilent(Step, frozen=True, tag="start_silent"):
    """A ship that starts silent rolls before anyone has seen it."""

    ship: int

    def run(self, ref: Referee[ZoneBattle]) -> None:
        battle, ship = ref.battle, ref.battle.ships[self.ship]
        if ship.in_play:
            hider = roller(battle, Context(ship, ship.pilot(), PILOT, "overcome", "scan"))
            open_contest(ref, _hiding(battle, ship, hider))


class FirstLook(Step, frozen=True, tag="first_look"):
    def run(self, ref: Referee[ZoneBattle]) -> None:
        ref.review()


class Scan(Scanning):
    rule = "Z10"

    def finish(self, ref: Referee[ZoneBattle], contest: Contest) -> None:
        battle, side = ref.battle, ref.battle.team(contest.actor.side)
        hidden = [
            ship
            for ship in battle.fighting()
            if ship.silent and ship.hidden_from & side and not ship.part_of
        ]
        found = [
            ship
            for ship in hidden
            if contest.actor.total >= ship.stealth and Coverage(battle).reaching(ship) & side
        ]
        for ship in found:
            ref.put(replace(ship, hidden_from=ship.hidden_from & ~side))
        if found:
            detect(ref)
        if not self.finds_secrets(ref, contest) and not found:
            ref.tell(Acted(side, "found_nothing", battle.ships[contest.actor.ship]))


class Misdirect(NewAdvantage):
    act = "misdirect"
    defended = False  # A boost out of nowhere would tell a lookout that someone is there.
    rule = "Z10"
    skill = PILOT

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        return [ActionChoice(self.act)] if actor.enemies else []

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        feint = roller(battle, Context(ship, crew, PILOT, "create_advantage", "scan", is_turn=True))
        keenest = _keenest(battle, battle.enemies(ship.side))
        lookouts = [_lookout(battle, one) for one in keenest.values()]
        return Contest(choice, (feint, *lookouts), ship.seen_by)
