"""What a prompt puts first is what a veteran would choose."""

from random import Random
from typing import Any, Final

from msgspec.structs import replace

from farway.captains import captain_for
from farway.engine import Answer, Decision, View
from farway.presentation.screen import Option
from farway.systems.fate.captains.rookie import left_to_crewmates
from farway.systems.fate.presentation.questions import Question
from farway.systems.fate.presentation.turn import ActionPresenter, standing_alone
from farway.systems.fate.presentation.words import OWN_IDEA
from farway.systems.fate.rules.interface import action_of
from farway.systems.fate.rules.orders import CrewOrder
from farway.systems.fate.rules.turns import PASS, PASSES
from farway.systems.fate.state.choices import ActionChoice

_BEST: Final = 3
_WAITING: Final = ("medic", "marine")
"""These stations often have nothing of their own to do."""


def suggested(page: ActionPresenter[Any], decision: Decision, question: Question) -> Question:
    if decision.topic == "action":
        return replace(question, best=_best_orders(page, decision, question.options))
    likely = _asked(page.view, decision)
    if question.namings and isinstance(likely, int):
        sort = replace(decision.choices[likely], name="")
        namings = sorted(
            question.namings,
            key=lambda way: replace(decision.choices[way.answer or 0], name="") != sort,
        )
        question = replace(question, namings=tuple(namings))
    if isinstance(likely, tuple) and question.several:
        ticked = tuple(int(index) for index in likely)
        return replace(question, several=replace(question.several, suggested=ticked))
    option = next((way for way in question.options if way.answer == likely), None)
    if option is None or option.answer is None:
        return question
    others, choice = (
        [way for way in question.options if way is not option],
        decision.choices[option.answer],
    )
    if choice.act == "reroll":
        # Its menu stays only if there is another aspect to reroll with.
        alone = sum(other.act == "reroll" for other in decision.choices) == 1
        first = replace(option, label=f"Reroll: {option.label}", menu=())
        return replace(question, options=[first, *(others if alone else question.options)])
    if not option.menu or (choice.target and choice.act != "hold_range"):
        return replace(question, options=[option, *others])  # The board shows a shove's targets.
    return replace(question, options=[replace(option, menu=()), *question.options])


def _asked(view: View[Any], decision: Decision) -> Answer:
    # A veteran burns freehand, while a rookie picks one of the plots that have buttons.
    level = "rookie" if decision.bounds else "veteran"
    return captain_for(view.battle.system, level)(view, decision, Random(0)).answer


def _best_orders(
    page: ActionPresenter[Any], decision: Decision[ActionChoice], options: list[Option]
) -> tuple[Option, ...]:
    """A veteran's choice, and then its next choices, those of the character's station first."""
    battle, choices = page.battle, decision.choices
    ship = battle.ships[decision.piece]
    crew = decision.crew or 0
    station = ship.crew[crew].station

    def is_own(index: int) -> bool:
        """Whether it is a job of the station's that would not hurt the ship, or end its silence."""
        if choices[index].act in PASSES or OWN_IDEA in left[index].menu or left[index].grave:
            return False
        action = action_of(battle, choices[index].act)
        loud = ship.silent and action.ends_silence(choices[index])
        return bool(station) and action.station == station and not loud

    def next_best() -> int:
        """Find a medic or a marine the likeliest order that uses another skill of theirs."""
        person, theirs = ship.crew[crew], left_to_crewmates(battle, ship, crew)
        found = [
            (not theirs(choices[index]), option.chance, index)
            for index, option in (left.items() if station in _WAITING else ())
            if option.chance
            and isinstance(action := action_of(battle, choices[index].act), CrewOrder)
            and action.is_not_for(station)
            and person.rating(person.skill_for(action.skill)) > 0
            and not (ship.silent and action.ends_silence(choices[index]))
        ]
        return max(found)[-1] if found else 0

    # An advantage is the player's own idea, and naming it costs a tap (F6).
    left = {
        option.answer: option
        for option in options
        if option.answer is not None and choices[option.answer].act != "advantage"
    }
    best: list[Option] = []
    first_of = page.veteran(battle, decision).adviser()
    while len(best) < _BEST:
        own = [*filter(is_own, left)]
        index = next_best() if len(best) == 1 and not own else 0
        index = index or first_of(own if best and own else left) or next_best()
        if not (index := index or next(iter(own), 0)):
            break
        choice = choices[index]
        best.append(standing_alone(page, ship, choice, left[index]))
        left = {
            at: option
            for at, option in left.items()
            if (choices[at].act, choices[at].weapon) != (choice.act, choice.weapon)
        }
    return tuple(best) or (left[choices.index(PASS)],)
