"""A chase's rolls, before and after the dice fall."""

from typing import Final, Literal, get_args

from farway.engine import Part, Roll, total
from farway.presentation.after.luck import Scoring
from farway.presentation.screen import RollPanel, Sum, Tone
from farway.systems.chase.presentation.odds import effect_chances, goal_chances, sweep_chances
from farway.systems.chase.rules.bands import band_at
from farway.systems.chase.rules.commands import called_goal
from farway.systems.chase.rules.crew import duty_goal, duty_of
from farway.systems.chase.rules.events import Harmed, Rolled
from farway.systems.chase.rules.goal import FACES, Score, score
from farway.systems.chase.rules.gunnery import shot_goal
from farway.systems.chase.rules.spotting import seeker_and_hider, sensor_goal
from farway.systems.chase.rules.turn import goal_of, next_drive_roll
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.ship import ChaseShip, CrewOrder


def pending(battle: Chase, roll: Roll) -> RollPanel:
    ship = battle.ships[roll.piece]
    if roll.purpose in ("damage", "armor"):
        dice, sides = roll.dice.count, roll.dice.high
        name = f"{dice} {roll.purpose} {'die' if dice == 1 else 'dice'}"
        effect = Sum(name, roll.side, (), 0, die="d20" if sides == 20 else "d6")
        title = f"Damage to {ship.name}" if roll.purpose == "damage" else f"Armor of {ship.name}"
        return RollPanel(title, (effect,), effect_chances(dice, sides), target=ship.id)
    if roll.purpose == "sensors":
        seeker, hider = seeker_and_hider(battle, ship)
        goal, band = sensor_goal(seeker), band_at(ship.range, battle.options.numbers)
        title = f"Sensors: {hider.name} at {band.name} range"
        odds = sweep_chances(total(goal), hider)
        return RollPanel(title, (_goal(seeker, goal),), odds, actor=seeker.id, target=hider.id)
    if roll.purpose == "shot":
        shot = battle.shots[0]
        target = battle.ships[shot.target]
        aimed = shot_goal(battle, ship, target)
        title = f"{ship.weapons[shot.weapon].name} at {target.name}"
        odds = goal_chances(total(aimed), "Miss", "Hit")
        return RollPanel(title, (_goal(ship, aimed),), odds, actor=ship.id, target=target.id)
    called = roll.purpose in ("called", "work_clock")
    if roll.purpose in get_args(CrewOrder) and not called:
        duty = duty_of(ship, roll.crew)
        parts = duty_goal(ship, duty)
        title = f"{parts[0].label}, to {duty.order}"
        return RollPanel(title, (_goal(ship, parts),), goal_chances(total(parts)), actor=ship.id)
    if called:
        skill, parts = battle.calls[-1].skill, called_goal(battle.calls[-1], ship)
    else:
        skill, _ = next_drive_roll(ship)
        parts = goal_of(ship, skill, ship.helm.help)
    title = f"{skill}, complementary" if roll.purpose == "complement" else skill
    return RollPanel(title, (_goal(ship, parts),), goal_chances(total(parts)), actor=ship.id)


def fallen(event: Rolled, name: str, title: str, verdict: str, good: bool = True) -> RollPanel:
    rolled = Sum(name, event.ship.side, event.goal, total(event.goal), "goal", "d20", (event.die,))
    return RollPanel(title, (rolled,), verdict=verdict, tone=_tone(event.score) if good else "bad")


def harm(event: Harmed) -> RollPanel:
    ship, (damage, armor) = event.ship, event.parts
    dice = [("Damage", None, damage, event.damage_faces)]
    armored = [("Armor", ship.side, armor, event.armor_faces)] if event.armor_faces else []
    die: Literal["d20", "d6"] = "d20" if event.sides == 20 else "d6"
    sums = [
        Sum(name, side, (), abs(part.value), "points", die, faces)
        for name, side, part, faces in (*dice, *armored)
    ]
    verdict = f"{event.amount} damage" if event.amount else "No damage"
    if event.crippled:
        verdict = f"Drive down to {ship.speed}"
    tone: Tone = "bad" if event.amount else "even"
    return RollPanel(f"Damage to {ship.name}", tuple(sums), verdict=verdict, tone=tone)


def _goal(ship: ChaseShip, goal: tuple[Part, ...]) -> Sum:
    return Sum(ship.name, ship.side, goal, total(goal), "goal", "d20")


def _tone(scored: Score) -> Tone:
    return "great" if scored.critical else "good" if scored.vp else "bad"


LUCK: Final = Scoring(
    lambda roll: {face: score(roll.total, face).vp for face in FACES if roll.word == "goal"},
    "VP",
    "A d20 counts for the victory points that it earned.",
)
