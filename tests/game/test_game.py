import doctest
import shutil
from pathlib import Path

import pytest

import farway
from farway import BadInput, Game
from farway.api import game as game_module
from farway.api import game_gm, game_values
from farway.captains import captain_for
from farway.captains.fight import fight
from farway.engine import begin
from farway.saves import folder
from farway.table.play import undo
from farway.table.play.timeline import Timeline
from tests.game.stepping import duel, play, standing, step, until

EXAMPLES = [path.stem for path in farway.examples()]
PASSES = ("pass", "hold", "accept")


@pytest.mark.parametrize("module", [game_module, game_gm, game_values])
def test_the_docstrings_examples(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize("level", ["random", "veteran"])
def test_suggestions_play_a_fight_and_write_nothing(example, level, home):
    game = Game(example, seed=1, limit=3)
    log = game.log()
    while game.outcome is None:
        log += step(game, level)
    assert log == game.log()
    assert game.exchange <= 3
    assert not game.questions
    assert not home.exists()


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_run_is_the_fight_that_a_forecast_plays_with_its_seed(example, home):
    scenario = farway.load(example)
    start, _ = begin(scenario.battle(), limit=scenario.limit)
    *_, (last, _) = fight(start, [captain_for(scenario.system, "veteran")] * 9, 4)
    assert farway.run(scenario, seed=4, captains="veteran").encounter.battle == last.battle
    assert not home.exists()


@pytest.mark.parametrize("example", ["gate-run", "duel", "thin-air"])
def test_undo_goes_one_answer_back_and_the_dice_repeat(example):
    game, past = Game(example, seed=2), []
    while game.outcome is None and len(past) < 25:
        past.append(standing(game))
        step(game)
    end = standing(game)
    for earlier in reversed(past):
        game.undo()
        assert standing(game) == earlier
    with pytest.raises(BadInput, match="nothing to undo"):
        game.undo()
    assert standing(play(game, len(past))) == end


def test_bad_stale_and_foreign_answers_change_nothing():
    game, twin = Game("duel", seed=1), Game("duel", seed=1)
    ours, theirs = game.questions
    game.answer(theirs, (0, 0))
    before = standing(game)
    values = [None, 0, "north", (99, 0), (1,), ("a", 1), (float("nan"), 0), (10**400, 0), {}]
    values += [theirs.options[0], twin.questions[0].options[0]]
    tries = [(ours, value) for value in values]
    tries += [(theirs, (0, 0)), (twin.questions[0], (0, 0)), ("1.1", (0, 0))]
    for question, value in tries:
        with pytest.raises(BadInput):
            game.answer(question, value)
    with pytest.raises(BadInput, match="veteran"):
        game.suggest(ours, "vetran")
    assert standing(game) == before


def test_a_question_is_open_again_after_an_undo():
    game = Game("duel")
    question = game.questions[0]
    game.answer(question, (0, 0))
    game.undo()
    game.answer(question, question.options[0])
    assert question not in game.questions


def test_a_burn_moves_the_ship():
    game = Game(duel("vectors", theirs={"position": [0, 9]}))
    for question, burn in zip(game.questions, [(1, 0), [0, -2]], strict=True):
        game.answer(question, burn)
    assert [ship.velocity for ship in game.ships()] == [(1, 0), (0, -2)]


def test_a_split_is_a_tuple():
    game = Game("run-for-home", seed=1)
    question = until(game, "split")
    with pytest.raises(BadInput):
        game.answer(question, (999, 0, 0))
    game.answer(question, (0, 0, 0))
    assert question not in game.questions


def option(question, kind):
    return next(one for one in question.options if one.kind == kind)


def test_an_attack_with_real_dice_invokes_and_a_typed_name():
    crew = [{"name": "Ada", "skills": {"Shoot": 2}, "fate": 1}]
    game = Game(
        duel(ours={"crew": crew, "aspects": ["Keen"]}, theirs={"fate": 1, "aspects": ["Sly"]}),
        seed=1,
    )
    while (question := game.questions[0]).kind != "action" or question.ship != "Kite":
        game.answer(question, next((o for o in question.options if o.kind in PASSES), None))
    attack = option(question, "attack")
    assert (question.crew, attack.label, attack.target) == ("Ada", "Beam: Crow", "Crow")
    game.answer(question, attack)
    shot, dodge = game.questions
    for faces in [(), (2, 0, 0, 0), (1, 1), 3, attack]:
        with pytest.raises(BadInput):
            game.answer(shot, faces)
    game.answer(dodge, (-1, -1, 0, 0))
    game.answer(shot, [1, 0, 0, 0])
    game.answer(game.questions[0], option(game.questions[0], "reroll"))
    game.answer(game.questions[0], (0, 0, 0, 0))
    game.answer(until(game, "invoke"), option(game.questions[0], "bonus"))
    question = until(game, "consequence")
    roll = game.rolls[-1]
    assert (roll.exchange, roll.ship, roll.crew, roll.kind) == (1, "Kite", "Ada", "attack")
    assert (roll.total, roll.invokes) == (2 + 1 + 2, 2)
    game.answer(question, "Holed")
    assert game.ships()[1].consequences == ("Holed",)


def test_a_suggestion_to_concede_is_taken():
    wreck = {"stress": 1, "consequences": []}
    game = Game(duel(ours=wreck, theirs={"skills": {"Shoot": 5, "Pilot": 5}, "stress": 9}), seed=1)
    game.gm.edit("Kite", path=("stress", 0), value=True)
    while (question := game.questions[0]).kind != "action" or question.ship != "Kite":
        game.answer(question, next((o for o in question.options if o.kind in PASSES), None))
    value = game.suggest(question)
    assert value.kind == "concede"
    game.answer(question, value)
    assert (game.ships()[0].status, game.outcome.winner) == ("conceded", "Them")


def test_a_side_is_not_told_the_name_of_a_far_contact():
    game = Game(duel("vectors", theirs={"position": [0, 30]}), seed=1, limit=1)
    assert [ship.name for ship in game.ships("us")] == ["Kite", "Contact 2"]
    asked = []
    while game.outcome is None:
        asked += [(one, one.options) for one in game.questions if one.side == "Us"]
        game.answer(game.questions[0], next(iter(game.questions[0].options[-1:]), None))
    assert "Contact 2" in repr(asked)
    assert "Crow" not in repr((asked, game.log("Us")))
    with pytest.raises(BadInput, match='Did you mean "Them"'):
        game.log("Thm")


def test_a_save_opens_whole_here_and_at_the_table(tmp_path):
    game = play(Game("gate-run", seed=3, limit=9), 30)
    save = game.save()
    assert game.rolls
    for again in Game.open(save), Game.open(farway.export(save, tmp_path / "x.farway")):
        assert standing(again) == standing(game)
        assert again.log("Mercenaries") == game.log("Mercenaries")
    assert [one.id for one in farway.saved()] == [save]
    assert standing(play(Game.open(save), 9)) == standing(play(game, 9))
    table = Timeline(folder.path_of(save))
    assert table.encounter.limit is None
    assert all(links.join.startswith(f"{save}.") for links in table.state.links)
    while undo.can_undo(table):
        undo.undo(table)
    assert standing(Game.open(save)) == standing(Game("gate-run"))


def test_saving_again_updates_the_encounter_and_nothing_else_does():
    game = play(Game("gate-run", seed=3), 20)
    save, saved = game.save(), standing(game)
    for _ in range(8):
        game.undo()
    assert standing(Game.open(save)) == saved
    for answers in (0, 3, 12):
        assert play(game, answers, "random").save() == save
        assert standing(Game.open(save)) == standing(game)
    assert play(Game.open(save), 2).save() == save


def test_a_save_that_was_played_elsewhere_is_not_overwritten():
    one = Game("duel", seed=3)
    other = Game.open(save := one.save())
    play(other, 5).save()
    fork = play(one, 9).save()
    assert standing(Game.open(save)) == standing(other)
    assert standing(Game.open(fork)) == standing(one)


def test_an_opened_game_takes_a_limit():
    game = play(Game.open(Game("gate-run", seed=7).save(), limit=1))
    assert (game.exchange, game.outcome.winner, game.outcome.ending) == (1, None, "limit")


@pytest.mark.parametrize("save", ["nothing", "nothing.farway", "", __file__])
def test_what_cannot_be_opened(save):
    with pytest.raises(BadInput):
        Game.open(save)


@pytest.mark.parametrize("system", ["zones", "vectors", "chase"])
def test_a_released_save_plays_on_and_is_saved_in_place(system):
    [kept] = (Path(__file__).parents[1] / "after" / "kept").glob(f"*1-store1*/{system}.sqlite")
    shutil.copy(kept, path := folder.new_path())
    game = Game.open(path.stem)
    assert path.read_bytes() == kept.read_bytes()
    old = game.log()
    assert play(game, 9).save() == path.stem
    assert Game.open(path.stem).log() == game.log()
    assert game.log()[: len(old)] == old
