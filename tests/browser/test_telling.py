"""The log that is read aloud, a big moment and the tale, on the page."""

from playwright.sync_api import expect

from farway.presentation.telling import told
from farway.saves import folder
from farway.saves.history import History
from tests.browser.pages import FIGHTS, PHONE, button, hurry, invitation, play_on, press
from tests.browser.test_zones import log


def test_a_fight_is_told_as_it_goes_and_its_tale_is_copied(serve, visit, monkeypatch, tmp_path):
    gm = visit(serve(FIGHTS / "zones.yaml").link)
    phone = visit(invitation(gm, watch=True), PHONE)
    expect(phone.get_by_role("main")).to_be_visible()
    hurry(gm)
    play_on(gm)
    moment = phone.locator(".big-moment")
    expect(moment).to_be_visible()
    expect(moment).to_have_css("pointer-events", "none")

    monkeypatch.setenv("FARWAY_HOME", str(tmp_path / "home"))
    chapters = History(folder.listing()[0].id).story(None).chapters
    aloud = [passage.text for chapter in chapters for passage in told(chapter.lines)]
    expect(log(gm).locator(".told")).to_have_text(aloud)
    expect(log(gm)).not_to_contain_text(" against ")
    press(log(gm).locator(".told", has_text="shift").last)
    expect(log(gm).locator(".working")).to_contain_text(" against ")

    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.get_by_text("Replay, report, next encounter").click()
    press(button(gm, "Report"))
    expect(gm.get_by_role("dialog")).to_contain_text("The turning point")
    press(button(gm, "Copy for chat"))
    expect(gm.get_by_role("alert")).to_contain_text("The tale is copied")
    assert "**The turning point**\nExchange" in gm.evaluate("navigator.clipboard.readText()")
