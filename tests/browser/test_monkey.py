"""Random play on four pages at once. FARWAY_MONKEY=FIRST:LAST runs those seeds, and for longer."""

import os

import pytest

from tests.browser.monkey import Monkey, with_secrets
from tests.browser.pages import PHONE, hurry, invitation, press, settle
from tests.table.server import EXAMPLES

FIGHTS = sorted(file.stem for file in EXAMPLES.glob("*.yaml"))
LONG = os.environ.get("FARWAY_MONKEY")
SEEDS = range(*map(int, LONG.split(":"))) if LONG else [FIGHTS.index("gate-run")]
PLAN = (
    {"rounds": 8, "moves": 60, "afterwards": 100}
    if LONG
    else {"rounds": 1, "moves": 50, "afterwards": 0}
)


def scenario_file(folder, seed):
    file = folder / "fight.yaml"
    file.write_text(with_secrets(FIGHTS[seed % len(FIGHTS)]), "utf-8")
    return file


def play(gm, visit, seed, record_property):
    """Two phones share a side. With one seed in three, the third is against them."""
    sides = [0, 0, seed % 3 % 2]
    links = {side: invitation(gm, side) for side in set(sides)}
    monkey = Monkey(gm, {visit(links[side], PHONE): side for side in sides}, seed)
    for number, phone in enumerate(monkey.phones):
        (places := phone.locator(".place")).first.wait_for()
        press(places.nth(min(number, places.count() - 1)))
        settle(phone)
    monkey.play(**PLAN)
    record_property("reached", dict(monkey.reached))
    assert monkey.reached["furthest step"] and monkey.reached["logs compared"]


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_four_people_press_the_table_holds_together(
    serve, visit, tmp_path, seed, record_property, capfd
):
    gm = visit(serve(scenario_file(tmp_path, seed), seed).link)
    hurry(gm)
    play(gm, visit, seed, record_property)
    assert "Traceback" not in capfd.readouterr().err
