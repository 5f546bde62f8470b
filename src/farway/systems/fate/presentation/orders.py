"""An order's words, made from its effects, for its button, the log, the board and the card."""

from functools import lru_cache
from typing import Final

from farway.presentation.screen import CueKind
from farway.presentation.words import in_a_list
from farway.systems.fate.presentation.words import PHRASES, PURPOSES, Phrasing, sentence_case
from farway.systems.fate.rules.orders import amount, is_dodging, purpose_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import THRUST_STEP, Grant
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.order import EDGE, Order, OrderEffect

_MOVED: Final = PURPOSES | {
    "roll": "rolls", "weapon": "Weapon for direct fire", "armor": "Armor", "thrust": "thrust",
    "sensors": "sensors",
}  # fmt: skip
_UNTIL: Final = {"turn": " until your next turn", "hit": "", "move": " until you move or next act"}


def phrasing(battle: FateBattle, act: str, edge: int = 1) -> Phrasing:
    """The words for any action or roll. An order's speak of this edge, where they name one."""
    return PHRASES.get(act) or _phrasing(battle.order(act), battle.numbers, edge)


@lru_cache(maxsize=256)
def _phrasing(order: Order, numbers: FateNumbers, edge: int) -> Phrasing:
    whom = {"self": "", "enemy": "{target}", "crewmate": "{mate}"}[order.target]
    says = order.says or f"orders “{order.name}”" + f" on {whom}" * bool(whom)
    success, style = (what_it_does(order, numbers, won, "our") for won in (1, 2))
    until = "" if order.target == "crewmate" else _UNTIL[order.until]
    first = order.effects[0]
    cue = (first.label or order.name) if whom else _effect(order, first, numbers, edge, "our")
    return Phrasing(
        says,
        whom or order.name,
        (order.name,) if whom else (),
        what_it_does(order, numbers, edge, "our", until),
        order.button or f"{order.name} {whom}".strip(),
        (sentence_case(order.fails), success, success, style),
        (
            f"{{who}} {says}, but {order.fails}.",
            f"{{who}} {says}: {what_it_does(order, numbers, edge, '{whose}')}.",
        ),
        (drawn_as(order), "No effect" * (order.target == "enemy"), cue),
    )


def drawn_as(order: Order) -> CueKind:
    if order.target != "enemy":
        return "pulse"
    if purpose_of(order.skill) == "command":
        return "hail"
    return "jam" if order.effects[0].helps == "holder" else "lock"


def what_it_does(
    order: Order, numbers: FateNumbers, edge: int | None, whose: str, until: str = ""
) -> str:
    """An order's effects, with this edge or with any. `whose` speaks of the ship that gave it."""
    passing, lasting = list[str](), list[str]()
    for effect in order.effects:
        if effect.moves != "thrust" or numbers.has_thrust:
            words = _effect(order, effect, numbers, edge, whose)
            (lasting if effect.lasting else passing).append(words)
    until += " against the next hit" * (order.until == "hit")
    spans = (passing, until), (lasting, " for the fight")
    return ", and ".join(in_a_list(effects) + time for effects, time in spans if effects)


def _effect(
    order: Order, effect: OrderEffect, numbers: FateNumbers, edge: int | None, whose: str
) -> str:
    size = amount(effect, numbers, edge or 1) * (THRUST_STEP if effect.moves == "thrust" else 1)
    shown = f"{size:+g}"
    if edge is None and EDGE in str(effect.by):
        shown = shown[0] + "½ " * (abs(size) < 1) + EDGE
    mate = "their" if edge else "a crewmate’s"
    moved = _moved(order, effect, mate if order.target == "crewmate" else whose)
    return f"{shown.replace('-', '−')} to {moved}"


def _moved(order: Order, effect: OrderEffect, whose: str) -> str:
    what = "dodging" if is_dodging(effect) else _MOVED[effect.moves]
    if effect.action == "defend" and effect.moves == purpose_of(order.skill):
        what = order.against if isinstance(order.against, str) else f"defense against {what}"
    elif effect.skill and not is_dodging(effect):
        what += f" with {effect.skill}"
    if order.target == "crewmate":
        return f"{whose} next order" + f", if it is for {what}" * (what != "rolls")
    if effect.helps != "holder":
        return f"{'the whole side’s' if effect.helps == 'side' else whose} {what} on it"
    return f"its {what}" if order.target == "enemy" else what


def grant_words(grant: Grant) -> str:
    size = grant.by * (THRUST_STEP if grant.moves == "thrust" else 1)
    return f"{size:+g} to {_MOVED[grant.moves]}".replace("-", "−")
