"""docs/setting.md, followed step by step."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button, press, settle
from tests.browser.test_editor import enter, idle, in_library, region


def fill(within, label, text):
    enter(within.get_by_label(label, exact=True), text)
    idle(within.page)


def group(within, name):
    return within.get_by_role("group", name=name, exact=True)


def make_aether_sails(gm):
    press(gm.get_by_role("link", name="Make a setting", exact=True))
    fill(region(gm, "Tracks and hulls"), "Name", "Aether sails")
    tracks, dialog = group(gm, "Tracks"), gm.get_by_role("dialog")
    for name, look in (("Ward", "Shield"), ("Aether", "Power")):
        press(button(gm, "Add to tracks"))
        idle(gm)
        expect(tracks.get_by_label("Name")).to_have_value("New track")
        fill(tracks, "Name", name)
        tracks.get_by_label("Look").select_option(look)
        if name == "Ward":
            tracks.get_by_label("Takes hits before stress").check()
    fill(tracks, "Regains an exchange", "1")

    press(button(gm, "+ New order"))
    fill(dialog, "Name", "Mend the ward")
    fill(group(dialog, "Clears on its target"), "Ward", "2")
    fill(group(dialog, "Costs"), "Aether", "1")
    press(button(dialog, "Remove +edge to attacks"))
    idle(gm)
    expect(dialog.locator(".choice small")).to_have_text("Clears 2 Ward. Costs 1 Aether")
    press(button(dialog, "Done"))
    press(button(gm, re.compile("^Power to the guns")))
    fill(group(dialog, "Costs"), "Aether", "1")
    press(button(dialog, "Done"))

    gm.get_by_label("Add a hull").select_option("Corvette")
    press(button(gm, re.compile("^New corvette")))
    fill(group(gm, "Hulls"), "Name", "Sky galleon")
    press(button(gm, "Keep in my library"))
    expect(gm.get_by_role("alert")).to_contain_text("Aether sails is in your library")


def show_panel(gm, name):
    idle(gm)
    if button(gm, name).count():  # Only a small screen has tabs.
        press(button(gm, name))


def build_a_duel(gm):
    press(gm.get_by_role("link", name="Start page"))
    press(gm.get_by_role("link", name="Build an encounter", exact=True))
    button(gm, "Play").wait_for()
    show_panel(gm, "Details")
    gm.get_by_label("Setting", exact=True).select_option("Aether sails")
    show_panel(gm, "Library")
    for _ in range(2):
        press(in_library(gm, "Sky galleon"))
        idle(gm)


def test_a_setting_is_made_checked_and_played(serve, visit):
    gm = visit(serve().link)
    make_aether_sails(gm)
    press(button(gm, "Check it"))
    expect(region(gm, "Check").get_by_role("heading", name="Engineer")).to_be_visible(
        timeout=30_000
    )

    build_a_duel(gm)
    press(button(gm, "Play"))
    settle(gm)
    card = gm.get_by_role("article", name="Sky galleon", exact=True)
    press(card.get_by_role("checkbox", name="Ward box 1"))
    expect(group(card, "Ward: 1 of 4")).to_be_visible()
    expect(gm.locator('[data-piece="1"] [data-track="shield"] .lit')).to_have_count(1)

    press(button(gm, "Menu"))
    expect(button(gm, "Orders and tracks")).to_be_visible()
    with gm.expect_popup() as opened:
        press(gm.get_by_role("link", name="Player's sheet"))
    expect(opened.value.get_by_role("row", name="Mend the ward")).to_contain_text("Costs 1 Aether")
    expect(opened.value.get_by_role("row", name="Power to the guns")).to_contain_text("1 Aether")
