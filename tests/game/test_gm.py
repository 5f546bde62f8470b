from pathlib import Path

import pytest

from farway import BadInput, Game
from farway.api.game_gm import command_name
from farway.engine import Command
from farway.saves.codec import kinds_of
from tests.game.stepping import duel, play, standing, until
from tests.table.sitting import Sitting


def test_every_command_is_offered_in_its_system_and_documented():
    zones, vectors, chase = (Game(one).gm for one in ("gate-run", "duel", "thin-air"))
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    for name in (command_name(kind) for kind in kinds_of(Command) if not kind.trusted):
        assert name in {*dir(zones), *dir(vectors), *dir(chase)}
        assert f"`{name}(" in page
    assert not hasattr(chase, "compel")
    assert not hasattr(vectors, "regroup")


def test_commands_go_by_names():
    game = Game(duel(ours={"crew": ["Ada", "Bo"]}))
    game.gm.edit("kite", path=("crew", "bo", "fate"), value=2)
    game.gm.compel("Kite", crew="BO", aspect="Rash")
    [question] = game.questions
    assert (question.kind, question.crew, len(question.options)) == ("compel", "Bo", 2)
    assert game.gm.add_aspect(name="Fog") == ["The GM puts “Fog” on the scene."]
    assert "gives Them" in game.gm.give_invoke(name="Fog", side="them")[0]
    game.gm.end_fight(winner="them")
    assert game.outcome.winner == "Them"
    game.gm.play_on()
    assert game.outcome is None


def test_a_ship_is_moved_on_a_diagram():
    game = Game(duel("vectors"))
    game.gm.edit("Crow", path="position", value=(3, 4))
    assert game.ships()[1].position == (3, 4)


def test_new_dice_fall_afresh():
    game, again = Game("gate-run", seed=1), Game("gate-run", seed=1)
    again.gm.new_dice()
    assert play(game, 30).rolls != play(again, 30).rolls
    assert "The GM calls for new dice." in again.log()


@pytest.mark.parametrize(
    ("give", "message"),
    [
        (lambda gm: gm.remove("Kit"), 'Did you mean "Kite"'),
        (lambda gm: gm.remove(), "no such ship"),
        (lambda gm: gm.compel("Kite"), "aspect"),
        (lambda gm: gm.compel("Kite", aspect="Rash", crew="Zed"), 'no character called "Zed"'),
        (lambda gm: gm.overrule(shifts="many"), "Shifts must be a whole number"),
        (lambda gm: gm.edit("Kite", path="zone", value=object()), "text and numbers"),
        (lambda gm: gm.add_ship("Us", {"name": "crow", "zone": 1}), 'also called "crow"'),
        (lambda gm: gm.add_ship("Us", {"name": "A", "zone": 10}), "10 is off the map"),
        (lambda gm: gm.add_ship("Us", {"name": "A", "zoen": 1}), 'Did you mean "Zone"'),
        (lambda gm: gm.add_ship("Us", {"name": "A", "zone": 1, "count": 199}), "200"),
        (lambda gm: gm.add_ship("Us", {"name": "A", "zone": 1, "silent": True}), "roll in hand"),
        (lambda gm: gm.add_ship("Us", "corvette"), "not a ship's entry"),
        (lambda gm: gm.add_ship("We", {}), "no side called"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(give, message):
    game = Game(duel(options={"bands": 8}))
    before = standing(game)
    with pytest.raises(BadInput, match=message):
        give(game.gm)
    assert standing(game) == before


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize(
    ("example", "keys", "place"),
    [
        ("gate-run", {"zone": 5}, {"zone": 5}),
        ("duel", {"position": [2, 1]}, {"position": (2, 1)}),
        ("run-for-home", {"start": 30}, {"range": 30}),
    ],
)
def test_added_ships_are_logged_undone_saved_and_played(example, keys, place, opened):
    game = play(Game(example, seed=1, limit=3), 12)
    game = Game.open(game.save(), limit=3) if opened else game
    before, side = standing(game), game.ships()[-1].side
    entry = {"name": "Wasp 🐝", "hull": "corvette", "count": 2, **keys}
    assert "The GM brings in Wasp 🐝 2." in game.gm.add_ship(side, entry)
    game.undo()
    assert standing(game) == before
    game.gm.add_ship(side, entry)
    for number, ship in enumerate(game.ships()[-2:], 1):
        assert vars(ship).items() >= {"name": f"Wasp 🐝 {number}", "side": side, **place}.items()
    assert standing(Game.open(game.save())) == standing(game)
    told = len(game.log())
    assert any("Wasp 🐝 1" in line for line in play(game).log()[told:])


def test_a_chase_takes_no_second_quarry():
    game = Game("run-for-home")
    with pytest.raises(BadInput, match="The quarry is one ship"):
        game.gm.add_ship(game.ships()[0].side, {"name": "Twin", "drive": 10})


def test_a_silent_ship_rolls_to_hide_as_it_joins():
    game = Game(duel(), seed=1)
    until(game, "action")
    game.gm.add_ship("Them", {"name": "Owl", "zone": 6, "silent": True, "skills": {"Pilot": 9}})
    while game.questions[0].kind == "roll":
        game.answer(game.questions[0], (0, 0, 0, 0))
    assert (game.rolls[-1].ship, game.rolls[-1].kind) == ("Owl", "rig_silent")
    assert "Owl" not in repr((game.ships("Us"), game.log("Us")))


def test_a_page_cannot_send_a_sheet():
    table = Sitting(duel())
    assert "cannot add" in table.gm.send("Give", command={"type": "AddShips", "sheets": [{}]})


def test_F16_the_gm_says_what_a_consequence_damages():
    game = Game(duel(ours={"crew": ["Ada", "Bo"]}))
    with pytest.raises(BadInput, match="drive, sensors, Beam, Ada, Bo"):
        game.gm.add_aspect("Kite", name="Burned", kind="mild", system="Cy")
    with pytest.raises(BadInput, match="Only a consequence"):
        game.gm.add_aspect(name="Fog", system="sensors")
    assert game.gm.add_aspect("Kite", name="Burned", kind="moderate", system="bo") == [
        "The GM puts the moderate consequence “Burned” on Kite. Bo acts at −2."
    ]
