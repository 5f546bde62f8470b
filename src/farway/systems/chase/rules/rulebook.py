"""The rules of the chase, as the engine calls them."""

from msgspec.structs import replace

from farway.engine import Referee, Rules, Step
from farway.systems.chase.rules import (
    commands,
    ending,
    escorts,
    guessing,
    knowledge,
    lull,
    review,
    spotting,
    turn,
    wants,
)
from farway.systems.chase.rules.renumbering import renumber
from farway.systems.chase.state.battle import Chase


class ChaseRules(Rules[Chase]):
    set_up = staticmethod(spotting.set_up)
    known_to = staticmethod(knowledge.known_to)
    filled_in = staticmethod(guessing.filled_in)
    outcome = staticmethod(ending.outcome)
    offers = staticmethod(commands.offered)
    goals = staticmethod(escorts.goals)
    can_name = staticmethod(wants.can_name)
    senseless = staticmethod(wants.senseless)
    headway = staticmethod(lull.headway)
    deadlock = staticmethod(lull.deadlock)
    part_ways = staticmethod(escorts.part_ways)
    review = staticmethod(review.review)
    renumber = staticmethod(renumber)

    def exchange_steps(self, battle: Chase) -> tuple[Step, ...]:
        return turn.STEPS

    def get_away(self, ref: Referee[Chase], ship: int) -> None:
        ending.depart(ref, [ref.battle.ships[ship]], "clock")

    def abandon_exchange(self, ref: Referee[Chase]) -> None:
        ref.set(shots=(), calls=())
        for hunter in ref.battle.hunters():
            if 0 < len(hunter.trail) <= ref.battle.exchange - hunter.joined:
                ref.put(replace(hunter, trail=(*hunter.trail, hunter.range)))
        ref.then(ending.DisableWrecks(), spotting.SpringOut())
