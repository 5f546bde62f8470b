"""The log as it is read aloud, its big moments, and the tale that is made of it."""

import re
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

import farway
from benchmarks.telling import exchanges
from farway.presentation.after.tale import Paragraph, for_chat, tale
from farway.presentation.screen import Feat, Line, Moment, Span
from farway.presentation.telling import CLOCKS, LEAD, MOVES, SENSORS, SEQUEL, Teller, clause, told
from farway.systems.fate.captains.threats import Threats
from farway.systems.fate.rules.commands import Concede
from tests.house.test_rules import duel
from tests.report.test_story import CREW, lines
from tests.zones.drill import BEAM, MISSILE, Drill, ship

A, B, C = Span("A", 0), Span("B", 0), Span("C", 1)


def aloud(drill, seat=None):
    return [passage.text for passage in told(lines(drill, seat))][1:]


def does(who, *words, thread=MOVES):
    return Line((who,), gist=(clause(who, *words),), thread=thread)


@pytest.fixture(scope="module", params=["gate-run", "last-ferry", "toll-road"])
def fight(request):
    return farway.run(request.param, seed=2)


def test_a_crews_orders_are_one_line_and_a_shot_is_told_with_what_came_of_it():
    pilot = {"name": "Pia", "station": "pilot", "skills": {"Pilot": 2}, "fate": 0}
    drill = Drill(ship("A", 5, crew=[*CREW, pilot], weapons=[BEAM]), ship("B", 5))
    drill.orders("A", "attack", "power_guns", "line_up").roll(A=0).roll(A=0).roll(A=-1, B=0)
    orders, shot = aloud(drill)
    assert orders == "Aboard A, Eve sends power to the guns, and Pia lines up on B."
    assert re.search(r"Gus \w+ B with the Beam, for \d shifts\. B \w+ it", shot)
    assert [len(passage.lines) for passage in told(lines(drill))[1:]] == [2, 2]


@pytest.mark.parametrize(
    ("deeds", "text"),
    [
        ([(A, "jinks"), (B, "jinks")], "A and B jink."),
        ([(A, "tries its luck"), (B, "tries its luck")], "A and B try their luck."),
        ([(A, "launches at ", C), (B, "launches at ", C)], "A and B launch at C."),
        ([(A, "jinks"), (B, "brakes"), (A, "vents")], "A jinks and vents, and B brakes."),
        ([(A, "jams ", C), (B, "bluffs ", C)], "A jams C, and B bluffs it."),
        ([(A, "jury-rigs it"), (B, "jury-rigs it")], "A and B jury-rig it."),
        ([(A, "jams ", C), (A, "jams ", C)], "A jams C twice."),
        ([(A, "moves to ", "band 2"), (C, "moves to ", "Io")], "A moves to band 2, and C to Io."),
        (
            [(A, "bets on ", "red"), (B, "bets on ", "black"), (C, "bets on ", "zero")],
            "A bets on red, B on black, and C on zero.",
        ),
    ],
)
def test_clauses_make_a_sentence(deeds, text):
    assert [passage.text for passage in told(does(*deed) for deed in deeds)] == [text]


def test_a_clocks_tick_is_not_told_above_what_came_before_it():
    run = [does(A, "ticks", thread=CLOCKS), does(C, "jinks"), does(B, "ticks", thread=CLOCKS)]
    assert [passage.text for passage in told(run)] == ["A ticks.", "C jinks.", "B ticks."]


def test_a_ship_that_is_lost_and_found_again_is_told_twice():
    verbs = ("fades from the sensors of ", "is spotted by ")
    passages = told([does(C, verb, A, thread=SENSORS) for verb in verbs])
    assert [passage.text for passage in passages] == [f"C {verb}A." for verb in verbs]


def test_the_chance_of_a_feat_leaves_out_both_sides_invokes_against_a_fixed_thing():
    gunner = ship("A", 5, skills={"Shoot": 2}, weapons=[BEAM])
    fort = ship("B", 5, fixed=True, defense=1, fate=1, aspects=["Thick Walls"])
    drill = Drill(gunner, fort).act("A", "attack").roll(A=3).choose("bonus")
    # Shoot 2 beats 1 on dice of 0 or more, which is 50 in 81.
    assert [line.feat.chance for line in lines(drill) if line.feat] == [0.62]


def test_a_repair_is_never_told_before_the_hit_that_it_mends():
    hit = Line((C, Span(" hits "), A, Span(".")), "harm")
    log = [does(A, "jinks"), hit, does(B, "brakes"), does(A, "makes a repair")]
    assert [passage.lines for passage in told(log)] == [(0, 2), (1,), (3,)]


def test_spoken_words_are_told_and_part_no_roll_from_its_harm():
    roll, said = Line((Span("A fires."),), "roll"), Line((A, Span(": “Ha!”")), "said")
    log = [roll, said, Line((Span("C burns."),), "harm", thread=SEQUEL)]
    assert [passage.text for passage in told(log)] == ["A fires. C burns.", "A: “Ha!”"]


def test_the_lines_of_an_old_save_are_each_told_as_they_were(fight):
    old = [Line(line.spans, line.kind) for line in fight.lines]
    words = ["".join(span.text for span in line.spans if not span.aside) for line in old]
    assert [passage.text for passage in told(old)] == [text for text in words if text]


def test_an_exchange_is_short_and_only_routine_lines_go_untold(fight):
    passages = told(fight.lines)
    assert median(map(len, exchanges(passages))) <= 10
    numbers = [number for passage in passages for number in passage.lines]
    assert len(numbers) == len(set(numbers))
    assert all(line.routine for n, line in enumerate(fight.lines) if n not in numbers)
    for passage in passages:
        assert not re.search(r"[{}]|  |\.\.| [,.]|\d against |\([+−]\d", passage.text)


def test_a_page_that_is_sent_lines_as_they_come_has_the_same_telling(fight):
    rng, teller, held, left = Random(1), Teller(0), [], list(fight.lines)
    while left:
        some = rng.randint(1, 5)
        withdrawn, more = teller.more(left[:some])
        held, left = held[: len(held) - withdrawn] + more, left[some:]
        assert held == told(fight.lines[: len(fight.lines) - len(left)])


def test_an_invoke_is_told_with_the_roll_that_it_changed(fight):
    for passage in told(fight.lines):
        kinds = [fight.lines[number].kind for number in passage.lines]
        assert ("spends fate" in passage.text) <= ("roll" in kinds)


def test_what_is_spent_on_an_order_is_not_told_among_other_orders():
    spent = Line((B,), gist=(clause(B, "spends fate"),), thread=LEAD)
    passages = told([does(A, "jinks"), spent, does(B, "braces"), does(A, "scans")])
    assert [passage.text for passage in passages] == [
        "A jinks and scans.",
        "B spends fate and braces.",
    ]


def test_a_missile_whose_target_has_gone_is_in_the_log_but_is_not_read_aloud():
    drill = Drill(ship("A", 2, weapons=[MISSILE]), [ship("B", 6), ship("C", 6)])
    drill.act("A", "launch", "B").command(Concede(ship=drill["B"].id))
    assert "loses its target" in " ".join(drill.log())
    assert "loses its target" not in " ".join(aloud(drill))


def test_an_order_aimed_at_a_ship_is_not_told_before_that_ship_was_hit():
    hit = Line((C,), "harm", gist=(clause(C, "is hit"),))
    passages = told([does(A, "jinks"), hit, does(B, "locks on to ", C)])
    assert [passage.text for passage in passages] == ["A jinks.", "C is hit.", "B locks on to C."]


def test_a_side_is_told_of_its_own_failed_orders_and_not_of_the_enemys():
    drill = Drill(ship("A", 5, weapons=[BEAM], actions=2), ship("B", 5)).act("A", "lock").roll(A=-4)
    assert "A fails to lock on to B." in aloud(drill, 0)
    assert "lock" not in " ".join(aloud(drill, 1))


@pytest.mark.parametrize(("zone", "inside"), [(5, True), (4, False)])
def test_a_shot_is_set_in_terrain_only_if_both_ships_are_there(zone, inside):
    fog = {"name": "the Fog", "kind": "nebula", "zone": 5}
    drill = Drill(ship("A", zone, weapons=[BEAM]), ship("B", 5), places=[fog])
    drill.act("A", "attack").roll(A=0, B=0)
    assert ("In the Fog" in " ".join(aloud(drill))) == inside


def test_a_consequence_and_a_wreck_are_big_moments():
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, stress=0, consequences=["moderate"]))
    drill.act("A", "attack").roll(A=2).until("consequence").answer(0)
    name = drill["B"].aspects[0].name
    assert lines(drill)[-1].moment == Moment("scar", name, "B: moderate consequence", 1)
    drill = Drill(ship("A", 5, weapons=[BEAM]), ship("B", 5, stress=0, consequences=[]))
    drill.act("A", "attack").roll(A=2)
    assert [line.moment for line in lines(drill) if line.moment] == [
        Moment("loss", "B", "is taken out", 1)
    ]


def test_a_squadron_with_a_plural_name_takes_a_singular_verb():
    drill = Drill(ship("Raiders", 5, squadron=3, weapons=[BEAM]), ship("Argus", 5))
    drill.act("Raiders", "attack").roll(Raiders=-4, Argus=4)
    assert "Raiders squadron fires its Beam at Argus, " in aloud(drill)[-1]


def test_F24_a_cost_is_told_and_F22_so_are_boxes_regained():
    drill = duel(gun={"costs": {"Heat": 2, "Power": 1}})
    drill.act("A", "attack").roll(A=1, B=0)
    assert "A builds up 2 Heat and spends 1 Power for Beam." in drill.log()
    assert aloud(drill)[-1].startswith("A builds up 2 Heat and spends 1 Power. ")
    drill.act("B", "pass")
    assert any(re.fullmatch(r"B recovers, and has Shields at \d of 4\.", x) for x in drill.log())


def test_a_tale_turns_on_the_winners_roll_that_gave_most_beyond_its_odds():
    def roll(who, chance, stake):
        return Line((who, Span(f" does {stake}.")), "roll", feat=Feat(who, chance, stake))

    end = replace(Drill(ship("A", 5), ship("B", 5)).screen(), winner=0)
    said = [Line((B, Span(f": “{words}”")), "said") for words in ("Go!", "Not today!")]
    # The swings are 0.9, 3.6, 2.0 and, for the loser, 8.1.
    rolls = [roll(A, 0.9, 9), roll(B, 0.1, 4), roll(B, 0.5, 4), roll(C, 0.1, 9)]
    assert tale(end, [Line((Span("Exchange 1"),), "heading"), *rolls, *said], 0) == [
        Paragraph("The turning point", ["Exchange 1: B does 4. The chance was 10%."]),
        Paragraph("Best moments", ["Exchange 1: A does 9.", "Exchange 1: B does 4."]),
        Paragraph("In their own words", ["B: “Not today!”"]),
    ]


@pytest.mark.parametrize("filler", ["", "*" * 280, "🚀" * 280])
def test_a_tale_for_chat_fits_one_message_and_pings_nobody(filler):
    typed = f"@everyone <@123> <@&4> <#5> [a](https://x.example) {filler}"
    text = for_chat(typed, typed, [Paragraph("Words", [typed] * 8)] * 4)
    assert len(text.encode("utf-16-le")) <= 4000
    assert "everyone" in text
    assert not re.search(r"@(?!\u200b)|://|(?<!\\)[<\[#]", text)


def test_a_captain_does_not_brace_against_an_enemy_with_no_weapon():
    for weapons, fears in (([], False), ([BEAM], True)):
        drill = Drill(ship("A", 5), ship("B", 5, weapons=weapons))
        assert bool(Threats(drill.battle, drill["A"]).blows) == fears


def test_F24_a_cost_of_one_box_is_in_the_log_but_is_not_read_aloud():
    drill = duel(gun={"costs": {"Power": 1}})
    drill.act("A", "attack").roll(A=1, B=0)
    assert "A spends 1 Power for Beam." in drill.log()
    assert "Power" not in aloud(drill)[-1]
