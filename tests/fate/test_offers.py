"""Listing the choices that a crew shares just once must not change what anyone is offered."""

from itertools import islice

import pytest

import farway
from farway.captains.captain import at_random
from farway.captains.fight import fight
from farway.engine import begin, rules_of
from farway.systems.fate.rules.kinds import Action
from farway.systems.fate.rules.offers import actor_for, offers
from tests.zones.drill import Drill, ship


@pytest.mark.parametrize("example", ["gate-run", "dark-side", "boneyard"])
def test_F10_each_character_is_offered_what_every_action_would_offer_them_alone(example):
    battle, compared = farway.load(example).battle(), 0
    kinds = rules_of(battle).kinds(battle.orders).values()
    actions = [kind for kind in kinds if isinstance(kind, Action) and not kind.phased_only]
    for encounter, _ in islice(fight(begin(battle)[0], [at_random] * 3, 0), 300):
        now = encounter.battle
        for turn in now.turns:
            aboard = now.ships[turn.ship]
            actor = actor_for(now, aboard, turn.crew)
            alone = [choice for action in actions for choice in action.choices(actor)]
            assert offers(now, aboard, turn.crew) == alone
            compared += 1
    assert compared > 100


def test_F11_in_damage_control_each_character_is_offered_their_own_skills():
    crew = [
        {"name": "Ana", "skills": {"Pilot": 3, "Will": 1}},
        {"name": "Bo", "skills": {"Shoot": 3, "Medicine": 2}},
    ]
    drill = Drill(ship("A", 5, crew=crew), ship("B", 6), options={"phased": True})
    while drill.battle.phase != "damage_control":
        drill.idle()
    skills = {
        ask.crew: {one.skill for one in ask.choices if one.act == "advantage"}
        for ask in drill.until("action", "A").encounter.pending
    }
    assert skills == {0: {"Engineering", "Will"}, 1: {"Engineering", "Medicine"}}
