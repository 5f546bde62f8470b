from contextlib import suppress
from random import Random

import msgspec
import pytest

from farway import presentation
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import GM, Decision, Illegal, answer, begin, command, view
from farway.saves import codec
from farway.systems.fate.rules.turns import taken_by
from tests.fate.random_fights import check_that_it_ends
from tests.zones.generate import random_battle, random_command


def at_random(rng, encounter, ask_moot=False):
    ask = rng.choice(encounter.pending)
    if not isinstance(ask, Decision):
        return answer(encounter, ask.id, ask.dice.throw(rng), ask_moot=ask_moot)
    assert len(ask.choices) > 1 or ask.nameable or ask.several
    # By act first, or the many advantages would crowd out the shots.
    act = rng.choice(sorted({choice.act for choice in ask.choices}))
    given = rng.choice([n for n, choice in enumerate(ask.choices) if choice.act == act])
    return answer(encounter, ask.id, given, ask_moot=ask_moot)


@pytest.mark.parametrize("batch", range(8))
def test_two_thousand_random_fights_end(batch):
    for seed in range(batch * 250, batch * 250 + 250):
        check_that_it_ends(random_battle, at_random, seed, limit=8)


@pytest.mark.parametrize("seed", range(60))
def test_every_step_saves_and_shows_to_every_seat_while_the_gm_meddles(seed):
    rng = Random(seed)
    encounter, events = begin(random_battle(rng), limit=4, ask_moot=True)
    seats = [GM, *range(len(encounter.battle.sides))]
    answered = set()
    while True:
        assert codec.decode(codec.encode(encounter)) == encounter
        assert answered.isdisjoint(ask.id for ask in encounter.pending)
        for seat in seats:
            screen = presentation.screen(view(encounter, seat))
            sent = msgspec.json.encode([screen, presentation.lines(events, encounter.battle, seat)])
            check_prompts(encounter, seat, screen)
            for name in never_seen(encounter, seat):
                assert name.encode() not in sent
        if encounter.outcome:
            break
        asked = {ask.id for ask in encounter.pending}
        if rng.random() < 0.08:
            with suppress(Illegal):
                encounter, events = command(
                    encounter, random_command(rng, encounter), ask_moot=True
                )
        else:
            encounter, events = at_random(rng, encounter, ask_moot=True)
        answered |= asked - {ask.id for ask in encounter.pending}


def never_seen(encounter, seat):
    """The generator names a ship's crew, weapons and aspects after it."""
    ships = encounter.battle.ships.values()
    seen = {one.name[:3] for one in ships if seat is GM or one.contacts[seat]}
    return {one.name[:3] for one in ships} - seen


def check_prompts(encounter, seat, screen):
    asks = [ask for ask in encounter.pending if seat in (GM, ask.side)]
    for ask, prompt in zip(asks, screen.prompts, strict=True):
        answers = [option.answer for option in prompt.options if option.answer is not None]
        free = [
            index
            for index, choice in enumerate(getattr(ask, "choices", ()))
            if prompt.topic != "action" or taken_by(encounter.battle, choice) is None
        ]
        assert sorted(set(answers)) == free
        assert {option.answer for option in prompt.best} <= set(answers)
        for option in prompt.options:
            assert not option.odds or sum(one.p for one in option.odds) == pytest.approx(1)
        if prompt.kind == "roll" and seat is not GM:
            odds = screen.roll.odds or screen.roll.sums[0].odds
            assert sum(one.p for one in odds) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(100))
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_captains_finish_any_fight(level, seed):
    start = random_battle(Random(seed))
    captains = [captain_for("zones", level)] * len(start.sides)
    steps = list(fight(begin(start, limit=10)[0], captains, seed))
    assert not steps or steps[-1][0].outcome
