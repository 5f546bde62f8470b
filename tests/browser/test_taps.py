"""A tap or a key does what the person meant, once; and all of it fits a small laptop."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    button,
    choices,
    every_roll,
    from_menu,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    settle,
    topic,
)
from tests.table.client import Client
from tests.table.sitting import duel

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def step(page):
    settle(page)
    return page.locator(".table").get_attribute("data-step")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(locator, between=lambda: None):
    """On one spot, a quarter of a second apart, whatever is there by then."""
    page = locator.page
    locator.scroll_into_view_if_needed()
    spot = middle(locator)
    tap = page.touchscreen.tap if page.viewport_size == PHONE["viewport"] else page.mouse.click
    tap(*spot)
    between()
    page.evaluate("betweenTaps = 250")
    tap(*spot)
    page.evaluate("betweenTaps = 1000")


def hit_crow(page):
    """Play a duel with real dice, as far as a hit that Crow must absorb."""
    play_on(page, lambda asked: asked == "action", most=5)
    from_menu(page, lambda menu: menu.get_by_label("I roll real dice").check())
    button(page, re.compile("^Fire Laser")).click()
    for waiting in ("Kite", "Crow"):
        expect(prompt(page).get_by_role("heading")).to_contain_text(f"{waiting}: roll")
        settle(page)
        page.keyboard.type("0\n")
    expect(prompt(page)).to_contain_text("Crow must absorb 2 shifts")


@pytest.fixture
def gm_duel(serve, tmp_path):
    (file := tmp_path / "duel.yaml").write_text(json.dumps(duel("gm", "gm")))
    return serve(file)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_a_double_tap_enters_one_die_which_can_be_corrected(gm_duel, visit, device):
    page = visit(gm_duel.link, device)
    every_roll(page)
    from_menu(page, lambda menu: menu.get_by_label("I roll real dice").check())
    entered = button(page, "Kite rolled +2: change")
    tap_twice(button(page, "+2"), entered.wait_for)
    assert step(page) == "0"
    page.evaluate("betweenTaps = 50")  # A quick tap elsewhere is meant.
    press(entered)
    expect(button(page, "+2")).to_have_class(re.compile("primary"))
    page.keyboard.type("-14\n")
    expect(page.get_by_role("alert")).to_have_text("Type a whole number from −4 to +4.")
    page.keyboard.type("-3\n")
    expect(button(page, "Kite rolled −3: change")).to_be_visible()
    settle(page)
    page.keyboard.type("0\n")
    expect(page.locator(".lines")).to_contain_text("Kite Poor (−1), Crow Fair (+2)")


def test_a_stress_box_absorbs_the_hit_and_undo_can_be_tapped_quickly(gm_duel, visit):
    page = visit(gm_duel.link)
    hit_crow(page)
    boxes = page.get_by_role("article", name="Crow")
    boxes.get_by_label("Stress box 1").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose: Stress box 2")
    box = boxes.get_by_label("Stress box 2")
    box.click()
    expect(box).to_be_checked()
    assert topic(page) != "absorb"
    expect(page.locator(".lines .gm")).to_have_count(0)

    before = step(page)
    button(page, "Menu").click()  # Like a forecast's replay, it covers the table.
    page.keyboard.press("Control+z")
    button(page, "Close").click()
    assert step(page) == before
    asked_again = expect(prompt(page)).to_contain_text
    tap_twice(button(page, "Undo"), lambda: asked_again("must absorb"))
    asked_again("Roll four Fate dice")


def test_a_chase_fits_a_laptop_takes_a_typed_d20_and_is_left_without_an_error(serve, visit):
    started = []

    def slowly(request, _, table_end):
        if held := request.get("type") == "StartEncounter":
            started.append(lambda: table_end.send(json.dumps(request)))
        return held

    page = visit(serve("wolf-pack").link, LAPTOP, intercept=slowly)
    hurry(page)
    play_on(page, lambda asked: asked == "order")
    assert page.locator(".chase").evaluate("board => board.scrollHeight <= board.clientHeight")
    every_roll(page)
    from_menu(page, lambda menu: menu.get_by_label("I roll real dice").check())
    choices(page).first.click()
    expect(prompt(page)).to_contain_text("Roll a d20. What does it show?")
    settle(page)
    page.keyboard.type("14\n")
    expect(page.locator(".lines")).to_contain_text("14 against")

    # A scroll is reported a frame later, by when the log may be gone.
    lines = page.locator(".lines").element_handle()
    page.get_by_role("link", name="Start page").click()
    page.get_by_role("link", name="Set up a chase").click()
    lines.dispatch_event("scroll")

    page.get_by_role("spinbutton").first.press("Enter")
    page.get_by_role("spinbutton").first.press("Tab")
    assert started == []
    button(page, "Start the chase").click()
    button(page, "Start the chase").click()  # The table is slow to answer.
    for _ in range(500):  # Handlers run only while Playwright waits.
        if not started:
            page.wait_for_timeout(20)
    started[0]()
    settle(page)
    assert len(started) == 1


def test_six_players_and_long_names_fit_a_laptop(serve, visit):
    server = serve("gate-run")
    page = visit(server.link, LAPTOP)
    key = invitation(page).partition("key=")[2]
    for name in ("Alexandria", "Bartholomew", "Christopher", "Dominique", "Evangeline", "Fitzroy"):
        with Client(server, key) as guest:
            guest.ask("Sit", name=name, ship=guest.first["places"][0]["ship"], crew=None)
    expect(page.locator(".players li").nth(5)).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Menu")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 1024, "height": 768})
    cut = "names => names.filter(it => it.scrollWidth > it.clientWidth).map(it => it.title)"
    assert page.locator(".players li").evaluate_all(cut) == []
    expect(button(page, "Menu")).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 1010, "height": 800})  # Bands as narrow as the editor's.
    name = page.get_by_role("main").get_by_text("Marigold", exact=True)
    page.wait_for_function(
        "name => name.offsetWidth < 66 && name.offsetHeight < 25", arg=name.element_handle()
    )


def test_a_slip_on_a_name_moves_no_ship_and_a_phone_shows_the_whole_reading(serve, visit):
    page = visit(serve("duel").link)
    topic(page)
    label = page.locator(".label[data-piece]").last
    label.hover()
    x, y = middle(label)
    page.mouse.down()
    page.mouse.move(x + 7, y)
    page.mouse.up()
    hurry(page)
    expect(page.locator(".lines .gm")).to_have_count(0)

    page.get_by_role("link", name="Start page").click()
    page.get_by_role("link", name="Sketch pad").click()
    page.set_viewport_size(PHONE["viewport"])
    expect(page.get_by_role("button", name="Maneuver")).to_be_in_viewport(ratio=1)
