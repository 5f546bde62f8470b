"""A whole evening at a site, and every tool."""

import json
import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.pages import button, hurry, play_on, press, settle, topic
from tests.browser.test_editor import drop, enter, idle, region, saved
from tests.forecast.scenes import UNARMED, one_of_each_system
from tests.sheets.made import fari
from tests.site.stage import TABLET
from tests.site.steps import (
    invitation,
    kept_offline,
    open_file,
    over,
    play_together,
    seated,
    step_of,
    take_a_step,
)


def forecast(gm):
    press(button(gm.get_by_role("navigation", name="Panels"), "Forecast"))
    expect(region(gm, "Forecast")).to_contain_text(re.compile(r"\d+%"))


def test_an_evening_with_three_phones_and_then_with_no_network(host, broker, tablet, visit, serve):
    gm = tablet.open(host.url)
    press(gm.get_by_role("link", name="Edit Run for the gate"))
    idle(gm)
    enter(gm.get_by_label("Title", exact=True), "Friday")
    press(button(region(gm, "Library"), "Mercenaries"))
    press(button(gm, "Add Fighter"))
    idle(gm)
    forecast(gm)
    press(button(gm, "Play"))
    link = invitation(gm, broker.url)
    phones = [seated(visit, link, n, name) for n, name in enumerate(["Sam", "Tia", "Uma"], 1)]
    hurry(gm)
    play_together([gm, *phones], lambda: step_of(gm) > 25)

    # Real dice hold a roll open, for the browser to be killed in.
    pilot = phones[0]
    press(button(pilot, "Menu"))
    pilot.get_by_label("I roll real dice").check()
    press(button(pilot, "Close"))
    play_together([gm, *phones], lambda: pilot.get_by_label("What you rolled").count() > 0)
    shown, fight, asked = step_of(gm), gm.url, topic(pilot)
    kept_offline(gm)
    tablet.kill()
    for phone in phones:
        expect(phone.get_by_text("The GM's tab is asleep or closed")).to_be_visible()
    gm = tablet.open(fight)
    for phone in phones:
        expect(phone.locator(".offline")).to_have_count(0)
    assert (step_of(gm), topic(pilot)) == (shown, asked)
    press(button(pilot, "Menu"))
    pilot.get_by_label("I roll real dice").uncheck()
    press(button(pilot, "Close"))

    with gm.expect_download(timeout=0):
        play_together([gm, *phones], lambda: all(map(over, [gm, *phones])))
    results = [gm.locator("h2.result").inner_text()]
    tablet.close()

    host.stop()
    broker.close()
    gm = tablet.open(host.url)
    press(gm.get_by_role("link", name="Build an encounter", exact=True))
    idle(gm)
    enter(gm.get_by_label("Title", exact=True), "Saturday")
    forecast(gm)
    press(button(gm, "Play"))
    hurry(gm)
    play_together([gm], lambda: step_of(gm) > 25)
    shown, again = step_of(gm), gm.url
    tablet.kill()
    gm = tablet.open(again)
    assert step_of(gm) >= shown
    with gm.expect_download(timeout=0) as backup:
        play_together([gm], lambda: over(gm))
    results.append(gm.locator("h2.result").inner_text())

    installed = visit(serve().link)
    open_file(installed, backup.value.path())
    expect(installed.locator(".notice")).to_contain_text("Restored 2 fights")
    for url, result in zip((fight, again), results, strict=True):
        installed.evaluate("hash => location.hash = hash", url.partition("#")[2])
        expect(installed.locator("h2.result")).to_have_text(result)


def test_every_system_and_tool_works_and_files_go_both_ways(host, tablet, serve, visit, tmp_path):
    server = serve("ambush")
    installed = visit(server.link.partition("&at=")[0])
    backup = saved(installed, "Back up everything", tmp_path)
    gm = tablet.open(host.url)
    open_file(gm, backup)
    expect(gm.locator(".notice")).to_contain_text("Restored 1 fight. Links that you sent")

    for example in one_of_each_system():
        gm.goto(f"{host.url}#tool=editor&example={example}")
        idle(gm)
        press(button(gm, "Play"))
        hurry(gm)
        presses = count(1)
        play_on(gm, until=lambda _, presses=presses: next(presses) > 6)

    gm.goto(f"{host.url}#tool=editor&example=duel")
    idle(gm)
    editing = visit(f"{server.link.partition('#')[0]}#gm={server.key}", TABLET)
    editing.evaluate("location.hash = 'tool=editor&example=duel'")
    idle(editing)
    for page in (gm, editing):
        press(button(page.get_by_role("navigation", name="Panels"), "Details"))
    # Each key's help comes from Python's source, most of which the site leaves out.
    expect(region(gm, "Details")).to_have_text(region(editing, "Details").text_content())
    drop(gm, "ines.fari.json", json.dumps(fari()))
    press(button(gm, "Add to the crew"))
    idle(gm)
    press(button(gm, "Play"))
    hurry(gm)
    press(button(gm, "Forecast"))
    gm.wait_for_selector("text=/^[1-9][\\d,]* fights?/")
    press(button(gm, "Close"))
    take_a_step(gm)
    press(button(gm, "Menu"))
    press(button(gm, "End it: a draw"))
    result = gm.locator("h2.result").inner_text()
    press(gm.get_by_role("link", name="Replay, report, next encounter"))
    press(button(gm, "Report"))
    assert result in saved(gm, "Save as a web page", tmp_path).read_text("utf-8")
    press(button(gm, "Close"))
    open_file(installed, saved(gm, "Export", tmp_path))
    expect(installed.locator("h2.result")).to_have_text(result)
    press(installed.get_by_role("link", name="Replay, report, next encounter"))
    gm.goto(f"{host.url}#start")
    open_file(gm, saved(installed, "Export", tmp_path))
    expect(gm.locator("h2.result")).to_have_text(result)

    gm.goto(f"{host.url}#at={server.encounter}")
    settle(gm)
    press(button(gm, "Menu"))
    press(button(gm, "End it: a draw"))
    press(gm.get_by_role("link", name="Keep the party"))
    press(button(gm, "Keep it"))
    installed.evaluate("location.hash = 'start'")
    open_file(installed, saved(gm, "Export", tmp_path))
    expect(installed.get_by_role("article", name="Cold Comfort")).to_be_visible()
    gm.goto(f"{host.url}#start")
    open_file(gm, saved(installed, "Export", tmp_path))
    expect(gm.get_by_role("article", name="Cold Comfort")).to_be_visible()

    (file := tmp_path / "hunt.yaml").write_text(UNARMED)
    gm.goto(f"{host.url}#tool=forecast")
    gm.wait_for_selector(".tool")
    open_file(gm, file)
    gm.wait_for_selector('.forecast[data-running="false"] section')
    gm.get_by_role("slider", name="Chance to win").fill("90")
    gm.get_by_role("article", name="The smallest change").wait_for()

    gm.reload()  # The first tool that needs numpy fetches it.
    gm.goto(f"{host.url}#tool=chase")
    expect(gm.get_by_role("main")).to_contain_text(re.compile(r"\d+%"))
