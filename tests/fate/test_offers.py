"""Listing the choices that a crew shares just once must not change what anyone is offered."""

from itertools import islice

import pytest

import farway
from farway.captains.captain import at_random
from farway.captains.fight import fight
from farway.engine import begin, rules_of
from farway.systems.fate.rules.offers import actor_for, offers


@pytest.mark.parametrize("example", ["gate-run", "dark-side", "boneyard"])
def test_F10_each_character_is_offered_what_every_action_would_offer_them_alone(example):
    battle, compared = farway.load(example).battle(), 0
    actions = [one for one in rules_of(battle).actions if not one.phased_only]
    for encounter, _ in islice(fight(begin(battle)[0], [at_random] * 3, 0), 300):
        now = encounter.battle
        for turn in now.turns:
            ship = now.ships[turn.ship]
            actor = actor_for(now, ship, turn.crew)
            alone = [choice for action in actions for choice in action.choices(actor)]
            assert offers(now, ship, turn.crew) == alone
            compared += 1
    assert compared > 100
