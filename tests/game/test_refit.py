"""The GM's hand on a whole sheet, and on the map (G5)."""

from random import Random

import pytest

from farway import BadInput, Game
from farway.engine import GM, view
from farway.presentation import screen
from farway.scenario.editor.stage import Stage
from tests.game.stepping import duel, play, standing, step, until
from tests.table.sitting import Sitting

CREW = [
    {"name": "Ada", "station": "pilot", "skills": {"Pilot": 3}, "aspects": ["Rash"]},
    {"name": "Bo", "station": "gunner", "skills": {"Shoot": 2}},
    {"name": "Cy", "station": "engineer", "skills": {"Engineering": 1}, "aspects": ["Old"]},
]


def live(game, ship=1):
    return game._timeline.encounter.battle.roster()[ship]


def aboard(game):
    """Its first ship has a named crew."""
    if len(live(game).crew) == 1:
        crew = [{key: one[key] for key in ("name", "station", "skills")} for one in CREW]
        game.gm.refit(live(game).name, {"skills": None, "crew": crew})
    return game


def crewed():
    return duel(ours={"crew": CREW, "weapons": ["beam", "missile"]})


@pytest.mark.parametrize("example", ["gate-run", "ambush", "thin-air"])
def test_G5_a_refit_changes_what_it_is_told_to_and_nothing_else(example):
    game = play(Game(example, seed=2), 40, "rookie")
    for ship in game._timeline.encounter.battle.roster().values():
        if ship.crewed:
            before = game._timeline.encounter
            game.gm.refit(ship.name, {"armor": ship.armor + 1})
            game.gm.edit(ship.name, path="armor", value=ship.armor)
            assert game._timeline.encounter.battle == before.battle
            assert game._timeline.encounter.pending == before.pending


def test_G5_what_the_fight_does_while_a_sheet_is_open_stays():
    game = Game(crewed())
    stage = Stage(game._timeline.encounter.battle)
    weapons = ["beam", {"kind": "missile", "ammo": 6}]
    refit = stage.refit(1, stage.sheet(1), stage.sheet(1, {"stress": 4, "weapons": weapons}))
    game.gm.edit("Kite", path=("stress", 1), value=True)
    game.gm.edit("Kite", path=("weapons", 1, "ammo"), value=3)
    game.gm.add_aspect("Kite", name="Holed", kind="mild")
    game.gm._give(refit)
    assert live(game).stress == (False, True, False, False)
    assert live(game).weapons[1].ammo == 4 + 2 - 1
    assert live(game).harm_taken() == ("Holed",)


def test_G5_wounds_aspects_and_questions_follow_their_characters():
    game = Game(crewed(), seed=1)
    while until(game, "action").ship != "Kite":
        step(game)
    game.gm.add_aspect("Kite", name="Burned", kind="mild", system="Cy")
    before = standing(game)
    assert sorted(one.crew for one in game.questions) == ["Ada", "Bo", "Cy"]
    told = game.gm.refit("Kite", {"crew": CREW[1:]})
    assert told == ["On the sheet of Kite, the GM removes Ada."]
    assert [(one.name, one.crew) for one in live(game).aspects] == [("Old", 1), ("Burned", None)]
    assert [live(game).damage("crew", crew) for crew in (0, 1)] == [0, 1]
    assert sorted(one.crew for one in game.questions) == ["Bo", "Cy"]
    game.undo()
    assert standing(game) == before


@pytest.mark.parametrize(
    ("crew", "told", "wounds"),
    [
        ([*CREW[:2], CREW[2] | {"name": "Di"}], "renames Cy to Di", [0, 0, 1]),
        ([*CREW[:2], CREW[2] | {"name": "Di", "skills": {}}], "removes Cy; adds Di", [0, 0, 0]),
        ([CREW[0], CREW[2], CREW[1] | {"name": "Di"}], "removes Bo; adds Di", [0, 1, 0]),
    ],
)
def test_G5_only_a_new_name_alone_is_a_renaming(crew, told, wounds):
    game = Game(crewed())
    game.gm.add_aspect("Kite", name="Burned", kind="mild", system="Cy")
    damage = [{"name": "Burned", "severity": "mild"}]
    if 1 in wounds:
        damage[0]["system"] = crew[wounds.index(1)]["name"]
    assert told in game.gm.refit("Kite", {"crew": crew, "damage": damage})[0]
    assert [live(game).damage("crew", one) for one in range(3)] == wounds


def test_G5_a_weapon_put_in_place_of_another_comes_with_its_own_ammo():
    game = Game(crewed())
    game.gm.edit("Kite", path=("weapons", 1, "ammo"), value=1)
    told = game.gm.refit("Kite", {"weapons": ["beam", {"kind": "torpedo", "ammo": 3}]})
    assert told == ["On the sheet of Kite, the GM removes Missile; adds Torpedo."]
    assert live(game).weapons[1].ammo == 3


@pytest.mark.parametrize("example", ["gate-run", "thin-air"])
@pytest.mark.parametrize("by_sheet", [True, False])
def test_G5_a_new_pilot_swaps_with_the_old(example, by_sheet):
    game = aboard(Game(example))
    name, crew = live(game).name, game.gm.sheet(live(game).name)["crew"]
    first, second, *rest = (one.get("station", "") for one in crew)
    assert first == "pilot"
    if by_sheet:
        crew[1]["station"] = "pilot"
        game.gm.refit(name, {"crew": crew})
    else:
        game.gm.edit(name, path=("crew", 1, "station"), value="pilot")
    assert [one.station for one in live(game).crew] == [second, "pilot", *rest]


def test_G9_a_refit_is_told_to_its_own_side_and_its_notes_to_the_gm():
    game = Game(crewed())
    secret = [{"name": "Smuggler", "secret": True}]
    game.gm.refit("Kite", {"aspects": secret, "notes": "Doomed", "marines": 3})
    assert game.log("Us")[-1] == "On the sheet of Kite, the GM adds Smuggler; changes its marines."
    theirs = repr((game.log("Them"), screen(view(game._timeline.encounter, 1))))
    assert not any(word in theirs for word in ("Smuggler", "Doomed", "sheet of"))
    assert live(game).notes == "Doomed"


@pytest.mark.parametrize(
    ("give", "message"),
    [
        (lambda gm: gm.refit("Kite", {"name": "CROW"}), 'also called "CROW"'),
        (lambda gm: gm.refit("Kite", {"crew": [*CREW, "ada"]}), "(?i)ada"),
        (lambda gm: gm.refit("Kite", {"weapons": ["beam", "beam"]}), '"Beam" is in use'),
        (lambda gm: gm.refit("Kite", {"sensros": 1}), 'Did you mean "sensors"'),
        (lambda gm: gm.refit("Kite", {"count": 2}), "count"),
        (lambda gm: gm.refit("Kite", {}), "as it is"),
        (lambda gm: gm.add_place({"name": "Rock"}), "Zone"),
        (lambda gm: gm.change_place("Rock", {"zone": 1}), "no such place"),
    ],
)
def test_a_refusal_changes_nothing(give, message):
    game = Game(crewed())
    before = standing(game)
    with pytest.raises(BadInput, match=message):
        give(game.gm)
    assert standing(game) == before


def test_a_hull_without_a_name_is_numbered():
    game = Game(duel())
    for _ in range(2):
        game.gm.add_ship("Them", {"hull": "corvette", "zone": 8})
    assert [ship.name for ship in game.ships()[2:]] == ["Corvette", "Corvette 2"]


def test_G5_goals_and_notes_follow_a_place():
    game = Game(duel())
    assert game.gm.add_place({"kind": "gate", "zone": 9, "notes": "Mined"})[-1] == (
        "The GM puts Gate on the map."
    )
    game.gm.set_goal(side="Us", kind="reach", place="Gate")
    game.gm.change_place("Gate", {"name": "Door", "zones": [7, 8]})
    battle = game._timeline.encounter.battle
    assert (battle.goal_zones(0), battle.notes) == ((7, 8), {"Door": "Mined"})
    with pytest.raises(BadInput, match=r"(?i)door"):
        game.gm.add_place({"name": "door", "zone": 1})
    game.gm.remove_place(name="Door")
    battle = game._timeline.encounter.battle
    assert (battle.sides[0].goal.kind, battle.notes, battle.places) == ("defeat", {}, ())


def test_no_planet_is_put_on_a_ship_or_in_a_chase():
    game = play(Game("duel", seed=1), 8)
    with pytest.raises(BadInput, match="which is solid"):
        game.gm.add_place({"kind": "planet", "position": game.ships()[0].position})
    with pytest.raises(BadInput, match="no places"):
        Game("thin-air").gm.add_place({"kind": "planet"})


def test_players_keep_their_characters():
    table = Sitting(crewed())
    table.player("Ada"), table.player("Cy")
    stage = Stage(table.game.encounter.battle)
    refit = stage.refit(1, stage.sheet(1), stage.sheet(1, {"crew": CREW[1:]}))
    sent = {"type": "Refit", "ship": 1, "opened": refit.opened, "written": refit.written}
    table.game.command(None, GM, sent)
    assert [one.crew for one in table.game.state.players] == [None, 1]
    table.gm.send("Undo")
    assert [one.crew for one in table.game.state.players] == [None, 2]
    assert "cannot add" in table.gm.send("Give", command=sent)


def meddle(game, rng, number):
    ship = rng.choice(game._timeline.encounter.battle.fighting())
    sheet, key = game.gm.sheet(ship.name), rng.choice(["crew", "weapons"])
    items = sheet.get(key, [])
    if items and rng.random() < 0.5:
        gone = items.pop(rng.randrange(len(items)))["name"]
        if isinstance(sheet.get("damage"), list):
            sheet["damage"] = [one for one in sheet["damage"] if one.get("system") != gone]
    else:
        first = {"skills": sheet.pop("skills", {})} if key == "crew" else {}
        model = rng.choice(items) if items else first
        items.insert(rng.randint(0, len(items)), model | {"name": f"New {number}", "aspects": None})
        items = [{k: v for k, v in one.items() if v is not None} for one in items]
    game.gm.refit(ship.name, {"skills": None} | sheet | {key: items})


@pytest.mark.parametrize("example", ["gate-run", "ambush", "thin-air"])
def test_G5_play_goes_on_whenever_crew_and_weapons_come_and_go(example, seed=0, steps=40):
    game, rng, made = aboard(Game(example, seed=seed, limit=4)), Random(seed), 0
    for number in range(steps):
        if game.outcome is None and rng.random() < 0.3:
            try:
                meddle(game, rng, number)
                made += 1
            except BadInput:
                pass
            for seat in (GM, 0, 1):
                screen(view(game._timeline.encounter, seat))
        if game.outcome is None:
            step(game, rng.choice(["random", "veteran"]))
    assert made


def test_G5_a_chase_ship_with_no_named_crew_is_renamed_once():
    told = Game("run-for-home").gm.refit("Patient Margin", {"name": "Okimbo"})
    assert told == ["On the sheet of Okimbo, the GM renames Patient Margin to Okimbo."]
