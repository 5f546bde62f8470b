"""The buttons for a character's action."""

from functools import partial
from typing import Any, ClassVar, Final, TypeVar

from msgspec.structs import replace

from farway.engine import Decision, View
from farway.presentation.log import told_apart
from farway.presentation.presenter import Presenter
from farway.presentation.screen import MORE, Menu, Option
from farway.systems.fate.captains import Veteran
from farway.systems.fate.presentation.cards import boarding
from farway.systems.fate.presentation.phrase import named, worded
from farway.systems.fate.presentation.rolls import RollWords, success
from farway.systems.fate.presentation.words import OWN_IDEA, PHRASES, kind_name, signed
from farway.systems.fate.rules.attack import cannot_fire, mean_harm
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.rules.orders import Order
from farway.systems.fate.rules.turns import taken_by
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import FIGHT, ORDNANCE, SHOOT, STATIONS, Weapon
from farway.systems.fate.state.ship import FateShip

_SHOTS: Final = ("attack", "launch", "shoot_down")
_ELSEWHERE: Final = "Other stations’ orders"
_LAST: Final[dict[tuple[str, ...], int]] = {(_ELSEWHERE,): 1, (OWN_IDEA,): 2, (MORE,): 3}
_OF_AN_ASPECT: Final = ("exploit", "overcome")
B_co = TypeVar("B_co", bound=FateBattle, covariant=True)


class ActionPresenter(Presenter[B_co]):
    """The part of a presenter that words an action. A system supplies its weapons' ranges."""

    roll_words: ClassVar[type[RollWords]] = RollWords
    veteran: ClassVar[type[Veteran]]
    to_board: ClassVar[str]
    """What it takes to board a `{target}`."""

    def __init__(self, view: View[B_co]) -> None:
        super().__init__(view)
        self.words = self.roll_words(view.battle, view.seat)

    def reach(self, weapon: Weapon) -> tuple[float, ...]:
        """The least and greatest distance at which it fires."""
        raise NotImplementedError

    def distance(self, ship: Any, target: Any) -> float:
        raise NotImplementedError

    def out_of_range(self, ship: Any, weapon: Weapon, target: Any) -> str:
        raise NotImplementedError

    def action_option(
        self, index: int, action: Action, ship: Any, crew: int, choice: ActionChoice
    ) -> Option:
        battle, words = self.battle, PHRASES[choice.act]
        label = worded(words.label, battle, ship, choice, self.seat)
        menu = tuple([worded(text, battle, ship, choice, self.seat) for text in words.menu])
        target = choice.target if choice.target and choice.act not in _OF_AN_ASPECT else None
        contest = action.contest(battle, ship, crew, choice)
        if contest is None:
            bonus = (
                f"+{battle.numbers.full_defense} to defend" if choice.act == "full_defense" else ""
            )
            return Option(index, label, bonus or words.detail, menu, target)
        detail = words.detail or f"{contest.actor.skill} {signed(contest.actor.total)}"
        if contest.stakes and not contest.stakes.grapples:
            detail += f", {mean_harm(contest_odds(contest), contest.stakes):.1f} harm on average"
        if choice.act == "break_free" and (threat := boarding(battle, ship)):
            detail += f", or be {threat}"
        chance = success(contest) if action.one_outcome else None
        return Option(index, label, detail, menu, target, self.words.odds(contest), chance)


def standing_alone(
    page: ActionPresenter[Any], ship: FateShip, choice: ActionChoice, option: Option
) -> Option:
    """An order's option, worded for outside its menus."""
    words = PHRASES.get(choice.act)
    label = words and worded(words.button, page.battle, ship, choice, page.seat)
    path = [one for one in option.menu if one not in (_ELSEWHERE, OWN_IDEA, MORE)]
    return replace(option, label=label or ": ".join([*path, option.label]), menu=())


def action_options(
    page: ActionPresenter[Any], decision: Decision
) -> tuple[list[Option], list[Menu]]:
    battle, crew = page.battle, decision.crew or 0
    ship: FateShip = battle.ships[decision.piece]
    shots, others, passes = [], [], []
    station = STATIONS.get(ship.crew[crew].station)
    labels = told_apart([weapon.name for weapon in ship.weapons])
    for index, choice in enumerate(decision.choices):
        action = rules_of(battle).kinds.get(choice.act)
        if not isinstance(action, Action):
            passes.append(_pass(page, index, choice))
        elif choice.act in _SHOTS:
            option = page.action_option(index, action, ship, crew, choice)
            shots.append(replace(option, menu=(labels[choice.weapon],)))
        else:
            option = page.action_option(index, action, ship, crew, choice)
            # A station's own orders come first, and those of other stations are one tap further.
            theirs = isinstance(action, Order) and station and action.skill not in ("", station)
            others.append(replace(option, menu=(_ELSEWHERE, *option.menu)) if theirs else option)

    menus = []
    if battle.phase in ("actions", "gunnery"):
        offered = {
            (choice.weapon, choice.target) for choice in decision.choices if choice.act in _SHOTS
        }
        for index, weapon in enumerate(ship.weapons):
            # A crewmate is spared the dead buttons that tell the gunner why not.
            bears = any(item == index for item, _ in offered)
            if not bears and (cannot_fire(ship, index) or crew != ship.gunner()):
                continue
            rating = f", Weapon {weapon.rating}" if weapon.rating else ""
            ammo = "" if weapon.ammo is None else f", {weapon.ammo} left"
            detail = f"{kind_name(weapon.kind).capitalize()}{rating}{ammo}"
            menus.append(
                Menu(labels[index], detail if bears else "No target in range", page.reach(weapon))
            )
            small = [] if weapon.kind in ORDNANCE else battle.small_targets(ship.side)
            for target in (*battle.enemies(ship.side), *small):
                if (index, target.id) not in offered:
                    why = _why_not(page, ship, weapon, target)
                    name = named(battle, target.id, page.seat).text
                    passes.append(Option(None, name, why, (labels[index],), target.id))
    others.sort(key=lambda option: _LAST.get(option.menu[:1], 0))
    if station not in (None, SHOOT):  # The guns are somebody else's first concern.
        shots += [one for one in others if decision.choices[one.answer or 0].weapon != NO_WEAPON]
        own = [one for one in others if one not in shots and one.menu[:1] not in _LAST]
        shots, others = [*own, *shots], [one for one in others if one.menu[:1] in _LAST]
    return [_unless_taken(battle, decision, one) for one in (*shots, *others, *passes)], menus


def _why_not(page: ActionPresenter[Any], ship: FateShip, weapon: Weapon, target: Any) -> str:
    if weapon.kind == "tractor" and getattr(target, "grapple", None):
        return "Already held"
    return page.out_of_range(ship, weapon, target)


def idle_weapons(page: ActionPresenter[Any], decision: Decision) -> tuple[Option, ...]:
    """For a gunner who has no shot, each weapon with the reason."""
    battle = page.battle
    ship: FateShip = battle.ships[decision.piece]
    if battle.phase not in ("actions", "gunnery") or (decision.crew or 0) != ship.gunner():
        return ()
    shots = [choice for choice in decision.choices if choice.act in _SHOTS]
    if any(taken_by(battle, choice) is None for choice in shots):
        return ()
    nearest = min(battle.enemies(ship.side), key=partial(page.distance, ship), default=None)
    idle = []
    for index, label in enumerate(told_apart([weapon.name for weapon in ship.weapons])):
        option = Option(None, label, cannot_fire(ship, index) or "No enemy in sight")
        if taken := next((one for one in shots if one.weapon == index), None):
            option = _unless_taken(battle, decision, Option(decision.choices.index(taken), label))
        elif nearest and not cannot_fire(ship, index):
            name = named(battle, nearest.id, page.seat).text
            why = _why_not(page, ship, ship.weapons[index], nearest)
            option = replace(option, detail=f"No shot at {name}. {why}")
        idle.append(option)
    return tuple(idle)


def idle_boarders(page: ActionPresenter[Any], decision: Decision) -> tuple[Option, ...]:
    """For a marine whose side has a prize in sight that it cannot yet board, what that takes."""
    battle = page.battle
    ship: FateShip = battle.ships[decision.piece]
    if STATIONS.get(ship.crew[decision.crew or 0].station) != FIGHT:
        return ()
    rules = rules_of(battle)
    prizes = [one for one in battle.enemies(ship.side) if battle.is_prize(one, ship.side)]
    if not prizes or any(
        one.boarders or rules.is_held(battle, one) or rules.can_cross(battle, ship, one)
        for one in prizes
    ):
        return ()
    name = named(battle, min(prizes, key=partial(page.distance, ship)).id, page.seat).text
    return (Option(None, "Cross and board", page.to_board.format(target=name)),)


def _unless_taken(battle: FateBattle, decision: Decision, option: Option) -> Option:
    mate = None if option.answer is None else taken_by(battle, decision.choices[option.answer])
    if mate is None:
        return option
    detail = f"{battle.ships[decision.piece].crew[mate].name} is seeing to that"
    return Option(None, option.label, detail, option.menu, option.target)


def _pass(page: ActionPresenter[Any], index: int, choice: ActionChoice) -> Option:
    phased = page.battle.options.phased
    if choice.act == "wait":
        return Option(index, "Wait", "Let others go first", (MORE,))
    if choice.act == "stand_down":
        return Option(index, "The rest pass")
    if choice.act == "all_pass":
        return Option(
            index, "All our ships pass", "For this phase" if phased else "For this exchange"
        )
    return Option(index, "Pass")
