"""Dropping a picture on a token, and picking one on a phone (G11)."""

import re
import struct
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms
from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, invitation, press, take_seat
from tests.table.pictured import png, saved


def drop(target, data):
    page, box = target.page, target.bounding_box()
    files = page.evaluate_handle(
        """bytes => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "ship.png"));
            return files;
        }""",
        list(data),
    )
    at = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    page.evaluate(
        "init => dispatchEvent(new DragEvent('drop', init))", at | {"dataTransfer": files}
    )


def pick(page, name, data):
    with page.expect_file_chooser() as chooser:
        press(page.locator("label", has=page.get_by_label(f"Choose a picture for {name}")))
    chooser.value.set_files({"name": "me.png", "mimeType": "image/png", "buffer": data})


def test_G11_the_gm_drops_a_picture_and_a_player_picks_one(serve, visit):
    gm = visit(serve("gate-run").link)
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "Wei", "Sam")
    token = gm.locator('[data-piece="1"]')
    drop(token, b"Some words")
    expect(gm.locator(".notice")).to_have_text("This browser cannot show that file as a picture.")
    drop(token, png("red"))
    for page in (gm, phone):
        expect(page.locator('[data-piece="1"] image')).to_be_visible()

    enemy = gm.get_by_role("article", name="Paid in Full").locator("header")
    drop(enemy, png("green"))
    expect(enemy.locator("img")).to_be_visible()

    press(button(phone, "Ships"))
    pick(phone, "Wei", png("blue", (50, 50)))
    face = gm.locator('[data-ship="1"] [data-character="2"] img')
    expect(face).to_have_js_property("naturalWidth", 50)
    press(button(phone, "Remove the picture of Wei"))
    expect(face).to_have_count(0)


def photograph():
    """It lies on its side, is as large as a 64-megapixel phone's, and says who took it."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A home address"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSVersionID] = b"2200"
    lying = Image.new("L", (9248, 6936), "white")
    lying.paste("black", (0, 0, 4624, 6936))
    # Some cameras write the GPS version as text, where bytes are meant.
    as_bytes, as_text = (struct.pack(">HHI", 0, kind, 4) + b"2200" for kind in (1, 2))
    data = saved(lying, "JPEG", exif=exif)
    assert as_bytes in data
    return data.replace(as_bytes, as_text)


def green_in_another_profile():
    """Its numbers are red's, in a profile whose red and green have changed places."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    return saved(Image.new("RGB", (40, 40), "red"), "JPEG", icc_profile=swapped)


def test_G11_whatever_the_browser_shows_is_kept_small_upright_and_in_its_colors(serve, visit):
    gm = visit((server := serve("gate-run")).link)
    press(gm.get_by_role("article", name="Marigold").locator("header"))
    chooser, seen = gm.get_by_label("Choose a picture for Marigold"), set()
    shown = gm.get_by_role("list", name="Pictures").get_by_alt_text("Marigold")

    def kept(data):
        before = shown.evaluate_all("all => all[0]?.src ?? ''")
        chooser.set_input_files({"name": "ship", "mimeType": "image/png", "buffer": data})
        expect(shown).to_have_attribute("src", re.compile(f"^(?!{re.escape(before)}$)"))
        gm.wait_for_selector('[aria-label="Pictures"]:not(:has([aria-busy="true"]))')
        [file] = set((server.home / "pictures").iterdir()) - seen
        seen.add(file)
        assert b"A home address" not in file.read_bytes()
        return Image.open(file).convert("RGB")

    upright = kept(photograph())
    # Orientation 6 is a quarter turn clockwise, which brings the left half to the top.
    assert upright.size == (240, 320)
    assert upright.getpixel((120, 40))[0] < 10 < 245 < upright.getpixel((120, 280))[0]
    assert kept(green_in_another_profile()).getpixel((9, 9)) == pytest.approx((0, 255, 0), abs=20)
    for width, kind in ((30, "GIF"), (50, "AVIF")):
        assert kept(saved(Image.new("RGB", (width, 20), "blue"), kind)).size == (width, 20)

    # As in Safari, which writes no WebP. Noise makes a PNG that must go in several pieces.
    gm.evaluate("""() => {
        const { toDataURL } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.toDataURL = function () { return toDataURL.call(this); };
    }""")
    noise = Image.frombytes("RGB", (320, 320), Random(1).randbytes(320 * 320 * 3))
    assert kept(saved(noise, "PNG")).tobytes() == noise.tobytes()
    expect(gm.get_by_role("img", name="Marigold").first).to_have_js_property("naturalWidth", 320)
