"""Every control is whole and clear of the others, on small phones and on a laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    choices,
    hurry,
    invitation,
    play_on,
    press,
    settle,
    take_seat,
)
from tests.browser.test_plotting import phone
from tests.table.server import EXAMPLES

LAPTOP = {"viewport": {"width": 1280, "height": 640}}
SCREENS = phone(390, 720), phone(740, 360), LAPTOP

# Lists may scroll. So may a phone's prompt and board, if the likely choice is in sight.
MISFITS = """() => {
  const lists = "aside *, [aria-label=Roll], .order";
  const mayScroll = innerWidth < 1000 ? `${lists}, .dock > *, .board *` : lists;
  const name = (one) => `"${(one.ariaLabel ?? one.innerText).replace(/\\s+/g, " ").slice(0, 40)}"`;
  const shared = (a, b) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const size = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
    return new DOMRect(x, y, ...size.map((n) => Math.max(n, 0)));
  };
  const drawn = (all) => [...all].filter((one) =>
    one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen"));
  const [found, seen] = [[], []];
  const controls = ".table :is(button, a, select, input, summary, label, .piece .name), .chase li";
  for (const control of drawn(document.querySelectorAll(controls))) {
    let box = control.getBoundingClientRect();
    for (let outer = control; (outer = outer.parentElement); ) {
      const { overflowY } = getComputedStyle(outer);
      if (overflowY === "visible") continue;
      const left = shared(box, outer.getBoundingClientRect());
      const scrolls = outer.matches(mayScroll) && getComputedStyle(outer).overflow.includes("auto");
      const likely = control === document.querySelector(".choice.primary");
      const cut = Math.max(box.width - left.width, box.height - left.height) > 2;
      if (cut && (likely || !scrolls)) found.push(`${name(control)} is cut off`);
      box = left;
      if (!(box.width * box.height)) break;
    }
    if (box.width < 3 || box.height < 3 || control.matches("li")) continue;
    for (const [other, its] of seen) {
      const { width, height } = shared(box, its);
      if (width > 4 && height > 4 && !other.contains(control))
        found.push(`${name(control)} overlaps ${name(other)}`);
    }
    seen.push([control, box]);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const inert = getComputedStyle(control).pointerEvents === "none" || control.matches(".number");
    // The sign that a box scrolls may lie on the middle of a control, if an end of it is clear.
    const whole = control.closest("label") ?? control;
    const { left, right } = whole.getBoundingClientRect();
    const clear = (x) => whole.contains(document.elementFromPoint(x, box.y + box.height / 2));
    if (top?.matches("[data-more]") && [left + 12, right - 12].some(clear)) continue;
    if (!inert && !control.contains(top)) found.push(`${name(control)} is covered`);
  }
  for (const words of drawn(document.querySelectorAll("[aria-label=Prompt] *:not(select)"))) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = words;
    const over = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight);
    if (over > 2 && getComputedStyle(words).overflowX === "hidden")
      found.push(`The words of ${name(words)} are cut off`);
  }
  return found;
}"""


# The page does its own waiting, as Playwright's polls would take half of this file's time.
ONCE_DRAWN = """async () => {
  async function until(done, most, pause) {
    for (const end = Date.now() + most; !done() && Date.now() < end; )
      await new Promise((go) => setTimeout(go, pause));
  }
  const misfits = MISFITS;
  const asked = () => document.querySelector('[data-busy="false"] :is([data-topic], h2.result)');
  await until(asked, 20000, 10);
  // The chart learns its size in one frame, and its labels learn theirs in the next.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  let found;
  await until(() => !(found = misfits()).length, 2000, 100);
  const { topic } = asked().dataset;
  const moment = document.querySelector("header .caption").textContent;
  const faults = found.map((fault) => `${topic}, ${innerWidth}x${innerHeight}: ${fault}`);
  const round = topic ? Number(/\\d+|$/.exec(moment)[0]) : null;
  const rolled = !!document.querySelector("[aria-label=Roll]");
  return { faults, round, kind: `${round} ${topic} ${rolled}` };
}""".replace("MISFITS", MISFITS)


def misfits(page):
    """What is wrong once the page has drawn its question."""
    return page.evaluate(ONCE_DRAWN)["faults"]


def round_of(page):
    return int(re.search(r"\d+|$", page.locator("header .caption").first.inner_text())[0] or 0)


USUAL = ["duel", "gate-run", "toll-road"]
OTHERS = sorted({file.stem for file in EXAMPLES.glob("*.yaml")} - set(USUAL))


@pytest.mark.parametrize("examples", [USUAL, pytest.param(OTHERS, marks=pytest.mark.thorough)])
def test_no_control_is_clipped_or_overlaps_in_any_examples_first_two_exchanges(
    serve, visit, examples
):
    """An upright phone is checked at every question, and the other screens at each kind of one.

    One page stands for all three, since drawing each step is most of what this test costs.
    """
    server, found = serve(), []
    page = visit(server.link, LAPTOP)
    page.add_style_tag(content="body { opacity: 0 }")  # It is laid out, but costs no painting.
    devtools = page.context.new_cdp_session(page)
    upright, *others = SCREENS

    def turn_into(screen):
        touch = screen.get("has_touch", False)
        devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        page.set_viewport_size(screen["viewport"])
        assert page.evaluate("matchMedia('(pointer: coarse)').matches") == touch

    turn_into(upright)
    for example in examples:
        encounter = server.call("StartEncounter", subject={"example": example}, seed=1)
        page.evaluate("to => location.hash = to", f"at={encounter}")
        page.wait_for_selector('.table[data-step="0"]')
        hurry(page)
        kinds = set()
        while (seen := page.evaluate(ONCE_DRAWN))["round"] in (0, 1, 2):
            faults = seen["faults"]
            if seen["kind"] not in kinds:
                kinds.add(seen["kind"])
                for screen in others:
                    turn_into(screen)
                    faults += misfits(page)
                turn_into(upright)
            found += [f"{example}, {fault}" for fault in faults]
            choices(page).first.dispatch_event("click")
        assert kinds, f"{example} asked nothing"
    assert not found, "\n".join(dict.fromkeys(found))


def test_a_players_own_orders_fit_and_a_silent_phone_shows_that_it_is_their_move(serve, visit):
    gm = visit(serve("gate-run").link)
    hurry(gm)
    play_on(gm, lambda asked: asked == "action")
    link, pages = invitation(gm), []
    for screen, name in zip(SCREENS, ("Odile", "Inés", "Tomasz"), strict=True):
        take_seat(page := visit(link, screen), name)
        pages.append(page)
    for page in pages:
        expect(button(page, "All orders")).to_be_visible()
        expect(page.get_by_text("Your move", exact=True)).to_be_in_viewport(ratio=1)
        assert misfits(page) == []
    upright = pages[0]
    for motion, moving in (("reduce", 0), ("no-preference", 1)):
        upright.emulate_media(reduced_motion=motion)
        assert upright.locator(".beacon").evaluate("one => one.getAnimations().length") == moving
    while upright.locator("[data-topic=action]").count():
        choices(upright).first.click()
        settle(upright)
    expect(upright.locator(".beacon")).to_have_count(0)
    expect(upright.get_by_text("Your move", exact=True)).to_have_count(0)


def test_the_guide_covers_no_ship_and_the_editors_form_has_room(serve, visit):
    page = visit(serve().link, LAPTOP)
    press(button(page, "Show me how"))
    hurry(page)
    play_on(page, lambda asked: asked == "action")
    for screen in SCREENS:
        page.set_viewport_size(screen["viewport"])
        expect(page.locator(".guide b")).to_be_in_viewport(ratio=1)
        assert misfits(page) == []
    page.evaluate("location.hash = 'tool=editor'")
    assert page.get_by_role("region", name="Details").bounding_box()["height"] > 360


def test_each_kind_of_misfit_is_found(serve, visit):
    page = visit(serve("run-for-home").link, LAPTOP)
    hurry(page)
    play_on(page, lambda asked: asked == "order")
    for said, style in {
        '" is cut off': ".dock { max-height: 4rem !important; min-height: 0 !important }",
        "overlaps": ".choice + .choice { margin-left: -3rem }",
        "is covered": ".dock::after { content: ''; position: absolute; inset: 0 }",
        "The words of": ".choice strong { width: 1rem; overflow: hidden; white-space: nowrap }",
    }.items():
        sheet = page.add_style_tag(content=style)
        assert any(said in fault for fault in page.evaluate(MISFITS)), said
        sheet.evaluate("sheet => sheet.remove()")


def test_a_chases_log_follows_play_after_the_rolls_are_shown(serve, visit):
    page = visit(serve("wolf-pack").link, LAPTOP)
    hurry(page)
    play_on(page, lambda _: round_of(page) == 2)
    press(button(page, "Show the rolls").first)
    play_on(page, lambda _: round_of(page) == 3)
    expect(page.locator(".line.heading").last).to_be_in_viewport()
