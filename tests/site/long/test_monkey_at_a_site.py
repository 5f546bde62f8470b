"""The random play of `tests/browser/test_monkey.py`, at a site and through a relay."""

import pytest

from tests.browser.monkey import Monkey
from tests.browser.pages import hurry
from tests.browser.test_monkey import MOVES, SEEDS, scenario_file
from tests.site.steps import invitation, open_file, seated


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_four_people_press_at_a_site_the_table_holds_together(
    host, broker, tablet, visit, tmp_path, seed
):
    gm = tablet.open(host.url)
    open_file(gm, scenario_file(tmp_path, seed))
    hurry(gm)
    link = invitation(gm, broker.url)
    phones = [seated(visit, link, place, f"Player {place}") for place in range(3)]
    Monkey(gm, phones, seed).play(MOVES)
