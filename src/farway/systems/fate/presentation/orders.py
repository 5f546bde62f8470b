"""An order's words, made from its effects, for its button, the log, the board and the card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from farway.engine import total
from farway.presentation.screen import CueKind
from farway.presentation.words import count, in_a_list
from farway.systems.fate.presentation.words import PHRASES, PURPOSES, Phrasing, sentence_case
from farway.systems.fate.rules.costs import Priced, overflow, uses_left
from farway.systems.fate.rules.orders import amount, is_dodging, purpose_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import THRUST_STEP, Grant
from farway.systems.fate.state.options import FateNumbers
from farway.systems.fate.state.order import EDGE, Order, OrderEffect, usual_orders
from farway.systems.fate.state.sheet import FATE, Weapon
from farway.systems.fate.state.ship import FateShip

MOVED: Final = PURPOSES | {
    "roll": "rolls", "weapon": "Weapon for direct fire", "armor": "Armor", "thrust": "thrust",
    "sensors": "sensors", "board": "the fight aboard",
}  # fmt: skip
_UNTIL: Final = {"turn": " until your next turn", "hit": "", "move": " until you move or next act"}

_LEADS_TO_A_NAME: Final = (
    "to", "at", "on", "of", "for", "with", "from", "into", "onto", "against", "toward", "towards",
)  # fmt: skip


def phrasing(battle: FateBattle, act: str, edge: int = 1) -> Phrasing:
    """The words for any action or roll. An order's speak of this edge, where they name one."""
    return PHRASES.get(act) or _phrasing(battle.order(act), battle.numbers, edge)


@lru_cache(maxsize=256)
def _phrasing(order: Order, numbers: FateNumbers, edge: int) -> Phrasing:
    whom = {"self": "", "enemy": "{target}", "crewmate": "{mate}"}[order.target]
    says = _naming(order, whom) or f"carries out “{order.name}”" + f" on {whom}" * bool(whom)
    tries = f"tries “{order.name}”" + f" on {whom}" * bool(whom)  # A GM's words assume success.
    success, style = (what_it_does(order, numbers, won, "our") for won in (1, 2))
    until = "" if order.target == "crewmate" else _UNTIL[order.until]
    first = order.point
    cue = (
        _effect(order, [first], numbers, edge, "our")
        if first and not whom
        else (first and first.label) or order.name
    )
    detail = what_it_does(order, numbers, edge, "our", until)
    return Phrasing(
        says,
        whom or order.name,
        (order.name,) if whom else (),
        ". ".join(filter(None, (sentence_case(detail), order.text))),
        order.button or _button(order, whom),
        (sentence_case(order.fails), success, success, style),
        (
            f"{{who}} {tries if order.rule == 'F23' else says}, but {order.fails}.",
            f"{{who}} {says}: {what_it_does(order, numbers, edge, '{whose}')}.",
        ),
        (drawn_as(order), "No effect" * (order.target == "enemy"), cue),
        says,
    )


def _naming(order: Order, whom: str) -> str:
    """Give an order's own words for the log, which name whoever it is aimed at."""
    says = order.says.replace("{target}", whom or "the ship").strip()
    if not says or whom in says:
        return says
    if says.split()[-1].lower() in _LEADS_TO_A_NAME:
        return f"{says} {whom}"
    return f"{says}, {'aimed at' if order.target == 'enemy' else 'for'} {whom}"


def _button(order: Order, whom: str) -> str:
    """Only a usual order's name is known to be a verb that its target can follow."""
    is_verb = any(
        (usual.act, usual.target) == (order.act, order.target) for usual in usual_orders()
    )
    return f"{order.name}{' ' if is_verb else ': '}{whom}" if whom else order.name


def drawn_as(order: Order) -> CueKind:
    if order.target != "enemy":
        return "pulse"
    if purpose_of(order.skill) == "command":
        return "hail"
    return "lock" if order.point and order.point.helps != "holder" else "jam"


def what_it_does(
    order: Order, numbers: FateNumbers, edge: int | None, whose: str, until: str = ""
) -> str:
    """An order's effects, with this edge or with any. `whose` speaks of the ship that gave it."""
    passing, lasting = list[str](), list[str]()
    alike: dict[OrderEffect, list[OrderEffect]] = {}
    for effect in order.effects:
        alike.setdefault(replace(effect, by=0), []).append(effect)
    for effect, same in alike.items():
        if effect.moves != "thrust" or numbers.has_thrust:
            words = _effect(order, same, numbers, edge, whose)
            (lasting if effect.lasting else passing).append(words)
    until += " against the next hit" * (order.until == "hit")
    spans = (passing, until), (lasting, " for the fight")
    its = "its " * (order.target == "enemy")
    done = [
        f"clears {boxes} of {its}{name}" if its else f"clears {boxes} {name}"
        for name, boxes in order.clears
    ]
    done += [
        f"marks {boxes} of {its}{name}" if its else f"marks {boxes} {name}"
        for name, boxes in order.marks
    ]
    done += [in_a_list(effects) + time for effects, time in spans if effects]
    return ", and ".join(done)


def _effect(
    order: Order, alike: Sequence[OrderEffect], numbers: FateNumbers, edge: int | None, whose: str
) -> str:
    """Tell effects that move the same number as one."""
    step = THRUST_STEP if alike[0].moves == "thrust" else 1
    unknown = [effect for effect in alike if edge is None and EDGE in str(effect.by)]
    size = sum([amount(effect, numbers, edge or 1) for effect in alike if effect not in unknown])
    shown = ["+-"[effect.by != EDGE] + "½ " * (step < 1) + EDGE for effect in unknown]
    shown += [f"{size * step:+g}"] * (len(unknown) < len(alike))
    mate = "their" if edge else "a crewmate’s"
    moved = _moved(order, alike[0], mate if order.target == "crewmate" else whose)
    return f"{' '.join(shown).replace('-', '−')} to {moved}"


def _moved(order: Order, effect: OrderEffect, whose: str) -> str:
    what = "dodging" if is_dodging(effect) else MOVED[effect.moves]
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
    return f"{size:+g} to {MOVED[grant.moves]}".replace("-", "−")


def cost_words(thing: Priced) -> str:
    costs = [count(n, "fate point") if name == FATE else f"{n} {name}" for name, n in thing.costs]
    return f"Costs {in_a_list(costs)}" if costs else ""


def price_words(ship: FateShip, thing: Priced, hit: int | None = None) -> str:
    """Say its costs, uses left and overflow (F24), which is the ship's now unless `hit` says."""
    said = [cost_words(thing)] if thing.costs else []
    if hit := total(overflow(ship, thing.costs)) if hit is None else hit:
        said[0] += f", which overflows: a hit of {hit}"
    if (left := uses_left(ship, thing)) is not None:
        said.append(f"{count(left, 'use')} left")
    return ". ".join(said)


def payload_words(weapon: Weapon) -> str:
    """Say what a weapon's hit does, besides or in place of harm (F25)."""
    does = [f"marks {boxes} {name}" for name, boxes in weapon.marks]
    does += [f"gives {grant_words(grant)}" for grant in weapon.on_hit]
    said = [f"A hit {'only ' * weapon.harmless}{in_a_list(does)}"] if does else []
    if weapon.ignores:
        said.append(f"Ignores {in_a_list([sentence_case(name) for name in weapon.ignores])}")
    return ". ".join(said + ["Strikes three craft of a squadron"] * weapon.blast)
