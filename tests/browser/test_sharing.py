"""Getting the installed program online from Invite."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, press
from tests.table import cloudflared


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a Unix script")
def test_the_link_takes_a_tunnels_address_or_a_pasted_one(serve, visit, tmp_path, monkeypatch):
    cloudflared.install(tmp_path / "bin", monkeypatch)
    gm = visit(serve("gate-run").link)
    press(button(gm, "Invite"))
    link = gm.get_by_label("Link", exact=True)
    press(button(gm, "Share over the internet"))
    expect(link).to_have_value(re.compile(f"^{cloudflared.ADDRESS}#key="), timeout=60_000)
    press(button(gm, "Close the tunnel"))
    gm.get_by_label("Public address").fill("https://table.example")
    press(button(gm, "Use this address"))
    expect(link).to_have_value(re.compile("^https://table.example/#key="), timeout=60_000)
    press(button(gm, "Close"))
    expect(gm.get_by_role("dialog")).to_have_count(0)
