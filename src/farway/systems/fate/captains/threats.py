"""What a ship has to fear from its enemies this turn, whatever its crew order."""

from functools import cached_property
from typing import Final

from farway.systems.fate.captains.worth import boards, races
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.sums import stakes_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import WRECKED
from farway.systems.fate.state.ship import FateShip

NEAREST: Final = 8
"""Ships beyond so many are not weighed, which keeps big fights quick."""


class Threats:
    def __init__(self, battle: FateBattle, ship: FateShip) -> None:
        self.battle, self.ship = battle, ship
        self.enemies = battle.enemies(ship.side)[:NEAREST]

    def bearing(self, ship: FateShip, target: FateShip) -> list[int]:
        """The weapons of one ship that could fire on another, once they are ready."""
        in_range, battle = rules_of(self.battle).in_range, self.battle
        return [
            index
            for index, weapon in enumerate(ship.weapons)
            if weapon.ammo != 0
            and ship.damage("weapon", index) < WRECKED
            and in_range(battle, ship, weapon, target)
        ]

    def guns(self, ship: FateShip, target: FateShip) -> list[int]:
        """As many of the weapons that bear as the ship has gunners for."""
        return self.bearing(ship, target)[: ship.actions_each_exchange()]

    def can_reply(self) -> bool:
        return any(self.bearing(self.ship, enemy) for enemy in self.enemies)

    @cached_property
    def by_enemy(self) -> dict[int, float]:
        """Each enemy's attacks to expect. One that has no shot now may have after the next move."""
        return {
            enemy.id: len(guns) * self.menace(enemy, guns[0])
            if (guns := self.guns(enemy, self.ship))
            else 0.3 * bool(enemy.weapons)
            for enemy in self.enemies
        }

    def menace(self, enemy: FateShip, gun: int) -> float:
        """How much of a real attack an enemy's shot with this weapon is, up to 1."""
        stakes = stakes_of(self.battle, enemy, enemy.weapons[gun], self.ship)
        return 1.0 if stakes.grapples or blow(STYLE, stakes).harm else 0.2

    @cached_property
    def attacks(self) -> float:
        """About how many attacks the ship must expect before it next acts."""
        battle, ship = self.battle, self.ship
        soon = battle.exchange + (not battle.options.phased)
        homing = [shot for shot in battle.ordnance.values() if shot.target == ship.id]
        incoming = sum([(shot.due or soon) <= soon for shot in homing])
        friends = sum([not battle.hostile(other.side, ship.side) for other in battle.fighting()])
        return incoming + min(sum(self.by_enemy.values()) / float(friends**0.5), 4)

    @cached_property
    def blows(self) -> float:
        """How many of those attacks Armor counts against. A boarder would rather grapple."""
        for enemy in self.enemies:
            reaching = boards(self.battle, enemy.side) and not self.ship.grapple
            if reaching and any(
                enemy.weapons[gun].kind == "tractor" for gun in self.bearing(enemy, self.ship)
            ):
                return 0.2 * self.attacks
        return self.attacks

    def is_near(self, enemy: FateShip) -> bool:
        """Whether it is near enough for either ship to outfly the other."""
        return True

    def races_with(self, enemy: FateShip) -> bool:
        """Whether the fight turns on who outflies whom."""
        sides = (self.ship.side, enemy.side)
        return not (enemy.immobile or self.ship.fixed) and any(
            races(self.battle, side) or boards(self.battle, side) for side in sides
        )

    def must_run_hazards(self) -> bool:
        """Whether the ship's way out lies through them, with no clock to offer another."""
        battle, ship = self.battle, self.ship
        return (
            races(battle, ship.side) and battle.has_hazards() and not battle.clocks_to_work(ship.id)
        )
