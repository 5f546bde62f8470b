from contextlib import suppress
from random import Random

import msgspec
import pytest

from farway import presentation
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import GM, Illegal, begin, command, view
from farway.presentation.screen import Peek
from farway.saves import codec
from farway.systems.fate.rules.turns import taken_by
from tests.fate.random_fights import check_that_it_ends
from tests.vectors.generate import at_random, random_battle, random_command


@pytest.mark.parametrize("batch", range(2))
def test_five_hundred_random_fights_end(batch):
    for seed in range(batch * 250, batch * 250 + 250):
        check_that_it_ends(random_battle, at_random, seed, limit=6)


@pytest.mark.parametrize("seed", range(24))
def test_every_step_saves_and_shows_to_every_seat_while_the_gm_meddles(seed):
    rng = Random(seed)
    encounter, events = begin(random_battle(rng), limit=3, ask_moot=True)
    seats = (GM, *range(len(encounter.battle.sides)))
    # The generator names a ship's crew, weapons and aspects after it, and so do its drones.
    unidentified = {seat: {one.name for one in encounter.battle.ships.values()} for seat in seats}
    while True:
        assert codec.decode(codec.encode(encounter)) == encounter
        for seat in seats:
            seen = view(encounter, seat)
            screen, log = (
                presentation.screen(seen),
                presentation.lines(events, encounter.battle, seat),
            )
            sent = msgspec.json.encode([screen, log, a_preview(rng, seen)])
            ships = encounter.battle.ships.values()
            unidentified[seat] -= {
                one.name[:3] for one in ships if seat is GM or one.contacts[seat]
            }
            for name in unidentified[seat]:
                assert name.encode() not in sent
            for ask, prompt in zip(seen.asks, screen.prompts, strict=True):
                answers = {option.answer for option in prompt.options} - {None}
                listed = {
                    index
                    for index, choice in enumerate(getattr(ask, "choices", ()))
                    # What a crewmate is seeing to is shown, but cannot be chosen.
                    if prompt.topic != "action" or taken_by(seen.battle, choice) is None
                }
                assert answers <= listed if prompt.topic == "burn" else answers == listed
        if encounter.outcome:
            break
        if rng.random() < 0.1:
            with suppress(Illegal):
                given = random_command(rng, encounter)
                encounter, events = command(encounter, given, ask_moot=True)
        else:
            encounter, events = at_random(rng, encounter, ask_moot=True)


def a_preview(rng, seen):
    pieces = [*seen.battle.ships, *seen.battle.ordnance] or [None]
    values = rng.choice([(), (0.3, 0.4)])
    ask = seen.asks[0].id if seen.asks else ""
    with suppress(Illegal):
        return presentation.preview(seen, Peek(ask, values, rng.choice(pieces), rng.choice(pieces)))


@pytest.mark.parametrize("seed", range(60))
def test_rookies_finish_any_fight(seed):
    start = random_battle(Random(seed))
    rookies = [captain_for("vectors", "rookie")] * len(start.sides)
    steps = list(fight(begin(start, limit=10)[0], rookies, seed))
    assert not steps or steps[-1][0].outcome
