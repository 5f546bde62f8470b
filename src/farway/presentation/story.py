"""Goals, clocks, reserves and notes on the screen, with the GM's commands for them (G6 to G9)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Self

from msgspec import Struct

from farway.engine import GM, Battle, Clock, Goal, Remove, Seat, Ship, Side, View, rules_of
from farway.engine.side import SIDE_LIMIT
from farway.engine.story import waiting
from farway.engine.story_gm import (
    AddClock,
    AddSide,
    BringIn,
    ChangeSide,
    RemoveClock,
    SetAlliance,
    SetGoal,
    SetNotes,
    SetWants,
    TickClock,
)
from farway.presentation.presenter import offer, secrecy
from farway.presentation.screen import Blank, ClockCard, Jotting, Offer, Pick, Reserve, SideCard
from farway.presentation.words import count, goal_words, in_a_list
from farway.scenario.skills import RULES_SKILLS

_NERVES: Final = {
    "timid": "Timid: leaves once hurt",
    "steady": "Steady: leaves when losing",
    "fanatic": "Fanatic: never leaves",
}


class Setting(Struct, frozen=True):
    """All that the GM's offers for a ship need of the battle."""

    sides: tuple[str, ...]
    reserves: dict[int, str]
    round_word: str
    clock_difficulty: int
    spots: tuple[str, ...]
    """The places and ships at which there may be work to do (G13), in a system that has any."""

    @classmethod
    def of(cls, battle: Battle) -> Self:
        return cls(
            tuple(side.name for side in battle.sides),
            {ship.id: ship.name for ship in waiting(battle)},
            battle.round_word,
            rules_of(battle).clock_difficulty(battle),
            tuple(rules_of(battle).work_spots(battle)),
        )


def side_cards(battle: Battle) -> tuple[SideCard, ...]:
    return tuple(
        SideCard(
            side.name,
            goal_words(side.goal, battle.round_word) if side.name else "",
            battle.briefings[index] if battle.briefings else "",
            in_a_list(allies(battle.sides, side.allies)),
        )
        for index, side in enumerate(battle.sides)
    )


def allies(sides: Sequence[Side], mask: int) -> list[str]:
    return [side.name for index, side in enumerate(sides) if mask >> index & 1]


def clock_cards(view: View[Battle]) -> tuple[ClockCard, ...]:
    battle, ships = view.battle, view.battle.roster()
    return tuple(
        ClockCard(
            clock.name,
            clock.filled,
            clock.boxes,
            ships[clock.ship].side if clock.ship in ships else clock.side,
            _about(battle, clock),
            clock.secret,
            tuple(_on_a_clock(clock, bool(view.outcome))) if view.seat is GM else (),
        )
        for clock in battle.clocks
    )


def _about(battle: Battle, clock: Clock) -> str:
    names = {key: ship.name for key, ship in battle.roster().items()}
    ship = names.get(clock.ship)
    winner = "a side" if clock.winner is None else battle.sides[clock.winner].name
    then = {
        "": "",
        "escape": f" When it is full, {ship or 'a ship'} gets away.",
        "arrive": f" When it is full, {names.get(clock.brings, 'a ship')} arrives.",
        "win": f" When it is full, victory goes to {winner}.",
    }[clock.then]
    if not clock.left:
        return "It is full."
    if not clock.skill:
        return f"A box fills as each {battle.round_word} ends.{then}"
    hard = "" if clock.difficulty is None else f", at a difficulty of {clock.difficulty}"
    side = "" if clock.side is None else f"Any ship of {battle.sides[clock.side].name}"
    where = f" while at {clock.at}" if clock.at else ""
    return f"{ship or side or 'A crew'} fills it with {clock.skill}{where}{hard}.{then}"


def _on_a_clock(clock: Clock, over: bool) -> list[Offer]:
    found = []
    if clock.left and not over:
        found.append(offer("Fill a box", TickClock(name=clock.name)))
    if clock.filled and not over:
        found.append(offer("Rub one out", TickClock(name=clock.name, boxes=-1)))
    return [*found, offer("Remove the clock", RemoveClock(name=clock.name))]


def reserves(view: View[Battle]) -> tuple[Reserve, ...]:
    battle, found = view.battle, []
    for ship in [ship for ship in battle.reserves.values() if not ship.borne_by]:
        clocks = [one.name for one in battle.clocks if one.brings == ship.id and one.left]
        times = [f"in {battle.round_word} {ship.arrives}"] if ship.arrives else []
        times += [f"when “{name}” is full" for name in clocks]
        when = f"Arrives {' or '.join(times) or 'on the GM’s cue'}"
        offers = []
        if view.seat is GM:
            offers = [offer("Bring it in", BringIn(ship=ship.id))]
            offers += on_a_ship(Setting.of(battle), ship)
            offers += [] if view.outcome else [offer("Strike it off", Remove(ship=ship.id))]
        borne = [borne.name for borne in battle.borne(ship)]
        about = ", ".join(
            filter(None, (ship.ship_class, (borne and f"with {in_a_list(borne)}") or ""))
        )
        found.append(Reserve(ship.side, ship.name, about, when, tuple(offers)))
    return tuple(found)


def jottings(battle: Battle, seat: Seat) -> tuple[Jotting, ...]:
    if seat is not GM:
        return ()
    found = [
        Jotting(about, text, _noting("Change the notes", SetNotes(text=text, place=about)))
        for about, text in sorted(battle.notes.items())
    ]
    for ship in battle.roster().values():
        if ship.notes and ship.crewed:
            change = _noting("Change the notes", SetNotes(ship=ship.id, text=ship.notes))
            found.append(Jotting(ship.name, ship.notes, change))
    return tuple(found)


def _noting(label: str, command: SetNotes, *blanks: Blank) -> Offer:
    text = Blank("text", "Notes", command.text, long=True)
    return offer(label, command, *blanks, text, detail="Only you see them")


def side_picks(setting: Setting, first: int, field: str = "side") -> list[Pick]:
    order = sorted(range(len(setting.sides)), key=lambda index: index != first)
    return [Pick(setting.sides[index], {field: index}) for index in order]


def on_a_ship(setting: Setting, ship: Ship) -> list[Offer]:
    """The GM's, for a ship or a reserve."""
    if not ship.crewed:
        return []
    found = [_noting("Keep notes", SetNotes(ship=ship.id, text=ship.notes))]
    found.append(_wants(setting, "What its captain wants", SetWants(ship=ship.id), ship))
    if ship.in_play and not ship.part_of:
        to = Blank("side", "To", picks=tuple(side_picks(setting, ship.side)[1:]))
        found.append(offer("Change sides", ChangeSide(ship=ship.id, side=ship.side), to))
    return found


def _wants(setting: Setting, label: str, command: SetWants, ship: Ship) -> Offer:
    """Offer to change what a captain wants, starting from what one ship's does."""
    nerves = sorted(_NERVES, key=lambda nerve: nerve != ship.nerve)
    return offer(
        label,
        command,
        Blank(
            "targets",
            "Goes for these ships first, one on each line",
            "\n".join(ship.targets),
            long=True,
        ),
        Blank("nerve", "Nerve", picks=tuple(Pick(_NERVES[n], {"nerve": n}) for n in nerves)),
        Blank(
            "guards",
            "Guards this ship" + " or place" * bool(setting.spots),
            ship.guards,
            tuple(setting.spots),
        ),
        detail="Its enemies are not told",
    )


def new_clock(setting: Setting, ship: Ship | None = None, *, at_a_place: bool = False) -> Offer:
    thens = [Pick("Whatever you say", {})]
    thens += [Pick(f"{ship.name} gets away", {"then": "escape"})] if ship else []
    thens += [
        Pick(f"{name} arrives", {"then": "arrive", "brings": reserve})
        for reserve, name in setting.reserves.items()
    ]
    thens += [
        Pick(f"Victory for {name}", {"then": "win", "winner": index})
        for index, name in enumerate(setting.sides)
    ]
    blanks = [Blank("name", "Name"), Blank("boxes", "Boxes", 4)]
    if at_a_place:
        blanks += [
            Blank("at", "Where", picks=tuple(Pick(spot, {"at": spot}) for spot in setting.spots)),
            Blank("side", "Who does it", picks=tuple(side_picks(setting, 0))),
            Blank("skill", "Skill that fills it", "Engineering", RULES_SKILLS),
            Blank("difficulty", "Difficulty", setting.clock_difficulty),
        ]
    if ship:
        label = f"Skill that fills it (with none, a box fills each {setting.round_word})"
        blanks += [
            Blank("skill", label, "", RULES_SKILLS),
            Blank("difficulty", "Difficulty", setting.clock_difficulty),
        ]
    blanks += [
        Blank("then", "When it is full", picks=tuple(thens)),
        secrecy("Its own side" if ship or at_a_place else "Only you"),
    ]
    if at_a_place:
        detail = "A rescue, a survey, a hack or a bomb"
        return offer("Add work at a place", AddClock(name=""), *blanks, detail=detail)
    detail = "" if ship else f"A box fills as each {setting.round_word} ends"
    return offer(
        "Add a clock", AddClock(ship=ship.id if ship else 0, name=""), *blanks, detail=detail
    )


def on_the_story(view: View[Battle]) -> list[Offer]:
    """The GM's that belong to no one ship."""
    battle, setting = view.battle, Setting.of(view.battle)
    found = [] if view.outcome else [new_clock(setting)]
    if setting.spots and not view.outcome:
        found.append(new_clock(setting, at_a_place=True))
    found.append(_noting("Keep notes", SetNotes(text=battle.notes.get("", ""))))
    if blank := [place for place in battle.place_names() if place not in battle.notes]:
        places = Blank("place", "Place", picks=tuple(Pick(one, {"place": one}) for one in blank))
        found.append(_noting("Keep notes on a place", SetNotes(text=""), places))
    found += [_new_goal(battle, side) for side in range(len(battle.sides))]
    for index, side in enumerate(battle.sides):
        fleet = [ship for ship in battle.roster().values() if ship.side == index and ship.crewed]
        if fleet[1:]:
            label = f"What all the captains of {side.name} want"
            found.append(_wants(setting, label, SetWants(side=index), fleet[0]))
    if len(battle.sides) < SIDE_LIMIT:
        found.append(_new_side(setting))
    pacts = []
    for index, side in enumerate(battle.sides):
        pacts += [
            Pick(f"{other.name} and {side.name} join forces", {"side": ally, "ally": index})
            for ally, other in enumerate(battle.sides)
            if ally > index and battle.hostile(index, ally)
        ]
        if side.allies:
            pacts.append(Pick(f"{side.name} breaks with its allies", {"side": index}))
    pact = Blank("ally", "What happens", picks=tuple(pacts))
    return [*found, offer("Change an alliance", SetAlliance(side=0), pact)]


def _new_side(setting: Setting) -> Offer:
    helms = {"You": "gm", "A veteran captain": "veteran", "The players": "players"}
    blanks = (
        Blank("name", "Name"),
        Blank(
            "control", "Played by", picks=tuple(Pick(k, {"control": v}) for k, v in helms.items())
        ),
        Blank("ally", "Allied with", picks=(Pick("Nobody", {}), *side_picks(setting, 0, "ally"))),
    )
    detail = "Then give it ships. The others learn of it when the first one joins the fight"
    return offer("Add a side", AddSide(name=""), *blanks, detail=detail)


def _new_goal(battle: Battle, side: int) -> Offer:
    roster, rules = battle.roster().values(), rules_of(battle)
    foes = [s for s in roster if battle.hostile(side, s.side) and s.crewed and s.takes_turns]
    ids, picks = {ship.name: ship.id for ship in roster}, []
    for goal in rules.goals(battle, side):
        if goal.kind == "survive":
            fills = {"kind": goal.kind, "place": "", "ship": 0}
            picks += [
                Pick(
                    f"Survive {count(more, f'more {battle.round_word}')}",
                    fills | {"exchanges": battle.completed + more},
                )
                for more in (1, 2, 3, 5, 10)
            ]
        elif goal.kind != "destroy":
            picks.append(_goal_pick(goal, ids.get(goal.ship, 0)))
        if goal.kind in ("destroy", "board"):
            picks += [
                _goal_pick(Goal(goal.kind, targets=(foe.name,)), foe.id)
                for foe in foes
                if rules.can_name(battle, goal.kind, side, foe)
                and (goal.kind == "destroy" or not foe.part_of)
            ]
    label = f"A new goal for {battle.sides[side].name}"
    return offer(
        label, SetGoal(side=side, kind="defeat"), Blank("kind", "Goal", picks=tuple(picks))
    )


@lru_cache(maxsize=4096)
def _goal_pick(goal: Goal, ship: int) -> Pick:
    return Pick(goal_words(goal, ""), {"kind": goal.kind, "place": goal.place, "ship": ship})
