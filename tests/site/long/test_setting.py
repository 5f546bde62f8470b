"""A setting is made, checked and kept in a GM's own browser."""

from playwright.sync_api import expect

from tests.browser.pages import button, press
from tests.browser.test_editor import region
from tests.browser.test_setting import build_a_duel, make_aether_sails


def test_a_setting_is_made_checked_and_outlasts_a_reload(host, tablet):
    gm = tablet.open(host.url)
    make_aether_sails(gm)
    press(button(gm, "Check it"))
    expect(region(gm, "Check").get_by_role("heading", name="Engineer")).to_be_visible(
        timeout=90_000
    )
    gm.reload()
    build_a_duel(gm)
    expect(gm.locator('[data-track="shield"]')).to_have_count(2)
