"""Maps, fortresses, squadrons and hangars, in the editor and at the table."""

from playwright.sync_api import expect

import farway
from tests.browser.pages import (
    PHONE,
    all_orders,
    button,
    choices,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    settle,
    take_seat,
)
from tests.browser.test_editor import band, editor, enter, idle, in_library, region, saved
from tests.browser.test_vectors import drag, middle
from tests.browser.test_zones import card, log, piece
from tests.table.pictured import png


def fill_in(page, offer, **blanks):
    """Take one of the GM's offers, and give the blanks whose labels start with these words."""
    press(page.get_by_role("button", name=offer))
    form = page.get_by_role("dialog")
    for label, value in blanks.items():
        blank = form.get_by_label(label).first
        is_pick = blank.evaluate("blank => blank.matches('select')")
        blank.select_option(label=value) if is_pick else blank.fill(value)
    press(form.get_by_role("button", name=offer))
    settle(page)


def test_Z11_a_map_and_a_fortress_are_made_by_hand_and_then_played(serve, visit, tmp_path):
    page = editor(visit, serve())

    def dragged(start, end):
        drag(page, middle(start), middle(end))
        idle(page)

    def on_the_board(name):
        return region(page, "Board").get_by_role("button", name=name).locator(".glyph")

    button(page, "Draw a map").click()
    expect(page.locator("[data-dot]")).to_have_count(3)
    x, y = middle(band(page, 2))
    page.mouse.dblclick(x, y + 170)
    expect(page.locator("[data-band]")).to_have_count(4)
    enter(region(page, "Details").get_by_label("Name", exact=True), "Reef")
    dragged(page.locator('[data-dot="4"]'), band(page, 3))
    dragged(page.locator('[data-dot="2"]'), band(page, 3))
    dragged(in_library(page, "Corvette"), band(page, 1))
    dragged(in_library(page, "Frigate"), band(page, 3))
    dragged(in_library(page, "Turret"), on_the_board("Frigate"))
    dragged(in_library(page, "Fighter"), on_the_board("Frigate"))
    dragged(button(page, "Add nebula"), band(page, 4))
    region(page, "Sides").get_by_label("Goal").first.select_option("Destroy Turret")
    image = {"name": "map.png", "mimeType": "image/png", "buffer": png("teal", (2000, 1000))}
    region(page, "Board").locator("[type=file]").set_input_files(image)
    expect(page.locator(".backdrop")).to_have_js_property("naturalWidth", 1600)
    battle = farway.load(saved(page, "Save", tmp_path)).battle()
    assert [zone.links for zone in battle.map] == [(2,), (1, 4), (4,), (2, 3)]
    assert [(s.zone, s.part_of, s.aboard) for s in battle.ships.values()] == [
        (1, "", ""), (3, "", ""), (3, "Frigate", ""), (3, "", "Frigate"),
    ]  # fmt: skip
    assert (battle.places[0].zones, battle.sides[0].goal.targets) == ((4,), ("Turret",))

    press(button(page, "Play"))
    hurry(page)
    expect(page.locator(".backdrop")).to_be_visible()
    assert play_on(page, lambda asked: asked == "move")
    press(button(page, "On the board: Move to Zone 2"))
    expect(piece(page, "Corvette")).to_contain_text("in Zone 2")
    settle(page)
    piece(page, "Frigate").locator(".glyph").drag_to(band(page, 1))
    expect(piece(page, "Turret")).to_contain_text("in Zone 1")
    expect(log(page)).to_contain_text("to Zone 1.")


def test_F19_a_part_is_tapped_as_a_target_and_the_gm_adds_to_a_fortress(serve, visit):
    gm = visit(serve("the-spire").link)
    hurry(gm)
    on_the_spire = gm.get_by_role("group", name="On Spire")
    expect(on_the_spire.get_by_role("article")).to_have_count(6)
    for hull in ("Turret", "Bomber"):
        press(button(gm, "Add a ship to Garrison"))
        press(gm.get_by_role("dialog").get_by_role("button", name=hull))
        gm.mouse.click(*middle(piece(gm, "Core vent").locator(".glyph")))
        expect(on_the_spire.get_by_role("article", name=hull)).to_be_visible()
    expect(piece(gm, "Spire")).to_contain_text("9 craft aboard")

    press(card(gm, "Picket flight").get_by_role("button", name="Picket flight").first)
    press(card(gm, "Picket flight").get_by_text("The GM's hand"))
    fill_in(gm, "What its captain wants", Goes="Anvil")
    expect(card(gm, "Picket flight")).to_contain_text("Anvil")
    press(button(gm, "Launch it"))
    flight = piece(gm, "Picket flight ×8")
    expect(flight.locator(".craft:not(.lost)")).to_have_count(8)
    press(card(gm, "Picket flight").get_by_role("button", name="Craft").first)
    gm.keyboard.press("ControlOrMeta+a")
    gm.keyboard.type("3\n")
    expect(piece(gm, "Picket flight ×3").locator(".craft.lost")).to_have_count(5)

    for name in ("Kestrel", "Shrike", "Anvil"):
        drag(gm, middle(piece(gm, name).last.locator(".glyph")), middle(band(gm, 6)))
        expect(piece(gm, name).last).to_contain_text("in band 6")
    assert play_on(gm, lambda asked: asked == "action")
    if button(gm, "All orders").count():
        all_orders(gm)
    press(choices(gm).filter(has_text="cannon").first)
    press(piece(gm, "Shield generator"))
    expect(gm.get_by_role("region", name="Roll")).to_contain_text("Shield generator")


def test_F21_a_pilot_in_the_hangar_launches_from_a_phone(serve, visit):
    gm = visit(serve("last-ferry").link)
    hurry(gm)
    assert play_on(gm, lambda asked: asked == "action")
    take_seat(phone := visit(invitation(gm), PHONE), "Red flight")
    while not choices(phone).count():
        press(choices(gm).first)
        settle(gm)
    expect(phone.locator('article[aria-label="Red flight"]')).to_contain_text("Delta-v")
    press(prompt(phone).get_by_role("button", name="Launch").first)
    expect(phone.get_by_role("main").get_by_role("button", name="Red flight ×4")).to_be_visible()

    press(button(gm, "Menu"))
    fill_in(gm, "Add work at a place", Name="Salvage", Where="Stranded tug")
    expect(log(gm)).to_contain_text("Salvage")
