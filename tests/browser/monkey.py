"""A GM and three phones who press, type and reload at random, and what must hold all the while."""

import json
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from time import monotonic

from playwright.sync_api import Error
from ruamel.yaml import YAML

from farway.table.live.requests import FAULT
from tests.browser.pages import PHONE
from tests.table.server import EXAMPLES

NOTES = "Zyzzyva"
_VEILED = _CLOCK, _ASPECT, _RESERVE = "Axolotl", "Pangolin", "Tuatara"
"""The first side may hear of these only if its log tells how they came to light."""
PATIENCE = 90
"""Seconds for which something that must come to hold may fail to, on a busy machine."""
_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")
_TYPED = [
    "", " ", "3", "2", "1", "-1", "0", "12", "999999", "1.5", "Kite", "Ana", "Zoë 🚀", "<b>x</b>",
    "a" * 300, "{target}", "@everyone", "Great", "none", "+0-+",
]  # fmt: skip
_KEYS = ["Control+z", "Control+z", "Control+y", "Escape", "Enter", "1", "2", "ArrowLeft", "Tab"]
_LIMITS = {
    # These keep both cores busy, or leave the browser.
    "spared": "forecast|check|tune|print|picture|image|download|export|back up|delete|copy",
    # The rest of the invitation reaches beyond this computer, or locks the monkey out.
    "inviting": "^(Close|Free the seat|Hand it|Give it back|Refuse)",
    "slow": "Ping|Cancel|Forecast|PlayOut|Tune|CheckSetting",
    "slip": 12,
}
_SHIPS = ("article:not(.open) .name", ".panel-tabs")
# Where to look for a control, with where else if there is none, and how often.
_AIMS = {
    (".choice.primary, .key, .extras .primary, .claims, .place",): 30,
    (".choice:not(.unusable)",): 12,
    ('[aria-label="Prompt"]',): 12,
    ("article.open", *_SHIPS): 8,
    (".ships, .panel-tabs",): 8,
    (".board",): 8,
    (".lines",): 4,
    (".topbar",): 5,
    ("body",): 5,
}
_GM_AIMS = _AIMS | {
    ("article.open details[open] button", "article.open summary", *_SHIPS): 12,
    ('[aria-label^="Change"]', *_SHIPS): 8,
    ('[aria-label^="Change Name"], [aria-label="Undo"]',): 8,
}


def secret_of(side):
    return f"Quokka{side}"


def with_secrets(example):
    """The text of an example, with words in it that are not for every seat."""
    keys = YAML(typ="safe").load((EXAMPLES / f"{example}.yaml").read_text("utf-8"))
    keys["notes"] = NOTES
    for number, side in enumerate(keys["sides"]):
        side["briefing"] = secret_of(number)
        for ship in side["ships"]:
            ship["notes"] = NOTES
    enemy = keys["sides"][1]["ships"]
    keys["clocks"] = [*keys.get("clocks", []), {"name": _CLOCK, "boxes": 40, "secret": True}]
    if keys["system"] != "chase":
        enemy[0]["aspects"] = [*enemy[0].get("aspects", []), {"name": _ASPECT, "secret": True}]
        where = {key: enemy[0][key] for key in ("zone", "position") if key in enemy[0]}
        enemy.append({"name": _RESERVE, "hull": "Corvette", "arrives": "cue"} | where)
    return json.dumps(keys)


class Monkey:
    """`phones` gives each one's side. `reached` counts what the monkey has done."""

    def __init__(self, gm, phones, seed):
        self.gm, self.phones, self.rng = gm, phones, Random(seed)
        self.pages = [gm, *phones]
        self.reached, self._moves, self._asked = Counter(), [], set()
        self._faults, self._heard, self._logged = [], defaultdict(set), defaultdict(set)
        for page in self.pages:
            forbidden = {FAULT: "The table met an internal error"}
            if page in phones:
                others = [secret_of(side) for side in range(4) if side != phones[page]]
                forbidden |= dict.fromkeys([NOTES, *others], "A phone was told a secret")
            orders = json.dumps(_LIMITS | {"forbidden": forbidden, "veiled": _VEILED})
            page.add_init_script(script := f"({_SCRIPT})({orders})")
            page.evaluate(script)
            page.set_default_timeout(PATIENCE * 1000)

    def play(self, rounds, moves, afterwards):
        """Rest after each round of moves, until the fight ends. The GM then roams the tools."""
        try:
            for _ in range(rounds):
                self._hand_back()
                for _ in range(moves):
                    self._move()
                if self._rest():
                    self.reached["fights ended"] += 1
                    break
            self._roam(afterwards)
        except (AssertionError, Error) as error:
            error.add_note("\n".join([*self._faults, "The last moves:", *self._moves[-25:]]))
            raise
        assert not self._faults, "\n".join(self._faults)

    def _move(self):
        """All who act together aim first, so that a press may land on a page that has changed."""
        rng = self.rng
        weights = [1 + 2 * (page in self._asked) + 2 * (page is self.gm) for page in self.pages]
        acting = dict.fromkeys(rng.choices(self.pages, weights, k=rng.choice([1, 2, 3])))
        for page, act in [(page, self._aim(page)) for page in acting]:
            self._moves.append(f"{self.pages.index(page)}: {act()}")
            self.reached["actions"] += 1
        for page in self.pages:
            self._listen(page)

    def _roam(self, moves):
        gm, fight = self.gm, _standing(self.gm)["desk"]["encounter"]
        pages = [f"tool=after&of={fight}&keep", f"tool=after&of={fight}", "tool=editor"]
        pages += ["tool=setting", "start"]
        for move in range(moves):
            if move % 50 == 0:
                gm.evaluate("to => location.hash = to", self.rng.choice(pages))
            control = self._find(gm, [self.rng.choice(["main", "main", "main", "body"])])
            self._moves.append(f"0: {control and self._work(gm, control)}")
            self.reached["actions"] += 1
            self._eventually(lambda: _assert_answered(_standing(gm)))
            self._listen(gm)
        for phone in self.phones:
            self._listen(phone)

    def _aim(self, page):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.006:
            return lambda: self._reload(page)
        if roll < 0.04:
            return lambda: page.keyboard.press(key := rng.choice(_KEYS)) or key
        if roll < 0.05 and page in self.phones:
            secret = secret_of(self.phones[page])
            return lambda: page.evaluate("text => paws.whisper(text)", secret) or "whisper"
        if roll < 0.08:
            return lambda: self._drag(page)
        aims = _GM_AIMS if page is self.gm else _AIMS
        control = self._find(page, *rng.choices(list(aims), aims.values()))
        return lambda: self._work(page, control) if control else "nothing"

    def _find(self, page, places):
        rolls = [self.rng.random() for _ in range(3)]
        return page.evaluate("aim => paws.aim(...aim)", [places, rolls]) or {}

    def _work(self, page, control):
        rng, did = self.rng, control["name"]
        self.reached[f"control {control['kind']}"] += 1
        if control.get("spot") and not control["typed"]:
            tap = (
                page.touchscreen.tap
                if page.viewport_size == PHONE["viewport"]
                else page.mouse.click
            )
            tap(*control["spot"])
            if rng.random() < 0.1:
                page.evaluate("gap => betweenTaps = gap", rng.choice([100, 1000]))
                tap(*control["spot"])
                page.evaluate("betweenTaps = 1000")
                self.reached["double taps"] += 1
                did += ", twice"
        if control.get("typed") or (did.startswith("Change") and page.evaluate("paws.typing()")):
            page.keyboard.insert_text(typed := rng.choice(_TYPED))
            page.keyboard.press(rng.choice(["Enter", "Enter", "Tab"]))
            self.reached["typed"] += 1
            did += f" ← {typed[:20]!r}"
        return did

    def _drag(self, page):
        (width, height), roll = page.viewport_size.values(), self.rng.random
        start, end = [(roll() * width, (0.1 + roll() / 2) * height) for _ in range(2)]
        start = self._find(page, [".board"]).get("spot") or start
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()
        self.reached["drags"] += 1
        return f"drag from {start} to {end}"

    def _listen(self, page):
        news = page.evaluate("paws.news()")
        for fault in news["faults"]:
            self._faults.append(f"Page {self.pages.index(page)}: {fault}, after {self._moves[-4:]}")
        self.reached.update(f"request {done}" for done in news["done"] if done != "Ping")
        self.reached.update(f"refused {refused}" for refused in news["refused"])
        self._heard[page].update(news["heard"])
        self._logged[page].update(news["logged"])
        (self._asked.add if news["asked"] else self._asked.discard)(page)

    def _reload(self, page):
        self._listen(page)
        page.reload()
        self._eventually(lambda: _assert_open(_standing(page)))
        self.reached["reloads"] += 1
        return "reload"

    def _eventually(self, check):
        """Give what `check` does, once it no longer fails."""
        began = monotonic()
        while True:
            try:
                return check()
            except AssertionError:
                if monotonic() - began > PATIENCE:
                    raise
                self.gm.wait_for_timeout(100)

    def _from_the_menu(self, act):
        """As the GM, and through the page's own handlers, whatever else is open."""
        self.gm.locator('.topbar [aria-label="Menu"]').dispatch_event("click")
        act(menu := self.gm.get_by_role("dialog", name="The table"))
        menu.get_by_label("Close").dispatch_event("click")

    def _hand_back(self):
        """Left to itself, the monkey soon gives every side to a captain."""

        def act(menu):
            for side in set(self.phones.values()):
                menu.locator("select").nth(side).select_option("players")

        self._from_the_menu(act)

    def _rest(self):
        """Let everything settle, and check every page. Gives whether the fight is over."""
        self._from_the_menu(lambda menu: menu.get_by_text("Instant").dispatch_event("click"))
        self._look_through(None)
        table = self._wait_for_a_person()
        self._eventually(self._check_who_is_asked)
        for page in self.rng.sample(self.pages, 2):
            if _standing(page)["seated"]:
                self._check_reload(page)
        self._eventually(self._check_who_is_asked)
        for phone, side in self.phones.items():
            if _standing(phone)["seated"]:
                self._look_through(side)
                self._eventually(lambda phone=phone: self._check_against_the_gm(phone))
        self._look_through(None)
        for page in self.pages:
            self._listen(page)
        self._check_what_was_heard()
        self.reached["rests"] += 1
        self.reached["furthest step"] = max(self.reached["furthest step"], table["desk"]["step"])
        return table["over"]

    def _wait_for_a_person(self):
        """The captains may take any time over the fight, so long as its steps go on."""

        def next_step(last):
            table = _standing(self.gm)
            desk, turns = table["desk"], table["turns"]
            assert not desk["trouble"], desk["trouble"]
            held = table["over"] or desk["paused"] or table["stepped_back"] or not table["started"]
            asked = any(not turn["thrown"] for turn in turns)
            at_rest = held or (asked and not desk["busy"])
            assert at_rest or desk["step"] != last, f"The fight waits on nobody: {turns} {desk}"
            return table, at_rest and desk["step"] == last

        last = None
        while True:
            table, at_rest = self._eventually(lambda last=last: next_step(last))
            if at_rest:
                return table
            last = table["desk"]["step"]
            self.gm.wait_for_timeout(150)

    def _check_who_is_asked(self):
        """Each open question is on the page of someone who has a button to answer it with."""
        seats = [_standing(page) for page in self.pages]
        away = any(not seat["seated"] for seat in seats)
        for turn in seats[0]["turns"]:
            holders = [seat for seat in seats if seat["seated"] and _is_asked(seat, turn["id"])]
            assert turn["thrown"] or holders or away, f"No page is asked {turn}"
            assert all(seat["answers"] or seat["placing"] for seat in holders), (
                f"No button for {turn}"
            )

    def _check_what_was_heard(self):
        """A reserve is no secret once it has come in, nor an aspect once a ship has gone over."""
        told = self._logged[self.gm]
        known = told & {_RESERVE}
        if self.reached["request Give ChangeSide"]:
            known.add(_ASPECT)
        for phone, side in self.phones.items():
            leaked = side == 0 and self._heard[phone] - (self._logged[phone] & told) - known
            assert not leaked, f"A phone was told of {leaked}, which has not come to light"

    def _check_reload(self, page):
        step, before = _standing(self.gm)["desk"]["step"], _shown(page)
        self._reload(page)
        after = _shown(page)
        if _standing(self.gm)["desk"]["step"] == step and _standing(page)["seated"]:
            _agree(before, after, f"A reload changed what page {self.pages.index(page)} shows")
            self.reached["reloads compared"] += 1

    def _check_against_the_gm(self, phone):
        _agree(_shown(self.gm), _shown(phone), "A phone does not show what the GM has for its side")
        self.reached["logs compared"] += 1

    def _look_through(self, side):
        eyes = self.gm.locator(".eyes button").nth(0 if side is None else side + 1)

        def look():
            if not (looking := eyes.get_attribute("aria-pressed") == "true"):
                eyes.dispatch_event("click")
            assert looking, "The GM cannot change eyes"

        self._eventually(look)


def _standing(page):
    return page.evaluate("paws.standing()")


def _shown(page):
    return page.evaluate("paws.shown()")


def _assert_open(standing):
    assert standing["seated"] or standing["choosing"], "A page does not come back after a reload"


def _assert_answered(standing):
    assert not standing["unanswered"], f"No reply to {standing['unanswered']}"


def _is_asked(seat, question):
    return any(t["id"] == question and t["mine"] and not t["thrown"] for t in seat["turns"])


def _agree(one, other, fault):
    """A page holds only the end of a long log."""
    if not all([one.pop("whole"), other.pop("whole")]):
        lines = min(len(one["log"]), len(other["log"]))
        one["log"], other["log"] = one["log"][::-1][:lines], other["log"][::-1][:lines]
    # A card shows more while it is open.
    shut = [pair for pair in zip(one["cards"], other["cards"], strict=False) if all(pair)]
    one["cards"], other["cards"] = [a for a, _ in shut], [b for _, b in shut]
    for part in one:
        assert one[part] == other[part], f"{fault}:\n{one[part]}\n{other[part]}"
