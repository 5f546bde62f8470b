"""Compels in play (F27): troubles, prices and the GM's hint."""

import pytest

from farway.engine import Illegal
from farway.systems.fate.rules.compels import Compel
from tests.zones.drill import BEAM, Drill, ship

RASH = {"name": "Rash", "trouble": "She charges in"}
CREW = [
    {
        "name": "Ada",
        "station": "pilot",
        "skills": {"Pilot": 3},
        "fate": 0,
        "aspects": ["Keen", RASH],
    },
    {"name": "Bo", "station": "gunner", "skills": {"Shoot": 2}, "fate": 1, "aspects": ["Calm"]},
]
ADA, BO = 0, 1


def fight(**more):
    return Drill(ship("A", 5, crew=CREW, weapons=[BEAM]), ship("B", 5, weapons=[BEAM]), **more)


def compelled(drill, crew, price, on="", answer="accept_compel"):
    compel = Compel(ship=drill["A"].id, crew=crew, aspect="Rash", price=price, on=on)
    drill.command(compel)  # Whoever has no point to refuse with is not asked.
    return drill.choose(answer) if drill.asking[0] == "compel" else drill


def asked(drill):
    return [ask.crew for ask in drill.encounter.pending]


def test_F27_a_lost_order_is_the_next_one_and_no_more():
    drill = compelled(fight().until("action", "A"), ADA, "order")
    assert (asked(drill), drill["A"].crew[ADA].fate) == ([BO], 1)
    assert asked(drill.until("action", "A", exchange=2)) == [BO, ADA]
    drill = compelled(drill.until("action", "B"), ADA, "order")
    assert asked(drill.until("action", "A", exchange=3)) == [BO]


def test_F27_an_order_that_is_given_and_not_yet_carried_out_is_lost():
    drill = compelled(fight().act("A", "attack"), BO, "order").choose("pass")
    assert drill.asking == ("action", "B")
    assert asked(drill.until("action", "A")) == [BO, ADA]


def test_F27_a_penalty_is_on_all_that_characters_rolls_for_one_exchange():
    drill = compelled(fight().until("move"), ADA, "penalty").orders("A", "attack", "jink")
    assert drill.totals() == [3 - 2]
    assert drill.roll(A=-4).until("attack").totals()[0] == 2
    assert drill.act("B", "attack").totals()[1] == 3 - 2
    assert drill.roll().act("B", "attack").totals()[1] == 3


@pytest.mark.parametrize(
    ("on", "shot", "dodge", "sensors"),
    [("Beam", 1, 3, 3), ("drive", 2, 2, 3), ("sensors", 2, 3, 2)],
)
def test_F27_a_fault_is_mild_and_lasts_an_exchange(on, shot, dodge, sensors):
    drill = compelled(fight().until("action", "A"), BO, "fault", on)
    for expected in ((shot, dodge, sensors), (2, 3, 3)):
        ours = drill.orders("A", "attack", "pass").totals()[0]
        theirs = drill.act("B", "attack").totals()[1]
        assert (ours, theirs, drill["A"].sensor_rating()) == expected


def test_F27_a_clock_moves_and_a_secret_one_stays_secret():
    drill = fight(clocks=[{"name": "Doom", "boxes": 9, "secret": True}]).until("action", "A")
    drill.command(Compel(ship=1, crew=BO, aspect="Rash", price="tick", on="Doom"))
    assert "Doom" not in repr(drill.screen(0))
    assert drill.choose("accept_compel").battle.clocks[0].filled == 1
    assert compelled(drill, ADA, "setback", "Doom").battle.clocks[0].filled == 0
    assert "Doom" not in repr(drill.log(0))


def test_F27_a_refused_compel_has_no_price():
    drill = compelled(fight().until("action", "A"), BO, "order", answer="refuse_compel")
    assert (asked(drill), drill["A"].crew[BO].fate) == ([BO, ADA], 0)


@pytest.mark.parametrize(("price", "on"), [("fault", "Bo"), ("fault", ""), ("tick", "Doom")])
def test_F27_a_price_must_name_something(price, on):
    with pytest.raises(Illegal):
        compelled(fight(), ADA, price, on)


def test_F27_the_gm_alone_is_shown_a_trouble_of_whoever_has_no_fate_points():
    def hints(drill, seat=None):
        return [offer for offer in drill.screen(seat).offers if offer.command["type"] == "Compel"]

    drill = fight()
    [hint] = hints(drill)
    assert (hint.command["crew"], hint.command["aspect"]) == (ADA, "Rash")
    assert hint.blanks[0].value == "She charges in"
    assert not hints(drill, 0)
    assert "She charges in" in repr(drill.screen(0))
    assert "She charges in" not in repr(drill.screen(1))
    assert not hints(compelled(drill, ADA, ""))
