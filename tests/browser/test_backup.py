import shutil

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, press


def test_a_backup_brings_fights_and_drafts_to_an_empty_table(serve, visit, tmp_path):
    start_page = serve("gate-run").link.partition("&at=")[0]
    page = visit(start_page)
    press(page.get_by_role("link", name="Build an encounter", exact=True))
    page.get_by_label("Title").fill("The lost draft")
    page.keyboard.press("Tab")
    page.wait_for_function("() => localStorage.draft?.includes('The lost draft')")
    page.go_back()
    with page.expect_download() as download:
        press(button(page, "Back up everything"))
    shutil.rmtree(tmp_path / "home" / "encounters")

    other = visit(start_page, PHONE)
    with other.expect_file_chooser() as chooser:
        press(button(other, "Restore"))
    chooser.value.set_files(download.value.path())
    expect(other.get_by_role("alert")).to_contain_text("Restored 1 fight. Its drafts are in the")
    expect(other.get_by_role("heading", name="Carry on")).to_be_visible()
    press(other.get_by_role("link", name="Build an encounter", exact=True))
    press(button(other, "New"))
    expect(other.get_by_role("dialog").get_by_text("The lost draft")).to_be_visible()


def test_a_replay_link_to_no_fight_shows_no_other(serve, visit):
    page = visit(serve("gate-run").link.partition("&at=")[0] + "&tool=after&of=gone")
    expect(page.get_by_text("That fight has been deleted")).to_be_visible()
