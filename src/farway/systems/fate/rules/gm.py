"""The GM's commands in a Fate fight: vetoes, rulings, rolls and aspects."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from farway.engine import NOBODY, Command, Illegal, Name, Part, Referee, Text
from farway.systems.fate.rules.advantage import Overcoming
from farway.systems.fate.rules.aspects import (
    aspects_of,
    find,
    gain,
    give_invokes,
    lose,
    may_hear_of,
    reveal,
)
from farway.systems.fate.rules.compels import require_character
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted, Ruled
from farway.systems.fate.rules.interface import kind_of
from farway.systems.fate.rules.points import set_side_pool
from farway.systems.fate.rules.rolling import open_contest
from farway.systems.fate.rules.sums import roller
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import Amount, Aspect, Rating, system_named, systems_aboard


class Veto(Command, frozen=True, kw_only=True, tag="Veto"):
    """Bar an aspect of a ship, or of the scene, from the roll in hand."""

    aspect: Name

    def apply(self, ref: Referee[FateBattle]) -> None:
        contest = _roll_in_hand(ref.battle)
        ref.set(contest=replace(contest, vetoed=(*contest.vetoed, (self.ship, self.aspect))))
        owner = ref.battle.ships.get(self.ship)
        seen_by = contest.seen_by & (owner.sheet_seen_by() if owner else contest.seen_by)
        seen_by &= may_hear_of(ref.battle, owner.id if owner else NOBODY, self.aspect)
        ref.tell(Ruled(seen_by, "veto", self.aspect))


class Overrule(Command, frozen=True, kw_only=True, tag="Overrule"):
    """Settle the roll in hand with so many shifts, whatever the dice say."""

    shifts: Rating
    at_a_cost: bool = False

    def apply(self, ref: Referee[FateBattle]) -> None:
        contest = _roll_in_hand(ref.battle)
        if not kind_of(ref.battle, contest.choice.act).one_outcome:
            raise Illegal("This roll has no shifts. Overrule a total.")
        ref.set(contest=replace(contest, ruling=self.shifts, trade=None))
        ref.tell(Ruled(contest.seen_by, "major_cost" if self.at_a_cost else "overrule"))


class SetTotal(Command, frozen=True, kw_only=True, tag="SetTotal"):
    """Overrule a ship's part in a roll that counts totals and not shifts, such as an Evade."""

    total: Rating

    def apply(self, ref: Referee[FateBattle]) -> None:
        contest = _roll_in_hand(ref.battle)
        if kind_of(ref.battle, contest.choice.act).one_outcome:
            raise Illegal("This roll counts shifts. Overrule its result.")
        if (index := contest.index_of(self.ship)) is None:
            raise Illegal("That ship has no part in this roll.")
        ruled = replace(contest.rollers[index], dice=(), thrown=True, ruled=True)
        parts = (*ruled.parts, Part("Set by the GM", self.total - ruled.total, "G5"))
        ref.set(contest=contest.with_roller(index, replace(ruled, parts=parts)))
        ref.tell(Ruled(contest.seen_by & ruled.seen_by, "overrule"))


class CallForRoll(Command, frozen=True, kw_only=True, tag="CallForRoll"):
    crew: int = 0
    skill: Name
    difficulty: Rating = 2

    def apply(self, ref: Referee[FateBattle]) -> None:
        battle = ref.battle
        require_character(battle, self.ship, self.crew)
        if battle.contest:
            raise Illegal("Finish the roll in hand first.")
        ship, skill = battle.ships[self.ship], battle.skill_called(self.skill, self.ship)
        called = roller(battle, Context(ship, self.crew, skill, "overcome", "story"))
        difficulty = (Part("Set by the GM", self.difficulty, "G5"),)
        seen_by = ship.sheet_seen_by()
        ref.tell(Acted(seen_by, "called", ship, self.crew, text=skill))
        open_contest(
            ref, Contest(ActionChoice("called", skill=skill), (called,), seen_by, difficulty)
        )


class Called(Overcoming):
    act = "called"
    rule = "G5"


class AddAspect(Command, frozen=True, kw_only=True, tag="AddAspect"):
    """On a ship, or with none on the scene."""

    after_the_end = True

    name: Name
    kind: Literal["aspect", "mild", "moderate", "severe"] = "aspect"
    secret: bool = False
    system: Text = ""
    """What a consequence damages: the drive, the sensors, or a weapon or character by name."""

    def apply(self, ref: Referee[FateBattle]) -> None:
        _require_owner(ref.battle, self.ship)
        slots = ref.battle.ships[self.ship].free_slots() if self.ship else []
        if self.kind != "aspect" and self.kind not in slots:
            raise Illegal(f"There is no free {self.kind} slot.")
        if find(aspects_of(ref.battle, self.ship), self.name) is not None:
            raise Illegal("That aspect is there already.")
        aspect = Aspect(self.name, self.kind, secret=self.secret and self.kind == "aspect")
        if self.system.strip():
            if self.kind == "aspect":
                raise Illegal("Only a consequence damages a system.")
            ship = ref.battle.ships[self.ship]
            if not (spot := system_named(self.system, ship.weapons, ship.crew)):
                known = ", ".join(systems_aboard(ship.weapons, ship.crew))
                raise Illegal(f"It can damage one of these: {known}.")
            aspect = replace(aspect, system=spot[0], which=spot[1])
        gain(ref, self.ship, aspect, by_gm=True)
        ref.review()


class RemoveAspect(Command, frozen=True, kw_only=True, tag="RemoveAspect"):
    after_the_end = True

    name: Name

    def apply(self, ref: Referee[FateBattle]) -> None:
        lose(ref, self.ship, _aspect(ref.battle, self.ship, self.name), by_gm=True)
        ref.review()


class RevealAspect(Command, frozen=True, kw_only=True, tag="RevealAspect"):
    """Make a secret aspect of a ship, or of the scene, known."""

    after_the_end = True

    name: Name

    def apply(self, ref: Referee[FateBattle]) -> None:
        index = _aspect(ref.battle, self.ship, self.name)
        if not aspects_of(ref.battle, self.ship)[index].secret:
            raise Illegal("That aspect is no secret.")
        reveal(ref, self.ship, index)


class GiveInvoke(Command, frozen=True, kw_only=True, tag="GiveInvoke"):
    name: Name
    side: Annotated[int, Meta(ge=0)]

    def apply(self, ref: Referee[FateBattle]) -> None:
        ref.battle.require_side(self.side)
        index = _aspect(ref.battle, self.ship, self.name)
        if not may_hear_of(ref.battle, self.ship, self.name) >> self.side & 1:
            reveal(ref, self.ship, index)
        give_invokes(ref, self.ship, index, (self.side,), by_gm=True)


class SetPool(Command, frozen=True, kw_only=True, tag="SetPool"):
    """Set the fate points that a side's ships share."""

    after_the_end = True

    side: Annotated[int, Meta(ge=0)]
    points: Amount

    def apply(self, ref: Referee[FateBattle]) -> None:
        ref.battle.require_side(self.side)
        set_side_pool(ref, self.side, self.points)
        told = f"{ref.battle.sides[self.side].name} to {self.points}"
        ref.tell(Ruled(1 << self.side, "pool", told))


def _roll_in_hand(battle: FateBattle) -> Contest:
    if battle.contest is None:
        raise Illegal("No roll is in hand.")
    return battle.contest


def _require_owner(battle: FateBattle, owner: int) -> None:
    if owner != NOBODY and owner not in battle.ships:
        raise Illegal("There is no such ship.")


def _aspect(battle: FateBattle, owner: int, name: str) -> int:
    _require_owner(battle, owner)
    index = find(aspects_of(battle, owner), name)
    if index is None:
        raise Illegal("There is no such aspect.")
    return index
