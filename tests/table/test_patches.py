"""After its first screen a page is sent only changes, and most of a screen is not made again."""

import json
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import farway
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import GM, begin, view
from farway.presentation.screen import Card, Screen, Tag
from farway.systems import system_called
from farway.table.live import updates
from farway.table.live.patches import patches
from tests.table.screens import screen_after
from tests.table.sitting import Sitting
from tests.table.test_outlines import fleets_by_a_moon

tags = st.lists(st.builds(Tag, st.sampled_from("ab"), st.just("boost")), max_size=3).map(tuple)
cards = st.builds(Card, st.integers(1, 2), st.just(0), st.just("Kite"), tags=tags)
screens = st.builds(
    Screen, st.sampled_from("ab"), st.just(""), st.just(""), st.just(()), st.none(),
    st.lists(cards, max_size=4).map(tuple), tags, acting=st.none() | st.just(1),
)  # fmt: skip


def as_sent(value):
    return json.loads(msgspec.json.encode(value))


@settings(derandomize=True, deadline=None)
@given(screens, screens)
def test_patches_make_any_screen_into_any_other(old, new):
    update = {"screen": None, "patches": as_sent(list(patches(old, new)))}
    assert screen_after(as_sent(old), update) == as_sent(new)
    assert bool(update["patches"]) == (old != new)


@pytest.mark.parametrize("example", ["gate-run", "duel", "toll-road"])
def test_a_page_holds_its_seats_screen_through_play_undo_and_a_change_of_eyes(example):
    table, rng = Sitting(example), Random(1)
    pages = table.gm, table.watcher(0)
    for move in range(15):
        table.gm.play(rng) if move % 4 < 3 else table.gm.send("Undo")
        if move in (5, 9):
            table.gm.send("SetEyes", side=0 if move == 5 else None)
        for page in pages:
            assert page.screen == as_sent(updates.screen(table.game, page.visitor.seat))


def test_a_burn_sends_its_side_no_cards_and_the_enemy_nothing():
    table = Sitting(fleets_by_a_moon())
    ours, theirs = table.watcher(0), table.watcher(1)
    heard = len(theirs.received)
    table.gm.choose("Coast")
    assert {patch["path"][0] for patch in ours.update["patches"]} == {"board", "prompts"}
    assert (ours.update["screen"], len(theirs.received)) == (None, heard)


def test_a_ship_that_leaves_does_not_send_the_gm_every_ships_offers_again():
    table = Sitting(fleets_by_a_moon())
    assert table.gm.send("Give", command={"type": "Remove", "ship": 10}) is None
    first = [one for one in table.gm.update["patches"] if one["path"][:2] == ["cards", 0]]
    assert [(one["value"], one["replaces"]) for one in first] == [([], 1)]
    assert table.gm.screen == as_sent(updates.screen(table.game, GM))


@pytest.mark.parametrize("example", ["gate-run", "dark-side", "the-spire"])
def test_a_kept_card_is_the_one_that_the_whole_battle_would_give(example):
    battle = farway.load(example).battle()
    captains = [captain_for(battle.system, "rookie")] * len(battle.sides)
    for encounter, _ in fight(begin(battle, limit=3)[0], captains, 1):
        for seat in (GM, 0):
            page = system_called(battle.system).presenter(view(encounter, seat))
            for kept in page.cards():
                whole = page.card(page.battle, page.battle.ships[kept.id], seat, [])
                own = kept.offers[len(kept.offers) - len(whole.offers) :]
                assert msgspec.structs.replace(kept, offers=own) == whole
