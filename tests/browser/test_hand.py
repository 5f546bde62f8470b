"""The GM's hand, mid-fight: the library, a whole sheet, and places (G5)."""

from playwright.sync_api import expect

from tests.browser.pages import button, press, settle


def test_G5_the_gm_adds_a_side_and_a_ship_rewrites_its_sheet_and_lays_a_place(serve, visit):
    gm = visit(serve("gate-run").link)
    settle(gm)
    log, board = gm.get_by_role("complementary", name="Log"), gm.get_by_role("main")
    form = gm.get_by_role("dialog")

    press(button(gm, "Add a ship to Mercenaries"))
    press(form.get_by_role("button", name="A new side"))
    press(form.get_by_role("button", name="Frigate"))
    board.dblclick()
    expect(log).to_contain_text("The GM adds a side, Newcomers.")
    expect(gm.get_by_role("article", name="Frigate")).to_have_count(1)

    press(gm.get_by_role("article", name="Frigate").get_by_role("button", name="Frigate").first)
    press(button(gm, "Edit its sheet…"))
    form.get_by_label("Name", exact=True).fill("marigold")
    press(button(gm, "Save"))
    expect(form.get_by_role("alert").first).to_contain_text('also called "marigold"')
    form.get_by_label("Name", exact=True).fill("Latecomer")
    press(button(gm, "Add to crew"))
    press(button(gm, "Save"))
    expect(log).to_contain_text("renames Frigate to Latecomer")
    expect(log).to_contain_text("and the crew to New hand")
    press(button(gm, "Undo"))
    expect(gm.get_by_role("article", name="Frigate")).to_be_visible()

    press(button(gm, "Menu"))
    press(button(gm, "Arrange places…"))
    press(button(gm, "Add nebula"))
    press(button(gm, "In the middle"))
    expect(log).to_contain_text("The GM puts Nebula on the map.")
    press(board.get_by_role("button", name="Nebula"))
    press(button(gm, "Remove it"))
    expect(log).to_contain_text("The GM takes Nebula off the map.")
