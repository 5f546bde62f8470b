"""A table without sockets or a clock: pages send and receive the real messages."""

import json
from contextlib import suppress

from farway import scenario
from farway.table import wire
from farway.table.door import Table
from farway.table.live.connection import read
from farway.table.live.room import Room, Visitor
from farway.table.play import autoplay, seats
from farway.table.play.timeline import Timeline
from tests.table.client import reply_to
from tests.table.host import OneThread
from tests.table.screens import screen_after
from tests.table.server import EXAMPLES


class Page:
    def __init__(self, table, key, badge):
        self.table = table
        self.visitor = Visitor(table.room, key, badge)
        self.received = []
        self.update = self.screen = self.lobby = self.reply = self.farewell = None
        self.log = []
        self.words = []

    def collect(self):
        if self.farewell:
            return
        for data in self.visitor.outgoing():
            self.received.append(data)
            message = json.loads(data)
            setattr(self, message["type"].lower(), message)
            if message["type"] == "Update":
                self.screen = screen_after(self.screen, message)
                self.words = self.words if message["words"] is None else message["words"]
                if log := message["log"]:
                    self.log = ([] if log["fresh"] else self.log) + log["entries"]

    def send(self, kind, /, **fields):
        """Returns why it was refused, or None."""
        request = read(json.dumps({"type": kind, **fields}).encode())
        assert not isinstance(request, wire.Reply), request.refused
        with suppress(StopIteration):  # With this host it never waits, so it needs no loop.
            self.table.door.handle(self.visitor, request).send(None)
        refused = self.visitor.replies[-1].refused
        self.table.run()
        return refused or None

    @property
    def prompts(self):
        """Those that wait for this page."""
        mine = {turn["id"] for turn in self.update["turns"] if turn["mine"] and not turn["thrown"]}
        return [prompt for prompt in self.screen["prompts"] if prompt["id"] in mine]

    @property
    def prompt(self):
        return self.prompts[0]

    @property
    def lines(self):
        return ["".join(span["text"] for span in entry["line"]["spans"]) for entry in self.log]

    @property
    def heard(self):
        return ["".join(span["text"] for span in said["line"]["spans"]) for said in self.words]

    def choose(self, word, **more):
        """Answer with the first option that has this word in its menus or label."""
        option = next(
            option
            for option in self.prompt["options"]
            if option["answer"] is not None and word in " ".join([*option["menu"], option["label"]])
        )
        assert self.send("Choose", ask=self.prompt["id"], value=option["answer"], **more) is None

    def play(self, rng=None):
        """Roll, or take the likely option; with `rng`, any."""
        kind, fields = reply_to(self.prompt, rng)
        assert self.send(kind, **fields) is None

    def play_until(self, topic):
        while self.prompt["topic"] != topic:
            self.play()


class Sitting:
    def __init__(self, source, seed=1, started=True):
        """`source` is an example's name, a scenario as a dict, or a game."""
        if isinstance(source, str):
            source = scenario.load(EXAMPLES / f"{source}.yaml")
        elif isinstance(source, dict):
            source = scenario.parse(json.dumps(source).encode(), "test")
        self.game = (
            source
            if isinstance(source, Timeline)
            else Timeline.start(source.battle(), seed, started=started)
        )
        self.door = Table(OneThread())
        self.room = Room(self.game)
        self.pages = []
        self.gm = self._seat("gm", seats.THE_GM)

    def _seat(self, key, badge):
        self.pages.append(Page(self, key, badge))
        self.room.changed()
        self.run()
        return self.pages[-1]

    def open(self, key):
        return self._seat(key, seats.badge_for(key, self.game.state))

    def watcher(self, side=0):
        return self.open(self.game.state.links[side].watch)

    def guest(self, side=0):
        return self.open(self.game.state.links[side].join)

    def player(self, place, side=0):
        guest = self.guest(side)
        seat = next(one for one in guest.lobby["places"] if one["label"] == place)
        assert guest.send("Sit", name="", ship=seat["ship"], crew=seat["crew"]) is None
        return self.open(guest.reply["value"])

    def run(self):
        """Play the captains, with every page taking every message that it could be sent."""
        for _ in range(5000):
            for page in self.pages:
                page.collect()
            step = self.room.upcoming
            if step is None:
                return
            if step.decision:
                autoplay.obey(
                    self.game, step.decision, autoplay.thought(self.game, step.decision)()
                )
            else:
                autoplay.roll_dice(self.game)
            self.room.changed()
        raise AssertionError("The captains never stop")


def duel(first="players", second="players", **changes):
    """Two armed ships a band apart. `changes` are to the first."""
    ship = {
        "skills": {"Pilot": 2, "Shoot": 3},
        "stress": 4,
        "consequences": ["mild", "moderate", "severe"],
        "weapons": [{"name": "Laser", "kind": "beam", "rating": 1}],
    }
    skills = {**ship["skills"], "Notice": 4}
    ours = {**ship, "name": "Kite", "zone": 5, "skills": skills, **changes}
    if "crew" in changes and "skills" not in changes:
        del ours["skills"]
    return {
        "title": "Duel",
        "system": "zones",
        "sides": [
            {"name": "Blue", "control": first, "ships": [ours]},
            {"name": "Red", "control": second, "ships": [{**ship, "name": "Crow", "zone": 6}]},
        ],
    }
