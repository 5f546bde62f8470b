"""Compels in words: their buttons, their prices and their lines in the log (F7, F27)."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from farway.engine import Clock
from farway.presentation.log import Reader, spans, tell
from farway.presentation.presenter import offer
from farway.presentation.screen import Blank, Line, Offer, Pick, Span
from farway.systems.fate.presentation.phrase import crew_name
from farway.systems.fate.presentation.words import SYSTEM_NAMES, character, signed
from farway.systems.fate.rules.compels import (
    PENALTY,
    Compel,
    CompelAnswered,
    OfferCompel,
    compellable,
)
from farway.systems.fate.rules.points import points_of
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.sheet import Aspect
from farway.systems.fate.state.ship import FateShip

_PRICES: Final = {
    "": "no price but the story",
    "order": "an order lost",
    "penalty": f"{signed(PENALTY)} to their rolls for a turn",
    "fault": "a fault in {} for an exchange",
    "tick": "a clock moves on",
    "setback": "a clock goes back",
}
_ANSWERS: Final = {
    "accept_compel": " accepts a compel on “{}”, and earns a fate point.",
    "offer_compel": " lets “{}” make trouble, and earns a fate point.",
    "refuse_compel": " pays a fate point to refuse a compel on “{}”.",
}
_MOST_HINTS: Final = 2


def price_words(price: str, system: str) -> str:
    return _PRICES[price].format(SYSTEM_NAMES.get(system, system))


def prices(ship: FateShip, clocks: Sequence[Clock]) -> tuple[Pick, ...]:
    """List what the GM may make a compel cost. The first is nothing."""
    systems = [*["drive"] * (not ship.fixed), "sensors", *[gun.name for gun in ship.weapons]]
    terms = [("", ""), ("order", ""), ("penalty", ""), *[("fault", name) for name in systems]]
    labels = {term: price_words(*term) for term in terms}
    for clock in clocks:
        if clock.left:
            labels["tick", clock.name] = f"“{clock.name}” gains a box"
        if clock.left and clock.filled:
            labels["setback", clock.name] = f"“{clock.name}” loses a box"
    return tuple(
        Pick(label[0].upper() + label[1:], {"price": price, "on": on})
        for (price, on), label in labels.items()
    )


def compel(ship: FateShip, aspect: Aspect, clocks: Sequence[Clock]) -> Offer:
    """Make the GM's offer. For an aspect that is nobody's own, the GM picks who suffers."""
    blanks = [
        Blank("trouble", "What goes wrong", aspect.trouble),
        Blank("price", "Its price", picks=prices(ship, clocks)),
    ]
    label = f"Compel {character(ship, aspect.crew)}"
    if aspect.crew is None and len(ship.crew) > 1:
        people = [Pick(person.name, {"crew": crew}) for crew, person in enumerate(ship.crew)]
        blanks.insert(1, Blank("crew", "Who is compelled", picks=tuple(people)))
        label = "Compel"
    command = Compel(ship=ship.id, crew=aspect.crew or 0, aspect=aspect.name)
    return offer(label, command, *blanks, detail="With no fate point, they cannot refuse.")


def own_compels(ship: FateShip, aspect: Aspect) -> list[Offer]:
    """Make a player's offer for each character whose aspect it is."""
    return [
        offer(
            f"Offer a compel for {character(ship, crew)}",
            OfferCompel(ship=ship.id, crew=crew, aspect=aspect.name),
            Blank("trouble", "What goes wrong", aspect.trouble),
            detail="If the GM agrees, it earns a fate point.",
        )
        for crew in range(len(ship.crew))
        if aspect in compellable(ship, crew)
    ]


def hints(battle: FateBattle) -> list[Offer]:
    """Suggest compels to the GM, for the players' characters who have no fate point to spend."""
    broke = [
        (ship, crew, aspects[0])
        for ship in battle.fighting()
        if battle.sides[ship.side].control == "players" and not ship.part_of
        for crew in ship.able()
        if not points_of(battle, ship, crew) and (aspects := compellable(ship, crew))
    ]
    broke.sort(key=lambda found: (not found[2].trouble, found[2].crew is None))
    return [
        replace(
            compel(ship, replace(aspect, crew=crew), battle.clocks),
            label=f"{character(ship, crew)} has no fate points: compel “{aspect.name}”",
        )
        for ship, crew, aspect in broke[:_MOST_HINTS]
    ]


@tell.register
def _answered(event: CompelAnswered, reader: Reader) -> Line:
    ship, terms = event.ship, event.compel
    name = crew_name(ship, terms.crew, reader.seat)
    text = _ANSWERS[event.answer].format(terms.aspect)
    if event.answer != "refuse_compel":
        if terms.trouble:
            text += f" {terms.trouble}" + "." * terms.trouble[-1].isalnum()
        if terms.price in ("order", "penalty", "fault"):  # A clock has its own line, or is secret.
            text += f" The price: {price_words(terms.price, terms.on)}."
    return Line(spans(Span(name, ship.side) if name else reader.name(ship), text), rule="F27")
