"""Phones that reach the GM's tab through a real broker, at which someone is listening."""

import os
import re
import zlib
from base64 import urlsafe_b64decode
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qs

import psutil
from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, hurry, press
from tests.browser.test_old_browsers import AGE, node
from tests.browser.test_words import say
from tests.site.stage import Listener
from tests.site.steps import invitation, open_file, over, play_together, seated, step_of

HERE = Path(__file__).parent
WORDS = ["Xanthippe", "Wanderers", "Kestrel", "Anastasia", "Boniface", "Corsairs", "Carrion"]
WORDS += ["Samantha", "Theodore", "Lancehead", "Geronimo", '"type"', "Update", "Choose"]


def test_the_encryption_keeps_its_promises():
    ran = node("--test", "--test-reporter=tap", str(HERE / "sealing.mjs"))
    assert (ran.returncode, "# pass 5" in ran.stdout) == (0, True), ran.stdout


def mischief(heard):
    """All that was said: again, altered, cut short, and to every other session. Then noise."""
    topics = {topic for topic, _ in heard}
    for topic, data in heard:
        yield from [(topic, data), (topic, data[:-1] + bytes([data[-1] ^ 1])), (topic, data[:9])]
    yield from ((topic, data) for topic in topics for _, data in heard[-5:])
    table = heard[0][0].rsplit("/", 2)[0]
    for number, size in enumerate([0, 1, len(heard[0][1]), 70_000] * 5):
        yield f"{table}/up/stranger{number}", os.urandom(size)
        yield f"{table}/up/renamed{number}", heard[0][1]


def test_two_phones_play_a_fight_and_the_broker_learns_and_changes_nothing(
    host, broker, tablet, visit
):
    with closing(Listener(broker.port)) as listener:
        host.rewrite("index.html", '"relay": ""', f'"relay": "{broker.url}"')
        gm = tablet.open(host.url)
        open_file(gm, HERE / "fight.yaml")
        press(button(gm, "Invite"))
        expect(gm.get_by_text("This is a table for one screen")).to_be_visible()
        sockets = psutil.Process(broker.process.pid).net_connections()
        assert [one.status for one in sockets].count("ESTABLISHED") == 1  # Only the listener's.
        press(button(gm, "Share through the relay"))
        gm.get_by_alt_text("QR code of the link").wait_for()
        press(button(gm, "Close"))

        link = invitation(gm)
        oldest = node("--input-type=module", "-e", AGE, check=True).stdout
        pilot = seated(visit, link, 1, "Samantha", oldest)
        gunner = seated(visit, link, 2, "Theodore")
        phones = [pilot, gunner]
        hurry(gm)
        play_together(phones, lambda: "Exchange 2" in pilot.locator(".topbar").text_content())
        say(pilot, "Geronimo", "Tell my side")
        expect(gunner.locator(".voices")).to_contain_text("Geronimo")

        press(button(gm, "Pause the captains"))
        expect(button(gm, "Pause the captains")).to_have_attribute("aria-pressed", "true")
        before = step_of(gm)
        recording = list(listener.heard)
        listener.say(mischief(recording))
        assert invitation(gm) == link  # The table has by now had it all.
        assert step_of(gm) == before
        assert not [topic for topic, _ in listener.heard if re.search("down/(stranger|ren)", topic)]
        press(button(gm, "Pause the captains"))

        # The browser has not promised to keep its store, so the result brings a backup.
        with gm.expect_download() as download:
            play_together(phones, lambda: all(map(over, [gm, *phones])))
        assert download.value.suggested_filename.startswith("farway-backup-")

        fields = parse_qs(link.partition("#")[2])
        keys = [fields["key"][0], *gunner.evaluate("Object.values(localStorage)")]
        secrets = [part for key in keys if "." in key for part in key.split(".")]
        assert len(set(secrets)) == 3  # The encounter, the link and a seat.
        hidden = [word.encode() for word in (*WORDS, *secrets, fields["table"][0][:20])]
        hidden.append(urlsafe_b64decode(fields["table"][0] + "=")[1:17])
        traffic = b"".join(topic.encode() + data for topic, data in listener.heard)
        assert len(recording) > 30
        assert [word for word in hidden if word in traffic] == []
        # No number or other pattern hides there either: it is as good as noise, and not deflate.
        payloads = b"".join({data for _, data in recording})
        assert len(zlib.compress(payloads, 9)) > 0.995 * len(payloads)
        assert not re.search(rb"[ -~]{40}", payloads)

    loaded = pilot.evaluate("performance.getEntriesByType('resource').map((file) => file.name)")
    assert loaded and not [name for name in loaded if re.search("python/|worker", name)]
    assert (pilot.evaluate("aged"), pilot.workers) == (True, [])

    broker.close()
    expect(gunner.get_by_text("Cannot reach the relay")).to_be_visible()
    broker.start()
    expect(gunner.locator(".offline")).to_have_count(0)

    press(button(gm, "Invite"))
    press(button(gm, "Revoke this link"))
    expect(gm.locator(".notice")).to_contain_text("no longer works")
    expect(visit(link, PHONE).get_by_text("This link no longer opens the table")).to_be_visible()
