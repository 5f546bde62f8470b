import zlib
from collections import Counter
from random import Random

import msgspec
import pytest

from farway.engine import FATE_DICE, Dice, Edit, Illegal, Stale, answer, command
from farway.saves import codec
from farway.systems.fate.rules.commands import Concede
from tests.zones.drill import Drill, ship


def drill():
    return Drill(ship("A", 5), ship("B", 5))


@pytest.mark.parametrize(
    "given", [0, "x", (0, 0, 0), (0, 0, 0, 2), (0, 0, 0, 0.5), (0, 0, 0, True), (5,), (True,)]
)
def test_dice_that_cannot_have_fallen_are_refused(given):
    fight = drill()
    before = codec.encode(fight.encounter)
    with pytest.raises(Illegal, match="4 whole numbers from -1 to 1"):
        fight.answer(given)
    assert codec.encode(fight.encounter) == before


@pytest.mark.parametrize("given", [-1, 99, True, "hold", (1,)])
def test_what_is_not_a_choice_is_refused(given):
    with pytest.raises(Illegal, match="not one of the"):
        drill().until("move").answer(given)


def test_an_answer_counts_once():
    fight = drill()
    asked = fight.ask.id
    with pytest.raises(Stale, match="no longer"):
        answer(fight.idle().encounter, asked, (0, 0, 0, 0))


def test_a_side_answers_and_commands_only_for_itself():
    encounter = drill().encounter
    with pytest.raises(Stale):
        answer(encounter, encounter.pending[0].id, (0, 0, 0, 0), seat=1)
    with pytest.raises(Illegal, match="not one of your ships"):
        command(encounter, Concede(ship=2), seat=1)
    with pytest.raises(Illegal, match="Only the GM"):
        command(encounter, Edit(ship=1, path=("armor",), value=9), seat=0)


def test_a_command_keeps_the_id_of_a_question_only_if_it_is_unchanged():
    fight = drill().until("move")
    asked = fight.ask.id
    assert fight.command(Edit(ship=1, path=("armor",), value=1)).ask.id == asked
    # At the edge of the map, the other ship can be shoved only one way.
    other = 3 - fight.ask.piece
    assert fight.command(Edit(ship=other, path=("zone",), value=1)).ask.id != asked


@pytest.mark.parametrize(
    ("dice", "ways", "critical"),
    [(FATE_DICE, [1, 4, 10, 16, 19, 16, 10, 4, 1], 26.1), (Dice(1, 1, 20), [1] * 20, 43.8)],
)
def test_dice_pass_a_chi_squared_test_at_one_in_a_thousand(dice, ways, critical):
    rng, throws = Random(1), 40_000
    counts = Counter(sum(dice.throw(rng)) for _ in range(throws))
    expected = {dice.count * dice.low + n: throws * w / sum(ways) for n, w in enumerate(ways)}
    assert set(counts) == set(expected)
    assert sum((counts[n] - mean) ** 2 / mean for n, mean in expected.items()) < critical


def test_a_reloaded_roll_falls_as_the_original_would():
    encounter = drill().encounter
    rolls = encounter.pending[0], codec.decode(codec.encode(encounter)).pending[0]
    for seed in range(5):
        assert len({roll.dice.throw(Random(seed)) for roll in rolls}) == 1


def test_a_damaged_or_later_save_is_refused():
    saved = codec.encode(drill().encounter)
    with pytest.raises(msgspec.DecodeError):
        codec.decode(saved[:-9])
    later = zlib.decompress(saved).replace(b'"format":', b'"format":99')
    with pytest.raises(codec.LaterSave):
        codec.decode(zlib.compress(later))
