"""One contact read out, with the difficulty and the chance of each thing to try on it."""

from typing import Final

from msgspec.structs import replace

from farway.engine import EVERYONE, Part, Seat, total
from farway.systems.fate.presentation.rolls import success
from farway.systems.fate.presentation.words import kind_name
from farway.systems.fate.rules.attack import cannot_fire
from farway.systems.fate.rules.interface import action_of, rules_of
from farway.systems.fate.rules.ladder import word
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import ORDNANCE, Weapon
from farway.systems.vectors.presentation.board import Outlook, Task
from farway.systems.vectors.presentation.words import reading_words
from farway.systems.vectors.rules.difficulty import blocked_by, reach
from farway.systems.vectors.rules.foresight import Rehearsal, flight_times, offered, staged
from farway.systems.vectors.rules.reading import read
from farway.systems.vectors.state.battle import VectorBattle
from farway.systems.vectors.state.numbers import TASKS
from farway.systems.vectors.state.pieces import EVERYTHING, Body, VectorShip

GUESSED: Final = "odds are a guess"


def outlook(battle: VectorBattle, ship: VectorShip, target: Body, seat: Seat) -> Outlook:
    if seat not in (None, ship.side) and isinstance(target, VectorShip):
        # A seat is not told what another side detects.
        target = replace(target, seen_by=EVERYONE)
        battle = battle.with_ship(target)
    tasks = _tasks(battle, ship, target, seat) if ship.crewed else []
    if seat is not None and ship.learned[seat] < EVERYTHING:
        # Its crew is unknown, so a chance would be made up.
        tasks = [replace(task, chance=None) for task in tasks]
    read_out = _outlook(battle, ship, target, tasks)
    if is_guessed(target, seat) and any(task.chance is not None for task in tasks):
        # It goes early, as a small screen cuts the reading short.
        return replace(read_out, words=(read_out.words[0], GUESSED, *read_out.words[1:]))
    return read_out


def is_guessed(target: Body, seat: Seat) -> bool:
    """Whether a ship is too far off for a seat to know its crew, its armor and its edges (V3)."""
    return seat is not None and isinstance(target, VectorShip) and target.shown[seat] < EVERYTHING


def outlook_after(move: Rehearsal, ship: int, target: int, seat: Seat) -> Outlook:
    """Return the reading that a ship's crew will have once this move is made."""
    battle = move.moved
    observer, seen = battle.ships[ship], battle.ships.get(target) or battle.ordnance.get(target)
    if seen and seen.in_play and observer.in_play:
        return replace(outlook(battle, observer, seen, seat), ahead=True)
    gone = "It is out of the fight" if observer.in_play else f"{observer.name} is out of the fight"
    said = "It reaches its target" if target in move.strikes else gone
    return Outlook(ship, target, True, None, (said,), ())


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


def arrives(exchanges: int | None) -> str:
    return f"arrives in {exchanges}" if exchanges else "falls short"


def _tasks(battle: VectorBattle, ship: VectorShip, target: Body, seat: Seat) -> list[Task]:
    is_ship = isinstance(target, VectorShip) and target.passes_for_ship
    if not battle.hostile(ship.side, target.side):
        return [_task(battle, ship, "maneuver", target, "Maneuver")] if is_ship else []
    tasks, times = [], None
    for index, weapon in enumerate(ship.weapons):
        ordnance = weapon.kind in ORDNANCE
        if is_ship or not ordnance:
            act = "launch" if ordnance else "attack" if is_ship else "shoot_down"
            choice = ActionChoice(act, target.id, index)
            task = _attempt(battle, ship, weapon, target, choice)
            if ordnance and task.chance is not None:
                times = times or flight_times(staged(battle, seat, None), ship)
                task = replace(task, note=f"to launch; {arrives(times.get(choice))}")
            tasks.append(task)
    if is_ship:
        outmaneuver = ActionChoice("outmaneuver", target.id)
        tasks.append(_attempt(battle, ship, "maneuver", target, outmaneuver))
    return tasks


def _task(
    battle: VectorBattle, ship: VectorShip, kind: str | Weapon, target: Body, name: str
) -> Task:
    parts: tuple[Part, ...] | None = rules_of(battle).difficulty(battle, ship, kind, target)
    if parts is None:
        return Task(name, None, why_not(battle, ship, kind, target))
    return Task(name, total(parts), word(total(parts)), parts)


def _attempt(
    battle: VectorBattle, ship: VectorShip, kind: str | Weapon, target: Body, choice: ActionChoice
) -> Task:
    """Return a task that has its chance only if the rules would offer that very choice."""
    if isinstance(kind, Weapon):
        name, crew, unable = kind.name, ship.gunner(choice.weapon), cannot_fire(ship, choice.weapon)
    else:
        name, crew, unable = "Maneuver", ship.pilot(), ""
    task, action = _task(battle, ship, kind, target, name), action_of(battle, choice.act)
    if unable or task.difficulty is None:
        return Task(name, None, unable or task.word)
    if not target.id_for(ship.side):
        return Task(name, None, "Not in sight")
    if crew not in ship.able() or choice not in offered(battle, ship, crew, action):
        return Task(name, None, "Cannot be tried now")
    contest = action.contest(battle, ship, crew, choice)
    assert contest
    parts = contest.difficulty or task.parts
    return Task(name, total(parts), word(total(parts)), parts, success(contest))
