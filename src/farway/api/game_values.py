"""What a `Game` hands out: small values that never change, and that name things by name."""

from dataclasses import dataclass, field, fields
from functools import cached_property

from farway import presentation
from farway.engine import Answer, Ask, Battle, Command, Decision, View
from farway.presentation.screen import MORE, Prompt
from farway.systems import system_called


@dataclass(frozen=True)
class Option:
    """One answer to a question. Only that question takes it.

    >>> import farway
    >>> question = farway.Game("duel").questions[0]
    >>> next(option for option in question.options if option.kind == "coast")
    Option(label='Coast', kind='coast', target=None)
    """

    label: str
    kind: str
    """`pass`, `attack`, `launch`, or another action's own word."""
    target: str | None
    """What it is aimed at, by the name that the side knows."""
    detail: str = field(repr=False, compare=False)
    """What its button says that it does, such as a plot's time or a crash ahead."""
    _answer: Answer | Command = field(repr=False, compare=False)
    _asked: tuple[str, Ask] = field(repr=False, compare=False)


@dataclass(frozen=True)
class Question:
    """A choice or a roll that the fight waits for, worded as its side sees it.

    >>> import farway
    >>> farway.Game("duel").questions[0]
    Question(kind='burn', side='Free Worlds', text='Long Patience: plot a burn')
    """

    kind: str
    """`roll`, or what is chosen: `move`, `burn`, `action`, `invoke`, `absorb` and so on."""
    side: str | None
    """None for a roll behind the GM's screen."""
    ship: str | None = field(repr=False)
    crew: str | None = field(repr=False)
    """The character who chooses or rolls, on a ship with a named crew."""
    text: str
    _seen: View[Battle] = field(repr=False, compare=False)
    _asked: tuple[str, Ask] = field(repr=False, compare=False)
    """Which game asks it, and what, under the side's own ids."""

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The likely one first. A roll has none."""
        battle, ask = self._seen.battle, self._asked[1]
        options: dict[int, Option] = {}
        for button in presentation.prompt(self._seen, ask).options:
            # A shortcut and the button in its menu are one option, in the shortcut's place.
            if isinstance(ask, Decision) and button.answer is not None:
                choice = ask.choices[button.answer]
                label = ": ".join(words for words in (*button.menu, button.label) if words != MORE)
                target = battle.piece(choice.target)
                name = target.name if target else None
                options[button.answer] = Option(
                    label, choice.act, name, button.detail, button.answer, self._asked
                )
        return tuple(options.values())


@dataclass(frozen=True, repr=False)
class Ship:
    """A ship as the GM or one side knows it. What its rule system lacks is None.

    >>> import farway
    >>> farway.Game("gate-run").ships()[0]
    Ship(name='Marigold', side='Free traders', status='fighting', zone=5)
    """

    name: str
    side: str
    status: str
    """`fighting`, `aboard` its carrier, or how it left: `taken_out`, `escaped` and so on."""
    consequences: tuple[str, ...] = ()
    zone: int | None = None
    position: tuple[float, float] | None = None
    velocity: tuple[float, float] | None = None
    range: int | None = None
    craft: int | None = None
    """How many are left, if it is a squadron."""

    def __repr__(self) -> str:
        values = ((one.name, getattr(self, one.name)) for one in fields(self))
        return f"Ship({', '.join(f'{k}={v!r}' for k, v in values if v not in (None, ()))})"


@dataclass(frozen=True)
class Outcome:
    """How a fight ended.

    >>> import farway
    >>> game = farway.Game("duel")
    >>> lines = game.gm.end_fight()
    >>> game.outcome
    Outcome(winner=None, ending='called')
    """

    winner: str | None
    """A side's name, or None for a draw."""
    ending: str


def questions_of(seen: View[Battle], game: str) -> dict[str, Question]:
    """A seat's own, by their ids. It is given one view and nothing else, so it can leak nothing."""
    own = [ask for ask in seen.asks if ask.side == seen.seat]
    worded = zip(own, presentation.outlines(seen, own), strict=True)
    return {ask.id: _question(seen, ask, prompt, game) for ask, prompt in worded}


def _question(seen: View[Battle], ask: Ask, prompt: Prompt, game: str) -> Question:
    battle = seen.battle
    piece = battle.piece(prompt.piece)
    ship = battle.ships.get(piece.id) or battle.ships.get(piece.flown_from()) if piece else None
    crew = ship.crew_name(ask.crew) if ship and ask.crew is not None else ""
    return Question(
        kind=ask.topic if isinstance(ask, Decision) else "roll",
        side=None if ask.side is None else battle.sides[ask.side].name,
        ship=ship.name if ship else None,
        crew=crew if ship and crew not in ("", ship.name) else None,
        text=prompt.text,
        _seen=seen,
        _asked=(game, ask),
    )


def ships_of(battle: Battle) -> tuple[Ship, ...]:
    facts = system_called(battle.system).ship_facts
    return tuple(
        Ship(ship.name, battle.sides[ship.side].name, ship.status, **facts(ship))
        for ship in battle.ships.values()
        if ship.crewed
    )
