"""What an order's button says is what then happens."""

import re
from random import Random

import pytest

from farway import presentation
from farway.engine import GM, Decision, answer, begin, view
from farway.systems.fate.presentation.rolls import RollWords, success
from farway.systems.fate.state.sheet import STATIONS
from tests.report.test_odds_shown import WAYS, opposed
from tests.vectors import drill as vectors
from tests.zones import drill as zones
from tests.zones.drill import BEAM, MISSILE, TRACTOR, Drill, ship

PIA = {"name": "Pia", "station": "pilot", "skills": {"Pilot": 2}}
GUS = {"name": "Gus", "station": "gunner", "skills": {"Shoot": 3}}
ENG = {"name": "Eng", "station": "engineer", "skills": {"Engineering": 2}}
SAM = {"name": "Sam", "station": "sensors", "skills": {"Notice": 4}}


def ask_of(drill, name):
    crew = [hand.name for hand in drill["A"].crew].index(name)
    return next(ask for ask in drill.encounter.pending if ask.crew == crew)


def give(drill, name, act):
    ask = ask_of(drill.until("action", "A"), name)
    index = [choice.act for choice in ask.choices].index(act)
    return drill._take(answer(drill.encounter, ask.id, index))


def button(drill, act, name=""):
    ask = ask_of(drill, name) if name else drill.ask
    prompt = next(prompt for prompt in drill.screen(0).prompts if prompt.id == ask.id)
    index = [choice.act for choice in ask.choices].index(act)
    return next(option for option in prompt.options if option.answer == index)


def crewed(*crew, weapons=(BEAM,), theirs=None, **more):
    enemy = ship("B", 5, **(theirs or {}))
    return Drill(ship("A", 5, crew=crew, weapons=weapons, **more), enemy).until("action", "A")


def test_F10_full_defense_says_what_it_costs_and_the_gunners_button_counts_it():
    drill = crewed(PIA, GUS)
    said = "+2 to dodging and −2 to attacks"
    assert button(drill, "full_defense", "Pia").detail.startswith(said)
    shot = button(give(drill, "Pia", "full_defense"), "attack", "Gus")
    assert shot.detail.startswith("Shoot +1, ")
    assert shot.chance == pytest.approx(opposed(lambda lead: lead + 1 > 0))
    assert give(drill, "Gus", "attack").log(1)[-1] == f"A goes on full defense: {said}."


def test_F15_a_button_counts_a_crewmates_roll_over_its_odds():
    drill = give(crewed(PIA, GUS), "Pia", "jink")
    shot, jinks = button(drill, "attack", "Gus"), 50 / 81  # Fair ties Fair on 0 or better.
    steady, spoiled = (opposed(lambda lead, aim=aim: lead + aim > 0) for aim in (3, 2))
    assert shot.detail.startswith("Shoot +2 to +3, ")
    assert shot.chance == pytest.approx(jinks * spoiled + (1 - jinks) * steady)


def test_F15_a_missiles_button_counts_the_lock_that_it_will_be_launched_under():
    drill = crewed(SAM, GUS, weapons=[{**MISSILE, "range": [0, 4]}], theirs={"sensors": 3})
    edges = {0: 15 / 81, 1: 51 / 81, 2: 15 / 81}  # Great against Good.
    hits = [p * opposed(lambda lead, aim=3 + edge: lead + aim > 0) for edge, p in edges.items()]
    assert button(give(drill, "Sam", "lock"), "launch", "Gus").chance == pytest.approx(sum(hits))


@pytest.mark.parametrize("crew", [(PIA, ENG), (ENG, PIA)])
def test_F10_power_to_the_drive_counts_for_break_free_however_the_crew_is_listed(crew):
    tug = {"weapons": [TRACTOR], "skills": {"Shoot": 2, "Notice": 5}}
    drill = Drill(ship("A", 5, crew=crew), ship("B", 5, **tug)).act("B", "attack").roll(B=2)
    give(give(drill, "Pia", "break_free"), "Eng", "power_drive")
    assert drill.roll(A=0).parts() == {"Pilot": 2, "Power to the drive": 1}


@pytest.mark.parametrize("crew", [(PIA, ENG), (ENG, PIA)])
def test_F10_a_jury_rig_goes_before_the_roll_that_the_damage_spoils(crew):
    leak = {"name": "Leak", "severity": "mild", "system": "drive"}
    drill = crewed(*crew, consequences=["mild"], damage=[leak])
    give(give(drill, "Pia", "jink"), "Eng", "jury_rig")
    assert drill.roll(A=0).parts() == {"Pilot": 2}


@pytest.mark.parametrize(
    ("other", "left"),
    [("", "It works again"), ("moderate", "Other damage remains (−2 to flying and dodging)")],
)
def test_F16_jury_rig_says_whether_other_damage_keeps_the_system_broken(other, left):
    slots = [slot for slot in ("mild", other) if slot]
    damage = [{"name": slot, "severity": slot, "system": "drive"} for slot in slots]
    drill = crewed(ENG, consequences=slots, damage=damage)
    assert button(drill, "jury_rig").detail == f"For this fight only. {left}"
    assert f"for this fight. {left}. " in " ".join(drill.choose("jury_rig").roll(A=0).log())


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F15_an_order_that_would_end_silent_running_says_so_and_is_not_suggested(system):
    if system == "zones":
        drill = Drill(ship("A", 2, crew=[SAM, GUS], silent=True), ship("B", 6))
    else:
        ours = vectors.ship("A", (0, 0), crew=[SAM, GUS], silent=True)
        drill = vectors.Drill(ours, vectors.ship("B", (6, 0)))
    ask = ask_of(drill.until("action", "A"), "Sam")
    prompt = next(prompt for prompt in drill.screen(0).prompts if prompt.id == ask.id)
    assert not any("Ends silent" in option.detail for option in prompt.best)
    for option in prompt.options:
        after = answer(drill.encounter, ask.id, option.answer)[0]
        while after.pending and getattr(after.pending[0], "topic", "") == "action":
            if after.pending[0].piece != ask.piece:
                break
            after = answer(after, after.pending[0].id, 0)[0]
        warned = option.detail.startswith("Ends silent running")
        assert warned == (not after.battle.ships[ask.piece].silent), option
    assert button(drill, "lock", "Sam").detail.startswith("Ends silent running. +1 to ")


def test_F15_a_shot_warns_of_the_silence_that_a_crewmate_has_just_ordered():
    ours = ship("A", 2, crew=[PIA, GUS], weapons=[MISSILE])
    drill = give(Drill(ours, ship("B", 6)), "Pia", "rig_silent")
    assert button(drill, "launch", "Gus").detail.startswith("Ends silent running")


@pytest.mark.parametrize(
    ("sensors", "said"),
    [
        (1, "All but blind, and −1 to sensor rolls. Loses sight of B"),
        (3, "Sees less far, and −1 to sensor rolls"),
    ],
)
def test_F16_choosing_the_sensors_says_what_the_ship_will_no_longer_see(sensors, said):
    ours = ship("A", 5, sensors=sensors, stress=0, consequences=["mild"])
    drill = Drill(ours, ship("B", 7, weapons=[BEAM])).act("B", "attack").roll(B=1)
    namings = drill.until("consequence").screen(0).prompts[0].namings
    [hit] = [option for option in namings if option.label == "The sensors"]
    assert hit.detail == said
    assert ("B" not in drill.answer(hit.answer).sees(0)) == ("Loses sight" in said)


def random_fight(rng, system):
    def one_ship(name):
        posts = rng.sample(list(STATIONS), 4)
        crew = [
            {"name": f"{name} {post}", "station": post, "fate": 0}
            | {"skills": {STATIONS[post]: rng.randint(1, 4), "Pilot": rng.randint(1, 3)}}
            for post in posts
        ]
        hurt = rng.choice(["drive", "sensors", "Beam", crew[0]["name"]])
        sheet = {"crew": crew, "weapons": [BEAM, TRACTOR, MISSILE], "armor": rng.randint(0, 1)}
        sheet |= {"consequences": ["mild"], "damage": [{"name": "Old", "system": hurt}]}
        if system == "zones":
            return ship(name, rng.randint(4, 6), **sheet)
        spot = rng.uniform(0, 1.5), rng.uniform(0, 1.5)
        return vectors.ship(name, spot, (rng.uniform(0, 1), 0), thrust=2, **sheet)

    drill = zones if system == "zones" else vectors
    return drill.battle(one_ship("A"), one_ship("B"), options={"phased": rng.random() < 0.2})


def rolls_that_follow(encounter, ask, choice):
    """Each contest that an order comes to, with its chance, found by throwing all that goes first.

    The rest of the crew pass, and nobody invokes. It is None if a blow lands in between.
    """
    open_now, found = [(1.0, encounter)], []
    while open_now:
        following = []
        for p, now in open_now:
            if now.outcome:
                return None
            contest, first = now.battle.contest, now.pending[0]
            if contest and (contest.choice, contest.actor.crew) == (choice, ask.crew):
                found.append((p, now.battle))
            elif contest and (contest.stakes or contest.choice.act in ("ram", "shoot_down")):
                return None
            elif isinstance(first, Decision):
                if (first.topic, first.crew) != ("action", ask.crew):  # Else it was overtaken.
                    following.append((p, answer(now, first.id, 0)[0]))
            elif first.dice.count == 1:
                return None
            else:
                following += [
                    (p * ways / 81, answer(now, first.id, (dice,))[0])
                    for dice, ways in WAYS.items()
                ]
        open_now = []
        for p, now in following:
            same = open_now.pop()[0] if open_now and open_now[-1][1] == now else 0
            open_now.append((same + p, now))
    return [(p / sum(p for p, _ in found), battle) for p, battle in found]


@pytest.mark.parametrize("system", ["zones", "vectors"])
def test_F10_the_sum_and_chance_on_a_pressed_button_are_those_of_the_roll(system):
    dice = [Random(seed) for seed in range(8)]
    assert (
        sum(press_buttons(rng, begin(random_fight(rng, system), limit=4)[0]) for rng in dice) >= 10
    )


def press_buttons(rng, encounter):
    """Check each button of a random fight, and count those that hung on a crewmate's roll."""
    uncertain, system = 0, encounter.battle.system
    while encounter.pending:
        ask = rng.choice(encounter.pending)
        if getattr(ask, "topic", "") != "action":
            given = 0 if isinstance(ask, Decision) else ask.dice.throw(rng)
            encounter = answer(encounter, ask.id, given)[0]
            continue
        options = presentation.prompt(view(encounter, GM), ask).options
        options = [way for way in options if way.answer and ask.choices[way.answer].act != "wait"]
        plain = [way for way in options if way.odds or way.detail]
        acts = sorted({ask.choices[way.answer].act for way in plain} - {"all_pass", "rig_silent"})
        act = rng.choice([*acts, *{"attack"}.intersection(acts)])
        pressed = rng.choice([way for way in plain if ask.choices[way.answer].act == act])
        encounter = answer(encounter, ask.id, pressed.answer)[0]
        if not pressed.odds or (act, system) == ("launch", "zones"):
            continue
        if (rolls := rolls_that_follow(encounter, ask, ask.choices[pressed.answer])) is None:
            continue
        totals = [battle.contest.actor.total for _, battle in rolls]
        uncertain += len(set(totals)) > 1
        if shown := re.match(r"[A-Z]\w+ ([+−]\d+)(?: to ([+−]\d+))?", pressed.detail):
            stated = [int(total.replace("−", "-")) for total in shown.groups() if total]
            assert (stated[0], stated[-1]) == (min(totals), max(totals)), pressed
        if pressed.chance is not None:
            chance = sum(p * success(battle.contest) for p, battle in rolls)
            assert pressed.chance == pytest.approx(chance), pressed
            panels = [(p, RollWords(battle, GM).odds(battle.contest)) for p, battle in rolls]
            odds = [sum(p * panel[place].p for p, panel in panels) for place in range(4)]
            assert [outcome.p for outcome in pressed.odds] == pytest.approx(odds), pressed
    return uncertain


@pytest.mark.parametrize("free", [False, True])
def test_F5_whoever_may_invoke_is_told_if_the_enemy_could_answer_for_free(free):
    target = ship("B", 5, fate=1, aspects=["Nimble"])
    guns = [BEAM, BEAM | {"name": "Second"}]
    drill = Drill(ship("A", 5, weapons=guns, actions=2), target)
    drill.act("A", "attack", weapon=0).roll(A=0 if free else -1, B=0)  # A tie gives a boost.
    drill.act("A", "attack", weapon=1).roll(A=1, B=0).until("invoke", "B")
    assert drill.screen(1).prompts[0].text.endswith("The enemy holds a free one.") == free
