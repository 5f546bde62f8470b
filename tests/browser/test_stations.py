"""A crew at their stations, and how many taps an exchange takes."""

import json
import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.pages import (
    FIGHTS,
    PHONE,
    all_orders,
    button,
    choices,
    from_menu,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    settle,
    take_seat,
    topic,
)
from tests.browser.test_access import faults
from tests.table.sitting import duel
from tests.table.test_stations import CREW

INVOKES = ("invoke", "style")
HOLD = re.compile("^Hold")
ASKED = '[data-busy="false"] [data-topic]'


def exchange(page):
    return int(re.search(r"(?i)exchange (\d+)", page.get_by_role("banner").inner_text())[1])


def test_a_gm_runs_five_in_six_taps_or_two_and_a_phone_needs_two_at_most(serve, visit):
    gm = visit(serve(FIGHTS / "crew.yaml").link)
    hurry(gm)
    press(button(gm, "Roll"))
    taps = Counter()
    while (asked := topic(gm)) and (now := exchange(gm)) < 3:
        taps[now] += asked not in INVOKES
        named = {("action", 2): "Same again", ("move", now): HOLD}.get((asked, now))
        press(button(gm, named) if named else choices(gm).first)
    assert taps == {1: 6, 2: 2}

    link = invitation(gm)
    ana, bo = visit(link, PHONE), visit(link, PHONE)
    rest = visit(link, PHONE)
    for phone, place in ((ana, "Ana"), (bo, "Bo"), (rest, "Kite")):
        take_seat(phone, place)
    play_on(ana, lambda asked: asked == "move")
    press(button(ana, HOLD))
    for phone in (ana, bo, rest):
        expect(phone.locator(".table:has([data-topic=action]) ~ .beacon")).to_be_visible()
    expect(prompt(rest).get_by_role("group")).to_have_count(3)
    expect(choices(bo).first).to_contain_text(re.compile(r"Laser.*\d+%", re.S))
    assert faults(bo) == faults(rest) == []
    press(button(gm, "Answer for Bo"))  # The GM has only its outline until now.
    expect(choices(gm).first).to_contain_text(re.compile(r"Laser.*\d+%", re.S))
    expect(prompt(gm)).to_contain_text("You are answering for Bo.")
    expect(button(gm, "Answer for Ana")).to_be_in_viewport(ratio=1)

    press(button(bo, re.compile("^Same again")))
    expect(prompt(bo)).to_contain_text(re.compile("Waiting for Ana.*Your order.*Laser", re.S))
    all_orders(ana)
    press(button(bo, "Take it back"))
    assert topic(bo) == "action"
    press(button(ana, "Back"))  # Her menu has stayed open.
    taps = Counter(Ana=1)
    while exchange(gm) == 3:
        for name, phone in (("Ana", ana), ("Bo", bo), ("Cy, Di and Ed", rest)):
            if phone.locator(ASKED).count() and exchange(phone) == 3:
                taps[name] += topic(phone) not in INVOKES
                press(choices(phone).first)
                settle(phone)
    assert taps == {"Ana": 2, "Bo": 1, "Cy, Di and Ed": 3}


def test_a_phone_shows_every_band_and_every_word_of_a_whole_crews_orders(serve, visit):
    gm = visit(serve("gate-run").link, PHONE)
    hurry(gm)
    play_on(gm, lambda asked: asked == "action")
    expect(gm.locator('[data-band="10"]')).to_be_in_viewport(ratio=0.9)
    expect(choices(gm).first).to_be_visible()
    clipped = "all => all.filter(one => one.scrollHeight > one.clientHeight).length"
    assert prompt(gm).locator(".choice").evaluate_all(clipped) == 0

    # The first of a menu is not yellow for being first.
    press(button(gm, "All orders for Wei"))
    press(button(gm, "Something else"))
    expect(button(gm, re.compile("^Create an advantage"))).not_to_have_class(re.compile("primary"))


def test_a_phone_shows_a_whole_map_over_a_whole_crews_orders(serve, visit):
    gm = visit(serve("three-moons").link, PHONE)
    hurry(gm)
    play_on(gm, lambda asked: asked == "action" and exchange(gm) == 3)  # The ships have spread out.
    expect(gm.get_by_role("group", name="Zones")).to_be_in_viewport(ratio=0.99)


def test_a_gunner_with_no_shot_sees_why_before_opening_a_menu(serve, visit, tmp_path):
    fight = duel(second="gm", crew=CREW, zone=3, sensors=5)
    (file := tmp_path / "fight.yaml").write_text(json.dumps(fight))
    gm, why = visit(serve(file).link), "No shot at Crow. 3 bands away: it reaches 2"
    while (asked := topic(gm)) != "action":
        press(button(gm, HOLD) if asked == "move" else choices(gm).first)
    expect(prompt(gm).get_by_role("group", name="Bo")).to_contain_text(why)
    bo = visit(invitation(gm, "Blue"), PHONE)
    take_seat(bo, "Bo")
    expect(prompt(bo).get_by_text(f"Laser {why}")).to_be_in_viewport()


def test_reopen_under_a_later_roll_says_that_it_is_for_the_one_before(serve, visit, tmp_path):
    fight = duel(second="gm", crew=CREW[:2], aspects=["Bold"])
    (file := tmp_path / "fight.yaml").write_text(json.dumps(fight))
    gm = visit(serve(file).link)
    while (asked := topic(gm)) != "action":
        press(button(gm, HOLD) if asked == "move" else choices(gm).first)
    for order in ("Jink", "Fire Laser"):
        press(button(gm, re.compile(f"^{order}")).first)
        settle(gm)
    expect(prompt(gm)).to_contain_text("Bo: invoke")
    press(button(gm, "Reopen the roll before"))
    expect(prompt(gm)).to_contain_text("Ana: invoke")


def test_a_crewmates_point_buys_a_second_invoke_and_the_damage_is_named(serve, visit, tmp_path):
    crew = [
        {"name": "Ana", "station": "pilot", "skills": {"Pilot": 12, "Notice": 4}, "fate": 1},
        {"name": "Bo", "station": "medic", "skills": {"Shoot": 2}, "fate": 1, "aspects": ["Keen"]},
    ]
    fight = duel(second="gm", crew=crew, aspects=["Bold", "Rusty"])
    fight["sides"][1]["ships"][0] |= {"fate": 0, "stress": 0}
    (file := tmp_path / "fight.yaml").write_text(json.dumps(fight))
    gm = visit(serve(file).link)
    hurry(gm)
    link = invitation(gm, "Blue")
    play_on(gm, lambda asked: asked == "move")
    while topic(gm) == "move":
        press(button(gm, HOLD))
    ana, bo = visit(link, PHONE), visit(link, PHONE)
    take_seat(ana, "Ana")
    take_seat(bo, "Bo")
    bo.get_by_label("Station of Bo").select_option("Gunner")
    expect(prompt(ana).get_by_label("Station of Ana")).to_contain_text("Gunner, swapping with Bo")
    for page in (gm, bo):
        from_menu(page, lambda menu: menu.get_by_label("I roll real dice").check())
    press(button(ana, "All orders"))
    press(button(ana, "Pass"))
    press(button(bo, re.compile("^Fire Laser")))
    press(button(bo, "−1"))
    press(button(gm, "0"))

    # A miss by 1. With Weapon 1, one invoke hits for 2, and two for 4.
    assert topic(bo) == "invoke"
    expect(bo.get_by_role("region", name="Roll")).to_contain_text("Rolled −1")
    bold, keen = (bo.get_by_role("checkbox", name=name) for name in ("Bold", "Keen"))
    expect(bo.get_by_role("checkbox", name="Rusty")).to_be_hidden()
    bold.check()
    expect(keen).to_be_disabled()
    expect(button(bo, re.compile("^Offer"))).to_have_count(0)
    expect(choices(ana)).to_have_count(0)
    place = button(bo, re.compile("^Accept")).bounding_box()
    press(button(ana, re.compile("^Offer a fate point")))
    expect(prompt(bo)).to_contain_text("Fate points: 2")
    assert button(bo, re.compile("^Accept")).bounding_box() == place
    expect(prompt(bo).get_by_text("Another aspect")).to_be_in_viewport(ratio=0.99)
    bold.check()
    keen.check()
    expect(prompt(bo)).to_contain_text(re.compile("Bold Ana’s fate point.*Keen A fate point", re.S))
    press(button(ana, re.compile("^Withdraw the fate point")))
    expect(keen).to_be_disabled()
    press(button(ana, re.compile("^Offer a fate point")))
    expect(keen).to_be_enabled()
    keen.check()
    assert faults(bo) == []
    press(button(bo, re.compile("^Invoke both.*hit for 4")))
    press(button(bo, "Hit for 4"))

    press(button(gm, re.compile("^Moderate")))
    assert topic(gm) == "consequence"
    gm.get_by_label("A name of your own").fill("Holed <b>twice</b>")
    expect(choices(gm)).to_have_text([re.compile("Holed <b>twice</b>.*−2 to ", re.S)] * 2)
    press(choices(gm).last)
    expect(gm.locator(".lines")).to_contain_text("Holed <b>twice</b>")
