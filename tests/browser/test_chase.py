"""A chase in a real browser: its board, its sliders and its set-up page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    button,
    choices,
    every_roll,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    take_seat,
    topic,
)

sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
DRIFT = """
system: chase
options: {start: 100}
hazards: [{name: Rocks, turn: 6, evasion: 4, damage: 1}]
sides:
  - name: Runners
    ships: [{name: "<img src=x onerror=alert(1)>", drive: 20, safety: 900, skills: {Pilot: 0}}]
  - name: Hunters
    control: rookie
    ships: [{name: "[pirate] 李", drive: 20, skills: {Pilot: 0}}]
"""


@pytest.fixture
def drift(serve, tmp_path):
    """Two equal ships that can hardly roll, so that nothing happens until turn 6."""
    (tmp_path / "drift.yaml").write_text(DRIFT, "utf-8")
    return serve(tmp_path / "drift.yaml").link


def turn_is(page, number):
    expect(page.get_by_text(f"Turn {number}, orders").first).to_be_attached()


@sizes
def test_run_for_home_from_the_first_sensor_roll_to_its_end(serve, visit, device):
    page = visit(serve("run-for-home", seed=3).link, device)
    hurry(page)
    every_roll(page)
    expect(page.locator("aside.log")).to_contain_text("Patient Margin sweeps Farway range")
    asked = set()
    assert play_on(page, until=asked.add) is None
    assert asked >= {"order", "split", "fire"}
    expect(prompt(page)).to_contain_text("Victory for")
    turns = int(page.get_by_text(re.compile(r"^Turn \d+$")).first.text_content().split()[1])
    assert len(page.locator(".chase polyline").get_attribute("points").split()) == turns + 1
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_plain_turn_is_one_tap_and_kept_orders_run_to_the_hazard(drift, visit):
    page = visit(drift, PHONE)
    hurry(page)
    assert topic(page) == "order"
    press(choices(page).first)
    assert topic(page) == "split"
    press(button(page, "Spend"))
    turn_is(page, 2)
    press(button(page, re.compile("^Safety again")))
    turn_is(page, 3)
    press(button(page, re.compile("^Keep these orders")))
    turn_is(page, 6)
    expect(prompt(page)).to_contain_text("Rocks ahead!")
    expect(page.get_by_role("region", name="Track")).to_contain_text("<img src=x onerror=alert(1)>")


def test_the_sliders_give_way_to_each_other_and_show_the_range(drift, visit):
    page = visit(drift)
    hurry(page)
    press(button(page, re.compile("^Maneuver")))
    assert topic(page) == "split"
    expect(prompt(page)).to_contain_text("has 20 to spend")
    opening, safety, evasion = (
        prompt(page).get_by_role("slider", name=name) for name in ("Range", "Safety", "Evasion")
    )
    expect(safety).to_have_attribute("max", "6")
    evasion.press("End")
    expect(opening).to_have_value("0")
    expect(safety).to_have_value("0")
    opening.fill("11")
    expect(evasion).to_have_value("9")
    expect(prompt(page)).to_contain_text("Range 91")
    expect(page.locator(".hunter")).to_contain_text("→ 91")
    press(button(page, "Spend"))
    turn_is(page, 2)
    expect(page.locator(".hunter")).to_contain_text("91")


def test_the_gm_drags_a_hunter(drift, visit):
    page = visit(drift)
    hurry(page)
    topic(page)
    page.locator(".hunter").drag_to(page.locator(".bands li", has_text="Optimal"), force=True)
    expect(page.get_by_role("complementary", name="Log")).to_contain_text("range from 100 to 23")


@sizes
def test_the_set_up_page_gives_exact_odds_and_starts_the_chase(serve, visit, device):
    page = visit(serve().link, device)
    press(page.get_by_text("Set up a chase"))
    expect(page.get_by_text("400 VP. At 17.0025 a turn, that is about 24 turns.")).to_be_visible()
    spotted = page.get_by_role("list", name="Where the hunter is spotted")
    expect(spotted).to_contain_text(re.compile(r"Farway\s+60%"))
    page.get_by_label("Sand").check()
    expect(spotted).to_contain_text(re.compile(r"Farway\s+35%"))

    page.get_by_role("group", name="Hunter").get_by_label("Drive").fill("18")
    press(button(page, "Set it"))
    page.get_by_label("Starting range").fill("500")
    expect(page.get_by_text("is beyond Farway")).to_be_visible()
    page.get_by_label("Starting range").fill("90")
    endings = page.get_by_role("list", name="How it ends")
    expect(endings).to_contain_text(re.compile(r"catches .+\s+11%"))

    press(button(page, "Start the chase"))
    assert topic(page) == "order"
    expect(page.locator(".hunter")).to_contain_text("90")


def test_kept_orders_can_be_stopped(drift, visit):
    page = visit(drift)
    press(choices(page).first)
    press(button(page, "Spend"))
    press(button(page, re.compile("^Keep these orders")))
    press(button(page, "New orders"))
    assert topic(page) in ("split", "order")
    expect(page.locator("aside.log")).not_to_contain_text("Ahead: Rocks")


def test_a_suggested_split_is_put_on_the_sliders(drift, visit):
    page = visit(drift)
    hurry(page)
    press(choices(page).first)
    opening = prompt(page).get_by_role("slider", name="Range")
    opening.fill("3")
    expect(prompt(page)).to_contain_text("Range 83")
    press(button(page, "Suggest"))
    expect(opening).to_have_value("20")


def test_phones_change_standing_orders_and_a_turn_stays_one_tap(serve, visit):
    gm = visit(serve("toll-road", seed=2).link)
    hurry(gm)
    link = invitation(gm)
    pilot, engineer = visit(link, PHONE), visit(link, PHONE)
    take_seat(pilot, "Teodor", "Ana")
    take_seat(engineer, "Sister Anh", "Bo")
    orders = engineer.get_by_role("group", name="Sister Anh's order")
    press(orders.get_by_role("button", name="Redline"))
    expect(orders.get_by_role("button", pressed=True)).to_contain_text("Redline")
    expect(button(gm, "Sister Anh Redline")).to_be_visible()
    expect(button(pilot, "Sister Anh Redline")).to_have_count(0)
    press(button(pilot, "Rook Fire"))
    press(button(pilot, re.compile("^Cripple")))
    expect(button(engineer, "Rook Cripple")).to_be_visible()

    play_on(pilot, lambda _: pilot.get_by_text("Turn 2, orders").count() > 0)
    press(button(pilot, re.compile("^Safety again")))
    turn_is(gm, 3)
    expect(orders).to_contain_text("Last redline")

    log = gm.get_by_role("complementary", name="Log")
    routine = log.get_by_text("helps Sister Anh")
    expect(routine).to_have_count(0)
    press(button(log.locator(".heading", has_text="Turn 1"), "Show the rolls"))
    expect(routine).to_have_count(1)
    every_roll(gm)
    expect(log).to_contain_text("Sister Anh will redline; Rook will cripple")


def test_the_gm_can_tell_two_shots_apart_and_is_shown_that_the_log_has_gone_on(
    serve, visit, tmp_path
):
    armed = DRIFT.replace("start: 100", "start: 20").replace(
        "safety: 900,", "safety: 900, weapons: [{name: Lance}, {name: Cannon}],"
    )
    (tmp_path / "armed.yaml").write_text(f"intro: {'Far to go. ' * 150}{armed}", "utf-8")
    gm = visit(serve(tmp_path / "armed.yaml", seed=1).link)
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "<img src=x onerror=alert(1)>", "Ana")
    hurry(gm)
    play_on(phone, lambda asked: asked == "fire")
    for weapon in ("Lance", "Cannon"):
        expect(button(gm, re.compile(f"^Answer .*fire {weapon}"))).to_be_visible()

    newer, log = button(gm, "Newer lines"), gm.locator(".lines")
    log.evaluate("box => new Promise((done) => ((box.onscroll = done), box.scrollTo(0, 0)))")
    expect(newer).to_have_count(0)
    play_on(phone, lambda asked: asked == "order")
    expect(newer).to_be_in_viewport(ratio=1)
    press(newer)
    expect(log.locator(".heading").last).to_be_in_viewport()
    expect(newer).to_have_count(0)
