"""Nothing moves under a finger, and nothing that one player does upsets another."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    FIGHTS,
    PHONE,
    button,
    from_menu,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    take_seat,
    topic,
)
from tests.browser.test_taps import hit_crow, middle, step
from tests.table.sitting import duel


@pytest.fixture
def crew(serve, visit):
    """The GM, and a way to seat a phone, while a crew of five choose their orders."""
    gm = visit(serve(FIGHTS / "crew.yaml").link)
    hurry(gm)
    play_on(gm, lambda asked: asked == "action")
    link = invitation(gm)

    def seat(place):
        take_seat(phone := visit(link, PHONE), place)
        assert topic(phone) == "action"
        return phone

    return gm, seat


def test_orders_keep_their_places_through_a_rename_and_when_a_crewmate_takes_one(crew):
    gm, seat = crew
    rest, bo = seat("Kite"), seat("Bo")
    names = prompt(bo).locator(".choice strong")
    expect(names.first).to_have_text("Fire Laser at Crow")
    press(gm.get_by_role("article", name="Crow").get_by_role("button", name="Crow").first)
    press(button(gm, "Edit its sheet…"))
    gm.get_by_label("Name", exact=True).fill("$& Rook")
    press(button(gm, "Save"))
    expect(names.first).to_have_text("Fire Laser at $& Rook")
    before = names.all_inner_texts()
    press(button(rest, "All orders for Ana"))
    press(button(rest, re.compile("^Laser")))
    taken = prompt(bo).locator(".choice").first
    expect(taken).to_contain_text("Ana is seeing to that")
    assert names.all_inner_texts() == before
    taken.tap(force=True)
    assert topic(bo) == "action"


def test_orders_stay_where_they_are_when_the_gm_goes_back_and_on(crew):
    gm, seat = crew
    bo = seat("Bo")
    order, gone_back = prompt(bo).locator(".choice").first, prompt(bo).get_by_text("gone back")
    press(box := gm.get_by_role("article", name="Kite").get_by_label("Stress box 1"))
    press(button(gm, "Undo"))
    expect(gone_back).to_be_visible()
    place = order.bounding_box()
    press(box)
    expect(gone_back).to_have_count(0)
    assert order.bounding_box() == place


def test_a_crews_orders_stay_where_they_are_as_each_is_given(crew):
    page = crew[1]("Kite")
    members = prompt(page).locator(".member").all()
    places = [member.bounding_box() for member in members]
    for member in members[:-1]:
        press(member.locator(".choice.primary"))
        expect(member.locator(".given")).to_be_visible()
        assert [member.bounding_box() for member in members] == places


def test_a_menu_stays_open_when_someone_in_the_same_seat_takes_an_order_back(crew):
    _, seat = crew
    first, second = seat("Kite"), seat("Kite")
    for name in ("Ana", "Bo"):
        press(prompt(first).get_by_role("group", name=name).locator(".choice").first)
        expect(button(second, f"All orders for {name}")).to_have_count(0)
    press(button(second, "Suggest"))  # It opens the menu of the question in hand, and picks none.
    heading = prompt(second).get_by_role("heading")
    expect(heading).to_contain_text(": give an order")
    asked = heading.inner_text()
    press(button(first, "Take it back"))
    expect(button(first, "All orders for Bo")).to_be_visible()
    expect(button(second, "Back")).to_be_visible()
    expect(heading).to_have_text(asked)


def test_a_crewmate_is_asked_before_their_station_is_taken(crew):
    gm, seat = crew
    ana, bo = seat("Ana"), seat("Bo")
    ana.get_by_label("Station of Ana").select_option("Gunner, swapping with Bo")
    expect(gm.get_by_text("Ana proposes: Ana takes the gunner’s station.")).to_be_visible()
    press(button(bo, "Refuse"))
    expect(ana.get_by_text("Bo says no.")).to_be_visible()
    ana.get_by_label("Station of Ana").select_option("Gunner, swapping with Bo")
    press(button(bo, "Agree"))
    expect(gm.locator(".lines")).to_contain_text("That was Ana’s call, with the consent of Bo.")


@pytest.fixture
def fight(serve, tmp_path):
    (file := tmp_path / "duel.yaml").write_text(json.dumps(duel("players", "gm")))
    return serve(file)


def test_a_tap_is_dropped_if_what_is_under_it_has_just_changed(fight, visit):
    page = visit(fight.link)
    hit_crow(page)
    box = page.get_by_role("article", name="Crow").get_by_label("Stress box 2")
    spot, clicked = middle(box), page.evaluate("performance.now()")
    page.mouse.click(*spot)
    expect(box).to_be_checked()
    absorbed = step(page)
    page.mouse.click(1, 300)  # So that the next is no double click.
    page.evaluate("at => lastTap = at + 420 - betweenTaps", clicked)
    page.mouse.click(*spot)

    # What has stayed as it was takes a tap as soon, and the box does once it has been seen.
    page.evaluate("lastTap -= betweenTaps")
    (pause := button(page, "Pause the captains")).click()
    expect(pause).to_have_attribute("aria-pressed", "true")
    assert step(page) == absorbed
    page.evaluate("lastTap = 1e9")
    box.click()
    expect(box).not_to_be_checked()


def test_the_gm_types_a_players_real_dice_and_undoes_from_the_next_empty_field(fight, visit):
    gm = visit(fight.link)
    take_seat(phone := visit(invitation(gm), PHONE), "Kite", "Sam")
    from_menu(phone, lambda menu: menu.get_by_label("I roll real dice").check())
    press(button(gm, "Answer for Sam"))
    expect(button(gm, "+2")).to_be_visible()
    from_menu(gm, lambda menu: menu.get_by_label("I roll real dice").check())
    gm.keyboard.type("++-+\n")
    expect(entered := button(gm, "Kite rolled +2: change")).to_be_visible()
    gm.get_by_placeholder("Or type it").focus()
    gm.keyboard.press("Control+z")
    expect(entered).to_have_count(0)


def test_typed_notes_outlast_esc_and_a_click_outside(fight, visit):
    gm = visit(fight.link)
    for name in ("Menu", "Keep notes…"):
        press(button(gm, name))
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    for name in ("Menu", "Keep notes…"):
        press(button(gm, name))
    notes = gm.get_by_role("dialog").get_by_role("textbox")
    notes.fill("The pilot is a spy")
    for _ in range(3):  # A browser lets a page refuse only one Esc, unless it takes the key.
        gm.keyboard.press("Escape")
    gm.mouse.click(5, 5)
    expect(gm.get_by_text("not saved yet")).to_be_visible()
    expect(notes).to_have_value("The pilot is a spy")
    press(button(gm, "Close"))
    expect(gm.get_by_role("dialog")).to_have_count(0)
