"""SIGKILL at a random moment loses no step that a page had seen.

`FARWAY_KILLS=200 pytest tests/table/test_kills.py` makes the full trial.
"""

import os
import threading
from contextlib import suppress
from random import Random

import msgspec
from websockets.exceptions import ConnectionClosed

from farway import scenario
from farway.saves import folder
from farway.table.live import updates
from farway.table.play.timeline import Timeline
from tests.table.client import Client, reply_to
from tests.table.server import NO_RATE_LIMIT, Server


def play_until_killed(server, rng):
    """The last update that the GM's page got, and its screen."""
    with Client(server) as gm, suppress(ConnectionClosed):
        killer = threading.Timer(rng.uniform(0.01, 0.4), server.process.kill)
        gm.ask("SetPace", pace=1000)
        gm.ask("GoOn")
        while True:
            if gm.update["desk"]["step"] and not killer.ident:
                killer.start()
            if gm.prompts():
                kind, fields = reply_to(gm.prompts()[0], rng)
                gm.ask(kind, **fields)
            else:
                gm.receive()
    killer.join()
    return gm.update, gm.screen


def test_a_killed_server_loses_no_step_that_was_seen(home):
    rng, encounter, steps = Random(5), None, 0
    for _ in range(int(os.environ.get("FARWAY_KILLS", 3))):
        arguments = (
            ("resume", encounter) if encounter else ("play", rng.choice(scenario.examples()))
        )
        with Server(home, *arguments, prelude=NO_RATE_LIMIT) as server:
            update, screen = play_until_killed(server, rng)
        seen, game = update["desk"]["step"], Timeline(folder.path_of(server.encounter))
        assert game.state.cursor >= seen
        steps += seen
        encounter = None if game.encounter.outcome else game.id

        game.encounter = game.store.encounter(seen)
        saved = msgspec.json.encode(updates.screen(game, None))
        assert msgspec.json.decode(saved) == screen
    assert steps > 0
