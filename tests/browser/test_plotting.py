"""Using a chart: room for it on a phone, warnings before a burn, and placing things on it."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    PHONE,
    button,
    choices,
    hurry,
    play_on,
    press,
    settle,
    topic,
)
from tests.browser.test_vectors import drag, drag_burn, label, middle, reading
from tests.vectors.drill import BEAM, MISSILE, ship


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


SMALL_PHONES = pytest.mark.parametrize(
    "device", [phone(390, 720), phone(740, 360)], ids=["upright", "sideways"]
)


def share(locator):
    box, screen = locator.bounding_box(), locator.page.viewport_size
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


def fight(tmp_path, ours, theirs, goal="defeat", **more):
    sides = [
        {"name": "Navy", "control": "gm", "goal": goal, "ships": [ours]},
        {"name": "Foe", "control": "rookie", "ships": [theirs]},
    ]
    file = tmp_path / "fight.yaml"
    file.write_text(json.dumps({"title": "Fight", "system": "vectors", "sides": sides, **more}))
    return file


@SMALL_PHONES
def test_a_board_in_use_has_half_of_a_small_phone(serve, visit, device):
    page = visit((server := serve("dark-side")).link, device)
    hurry(page)
    for _ in range(2):  # The second burn comes with a recap.
        assert play_on(page, lambda asked: asked == "burn")
        assert share(page.locator(".chart")) >= 0.5
        drag_burn(page, 0, 1)
        expect(choices(page).first).to_be_in_viewport(ratio=0.99)
        assert share(page.locator(".chart")) >= 0.5
        press(choices(page).first)
        settle(page)
    page.goto(f"{server.address}#tool=sketch")
    expect(reading(page)).to_contain_text("Long range")
    assert share(page.locator(".chart")) >= 0.5
    expect(button(page, "Add gate")).to_be_in_viewport(ratio=0.99)


@SMALL_PHONES
def test_the_bands_have_half_of_a_small_phone_for_a_move(serve, visit, device):
    page = visit(serve("gate-run").link, device)
    hurry(page)
    assert play_on(page, lambda asked: asked == "move")
    assert share(page.get_by_role("main")) >= 0.5
    dice = page.get_by_role("region", name="Roll").get_by_role("button", name="Marigold")
    expect(dice.get_by_role("img")).to_be_in_viewport(ratio=0.99)


def test_a_label_is_by_its_own_ship_and_a_cut_off_prompt_says_so(serve, visit, tmp_path):
    places = [
        {"name": "Moon", "kind": "moon", "position": (5, -9)},
        {"name": "Asteroids", "kind": "asteroids", "position": (5, 15)},
        {"name": "Nebula", "kind": "nebula", "position": (5, -24)},
        {"name": "Gate", "kind": "gate", "position": (38, 16)},
    ]
    ships = ship("Long Farewell", (0, 0)), ship("Hulk", (22, 6), thrust=0)
    page = visit(serve(fight(tmp_path, *ships, {"reach": "Gate"}, places=places)).link, PHONE)
    assert topic(page) == "burn"
    page.wait_for_timeout(300)  # A label is placed again once it has been measured.
    name = middle(label(page, "Long Farewell"))
    ours, theirs = (middle(page.locator(f'g[data-ship="{id}"]')) for id in (1, 2))
    assert math.dist(name, ours) < math.dist(name, theirs)

    page.set_viewport_size({"width": 390, "height": 720})
    box = (sign := page.locator("[aria-label=Prompt][data-more]")).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 16)
    expect(choices(page).last).to_be_in_viewport(ratio=0.99)
    expect(sign).to_have_count(0)


def test_a_burn_that_loses_the_fight_looks_like_one(serve, visit, tmp_path):
    runner, guard = ship("Lark", (0, -40), (0, -3)), ship("Hulk", (0, 0), (0, 1), thrust=0)
    gate = {"name": "Gate", "position": (0, 20)}
    page = visit(serve(fight(tmp_path, runner, guard, {"reach": "Gate"}, places=[gate])).link)
    said = "Breaks off from the fight this exchange, and loses"
    expect(page.locator(".choice.grave").filter(has_text="Coast")).to_contain_text(said)
    drag_burn(page, 0, -1.3)
    expect(page.locator(".go.grave")).to_contain_text(said)
    drag_burn(page, 0, 1.3)
    expect(page.locator(".go:not(.grave)")).to_have_text("Burn 2 toward 000°")
    choices(page).filter(has_text="Coast").hover()
    expect(page.locator("[data-ghost]").first).to_have_attribute("data-ghost", "0,-43")
    expect(page.locator(".go:not(.grave)")).to_have_text("Burn 2 toward 000°")


def test_a_missile_on_top_of_its_launcher_has_a_label(serve, visit, tmp_path):
    gunship = ship("Hulk", (8, 0), skills={"Shoot": 9}, weapons=[MISSILE], thrust=0)
    page = visit(serve(fight(tmp_path, ship("Lark", (0, 0), weapons=[BEAM]), gunship)).link)
    hurry(page)
    press(choices(page).filter(has_text="Coast"))
    settle(page)
    assert play_on(page, lambda asked: asked == "burn")
    expect(page.locator(".label").filter(has_text="Missile")).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_planet_waits_to_be_placed_while_the_chart_is_zoomed_and_panned(serve, visit, device):
    page = visit(serve("intercept").link, device)
    for name in ("Menu", "Arrange places…", "Add planet", "Zoom out"):
        press(button(page, name))
    expect(button(page, "Fit")).to_have_attribute("aria-pressed", "false")
    x, y = middle(label(page, "Picket Nine"))
    east, south = middle(page.locator("[data-dial]"))
    drag(page, (x, y), (x - 50, y + 30))
    assert middle(page.locator("[data-dial]")) == pytest.approx((east - 50, south + 30), abs=3)
    expect(page.get_by_text("Tap the board to place the planet")).to_be_visible()
    log = page.get_by_label("Log", exact=True)
    expect(log).not_to_contain_text("The GM")
    box = page.locator(".chart").bounding_box()
    tap = page.touchscreen.tap if device is PHONE else page.mouse.click
    tap(box["x"] + box["width"] - 40, box["y"] + 40)
    expect(log).to_contain_text("The GM puts Planet on the map.")
