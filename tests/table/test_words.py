"""People's own words: who hears them, and that they last."""

import json

import pytest

from farway.presentation.after.markdown import markdown
from farway.presentation.after.page import page as as_html
from farway.saves import export, folder, history
from farway.table.live.connection import read
from farway.table.play import speech
from farway.table.play.timeline import Timeline
from tests.table.sitting import Sitting, duel

CREW = [
    {"name": "Ana", "station": "pilot", "skills": {"Pilot": 4, "Notice": 4}, "fate": 0},
    {"name": "Bo", "station": "gunner", "skills": {"Shoot": 3}, "fate": 0},
    {"name": "Cy", "station": "engineer", "skills": {"Engineering": 3}, "fate": 0},
]


def two_sides(fight=None):
    table = Sitting(fight or duel())
    return table, table.player("Kite"), table.player("Crow", side=1)


def play_until(pages, done):
    for _ in range(200):
        if done():
            return
        next(page for page in pages if page.prompts).play()
    raise AssertionError("It never came about")


def told(table, seat):
    with history.opened(table.game.id) as past:
        return [line.text for chapter in past.story(seat).chapters for line in chapter.lines]


def test_G18_words_reach_the_speakers_side_and_a_hail_reaches_all():
    table, kite, crow = two_sides()
    tv = table.watcher()
    kite.send("Say", text="  Hold\n your\x1b fire ", to=0)
    kite.send("Say", text="Heave to!")
    both = ["Kite: “Hold your fire”", "Kite, hailing: “Heave to!”"]
    assert kite.heard == tv.heard == table.gm.heard == table.watcher().heard == both
    assert crow.heard == both[1:]
    assert told(table, 0)[-2:] == both
    assert not any("Hold" in line for line in told(table, 1))


def test_G18_the_gm_speaks_as_a_ship_or_to_one_side_and_strikes_out():
    fight = duel()
    fight["sides"][1]["ships"].append({"name": "Ghost", "arrives": "cue", "zone": 6})
    table, kite, crow = two_sides(fight)
    ids = {ship.name: ship.id for ship in table.game.encounter.battle.roster().values()}
    table.gm.send("Say", text="You smell smoke.", to=1)
    table.gm.send("Say", text="Yield.", ship=ids["Crow"], to=0)
    table.gm.send("Say", text="Boo.", ship=ids["Ghost"])
    assert kite.heard == ["Crow, to Blue: “Yield.”", "An unknown voice, hailing: “Boo.”"]
    assert crow.heard == ["The GM, to Red: “You smell smoke.”", "Ghost, hailing: “Boo.”"]
    assert b"Ghost" not in b"".join(kite.received)

    remark = table.gm.words[1]["id"]
    assert kite.send("StrikeOut", remark=remark)
    table.gm.send("StrikeOut", remark=remark)
    assert kite.heard == ["An unknown voice, hailing: “Boo.”"]
    assert not any("Yield" in line for line in told(table, None))


def test_G18_words_with_an_order_reach_those_who_see_it_when_they_see_it():
    fight = duel(crew=CREW)
    table, kite, crow = two_sides(fight)
    play_until([kite, crow], lambda: kite.prompts and kite.prompt["topic"] == "action")
    kite.choose("Laser", words="Eat this.")
    kite.choose("Jink", words="Hang on!")
    assert kite.heard == ["Bo: “Eat this.”", "Ana: “Hang on!”"]
    assert crow.heard == []
    kite.choose("Power to the guns", words="All I have.")
    play_until([kite, crow], lambda: "Exchange 2" in crow.lines)
    assert crow.heard == ["Ana: “Hang on!”", "Cy: “All I have.”", "Bo: “Eat this.”"]
    lines = told(table, 1)
    assert "Laser" in lines[lines.index("Bo: “Eat this.”") + 1]


def test_G18_words_with_an_unseen_ships_order_stay_aboard():
    fight = duel(zone=1)
    fight["sides"][1]["ships"][0]["sensors"] = 1
    fight["options"] = {"edges": "closed"}
    _, kite, crow = two_sides(fight)
    play_until([kite, crow], lambda: kite.prompts and kite.prompt["topic"] == "action")
    kite.choose("Jink", words="Hush.")
    play_until([kite, crow], lambda: "Exchange 2" in crow.lines)
    assert (kite.heard, crow.heard) == (["Kite: “Hush.”"], [])


def test_G18_words_do_not_go_with_the_order_that_replaces_theirs():
    fight = duel(crew=CREW)
    _, kite, crow = two_sides(fight)
    play_until([kite, crow], lambda: kite.prompts and kite.prompt["topic"] == "action")
    kite.choose("Laser", words="On second thoughts")
    assert kite.send("TakeBack") is None
    kite.choose("Laser")
    play_until([kite, crow], lambda: "Exchange 2" in crow.lines)
    assert (kite.heard, crow.heard) == (["Bo: “On second thoughts”"], [])


@pytest.mark.parametrize(("example", "topic"), [("intercept", "burn"), ("wolf-pack", "order")])
def test_G18_words_go_with_a_burn_or_a_chase_order(example, topic):
    table = Sitting(example)
    gm = table.gm
    gm.send("SetControl", side=1, control="gm")
    play_until([gm], lambda: gm.prompt["topic"] == topic and gm.prompt["side"] == 1)
    first = next(
        option["answer"] for option in gm.prompt["options"] if option["answer"] is not None
    )
    tv = table.watcher(0)
    gm.send("Choose", ask=gm.prompt["id"], value=first, words="After them!")
    play_until([gm], lambda: table.game.state.remarks[0].deed is None)
    assert [line.partition(": ")[2] for line in tv.heard] == ["“After them!”"]


def test_G18_undo_does_not_take_words_and_a_save_and_an_export_keep_them():
    table, kite, crow = two_sides()
    play_until([kite, crow], lambda: "Exchange 2" in kite.lines)
    steps = len(table.game.notes)
    kite.send("Say", text="<b>@all</b> *ouch*", to=0)
    said = "Kite: “<b>@all</b> *ouch*”"
    assert len(table.game.notes) == steps
    for _ in range(3):
        table.gm.send("Undo")
    assert told(table, 0)[-1] == said
    place = table.game.log_length(0)
    play_until([kite, crow], lambda: "Exchange 2" in kite.lines)
    copy = export.restore(export.exported(table.game.id), "copy")
    for save in (table.game.id, copy):
        game = Timeline(folder.path_of(save))
        assert game.log(0)[place].text == said
        assert said not in [line.text for line in game.log(1)]
    with history.opened(copy) as past:
        story = past.story(0)
    assert "&lt;b&gt;@all&lt;/b&gt; *ouch*" in as_html(story)
    assert r"&lt;b&gt;\@all&lt;/b&gt; \*ouch\*" in markdown(story)


def test_G18_what_may_not_be_said_is_refused(monkeypatch):
    table, kite, crow = two_sides()
    assert read(json.dumps({"type": "Say", "text": "é" * 281}).encode()).refused
    assert kite.send("Say", text=" \n") == "There is nothing to say."
    assert kite.send("Say", text="Psst", to=1)
    assert kite.send("Say", text="I yield", ship=2)
    assert table.watcher().send("Say", text="Boo")
    assert table.gm.send("Say", text="Who?", ship=99)
    assert table.gm.send("Say", text="Who?", to=2)
    monkeypatch.setattr(speech, "LIMIT", 1)
    assert kite.send("Say", text="é" * 280) is None
    assert "strike some out" in kite.send("Say", text="More")
    assert crow.send("Say", text="My turn") is None


def test_G18_a_ships_only_character_is_named_at_its_seat_and_speaks_for_it():
    table, kite, _ = two_sides(duel(crew=CREW[:1]))
    assert table.guest().lobby["places"][0]["detail"].startswith("Ana")
    kite.send("Say", text="On my way", to=0)
    assert kite.heard == ["Ana: “On my way”"]
