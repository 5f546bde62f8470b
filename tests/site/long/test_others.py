"""Firefox, and WebKit, which is the engine of every browser on an iPhone."""

from pathlib import Path

import pytest

from tests.browser import pages
from tests.browser.pages import hurry
from tests.forecast.processes import until
from tests.site.long.drivers import firefox, webkit
from tests.site.steps import ASKED, invitation, open_file, play_together, seated

FIGHT = Path(__file__).parents[1] / "fight.yaml"


@pytest.fixture(params=[firefox, webkit])
def other(request, tmp_path):
    (folder := tmp_path / "other").mkdir()
    with request.param(folder) as page:
        yield page


def answers_until(page, done):
    def step():
        page.tap(ASKED)
        return done()

    assert until(step, 240), page.evaluate("document.body.innerText")


@pytest.mark.parametrize("table", ["installed", "site"])
def test_a_player_takes_a_seat_and_plays_an_exchange(other, table, request):
    need = request.getfixturevalue
    if table == "site":
        gm = need("tablet").open(need("host").url)
        open_file(gm, FIGHT)
        link = invitation(gm, need("broker").url)
    else:
        link = pages.invitation(gm := need("visit")(need("serve")(FIGHT).link))
    other.goto(link)
    other.press(".place", "Kestrel Bright")
    other.wait_for(".table")
    hurry(gm)
    answers_until(other, lambda: other.spot(".topbar", "Exchange 2"))
    assert other.evaluate("document.body.textContent").count("Carrion Crow") > 1


def test_a_gm_hosts_for_a_phone_reloads_and_forecasts(other, host, broker, visit):
    other.goto(host.url)
    other.press(".example", "Run for the gate")
    other.wait_for(".table")
    other.press("[aria-label=Menu]")
    other.press("dialog button", "Instant")
    other.press("dialog button", "Invite the players")
    other.wait_for("[aria-label=Relay]")
    field = "document.querySelector('[aria-label=Relay]')"
    other.evaluate(f"{field}.value = '{broker.url}', {field}.dispatchEvent(new Event('input'))")
    other.press("button", "Use this relay")
    other.wait_for(".code img")
    phone = seated(
        visit, other.evaluate("document.querySelector('[aria-label=Link]').value"), 0, "Sam"
    )
    other.press("[aria-label=Close]")
    other.press("button", "Start play")
    play_together([phone], lambda: "Exchange 2" in phone.locator(".topbar").text_content())

    other.evaluate("void (document.body.innerHTML = '', location.reload())")
    other.wait_for(".topbar", "Exchange 2")
    other.press("[aria-label=Menu]")
    other.press("dialog button", "Forecast from here")
    other.wait_for("dialog button", "Watch")
