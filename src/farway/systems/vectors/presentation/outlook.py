"""One contact read out, with the difficulty and the chance of each thing to try on it."""

from msgspec.structs import replace

from farway.engine import Part, Seat, total
from farway.systems.fate.presentation.rolls import success
from farway.systems.fate.presentation.words import kind_name
from farway.systems.fate.rules.interface import action_of, rules_of
from farway.systems.fate.rules.ladder import word
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import ORDNANCE, Weapon
from farway.systems.vectors.presentation.board import Outlook, Task
from farway.systems.vectors.presentation.words import reading_words
from farway.systems.vectors.rules.difficulty import blocked_by, reach
from farway.systems.vectors.rules.foresight import flight_time
from farway.systems.vectors.rules.reading import read
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import TASKS
from farway.systems.vectors.state.pieces import EVERYTHING, Body, VectorShip


def outlook(battle: VectorBattle, ship: VectorShip, target: Body, seat: Seat) -> Outlook:
    tasks = _tasks(battle, ship, target) if ship.crewed else []
    if seat is not None and ship.learned[seat] < EVERYTHING:
        # Its crew is unknown, so a chance would be made up.
        tasks = [replace(task, chance=None) for task in tasks]
    return _outlook(battle, ship, target, tasks)


def bare_outlook(battle: VectorBattle, ship: VectorShip, target: VectorShip) -> Outlook:
    """With every kind of task, and no dice."""
    tasks = [_task(battle, ship, kind, target, kind_name(kind).capitalize()) for kind in TASKS]
    return _outlook(battle, ship, target, tasks)


def _outlook(battle: VectorBattle, ship: VectorShip, target: Body, tasks: list[Task]) -> Outlook:
    seen = read(battle.numbers, ship, target, battle.places)
    return Outlook(ship.id, target.id, False, seen.distance, reading_words(seen), tuple(tasks))


def why_not(battle: VectorBattle, ship: Body, task: str | Weapon, target: Body) -> str:
    if body := blocked_by(battle.places, ship, target):
        return f"Behind {body.name}"
    distance = read(battle.numbers, ship, target).distance
    return "Too close" if distance < reach(battle.numbers, task)[1] else "Too far"


def arrives(battle: VectorBattle, ship: VectorShip, launch: ActionChoice) -> str:
    exchanges = flight_time(battle, ship, launch)
    return f"arrives in {exchanges}" if exchanges else "falls short"


def _tasks(battle: VectorBattle, ship: VectorShip, target: Body) -> list[Task]:
    is_ship = isinstance(target, VectorShip) and target.passes_for_ship
    if not battle.hostile(ship.side, target.side):
        return [_task(battle, ship, "maneuver", target, "Maneuver")] if is_ship else []
    tasks = []
    for index, weapon in enumerate(ship.weapons):
        ordnance = weapon.kind in ORDNANCE
        if weapon.ammo == 0:
            tasks.append(Task(weapon.name, None, "Out of ammo"))
        elif is_ship or not ordnance:
            act = "launch" if ordnance else "attack" if is_ship else "shoot_down"
            choice = ActionChoice(act, target.id, index)
            tasks.append(_task(battle, ship, weapon, target, weapon.name, choice))
    if is_ship:
        outmaneuver = ActionChoice("outmaneuver", target.id)
        tasks.append(_task(battle, ship, "maneuver", target, "Maneuver", outmaneuver))
    return tasks


def _task(
    battle: VectorBattle,
    ship: VectorShip,
    kind: str | Weapon,
    target: Body,
    name: str,
    choice: ActionChoice | None = None,
) -> Task:
    parts: tuple[Part, ...] | None = rules_of(battle).difficulty(battle, ship, kind, target)
    if parts is None:
        return Task(name, None, why_not(battle, ship, kind, target))
    if choice is None:
        return Task(name, total(parts), word(total(parts)), parts)
    action = action_of(battle, choice.act)
    crew = ship.pilot() if kind == "maneuver" else ship.gunner()
    contest = action.contest(battle, ship, crew, choice)
    assert contest
    parts = contest.difficulty or parts
    note = f"to launch; {arrives(battle, ship, choice)}" if choice.act == "launch" else ""
    return Task(name, total(parts), word(total(parts)), parts, success(contest), note)
