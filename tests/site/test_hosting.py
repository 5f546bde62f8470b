"""A GM's own browser as the table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, choices, hurry, invitation, press, settle, topic
from tests.site.steps import kept_offline, open_file, step_of, take_a_step

FIGHT = Path(__file__).with_name("fight.yaml")
FILL_THE_STORE = """() => {
    const { put } = IDBObjectStore.prototype;
    self.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (value, key) {
        if (this.name === "files") throw new DOMException("", "QuotaExceededError");
        return put.call(this, value, key);
    };
}"""
HOLD_THE_STORE = """async () => {
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const state = opening.result.transaction("state", "readwrite").objectStore("state");
    (function hold() { if (!window.released) state.get("revision").onsuccess = hold })();
}"""


def test_a_fight_outlives_a_full_store_a_killed_browser_and_the_network(host, tablet, serve, visit):
    host.gate.clear()
    gm = tablet.open(host.url)
    asked = []
    tablet.context.on("request", lambda request: asked.append(request.url))
    expect(gm.get_by_role("button", name="Run for the gate")).to_be_visible()
    expect(gm.get_by_role("progressbar")).to_be_visible()
    open_file(gm, FIGHT)
    host.gate.set()

    topic(gm)  # Nothing else moves until the GM has rolled.
    before, [table] = step_of(gm), gm.workers
    table.evaluate(FILL_THE_STORE)
    press(choices(gm).first)
    expect(gm.locator(".notice")).to_contain_text(re.compile("has not happened.*out of room"))
    table.evaluate("() => void makeRoom()")
    expect(gm.locator(".offline")).to_have_count(0)
    assert step_of(gm) == before

    kept_offline(gm)
    topic(gm)
    gm.evaluate(HOLD_THE_STORE)
    press(choices(gm).first)
    gm.wait_for_timeout(700)
    assert step_of(gm) == before
    gm.evaluate("released = true")
    settle(gm)
    shown, fight = step_of(gm), gm.url
    tablet.kill()
    assert shown > before
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []

    host.stop()
    gm = tablet.open(fight)
    assert step_of(gm) >= shown
    hurry(gm)
    take_a_step(gm)

    # A second tab is a page of the first one's table. Its forecast is on another worker.
    other = tablet.open(f"{host.url}#tool=forecast&example=thin-air")
    other.wait_for_selector("text=/^[1-9][\\d,]* fights?/")
    take_a_step(gm)
    assert (len(gm.workers), other.workers) == (2, [])
    other.goto(f"{host.url}#tool=after&of={fight.rpartition('=')[2]}")  # Luck needs numpy.
    expect(other.get_by_role("group", name="Board")).to_be_visible()

    other.goto(invitation(gm, watch=True))  # With no relay, a link opens in this browser.
    expect(other.get_by_role("heading", name="Quarrel at Xanthippe")).to_be_visible()

    other.goto(f"{host.url}#start")
    with other.expect_download() as download:
        press(button(other, "Back up everything"))
    installed = visit(serve().link)
    open_file(installed, download.value.path())
    expect(installed.get_by_text("Quarrel at Xanthippe")).to_be_visible()
    installed.goto(f"{installed.url.partition('#')[0]}#{fight.partition('#')[2]}")
    topic(gm)
    assert step_of(installed) >= shown + 2


@pytest.mark.parametrize(
    ("lacking", "said"),
    [
        ("delete WebAssembly.Tag", "too old to host"),
        ("navigator.locks.request = async () => { throw new DOMException('', 'SecurityError') }",
         "does not let Farway store"),
    ],
)  # fmt: skip
def test_a_browser_that_cannot_host_says_so_and_fetches_no_python(host, browser, lacking, said):
    with browser.new_page() as page:
        page.add_init_script(lacking)
        page.goto(host.url)
        expect(page.get_by_text(said)).to_be_visible()
    assert not [path for path, _ in host.sent if "python/" in path]
