"""Every screen can be used without sight, without a pointer and without motion."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from farway.systems import SYSTEMS
from tests.browser.pages import (
    DESKTOP,
    FIGHTS,
    PHONE,
    all_orders,
    button,
    choices,
    hurry,
    invitation,
    play_on,
    press,
    topic,
)
from tests.forecast.processes import UNYIELDING
from tests.forecast.scenes import UNARMED

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
# Only colors differ between the themes, so the second one gets just the rules about color.
IN_BOTH_THEMES = """async () => {
  const root = document.documentElement, resultTypes = ["violations"];
  const flip = () => (root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light");
  const ink = () => getComputedStyle(document.body).color;
  const [first, before] = [await axe.run({ resultTypes }), ink()];
  flip();
  if (ink() === before) throw new Error("The theme did not change");
  const second = await axe.run({ resultTypes, runOnly: ["color-contrast", "link-in-text-block"] });
  flip();
  return [...first.violations, ...second.violations];
}"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in page.evaluate(IN_BOTH_THEMES)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.thorough), PHONE], ids=["desktop", "phone"]
)
def test_no_screen_has_a_serious_fault(serve, visit, device, tmp_path):
    link = serve(prelude=UNYIELDING).link
    page, found = visit(link, device), {}

    def check(screen, ready):
        ready.first.wait_for(timeout=60_000)
        found[screen] = faults(page)

    def go(to):
        page.evaluate("to => location.hash = to", to)

    check("start", button(page, "About"))
    press(button(page, re.compile("Convoy through")))
    hurry(page)
    check("zones, a roll", choices(page))
    play_on(page, lambda asked: asked == "action")
    check("zones, the best orders", choices(page))
    all_orders(page)
    press(choices(page).and_(page.locator("[aria-haspopup]")).first)
    press(page.get_by_role("main").get_by_role("button", name="Steadfast"))
    check("zones, an action", choices(page))
    for opener in ("Menu", "Invite the players"):
        press(button(page, opener))
        check(opener, page.get_by_role("dialog"))
    press(button(page, "Close"))
    guest = visit(invitation(page), device)
    guest.get_by_label("Your name").wait_for()
    found["lobby"] = faults(guest)
    guest.close()

    for title, asked in (("Duel at the terminator", "burn"), ("Run for home", "split")):
        go("start")
        press(button(page, re.compile(f"^{title}")))
        hurry(page)
        play_on(page, asked.__eq__)
        check(title, choices(page))

    for tool, ready in (
        ("after", button(page, "Step forward")),
        ("sketch", page.get_by_role("region", name="Reading")),
        ("chase", page.get_by_text("turns on average")),
        ("editor&example=gate-run", page.get_by_role("button", name="Marigold")),
    ):
        go(f"tool={tool}")
        check(tool, ready)

    (file := tmp_path / "hunt.yaml").write_text(UNARMED)
    go("start")
    press(page.get_by_role("link", name="Forecast a fight"))
    page.wait_for_selector(".tool")
    page.locator("input[type=file]").set_input_files(file)
    check("forecast", page.locator('.forecast[data-running="false"] section'))
    serious = [f"{screen}: {fault}" for screen, each in found.items() for fault in each]
    assert not serious, "\n".join(serious)


@pytest.mark.parametrize("system", [one for one in SYSTEMS if one != "zones"])
def test_a_fight_is_played_by_keyboard_alone(serve, visit, system):
    """Range zones have a longer test of their own."""
    page = visit(serve(FIGHTS / f"{system}.yaml").link)
    hurry(page)
    page.reload()
    for _ in range(300):
        if (asked := topic(page)) is None:
            break
        if asked == "burn":
            page.keyboard.press("ArrowUp")
        page.keyboard.press("Enter")
    assert topic(page) is None


def test_a_phone_announces_the_prompt_and_the_log_while_it_shows_the_board(serve, visit):
    phone = visit(serve("gate-run").link, PHONE)
    hurry(phone)
    expect(phone.locator("h2[aria-live=polite]")).to_contain_text("roll Pilot for position")
    play_on(phone, lambda asked: asked == "action")
    # Finding by role leaves out whatever is hidden from screen readers.
    expect(phone.get_by_role("log")).to_contain_text(re.compile("Marigold|Paid in Full"))


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_if_motion_is_unwanted(serve, visit, motion, moves):
    page = visit(serve("gate-run").link, motion=motion)
    topic(page)
    page.evaluate("""() => {
      window.moved = false;
      for (const start of ["animationstart", "transitionrun"])
        addEventListener(start, () => (window.moved = true));
    }""")
    press(choices(page).first)
    play_on(page, lambda asked: asked == "action")
    assert page.evaluate("moved") == moves


def test_the_about_box_has_the_notices_word_for_word(serve, visit):
    page = visit(serve().link)
    button(page, "About").click()
    paragraphs = re.split(r"\n\s*\n", (ROOT / "NOTICE").read_text(encoding="utf-8"))
    notices = [paragraph for paragraph in paragraphs if paragraph.startswith("This work")]
    assert len(notices) == 2
    for notice in notices:
        expect(page.get_by_role("dialog")).to_contain_text(notice)
