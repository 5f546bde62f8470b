"""What people do at a site."""

from time import monotonic

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, choices, press, settle, topic
from tests.forecast import processes
from tests.site.stage import PATIENCE

expect.set_options(timeout=PATIENCE)
ASKED = '[data-busy="false"] [data-topic] .choice:not(.unusable)'
_PRESS = "asked => { const it = document.querySelector(asked); it?.click(); return !!it }"


def open_file(gm, file):
    gm.locator("input[type=file]").set_input_files(file)


def step_of(gm):
    return int(gm.locator(".table").get_attribute("data-step"))


def take_a_step(gm):
    topic(gm)
    press(choices(gm).first)
    settle(gm)


def kept_offline(gm):
    """Wait until the site would open with no network."""
    kept = "async () => navigator.serviceWorker.controller && !!(await caches.match('./'))"
    assert processes.until(lambda: gm.evaluate(kept))


def invitation(gm, relay=None, watch=False):
    """The link through a relay, which is pasted first if one is given."""
    press(button(gm, "Invite"))
    if relay:
        gm.get_by_label("Relay").fill(relay)
        press(button(gm, "Use this relay"))
    if watch:
        press(gm.get_by_role("dialog").get_by_role("button", name="To watch"))
    gm.get_by_alt_text("QR code of the link").wait_for()
    link = gm.get_by_label("Link", exact=True).input_value()
    press(button(gm, "Close"))
    return link


def seated(visit, link, place, name, script=None):
    """A phone in the seat of this number: 0 is a whole ship, and its crew follow."""
    phone = visit(link, PHONE)
    phone.set_default_timeout(PATIENCE)
    if script:
        phone.add_init_script(script)
        phone.reload()
    phone.get_by_label("Your name").fill(name)
    press(phone.locator(".place").nth(place))
    settle(phone)
    return phone


def play_together(pages, until):
    """Each presses its likely button whenever it is asked, until `until()`."""
    last = monotonic()
    while not until():
        assert monotonic() - last < PATIENCE / 1000, "Nobody is being asked"
        # Not by the pointer, as another's answer may take the question away first.
        for page in pages:
            if page.evaluate(_PRESS, ASKED):
                settle(page)
                last = monotonic()
        pages[0].wait_for_timeout(50)


def over(page):
    return page.locator("h2.result").count() > 0
