"""A host with one thread and no network, as a browser tab would be."""

from farway.analysis.forecast.trial import play
from farway.home import home
from farway.table import wire


class OneThread:
    def __init__(self, folder=None):
        self.home = folder or home()

    async def aside(self, work):
        return work()

    async def reports(self, job, *, beside_play):
        for report in job(self):
            yield report

    def play(self, jobs):
        for number, (trial, seeds) in enumerate(jobs):
            yield number, play(trial, seeds)

    async def share(self, change):
        return wire.Sharing(False, [])
