"""A published site on a plain static server, a real broker, and someone who listens at it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

import psutil
from paho.mqtt import client as mqtt

from tests.browser.pages import TAP_CLOCK, options
from tests.forecast.processes import until
from tests.table.server import free_port

ROOT = Path(__file__).parents[2]
PATH = "games/far way/"
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PATIENCE = 120_000
"""Python can take a long time to start on a busy machine."""


def publish(folder, *arguments, **more):
    command = [sys.executable, "-P", ROOT / "scripts/publish/folder.py", folder, *arguments]
    return subprocess.run(command, text=True, **more)


class _Files(SimpleHTTPRequestHandler):
    def copyfile(self, source, out):
        if "/python/" in self.path:
            self.server.gate.wait()
        self.server.sent.append((self.path, os.fstat(source.fileno()).st_size))
        with suppress(ConnectionError):
            super().copyfile(source, out)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """Python's own file server, with a copy of a site under a sub-path. It compresses nothing."""

    request_queue_size = 64

    def __init__(self, site, root):
        self.folder = shutil.copytree(site, root / PATH)
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.sent = []
        self.gate = threading.Event()
        """Python's files wait while it is clear."""
        self.gate.set()
        self.url = f"http://127.0.0.1:{self.server_port}/{PATH.replace(' ', '%20')}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def rewrite(self, pattern, old, new):
        [file] = self.folder.glob(pattern)
        text, count = re.subn(old, new, file.read_text("utf-8"), count=1)
        assert count
        file.write_text(text, "utf-8")


class Broker:
    """nats-server, set up as the manual says, but on loopback and without TLS."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        recipe = re.search(r"```nats\n(.*?)```", (ROOT / "docs/site.md").read_text("utf-8"), re.S)[
            1
        ]
        recipe = re.sub(r"tls \{.*?\}", "no_tls: true", recipe)
        recipe = recipe.replace("0.0.0.0:8443", f"127.0.0.1:{self.port}")
        recipe = re.sub(r":(4222|1883)\b", ":-1", recipe)
        (folder / "nats.conf").write_text(recipe)
        self.start()

    def start(self):
        command = ["nats-server", "-c", "nats.conf"]
        self.process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL)
        assert until(lambda: self.process.poll() or listens(self.port)) is True

    def close(self):
        self.process.kill()
        self.process.wait()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Listener:
    """Records all that Farway sends through a broker, and can say things there too."""

    def __init__(self, port):
        self.heard, subscribed = [], Queue()
        self.client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2, transport="websockets")
        self.client.reconnect_delay_set(1, 1)
        self.client.on_connect = lambda client, *_: client.subscribe("farway/#")
        self.client.on_subscribe = lambda *_: subscribed.put(True)
        self.client.on_message = lambda _, __, told: self.heard.append((told.topic, told.payload))
        self.client.connect_async("127.0.0.1", port)
        self.client.loop_start()
        subscribed.get(timeout=60)

    def say(self, messages):
        """Publish these, and wait until the broker has passed them all on."""
        for topic, data in [*messages, last := ("farway/done", os.urandom(8))]:
            self.client.publish(topic, data)
        assert until(lambda: last in self.heard)

    def close(self):
        self.client.disconnect()
        self.client.loop_stop()


class Tablet:
    """A GM's browser, with a profile on disk that outlives it."""

    def __init__(self, playwright, profile):
        self._playwright, self._profile = playwright, profile
        self.context, self.faults = None, []

    def open(self, url):
        if not self.context:
            self.context = self._playwright.chromium.launch_persistent_context(
                self._profile, **options(), **TABLET, reduced_motion="reduce"
            )
            self.context.add_init_script(TAP_CLOCK)
            self.context.set_default_timeout(PATIENCE)
            self.context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        page = self.context.new_page()
        page.goto(url)
        return page

    def kill(self):
        """End all of its processes at once, with no chance to write anything more."""
        flag = f"--user-data-dir={self._profile}"
        family = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if flag in process.cmdline():
                    family += [process, *process.children(recursive=True)]
        assert family
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self.close()

    def close(self):
        if self.context:
            self.context.close()
        self.context = None
