"""What Windows does differently, brought about on any system."""

import os
import pickle
import subprocess
import sys

import pytest

from farway.table.http.app import PAGE
from farway.table.tools.forecast import PlayOut
from farway.table.tools.shelf import Subject
from tests.table.client import Client
from tests.table.server import Server

WINDOWS = """
import asyncio, mimetypes
# The registry may give any suffix any type.
for suffix in ".js", ".css", ".html", ".svg":
    mimetypes.add_type("text/plain", suffix)
# The default loop is unfit to serve, and the other cannot start a process.
asyncio.events.new_event_loop = None
asyncio.SelectorEventLoop._make_subprocess_transport = None
"""
JOB = {"subject": {"example": "duel"}, "captains": ["rookie"] * 2, "seed": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), prelude=WINDOWS) as running:
        yield running


@pytest.mark.parametrize(
    ("files", "media_type"),
    [
        ("*.js", "text/javascript"),
        ("*.css", "text/css"),
        ("*.html", "text/html"),
        ("*.svg", "image/svg+xml"),
    ],
)
def test_the_pages_files_keep_their_types_whatever_the_registry_says(server, files, media_type):
    path = next(PAGE.rglob(files)).relative_to(PAGE).as_posix()
    assert server.get(path).headers["Content-Type"].partition(";")[0] == media_type


def test_a_forecast_needs_no_event_loop_that_can_start_processes(server):
    with Client(server, encounter="") as tools:
        *frames, last = tools.replies(tools.send("PlayOut", **JOB), timeout=120)
    assert frames and "refused" not in last


def test_the_forecaster_is_done_with_its_input_before_it_starts_work(home):
    command = [sys.executable, "-m", "farway.table.forecaster", str(os.getpid())]
    job = PlayOut(subject=Subject("duel"), captains=("rookie", "rookie"))
    told = subprocess.check_output(command, input=pickle.dumps((job.reports, home, False)))
    assert told.endswith(pickle.dumps(None))
