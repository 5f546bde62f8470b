"""The table with no server round it."""

import json
import subprocess
import sys
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from farway.table.live.connection import PIECE, pieces


def test_a_draft_a_forecast_a_fight_and_a_party_need_only_the_table(tmp_path, home):
    command = [sys.executable, "-m", "tests.table.alone", tmp_path / "given"]
    told = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=200))
    assert (told["runs"], told["party"]["name"]) == (3, "The winners")
    assert told["answers"] > 0
    [fight] = told["party"]["fights"]
    assert (fight["title"], fight["result"]) == ("Friday", told["result"])
    assert told["report"].startswith("# Friday")

    unwanted = {"starlette", "uvicorn", "websockets", "psutil", "joblib", "PIL"}
    assert "msgspec" in told["modules"]
    assert not {*unwanted, "resvg_py"} & set(told["modules"])
    assert {path.name for path in (tmp_path / "given").iterdir()} == {"encounters", "parties"}
    assert not home.exists()


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(PIECE + 1, 4 * PIECE))
@example(2 * (PIECE - 1))
def test_pieces_fit_the_limit_and_only_the_last_says_that_it_is(length):
    message = (b"+=ab" * PIECE)[:length]
    *earlier, last = sent = list(pieces(message))
    assert max(map(len, sent)) == PIECE
    assert ({piece[:1] for piece in earlier}, last[:1]) == ({b"+"}, b"=")
    assert b"".join(piece[1:] for piece in sent) == message
