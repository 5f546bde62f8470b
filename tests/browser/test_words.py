"""Saying something, from a phone and from the GM's page."""

from playwright.sync_api import expect

from tests.browser.pages import (
    FIGHTS,
    PHONE,
    button,
    choices,
    hurry,
    invitation,
    play_on,
    press,
    prompt,
    take_seat,
)

WORDS = "<img src=x onerror=alert(1)> Hang on!"


def say(page, words, how):
    press(button(page, "Say something"))
    page.get_by_label("Your words").fill(words)
    press(button(page, how))


def test_G18_a_phone_speaks_with_its_order_and_the_gm_strikes_it_out(serve, visit):
    gm = visit(serve(FIGHTS / "crew.yaml").link)
    hurry(gm)
    press(button(gm, "Roll"))
    phone = visit(invitation(gm), PHONE)
    take_seat(phone, "Kite")
    play_on(phone, lambda asked: asked == "action")
    say(phone, WORDS, "With my order")
    expect(prompt(phone)).to_contain_text(WORDS)
    press(choices(phone).first)
    log = gm.get_by_role("complementary", name="Log")
    expect(log).to_contain_text(f"Ana: “{WORDS}”")
    say(gm, "The lights flicker.", "Say it")
    expect(phone.locator(".voices")).to_contain_text("The GM: “The lights flicker.”")
    press(button(gm, "Strike out").first)
    expect(phone.locator("body")).not_to_contain_text(WORDS)
