from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, invitation, press, settle


def test_the_gm_runs_the_story_and_a_phone_sees_only_its_part(serve, visit):
    gm = visit(serve("boneyard").link)
    phone = visit(invitation(gm, watch=True), PHONE)
    expect(gm.get_by_role("region", name="Late Again, in reserve")).to_contain_text("exchange 3")

    press(gm.locator("summary", has_text="Cold jump"))
    press(button(gm, "Fill a box"))
    expect(gm.get_by_role("img", name="1 of 8")).to_be_visible()
    press(gm.locator("summary", has_text="Your notes"))
    expect(gm.get_by_text("will take a bribe")).to_be_visible()

    press(button(gm, "Menu"))
    press(gm.get_by_role("dialog").get_by_role("button", name="Add a clock…"))
    form = gm.get_by_role("dialog")
    form.get_by_label("Name").fill("Doom")
    form.get_by_label("When it is full").select_option(label="Late Again arrives")
    form.get_by_label("Who sees it").select_option(label="Only you")
    press(form.get_by_role("button", name="Add a clock"))
    settle(gm)
    expect(gm.get_by_role("region", name="Late Again, in reserve")).to_contain_text(
        "“Doom” is full"
    )

    expect(phone.get_by_role("img", name="1 of 8", include_hidden=True)).to_have_count(1)
    for secret in ("Doom", "bribe", "Late Again", "Friends"):
        assert secret not in phone.content()
    press(button(gm, "Bring it in"))
    expect(phone.locator("body")).to_contain_text("Protect Halcyon")
