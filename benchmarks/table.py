"""How long six seats wait for an answer to reach them, against the least that it could be.

    python -m benchmarks.table

The baseline is a `websockets` server that commits a short message to SQLite (as durably
as Farway does) and broadcasts it. Each server is a process of its own, on loopback. The
trials take turns, so that a busy machine slows them alike.
"""

import asyncio
import json
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from tests.table.server import NO_RATE_LIMIT, Server

ROUNDS, SAMPLES, SEATS = 10, 60, 6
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


def endless_fight(ships: int) -> str:
    """Two fleets in beam range, too well armored ever to finish each other."""
    sheet = {
        "count": ships // 2,
        "skills": {"Pilot": 2, "Shoot": 2, "Notice": 1},
        "armor": 20,
        "nerve": "fanatic",
        "stress": 3,
        "aspects": ["Built to Last"],
        "weapons": [{"name": "Laser", "kind": "beam"}],
    }
    sides: list[dict[str, Any]] = [
        {"name": name, "control": "players", "ships": [{"name": name, "zone": zone, **sheet}]}
        for name, zone in [("Blue", 5), ("Red", 6)]
    ]
    sides[1]["goal"] = {"survive": 999}  # Else it would soon be a stand-off.
    return json.dumps({"system": "zones", "sides": sides})


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.updated = 0.0
        self._unread: list[bytes] = []
        self._replies: asyncio.Queue[bytes] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())
        self.update: dict[str, Any] = {}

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
        for message in map(json.loads, self._unread):
            self.update |= {key: value for key, value in message.items() if value is not None}
        self._unread.clear()
        return self.update


class Trial:
    """The baseline, and the way that every answer is timed."""

    def __init__(self, seats: list[Seat]) -> None:
        self.seats = seats

    def next_answer(self) -> tuple[Seat, str, dict[str, Any]]:
        return self.seats[1], "Choose", {"ask": "0:1.1", "value": 0}

    async def sample(self) -> float:
        seat, kind, fields = self.next_answer()
        began = perf_counter()
        await seat.ask(kind, **fields)
        # A reply comes after all that a seat is owed, so nothing is still on its way.
        await asyncio.gather(*(one.ask("Ping") for one in self.seats))
        return max(one.updated for one in self.seats) - began


class Fight(Trial):
    """The GM and five players, on two sides. They hold, fire, and spend any boost."""

    def next_answer(self) -> tuple[Seat, str, dict[str, Any]]:
        for seat in self.seats:
            seat.latest()
        seat, ask = next(
            (seat, turn["id"])
            for seat in self.seats
            for turn in seat.update["turns"]
            if turn["mine"] and not turn["thrown"]
        )
        prompt = next(one for one in seat.update["screen"]["prompts"] if one["id"] == ask)
        if prompt["kind"] == "roll":
            return seat, "Throw", {"ask": ask}
        options = [one for one in prompt["options"] if one["answer"] is not None]
        wanted = (one for one in options if "Hold" in one["label"] or "+2" in str(one["menu"]))
        return seat, "Choose", {"ask": ask, "value": next(wanted, options[0])["answer"]}

    async def play_to(self, step: int) -> None:
        while self.seats[0].latest()["desk"]["step"] < step:
            await self.sample()


async def sit(stack: AsyncExitStack, address: str, **hello: str) -> Seat:
    seat = Seat(await stack.enter_async_context(connect(address, proxy=None, max_size=None)))
    if hello:
        await seat.socket.send(json.dumps(hello))
    await seat.ask("Ping")
    return seat


async def start(stack: AsyncExitStack, server: Server, ships: int, step: int) -> Fight:
    encounter = server.start(text=endless_fight(ships))
    seats = [await sit(stack, server.socket, key=server.key, encounter=encounter)]
    for side, places in [(0, (0, 1, -1)), (1, (0, -1))]:
        key = seats[0].latest()["desk"]["sides"][side]["links"]["join"]
        guest = await sit(stack, server.socket, key=key)
        for index in places:
            ship = guest.latest()["places"][index]["ship"]
            seated = await guest.ask("Sit", name="", ship=ship, crew=None)
            seats.append(await sit(stack, server.socket, key=seated["value"]))
        await guest.socket.close()
    for seat in seats:  # So that every roll waits for a tap, and none for the table's pace.
        await seat.ask("SetDice", real=True)
    await asyncio.gather(*(seat.ask("Ping") for seat in seats))
    fight = Fight(seats)
    await fight.play_to(step)
    return fight


async def measure(server: Server, bare: str) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}
    async with AsyncExitStack() as stack:
        lasting = {
            "bare": Trial([await sit(stack, bare) for _ in range(SEATS)]),
            "step 2,000": await start(stack, server, 8, 2000),
        }
        await lasting["bare"].sample()
        big = await start(stack, server, 80, 20)
        for _ in range(ROUNDS):
            async with AsyncExitStack() as round_:
                trials = {**lasting, "step 20": await start(round_, server, 8, 20)}
                for _ in range(SAMPLES):
                    for name, trial in trials.items():
                        times.setdefault(name, []).append(await trial.sample())
            times.setdefault("80 ships", []).extend([await big.sample() for _ in range(SAMPLES)])
    return times


async def processor_times(server: Server, bare: str, bare_pid: int) -> list[float]:
    """Each server's for an answer and its pings. A busy machine changes these little."""
    spent = []
    async with AsyncExitStack() as stack:
        baseline = Trial([await sit(stack, bare) for _ in range(SEATS)])
        fight = await start(stack, server, 8, 20)
        for trial, pid in ((fight, server.process.pid), (baseline, bare_pid)):
            before = sum(psutil.Process(pid).cpu_times()[:2])
            for _ in range(ROUNDS * SAMPLES):
                await trial.sample()
            spent.append((sum(psutil.Process(pid).cpu_times()[:2]) - before) / (ROUNDS * SAMPLES))
    return spent


def seconds_to_open(home: str) -> float:
    """From starting `farway` to the start page's list of examples."""
    began = perf_counter()
    with Server(home) as server:
        server.call("ShowShelf")
        return perf_counter() - began


def main() -> None:
    with TemporaryDirectory() as home:
        opening = median(seconds_to_open(home) for _ in range(5))
    print(f"Ready after {opening:.2f} s, the median of 5 starts (aim: 2)")
    with (
        TemporaryDirectory() as home,
        Server(home, "play", "--seed", 1, prelude=NO_RATE_LIMIT) as server,
        subprocess.Popen(
            [sys.executable, "-c", BARE, f"{home}/bare"], stdout=subprocess.PIPE
        ) as bare,
    ):
        assert bare.stdout
        try:
            address = f"ws://127.0.0.1:{int(bare.stdout.readline())}"
            times = asyncio.run(measure(server, address))
            ours, least = asyncio.run(processor_times(server, address, bare.pid))
        finally:
            bare.kill()
        status = Path(f"/proc/{server.process.pid}/status")
        memory = status.read_text().partition("VmHWM:")[2].split()[0] if status.exists() else ""

    p95 = {name: quantiles(samples, n=20)[-1] for name, samples in times.items()}
    for name, samples in times.items():
        print(f"{name:11} mean {mean(samples) * 1e3:6.2f} ms, 95% within {p95[name] * 1e3:6.2f} ms")
    print(f"Step 20 / bare, 95th percentile:       {p95['step 20'] / p95['bare']:5.2f} (aim: 4)")
    print(f"Step 2,000 / step 20, 95th percentile: {p95['step 2,000'] / p95['step 20']:5.2f} (1.2)")
    print(f"80 ships / 8, mean: {mean(times['80 ships']) / mean(times['step 20']):24.2f} (15)")
    print(f"Processor time an answer: {ours * 1e3:.2f} ms, {ours / least:.1f} times bare")
    if memory:
        print(f"The server's peak memory: {int(memory) / 1024:15.0f} MB (200)")


if __name__ == "__main__":
    main()
