"""The prompts that follow a roll: invokes, harm, names, defenses and compels."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Choice, Decision
from farway.presentation.screen import Menu, Option, Ticks, Tone
from farway.presentation.words import count, in_a_list
from farway.systems.fate.presentation.compels import price_words
from farway.systems.fate.presentation.phrase import named
from farway.systems.fate.presentation.rolls import percent, success
from farway.systems.fate.presentation.turn import (
    ENDS_SILENCE,
    ActionPresenter,
    action_options,
    idle_boarders,
    idle_weapons,
    standing_alone,
)
from farway.systems.fate.presentation.words import (
    PURPOSES,
    SYSTEM_NAMES,
    character,
    damage_words,
    has_crew,
    sentence_case,
    signed,
    system_name,
)
from farway.systems.fate.rules import invokes
from farway.systems.fate.rules.attack import blow, is_fatal
from farway.systems.fate.rules.harm import box_worth
from farway.systems.fate.rules.invokes import BONUS, offering, points_for
from farway.systems.fate.rules.odds import shift_odds
from farway.systems.fate.rules.ordnance import arrival
from farway.systems.fate.rules.turns import asked_again
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import DamageChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import LEVELS, WRECKED, Aspect
from farway.systems.fate.state.ship import FateShip

ANOTHER: Final = "Another aspect"
_AS_TARGET: Final[dict[Tone, Tone]] = {"bad": "good", "even": "even", "good": "bad", "great": "bad"}


class Question(Struct, frozen=True):
    text: str
    options: list[Option]
    menus: list[Menu] = []
    best: tuple[Option, ...] = ()
    again: Option | None = None
    barred: tuple[Option, ...] = ()
    namings: tuple[Option, ...] = ()
    several: Ticks | None = None


def action_text(battle: FateBattle, decision: Decision) -> str:
    ship = battle.ships[decision.piece]
    who = ship.name
    if has_crew(ship):
        alone = sum(one.side == ship.side for one in battle.ships.values()) == 1
        who = character(ship, decision.crew) + ("" if alone else f", aboard {ship.name}")
    if asked_again(battle, ship):
        return f"{who}: your order is no longer possible. Give another"
    return f"{who}: give an order"


def _action(page: ActionPresenter[Any], decision: Decision) -> Question:
    ship = page.battle.ships[decision.piece]
    (options, menus), again = action_options(page, decision), None
    for option in options:
        # An order that would now hurt the ship is not one to repeat without reading its button.
        if option.answer is not None and option.answer in decision.facts and not option.grave:
            again = standing_alone(page, ship, decision.choices[option.answer], option)
    idle = (*idle_weapons(page, decision), *idle_boarders(page, decision))
    return Question(action_text(page.battle, decision), options, menus, again=again, barred=idle)


def _passing(page: ActionPresenter[Any], contest: Contest, index: int, choice: Choice) -> Option:
    if choice.act == "accept" or contest.stakes is None:
        return Option(index, "Accept", page.words.verdict(contest, contest.totals())[0])
    trade = choice.act == "trade_shift"
    harm = blow(contest.shifts(), contest.stakes, trade).harm
    fatal = "It takes the ship out" * is_fatal(page.battle, contest, page.seat, harm)
    return Option(index, f"Hit for {harm}" + (", and take a boost" if trade else ""), fatal)


def _style(page: ActionPresenter[Any], decision: Decision) -> Question:
    contest, name = page.battle.contest, page.battle.ships[decision.piece].name
    options = [_passing(page, contest, *pair) for pair in enumerate(decision.choices)]
    return Question(f"{name} hits with style: trade a shift for a boost?", options)


def _invoke(page: ActionPresenter[Any], decision: Decision) -> Question:
    contest, ship = page.battle.contest, page.battle.ships[decision.piece]
    place = [roller.ship for roller in contest.rollers].index(decision.piece)
    roller = contest.rollers[place]
    menus = {"bonus": f"Invoke for +{BONUS}", "reroll": "Invoke for a reroll"}
    points, options = points_for(page.battle, roller), []
    lent = tuple(f"{ship.crew[mate].name}’s fate point" for mate in offering(ship, roller))
    costs = (*lent, "A fate point")
    for index, choice in enumerate(decision.choices):
        if choice.act not in menus:
            options.append(_passing(page, contest, index, choice))
        else:
            cost = "Free" if choice.free else costs[0]
            path = (menus[choice.act], *(() if choice.fits else (ANOTHER,)))
            options.append(Option(index, choice.aspect, cost, path))
    dice = sum(roller.dice or ())
    better = sum(p for rolled, p in shift_odds((0, True)).items() if rolled > dice)
    about = [
        Menu(menus["bonus"], page.words.invoked(contest, place)),
        Menu(menus["reroll"], f"{percent(better)} chance of better dice"),
    ]
    bonuses = {index: one for index, one in enumerate(decision.choices) if one.act == "bonus"}
    paid = tuple(index for index, one in bonuses.items() if not one.free)
    most = len(bonuses) - max(len(paid) - points, 0)
    outcomes = tuple(page.words.invoked(contest, place, times + 1) for times in range(most))
    several = Ticks(tuple(bonuses), outcomes, paid, points, costs)
    who = character(ship, roller.crew)
    text = (
        f"{who}: invoke an aspect?"
        if bonuses
        else f"{who} has no fate point. Will anyone lend one?"
    )
    if _has_a_free_reply(page.battle, contest, 1 - place):
        text += " The enemy holds a free one."
    return Question(text, options, about, several=several)


def _has_a_free_reply(battle: FateBattle, contest: Contest, place: int) -> bool:
    if len(contest.rollers) != 2 or contest.rollers[place].ship not in battle.ships:
        return False
    return any(one.free and one.fits for one in invokes.bonuses(battle, contest, place))


def _left_by(level: int) -> str:
    return "out of action" if level >= WRECKED else f"at −{level}"


def _absorb(page: ActionPresenter[Any], decision: Decision) -> Question:
    options, core = [], page.battle.options.stress == "core"
    stress = page.battle.ships[decision.piece].stress
    for index, choice in enumerate(decision.choices):
        boxes = [box_worth(page.battle, box) for box in choice.boxes]
        ways = []
        if boxes:
            ways.append(f"stress box {boxes[0]}" if core else f"{len(boxes)} stress")
        if slots := choice.severities:
            named = in_a_list(slots)
            ways.append(f"{named} consequence{'s' * (len(slots) > 1)}")
        # A tap on a box never costs a consequence. Outside Fate Core, the boxes are all alike.
        tapped = () if slots else choice.boxes if core else tuple(range(len(stress)))
        costs = ", and one ".join(_left_by(LEVELS[slot]) for slot in slots)
        detail = f"Leaves a system {costs}" if slots else "No lasting harm"
        options.append(Option(index, " + ".join(ways).capitalize(), detail, boxes=tapped))
    name, hit = page.battle.ships[decision.piece].name, int(decision.facts[0])
    return Question(f"{name} must absorb {count(hit, 'shift')}", options)


def _advantage(page: ActionPresenter[Any], decision: Decision) -> Question:
    fits = [f"Fits {PURPOSES[choice.fits]}" for choice in decision.choices]
    options = [Option(index, one.name, fits[index]) for index, one in enumerate(decision.choices)]
    who = character(page.battle.ships[decision.piece], decision.crew)
    namings = tuple(Option(index, label) for index, label in enumerate(fits))
    return Question(f"{who}: name the advantage, and say what it fits", options, namings=namings)


def _damaging(
    page: ActionPresenter[Any], ship: FateShip, choice: DamageChoice, slots: Sequence[Any]
) -> tuple[str, str]:
    """A system's name, and what consequences of these severities would do to it."""
    taken = [Aspect(slot, slot, system=choice.system, which=choice.which) for slot in slots]
    hurt = replace(ship, aspects=(*ship.aspects, *taken))
    effect = sentence_case(damage_words(hurt, choice.system, choice.which))
    if choice.system == "sensors" and not choice.target and (lost := page.sight_lost(ship, hurt)):
        effect += f". Loses sight of {in_a_list(lost)}"
    return sentence_case(system_name(ship, choice.system, choice.which)), effect


def _consequence(page: ActionPresenter[Any], decision: Decision) -> Question:
    ship, severity = page.battle.ships[decision.piece], str(decision.facts[0])
    options, namings = [], dict[tuple[str, int], Option]()
    for index, choice in enumerate(decision.choices):
        name, effect = _damaging(page, ship, choice, decision.facts)
        options.append(Option(index, choice.name, f"{name}: {effect}"))
        namings.setdefault((choice.system, choice.which), Option(index, name, effect))
    text = f"{ship.name} takes a {severity} consequence: what is hit?"
    return Question(text, options, namings=tuple(namings.values()))


def _called_shot(page: ActionPresenter[Any], decision: Decision) -> Question:
    target = page.battle.ships.get(decision.choices[0].target)
    options = []
    for index, hit in enumerate(decision.choices):
        if target and decision.facts:
            options.append(Option(index, *_damaging(page, target, hit, decision.facts)))
        else:
            options.append(Option(index, SYSTEM_NAMES[hit.system].capitalize()))
    return Question("The called shot tells: what does it damage?", options)


def _mercy(page: ActionPresenter[Any], decision: Decision) -> Question:
    target = named(page.battle, decision.choices[0].target, page.seat).text
    ship, (*crippling, _) = page.battle.ships.get(decision.choices[0].target), decision.choices
    options = [
        Option(index, "Wreck its drive", "It drifts, and can be boarded")
        if ship is None or one.system == "drive"
        else Option(index, f"Wreck its {ship.weapons[one.which].name}", "That weapon cannot fire")
        for index, one in enumerate(crippling)
    ]
    return Question(
        f"{target} is at your mercy",
        [*options, Option(len(options), "Take it out", "It is out of the fight, on your terms")],
    )


def _surrender(page: ActionPresenter[Any], decision: Decision) -> Question:
    cost = "Pay a fate point" if decision.facts[0] else "The enemy gains a boost"
    options = [
        Option(0, "Surrender", "Leave the fight, and earn fate points"),
        Option(1, "Fight on", cost),
    ]
    return Question(f"{page.battle.ships[decision.piece].name} is told to surrender", options)


def _defense(page: ActionPresenter[Any], decision: Decision) -> Question:
    battle, options = page.battle, []
    ordnance = battle.ordnance[decision.piece]
    for index, choice in enumerate(decision.choices):
        contest, ship = arrival(battle, ordnance, choice), battle.ships[choice.target]
        label = (
            "Trust the Evade"
            if ship.evade
            else "Take the hit"
            if battle.options.phased
            else "Dodge"
        )
        if choice.act != "dodge":
            label = ship.weapons[choice.weapon].name
            label += f" of {ship.name}" if choice.act == "cover" else ""
        defense = contest.rollers[1]
        detail = f"{defense.skill or 'No Evade'} {signed(defense.total)}, "
        detail += f"{percent(success(contest))} to be harmed"
        if ship.silent and choice.act != "dodge":
            detail = f"{ENDS_SILENCE}. {detail}"
        odds = tuple(replace(one, tone=_AS_TARGET[one.tone]) for one in page.words.odds(contest))
        options.append(Option(index, label, detail, odds=odds))
    target = battle.ships[ordnance.target].name
    return Question(f"{ordnance.name} closes on {target}: how do you defend?", options)


def _compel(page: ActionPresenter[Any], decision: Decision) -> Question:
    aspect, trouble, price, system = map(str, decision.facts)
    who = character(page.battle.ships[decision.piece], decision.crew)
    accept = Option(
        0,
        "Accept",
        "Earn a fate point" + f". The price: {price_words(price, system)}" * bool(price),
    )
    refuse = replace(accept, answer=1, label="Refuse", detail="Pay a fate point")
    text = f"The GM compels {who} with “{aspect}”" + (f": {trouble}" if trouble else "")
    return Question(text, [accept, refuse])


QUESTIONS: Final[dict[str, Callable[[ActionPresenter[Any], Decision], Question]]] = {
    "action": _action,
    "invoke": _invoke,
    "style": _style,
    "absorb": _absorb,
    "consequence": _consequence,
    "called_shot": _called_shot,
    "mercy": _mercy,
    "surrender": _surrender,
    "advantage": _advantage,
    "defense": _defense,
    "compel": _compel,
}
