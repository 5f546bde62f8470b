"""The guided fight comes to every lesson, whatever the player does."""

import re
from pathlib import Path

from farway import scenario
from farway.table.play import autoplay
from farway.table.play.timeline import Timeline

GUIDE = Path(__file__).parents[2] / "web/src/guide"
LESSONS = (GUIDE / "lessons.ts").read_text(encoding="utf-8")
SEED = int(re.search(r"const SEED = (\d+)", LESSONS)[1])


def asked(game):
    while step := autoplay.upcoming(game):
        if step.decision:
            autoplay.obey(game, step.decision, autoplay.thought(game, step.decision)())
        else:
            autoplay.roll_dice(game)
    return game.screen(None).prompts[0]


def courses(game, topics=()):
    """The topics of every way to play up to the first damage, or else the first orders."""
    prompt, here = asked(game), game.state.cursor
    topics = (*topics, prompt.topic)
    if prompt.topic in ("consequence", "action"):
        yield topics
        return
    for given in {one.answer for one in prompt.options} - {None}:
        game.go_to(game.transaction(here))
        game.answer(None, game.wire_id(prompt.id, 0), given)
        yield from courses(game, topics)


def test_the_first_hit_offers_each_choice_once_and_says_what_it_costs():
    game = Timeline.in_memory(scenario.load(GUIDE / "first-fight.yaml").battle(), SEED)
    game.roll(None, game.wire_id(asked(game).id, 0), None)
    for label in ("Move to band 5", "Accept"):
        prompt = asked(game)
        answers = [one.answer for one in prompt.options]
        chosen = next(one.answer for one in prompt.options if one.label == label)
        game.answer(None, game.wire_id(prompt.id, 0), chosen)
    assert len(answers) == len(set(answers)) == 3
    assert {one.label: one.detail for one in asked(game).options} == {
        "Severe consequence": "Leaves a system out of action",
        "Stress box 2 + moderate consequence": "Leaves a system at −2",
        "Mild and moderate consequences": "Leaves a system at −1, and one at −2",
    }


def test_every_way_through_the_first_exchange_takes_a_hit_that_breaks_something():
    game = Timeline.in_memory(scenario.load(GUIDE / "first-fight.yaml").battle(), SEED)
    game.roll(None, game.wire_id(asked(game).id, 0), None)
    found = list(courses(game))
    assert len(found) > 5
    for topics in found:
        assert {"move", "invoke", "absorb", "consequence"} <= set(topics)
