"""A GM, and players on their phones."""

import re
import time

import pytest
from playwright.sync_api import expect

from farway.systems import SYSTEMS
from tests.browser.pages import (
    FIGHTS,
    PHONE,
    button,
    choices,
    hurry,
    invitation,
    press,
    prompt,
    settle,
    start,
    take_seat,
    topic,
)

SEATS = [("Blue", "Ana"), ("Blue", "Bo"), ("Red", "Crow")]
KINDS = {
    "zones": {"position", "move", "action", "invoke", "defense", "absorb"},
    "vectors": {"burn", "action", "invoke", "defense", "absorb"},
    "chase": {"order", "split", "fire"},
}
ASKED = '[data-busy="false"] [data-topic]'


@pytest.mark.parametrize(
    "system",
    [pytest.param(name, marks=[pytest.mark.thorough] * (name != "vectors")) for name in SYSTEMS],
)
def test_three_phones_finish_a_fight_by_touch_reloading_at_each_kind_of_question(
    serve, visit, system
):
    gm = visit(serve(FIGHTS / f"{system}.yaml").link)
    hurry(gm)
    links = {side: invitation(gm, side) for side in ("Blue", "Red")}
    phones = [visit(links[side], PHONE) for side, _ in SEATS]
    for phone, (_, place) in zip(phones, SEATS, strict=True):
        take_seat(phone, place)
    expect(gm.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(3)

    reloaded, played, deadline = set(), set(), time.monotonic() + 240
    while not gm.locator("h2.result").count():
        assert time.monotonic() < deadline
        gm.wait_for_timeout(20)
        for phone in phones:
            if not phone.locator(ASKED).count():
                continue
            asked = topic(phone)
            if asked not in reloaded:
                reloaded.add(asked)
                before = prompt(phone).get_attribute("data-prompt")
                phone.reload()
                expect(prompt(phone)).to_have_attribute("data-prompt", before)
            assert phone.title().startswith("Your move!")
            assert phone.evaluate("document.documentElement.scrollWidth") == 390
            guns = choices(phone).filter(has_text=re.compile("^(Fire|Launch) (Dart|Laser)"))
            (guns if guns.count() else choices(phone)).first.tap()
            settle(phone)
            played.add(phone)
    result = gm.locator("h2.result").inner_text()
    for phone in phones:
        expect(phone.locator("h2.result")).to_have_text(result)
    assert len(played) == 3
    assert reloaded >= KINDS[system]


def test_the_gm_sees_who_is_awaited_and_answers_for_them(serve, visit):
    gm = visit(serve("gate-run").link)
    link = invitation(gm)
    phone, tv = visit(link, PHONE), visit(invitation(gm, watch=True))
    take_seat(phone, "Inés", "Sam")
    expect(prompt(gm)).to_contain_text("Waiting for Sam")
    expect(prompt(tv)).to_contain_text("Waiting for Sam")
    expect(choices(tv)).to_have_count(0)
    expect(button(phone, "Undo")).to_have_count(0)

    button(gm, "Answer for Sam").click()
    choices(gm).first.click()
    press(button(tv, "Show the rolls"))
    expect(tv.locator(".lines")).to_contain_text("Rolls for position")
    button(gm, "Undo").click()
    expect(phone.locator(".notice")).to_contain_text("taken back")

    phone.goto("about:blank")
    expect(gm.get_by_role("list", name="Players")).to_contain_text("Sam (away)")
    phone.goto(link)
    assert topic(phone) == "position"

    press(button(gm, "Invite"))
    button(gm, "Free the seat of Sam").click()
    expect(phone.get_by_role("heading", name="Take a seat")).to_be_visible()
    expect(phone.get_by_role("main")).to_contain_text("The GM has freed your seat.")
    button(gm, "Revoke this link").click()
    expect(phone.get_by_role("main")).to_contain_text("no longer opens the table")


def test_a_page_says_when_the_table_is_gone_and_is_back_in_its_seat_after_a_restart(serve, visit):
    server = serve("gate-run")
    gm = visit(server.link)
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "Marigold")
    start(gm)
    choices(phone).first.tap()
    expect(phone.locator(".lines")).to_contain_text("Exchange 1")
    settle(phone)
    server.kill()
    expect(phone.get_by_text("Cannot reach the table")).to_be_visible(timeout=5000)
    press(choices(phone).first)
    serve(port=server.port)
    expect(phone.locator(".notice")).to_contain_text("missed your last tap", timeout=20_000)
    for page in (gm, phone):
        expect(page.get_by_text("Cannot reach the table")).to_be_hidden(timeout=20_000)
    assert topic(phone) != "position"


def test_a_silent_network_is_noticed_within_five_seconds(serve, visit):
    page, silent = visit(serve("gate-run").link), []

    def relay(route):
        table = route.connect_to_server()
        table.on_message(lambda message: silent or route.send(message))

    page.route_web_socket("**/socket", relay)
    page.clock.install()
    page.reload()
    topic(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 0.5)
    silent.append(True)
    page.clock.run_for(5000)
    expect(page.get_by_text("Cannot reach the table")).to_be_visible()


def test_a_tool_says_so_when_its_connection_is_refused_or_dropped(serve, visit):
    refusing = [True]

    def refuse(request, page_end, _):
        if refused := refusing or request.get("type") == "Forecast":
            page_end.close()
        return refused

    page = visit((server := serve()).link, intercept=refuse)
    expect(page.get_by_text("The table cannot be reached")).to_be_visible()
    refusing.clear()
    page.goto(f"{server.address}#tool=forecast&example=duel")
    expect(page.get_by_role("alert").get_by_text("cannot be reached").first).to_be_visible()


def test_a_file_over_50_mb_is_refused_before_it_is_sent(serve, visit, tmp_path):
    with (video := tmp_path / "video.mp4").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    page = visit(serve().link)
    page.locator("input[type=file]").set_input_files(video)
    expect(page.locator(".notice")).to_have_text("video.mp4 is over the limit of 50 MB.")


def test_without_a_link_the_page_shows_nothing(serve, visit):
    server = serve("gate-run")
    page = visit(f"{server.address}#at={server.encounter}")
    expect(page.get_by_role("heading")).to_have_text("You need a link")
    page.goto(f"{server.address}#gm=guess&at={server.encounter}")
    expect(page.get_by_role("heading")).to_have_text("The table is closed to this page")
    page.goto(f"{server.address}#start")
    expect(page.get_by_text("This needs the GM's link")).to_be_visible()


def test_two_players_share_a_ship_and_each_reads_what_the_other_did(serve, visit):
    gm = visit(serve("run-for-home").link)
    hurry(gm)
    link = invitation(gm)
    ana = visit(link, PHONE)
    take_seat(ana, "Patient Margin", "Ana")
    bo = visit(link, PHONE)
    expect(bo.locator(".place")).to_contain_text("Share it with Ana")
    take_seat(bo, "Patient Margin", "Bo")
    assert topic(ana) == topic(bo) == "order"
    press(choices(ana).first)
    expect(bo.get_by_role("region", name="Since your last move")).to_contain_text("runs for Safety")
