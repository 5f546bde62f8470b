"""A finished roll as a sentence to read aloud: who did what to whom, and what came of it."""

from collections.abc import Mapping, Sequence
from typing import Final

from farway.engine import Seat
from farway.presentation.log import number
from farway.presentation.screen import Span
from farway.presentation.words import count
from farway.systems.fate.presentation.phrase import doer, filled, name_in, named, phrase
from farway.systems.fate.presentation.words import PHRASES
from farway.systems.fate.rules.advantage import NewAdvantage, Overcoming
from farway.systems.fate.rules.attack import blow, harm_parts
from farway.systems.fate.rules.boarding import victories
from farway.systems.fate.rules.interface import rules_of
from farway.systems.fate.rules.kinds import stylish_defender
from farway.systems.fate.rules.ladder import STYLE
from farway.systems.fate.rules.orders import edge_for
from farway.systems.fate.state.battle import FateBattle
from farway.systems.fate.state.contest import Contest

STORIES: Final[dict[str, tuple[str, str]]] = {
    "jink": (
        "{who} tries to jink, but is too easy to read.",
        "{who} jinks: {ship} dodges at +{n} but shoots at −1.",
    ),
    "line_up": (
        "{who} tries to line up on {target}, which slides out of the sights.",
        "{who} lines up on {target}: {ship} attacks it at +{n}.",
    ),
    "power_drive": (
        "{who} can find no more power for the drive.",
        "{who} sends power to the drive: {ship} flies at +{n}.",
    ),
    "power_guns": (
        "{who} can find no more power for the guns.",
        "{who} sends power to the guns: {ship} adds {n} to any hit.",
    ),
    "power_screens": (
        "{who} can find no more power for the screens.",
        "{who} sends power to the screens: {ship} gains {n} Armor.",
    ),
    "lock": (
        "{who} cannot get a lock on {target}.",
        "{who} locks on to {target}: the whole side attacks it at +{n}.",
    ),
    "jam": (
        "{who} tries to jam {target}, which burns through the noise.",
        "{who} jams {target}, which now attacks at −{n}.",
    ),
    "direct": (
        "{who} calls out to {mate}, but it is lost in the din.",
        "{who} directs {mate}, who acts next at +{n}.",
    ),
    "bluff": (
        "{who} tries to bluff {target}, which is not fooled.",
        "{who} bluffs {target}, which now flies at −{n}.",
    ),
    "brace": (
        "{who} calls for all hands to brace, but few of them hear.",
        "{who} has all hands brace: the next hit on {ship} does {n} less.",
    ),
    "repel": (
        "{who} tries to rally the fighters, but they hang back.",
        "{who} rallies the fighters, who fight at +{n}.",
    ),
    "jury_rig": (
        "{who} tries to patch “{aspect}”, but it will not hold.",
        "{who} jury-rigs “{aspect}”, and it will hold for this fight.",
    ),
    "treat": (
        "{who} treats “{aspect}”, to no avail.",
        "{who} treats “{aspect}”, and has the patient back at work.",
    ),
    "demand_surrender": (
        "{who} tells {target} to surrender, and gets no answer.",
        "{who} tells {target} to surrender, and its crew wavers.",
    ),
    "cross": (
        "{who} leads a party across to {target}, but cannot get in.",
        "{who} leads a party across to {target}, and gets in.",
    ),
    "launch": (
        "{who} cannot get a firing solution on {target}.",
        "{who} gets a firing solution on {target}.",
    ),
    "shoot_down": (
        "{who} fires {gun} at {target}, and misses.",
        "{who} shoots down {target} with {gun}.",
    ),
    "break_free": (
        "{who} strains against the tractor beam, but {target} holds on.",
        "{who} tears free of {target}’s tractor beam.",
    ),
    "overcome": ("{who} cannot get past “{aspect}”.", "{who} gets past “{aspect}”."),
    "advantage": (
        "{who} looks for an advantage with {skill}, but finds none.",
        "{who} looks for an advantage with {skill}, and finds one.",
    ),
    "hazard": ("{who} misjudges the way through {place}.", "{who} threads {place} unharmed."),
    "repair": ("{who} tries a repair, but it does not take.", "{who} makes a repair."),
}
"""By act, a failure and a success. {n} is the edge. A system adds its own."""

Bits = list[str | Span]


def sentence(battle: FateBattle, contest: Contest, seat: Seat) -> Bits:
    """`battle` is as the seat knows it."""
    actor, choice = contest.actor, contest.choice
    ship, kind = battle.ships.get(actor.ship), rules_of(battle).kinds[choice.act]
    own = named(battle, actor.ship or actor.piece, seat)
    who: Bits = [named(battle, actor.piece, seat)]
    if ship and ship.id == actor.piece:
        who = doer(battle, ship, actor.crew, seat)
    gun: Bits = ["a weapon"]
    if ship and 0 <= choice.weapon < len(ship.weapons):
        gun = [*(["its "] if who[-1] == own else [own, "’s "]), ship.weapons[choice.weapon].name]
    names: dict[str, Sequence[str | Span]] = {
        **{
            key: [name_in(key, battle, ship, choice, seat)]
            for key in ("target", "mate", "aspect", "skill", "place")
        },
        "who": who,
        "ship": [own],
        "gun": gun,
        "doing": phrase(PHRASES[choice.act].doing, battle, ship, choice, seat),
        "defender": [named(battle, contest.rollers[-1].piece, seat)],
        "n": [str(edge_for(contest.shifts()))],
    }
    if shot := battle.ordnance.get(choice.target):
        names["target"] = [f"a {shot.weapon.kind}"]
    if not kind.one_outcome:
        return filled("{who} {doing}.", names)
    if contest.stakes:
        text = _attack(battle, contest, names)
    elif choice.act == "board":
        text = _melee(battle, contest)
    else:
        usual = ("{who} {doing}, but fails.", "{who} {doing}, and succeeds.")
        text = STORIES.get(choice.act, usual)[contest.shifts() >= 0]
        if not choice.aspect:
            text = text.replace("“{aspect}”", "{aspect}")
        if who[-1] == own:
            text = text.replace(": {ship} ", ", and ")
    if kind.defended and stylish_defender(contest, contest.totals()) is not None:
        text += " {defender} gains a boost for it."
    elif isinstance(kind, Overcoming) and contest.shifts() == 0:
        text += " It is a near thing: the GM names a minor cost."
    elif isinstance(kind, NewAdvantage) and contest.shifts() == 0:
        text += " It is fleeting: just a boost."
    elif isinstance(kind, Overcoming) and contest.shifts() >= STYLE:
        text += " It is done with style, for a boost."
    first, *rest = filled(text, names)
    # Names are spans, and keep the case in which they were typed.
    return [first[0].upper() + first[1:] if isinstance(first, str) else first, *rest]


def _attack(battle: FateBattle, contest: Contest, names: dict[str, Sequence[str | Span]]) -> str:
    """It adds the names that only an attack has."""
    stakes, choice, shifts = contest.stakes, contest.choice, contest.shifts()
    assert stakes
    result = blow(shifts, stakes, bool(contest.trade))
    names["harm"] = [number(count(result.harm, "shift"), *harm_parts(contest))]
    launched = contest.actor.ship in battle.ships
    names["shot"] = [*names["ship"], f"’s {choice.kind}"] if launched else [f"a {choice.kind}"]
    boost = " That earns a boost." if result.boost and launched else ""
    if stakes.grapples:
        caught = "{who} catches {target} in a tractor beam."
        if choice.target in battle.ships and battle.ships[choice.target].grapple:
            caught = "{who} tightens the hold on {target}."
        missed = "{who} reaches for {target} with a tractor beam, and {just}misses."
        return (caught if result.hit else missed.replace("{just}", "just " * (shifts == 0))) + boost
    if choice.point_defense:
        guard = "its" if contest.rollers[-1].piece == choice.target else "{defender}’s"
        if not result.hit:
            short = "" if guard == "its" else ", short of {target}"
            return "{defender}’s point defense shoots down {shot}" + f"{short}.{boost}"
        start = "{shot} dives at {target} through " + f"{guard} point defense"
    else:
        start = _OPENINGS.get(choice.act, "{who} fires {gun} at {target}")
    if result.harm:
        return start + ", and hits for {harm}" + (" and a boost." if boost else ".")
    if result.hit:
        return f"{start}, but the armor holds.{boost}"
    if stylish_defender(contest, contest.totals()) is not None:
        return f"{start}, and misses by a mile."
    return f"{start}, and {'just ' * (shifts >= -1)}misses.{boost}"


_OPENINGS: Final[Mapping[str, str]] = {
    "arrival": "{shot} homes in on {target}",
    "called_shot": "{who} takes careful aim at {target} with {gun}",
}


def melee_score(battle: FateBattle, contest: Contest, gained: int) -> tuple[int, int]:
    """The victories of the boarders and of the defenders, once these are counted."""
    prize = battle.ships.get(contest.choice.target)
    won, lost = (prize.boarders.won, prize.boarders.lost) if prize and prize.boarders else (0, 0)
    return won + max(gained, 0), lost + max(-gained, 0)


def _melee(battle: FateBattle, contest: Contest) -> str:
    gained = victories(contest.shifts())
    won, lost = melee_score(battle, contest, gained)
    if not gained:
        return "The fight aboard {target} rages on, and neither side gives ground."
    push = "push deeper into" if gained > 0 else "are driven back through"
    return f"The boarders from {{ship}} {push} {{target}}: it stands at {won} to {lost}."
