from contextlib import suppress
from random import Random

from farway.engine import GM, Illegal, PlayOn, answer, begin, command, view
from farway.presentation import lines, screen
from farway.saves import codec
from tests.chase.generate import random_answer, random_chase, random_command, random_scene

ENDINGS = {"safety", "disabled", "contact", "lost", "time", "survive", "limit"}
ENDINGS |= {"turned_back", "slipped"}


def test_random_chases_reach_every_ending_and_no_other():
    seen = set()
    for seed in range(1000):
        rng = Random(seed)
        encounter, _ = begin(random_chase(rng), limit=15)
        while encounter.pending:
            ask = rng.choice(encounter.pending)
            encounter, _ = answer(encounter, ask.id, random_answer(ask, rng))
        seen.add(encounter.outcome.ending)
    assert seen == ENDINGS


def test_under_the_gms_hand_every_step_saves_and_shows():
    for seed in range(60):
        rng = Random(seed)
        encounter, events = begin((random_scene if seed % 2 else random_chase)(rng))
        for _ in range(70):
            assert codec.decode(codec.encode(encounter)) == encounter
            assert bool(encounter.pending) != bool(encounter.outcome)
            for seat in (GM, rng.randrange(len(encounter.battle.sides))):
                shown = screen(view(encounter, seat))
                assert len(shown.prompts) == len(view(encounter, seat).asks)
                assert all(line.text for line in lines(events, encounter.battle, seat))
            if encounter.outcome or rng.random() < 0.2:
                given = PlayOn() if encounter.outcome else random_command(encounter.battle, rng)
                with suppress(Illegal):
                    encounter, events = command(encounter, given)
                if encounter.outcome and given == PlayOn():
                    break
            else:
                ask = rng.choice(encounter.pending)
                encounter, events = answer(encounter, ask.id, random_answer(ask, rng))
