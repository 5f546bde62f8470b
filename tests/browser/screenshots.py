"""Remake the table's pictures in docs/images: `python -m tests.browser.screenshots`."""

import re
import subprocess
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import pages
from tests.table.server import EXAMPLES, Server

ROOT: Final = Path(__file__).parents[2]
# So that no picture holds this machine's address.
PUBLIC: Final = "https://farway.example.org/"


def _open(browser: Browser, link: str, device: dict[str, Any]) -> Page:
    page = browser.new_context(**device, reduced_motion="reduce").new_page()
    page.add_init_script(pages.TAP_CLOCK)
    page.goto(link)
    return page


def _save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(6000)  # For the last exchange's cues to fade.
    page.evaluate("document.fonts.ready")
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def _aim(page: Page, weapon: str, exchange: int) -> None:
    """Play on until a weapon can be fired in this exchange or a later one, and choose it."""

    def there() -> bool:
        now = re.search(r"\d+", page.locator("header .caption").first.inner_text())
        return bool(now and int(now[0]) >= exchange and weapon in pages.prompt(page).inner_text())

    if pages.play_on(page, lambda topic: topic == "action" and there()) is None:
        raise SystemExit(f"The fight ended before {weapon} could fire. Try another seed.")
    pages.all_orders(page)
    pages.button(page, re.compile(f"^{weapon}")).click()


def _stations(browser: Browser, home: str) -> None:
    arguments = "play", EXAMPLES / "gate-run.yaml", "--seed", 1, "--public-url", PUBLIC
    with Server(home, *arguments) as server:
        gm = _open(browser, server.link, pages.DESKTOP)
        link = pages.invitation(gm).replace(PUBLIC, server.address)
        # One player has the rest of the ship, which leaves the engineer one station.
        others, engineer = (_open(browser, link, pages.PHONE) for _ in range(2))
        pages.take_seat(others, "Marigold", "Kim")
        pages.take_seat(engineer, "Wei", "Sam")
        pages.hurry(gm)
        pages.play_on(others, lambda topic: topic == "action")
        _save(engineer, "phone")
        pages.button(gm, "Invite").click()
        gm.get_by_alt_text("QR code").wait_for()
        _save(gm, "invite")


def _moon(browser: Browser, home: str) -> None:
    with Server(home, "play", EXAMPLES / "dark-side.yaml", "--seed", 2) as server:
        gm = _open(browser, server.link, pages.DESKTOP)
        pages.hurry(gm)
        burns = count(1)
        pages.play_on(gm, lambda topic: topic == "burn" and next(burns) == 4)
        _save(gm, "moon")


def _tools(browser: Browser, home: str) -> None:
    with Server(home, "play") as server:
        page = _open(browser, server.link, pages.DESKTOP)
        page.set_default_timeout(600_000)
        page.get_by_role("link", name="Edit Convoy through the narrows").click()
        page.get_by_role("button", name="Steadfast").last.click()
        page.wait_for_selector("text=/\\d{3} fights/")
        _save(page, "editor")

        page.goto(f"{server.address}#start")
        page.get_by_role("link", name="Forecast Run for home").click()
        page.wait_for_selector('.forecast[data-running="false"] section')
        page.get_by_role("slider", name="Chance to win").fill("80")
        page.get_by_role("article", name="The smallest change").wait_for()
        _save(page, "forecast")


def main() -> None:
    subprocess.run(["npm", "--prefix", ROOT / "web", "run", "build"], check=True)
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = pages.launch(playwright)
        with Server(home, "play", EXAMPLES / "convoy.yaml", "--seed", 3) as server:
            gm = _open(browser, server.link, pages.DESKTOP)
            pages.hurry(gm)
            _aim(gm, "Beam battery", 2)
            _save(gm, "table")

        _stations(browser, home)
        _moon(browser, home)
        _tools(browser, home)


if __name__ == "__main__":
    main()
