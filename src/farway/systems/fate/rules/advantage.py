"""Creating an advantage, overcoming, and teamwork (F6)."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, Final

from msgspec.structs import replace

from farway.engine import EVERYONE, NOBODY, Part, Referee, Step, among, only
from farway.systems.fate.rules.aspects import (
    aspects_of,
    find,
    gain,
    give_boost,
    give_invokes,
    lose,
    may_hear_of,
)
from farway.systems.fate.rules.edges import edge_for
from farway.systems.fate.rules.effects import Context
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import DIRECTING, Action, Actor, ContestKind, stylish_defender
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.names import advantage_names
from farway.systems.fate.rules.sums import dodge, flying, roller, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice, AdvantageChoice
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.effect import Effect, When
from farway.systems.fate.state.sheet import NOTICE, PILOT, Aspect, Purpose
from farway.systems.fate.state.sheet import Action as Kind
from farway.systems.fate.state.ship import FateShip

_THEMES: Final[dict[str, dict[Purpose, str]]] = {
    "outmaneuver": {"attack": "Outflanked", "defend": "Caught Mid-Turn", "fly": "Boxed In"},
    "misdirect": {"defend": "False Echo", "scan": "Ghost on Their Scopes"},
}
"""What an advantage made by these acts may fit, each with a name to suggest."""
_EARLIER: Final = Effect(
    Part("An earlier advantage", -2, "F6"), when=When(action="create_advantage")
)
Choices = tuple[ActionChoice, ...]


def unopposed(
    battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, kind: Kind
) -> Contest:
    """An action with `choice.skill` against the usual difficulty."""
    trying = roller(battle, Context(ship, crew, choice.skill, kind, "story", is_turn=True))
    difficulty = (Part("Difficulty", battle.numbers.difficulty, "F6"),)
    return Contest(choice, (trying,), ship.sheet_seen_by(), difficulty)


def has_made_an_advantage(ship: FateShip) -> bool:
    return _EARLIER in ship.effects


def _with_an_idea_used(battle: FateBattle, ship_id: int) -> FateBattle:
    ship = battle.ships[ship_id]
    return battle.with_ship(replace(ship, effects=(*ship.effects, _EARLIER)))


def maneuver(
    battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, kind: Kind
) -> Contest:
    """Pilot against the target's Pilot or Evade, and the system's difficulty if it has one."""
    target = battle.ships[choice.target]
    rollers = roller(battle, flying(ship, crew, kind, target)), dodge(battle, target, "fly", ship)
    difficulty = rules_of(battle).difficulty(battle, ship, "maneuver", target)
    return Contest(choice, rollers, witnesses(ship, target), difficulty)


# The same lists come up turn after turn, and building them was most of a turn's cost.
@lru_cache(maxsize=4096)
def _with_each(act: str, skills: tuple[str, ...], owner: int = NOBODY, aspect: str = "") -> Choices:
    return tuple(ActionChoice(act, owner, aspect=aspect, skill=skill) for skill in skills)


class NewAdvantage(Action):
    """It lands on `choice.target`, or else on the actor's own ship."""

    act = "advantage"
    rule = "F6"
    skill: str | None = None
    personal = True
    defended = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        return _with_each(self.act, actor.skills)

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        return unopposed(battle, ship, crew, choice, "create_advantage")

    def after(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, shifts: int
    ) -> FateBattle:
        return _with_an_idea_used(battle, ship.id) if shifts > 0 else battle

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        shifts, actor = contest.shifts(), contest.actor
        if self.defended and (defender := stylish_defender(contest, contest.totals())):
            give_boost(ref, contest.rollers[defender].ship)
        if shifts == 0:
            give_boost(ref, actor.ship)
        elif shifts > 0:
            owner = contest.choice.target or actor.ship
            rating = ref.battle.ships[actor.ship].crew[actor.crew].rating(actor.skill)
            ref.battle = _with_an_idea_used(ref.battle, actor.ship)
            won = edge_for(shifts), rating, actor.skill
            ref.then(NameAdvantage(actor.ship, actor.crew, owner, self.act, *won))


class Outmaneuver(NewAdvantage):
    act = "outmaneuver"
    purpose = "fly"
    skill = PILOT

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        if not actor.is_pilot or actor.ship.grapple or actor.ship.adrift:
            return []
        battle, able = actor.battle, rules_of(actor.battle).can_maneuver
        near = [enemy for enemy in actor.enemies if able(battle, actor.ship, enemy)]
        return [ActionChoice(self.act, enemy.id) for enemy in near]

    def gives_away(self, choice: ActionChoice) -> bool:
        return True

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        return maneuver(battle, ship, crew, choice, "create_advantage")


class NameAdvantage(Step, frozen=True, tag="name_advantage"):
    ship: int
    crew: int
    owner: int
    theme: str
    invokes: int
    strength: int = 0
    skill: str = ""

    def run(self, ref: Referee[FateBattle]) -> None:
        ship, owner = ref.battle.ships[self.ship], ref.battle.ships[self.owner]
        if ship.takes_turns and owner.takes_turns:
            named = _THEMES.get(self.theme) or advantage_names(ref.battle, ship, self.skill)
            names = tuple([AdvantageChoice(name=name, fits=fits) for fits, name in named.items()])
            ref.decide(
                self,
                ship.side,
                ship.id,
                "advantage",
                names,
                self.crew,
                (self.invokes,),
                nameable=True,
            )

    def chosen(self, ref: Referee[FateBattle], choice: AdvantageChoice) -> None:
        side = ref.battle.ships[self.ship].side
        made = Aspect(
            choice.name,
            "advantage",
            None,
            (side,) * self.invokes,
            side,
            (choice.fits,),
            self.strength,
        )
        gain(ref, self.owner, made)


class Exploit(Action):
    """An advantage on an aspect that exists: the ship's, the scene's or, by Notice, an enemy's."""

    act = "exploit"
    among_friends = True
    rule = "F6"
    skill = None
    personal = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        ship = actor.ship
        skills = actor.skills
        owners = [(ship.id, ship.aspects, skills), (NOBODY, actor.battle.scene(), skills)]
        for enemy in actor.enemies if NOTICE in skills else ():
            if enemy.aspects:
                owners.append((enemy.id, enemy.aspects_seen_by(ship.side), (NOTICE,)))
        found: list[ActionChoice] = []
        for owner, aspects, using in owners:
            for aspect in aspects:
                if aspect.kind != "boost":
                    found += _with_each("exploit", using, owner, aspect.name)
        return found

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        return _about_an_aspect(battle, unopposed(battle, ship, crew, choice, "create_advantage"))

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        return edge_for(contest.shifts(totals))

    def after(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, shifts: int
    ) -> FateBattle:
        return _with_an_idea_used(battle, ship.id) if shifts >= 0 else battle

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        owner, invokes = contest.choice.target, edge_for(contest.shifts())
        index = find(aspects_of(ref.battle, owner), contest.choice.aspect)
        if invokes and index is not None:
            give_invokes(ref, owner, index, (contest.actor.side,) * invokes)
            ref.battle = _with_an_idea_used(ref.battle, contest.actor.ship)
        elif index is not None and not aspects_of(ref.battle, owner)[index].secret:
            for side in _profiting(ref.battle, contest)[:1]:
                give_invokes(ref, owner, index, (side,))


def _profiting(battle: FateBattle, contest: Contest) -> list[int]:
    """The enemy sides that could profit from a failure on an aspect, the first claim first.

    A ship's invokes are public, so only a side in sight may gain one. The scene's are secret, and
    go to a side that saw the roll.
    """
    side, owner = contest.actor.side, battle.ships.get(contest.choice.target)
    sides = [ship.side for ship in ((owner, *battle.enemies(side)) if owner else battle.fighting())]
    seen_by = EVERYONE if owner else contest.seen_by
    return [other for other in sides if battle.hostile(side, other) and among(other, seen_by)]


def _about_an_aspect(battle: FateBattle, contest: Contest) -> Contest:
    """The contest names the aspect, so only those who know the aspect may watch."""
    owner = battle.ships.get(contest.choice.target)
    if owner is None:
        return contest
    seen_by = contest.seen_by & owner.sheet_seen_by() | only(contest.actor.side)
    return replace(contest, seen_by=seen_by & may_hear_of(battle, owner.id, contest.choice.aspect))


class Overcoming(ContestKind):
    """A tie succeeds at a minor cost that the GM narrates, and style adds a boost."""

    rule = "F6"

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        shifts = contest.shifts()
        if shifts >= STYLE:
            give_boost(ref, contest.actor.ship)
        if shifts >= 0:
            self.succeed(ref, contest)

    def succeed(self, ref: Referee[Any], contest: Contest) -> None:
        """What success changes, beyond the story."""


class Overcome(Overcoming, Action):
    """Clear an enemy's advantage, named in `choice.aspect`, or get past something in the story."""

    act = "overcome"
    among_friends = True
    skill = None
    personal = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        ship = actor.ship
        skills = actor.skills
        found: tuple[ActionChoice, ...] = ()
        for owner in (ship, *actor.enemies):
            for aspect in owner.aspects_seen_by(ship.side) if owner.aspects else ():
                if aspect.made_by is not None and actor.battle.hostile(ship.side, aspect.made_by):
                    found += _with_each(self.act, skills, owner.id, aspect.name)
        return found + _with_each(self.act, skills)

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        contest = unopposed(battle, ship, crew, choice, "overcome")
        for aspect in aspects_of(battle, choice.target) if choice.target else ():
            if aspect.name == choice.aspect and aspect.strength > battle.numbers.difficulty:
                contest = replace(
                    contest, difficulty=(Part("Its maker's skill", aspect.strength, "F6"),)
                )
        return _about_an_aspect(battle, contest)

    def succeed(self, ref: Referee[FateBattle], contest: Contest) -> None:
        owner = contest.choice.target
        for index, aspect in enumerate(aspects_of(ref.battle, owner) if owner else ()):
            if aspect.name == contest.choice.aspect and aspect.kind == "advantage":
                lose(ref, owner, index)
                return


class Help(Action):
    act = "help"
    rank = DIRECTING
    rule = "F6"
    skill = None
    personal = True

    def choices(self, actor: Actor[FateBattle, FateShip]) -> Sequence[ActionChoice]:
        ship = actor.ship
        if len(ship.crew) == 1:
            return ()
        ratings = ship.crew[actor.crew].skills
        return [way for way in _with_each(self.act, actor.skills) if ratings.get(way.skill, 0) >= 1]

    def take(
        self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: ActionChoice
    ) -> None:
        ref.battle = self.after(ref.battle, ship, crew, choice, 0)
        ref.tell(Acted(ship.sheet_seen_by(), "help", ship, crew, text=choice.skill))

    def after(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice, shifts: int
    ) -> FateBattle:
        helping = (*ship.activity.helping, (crew, choice.skill))
        return battle.with_ship(replace(ship, activity=replace(ship.activity, helping=helping)))
