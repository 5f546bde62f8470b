"""A real server and a real Chromium. Build the page first: `npm --prefix web run build`."""

import json

import pytest

from tests.browser.pages import DESKTOP, TAP_CLOCK, launch
from tests.table.server import EXAMPLES, Server


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def serve(tmp_path):
    """`serve("gate-run")` or `serve(path)` plays a scenario; `serve()` opens the start page."""
    servers = []

    def start(scenario=None, seed=1, **more):
        file = EXAMPLES / f"{scenario}.yaml" if isinstance(scenario, str) else scenario
        arguments = ["play", *([file] if file else []), "--seed", seed]
        servers.append(Server(tmp_path / "home", *arguments, **more))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


def _relay(page_end, intercept):
    table_end = page_end.connect_to_server()
    page_end.on_message(
        lambda data: intercept(json.loads(data), page_end, table_end) or table_end.send(data)
    )


@pytest.fixture
def visit(browser, serve):
    """`visit(link, PHONE)` opens a page in a browser of its own. An error in it fails the test.

    `intercept(request, page_end, table_end)` keeps a request from the table by returning true.
    """
    contexts, faults = [], []

    def open_page(link, device=DESKTOP, motion="reduce", intercept=None):
        contexts.append(browser.new_context(**device, reduced_motion=motion))
        contexts[-1].add_init_script(TAP_CLOCK)
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        home = link.partition("#")[0]
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("dialog", lambda dialog: faults.append(f"A script opened {dialog.message!r}"))
        page.on("request", lambda sent: sent.url.startswith((home, "blob:")) or faults.append(sent))
        if intercept:
            page.route_web_socket("**/socket", lambda page_end: _relay(page_end, intercept))
        page.goto(link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
