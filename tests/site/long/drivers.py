"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, through their own protocols."""

import json
import os
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx2
import psutil
from websockets.sync.client import connect

from tests.forecast.processes import until
from tests.site.stage import listens
from tests.table.server import free_port

_SPOT = """(() => {{
    const found = [...document.querySelectorAll({0})].find((e) => e.textContent.includes({1}));
    found?.scrollIntoView({{ block: "center" }});
    const box = found?.getBoundingClientRect();
    return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}})()"""


class Page:
    """`goto(url)`, `script(text)` and `act(actions)` come from a protocol."""

    def __init__(self, goto, script, act):
        self.goto, self._script, self._act = goto, script, act

    def evaluate(self, expression):
        return json.loads(self._script(f"JSON.stringify(({expression}) ?? null)"))

    def spot(self, selector, text=""):
        return self.evaluate(_SPOT.format(json.dumps(selector), json.dumps(text)))

    def wait_for(self, selector, text=""):
        spot = until(lambda: self.spot(selector, text), 120)
        assert spot, f"No {selector} {text} in: {self.evaluate('document.body.innerText')}"
        return spot

    def tap(self, selector, text=""):
        """Tap it if it is there and has kept still, as the page ignores a tap on anything new."""
        spot = self.spot(selector, text)
        time.sleep(0.6)
        if not spot or spot != self.spot(selector, text):
            return False
        steps = [{"type": "pointerMove", "x": int(spot[0]), "y": int(spot[1])}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act([{"type": "pointer", "id": "finger", "actions": steps}])
        return True

    def press(self, selector, text=""):
        self.wait_for(selector, text)
        assert until(lambda: self.tap(selector, text))


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
            process.terminate()


@contextmanager
def firefox(folder):
    """By WebDriver BiDi."""
    port, numbers = free_port(), count()
    flags = "--headless", "--profile", folder, f"--remote-debugging-port={port}"
    with _running("firefox-esr", *flags, env=os.environ | {"HOME": str(folder)}):
        assert until(lambda: listens(port))
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=90) as socket:

            def call(method, **params):
                socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                reply = json.loads(socket.recv(120))
                assert reply["type"] == "success", reply
                return reply["result"]

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.create", type="tab")["context"]}
            yield Page(
                lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                lambda text: call(
                    "script.evaluate", expression=text, target=tab, awaitPromise=False
                )["result"]["value"],
                lambda actions: call("input.performActions", actions=actions, **tab),
            )


@contextmanager
def webkit(folder):
    """By WebDriver, on a screen of its own."""
    port = free_port()
    with ExitStack() as stack:
        screen = stack.enter_context(_running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE))
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(folder)}
        own["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # With no graphics card, that is slow.
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=os.environ | own))
        assert until(lambda: listens(port))
        driver = stack.enter_context(httpx2.Client(trust_env=False, timeout=120))

        def call(path, **body):
            reply = driver.post(f"http://127.0.0.1:{port}/session{path}", json=body)
            assert reply.status_code == 200, reply.text
            return reply.json()["value"]

        session = "/" + call("", capabilities={})["sessionId"]
        yield Page(
            lambda url: call(f"{session}/url", url=url),
            lambda text: call(f"{session}/execute/sync", script=f"return {text}", args=[]),
            lambda actions: call(f"{session}/actions", actions=actions),
        )
