"""Remake the table's pictures in docs/images: `python -m tests.browser.screenshots`."""

import re
import subprocess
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
    page.goto(link)
    return page


def _save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def _aim(page: Page, weapon: str, exchange: int) -> None:
    """Play on until a weapon can be fired in this exchange or a later one."""
    wanted = pages.choices(page).filter(has_text=re.compile(f"^{weapon}"))

    def there(topic: str) -> bool:
        now = re.search(r"\d+", page.locator("header .caption").first.inner_text())
        return bool(now and int(now[0]) >= exchange and wanted.count())

    if pages.play_on(page, there) is None:
        raise SystemExit(f"The fight ended before {weapon} could fire. Try another seed.")


def main() -> None:
    subprocess.run(["npm", "--prefix", ROOT / "web", "run", "build"], check=True)
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = pages.launch(playwright)
        with Server(home, "play", EXAMPLES / "convoy.yaml", "--seed", 3) as server:
            gm = _open(browser, server.link, pages.DESKTOP)
            pages.hurry(gm)
            _aim(gm, "Beam battery", 2)
            pages.button(gm, re.compile("^Beam battery")).click()
            _save(gm, "table")

        arguments = "play", EXAMPLES / "gate-run.yaml", "--seed", 1, "--public-url", PUBLIC
        with Server(home, *arguments) as server:
            gm = _open(browser, server.link, pages.DESKTOP)
            pages.hurry(gm)
            pages.button(gm, "Invite").click()
            gm.get_by_alt_text("QR code").wait_for()
            link = gm.get_by_label("Link", exact=True).input_value()
            phone = _open(browser, link.replace(PUBLIC, server.address), pages.PHONE)
            pages.take_seat(phone, "Marigold", "Sam")
            _aim(phone, "Mining laser", 1)
            _save(phone, "phone")
            _save(gm, "invite")


if __name__ == "__main__":
    main()
