"""Views and events in words: the screen, the log and diagrams."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from farway.engine import (
    GM,
    Ask,
    Battle,
    EndFight,
    Event,
    Illegal,
    PlayOn,
    Reinforce,
    Remove,
    Seat,
    Ship,
    View,
    witnessed,
)
from farway.engine.lull import STANDOFF
from farway.engine.piece import SHIP_LIMIT, TEXT_LIMIT
from farway.engine.story_gm import BringIn
from farway.engine.text import fold_name
from farway.presentation import story
from farway.presentation.drawing import Picture
from farway.presentation.log import Reader, RunOn, result, tell
from farway.presentation.memo import remembered
from farway.presentation.presenter import Presenter, offer
from farway.presentation.screen import (
    Blank,
    Card,
    Line,
    Offer,
    Peek,
    Pick,
    Preview,
    Prompt,
    RollPanel,
    Screen,
    Tag,
)
from farway.presentation.words import in_a_list, wants_words
from farway.systems import system_called

__all__ = ["draw", "lines", "outlines", "preview", "prompt", "roll", "screen", "terms"]


def lines(events: Iterable[Event], battle: Battle, seat: Seat) -> list[Line]:
    """The log of these events, as far as a seat witnessed them."""
    system_called(battle.system)  # Importing it registers the system's wording.
    reader = Reader(battle, seat)
    told: list[Line] = []
    for event in witnessed(events, seat):
        line = tell(event, reader)
        if isinstance(line, RunOn):
            told[-1] = line.joined_to(told[-1])
        elif line:
            told.append(line)
            reader.last = event
    return told


def screen(view: View[Battle], *, outlines: bool = False, unread: Container[str] = ()) -> Screen:
    """With `outlines`, slow prompts lack their options: `prompt` gives one whole.

    So may those of the `unread` asks, which are for someone else to answer.
    """
    battle, outcome, presenter = view.battle, view.outcome, _presenter(view)
    cards = [
        _pictured((view.seat, card.id), card, battle.ships[card.id]) for card in presenter.cards()
    ]
    offers = presenter.offers()
    if view.seat is GM:
        cards = [*_with_the_gms_offers(cards, view)]
        offers += [*story.on_the_story(view), *_gm_on_the_fight(view)]

    def shown(ask: Ask) -> Prompt:
        can_wait = ask.id in unread or (outlines and presenter.is_slow(ask))
        return (can_wait and presenter.outline(ask)) or presenter.prompt(ask)

    return Screen(
        title=battle.title,
        intro=battle.intro,
        moment=presenter.moment(),
        sides=story.side_cards(battle),
        board=presenter.board(),
        cards=tuple(cards),
        scene=tuple(presenter.scene()),
        prompts=tuple(map(shown, view.asks)),
        stations=tuple(presenter.stations()),
        roll=None if outcome else presenter.roll(),
        acting=None if outcome else presenter.acting(),
        offers=tuple(offers),
        standing=() if outcome else tuple(presenter.standing()),
        result=result(battle, outcome, view.lost) if outcome else "",
        winner=outcome.winner if outcome else None,
        clocks=story.clock_cards(view),
        reserves=story.reserves(view),
        notes=story.jottings(battle, view.seat),
    )


def prompt(view: View[Battle], ask: Ask) -> Prompt:
    """One of a view's asks, without the rest of the screen."""
    return _presenter(view).prompt(ask)


def outlines(view: View[Battle], asks: Iterable[Ask]) -> list[Prompt]:
    """Some of a view's asks, which may lack their options."""
    presenter = _presenter(view)
    return [presenter.outline(ask) or presenter.prompt(ask) for ask in asks]


def roll(view: View[Battle]) -> RollPanel | None:
    return _presenter(view).roll()


def draw(view: View[Battle], theme: str = "dark") -> Picture:
    drawn: Picture = system_called(view.battle.system).draw(screen(view, outlines=True), theme)
    return drawn


def preview(view: View[Battle], peek: Peek) -> Preview:
    return _presenter(view).preview(peek)


def terms(view: View[Battle], ship: int) -> tuple[Pick, ...]:
    return _presenter(view).terms(ship)


def _presenter(view: View[Battle]) -> Presenter[Any]:
    made: Presenter[Any] = system_called(view.battle.system).presenter(view)
    return made


@remembered
def _pictured(card: Card, ship: Ship) -> Card:
    rows = zip(card.crew, ship.characters(), strict=False)
    people = tuple([replace(row, picture=one.picture) for row, one in rows])
    return replace(card, picture=ship.picture, crew=people or card.crew, characters=len(people))


def _with_the_gms_offers(cards: list[Card], view: View[Battle]) -> Iterator[Card]:
    battle, setting, over = view.battle, story.Setting.of(view.battle), bool(view.outcome)
    roster = battle.roster()
    taken = {fold_name(ship.name) for ship in roster.values()}
    for card in cards:
        sister = _sister_name(card.name, taken) if len(roster) < SHIP_LIMIT else ""
        yield _for_the_gm(card.id, card, setting, battle.ships[card.id], sister, over)


def _wanted(ship: Ship) -> tuple[Tag, ...]:
    nerve = None if ship.nerve == "steady" else ship.nerve
    nerve = None if ship.part_of else nerve  # A part leaves only with its host.
    wants = (
        wants_words(ship.targets or None, nerve, ship.guards or None) if ship.takes_turns else []
    )
    return (Tag(f"Its captain {in_a_list(wants)}", "condition"),) if wants else ()


def _sister_name(name: str, taken: set[str]) -> str:
    numerals = chain(("II", "III", "IV", "V"), count(6))
    names = (f"{name[: TEXT_LIMIT - 4]} {numeral}" for numeral in numerals)
    return next(one for one in names if fold_name(one) not in taken)


@remembered
def _for_the_gm(card: Card, setting: story.Setting, ship: Ship, sister: str, over: bool) -> Card:
    """`sister` is a name for one, if there is room for it."""
    found = story.on_a_ship(setting, ship)
    if ship.is_aboard and not over:
        found.insert(0, offer("Launch it", BringIn(ship=ship.id)))
    if ship.in_play and ship.crewed and not over:
        found.append(story.new_clock(setting, ship))
    with suppress(Illegal):
        ship.check_sister()
        if sister:
            blanks = (
                Blank("name", "Name", sister),
                Blank("side", "Side", picks=tuple(story.side_picks(setting, ship.side))),
                Blank(
                    "reserve", "When", picks=(Pick("Now", {}), Pick("On cue", {"reserve": True}))
                ),
            )
            found.append(offer("Add a sister ship", Reinforce(ship=ship.id, name=sister), *blanks))
    if not card.status and not over:
        found.append(offer("Remove from the fight", Remove(ship=ship.id)))
    return replace(card, offers=(*card.offers, *found), tags=card.tags + _wanted(ship))


def _gm_on_the_fight(view: View[Battle]) -> list[Offer]:
    if view.outcome:
        return [offer("Play on", PlayOn())] if view.battle.fighting() else []
    wins = [
        offer(f"End it: victory for {side.name}", EndFight(winner=index))
        for index, side in enumerate(view.battle.sides)
    ]
    if view.battle.quiet >= STANDOFF:
        return [offer("End it: a stand-off", EndFight()), *wins]
    return [*wins, offer("End it: a draw", EndFight())]
