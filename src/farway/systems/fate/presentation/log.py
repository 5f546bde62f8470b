"""Fate's events as sentences."""

from typing import Any, Final

from msgspec.structs import replace

from farway.engine import NOBODY, Piece, total
from farway.presentation.log import Reader, RunOn, deed, number, spans, tell
from farway.presentation.presenter import offer
from farway.presentation.rolls import FinishedRoll, finished_roll
from farway.presentation.screen import Blank, Cue, CueKind, Line, Moment, Offer, Span
from farway.presentation.telling import LEAD, SENSORS, SEQUEL, clause, orders_of, pick
from farway.presentation.words import count, in_a_list
from farway.systems import system_called
from farway.systems.fate.presentation import cues
from farway.systems.fate.presentation.gist import by_crew, order_clause, with_gist
from farway.systems.fate.presentation.orders import phrasing
from farway.systems.fate.presentation.phrase import Bits, crew_name, filled, names_in
from farway.systems.fate.presentation.rolls import RollWords
from farway.systems.fate.presentation.words import sentence_case, system_name
from farway.systems.fate.rules.advantage import Overcoming
from farway.systems.fate.rules.aspects import BOOST
from farway.systems.fate.rules.events import (
    Absorbed,
    Acted,
    AspectGained,
    AspectLost,
    AspectRevealed,
    Invoked,
    Launched,
    Ordered,
    OrdnanceGone,
    Paid,
    Regained,
    Ruled,
    Settled,
    Struck,
    Thinned,
    Tracked,
)
from farway.systems.fate.rules.gm import Overrule, SetTotal, Veto
from farway.systems.fate.rules.interface import kind_of, rules_of
from farway.systems.fate.rules.invokes import BONUS
from farway.systems.fate.rules.places import PlaceSet
from farway.systems.fate.state.contest import Contest
from farway.systems.fate.state.sheet import FATE, LEVELS, WHOLE, WRECKED, Aspect
from farway.systems.fate.state.ship import FateShip
from farway.systems.fate.state.track import Track

DOINGS: Final = {
    "grapple": ("{ship} holds {other} in a tractor beam.", "F13"),
    "free": ("{ship} is free of the tractor beam.", "F13"),
    "help": ("{who} lends a hand with {text}.", "F6"),
    "repair": ("{ship} clears its {amount}-shift stress box.", "F10"),
    "break_silence": ("{ship} breaks silence.", "F14"),
    "found_nothing": ("{ship} finds nothing new.", ""),
    "called": ("The GM calls on {who} for a roll of {text}.", "G5"),
    "repaid": ("{who} gets {points} for aspects that the enemy invoked.", "F5"),
    "crash": ("{ship} crashes into {text}.", "T3"),
    "surrender": ("{ship} signals its surrender.", "F15"),
    "defy": ("{ship} will not surrender, and spends a fate point to say so.", "F15"),
    "defy_penniless": ("{ship} will not surrender, but is shaken: a boost for the enemy.", "F15"),
    "spared": ("{ship} cannot absorb the hit, but is crippled and not taken out.", "F15"),
    "boarders": ("Boarders from {ship} are aboard {other}.", "F17"),
    "repelled": ("{ship} throws back the boarders from {other}.", "F17"),
    "station": ("{who} takes the {text}’s station.", "F15"),
    "overtaken": ("{who} can no longer carry out their order, and chooses again.", "F10"),
    "offer_point": ("{who} offers {text} a fate point.", "F5"),
    "withdraw_point": ("{who} no longer offers {text} a fate point.", "F5"),
    "land": ("{ship} lands on {other}.", "F21"),
    "restocked": ("{ship} is rearmed and refueled.", "F21"),
    "concede": ("{ship} concedes, and each character aboard earns {points}.", "F7"),
}
"""The sentence and rule for each `Acted`. A system adds its own."""

SEQUELS: Final = {
    ("attack", "grapple"): "",
    ("break_free", "free"): "",
    ("repair", "repair"): "The {amount}-shift stress box is clear again.",
    ("scan", "found_nothing"): "Nothing new shows.",
    ("cross", "boarders"): "",
}
"""By a roll's act and then an `Acted`'s: all that is left to say once the roll has been told."""
_BRIEFS: Final = {
    "help": "lends a hand",
    "station": "takes the {text}’s station",
    "land": "lands on {other}",
    "rig_silent": "rigs for silent running",
}
"""The telling's words for an `Acted` that is one of a side's routine orders."""
_UNTOLD: Final = ("found_nothing", "repaid", "overtaken", "offer_point", "withdraw_point")
_DRAWN: Final[dict[str, tuple[CueKind, str]]] = {"boarders": ("boarding", "Boarders!")}


def just_won(reader: Reader) -> Contest | None:
    """The roll that the line before tells of, unless it failed."""
    if not isinstance(reader.last, Settled) or not (contest := reader.last.battle.contest):
        return None
    kind = kind_of(reader.last.battle, contest.choice.act)
    return contest if contest.shifts() >= 0 or not kind.one_outcome else None


def _who(ship: FateShip, crew: int | None, reader: Reader) -> Span:
    name = crew_name(ship, crew, reader.seat)
    return Span(name, ship.side) if name else reader.name(ship)


def _cue(kind: CueKind, word: str, ship: FateShip, target: Piece, reader: Reader) -> Cue:
    by, at = (piece.id_for(reader.seat) or None for piece in (ship, target))
    return Cue(kind, ship.side, by, at, word=word)


@tell.register
def _did(event: Acted, reader: Reader) -> Line | None:
    text, rule = DOINGS[event.act]
    names: dict[str, list[str | Span]] = {
        "ship": [reader.name(event.ship)],
        "who": [_who(event.ship, event.crew, reader)],
        "other": [reader.name(event.other)],
        "text": [event.text],
        "amount": [str(event.amount)],
        "points": [count(event.amount, "fate point")],
    }
    drawn: tuple[Cue, ...] = ()
    if event.other and event.act in _DRAWN:
        drawn = (_cue(*_DRAWN[event.act], event.ship, event.other, reader),)
    roll = just_won(reader)
    if roll and roll.actor.ship == event.ship.id and (roll.choice.act, event.act) in SEQUELS:
        rest = filled(SEQUELS[roll.choice.act, event.act], names.get)
        return RunOn(spans(*rest)) if rest else None
    bits = filled(text, names.get)
    if event.act == "concede" and event.text:
        bits.append(f" The terms: {event.text}")
    ship, act = reader.name(event.ship), event.act
    if act == "break_silence":
        return deed(ship, "breaks silence", thread=SENSORS, rule=rule)
    if act in _BRIEFS:
        gist = by_crew(event.ship, event.crew, ship, reader.seat, *filled(_BRIEFS[act], names.get))
        return Line(spans(*bits), rule=rule, gist=(gist,), thread=orders_of(event.ship.side))
    if act == "spared":
        return Line(spans(*bits), rule=rule, gist=(clause(ship, "is crippled"),), thread=SEQUEL)
    thread = SEQUEL if act in ("surrender", "defy", "defy_penniless") else ""
    thread = LEAD if act in ("offer_point", "withdraw_point") else thread
    line = Line(spans(*bits), "gm" if act == "called" else "plain", rule, cues=drawn)
    return replace(line, routine=act in _UNTOLD, thread=thread)


@tell.register
def _ordered(event: Ordered, reader: Reader) -> Line:
    battle, ship, act = event.battle, event.ship, event.choice.act
    own: dict[str, Bits] = {"who": [reader.name(ship)], "whose": ["its"]}
    names = names_in(battle, ship, event.choice, reader.seat)
    bits = filled(phrasing(battle, act).told[1], lambda field: own.get(field) or names(field))
    brief = order_clause(battle, ship, None, event.choice, phrasing(battle, act).brief, reader.seat)
    return Line(
        spans(*bits), rule=battle.order(act).rule, gist=(brief,), thread=orders_of(ship.side)
    )


@tell.register
def _settled(event: Settled, reader: Reader) -> Line | None:
    battle = event.battle
    if reader.seat is not None:
        battle = rules_of(battle).known_to(battle, reader.seat)
    contest = battle.contest
    if contest is None:
        return None
    presenter: Any = system_called(battle.system).presenter
    words: RollWords = presenter.roll_words(battle, reader.seat)
    kind = kind_of(battle, contest.choice.act)
    rewinds: list[Offer] = []
    if reader.is_gm and kind.one_outcome and any(roller.thrown for roller in contest.rollers):
        shifts = contest.shifts()
        if shifts < 0 and isinstance(kind, Overcoming):
            rewinds.append(offer("Succeed at a major cost", Overrule(shifts=1, at_a_cost=True)))
        blank = Blank("shifts", "Shifts (below 0 fails, 0 ties)", shifts)
        rewinds.append(offer("Overrule the result", Overrule(shifts=0), blank))
    elif reader.is_gm and not kind.one_outcome:
        for roller in contest.rollers:
            blank = Blank("total", "Total", roller.total)
            label = f"Overrule the total of {words.sum(contest, roller).name}"
            rewinds.append(offer(label, SetTotal(ship=roller.piece, total=0), blank))
    story, drawn = words.story(contest), cues.of_roll(battle, contest)
    line = Line(story, "roll", kind.rule, tuple(rewinds), words.panel(contest), cues=drawn)
    return with_gist(line, battle, contest, reader.seat)


@tell.register
def _invoked(event: Invoked, reader: Reader) -> Line:
    owner, ship = event.owner, event.ship
    known = (
        reader.seat is None
        or reader.seat == ship.side
        or (event.aspect in owner.aspects_seen_by(reader.seat) if owner else True)
    )
    if event.of_a_place:  # Its name would say where the ship is.
        known = reader.among(ship.seen_by)
    aspect = f"“{event.aspect.name}”" if known else "an aspect"
    cost = "spends a fate point on" if event.payer is not None else "takes a free invoke of"
    is_boost = known and event.aspect.name == BOOST
    did = "seizes an opening" if is_boost else f"{cost} {aspect}"
    skill = event.skill or "its defense"
    gain = f"to reroll {skill}" if event.reroll else f"for +{BONUS} to {skill}"
    veto = Veto(ship=owner.id if owner else NOBODY, aspect=event.aspect.name)
    who = _who(ship, event.payer, reader)
    spends = clause(who, "spends fate on ", aspect) if known else clause(who, "spends fate")
    if event.payer is None:
        spends = clause(who, "spends a boost") if is_boost else clause(who, "makes use of ", aspect)
    return Line(
        spans(who, f" {did}, {gain}."),
        rule="F5",
        rewinds=(offer("Veto this invoke", veto),) if reader.is_gm else (),
        gist=(spends,),
        thread=LEAD,
    )


@tell.register
def _paid(event: Paid, reader: Reader) -> Line:
    ship = reader.name(event.ship)
    heat = {track.name for track in event.ship.tracks if not track.drains}
    deeds = [
        ("builds up " if name in heat else "spends ", f"{n} {name}")
        if name != FATE
        else ("spends ", count(n, "fate point"))
        for name, n in event.costs
    ]
    said = in_a_list(["".join(deed) for deed in deeds])
    gist = tuple([clause(ship, *deed) for deed in deeds])
    # The card shows the boxes. Only a heavy build-up of heat is worth reading aloud.
    small = all(name != FATE and (n == 1 or name not in heat) for name, n in event.costs)
    words = spans(ship, f" {said} for {event.what}.")
    return Line(words, rule="F24", routine=small, gist=gist, thread=LEAD)


@tell.register
def _regained(event: Regained, reader: Reader) -> Line:
    now = [track for track in event.ship.tracks if track not in event.before]
    back = f" recovers, and has {in_a_list([_track_state(track) for track in now])}."
    return Line(spans(reader.name(event.ship), back), rule="F22", routine=True)


@tell.register
def _struck(event: Struck, reader: Reader) -> Line | None:
    if (roll := just_won(reader)) and roll.stakes and event.harm[0].rule == "F2":
        return None
    if event.harm[0].rule == "F22":
        cause = in_a_list([part.label[:1].lower() + part.label[1:] for part in event.harm])
        hit = number(count(total(event.harm), "shift"), *event.harm)
        return Line(
            spans(reader.name(event.ship), f" has {cause}, and takes ", hit, "."), "harm", "F22"
        )
    harm = number(count(total(event.harm), "shift"), *event.harm)
    ship = reader.name(event.ship)
    gist = (clause(ship, f"takes a hit of {total(event.harm)}"),)
    return Line(spans(ship, " must absorb ", harm, "."), "harm", "F4", gist=gist, thread=SEQUEL)


@tell.register
def _absorbed(event: Absorbed, reader: Reader) -> Line:
    boxes = event.boxes
    marked = f"its {boxes[0]}-shift stress box" if len(boxes) == 1 else f"{len(boxes)} stress boxes"
    hit = "part of the hit" if event.ship.struck else "the hit"
    ship = reader.name(event.ship)
    soaks = ("soaks it up", "rides it out", "weathers it")
    return Line(
        spans(ship, f" soaks up {hit} with {marked}."),
        "harm",
        "F4",
        routine=event.ship.struck,
        gist=(clause(ship, pick(soaks, *boxes)),),
        thread=SEQUEL,
    )


@tell.register
def _tracked(event: Tracked, reader: Reader) -> Line:
    ship, name = event.ship, reader.name(event.ship)
    pairs = [
        (now, now.marked - was.marked)
        for was, now in zip(event.before, ship.tracks, strict=True)
        if was != now
    ]
    states = in_a_list([_track_state(track) for track, _ in pairs])
    if event.own:
        return deed(name, f"now has {states}", thread=orders_of(ship.side), rule="F23")
    if not event.absorbing:
        return Line(spans(name, f" is left with {states}."), "harm", "F25", thread=SEQUEL)
    taken = in_a_list([f"{by} on its {track.name}" for track, by in pairs])
    failed = [track for track, _ in pairs if not track.left]
    at = ship.id_for(reader.seat) or None
    drawn = [
        Cue(
            "flare" if track.left else "fail",
            ship.side,
            at,
            at,
            word="" if track.left else f"{track.name} down",
        )
        for track, _ in pairs
        if track.look == "shield"
    ]
    end = f", and has no {in_a_list([track.name for track in failed])} left." if failed else "."
    gist = [
        clause(
            name, "loses ", f"{by} {track.name}" if track.left else f"the last of its {track.name}"
        )
        for track, by in pairs
    ]
    line = Line(spans(name, f" takes {taken}{end}"), "harm", "F22", cues=tuple(drawn))
    return replace(line, gist=tuple(gist), thread=SEQUEL)


def _track_state(track: Track) -> str:
    shown = track.left if track.drains else track.marked
    return f"{track.name} at {shown} of {track.boxes}"


@tell.register
def _thinned(event: Thinned, reader: Reader) -> Line:
    ship, lost = reader.name(event.ship), event.lost
    if not lost:
        scarred = spans("A craft of ", ship, " is scarred, but flies on.")
        return Line(scarred, "harm", "F20", thread=SEQUEL)
    left = f"{event.ship.craft} {'is' if event.ship.craft == 1 else 'are'} left"
    return Line(spans(ship, f" loses {lost} craft: {left}."), "harm", "F20", thread=SEQUEL)


def _holder(ship: FateShip | None, reader: Reader) -> Span:
    return reader.name(ship) if ship else Span("the scene")


@tell.register
def _aspect_gained(event: AspectGained, reader: Reader) -> Line | None:
    aspect, holder = event.aspect, _holder(event.ship, reader)
    name, invokes = f"“{aspect.name}”", count(len(aspect.free), "free invoke")
    if aspect.kind == "boost" and not event.by_gm:
        return None  # The roll that earned it has said so.
    if not event.new:
        side = reader.side(aspect.free[0])
        if event.by_gm:
            return Line(spans("The GM gives ", side, f" {invokes} of {name}."), "gm", "G5")
        gains = spans(f"{name} gains {invokes} for ", side, ".")
        gist = clause(holder, "builds on ", name) if holder.side == side.side else None
        gist = gist or clause(side, "may make more of ", name)
        return Line(gains, rule="F6", gist=(gist,), thread=orders_of(aspect.free[0]))
    if event.by_gm:
        broken = _broken(event.ship, aspect, reader)
        name = f"the {aspect.kind} consequence {name}" if aspect.kind in LEVELS else name
        return Line(spans(f"The GM puts {name} on ", holder, f".{broken}"), "gm", "G5")
    if aspect.kind == "advantage":
        side = reader.side(aspect.free[0])
        has = spans(holder, f" now has {name}, with {invokes} for ", side, ".")
        verb = "gains " if holder.side in (None, side.side) else "is saddled with "
        gist = clause(holder, verb, name)
        return Line(has, rule="F6", gist=(gist,), thread=orders_of(aspect.free[0]))
    took = f" takes a {aspect.kind} consequence, {name}."
    broken, ship = _broken(event.ship, aspect, reader), event.ship
    suffers = clause(holder, "takes ", f"the {aspect.kind} consequence {name}")
    wrecked = (
        ship
        and aspect.system not in ("", "sensors")
        and ship.damage(aspect.system, aspect.which) >= WRECKED
    )
    return Line(
        spans(holder, took, broken),
        "harm",
        "F16",
        gist=(suffers, clause(None, broken.strip())) if wrecked else (suffers,),
        thread=SEQUEL,
        moment=Moment(
            "scar", aspect.name, f"{holder.text}: {aspect.kind} consequence", holder.side
        ),
    )


def _broken(ship: FateShip | None, aspect: Aspect, reader: Reader) -> str:
    if not (ship and aspect.system):
        return ""
    which = aspect.which if reader.among(ship.sheet_seen_by()) else WHOLE
    name, level = system_name(ship, aspect.system, which), ship.damage(aspect.system, aspect.which)
    sight = "It sees less far" if ship.sensor_rating() else "It is all but blind"
    hindered, wrecked = {
        "drive": ("It flies and dodges at −{n}", "It is adrift"),
        "sensors": (sight + ", and scans, locks and jams at −{n}", "It is all but blind"),
        "weapon": ("Shots from {name} are at −{n}", "{Name} can no longer fire"),
        "crew": ("{Name} acts at −{n}", "{Name} is out of the fight"),
    }[aspect.system]
    text = wrecked if level >= WRECKED else hindered
    return f" {text.format(name=name, Name=sentence_case(name), n=level)}."


@tell.register
def _aspect_lost(event: AspectLost, reader: Reader) -> Line:
    name, holder = f"“{event.aspect.name}”", _holder(event.ship, reader)
    if event.by_gm:
        return Line(spans(f"The GM takes {name} off ", holder, "."), "gm", "G5")
    roll = just_won(reader)
    overcome = bool(roll and roll.choice.aspect == event.aspect.name)
    return Line(spans(holder, f" no longer has {name}."), rule="F6", routine=overcome)


@tell.register
def _aspect_revealed(event: AspectRevealed, reader: Reader) -> Line:
    holder = _holder(event.ship, reader)
    return Line(spans("A secret is out: ", holder, f" has “{event.aspect.name}”."), rule="G9")


@tell.register
def _launched(event: Launched, reader: Reader) -> Line:
    when = {None: "", 0: "", 1: " It arrives next exchange."}.get(
        event.delay, f" It arrives in {event.delay} exchanges."
    )
    kind, ship, shot = event.ordnance.weapon.kind, event.ship, reader.name(event.ordnance)
    drawn = (_cue("pulse", f"{kind.capitalize()} away", ship, ship, reader),) * (event.delay != 0)
    own, target = reader.name(ship), reader.name(event.target)
    gist = by_crew(ship, event.ordnance.gunner, own, reader.seat, f"launches a {kind} at ", target)
    if (roll := just_won(reader)) and (roll.choice.act, roll.actor.ship) == ("launch", ship.id):
        return RunOn(spans(shot, f" is away.{when}"), cues=drawn, gist=(gist,))
    told = spans(own, " launches ", shot, " at ", target, f".{when}")
    return Line(told, cues=drawn, gist=(gist,), thread=orders_of(ship.side))


@tell.register
def _ordnance_gone(event: OrdnanceGone, reader: Reader) -> Line | None:
    ordnance = event.ordnance
    if (roll := just_won(reader)) and roll.choice.target == ordnance.id:
        return None
    fate, rule = {
        "destroyed": ("is destroyed", "F12"),
        "spent": ("runs out of fuel", "F12"),
        "lost": ("loses its target", "F12"),
        "hazard": (f"is wrecked in {event.place}", "T1"),
        "crash": (f"crashes into {event.place}", "T3"),
    }[event.why]
    told = spans(reader.name(ordnance), ", fired by ", reader.side(ordnance.side), f", {fate}.")
    gist = clause(Span(f"a {ordnance.weapon.kind}"), fate)
    return Line(told, rule=rule, gist=(gist,), thread=SENSORS, routine=event.why == "lost")


@tell.register
def _ruled(event: Ruled, reader: Reader) -> Line:
    text, rule = {
        "veto": (f"The GM rules that “{event.text}” does not fit this roll.", "F5"),
        "major_cost": ("The GM lets it succeed, at a major cost.", "F6"),
        "pool": (f"The GM sets the fate points of {event.text}.", "G5"),
        "overrule": ("The GM sets the dice aside, and rules on the result.", "G5"),
    }[event.act]
    return Line(spans(text), "gm", rule)


@finished_roll.register
def _finished(event: Settled) -> FinishedRoll:
    battle, contest = event.battle, event.battle.contest
    assert contest
    actor = contest.actor
    ship = battle.ships.get(actor.ship)
    return FinishedRoll(
        exchange=battle.exchange,
        ship=ship.name if ship else None,
        crew=(ship.crew[actor.crew].name or None) if ship else None,
        kind=contest.choice.act,
        total=actor.total,
        invokes=sum(roller.invokes for roller in contest.rollers),
    )


@tell.register
def _place_set(event: PlaceSet, reader: Reader) -> Line:
    if not event.before:
        deed = f"puts {event.after} on the map"
    elif not event.after:
        deed = f"takes {event.before} off the map"
    elif event.before != event.after:
        deed = f"turns {event.before} into {event.after}"
    else:
        deed = f"moves or changes {event.after}"
    return Line(spans(f"The GM {deed}."), "gm", "G5")
