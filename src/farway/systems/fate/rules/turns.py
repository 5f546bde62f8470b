"""A ship's turn: its crew choose together, and their orders are carried out in rank (F10)."""

from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from farway.engine import Command, Illegal, Referee, Step, only
from farway.systems.fate.rules.compels import forfeit
from farway.systems.fate.rules.edges import lapse_edges
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import B, action_of, rules_of
from farway.systems.fate.rules.offers import LAST_PHASE, is_a_mount, offers
from farway.systems.fate.rules.plan import Plan, having_acted, is_possible
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.silence import break_silence
from farway.systems.fate.state.battle import FateBattle, Turn
from farway.systems.fate.state.choices import NO_WEAPON, ActionChoice
from farway.systems.fate.state.sheet import STATIONS, WRECKED
from farway.systems.fate.state.ship import FateShip

PASS: Final = ActionChoice("pass")
WAIT: Final = ActionChoice("wait")
STAND_DOWN: Final = ActionChoice("stand_down")
"""Nobody aboard who has yet to choose does anything more this exchange."""
ALL_PASS: Final = ActionChoice("all_pass")
"""The rest of the side passes too, for this phase."""
PASSES: Final = frozenset({PASS.act, WAIT.act, STAND_DOWN.act, ALL_PASS.act})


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
        ref.put(replace(ship, activity=replace(ship.activity, began=True)))
        lapse_edges(ref, lambda edge, _: edge.ship == ship.id)


def _can_act(ship: FateShip, crew: int) -> bool:
    return ship.takes_turns and not ship.activity.stood_down and ship.damage("crew", crew) < WRECKED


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
        if turn is None or not ship.takes_turns or ship.damage("crew", self.crew) == WRECKED:
            return
        if ship.effects and (paid := forfeit(ship, self.crew)):
            ref.battle = with_order(battle, self.crew, PASS).with_ship(paid)
            return
        orders = offers(battle, ship, self.crew)
        idle = not orders and is_a_mount(ship)
        choices = [PASS] if idle else _passes(battle, ship, turn) + orders
        again = _same_again(battle, ship, self.crew, choices)
        ref.decide(self, ship.side, ship.id, "action", tuple(choices), self.crew, again)

    def chosen(self, ref: Referee[FateBattle], choice: ActionChoice) -> None:
        battle = ref.battle
        ship, turn = battle.ships[self.ship], self._turn(battle)
        assert turn
        ref.battle = battle = with_order(battle, self.crew, choice)
        if choice == WAIT:
            ref.set(queue=(*battle.queue, replace(turn, waited=True)))
        elif choice == PASS:
            ref.put(_remembering(battle, ship, self.crew, choice))
        elif choice.act in PASSES:
            ref.withdraw()
            ref.set(turns=tuple([other for other in battle.turns if other.choice]))
            if choice == STAND_DOWN:
                ref.put(replace(ship, activity=replace(ship.activity, stood_down=True)))
                return
            queue = battle.queue
            ours = {later.ship for later in queue if battle.ships[later.ship].side == ship.side}
            ref.set(queue=tuple([later for later in queue if later.ship not in ours]))
            for other in sorted(ours):
                begin_turn(ref, ref.battle.ships[other])


def with_order(battle: B, crew: int, choice: ActionChoice) -> B:
    """The battle once a character who is being asked has given an order, or passed."""
    turns = list(battle.turns)
    place = [(turn.crew, turn.choice) for turn in turns].index((crew, None))
    given = [] if choice.act in PASSES else [replace(turns[place], choice=choice)]
    turns[place : place + 1] = given
    return replace(battle, turns=tuple(turns))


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
        given = [turn for turn in battle.turns if turn.choice and _stands(battle, turn)]
        if not given:
            ref.battle = replace(battle, turns=())
            return
        turn = next(Plan(battle).in_order(given)) if given[1:] else given[0]
        ship, rest = battle.ships[turn.ship], [other for other in battle.turns if other is not turn]
        ref.then(self)
        if turn.choice and is_possible(battle, turn):
            ref.battle = replace(battle, turns=tuple(rest))
            _act(ref, ship.id, turn.crew, turn.choice)
        else:
            ref.battle = replace(battle, turns=(*rest, replace(turn, choice=None)))
            ref.tell(Acted(only(ship.side), "overtaken", ship, turn.crew))
            ref.then(GiveOrder(turn.ship, turn.crew))


_CARRY_OUT: Final = CarryOut()


def _stands(battle: FateBattle, turn: Turn) -> bool:
    ship = battle.ships[turn.ship]
    return ship.takes_turns and ship.damage("crew", turn.crew) < WRECKED


def _act(ref: Referee[FateBattle], ship_id: int, crew: int, choice: ActionChoice) -> None:
    action = action_of(ref.battle, choice.act)
    if action.gives_away(choice):
        rules_of(ref.battle).give_away(ref, ship_id)
    if action.ends_silence(choice):
        break_silence(ref, ship_id)
    action.take(ref, ref.battle.ships[ship_id], crew, choice)
    battle, ship = ref.battle, ref.battle.ships[ship_id]
    contest = action.contest(battle, ship, crew, choice)
    ship = having_acted(_remembering(battle, ship, crew, choice), crew, contest)
    done = ship.activity
    done = replace(done, acted=(*done.acted, crew), ordered=(*done.ordered, choice.act))
    ref.put(replace(ship, activity=done))
    if contest:
        open_contest(ref, contest)


def taken_by(battle: FateBattle, choice: ActionChoice) -> int | None:
    """The crewmate whose order, given already, leaves no room for this one."""
    rivals = () if choice.act in PASSES else action_of(battle, choice.act).rivals
    for turn in battle.turns:
        given = turn.choice
        if given and (given.act in rivals or given.weapon == choice.weapon != NO_WEAPON):
            return turn.crew
    return None


def choosing(battle: FateBattle) -> list[Turn]:
    """The characters of a named crew who may change station now: those about to choose."""
    asked = [turn for turn in battle.turns if turn.choice is None]
    return [turn for turn in asked if len(battle.ships[turn.ship].crew) > 1]


class TakeStation(Command, frozen=True, kw_only=True, tag="TakeStation"):
    """As their turn begins, a character moves to a station. Whoever was there takes theirs."""

    gm_only = False

    crew: int
    station: Annotated[str, Meta(max_length=40)]

    def imposes_on(self, ship: FateShip) -> int | None:
        station = self.station.strip().lower()
        return next((at for at, mate in enumerate(ship.crew) if mate.station == station), None)

    def apply(self, ref: Referee[FateBattle]) -> None:
        if (self.ship, self.crew) not in [(turn.ship, turn.crew) for turn in choosing(ref.battle)]:
            raise Illegal("A character changes station as their turn begins.")
        station = self.station.strip().lower()
        if station not in STATIONS:
            raise Illegal(f"The stations are {', '.join(STATIONS)}.")
        ship = ref.battle.ships[self.ship]
        crew, left = list(ship.crew), ship.crew[self.crew].station
        if (holder := self.imposes_on(ship)) is not None:
            crew[holder] = replace(crew[holder], station=left)
        crew[self.crew] = replace(crew[self.crew], station=station)
        ref.put(ship := replace(ship, crew=tuple(crew)))
        ref.tell(Acted(ship.sheet_seen_by(), "station", ship, self.crew, text=station))
