"""Every number on docs/players.md is what the engine plays."""

import re
from operator import attrgetter
from pathlib import Path

import pytest

from farway.engine import rules_of, total
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.harm import box_worth
from farway.systems.fate.rules.invokes import BONUS
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.order import usual_orders
from farway.systems.fate.state.sheet import ABSORBS
from scripts.players_sheet import with_effects
from tests.zones.drill import BEAM, Drill, ship

PAGE = (Path(__file__).parents[2] / "docs/players.md").read_text("utf-8").replace("−", "-")
PROSE = " ".join(PAGE.replace("*", "").split())
ACTS = {
    "Fire": "attack",
    "Lock on": "lock",
    "Hold a corridor": "repel",
    **{f"Power to the {one}": f"power_{one}" for one in ("drive", "guns", "screens")},
}
ROWS = {
    ACTS.get(name, re.sub("[ -]", "_", name.lower())): (skill, against, effect)
    for skill, name, against, effect in re.findall(
        r"^\| (\w+) \| \*\*(.+)\*\* \| (.+) \| (.+) \|$", PAGE, re.MULTILINE
    )
}
THEIRS = {"Pilot": 4, "Notice": 5, "Will": 6}


def fight(**ours):
    ours = {"weapons": [BEAM], **ours}
    return Drill(ship("A", 5, **ours), ship("B", 5, weapons=[BEAM], skills=THEIRS))


def hurt(severity, system="Beam"):
    damage = {"name": "Hurt", "severity": severity, "system": system}
    return fight(crew=["Ada"], consequences=[severity], damage=[damage])


ACTIONS = rules_of(fight().battle).kinds(fight().battle.orders)


def contest(drill, act, **choice):
    return ACTIONS[act].contest(drill.battle, drill["A"], 0, ActionChoice(act, **choice))


def test_it_has_every_order():
    assert {act for act, action in ACTIONS.items() if isinstance(action, CrewOrder)} <= {
        *ROWS,
        *(order.act for order in usual_orders() if order.boarding),
        "work_clock",
    }


def test_it_has_every_order_of_a_boarding():
    for order in filter(attrgetter("boarding"), usual_orders()):
        assert f"{order.name} ({order.skill})" in PROSE
        assert f"Each adds {order.effects[0].by} to the fight aboard" in PROSE


@pytest.mark.parametrize("act", ROWS)
def test_each_order_has_its_skill_and_its_difficulty(act):
    skill, against, _ = ROWS[act]
    assert ACTIONS[act].skill == skill
    if against == "what it absorbed":
        for severity, absorbs in ABSORBS.items():
            drill = hurt(severity, "Ada" if act == "treat" else "Beam")
            assert total(contest(drill, act, aspect="Hurt").difficulty) == absorbs
    elif against != "no roll":
        drill = fight()
        made = contest(drill, act, target=drill["B"].id, weapon=0)
        stated = sum(THEIRS[one] for one in THEIRS if one in against)
        stated += sum(map(int, re.findall(r"\+\d", against)))
        assert total(made.actor.parts) - made.shifts() == stated


def test_what_it_says_each_order_does_is_made_from_the_orders_effects():
    assert with_effects(PAGE).replace("−", "-") == PAGE, "Run python -m scripts.players_sheet"


def test_edges():
    style = next(shifts for shifts in range(9) if edge_for(shifts) > edge_for(0))
    assert f"edge of {edge_for(0)}, and winning by {style} gives {edge_for(style)}." in PROSE
    assert f"never to more than {fight().battle.numbers.most_edge} on one number" in PROSE


def test_what_orders_do_to_attacks():
    def attack_after(order):
        return fight(actions=2, skills={"Pilot": 2}).act("A", order).act("A", "attack").totals()[0]

    assert ROWS["jink"][2].endswith(f"{attack_after('jink')} to attacks")
    dodge = fight().act("A", "full_defense").act("B", "attack").totals()[1]
    assert f"+{dodge} to dodging and {attack_after('full_defense')} to attacks" in PROSE
    assert f"An attack at {fight().act('A', 'called_shot').totals()[0]}." in PROSE
    assert fight().battle.numbers.repairs == 1, "The sheet says once a fight"


def test_an_invoke():
    assert f"for +{BONUS} or a reroll" in PROSE


def test_stress_and_consequences():
    drill = fight(stress=3)
    worths = [box_worth(drill.battle, box) for box in range(3)]
    assert f"they are worth {', '.join(map(str, worths))})" in PROSE
    for severity, absorbs in ABSORBS.items():
        drill = hurt(severity).until("action", "A")
        effect = "is out of action"
        if drill.choices("attack"):
            effect = f"rolls at {drill.choose('attack').totals()[0]}"
        assert f"| {severity.title()} | {absorbs} | {effect} |" in PAGE
