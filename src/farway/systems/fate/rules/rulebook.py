"""The rules that both Fate systems have, as the engine calls them."""

from functools import lru_cache, partial
from typing import Any, Final

from msgspec.structs import replace

from farway.engine import Command, Illegal, Outcome, Referee, Seat, Step
from farway.engine.outcome import judge
from farway.engine.piece import Renumbering
from farway.systems.fate.rules.advantage import Exploit, Help, NewAdvantage, Outmaneuver, Overcome
from farway.systems.fate.rules.aspects import boost_of, lose
from farway.systems.fate.rules.attack import Attack, CalledShot
from farway.systems.fate.rules.boarding import Cross, Melee, strand_boarders
from farway.systems.fate.rules.clocks import WorkClock
from farway.systems.fate.rules.commands import Concede, LetGo, TickStunt, may_concede
from farway.systems.fate.rules.edges import is_moot, lapse_edges
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.exchange import exchange_steps
from farway.systems.fate.rules.gm import Called
from farway.systems.fate.rules.hangars import Land, LaunchCraft
from farway.systems.fate.rules.hazards import Threading
from farway.systems.fate.rules.interface import B, FateInterface, kind_of
from farway.systems.fate.rules.invokes import OfferPoint, may_offer
from farway.systems.fate.rules.kinds import Action, ContestKind
from farway.systems.fate.rules.lull import deadlock, headway
from farway.systems.fate.rules.mending import JuryRig, Treat
from farway.systems.fate.rules.orders import EffectOrder
from farway.systems.fate.rules.ordnance import Arrival, ShootDown, remove_ordnance
from farway.systems.fate.rules.parts import follow_hosts, review_parts
from farway.systems.fate.rules.points import with_fate
from farway.systems.fate.rules.renumbering import renumber
from farway.systems.fate.rules.shiphandling import (
    BreakFree,
    Evade,
    Repair,
    loosen_holds,
    release,
)
from farway.systems.fate.rules.surrender import DemandSurrender
from farway.systems.fate.rules.turns import TakeStation, choosing
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.order import Order
from farway.systems.fate.state.sheet import SHOOT, STATIONS

FATE_ACTIONS: Final[tuple[Action, ...]] = (
    Attack(), CalledShot(), ShootDown(), BreakFree(), Evade(), JuryRig(), Repair(),
    DemandSurrender(), Treat(), Cross(), Outmaneuver(), NewAdvantage(), Exploit(), Overcome(),
    Help(), WorkClock(), LaunchCraft(), Land(),
)  # fmt: skip


@lru_cache(maxsize=64)
def _kinds(rules: FateInterface[Any], orders: tuple[Order, ...]) -> dict[str, ContestKind]:
    actions = [*[EffectOrder(order, orders) for order in orders], *rules.actions]
    posts = [*STATIONS, ""]
    actions.sort(key=lambda action: (action.skill != SHOOT, posts.index(action.station)))
    rolls = Arrival(), Called(), Melee(), Threading(), *rules.other_rolls
    return {kind.act: kind for kind in (*actions, *rolls)}


class FateRules(FateInterface[B]):
    kinds = _kinds
    headway = staticmethod(headway)
    deadlock = staticmethod(deadlock)

    def exchange_steps(self, battle: B) -> tuple[Step, ...]:
        return exchange_steps(battle)

    def outcome(self, battle: B) -> Outcome | None:
        return judge(battle.sides, battle.contenders(), battle.completed, bool(battle.ordnance))

    def offers(self, known: B, seat: Seat) -> list[Command]:
        ships = [ship for ship in known.fighting() if seat in (None, ship.side)]
        holders = {ship.grapple.holder for ship in known.fighting() if ship.grapple}
        found: list[Command] = [Concede(ship=s.id) for s in ships if may_concede(known, s)]
        found += [LetGo(ship=ship.id) for ship in ships if ship.id in holders]
        for roller in known.contest.rollers if known.contest else ():
            if seat in (None, roller.side) and roller.ship and not roller.thrown:
                found += [TickStunt(ship=roller.ship, stunt=stunt) for stunt in roller.tickable]
            if seat in (None, roller.side):
                found += [
                    OfferPoint(ship=roller.ship, crew=mate) for mate in may_offer(known, roller)
                ]
        for turn in choosing(known):
            if seat in (None, known.ships[turn.ship].side):
                found.append(TakeStation(ship=turn.ship, crew=turn.crew, station=""))
        return found

    def review(self, ref: Referee[B]) -> None:
        review_parts(ref)
        follow_hosts(ref)
        for ordnance in ref.battle.ordnance.values():
            target = ref.battle.ships[ordnance.target]
            if not (target.in_play and ref.battle.hostile(ordnance.side, target.side)):
                remove_ordnance(ref, ordnance, "lost")
        loosen_holds(ref)
        strand_boarders(ref)
        lapse_edges(ref, partial(is_moot, ref.battle))
        if ref.battle.contest and not self.still_stands(ref.battle, ref.battle.contest):
            ref.set(contest=None)
        self.detect(ref)

    def still_stands(self, battle: B, contest: Contest) -> bool:
        """A roll is dropped when a party to it leaves the fight, or its foe turns friend."""
        target = battle.piece(contest.choice.target)
        friendly = target and not battle.hostile(contest.actor.side, target.side)
        if friendly and not kind_of(battle, contest.choice.act).among_friends:
            return False
        parties = [contest.choice.target, *[roller.piece for roller in contest.rollers]]
        pieces = [battle.piece(party) for party in parties if party]
        return all(piece and (piece.in_play or piece.is_aboard) for piece in pieces)

    def work_spots(self, battle: B) -> list[str]:
        return [*battle.place_names(), *[ship.name for ship in battle.fighting()]]

    def clock_difficulty(self, battle: B) -> int:
        return battle.numbers.order_difficulty

    def part_ways(self, ref: Referee[B], ship: int) -> None:
        self._require_a_lull(ref.battle, ship)
        lapse_edges(ref, lambda edge, _: edge.ship == ship)
        if (boost := boost_of(ref.battle.ships[ship])) is not None:
            lose(ref, ship, boost)

    def renumber(self, ref: Referee[B], ship: int, moves: Renumbering) -> None:
        self._require_a_lull(ref.battle, ship)
        renumber(ref, ship, moves)

    def _require_a_lull(self, battle: B, ship: int) -> None:
        struck = any(one.struck for one in battle.fighting())
        if struck or (battle.contest and not self.may_change(battle.contest, ship)):
            raise Illegal("Finish the roll in hand first.")

    def may_change(self, contest: Contest, ship: int) -> bool:
        """Whether a roll in hand could bear a ship's change of sides."""
        return ship not in (contest.choice.target, *[one.ship for one in contest.rollers])

    def shake_off(self, ref: Referee[B], ship: int, by: int) -> None:
        if (grapple := ref.battle.ships[ship].grapple) and grapple.holder == by:
            release(ref, ship)

    def destroy(self, ref: Referee[B], piece: int) -> None:
        remove_ordnance(ref, ref.battle.ordnance[piece], "destroyed")

    def abandon_exchange(self, ref: Referee[B]) -> None:
        ships = {key: replace(ship, struck=False) for key, ship in ref.battle.ships.items()}
        ref.set(ships=ships, contest=None, queue=(), turns=())

    def wrap_up(self, ref: Referee[B]) -> None:
        for ship in ref.battle.ships.values():
            for crew, character in enumerate(ship.crew):
                if character.owed and ship.crewed:
                    ship = with_fate(ship, crew, character.owed, owed=-character.owed)
                    ref.put(ship)
                    ref.tell(Acted(1 << ship.side, "repaid", ship, crew, amount=character.owed))
