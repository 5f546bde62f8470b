"""A page's WebSocket, without the page."""

import json
from contextlib import ExitStack

from websockets.sync.client import connect


class Client:
    def __init__(self, server, key=None, encounter=None, **options):
        self._open = ExitStack()
        self.socket = self._open.enter_context(
            connect(server.socket, proxy=None, max_size=None, close_timeout=0.1, **options)
        )
        self.update = self.screen = None
        self.log = []
        self._sent = 0
        hello = {"key": server.key if key is None else key}
        self.socket.send(json.dumps(hello | {"encounter": encounter or server.encounter}))
        self.first = self.receive()

    def receive(self, timeout=20):
        message = json.loads(self.socket.recv(timeout))
        if message["type"] == "Update":
            self.update, self.screen = message, message["screen"] or self.screen
            if log := message["log"]:
                self.log = ([] if log["fresh"] else self.log) + log["entries"]
        return message

    def until(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def ask(self, kind, **fields):
        self._sent += 1
        self.socket.send(json.dumps({"type": kind, "id": f"{id(self)} {self._sent}", **fields}))
        return self.until("Reply")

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
