"""A chase's events as sentences."""

from typing import Final, Literal

from msgspec.structs import replace

from farway.engine import Part, total
from farway.presentation.log import UNSEEN, Reader, deed, departure, number, spans, tell
from farway.presentation.presenter import offer
from farway.presentation.screen import Blank, Clause, Feat, Line, Moment, RollPanel, Span
from farway.presentation.telling import MOVES, SENSORS, SEQUEL, clause, pick
from farway.presentation.words import count
from farway.systems.chase.presentation import rolls
from farway.systems.chase.presentation.words import upper_first
from farway.systems.chase.rules import duties, events
from farway.systems.chase.rules.commands import SetDie, boxes_for
from farway.systems.chase.rules.goal import BEST_FACE, goal_odds
from farway.systems.chase.rules.spending import opened_by
from farway.systems.chase.state.ship import ChaseShip

ENDINGS: Final = {
    "safety": "they reached Safety",
    "disabled": "they left the enemy crippled and adrift",
    "contact": "they ran the quarry down",
    "lost": "the hunters lost the trail",
    "turned_back": "the hunters would follow no further",
    "slipped": "they slipped past unseen",
    "time": "the enemy ran out of fuel, energy or air",
    "surrender": "the other side gave in",
    "foiled": "a ship that had to be destroyed is still flying",
    "removed": "the other side left the chase",
}
DRAWS: Final = {
    "safety": "both sides reached Safety",
    "disabled": "the quarry is adrift, and no hunter can claim it",
    "contact": "no one hunter can claim the quarry",
    "time": "a time limit ran out",
}
_DEPARTURES: Final = {
    "safety": (" reaches Safety.", " reaches its Safety, and leaves the chase."),
    "disabled": (" is disabled.", " is disabled."),
    "contact": (" is caught and boarded.", ""),
    "lost": ("", " falls beyond Farway, and loses the trail."),
    "turned_back": ("", " will go no nearer to Safety, and turns back."),
    "slipped": (" slips past, and is never found.", ""),
    "clock": (" gets away.", " gets away."),
    "surrender": (" heaves to and surrenders.", " gives up the hunt."),
}

_HELM: Final = {
    "safety": "runs for Safety", "maneuver": "starts to weave", "close": "bears down",
    "increase": "tries to pull away",
}  # fmt: skip
_HITS: Final = (
    ("hits", "catches", "strikes"),
    ("lands a perfect shot on", "scores a direct hit on"),
)
"""For a hit, and for a critical."""
_RANGES: Final = "ranges"
"""The thread of where the ships stand after a turn's moves."""

Bits = tuple[str | Span, ...]


def _roller(event: events.Rolled, reader: Reader) -> tuple[Span]:
    ship = event.ship
    if isinstance(event, events.Worked):
        return (Span(ship.crew_name(event.duty.member), ship.side),)
    member = ship.crew[
        event.member if isinstance(event, events.Called) else ship.crew_for(event.skill)
    ]
    named = len(ship.crew) > 1 and ship.name_for(reader.seat)
    return (Span(member.name, ship.side),) if named else (reader.name(ship),)


def _dice(event: events.Rolled) -> Bits:
    """Such as "9 against 13, a critical"."""
    scored = event.score
    flag = ", a critical" if scored.critical else ", a fumble" if scored.fumble else ""
    return f"{event.die} against ", number(total(event.goal), *event.goal), flag


def _vp(event: events.Rolled) -> Span:
    return number(f"{event.score.vp} VP", *event.score.parts)


def _rolled(
    event: events.Rolled,
    reader: Reader,
    bits: Bits,
    rule: str,
    panel: RollPanel,
    *gist: Clause,
    thread: str = "",
    routine: bool = False,
) -> Line:
    blank = Blank("die", "The die", min(max(1, total(event.goal) - 1), BEST_FACE - 1))
    overrule = (offer("Overrule the die", SetDie(die=1), blank),) if reader.is_gm else ()
    scored, odds = event.score.vp, goal_odds(total(event.goal))
    chance = float(sum(p for vp, p in odds.items() if vp >= scored))
    note = " What goes wrong?" if event.score.fumble and reader.is_gm else ""
    return Line(
        spans(*bits, note),
        "roll",
        rule,
        overrule,
        panel,
        routine=routine and not event.score.fumble,
        gist=gist,
        thread=thread,
        feat=Feat(_roller(event, reader)[0], round(chance, 2), scored) if scored and gist else None,
    )


def _by_crew(event: events.Rolled, reader: Reader, *words: str | Span) -> Clause:
    """Say what the roller does, unless they fumble it."""
    (who,), ship = _roller(event, reader), reader.name(event.ship)
    done = ("fumbles ", f"the {event.skill} roll") if event.score.fumble else words
    return clause(who, *done, aboard=None if who == ship else ship)


def _panel(event: events.Rolled, reader: Reader, title: str, verdict: str) -> RollPanel:
    flag = "Critical! " if event.score.critical else "Fumble! " if event.score.fumble else ""
    return rolls.fallen(event, reader.name(event.ship).text, title, flag + verdict)


@tell.register
def _complemented(event: events.Complemented, reader: Reader) -> Line:
    vp = event.score.vp
    gain: Bits = (number(f"+{vp}", *event.score.parts), " to the goal.") if vp else ("no help.",)
    bits = (*_roller(event, reader), f" rolls {event.skill}, ", *_dice(event), ": ", *gain)
    verdict = f"+{vp} to the goal" if vp else "No help"
    panel = _panel(event, reader, f"{event.skill}, complementary", verdict)
    gist = _by_crew(event, reader, f"lends a hand with {event.skill}")
    return _rolled(event, reader, bits, "C2", panel, gist, thread=MOVES, routine=True)


@tell.register
def _drove(event: events.Drove, reader: Reader) -> Line:
    made = total(event.total)
    bits: Bits = (
        *_roller(event, reader),
        f" rolls {event.skill}, ",
        *_dice(event),
        ": ",
        _vp(event),
    )
    panel = _panel(event, reader, event.skill, f"{event.score.vp} VP, for a total of {made}")
    bits = (*bits, ", total ", number(made, *event.total), ".")
    best = ("flies it perfectly", "finds a burst of speed", "gets all that the drive can give")
    words = pick(best, event.die) if event.score.critical else "flies a good line"
    gist, routine = _by_crew(event, reader, words), not event.score.critical
    return _rolled(event, reader, bits, "C4", panel, gist, thread=MOVES, routine=routine)


@tell.register
def _worked(event: events.Worked, reader: Reader) -> Line:
    ship, duty, made = event.ship, event.duty, total(event.effect)
    amount, news = number(made, *event.effect), False
    came: Bits = ("+", amount, " to the goal") if made else ("no help",)
    if duty.order == "redline":
        act, news = "redlines the drive", True
        told: Bits = (act if made else "redlines the drive until it blows",)
        blown = f"it blows, leaving drive {ship.speed} and {ship.vitality} vitality"
        came = ("+", amount, " to the total") if made else (blown,)
    elif duty.order == "patch":
        act, news = "patches the hull", True
        told = (f"{act} back to {ship.vitality} vitality" if made else "fails to patch the hull",)
        came = ("+", amount, f", to {ship.vitality} vitality") if made else ("it does not hold",)
    elif event.target:
        act, news = f"puts out {event.effect[0].label.lower()}", bool(made)
        told = (f"{act} to slow ", reader.name(event.target))
        came = (amount, " off the total of ", reader.name(event.target))
    elif duty.order == "plot":
        told = (act := "plots for the gunner",)
    else:
        told = (act := f"helps {ship.crew_name(ship.crew_for(duty.at))}",)
        act += f" with {event.skill}"
    verdict = upper_first("".join(span.text for span in spans(*came)))
    panel = _panel(event, reader, f"{event.skill}, to {duty.order}", verdict)
    bits = (*_roller(event, reader), f" {act}, ", *_dice(event), ": ", *came, ".")
    gist = _by_crew(event, reader, *told)
    if duty.order == "redline" and not made:
        cost = ", so the drive blows" * event.score.fumble + f" ({ship.vitality} vitality left)"
        gist = replace(gist, spans=(*gist.spans, Span(cost)))
    return _rolled(event, reader, bits, "C14", panel, gist, thread=MOVES, routine=not news)


@tell.register
def _called(event: events.Called, reader: Reader) -> Line:
    if event.clock:
        gain = ("no progress", "one box", "two boxes")[boxes_for(event.score.vp)]
        works = (*_roller(event, reader), f" works on “{event.clock}”, ", *_dice(event))
        panel = _panel(event, reader, event.skill, upper_first(gain))
        gist = _by_crew(event, reader, "makes headway with ", f"“{event.clock}”")
        told, failed = (*works, f": {gain}."), not event.score.vp
        return _rolled(event, reader, told, "G8", panel, gist, thread=MOVES, routine=failed)
    bits = ("The GM calls on ", *_roller(event, reader), f" for {event.skill}: ", *_dice(event))
    panel = _panel(event, reader, event.skill, f"{event.score.vp} VP")
    return _rolled(event, reader, (*bits, ", for ", _vp(event), "."), "G5", panel)


@tell.register
def _swept(event: events.Swept, reader: Reader) -> Line:
    left = number(f"{max(0, total(event.left))} VP", *event.left)
    found: Bits = {
        "seen": (", with ", left, " left: a contact!"),
        "buoy": (", with ", left, " left, but finds only a dummy buoy."),
        "missed": (", and misses ", reader.name(event.hider), "."),
    }[event.result]
    if event.result == "missed" and event.score.vp:
        found = (", but the screen of ", reader.name(event.hider), " leaves ", left, ".")
    verdict = {"seen": "Spotted", "buoy": "Only a buoy", "missed": "Still unseen"}[event.result]
    title = f"Sensors at {event.band.name} range"
    panel = rolls.fallen(event, event.ship.name, title, verdict, event.result == "seen")
    sweep = f" sweeps {event.band.name} range, "
    bits = (*_roller(event, reader), sweep, *_dice(event), *found)
    what = reader.name(event.hider) if event.result == "seen" else Span("a dummy buoy")
    what = Span("a contact") if what is UNSEEN else what
    gist = _by_crew(event, reader, "picks up ", what)
    missed = event.result == "missed"
    return _rolled(event, reader, bits, "C8", panel, gist, thread=SENSORS, routine=missed)


@tell.register
def _fired(event: events.Fired, reader: Reader) -> Line:
    ship, hit = event.ship, bool(event.score.vp)
    (gunner,), name = _roller(event, reader), reader.name(ship)
    whose = () if gunner == name else (name, "’s ")
    fires: Bits = (" fires ", *whose, f"{event.gun.name} at ")
    if not ship.name_for(reader.seat):
        fires = (" opens fire on ",)
    bonus = f", with {event.score.dice} more damage {'die' if event.score.dice == 1 else 'dice'}"
    result = f": a hit{bonus if event.score.dice else ''}." if hit else ": a miss."
    if ship.lurking and not hit:
        result = ": a miss, which goes unnoticed."
    target = "the drive of " * event.at_the_drive, reader.name(event.target)
    empty = " That was its last shot." * (event.gun.ammo == 0 and bool(ship.name_for(reader.seat)))
    bits = (gunner, *fires, *target, ", ", *_dice(event), result, empty)
    panel = _panel(
        event, reader, f"{event.gun.name} at {event.target.name}", "Hit" if hit else "Miss"
    )
    gun = f" with {'its' if gunner == name else 'the'} {event.gun.name}"
    gun = gun if ship.name_for(reader.seat) else ""
    verb = pick(_HITS[event.score.critical], event.die)
    if not hit:
        verb = "just misses" if event.die - total(event.goal) <= 2 else "misses"
    unnoticed = ", and nobody notices" * (ship.lurking and not hit)
    gist = clause(None, gunner, f" {verb} ", *target, f"{gun}{unnoticed}.", empty)
    if not (hit or empty or unnoticed):
        gist = clause(gunner, "fumbles a shot at " if event.score.fumble else "misses ", target[1])
    thread = "misses" if gist.who else ""
    return _rolled(event, reader, bits, "C9" if ship.lurking else "C10", panel, gist, thread=thread)


@tell.register
def _harmed(event: events.Harmed, reader: Reader) -> Line:
    ship, damage = event.ship, number(f"{event.amount or 'no'} damage", *event.parts)
    source = f" from {event.source}" * bool(event.source)
    if event.crippled:
        hit = number("a hit", *event.parts)
        bits = spans(
            reader.name(ship), " takes ", hit, f"{source}, and its drive falls to {ship.speed}."
        )
        name = reader.name(ship)
        gist = clause(None, name, f"’s drive falls to {ship.speed}.")
        moment = Moment("scar", f"Drive down to {ship.speed}", name.text, name.side)
        line = Line(bits, "harm", "C14", roll=rolls.harm(event), moment=moment)
        return replace(line, gist=(gist,), thread=SEQUEL)
    left = f", and has {ship.vitality} vitality left." if event.amount else "."
    bits = spans(reader.name(ship), " takes ", damage, source + left)
    kind: Literal["harm", "plain"] = "harm" if event.amount else "plain"
    gist = clause(
        reader.name(ship), f"takes {event.amount} damage, leaving {ship.vitality} vitality"
    )
    if event.amount and event.needless:
        gist = clause(reader.name(ship), "has no vitality left to lose")
    if not event.amount:
        gist = clause(None, pick(("The armor holds.", "It does no harm."), *event.damage_faces))
    return Line(bits, kind, "C10", roll=rolls.harm(event), gist=(gist,), thread=SEQUEL)


@tell.register
def _bolted(event: events.Bolted, reader: Reader) -> Line:
    return Line(spans(reader.name(event.ship), " lights its drive, and runs for it."), rule="C8")


@tell.register
def _appeared(event: events.Appeared, reader: Reader) -> Line:
    distance = number(event.hunter.range, *event.parts)
    bits = spans(reader.name(event.hunter), " gives chase from range ", distance)
    gist = clause(reader.name(event.hunter), f"gives chase from {event.band.name} range")
    told = (*bits, Span(f" ({event.band.name})."))
    return Line(told, rule=event.parts[-1].rule, gist=(gist,), thread=SENSORS)


@tell.register
def _hazard_ahead(event: events.HazardAhead, reader: Reader) -> Line:
    hazard = event.hazard
    said = f"Ahead: {hazard.name}. Spend {hazard.evasion} on evasion"
    dice = "die" if hazard.damage == 1 else "dice"
    return Line(spans(f"{said}, or take {hazard.damage} damage {dice}."), "harm", "C11")


@tell.register
def _hazard_placed(event: events.HazardPlaced, reader: Reader) -> Line:
    return Line(
        spans(f"The GM places {event.hazard.name} on turn {event.hazard.turn}."), "gm", "G5"
    )


@tell.register
def _hazard_met(event: events.HazardMet, reader: Reader) -> Line:
    ship, hazard = reader.name(event.ship), event.hazard.name
    if event.struck:
        return replace(deed(ship, f"runs into {hazard}", thread="", rule="C11"), kind="harm")
    return deed(ship, f"slips past {hazard}", thread="hazards", rule="C11")


@tell.register
def _orders_shown(event: events.OrdersShown, reader: Reader) -> Line:
    """If any order is new, it tells of those alone."""
    news: list[Bits] = []
    for ship in event.ships:
        if ship.helm.order != ship.last.order:
            news.append(_helm_order(ship, reader))
        before = {(d.member, d.order) for d in ship.last.duties or duties.settled(ship)}
        news += [
            (Span(ship.crew_name(duty.member), ship.side), f" will {duty.order}")
            for duty in ship.helm.duties
            if (duty.member, duty.order) not in before and (duty.at or duty.order != "lead")
        ]
    bits: list[str | Span] = []
    for one in news or [_helm_order(ship, reader) for ship in event.ships]:
        bits += ["; " if bits else "", *one]
    changed = [ship for ship in event.ships if ship.helm.order != ship.last.order]
    gist = tuple([clause(reader.name(ship), _HELM[str(ship.helm.order)]) for ship in changed])
    return Line(spans(*bits, "."), rule="C5", routine=not gist, gist=gist, thread=MOVES)


def _helm_order(ship: ChaseShip, reader: Reader) -> Bits:
    return reader.name(ship), f" orders {str(ship.helm.order).title()}"


def _to_go(ship: ChaseShip) -> Span:
    parts = Part("Safety", ship.safety or 0, "C3"), Part("Gained so far", -ship.progress, "C5")
    return number(max(0, total(parts)), *parts)


@tell.register
def _spent(event: events.Spent, reader: Reader) -> Line:
    ship, split = event.ship, event.split
    uses: list[Bits] = []
    if split.range:
        uses.append((f"{'opens' if split.range > 0 else 'closes'} by {abs(split.range)}",))
    if split.evasion:
        uses.append((f"spends {split.evasion} on evasion",))
    if split.safety and ship.safety:
        uses.append((f"gains {split.safety} toward Safety (", _to_go(ship), " to go)"))
    bits: list[str | Span] = [reader.name(ship)]
    for index, use in enumerate(uses or [("spends nothing",)]):
        bits += [" " if not index else " and " if index == len(uses) - 1 else ", ", *use]
    gist = (clause(reader.name(ship), f"spends {split.evasion} on evasion"),) * bool(split.evasion)
    return Line(spans(*bits, "."), rule="C5", routine=not gist, gist=gist, thread=MOVES)


@tell.register
def _moved(event: events.Moved, reader: Reader) -> Line:
    hunter, parts = event.hunter, [Part("Range before", event.before, "C6")]
    for ship in (event.quarry, hunter):
        if opened := opened_by(ship):
            parts.append(Part(f"{ship.name} {'opens' if opened > 0 else 'closes'}", opened, "C6"))
    if total(parts) < hunter.range:
        parts.append(Part("It stops at Contact", hunter.range - total(parts), "C6"))
    change = hunter.range - event.before
    verb = " closes to " if change < 0 else " falls back to " if change else " holds at "
    band = f" ({'now ' if event.new_band else ''}{event.band.name})."
    bits: Bits = (reader.name(hunter), verb, number(hunter.range, *parts), band)
    where = f"range {hunter.range}"
    if event.new_band and event.band.name != "Beyond Farway":
        where = f"{event.band.name} range, at {hunter.range}" if hunter.range else "Contact"
    gist = [clause(reader.name(hunter), verb.lstrip(), where)]
    if event.first and event.quarry.safety:
        to_go = _to_go(event.quarry).text
        if to_go != "0":
            gist.insert(0, clause(reader.name(event.quarry), f"is {to_go} from Safety"))
        bits = (reader.name(event.quarry), " is ", _to_go(event.quarry), " from Safety. ", *bits)
    return Line(spans(*bits), rule="C6", gist=tuple(gist), thread=_RANGES)


@tell.register
def _running_low(event: events.RunningLow, reader: Reader) -> Line:
    left = f" has {event.supply} for {count(event.left, 'more turn')}."
    return Line(spans(reader.name(event.ship), left), "harm", "C3")


@tell.register
def _interrupted(event: events.Interrupted, reader: Reader) -> Line:
    return Line(
        spans(reader.name(event.ship), f" will want new orders: {event.why}."), routine=True
    )


@tell.register
def _overruled(event: events.Overruled, reader: Reader) -> Line:
    return Line(spans(f"The GM rules that the die shows {event.die}."), "gm", "G5")


@tell.register
def _departed(event: events.Departed, reader: Reader) -> Line:
    ship, hunts = event.ship, event.ship.role == "hunter"
    if ship.ending == "time":
        spent = " and ".join(name for name, left in ship.limits.running().items() if not left)
        said = f" runs out of {spent}, and {'drops out' if hunts else 'drifts helpless'}."
    elif ship.ending == "surrender" and ship.role == "escort":
        said = " breaks off, and leaves the quarry to its fate."
    else:
        said = _DEPARTURES[ship.ending][hunts]
    # Fire is at the same moment, so the last shot that was told may have been this ship's own.
    return replace(departure(reader.name(ship), said, ship.status, "C12"), thread="")
