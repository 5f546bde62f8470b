"""Two encounters that differ only in a secret must look the same to side 0."""

from itertools import groupby
from random import Random

import msgspec
import pytest

from farway import presentation
from farway.engine import Decision, answer, begin, view
from farway.engine.event import Left
from farway.presentation.screen import Peek
from farway.systems.fate.rules.gm import SetPool
from farway.systems.vectors.geometry import toward
from farway.systems.vectors.rules.events import Unmasked
from tests.vectors.drill import BEAM, FLAK, MISSILE, TORPEDO, Drill, battle, ship
from tests.vectors.generate import pair, random_answer

QUIET = {
    "pass", "advantage", "scan", "full_defense", "evade", "rig_silent", "drone", "jink",
    "power_drive", "power_screens", "direct", "brace", "jury_rig", "treat",
}  # fmt: skip


def seen(encounter, events):
    """All that side 0 is sent: its view, its screen, every reading, and new lines of the log."""
    known = view(encounter, 0)
    readings = [
        presentation.preview(known, Peek("", burn, 1, other))
        for other in list(known.battle.ships)[1:]
        for burn in ((), (0, 0))
    ]
    state = msgspec.json.encode([known, presentation.screen(known), readings])
    return state, [
        msgspec.json.encode(line) for line in presentation.lines(events, encounter.battle, 0)
    ]


def story(start, seed, secret):
    """Play at random, in the same way whatever the secret, until it comes out."""
    streams = {}
    (encounter, events), told = begin(start, limit=5, ask_moot=True), []
    while not encounter.outcome and not any(isinstance(one, Unmasked | Left) for one in events):
        # Side 0 answers first, so that the order in which the others are asked is no clue.
        ask = min(encounter.pending, key=lambda ask: ask.side != 0)
        piece = encounter.battle.piece(ask.piece)
        state, lines = seen(encounter, events)
        # A hidden ship's turn takes time, which no view can hide.
        topic = ask.topic if isinstance(ask, Decision) else ask.purpose
        # So does a question about the watcher's own aspects, put only while it is detected.
        ours = topic == "invoke" and ask.side == 1 and {c.target for c in ask.choices[1:]} == {1}
        told.append((None if piece.name == "Lurker" or ours else state, lines))
        whose = piece.lot if topic == "burn" and piece.name != "Lurker" else piece.name == "Lurker"
        key = f"{seed} {ask.side} {topic} {whose!r}"
        rng = streams.setdefault(key, Random(key))
        if topic == "decoy":
            given = (secret,)
        elif ask.side == 0 or not isinstance(ask, Decision):
            given = random_answer(rng, ask)
        else:
            given = discreet(
                Random(f"{key} {told[-1][0]}") if topic == "invoke" else rng, ask, encounter
            )
        encounter, events = answer(encounter, ask.id, given, ask_moot=True)
    states = [state for state, _ in groupby(state for state, _ in told if state)]
    return states, [line for _, lines in told for line in lines]


def discreet(rng, ask, encounter):
    """Side 1 does only what does not depend on where its real ships are."""
    if ask.topic == "burn":
        return rng.choice([(0, 0), toward(rng.uniform(0, 360), 0.7)])
    if ask.topic == "surrender":
        return 1  # It fights on, or the story would be over.
    ships = encounter.battle.ships
    allowed = [
        index
        for index, choice in enumerate(ask.choices)
        if (choice.act in QUIET if ask.topic == "action" else choice.act != "cover")
        and (not choice.target or ships[choice.target].side == 1)
        and not (choice.act == "drone" and ships[ask.piece].twin)
    ]
    drones = [index for index in allowed if ask.choices[index].act == "drone"]
    return drones[0] if drones else rng.choice(allowed)


def sides(rng, **more):
    skills = {"Shoot": 3, "Pilot": 2, "Notice": rng.choice([-2, 1]), "Command": 1}
    watcher = ship(
        "Watcher", (0, 0), skills=skills,
        thrust=0.3, fate=2, aspects=["Keen"], weapons=[BEAM, MISSILE, TORPEDO],
    )  # fmt: skip
    ada = {"name": "Ada", "skills": {"Pilot": 4, "Shoot": 3}}
    bo = {"name": "Bo", "skills": {"Will": 3}}
    quarry = ship(
        "Quarry", toward(0, rng.choice([9, 10, 19, 21, 29])), pair(rng, 0.5),
        crew=[ada, bo], fate=3, aspects=["Sly", "Old"], weapons=[FLAK],
        consequences=["moderate", "severe"],
        damage=[{"name": "Scar", "severity": "moderate", "system": rng.choice(["sensors", "Bo"])}],
        signature=rng.choice([0, 0, -1]), **more,
    )  # fmt: skip
    return watcher, quarry, {"phased": rng.random() < 0.4}


def assert_alike(one, other, least):
    for ours, theirs in zip(one, other, strict=True):
        shared = min(len(ours), len(theirs))
        assert ours[:shared] == theirs[:shared]
    assert min(len(one[0]), len(other[0])) >= least


@pytest.mark.parametrize("seed", range(40))
def test_V12_nothing_tells_a_decoy_from_its_ship(seed):
    watcher, quarry, options = sides(Random(seed), drones={"decoy": 1})
    start = battle(watcher, quarry, options=options)
    assert_alike(story(start, seed, 0), story(start, seed, 1), least=15)


@pytest.mark.parametrize("seed", range(20))
def test_F14_a_hidden_ship_leaves_no_trace(seed):
    watcher, quarry, options = sides(Random(seed))
    crew = [{"name": "Cy", "skills": {"Notice": 4}}, "Di"]
    lurker = ship("Lurker", (0, -25), signature=-9, crew=crew)
    alone = story(battle(watcher, quarry, options=options), seed, 0)
    assert_alike(alone, story(battle(watcher, [lurker, quarry], options=options), seed, 0), least=6)


def test_V2_a_burn_is_secret_until_all_are_shown():
    def plotted(burn):
        drill = Drill(ship("A", (0, 0)), ship("B", (2, 0)))
        drill = drill.plot("B", burn) if burn else drill
        return seen(drill.encounter, drill.events)

    assert plotted((2, 0)) == plotted((0, -1)) == plotted(None)


def test_F14_a_crews_orders_are_secret_until_they_are_carried_out():
    def ordered(*orders):
        crewed = ship("B", (2, 0), crew=["Ada", "Bo", "Cy"], weapons=[BEAM])
        drill = Drill(ship("A", (0, 0)), crewed).orders("B", *orders)
        return seen(drill.encounter, drill.events)

    assert ordered("attack", "lock") == ordered("jink") == ordered()


def test_F14_a_sides_pool_and_its_last_orders_are_its_own():
    def known(points, order):
        drill = Drill(ship("A", (0, 0)), ship("B", (15, 0))).command(SetPool(side=1, points=points))
        drill.act("B", order).until("action", "A", exchange=2)
        return view(drill.encounter, 0).battle

    assert known(1, "brace") == known(5, "power_screens")


def test_F14_a_ship_with_a_secret_pool_is_not_shown_to_have_no_points():
    drill = Drill(ship("A", (0, 0)), ship("B", (3, 0))).command(SetPool(side=1, points=5))
    own, enemy = ({one.label for one in card.gauges} for card in drill.screen(0).cards)
    assert "Fate points" in own
    assert not {"Fate points", "Side’s fate points"} & enemy


def test_F14_an_edge_does_not_name_the_hidden_ship_that_gave_it():
    def jammed(name, position):
        drill = Drill(ship("A", (0, 0)), ship(name, position, signature=-9))
        drill.act("A", "pass").act(name, "jam").roll(**{name: 3})
        assert [one.part.label for one in drill["A"].effects] == ["Jammed"]
        return seen(drill.encounter, drill.events)

    assert jammed("Lurker", (0, 12)) == jammed("Skulker", (25, 0))


@pytest.mark.parametrize("coin", [0, 1])
def test_V12_a_demand_that_must_be_answered_ends_the_trick(coin):
    hurt = {"consequences": ["moderate"], "damage": [{"name": "Scar", "severity": "moderate"}]}
    quarry = ship("B", (8, 0), drones={"decoy": 1}, **hurt)
    drill = Drill(ship("A", (0, 0), skills={"Command": 4}), quarry).act("B", "drone")
    drill.answer((coin,)).act("A", "demand_surrender").roll()
    assert not drill["B"].twin
    assert (drill.asking == ("surrender", "B")) == (coin == 0)


def test_F14_boarders_do_not_name_the_hidden_ship_that_sent_them():
    def boarded(name):
        prize, raider = ship("B", (15, 0), skills={"Fight": 1}), ship(name, (15.5, 0), signature=-9)
        drill = Drill(ship("A", (0, 0)), prize, raider).act(name, "cross", "B").roll(**{name: 4})
        assert view(drill.until("burn").encounter, 0).battle.ships[2].boarders
        return seen(drill.encounter, drill.events)

    assert boarded("Lurker") == boarded("Skulker")


@pytest.mark.parametrize("seed", range(6))
def test_T3_a_ship_behind_a_body_leaves_no_trace(seed):
    watcher, quarry, options = sides(Random(seed))
    # It is loud, and even rolls for the rocks that it drifts in.
    lurker = ship("Lurker", (0, -45), (0.2, 0), signature=3, stress=20, skills={"Notice": 4})
    places = [
        {"name": "Giant", "position": (0, -22), "radius": 15, "solid": True},
        {"name": "Rocks", "position": (0, -45), "kind": "debris", "cover": 0},
    ]
    alone, shadowed = (
        story(battle(watcher, fleet, options=options, places=places), seed, 0)
        for fleet in (quarry, [lurker, quarry])
    )
    assert_alike(alone, shadowed, least=5)
