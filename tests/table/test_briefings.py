"""What only one side is told of the story."""

import pytest

import farway
from farway import scenario
from farway.saves import history
from tests.table.sitting import Sitting


@pytest.mark.parametrize("example", ["convoy", "ambush", "wolf-pack"])
def test_G9_a_briefing_is_read_to_its_side_and_the_gm_alone(example):
    table = Sitting(example)
    briefings = [side.briefing for side in farway.load(example).sides]
    assert briefings[1]
    assert [side["briefing"] for side in table.gm.screen["sides"]] == briefings
    for side, own in enumerate(briefings):
        guest, watcher = table.guest(side), table.watcher(side)
        assert guest.lobby["briefing"] == watcher.screen["sides"][side]["briefing"] == own
        if other := briefings[1 - side]:
            sent = b"".join(guest.received + watcher.received).decode()
            assert other not in sent + farway.after_action(
                table.game.id, side=guest.lobby["side_name"]
            )


def test_G9_the_next_encounter_needs_briefings_of_its_own():
    with history.opened(Sitting("ambush").game.id) as played:
        sequel = scenario.parse(played.sequel().data, "next")
    assert [side.briefing for side in sequel.sides] == ["", ""]


@pytest.mark.parametrize(
    ("example", "secrets"),
    [
        ("ambush", ["ambush", "raider", "decoy"]),
        ("convoy", ["not alone", "nightjar"]),
        ("wolf-pack", ["pack", "partner", "dark"]),
        ("run-for-home", ["sand"]),
        ("thin-air", ["scrubbers"]),
        ("intercept", ["fuel"]),
    ],
)
def test_G9_an_examples_title_and_intro_keep_its_secrets(example, secrets):
    fight = farway.load(example)
    assert [word for word in secrets if word in f"{fight.title} {fight.intro}".lower()] == []
