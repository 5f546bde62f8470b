"""Carrying out a crew's orders (F15), above all those that the battle holds as data."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from farway.engine import Part, Referee, total
from farway.systems.fate.rules.costs import pay_for, tell_tracks
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.effects import FIXED, Context, takes_power
from farway.systems.fate.rules.events import Ordered
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import DIRECTING, OTHER, SUPPORT, Action, Actor, fights_aboard
from farway.systems.fate.rules.sums import resistance, roller, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.effect import NUMBERS, Edge, Effect, When
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.order import EDGE, Order, OrderEffect
from farway.systems.fate.state.sheet import COMMAND, FIGHT, NOTICE, PILOT, Purpose
from farway.systems.fate.state.ship import FateShip

_PURPOSES: Final[dict[str, Purpose]] = {
    PILOT: "fly", NOTICE: "scan", COMMAND: "command", FIGHT: "board",
}  # fmt: skip


def purpose_of(skill: str) -> Purpose:
    """What an order with this skill is for (F5)."""
    return _PURPOSES.get(skill, "fix")


class CrewOrder(Action):
    """A roll that a ship may make once an exchange. A tie is a success, and has no cost."""

    rule = "F15"
    rank = SUPPORT
    skill: str

    def __init__(self) -> None:
        self.purpose, self.rivals = purpose_of(self.skill), frozenset({self.act})

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return self.ways(actor) if self.rivals.isdisjoint(actor.ship.activity.ordered) else ()

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        """Its choices, for a ship that has not yet given it this exchange."""
        raise NotImplementedError

    def ends_silence(self, choice: ActionChoice) -> bool:
        return bool(choice.target)  # Its target knows of it, as of a shot.

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        raise NotImplementedError

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        target, skill = battle.ships.get(choice.target), ship.crew[crew].skill_for(self.skill)
        outsizes = ship.size - target.size if target else 0
        context = Context(
            ship, crew, skill, "overcome", self.purpose,
            target=target, outsizes=outsizes, is_turn=True,
        )  # fmt: skip
        seen_by = witnesses(ship, target) if target else ship.sheet_seen_by()
        difficulty = self.difficulty(battle, ship, choice)
        return Contest(choice, (roller(battle, context),), seen_by, difficulty)

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        # Nobody is stopped to ask about an invoke that would only make a success better.
        return contest.shifts(totals) >= 0


def amount(effect: OrderEffect, numbers: FateNumbers, edge: int) -> int:
    """How far an effect moves its number, when its order has won this edge."""
    if isinstance(effect.by, int):
        return effect.by
    name = effect.by.removeprefix("-")
    size: int = edge if name == EDGE else getattr(numbers, name)
    return size if name == effect.by else -size


def is_dodging(effect: OrderEffect) -> bool:
    return effect.skill == PILOT and "defend" in (effect.moves, effect.action)


class EffectOrder(CrewOrder):
    """One of the battle's `orders`. It is offered while its first effect has something to move."""

    def __init__(self, order: Order, orders: Sequence[Order]) -> None:
        self.order, self.act, self.skill, self.rule = order, order.act, order.skill, order.rule
        super().__init__()
        self.rivals |= {other.act for other in orders if order.group and other.group == order.group}
        self.personal = order.target == "crewmate" or not order.rolled
        self.rank = DIRECTING if order.target == "crewmate" else SUPPORT if order.rolled else OTHER
        self.station, self.boarding = order.station or self.station, order.boarding
        if order.boarding:
            self.purpose = "board"
        self._only_aims = not (order.marks or order.clears) and all(
            effect.moves in ("attack", "weapon")
            and not effect.lasting
            and (order.target == "self" or effect.helps != "holder")
            for effect in order.effects
        )

    def ways(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        battle, ship, order = actor.battle, actor.ship, self.order
        if not (self._can_give(ship, actor.crew) and self._is_of_use(actor)):
            return ()
        if order.target == "self":
            return self.plainly
        if order.target == "crewmate":
            return [ActionChoice(self.act, mate=mate) for mate in ship.able() if mate != actor.crew]
        rules = rules_of(battle)
        reaches = {"fly": rules.can_maneuver, "scan": rules.can_scan}.get(self.purpose)
        point = order.point
        on_its_flying = point and point.helps == "holder" and point.moves in ("fly", "thrust")
        return [
            ActionChoice(self.act, enemy.id)
            for enemy in actor.enemies
            if not (on_its_flying and enemy.fixed)
            and (reaches is None or reaches(battle, ship, enemy))
            and (order.range is None or rules.within(battle, ship, enemy, order.range))
        ]

    def price(self, ship: FateShip, choice: ActionChoice) -> Order:
        return self.order

    def _can_give(self, ship: FateShip, crew: int) -> bool:
        if self.order.until == "move" and ship.activity.moved:
            return False
        if not self.order.rolled:
            return crew == ship.on_duty(self.skill)
        if self.purpose == "fly":
            return not (ship.grapple or ship.adrift)
        return self.purpose != "scan" or ship.sensor_rating() is not None

    def _is_of_use(self, actor: Actor[FateBattle, FateShip]) -> bool:
        battle, ship, effect = actor.battle, actor.ship, self.order.point
        if self.boarding:
            return fights_aboard(actor)
        if effect is None:
            order, marked = self.order, [track.name for track in ship.tracks if track.marked]
            return (
                order.target == "enemy"
                or not order.clears
                or any(n in marked for n, _ in order.clears)
            )
        if self._only_aims and not _may_be_followed_up(actor, effect.helps == "side"):
            return False
        if effect.helps == "side" or (self.order.target, effect.helps) == ("enemy", "holder"):
            return True
        if is_dodging(effect):  # In phased play, a ship that would be hard to hit Evades.
            return not (ship.adrift or battle.options.phased)
        match effect.moves:
            case "attack":
                return bool(ship.weapons)
            case "weapon":
                return any(map(takes_power, ship.weapons))
            case "fly" | "thrust":
                return not ship.immobile
            case "board":
                return _boarding_looms(actor)
        return True

    def difficulty(
        self, battle: FateBattle, ship: FateShip, choice: ActionChoice
    ) -> tuple[Part, ...]:
        against, target = self.order.against, battle.ships.get(choice.target)
        if target and isinstance(against, str):
            least = resistance(battle, target, against, self.purpose)
        else:
            usual = against if isinstance(against, int) else battle.numbers.order_difficulty
            least = Part("Difficulty", usual, "F15")
        floor: tuple[Part, ...] | None = None
        if target and self.purpose == "fly":
            floor = rules_of(battle).difficulty(battle, ship, "maneuver", target)
        elif target and against == NOTICE:
            floor = (Part("Their sensors", target.sensor_rating() or 0, "F15"),)
        return floor if floor and total(floor) > least.value else (least,)

    def take(
        self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: ActionChoice
    ) -> None:
        pay_for(ref, ship.id, crew, self.order)
        if not self.order.rolled:
            target = ref.battle.ships.get(choice.target)
            before = target or ref.battle.ships[ship.id]
            ref.battle = self.after(ref.battle, ship, crew, choice, 0)
            seen_by = witnesses(ship, target) if target else ship.watched_by()
            ref.tell(Ordered(seen_by, ref.battle, ship, choice))
            tell_tracks(ref, before, own=not target)

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest | None:
        if self.purpose == "board":  # What is won for the fight aboard does not win more of itself.
            others = [effect for effect in ship.effects if effect.when.purpose != "board"]
            ship = replace(ship, effects=tuple(others))
        return super().contest(battle, ship, crew, choice) if self.order.rolled else None

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        giver, crew = ref.battle.ships[contest.actor.ship], contest.actor.crew
        before = ref.battle.ships.get(contest.choice.target, giver)
        ref.battle = self.after(ref.battle, giver, crew, contest.choice, contest.shifts())
        tell_tracks(ref, before, own=before is giver)
        if any(effect.moves == "sensors" for effect in self.order.effects):
            ref.review()

    def could_move(self, other: Action) -> bool:
        if not isinstance(other, CrewOrder):
            return True
        return any(
            blank.when.purpose in (None, other.purpose)
            for blank in self._blanks
            if blank.moves not in ("weapon", "armor")
        )

    def after(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, shifts: int
    ) -> FateBattle:
        if shifts < 0:
            return battle
        holder = battle.ships[choice.target or ship.id]
        gained = self.effects(battle, ship, choice, edge_for(shifts))
        holder = holder.marking(self.order.clears, -1).marking(self.order.marks)
        return battle.with_ship(replace(holder, effects=(*holder.effects, *gained)))

    def effects(
        self, battle: FateBattle, giver: FateShip, choice: ActionChoice, edge: int
    ) -> list[Effect]:
        """What its holder gains, when the order has won this edge."""
        origin, gained = Edge(self.act, giver.side, battle.phase, giver.id), []
        for written, blank in zip(self.order.effects, self._blanks, strict=True):
            part = replace(blank.part, value=amount(written, battle.numbers, edge))
            when = blank.when if choice.mate is None else replace(blank.when, crew=choice.mate)
            gained.append(
                replace(blank, part=part, when=when, edge=None if written.lasting else origin)
            )
        return gained

    @cached_property
    def _blanks(self) -> list[Effect]:
        """Its effects, with no size and no giver."""
        blanks = []
        for effect in self.order.effects:
            source = "" if effect.lasting else EDGE if EDGE in str(effect.by) else FIXED
            part = Part(effect.label or self.order.name, 0, self.rule, source)
            when = When(effect.skill, effect.action)
            if effect.moves in NUMBERS:
                blanks.append(Effect(part, effect.moves, when, helps=effect.helps))
            else:
                # A launch's own roll is for attacking, but is no attack (F11).
                action = effect.action or ("attack" if effect.moves == "attack" else None)
                when = replace(when, action=action, purpose=effect.moves)
                blanks.append(Effect(part, when=when, helps=effect.helps))
        return blanks


def _may_be_followed_up(actor: Actor[FateBattle, FateShip], by_a_friend: bool) -> bool:
    """Whether anyone could fire with an edge before it lapses, as the ship's next turn begins."""
    battle, ship = actor.battle, actor.ship
    if battle.options.phased or ship.able()[1:]:
        return True
    if ship.activity.acted.count(actor.crew) + 1 < ship.actions_each_exchange():
        return True
    return any(
        other.part_of == ship.name or (by_a_friend and not battle.hostile(other.side, ship.side))
        for other in battle.hands()
        if other.id != ship.id
    )


def _boarding_looms(actor: Actor[FateBattle, FateShip]) -> bool:
    """Whether the ship's people are in a fight aboard, or one could start (F17)."""
    battle, ship, rules = actor.battle, actor.ship, rules_of(actor.battle)
    return (
        fights_aboard(actor)
        or rules.is_held(battle, ship)
        or any(not foe.boarders and rules.can_cross(battle, ship, foe) for foe in actor.enemies)
    )
