"""The buttons for a character's action."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar, Final, TypeVar

from msgspec.structs import replace

from farway.engine import Decision, Encounter, Referee, View, total
from farway.presentation.log import told_apart
from farway.presentation.presenter import Presenter
from farway.presentation.screen import MORE, Menu, Option
from farway.systems.fate.captains import Veteran
from farway.systems.fate.presentation.cards import boarding
from farway.systems.fate.presentation.orders import payload_words, phrasing, price_words
from farway.systems.fate.presentation.phrase import named, names_in, worded
from farway.systems.fate.presentation.rolls import RollWords, success
from farway.systems.fate.presentation.words import OWN_IDEA, kind_name, range_name, signed
from farway.systems.fate.rules.attack import cannot_be_held, cannot_fire, mean_harm
from farway.systems.fate.rules.boarding import can_board
from farway.systems.fate.rules.costs import cannot_afford, overflow
from farway.systems.fate.rules.interface import action_of, rules_of
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.rules.plan import Plan, Rolls
from farway.systems.fate.rules.points import points_of
from farway.systems.fate.rules.turns import PASSES, taken_by
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import FATE, ORDNANCE, STATIONS, Weapon
from farway.systems.fate.state.ship import FateShip

ENDS_SILENCE: Final = "Ends silent running"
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
        self.plan = Plan(view.battle)
        self.orders_given = any(turn.choice for turn in view.battle.turns)

    def reach(self, weapon: Weapon) -> tuple[float, ...]:
        """The least and greatest distance at which it fires."""
        raise NotImplementedError

    def out_of_range(self, ship: Any, weapon: Weapon, target: Any) -> str:
        raise NotImplementedError

    def sight_lost(self, ship: FateShip, hurt: FateShip) -> list[str]:
        """The enemies that its side would lose sight of, if a ship were so hurt."""

        def in_sight(battle: FateBattle) -> list[str]:
            ref: Referee[FateBattle] = Referee(Encounter(battle))
            rules_of(battle).detect(ref)
            return [enemy.name for enemy in ref.battle.enemies(ship.side)]

        still = in_sight(self.battle.with_ship(hurt))
        return [name for name in in_sight(self.battle) if name not in still]

    def action_option(self, index: int, turn: Turn, rolls: Rolls | None = None) -> Option:
        """The button for a turn's choice. Its sum and odds count the orders already given."""
        battle, choice, ship = self.battle, turn.choice, self.battle.ships[turn.ship]
        assert choice
        action, words = action_of(battle, choice.act), phrasing(battle, choice.act)
        names = names_in(battle, ship, choice, self.seat)
        rolls = self.plan.rolls(turn) if rolls is None else rolls
        option = Option(
            index,
            worded(words.label, names),
            worded(words.detail, names) or _sums(rolls),
            tuple([worded(text, names) for text in words.menu]),
            choice.target if choice.target and choice.act not in _OF_AN_ASPECT else None,
            self.words.mixed_odds(rolls),
            sum([p * success(roll) for p, roll in rolls]) if rolls and action.one_outcome else None,
        )
        option = self.own_words(option, ship, choice, rolls)
        if thing := action.price(ship, choice):
            does = (
                payload_words(thing)
                if isinstance(thing, Weapon) and choice.act != "shoot_down"
                else ""
            )
            planned = thing.costs and self.orders_given
            hit = self.plan.overflow_from(turn) if planned else total(overflow(ship, thing.costs))
            said = (option.detail, does, price_words(ship, thing, hit))
            option = replace(option, detail=". ".join(filter(None, said)), grave=bool(hit))
        if choice.act == "break_free" and (threat := boarding(battle, ship)):
            option = replace(option, detail=f"{option.detail}, or be {threat}")
        if action.ends_silence(choice) and self._ship_before(turn).silent:
            option = replace(option, detail=f"{ENDS_SILENCE}. {option.detail}")
        return option

    def _ship_before(self, turn: Turn) -> FateShip:
        return self.plan.ship_before(turn) if self.orders_given else self.battle.ships[turn.ship]

    def own_words(self, option: Option, ship: Any, choice: ActionChoice, rolls: Rolls) -> Option:
        """An option with whatever a system has to say of it."""
        return option


def span_of(values: Iterable[int], word: Callable[[int], str]) -> str:
    """Such as "+3", or "+3 to +5" if it hangs on a crewmate's roll."""
    least, *_, most = sorted([*values] * 2)
    return word(least) if least == most else f"{word(least)} to {word(most)}"


def _sums(rolls: Rolls) -> str:
    if not rolls:
        return ""
    first = rolls[0][1]
    text = f"{first.actor.skill} {span_of([roll.actor.total for _, roll in rolls], signed)}"
    if first.stakes is None or first.stakes.only_touches:
        return text
    harm = sum([p * mean_harm(contest_odds(roll), roll.stakes) for p, roll in rolls if roll.stakes])
    return f"{text}, {harm:.1f} harm on average"


def standing_alone(
    page: ActionPresenter[Any], ship: FateShip, choice: ActionChoice, option: Option
) -> Option:
    """An order's option, worded for outside its menus."""
    button = "" if choice.act in PASSES else phrasing(page.battle, choice.act).button
    label = worded(button, names_in(page.battle, ship, choice, page.seat))
    path = [menu for menu in option.menu if menu not in (_ELSEWHERE, OWN_IDEA, MORE)]
    return replace(option, label=label or ": ".join([*path, option.label]), menu=())


def action_options(
    page: ActionPresenter[Any], decision: Decision
) -> tuple[list[Option], list[Menu]]:
    battle, crew = page.battle, decision.crew or 0
    ship: FateShip = battle.ships[decision.piece]
    shots, others, passes = [], [], []
    station = ship.crew[crew].station
    labels = told_apart([weapon.name for weapon in ship.weapons])
    passes += _unaffordable(page, ship, crew)
    for index, choice in enumerate(decision.choices):
        if choice.act in PASSES:
            passes.append(_pass(page, index, choice))
            continue
        action, rolls = action_of(battle, choice.act), None
        if not page.orders_given:  # Nothing can change its roll, or make it impossible.
            rolls = [(1.0, roll)] if (roll := action.roll_ahead(battle, ship, crew, choice)) else []
        option = page.action_option(index, Turn(ship.id, crew, choice=choice), rolls)
        if choice.act in _SHOTS:
            shots.append(replace(option, menu=(labels[choice.weapon],)))
        elif isinstance(action, CrewOrder) and action.is_not_for(station):
            # A station's own orders come first, and those of other stations are one tap further.
            others.append(replace(option, menu=(_ELSEWHERE, *option.menu)))
        else:
            others.append(option)

    menus = []
    if battle.phase in ("actions", "gunnery") and ship.in_play:
        offered = {
            (choice.weapon, choice.target) for choice in decision.choices if choice.act in _SHOTS
        }
        for index, weapon in enumerate(ship.weapons):
            # A crewmate is spared the dead buttons that tell the gunner why not.
            bears = any(item == index for item, _ in offered)
            if not bears and (cannot_fire(ship, index) or crew != ship.gunner(index)):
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
    if station in STATIONS and station != "gunner":  # The guns are somebody else's first concern.
        armed = {index for index, one in enumerate(decision.choices) if one.weapon != NO_WEAPON}
        shots += [way for way in others if way.answer in armed]
        own = [way for way in others if way.answer not in armed and way.menu[:1] not in _LAST]
        shots, others = [*own, *shots], [way for way in others if way.menu[:1] in _LAST]
    return [_unless_taken(battle, decision, way) for way in (*shots, *others, *passes)], menus


def _unaffordable(page: ActionPresenter[Any], ship: FateShip, crew: int) -> list[Option]:
    """Show the orders of a character's station that cannot be paid for, with the reason (F24)."""
    battle, station = page.battle, ship.crew[crew].station
    points = points_of(battle, ship, crew)
    return [
        Option(None, order.name, why, (MORE,))
        for order in battle.orders
        if (why := cannot_afford(ship, order, points))
        and all(name == FATE or ship.track(name) for name, _ in order.costs)
        and not action_of(battle, order.act).is_not_for(station)
    ]


def _why_not(page: ActionPresenter[Any], ship: FateShip, weapon: Weapon, target: Any) -> str:
    if isinstance(target, FateShip):
        if weapon.kind == "tractor" and (why := cannot_be_held(target)):
            return why
        if target.hit_from and rules_of(page.battle).in_range(
            page.battle, ship, weapon, replace(target, hit_from="")
        ):
            return f"It can be hit only from {range_name(target.hit_from)}"
    return page.out_of_range(ship, weapon, target)


def idle_weapons(page: ActionPresenter[Any], decision: Decision) -> tuple[Option, ...]:
    """For a gunner who has no shot, each weapon with the reason."""
    battle = page.battle
    ship: FateShip = battle.ships[decision.piece]
    if battle.phase not in ("actions", "gunnery") or decision.crew not in ship.gunners():
        return ()
    if ship.is_aboard:
        return ()
    shots = [choice for choice in decision.choices if choice.act in _SHOTS]
    if any(taken_by(battle, choice) is None for choice in shots):
        return ()
    nearest = min(battle.enemies(ship.side), key=partial(battle.distance, ship), default=None)
    idle = []
    for index, label in enumerate(told_apart([weapon.name for weapon in ship.weapons])):
        option = Option(None, label, cannot_fire(ship, index) or "No enemy in sight")
        if taken := next((shot for shot in shots if shot.weapon == index), None):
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
    if ship.crew[decision.crew or 0].station != "marine":
        return ()
    rules = rules_of(battle)
    prizes = [enemy for enemy in battle.enemies(ship.side) if battle.is_prize(enemy, ship.side)]
    if prizes and not any(can_board(ship, prize) for prize in prizes):
        name = named(battle, prizes[0].id, page.seat).text
        return (Option(None, "Cross and board", f"No party from this ship could take {name}"),)
    if not prizes or any(
        prize.boarders or rules.is_held(battle, prize) or rules.can_cross(battle, ship, prize)
        for prize in prizes
    ):
        return ()
    name = named(battle, min(prizes, key=partial(battle.distance, ship)).id, page.seat).text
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
