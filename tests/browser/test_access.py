"""axe-core finds no serious fault, in either theme and at either size."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    button,
    choices,
    hurry,
    invitation,
    play_on,
    press,
    topic,
)

ROOT = Path(__file__).parents[2]


def faults(page):
    page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize(("device", "light"), [(DESKTOP, True), (PHONE, False)])
def test_no_screen_has_a_serious_fault(serve, visit, device, light):
    page = visit(serve().link, device)
    button(page, "About").wait_for()
    if light:
        press(button(page, "Light theme"))
    assert faults(page) == []
    press(button(page, re.compile("Convoy through")))
    hurry(page)
    topic(page)
    assert faults(page) == []
    play_on(page, lambda asked: asked == "action")
    press(choices(page).and_(page.locator("[aria-haspopup]")).first)
    press(page.get_by_role("main").get_by_role("button", name="Steadfast"))
    assert faults(page) == []
    for opener in ("Menu", "Invite the players"):
        press(button(page, opener))
        assert faults(page) == []
    press(button(page, "Close"))
    guest = visit(invitation(page), device)
    guest.get_by_label("Your name").wait_for()
    assert faults(guest) == []


def test_the_about_box_has_the_notices_word_for_word(serve, visit):
    page = visit(serve().link)
    button(page, "About").click()
    paragraphs = re.split(r"\n\s*\n", (ROOT / "NOTICE").read_text(encoding="utf-8"))
    notices = [paragraph for paragraph in paragraphs if paragraph.startswith("This work")]
    assert len(notices) == 2
    for notice in notices:
        expect(page.get_by_role("dialog")).to_contain_text(notice)
