import re

import pytest
from playwright.sync_api import expect

import farway
from tests.browser.pages import DESKTOP, PHONE, button, invitation, press, take_seat
from tests.forecast.processes import UNYIELDING
from tests.forecast.scenes import UNARMED, one_of_each_system
from tests.table.client import Client

HOSTILE = "<img src=x onerror=alert(1)>"
PATIENCE = 120_000


def finished(page):
    page.wait_for_selector('.forecast[data-running="false"] section', timeout=PATIENCE)


def watch_to_the_end(page):
    """Replay the first ending. Gives its title, and the last line of its log."""
    press(button(page, re.compile("^Watch a typical fight")).first)
    replay = page.get_by_role("dialog", name="A typical fight")
    lines = replay.get_by_role("log").locator("p")
    expect(replay.get_by_role("group", name="Board")).to_be_visible(timeout=PATIENCE)
    assert lines.count() == 1
    press(button(replay, "Step forward"))
    expect(lines).not_to_have_count(1)
    replay.get_by_label("Step", exact=True).press("End")
    told = (
        replay.get_by_role("heading", level=2).first.inner_text(),
        replay.locator("p.result").inner_text(),
    )
    press(button(replay, "Close the replay"))
    return told


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(name, marks=[pytest.mark.thorough] * (name != "duel"))
        for name in one_of_each_system()
    ],
)
def test_an_example_is_forecast_and_a_typical_fight_ends_as_its_title_says(serve, visit, example):
    page, scenario = visit(serve(prelude=UNYIELDING).link), farway.load(example)
    press(page.get_by_role("link", name=f"Forecast {scenario.title}"))
    page.wait_for_selector("text=/^[1-9][\\d,]* fights?/", timeout=PATIENCE)
    page.evaluate("document.querySelector('.forecast[data-running=true] header button')?.click()")
    finished(page)
    expect(page.get_by_text("The captains are flying")).to_have_count(0)
    for side in scenario.sides:
        expect(page.get_by_label(f"Who flies {side.name}")).to_have_value("veteran")
    assert page.locator("tbody tr").count() == len(scenario.battle().ships)
    title, result = watch_to_the_end(page)
    assert re.sub("the clock “.*”", "a clock", result) == f"{title}."


def test_a_file_is_tuned_with_the_slider_downloaded_and_played(serve, visit, tmp_path):
    text = UNARMED.replace("name: No", f"name: {HOSTILE}")
    text = text.replace("name: Hares", "name: Hares\n    control: rookie")
    (file := tmp_path / "hunt.yaml").write_text(text)
    page = visit(serve(prelude=UNYIELDING).link, PHONE)
    press(page.get_by_role("link", name="Forecast a fight"))
    page.wait_for_selector(".tool")
    page.locator("input[type=file]").set_input_files(file)
    finished(page)
    expect(page.locator("tbody")).to_contain_text(HOSTILE)
    page.get_by_role("slider", name="Chance to win").fill("90")
    page.get_by_role("article", name="The smallest change").wait_for(timeout=PATIENCE)
    page.evaluate("document.querySelector('.doing button')?.click()")
    offer = page.get_by_role("article", name="The smallest change")
    assert page.evaluate("[...document.querySelectorAll('main')].every(m => m.scrollWidth <= 390)")

    with page.expect_download() as download:
        press(button(offer, "Download"))
    assert download.value.suggested_filename == "hunt-tuned.yaml"
    tuned = download.value.path().read_bytes()
    assert tuned.startswith(b"# Comments must survive")
    # Five points, and room for the luck of an unseeded search.
    assert farway.chase_odds(farway.parse(tuned))["capture"] == pytest.approx(0.1, abs=0.08)

    press(button(offer, "Play this"))
    expect(page.get_by_role("heading", level=1)).to_have_text("hunt")


def test_only_the_gm_forecasts_from_the_present_position(serve, visit, tmp_path):
    (file := tmp_path / "hunt.yaml").write_text(UNARMED)
    gm = visit(serve(file, prelude=UNYIELDING).link, DESKTOP)
    player = visit(invitation(gm), PHONE)
    take_seat(player, "007")
    press(button(player, "Menu"))
    expect(button(player, "About")).to_be_visible()
    assert button(player, re.compile("Forecast")).count() == 0

    press(button(gm, "Forecast"))
    finished(gm)
    expect(gm.get_by_role("dialog")).to_contain_text(re.compile(r"more\s+turns"))
    title, result = watch_to_the_end(gm)
    assert result == f"{title}."
    expect(gm.get_by_role("dialog", name="Forecast from here")).to_be_visible()


def test_the_figures_and_the_fight_are_those_of_the_captain_that_is_named(serve, visit):
    slow = []
    server = serve()
    page = visit(server.link, intercept=lambda sent, *_: slow and sent.get("type") == "Forecast")
    page.evaluate("location.hash = 'tool=forecast&example=run-for-home'")
    chooser = page.get_by_label(re.compile("^Who flies")).last
    chooser.wait_for(timeout=PATIENCE)
    slow.append(True)
    chooser.select_option("rookie")
    expect(page.get_by_text(re.compile(r"\d%"))).to_have_count(0)
    slow.clear()
    page.reload()
    expect(chooser).to_have_value("rookie", timeout=PATIENCE)
    press(button(page, "Play it as it is"))
    page.wait_for_url(re.compile("at="))
    with Client(server, encounter=page.url.partition("at=")[2]) as gm:
        assert [side["control"] for side in gm.update["desk"]["sides"]] == ["players", "rookie"]
