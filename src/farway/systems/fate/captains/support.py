"""What a point of edge from each order is worth to a ship, this turn (F15)."""

from functools import cached_property
from typing import Final

from farway.systems.fate.captains.worth import boards, races
from farway.systems.fate.rules.attack import blow, cannot_fire
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.sums import stakes_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import ORDNANCE
from farway.systems.fate.state.ship import FateShip

_AIM: Final = 0.7
"""+1 on one attack."""
_DODGE: Final = 0.55
_ARMOR: Final = 0.45
_SECOND: Final = 0.6
"""The share that is left of an edge on a number which another order moves already."""
_NEAREST: Final = 8
"""Enemies beyond so many are not weighed, which keeps big fights quick."""
_DIRECTED: Final = {
    "jury_rig": 0.5,
    "break_free": 1.2,
    "cross": 1.2,
    "dock": 1.2,
    "repel": 0.5,
    "work_clock": 0.7,
}


class Support:
    def __init__(self, battle: FateBattle, ship: FateShip) -> None:
        self.battle, self.ship = battle, ship
        self.enemies = battle.enemies(ship.side)[:_NEAREST]
        self.given = {turn.crew: turn.choice for turn in battle.turns if turn.choice}
        self.acts = {choice.act for choice in self.given.values()}

    def _bearing(self, ship: FateShip, target: FateShip) -> list[int]:
        in_range, battle = rules_of(self.battle).in_range, self.battle
        return [
            index
            for index, weapon in enumerate(ship.weapons)
            if weapon.ammo != 0 and in_range(battle, ship, weapon, target)
        ]

    def _guns(self, ship: FateShip, target: FateShip) -> list[int]:
        """The weapons of one ship that bear on another, as many as it has gunners for."""
        return self._bearing(ship, target)[: ship.actions_each_exchange()]

    @cached_property
    def guns_on_us(self) -> dict[int, float]:
        """By enemy. One that has no shot now may have after the next move."""
        return {one.id: self._menace(one) for one in self.enemies}

    def _menace(self, enemy: FateShip) -> float:
        if not (guns := self._guns(enemy, self.ship)):
            return 0.3
        stakes = stakes_of(self.battle, enemy, enemy.weapons[guns[0]], self.ship)
        return len(guns) * (1.0 if stakes.grapples or blow(STYLE, stakes).harm else 0.2)

    @cached_property
    def threats(self) -> float:
        """About how many attacks the ship must expect before it next acts."""
        battle = self.battle
        soon = battle.exchange + (not battle.options.phased)
        incoming = [
            one
            for one in battle.ordnance.values()
            if one.target == self.ship.id and (one.due or soon) <= soon
        ]
        friends = sum([not battle.hostile(one.side, self.ship.side) for one in battle.fighting()])
        return len(incoming) + min(sum(self.guns_on_us.values()) / float(friends**0.5), 4)

    @cached_property
    def blows(self) -> float:
        """Of those threats, those that Armor counts against. A boarder would rather grapple."""
        for enemy in self.enemies:
            reaching = boards(self.battle, enemy.side) and not self.ship.grapple
            if reaching and any(
                enemy.weapons[gun].kind == "tractor" for gun in self._bearing(enemy, self.ship)
            ):
                return 0.2 * self.threats
        return self.threats

    @cached_property
    def shots(self) -> list[tuple[int, int]]:
        """The target and weapon of each shot that an edge given now would help."""
        ship, phased = self.ship, self.battle.options.phased
        if len(ship.crew) > 1 and not phased:
            return [
                (one.target, one.weapon) for one in self.given.values() if one.weapon != NO_WEAPON
            ]
        left = 1 if phased else ship.actions_each_exchange() - len(ship.activity.acted) - 1
        for enemy in self.enemies if left > 0 else ():
            if guns := [
                gun for gun in self._guns(ship, enemy) if phased or not cannot_fire(ship, gun)
            ]:
                return [(enemy.id, gun) for gun in guns[:left]]
        return []

    def armed_and_in_range(self) -> bool:
        return any(self._bearing(self.ship, enemy) for enemy in self.enemies)

    def _shots_at(self, target: int) -> int:
        return sum([aim == target for aim, _ in self.shots])

    def _after(self, *orders: str) -> float:
        return float(_SECOND ** len(self.acts.intersection(orders)))

    def _race_with(self, enemy: FateShip) -> bool:
        """Whether the fight turns on who outflies whom."""
        sides = (self.ship.side, enemy.side)
        return not enemy.adrift and any(
            races(self.battle, side) or boards(self.battle, side) for side in sides
        )

    def _fights_aboard(self) -> bool:
        """Whether its people are in one, or have orders to start one."""
        ship = self.ship
        sent = any(one.boarders and one.boarders.ship == ship.id for one in self.enemies)
        return bool(sent or ship.boarders or "cross" in self.acts)

    def _must_run_hazards(self) -> bool:
        """Whether its way out lies through them, with no clock to offer another."""
        battle, ship = self.battle, self.ship
        return (
            races(battle, ship.side) and battle.has_hazards() and not battle.clocks_to_work(ship.id)
        )

    def full_defense(self) -> float:
        """It spoils the ship's own aim, so one with several actions shoots first."""
        if self.shots and self.ship.actions_each_exchange() > 1:
            return 0.0
        return 0.95 * self.threats * self._after("jam") - 0.3 - 2 * _AIM * len(self.shots)

    def worth(self, choice: ActionChoice) -> float | None:
        """None for an action that gives no edge."""
        battle, ship = self.battle, self.ship
        match choice.act:
            case "jink" | "power_drive" if ship.silent:
                return 0.0
            case "jink":
                return _DODGE * self.threats * self._after("jam") - 0.8 * _AIM * len(self.shots)
            case "line_up":
                return _AIM * self._shots_at(choice.target) * self._after("lock")
            case "lock":
                target = battle.ships[choice.target]
                friends = [
                    one
                    for one in battle.fighting()[:_NEAREST]
                    if not battle.hostile(one.side, ship.side) and one is not ship
                ]
                theirs = sum([bool(self._guns(one, target)) for one in friends])
                return _AIM * (self._shots_at(target.id) * self._after("line_up") + 0.6 * theirs)
            case "jam":
                dodging = self._after("jink", "full_defense")
                return _DODGE * self.guns_on_us.get(choice.target, 0) * dodging
            case "power_guns":
                guns = [
                    gun
                    for _, gun in self.shots
                    if ship.weapons[gun].kind not in (*ORDNANCE, "tractor")
                ]
                return 0.55 * len(guns)
            case "power_screens":
                return _ARMOR * self.blows * self._after("brace")
            case "brace":
                return _ARMOR * min(self.blows, 1) * self._after("power_screens")
            case "power_drive" if self._must_run_hazards():
                return 1.5
            case "power_drive":
                return 0.8 if any(map(self._race_with, self.enemies)) else 0.15 * bool(self.enemies)
            case "bluff":
                return 0.7 if self._race_with(battle.ships[choice.target]) else 0.12
            case "direct":
                given = self.given.get(choice.mate) if choice.mate is not None else None
                if given is None:
                    return 0.0
                if given.weapon != NO_WEAPON:
                    return _AIM * self._after("lock", "line_up")
                return _DIRECTED.get(given.act, 0.2)
            case "repel":
                held = rules_of(battle).is_held(battle, ship)
                return 1.4 if self._fights_aboard() else 0.6 * held
        return None
