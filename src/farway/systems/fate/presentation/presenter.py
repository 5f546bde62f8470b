"""What the screens of both Fate systems share."""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace

from farway.engine import Ask, Command, Decision, Roll, Seat, View
from farway.presentation.memo import remembered
from farway.presentation.presenter import offer, outlined, secrecy
from farway.presentation.screen import Blank, Card, Offer, Pick, Prompt, RollPanel, Station, Tag
from farway.presentation.words import in_a_list
from farway.systems.fate.presentation import cards, compels
from farway.systems.fate.presentation import log as log  # Importing it registers the wording.
from farway.systems.fate.presentation.likely import suggested
from farway.systems.fate.presentation.orders import grant_words, price_words
from farway.systems.fate.presentation.pieces import host_id, with_ordnance_numbered
from farway.systems.fate.presentation.questions import QUESTIONS, Question, action_text
from farway.systems.fate.presentation.stations import stations
from farway.systems.fate.presentation.turn import ActionPresenter, B_co
from farway.systems.fate.presentation.words import signed
from farway.systems.fate.rules.attack import blow
from farway.systems.fate.rules.boarding import could_be_settled
from farway.systems.fate.rules.commands import Concede, LetGo, TickStunt
from farway.systems.fate.rules.costs import ticked
from farway.systems.fate.rules.gm import AddAspect
from farway.systems.fate.rules.harm import soak_of, ways_to_absorb
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.invokes import OfferPoint, bonuses, may_offer
from farway.systems.fate.rules.odds import contest_odds
from farway.systems.fate.rules.turns import TakeStation
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest

_GRAVE: Final = 0.05
"""With this chance of being taken out, a defender is left time to concede (F7)."""


@remembered
def _card(
    make: Callable[..., Card], setting: FateBattle, tied: list[Any], seat: Seat, offers: list[Offer]
) -> Card:
    return make(replace(setting, ships={ship.id: ship for ship in tied}), tied[0], seat, offers)


class FatePresenter(ActionPresenter[B_co]):
    def __init__(self, view: View[B_co]) -> None:
        super().__init__(replace(view, battle=with_ordnance_numbered(view.battle)))
        self.commands: dict[int, list[Command]] = {}
        for command in [] if view.outcome else rules_of(view.battle).offers(view.battle, view.seat):
            self.commands.setdefault(command.ship, []).append(command)

    # What a system may extend.

    def question(self, decision: Decision) -> Question:
        return QUESTIONS[decision.topic](self, decision)

    @staticmethod
    def card(battle: Any, ship: Any, seat: Seat, offers: list[Offer]) -> Card:
        """Its battle is the `setting`, with only this ship and those `tied_to` it."""
        return cards.card(battle, ship, seat, offers)

    def setting(self) -> B_co:
        """Give the battle without what changes at most steps, so that a card can be kept."""
        return replace(
            self.battle, ships={}, ordnance={}, phase="actions", queue=(), turns=(), contest=None,
            contacts_made=(), last_id=0, lulls=(),
        )  # fmt: skip

    def tied_to(self, ship: Any) -> list[int | None]:
        """List the other ships that a ship's card may name."""
        givers = [effect.edge.ship for effect in ship.effects if effect.edge]
        return [host_id(self.battle, ship), ship.grapple and ship.grapple.holder, *givers]

    def offer(self, command: Command) -> Offer:
        if isinstance(command, Concede):
            detail = "Leave the fight on agreed terms, and earn fate points"
            return offer("Concede", command, Blank("terms", "On what terms?"), detail=detail)
        if isinstance(command, LetGo):
            return offer("Let go", command, detail="Release the tractor beam")
        if isinstance(command, OfferPoint):
            name = self.battle.ships[command.ship].crew[command.crew].name
            rollers = self.battle.contest.rollers if self.battle.contest else ()
            if any(one.ship == command.ship and command.crew in one.offered for one in rollers):
                return offer("Withdraw the fate point", command, detail=f"{name}’s")
            return offer(
                "Offer a fate point", command, detail=f"{name}’s, spent only if it is used"
            )
        assert isinstance(command, TickStunt)
        assert self.battle.contest
        roller = next(one for one in self.battle.contest.rollers if one.ship == command.ship)
        stunts = self.battle.ships[command.ship].stunts_of(roller.crew)
        stunt = next(one for one in stunts if one.name == command.stunt)
        ship = self.battle.ships[command.ship]
        gives = in_a_list([grant_words(grant) for grant in stunt.effects]) or signed(stunt.bonus)
        detail = ". ".join(filter(None, (stunt.text, price_words(ship, stunt))))
        label = f"{stunt.name}{':' * bool(stunt.effects)} {gives}"
        return offer(label, command, detail=detail, ticked=stunt in ticked(self.battle, roller))

    # The `Presenter` itself.

    def moment(self) -> str:
        phase = self.battle.phase.replace("_", " ")
        return f"{super().moment()}, {phase}" if self.battle.exchange else super().moment()

    def cards(self) -> list[Card]:
        setting, ships, found = self.setting(), self.battle.ships, []
        for ship in ships.values():
            if ship.crewed or ship.in_play:
                offers = [
                    self.offer(one)
                    for one in self.commands.get(ship.id, ())
                    if not isinstance(one, TickStunt | TakeStation | OfferPoint)
                ]
                tied = [ship, *[ships[key] for key in self.tied_to(ship) if key and key in ships]]
                found.append(
                    _card((self.seat, ship.id), self.card, setting, tied, self.seat, offers)
                )
        return found

    def scene(self) -> list[Tag]:
        sides = [side.name for side in self.battle.sides]
        return cards.tags(self.battle.aspects, None, sides, self.seat)

    def stations(self) -> list[Station]:
        commands = (one for each in self.commands.values() for one in each)
        return stations(self, [one for one in commands if isinstance(one, TakeStation)])

    def acting(self) -> int | None:
        contest, queue = self.battle.contest, self.battle.turns or self.battle.queue
        if contest and self.battle.phase != "movement":
            return contest.actor.piece or None
        return queue[0].ship if queue else None

    def offers(self) -> list[Offer]:
        blanks = Blank("name", "Aspect"), secrecy("Only you")
        add = offer("Add an aspect to the scene", AddAspect(name=""), *blanks)
        return (
            [add, *compels.hints(self.battle)]
            if self.seat is None and not self.view.outcome
            else []
        )

    def terms(self, ship: int) -> tuple[Pick, ...]:
        return compels.prices(self.battle.ships[ship], self.battle.clocks)

    def invoking(self) -> int | None:
        """The roller that this seat is asked to invoke for."""
        for ask in self.view.asks:
            if isinstance(ask, Decision) and ask.topic == "invoke" and self.battle.contest:
                return [roller.ship for roller in self.battle.contest.rollers].index(ask.piece)
        return None

    def roll(self) -> RollPanel | None:
        contest = self.battle.contest
        return self.words.panel(contest, self.invoking()) if contest else None

    def outline(self, ask: Ask) -> Prompt | None:
        if isinstance(ask, Decision) and ask.topic == "action":
            return outlined(ask, action_text(self.battle, ask))
        return None

    def prompt(self, ask: Ask) -> Prompt:
        if isinstance(ask, Roll):
            return self._roll_prompt(ask)
        question = suggested(self, ask, self.question(ask))
        threatened = ask.choices[0].target if ask.topic == "defense" else None
        points = self._points_on_offer(ask) if ask.topic == "invoke" else []
        return Prompt(
            ask.id,
            "decision",
            ask.topic,
            ask.side,
            threatened or ask.piece,
            question.text,
            tuple(question.options),
            tuple(question.menus),
            ask.crew,
            ask.nameable,
            ask.bounds,
            (*self._offers_of(threatened, Concede), *points),
            best=question.best,
            again=question.again,
            barred=question.barred,
            namings=question.namings,
            several=question.several,
        )

    def _points_on_offer(self, ask: Decision) -> list[Offer]:
        """Crewmates' points, while the roller has an aspect left to spend one on."""
        contest = self.battle.contest
        assert contest
        place = [roller.ship for roller in contest.rollers].index(ask.piece)
        roller = contest.rollers[place]
        lenders = tuple(may_offer(self.battle, roller))
        funded = contest.with_roller(place, replace(roller, offered=lenders))
        of_use = any(not way.free for way in bonuses(self.battle, funded, place))
        return self._offers_of(ask.piece, OfferPoint) if of_use else []

    def _roll_prompt(self, roll: Roll) -> Prompt:
        contest = self.battle.contest
        place = contest.index_of(roll.piece) if contest else None
        if contest is None or place is None:
            lot = roll.purpose == "damage_lot"
            text = "Lots are drawn " + ("for what is hit" if lot else "to break a tie")
            return Prompt(roll.id, "roll", roll.purpose, roll.side, roll.piece, text, auto=lot)
        roller = contest.rollers[place]
        offers = self._offers_of(roller.ship, TickStunt)
        # The opening roll starts play, and formations and real dice are settled before it.
        opening = roll.purpose == "position" and self.battle.exchange == 1
        waits = bool(offers) or opening or roll.purpose == "called"
        if roll.purpose == "board" and contest.choice.target in self.battle.ships:
            waits = waits or could_be_settled(self.battle, contest.choice.target)
        if contest.stakes and place:
            conceding = self._offers_of(contest.choice.target, Concede)
            offers += conceding
            waits = waits or bool(conceding and self._chance_of_defeat(contest) >= _GRAVE)
        why = {
            "position": " for position",
            "board": " for the ship",
            "hazard": f" to get through {contest.choice.place}",
            "launch": " for a firing solution" * (not place),
        }.get(contest.choice.act, "")
        if contest.stakes:
            why = " to defend" if place else " to hit"
        text = f"{self.words.sum(contest, roller).name}: roll {roller.skill}{why}"
        return Prompt(
            roll.id, "roll", roll.purpose, roll.side, roll.piece, text,
            crew=roll.crew, offers=tuple(offers), auto=not waits,
            weighty=bool(contest.stakes) or roll.purpose == "board",
        )  # fmt: skip

    def _chance_of_defeat(self, contest: Contest) -> float:
        assert contest.stakes
        soak = soak_of(
            self.battle, self.battle.ships[contest.choice.target], contest.stakes.ignores
        )
        return sum(
            p
            for shifts, p in contest_odds(contest).items()
            if (harm := blow(shifts, contest.stakes).harm) and not ways_to_absorb(soak, harm)
        )

    def _offers_of(self, ship: int | None, kind: type[Command]) -> list[Offer]:
        return [
            self.offer(one) for one in self.commands.get(ship or 0, ()) if isinstance(one, kind)
        ]
