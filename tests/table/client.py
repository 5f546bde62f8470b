"""A page's WebSocket, without the page."""

import json
from base64 import b64encode
from contextlib import ExitStack

from websockets.sync.client import connect

from farway.table.live.connection import pieces
from tests.table.screens import screen_after


class Client:
    def __init__(self, server, key=None, encounter=None, **options):
        """With `encounter` "", it is a page of tools, which is told nothing until it asks."""
        self._open = ExitStack()
        self.socket = self._open.enter_context(
            connect(server.socket, proxy=None, max_size=None, close_timeout=0.1, **options)
        )
        self.update = self.screen = None
        self.log = []
        self._sent = 0
        hello = {"key": server.key if key is None else key}
        hello["encounter"] = server.encounter or "" if encounter is None else encounter
        self.socket.send(json.dumps(hello))
        self.first = None if encounter == "" else self.receive()

    def receive(self, timeout=20):
        parts = [self.socket.recv(timeout)]
        while parts[-1].startswith(b"+"):
            parts.append(self.socket.recv(timeout))
        message = json.loads(b"".join(part[1:] for part in parts) if parts[1:] else parts[0])
        if message["type"] == "Update":
            self.update, self.screen = message, screen_after(self.screen, message)
            if log := message["log"]:
                self.log = ([] if log["fresh"] else self.log) + log["entries"]
        return message

    def until(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def send(self, kind, /, **fields):
        """Gives the id that its replies will have. Bytes go in base 64."""
        self._sent += 1
        request = {"type": kind, "id": f"{id(self)} {self._sent}", **fields}
        text = json.dumps(request, default=lambda data: b64encode(data).decode())
        for piece in pieces(text.encode()):
            self.socket.send(piece)
        return "ping" if kind == "Ping" else request["id"]

    def replies(self, request_id, timeout=20):
        more = True
        while more:
            if (reply := self.receive(timeout)).get("id") in (request_id, ""):
                more = reply.get("more")
                yield reply

    def ask(self, kind, /, **fields):
        return next(self.replies(self.send(kind, **fields)))

    def call(self, kind, /, **fields):
        """The value of a reply that must not be a refusal."""
        reply = self.ask(kind, **fields)
        assert "refused" not in reply, reply
        return reply.get("value")

    def prompts(self):
        waiting = {turn["id"] for turn in self.update["turns"] if not turn["thrown"]}
        return [prompt for prompt in self.screen["prompts"] if prompt["id"] in waiting]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._open.close()


def reply_to(prompt, rng=None):
    """The kind and fields of a message that answers a prompt."""
    if prompt["kind"] == "roll":
        return "Throw", {"ask": prompt["id"]}
    answers = [option["answer"] for option in prompt["options"] if option["answer"] is not None]
    return "Choose", {"ask": prompt["id"], "value": rng.choice(answers) if rng else answers[0]}
