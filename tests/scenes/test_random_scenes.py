"""Random scenes, played at random with the GM's hand in them, and by captains."""

from contextlib import suppress
from itertools import islice
from random import Random

import msgspec
import pytest

from farway import presentation
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import GM, Decision, Refused, begin, command, view
from farway.saves import codec
from farway.scenario import parse
from farway.scenario.sequel import sequel
from farway.table.play.transaction import read_command
from tests.scenes.generate import random_scene
from tests.scenes.stage import SYSTEMS, fought
from tests.vectors.generate import at_random


def any_offer(rng, encounter):
    screen = presentation.screen(view(encounter, GM), outlines=True)
    offers = [offer for holder in (*screen.cards, *screen.reserves) for offer in holder.offers]
    offer = rng.choice(offers + [o for o in screen.offers if not o.label.startswith("End it")])
    sent = dict(offer.command)
    for blank in offer.blanks:
        typed = {
            blank.field: "Typed" if blank.value == "" and blank.field == "name" else blank.value
        }
        sent |= rng.choice(blank.picks).fills if blank.picks else typed
    return read_command(sent, encounter.battle.system)


def check_what_must_hold(encounter, events):
    battle = encounter.battle
    for ship in battle.ships.values():
        if ship.borne_by and ship.takes_turns:
            assert battle.called(ship.borne_by).takes_turns
            assert battle.distance(ship, battle.called(ship.borne_by)) == 0
    for side in range(2):
        told = repr((view(encounter, side).battle.ships, view(encounter, side).asks))
        presentation.lines(events, battle, side)
        for craft in battle.ships.values():
            if craft.is_aboard and craft.side != side and not craft.contacts[side]:
                assert f"name={craft.name!r}" not in told


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(8))
def test_a_random_scene_plays_is_shown_is_saved_and_has_a_sequel(system, seed):
    rng = Random(seed)
    first = random_scene(rng, system).battle()
    encounter, events = begin(first, limit=4)
    while not encounter.outcome:
        check_what_must_hold(encounter, events)
        if rng.random() < 0.04:
            assert codec.decode(codec.encode(encounter)) == encounter
            msgspec.json.encode(presentation.screen(view(encounter, rng.randrange(2))))
            with suppress(Refused):
                encounter, events = command(encounter, any_offer(rng, encounter))
        else:
            encounter, events = at_random(rng, encounter)
    if len(encounter.battle.sides) == 2 and encounter.battle.hostile(0, 1):
        assert parse(sequel(first, encounter.battle).data, "next").battle().system == system


@pytest.mark.parametrize("system", SYSTEMS)
def test_G16_captains_bring_random_scenes_to_an_end(system):
    levels = ["rookie", "veteran"] * 6
    ends = [
        fought(random_scene(Random(n), system).battle(), level, n) for n, level in enumerate(levels)
    ]
    assert sum(end.outcome.ending in ("limit", "standoff") for end in ends) <= 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sides_odds_are_the_gms_unless_they_say_that_they_are_a_guess(system):
    compared = 0
    for seed in range(8):
        battle = random_scene(Random(seed), system).battle()
        veterans = [captain_for(system, "veteran")] * len(battle.sides)
        for encounter, _ in islice(fight(begin(battle)[0], veterans, seed), 80):
            ask = next(iter(encounter.pending), None)
            if not (isinstance(ask, Decision) and ask.topic == "action"):
                continue
            true, told = (
                presentation.screen(view(encounter, seat)).prompts[0] for seat in (GM, ask.side)
            )
            chances = {option.answer: option.chance for option in true.options}
            for option in told.options:
                if option.chance is None or "a guess" in option.detail:
                    continue
                # A side is not told whether an enemy's friend has spent its point defense (F12).
                if system == "vectors" or ask.choices[option.answer].act != "launch":
                    assert option.chance == pytest.approx(chances[option.answer]), (seed, option)
                    compared += 1
    assert compared > 100
