"""An evening through `Table` alone: `python -m tests.table.alone FOLDER`. See test_door.py."""

import asyncio
import json
import sys
from base64 import b64decode, b64encode
from pathlib import Path

from farway.table.door import Table
from farway.table.live.connection import pieces
from farway.table.live.limits import Limits
from tests.table.host import OneThread
from tests.table.screens import screen_after


class Port:
    """A page, and the channel to it."""

    def __init__(self, table, **hello):
        self._to_table, self._to_page = asyncio.Queue(), asyncio.Queue()
        self.receive, self.send = self._to_table.get, self._to_page.put
        self._to_table.put_nowait(json.dumps(hello).encode())
        self._attended = asyncio.create_task(table.attend(self))
        self.update = self.screen = None

    async def hear(self):
        data = await self._to_page.get()
        while data.startswith(b"+"):
            piece = await self._to_page.get()
            data = (b"+" if piece.startswith(b"+") else b"") + data[1:] + piece[1:]
        if (message := json.loads(data))["type"] == "Update":
            self.update, self.screen = message, screen_after(self.screen, message)
        return message

    async def ask(self, kind, /, **fields):
        """The value of the reply, or of a long job's last report."""
        for piece in pieces(json.dumps({"type": kind, **fields}).encode()):
            self._to_table.put_nowait(piece)
        report = None
        while (reply := await self.hear()).get("id") != "" or reply.get("more"):
            report = reply.get("value", report)
        assert "refused" not in reply, reply
        return reply.get("value", report)


async def evening(folder):
    table = Table(OneThread(folder), seed=1, limits=Limits(messages_a_second=1e6))
    tools = Port(table, key=table.rooms.gm_key)

    draft = await tools.ask("OpenDraft", subject={"example": "duel"})
    retitle = {"type": "set", "path": ["title"], "value": "Friday"}
    draft = await tools.ask("EditDraft", text=draft["text"] + "#\n" * 40_000, change=retitle)
    subject = {"file": b64encode(draft["text"].encode()).decode()}
    forecast = await tools.ask("Forecast", subject=subject, runs=3, captains=["rookie"] * 2)
    encounter = await tools.ask("StartEncounter", subject=subject)

    gm = Port(table, key=table.rooms.gm_key, encounter=encounter)
    await gm.ask("SetPace", pace=1000)
    await gm.ask("GoOn")
    answers = 0
    while not gm.screen["result"]:
        waiting = {turn["id"] for turn in gm.update["turns"] if not turn["thrown"]}
        prompt = next((prompt for prompt in gm.screen["prompts"] if prompt["id"] in waiting), None)
        if prompt is None:
            await gm.hear()
        elif prompt["kind"] == "roll":
            await gm.ask("Throw", ask=prompt["id"])
        else:
            best = await gm.ask("Suggest", ask=prompt["id"])
            usable = (option["answer"] for option in prompt["options"])
            value = next(x for x in (best["value"], *usable) if x is not None)
            await gm.ask("Choose", ask=prompt["id"], value=value)
            answers += 1

    sides = await gm.ask("ShowSurvivors", encounter=encounter)
    side = next(number for number, side in enumerate(sides) if side["ships"])
    party = await gm.ask("KeepParty", encounter=encounter, side=side, name="The winners")
    report = await tools.ask("WriteReport", encounter=encounter, kind="md")
    return {
        "runs": forecast["outlook"]["runs"],
        "answers": answers,
        "party": await tools.ask("ShowParty", party=party),
        "result": gm.screen["result"],
        "report": b64decode(report).decode()[:200],
        "modules": sorted({name.partition(".")[0] for name in sys.modules}),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(evening(Path(sys.argv[1])))))
