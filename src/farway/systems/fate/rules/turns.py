"""A ship's turn: its crew choose together, and their orders are carried out in rank (F10)."""

from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from farway.engine import Command, Illegal, Referee, Step
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.offers import LAST_PHASE, actor_for, offers
from farway.systems.fate.rules.orders import Order, lapse_edges, use_direction
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import STATIONS, WRECKED
from farway.systems.fate.state.ship import FULL_DEFENSE, FateShip

_ONCE: Final = frozenset({"repair", "rig_silent"})
PASS: Final = ActionChoice("pass")
WAIT: Final = ActionChoice("wait")
STAND_DOWN: Final = ActionChoice("stand_down")
"""Nobody aboard who has yet to choose does anything more this exchange."""
ALL_PASS: Final = ActionChoice("all_pass")
"""The rest of the side passes too, for this phase."""


class TakeTurn(Step, frozen=True, tag="take_turn"):
    """The next ship's whole crew or, in the first three phases of phased play, one character."""

    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        queue = battle.queue
        while queue and not _can_act(battle.ships[queue[0].ship], queue[0].crew):
            queue = queue[1:]
        if not queue:
            ref.battle = replace(battle, queue=())
            return
        ship, together = battle.ships[queue[0].ship], 1
        if chosen_together(battle, ship):
            while together < len(queue) and queue[together].ship == ship.id:
                together += 1
        turns = queue[:together]
        ref.battle = replace(battle, queue=queue[together:], turns=turns)
        begin_turn(ref, ship)
        ref.then(*[GiveOrder(turn.ship, turn.crew) for turn in turns], _CARRY_OUT, self)


def chosen_together(battle: FateBattle, ship: FateShip) -> bool:
    return len(ship.crew) > 1 and battle.phase in ("actions", LAST_PHASE)


def asked_again(battle: FateBattle, ship: FateShip) -> bool:
    """Whether its crew's orders are being carried out, so that any question is a second one."""
    return len(ship.crew) > 1 and battle.phase == "actions" and bool(ship.activity.ordered)


def begin_turn(ref: Referee[FateBattle], ship: FateShip) -> None:
    """What lasts until a ship's next turn ends here. Phased play goes by the phase instead."""
    if not ship.activity.began and not ref.battle.options.phased:
        ship = ship.without(FULL_DEFENSE) if ship.effects else ship
        ref.put(replace(ship, activity=replace(ship.activity, began=True)))
        lapse_edges(ref, lambda edge, _: edge.ship == ship.id)


def _can_act(ship: FateShip, crew: int) -> bool:
    return ship.in_play and not ship.activity.stood_down and ship.damage("crew", crew) < WRECKED


class GiveOrder(Step, frozen=True, tag="give_order"):
    at_once = True

    ship: int
    crew: int

    def _turn(self, battle: FateBattle) -> Turn | None:
        for turn in battle.turns:
            if turn.crew == self.crew and turn.choice is None:
                return turn
        return None

    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        ship, turn = battle.ships[self.ship], self._turn(battle)
        if turn is None or not ship.in_play or ship.damage("crew", self.crew) == WRECKED:
            return
        choices = _passes(battle, ship, turn) + offers(battle, ship, self.crew)
        again = _same_again(battle, ship, self.crew, choices)
        ref.decide(self, ship.side, ship.id, "action", tuple(choices), self.crew, again)

    def chosen(self, ref: Referee[FateBattle], choice: ActionChoice) -> None:
        battle = ref.battle
        ship, turn = battle.ships[self.ship], self._turn(battle)
        assert turn
        if choice.act in rules_of(battle).kinds:
            given = [replace(one, choice=choice) if one is turn else one for one in battle.turns]
            ref.battle = replace(battle, turns=tuple(given))
            return
        turns, queue = tuple([one for one in battle.turns if one is not turn]), battle.queue
        if choice == WAIT:
            queue = (*queue, replace(turn, waited=True))
        elif choice == PASS:
            ref.put(_remembering(battle, ship, self.crew, choice))
        else:
            ref.withdraw()
            turns = tuple([one for one in turns if one.choice])
            if choice == STAND_DOWN:
                ref.put(replace(ship, activity=replace(ship.activity, stood_down=True)))
            else:
                passed = {one.ship for one in queue if battle.ships[one.ship].side == ship.side}
                queue = tuple([one for one in queue if one.ship not in passed])
                for other in sorted(passed):
                    begin_turn(ref, ref.battle.ships[other])
        ref.set(turns=turns, queue=queue)


def _passes(battle: FateBattle, ship: FateShip, turn: Turn) -> list[ActionChoice]:
    passes, one_by_one = [PASS], battle.phase not in ("actions", LAST_PHASE)
    queue = battle.queue
    if one_by_one or len(ship.crew) > 1 or (queue and queue[0].ship == ship.id):
        passes.append(STAND_DOWN)
    for later in queue:
        other = battle.ships[later.ship]
        if other.side == ship.side and other is not ship and other.in_play:
            passes.append(ALL_PASS)
            break
    # Even the last may wait, as it cannot know that it is the last.
    if one_by_one and not turn.waited:
        passes.append(WAIT)
    return passes


def _slot(battle: FateBattle, ship: FateShip, crew: int) -> str:
    """Which of a ship's turns in an exchange this is."""
    earlier = 0 if battle.options.phased else ship.activity.acted.count(crew)
    return f"{battle.phase} {crew} {earlier}"


def _remembering(battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice) -> FateShip:
    return replace(ship, last_orders={**ship.last_orders, _slot(battle, ship, crew): choice})


def _same_again(
    battle: FateBattle, ship: FateShip, crew: int, choices: list[ActionChoice]
) -> tuple[int, ...]:
    """A question's facts: the index of what was chosen last time, if it can be chosen again."""
    last = ship.last_orders.get(_slot(battle, ship, crew))
    return (choices.index(last),) if last and last in choices else ()


class CarryOut(Step, frozen=True, tag="carry_out"):
    """The next of the orders given. One that has become impossible is asked for again."""

    def run(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        if (first := _first_order(battle)) is None:
            ref.battle = replace(battle, turns=())
            return
        action, choice, turn = first
        ship, rest = battle.ships[turn.ship], [one for one in battle.turns if one is not turn]
        ref.then(self)
        if choice in action.choices(actor_for(battle, ship, turn.crew)):
            ref.battle = replace(battle, turns=tuple(rest))
            _act(ref, action, ship, turn.crew, choice)
        else:
            ref.battle = replace(battle, turns=(*rest, replace(turn, choice=None)))
            ref.tell(Acted(1 << ship.side, "overtaken", ship, turn.crew))
            ref.then(GiveOrder(turn.ship, turn.crew))


_CARRY_OUT: Final = CarryOut()


def _first_order(battle: FateBattle) -> tuple[Action, ActionChoice, Turn] | None:
    kinds, first = rules_of(battle).kinds, None
    for turn in battle.turns:
        if turn.choice:
            action, ship = kinds[turn.choice.act], battle.ships[turn.ship]
            assert isinstance(action, Action)
            sooner = first is None or action.rank < first[0].rank
            if sooner and ship.in_play and ship.damage("crew", turn.crew) < WRECKED:
                first = action, turn.choice, turn
    return first


def _act(
    ref: Referee[FateBattle], action: Action, ship: FateShip, crew: int, choice: ActionChoice
) -> None:
    action.take(ref, ship, crew, choice)
    ship = ref.battle.ships[ship.id]
    contest = action.contest(ref.battle, ship, crew, choice)
    done, helping = ship.activity, ship.activity.helping
    if contest and helping:
        helping = tuple([one for one in helping if one[1] != contest.actor.skill])
    done = replace(
        done, acted=(*done.acted, crew), ordered=(*done.ordered, choice.act), helping=helping
    )
    ship = replace(_remembering(ref.battle, ship, crew, choice), activity=done)
    ref.put(use_direction(ship, crew) if ship.effects else ship)
    if contest:
        open_contest(ref, contest)


def taken_by(battle: FateBattle, choice: ActionChoice) -> int | None:
    """The crewmate whose order, given already, leaves no room for this one."""
    action = rules_of(battle).kinds.get(choice.act)
    barring = action.rivals if isinstance(action, Order) else _ONCE & {choice.act}
    for turn in battle.turns:
        given = turn.choice
        if given and (given.act in barring or given.weapon == choice.weapon != NO_WEAPON):
            return turn.crew
    return None


def choosing(battle: FateBattle) -> list[Turn]:
    """The characters of a named crew who may change station now: those about to choose."""
    return [
        one for one in battle.turns if one.choice is None and len(battle.ships[one.ship].crew) > 1
    ]


class TakeStation(Command, frozen=True, kw_only=True, tag="TakeStation"):
    """As their turn begins, a character moves to a station. Whoever was there takes theirs."""

    gm_only = False

    crew: int
    station: Annotated[str, Meta(max_length=40)]

    def apply(self, ref: Referee[FateBattle]) -> None:
        if (self.ship, self.crew) not in [(one.ship, one.crew) for one in choosing(ref.battle)]:
            raise Illegal("A character changes station as their turn begins.")
        station = self.station.strip().lower()
        if station not in STATIONS:
            raise Illegal(f"The stations are {', '.join(STATIONS)}.")
        ship = ref.battle.ships[self.ship]
        crew, left = list(ship.crew), ship.crew[self.crew].station
        if holders := [index for index, one in enumerate(crew) if one.station == station]:
            crew[holders[0]] = replace(crew[holders[0]], station=left)
        crew[self.crew] = replace(crew[self.crew], station=station)
        ref.put(ship := replace(ship, crew=tuple(crew)))
        ref.tell(Acted(ship.sheet_seen_by(), "station", ship, self.crew, text=station))
