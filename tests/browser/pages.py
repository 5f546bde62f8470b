"""Driving the table's page as a person would."""

import shutil
from pathlib import Path

from check import BROWSERS

FIGHTS = Path(__file__).parent / "fights"
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]

# The page drops a tap that comes too soon after another on its spot, or after a change under it. A
# test taps faster than anyone reads, so its taps are timed by this clock, which is far ahead of the
# page's and moves on by `betweenTaps` milliseconds at each.
TAP_CLOCK = """{
    Object.assign(window, { lastTap: 1e9, betweenTaps: 1000 });
    addEventListener("pointerdown", () => (lastTap += betweenTaps), true);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => lastTap });
}"""


def options():
    found = map(shutil.which, BROWSERS)
    return {"executable_path": next(filter(None, found), None), "args": _QUIET}


def launch(playwright):
    return playwright.chromium.launch(**options())


def press(locator):
    """Tap on a phone, click elsewhere."""
    if locator.page.viewport_size == PHONE["viewport"]:
        locator.tap()
    else:
        locator.click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def prompt(page):
    return page.get_by_role("region", name="Prompt")


def choices(page):
    """The prompt's buttons that can be pressed, the likely one first."""
    return prompt(page).locator(".choice:not(.unusable)")


def all_orders(page):
    """Go past the best orders of the character in hand, to the menus of all of them."""
    press(prompt(page).get_by_role("button", name="All orders").first)


def settle(page):
    """Wait for the reply to the last press."""
    page.wait_for_selector('.table[data-busy="false"]')


def topic(page):
    """Wait until the page must answer, and name the question; None once the fight is over."""
    found = page.wait_for_selector('[data-busy="false"] :is([data-topic], h2.result)')
    return found.get_attribute("data-topic")


def from_menu(page, act):
    press(button(page, "Menu"))
    act(page.get_by_role("dialog"))
    press(button(page, "Close"))


def every_roll(page):
    """Have the log show its dice and rules."""
    from_menu(page, lambda menu: menu.get_by_label("Dice and rules in the log").check())


def hurry(gm):
    """Have the captains play without pauses, from now."""
    from_menu(gm, lambda menu: press(menu.get_by_role("button", name="Instant")))
    if button(gm, "Start play").count():
        start(gm)


def start(gm):
    """For a GM who has no move of their own to start play with."""
    press(button(gm, "Start play"))
    settle(gm)


def hand_over(gm, side, control):
    from_menu(gm, lambda menu: menu.get_by_label(f"Who plays {side}").select_option(control))


def play_on(page, until=lambda topic: False, most=1500):
    """Press the likely button until `until(topic)`, or the end. Returns the topic it stops at."""
    for _ in range(most):
        asked = topic(page)
        if asked is None or until(asked):
            return asked
        press(choices(page).first)
    raise AssertionError(f"The fight was still going after {most} presses")


def invitation(gm, side=None, watch=False):
    """The link that the GM would show for a side, given by its name or its number."""
    press(button(gm, "Menu"))
    press(button(gm, "Invite the players"))
    dialog = gm.get_by_role("dialog")
    if isinstance(side, int):
        press(dialog.get_by_role("group", name="Side").get_by_role("button").nth(side))
    elif side:
        press(dialog.get_by_role("button", name=side))
    if watch:
        press(dialog.get_by_role("button", name="To watch"))
    link = dialog.get_by_label("Link", exact=True).input_value()
    press(button(gm, "Close"))
    return link


def take_seat(page, place, name=""):
    page.get_by_label("Your name").fill(name)
    press(page.locator(".place").filter(has=page.get_by_text(place, exact=True)))
    settle(page)
