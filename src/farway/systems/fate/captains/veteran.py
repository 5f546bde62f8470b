"""A veteran weighs each action by what it is worth. A system adds the acts that are its own."""

from collections.abc import Callable, Container, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any, Final

from msgspec.structs import replace

from farway.captains.captain import Intent
from farway.engine import Decision
from farway.systems.fate.captains.invoking import invoke, trade
from farway.systems.fate.captains.rookie import left_to_crewmates, rookie_habit
from farway.systems.fate.captains.support import Support
from farway.systems.fate.captains.worth import (
    GRAPPLE,
    INVOKE,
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
from farway.systems.fate.rules.boarding import fighter
from farway.systems.fate.rules.commands import Concede
from farway.systems.fate.rules.harm import soak_of
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.points import points_of
from farway.systems.fate.rules.turns import taken_by
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import LEVELS, NOTICE, STATIONS, WRECKED, Character
from farway.systems.fate.state.ship import FateShip

_LOST_CAUSE: Final = 0.04
_WORTH_ROLLING: Final = 0.05
_LONG_SHOT: Final = 0.15
_EASY: Final = 0.8
_WORTH_FIGHTING_ON: Final = 0.5
_NOT_WEIGHED: Final = {"exploit", "outmaneuver", "misdirect", "help", "pass", "wait"}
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
    "full_defense": "Too many guns bear on us.",
    "repair": "That box may save us later.",
    "called_shot": "We want that ship stopped, more than hurt.",
    "advantage": "A free invoke will serve us better than an order.",
    "jink": "Their guns bear on us.",
    "line_up": "Give our guns a steady shot.",
    "lock": "A lock helps every gun that we have.",
    "jam": "Spoil their aim.",
    "power_drive": "This will be settled by flying.",
    "power_guns": "Make this shot count.",
    "power_screens": "We are about to be hit.",
    "brace": "We are about to be hit.",
    "direct": "That is the job that matters most.",
    "bluff": "Make their pilot guess.",
    "jury_rig": "We need that system back.",
    "treat": "We need them on their feet.",
    "demand_surrender": "They are hurt, and losing.",
    "cross": "We can take that ship.",
    "repel": "The fight is aboard now.",
    "overcome": "Take away their invokes before they use them.",
    "work_clock": "Every box brings it nearer.",
    "scan": "Someone is hiding out there.",
    "rig_silent": "They cannot hit what they cannot see.",
}


def _forte(character: Character, choices: Sequence[ActionChoice]) -> str:
    """Their best skill, of those that they may use now."""
    skills = [one.skill for one in choices if one.act == "advantage"]
    return max(skills, key=character.rating, default="")


class Veteran:
    """Its judgement of one decision, other than movement."""

    off_station = 0.7
    """The share of its worth that an order has, if it is a crewmate's job."""
    gives_in = True

    def __init__(self, battle: Any, decision: Decision) -> None:
        self.battle = battle
        self.decision = decision

    def order(self) -> Intent:
        battle: FateBattle = self.battle
        decision = self.decision
        if decision.topic == "action":
            return self._action()
        if decision.topic == "invoke":
            return invoke(battle, decision)
        if decision.topic == "style" and battle.contest:
            return trade(battle, battle.contest)
        if decision.topic == "consequence":
            ship, level = battle.ships[decision.piece], LEVELS[str(decision.facts[0])]
            harm = [
                damage_cost(battle, ship, one.system, one.which, level) for one in decision.choices
            ]
            return Intent(harm.index(min(harm)), "We can best spare that.", routine=True)
        if decision.topic == "called_shot":
            aims = [(battle.ships.get(one.target), one) for one in decision.choices]
            harm = [
                damage_cost(battle, at, one.system, one.which, 1) if at else 0 for at, one in aims
            ]
            return Intent(harm.index(max(harm)), "They can least spare that.")
        if decision.topic == "surrender" and (
            not self.gives_in or prospects(battle, decision.side) > _WORTH_FIGHTING_ON
        ):
            return Intent(1, "We can still win.")
        return rookie_habit(battle, decision)

    def _action(self) -> Intent:
        ship, decision = self.battle.ships[self.decision.piece], self.decision
        if self._lost_cause(ship):
            return Intent(0, "This is lost: leave on our own terms.", Concede(ship=ship.id))
        index = self.ranked()[0][1]
        # A crew's orders are carried out after the last is given, and so are told with their rolls.
        reason, name = self.reason(decision.choices[index].act), ship.crew_name(decision.crew or 0)
        return Intent(index, reason, deferred=len(ship.crew) > 1, speaker=name)

    def reason(self, act: str) -> str:
        return _REASONS.get(act, "The best use of this action.")

    def ranked(self) -> list[tuple[float, int]]:
        """The worth and index of each action that has any, the best first, and lastly passing."""
        return self._in_turn(self._weighed())

    def adviser(self) -> Callable[[Container[int]], int]:
        """Gives its action if only some indices, and passing, were open. It weighs each once."""
        lost = self._lost_cause(self.battle.ships[self.decision.piece])
        weighed = [(0.0, 0)] if lost else self._weighed()
        return lambda among: self._in_turn([w for w in weighed if w[1] in among or not w[1]])[0][1]

    def _weighed(self) -> list[tuple[float, int]]:
        battle: FateBattle = self.battle
        ship, crew = battle.ships[self.decision.piece], self.decision.crew or 0
        self.held = points_of(battle, ship, crew)
        kinds, theirs = rules_of(battle).kinds, left_to_crewmates(battle, ship, crew)
        found, given = [(_WORTH_ROLLING, 0)], self.support.given
        weighed: dict[tuple[str, int], int] = {}
        # One lookout is enough.
        left_out = _NOT_WEIGHED if crew == ship.best(NOTICE) else _NOT_WEIGHED | {"scan"}
        forte = _forte(ship.crew[crew], self.decision.choices)
        for index, choice in enumerate(self.decision.choices):
            act = choice.act
            if act in left_out or (act == "overcome" and not choice.target):
                continue
            if act in _ONE_HAND and (act in self.support.acts or choice.skill != forte):
                continue
            # An easy crossing is anyone's job, which frees the marine to lead the fight.
            if (theirs and getattr(kinds.get(act), "skill", None) in theirs) and not (
                act == "cross" and self.chance(ship, crew, choice) >= _EASY
            ):
                continue
            if choice.target:
                weighed[act, choice.weapon] = count = weighed.get((act, choice.weapon), 0) + 1
                if count > _TARGETS:
                    continue
            if given and taken_by(battle, choice) is not None:
                continue
            if (worth := self.worth(ship, crew, choice)) > _WORTH_ROLLING:
                found.append((worth, index))
        found.sort(key=itemgetter(0), reverse=True)
        return found

    def _in_turn(self, found: list[tuple[float, int]]) -> list[tuple[float, int]]:
        ship = self.battle.ships[self.decision.piece]
        return self._guns_last(ship, found) if ship.actions_each_exchange() > 1 else found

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
        """Of one action. A system extends it with its own acts."""
        return self._worth(self.battle, ship, crew, choice)

    def _worth(self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        act = choice.act
        if (each := self.support.worth(choice)) is not None:
            return self._edge(ship, crew, choice) * each if each > 0 else 0.0
        if act in ("attack", "called_shot"):
            return attack_worth(battle, self.contest(ship, crew, choice), self.held)
        if act in ("jury_rig", "treat"):
            hurt = next(one for one in ship.aspects if one.name == choice.aspect and one.system)
            mended = replace(ship, aspects=tuple([one for one in ship.aspects if one is not hurt]))
            if mended.damage(hurt.system, hurt.which) == WRECKED:
                return 0.0
            cost = damage_cost(battle, ship, hurt.system, hurt.which, 0) + damage_cost(
                battle, ship, hurt.system, hurt.which, LEVELS[hurt.kind]
            )
            return 1.5 * cost * self.chance(ship, crew, choice)
        if act == "work_clock":
            box = box_worth(battle, ship, crew, choice.aspect)
            return box and box * chance_of(self.contest(ship, crew, choice), 0, STYLE)
        if act == "demand_surrender":
            enemy = battle.ships[choice.target]
            if (
                battle.is_prize(enemy, ship.side)
                or prospects(battle, enemy.side) > _WORTH_FIGHTING_ON
            ):
                return 0.0
            return 0.5 * toughness(soak_of(battle, enemy)) * self.chance(ship, crew, choice)
        if act == "cross":
            return self.prize(ship, battle.ships[choice.target]) * self.chance(ship, crew, choice)
        if act == "full_defense":
            return self.support.full_defense()
        if act == "scan" and act not in ship.activity.ordered:
            return 1.5 * (self._lost_contact(ship) or not self.support.enemies)
        if act == "advantage":
            return 0.3 * INVOKE * chance_of(self.contest(ship, crew, choice), 1, STYLE)
        if act == "evade":
            return 3.0 * self.threats or float(self._lost_contact(ship))
        if act == "break_free":
            return GRAPPLE
        if act == "repair":
            return self.chance(ship, crew, choice) * (1.3 + 0.45 * ship.stress.index(True))
        if act == "shoot_down" and (ordnance := battle.ordnance.get(choice.target)):
            target = battle.ships.get(ordnance.target)
            if target and not battle.hostile(target.side, ship.side):
                hit = toll(soak_of(battle, target), ordnance.weapon.rating + 1)
                return 0.5 * hit * self.chance(ship, crew, choice)
        if act == "overcome" and choice.target:
            aspects = battle.ships[choice.target].aspects
            invokes = sum(len(one.free) for one in aspects if one.name == choice.aspect)
            return invokes and 0.8 * INVOKE * invokes * self.chance(ship, crew, choice)
        return 0.0

    def _lost_contact(self, ship: FateShip) -> bool:
        return any(mark.observer == ship.side for mark in self.battle.marks)

    def _edge(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        """The size to expect of it. Long shots, and a crewmate's job, count for less."""
        battle = self.battle
        edge = chance_of(self.contest(ship, crew, choice), 0, STYLE)
        own = STATIONS.get(ship.crew[crew].station)
        at_station = own in (None, getattr(rules_of(battle).kinds[choice.act], "skill", None))
        return 0.0 if edge < _LONG_SHOT else edge if at_station else self.off_station * edge

    def prize(self, ship: FateShip, other: FateShip) -> float:
        """The worth of getting boarders across."""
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
        """The roll that the rules would call for."""
        action = rules_of(self.battle).kinds[choice.act]
        assert isinstance(action, Action)
        contest = action.contest(self.battle, ship, crew, choice)
        assert contest
        return contest

    def chance(self, ship: FateShip, crew: int, choice: ActionChoice) -> float:
        """Of a tie or better."""
        return chance_of(self.contest(ship, crew, choice), 0)

    @cached_property
    def support(self) -> Support:
        return Support(self.battle, self.battle.ships[self.decision.piece])

    @property
    def threats(self) -> float:
        return self.support.threats

    def _lost_cause(self, ship: FateShip) -> bool:
        battle: FateBattle = self.battle
        if not (self.gives_in and any(ship.stress)) or False in ship.stress or ship.free_slots():
            return False
        if battle.sides[ship.side].goal.kind not in ("defeat", "board") or battle.ordnance:
            return False
        if any(boards(battle, one.side) for one in self.support.enemies):
            return False  # They want it whole, and have yet to take it.
        return self.threats >= 1 and prospects(battle, ship.side) < _LOST_CAUSE
