"""Tabs that close or sleep, new versions, and a store that really is full."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, choices, hurry, press, topic
from tests.site.steps import invitation, kept_offline, open_file, seated, step_of, take_a_step

FIGHT = Path(__file__).parents[1] / "fight.yaml"


def in_a_fight(tablet, host):
    gm = tablet.open(host.url)
    open_file(gm, FIGHT)
    hurry(gm)
    take_a_step(gm)
    return gm


def test_another_tab_takes_over_from_one_that_sleeps_or_closes(host, tablet):
    first = in_a_fight(tablet, host)
    second = tablet.open(first.url)
    take_a_step(second)
    assert second.workers == []
    debugger = tablet.context.new_cdp_session(first)
    debugger.send("Debugger.enable")
    with second.expect_worker():
        debugger.send("Debugger.pause")  # Its worker goes on, which is the worse case.
    expect(second.get_by_role("progressbar")).to_have_count(0)
    debugger.send("Debugger.disable")
    for page in (first, second):
        expect(page.locator(".offline")).to_have_count(0)
    take_a_step(second)
    topic(second)
    shown = step_of(second)
    expect(first.locator(".table")).to_have_attribute("data-step", str(shown))
    assert first.workers == []

    with first.expect_worker():
        second.close()
    expect(first.locator(".offline")).to_be_visible()
    expect(first.locator(".offline")).to_have_count(0)
    assert step_of(first) == shown
    take_a_step(first)


def test_a_new_version_waits_for_the_gm_and_a_phone_says_what_to_do(host, broker, tablet, visit):
    gm = in_a_fight(tablet, host)
    link, fight = invitation(gm, broker.url), gm.url
    phone = seated(visit, link, 1, "Sam")
    kept_offline(gm)
    host.rewrite("index.html", r'"version": "\w+"', '"version": "later"')
    host.rewrite("index.html", "<html", "<html data-later")
    tablet.kill()
    gm = tablet.open(fight)
    expect(gm.get_by_role("list", name="Players")).to_have_text(re.compile(r"Sam(?! \(away)"))
    assert gm.locator("[data-later]").count() == 0

    late = visit(link, PHONE)
    expect(late.get_by_text("different versions of Farway")).to_be_visible()
    press(gm.get_by_role("link", name="Start page"))
    press(button(gm, "Update"))
    expect(gm.locator("[data-later]")).to_have_count(1)
    expect(late.get_by_label("Your name")).to_be_visible()
    expect(phone.get_by_text("different versions of Farway")).to_be_visible()
    press(button(phone, "Reload"))
    expect(phone.locator("[data-later] .table")).to_contain_text("Sam")
    assert button(gm, "Update").count() == 0


def test_a_phone_that_slept_and_a_party_that_goes_on_keep_their_seats(host, broker, tablet, visit):
    gm = in_a_fight(tablet, host)
    phone = seated(visit, invitation(gm, broker.url), 1, "Sam")
    players = gm.get_by_role("list", name="Players")
    debugger = phone.context.new_cdp_session(phone)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    expect(players).to_contain_text("Sam (away)")
    debugger.send("Debugger.disable")
    expect(players).not_to_contain_text("away")

    press(button(gm, "Menu"))
    press(button(gm, "End it: a draw"))
    press(gm.get_by_role("link", name="Keep the party"))
    press(button(gm, "Keep it"))
    gm.get_by_label("Scenario").select_option(label="Run for the gate")
    press(button(gm, "Play"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Run for the gate")

    press(button(gm, "Invite"))
    press(button(gm, "Stop sharing"))
    expect(phone.locator(".offline")).to_be_visible()


def test_a_store_at_its_quota_refuses_a_step_and_still_lets_a_fight_be_deleted(host, tablet):
    gm = in_a_fight(tablet, host)
    kept_offline(gm)
    topic(gm)
    before, fight = step_of(gm), gm.url
    tablet.close()  # Chromium remembers for a while that there was room.
    gm = tablet.open("about:blank")
    quota = {"origin": host.url.split("/games")[0], "quotaSize": 1}
    tablet.context.new_cdp_session(gm).send("Storage.overrideQuotaForOrigin", quota)
    gm.goto(fight)
    topic(gm)
    press(choices(gm).first)
    expect(gm.locator(".notice")).to_contain_text(re.compile("has not happened.*out of room"))
    expect(gm.locator(".offline")).to_have_count(0)
    assert step_of(gm) == before
    press(gm.get_by_role("link", name="Start page"))
    press(gm.get_by_role("button", name="Delete"))
    press(gm.get_by_role("dialog").get_by_role("button", name="Delete"))
    expect(gm.get_by_role("heading", name="Carry on")).to_have_count(0)
    expect(gm.get_by_role("heading", name="Start a fight")).to_be_visible()


def test_a_browser_that_stores_nothing_starts_no_fight(host, tablet):
    refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    host.rewrite("assets/table.worker-*.js", "^", refuse)
    expect(tablet.open(host.url).get_by_text("does not let Farway store anything")).to_be_visible()


def test_backups_come_by_themselves_unless_the_store_is_kept(host, tablet):
    gm = in_a_fight(tablet, host)
    downloads = []
    gm.on("download", downloads.append)
    age = """minutes => {
        const key = Object.keys(localStorage).find((name) => name.startsWith("farway "));
        const ledger = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...ledger, first: Date.now() - minutes * 60000 });
    }"""
    start_page = gm.get_by_role("link", name="Start page")
    press(start_page)
    expect(gm.get_by_role("heading", name="Carry on")).to_be_visible()
    gm.go_back()
    gm.evaluate(age, 11)
    gm.evaluate("navigator.storage.persisted = async () => true; 0")
    press(start_page)
    expect(gm.get_by_role("heading", name="Carry on")).to_be_visible()
    gm.go_back()
    assert downloads == []
    gm.evaluate("delete navigator.storage.persisted")
    with gm.expect_download():
        press(start_page)
    expect(gm.locator(".notice")).to_contain_text("a backup is in your downloads")
