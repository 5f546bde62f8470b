"""What the GM is making outlasts a reload, Back, another tab and blocked storage."""

import json

from playwright.sync_api import expect

from tests.browser.pages import button, press, settle
from tests.browser.test_editor import editor, enter, idle
from tests.table.server import EXAMPLES

BLOCK = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get() { throw new DOMException("Denied") } })"""


def beside(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def title(page):
    return page.get_by_label("Title", exact=True)


def test_two_tabs_keep_two_drafts_and_two_sketches(serve, visit):
    one = editor(visit, server := serve())
    enter(title(one), "Friday")
    two = beside(one)
    expect(title(two)).to_have_value("Friday")
    enter(title(two), "Sunday")
    one.reload()
    expect(title(one)).to_have_value("Friday")
    press(button(two, "New"))
    press(two.get_by_role("button", name="Friday"))
    expect(title(two)).to_have_value("Friday")

    for page in (one, two):
        page.goto(f"{server.address}#tool=sketch")
    one.get_by_label("Name", exact=True).fill("Kestrel")
    press(button(two, "Clear"))
    one.reload()
    expect(one.get_by_label("Name", exact=True)).to_have_value("Kestrel")
    two.reload()
    expect(two.locator("[data-piece]")).to_have_count(0)
    press(button(two, "Undo"))
    expect(two.locator("[data-piece]")).to_have_count(2)


def test_back_finds_the_calculators_form_and_the_tuned_offers(serve, visit):
    # The search takes long, and is tested elsewhere.
    offer = {
        "changes": ["One more raider"], "file": "", "runs": 9,
        "chance": {"p": 0.7, "low": 0.6, "high": 0.8},
    }  # fmt: skip
    found = {"value": {"done": True, "proposals": [offer]}, "more": True}

    def tune(request, page_end, _):
        if request.get("type") == "Tune":
            for reply in (found, {}):
                page_end.send(json.dumps({"type": "Reply", "id": request["id"], **reply}).encode())
            return True
        return False

    page = visit((server := serve()).link, intercept=tune)
    press(page.get_by_role("link", name="Set up a chase"))
    page.get_by_label("Drive").first.fill("19")
    press(button(page, "Start the chase"))
    settle(page)
    page.go_back()
    expect(page.get_by_label("Drive").first).to_have_value("19")

    page.goto(f"{server.address}#tool=forecast")
    page.locator("input[type=file]").set_input_files(EXAMPLES / "gate-run.yaml")
    press(button(page, "Find the smallest change"))
    expect(page.get_by_text("One more raider")).to_be_visible()
    press(page.get_by_role("link", name="Start page"))
    page.go_back()
    expect(page.get_by_text("One more raider")).to_be_visible(timeout=20_000)


def test_blocked_storage_and_a_refused_edit(serve, visit):
    page = visit((server := serve()).address)
    page.add_init_script(BLOCK)
    page.goto("about:blank")
    page.goto(server.link)
    press(page.get_by_role("link", name="Build an encounter", exact=True))
    idle(page)
    expect(page.get_by_role("alert").filter(has_text="cannot keep this draft")).to_be_visible()
    enter(title(page), "Friday")
    press(page.get_by_role("link", name="Start page"))
    page.go_back()
    expect(title(page)).to_have_value("Friday")

    server.kill()
    enter(title(page), "Never saved")
    expect(title(page)).to_have_value("Friday")
    goal = page.get_by_label("Goal").first
    goal.select_option("Get away")
    expect(goal).to_have_value("Defeat the enemy")
