import pytest

import farway
from scripts.goldens import FOLDER, PLAYERS, SCREENS, lines_of, recorded, screen, transcript


@pytest.mark.parametrize("seed", PLAYERS)
@pytest.mark.parametrize("example", [path.stem for path in farway.examples()])
def test_the_same_answers_give_the_same_fight(example, seed):
    golden = lines_of(FOLDER / "rules" / f"{example}-{seed}.txt")
    for number, (now, then) in enumerate(
        zip(transcript(example, recorded(golden)), golden, strict=True), 1
    ):
        assert now == then, f"line {number}"


@pytest.mark.parametrize("example", SCREENS)
def test_a_players_screen_reads_as_it_did(example):
    assert list(screen(example)) == lines_of(FOLDER / "screens" / f"{example}.txt")
