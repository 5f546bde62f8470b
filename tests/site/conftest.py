"""Build the page first: `npm --prefix web run build`. FARWAY_SITE may name a site that is made."""

import os
import shutil
from pathlib import Path

import pytest

from tests.browser.conftest import browser, serve, visit  # noqa: F401
from tests.site.stage import Broker, StaticHost, Tablet, publish


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if made := os.environ.get("FARWAY_SITE"):
        return Path(made)
    publish(folder := tmp_path_factory.mktemp("site"), check=True)
    return folder


@pytest.fixture
def host(site, tmp_path):
    served = StaticHost(site, tmp_path / "www")
    yield served
    served.stop()


@pytest.fixture
def broker(tmp_path):
    if not (shutil.which("nats-server") or shutil.which("apt-get")):
        pytest.skip("nats-server is not on PATH")
    running = Broker(tmp_path)
    yield running
    running.close()


@pytest.fixture
def tablet(playwright, tmp_path):
    made = Tablet(playwright, tmp_path / "profile")
    yield made
    made.close()
    assert made.faults == []
