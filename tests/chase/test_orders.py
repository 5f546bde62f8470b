from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from farway.engine import Illegal
from farway.systems.chase.rules.orders import Allowance
from farway.systems.chase.rules.plans import plans
from farway.systems.chase.state.ship import Split
from tests.chase.build import HUNTER, QUARRY, SECOND, Table, hunter, quarry

ORDERS = ("safety", "maneuver", "close", "increase")
OPENS = ("all", "half", "none")


def by_the_book(order, total, margin, has_safety, opens):
    """Every (range, Safety, evasion), listed straight from the table of orders."""
    points = range(total + 1)
    if order == "safety":
        share = {"all": lambda s: s, "half": lambda s: s // 2, "none": lambda s: 0}[opens]
        spent = [(r, s, 0) for s in points for r in range(share(s) + 1)]
    else:
        spent = []
        for r, moved in product(points, range(margin + 1)):
            if order == "maneuver":
                spent += [
                    (way * r, s + moved, e)
                    for s in range(total // 3 + 1)
                    for e in range(total - r - moved - s + 1)
                    for way in (1, -1)
                ]
            elif r + moved <= total:
                way, one_in = (-1, 4) if order == "close" else (1, 2)
                spent += [(way * r, s + moved, 0) for s in range(r // one_in + 1)]
    return {split for split in spent if has_safety or not split[1]}


def at_the_split(order, total, rival=0, safety=500, **options):
    """The quarry has this total to spend. The hunter, with `rival`, spends nothing."""
    table = Table(quarry(drive=total, safety=safety), hunter(drive=rival), **options)
    table.choose(order, "maneuver")
    table.roll(19, 19)
    if 0 < rival < total:
        table.send((0, 0, 0))
    return table


anything = st.integers(-14, 14) | st.floats() | st.integers() | st.booleans()


@given(
    st.sampled_from(ORDERS),
    st.integers(1, 12),
    st.integers(0, 14),
    st.booleans(),
    st.sampled_from(OPENS),
    st.data(),
)
@settings(derandomize=True, max_examples=400, deadline=None)
def test_C5_no_split_breaks_an_orders_limits(order, total, rival, has_safety, opens, data):
    has_safety = has_safety or order == "safety"
    table = at_the_split(order, total, rival, 500 if has_safety else None, safety_opens_range=opens)
    allowed = by_the_book(order, total, max(0, total - rival), has_safety, opens)
    near = st.tuples(st.integers(-total, total), st.integers(-1, total), st.integers(-1, 2))
    sent = data.draw(
        near | st.lists(anything, max_size=4).map(tuple) | st.integers(-1, 5) | st.text(max_size=3)
    )
    before = table.encounter
    try:
        table.send(sent)
    except Illegal:
        assert table.encounter is before
        assert sent not in allowed or bool in map(type, sent)
    else:
        ship = table[QUARRY]
        assert astuple(ship.helm.split or ship.last.split) in allowed
        assert ship.progress <= total


@pytest.mark.parametrize("order", ORDERS)
def test_C5_exactly_the_books_splits_are_allowed_and_the_sliders_keep_to_them(order):
    for total, margin, has_safety, opens in product((0, 7), (0, 3), (True, False), OPENS):
        if order == "safety" and not has_safety:
            continue
        limits = (order, total, min(margin, total), has_safety, opens)
        allowance, book = Allowance(*limits), by_the_book(*limits)
        tried = list(product(range(-8, 9), range(-1, 9), range(-1, 9)))
        assert {split for split in tried if not allowance.fault(Split(*split))} == book
        for split, keep in product(tried[::7], ("range", "safety", "evasion")):
            assert astuple(allowance.nearest(Split(*split), keep)) in book
        for split, (index, keep) in product(book, enumerate(("range", "safety", "evasion"))):
            assert astuple(allowance.nearest(Split(*split), keep))[index] == split[index]
            assert allowance.nearest(Split(*split), "safety") == Split(*split)


@pytest.mark.parametrize(
    ("order", "opens", "split"),
    [
        ("safety", "all", (19, 19, 0)),
        ("safety", "half", (9, 19, 0)),
        ("safety", "none", (0, 19, 0)),
        ("close", "all", (-19, 4, 0)),
        ("increase", "all", (19, 9, 0)),
        ("maneuver", "all", (7, 6, 6)),
    ],
)
def test_C5_the_first_split_offered(order, opens, split):
    assert at_the_split(order, 19, 19, safety_opens_range=opens).ask.choices[0].split == Split(
        *split
    )


def test_C5_a_ship_with_no_safety_is_not_offered_it():
    table = Table(quarry(), hunter(safety=50))
    offered = [{choice.act for choice in ask.choices} for ask in table.encounter.pending]
    assert offered == [set(ORDERS[1:]), set(ORDERS)]


@pytest.mark.parametrize(("drives", "first"), [((15, 16), QUARRY), ((16, 15), HUNTER)])
def test_C6_the_lowest_total_spends_first(drives, first):
    table = Table(quarry(drive=drives[0]), hunter(drive=drives[1]))
    table.choose("increase", "close")
    table.roll(19, 19)
    assert [ask.piece for ask in table.encounter.pending] == [first]


def test_C6_on_a_tie_the_quarry_spends_first():
    assert at_the_split("increase", 15, 15).ask.piece == QUARRY


def test_C6_on_a_tie_the_quarry_spends_first_even_if_it_is_listed_last():
    table = Table(hunter(), quarry())
    table.choose("close", "increase")
    table.roll(19, 19)
    assert table[table.ask.piece].name == "Hare"


def test_C6_each_hunter_has_its_own_range_which_stops_at_0():
    ships = quarry(), hunter(drive=19), hunter("Pup", drive=25, range=4)
    table = Table(*ships, goals=("escape", "defeat"))
    table.turn("increase", "close", "close")
    assert (table[HUNTER].range, table[SECOND].range) == (36, 0)


def test_C6_the_margin_may_go_to_safety():
    table = at_the_split("increase", 20, 15)
    with pytest.raises(Illegal, match="room for 12"):
        table.send((15, 13, 0))
    table.send((15, 12, 0))
    assert (table[QUARRY].progress, table[HUNTER].range) == (12, 55)


def test_C6_the_margin_is_over_the_best_enemy():
    table = Table(quarry(drive=20, safety=99), hunter(drive=0), hunter("Pup", drive=18))
    table.choose("maneuver", "close", "close")
    table.roll(19, 19, 19)
    table.send(0)
    assert table.ask.bounds == (-20, 20, 6 + 2, 20)


def test_C6_a_friends_total_does_not_lessen_the_margin():
    table = Table(quarry(drive=10), hunter(drive=15, safety=99), hunter("Pup", drive=30))
    table.choose("increase", "maneuver", "close")
    table.roll(19, 19, 19)
    table.send(0)
    assert (table.ask.piece, table.ask.bounds) == (HUNTER, (-15, 15, 5 + 5, 15))


@pytest.mark.parametrize(
    ("allowed", "offered"),
    [
        (Allowance("safety", 6), {Split(6, 6): "all_out"}),
        (Allowance("increase", 6, margin=1), {Split(6, 3): "all_out"}),  # Not 5, and 2 + 1.
        (Allowance("increase", 6, margin=2), {Split(6, 3): "all_out", Split(4, 4): "homeward"}),
    ],
)
def test_C6_making_for_safety_is_offered_only_if_it_gains_more_of_it(allowed, offered):
    assert plans(Table(quarry(), hunter())[QUARRY], allowed) == offered


@pytest.mark.parametrize(
    ("wanted", "keep", "got"),
    [
        ((10, 5, 4), "evasion", (6, 5, 4)),
        ((-11, 5, 4), "safety", (-6, 5, 4)),
        ((0, 5, 13), "evasion", (0, 2, 13)),
        ((0, 5, 13), "safety", (0, 5, 10)),
    ],
)
def test_C6_under_maneuver_the_range_gives_way_before_safety_or_evasion(wanted, keep, got):
    assert Allowance("maneuver", 15).nearest(Split(*wanted), keep) == Split(*got)
