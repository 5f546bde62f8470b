"""Orders that give an edge (F15): a bonus that applies by itself until the ship's next turn."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final, Literal, TypeVar

from msgspec.structs import replace

from farway.engine import Part, Referee, total
from farway.systems.fate.rules.effects import EDGE, Context
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import DIRECTING, SUPPORT, Action, Actor
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.silence import break_silence
from farway.systems.fate.rules.sums import resistance, roller, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Roller
from farway.systems.fate.state.effect import ALWAYS, ATTACKS, Edge, Effect, Number, When
from farway.systems.fate.state.sheet import (
    COMMAND,
    ENGINEERING,
    MEDICINE,
    NOTICE,
    ORDNANCE,
    PILOT,
    WILL,
    Purpose,
)
from farway.systems.fate.state.ship import FateShip

S = TypeVar("S", bound=FateShip)
_WARY: Final = Effect(
    Part("Fooled before", 1, "F15"), when=When(action="defend", purpose="command")
)
_FLYING: Final = When(purpose="fly")


def edge_for(shifts: int) -> int:
    return 0 if shifts < 0 else 2 if shifts >= STYLE else 1


def lapse_edges(ref: Referee[FateBattle], lapses: Callable[[Edge, FateShip], bool]) -> None:
    """`lapses` is given each edge, and the ship that holds it."""
    for ship in ref.battle.ships.values():
        if ship.effects:
            kept = tuple([one for one in ship.effects if not (one.edge and lapses(one.edge, ship))])
            if len(kept) < len(ship.effects):
                ref.put(replace(ship, effects=kept))


def is_moot(battle: FateBattle, edge: Edge, holder: FateShip) -> bool:
    """Its giver has left the fight, or it is on a ship that is an enemy no longer (G6)."""
    giver = battle.ships.get(edge.ship)
    if giver is None or not giver.in_play:
        return True
    return edge.ship != holder.id and not battle.hostile(edge.side, holder.side)


def use_direction(ship: S, crew: int) -> S:
    """A character has acted, and so has used what the captain gave them."""
    return replace(ship, effects=tuple([one for one in ship.effects if one.when.crew != crew]))


def use_bracing(ship: S) -> S:
    kept = [one for one in ship.effects if not (one.edge and one.edge.order == Brace.act)]
    return replace(ship, effects=tuple(kept))


class Order(Action):
    """A roll that a ship may make once an exchange. A tie is a success, and has no cost."""

    rule = "F15"
    rank = SUPPORT
    skill: ClassVar[str]
    purpose: ClassVar[Purpose]

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return self.ways(actor) if self.rivals.isdisjoint(actor.ship.activity.ordered) else ()

    @cached_property
    def rivals(self) -> frozenset[str]:
        """The orders that bar it, once the ship has given one this exchange."""
        return frozenset({self.act})

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return self.plainly

    def roll(
        self, battle: FateBattle, ship: FateShip, crew: int, target: FateShip | None = None
    ) -> Roller:
        skill, outsizes = (
            ship.crew[crew].skill_for(self.skill),
            ship.size - target.size if target else 0,
        )
        return roller(
            battle,
            Context(ship, crew, skill, "overcome", self.purpose, None, target, outsizes, True),
        )

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        return (Part("Difficulty", battle.numbers.order_difficulty, "F15"),)

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        target = battle.ships.get(choice.target)
        seen_by = witnesses(ship, target) if target else ship.sheet_seen_by()
        rolled = self.roll(battle, ship, crew, target)
        return Contest(choice, (rolled,), seen_by, self.difficulty(battle, ship, choice))

    def take(self, ref: Referee[Any], ship: FateShip, crew: int, choice: ActionChoice) -> None:
        if choice.target:  # Its target knows of it, as of a shot.
            rules_of(ref.battle).give_away(ref, ship.id)
            break_silence(ref, ship.id)

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        # Nobody is stopped to ask about an invoke that would only make a success better.
        return contest.shifts(totals) >= 0


class EdgeOrder(Order):
    """Its edge is held by the order's target if it has one, and else by the ship that gave it."""

    label: ClassVar[str]
    moves: ClassVar[Number] = "roll"
    when: ClassVar[When] = ALWAYS
    sign: ClassVar[int] = 1
    helps: ClassVar[Literal["holder", "giver", "side"]] = "holder"

    def effects(self, part: Part, choice: ActionChoice) -> list[Effect]:
        return [Effect(part, self.moves, self.when, helps=self.helps)]

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        if value := edge_for(contest.shifts()):
            giver, part = contest.actor, Part(self.label, self.sign * value, "F15", EDGE)
            edge = Edge(self.act, giver.side, ref.battle.phase, giver.ship)
            gained = [replace(one, edge=edge) for one in self.effects(part, contest.choice)]
            holder = ref.battle.ships[contest.choice.target or giver.ship]
            ref.put(replace(holder, effects=(*holder.effects, *gained)))


class AimedOrder(EdgeOrder):
    """It is against what an enemy has of a skill."""

    against: ClassVar[str]

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return [ActionChoice(self.act, enemy.id) for enemy in actor.enemies]

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        return (resistance(battle, battle.ships[choice.target], self.against, self.purpose),)


def _can_fly(actor: Actor[FateBattle, FateShip]) -> bool:
    return not (actor.ship.grapple or actor.ship.adrift)


class Jink(EdgeOrder):
    act, label, skill, purpose = "jink", "Jinking", PILOT, "fly"
    when = When(PILOT, purpose="defend")

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        # In phased play, a ship that would be hard to hit Evades.
        return self.plainly if _can_fly(actor) and not actor.battle.options.phased else ()

    def effects(self, part: Part, choice: ActionChoice) -> list[Effect]:
        spoiled = Effect(Part("Firing while jinking", -1, "F15"), when=ATTACKS)
        return [*super().effects(part, choice), spoiled]


class LineUpOn(AimedOrder):
    act, label, skill, purpose, against = "line_up", "Lined up", PILOT, "fly", PILOT
    when, helps = ATTACKS, "giver"

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        if not (ship.weapons and _can_fly(actor)):
            return ()
        able = rules_of(battle).can_maneuver
        return [ActionChoice(self.act, one.id) for one in actor.enemies if able(battle, ship, one)]

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        pilot = super().difficulty(battle, ship, choice)
        geometry = rules_of(battle).difficulty(
            battle, ship, "maneuver", battle.ships[choice.target]
        )
        return max(pilot, geometry or pilot, key=total)


class Power(EdgeOrder):
    """The reactor feeds one of three systems at a time."""

    skill, purpose = ENGINEERING, "fix"
    rivals = frozenset({"power_drive", "power_guns", "power_screens"})


class PowerDrive(Power):
    act, label, when = "power_drive", "Power to the drive", _FLYING

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return () if actor.ship.adrift else self.plainly

    def effects(self, part: Part, choice: ActionChoice) -> list[Effect]:
        return [*super().effects(part, choice), Effect(part, "thrust")]


class PowerGuns(Power):
    act, label, moves = "power_guns", "Power to the guns", "weapon"

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        for weapon in actor.ship.weapons:
            if weapon.kind not in ORDNANCE and weapon.kind != "tractor":
                return self.plainly
        return ()


class PowerScreens(Power):
    act, label, moves = "power_screens", "Power to the screens", "armor"


class Sensing(AimedOrder):
    skill, purpose, against, when = NOTICE, "scan", NOTICE, ATTACKS

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        battle, ship = actor.battle, actor.ship
        if ship.sensor_rating() is None:
            return ()
        able = rules_of(battle).can_scan
        return [ActionChoice(self.act, one.id) for one in actor.enemies if able(battle, ship, one)]

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        sensors = Part("Their sensors", battle.ships[choice.target].sensor_rating() or 0, "F15")
        return max(super().difficulty(battle, ship, choice), (sensors,), key=total)


class Lock(Sensing):
    act, label, helps = "lock", "Sensor lock", "side"


class Jam(Sensing):
    act, label, sign = "jam", "Jammed", -1


class Direct(EdgeOrder):
    act, label, skill, purpose, rank = "direct", "Directed", COMMAND, "command", DIRECTING
    personal = True

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        if len(actor.ship.crew) == 1:
            return ()
        return [
            ActionChoice(self.act, mate=mate) for mate in actor.ship.able() if mate != actor.crew
        ]

    def effects(self, part: Part, choice: ActionChoice) -> list[Effect]:
        return [Effect(part, when=When(crew=choice.mate))]


class Bluff(AimedOrder):
    act, label, skill, purpose, against = "bluff", "Bluffed", COMMAND, "command", WILL
    when, sign = _FLYING, -1

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        super().finish(ref, contest)
        if contest.shifts() >= 0:
            fooled = ref.battle.ships[contest.choice.target]
            ref.put(replace(fooled, effects=(*fooled.effects, _WARY)))


class Brace(EdgeOrder):
    act, label, skill, purpose, moves = "brace", "Braced", MEDICINE, "fix", "armor"
