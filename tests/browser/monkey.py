"""A GM and three phones who press, type and reload at random, and what must hold all the while."""

import json
import re
from random import Random
from time import monotonic

from playwright.sync_api import Error
from ruamel.yaml import YAML

from farway.table.live.requests import FAULT
from tests.table.server import EXAMPLES

SECRET = "Zyzzyva"
_TYPED = [
    "", " ", "3", "-1", "0", "12", "999999", "1.5", "Kite", "Ana", "Zoë 🚀", "<b>x</b>", "a" * 300,
    "{target}", "@everyone", "Great", "none", "+0-+",
]  # fmt: skip
# These leave the table, reach beyond this computer, or keep both cores busy.
_SPARED = "invite|share|forecast|tune|print|picture|image|download|export|report|replay|next enc"
_CONTROLS = """([spared, roll, where]) => {
    const top = [...document.querySelectorAll("dialog[open]")].pop();
    const within = top ?? document.querySelector(where) ?? document.body;
    const kinds = "button, select, textarea, summary, [role=button], input:not([type=file])";
    const usable = [...within.querySelectorAll(kinds)].filter((it) => {
        const name = it.getAttribute("aria-label") ?? it.textContent;
        const open = !it.disabled && !it.readOnly && it.checkVisibility();
        return open && !new RegExp(spared, "i").test(name);
    });
    const it = usable[Math.floor(roll * usable.length)];
    if (!it) return null;
    it.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = it.getBoundingClientRect();
    const name = (it.getAttribute("aria-label") ?? it.textContent).trim().slice(0, 50);
    const typed = it.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
    const spot = [x + width / 2, y + height / 2];
    const covered = !it.contains(document.elementFromPoint(...spot));
    if (it.matches("select")) {
        const was = it.selectedIndex;
        it.selectedIndex = Math.floor(roll * 997) % Math.max(it.length, 1);
        if (it.selectedIndex !== was) it.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (typed) it.focus(), it.select();
    const pressed = !(it.matches("select") || typed || covered);
    return { name, typed, inDialog: !!top, spot: pressed ? spot : null };
}"""
_BUTTONS = """() => {
    const asked = document.querySelector("[data-busy=false] [data-prompt]");
    const names = [...(asked?.querySelectorAll(".choice strong") ?? [])];
    return [asked?.dataset.prompt, names.map((name) => name.textContent)];
}"""
_SHOWN = """() => ({
    moment: document.querySelector(".topbar .title")?.textContent,
    log: [...document.querySelectorAll(".log .told")].map((line) => line.textContent),
    folded: !document.querySelector(".log .fold[aria-expanded=true]"),
})"""
_BUSY = re.compile("in the air|to play…|other side")


def with_secrets(example):
    """The text of an example, with a word in it that only the GM may see."""
    keys = YAML(typ="safe").load((EXAMPLES / f"{example}.yaml").read_text("utf-8"))
    for holder in (keys, *[ship for side in keys["sides"] for ship in side["ships"]]):
        holder["notes"] = SECRET
    return json.dumps(keys)


class Monkey:
    def __init__(self, gm, phones, seed):
        self.gm, self.phones, self.rng = gm, phones, Random(seed)
        self.done = []

    def play(self, moves, between_rests=60):
        try:
            for move in range(1, moves + 1):
                self._move()
                if move % between_rests == 0 or move == moves:
                    self._rest()
        except (AssertionError, Error) as error:
            error.add_note("The last moves:\n" + "\n".join(self.done[-25:]))
            raise

    def _move(self):
        rng, pages = self.rng, [self.gm, *self.phones]
        acting = rng.sample(pages, rng.choice([1, 1, 2]))
        idle = [phone for phone in self.phones if phone not in acting]
        before = [phone.evaluate(_BUTTONS) for phone in idle]
        for page in acting:
            self.done.append(f"{pages.index(page)}: {self._act(page)}")
        for phone, (ask, names) in zip(idle, before, strict=True):
            now, shown = phone.evaluate(_BUTTONS)
            if ask and now == ask and sorted(names) == sorted(shown):
                assert names == shown, "Buttons moved while their question was open"
        for page in acting:
            self._check_text(page)

    def _act(self, page):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.01:
            page.reload()
            return "reload"
        if roll < 0.04:
            page.keyboard.press(key := rng.choice(["Control+z", "Escape", "Escape", "Enter"]))
            return key
        where = rng.choice(['[aria-label="Prompt"]', '[aria-label="Prompt"]', ".ships", "body"])
        if not (control := page.evaluate(_CONTROLS, [_SPARED, rng.random(), where])):
            return "nothing"
        if control["typed"]:
            page.keyboard.insert_text(typed := rng.choice(_TYPED))
            page.keyboard.press(rng.choice(["Enter", "Tab"]))
            return f"{control['name']} ← {typed[:20]!r}"
        for _ in range(rng.choice([1, 1, 1, 2]) if control["spot"] else 0):
            page.mouse.click(*control["spot"])
        if control["inDialog"] and rng.random() < 0.15:
            page.keyboard.press("Escape")
        return control["name"]

    def _check_text(self, page):
        text = page.evaluate("document.body.textContent")
        assert FAULT not in text, "The table met an internal error"
        assert page is self.gm or SECRET not in text, "A phone was told the GM's notes"

    def _rest(self):
        """Let everything settle, and compare what each page shows before and after a reload."""
        gm = self.gm
        gm.reload()
        gm.wait_for_selector('.table[data-busy="false"]')
        self._look_through(0)
        self._wait_for_a_person()
        seated = [phone for phone in self.phones if phone.locator(".table").count()]
        for phone in seated:
            self._check_text(phone)
            before = phone.evaluate(_SHOWN)
            phone.reload()
            phone.wait_for_selector(".table, .place")
            if phone.locator(".table").count() and not self._has_moved_on():
                _agree(before, phone.evaluate(_SHOWN), "A reload changed what a phone shows")
        for phone in seated[:1]:
            self._compare_with_the_gm(phone)

    def _wait_for_a_person(self):
        began, last = monotonic(), None
        while True:
            self._step = self.gm.locator(".table").get_attribute("data-step")
            line = self.gm.locator('[aria-label="Prompt"] h2').first.text_content()
            if self._step == last and not _BUSY.search(line):
                return
            began = began if self._step == last else monotonic()
            assert monotonic() - began < 30, f"The fight waits on nobody: {line}"
            last = self._step
            self.gm.wait_for_timeout(400)

    def _has_moved_on(self):
        return self.gm.locator(".table").get_attribute("data-step") != self._step

    def _compare_with_the_gm(self, phone):
        if not phone.locator(".table").count():
            return
        side = int(phone.locator(".table").get_attribute("data-seat"))
        self._look_through(side + 1)
        if not self._has_moved_on():
            shown = self.gm.evaluate(_SHOWN), phone.evaluate(_SHOWN)
            _agree(*shown, "A phone's log is not the one that the GM has for its side")
        self._look_through(0)

    def _look_through(self, eyes):
        """0 is the GM's own eyes, and each side's follow."""
        self.gm.locator(".eyes button").nth(eyes).dispatch_event("click")
        self.gm.wait_for_selector(f'.eyes button:nth-of-type({eyes + 1})[aria-pressed="true"]')


def _agree(one, other, fault):
    """A page holds only the end of a long log."""
    lines = min(len(one["log"]), len(other["log"]), 10)
    assert one["moment"] == other["moment"], fault
    if one["folded"] and other["folded"]:
        assert one["log"][::-1][:lines] == other["log"][::-1][:lines], fault
