import json
from math import dist

import pytest
from playwright.sync_api import expect

import farway
from tests.browser.pages import button, choices, hurry, play_on, press, prompt, settle
from tests.browser.test_editor import band, editor, idle, in_library
from tests.browser.test_vectors import drag, drag_burn, label, middle
from tests.table.test_outlines import fleets_by_a_moon
from tests.vectors.drill import Drill, ship


def test_a_burn_dragged_near_a_moon_ends_where_its_ghost_was(serve, visit, tmp_path):
    moon = {"name": "Tethys", "kind": "moon", "position": [0, 0], "aspects": ["Blinding Ice"]}
    sides = [
        {"name": "Navy", "control": "gm", "ships": [ship("Lark", (-6, 0), (1, 0.5))]},
        {"name": "Foe", "control": "rookie", "ships": [ship("Hulk", (20, 0), thrust=0)]},
    ]
    file = tmp_path / "moon.yaml"
    file.write_text(
        json.dumps({"title": "Moon", "system": "vectors", "places": [moon], "sides": sides})
    )
    page = visit(serve(file).link)
    hurry(page)
    said = page.get_by_role("status", name="Course")
    expect(said).to_contain_text("Hits Tethys")
    expect(page.locator("[data-shadow]")).to_have_count(1)
    label(page, "Tethys").click()
    expect(page.get_by_role("region", name="About Tethys")).to_contain_text("Blinding Ice")
    assert page.locator("[aria-label='About Tethys'] img").evaluate(
        "img => img.decode().then(() => true)"
    )
    button(page, "Close").click()

    # The burn is 2 toward 000°, from the rim of the dial.
    drag_burn(page, 0, 1.3)
    expect(choices(page).first).to_have_text("Burn 2 toward 000°")
    moved = Drill(*[side["ships"] for side in sides], places=[moon]).fly(Lark=(0, 2))["Lark"]
    assert dist(moved.position, (-5, 2.5)) > 0.1  # Where it would be with no gravity.
    ghost = page.locator("[data-ghost]").first
    expect(said).to_contain_text("above Tethys")
    assert [*map(float, ghost.get_attribute("data-ghost").split(","))] == pytest.approx(
        moved.position
    )
    second = page.locator("[data-ghost]").nth(1).get_attribute("data-ghost")
    choices(page).first.click()
    settle(page)
    assert play_on(page, lambda asked: asked == "burn")
    expect(ghost).to_have_attribute("data-ghost", second)


def test_terrain_is_placed_and_sized_by_dragging(serve, visit):
    server = serve()
    page = editor(visit, server)

    def dragged(start, end):
        drag(page, start, end)
        idle(page)

    def places():
        with page.expect_download() as saved:
            button(page, "Save").click()
        return farway.parse(saved.value.path().read_bytes()).places

    for hull in ("Cutter", "Freighter"):
        in_library(page, hull).click()
        idle(page)
    dragged(middle(button(page, "Add nebula")), middle(band(page, 2)))
    dragged(middle(page.locator('[data-end="last"]')), middle(band(page, 4)))
    dragged(middle(page.locator(".terrain button")), middle(band(page, 8)))
    assert [(one.kind, one.zones) for one in places()] == [("nebula", (7, 9))]

    button(page, "Remove Nebula").click()
    page.get_by_role("button", name="Vector diagrams").click()
    expect(page.locator(".chart")).to_be_visible()
    x, y = middle(page.locator(".chart"))
    dragged(middle(button(page, "Add debris")), (x, y))
    centre, knob = middle(page.locator(".chart image")), middle(page.locator("[data-knob]"))
    dragged(knob, ((centre[0] + knob[0]) / 2, knob[1]))
    assert places()[0].radius == pytest.approx(2.5, abs=0.1)
    for _ in range(3):
        button(page, "Zoom out").click()
    dragged(middle(button(page, "Add gate")), (x + 300, y - 150))
    button(page, "Fit").click()
    expect(page.locator("[data-knob]").last).to_be_in_viewport()

    page.goto(f"{server.address}#tool=sketch")
    expect(label(page, "Ship 2")).to_be_visible()
    button(page, "Add moon").click()
    expect(label(page, "Moon")).to_contain_text("gravity 1")
    expect(page.locator(".chart path.course")).to_have_count(2)
    before = middle(page.locator("[data-knob]"))
    x, y = middle(page.locator(".chart image"))
    drag(page, (x, y), (x - 40, y - 90))
    assert middle(page.locator("[data-knob]")) == pytest.approx(
        (before[0] - 40, before[1] - 90), abs=3
    )


def test_any_ship_of_a_fleet_among_terrain_has_its_plots(serve, visit, tmp_path):
    (file := tmp_path / "fleets.yaml").write_text(json.dumps(fleets_by_a_moon("gm")))
    page = visit(serve(file).link)
    press(prompt(page).get_by_role("button", name="Crow 3"))
    expect(prompt(page)).to_contain_text("Crow 3: plot a burn")
    press(choices(page).filter(has_text="Intercept Lark"))
    expect(prompt(page)).not_to_contain_text("Crow 3")
