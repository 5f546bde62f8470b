"""A veteran weighs each action by what it is worth. A system adds the acts that are its own."""

from collections.abc import Callable, Container, Sequence
from functools import cached_property, partial
from math import inf
from operator import itemgetter
from typing import Any, ClassVar, Final

from farway.captains.captain import Intent
from farway.engine import Decision
from farway.systems.fate.captains.invoking import invoke, trade
from farway.systems.fate.captains.mission import first_duty, is_restless, off_target
from farway.systems.fate.captains.prices import Outlook, Prices
from farway.systems.fate.captains.rookie import is_time_for_an_idea, left_to_crewmates, rookie_habit
from farway.systems.fate.captains.threats import Threats
from farway.systems.fate.captains.tracks import payload_worth
from farway.systems.fate.captains.worth import (
    GRAPPLE,
    INVOKE,
    SHOTS,
    attack_worth,
    boards,
    box_worth,
    chance_of,
    damage_cost,
    prospects,
    races,
    toll,
    toughness,
)
from farway.systems.fate.rules.advantage import has_made_an_advantage
from farway.systems.fate.rules.boarding import fighter
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.mending import Mending
from farway.systems.fate.rules.orders import EffectOrder
from farway.systems.fate.rules.points import points_of
from farway.systems.fate.rules.turns import PASSES, taken_by, with_order
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import LEVELS, NOTICE, SHOOT, WRECKED, Character
from farway.systems.fate.state.ship import FateShip

_WORTH_ROLLING: Final = 0.05
_ANY_SHOT: Final = 2.0
"""A captain who has stopped being careful adds this to the worth of every shot (G16)."""
_LONG_SHOT: Final = 0.15
_STANDING_STILL: Final = 0.3
"""It costs about this much that an effect ends if the ship moves."""
_EASY: Final = 0.8
_FAIR_SHOT: Final = 0.25
_WORTH_FIGHTING_ON: Final = 0.5
_NOT_WEIGHED: Final = {"exploit", "outmaneuver", "misdirect", "help", *PASSES}
"""These are for people to think of (F6)."""
_ONE_HAND: Final = ("advantage", "overcome")
"""Any skill will do for these, and one of the crew is enough."""
_TARGETS: Final = 8
"""Shots beyond so many at each weapon are not weighed, which keeps big fights quick."""

_REASONS: Final = {
    "pass": "Nothing is worth doing.",
    "attack": "The shot that should hurt most.",
    "launch": "This target is worth the ammo.",
    "shoot_down": "Cheaper to stop it now than to take the hit.",
    "break_free": "We must not be held.",
    "evade": "They have us in range.",
    "repair": "That box may save us later.",
    "called_shot": "We want that ship stopped, more than hurt.",
    "advantage": "A free invoke will serve us better than an order.",
    "jury_rig": "We need that system back.",
    "treat": "We need them on their feet.",
    "demand_surrender": "They are hurt, and losing.",
    "cross": "We can take that ship.",
    "overcome": "Take away their invokes before they use them.",
    "work_clock": "Every box brings it nearer.",
    "scan": "Someone is hiding out there.",
    "rig_silent": "They cannot hit what they cannot see.",
}
"""These are for the actions that are code. An order's reason comes from its price."""


def _forte(character: Character, choices: Sequence[ActionChoice]) -> str:
    """A character's best skill, of those that they may use now."""
    skills = [choice.skill for choice in choices if choice.act == "advantage"]
    return max(skills, key=character.rating, default="")


class Veteran:
    """A veteran's judgement of one decision, other than movement."""

    off_station = 0.7
    """An order keeps this share of its worth if it is a crewmate's job."""
    threats_type: ClassVar[type[Threats]] = Threats

    def __init__(self, battle: FateBattle, decision: Decision) -> None:
        self.battle = battle
        self.decision = decision
        self.to_beat = 0.0

    def intent(self) -> Intent:
        battle, decision = self.battle, self.decision
        if decision.topic == "action":
            return self._action()
        if decision.topic == "invoke":
            return invoke(battle, decision)
        if decision.topic == "style" and battle.contest:
            return trade(battle, battle.contest)
        if decision.topic == "consequence":
            ship, level = battle.ships[decision.piece], LEVELS[str(decision.facts[0])]
            harm = [
                damage_cost(battle, ship, hit.system, hit.which, level) for hit in decision.choices
            ]
            return Intent(harm.index(min(harm)), "We can best spare that.", routine=True)
        if decision.topic == "called_shot":
            aims = [(battle.ships.get(hit.target), hit) for hit in decision.choices]
            harm = [
                damage_cost(battle, at, hit.system, hit.which, 1) if at else 0 for at, hit in aims
            ]
            return Intent(harm.index(max(harm)), "They can least spare that.")
        steady = decision.topic == "surrender" and self.threats.ship.nerve == "steady"
        if steady and prospects(battle, decision.side) > _WORTH_FIGHTING_ON:
            return Intent(1, "We can still win.")
        return rookie_habit(battle, decision)

    def _action(self) -> Intent:
        ship, crew = self.threats.ship, self.decision.crew or 0
        if duty := first_duty(self.battle, self.decision, self.threats):
            return duty
        index = self._in_turn(self._weighed(best_only=ship.actions_each_exchange() == 1))[0][1]
        choice = self.decision.choices[index]

        def for_crewmate(decision: Decision) -> Intent:
            mate = type(self)(with_order(self.battle, crew, choice), decision)
            mate.threats, mate.outlook = self.threats, self.outlook
            return mate.intent()

        # A crew's orders are carried out after the last is given, and so are told with their rolls.
        return Intent(
            index, self.reason(choice), deferred=len(ship.crew) > 1, speaker=ship.crew_name(crew),
            routine=choice.act in PASSES, for_crewmate=for_crewmate,
        )  # fmt: skip

    def reason(self, choice: ActionChoice) -> str:
        if choice.act not in PASSES:
            order = action_of(self.battle, choice.act)
            if isinstance(order, EffectOrder):
                return self.prices.of(order, choice).ends[0]
        return _REASONS.get(choice.act, "The best use of this action.")

    def ranked(self) -> list[tuple[float, int]]:
        """The worth and index of each action that has any, the best first, and lastly passing."""
        return self._in_turn(self._weighed())

    def adviser(self) -> Callable[[Container[int]], int]:
        """A function that gives its action if only some indices, and passing, were open."""
        duty = first_duty(self.battle, self.decision, self.threats)
        weighed = [] if duty and duty.command else self._weighed()
        if duty and (duty.answer or duty.command) and isinstance(duty.answer, int):
            weighed.insert(0, (inf, duty.answer))
        return lambda among: self._in_turn([w for w in weighed if w[1] in among or not w[1]])[0][1]

    def _weighed(self, *, best_only: bool = False) -> list[tuple[float, int]]:
        """With `best_only`, an order that could not come first may be left out."""
        battle, ship, crew = self.battle, self.threats.ship, self.decision.crew or 0
        self.held, self.to_beat = points_of(battle, ship, crew), 0.0
        theirs = left_to_crewmates(battle, ship, crew)
        found, given = [(_WORTH_ROLLING, 0)], self.prices.acts
        weighed: dict[tuple[str, int], int] = {}
        # One lookout is enough.
        left_out = _NOT_WEIGHED if crew == ship.best(NOTICE) else _NOT_WEIGHED | {"scan"}
        forte = _forte(ship.crew[crew], self.decision.choices)
        astray = off_target(battle, ship, self.decision.choices)
        restless = is_restless(battle, ship.side)
        for index, choice in enumerate(self.decision.choices):
            act = choice.act
            if index in astray or (restless and act == "rig_silent"):
                continue
            if act in left_out or (act == "overcome" and not choice.target):
                continue
            if act in _ONE_HAND and (act in given or choice.skill != forte):
                continue
            # An easy crossing is anyone's job, which frees the marine to lead the fight.
            if theirs(choice) and not (act == "cross" and self.chance(ship, crew, choice) >= _EASY):
                continue
            if choice.target:
                weighed[act, choice.weapon] = count = weighed.get((act, choice.weapon), 0) + 1
                if count > _TARGETS:
                    continue
            if given and taken_by(battle, choice) is not None:
                continue
            worth = self.worth(ship, crew, choice)
            if act in ("attack", "launch"):
                worth += self._payload(ship, crew, choice)
            if worth > 0:
                worth -= self.prices.cost(choice)
            if (
                restless
                and worth > -1
                and act in ("attack", "launch")
                and self._is_fair_game(choice)
            ):
                worth = max(worth, 0) + _ANY_SHOT
            if worth > _WORTH_ROLLING:
                found.append((worth, index))
                self.to_beat = max(self.to_beat, worth * best_only)
        found.sort(key=itemgetter(0), reverse=True)
        return found

    def _payload(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        weapon = ship.weapons[choice.weapon]
        if not (weapon.on_hit or weapon.marks):
            return 0.0
        target = self.battle.ships[choice.target]
        return payload_worth(self.battle, weapon, target) * self.chance(ship, crew, choice)

    def _is_fair_game(self, shot: ActionChoice) -> bool:
        """Whether a shot is meant to do harm, to a ship that is not wanted whole."""
        ship = self.threats.ship
        prize = self.battle.is_prize(self.battle.ships[shot.target], ship.side)
        return not prize and ship.weapons[shot.weapon].kind != "tractor"

    def _in_turn(self, found: list[tuple[float, int]]) -> list[tuple[float, int]]:
        ship = self.threats.ship
        if len(ship.crew) == 1 and self._owes_a_shot(ship, found[0][1]):
            choices = self.decision.choices
            shots = [way for way in found if choices[way[1]].act in SHOTS and way[0] > _FAIR_SHOT]
            found = shots[:1] + [way for way in found if way not in shots[:1]]
        return self._guns_last(ship, found) if ship.actions_each_exchange() > 1 else found

    def _owes_a_shot(self, ship: FateShip, best: int) -> bool:
        """Whether it came to fight, but would end its turn with edges alone. Those win nothing."""
        done, act = ship.activity, self.decision.choices[best].act
        if done.fired or len(done.acted) + 1 < ship.actions_each_exchange() or act in PASSES:
            return False
        order = action_of(self.battle, act)
        is_an_edge = isinstance(order, EffectOrder) and order.order.point and not order.boarding
        return bool(is_an_edge) and self.battle.sides[ship.side].goal.attacks

    def _guns_last(
        self, ship: FateShip, ranked: list[tuple[float, int]]
    ) -> list[tuple[float, int]]:
        """A ship with more actions than shots uses the spare ones first."""
        weapons = [self.decision.choices[index].weapon for _, index in ranked]
        spare = (
            ship.actions_each_exchange() - len(ship.activity.acted) - len({*weapons} - {NO_WEAPON})
        )
        first = weapons.index(NO_WEAPON)
        if spare > 0 and ranked[first][1] and not self.battle.options.phased:
            ranked.insert(0, ranked.pop(first))
        return ranked

    def worth(self, ship: Any, crew: int, choice: ActionChoice) -> float:
        """What one action is worth. A system extends this with its own, for its own ships."""
        action = action_of(self.battle, choice.act)
        if isinstance(action, EffectOrder):
            return self.order_worth(action, ship, crew, choice) * self.taste(action)
        if isinstance(action, Mending):
            return self._mending(action, ship, choice) * self.chance(ship, crew, choice)
        return self._worth(ship, crew, choice)

    def order_worth(
        self, order: EffectOrder, ship: FateShip, crew: int, choice: ActionChoice
    ) -> float:
        """Its price, over its odds. Long shots, and a crewmate's job, count for less."""
        character = ship.crew[crew]
        untrained = character.rating(character.skill_for(order.skill)) <= 0
        if untrained and order.order.rolled and ship.characters()[1:] and order.purpose != "board":
            return 0.0
        price = self.prices.of(order, choice)
        if not price.ends or (ship.silent and self._is_noisy(order, choice)):
            return 0.0
        if price.spoils_aim and ship.actions_each_exchange() > 1:
            return 0.0  # It can shoot first.
        if not order.order.rolled:
            if ship.boarders and order.purpose == "fly":
                return 0.0  # Nobody fires on their own boarders.
            return price.each_edge + price.fixed - _STANDING_STILL * (order.order.until == "move")
        share = self.off_station if order.is_not_for(ship.crew[crew].station) else 1
        at_most = 2 * max(price.each_edge, 0) + max(price.fixed, 0)
        if self.taste(order) * share * at_most < self.to_beat:
            return 0.0  # Not even style would put it first, so its roll need not be worked out.
        roll = self.contest(ship, crew, choice)
        if (edge := chance_of(roll, 0, STYLE)) < _LONG_SHOT:
            return 0.0
        return share * (edge * price.each_edge + chance_of(roll, 0) * price.fixed)

    def taste(self, order: EffectOrder) -> float:
        """How many times its price this captain thinks that an order is worth."""
        return 1.0

    def _is_noisy(self, order: EffectOrder, choice: ActionChoice) -> bool:
        """Whether a silent ship should not give it, unless a shot will give the ship away."""
        firing = any(given.weapon != NO_WEAPON for given in self.prices.given.values())
        flies = order.order.rolled and order.purpose == "fly"
        return (flies or order.ends_silence(choice)) and not firing

    def _mending(self, mending: Mending, ship: FateShip, choice: ActionChoice) -> float:
        hurt = mending.consequence(ship, choice)
        assert hurt
        if mending.mended(ship, choice).damage(hurt.system, hurt.which) == WRECKED:
            return 0.0
        cost = partial(damage_cost, self.battle, ship, hurt.system, hurt.which)
        return 1.5 * (cost(0) + cost(LEVELS[hurt.kind]))

    def _worth(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        battle, act = self.battle, choice.act
        if act in ("attack", "called_shot"):
            return attack_worth(battle, self.contest(ship, crew, choice), self.held)
        if act == "work_clock":
            box = box_worth(battle, ship, crew, choice.aspect)
            return box and box * chance_of(self.contest(ship, crew, choice), 0, STYLE)
        if act == "demand_surrender":
            enemy = battle.ships[choice.target]
            if (
                not ship.weapons
                or battle.is_prize(enemy, ship.side)
                or prospects(battle, enemy.side) > _WORTH_FIGHTING_ON
            ):
                return 0.0
            return 0.5 * toughness(soak_of(battle, enemy)) * self.chance(ship, crew, choice)
        if act == "cross":
            return self.prize(ship, battle.ships[choice.target]) * self.chance(ship, crew, choice)
        if act == "scan" and act not in ship.activity.ordered:
            idle = not (self.threats.enemies or self.threats.attacks)
            return 1.5 * (self._lost_contact(ship) or idle)
        if act == "advantage" and (share := self._need_of_an_idea(ship, crew, choice)):
            return share * INVOKE * chance_of(self.contest(ship, crew, choice), 1, STYLE)
        if act == "evade":
            return 3.0 * self.threats.attacks or float(self._lost_contact(ship))
        if act == "break_free":
            return GRAPPLE * (self.chance(ship, crew, choice) if ship.boarders else 1)
        if act == "repair":
            return self.chance(ship, crew, choice) * (1.3 + 0.45 * ship.stress.index(True))
        if act == "shoot_down" and (ordnance := battle.ordnance.get(choice.target)):
            target = battle.ships.get(ordnance.target)
            if target and not battle.hostile(target.side, ship.side):
                hit = toll(soak_of(battle, target), ordnance.weapon.rating + 1)
                return 0.5 * hit * self.chance(ship, crew, choice)
        if act == "overcome" and choice.target:
            aspects = battle.ships[choice.target].aspects
            invokes = sum(len(held.free) for held in aspects if held.name == choice.aspect)
            return invokes and 0.8 * INVOKE * invokes * self.chance(ship, crew, choice)
        return 0.0

    def _need_of_an_idea(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        """It is greatest on the way in to a weak point that its gunner would hardly hit unaided."""
        threats, skill = self.threats, ship.best_rating(SHOOT)
        hard = any(enemy.vital and enemy.defense > skill for enemy in threats.enemies)
        if hard and ship.weapons and not (has_made_an_advantage(ship) or threats.attacks >= 1):
            return 1.0
        return 0.3 * is_time_for_an_idea(threats, crew, choice)

    def _lost_contact(self, ship: FateShip) -> bool:
        return any(mark.observer == ship.side for mark in getattr(self.battle, "marks", ()))

    def prize(self, ship: FateShip, other: FateShip) -> float:
        """What it is worth to get boarders across."""
        battle = self.battle
        if battle.is_prize(other, ship.side):
            return 2 * GRAPPLE
        ours, theirs = (
            fighter(battle, ship, other, "overcome"),
            fighter(battle, other, ship, "defend"),
        )
        stronger = ours.total > theirs.total + boards(battle, other.side)
        return 0.3 * toughness(soak_of(battle, other)) * (stronger and not races(battle, ship.side))

    def contest(self, ship: FateShip, crew: int, choice: ActionChoice) -> Contest:
        """The roll that would settle an action."""
        contest = action_of(self.battle, choice.act).roll_ahead(self.battle, ship, crew, choice)
        assert contest
        return contest

    def chance(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        """The chance that this roll ties or succeeds."""
        return chance_of(self.contest(ship, crew, choice), 0)

    @cached_property
    def threats(self) -> Threats:
        return self.threats_type(self.battle, self.battle.ships[self.decision.piece])

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.threats)

    @cached_property
    def prices(self) -> Prices:
        return Prices(self.battle, self.outlook)
