"""The random play of `tests/browser/test_monkey.py`, at a site and through a relay."""

import pytest

from tests.browser.pages import hurry
from tests.browser.test_monkey import SEEDS, play, scenario_file
from tests.site import steps


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_four_people_press_at_a_site_the_table_holds_together(
    host, broker, tablet, visit, tmp_path, seed, record_property
):
    gm, said = tablet.open(host.url), []
    gm.on("console", lambda message: said.append(message.text))
    steps.open_file(gm, scenario_file(tmp_path, seed))
    hurry(gm)
    steps.invitation(gm, broker.url)
    play(gm, visit, seed, record_property)
    assert not any("Traceback" in line for line in said), said
