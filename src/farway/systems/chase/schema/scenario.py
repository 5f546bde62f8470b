"""The keys of a chase scenario."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Final

from farway.engine import Goal, Side
from farway.engine.side import allied
from farway.scenario.base import Scenario, SideEntry
from farway.scenario.entry import Entry, Unread
from farway.scenario.faults import Fault
from farway.scenario.values import Many, Name, one_of, whole
from farway.systems.chase.rules.wants import Entrant, against_goal, against_want
from farway.systems.chase.schema.options import ChaseBase
from farway.systems.chase.schema.sheet import Amount, ChaseShipEntry, Turns
from farway.systems.chase.state.battle import Chase
from farway.systems.chase.state.options import AnyRole, ChaseOptions
from farway.systems.chase.state.ship import ChaseShip, Hazard

_GOALS: Final = {
    "quarry": ("escape", "survive", "defeat", "destroy"),
    "hunter": ("board", "defeat", "destroy", "escape"),
    "escort": ("protect", "defeat", "destroy"),
}


class HazardEntry(Entry):
    noun: ClassVar[str] = "a hazard"

    name: Name
    turn: Turns
    """The turn on which every ship meets it."""
    evasion: Annotated[int, whole(1, 999)]
    """The points of evasion that clear it."""
    damage: Amount
    """The damage dice for a ship that spends less."""


class ChaseSideEntry(SideEntry):
    role: Annotated[AnyRole, one_of(AnyRole)] = "hunter"
    """Unless told, the first side is the quarry, its allies are escorts and the rest hunt."""
    ships: Many[ChaseShipEntry]
    """A list of its ships. The quarry is one ship."""

    def fill(self, scenario: Any) -> None:
        undecided = [side for side in scenario.sides if not side.given("role")]
        named = any(side.given("role") and side.role == "quarry" for side in scenario.sides)
        if not named and undecided and self is undecided[0]:
            self.role = "quarry"
        if not self.given("goal"):
            self.goal = Goal("escape" if self.role == "quarry" else "board")
        super().fill(scenario)
        if self is scenario.sides[-1]:  # Every side's allies have been read by now.
            scenario.find_escorts()

    def check_goal_is_possible(self, scenario: Scenario) -> Iterator[Fault]:
        if self.goal.kind not in (goals := _GOALS[self.role]):
            cause = f"{'An' if self.role == 'escort' else 'A'} {self.role} cannot have the goal"
            fix = f"Use {', '.join(goals[:-1])} or {goals[-1]}."
            yield self.fault("goal", f"{cause} {self.goal.kind}.", fix)

    def check_named(self, scenario: "ChaseScenario") -> Iterator[Fault]:
        if not self.goal.targets:
            return
        entrants, team = scenario.entrants(), scenario.team_of(self)
        for enemy in [entrants[name] for name in self.goal.targets if name in entrants]:
            if enemy.team != team and (why := against_goal(self.goal.kind, self.role, enemy)):
                yield self.fault("goal", *why)

    def check_wants_suit(self, scenario: "ChaseScenario") -> Iterator[Fault]:
        """A side's want need suit only one of its ships."""
        for entry in (self, *self.ships):
            if not (wants := entry.wants(scenario)):
                continue
            entrants = scenario.entrants()
            ships = [entry] if isinstance(entry, ChaseShipEntry) else self.ships
            fleet = [entrants[name] for ship in ships for name in ship.names()]
            for key, wanted in wants.items():
                for value in wanted if key == "targets" else [wanted]:
                    named = entrants.get(value)
                    if key == "targets" and named and named.team == scenario.team_of(self):
                        continue  # Every system reports a target that is no enemy.
                    whys = [against_want(ship, key, value, named) for ship in fleet]
                    if whys and all(whys) and (why := whys[0]):
                        yield entry.fault(key, *why)
                        break

    def check_escort(self, scenario: "ChaseScenario") -> Iterator[Fault]:
        if self.role == "hunter" and any(self is one for one in scenario.quarrys_allies()):
            yield self.fault("role", "A hunter cannot be the quarry's ally.", "Make it an escort.")
        for ship in self.ships if self.role == "escort" else ():
            for key in ("start", "turns_back", "safety"):
                if getattr(ship, key) is not None:
                    cause = f'An escort flies with the quarry, so it has no "{key}".'
                    yield ship.fault(key, cause, "Remove it.")
        ward = scenario.ship_entries().get(self.goal.ship)
        if ward and any(ward in one.ships for one in scenario.quarrys_allies() if one is not self):
            yield self.fault("goal", "An escort protects the quarry.", "Name that ship.")

    def check_hunter_has_safety(self, scenario: Scenario) -> Iterator[Fault]:
        escapes = self.role == "hunter" and self.goal.kind == "escape"
        if escapes and not any(ship.safety for ship in self.ships):
            cause = "A hunter escapes by reaching its Safety, and none of these has one."
            yield self.fault("goal", cause, 'Give a ship "safety", or use the goal board.')

    def check_quarry(self, scenario: ChaseBase) -> Iterator[Fault]:
        if self.role != "quarry":
            return
        if sum(ship.count for ship in self.ships) > 1:
            fix = "Keep one, or run a convoy in the zones system."
            yield self.fault("ships", "The quarry is one ship, and this side has more.", fix)
        for ship in self.ships:
            if ship.arrives is not None:
                yield ship.fault("arrives", "The quarry is there from the start.", "Remove it.")
            for key in ("start", "turns_back"):
                if getattr(ship, key) is not None:
                    fix = "Move it to a hunter."
                    yield ship.fault(key, f'Only a hunter has "{key}", not the quarry.', fix)
            if scenario.options.unseen == "quarry":
                continue
            fix = 'Move it to a hunter, or set the option "unseen" to quarry.'
            if ship.stealth:
                yield ship.fault("stealth", "A quarry in plain sight has no use for stealth.", fix)
            if ship.screen and not ship.crew:
                cause = "A quarry in plain sight needs a named crew to put out a screen."
                yield ship.fault("screen", cause, fix)


class ChaseScenario(ChaseBase):
    system: Annotated[str, one_of(["chase"])] = "chase"
    hazards: Many[HazardEntry] = ()
    """Debris, mines and the like, each on its turn."""
    sides: Many[ChaseSideEntry]
    """A list of the quarry's side and one or more sides of hunters."""

    def alliances(self) -> tuple[Side, ...]:
        """To be an escort is to be the quarry's ally."""
        sides, roles = super().alliances(), [side.role for side in self.sides]
        for index, role in enumerate(roles):
            if role == "escort" and "quarry" in roles:
                sides = allied(sides, index, roles.index("quarry"))
        return sides

    def team_of(self, side: ChaseSideEntry) -> int:
        index = self.side_of(side)
        return 1 << index | self.alliances()[index].allies

    def entrants(self) -> dict[str, Entrant]:
        return {
            name: Entrant(name, side.role, team, bool(ship.weapons))
            for side, team in zip(self.sides, map(self.team_of, self.sides), strict=True)
            for ship in side.ships
            for name in ship.names()
        }

    def quarrys_allies(self) -> list[ChaseSideEntry]:
        roles = [side.role for side in self.sides]
        allies = self.alliances()[roles.index("quarry")].allies if "quarry" in roles else 0
        return [side for index, side in enumerate(self.sides) if allies >> index & 1]

    def find_escorts(self) -> None:
        for side in self.quarrys_allies():
            if not side.given("role"):
                side.role = "escort"
            if side.role == "escort" and not side.given("goal"):
                ward = [ship.name for ship in self.quarry_side().ships]
                side.goal = Goal("protect", ship=ward[0]) if ward else Goal("defeat")

    def check_one_quarry(self, scenario: Scenario) -> Iterator[Fault]:
        quarries = [side for side in self.sides if side.role == "quarry"]
        if self.sides and not quarries:
            yield self.fault("sides", "No side is the quarry.", "Give one the role of quarry.")
        for side in quarries[1:]:
            yield side.fault("role", "A chase has only one quarry.", "Make this a hunter.")

    def battle(self) -> Chase:
        fields, options = self.fields(ChaseShip), self.options
        if not self.quarry_side().ships:
            raise Unread("ships")  # The editor asks for the board of an unfinished draft.
        return Chase(
            **fields,
            quarry=next(ship.id for ship in fields["ships"].values() if ship.role == "quarry"),
            options=ChaseOptions(
                start=options.start,
                safety_opens_range=options.safety_opens_range,
                unseen=options.unseen,
                effect_dice=options.effect_dice,
                numbers=options.numbers,
            ),
            hazards=tuple(Hazard(h.name, h.turn, h.evasion, h.damage) for h in self.hazards),
        )
