"""What an answer costs at the table, and in `Game.questions`.

    python -m benchmarks.table [seats] [long] [fleets] [questions]

The baseline is a `websockets` server that commits a short message to SQLite, with the save's own
journal and sync settings, and broadcasts it. Unlike the table, it keeps its file open. Each server
is a process of its own, on loopback, and the trials take turns, answer by answer.
"""

import asyncio
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

import farway
from farway.api.game import Value
from farway.api.game_values import Question
from tests.table.screens import screen_after
from tests.table.server import NO_RATE_LIMIT, Server

ROUNDS, ANSWERS, SEATS = 10, 60, 6
FLEETS = (20, 200)
PHASES = {"burn": 18, "action": 40}
"""How many answers are timed, from the first question of each kind."""
BARE = """
import asyncio, sqlite3, sys
from websockets.asyncio.server import broadcast, serve
from farway.saves.store import DURABLE
db = sqlite3.connect(sys.argv[1])
db.executescript(f"{DURABLE} CREATE TABLE steps (body)")
async def attend(socket):
    async for message in socket:
        if "Ping" not in message:
            with db:
                db.execute("INSERT INTO steps VALUES (?)", (message,))
            broadcast(socket.server.connections, b'{"type":"Update"}')
        await socket.send(b'{"type":"Reply"}')
async def main():
    async with serve(attend, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()
asyncio.run(main())
"""


def endless_fight(ships: int, system: str = "zones") -> str:
    """Two fleets in beam range, too well armored ever to finish each other."""
    sheet = {
        "skills": {"Pilot": 2, "Shoot": 2, "Notice": 1},
        "armor": 20,
        "nerve": "fanatic",
        "stress": 3,
        "aspects": ["Built to Last"],
        "weapons": [{"name": "Laser", "kind": "beam"}],
    }
    sides: list[dict[str, Any]] = []
    for side, name in enumerate(("Blue", "Red")):
        fleet = [{"name": name, "zone": 5 + side, "count": ships // 2, **sheet}]
        if system == "vectors":
            spots = [(4 * side, 4 * n / ships) for n in range(ships // 2)]
            fleet = [{"name": f"{name} {n}", "position": at, **sheet} for n, at in enumerate(spots)]
        sides.append({"name": name, "control": "players", "ships": fleet})
    sides[1]["goal"] = {"survive": 999}  # Else it would soon be a stand-off.
    options = {"edges": "closed"} if system == "zones" else {}  # A captain would leave the map.
    return json.dumps({"system": system, "options": options, "sides": sides})


def plain_answer(question: Question) -> Value:
    """A ship holds still and fires."""
    wanted = (one for one in question.options if one.kind in ("coast", "hold", "attack"))
    return next(wanted, question.options[0]) if question.options else None


def game_at(ships: int, kind: str) -> farway.Game:
    """Two fleets on a diagram, at their first question of this kind."""
    game = farway.Game(farway.parse(endless_fight(ships, "vectors").encode()), seed=1)
    while (question := game.questions[0]).kind != kind:
        game.answer(question, (0, 0) if question.kind == "burn" else plain_answer(question))
    return game


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.updated = 0.0
        self.sizes: list[int] = []
        self._unread: list[bytes] = []
        self._replies: asyncio.Queue[bytes] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())
        self.update: dict[str, Any] = {}
        self.prompt: dict[str, Any] | None = None

    async def _read(self) -> None:
        earlier = b""
        async for message in self.socket:
            assert isinstance(message, bytes)
            if message.startswith(b"+"):
                earlier += message[1:]
                continue
            if earlier:
                message, earlier = earlier + message[1:], b""
            if message.startswith(b'{"type":"Reply"'):
                self._replies.put_nowait(message)
            else:  # It is parsed later, off the clock: real seats do not share a core.
                self.updated = perf_counter()
                self._unread.append(message)

    async def ask(self, kind: str, **fields: Any) -> dict[str, Any]:
        await self.socket.send(json.dumps({"type": kind, **fields}))
        reply: dict[str, Any] = json.loads(await self._replies.get())
        assert "refused" not in reply, reply
        return reply

    def latest(self) -> dict[str, Any]:
        self.sizes += map(len, self._unread)
        for message in map(json.loads, self._unread):
            if message["type"] == "Update":
                message["screen"] = screen_after(self.update.get("screen"), message)
            self.update = message
        self._unread.clear()
        return self.update

    async def take_in_hand(self) -> None:
        """As a page does after each update: its first question, filled in if it is an outline."""
        if self._unread:
            turns, prompts = self.latest()["turns"], self.update["screen"]["prompts"]
            mine = {turn["id"] for turn in turns if turn["mine"] and not turn["thrown"]}
            self.prompt = next((one for one in prompts if one["id"] in mine), None)
            if self.prompt and self.prompt["outline"]:
                self.prompt = (await self.ask("FillIn", ask=self.prompt["id"]))["value"]


class Trial:
    """The baseline, and the way that every answer is timed."""

    def __init__(self, seats: list[Seat], pid: int) -> None:
        self.seats, self._server = seats, psutil.Process(pid)
        self.waits: list[float] = []
        self.spent = 0.0
        """The server's processor time, with the pings and whatever the seats then fetch."""

    def next_answer(self) -> tuple[Seat, str, dict[str, Any]]:
        return self.seats[1], "Choose", {"ask": "0:1.1", "value": 0}

    async def settle(self) -> None:
        """A reply comes after all that a seat is owed, so nothing is then on its way."""
        await asyncio.gather(*(one.ask("Ping") for one in self.seats))

    async def sample(self) -> None:
        seat, kind, fields = self.next_answer()
        self.spent -= sum(self._server.cpu_times()[:2])
        began = perf_counter()
        await seat.ask(kind, **fields)
        await self.settle()
        self.waits.append(max(one.updated for one in self.seats) - began)
        self.spent += sum(self._server.cpu_times()[:2])


class Fight(Trial):
    """The GM and five players, on two sides. They hold, fire, and spend any boost."""

    def next_answer(self) -> tuple[Seat, str, dict[str, Any]]:
        seat, prompt = next((seat, seat.prompt) for seat in self.seats if seat.prompt)
        if prompt["kind"] == "roll":
            return seat, "Throw", {"ask": prompt["id"]}
        options = [one for one in prompt["options"] if one["answer"] is not None]
        words = ("Hold position", "Coast", "+2", "Laser")
        wanted = (o for o in options if any(w in f"{o['label']}{o['menu']}" for w in words))
        return seat, "Choose", {"ask": prompt["id"], "value": next(wanted, options[0])["answer"]}

    async def settle(self) -> None:
        await super().settle()
        for seat in self.seats:
            await seat.take_in_hand()


async def sit(stack: AsyncExitStack, address: str, **hello: str) -> Seat:
    socket = connect(address, proxy=None, max_size=None, ping_interval=None)
    seat = Seat(await stack.enter_async_context(socket))
    if hello:
        await seat.socket.send(json.dumps(hello))
    await seat.ask("Ping")
    return seat


async def seated(stack: AsyncExitStack, server: Server, encounter: str, step: int = 0) -> Fight:
    seats = [await sit(stack, server.socket, key=server.key, encounter=encounter)]
    for side, places in [(0, (0, 1, -1)), (1, (0, -1))]:
        key = seats[0].latest()["desk"]["sides"][side]["links"]["join"]
        guest = await sit(stack, server.socket, key=key)
        for index in places:
            ship = guest.latest()["places"][index]["ship"]
            taken = await guest.ask("Sit", name="", ship=ship, crew=None)
            seats.append(await sit(stack, server.socket, key=taken["value"]))
        await guest.socket.close()
    for seat in seats:  # So that every roll waits for a tap, and none for the table's pace.
        await seat.ask("SetDice", real=True)
    fight = Fight(seats, server.process.pid)
    await fight.settle()
    while seats[0].latest()["desk"]["step"] < step:
        await fight.sample()
    fight.waits, fight.spent = [], 0.0
    for seat in seats:
        seat.sizes.clear()
    return fight


@contextmanager
def table() -> Iterator[Server]:
    with Server(os.environ["FARWAY_HOME"], "play", "--seed", 1, prelude=NO_RATE_LIMIT) as server:
        yield server


async def against_step_20(server: Server, other: Trial, name: str) -> tuple[float, float]:
    """Time the same answers in new fights of 8 ships, and give ratios of 95th percentiles.

    The first is of every wait, and a busy machine flatters it. The second is of each answer's
    best wait in any round, which is near to what a quiet machine would give.
    """
    early = Trial([], server.process.pid)
    for _ in range(ROUNDS):
        async with AsyncExitStack() as stack:
            fight = await seated(stack, server, server.start(text=endless_fight(8)), 20)
            for _ in range(ANSWERS):
                await other.sample()
                await fight.sample()
            early.waits += fight.waits
            early.spent += fight.spent
    figures = []
    for label, trial in ((name, other), ("step 20", early)):
        best = [min(trial.waits[answer::ANSWERS]) for answer in range(ANSWERS)]
        figures.append([quantiles(waits, n=20)[-1] * 1e3 for waits in (trial.waits, best)])
        print(
            f"{label:10} median {median(trial.waits) * 1e3:5.2f} ms, "
            f"95% within {figures[-1][0]:5.2f} ms (at best {figures[-1][1]:5.2f}), "
            f"processor time {trial.spent / len(trial.waits) * 1e3:5.2f} ms"
        )
    return figures[1][0] / figures[0][0], figures[1][1] / figures[0][1]


async def seats() -> None:
    command = [sys.executable, "-c", BARE, f"{os.environ['FARWAY_HOME']}/bare"]
    with table() as server, subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        assert bare.stdout
        try:
            address = f"ws://127.0.0.1:{int(bare.stdout.readline())}"
            async with AsyncExitStack() as stack:
                baseline = Trial([await sit(stack, address) for _ in range(SEATS)], bare.pid)
                ratio, best = await against_step_20(server, baseline, "bare")
        finally:
            bare.kill()
    print(f"Step 20 over bare, 95th percentile: {ratio:.2f}, and of best waits {best:.2f} (aim: 4)")


async def long() -> None:
    with table() as server, table() as old:
        async with AsyncExitStack() as stack:
            late = await seated(stack, old, old.start(text=endless_fight(8)), 2000)
            ratio, _ = await against_step_20(server, late, "step 2,000")
        print(f"Step 2,000 over step 20, 95th percentile: {1 / ratio:.2f} (aim: 1.2)")
        _peak_memory(old)


async def fleets() -> None:
    for kind, answers in PHASES.items():
        saves = [game_at(ships, kind).save() for ships in FLEETS]
        with table() as one, table() as other:
            async with AsyncExitStack() as stack:
                few, many = await seated(stack, one, saves[0]), await seated(stack, other, saves[1])
                for _ in range(answers):
                    await few.sample()
                    await many.sample()
            for ships, fight in zip(FLEETS, (few, many), strict=True):
                sizes = [size / 1e3 for seat in fight.seats for size in seat.sizes]
                print(
                    f"{ships:3} ships, {kind}s: "
                    f"processor time {fight.spent / answers * 1e3:.0f} ms, "
                    f"mean wait {mean(fight.waits) * 1e3:.0f} ms, "
                    f"updates of {mean(sizes):.1f} kB, and at most {max(sizes):.1f}"
                )
            print(f"At the table, {kind}s: {many.spent / few.spent:.1f} times (aim: 15)")
            _peak_memory(other)


async def questions() -> None:
    """The answer and the next `questions` are timed apart from the first one's `options`."""
    for kind, answers in PHASES.items():
        games, asking, listing = {n: game_at(n, kind) for n in FLEETS}, Counter(), Counter()
        for _ in range(answers):
            for ships, game in games.items():
                began, question = process_time(), game.questions[0]
                value, listed = plain_answer(question), process_time()
                game.answer(question, value)
                assert game.questions
                listing[ships] += (listed - began) / answers
                asking[ships] += (process_time() - listed) / answers
        for name, spent in (("Game.questions", asking), ("with options", asking + listing)):
            few, many = (spent[ships] * 1e3 for ships in FLEETS)
            print(f"{name}, {kind}s: {few:.2f} and {many:.2f} ms, {many / few:.1f} times (aim: 15)")


def _peak_memory(server: Server) -> None:
    if (status := Path(f"/proc/{server.process.pid}/status")).exists():
        peak = int(status.read_text().partition("VmHWM:")[2].split()[0])
        print(f"The server's peak memory: {peak / 1024:.0f} MB (aim: 200)")


PARTS = {part.__name__: part for part in (seats, long, fleets, questions)}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as os.environ["FARWAY_HOME"]:
            asyncio.run(PARTS[name]())
