"""What an order's effects are worth (F15): the numbers that they move, in the rolls to come."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import Final, NamedTuple

from farway.engine import Piece
from farway.systems.fate.captains.threats import NEAREST, Threats
from farway.systems.fate.captains.tracks import cost_of, setback
from farway.systems.fate.captains.worth import SUCCESS
from farway.systems.fate.rules.attack import cannot_fire
from farway.systems.fate.rules.costs import cannot_afford
from farway.systems.fate.rules.effects import Context, takes_power, would_move
from farway.systems.fate.rules.interface import action_of, rules_of
from farway.systems.fate.rules.orders import EffectOrder
from farway.systems.fate.rules.sums import firing
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.effect import Effect, Number
from farway.systems.fate.state.order import EDGE, Order
from farway.systems.fate.state.sheet import FIGHT, MOST, NOTICE, PILOT, Action, Purpose
from farway.systems.fate.state.ship import FateShip

# What +1 is worth on one attack, to one dodge, on one Weapon and to Armor against one blow.
_AIM, _DODGE, _WEAPON, _ARMOR = 0.7, 0.55, 0.55, 0.45
_LIKELIER: Final = 0.16
"""A roll at +1 succeeds about this much more often."""
_SECOND: Final = 0.6
"""An edge keeps this share of its worth for each given order that serves the same end."""
# Each end that an effect can serve, in the words that a captain gives as its reason.
_SHOOTING: Final = "Give our guns a better shot."
_HURTING: Final = "Make this shot count."
_DODGING: Final = "Their guns bear on us."
_BRACING: Final = "We are about to be hit."
_FLYING: Final = "This will be settled by flying."
_BOARDING: Final = "The fight is aboard now."
_HELPING: Final = "That is the job that matters most."
_SEARCHING: Final = "Someone is hiding out there."
_DRAINING: Final = "They can least spare that."
_RECOVERING: Final = "We are running short."
_LIMITED: Final = frozenset({_SHOOTING, _HURTING, _DODGING, _BRACING})


class Use(NamedTuple):
    """A number that is likely to count before the ship's next turn."""

    context: Context
    worth: float
    """This is what +1 to it is worth to the ship. It is below 0 for an enemy's number."""
    end: str
    number: Number = "roll"
    times: float = 1.0


class Price(NamedTuple):
    each_edge: float = 0.0
    fixed: float = 0.0
    """This is the worth of the effects whose size no roll sets."""
    ends: tuple[str, ...] = ()
    """It serves these, the chief one first."""
    spoils_aim: bool = False


class Outlook:
    """The numbers that are likely to count for a ship this turn, whatever its crew order."""

    def __init__(self, threats: Threats) -> None:
        self.battle, self.threats, self.ship = threats.battle, threats, threats.ship
        self._served: dict[ActionChoice, list[tuple[Effect, list[Use]]]] = {}

    def served(self, order: EffectOrder, choice: ActionChoice) -> list[tuple[Effect, list[Use]]]:
        """List an order's effects with the uses that each moves. A whole crew shares the work."""
        if (found := self._served.get(choice)) is None:
            holder, found = choice.target or self.ship.id, []
            for effect in order.effects(self.battle, self.ship, choice, 1):
                uses = self._ours if self.is_for_us(effect, holder) else self._theirs
                found.append((effect, self.moved(uses, effect, holder)))
            self._served[choice] = found
        return found

    def is_for_us(self, effect: Effect, holder: int) -> bool:
        return holder == self.ship.id or effect.helps != "holder"

    def moved(self, uses: list[Use], effect: Effect, holder: int) -> list[Use]:
        return [
            use
            for use in uses
            if use.number == effect.moves and would_move(self.battle, effect, holder, use.context)
        ]

    @cached_property
    def _ours(self) -> list[Use]:
        ship, threats = self.ship, self.threats
        dodging = _free_roll(ship, PILOT, "defend", "defend")
        looking = _free_roll(ship, NOTICE, "overcome", "scan")
        uses = [
            Use(dodging, _DODGE, _DODGING, times=threats.attacks),
            Use(dodging, _ARMOR, _BRACING, "armor", threats.blows),
            Use(_free_roll(ship, PILOT, "overcome", "fly"), self._flying(), _FLYING),
            Use(looking, 0.5 * (not threats.enemies), _SEARCHING, "sensors"),
        ]
        return [use for use in (*uses, *self._friends_shots()) if use.worth and use.times]

    def _friends_shots(self) -> Iterator[Use]:
        for friend in self.battle.fighting()[:NEAREST]:
            if friend.id != self.ship.id and not self.battle.hostile(friend.side, self.ship.side):
                for enemy in self.threats.enemies:
                    if self.threats.bearing(friend, enemy):
                        shot = _free_roll(friend, "", "attack", "attack", enemy)
                        yield Use(shot, 0.6 * _AIM, "Help every gun that we have.")

    @cached_property
    def _theirs(self) -> list[Use]:
        threats, uses = self.threats, list[Use]()
        for enemy in threats.enemies:
            attack = _free_roll(enemy, "", "attack", "attack", self.ship)
            flying = threats.is_near(enemy) * (0.7 if threats.races_with(enemy) else 0.12)
            uses += (
                Use(attack, -_DODGE, _DODGING, times=threats.by_enemy[enemy.id]),
                Use(attack, -_ARMOR, _BRACING, "weapon", threats.by_enemy[enemy.id]),
                Use(_free_roll(enemy, PILOT, "overcome", "fly"), -flying, _FLYING),
            )
        return uses

    def _flying(self) -> float:
        threats = self.threats
        if self.ship.silent:
            return 0.0
        if threats.must_run_hazards():
            return 1.5
        racing = any(map(threats.races_with, threats.enemies))
        return 0.8 if racing else 0.15 * bool(threats.enemies)


class Prices:
    """One ship's, given the orders that its crew have given so far."""

    def __init__(self, battle: FateBattle, outlook: Outlook) -> None:
        self.battle, self.outlook = battle, outlook
        self.threats, self.ship = outlook.threats, outlook.ship
        self.given = {turn.crew: turn.choice for turn in battle.turns if turn.choice}
        self.acts = {choice.act for choice in self.given.values()}

    def of(self, order: EffectOrder, choice: ActionChoice, *, alone: bool = False) -> Price:
        """An order's price, if it works. `alone` leaves out what it shares with those given."""
        holder = choice.target or self.ship.id
        each_edge, fixed, spoils_aim = 0.0, 0.0, False
        ends: list[tuple[float, str]] = []
        for effect, uses in self.outlook.served(order, choice):
            more = self._ours if self.outlook.is_for_us(effect, holder) else self._theirs
            for use in uses + self.outlook.moved(more, effect, holder) if more else uses:
                times = min(use.times, 1) if order.order.until == "hit" else use.times
                gain = effect.part.value * use.worth * times
                if gain > 0:
                    gain *= 1 if alone else _SECOND ** self._served.count(use.end)
                    ends.append((gain, use.end))
                spoils_aim |= gain < 0 and use.end == _SHOOTING
                if effect.part.source == EDGE:
                    each_edge += gain
                else:
                    fixed += gain
        if (marks := order.order.marks) or order.order.clears:
            enemy = self.battle.ships.get(choice.target)
            moved = setback(self.battle, enemy or self.spent, marks, order.order.clears)
            fixed += (gain := moved if enemy else -moved)
            ends += [(gain, _DRAINING if enemy else _RECOVERING)] * (gain > 0)
        served = tuple([end for _, end in sorted(ends, reverse=True)])
        return Price(each_edge, fixed, served, spoils_aim)

    @cached_property
    def spent(self) -> FateShip:
        """The ship once it has paid for the orders given, as if they all work."""
        ship = self.ship
        for choice in self.given.values() if ship.tracks else ():
            if thing := action_of(self.battle, choice.act).price(ship, choice):
                ship = ship.marking(thing.costs)
                if isinstance(thing, Order) and not choice.target:
                    ship = ship.marking(thing.clears, -1).marking(thing.marks)
        return ship

    def cost(self, choice: ActionChoice) -> float:
        """Price paying for a choice. It is infinite if the orders given leave too little."""
        thing = action_of(self.battle, choice.act).price(self.ship, choice)
        if not (thing and (thing.costs or thing.uses)):
            return 0.0
        return (
            inf
            if cannot_afford(self.spent, thing, MOST)
            else cost_of(self.battle, self.spent, thing)
        )

    @cached_property
    def _served(self) -> list[str]:
        """Each end that F15 limits, once for each given order that serves it."""
        served: list[str] = []
        for choice in self.given.values():
            if isinstance(order := action_of(self.battle, choice.act), EffectOrder):
                served += _LIMITED.intersection(self.of(order, choice, alone=True).ends)
        return served

    @cached_property
    def _shots(self) -> list[Context]:
        """The ship's own shots that an effect gained now would count for."""
        battle, ship, phased = self.battle, self.ship, self.battle.options.phased
        if len(ship.crew) > 1 and not phased:
            return [
                firing(ship, crew, choice.weapon, battle.piece(choice.target))
                for crew, choice in self.given.items()
                if choice.weapon != NO_WEAPON
            ]
        left = 1 if phased else ship.actions_each_exchange() - len(ship.activity.acted) - 1
        for enemy in self.threats.enemies if left > 0 else ():
            guns = self.threats.guns(ship, enemy)
            if ready := [gun for gun in guns if phased or not cannot_fire(ship, gun)]:
                guns = ready[:left]
                return [firing(ship, ship.gunner(gun), gun, enemy, is_turn=False) for gun in guns]
        return []

    @cached_property
    def _ours(self) -> list[Use]:
        """The uses that hang on the orders given."""
        battle, ship = self.battle, self.ship
        uses = [Use(_free_roll(ship, FIGHT, "overcome", "board"), self._fighting, _BOARDING)]
        for shot in self._shots:
            uses.append(Use(shot, _AIM, _SHOOTING))
            if shot.weapon and takes_power(shot.weapon) and isinstance(shot.target, FateShip):
                uses.append(Use(shot, _WEAPON, _HURTING, "weapon"))
        for crew, choice in self.given.items():
            action = action_of(battle, choice.act)
            unrolled = isinstance(action, EffectOrder) and not action.order.rolled
            if choice.weapon == NO_WEAPON and not unrolled:
                skill = action.skill or choice.skill
                job = Context(ship, crew, skill, "overcome", action.purpose, is_turn=True)
                uses.append(Use(job, _LIKELIER * SUCCESS.get(choice.act, 1.2), _HELPING))
        return [use for use in uses if use.worth]

    @cached_property
    def _theirs(self) -> list[Use]:
        ship, uses = self.ship, list[Use]()
        for enemy in self.threats.enemies:
            if fired_on := sum([shot.target is enemy for shot in self._shots]):
                dodge = _free_roll(enemy, PILOT, "defend", "defend", ship)
                uses.append(Use(dodge, -_AIM, _SHOOTING, times=fired_on))
                uses.append(Use(dodge, -_WEAPON, _HURTING, "armor", fired_on))
            if enemy.boarders or ship.boarders:
                melee = _free_roll(enemy, FIGHT, "overcome", "board")
                uses.append(Use(melee, -self._fighting, _BOARDING))
        return uses

    @cached_property
    def _fighting(self) -> float:
        """What +1 is worth in a fight aboard that its people are in, or are ordered to start."""
        ship = self.ship
        parties = [enemy.boarders.ship for enemy in self.threats.enemies if enemy.boarders]
        if ship.id in parties or ship.boarders or "cross" in self.acts:
            return 1.4
        return 0.6 * rules_of(self.battle).is_held(self.battle, ship)


def _free_roll(
    ship: FateShip, skill: str, action: Action, purpose: Purpose, target: Piece | None = None
) -> Context:
    return Context(ship, 0, skill, action, purpose, target=target)
