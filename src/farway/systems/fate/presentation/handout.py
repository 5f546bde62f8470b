"""A fight's own orders, tracks and skill names, for the players' sheet and the table's help."""

from msgspec import Struct

from farway.presentation.screen import TrackRow
from farway.presentation.words import count
from farway.systems.fate.presentation.orders import cost_words, what_it_does
from farway.systems.fate.presentation.pieces import track_rows
from farway.systems.fate.presentation.words import range_name, sentence_case, signed
from farway.systems.fate.schema.house import REMOVABLE
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.order import Order, usual_orders


class OwnGame(Struct, frozen=True):
    """How it differs from the plain sheet."""

    rows: list[tuple[str, str, str, str]]
    """Each new or changed order's skill, name, what it is against, and what it does."""
    dropped: list[str]
    """The plain orders that are changed or removed."""
    skills: dict[str, str]
    """The table's name for each skill that has one."""
    tracks: tuple[TrackRow, ...]


def own_game(battle: FateBattle) -> OwnGame | None:
    """Give None for a fight under the plain rules."""
    skills = {skill: names[0] for skill, names in battle.skill_names.items() if names}
    rows = [_row(battle, order) for order in battle.orders if order not in usual_orders()]
    dropped = [order.name for order in usual_orders() if order not in battle.orders]
    dropped += [name for name, act in REMOVABLE.items() if act in battle.barred]
    differs = rows or dropped or skills or battle.tracks
    return OwnGame(rows, dropped, skills, track_rows(battle.tracks)) if differs else None


def _row(battle: FateBattle, order: Order) -> tuple[str, str, str, str]:
    against = battle.numbers.order_difficulty if order.against is None else order.against
    shown = f"their {against}" if isinstance(against, str) else signed(against)
    said = (
        sentence_case(what_it_does(order, battle.numbers, None, "your ship’s")),
        "" if order.range is None else f"Within {range_name(str(order.range))}",
        cost_words(order),
        order.uses and f"{count(order.uses, 'use')} in a fight",
        order.text,
    )
    return (
        order.skill,
        order.name,
        shown if order.rolled else "no roll",
        ". ".join(map(str, filter(None, said))),
    )
