"""Choosing targets and rolling to hit (C9, C10)."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, NOBODY, Choice, Part, Referee, Step, total
from farway.systems.chase.rules import duties
from farway.systems.chase.rules.bands import Band, band_at
from farway.systems.chase.rules.crew import crew_rolls
from farway.systems.chase.rules.events import Fired
from farway.systems.chase.rules.goal import D20, score
from farway.systems.chase.rules.harm import DamageRoll
from farway.systems.chase.rules.review import appear
from farway.systems.chase.rules.routine import interrupt
from farway.systems.chase.state.battle import Chase, Shot
from farway.systems.chase.state.ship import PILOT, SHOOT, ChaseShip, Gun


class FireChoice(Choice, frozen=True):
    weapon: int = 0


HOLD: Final = FireChoice("hold")


def band_between(battle: Chase, one: ChaseShip, other: ChaseShip) -> Band:
    return band_at((one if one.role == "hunter" else other).range, battle.options.numbers)


def bears(gun: Gun, band: Band) -> bool:
    """Whether a weapon has a shot to fire, and can fire it in this band."""
    in_range = not gun.range or band.name.lower() in gun.range
    return band.aim is not None and in_range and gun.ammo != 0


def in_range(battle: Chase, ship: ChaseShip) -> bool:
    """Whether any of a ship's weapons bears on an enemy that it knows of, as they stand."""
    foes = [foe for foe in battle.enemies(ship) if foe.role != ship.role and foe.id_for(ship.side)]
    return any(bears(gun, band_between(battle, ship, foe)) for gun in ship.weapons for foe in foes)


def can_fire(battle: Chase, ship: ChaseShip, weapon: int, target: ChaseShip) -> bool:
    """Hunters have a range only to the quarry and its escorts, so they never fire on each other."""
    return (
        ship.role != target.role
        and ship.in_play
        and target.in_play
        and battle.hostile(ship.side, target.side)
        and bears(ship.weapons[weapon], band_between(battle, ship, target))
        and not duties.away(ship, ship.helm.duties, SHOOT)
    )


def targets(battle: Chase, ship: ChaseShip, weapon: int) -> list[ChaseShip]:
    # A ship that has just been wrecked, by a hazard or by its own drive, does not fire.
    others = battle.ships.values() if ship.vitality else ()
    return [other for other in others if can_fire(battle, ship, weapon, other)]


def at_the_drive(battle: Chase, ship: ChaseShip, target: ChaseShip) -> bool:
    """Whether a ship's shots at a target are meant to cripple it (C14)."""
    ordered = duties.ordered(ship.helm.duties, "cripple")
    return bool(ordered) and duties.can_be_crippled(battle, target)


def spoiled_by(evasion: int, evasion_step: int) -> int:
    """What evasion takes off a gunner's goal."""
    return evasion // evasion_step


def shot_goal(battle: Chase, ship: ChaseShip, target: ChaseShip) -> tuple[Part, ...]:
    band, numbers = band_between(battle, ship, target), battle.options.numbers
    goal = goal_at(ship.rating(SHOOT), band, battle.evasion_of(target), numbers.evasion_step)
    if at_the_drive(battle, ship, target):
        goal += (Part("At the drive", numbers.cripple_aim, "C14"),)
    return goal + duties.help_for(ship, SHOOT)


@lru_cache(maxsize=4096)
def goal_at(skill: int, band: Band, evasion: int, evasion_step: int) -> tuple[Part, ...]:
    """A gunner's goal in a band, against so much evasion."""
    parts = Part(SHOOT, skill, "C10"), Part(f"{band.name} range", band.aim or 0, "C7")
    spoiled = Part(f"Evasion of {evasion}", -spoiled_by(evasion, evasion_step), "C10")
    return (*parts, spoiled) if evasion else parts


class ManGuns(Step, frozen=True, tag="man_guns"):
    def run(self, ref: Referee[Chase]) -> None:
        guns = [
            ChooseTarget(ship.id, weapon)
            for ship in ref.battle.fighting()
            for weapon in range(len(ship.weapons))
        ]
        helpers = [
            roll
            for ship in ref.battle.fighting()
            for roll in crew_rolls(ship, at_the_guns=True)
            if any(targets(ref.battle, ship, weapon) for weapon in range(len(ship.weapons)))
        ]
        if guns:
            ref.then(*helpers, *guns, Volley())


def _fires_unasked(battle: Chase, ship: ChaseShip) -> bool:
    """An escort follows the quarry's routine, unless its captain has wants of its own (G15)."""
    if ship.role != "escort":
        return bool(ship.routine)
    wilful = ship.targets or ship.guards or ship.nerve == "timid"
    return bool(battle.ships[battle.quarry].routine) and not wilful


def has_a_gunner(ship: ChaseShip) -> bool:
    """Whether the guns are not the pilot's, whose repeated order then cannot keep them silent."""
    return ship.crew_for(SHOOT) != ship.crew_for(PILOT)


class ChooseTarget(Step, frozen=True, tag="choose_target"):
    at_once = True

    ship: int
    weapon: int

    def run(self, ref: Referee[Chase]) -> None:
        battle, ship = ref.battle, ref.battle.ships[self.ship]
        others = sorted(targets(battle, ship, self.weapon), key=lambda one: one.contacts[ship.side])
        choices = [FireChoice("fire", other.id, self.weapon) for other in others]
        if not choices:
            return
        choices.append(FireChoice("hold", weapon=self.weapon))
        aim = ship.aim(self.weapon)
        for index, choice in enumerate(choices):
            if choice.target == aim:
                if _fires_unasked(battle, ship) and (aim != NOBODY or not has_a_gunner(ship)):
                    return
                choices.insert(0, choices.pop(index))
                break
        ref.decide(self, ship.side, ship.id, "fire", tuple(choices), crew=ship.crew_for(SHOOT))

    def chosen(self, ref: Referee[Chase], choice: FireChoice) -> None:
        ship = ref.battle.ships[self.ship]
        if ship.aim(self.weapon) != choice.target:
            aims = [ship.aim(weapon) for weapon in range(len(ship.weapons))]
            aims[self.weapon] = choice.target
            ref.put(replace(ship, aims=tuple(aims)))


class Volley(Step, frozen=True, tag="volley"):
    """Every shot is settled on before any is rolled, so a ship that is hit still fires."""

    def run(self, ref: Referee[Chase]) -> None:
        battle = ref.battle
        shots = [
            Shot(ship.id, weapon, aim)
            for ship in battle.ships.values()
            if ship.vitality
            for weapon, aim in enumerate(ship.aims)
            if aim > NOBODY and can_fire(battle, ship, weapon, battle.ships[aim])
        ]
        if shots:
            ref.set(shots=tuple(shots))
            ref.then(FireShot())


class FireShot(Step, frozen=True, tag="fire_shot"):
    """Rolls the battle's shots, one after another."""

    def run(self, ref: Referee[Chase]) -> None:
        battle, shot = ref.battle, ref.battle.shots[0]
        ship = battle.ships[shot.ship]
        if can_fire(battle, ship, shot.weapon, battle.ships[shot.target]):
            ref.roll(self, ship.side, ship.id, "shot", D20, ship.crew_for(SHOOT))
        else:
            self._next(ref)

    def rolled(self, ref: Referee[Chase], faces: tuple[int, ...]) -> None:
        battle, shot = ref.battle, ref.battle.shots[0]
        ship, target = battle.ships[shot.ship], battle.ships[shot.target]
        gun, goal = ship.weapons[shot.weapon], shot_goal(battle, ship, target)
        scored = score(total(goal), faces[0])
        self._next(ref)
        if gun.ammo:
            gun = replace(gun, ammo=gun.ammo - 1)
            weapons = (*ship.weapons[: shot.weapon], gun, *ship.weapons[shot.weapon + 1 :])
            ref.put(replace(ship, weapons=weapons))
        cripples = at_the_drive(battle, ship, target)
        seen_by = 1 << ship.side if ship.lurking and not scored.vp else EVERYONE
        ref.tell(Fired(seen_by, ship, SHOOT, goal, faces[0], scored, gun, target, cripples))
        if scored.vp:
            if ship.lurking:
                band = band_between(battle, ship, target)
                appear(ref, ship.id, Part(f"Middle of {band.name}", band.middle, "C9"))
            interrupt(ref, "a hit", ship.id, target.id)
            crew, dice = ship.crew_for(SHOOT), gun.damage + scored.dice
            source = f"{ship.crew_name(crew)}’s {gun.name}" if len(ship.crew) > 1 else gun.name
            ref.then(DamageRoll(target.id, dice, ship.side, source, cripples, (ship.id, crew)))

    def _next(self, ref: Referee[Chase]) -> None:
        ref.set(shots=ref.battle.shots[1:])
        if ref.battle.shots:
            ref.then(self)
