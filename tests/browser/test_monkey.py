"""Random play on four pages at once. FARWAY_MONKEY=FIRST:LAST runs those seeds, and for longer."""

import os

import pytest

from tests.browser.monkey import Monkey, with_secrets
from tests.browser.pages import PHONE, hurry, invitation, press, settle

FIGHTS = ("three-moons", "duel", "toll-road", "gate-run", "last-ferry", "wolf-pack", "the-spire")
LONG = os.environ.get("FARWAY_MONKEY")
SEEDS = range(*map(int, LONG.split(":"))) if LONG else [0]
MOVES = 400 if LONG else 60


def scenario_file(folder, seed):
    file = folder / "fight.yaml"
    file.write_text(with_secrets(FIGHTS[seed % len(FIGHTS)]), "utf-8")
    return file


@pytest.mark.thorough
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_four_people_press_the_table_holds_together(serve, visit, tmp_path, seed):
    gm = visit(serve(scenario_file(tmp_path, seed), seed).link)
    hurry(gm)
    link = invitation(gm)
    phones = [visit(link, PHONE) for _ in range(3)]
    for place, phone in enumerate(phones):
        press(phone.locator(".place").nth(place))
        settle(phone)
    Monkey(gm, phones, seed).play(MOVES)
