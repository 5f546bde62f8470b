"""One party through three fights, one in each system, with no file (G10)."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, invitation, press, settle, take_seat
from tests.table.client import Client


def fight(server, gm, *harm):
    """Harm the first ship, end the fight and keep the party. Gives its panel, once kept."""
    settle(gm)
    with Client(server, encounter=gm.url.rpartition("=")[2]) as hand:
        for command in (*({"ship": 1} | one for one in harm), {"type": "EndFight"}):
            assert "refused" not in hand.ask("Give", command=command)
    press(gm.get_by_role("link", name="Keep the party"))
    press(button(gm, "Keep it"))
    return gm.get_by_role("region", name="Ships").get_by_role("article", name="Cold Comfort")


def edit(*path, to):
    return {"type": "Edit", "path": path, "value": to}


def reads(ship, *readings):
    for reading in readings:
        expect(ship).to_contain_text(reading)


def play_on(gm, rest, example, *mends):
    press(button(gm, rest))
    expect(gm.locator(".mended")).to_have_text(list(mends))
    gm.get_by_label("Scenario").select_option(label=example)
    press(button(gm, "Play"))


def test_G10_a_party_goes_through_every_system_and_its_players_follow(serve, visit):
    server = serve("ambush")
    gm = visit(server.link)
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "Cold Comfort", "Sam")
    scar = {"type": "AddAspect", "name": "Bent Keel", "kind": "moderate"}
    ship = fight(server, gm, scar, edit("weapons", 1, "ammo", to=1), edit("delta_v", to=9))
    stores = ("Bent Keel moderate", "Torpedo ammo 1 of 2", "Delta-v 9 of 24")
    reads(ship, *stores)

    play_on(gm, "None", "Thin air")
    expect(phone).to_have_title(re.compile("Thin air"))
    settle(phone)
    # A moderate consequence is a quarter of 14 vitality, which leaves 10. It loses 2 more.
    ship = fight(server, gm, edit("vitality", to=8), edit("limits", "air", to=5))
    reads(ship, *stores, "Scorched in Thin air mild", "Vitality 8 of 14", "Turns of air 5 left")

    mends = ("Scorched in Thin air clears", "Vitality: 8 to 10")
    # Next week, the phone scans a new code: not even the link that it knew, which is revoked.
    phone.goto("about:blank")
    play_on(gm, "Underway", "Run for the gate", *mends)
    press(button(gm, "Invite"))
    press(button(gm, "Revoke this link"))
    expect(gm.locator(".notice")).to_contain_text("no longer works")
    press(button(gm, "Close"))
    phone.goto(invitation(gm))
    expect(phone.locator(".topbar")).to_contain_text(re.compile("Run for the gate.*Sam", re.S))
    expect(gm.get_by_text("Bent Keel").first).to_be_visible()
    ship = fight(server, gm, edit("weapons", 1, "ammo", to=0))
    reads(ship, "Bent Keel moderate", "Vitality 10 of 14", "Torpedo ammo 0 of 2", "Delta-v 9 of 24")
    expect(gm.get_by_role("article", name="Second Thought")).to_be_visible()

    press(button(gm, "Port"))
    press(button(gm, "Rest now, with no fight"))
    reads(ship, "No scars", "Vitality 14 of 14", "Torpedo ammo 2 of 2", "Delta-v 24 of 24")
    expect(button(gm, "Report")).to_have_count(3)

    press(button(gm, "Vector diagrams"))
    expect(gm.get_by_role("article", name="Raiders")).to_contain_text("Cold Comfort")


def test_G10_someone_is_left_out_and_a_phone_waits_out_a_deleted_save(serve, visit):
    server = serve("gate-run")
    gm = visit(server.link)
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "Wei", "Sam")
    first = gm.url.rpartition("=")[2]
    scar = {"type": "AddAspect", "name": "Bent Keel", "kind": "moderate", "system": "drive"}
    fight(server, gm, scar, edit("crew", 2, "name", to="Wen"))
    gm.get_by_label("Odile").uncheck()
    server.call("DeleteEncounter", encounter=first)
    expect(phone.get_by_text("Your seat is kept")).to_be_visible()

    gm.get_by_label("Scenario").select_option(label="Thin air")
    told = gm.get_by_role("status", name="What the crossing does")
    reads(told, "Marigold's scar is 4 lost vitality", "Bent Keel takes 2 off the drive")
    press(button(gm, "Play"))
    expect(phone).to_have_title(re.compile("Thin air"), timeout=15_000)
    expect(gm.get_by_text("Wen").first).to_be_visible()
    expect(gm.get_by_text("Odile")).to_have_count(0)
