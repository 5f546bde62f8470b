import json
import re
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

import farway
from tests.browser.pages import PHONE, button, hand_over, hurry, play_on, press, settle, topic
from tests.sheets.made import fari
from tests.table.server import EXAMPLES, Server

COUNT_PRESSES = "window.presses = 0; addEventListener('pointerdown', () => presses++, true)"


def idle(page):
    page.wait_for_selector('.editor[aria-busy="false"]')


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def editor(visit, server, *device):
    page = visit(server.link, *device)
    page.evaluate(COUNT_PRESSES)
    press(page.get_by_role("link", name="Build an encounter", exact=True))
    idle(page)
    return page


def drag(page, held, onto):
    held.hover()
    page.mouse.down()
    box = onto.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    idle(page)


def in_library(page, hull):
    return region(page, "Library").get_by_role("button", name=f"Add {hull}")


def band(page, number):
    return page.locator(f'[data-band="{number}"]')


def drop(page, name, text, onto=None):
    (onto or page.locator("body")).evaluate(
        """(target, [name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [name, text],
    )


def saved(page, name, folder):
    with page.expect_download() as started:
        press(button(page, name))
    started.value.save_as(path := folder / started.value.suggested_filename)
    return Path(path)


def enter(field, text):
    field.fill(text)
    field.press("Tab")
    idle(field.page)


def test_build_play_export_and_open_again(serve, visit, tmp_path):
    page = editor(visit, serve())
    for hull, zone in (("Cruiser", 5), ("Cutter", 6), ("Fighter", 7)):
        drag(page, in_library(page, hull), band(page, zone))
    drop(page, "ines.fari.json", json.dumps(fari()))
    expect(page.get_by_role("dialog")).to_contain_text("Born on Ceres")
    page.get_by_label("Skill for Engineering").select_option("Lore")
    expect(page.get_by_role("dialog")).to_contain_text("Engineering −1")
    press(button(page, "Add to the crew"))
    expect(region(page, "Details")).to_contain_text("Inés")
    expect(region(page, "Forecast")).to_contain_text("veteran against veteran", timeout=60_000)
    ships = farway.load(saved(page, "Save", tmp_path)).battle().ships
    assert [(one.side, one.zone) for one in ships.values()] == [(0, 5), (1, 6), (1, 7)]
    assert ships[1].crew[ships[1].pilot()].name == "Inés"
    press(button(page, "Play"))
    topic(page)
    assert page.evaluate("presses") < 25

    hurry(page)
    presses = count(1)
    play_on(page, until=lambda topic: next(presses) > 10)
    hand_over(page, "Heroes", "veteran")
    result = page.locator("h2.result").inner_text(timeout=60_000)
    press(page.get_by_role("link", name="Replay, report, next encounter"))
    page.get_by_label("Step", exact=True).press("End")
    expect(page.get_by_role("main")).to_contain_text(result)
    press(button(page, "Heroes"))
    press(button(page, "Report"))
    assert "as Heroes saw it" in saved(page, "Save as a web page", tmp_path).read_text("utf-8")
    press(button(page, "Close"))
    export = saved(page, "Export", tmp_path)
    press(button(page, "Next encounter"))
    expect(page.get_by_label("Title", exact=True)).to_have_value("New encounter, part 2")

    with Server(tmp_path / "another machine", "resume", export) as elsewhere:
        again = visit(elsewhere.link)
        expect(again.locator("h2.result")).to_have_text(result)
        again.goto(f"{elsewhere.address}#start")
        again.locator("input[type=file]").set_input_files(export)
        expect(again.locator("h2.result")).to_have_text(result)


def test_a_file_keeps_its_comments_through_faults_a_reload_and_a_switch(serve, visit, tmp_path):
    page = editor(visit, serve())
    drop(page, "mine.yaml", "# For Friday\n" + (EXAMPLES / "gate-run.yaml").read_text("utf-8"))
    goal = region(page, "Sides").get_by_label("Goal").first
    expect(goal).to_have_value("Reach Halden Gate")
    drag(page, region(page, "Board").locator('[data-piece="1"]'), band(page, 2))
    armor = page.get_by_label("Armor")
    enter(armor, "-4")
    expect(armor).to_have_accessible_description(re.compile("too low"))
    page.reload()
    press(button(page, "Play"))
    enter(armor, "2")
    press(button(page, "Vector diagrams"))
    idle(page)
    file = saved(page, "Save", tmp_path)
    assert file.read_text("utf-8").startswith("# For Friday\n")
    ship = farway.load(file).battle().ships[1]
    assert (ship.armor, ship.position) == (2, (10, 0))
    press(button(page, "Undo"))
    expect(button(page, "Range zones")).to_have_attribute("aria-pressed", "true")
    drop(page, "scene.json", '{"fariType": "scene"}')
    expect(page.get_by_role("alert")).to_contain_text("This seems to be a Fari scene")


def test_a_sheet_goes_to_the_ship_that_it_is_dropped_on(serve, visit):
    page = editor(visit, serve())
    for hull in ("Cruiser", "Cutter"):
        press(in_library(page, hull))
        idle(page)
    cutter, station = (
        region(page, "Board").locator('[data-piece="2"]'),
        page.get_by_role("dialog").get_by_label("Station"),
    )
    drop(page, "ines.fari.json", json.dumps(fari()), cutter)
    expect(page.get_by_role("dialog").locator("option:checked")).to_contain_text(
        ["Cutter", "Pilot"]
    )
    press(button(page, "Add to the crew"))
    expect(region(page, "Details")).to_contain_text("Inés")
    drop(page, "ines.fari.json", json.dumps(fari()), cutter)
    expect(station).to_have_value("gunner")
    station.select_option("medic")
    page.get_by_label("Skill for Engineering").select_option("Lore")
    expect(page.get_by_role("dialog")).to_contain_text("Engineering −1")
    expect(station).to_have_value("medic")


@pytest.mark.parametrize("system", ["Vectors", "Chase"])
def test_a_phone_builds_a_fight_and_keeps_a_ship(serve, visit, system):
    name = "<img src=x onerror=alert(1)>"
    page = editor(visit, serve(), PHONE)
    for step in (button(page, system), in_library(page, "Courier"), in_library(page, "Cutter")):
        press(step)
        idle(page)
    press(button(page, "Details"))
    enter(page.get_by_label("Ship's name"), name)
    press(button(page, "Keep in my library"))
    expect(page.get_by_role("alert")).to_contain_text("is in your library")
    press(button(page, "Keep in my library"))
    press(button(page, "Replace it"))
    press(button(page, "Library"))
    press(in_library(page, name))
    press(button(page, "Play"))
    settle(page)
    expect(page.get_by_role("main")).to_contain_text(f"{name} 2")


def test_what_an_aspect_fits_is_ticked_and_damage_names_a_system(serve, visit):
    page = editor(visit, serve())
    for hull in ("Cutter", "Corvette"):
        press(in_library(page, hull))
        idle(page)
    expect(page.get_by_label("Fate pool").last).to_have_value("1")
    press(page.get_by_role("group", name="Aspects").locator("button.name").first)
    for fit in ("Fly", "Board"):
        page.get_by_role("checkbox", name=fit).check()
        idle(page)
    expect(page.get_by_role("group", name="Aspects")).to_contain_text("fly, board")
    press(page.locator(".inspector > details > summary"))
    press(page.get_by_role("button", name="Add to damage"))
    idle(page)
    press(page.get_by_role("group", name="Damage").locator("button.name"))
    page.get_by_label("What it damages").select_option("drive")
    idle(page)
    expect(page.get_by_role("group", name="Damage")).to_contain_text("Mild, drive")


def test_the_form_takes_a_pair_of_boxes_and_opens_at_a_fault_or_a_new_entry(serve, visit, tmp_path):
    page = editor(visit, serve())
    drop(page, "boneyard.yaml", (EXAMPLES / "boneyard.yaml").read_text("utf-8"))
    press(region(page, "Details").get_by_role("button", name=re.compile("^Jump point")))
    first, last = (page.get_by_label(f"Or zones, {end}") for end in ("first", "last"))
    enter(first, "6")
    enter(last, "8")
    assert farway.load(saved(page, "Save", tmp_path)).places[1].zones == (6, 8)

    enter(last, "0")
    expect(first).to_have_value("6")
    for way in ("Show me", "Play"):
        press(region(page, "Sides").locator(".ship").first)
        expect(region(page, "Board")).to_contain_text(re.compile("Jump point.*too low"))
        press(button(page, way))
        expect(first).to_be_focused()
        expect(region(page, "Details").get_by_role("alert")).to_be_in_viewport()

    press(region(page, "Sides").locator(".ship").first)
    for name in ("New hand", "New hand 2"):
        press(button(page, "Add to crew"))
        expect(page.get_by_label("Name", exact=True)).to_have_value(name)
