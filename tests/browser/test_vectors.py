import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    all_orders,
    button,
    choices,
    every_roll,
    hurry,
    play_on,
    press,
    prompt,
    topic,
)


def drag(page, start, end):
    """With a finger on a phone, and a mouse elsewhere."""
    steps = [[a + (b - a) * n / 6 for a, b in zip(start, end, strict=True)] for n in range(1, 7)]
    if page.viewport_size != PHONE["viewport"]:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=6)
        page.mouse.up()
        return
    touch(page, [[start], *[[step] for step in steps]])


def touch(page, moments):
    """Fingers land, move through each moment's points, rest, and lift."""
    screen = page.context.new_cdp_session(page)
    for index, fingers in enumerate([*moments, moments[-1], []]):
        kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y} for x, y in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(20 if index < len(moments) else 120)  # Else it is a fling.
    screen.detach()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_burn(page, east, north):
    """Fractions of the ship's thrust."""
    dial = page.locator("[data-dial]")
    dial.element_handle().wait_for_element_state("stable")
    (x, y), radius = middle(dial), float(dial.get_attribute("r"))
    drag(page, (x + 20, y), (x + east * radius, y - north * radius))


def reading(page):
    return page.get_by_role("region", name="Reading")


def label(page, name):
    return page.locator(".label").filter(has=page.get_by_text(name, exact=True))


def fleet_action():
    """Six a side, all with missiles."""
    names = (
        "Adamant Bulwark Corsair Dauntless Ember Fulmar Gannet Harrier Icarus Javelin Kite Lance"
    )
    rack = [{"name": "Rack", "kind": "missile", "ammo": 6}]
    ships = [
        {"name": name, "position": [n % 3 * 2 + n // 6 * 15, n % 6 * 1.5], "weapons": rack,
         "velocity": [0.5 - n // 6, 2], "skills": {"Shoot": 6}, "stress": 9, "thrust": 1}
        for n, name in enumerate(names.split())
    ]  # fmt: skip
    sides = [
        {"name": "Home Fleet", "control": "gm", "ships": ships[:1]},
        {"name": "Raiders", "control": "rookie", "ships": ships[6:]},
        {"name": "Allies", "control": "rookie", "ships": ships[1:6]},
    ]
    numbers = {"missile_thrust": 1, "missile_endurance": 9}
    return {"title": "Fleet action", "options": {"numbers": numbers}, "sides": sides}


@pytest.mark.thorough
def test_the_intercept_is_played_to_its_end_with_dragged_burns(serve, visit):
    page = visit(serve("intercept").link, PHONE)
    hurry(page)
    # Eight exchanges at 5, then one at 4 and one at 3, end a unit short of the depot.
    for exchange in range(1, 20):
        if play_on(page, lambda asked: asked == "burn") is None:
            break
        drag_burn(page, 0, {1: 1.3, 9: -1.3, 10: -1.3}.get(exchange, 0))
        if exchange == 1:
            expect(choices(page).first).to_have_text("Burn 1 toward 000°")
            expect(reading(page)).to_contain_text("After this burn")
            expect(reading(page)).to_contain_text("20.2")  # From (0, 5) to (19.4, 10.4).
        expect(choices(page).first).to_have_text(re.compile("Burn 1|Coast"))
        press(choices(page).first)
    expect(prompt(page)).to_contain_text("Victory for")
    every_roll(page)
    expect(page.get_by_label("Log", exact=True)).to_contain_text("burning 1 toward 000°.")


def coast(page):
    return choices(page).filter(has_text="Coast")


def test_a_burn_by_keyboard_and_the_lines_of_a_difficulty(serve, visit):
    page = visit(serve("intercept").link)
    expect(reading(page)).to_contain_text("Very Long range, faster, coasting, converging course")
    reading(page).get_by_role("button", name="Maneuver").click()
    expect(page.get_by_role("dialog")).to_contain_text("High relative speed")
    heading = page.locator(".prose th").first
    assert heading.evaluate("th => parseFloat(getComputedStyle(th).paddingRight)") > 6
    page.keyboard.press("Escape")
    page.keyboard.press("Shift+ArrowRight")
    expect(reading(page)).to_contain_text("Long range, faster")
    page.keyboard.press("Enter")
    press(button(page, "Show the rolls").first)
    expect(page.get_by_label("Log", exact=True)).to_contain_text("burning 1 toward 090°.")


def test_the_gm_drags_a_ship_and_the_camera_zooms_and_fits(serve, visit):
    page = visit(serve("intercept").link, PHONE)
    every_roll(page)
    picket = label(page, "Picket Nine")
    x, y = middle(picket)
    drag(page, (x, y), (x - 60, y))
    expect(page.get_by_label("Log", exact=True)).to_contain_text(
        "The GM changes Picket Nine's position"
    )
    touch(page, [[(190 - n, 300), (200 + n, 300)] for n in (10, 30, 60)])
    expect(button(page, "Fit")).to_have_attribute("aria-pressed", "false")
    press(button(page, "Fit"))
    expect(button(page, "Fit")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_no_label_covers_another_with_twelve_ships_and_their_ordnance(
    serve, visit, tmp_path, device
):
    file = tmp_path / "fleet.yaml"
    file.write_text(json.dumps(fleet_action()))
    page = visit(serve(file).link, device)
    hurry(page)
    for _ in range(2):
        play_on(page, lambda asked: asked == "burn")
        press(coast(page))
    assert topic(page)
    assert page.get_by_role("button", name=re.compile(r"^Missile \d+")).count() >= 6
    assert_labels_apart(page)
    play_on(page, lambda asked: asked == "action")
    all_orders(page)
    press(choices(page).filter(has_text="Rack"))
    expect(page.locator(".label.target:visible")).to_have_count(11)
    assert_labels_apart(page)
    # With no room for all, some are left out, and a button still stands for each of those ships.
    page.add_style_tag(content=".frame { max-width: 390px } .chart { max-height: 76px }")
    assert_labels_apart(page, least=3)
    left_out = page.locator(".label.target").filter(visible=False)
    expect(left_out.first).to_be_attached()
    for name in left_out.locator("strong").all_text_contents():
        expect(page.locator(f'.spot[aria-label^="{name.strip()}"]').first).to_be_attached()


def assert_labels_apart(page, least=12):
    page.wait_for_timeout(300)  # A label is placed again once it has been measured.
    boxes = [one.bounding_box() for one in page.locator(".label:visible").all()]
    assert len(boxes) >= least
    for a, b in combinations(boxes, 2):
        axes = (("x", "width"), ("y", "height"))
        assert any(a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at] for at, size in axes)


def test_the_sketch_pad_reads_advances_and_survives_a_reload(serve, visit):
    page = visit((server := serve()).link)
    page.get_by_role("link", name="Sketch pad").click()
    expect(reading(page)).to_contain_text("Long range, faster, coasting, converging course")
    button(page, "Add a ship to side 3").click()
    page.mouse.click(900, 300)
    page.get_by_label("Name").fill("<b>Зоя</b>")
    expect(reading(page).get_by_role("heading")).to_have_text("<b>Зоя</b>")
    button(page, "Advance to exchange 2").click()
    expect(button(page, "Advance to exchange 3")).to_be_visible()
    x, y = middle(page.locator(".handle").last)
    drag(page, (x, y), (x, y - 50))
    button(page, "Advance to exchange 3").click()
    expect(reading(page)).to_contain_text("accelerating")
    page.reload()
    expect(reading(page)).to_contain_text("accelerating")
    server.kill()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_text("accelerating")).to_have_count(0)
