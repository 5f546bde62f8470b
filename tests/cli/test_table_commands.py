"""play, list and resume, with a real server."""

import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest


@contextmanager
def table(*arguments):
    """Yield the GM's link."""
    command = [sys.executable, "-m", "farway", *arguments, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            links = (re.search(r"http://\S+", line) for line in server.stdout)
            yield next(link[0] for link in links if link)
        finally:
            server.kill()


def answers(link):
    with build_opener(ProxyHandler({})).open(link, timeout=20) as page:
        return page.status == 200


@pytest.mark.usefixtures("cli")
def test_the_bare_command_opens_the_table():
    with table() as link:
        assert answers(link)


def test_a_fight_that_was_played_is_listed_and_can_be_resumed(cli):
    assert cli("list", "--json").json() == []
    with table("play", "gate-run", "--seed", "1") as link:
        assert answers(link)
    [save] = cli("list", "--json").json()
    assert save["title"] == "Run for the gate"
    assert save["id"] in cli("list").out
    with table("resume", save["id"]) as link:
        assert answers(link)
    assert len(cli("list", "--json").json()) == 1
