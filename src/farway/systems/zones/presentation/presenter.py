"""The screen of a fight in range zones."""

from functools import cached_property

from msgspec.structs import replace

from farway.engine import Command, Decision, Seat
from farway.presentation.presenter import offer
from farway.presentation.screen import Blank, Card, Offer, Option, Value
from farway.presentation.words import count
from farway.systems.fate.presentation.presenter import FatePresenter
from farway.systems.fate.presentation.questions import Question
from farway.systems.fate.rules.ordnance import defenses
from farway.systems.fate.rules.plan import Rolls
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.sheet import Weapon
from farway.systems.zones.captains.veteran import ZoneVeteran
from farway.systems.zones.presentation.board import ZoneBoard
from farway.systems.zones.presentation.layout import board
from farway.systems.zones.presentation.moves import move_question, step_word
from farway.systems.zones.presentation.rolls import ZoneRollWords
from farway.systems.zones.rules.launch import Launch, loaded
from farway.systems.zones.rules.position import Regroup
from farway.systems.zones.rules.ranges import reach
from farway.systems.zones.state.battle import ZoneBattle
from farway.systems.zones.state.pieces import ZoneShip


class ZonePresenter(FatePresenter[ZoneBattle]):
    roll_words = ZoneRollWords
    veteran = ZoneVeteran
    to_board = "Needs {target} adrift in this band, or held in a tractor beam"

    def board(self) -> ZoneBoard:
        return board(self.battle, self.seat, self.view.outcome is not None)

    def reach(self, weapon: Weapon) -> tuple[float, ...]:
        return reach(self.battle.numbers, weapon)

    def out_of_range(self, ship: ZoneShip, weapon: Weapon, target: ZoneShip) -> str:
        (least, most), steps = self.reach(weapon), self.battle.distance(ship, target)
        word = step_word(self.battle)
        if steps < least:
            return f"Too close: it needs {count(int(least), word)}"
        limit = f"it reaches {most}" if most else f"it needs the same {word}"
        return f"{count(steps, word)} away: {limit}"

    def acting(self) -> int | None:
        battle = self.battle
        if battle.chooser is not None and battle.chooser < len(battle.formations):
            return battle.formations[battle.chooser].pieces[0]
        return super().acting()

    @staticmethod
    def card(battle: ZoneBattle, ship: ZoneShip, seat: Seat, offers: list[Offer]) -> Card:
        card = FatePresenter.card(battle, ship, seat, offers)
        subtitle = " · ".join(filter(None, (card.subtitle, ship.formation)))
        named = battle.map[ship.zone - 1].name if battle.map else ""
        path = () if ship.borne_by or named else ("zone",)
        band = Value(step_word(battle).title(), ship.zone, named, path=path)
        return replace(card, subtitle=subtitle, stats=(*card.stats, band))

    def setting(self) -> ZoneBattle:
        battle = super().setting()
        return replace(battle, marks=(), formations=(), chooser=None, moved=(), shoved=())

    @cached_property
    def _formed(self) -> list[ZoneShip]:
        return [ship for ship in self.battle.fighting() if ship.formation]

    def offer(self, command: Command) -> Offer:
        if not isinstance(command, Regroup):
            return super().offer(command)
        ship = self.battle.ships[command.ship]
        if ship.formation:
            return offer("Leave the formation", Regroup(ship=ship.id))
        friends = [s for s in self._formed if (s.side, s.zone) == (ship.side, ship.zone)]
        names = tuple(dict.fromkeys(friend.formation for friend in friends))
        blank = Blank("formation", "Formation", names[0] if names else "Wing", names)
        return offer("Join a formation", command, blank, detail="Its ships roll and move as one")

    def own_words(
        self, option: Option, ship: ZoneShip, choice: ActionChoice, rolls: Rolls
    ) -> Option:
        if choice.act != Launch.act:
            return option
        battle = self.battle
        due = loaded(battle, ship, ship.gunner(), choice).due
        when = f"Runs a {step_word(battle)} an exchange"
        if due is not None:
            delay = due - battle.exchange
            when = f"Arrives in {count(delay, 'exchange')}" if delay else "Arrives at once"
        if battle.options.phased:
            return replace(option, detail=f"{when}, if launched")
        no_choice = len(defenses(battle, battle.ships[choice.target])) == 1
        odds = option.odds if due == battle.exchange and no_choice else ()
        return replace(option, detail=when, odds=odds)

    def question(self, decision: Decision) -> Question:
        if decision.topic != "move":
            return super().question(decision)
        battle = self.battle
        formation = next(one for one in battle.formations if decision.piece in one.pieces)
        return move_question(battle, formation, decision)
