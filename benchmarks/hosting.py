"""The site beside the installed program: `python -m benchmarks.hosting [start] [play]`.

Both are used through Chromium, on loopback. It needs nats-server, and FARWAY_SITE may name a site
that is already published.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from types import SimpleNamespace
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

from tests.browser import pages
from tests.browser.pages import hurry, press, topic
from tests.site import steps
from tests.site.stage import Broker, StaticHost, Tablet, publish
from tests.table.server import EXAMPLES, Server

STARTS, PHONES, IDLE_SECONDS = 5, 5, 20
# Notes when each update has been parsed.
CLOCK = """{
    const [parse, now] = [JSON.parse, () => performance.timeOrigin + performance.now()];
    window.updates = [];
    JSON.parse = (text) => {
        const message = parse(text);
        if (message?.type === "Update") updates.push(now());
        return message;
    };
    window.tap = (asked) => {
        const [choice, when] = [document.querySelector(asked), now()];
        choice?.click();
        return choice && when;
    };
}"""


@contextmanager
def stage() -> Iterator[Any]:
    with ExitStack() as stack:
        work = Path(stack.enter_context(TemporaryDirectory()))
        if not (site := os.environ.get("FARWAY_SITE")):
            publish(site := work / "site", check=True)
        playwright = stack.enter_context(sync_playwright())
        stack.callback((host := StaticHost(site, work / "www")).stop)
        tablet = stack.enter_context(closing(Tablet(playwright, work / "profile")))
        yield SimpleNamespace(work=work, host=host, tablet=tablet, playwright=playwright)


def gate_run(at: Any) -> Page:
    gm: Page = at.tablet.open(at.host.url)
    press(gm.get_by_role("button", name="Run for the gate"))
    topic(gm)
    return gm


def start(at: Any) -> None:
    began = perf_counter()
    gm = gate_run(at)
    first = perf_counter() - began
    steps.kept_offline(gm)
    paths, sizes = zip(*at.host.sent, strict=True)
    ready = next(number for number, path in enumerate(paths) if path.endswith("service.js"))
    print(f"First visit: {sum(sizes[:ready]) / 1e6:.2f} MB and {first:.1f} s to the first question")
    print(f"To work offline: {sum(sizes) / 1e6:.2f} MB in all")
    fight = gm.url
    gm.close()
    Server(at.work / "home", "play", EXAMPLES / "gate-run.yaml").kill()
    site, installed = [], []
    for _ in range(STARTS):
        began = perf_counter()
        with at.tablet.open(fight) as gm:
            topic(gm)
            site.append(perf_counter() - began)
        began = perf_counter()
        with Server(at.work / "home", "resume") as server, at.tablet.open(server.link) as gm:
            topic(gm)
            installed.append(perf_counter() - began)
    ours, theirs = median(site), median(installed)
    print(f"Later visits: {ours:.2f} s, {ours / theirs:.1f} times the installed {theirs:.2f} s")


def fight(name: str, gm: Page, phones: list[Page], traffic: list[int]) -> None:
    """Play to the end, timing each phone's tap that all six seats are told of."""
    seats, waits = [gm, *phones], []
    for seat in seats:
        seat.evaluate(CLOCK)
    hurry(gm)
    for seat in seats:  # Nothing is drawn, as six real seats do not share two cores.
        seat.evaluate("document.body.style.contentVisibility = 'hidden'")
    traffic.clear()
    quiet = "() => !(performance.timeOrigin + performance.now() - updates.at(-1) < 300)"
    began = perf_counter()
    while not steps.over(gm):
        for seat in seats:
            gm.wait_for_function(quiet, polling=100)
            if tapped := seat.evaluate("asked => tap(asked)", steps.ASKED):
                seat.wait_for_selector('.table[data-busy="false"]', state="attached")
                gm.wait_for_function(quiet, polling=100)
                told = [
                    s.evaluate("at => updates.find((when) => when > at)", tapped) for s in seats
                ]
                waits += [max(told) - tapped] if all(told) and seat is not gm else []
    played, messages, seconds = sum(traffic), len(traffic), perf_counter() - began
    gm.wait_for_timeout(IDLE_SECONDS * 1000)
    idle = (sum(traffic) - played) / IDLE_SECONDS
    often = (len(traffic) - messages) / IDLE_SECONDS
    count = steps.step_of(gm)
    print(f"{name}: {count} steps, {(played - idle * seconds) / count:,.0f} bytes and", end=" ")
    print(f"{(messages - often * seconds) / count:.1f} messages for each")
    print(f"  Idle: {idle:.0f} bytes and {often:.1f} messages a second")
    slow = quantiles(waits, n=20)[-1]
    print(
        f"  A tap to six seats: {median(waits):.0f} ms, 95% within {slow:.0f} ({len(waits)} taps)"
    )


def play(at: Any) -> None:
    traffic: list[int] = []

    def count(socket: Any) -> None:
        for way in ("framesent", "framereceived"):
            socket.on(way, lambda data: traffic.append(len(data)))

    @contextmanager
    def crew(link: str) -> Iterator[list[Page]]:
        def visit(url: str, device: dict[str, Any]) -> Page:
            phone: Page = browser.new_page(**device, reduced_motion="reduce")
            phone.add_init_script(pages.TAP_CLOCK)
            phone.on("websocket", count)
            phone.goto(url)
            return phone

        with closing(pages.launch(at.playwright)) as browser:
            yield [steps.seated(visit, link, n + 1, f"Player {n}") for n in range(PHONES)]

    with closing(Broker(at.work)) as broker, gate_run(at) as gm:
        with crew(steps.invitation(gm, broker.url)) as phones:
            process = psutil.Process(broker.process.pid)
            before = sum(process.cpu_times()[:2])
            fight("Site", gm, phones, traffic)
            each = (sum(process.cpu_times()[:2]) - before) / len(traffic)
        print(f"  The broker's processor time: {each * 1e6:.0f} µs a message")
    with (
        Server(at.work / "home", "play", EXAMPLES / "gate-run.yaml") as server,
        at.tablet.open(server.link) as gm,
        crew(pages.invitation(gm)) as phones,
    ):
        fight("Installed", gm, phones, traffic)


if __name__ == "__main__":
    for part in sys.argv[1:] or ("start", "play"):
        with stage() as made:
            {"start": start, "play": play}[part](made)
