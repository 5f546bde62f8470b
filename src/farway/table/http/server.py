"""Starting and stopping the table."""

import asyncio
import gc
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from farway.errors import TableError
from farway.home import home
from farway.saves import folder
from farway.scenario import Scenario
from farway.table import forecaster, wire
from farway.table.door import Table
from farway.table.host import T
from farway.table.http.app import make_app
from farway.table.http.network import Network, config
from farway.table.play.timeline import Timeline


class Computer:
    """The installed program's host: threads, processes and the local network."""

    reports = staticmethod(forecaster.reports)

    def __init__(self, network: Network) -> None:
        self.home, self._network = home(), network

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def share(self, change: wire.Shared) -> wire.Sharing:
        await self._network.change(change)
        return self._network.sharing()


def serve(
    scenario: Scenario | None = None,
    *,
    resume: str | None = None,
    port: int | None = None,
    browser: bool = True,
    lan: bool = False,
    public_url: str | None = None,
    seed: int | None = None,
) -> None:
    """Open the table, print the GM's link, and serve until Ctrl+C.

    It opens on `scenario`, on the saved encounter whose id is `resume` ("" for the latest), or
    on the start page. Port 0 is any free one. `seed` fixes the dice of new encounters.
    """
    network = Network(port, public_url)
    with closing(network.listener), suppress(KeyboardInterrupt):
        table = Table(Computer(network), seed)
        rooms, network.app = table.rooms, make_app(table)
        encounter = "" if resume is None else _to_resume(resume)

        async def main() -> None:
            await (network.share() if lan else network.resume())
            opened = rooms.start(scenario.battle()) if scenario else encounter
            link = f"{network.home}#gm={rooms.gm_key}" + (f"&at={opened}" if opened else "")
            _announce(link, network)
            if browser:  # A text browser would not return until it was closed.
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            gc.freeze()  # Else an answer now and then waits for a search of all that is imported.
            gc.set_threshold(20_000)  # A step's screens are thousands of objects, with no cycles.
            try:
                await uvicorn.Server(config(network.guarded)).serve([network.listener])
            finally:
                await network.close()

        # Windows' default loop closes a listener when one caller hangs up early (cpython#93821).
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(main())


def _to_resume(wanted: str) -> str:
    if not (wanted := wanted or folder.latest()):
        raise TableError("There is no saved encounter to resume.")
    return Timeline(folder.path_of(wanted)).id  # Say now if it is damaged.


def _announce(link: str, network: Network) -> None:
    print(f"The table is open. The GM's link, for you alone:\n\n  {link}\n")
    for address in network.sharing().addresses:
        print(f"Players can reach it at {address} with a link from Invite.")
    print("Every step is saved. Ctrl+C closes the table.", flush=True)
