"""Compels, from the GM or offered by a player, and their prices (F7, F27)."""

from typing import Final, Literal

from msgspec.structs import replace

from farway.engine import NOBODY, Choice, Command, Event, Illegal, Name, Part, Referee, Step, Text
from farway.engine.story import fill_clock
from farway.systems.fate.rules.aspects import find, may_hear_of, reveal
from farway.systems.fate.rules.points import pay, points_of, with_fate
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.effect import Effect, When
from farway.systems.fate.state.sheet import NOTICE, PILOT, Aspect, system_named
from farway.systems.fate.state.ship import FateShip

Price = Literal["", "order", "penalty", "fault", "tick", "setback"]
PENALTY: Final = -2
_LOST_ORDER: Final = Part("Loses an order", 0, "F27")


class Compel(Command, frozen=True, kw_only=True, tag="Compel"):
    crew: int = 0
    aspect: Name
    trouble: Text = ""
    price: Price = ""
    on: Text = ""
    """The system that has the fault, or the clock that moves."""

    def apply(self, ref: Referee[FateBattle]) -> None:
        step = self._checked(ref.battle)
        index = find(ref.battle.aspects, self.aspect)
        if index is not None:  # The scene's secret is out once it makes trouble.
            reveal(ref, NOBODY, index)
        ref.then(step)

    def _checked(self, battle: FateBattle) -> "Compelled":
        require_character(battle, self.ship, self.crew)
        if self.price == "fault" and not _fault(battle.ships[self.ship], self.on):
            raise Illegal("A fault is in the drive, the sensors or a weapon.")
        if self.price in ("tick", "setback") and not battle.clock(self.on):
            raise Illegal("There is no such clock.")
        trouble = self.trouble.strip()
        return Compelled(self.ship, self.crew, self.aspect, trouble, self.price, self.on)


class OfferCompel(Compel, frozen=True, kw_only=True, tag="OfferCompel"):
    """A player's compel of their own aspect. The table gives it once the GM has accepted."""

    gm_only = False

    def imposes_on(self, ship: FateShip) -> Literal["gm"]:
        return "gm"

    def apply(self, ref: Referee[FateBattle]) -> None:
        step = self._checked(ref.battle)
        own = compellable(ref.battle.ships[self.ship], self.crew)
        if self.aspect not in [aspect.name for aspect in own]:
            raise Illegal("A player offers a compel of their own aspect, or their ship's.")
        step.chosen(ref, Choice("offer_compel"))


class Compelled(Step, frozen=True, tag="compelled"):
    ship: int
    crew: int
    aspect: str
    trouble: str
    price: Price = ""
    on: str = ""

    def run(self, ref: Referee[FateBattle]) -> None:
        ship = ref.battle.ships[self.ship]
        if ship.takes_turns:
            refusals = (Choice("refuse_compel"),) if points_of(ref.battle, ship, self.crew) else ()
            system = self.on if self.price == "fault" else ""  # A clock may be secret.
            facts = (self.aspect, self.trouble, self.price, system)
            choices = (Choice("accept_compel"), *refusals)
            ref.decide(self, ship.side, ship.id, "compel", choices, crew=self.crew, facts=facts)

    def chosen(self, ref: Referee[FateBattle], choice: Choice) -> None:
        ship = ref.battle.ships[self.ship]
        seen_by = ship.sheet_seen_by() & may_hear_of(ref.battle, ship.id, self.aspect)
        ref.tell(CompelAnswered(seen_by, ship, self, choice.act))
        if choice.act == "refuse_compel":
            pay(ref, ship, self.crew)
        else:
            ref.put(with_fate(ship, self.crew, 1))
            self._exact(ref)

    def _exact(self, ref: Referee[FateBattle]) -> None:
        battle, ship, crew = ref.battle, ref.battle.ships[self.ship], self.crew
        given = [turn for turn in battle.turns if turn.choice and turn.ship == ship.id]
        unspent = next((turn for turn in given if turn.crew == crew), None)
        effects: list[Effect] = []
        if self.price == "order" and unspent:
            ref.set(turns=tuple([turn for turn in battle.turns if turn is not unspent]))
        elif self.price == "order":
            effects = [Effect(_LOST_ORDER, when=When(skill=_LOST_ORDER.label, crew=crew))]
        elif self.price == "penalty":
            part = Part(f"{ship.crew_name(crew) or ship.name} is compelled", PENALTY, "F27")
            effects = [Effect(part, when=When(crew=crew, free_rolls=True))]
        elif self.price == "fault":
            effects = _fault(ship, self.on)
        elif self.price and (clock := battle.clock(self.on)):
            fill_clock(ref, clock, 1 if self.price == "tick" else -1)
        if effects:
            to_come = [*battle.turns, *battle.queue]
            acts_yet = battle.phase in ("ordnance", "movement") or any(
                (turn.ship, turn.crew) == (ship.id, crew) for turn in to_come
            )
            until = battle.exchange + (not acts_yet)
            priced = [replace(effect, until=until) for effect in effects]
            ref.put(replace(ship, effects=(*ship.effects, *priced)))
            ref.review()


class CompelAnswered(Event, frozen=True):
    ship: FateShip
    compel: Compelled
    answer: str


def compellable(ship: FateShip, crew: int) -> list[Aspect]:
    """List a character's aspects and their ship's: those with a trouble first, then their own."""
    found = [one for one in ship.aspects if one.crew in (None, crew) and one.kind != "boost"]
    return sorted(found, key=lambda aspect: (not aspect.trouble, aspect.crew is None))


def _fault(ship: FateShip, name: str) -> list[Effect]:
    """Give what a mild consequence would take from a system's rolls (F16)."""
    system, which = system_named(name, ship.weapons, ()) or ("", 0)
    if system == "weapon":
        rolls = [When(weapon=ship.weapons[which].name, action="attack")]
    elif system == "drive":
        rolls = [When(purpose="fly"), When(PILOT, purpose="defend")]
    else:
        rolls = [When(NOTICE, purpose="scan")] * bool(system)
    part = Part(f"Fault: {name}", -1, "F27")
    return [Effect(part, when=when) for when in rolls] + [Effect(part, "sensors")] * (
        system == "sensors"
    )


def forfeit(ship: FateShip, crew: int) -> FateShip | None:
    """Return the ship once a character has given up the order that they owe, if they owe one."""
    for place, effect in enumerate(ship.effects):
        if effect.part == _LOST_ORDER and effect.when.crew == crew:
            return replace(ship, effects=ship.effects[:place] + ship.effects[place + 1 :])
    return None


def lapse_prices(ref: Referee[FateBattle]) -> None:
    now = ref.battle.exchange
    for ship in ref.battle.ships.values():
        if ship.effects and any(0 < effect.until < now for effect in ship.effects):
            kept = [effect for effect in ship.effects if not 0 < effect.until < now]
            ref.put(replace(ship, effects=tuple(kept)))
            ref.review()


def require_character(battle: FateBattle, ship: int, crew: int) -> None:
    battle.require_crew(ship)
    if crew not in range(len(battle.ships[ship].crew)):
        raise Illegal("There is no such character aboard.")
