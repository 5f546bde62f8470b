"""A fight played from Python, one answer at a time."""

import secrets
from collections.abc import Sequence
from os import fspath
from pathlib import Path
from typing import Self, cast

import msgspec

from farway.api.arguments import BadInput, Source, refusals, scenario_from, side_called, value_of
from farway.api.files import File, read_file
from farway.api.game_gm import GameMaster, command_name
from farway.api.game_values import Option, Outcome, Question, Ship, questions_of, ships_of
from farway.captains import LEVELS
from farway.engine import GM, Ask, Command, Decision, Encounter, Roll, Seat, view
from farway.presentation.rolls import FinishedRoll
from farway.saves import export, folder
from farway.saves.record import Given, Note
from farway.scenario.values import one_of, whole
from farway.table.play import autoplay, undo
from farway.table.play.memory import MemoryStore
from farway.table.play.timeline import Timeline

Value = Option | str | Sequence[Option | float | str] | None
"""An option or several, a typed name, a burn, a split, dice faces, or None to throw the dice."""


class Game:
    """A fight in which you answer for every side. It writes nothing to disk until `save`.

    >>> game = Game("gate-run", seed=7, limit=2)
    >>> while game.outcome is None:
    ...     question = game.questions[0]
    ...     lines = game.answer(question, game.suggest(question))
    >>> game.outcome
    Outcome(winner=None, ending='limit')

    Whatever is refused raises `BadInput`, and changes nothing.
    """

    gm: GameMaster
    """The GM's commands."""

    def __init__(
        self, scenario: Source, *, seed: int | None = None, limit: int | None = None
    ) -> None:
        """A seed repeats the dice. With `limit`, it is a draw after that many exchanges."""
        scenario = scenario_from(scenario)
        self._play_on(Timeline.in_memory(scenario.battle(), seed, _checked(limit)))

    @classmethod
    def open(cls, save: File, *, limit: int | None = None) -> Self:
        """Go on with a saved encounter, given its id or the path of its export."""
        name = fspath(save)
        with refusals():
            if Path(name).is_file() or Path(name).suffix:
                store = MemoryStore(*export.contents(read_file(name, export.FILE_LIMIT), name))
            else:
                store = MemoryStore.copy_of(folder.path_of(name))
            timeline = Timeline(store, _checked(limit))
        game = cls.__new__(cls)
        game._play_on(timeline)
        return game

    def _play_on(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._token = secrets.token_hex(8)
        self._worded: tuple[Encounter, tuple[Question, ...]] | None = None
        self.gm = GameMaster(timeline)

    @property
    def exchange(self) -> int:
        """Counted from 1, and 0 before the first. In a chase it is the turn."""
        return self._timeline.encounter.battle.exchange

    @property
    def outcome(self) -> Outcome | None:
        """None while the fight goes on."""
        encounter = self._timeline.encounter
        if (outcome := encounter.outcome) is None:
            return None
        winner = None if outcome.winner is None else encounter.battle.sides[outcome.winner].name
        return Outcome(winner, outcome.ending)

    @property
    def questions(self) -> tuple[Question, ...]:
        """All that is open, for every side. They may be answered in any order."""
        encounter = self._timeline.encounter
        if self._worded is None or self._worded[0] is not encounter:
            found: dict[str, Question] = {}
            for side in {ask.side for ask in encounter.pending}:
                found |= questions_of(view(encounter, side), self._token)
            self._worded = encounter, tuple(found[ask.id] for ask in encounter.pending)
        return self._worded[1]

    @property
    def rolls(self) -> tuple[FinishedRoll, ...]:
        """Each finished Fate roll, as the GM saw it."""
        notes = self._timeline.notes[: self._timeline.state.cursor + 1]
        return tuple(roll for note in notes for roll in note.rolls)

    def ships(self, side: str | None = None) -> tuple[Ship, ...]:
        """The ships in the fight or out of it, as the GM or one side knows them."""
        return ships_of(view(self._timeline.encounter, self._seat(side)).battle)

    def log(self, side: str | None = None) -> list[str]:
        """All that the GM, or one side, has been told."""
        return [line.text for line in self._timeline.log(self._seat(side))]

    def answer(self, question: Question, value: Value = None) -> list[str]:
        """Answer an open question, and give the new lines of the GM's log.

        `value` is one of its options, or a list of invokes. It may also be a name for an advantage
        or a consequence, alone or as `(option, name)`, a burn as
        `(east, north)`, a chase's split as `(range, safety, evasion)`, or the faces of real dice.
        With none, a roll is thrown.
        """
        timeline, ask = self._timeline, self._open(question)
        told = timeline.log_length(GM)
        with refusals():
            if isinstance(ask, Roll):
                timeline.throw(ask, Note("person", ask.side), _faces(value))
            else:
                timeline.give(_chosen(question, ask, value))
        return [line.text for line in timeline.log(GM, told)]

    def suggest(self, question: Question, level: str = "veteran") -> Value:
        """What a captain would give to `answer`, knowing only what that side knows.

        It may be an option to concede, which is not among the question's. For a roll it is None.
        """
        ask, level = self._open(question), value_of("level", level, one_of(LEVELS))
        if not isinstance(ask, Decision):
            return None
        order = autoplay.thought(self._timeline, ask, level)()
        if order.command:
            kind = command_name(type(order.command))
            label = kind.replace("_", " ").capitalize()
            return Option(label, kind, None, "", order.command, question._asked)
        if isinstance(order.answer, int):
            # A plot that cannot be flown has no option, and only a random captain picks one.
            chosen = (option for option in question.options if option._answer == order.answer)
            return next(chosen, question.options[0])
        if ask.several:
            options = {option._answer: option for option in question.options}
            return tuple(options[int(index)] for index in order.answer)
        return order.answer

    def undo(self) -> None:
        """Take back the last answer, or the GM's last command. The dice will fall as they did."""
        with refusals():
            undo.undo_step(self._timeline)

    def save(self) -> str:
        """Write the fight as it stands, and give the id of the saved encounter.

        A later save updates the same one, unless that has been played elsewhere since: then both
        are kept, and this one gets a new id.
        """
        with refusals():
            return self._timeline.save()

    def _seat(self, side: str | None) -> Seat:
        return GM if side is None else side_called(self._timeline.encounter.battle, side)

    def _open(self, question: Question) -> Ask:
        if not isinstance(question, Question) or question._asked[0] != self._token:
            raise BadInput("That is not one of this game's questions.")
        for one, ask in zip(self.questions, self._timeline.encounter.pending, strict=True):
            if one._asked == question._asked:
                return ask
        raise BadInput("The fight is over." if self.outcome else "That is no longer asked.")

    def __repr__(self) -> str:
        title = self._timeline.encounter.battle.title
        return f"<Game {title!r}, exchange {self.exchange}{', over' if self.outcome else ''}>"


def _checked(limit: int | None) -> int | None:
    return None if limit is None else int(value_of("limit", limit, whole(1, 9999)))


def _faces(value: Value) -> tuple[int, ...] | None:
    if value is not None and not isinstance(value, list | tuple):
        raise BadInput("That is a roll. Give the faces of its dice, or no value to throw them.")
    return None if value is None else cast("tuple[int, ...]", tuple(value))


def _chosen(question: Question, ask: Decision, value: Value) -> Note:
    if isinstance(value, Option):
        if value._asked != question._asked:
            raise BadInput("That option belongs to another question.")
        if isinstance(value._answer, Command):
            return Note("person", ask.side, command=msgspec.to_builtins(value._answer))
        return Note("person", ask.side, ask=ask.id, given=value._answer)
    if isinstance(value, str) and ask.nameable:
        return Note("person", ask.side, ask=ask.id, given=value)
    if isinstance(value, list | tuple) and (ask.bounds or ask.several or ask.nameable):
        given = [
            _chosen(question, ask, one).given if isinstance(one, Option) else one for one in value
        ]
        return Note("person", ask.side, ask=ask.id, given=cast("Given", tuple(given)))
    other = ", or a name" if ask.nameable else ", or a tuple of numbers" if ask.bounds else ""
    raise BadInput(f"Give one of this question's options{other}.")
