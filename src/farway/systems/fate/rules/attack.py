"""Attacks: what a roll comes to (F3), and firing a weapon (F12, F13)."""

from collections.abc import Hashable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from farway.engine import Part, Referee, Seat, among, total
from farway.systems.fate.rules.aspects import boost_of, give_boost
from farway.systems.fate.rules.costs import cannot_afford, pay_for, tell_tracks
from farway.systems.fate.rules.damage import Aimed, strafing, strike
from farway.systems.fate.rules.edges import without_edges
from farway.systems.fate.rules.events import Acted
from farway.systems.fate.rules.harm import soak_of, ways_to_absorb
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import GUNS, Action, Actor, ContestKind, stylish_defender
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.sums import aim, dodge, stakes_of, witnesses
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.choices import ActionChoice
from farway.systems.fate.state.contest import Contest, Stakes
from farway.systems.fate.state.effect import Edge, effect_of
from farway.systems.fate.state.sheet import MOST, ORDNANCE, SHOOT, WRECKED, Weapon
from farway.systems.fate.state.ship import FateShip, Grapple


class Blow(Struct, frozen=True, gc=False):
    hit: bool = False
    harm: int = 0
    boost: bool = False


def blow(shifts: int, stakes: Stakes, trade: bool = False) -> Blow:
    """F3: what an attack with so many shifts does."""
    rating = total(stakes.weapon)
    if shifts < 0:
        return Blow()
    if stakes.payload and stakes.payload.harmless:
        return Blow(hit=True, boost=shifts >= STYLE)
    if shifts == 0 and rating == 0:
        return Blow(boost=True)
    if stakes.grapples:
        return Blow(hit=True, boost=shifts >= STYLE)
    harm = max(shifts - trade + rating - total(stakes.armor), 0)
    harm = (harm + min(harm, stakes.wingmen)) * stakes.times
    return Blow(hit=True, harm=harm, boost=trade or harm == 0)


def harm_parts(contest: Contest) -> tuple[Part, ...]:
    """What the harm of a hit is made of."""
    assert contest.stakes
    traded = (Part("Traded for a boost", -1, "F3"),) if contest.trade else ()
    armor = [replace(part, value=-part.value) for part in contest.stakes.armor]
    parts = (Part("Shifts", contest.shifts(), "F2"), *traded, *contest.stakes.weapon, *armor)
    doubled = min(total(parts), contest.stakes.wingmen)
    parts += (Part("The other craft", doubled, "F20"),) * (doubled > 0)
    spread = total(parts) * (contest.stakes.times - 1)
    return (*parts, Part("Blast", spread, "F25")) if spread > 0 else parts


def mean_harm(odds: Mapping[int, float], stakes: Stakes) -> float:
    """From the chance of each number of shifts."""
    return sum(p * blow(shifts, stakes).harm for shifts, p in odds.items())


class Assault(ContestKind):
    """Any attack on a ship, by a weapon or by ordnance."""

    rule = "F3"
    defended = True

    def worth(
        self, battle: FateBattle, contest: Contest, index: int, totals: list[int]
    ) -> Hashable:
        assert contest.stakes
        result = blow(contest.shifts(totals), contest.stakes)
        if not result.harm:
            return result, stylish_defender(contest, totals)
        return is_fatal(battle, contest, contest.rollers[index].side, result.harm) or result

    def trade(self, battle: FateBattle, contest: Contest) -> bool | None:
        assert contest.stakes
        shifts, attacker = contest.shifts(), battle.ships.get(contest.actor.ship)
        if shifts < STYLE or attacker is None or not attacker.in_play:
            return False
        harm = blow(shifts, contest.stakes).harm
        if harm == 0 or boost_of(attacker) is not None:
            return False
        less = blow(shifts, contest.stakes, trade=True).harm
        return True if is_fatal(battle, contest, attacker.side, less) else None

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        stakes, shifts, target = contest.stakes, contest.shifts(), contest.choice.target
        assert stakes
        result = blow(shifts, stakes, bool(contest.trade))
        if (defender := stylish_defender(contest, contest.totals())) is not None:
            give_boost(ref, contest.rollers[defender].ship)
        if result.boost:
            give_boost(ref, contest.actor.ship)
        if result.hit and not rules_of(ref.battle).takes_hit(ref, target):
            return
        if result.hit and not stakes.grapples and ref.battle.ships[target].effects:
            ref.put(without_edges(ref.battle, ref.battle.ships[target], "hit"))
        if result.hit and stakes.payload:
            _deliver(ref, contest, stakes.payload)
        if result.hit and stakes.grapples:
            _grapple(ref, contest)
        elif result.harm:
            if stakes.wingmen:
                ref.then(*strafing(ref.battle, target, result.harm, contest.actor.side))
            harm, shot = harm_parts(contest), aimed(ref.battle, contest)
            strike(ref, target, harm, contest.actor.side, shot, ignores=stakes.ignores)


def aimed(battle: FateBattle, contest: Contest) -> Aimed | None:
    """F15, F17: a called shot, or direct fire from a side that wants to board."""
    actor, act = contest.actor, contest.choice.act
    called = act == CalledShot.act
    if called or (act == Attack.act and battle.sides[actor.side].goal.kind == "board"):
        return Aimed(actor.side, actor.ship, actor.crew, called)
    return None


def is_fatal(battle: FateBattle, contest: Contest, side: Seat, harm: int) -> bool:
    """Whether a seat can tell that so much harm takes the target out."""
    target = battle.ships.get(contest.choice.target)
    if not (harm and target and among(side, target.sheet_seen_by())):
        return False
    return not ways_to_absorb(
        soak_of(battle, target, contest.stakes.ignores if contest.stakes else ()), harm
    )


def _deliver(ref: Referee[FateBattle], contest: Contest, weapon: Weapon) -> None:
    """F25: a hit's effects last until the attacker's next turn, so a wreck's ordnance has none."""
    battle, actor = ref.battle, contest.actor
    before = battle.ships[contest.choice.target]
    origin = Edge("", actor.side, "gunnery", actor.ship)
    gained = [replace(effect_of(grant, weapon.name, "F25"), edge=origin) for grant in weapon.on_hit]
    effects = (*before.effects, *gained) if actor.ship else before.effects
    ref.put(replace(before.marking(weapon.marks), effects=effects))
    tell_tracks(ref, before)
    if any(grant.moves == "sensors" for grant in weapon.on_hit):
        ref.review()


def _grapple(ref: Referee[FateBattle], contest: Contest) -> None:
    holder, target = ref.battle.ships[contest.actor.ship], ref.battle.ships[contest.choice.target]
    held = Grapple(holder.id, contest.actor.crew, contest.choice.weapon, ref.battle.exchange)
    if target.grapple is None:
        ref.put(replace(target, grapple=held))
        ref.tell(Acted(contest.seen_by, "grapple", holder, other=target))
        ref.review()


def cannot_fire(ship: FateShip, index: int) -> str:
    """Why a weapon cannot fire at anything, or nothing if it can."""
    if ship.weapons[index].ammo == 0:
        return "Out of ammo"
    if ship.damage("weapon", index) == WRECKED:
        return "Wrecked"
    weapon = ship.weapons[index]
    if (weapon.costs or weapon.uses) and (why := cannot_afford(ship, weapon, MOST)):
        return why
    return "Fired this exchange" if index in ship.activity.fired else ""


class Firing(Action):
    """An action that uses one of the ship's weapons, `choice.weapon`."""

    skill = SHOOT
    rank = GUNS

    def take(
        self, ref: Referee[FateBattle], ship: FateShip, crew: int, choice: ActionChoice
    ) -> None:
        fired = (*ship.activity.fired, choice.weapon)
        ref.put(replace(ship, activity=replace(ship.activity, fired=fired)))
        pay_for(ref, ship.id, crew, ship.weapons[choice.weapon])

    def could_move(self, other: Action) -> bool:
        return False

    def price(self, ship: FateShip, choice: ActionChoice) -> Weapon:
        return ship.weapons[choice.weapon]

    def ends_silence(self, choice: ActionChoice) -> bool:
        return True


def spend_ammo(ref: Referee[FateBattle], ship_id: int, index: int) -> None:
    ship = ref.battle.ships[ship_id]
    weapon = ship.weapons[index]
    if weapon.ammo:
        weapon = replace(weapon, ammo=weapon.ammo - 1)
        ref.put(replace(ship, weapons=(*ship.weapons[:index], weapon, *ship.weapons[index + 1 :])))


def cannot_be_held(target: FateShip) -> str:
    """Say why a tractor is of no use against a ship, if it is not."""
    if target.fixed or target.craft > 1:
        return "It is fixed" if target.fixed else "They are too many to hold"
    return "Already held" if target.grapple else ""


def shots(actor: Actor[FateBattle, FateShip], act: str, *, ordnance: bool) -> list[ActionChoice]:
    """Each ready weapon of one sort, at each enemy ship that it can reach."""
    battle, ship, found = actor.battle, actor.ship, []
    for index, weapon in enumerate(ship.weapons):
        if (weapon.kind in ORDNANCE) == ordnance and not cannot_fire(ship, index):
            for target in actor.enemies:
                held = weapon.kind == "tractor" and cannot_be_held(target)
                if not held and rules_of(battle).in_range(battle, ship, weapon, target):
                    found.append(ActionChoice(act, target.id, index))
    return found


class Attack(Assault, Firing):
    act = "attack"

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        return shots(actor, self.act, ordnance=False)

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        weapon, target = ship.weapons[choice.weapon], battle.ships[choice.target]
        return Contest(
            choice,
            (
                aim(battle, ship, crew, choice.weapon, target),
                dodge(battle, target, "defend", ship, weapon),
            ),
            witnesses(ship, target),
            rules_of(battle).difficulty(battle, ship, weapon, target),
            stakes_of(battle, ship, weapon, target),
        )

    def finish(self, ref: Referee[FateBattle], contest: Contest) -> None:
        spend_ammo(ref, contest.actor.ship, contest.choice.weapon)
        super().finish(ref, contest)


class CalledShot(Attack):
    """A harder shot, whose attacker picks what it damages (F15)."""

    act = "called_shot"
    rule = "F15"

    def choices(self, actor: Actor[FateBattle, FateShip]) -> list[ActionChoice]:
        weapons, aimed = actor.ship.weapons, shots(actor, self.act, ordnance=False)
        return [shot for shot in aimed if weapons[shot.weapon].kind != "tractor"]

    def contest(
        self, battle: FateBattle, ship: FateShip, crew: int, choice: ActionChoice
    ) -> Contest:
        contest = super().contest(battle, ship, crew, choice)
        parts = (*contest.actor.parts, Part("Called shot", -battle.numbers.called_shot, "F15"))
        return contest.with_roller(0, replace(contest.actor, parts=parts))
