"""One GM at one screen, in range zones."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    FIGHTS,
    PHONE,
    all_orders,
    button,
    choices,
    every_roll,
    from_menu,
    hand_over,
    hurry,
    play_on,
    press,
    prompt,
    settle,
    topic,
)
from tests.table.server import EXAMPLES
from tests.table.sitting import duel

NAMES = ["Dr.Med.", "Зоя", "李", "No", "[pirate]", "<img src=x onerror=alert(1)>"]


def log(page):
    return page.get_by_role("complementary", name="Log").locator(".lines")


def piece(page, name):
    return page.get_by_role("main").get_by_role("button", name=name)


def card(page, name):
    return page.get_by_role("article", name=name, exact=True)


@pytest.fixture
def play(serve, visit, tmp_path):
    def start(scenario, device=DESKTOP):
        (tmp_path / "fight.json").write_text(json.dumps(scenario))
        page = visit(serve(tmp_path / "fight.json").link, device)
        hurry(page)
        return page

    return start


def to_the_actions(page):
    while (asked := topic(page)) != "action":
        press(button(page, re.compile("^Hold")) if asked == "move" else choices(page).first)


def test_an_example_is_played_from_the_start_page_to_its_end(serve, visit):
    title = "Run for the gate"
    page = visit(serve().link)
    page.evaluate("lastTap = -betweenTaps")  # A tap counts the instant that the page is there.
    button(page, re.compile(title)).click()
    page.evaluate("lastTap = 1e9")
    hurry(page)
    play_on(page)
    result = prompt(page).get_by_role("heading").inner_text()
    expect(log(page)).to_contain_text(result)
    assert "gm=" not in page.url
    page.get_by_role("link", name="Start page").first.click()
    expect(page.get_by_role("link", name=re.compile(f"^{title}"))).to_contain_text(result)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_weapon_lights_its_reach_and_a_tap_on_the_target_fires_it(play, device):
    fight = duel(second="rookie", fate=1, aspects=["Bold"], skills={"Shoot": 4, "Notice": 4})
    red = fight["sides"][1]["ships"]
    red[0] |= {"weapons": [], "skills": {"Pilot": 2}}
    red.append({**red[0], "name": "Rook", "zone": 9})
    fight["sides"][1]["goal"] = {"survive": 9}
    page = play(fight, device)
    to_the_actions(page)

    all_orders(page)
    press(button(page, re.compile("^Laser")))
    expect(page.locator(".band.lit")).to_have_count(5)
    expect(piece(page, "Rook")).to_contain_text("4 bands away")
    # Shoot +4 against Pilot +2 ties or better, and so hits, in 5,634 of 6,561 falls.
    expect(piece(page, "Crow")).to_contain_text("86%")
    press(piece(page, "Crow"))
    assert topic(page) == "invoke"
    press(choices(page).first)
    expect(page.locator(".effect.beam")).to_contain_text("Hit")
    expect(page.locator(".lines")).to_contain_text("Crow with its Laser, for 6 shifts")
    expect(piece(page, "Crow").locator(".marked").first).to_be_attached()
    expect(piece(page, "Crow").locator(".silhouette")).to_be_visible()
    expect(page.locator(".effect.beam")).to_have_count(0)


def test_names_show_as_typed(play):
    fight = duel(second="gm", aspects=NAMES, fate=3)
    ship = fight["sides"][0]["ships"][0]
    fight["sides"][0]["ships"] = [{**ship, "name": name} for name in NAMES]
    fight["title"] = NAMES[-1]
    page = play(fight)
    assert play_on(page, lambda asked: asked == "invoke")
    prompt(page).get_by_text("Another aspect").click()
    card(page, "No").get_by_role("button", name="No", exact=True).first.click()
    for name in NAMES:
        expect(page.get_by_role("main").get_by_text(name, exact=True)).to_be_visible()
        expect(card(page, name).get_by_text(name, exact=True).first).to_be_attached()
        expect(card(page, "No").locator(".tag").get_by_text(name, exact=True)).to_be_attached()
        expect(prompt(page)).to_contain_text(name)
    play_on(page, lambda asked: asked == "move")
    every_roll(page)
    for name in NAMES:
        expect(log(page).get_by_text(name, exact=True).first).to_be_attached()
    assert page.title().startswith(NAMES[-1])
    assert page.locator("img").count() == 0


def test_a_fight_is_played_by_keyboard_alone(serve, visit):
    page = visit(serve(FIGHTS / "zones.yaml").link)
    hurry(page)
    every_roll(page)
    page.reload()
    first = topic(page)
    page.keyboard.press("Enter")
    expect(log(page)).to_contain_text("Rolls for position")
    page.keyboard.press("Control+z")
    expect(log(page)).not_to_contain_text("Rolls for position")
    assert topic(page) == first
    page.keyboard.press("Control+Shift+z")
    expect(log(page)).to_contain_text("Rolls for position")
    for turn in range(500):
        if (asked := topic(page)) is None:
            break
        page.keyboard.press("1" if asked == "move" and turn % 2 else "Enter")
    expect(log(page)).to_contain_text("Victory")


def test_G5_the_gms_hand_is_logged_and_undone(serve, visit):
    page = visit(serve("gate-run").link)
    marigold = card(page, "Marigold")
    marigold.get_by_role("checkbox", name="Stress box 2").click()
    expect(marigold.get_by_role("checkbox", name="Stress box 2")).to_be_checked()

    marigold.get_by_role("button", name="Change Fate, Wei").click()
    page.keyboard.type("7\n")
    expect(marigold.get_by_role("button", name="Change Fate, Wei")).to_have_text("7")

    band = re.search(r"in band \d+", piece(page, "Marigold").text_content())[0]
    piece(page, "Marigold").locator(".glyph").drag_to(page.locator('[data-band="6"]'))
    expect(piece(page, "Marigold")).to_contain_text("in band 6")

    piece(page, "Marigold").click()
    marigold.get_by_text("The GM's hand").click()
    button(page, "Add a sister ship…").click()
    page.keyboard.type("Dandelion\n")
    expect(piece(page, "Dandelion")).to_be_visible()

    marigold.get_by_role("button", name="Smuggler's Hold").click()
    button(page, "Compel…").click()
    page.keyboard.type("Customs wants a look\n")
    expect(page.locator("[data-topic=compel]")).to_be_visible()

    press(button(page, "Menu"))
    button(page, "End it: a draw").click()
    assert topic(page) is None
    assert log(page).locator(".gm").count() >= 4
    for _ in range(6):
        button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    expect(log(page).locator(".gm")).to_have_count(0)
    expect(piece(page, "Marigold")).to_contain_text(band)


def test_real_dice_and_a_numbers_parts_and_rule(serve, visit):
    page = visit(serve(FIGHTS / "crew.yaml").link)
    hand_over(page, "Red", "gm")
    from_menu(page, lambda menu: menu.get_by_label("I roll real dice").check())
    button(page, "0").click()
    settle(page)
    button(page, "−3").click()
    play_on(page, lambda asked: asked == "move")
    every_roll(page)
    expect(log(page)).to_contain_text("Terrible (−2)")
    log(page).get_by_role("button", name="Great (+4)").click()
    expect(page.get_by_role("dialog").get_by_role("row", name="Pilot")).to_contain_text("+4")
    expect(page.get_by_role("dialog")).to_contain_text("Book.")


def test_a_suggestion_marks_a_button_and_gives_its_reason(serve, visit):
    page = visit(serve(FIGHTS / "zones.yaml").link)
    hurry(page)
    play_on(page, lambda asked: asked == "move")
    button(page, "Suggest").click()
    expect(prompt(page).get_by_role("status")).not_to_be_empty()
    expect(prompt(page).locator(".choice.primary")).to_have_count(1)


def test_a_faulty_file_lists_its_faults_and_opens_once_mended(serve, visit, tmp_path):
    page, file = visit(serve().link), tmp_path / "mine.yaml"
    sound = (EXAMPLES / "gate-run.yaml").read_bytes()
    file.write_bytes(sound.replace(b"armor:", b"armer:"))
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Line \d+\..*armor", re.S))
    button(page, "Close").click()
    file.write_bytes(sound)
    page.locator("input[type=file]").set_input_files(file)
    assert topic(page) == "position"
